"""Hands in words, as a dealer would call them."""

from collections.abc import Iterable, Sequence

from referee.core.cards import ACE
from referee.ranking.casting import Played
from referee.ranking.scales import (
    BADUGI,
    FLUSH,
    FULL_HOUSE,
    HIGH_CARD,
    ONE_PAIR,
    STRAIGHT,
    STRAIGHT_FLUSH,
    TWO_PAIR,
    Way,
)

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_WORDS = ("none", "ace", *NUMBERS[2:], "jack", "queen", "king", "ace")
_SIGNS = ("", "A", *map(str, range(2, 11)), "J", "Q", "K", "A")


def singular(rank: int) -> str:
    return _WORDS[rank]


def plural(rank: int) -> str:
    return "sixes" if rank == 6 else f"{_WORDS[rank]}s"


def name_of(category: str, ranks: Sequence[int], way: Way) -> str:
    if not ranks:
        return "no cards"
    top = ranks[0]
    a = "an" if top in (1, 8, ACE) else "a"
    if category in (BADUGI, HIGH_CARD) and way.low:
        signs = "-".join(_SIGNS[rank] for rank in ranks[:2])
        if category == BADUGI and len(ranks) < way.size:
            return f"a {NUMBERS[len(ranks)]}-card {signs}"
        return f"{a} {signs} {BADUGI if category == BADUGI else 'low'}"
    if category == HIGH_CARD:
        return f"{singular(top)} high"
    if category == ONE_PAIR:
        return f"a pair of {plural(top)}"
    if category == TWO_PAIR:
        return f"two pair, {plural(top)} and {plural(ranks[2])}"
    if category == FULL_HOUSE:
        return f"{plural(top)} full of {plural(ranks[3])}"
    if category == STRAIGHT_FLUSH and top == ACE and len(ranks) == 5:
        return "a royal flush"
    if category == FLUSH and top == ranks[1]:
        return f"a {'triple' if top == ranks[2] else 'double'}-ace flush"
    if category in (STRAIGHT, FLUSH, STRAIGHT_FLUSH):
        return f"{a} {singular(top)}-high {category}"
    return f"{NUMBERS[ranks.count(top)]} {plural(top)}"


def spell(category: str, hand: Iterable[Played]) -> str:
    """The cards, each wild with what it became. Its suit is given only in a flush."""
    suited = category in (FLUSH, STRAIGHT_FLUSH)
    return " ".join(
        card.face if card == part else f"{card.face}={part.face if suited else _SIGNS[part.rank]}"
        for card, part in hand
    )
