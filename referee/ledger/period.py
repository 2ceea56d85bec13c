"""The part of a season that `--since` and `--until` pick."""

import re
from calendar import monthrange
from datetime import date
from typing import NamedTuple, Self

from referee.core.errors import Unreadable
from referee.core.words import quote
from referee.journal.books import Books, ClubNight

_DATE = re.compile(r"([0-9]{4})(?:[-/.]([0-9]{1,2})(?:[-/.]([0-9]{1,2}))?)?")


class Period(NamedTuple):
    """Both days are in it. A night belongs to the day on which it started."""

    since: date | None = None
    until: date | None = None

    @classmethod
    def read(cls, since: str | None, until: str | None) -> Self:
        first = None if since is None else _days(since, "--since")[0]
        last = None if until is None else _days(until, "--until")[1]
        if first and last and last < first:
            raise Unreadable(f"--until {last} is before --since {first}.", "Swap them.", rule="usage")
        return cls(first, last)

    def nights(self, books: Books) -> list[ClubNight]:
        return [night for night in books.nights if (self.since or date.min) <= night.date <= (self.until or date.max)]

    @property
    def words(self) -> str:
        """To follow a count of nights."""
        return (f" from {self.since}" if self.since else "") + (f" through {self.until}" if self.until else "")


def _days(word: str, flag: str) -> tuple[date, date]:
    """The first and last day of a year, a month or a day."""
    try:
        if found := _DATE.fullmatch(word.strip()):
            year, month, day = int(found[1]), found[2], found[3]
            first = date(year, int(month or 1), int(day or 1))
            last_month = int(month or 12)
            return first, date(year, last_month, int(day or monthrange(year, last_month)[1]))
    except ValueError:
        pass
    advice = "Write the year first, as in 2026-03-05, 2026-03 or 2026."
    raise Unreadable(f"{flag} takes a date, and {quote(word)} is not one.", advice, rule="usage")
