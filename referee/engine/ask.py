"""What the table waits for. Prompts, completion, refusals and the simulator all read this."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from referee.core.money import cash
from referee.core.words import counted, listed
from referee.engine.player import Player

NO_LIMIT = 10**12  # cents: a bound from here up is only the limit on any amount, and not worth showing

_SHAPES = {"trade": "NAME trade NAME CARDS", "trades": "trades N N ...", "put": "NAME put AMOUNT", "wins": "NAME wins"}


class Move(NamedTuple):
    """A verb, with the least and most that it takes: money to `bet` or `raise by`, cards to `draw` or to name."""

    verb: str
    least: int = 0
    most: int = 0

    def words(self, currency: str, owes: int, level: int) -> str:
        if self.verb in ("bet", "raise"):
            verb = "bet" if self.verb == "bet" else "raise to" if level else "raise by"
            least, most = (cash(cents + level * (self.verb == "raise"), currency) for cents in self[1:])
            return f"{verb} {least}" + ("" if least == most else f"-{most}" if self.most < NO_LIMIT else "+")
        if self.verb in ("call", "pay"):
            return f"{self.verb} {cash(owes, currency)}"
        if self.verb == "buy":
            return f"buy for {cash(self.least, currency)}"
        if self.verb in _SHAPES:
            return _SHAPES[self.verb]
        if self.verb == "draw":
            return f"draw 0-{self.most}"
        if self.verb in ("up", "board", "wild"):  # cards alone will do
            return "type the card" if self.most == 1 else f"type {self.most} cards"
        return f"{self.verb} {counted(self.least, 'card')}" if self.least else self.verb


FOLD = Move("fold")


@dataclass(slots=True)
class Ask:
    player: Player | None  # None when the table is asked
    what: str  # follows "waiting for Ann": "to draw"
    offer: tuple[Move, ...] | Callable[["Ask"], tuple[Move, ...]]  # or how to work them out, which a replay never needs
    owes: int = 0
    level: int = 0  # the bet to match
    others: tuple[Player, ...] = ()  # who may answer before him

    @property
    def moves(self) -> tuple[Move, ...]:
        return self.offer(self) if callable(self.offer) else self.offer

    def choices(self, currency: str, raise_means: str = "by") -> list[str]:
        return [move.words(currency, self.owes, self.level * (raise_means == "to")) for move in self.moves]

    def words(self, currency: str, raise_means: str = "by") -> str:
        who = self.player.name if self.player else "the table"
        return f"Waiting for {who} {self.what}: {listed(self.choices(currency, raise_means), 'or')}."
