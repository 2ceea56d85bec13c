"""The time at the start of a line."""

import re
from datetime import date, datetime, time, timedelta, timezone, tzinfo
from functools import cache

from referee.core.errors import Unreadable
from referee.core.words import quote

STAMP = re.compile(r"\s*@([^\s;]*)")
_BARE = re.compile(r"([0-9]{1,2}):([0-9]{2})(?::([0-9]{2}))?")
_HOUR = timedelta(hours=1)


def read_time(word: str, before: datetime | None) -> datetime:
    """A bare time earlier than the one before is on the next day, unless the clocks went back between them.

    With none before, it is today's.
    """
    bare = _BARE.fullmatch(word)
    try:
        if bare:
            day = before.date() if before else date.today()
            written = datetime.combine(day, time(int(bare[1]), int(bare[2]), int(bare[3] or 0)))
        else:
            written = datetime.fromisoformat(word.upper())
        if not 1971 <= written.year <= 2999:  # outside these, Windows cannot tell local time
            raise ValueError
    except ValueError:
        examples = "@21:04, @21:04:10 or @2026-03-05T21:04:10-05:00"
        raise Unreadable(f"{quote('@' + word)} is not a time.", f"Write it as in {examples}.", rule="time") from None
    if written.tzinfo:
        return written
    if before is None:
        return written.astimezone()
    last = before.replace(tzinfo=None)
    if written < last:
        if bare and last - written < timedelta(seconds=1 if bare[3] else 60):  # 21:04 is not earlier than 21:04:10
            return before
        if shift := _turned_back(last, written):
            return written.replace(tzinfo=timezone(_offset(before) - shift))
        if bare:
            written += timedelta(days=1)
    return _following(before, written)


def _turned_back(last: datetime, written: datetime) -> timedelta | None:
    """How far clocks went back, if both times are in an hour that came twice somewhere on that date.

    A sheet does not say where it was written, and may be read anywhere, so every time zone is asked.
    """
    if last - written >= _HOUR:
        return None
    shifts = (_repeat(written, zone) for zone in _zones() if _repeat(last, zone))
    return min(filter(None, shifts), default=None)


def _repeat(wall: datetime, zone: tzinfo) -> timedelta:
    """How much later a clock in this zone shows the same time again, or zero if it does not."""
    first, second = (_offset(wall.replace(tzinfo=zone, fold=fold)) for fold in (0, 1))
    return max(first - second, timedelta(0))


def _following(before: datetime, written: datetime) -> datetime:
    """A night on this machine's clock follows its changes, in spring and fall. Any other keeps its offset."""
    if _offset(before.astimezone()) == _offset(before):
        for fold in (0, 1):
            local = written.replace(fold=fold).astimezone()
            if local >= before and local.replace(tzinfo=None) == written:  # the hour skipped in spring is not local
                return local
    return written.replace(tzinfo=before.tzinfo)


def _offset(moment: datetime) -> timedelta:
    return moment.utcoffset() or timedelta(0)


@cache
def _zones() -> list[tzinfo]:
    from zoneinfo import ZoneInfo, available_timezones

    return [ZoneInfo(name) for name in available_timezones()]
