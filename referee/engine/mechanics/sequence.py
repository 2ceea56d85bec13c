"""A game's steps, one after another."""

from collections.abc import Callable, Iterable
from itertools import cycle
from typing import Any

from referee.engine.ask import FOLD, Ask, Move
from referee.engine.hand import Hand
from referee.engine.mechanics import dealing, stakes
from referee.engine.mechanics.betting import Betting
from referee.engine.mechanics.draw import Draw
from referee.engine.mechanics.mechanic import Step
from referee.engine.mechanics.no_peek import NoPeek
from referee.engine.mechanics.qualifying import Qualifying
from referee.engine.mechanics.shared import Board, TableCard
from referee.engine.mechanics.showdown import Showdown
from referee.engine.mechanics.stay import Stay
from referee.engine.mechanics.trade import Trading
from referee.rulebook import steps


class Sequence(Step):
    def __init__(self, hand: Hand, specs: Iterable[steps.Step]) -> None:
        super().__init__(hand)
        self.specs = iter(specs)

    def advance(self) -> Step | None:
        for spec in self.specs:
            if waits := _PLAYED_BY[type(spec)](self.hand, spec):
                return waits
        return None


class OpenPlay(Step):
    """It only waits: `put`, `fold`, `wins` and `chop` are the table's to say in any game."""

    def advance(self) -> Ask:
        return Ask(None, "to play", (Move("put"), FOLD, Move("wins"), Move("chop")), others=tuple(self.hand.live))


# A step that needs no news from the table, and puts nobody out, is done at once and returns None.
_PLAYED_BY: dict[type[steps.Step], Callable[[Hand, Any], Step | None]] = {
    steps.Ante: stakes.ante,
    steps.Blinds: stakes.blinds,
    steps.Deal: dealing.deal,
    steps.Board: Board,
    steps.Bet: Betting,
    steps.Draw: Draw,
    steps.Pass: dealing.pass_cards,
    steps.Trade: Trading,
    steps.Keep: dealing.keep,
    steps.Turn: dealing.turn,
    steps.TableCard: TableCard,
    steps.NoPeek: NoPeek,
    steps.Stay: Stay,
    steps.Showdown: lambda hand, spec: Qualifying(hand, spec, spec.needs) if spec.needs else Showdown(hand),
    steps.Repeat: lambda hand, spec: Sequence(hand, cycle(spec.steps)),
    steps.OpenPlay: lambda hand, _: OpenPlay(hand),
}
