"""In or out."""

from referee.core.entries import Entry
from referee.core.errors import Illegal
from referee.engine.ask import FOLD, Ask, Move
from referee.engine.hand import Hand
from referee.engine.mechanics.mechanic import Step
from referee.engine.player import Player
from referee.rulebook import steps


class Stay(Step):
    verbs = frozenset({"in", "out"})
    in_turn = True

    def __init__(self, hand: Hand, spec: steps.Stay) -> None:
        super().__init__(hand)
        self.spec = spec
        self.said: dict[Player, str] = {}
        self.place = 0
        self.second_chance = spec.second_chance

    @property
    def still_in(self) -> list[Player]:
        return [player for player in self.hand.live if self.said.get(player) != "out"]

    @property
    def outlasts_folds(self) -> bool:
        return bool(self.said)  # one who said `out` cannot win by being left, and one who said `in` may owe

    def advance(self) -> Ask | None:
        hand = self.hand
        if pending := [player for player in hand.clockwise(self.place) if player not in self.said]:
            others = tuple(pending) if self.spec.at_once else ()
            return Ask(pending[0], "to stay or drop", (Move("in"), Move("out"), FOLD), others=others)
        stayed = [player for player in hand.players if self.said.get(player) == "in"]
        if self.second_chance and stayed == hand.players[-1:] and stayed[0].live and len(hand.live) > 1:
            self.said, self.place, self.second_chance = {stayed[0]: "in"}, 0, False
            hand.announce("second_chance", player=stayed[0].name)
            return self.advance()
        for player in [player for player in hand.live if player not in stayed]:
            hand.drop(player)
        hand.contenders = stayed
        return None

    def take(self, player: Player, entry: Entry) -> None:
        if player in self.said:
            raise Illegal(f"{player.name} has said `{self.said[player]}` already.", "`amend` corrects it.", rule="turn")
        self.said[player] = entry.verb
        self.place = 0 if self.spec.at_once else player.place + 1
        self.hand.announce("says", player=player.name, word=entry.verb)
