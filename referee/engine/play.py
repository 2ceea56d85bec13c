"""A hand in play: gives each entry to the step that waits for it, and moves on as far as it can."""

from referee.core.entries import Entry
from referee.core.errors import Illegal
from referee.engine import anytime
from referee.engine.ask import Ask
from referee.engine.hand import Hand
from referee.engine.mechanics.betting import Betting
from referee.engine.mechanics.mechanic import Step
from referee.engine.mechanics.sequence import Sequence
from referee.engine.mechanics.showdown import Showdown, name_missed
from referee.engine.payout import by_word
from referee.engine.player import Player

_UP_CARDS = ("up", "cards")


class Play:
    def __init__(self, hand: Hand) -> None:
        self.hand = hand
        self.stack: list[Step] = [Sequence(hand, hand.rules.plan.steps)]
        self.alone = False  # one player is left, and is going through the game's `when_alone`
        self.ask: Ask | None = None
        self.players = {player.seat.id: player for player in hand.players}
        self.advance()

    @property
    def step(self) -> Step:
        return self.stack[-1]

    @property
    def round(self) -> Betting | None:
        """The betting round that is waiting, if one is."""
        return self.stack[-1] if self.ask and isinstance(self.stack[-1], Betting) else None

    @property
    def at_showdown(self) -> bool:
        return any(isinstance(step, Showdown) for step in self.stack)

    def advance(self) -> None:
        hand, stack = self.hand, self.stack
        self.ask = None
        while not hand.ending:
            if not hand.live:
                hand.announce("nobody_in")
                hand.ending = "redealt" if self.alone else "carried"
            elif len(hand.live) == 1 and not self.alone and not (stack and stack[-1].outlasts_folds):
                self.alone = True
                hand.return_uncalled()
                stack[:] = [Sequence(hand, hand.rules.plan.when_alone)]
            elif not stack:
                self.run_out()
            elif (found := stack[-1].advance()) is None:
                stack.pop()
            elif isinstance(found, Ask):
                self.ask = found
                return
            else:
                stack.append(found)

    def run_out(self) -> None:
        hand = self.hand
        if self.alone:
            hand.announce("last_left", player=hand.live[0].name)
            by_word(hand, hand.live, at_showdown=len(hand.contenders) > 1)
        else:
            hand.ending = "carried"

    def take(self, named: Player | None, entry: Entry) -> None:
        assert self.ask
        hand, step, verb = self.hand, self.stack[-1], entry.verb
        player = named or self.ask.player
        hand.outcome.by = player.seat.id if player else None
        if verb in anytime.VERBS and verb not in step.verbs:
            betting = isinstance(step, Betting)
            anytime.take(hand, player, entry, betting=betting)
            if betting and verb == "holds":  # it takes no turn, and a record has one for every player
                return
        elif player and not player.live:
            raise self.refusal(f"{player.name} is out of this hand")
        elif follows := self.route(step, named, player, entry):
            self.stack.append(follows)
        self.advance()

    def route(self, step: Step, named: Player | None, player: Player | None, entry: Entry) -> Step | None:
        hand, ask, verb = self.hand, self.ask, entry.verb
        assert ask
        asked = player is ask.player or player in ask.others
        if verb == "fold" or (verb == "muck" and verb not in step.verbs and self.betting_is_over()):
            if player is None:
                raise self.refusal("Say who folds, as in `Ann fold`")
            if not asked and verb == "fold":
                hand.breach("turn", f"It is not {player.name}'s turn", self.waiting())
            step.fold(player)
            return None
        fits = verb in step.verbs
        if fits and ask.player is None and (asked or verb not in _UP_CARDS):
            step.tell(entry._replace(player=player.seat.id) if player else entry)
            return None
        if fits and player and asked:
            return step.take(player, entry)
        if verb in _UP_CARDS and named and 0 < len(entry.cards) <= named.missed:
            name_missed(hand, named, entry.cards)
            return None
        if fits and player and step.in_turn:
            hand.breach("turn", f"It is not {player.name}'s turn", self.waiting())
            return step.take(player, entry)
        for below in reversed(self.stack[:-1]) if verb in _UP_CARDS else ():
            if follows := below.aside(named, entry):
                return follows
        if verb in ("show", *_UP_CARDS) and named and self.betting_is_over() and not self.at_showdown:
            anytime.show_early(hand, named, entry)
            return None
        if fits and player:
            raise self.refusal(f"{player.name} is not asked for that now")
        raise self.refusal("No cards are due now" if verb in _UP_CARDS else f"`{verb}` does not fit now")

    def betting_is_over(self) -> bool:
        return self.round is None and sum(not player.all_in for player in self.hand.live) < 2

    def waiting(self) -> str:
        assert self.ask
        return self.ask.words(self.hand.toggles.currency, self.hand.toggles.raise_means)

    def refusal(self, cause: str) -> Illegal:
        return Illegal(f"{cause}.", self.waiting(), rule="turn")

    def award(self, winners: list[Player], *, chop: bool) -> None:
        for player in winners:
            if player not in self.step.still_in:
                raise Illegal(f"{player.name} is out of this hand, and only a player still in can win it.", rule="wins")
        self.hand.announce("chop" if chop else "table_says", players=[player.name for player in winners])
        if round := self.round:  # it may go on, for a side pot
            round.return_uncalled()
        by_word(self.hand, winners, at_showdown=self.at_showdown and not chop)
        self.advance()
