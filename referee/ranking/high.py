"""The value of the best high hand, found by counting."""

from functools import cache
from struct import Struct

from referee.cards import ACE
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
)

_ROYAL = rank_set(range(10, ACE + 1))
_ANY_RANK = rank_set(range(2, ACE + 1))
_four_suits = Struct("<4H").unpack  # quicker than `suits_of`


class High:
    """Values hands on one high scale. Most hands come here, so it remembers the parts that many hands share."""

    def __init__(self, scale: Scale) -> None:
        way = scale.terms
        self._scale = scale
        self._size, self._tiers, self._straight_in = way.size, way.tiers, way.best_straights()
        self._straight = way.tiers[STRAIGHT]
        self._places = 0xFFFFFF if way.size == 5 else 0xFFFF00  # the digits of a value that a full hand fills
        self._royal_wins = scale.natural_royal_wins and way.size == 5
        self._alike = cache(self._best_alike)
        self._suited = cache(self._best_suited)

    def value(self, held: int, wild: int) -> int:
        """The value of a set of cards, of which the set `wild` are wild."""
        if self._royal_wins and any(suit & _ROYAL == _ROYAL for suit in suits_of(held)):
            return NATURAL_ROYAL
        wilds = wild.bit_count()
        if wilds > 5:
            wilds = 5  # no more can play
        c, d, h, s = _four_suits((held ^ wild).to_bytes(8, "little"))
        black, red = c | s, d | h
        both_black, both_red = c & s, d & h
        ranks = black | red
        pairs = black & red | both_black | both_red

        if trips := both_black & red | both_red & black:  # too few and too various to be worth remembering
            value, free, shift = self._best_alike(wilds, ranks.bit_length(), pairs, trips, both_black & both_red)
        else:
            value, free, shift = self._alike(wilds, ranks.bit_length(), pairs)
        value += TOP_DIGITS[ranks & free] >> shift & self._places
        if (straight := self._straight_in[wilds][ranks]) and self._straight > value:
            value = self._straight + straight
        needed = self._size - wilds
        if c.bit_count() >= needed or d.bit_count() >= needed or h.bit_count() >= needed or s.bit_count() >= needed:
            for suit in (c, d, h, s):
                if suit.bit_count() >= needed and (suited := self._suited(suit, wilds)) > value:
                    value = suited
        return value

    def _best_alike(self, wilds: int, above: int, pairs: int, trips: int = 0, quads: int = 0) -> tuple[int, int, int]:
        """The best that matching ranks make, where all ranks are below `above`.

        It is the value without kickers, the ranks that may be kickers, and how far right their digits go.
        """
        tiers, full = self._tiers, self._size == 5
        # The ranks of which there are so many alike. Each wild adds one, and wilds by themselves are aces.
        one, two, three, four, five = ((HIGH_ACE,) * wilds + (1 << above >> 1, pairs, trips, quads, 0))[:5]
        if full and five and self._scale.five_of_a_kind:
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

    def _best_suited(self, ranks: int, wilds: int) -> int:
        """The value of the best hand in one suit, which with the wilds has cards enough."""
        if straight := self._straight_in[wilds][ranks]:
            return self._tiers[STRAIGHT_FLUSH] + straight
        digits = TOP_DIGITS[ranks]
        for _ in range(wilds):
            ranks |= 1 << _top(_ANY_RANK & ~ranks)
            digits = ACE << 16 | digits >> 4 if self._scale.double_ace_flush else TOP_DIGITS[ranks]
        return self._tiers[FLUSH] + (digits & self._places)


def _top(ranks: int) -> int:
    return ranks.bit_length() - 1
