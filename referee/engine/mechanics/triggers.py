"""What an up card sets off: a kill, a new wild rank, a charge, more cards, or a card taken from another player."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from referee.core.cards import Card
from referee.core.entries import MoveEntry
from referee.core.errors import Illegal
from referee.core.verbs import Verb
from referee.engine import facts
from referee.engine.hand import Ending, Hand
from referee.engine.mechanics.mechanic import Mechanic, Next, known
from referee.engine.mechanics.naming_wilds import NamingForAll, move_wilds, note_up_card
from referee.engine.mechanics.prices import Charge, Ladders, charge_for, list_ways
from referee.engine.mechanics.shared import Killers
from referee.engine.moves import FOLD, Cards, Move, Payment, Target, Turn
from referee.engine.player import Player
from referee.engine.wilds import height
from referee.rulebook.parts import MOVES_THE_WILDS


@dataclass
class PotMatches:
    """How often each player has matched the pot for a card."""

    by: Counter[Player] = field(default_factory=Counter)


class CardEffects(Mechanic):
    """The effects of one up card, in the game's order.

    `deal_up` starts the naming of any cards that it brings face up. `more` was typed after it in the same entry.
    """

    verbs = frozenset({Verb.PAY, Verb.PASS})

    def __init__(
        self,
        hand: Hand,
        player: Player,
        card: Card,
        deal_up: Callable[[dict[Player, int]], Mechanic],
        more: Card | None,
    ) -> None:
        super().__init__(hand)
        self.player = player
        self.card = card
        self.deal_up = deal_up
        self.more = more
        self.before = player.up[: player.up.index(card)]
        self.triggers = list(hand.rules.plan.triggers)
        self.charge: Charge | None = None
        self.previous = note_up_card(hand, card)
        if card in hand.layout.barred - hand.layout.spared:
            hand.deck.discard(player, card)
            self.announce("discards", cards=[card])
            self.triggers.clear()
        elif card in hand.state(Killers).up:
            self.kill()

    def advance(self) -> Next:
        hand, player = self.hand, self.player
        if self.charge and self.charge.trigger.costs == "pot":  # the table may have counted it since
            self.charge = charge_for(hand, player, self.charge.trigger, self.card, self.before)
        while player.live and not hand.ending and (self.charge or self.triggers):
            if not self.charge:
                self.charge = charge_for(hand, player, self.triggers.pop(0), self.card, self.before)
                if self.charge and (choice := self.set_off(self.charge)):
                    self.refuse_more(f"{player.name} has a choice to make first")
                    return choice
            elif owes := player.within_stack(self.charge.total):
                self.refuse_more(f"{player.name} must first pay {hand.cash(owes)} or {self.charge.trigger.otherwise}")
                return Turn(player, f"to pay for {self.card.face}", owes)
            elif more_cards := self.give(self.charge):
                return more_cards
        return None

    def announce(self, rule: str, *toggles: str | None, **blanks: Any) -> None:
        self.hand.announce(rule, *toggles, player=self.player.name, card=self.card.face, **blanks)

    def refuse_more(self, why: str) -> None:
        if self.more:
            card = self.card.face
            raise Illegal(f"{self.more.face} cannot follow {card}: {why}.", f"End the entry at {card}.", rule="turn")

    def kill(self) -> None:
        self.refuse_more(f"it kills {self.player.name}'s hand")
        self.hand.kill(self.player, self.card)

    def set_off(self, charge: Charge) -> Mechanic | None:
        trigger = charge.trigger
        if trigger.sum:
            ways = islice(list_ways(self.before, trigger.sum - height(self.card, "low")), 3)
            named = ["+".join(card.face for card in (*way, self.card)) for way in ways]
            if charge.ways > len(named):
                named.append("...")
            self.announce("ways", count=charge.ways, target=trigger.sum, ways=", ".join(named))
        if trigger.then == "kill" and trigger.whose != "own":
            others = self.hand.clockwise(self.player.place)[1:]
            for neighbor in others[:1] if trigger.whose == "left" else others[-1:]:
                self.hand.kill(neighbor, self.card)
        elif trigger.then == "kill":
            self.kill()
        elif trigger.then == "redeal":
            self.hand.ending = Ending.CARRIED
            self.announce("card_redeals")
        elif trigger.then == "steal":
            return Stealing(self.hand, self.player, self.card)
        elif trigger.then == "name_wild":
            return NamingForAll(self.hand, self.player, adds=trigger.adds)
        else:
            if trigger.then in MOVES_THE_WILDS:
                move_wilds(self.hand, trigger, self.player.name, self.card, self.previous)
            self.state_price(charge)
        return None

    def state_price(self, charge: Charge) -> None:
        trigger, ladder = charge.trigger, charge.trigger.ladder
        costs, cap = trigger.toggle("costs"), trigger.toggle("cap")
        if charge.cards < charge.ways * trigger.gets:
            self.announce("deck_is_short", trigger.toggle("with_empty_deck"), cards=charge.cards)
        if charge.total and ladder:
            first, last = charge.rung + 1, charge.rung + charge.cards
            few = {1: f"Card {first} costs", 2: f"Cards {first} and {last} cost"}
            rungs = few.get(charge.cards, f"Cards {first} to {last} cost")
            shared = ladder.toggle("per") if ladder.per == "table" else None
            toggles = costs, ladder.toggle("factor"), shared, cap if charge.capped else None
            self.announce("ladder", *toggles, rungs=rungs, prices=charge.prices)
        elif charge.total:
            rule = "must_match" if trigger.costs == "pot" else "card_costs"
            self.announce(rule, costs, cap, amount=charge.total, otherwise=trigger.otherwise)

    def give(self, charge: Charge) -> Mechanic | None:
        """Deal the cards that a charge brings, once it is paid."""
        hand, player, ladder = self.hand, self.player, charge.trigger.ladder
        self.charge = None
        if ladder:
            hand.state(Ladders).climb(ladder, player, charge.cards)
        if not charge.cards:
            return None
        why = ladder.toggle("free") if ladder and not charge.total else None
        takers = hand.live if charge.trigger.everyone else [player]
        rule = "all_get" if charge.trigger.everyone else "gets"
        note = "" if charge.total else ", free"
        self.announce(rule, why, cards=charge.cards, face=charge.trigger.face, note=note)
        if charge.trigger.face == "up":
            self.refuse_more(f"{player.name} gets a card face up first")
            hand.deck.take(charge.cards * len(takers))
            return self.deal_up(dict.fromkeys(takers, charge.cards))
        for taker in takers:
            hand.deck.deal_down(taker, charge.cards)
        return None

    def play_default(self) -> Mechanic | None:
        assert self.charge
        if self.charge.trigger.otherwise == "fold":
            return self.take(self.player, MoveEntry(Verb.PAY))
        self.charge, self.hand.record.card_count_is_certain = None, False  # nobody said whether it was bought
        return None

    def moves(self, player: Player) -> list[Move]:
        assert self.charge
        owes = player.within_stack(self.charge.total)
        is_on_offer = self.charge.trigger.otherwise == "pass"
        paying = Payment(Verb.PAY, owes, also=(Verb.BUY,) if is_on_offer else ())
        moves: list[Move] = [paying] if owes <= self.hand.room else []
        if is_on_offer:
            moves.append(Move(Verb.PASS))
        return [*moves, FOLD]

    def take(self, player: Player, entry: MoveEntry) -> Mechanic | None:
        hand, charge = self.hand, self.charge
        assert charge
        owes = player.within_stack(charge.total)
        if entry.verb is Verb.PASS:
            if charge.trigger.otherwise != "pass":
                raise Illegal(f"{player.name} must pay {hand.cash(owes)} or fold.", rule="owes")
            self.charge = None
            self.announce("declines")
            return None
        amount = owes if entry.amount is None else entry.amount
        if amount != owes:
            hand.check_chips(amount)
            hand.check_stack(player, amount)
            cause = f"{player.name} owes {hand.cash(owes)}, not {hand.cash(amount)}"
            hand.breach("owes", cause, "`pay` alone pays it.")
        chips = max(player.seat.chips, 0)
        hand.charge(player, amount)
        short = player.seat.bought_in and amount > chips
        note = f"more than the {hand.cash(chips)} in chips on record" if short else ""
        if charge.trigger.costs == "pot":
            hand.state(PotMatches).by[player] += 1
            hand.announce(facts.MatchedForCard(player.name, self.card, amount, note))
        else:
            self.announce("pays", amount=amount, note=note)
        return self.give(charge)

    def fold(self, player: Player) -> None:
        if player is not self.player or not self.charge:
            super().fold(player)
            return
        self.hand.drop(player)
        if self.charge.trigger.ladder:
            self.hand.announce(facts.FoldedToLadder(player.name, self.card, self.charge.total))
        else:
            self.announce("folds_to_price", amount=self.charge.total)


class Stealing(Mechanic):
    """`pick 7h` takes an up card, and `pick Bob` a hole card unseen. Either keeps its face."""

    verbs = frozenset({Verb.PICK, Verb.PASS})

    def __init__(self, hand: Hand, player: Player, card: Card) -> None:
        super().__init__(hand)
        self.player = player
        self.done = False
        hand.instruct("may_steal", player=player.name, card=card.face)

    @property
    def others(self) -> list[Player]:
        return [other for other in self.hand.live if other is not self.player]

    def advance(self) -> Turn | None:
        return Turn(self.player, "to take a card") if self.player.live and not self.done else None

    def play_default(self) -> None:
        self.done = True
        self.hand.record.card_count_is_certain = False

    def moves(self, player: Player) -> list[Move]:
        up = tuple(card for other in self.others for card in other.up)
        moves: list[Move] = [Cards(Verb.PICK, 1, among=up)] if up else []
        moves += [Target(Verb.PICK, other.seat.id, other.name) for other in self.others if other.down]
        return [*moves, Move(Verb.PASS), FOLD]

    def take(self, player: Player, entry: MoveEntry) -> None:
        hand, self.done = self.hand, True
        if entry.verb is Verb.PASS:
            hand.announce("takes_no_card", player=player.name)
            return
        cards = known(entry.cards, "the card is face up")
        victims = [other for other in self.others if entry.other in (None, other.seat.id)]
        victims = [other for other in victims if (cards[0] in other.up if cards else entry.other and other.down)]
        if len(cards) > 1 or entry.numbers or not victims:
            advice = "`pick CARD` takes an up card, and `pick NAME` a hole card."
            raise Illegal("No other player has such a card to take.", advice, rule="cards")
        if cards:
            hand.deck.hand_over(cards[0], victims[0], player)
        else:
            hand.deck.hand_over_unseen(victims[0], player, 1)
        hand.announce(
            "steals", player=player.name, card=cards[0].face if cards else "a hole card", other=victims[0].name
        )
