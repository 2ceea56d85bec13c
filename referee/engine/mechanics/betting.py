"""A betting round."""

from referee.core.entries import BETTING, Entry
from referee.core.errors import Illegal
from referee.core.money import LIMIT
from referee.engine.ask import FOLD, Ask, Move
from referee.engine.hand import Hand
from referee.engine.mechanics.limits import Limits, limits
from referee.engine.mechanics.mechanic import Step
from referee.engine.mechanics.opener import opener
from referee.engine.player import Player
from referee.engine.prices import price_of
from referee.ranking import at_least
from referee.rulebook import steps

CHECK, CALL, ALL_IN = Move("check"), Move("call"), Move("allin")


class Betting(Step):
    verbs = BETTING
    in_turn = True

    def __init__(self, hand: Hand, spec: steps.Bet, first: Player | None = None) -> None:
        super().__init__(hand)
        self.spec = spec
        self.twice_round = hand.players * 2  # asked at every turn, where one slice is quicker than `clockwise`
        self.level = 0  # the bet to match
        self.last_full = 0
        self.raises = 0
        self.acted: dict[Player, int] = {}  # since the last full raise, and at what level
        self.checked: set[Player] = set()
        self.bring_in = 0  # still to be posted
        self.completing = False  # the level is only a bring-in, so the next wager is the round's bet
        if hand.blinds:
            (self.level, self.last_full, last), hand.blinds = hand.blinds, None
            self.place = last.place + 1
        elif sum(not player.all_in for player in hand.live) > 1:
            self.place = (first or opener(hand, spec)).place
            self.bring_in = spec.bring_in or 0
        else:
            self.place = 0

    def advance(self) -> Ask | None:
        for player in self.twice_round[self.place :]:
            if player.live and player.stack != 0 and (player.bet < self.level or player not in self.acted):
                owes = self.owes(player)
                if owes or self.has_opponent(player):
                    return Ask(player, "to act", self.moves, owes, self.level)
        self.close()
        return None

    def close(self) -> None:
        hand = self.hand
        if self.level:
            hand.return_uncalled()
            for player in hand.players:
                player.bet = 0
        elif self.spec.nobody == "carry":
            hand.announce("nobody_opens")
            hand.ending = "redealt"

    def return_uncalled(self) -> None:
        """In mid-round, after which nobody owes what went back."""
        if self.hand.return_uncalled():
            self.level = max(player.bet for player in self.hand.players)
            self.last_full = min(self.last_full, self.level)

    def has_opponent(self, player: Player) -> bool:
        """Whether anyone else could still put in more."""
        for other in self.hand.live:  # noqa: SIM110 - asked at every turn, where a generator costs five times this
            if other.stack != 0 and other is not player:
                return True
        return False

    def owes(self, player: Player) -> int:
        owes = (self.bring_in or self.level) - player.bet
        if player.stack is None or owes <= 0:
            return owes
        if not self.has_opponent(player):
            owes = min(owes, max(other.bet for other in self.hand.players) - player.bet)
        return owes if owes < player.stack else player.stack

    @property
    def opening(self) -> bool:
        return not self.level or self.completing

    def limits(self, player: Player) -> Limits:
        owes = 0 if self.opening else self.level - player.bet
        return limits(self.hand, player, owes, self.last_full, big=self.spec.size == "big")

    def moves(self, ask: Ask) -> tuple[Move, ...]:
        hand, player, owes = self.hand, ask.player, ask.owes
        assert player
        openers = self.holds_openers(player)
        moves = [] if openers or not hand.affords(owes) else [CALL if owes else CHECK]
        if owes == player.stack:
            moves.append(ALL_IN)
        elif openers is not False and self.has_opponent(player):
            bounds = self.limits(player)
            if not self.bar_to_raising(player, bounds):
                short = (0 if self.opening else self.level) - player.bet
                room = LIMIT - hand.pot - short
                spare = room + 1 if player.stack is None else player.stack - short
                most = min(bounds.most, spare, room - room % hand.toggles.chip)
                if most >= bounds.least:
                    moves.append(Move("bet" if self.opening else "raise", bounds.least, most))
                if spare <= min(bounds.most, room):
                    moves.append(ALL_IN)
        if (sale := hand.rules.plan.for_sale) and hand.spare and player.stack is None:
            price = price_of(hand, sale.costs, sale.cap)
            moves += [Move("buy", price, price)] * hand.affords(price)
        return tuple(moves) if self.bring_in else (*moves, FOLD)

    def holds_openers(self, player: Player) -> bool | None:
        """None unless this round needs openers and all his cards have been told."""
        if self.level or not self.spec.opens_with or not player.all_known:
            return None
        return at_least(self.hand.layout.high(player), *self.spec.opens_with)

    def bar_to_raising(self, player: Player, bounds: Limits) -> tuple[str, str] | None:
        toggles = self.hand.toggles
        if self.opening:
            return None
        if (
            toggles.betting in ("spread", "fixed")
            and toggles.max_raises is not None
            and self.raises >= toggles.max_raises
        ):
            return "max_raises", "This round has had all its raises"
        if not toggles.check_raise and player in self.checked:
            return "check_raise", f"{player.name} checked in this round, and may not raise"
        if player in self.acted and self.level - self.acted[player] < bounds.full:
            return "reopening", f"{player.name} has acted, and faces no full raise since"
        return None

    def take(self, player: Player, entry: Entry) -> None:
        verb = entry.verb
        if player.all_in:
            raise Illegal(f"{player.name} is all in, and has no turn in the betting.", rule="turn")
        if verb == "allin" and player.stack is None:
            raise self.hand.refusal("table_stakes", "Nobody is all in when chips set no limit", self.advice(player))
        if verb in ("check", "pass", "call") or (verb == "allin" and self.owes(player) == player.stack):
            self.call(player, entry)
        else:
            self.wager(player, entry)
        self.acted[player] = self.level
        self.place, self.bring_in = player.place + 1, 0

    def advice(self, player: Player) -> str:
        owes, toggles = self.owes(player), self.hand.toggles
        ask = Ask(player, "to act", self.moves, owes, self.level)
        return ask.words(toggles.currency, toggles.raise_means)

    def fold(self, player: Player) -> None:
        if self.bring_in and player is next(p for p in self.hand.clockwise(self.place) if not p.all_in):
            self.hand.breach(self.spec.toggle("bring_in"), f"{player.name} must bring it in", self.advice(player))
        super().fold(player)

    def call(self, player: Player, entry: Entry) -> None:
        hand, owes = self.hand, self.owes(player)
        in_full = max(owes, self.level - player.bet)  # more than he owes, if it puts him all in
        if (owes and entry.verb in ("check", "pass")) or entry.amount not in (None, owes, in_full):
            raise Illegal(f"{player.name} owes {hand.cash(owes)}.", self.advice(player), rule="owes")
        if not owes:
            if self.holds_openers(player):
                cause = f"{player.name} holds {hand.layout.high(player).name}, and must open"
                hand.breach("openers", cause, self.advice(player))
            self.checked.add(player)
            return hand.announce("checks", player=player.name)
        player.bet += hand.pay_in(player, owes, "bet")
        if self.bring_in:
            # One who is all in for less leaves the whole bring-in to call, except in a record with its own stacks.
            self.level, self.completing = player.bet if hand.toggles.stacks else self.bring_in, True
        hand.announce("brings_in" if self.bring_in else "calls", player=player.name, amount=owes, note=_all_in(player))
        return None

    def wager(self, player: Player, entry: Entry) -> None:
        hand, opening = self.hand, self.opening
        bounds = self.limits(player)
        total = self.total(player, entry)
        added = total if opening else total - self.level
        if total <= self.level:
            raise Illegal(
                f"That adds nothing to the bet of {hand.cash(self.level)}.", self.advice(player), rule="min_bet"
            )
        hand.check_chips(total)
        hand.check_stack(player, total - player.bet)
        self.check_wager(player, total, added, bounds)
        player.bet += hand.pay_in(player, total - player.bet, "bet")
        spread = hand.toggles.betting == "spread"
        big = spread and bounds.most_rule == "big_bet_once" and added > (hand.toggles.max_bet or 0)
        player.used_big_bet |= big
        short = added < bounds.full and player.all_in
        if not short:
            self.raises += not opening
            self.last_full = max(self.last_full, added)
            self.acted.clear()
        self.level, self.completing = total, False
        hand.announce(
            "bets" if opening else "raises",
            "big_bet_once" if big else None,
            player=player.name,
            amount=added,
            total=total,
            note=_all_in(player) + ", short of a full bet or raise" * short,
        )

    def total(self, player: Player, entry: Entry) -> int:
        """What his bet in this round comes to."""
        if entry.verb == "bet" and not self.opening:
            raise Illegal("There is a bet already, so this would be a raise.", self.advice(player), rule="bet")
        if entry.verb == "raise" and not (self.level or self.bring_in):
            raise Illegal("There is no bet to raise.", self.advice(player), rule="raise")
        if entry.verb == "allin":
            return player.bet + (player.stack or 0)
        if entry.amount is None:  # the pot, after calling
            pot = max(self.hand.pot, self.hand.toggles.min_bet)
            return pot if self.opening else self.level + max(self.hand.pot + self.level - player.bet, pot)
        if entry.verb == "bet" or (entry.how or self.hand.toggles.raise_means) == "to":
            return entry.amount
        return (self.bring_in or self.level) + entry.amount

    def check_wager(self, player: Player, total: int, added: int, bounds: Limits) -> None:
        hand = self.hand
        if not self.has_opponent(player):
            raise Illegal("Everyone else is all in, so nobody bets or raises.", self.advice(player), rule="all_in")
        if self.holds_openers(player) is False:
            cause = f"{player.name} holds only {hand.layout.high(player).name}, and cannot open"
            hand.breach("openers", cause, self.advice(player))
        if bar := self.bar_to_raising(player, bounds):
            hand.breach(*bar, self.advice(player))
        if added > bounds.most:
            cause = f"{hand.cash(added)} is more than the {hand.cash(bounds.most)} that {player.name} may add"
            hand.breach(bounds.most_rule, cause, self.advice(player))
        elif added < bounds.least and total - player.bet != player.stack and not self.is_cut_to_stack(player, total):
            cause = f"{hand.cash(added)} is less than the {hand.cash(bounds.least)} that {player.name} must add"
            hand.breach(
                bounds.least_rule, f"{cause}, making {hand.cash(total - added + bounds.least)}", self.advice(player)
            )

    def is_cut_to_stack(self, player: Player, total: int) -> bool:
        """A fixed bet may stop at all that the deepest opponent has."""
        if self.hand.toggles.betting != "fixed" or player.stack is None:
            return False
        return total == max(other.bet + (other.stack or 0) for other in self.hand.live if other is not player)


def _all_in(player: Player) -> str:
    return "all in" if player.all_in else ""
