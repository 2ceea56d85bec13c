"""A showdown that takes a good enough hand to win, with passes and claims."""

from referee.core.entries import Entry
from referee.core.errors import Illegal
from referee.engine.ask import FOLD, Ask, Move
from referee.engine.hand import Hand
from referee.engine.mechanics.mechanic import Step
from referee.engine.mechanics.showdown import MUCK, Showdown
from referee.engine.player import Player
from referee.ranking import at_least
from referee.rulebook import steps


class Qualifying(Showdown):
    verbs = Showdown.verbs | {"pass", "claim"}

    def __init__(self, hand: Hand, spec: steps.Showdown, needs: tuple[str, int]) -> None:
        super().__init__(hand)
        self.spec = spec
        self.needs = needs
        self.passed: set[Player] = set()
        self.claimed: set[Player] = set()
        self.may_claim = spec.claims and len(hand.live) > 1
        self.alone = len(hand.live) == 1
        self.revealed = {player for player in hand.live if self.alone and player.shown and self.qualifies(player)}

    @property
    def outlasts_folds(self) -> bool:
        return self.alone

    def qualifies(self, player: Player) -> bool:
        return player.all_known and at_least(self.hand.layout.high(player), *self.needs)

    @property
    def is_won(self) -> bool:
        return any(player.live and self.qualifies(player) for player in self.revealed)

    @property
    def all_must_show(self) -> bool:
        return self.is_won and len(self.hand.rules.plan.shares) + (self.hand.toggles.split == "low") > 1

    def pending(self) -> list[Player]:
        if self.all_must_show:
            return super().pending()
        answered = self.passed if self.is_won else self.passed | self.claimed
        return [player for player in super().pending() if player not in answered]

    def advance(self) -> Ask | Step | None:
        hand = self.hand
        hand.contenders = hand.contenders or list(hand.live)
        if pending := self.pending():
            may_pass = not (self.all_must_show or self.qualifies(pending[0]))
            may_claim = self.may_claim and not self.is_won
            return self.ask(pending, *[Move("pass")] * may_pass, *[Move("claim")] * may_claim, MUCK)
        if self.is_won:
            if self.alone:
                return None
            for player in [player for player in hand.live if player not in self.revealed]:
                hand.drop(player)
            return super().advance()
        if claimants := [player for player in hand.live if player in self.claimed]:
            self.claimed, self.may_claim = set(), False
            return CallingTheClaim(hand, claimants)
        hand.announce("nobody_qualifies", needs=self.needs[0])
        hand.contenders = []
        for player in hand.live:
            player.shown, player.declared = False, ""
        if self.spec.nobody == "carry":
            hand.ending = "redealt"
        return None

    def take(self, player: Player, entry: Entry) -> None:
        hand = self.hand
        if entry.verb == "claim":
            if not (self.spec.claims or self.alone):
                raise hand.refusal(self.spec.toggle("claims"), "Nobody may claim a hand here", "Show it or `pass`.")
            if self.is_won or not self.may_claim:
                raise Illegal("It is too late to claim.", "Show the hand or `pass`.", rule="showdown")
            self.claimed.add(player)
        elif entry.verb == "pass":
            if self.all_must_show:
                raise hand.refusal("split", "A winning hand is shown, so the low is in play", "Show or `muck`.")
            if self.qualifies(player):
                hand.breach("qualifier", f"{player.name} holds {hand.layout.high(player).name}", "Show it.")
            self.passed.add(player)
        else:
            return super().take(player, entry)
        return hand.announce("says", player=player.name, word=entry.verb)

    def reveal(self, player: Player) -> None:
        won = self.is_won
        super().reveal(player)
        if not won and not self.qualifies(player):
            self.hand.announce("falls_short", player=player.name, needs=self.needs[0])


class CallingTheClaim(Step):
    """Each who did not claim says `in` or folds."""

    verbs = frozenset({"in", "out"})
    in_turn = True

    def __init__(self, hand: Hand, claimants: list[Player]) -> None:
        super().__init__(hand)
        self.answered = set(claimants)
        self.place = 0

    def advance(self) -> Ask | None:
        player = next((player for player in self.hand.clockwise(self.place) if player not in self.answered), None)
        return Ask(player, "to answer the claim", (Move("in"), FOLD)) if player else None

    def take(self, player: Player, entry: Entry) -> None:
        if entry.verb == "out":
            return self.fold(player)
        if player in self.answered:
            raise Illegal(f"{player.name} has answered already.", rule="turn")
        self.answered.add(player)
        self.place = player.place + 1
        return self.hand.announce("says", player=player.name, word="in")
