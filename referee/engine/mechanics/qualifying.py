"""A showdown that takes a good enough hand to win, and the claims that may come before it."""

from referee.core.entries import MoveEntry
from referee.core.errors import Illegal
from referee.core.verbs import Verb
from referee.engine.hand import Ending, Hand, Phase
from referee.engine.mechanics.mechanic import Mechanic, Next
from referee.engine.mechanics.showdown import ShowingDown
from referee.engine.moves import MUCK, Move, Turn
from referee.engine.player import Player
from referee.ranking import at_least
from referee.rulebook import steps
from referee.rulebook.words import least_hand


class Qualifying(ShowingDown):
    """Each player shows, passes or claims. If nobody shows what the game `needs`, nobody wins yet."""

    verbs = ShowingDown.verbs | {Verb.PASS, Verb.CLAIM}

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
        layout, plan = self.hand.layout, self.hand.rules.plan
        if player.awarded and (player.shown or player.mucked):
            return True
        if player.unknown:
            return False
        lows = [share for share in layout.shares if share.way == "low"] if self.spec is plan.steps[-1] else []
        has_a_low = plan.high_needs and any(layout.strength(player, low) for low in lows)
        return bool(has_a_low) or at_least(layout.high(player), *self.needs)

    @property
    def is_won(self) -> bool:
        return any(player.live and self.qualifies(player) for player in self.revealed)

    @property
    def all_must_show(self) -> bool:
        """Once the pot is won, any other share of it is in play."""
        return self.is_won and (len(self.hand.layout.shares) > 1 or self.hand.toggles.split == "low")

    def pending(self) -> list[Player]:
        if self.all_must_show:
            return super().pending()
        answered = self.passed if self.is_won else self.passed | self.claimed
        return [player for player in super().pending() if player not in answered]

    def advance(self) -> Next:
        hand = self.hand
        if self.must_name_wild:
            return self.beforehand()
        hand.contenders = hand.contenders or list(hand.live)
        if pending := self.pending():
            return self.turn(pending)
        if self.is_won:
            if self.alone:
                return None
            hand.drop_all_but(self.revealed)
            return super().advance()
        if claimants := [player for player in hand.live if player in self.claimed]:
            self.claimed, self.may_claim = set(), False
            return CallingTheClaim(hand, claimants)
        hand.announce("nobody_qualifies", needs=least_hand(*self.needs))
        hand.contenders = []
        for player in hand.live:
            player.shown, player.declared = False, None
        if self.spec.nobody == "carry":
            hand.ending = Ending.REDEALT
        return None

    def moves(self, player: Player) -> list[Move]:
        moves = [self.showing(player)]
        if not self.all_must_show:
            moves.append(Move(Verb.PASS, barred_by_hole_cards=self.qualifies(player)))
        if self.may_claim and not self.is_won:
            moves.append(Move(Verb.CLAIM))
        return [*moves, MUCK]

    def take(self, player: Player, entry: MoveEntry) -> None:
        if entry.verb is Verb.CLAIM:
            self.take_claim(player)
        elif entry.verb is Verb.PASS:
            self.take_pass(player)
        else:
            super().take(player, entry)

    def take_claim(self, player: Player) -> None:
        hand = self.hand
        if not (self.spec.claims or self.alone):
            raise hand.refusal(self.spec.toggle("claims"), "Nobody may claim a hand here", "Show it or `pass`.")
        if self.is_won or not self.may_claim:
            raise Illegal("It is too late to claim.", "Show the hand or `pass`.", rule="showdown")
        self.claimed.add(player)
        hand.announce("says", player=player.name, word=Verb.CLAIM)

    def take_pass(self, player: Player) -> None:
        hand = self.hand
        if self.all_must_show:
            raise hand.refusal("split", "A winning hand is shown, so the low is in play", "Show or `muck`.")
        if self.qualifies(player):
            hand.private_breach(player, "qualifier", hand.holding_words(player, "a hand that qualifies"), "Show it.")
        self.passed.add(player)
        hand.announce("says", player=player.name, word=Verb.PASS)

    def reveal(self, player: Player) -> None:
        won = self.is_won
        super().reveal(player)
        if not won and not self.qualifies(player):
            self.hand.announce("falls_short", player=player.name, needs=least_hand(*self.needs))


class CallingTheClaim(Mechanic):
    """Each player who did not claim says `in` or folds."""

    verbs = frozenset({Verb.IN, Verb.OUT})
    in_turn = True
    phase = Phase.SHOWDOWN

    def __init__(self, hand: Hand, claimants: list[Player]) -> None:
        super().__init__(hand)
        self.answered = set(claimants)
        self.place = 0

    def advance(self) -> Turn | None:
        player = next((player for player in self.hand.clockwise(self.place) if player not in self.answered), None)
        return Turn(player, "to answer the claim") if player else None

    def moves(self, player: Player) -> list[Move]:
        return [Move(Verb.IN), Move(Verb.FOLD, also=(Verb.OUT,))]

    def side_moves(self, player: Player | None) -> list[Move]:
        return [Move(Verb.MUCK)] if player and self.hand.betting_is_over else []

    def take(self, player: Player, entry: MoveEntry) -> None:
        if entry.verb is Verb.OUT:
            self.fold(player)
            return
        if player in self.answered:
            raise Illegal(f"{player.name} has answered already.", rule="turn")
        self.answered.add(player)
        self.place = player.place + 1
        self.hand.announce("says", player=player.name, word=Verb.IN)
