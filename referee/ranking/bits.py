"""Sets of ranks as integers: bit `r` is set for rank `r`, and an ace that plays low is bit 1."""

from collections.abc import Iterable
from functools import cache

from referee.core.cards import ACE

LOW_ACE = 1

Ranks = tuple[int, ...]  # the ranks of a hand, from the most telling down


def rank_set(ranks: Iterable[int]) -> int:
    return sum(1 << rank for rank in set(ranks))


@cache
def descending(ranks: int) -> Ranks:
    """The ranks in a set, from the highest."""
    return tuple(rank for rank in range(ACE, 0, -1) if ranks >> rank & 1)


def highest(ranks: int) -> int:
    """The highest rank in a set that is not empty."""
    return ranks.bit_length() - 1


def lowest(ranks: int, count: int) -> int:
    """The set of the lowest `count` ranks in a set, or all of them if there are fewer."""
    rest = ranks
    for _ in range(count):
        rest &= rest - 1  # drops the lowest
    return ranks ^ rest


def aces_low(ranks: int) -> int:
    """The same set, with its ace moved to the bottom."""
    return ranks & ~(1 << ACE) | 1 << LOW_ACE if ranks >> ACE else ranks


def card_rank(rank: int) -> int:
    """The rank of the card that plays this rank in a hand, which differs only for a low ace."""
    return ACE if rank == LOW_ACE else rank
