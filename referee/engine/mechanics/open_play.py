"""A game that the referee does not know: money goes in and players fold in any order."""

from referee.core.verbs import Verb
from referee.engine.mechanics.mechanic import Mechanic
from referee.engine.moves import FOLD, Amount, Award, Move, Turn
from referee.engine.player import Player


class OpenPlay(Mechanic):
    """It only waits: `put`, `wins` and `chop` are the table's to say in any game."""

    def advance(self) -> Turn:
        return Turn(None, "to play", at_once=tuple(self.hand.live))

    def moves(self, player: Player) -> list[Move]:
        chip, most = self.hand.toggles.chip, player.within_stack(self.hand.room)
        put = [Amount(Verb.PUT, chip, most - most % chip, chip, needs_name=True)] if most >= chip else []
        return [*put, FOLD, Award(Verb.WINS, needs_name=True)]

    def table_moves(self) -> list[Move]:
        return [Move(Verb.CHOP)]
