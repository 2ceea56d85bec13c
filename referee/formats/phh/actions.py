"""The format's words for what happens in a hand, and for money."""

import math
import re
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from referee.core.cards import CARDS, DECK, RANKS, SUITS, Card
from referee.core.errors import Unreadable
from referee.core.money import LIMIT, decimal
from referee.core.words import quote

PLACES = {f"p{place + 1}": place for place in range(99)}
_NUMBER = re.compile(r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]{1,3})?")
_SPELLINGS = {rank + suit: CARDS.get(rank + suit) for rank in (*RANKS, "?") for suit in (*SUITS, "?")}
_CENT = Decimal("0.01")


class Action(NamedTuple):
    verb: str  # dh, db, pb, cbr, cc, f, sd, sm, or muck for a bare `sm`; empty for a remark alone
    place: int = 0  # 0 is p1
    cards: tuple[Card | None, ...] = ()
    amount: int = 0


@lru_cache(maxsize=8192)
def read_action(text: str) -> Action:
    match text.partition("#")[0].split():
        case ["d", "dh", player, cards]:
            return Action("dh", _place(player), _cards(cards))
        case ["d", "db", cards]:
            return Action("db", 0, _cards(cards))
        case [player, "pb" | "cc" | "f" | "sd" as verb]:
            return Action(verb, _place(player))
        case [player, "cbr", amount]:
            return Action("cbr", _place(player), (), cents(_number(amount)))
        case [player, "sm"]:
            return Action("muck", _place(player))
        case [player, "sm", "-"]:
            return Action("sm", _place(player))
        case [player, "sd" | "sm" as verb, cards]:
            return Action(verb, _place(player), _cards(cards))
        case []:
            return Action("")
    raise Unreadable(
        "That is not an action.",
        "There are `d dh pN CARDS` and `d db CARDS`, and after `pN`: pb, cc, f, cbr AMOUNT, sd [CARDS] and sm [CARDS].",
        rule="phh",
    )


def _place(word: str) -> int:
    if word not in PLACES:
        raise Unreadable(
            f"{quote(word)} is not a player.", "They are p1, p2 and so on, from the button's left.", rule="name"
        )
    return PLACES[word]


def _number(word: str) -> int | Decimal | None:
    if word.isascii() and word.isdigit() and len(word) < 20:
        return int(word)
    return Decimal(word) if _NUMBER.fullmatch(word) else None


def _cards(word: str) -> tuple[Card | None, ...]:
    """Read cards. One with only its rank or suit known counts as unknown."""
    run = word.replace("10", "T").replace(",", "")
    cards: list[Card | None] = []
    while run[:2] in _SPELLINGS and len(cards) < len(DECK):
        cards.append(_SPELLINGS[run[:2]])
        run = run[2:]
    if run or not cards:
        raise Unreadable(
            f"{quote(word)} is not cards.", "Run them together, as in AsTd, with ?? for one unknown.", rule="card"
        )
    return tuple(cards)


def is_number(value: object) -> bool:
    return type(value) is int or (isinstance(value, float | Decimal) and not math.isnan(value))


def as_meant(value: float | Decimal) -> Decimal:
    """Remove the error that adding floats leaves in a number: 0.6000000000000001 is 0.60."""
    written = Decimal(str(value))
    if not (written.is_finite() and abs(written) <= LIMIT):
        return written
    nearest = written.quantize(_CENT)
    return nearest if math.isclose(written, nearest, rel_tol=1e-15, abs_tol=1e-7) else written


def cents(value: object) -> int:
    if (type(value) is int or type(value) is float) and 0 <= value * 100 <= LIMIT and round(value, 2) == value:
        return round(value * 100)
    if isinstance(value, float | Decimal):
        value = as_meant(value)
    if not (isinstance(value, int | Decimal) and is_number(value) and value >= 0):
        raise Unreadable("An amount is a number, zero or more, such as 200 or 0.25.", rule="amount")
    if value > LIMIT // 100:
        raise Unreadable(f"That is past the limit of {LIMIT // 100:,} on any amount.", rule="limit")
    if isinstance(value, Decimal) and value != value.quantize(_CENT):
        raise Unreadable("An amount has two decimal places at most.", rule="amount")
    return int(value * 100)


def number(amount: int) -> str:
    """Cents as the format writes them: whole amounts stay integers, which other readers split in whole chips."""
    return decimal(amount).removesuffix(".00")
