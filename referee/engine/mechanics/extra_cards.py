"""A card that a player may take or leave, or may have face up or face down."""

from collections import Counter
from dataclasses import dataclass, field

from referee.core.entries import Entry
from referee.core.errors import Illegal
from referee.core.verbs import Verb
from referee.core.words import counted
from referee.engine.hand import Hand
from referee.engine.mechanics.dealing import UpCards
from referee.engine.mechanics.draw import Drawn
from referee.engine.mechanics.in_turn import OneEach
from referee.engine.mechanics.mechanic import UP_CARDS, Mechanic, takers_of
from referee.engine.mechanics.prices import price_of
from referee.engine.mechanics.stub import refill
from referee.engine.moves import FOLD, Cards, Exchange, Move, Payment, Turn
from referee.engine.player import Player
from referee.rulebook import steps

_THE_CARD = Cards(Verb.UP, 1, also=(Verb.CARDS,))


@dataclass
class Passes:
    by: Counter[Player] = field(default_factory=Counter)


class Hit(OneEach):
    """Naming an up card takes it."""

    verbs = frozenset({Verb.DRAW, Verb.PASS, *UP_CARDS})

    def __init__(self, hand: Hand, spec: steps.Hit) -> None:
        super().__init__(hand, spec)
        self.spec = spec
        self.passes = hand.state(Passes).by
        self.served = {player for player in hand.live if spec.passes and self.passes[player] >= spec.passes}
        hand.state(Drawn).anyone = False

    def advance(self) -> Turn | None:
        player = self.next_player()
        return Turn(player, "to take a card or pass") if player else None

    def skip(self) -> None:
        self.served.update(self.hand.live)
        self.hand.record.missed_up_cards, self.hand.record.card_count_is_certain = True, False
        self.hand.state(Drawn).anyone = False

    def moves(self, player: Player) -> list[Move]:
        taking = [_THE_CARD] if self.spec.face == "up" else []
        return [*taking, Exchange(Verb.DRAW, 1, 1), Move(Verb.PASS, also=(Verb.DRAW,)), FOLD]

    def take(self, player: Player, entry: Entry) -> Mechanic | None:
        hand, spec = self.hand, self.spec
        if entry.verb is Verb.DRAW and entry.numbers[0] > 1:
            raise Illegal("Each takes one card at a time.", self.waiting(Turn(player, "to choose")), rule="cards")
        if entry.verb is Verb.PASS or entry.numbers == (0,):
            self.served.add(player)
            self.passes[player] += 1
            last = self.passes[player] == spec.passes
            hand.announce(
                "frozen" if last else "takes_no_card", spec.toggle("passes") if last else None, player=player.name
            )
            return None
        hand.state(Drawn).anyone = True
        if len(entry.cards) > 1 and spec.face == "up" and (entry.names or not entry.player):
            return self.deal_to_several(entry)
        self.pay(player, price_of(hand, spec.costs, None), "a card", spec.toggle("costs"))
        return self.deal(player, spec.face, entry)

    def deal_to_several(self, entry: Entry) -> Mechanic:
        """Cards with no name before them go to the next players in turn."""
        hand, count = self.hand, len(entry.cards)
        refill(hand, count)
        takers = [player for player in takers_of(hand, entry) or self.pending() if player not in self.served]
        takers = takers[: min(count, hand.deck.stub)]
        if len(takers) < count:
            raise Illegal(f"There is room for {counted(len(takers), 'card')} here, not {count}.", rule="cards")
        for taker in takers:
            self.pay(taker, price_of(hand, self.spec.costs, None), "a card", self.spec.toggle("costs"))
        self.served.update(takers)
        hand.deck.take(count)
        naming = UpCards(hand, dict.fromkeys(takers, 1))
        naming.take(takers[0], entry)
        return naming


class UpOrDown(OneEach):
    """Naming the card takes it face up. Where one way has a price, `pay` takes that and `pass` the other."""

    verbs = frozenset({Verb.DOWN, *UP_CARDS})

    def __init__(self, hand: Hand, spec: steps.UpOrDown) -> None:
        super().__init__(hand, spec)
        self.spec = spec

    def advance(self) -> Turn | None:
        player = self.next_player()
        return Turn(player, "to take a card up or down") if player else None

    def skip(self) -> None:
        self.deal_unseen(None)

    def price(self, face: str) -> int:
        return price_of(self.hand, self.spec.up_costs if face == "up" else self.spec.down_costs, None)

    def moves(self, player: Player) -> list[Move]:
        up, down = (player.within_stack(self.price(face)) for face in ("up", "down"))
        if self.spec.down_costs:
            return [_THE_CARD, Payment(Verb.DOWN, down, also=(Verb.PAY,)), FOLD]
        paying = [Payment(Verb.PAY, up)] if self.spec.up_costs else []
        return [_THE_CARD, *paying, Move(Verb.DOWN, also=(Verb.PASS,)), FOLD]

    def take(self, player: Player, entry: Entry) -> Mechanic | None:
        face = "up" if entry.verb in UP_CARDS or (entry.verb is Verb.PAY and not self.spec.down_costs) else "down"
        price = player.within_stack(self.price(face))
        if entry.amount not in (None, price):
            raise Illegal(f"The card costs {self.hand.cash(price)}.", "`pay` alone pays it.", rule="owes")
        self.pay(player, price, f"a card face {face}", self.spec.toggle(f"{face}_costs"))
        return self.deal(player, face, entry)
