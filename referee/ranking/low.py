"""The value of the best low hand, found by counting."""

from collections import Counter
from itertools import combinations, combinations_with_replacement

from referee.core.cards import ACE
from referee.ranking.bits import TOP_DIGITS, aces_low, descending, lowest, rank_set, suits_of, to_digits
from referee.ranking.scales import (
    FLUSH,
    FULL_HOUSE,
    ONE_PAIR,
    QUADS,
    STRAIGHT,
    STRAIGHT_FLUSH,
    TRIPS,
    TWO_PAIR,
    Way,
    turned_over,
)

_ACE_LOW = rank_set(range(1, ACE))
_ACE_HIGH = rank_set(range(2, ACE + 1))
_GROUPS = {(2,): ONE_PAIR, (2, 2): TWO_PAIR, (3,): TRIPS, (3, 2): FULL_HOUSE, (4,): QUADS}

Suits = tuple[int, int, int, int]


def low_value(way: Way, held: int, wild: int) -> int:
    """The value of a set of cards, of which the set `wild` are wild."""
    size, wilds = min(held.bit_count(), 5), wild.bit_count()
    c, d, h, s = suits = suits_of(aces_low(held ^ wild) if way.ace_low else held ^ wild)
    ranks = c | d | h | s
    pairs = (c | d) & (h | s) | c & d | h & s
    deck = _ACE_LOW if way.ace_low else _ACE_HIGH

    # A wild never has to pair, so each is the lowest rank that is missing.
    hand = lowest(ranks | lowest(deck & ~ranks, wilds), size)
    if hand.bit_count() < size:
        return turned_over(size, _paired(hand, pairs, suits, size, way))
    if size < 5 or not way.straights:
        return turned_over(size, TOP_DIGITS[hand])

    if wilds:
        if hand in way.straights:
            # It is the lowest straight of all, and a wild gets out of it by going at most two ranks above it.
            fives = _fives(lowest(deck, 7))
            hand = next(five for five in fives if (five & ~ranks).bit_count() <= wilds and five not in way.straights)
        return turned_over(size, TOP_DIGITS[hand])

    as_high = _unpaired(hand, pairs, suits, way)
    if as_high >= way.tiers[STRAIGHT]:
        # Six ranks are enough to break a straight, and the lowest card of another suit breaks a flush.
        pool = lowest(ranks, 6) | c & -c | d & -d | h & -h | s & -s
        as_high = min(_unpaired(five, pairs, suits, way) for five in _fives(pool))
    if as_high >= way.tiers[STRAIGHT] and pairs:
        as_high = _paired(ranks, pairs, suits, size, way)
    return turned_over(size, as_high)


def badugi_value(way: Way, held: int, wild: int) -> int:
    """The most cards with no two of a rank or of a suit, and of those the lowest."""
    wilds = min(wild.bit_count(), way.size)
    choices = {0}
    for suit in suits_of(aces_low(held ^ wild)):
        # The other suits take three ranks at most, so one of a suit's lowest four is always free.
        cards = [1 << rank for rank in descending(lowest(suit, way.size))]
        choices |= {ranks | card for ranks in choices for card in cards}
    hands = (ranks | lowest(_ACE_LOW & ~ranks, wilds) for ranks in choices if ranks.bit_count() + wilds <= way.size)
    return max(turned_over(hand.bit_count(), TOP_DIGITS[hand]) for hand in hands)


def _fives(ranks: int) -> list[int]:
    """Each set of five among a few ranks, from the lowest."""
    return sorted(map(sum, combinations([1 << rank for rank in descending(ranks)], 5)))


def _unpaired(five: int, pairs: int, suits: Suits, way: Way) -> int:
    """What five different ranks are worth as a high hand, in mixed suits if that can be done."""
    flush = not five & pairs and any(five & suit == five for suit in suits)
    if five in way.straights:
        return way.tiers[STRAIGHT_FLUSH if flush else STRAIGHT] | TOP_DIGITS[five]
    return (way.tiers[FLUSH] if flush else 0) | TOP_DIGITS[five]


def _paired(ranks: int, pairs: int, suits: Suits, size: int, way: Way) -> int:
    """The least that a hand is worth as a high one, when it must repeat some of its ranks."""
    repeats = size - ranks.bit_count()
    if repeats <= 1:
        pair = pairs & -pairs
        kickers = lowest(ranks ^ pair, size - 2)
        return way.tiers[ONE_PAIR] | (pair.bit_length() - 1) * 0x11000 | TOP_DIGITS[kickers] >> 8

    # There are three ranks at most, so the ways to repeat them are few.
    held = {rank: sum(suit >> rank & 1 for suit in suits) for rank in descending(pairs)}
    hands = (Counter(descending(ranks) + again) for again in combinations_with_replacement(held, repeats))
    return min(_grouped(hand, way) for hand in hands if all(hand[rank] <= held[rank] for rank in held))


def _grouped(hand: Counter[int], way: Way) -> int:
    category = _GROUPS[tuple(count for _, count in hand.most_common() if count > 1)]
    return way.tiers[category] | to_digits(sorted(hand.elements(), key=lambda rank: (hand[rank], rank), reverse=True))
