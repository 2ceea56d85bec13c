"""Cards, ranks and hands as integers.

A set of ranks has bit `r` set for rank `r`, with a low ace at bit 1. A set of cards is four sets of ranks side by
side, one for each suit. The ranks of a hand are five hexadecimal digits, the most telling first, and a missing card
is a zero: so K-K-9 is 0xDD900, and comparing two numbers compares two hands.
"""

from array import array
from collections.abc import Iterable, Sequence
from functools import cache

from referee.core.cards import ACE, DECK, SUITS

# The keys are plain strings, which a dictionary finds soonest.
BIT = {str(card): 1 << 16 * SUITS.index(card.suit) + card.rank for card in DECK}
ONE_SUIT = 0xFFFF
EVERY_SUIT = 0x0001_0001_0001_0001  # times a set of ranks, it is all the cards of those ranks
HIGH_ACE = 1 << ACE


def card_set(cards: Iterable[str]) -> int:
    held = 0
    for card in cards:
        held |= BIT[card]
    return held


def suits_of(cards: int) -> tuple[int, int, int, int]:
    return cards & ONE_SUIT, cards >> 16 & ONE_SUIT, cards >> 32 & ONE_SUIT, cards >> 48


def aces_low(cards: int) -> int:
    aces = cards & HIGH_ACE * EVERY_SUIT
    return cards ^ aces | aces >> ACE - 1


def rank_set(ranks: Iterable[int]) -> int:
    return sum(1 << rank for rank in set(ranks))


@cache
def descending(ranks: int) -> tuple[int, ...]:
    return tuple([rank for rank in range(ACE, 0, -1) if ranks >> rank & 1])


def lowest(ranks: int, count: int) -> int:
    """The lowest `count` of a set of ranks, or all of them if there are fewer."""
    rest = ranks
    for _ in range(count):
        rest &= rest - 1
    return ranks ^ rest


def _top_digits() -> Sequence[int]:
    digits = [0]
    for rank in range(ACE + 1):  # each doubles the list: the same sets again, with this rank on top
        digits += [rank << 16 | lower >> 4 for lower in digits]
    return array("I", digits)  # a tenth of a list's size, so it stays in the processor's cache


TOP_DIGITS = _top_digits()  # for each set of ranks, its highest five


def to_digits(ranks: Iterable[int]) -> int:
    return sum(rank << 16 - 4 * place for place, rank in enumerate(ranks))


def from_digits(digits: int) -> tuple[int, ...]:
    return tuple([rank for shift in (16, 12, 8, 4, 0) if (rank := digits >> shift & 15)])
