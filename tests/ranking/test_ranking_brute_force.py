"""The ranking against the slow and obvious way: try every five cards, and every card for every wild."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement, pairwise

import pytest

from referee.core.cards import DECK, Card
from referee.ranking import CATEGORIES, Best, Scale, best_hand, best_using

LOWS = ("ace_to_five", "ace_to_six", "deuce_to_seven", "badugi")
WAYS = ("high", "short_deck", "three_card", *LOWS)
ORDERS = {
    "short_deck": [*CATEGORIES[:5], "full house", "flush", *CATEGORIES[7:]],
    "three_card": ["high card", "one pair", "flush", "straight", "three of a kind", "straight flush"],
    "badugi": ["badugi"],
}
GROUPS = {
    (): "high card",
    (2,): "one pair",
    (2, 2): "two pair",
    (3,): "three of a kind",
    (3, 2): "full house",
    (4,): "four of a kind",
    (5,): "five of a kind",
}
WHEELS = {"high": (14, 5, 4, 3, 2), "short_deck": (14, 9, 8, 7, 6), "three_card": (14, 3, 2)}

Hand = tuple[str, tuple[int, ...]]
Verdict = tuple[tuple[object, ...], Hand, int]  # what orders it, the hand, and how many wilds stand in


def size_of(way: str) -> int:
    return {"three_card": 3, "badugi": 4}.get(way, 5)


def deck_of(way: str) -> list[Card]:
    return [card for card in DECK if way != "short_deck" or card.rank >= 6]


def plain_hand(cards: Sequence[Card], scale: Scale) -> Hand | None:
    """What exactly these cards are, with nothing wild, or None if they are not allowed together."""
    suits = len({card.suit for card in cards})
    return hand_of(tuple(sorted([card.rank for card in cards])), suits, scale)


@cache
def hand_of(held: tuple[int, ...], suits: int, scale: Scale) -> Hand | None:
    way = scale.way
    counts = Counter(1 if rank == 14 and way in ("ace_to_five", "ace_to_six", "badugi") else rank for rank in held)
    ranks = tuple(sorted(counts.elements(), key=lambda rank: (counts[rank], rank), reverse=True))
    if way == "badugi":
        return ("badugi", ranks) if len(counts) == suits == len(held) else None
    category = GROUPS[tuple(sorted((count for count in counts.values() if count > 1), reverse=True))]
    if category == "five of a kind" and not scale.five_of_a_kind:
        return None
    if len(held) < size_of(way) or way == "ace_to_five":
        return category, ranks
    if category != "high card":
        only_aces_repeat = all(count == 1 for rank, count in counts.items() if rank != 14)
        if suits == 1 and scale.double_ace_flush and only_aces_repeat and way not in LOWS and counts[14] < 4:
            order = ORDERS.get(way, CATEGORIES)
            return max(category, "flush", key=order.index), ranks
        return category, ranks
    if ranks == WHEELS.get(way):
        return "straight flush" if suits == 1 else "straight", (*ranks[1:], 1)
    if ranks[0] - ranks[-1] == len(ranks) - 1:
        return "straight flush" if suits == 1 else "straight", ranks
    return "flush" if suits == 1 else category, ranks


@cache
def merit(hand: Hand, standing_in: int, scale: Scale) -> tuple[object, ...]:
    category, ranks = hand
    tier = ORDERS.get(scale.way, CATEGORIES).index(category)
    if scale.way in LOWS:
        return len(ranks), -tier, tuple(-rank for rank in ranks)
    if scale.natural_royal_wins and hand == ("straight flush", (14, 13, 12, 11, 10)) and not standing_in:
        tier = 10
    return tier, ranks


def verdicts(cards: Sequence[Card], wild: frozenset[Card], scale: Scale) -> Iterator[Verdict]:
    most = min(len(cards), size_of(scale.way))
    for size in range(most + 1) if scale.way == "badugi" else [most]:
        for chosen in combinations(cards, size):
            naturals = tuple(card for card in chosen if card not in wild)
            wilds = wild.intersection(chosen)
            for parts in combinations_with_replacement(deck_of(scale.way), len(wilds)):
                if hand := plain_hand(naturals + parts, scale):
                    standing_in = len(wilds.difference(parts))
                    yield merit(hand, standing_in, scale), hand, standing_in


def pick(found: Iterator[Verdict]) -> Verdict:
    return max(found, key=lambda verdict: (verdict[0], -verdict[2]))


def check_played(best: Best, cards: Sequence[Card], wild: frozenset[Card]) -> int:
    """The cards said to play are held, and make the hand. Returns how many stand in."""
    used = [card for card, _ in best.played]
    assert len(set(used)) == len(used)
    assert set(used) <= set(cards)
    assert all(card == part or card in wild for card, part in best.played)
    assert plain_hand([part for _, part in best.played], best.scale) == (best.category, best.ranks)
    assert [part.rank for _, part in best.played] == [14 if rank == 1 else rank for rank in best.ranks]
    return sum(card != part for card, part in best.played)


def check(best: Best, expected: Verdict, cards: Sequence[Card], wild: frozenset[Card]) -> tuple[object, ...]:
    order, hand, standing_in = expected
    assert (best.category, best.ranks) == hand, (cards, wild, best.scale)
    assert check_played(best, cards, wild) == standing_in, (cards, wild, best.scale)
    assert best.name
    return order, -standing_in if best.scale.fewer_wilds_win else 0


def random_scale(way: str, chance: random.Random) -> Scale:
    return Scale(way, *(chance.random() < 0.5 for _ in range(4)))


def deal(way: str, count: int, chance: random.Random) -> list[Card]:
    """Cards from a few ranks or suits as often as not, since a fair deal seldom holds anything hard."""
    ranks = sorted({card.rank for card in deck_of(way)})
    while True:
        start, length = chance.choice([0, -1, -5, -chance.randrange(9)]), chance.choice([2, 3, 5, 5, 6, 7, 13, 13])
        near = {ranks[(start + step) % len(ranks)] for step in range(length)}
        suits = chance.sample("cdhs", chance.choice([1, 1, 2, 4, 4]))
        pool = [card for card in deck_of(way) if (card.rank in near and card.suit in suits) or chance.random() < 0.03]
        if len(pool) >= count:
            return chance.sample(pool, count)


def agree(way: str, seed: int, deals: Sequence[tuple[int, int]]) -> None:
    """For each number of cards and of wilds, deal a hand. Each must be right, and they must sort alike."""
    chance = random.Random(seed)
    scale = random_scale(way, chance)
    ranked = []
    for count, wilds in deals:
        cards = deal(way, count, chance)
        wild = frozenset(chance.sample(cards, min(wilds, count)))
        best = best_hand(cards, wild, scale)
        ranked.append((check(best, pick(verdicts(cards, wild, scale)), cards, wild), best))
    ranked.sort(key=lambda pair: pair[0])
    for (lesser, worse), (greater, better) in pairwise(ranked):
        assert worse == better if lesser == greater else worse < better


@pytest.mark.parametrize("way", WAYS)
def test_agrees_with_brute_force(way: str) -> None:
    deals = [(count, 0) for count in range(10)] * 2 + [(count, 1) for count in (1, 2, 3, 4, 5, 5, 5, 6, 7)]
    for seed in range(16):
        agree(way, seed, [*deals, (seed % 5 + 2, 2)])


@pytest.mark.slow
@pytest.mark.parametrize("way", WAYS)
def test_agrees_with_brute_force_at_length(way: str) -> None:
    deals = [(count, wilds) for count in range(9) for wilds in (0, 0, 0, 1, 1)] + [(11, 0), (4, 2), (5, 2), (6, 2)]
    for seed in range(100, 220):
        agree(way, seed, [*deals, (seed % 4 + 3, 3)])
    for seed in range(4):
        agree(way, seed, [(4 + seed % 2, 4)])


@pytest.mark.parametrize("way", WAYS)
def test_many_cards_are_as_good_as_their_best_five(way: str) -> None:
    """This reaches more wilds than brute force can."""
    chance = random.Random(way)
    for _ in range(120):
        scale = random_scale(way, chance)
        cards = deal(way, chance.randint(6, 9), chance)
        wild = frozenset(chance.sample(cards, chance.randint(0, 6)))
        best = best_hand(cards, wild, scale)
        assert best == max(best_hand(five, wild, scale) for five in combinations(cards, 5))
        check_played(best, cards, wild)


@pytest.mark.parametrize("way", WAYS)
def test_any_number_of_cards(way: str) -> None:
    chance = random.Random(way)
    deck = deck_of(way)
    for count in range(len(deck) + 1):
        cards = chance.sample(deck, count)
        wild = frozenset(chance.sample(deck, chance.choice([0, 0, 2, 4, 12, len(deck)])))
        scale = random_scale(way, chance)
        best = best_hand(cards, wild, scale)
        check_played(best, cards, wild)
        assert best >= best_hand(cards[:-1], wild, scale)


@pytest.mark.parametrize("way", ["high", "ace_to_five", "deuce_to_seven"])
def test_using_so_many_hole_cards(way: str) -> None:
    chance = random.Random(way)
    for _ in range(60):
        scale, from_hole = random_scale(way, chance), chance.choice([0, 1, 2, 2, 2, 3])
        cards = deal(way, chance.randint(1, 9), chance)
        hole, shared = cards[:4], cards[4:]
        wild = frozenset(chance.sample(cards, chance.randint(0, 1)))
        expected = pick(
            verdict
            for own in combinations(hole, min(from_hole, len(hole)))
            for common in combinations(shared, min(5 - from_hole, len(shared)))
            for verdict in verdicts(own + common, wild, scale)
        )
        best = best_using(hole, shared, from_hole, wild, scale)
        check(best, expected, cards, wild)
        assert sum(card in hole for card, _ in best.played) == min(from_hole, len(hole))
