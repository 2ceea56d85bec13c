"""A tournament as it stands. Players go by their seats' ids, money is cents, and chips are whole."""

from dataclasses import dataclass, field, replace
from datetime import datetime

from referee.engine.tournament.clock import Clock
from referee.rulebook.terms import Terms
from referee.tournament.prizes import prizes
from referee.tournament.structure import Level, Structure
from referee.tournament.tables import Chair


@dataclass
class Entrant:
    id: str
    chips: int = 0
    paid: int = 0  # all of it, with bounties and fees
    rebuys: int = 0
    added_on: bool = False
    knockouts: int = 0
    bounties: int = 0  # won
    prize: int = 0  # nothing until the prizes are decided
    chair: Chair | None = None  # once seats are drawn, and while the player is in
    next_chair: Chair | None = None  # drawn as their table was broken, until they have moved

    @property
    def money(self) -> int:
        return self.prize + self.bounties - self.paid


@dataclass(slots=True)
class Tournament:
    structure: Structure
    began: int  # the number of the entry that started it
    entrants: dict[str, Entrant] = field(default_factory=dict)  # in the order that they entered
    out: tuple[tuple[str, ...], ...] = ()  # from last place up. Those who tie are together.
    pool: int = 0
    clock: Clock = field(default_factory=Clock)
    drawn: bool = False  # seats have been
    table: int = 1  # where hands are recorded
    uncounted: bool = False  # someone has gone out with no hand recorded, and no chips were counted since
    deal: str = ""  # the kind that ended it
    ended: int = 0  # the number of the entry that decided the prizes
    hands: int = 0  # the night's, when it ended

    # What a bare `hand` repeats, apart from the cash game's.
    game: str = ""
    title: str = ""
    modifiers: tuple[str, ...] = ()
    terms: Terms = ()

    def copy(self) -> "Tournament":
        return replace(self, entrants={id: Entrant(*vars(each).values()) for id, each in self.entrants.items()})

    @property
    def finished(self) -> bool:
        return bool(self.ended)

    @property
    def still_in(self) -> list[Entrant]:
        gone = {id for tied in self.out for id in tied}
        return [each for id, each in self.entrants.items() if id not in gone]

    def is_in(self, id: str) -> bool:
        return id in self.entrants and not any(id in tied for tied in self.out)

    @property
    def places(self) -> dict[str, int]:
        """The place of each player who has one. Until the end, a late entry or a rebuy can still move them."""
        places, left = {}, len(self.entrants)
        for tied in self.out:
            left -= len(tied)
            places.update(dict.fromkeys(tied, left + 1))
        return places

    @property
    def prizes(self) -> list[int]:
        """From first place down, as the pool stands."""
        return prizes(self.pool, len(self.entrants), self.structure.prizes, self.structure.round_to)

    @property
    def chips_in_play(self) -> int:
        return self.structure.stack * sum(1 + each.rebuys + each.added_on for each in self.entrants.values())

    @property
    def seating(self) -> dict[str, Chair]:
        return {id: each.chair for id, each in self.entrants.items() if each.chair}

    def level_number(self, now: datetime | None) -> int:
        return self.structure.number(self.clock.read(self.structure, now).at)

    def level(self, now: datetime | None) -> Level:
        """Return the blinds in force. A break keeps those of the level before it."""
        return [level for level in self.structure.levels if not level.is_break][self.level_number(now) - 1]

    def is_open(self, now: datetime | None) -> bool:
        """Say whether the clock still allows late entries and rebuys."""
        last = self.structure.rebuy_until
        return last is None or self.level_number(now) <= last
