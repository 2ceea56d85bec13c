"""In or out."""

from referee.core.entries import Entry
from referee.core.errors import Illegal
from referee.core.verbs import Verb
from referee.engine.hand import Hand
from referee.engine.mechanics.answers import answer, start_answers, unseal
from referee.engine.mechanics.mechanic import Mechanic
from referee.engine.moves import FOLD, Move, Turn
from referee.engine.player import Player
from referee.rulebook import steps


class Stay(Mechanic):
    verbs = frozenset({Verb.IN, Verb.OUT})
    in_turn = True

    def __init__(self, hand: Hand, spec: steps.Stay) -> None:
        super().__init__(hand)
        self.spec = spec
        self.said = start_answers(hand)
        self.place = 0
        self.second_chance = spec.second_chance

    @property
    def still_in(self) -> list[Player]:
        return [player for player in self.hand.live if self.said.get(player) is not Verb.OUT]

    @property
    def outlasts_folds(self) -> bool:
        return bool(self.said)  # one who said `out` cannot win by being left, and one who said `in` may owe

    def advance(self) -> Turn | None:
        hand = self.hand
        if pending := [player for player in hand.clockwise(self.place) if player not in self.said]:
            at_once = self.spec.at_once
            return Turn(pending[0], "to stay or drop", at_once=tuple(pending) if at_once else (), sealed=at_once)
        unseal(hand)
        stayed = [player for player in hand.players if self.said.get(player) is Verb.IN]
        if self.second_chance and stayed == hand.players[-1:] and stayed[0].live and len(hand.live) > 1:
            self.said, self.place, self.second_chance = start_answers(hand), 0, False
            self.said[stayed[0]] = Verb.IN
            hand.announce("second_chance", player=stayed[0].name)
            return self.advance()
        for player in [player for player in hand.live if player not in stayed]:
            hand.drop(player)
        hand.contenders = stayed
        return None

    def skip(self) -> None:
        self.said |= {player: Verb.IN for player in self.hand.live if player not in self.said}
        self.second_chance = False

    def moves(self, player: Player) -> list[Move]:
        return [Move(Verb.IN), Move(Verb.OUT), FOLD]

    def take(self, player: Player, entry: Entry) -> None:
        if player in self.said:
            raise Illegal(f"{player.name} has answered already.", hint="`amend` corrects it.", rule="turn")
        self.place = 0 if self.spec.at_once else player.place + 1
        answer(self.hand, player, entry.verb, sealed=self.spec.at_once)
