"""Which way a hand is played: as each player declares, or as the game says."""

from referee.core.entries import MoveEntry
from referee.core.verbs import Verb
from referee.engine.hand import Hand, Phase
from referee.engine.mechanics.answers import Asking
from referee.engine.mechanics.mechanic import Mechanic, Next
from referee.engine.moves import Move, Unlisted
from referee.engine.player import Player
from referee.rulebook import steps


class Declaring(Asking):
    """Everyone says high, low or both."""

    verbs = frozenset({Verb.HIGH, Verb.LOW, Verb.BOTH})
    what = "to declare"
    needed_for_showdown = True

    def __init__(self, hand: Hand, spec: steps.Declare) -> None:
        super().__init__(hand, at_once=spec.at_once)

    def advance(self) -> Next:
        if turn := super().advance():
            return turn
        for player, way in self.said.items():
            player.declared = Verb(way)
        return None

    def answers(self, player: Player) -> list[Move]:
        ways = (Verb.HIGH, Verb.LOW, Verb.BOTH) if self.hand.toggles.both_ways else (Verb.HIGH, Verb.LOW)
        return list(map(Move, ways))

    def take(self, player: Player, entry: MoveEntry) -> None:
        if entry.verb is Verb.BOTH and not self.hand.toggles.both_ways:
            cause, advice = "Nobody may go both ways here", "Say `high` or `low`."
            if self.at_once:
                self.hand.private_breach(player, "both_ways", cause, advice)
            else:
                self.hand.breach("both_ways", cause, advice)
        super().take(player, entry)


class AtTheShowdown(Declaring):
    phase = Phase.SHOWDOWN

    def side_moves(self, player: Player | None) -> list[Move]:
        moves = super().side_moves(player)
        if player and self.hand.betting_is_over:
            moves.append(Unlisted(Verb.MUCK))  # the others would see it before they had declared
        return moves


def declare(hand: Hand, spec: steps.Declare) -> Mechanic | None:
    return Declaring(hand, spec) if hand.layout.has_high_and_low else None


def play_for(hand: Hand, spec: steps.PlayFor) -> None:
    if hand.layout.playing_for != spec.shares and spec is not hand.rules.plan.steps[0]:
        hand.announce("played_for", shares=spec.shares)
    hand.layout.playing_for = spec.shares
