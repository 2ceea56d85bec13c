"""The time at the start of a line."""

import re
from datetime import datetime, timedelta

from referee.core.errors import Unreadable
from referee.core.words import quote

STAMP = re.compile(r"\s*@([^\s;]*)")
_BARE = re.compile(r"([0-9]{1,2}):([0-9]{2})(?::([0-9]{2}))?")


def read_time(word: str, before: datetime | None) -> datetime:
    """A bare time earlier than the one before is on the next day. With none before, it is today's."""
    try:
        if not (bare := _BARE.fullmatch(word)):
            time = datetime.fromisoformat(word.upper())
            if not 1971 <= time.year <= 2999:  # outside these, Windows cannot tell local time
                raise ValueError
            return time if time.tzinfo else time.replace(tzinfo=before.tzinfo) if before else time.astimezone()
        base = before or datetime.now().astimezone()
        time = base.replace(hour=int(bare[1]), minute=int(bare[2]), second=int(bare[3] or 0), microsecond=0)
    except ValueError:
        examples = "@21:04, @21:04:10 or @2026-03-05T21:04:10-05:00"
        raise Unreadable(f"{quote('@' + word)} is not a time.", f"Write it as in {examples}.", rule="time") from None
    if before is None or time >= before:
        return time
    grain = timedelta(seconds=1 if bare[3] else 60)  # 21:04 is not earlier than 21:04:10
    return before if before - time < grain else time + timedelta(days=1)
