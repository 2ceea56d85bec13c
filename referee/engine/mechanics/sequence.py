"""A game's steps, one after another, and the mechanic that plays each."""

from collections.abc import Callable, Iterable
from itertools import cycle
from typing import Any, NamedTuple

from referee.engine.hand import Hand
from referee.engine.mechanics import blinds, dealing, stakes
from referee.engine.mechanics.draw import Draw
from referee.engine.mechanics.mechanic import Mechanic
from referee.engine.mechanics.no_peek import NoPeek
from referee.engine.mechanics.open_play import OpenPlay
from referee.engine.mechanics.qualifying import Qualifying
from referee.engine.mechanics.sale import Sale
from referee.engine.mechanics.shared import BarredCards, Board, TableCard
from referee.engine.mechanics.showdown import Showdown
from referee.engine.mechanics.showing import EarlyShow, MissedUpCards
from referee.engine.mechanics.stay import Stay
from referee.engine.mechanics.trade import Trading
from referee.rulebook import steps


class Sequence(Mechanic):
    def __init__(self, hand: Hand, specs: Iterable[steps.Step]) -> None:
        super().__init__(hand)
        self.specs = iter(specs)

    def advance(self) -> Mechanic | None:
        for spec in self.specs:
            if waits := _PLAYED_BY[type(spec)](self.hand, spec):
                return waits
        return None


# A step that needs no news from the table, and puts nobody out, is a function that does it at once and returns None.
_PLAYED_BY: dict[type[steps.Step], Callable[[Hand, Any], Mechanic | None]] = {
    steps.Ante: stakes.ante,
    steps.Blinds: blinds.blinds,
    steps.Deal: dealing.deal,
    steps.Board: Board,
    steps.Bet: blinds.betting_round,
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


class Standing(NamedTuple):
    """Mechanics that offer side moves all through a hand. Where two offer the same verb, the earlier one takes it."""

    first: tuple[Mechanic, ...]  # before those of the steps in play
    last: tuple[Mechanic, ...]


def standing_mechanics(hand: Hand) -> Standing:
    return Standing((MissedUpCards(hand), Sale(hand), BarredCards(hand)), (EarlyShow(hand),))
