"""The value of the best high hand, found by counting."""

from collections.abc import Callable
from functools import cache, partial
from struct import Struct

from referee.core.cards import ACE
from referee.ranking.bits import HIGH_ACE, TOP_DIGITS, rank_set, suits_of
from referee.ranking.scales import (
    FIVE_OF_A_KIND,
    FLUSH,
    FULL_HOUSE,
    NATURAL_ROYAL,
    ONE_PAIR,
    QUADS,
    STRAIGHT,
    STRAIGHT_FLUSH,
    TRIPS,
    TWO_PAIR,
    Scale,
    Way,
)

_ROYAL = rank_set(range(10, ACE + 1))
_ANY_RANK = rank_set(range(2, ACE + 1))
_four_suits = Struct(">4H").unpack  # quicker than `suits_of`
_best_straights = cache(Way.best_straights)


def high_valuer(scale: Scale) -> Callable[[int, int], int]:
    """Most hands come here, so all that hangs only on the scale is found once, and what hands share is remembered."""
    size, tiers, straight_in = scale.terms.size, scale.terms.tiers, _best_straights(scale.terms)
    a_straight = tiers[STRAIGHT]
    places = 0xFFFFFF if size == 5 else 0xFFFF00  # the digits of a value that a full hand fills
    royal_wins = scale.natural_royal_wins and size == 5
    best_alike = cache(partial(_best_alike, scale))

    @cache
    def best_suited(ranks: int, wilds: int) -> int:
        if straight := straight_in[wilds][ranks]:
            return tiers[STRAIGHT_FLUSH] + straight
        return tiers[FLUSH] + (_flush(ranks, wilds, scale.double_ace_flush) & places)

    def value_of(held: int, wild: int) -> int:
        if royal_wins and any(suit & _ROYAL == _ROYAL for suit in suits_of(held)):
            return NATURAL_ROYAL
        wilds = wild.bit_count()
        if wilds > 5:
            wilds = 5  # no more can play
        s, h, d, c = _four_suits((held ^ wild).to_bytes(8))
        black, red = c | s, d | h
        both_black, both_red = c & s, d & h
        ranks = black | red
        pairs = black & red | both_black | both_red

        if trips := both_black & red | both_red & black:  # too few and too various to be worth remembering
            value, free, shift = _best_alike(scale, wilds, ranks.bit_length(), pairs, trips, both_black & both_red)
        else:
            value, free, shift = best_alike(wilds, wilds and ranks.bit_length(), pairs)
        if (straight := straight_in[wilds][ranks]) and a_straight > value:
            value = a_straight + straight
        else:
            value += TOP_DIGITS[ranks & free] >> shift & places
        needed = size - wilds
        if c.bit_count() >= needed or d.bit_count() >= needed or h.bit_count() >= needed or s.bit_count() >= needed:
            for suit in (c, d, h, s):
                if suit.bit_count() >= needed and (suited := best_suited(suit, wilds)) > value:
                    value = suited
        return value

    return value_of


def _best_alike(
    scale: Scale, wilds: int, above: int, pairs: int, trips: int = 0, quads: int = 0
) -> tuple[int, int, int]:
    """The best that matching ranks make. `above` is one more than the highest rank, which only wilds can match.

    It is the value without kickers, the ranks that may be kickers, and how far right their digits go.
    """
    tiers, full = scale.terms.tiers, scale.terms.size == 5
    # The ranks of which there are so many alike. Each wild adds one, and wilds by themselves are aces.
    one, two, three, four, five = ((HIGH_ACE,) * wilds + (1 << above >> 1, pairs, trips, quads, 0))[:5]
    if full and five and scale.five_of_a_kind:
        return tiers[FIVE_OF_A_KIND] + _top(five) * 0x11111, 0, 0
    if full and four:
        top = _top(four)
        if five >> top & 1:  # a wild left over is the kicker
            return tiers[QUADS] + top * 0x11110 + _top(_ANY_RANK ^ 1 << top), 0, 0
        return tiers[QUADS] + top * 0x11110, _ANY_RANK ^ 1 << top, 16
    if three:
        top = _top(three)
        if full and (others := pairs & ~(1 << top)):
            return tiers[FULL_HOUSE] + top * 0x11100 + _top(others) * 0x11, 0, 0
        return tiers[TRIPS] + top * 0x11100, _ANY_RANK ^ 1 << top, 12
    if two:
        top = _top(two)
        if full and (others := pairs & ~(1 << top)):
            second = _top(others)
            return tiers[TWO_PAIR] + top * 0x11000 + second * 0x110, _ANY_RANK ^ 1 << top ^ 1 << second, 16
        return tiers[ONE_PAIR] + top * 0x11000, _ANY_RANK ^ 1 << top, 8
    return (TOP_DIGITS[one], 0, 0) if wilds else (0, _ANY_RANK, 0)


def _flush(ranks: int, wilds: int, double_ace: bool) -> int:
    """The digits of the best flush in one suit."""
    digits = TOP_DIGITS[ranks]
    for _ in range(wilds):
        ranks |= 1 << _top(_ANY_RANK & ~ranks)
        digits = ACE << 16 | digits >> 4 if double_ace else TOP_DIGITS[ranks]
    return digits


def _top(ranks: int) -> int:
    return ranks.bit_length() - 1
