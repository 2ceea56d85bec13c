"""A betting round."""

from collections.abc import Iterator
from dataclasses import replace

from referee.core.entries import How, MoveEntry
from referee.core.errors import Illegal
from referee.core.postings import Kind
from referee.core.verbs import BETTING, Verb
from referee.engine import facts
from referee.engine.hand import Ending, Hand, Phase
from referee.engine.mechanics.opener import Openers, Rounds, opener
from referee.engine.mechanics.out_of_turn import EarlyActions
from referee.engine.mechanics.prices import price_of
from referee.engine.mechanics.round import BigBets, Limits, Round, limits
from referee.engine.mechanics.sale import buy, purchases
from referee.engine.moves import FOLD, Amount, Move, Payment, Turn
from referee.engine.player import Player
from referee.rulebook import steps

CHECK = Move(Verb.CHECK, also=(Verb.PASS, Verb.CALL))
_CHECKS = (Verb.CHECK, Verb.PASS)


class Betting(Round):
    verbs = BETTING
    in_turn = True
    phase = Phase.BETTING

    def __init__(self, hand: Hand, spec: steps.Bet, first: Player | None = None) -> None:
        super().__init__(hand, spec)
        self.early = EarlyActions(hand)
        if len(hand.can_bet) > 1 and not hand.record.skipping:
            self.place = (first or opener(hand, spec)).place
            self.bring_in = spec.bring_in or 0

    def advance(self) -> Turn | None:
        while player := self.next_player():
            if not self.early.bind(player, self.level, self.can_still_make, self.act):
                return Turn(player, "to act", self.owes(player))
        self.close()
        return None

    def play_default(self) -> None:
        """Have everyone call or check."""
        for player in self.hand.can_bet:
            if self.owes(player) > 0:
                self.call(player, MoveEntry(Verb.CALL))
                self.bring_in = 0
        self.acted = dict.fromkeys(self.hand.live, self.level)

    def close(self) -> None:
        hand = self.hand
        hand.state(Rounds).close(nobody_bet=not self.level and not hand.record.skipping)
        if self.level:
            hand.return_uncalled()
            for player in hand.players:
                player.bet = 0
        elif self.spec.nobody == "carry" and not hand.record.skipping:
            hand.announce("nobody_opens")
            hand.ending = Ending.REDEALT

    def return_uncalled(self) -> None:
        if self.hand.return_uncalled():
            self.level = max(player.bet for player in self.hand.players)
            self.last_full = min(self.last_full, self.level)

    # Legal moves

    def moves(self, player: Player) -> Iterator[Move]:
        if not self.bring_in:
            yield Payment(Verb.FOLD, self.price_to_fold(player)) if self.spec.fold_costs else FOLD
        owes, must_bet = self.owes(player), self.has_to_use_openers(player)
        if not owes and not self.must_open(player):
            yield replace(CHECK, barred_by_hole_cards=True) if must_bet else CHECK
        elif 0 < owes <= self.hand.room:
            yield Payment(Verb.CALL, owes, barred_by_hole_cards=must_bet)
        if owes == player.stack:
            yield Payment(Verb.ALL_IN, owes, also=(Verb.BET, Verb.RAISE) if self.bring_in else ())
        elif self.has_opponent(player):
            yield from self.wagers(player, barred=self.holds_openers(player) is False)
        yield from purchases(self.hand, player)

    def wagers(self, player: Player, *, barred: bool) -> list[Move]:
        hand, bounds = self.hand, self.limits(player)
        if self.bar_to_raising(player, bounds):
            return []
        verb, level = (Verb.BET, 0) if self.opening else (Verb.RAISE, self.level)
        also = (Verb.RAISE,) if self.opening and (self.level or self.bring_in) else ()
        chip, as_total = hand.toggles.chip, hand.toggles.raise_means == "to"
        room = hand.room - (level - player.bet)
        most = min(bounds.most, room - room % chip)

        def between(least: int, most: int) -> Move:
            return Amount(verb, least, most, chip, level, as_total, also=also, barred_by_hole_cards=barred)

        behind = room if player.stack is None else player.stack - (level - player.bet)
        wagers = [between(bounds.least, min(most, behind))] if min(most, behind) >= bounds.least else []
        wagers += [between(exact, exact) for exact in bounds.or_exactly if exact <= min(room, behind)]
        if player.stack is None:
            return wagers
        cut = (self.deepest_opponent(player) or 0) - level
        if self.level < level + cut and cut < min(bounds.least, behind):
            wagers.append(between(cut, cut))
        if behind <= max(most, *bounds.or_exactly, 0):
            wagers.append(Payment(Verb.ALL_IN, player.stack, also=(verb, *also), barred_by_hole_cards=barred))
        return wagers

    def advice(self, player: Player) -> str:
        return self.waiting(Turn(player, "to act"))

    # Taking moves

    def take(self, player: Player, entry: MoveEntry) -> None:
        verb = entry.verb
        if verb is Verb.BUY:
            buy(self.hand, player, entry)
            return
        if player.all_in:
            raise Illegal(f"{player.name} is all in, and has no turn in the betting.", rule="turn")
        if verb is Verb.ALL_IN and entry.allow and self.may_declare_all_in(player):
            player.stack = 0
            self.hand.announce(facts.DeclaredAllIn(player.name))
        elif self.early.should_wait(player, self.next_player):
            self.check_early(player, entry)
            self.early.hold(player, entry, self.level)
        else:
            self.act(player, entry)

    def may_declare_all_in(self, player: Player) -> bool:
        """Say whether an allowed `allin` bets nothing more: with no stack to bet, or after a card was exposed."""
        return player.stack is None or (self.hand.table_allows and bool(self.hand.deck.exposed(player)))

    def can_still_make(self, player: Player, entry: MoveEntry) -> bool:
        """Say whether an action out of turn can be made, now that the players before it have acted."""
        try:
            self.check_early(player, entry)
        except Illegal:
            return False
        if entry.verb is Verb.ALL_IN and self.owes(player) == player.stack:
            return True
        return entry.verb not in (Verb.BET, Verb.RAISE, Verb.ALL_IN) or self.has_opponent(player)

    def check_early(self, player: Player, entry: MoveEntry) -> None:
        """Refuse an action out of turn that could not be made in turn either."""
        if not self.has_turn_left(player):
            raise Illegal(f"{player.name} has acted already.", self.advice(player), rule="turn")
        if entry.verb in (Verb.BET, Verb.RAISE):
            self.checked_total(player, entry)
        elif entry.verb is not Verb.ALL_IN:
            self.owed_for_call(player, entry)

    def act(self, player: Player, entry: MoveEntry) -> None:
        verb = entry.verb
        if not (self.acted or self.level):
            self.hand.state(Rounds).shows_first = player.place
        if verb is Verb.ALL_IN and player.stack is None:
            refusal = self.hand.refusal("table_stakes", "Nobody is all in when chips set no limit", self.advice(player))
            if "table_stakes" not in self.hand.rules.game.locked:
                refusal.add_hint("`set table_stakes=yes` turns on all-ins and side pots from the next hand.")
            raise refusal
        if verb is Verb.CALL or verb in _CHECKS or (verb is Verb.ALL_IN and self.owes(player) == player.stack):
            self.call(player, entry)
        else:
            self.wager(player, entry)
        self.acted[player] = self.level
        self.place, self.bring_in = player.place + 1, 0

    def fold(self, player: Player) -> None:
        if self.bring_in and player is next(each for each in self.hand.clockwise(self.place) if not each.all_in):
            self.hand.breach(self.spec.toggle("bring_in"), f"{player.name} must bring it in", self.advice(player))
        if price := self.price_to_fold(player):
            toggles = self.spec.toggle("fold_costs"), self.spec.toggle("cap")
            self.hand.announce("pays_to_fold", *toggles, player=player.name, amount=self.hand.charge(player, price))
        super().fold(player)

    def price_to_fold(self, player: Player) -> int:
        return player.within_stack(min(price_of(self.hand, self.spec.fold_costs, self.spec.cap), self.hand.room))

    def owed_for_call(self, player: Player, entry: MoveEntry) -> int:
        """Return what the player owes, and refuse a check or an amount that is not that."""
        hand, owes = self.hand, self.owes(player)
        in_full = max(owes, self.level - player.bet)  # more than is owed, if it puts the player all in
        if (owes and entry.verb in _CHECKS) or entry.amount not in (None, owes, in_full):
            raise Illegal(f"{player.name} owes {hand.cash(owes)}.", self.advice(player), rule="owes")
        return owes

    def call(self, player: Player, entry: MoveEntry) -> None:
        hand, owes = self.hand, self.owed_for_call(player, entry)
        if not owes:
            self.check(player)
            return
        player.bet += hand.pay_in(player, owes, Kind.BET)
        if self.bring_in:
            self.level = player.bet if hand.toggles.short_bring_in == "posted" else self.bring_in
            self.completing = self.bring_in < hand.toggles.min_bet
            self.full_level = 0 if self.completing else self.level
        called = facts.BroughtIn if self.bring_in else facts.Called
        hand.announce(called(player.name, owes, note="all in" if player.all_in else ""))

    def check(self, player: Player) -> None:
        hand = self.hand
        if self.has_to_use_openers(player):
            cause = f"{hand.holding_words(player, 'openers')}, and must open"
            hand.private_breach(player, "openers", cause, "Bet, or fold.")
        if self.must_open(player):
            hand.breach(self.spec.toggle("must_open"), f"{player.name} must open this round", self.advice(player))
        self.checked.add(player)
        hand.announce(facts.Checked(player.name))

    def wager(self, player: Player, entry: MoveEntry) -> None:
        hand, opening = self.hand, self.opening
        bounds, total = self.limits(player), self.checked_total(player, entry)
        added = total if opening else total - self.level
        self.check_wager(player, total, added, bounds)
        completes = False
        if hand.toggles.betting == "fixed" and not opening:
            size = limits(hand, player, 0, 0, big=self.spec.size == "big").least
            completes = added < size == total - self.full_level
        player.bet += hand.pay_in(player, total - player.bet, Kind.BET)
        big = bounds.most_rule == "big_bet_once" and added > (hand.toggles.max_bet or 0)
        if big:
            hand.state(BigBets).used.add(player)
        note = "all in" if player.all_in else ""
        if player.all_in and added < bounds.full and not completes:
            note = "all in, short of a full bet or raise"
        else:
            self.raises += 0 if opening or (completes and not self.full_level) else 1
            self.full_level, self.capped = total, self.raises > 0 and self.at_the_cap
            self.last_full = max(self.last_full, added)
            self.acted.clear()
        self.level, self.completing = total, False
        rounds = hand.state(Rounds)
        rounds.shows_first = player.place
        rounds.bettors.append(player)
        if opening and self.spec.opens_with:
            hand.keep(Openers(player, self.spec.opens_with))
        wagered = facts.Wagered if opening else facts.Raised
        hand.announce(wagered(player.name, added, total, note), "big_bet_once" if big else None)

    def checked_total(self, player: Player, entry: MoveEntry) -> int:
        hand, total = self.hand, self.total(player, entry)
        if total <= self.level:
            cause = f"That adds nothing to the bet of {hand.cash(self.level)}."
            raise Illegal(cause, self.advice(player), rule="min_bet")
        hand.check_chips(total)
        hand.check_stack(player, total - player.bet)
        return total

    def total(self, player: Player, entry: MoveEntry) -> int:
        """Return what the player's bet in this round comes to."""
        hand = self.hand
        if entry.verb is Verb.BET and not self.opening:
            raise Illegal("There is a bet already, so this would be a raise.", self.advice(player), rule="bet")
        if entry.verb is Verb.RAISE and not (self.level or self.bring_in):
            raise Illegal("There is no bet to raise.", self.advice(player), rule="raise")
        if entry.verb is Verb.ALL_IN:
            return player.bet + (player.stack or 0)
        if entry.amount is None:  # the pot, after calling
            pot = max(hand.pot, hand.toggles.min_bet)
            return pot if self.opening else self.level + max(hand.pot + self.unposted + self.level - player.bet, pot)
        if entry.verb is Verb.BET or (entry.how or hand.toggles.raise_means) == How.TO:
            return entry.amount
        return (self.bring_in or self.level) + entry.amount

    def check_wager(self, player: Player, total: int, added: int, bounds: Limits) -> None:
        hand = self.hand
        if not self.has_opponent(player):
            raise Illegal("Everyone else is all in, so nobody bets or raises.", self.advice(player), rule="all_in")
        if self.holds_openers(player) is False:
            cause = f"{hand.holding_words(player, 'less than openers')}, and cannot open"
            hand.private_breach(player, "openers", cause, "Check, or fold.")
        if bar := self.bar_to_raising(player, bounds):
            hand.breach(*bar, self.advice(player))
        exact = added in bounds.or_exactly or (
            total - player.bet == player.stack and added < max(bounds.or_exactly, default=0)
        )
        if exact:
            return
        if added > bounds.most:
            cause = f"{hand.cash(added)} is more than the {hand.cash(bounds.most)} that {player.name} may add"
            hand.breach(bounds.most_rule, cause, self.advice(player))
        elif added < bounds.least and total - player.bet != player.stack and total != self.deepest_opponent(player):
            cause = f"{hand.cash(added)} is less than the {hand.cash(bounds.least)} that {player.name} must add"
            making = hand.cash(total - added + bounds.least)
            hand.breach(bounds.least_rule, f"{cause}, making {making}", self.advice(player))
