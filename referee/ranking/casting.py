"""Which cards make a hand whose ranks are known, and which card each wild becomes."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

from referee.core.cards import ACE, DECK, SUITS, Card
from referee.ranking.scales import BADUGI, FLUSH, STRAIGHT_FLUSH, Way


class Played(NamedTuple):
    card: Card
    stands_for: Card  # the card itself, unless it is a wild standing in for another


def cast(
    category: str, ranks: Sequence[int], naturals: Sequence[Card], wilds: Sequence[Card], way: Way
) -> tuple[Played, ...]:
    """The cards that play these ranks, with as few wilds standing in as can be."""
    ranks = [ACE if rank == 1 else rank for rank in ranks]
    if category in (FLUSH, STRAIGHT_FLUSH):
        suitings = [tuple(suit * len(ranks)) for suit in reversed(SUITS)]
    elif category == BADUGI:
        suitings = list(permutations(SUITS, len(ranks)))
    else:
        return _in_any_suits(ranks, naturals, wilds, no_flush=way.low and bool(way.straights))
    return min(_in_given_suits(ranks, suitings, naturals, wilds), key=standing_in)


def standing_in(hand: Sequence[Played]) -> int:
    return sum(card != stands_for for card, stands_for in hand)


def _card(rank: int, suit: str) -> Card:
    return DECK[4 * (rank - 2) + SUITS.index(suit)]


def _in_given_suits(
    ranks: Sequence[int], suitings: Sequence[Sequence[str]], naturals: Sequence[Card], wilds: Sequence[Card]
) -> Iterator[tuple[Played, ...]]:
    """The hand in each choice of suits for which there are wilds enough."""
    held = {*naturals, *wilds}
    for suits in suitings:
        parts = list(map(_card, ranks, suits))
        present = held.intersection(parts)
        spare = [wild for wild in wilds if wild not in present]
        if len(present) + len(spare) >= len(parts):
            # A flush may call for its ace twice, and the real one plays only once.
            yield tuple(
                Played(part if part in present and part not in parts[:place] else spare.pop(0), part)
                for place, part in enumerate(parts)
            )


def _in_any_suits(
    ranks: Sequence[int], naturals: Sequence[Card], wilds: Sequence[Card], no_flush: bool
) -> tuple[Played, ...]:
    unused = [*naturals, *wilds]  # naturals first, which leaves the wilds free for the gaps
    real: list[Card | None] = []
    for rank in ranks:
        real.append(card := next((card for card in unused if card.rank == rank), None))
        if card:
            unused.remove(card)
    if no_flush and len(real) == 5:
        _break_flush(real, unused, wilds)

    spare = [wild for wild in wilds if wild not in real]
    parts = [card for card in real if card]
    hand = []
    for rank, card in zip(ranks, real, strict=True):
        if not card:
            parts.append(_least_like(parts, rank))
        hand.append(Played(card, card) if card else Played(spare.pop(0), parts[-1]))
    return tuple(hand)


def _break_flush(real: list[Card | None], unused: Sequence[Card], wilds: Sequence[Card]) -> None:
    """If a low has come out all in one suit, change a card for another of its rank, or leave its place to a wild."""
    cards = [card for card in real if card]
    if len(cards) < len(real) or len({card.suit for card in cards}) > 1:
        return
    for place, card in enumerate(cards):
        for other in unused:
            if other.rank == card.rank:
                real[place] = other
                return
    real[next((place for place, card in enumerate(cards) if card in wilds), -1)] = None


def _least_like(parts: Sequence[Card], rank: int) -> Card:
    """A card of this rank that makes no flush with the others, and doubles none of them if it can help it."""
    suits = [part.suit for part in parts]
    return min(
        (_card(rank, suit) for suit in reversed(SUITS)), key=lambda card: (card in parts, suits.count(card.suit))
    )
