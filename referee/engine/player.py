"""One player in one hand."""

from dataclasses import dataclass, field

from referee.core.cards import Card
from referee.engine.night import Seat


@dataclass(eq=False, slots=True, kw_only=True)
class Holding:
    """The cards of his that the referee knows."""

    hole: list[Card] = field(default_factory=list)
    up: list[Card] = field(default_factory=list)
    declared: str = ""


@dataclass(eq=False, slots=True)
class Player(Holding):
    seat: Seat
    place: int  # 0 is the dealer's left
    stack: int | None  # None when chips set no limit
    down: int = 0  # cards face down, known or not
    missed: int = 0  # up cards that the dealer did not catch
    live: bool = True
    killed: bool = False
    left_at: int = 0  # the order in which players left the hand
    bet: int = 0  # in this round
    stake: int = 0  # in this hand, for side pots
    paid: int = 0  # all that went in, less all that came back
    shown: bool = False
    used_big_bet: bool = False
    matches: int = 0  # of the pot

    @property
    def name(self) -> str:
        return self.seat.name

    @property
    def all_in(self) -> bool:
        return self.stack == 0

    @property
    def hidden(self) -> int:
        return self.down + self.missed

    @property
    def all_known(self) -> bool:
        return len(self.hole) == self.down and not self.missed
