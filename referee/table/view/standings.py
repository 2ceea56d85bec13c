"""What a view holds of a tournament. Chips are whole numbers or words, so that none is ever drawn as money."""

from dataclasses import dataclass
from datetime import datetime

from referee.core.money import Cents


@dataclass(frozen=True, slots=True)
class LevelView:
    title: str  # `Level 3` or `Break`
    blinds: str  # `500 / 1,000`, and empty for a break
    ante: str
    seconds: int
    rebuys: bool  # whether they are sold in it


@dataclass(frozen=True, slots=True)
class ClockView:
    """Enough for any screen to tell the time by itself."""

    levels: tuple[LevelView, ...]
    played: float  # seconds from the start of the first level, as the clock was last set
    since: datetime | None  # when that was, if it is running
    started: bool

    def reading(self, now: datetime) -> tuple[int, float]:
        """Return the index of the level in force, and the seconds spent in it. The last level goes on."""
        spent = self.played
        if self.since:
            spent += max(0, (now - self.since).total_seconds())
        for at, level in enumerate(self.levels[:-1]):
            if spent < level.seconds:
                return at, spent
            spent -= level.seconds
        return len(self.levels) - 1, spent


@dataclass(frozen=True, slots=True)
class PrizeView:
    place: str  # `1st`
    amount: Cents


@dataclass(frozen=True, slots=True)
class EntrantView:
    seat: str  # its id
    name: str
    standing: str  # `Table 2, seat 5`, `Still in`, `Out in 4th`, or at the end `4th`
    place: int | None  # None while the player is in
    chips: int
    paid: Cents
    prize: Cents
    won: Cents  # the prize and bounties
    bounty_words: str  # how much of that is bounties
    knockouts: int
    may_rebuy: bool  # in a level that sells rebuys
    may_add_on: bool


@dataclass(frozen=True, slots=True)
class ChairView:
    number: int
    name: str


@dataclass(frozen=True, slots=True)
class TableView:
    number: int
    seats: tuple[ChairView, ...]


@dataclass(frozen=True, slots=True)
class SeatMoveView:
    """A move that the tables call for."""

    names: tuple[str, ...]  # several, where only the table knows who is due the big blind
    table: int
    words: str


@dataclass(frozen=True, slots=True)
class TournamentView:
    clock: ClockView
    finished: bool
    currency: str  # of its money, where the view's own is that of the pot
    entries: int  # players, however often each has rebought
    left: int
    chips_in_play: int
    uncounted: bool  # the players' chips are out of date
    average: str
    pool: Cents
    bounty: Cents
    rebuys_words: str  # how long they are sold
    prizes: tuple[PrizeView, ...]
    entrants: tuple[EntrantView, ...]  # as they are seated, and by place once it is finished
    tables: tuple[TableView, ...]  # empty until the seats are drawn
    moves: tuple[SeatMoveView, ...]
