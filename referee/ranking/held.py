"""Cards counted by rank and by suit, which is all that ranking needs of them.

A set of cards is one integer, so two hands are put together by adding. Its low 64 bits are four sets of ranks, one
for each suit. Above those are small counters for the cards that have no suit, since a hand may hold several alike.
"""

from collections.abc import Iterable
from functools import lru_cache

from referee.core.cards import CARDS, DECK, JOKER, SUITLESS, SUITS, Card, of_rank

_SUIT = 0xFFFF
_COUNTER = 0xF
_SUITED = (1 << 64) - 1
_JOINED = "+"  # the counter for wild cards that are made by adding others up
_COUNTERS = {name: 64 + 4 * at for at, name in enumerate((JOKER, _JOINED, *SUITLESS))}

BIT = {str(card): 1 << 16 * SUITS.index(card.suit) + card.rank for card in DECK}
BIT |= {str(name): 1 << place for name, place in _COUNTERS.items()}


def card_set(cards: Iterable[Card]) -> int:
    return sum([BIT[_JOINED if _JOINED in card else card] for card in cards])


def is_wild(card: Card, wild: frozenset[Card]) -> bool:
    """A card with no rank, such as a joker, is always wild. One with no suit is wild if its whole rank is."""
    if card.suit:
        return card in wild
    return not card.rank or card in wild or of_rank(card.rank) <= wild


@lru_cache(maxsize=256)
def wild_set(wild: frozenset[Card]) -> int:
    """The set of every card that is wild, with a mark in the counter of each one that has no suit."""
    return card_set(card for card in CARDS.values() if is_wild(card, wild)) + BIT[_JOINED]


def bug_set(bugs: frozenset[Card]) -> int:
    """The set of these cards, with a mark in the counter of each of their ranks."""
    ranks = {card.rank for card in bugs}
    return card_set(bugs.union(card for card in SUITLESS.values() if card.rank in ranks))


class Held:
    """A tally of a set of cards. Its sets of ranks are of the natural cards alone.

    `wild` is a `wild_set`. Those of its cards that are also in the `bug_set` are counted as bugs instead.
    """

    __slots__ = ("bugs", "pairs", "quads", "ranks", "suits", "trips", "wilds")

    def __init__(self, cards: int, wild: int, bugs: int) -> None:
        wilds = cards & wild
        naturals = cards ^ wilds
        c, d, h, s = naturals & _SUIT, naturals >> 16 & _SUIT, naturals >> 32 & _SUIT, naturals >> 48 & _SUIT
        black, red = c | s, d | h
        both_black, both_red = c & s, d & h
        self.suits = c, d, h, s  # the ranks in each suit
        self.ranks = black | red  # the ranks held at all
        self.pairs = black & red | both_black | both_red  # those held at least twice, and so on
        self.trips = both_black & red | both_red & black
        self.quads = both_black & both_red
        self.wilds = self.bugs = 0
        if wilds:
            self.bugs = (wilds & bugs & _SUITED).bit_count()
            self.wilds = (wilds & _SUITED).bit_count() - self.bugs
        if cards > _SUITED:
            self._add_suitless(cards, wild, bugs)

    def _add_suitless(self, cards: int, wild: int, bugs: int) -> None:
        for name, place in _COUNTERS.items():
            count = cards >> place & _COUNTER
            if wild & bugs & BIT[name]:
                self.bugs += count
            elif wild & BIT[name]:
                self.wilds += count
            else:
                for _ in range(count):
                    self._add_rank(SUITLESS[name].rank)

    def _add_rank(self, rank: int) -> None:
        bit = 1 << rank
        self.quads |= self.trips & bit
        self.trips |= self.pairs & bit
        self.pairs |= self.ranks & bit
        self.ranks |= bit

    def count(self, rank: int) -> int:
        """How many natural cards of a rank there are."""
        return sum(ranks >> rank & 1 for ranks in (self.ranks, self.pairs, self.trips, self.quads))

    def size(self) -> int:
        """How many cards there are."""
        naturals = self.ranks.bit_count() + self.pairs.bit_count() + self.trips.bit_count() + self.quads.bit_count()
        return naturals + self.wilds + self.bugs
