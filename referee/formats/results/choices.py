"""What a file of results may leave open, and the host decides."""

import datetime
from collections.abc import Callable
from dataclasses import dataclass, replace
from decimal import Decimal, InvalidOperation
from typing import Any, Self

from referee.core.errors import Unreadable
from referee.core.words import caseless, quote

ORDERS = {"mdy": "month first", "dmy": "day first", "ymd": "year first"}
YEARS = range(1971, 3000)  # outside these, Windows cannot tell local time

_UNIT_WORDS = {"c": "0.01", "cent": "0.01", "cents": "0.01", "w": "1", "whole": "1", "dollars": "1"}


class Undecided(Unreadable):
    """The file can be read in more than one way. At a terminal, `question` is asked in place of the flag."""

    def __init__(self, cause: str, advice: str, *, choice: str, question: str) -> None:
        super().__init__(cause, advice, rule="file")
        self.choice = choice
        self.question = question


@dataclass(frozen=True)
class Choices:
    """Each has the flag of its name."""

    unit: Decimal | None = None  # what 1 in the file is worth
    dates: str | None = None  # one of `ORDERS`
    year: int | None = None  # of the earliest night
    date: datetime.date | None = None  # for nights that have none
    worksheet: str | None = None

    def with_answer(self, choice: str, typed: str) -> Self:
        return replace(self, **{choice: _READERS[choice](typed.strip())})


def _unit(typed: str) -> Decimal:
    try:
        unit = Decimal(_UNIT_WORDS.get(caseless(typed), typed.replace(",", ".")))
        if Decimal("0.000001") <= unit <= 1_000_000:
            return unit
    except InvalidOperation:
        pass
    raise _not_that(typed, "unit", "what 1 in the file is worth: 0.01 for cents, or 1 for whole units")


def _order(typed: str) -> str:
    word = caseless(typed).replace("-", " ")
    for order, words in ORDERS.items():
        if word and (word == order or words.startswith(word)):
            return order
    raise _not_that(typed, "dates", "mdy for the month first, dmy for the day first, or ymd")


def _year(typed: str) -> int:
    if typed not in map(str, YEARS):
        raise _not_that(typed, "year", "all four digits of a year, as in 2026")
    return int(typed)


def _date(typed: str) -> datetime.date:
    try:
        if (day := datetime.date.fromisoformat(typed)).year in YEARS:
            return day
    except ValueError:
        pass
    raise _not_that(typed, "date", "a date with the year first, as in 2026-03-05")


def _not_that(typed: str, flag: str, wanted: str) -> Unreadable:
    return Unreadable(f"--{flag} takes {wanted}, not {quote(typed)}.", rule="usage")


_READERS: dict[str, Callable[[str], Any]] = {
    "unit": _unit,
    "dates": _order,
    "year": _year,
    "date": _date,
    "worksheet": str,
}
