"""What an up card sets off: a kill, a new wild rank, a charge, more cards."""

from collections.abc import Callable
from itertools import islice

from referee.core.cards import Card, of_rank
from referee.core.entries import Entry
from referee.core.errors import Illegal
from referee.engine.ask import Ask, Move
from referee.engine.hand import Hand
from referee.engine.mechanics.mechanic import Step
from referee.engine.player import Player
from referee.engine.prices import Bill, bill, list_ways
from referee.engine.strength import height
from referee.rulebook.parts import Trigger
from referee.rulebook.plan import every_step
from referee.rulebook.steps import TableCard


def hangs_on_up_cards(hand: Hand) -> bool:
    plan = hand.rules.plan
    strikes = (step.then in ("discard", "kill") for step in every_step(plan.steps) if type(step) is TableCard)
    return bool(plan.triggers) or any(strikes)


class SetOff(Step):
    """The effects of one up card, in the game's order."""

    verbs = frozenset({"pay", "pass"})

    def __init__(
        self, hand: Hand, player: Player, card: Card, deal_up: Callable[[Player, int], Step], more: Card | None = None
    ) -> None:
        super().__init__(hand)
        self.player = player
        self.card = card
        self.deal_up = deal_up
        self.more = more  # typed after it in the same entry
        self.before = player.up[: player.up.index(card)]
        self.triggers = list(hand.rules.plan.triggers)
        self.bill: Bill | None = None
        if hand.follow_next:
            hand.follow_next, hand.layout.following = False, of_rank(card.rank)
            self.announce("follows")
        if card in hand.layout.barred:
            hand.deck.discard(player, card)
            self.announce("discards", cards=[card])
            self.triggers.clear()
        elif card in hand.fatal_up:
            self.kill()

    def advance(self) -> Ask | Step | None:
        hand, player = self.hand, self.player
        if self.bill and self.bill.trigger.costs == "pot":  # the table may have counted it since
            self.bill = bill(hand, player, self.bill.trigger, self.card, self.before)
        while player.live and not hand.ending and (self.bill or self.triggers):
            if not self.bill:
                self.bill = bill(hand, player, self.triggers.pop(0), self.card, self.before)
                if self.bill:
                    self.set_off(self.bill)
            elif owes := self.owes(self.bill):
                self.refuse_more(f"{player.name} must first pay {hand.cash(owes)} or {self.bill.trigger.otherwise}")
                moves = [Move("pay")] * hand.affords(owes) + [Move("pass")] * (self.bill.trigger.otherwise == "pass")
                return Ask(player, f"to pay for {self.card.face}", (*moves, Move("fold")), owes)
            elif more_cards := self.give(self.bill):
                return more_cards
        return None

    def announce(self, rule: str, *toggles: str | None, **facts: object) -> None:
        self.hand.announce(rule, *toggles, player=self.player.name, card=self.card.face, **facts)

    def owes(self, bill: Bill) -> int:
        return bill.total if self.player.stack is None else min(bill.total, self.player.stack)

    def refuse_more(self, why: str) -> None:
        if self.more:
            card = self.card.face
            raise Illegal(f"{self.more.face} cannot follow {card}: {why}.", f"End the entry at {card}.", rule="turn")

    def kill(self) -> None:
        self.refuse_more(f"it kills {self.player.name}'s hand")
        self.hand.kill(self.player, self.card)

    def set_off(self, bill: Bill) -> None:
        hand, trigger = self.hand, bill.trigger
        if trigger.sum:
            ways = islice(list_ways(self.before, trigger.sum - height(self.card, "low")), 3)
            named = ["+".join(card.face for card in (*way, self.card)) for way in ways] + ["..."] * (bill.ways > 3)
            self.announce("ways", count=bill.ways, target=trigger.sum, ways=", ".join(named))
        if trigger.then == "kill":
            self.kill()
        elif trigger.then == "redeal":
            hand.ending = "carried"
            self.announce("card_redeals")
        else:
            if trigger.then == "follow":
                self.move_wild(trigger)
            self.quote(bill)

    def move_wild(self, trigger: Trigger) -> None:
        layout = self.hand.layout
        self.hand.follow_next = True
        self.announce("next_is_wild", trigger.toggle("until_next"))
        if not trigger.until_next:
            before, layout.following = layout.wild, frozenset()
            if layout.wild != before:
                self.announce("follower_lapses")

    def quote(self, bill: Bill) -> None:
        trigger, ladder = bill.trigger, bill.trigger.ladder
        costs, cap = trigger.toggle("costs"), trigger.toggle("cap")
        if bill.cards < bill.ways * trigger.gets:
            self.announce("deck_is_short", trigger.toggle("with_empty_deck"), cards=bill.cards)
        if bill.total and ladder:
            first, last = bill.rung + 1, bill.rung + bill.cards
            rungs = {1: f"Card {first} costs", 2: f"Cards {first} and {last} cost"}
            shared = ladder.toggle("per") if ladder.per == "table" else None
            toggles = costs, ladder.toggle("factor"), shared, cap if bill.capped else None
            self.announce(
                "ladder", *toggles, rungs=rungs.get(bill.cards, f"Cards {first} to {last} cost"), prices=bill.prices
            )
        elif bill.total:
            rule = "must_match" if trigger.costs == "pot" else "card_costs"
            self.announce(rule, costs, cap, amount=bill.total, otherwise=trigger.otherwise)

    def give(self, bill: Bill) -> Step | None:
        hand, player, ladder = self.hand, self.player, bill.trigger.ladder
        self.bill = None
        if ladder:
            hand.rungs[player if ladder.per == "player" else None] = bill.rung + bill.cards
        if not bill.cards:
            return None
        hand.deck.stub -= bill.cards
        free = not bill.total
        why = ladder.toggle("free") if ladder and free else None
        self.announce("gets", why, cards=bill.cards, face=bill.trigger.face, note=", free" * free)
        if bill.trigger.face == "up":
            self.refuse_more(f"{player.name} gets a card face up first")
            return self.deal_up(player, bill.cards)
        player.down += bill.cards
        return None

    def take(self, player: Player, entry: Entry) -> Step | None:
        hand, bill = self.hand, self.bill
        assert bill
        owes = self.owes(bill)
        if entry.verb == "pass":
            if bill.trigger.otherwise != "pass":
                raise Illegal(f"{player.name} must pay {hand.cash(owes)} or fold.", rule="owes")
            self.bill = None
            self.announce("declines")
            return None
        amount = owes if entry.amount is None else entry.amount
        if amount != owes:
            hand.check_chips(amount)
            hand.check_stack(player, amount)
            hand.breach(
                "owes", f"{player.name} owes {hand.cash(owes)}, not {hand.cash(amount)}", "`pay` alone pays it."
            )
        chips = max(player.seat.chips, 0)
        hand.pay_in(player, amount, "charge", dead=True)
        matched = bill.trigger.costs == "pot"
        player.matches += matched
        note = (
            f"more than the {hand.cash(chips)} in chips on record" if player.seat.bought_in and amount > chips else ""
        )
        self.announce("matches" if matched else "pays", amount=amount, note=note)
        return self.give(bill)

    def fold(self, player: Player) -> None:
        if player is not self.player or not self.bill:
            return super().fold(player)
        self.hand.drop(player)
        rule = "folds_to_ladder" if self.bill.trigger.ladder else "folds_to_price"
        return self.announce(rule, amount=self.bill.total, lost=player.paid)
