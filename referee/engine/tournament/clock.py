"""A tournament's clock, worked out from the times of entries. Whoever reads it says what time it is."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import NamedTuple

from referee.tournament.structure import Structure


class ClockReading(NamedTuple):
    """Where the clock stands."""

    at: int  # the place in the structure's levels, which may be a break
    left: float | None  # seconds, or None in the last level, which goes on


@dataclass(frozen=True, slots=True)
class Clock:
    played: float = 0  # seconds into the levels, as of `since`
    running: bool = False
    since: datetime | None = None  # None while it is stopped, or while entries have no times
    started: bool = False

    def elapsed(self, now: datetime | None) -> float:
        if self.since and now:
            return self.played + max(0, (now - self.since).total_seconds())
        return self.played

    def read(self, structure: Structure, now: datetime | None) -> ClockReading:
        left = -self.elapsed(now)
        for at, level in enumerate(structure.levels[:-1]):
            left += 60 * structure.minutes_of(level)
            if left > 0:
                return ClockReading(at, left)
        return ClockReading(len(structure.levels) - 1, None)

    def moved(self, old: Structure, new: Structure, now: datetime | None) -> "Clock":
        """Return the clock at the same level of another structure, with the time that was left if that fits."""
        at, left = self.read(old, now)
        same = (old.number(at), old.levels[at].is_break)
        places = [(new.number(index), level.is_break) for index, level in enumerate(new.levels)]
        to = next((index for index, place in enumerate(places) if place >= same), len(places) - 1)
        length = 60 * new.minutes_of(new.levels[to])
        if left is None or places[to] != same or not self.started:
            left = length
        return replace(self, played=start_of(new, to) + max(0, length - left), since=now if self.running else None)


def start_of(structure: Structure, at: int) -> int:
    """Return how many seconds of play come before this place in the levels."""
    return 60 * sum(map(structure.minutes_of, structure.levels[:at]))
