"""A card that its player may refuse."""

from collections import Counter
from dataclasses import dataclass, field

from referee.core.cards import Card
from referee.core.entries import Entry
from referee.core.errors import Illegal
from referee.core.verbs import Verb
from referee.engine.hand import Hand
from referee.engine.mechanics.dealing import effects_of
from referee.engine.mechanics.in_turn import OneEach
from referee.engine.mechanics.mechanic import UP_CARDS, Mechanic, known
from referee.engine.mechanics.prices import price_of
from referee.engine.moves import FOLD, Cards, Move, Payment, Turn
from referee.engine.player import Player
from referee.rulebook import steps


@dataclass
class Refusals:
    by: Counter[Player] = field(default_factory=Counter)


class Offer(OneEach):
    """`pass` refuses a card. Keeping one need not be said, so a street that nobody refuses is typed like any other."""

    verbs = frozenset({Verb.KEEP, Verb.PASS, Verb.DISCARD, *UP_CARDS})

    def __init__(self, hand: Hand, spec: steps.Offer) -> None:
        super().__init__(hand, spec)
        self.spec = spec
        self.refused: Counter[Player] = Counter()  # in this step
        self.refused_in_all = hand.state(Refusals).by
        self.place = 0
        self.deciding: Player | None = None
        self.card: Card | None = None  # that is being decided on, if it is face up
        self.shoved: Card | None = None  # on its way to the next player
        self.typed: list[Card] = []  # and not dealt yet
        self.waiting_to_decide: dict[Player, Card | None] = {}  # where everyone turned a card at once

    def pending(self) -> list[Player]:
        players = [player for player in self.hand.clockwise(self.place) if player not in self.served]
        return [player for player in players if player.down] if self.spec.from_hole else players

    def advance(self) -> Turn | Mechanic | None:
        if (player := self.deciding) and player.live:
            if self.must_refuse(player):
                return self.refuse(player) or Mechanic(self.hand)
            if self.typed or not self.may_refuse(player):
                return self.go_on() or Mechanic(self.hand)
            return Turn(player, f"to keep or pass {self.card.face if self.card else 'the card'}", optional=True)
        self.deciding = next(iter(self.waiting_to_decide), None)
        if self.deciding:
            self.card = self.waiting_to_decide.pop(self.deciding)
            return Mechanic(self.hand)
        player = next(iter(self.pending()), None) if self.spec.from_hole or self.shoved else self.next_player()
        if player and (self.shoved or self.typed or self.spec.face == "down"):
            self.offer(player)
            return Mechanic(self.hand)
        if self.typed:
            raise Illegal(f"Everyone has a card, so {self.typed[0].face} is one too many.", rule="cards")
        if self.shoved:
            self.hand.deck.clear_from_table(self.shoved)
            self.hand.announce("past_the_dealer", card=self.shoved.face)
        return Turn(player, "to show") if player else None

    def offer(self, player: Player) -> None:
        hand, deck = self.hand, self.hand.deck
        self.deciding, self.card = player, None
        if self.shoved:
            self.card, self.shoved = self.shoved, None
            deck.hand_over(self.card, None, player)
            hand.announce("is_passed", player=player.name, card=self.card.face)
            if self.spec.refused == "forced":
                self.refused[player] = _NO_MORE
        elif self.spec.face == "down":
            deck.deal_down(player, 1)
            hand.announce("gets", player=player.name, cards=1, face="down", note="")
        else:
            self.card = self.typed.pop(0)
            if self.spec.from_hole:
                deck.turn_up(player, self.card)
            else:
                deck.take(1)
                deck.deal_up(player, self.card)
            hand.outcome.reached.append(player.seat.id)
            hand.announce("up", player=player.name, cards=[self.card])

    def turn_together(self) -> None:
        for player in self.pending():
            self.offer(player)
            self.waiting_to_decide[player] = self.card
        self.deciding = None

    def may_refuse(self, player: Player) -> bool:
        spec, price = self.spec, self.price()
        if self.refused[player] >= (_NO_MORE if spec.each_card is None else spec.each_card):
            return False
        if spec.each_hand is not None and self.refused_in_all[player] >= spec.each_hand:
            return False
        someone_must_take_it = spec.refused != "forced" or len(self.pending()) > 1
        can_be_replaced = spec.from_hole or self.hand.deck.stub + self.hand.deck.muck > 0
        return someone_must_take_it and can_be_replaced and price <= player.within_stack(self.hand.room)

    def must_refuse(self, player: Player) -> bool:
        return self.spec.must_refuse and (self.spec.each_hand or 0) - self.refused_in_all[player] > player.down

    def price(self) -> int:
        return price_of(self.hand, self.spec.costs, None)

    def skip(self) -> None:
        hand = self.hand
        if self.deciding:
            self.served.add(self.deciding)
        self.served.update(self.waiting_to_decide)
        self.deciding, self.waiting_to_decide = None, {}
        if not self.spec.from_hole:
            self.deal_unseen(self.spec.face)
            return
        for player in self.pending():
            hand.deck.turn_up(player, None)
        self.served.update(hand.live)
        hand.record.missed_up_cards, hand.record.card_count_is_certain = True, False

    def moves(self, player: Player) -> list[Move]:
        if not self.deciding:
            return [Cards(Verb.UP, 1, from_hand=self.spec.from_hole, also=(Verb.CARDS,)), FOLD]
        refusing = Payment(Verb.PASS, self.price(), also=(Verb.PAY,)) if self.spec.costs else Move(Verb.PASS)
        return [Move(Verb.KEEP), refusing, FOLD]

    def gives_way_to(self, named: Player | None, entry: Entry) -> bool:
        """Another player's `pass` means that those before have kept, but only where their cards need no naming."""
        if entry.verb is Verb.DISCARD:
            return entry.cards != (self.card,)
        return entry.verb not in (Verb.KEEP, Verb.PASS) or self.spec.face == "down" or named in self.waiting_to_decide

    def go_on(self) -> Mechanic | None:
        player, self.deciding = self.deciding, None
        assert player
        self.served.add(player)
        return effects_of(self.hand, player, self.card, self.typed[0] if self.typed else None) if self.card else None

    def take(self, player: Player, entry: Entry) -> Mechanic | None:
        if entry.verb in UP_CARDS:
            self.typed = known(entry.cards, "a player may refuse it")
            if len(self.typed) > 1 and entry.player and not entry.names:
                raise Illegal(f"{player.name} gets one card here.", "Leave out the name for a street.", rule="cards")
            self.hand.outcome.by = None if len(self.typed) > 1 else player.seat.id
            if self.spec.from_hole and len(self.typed) == len(self.pending()):
                self.turn_together()
            return None
        if not self.deciding:
            raise Illegal(f"{player.name} has no card to decide on yet.", "Type the card first.", rule="turn")
        if entry.verb is Verb.DISCARD and entry.cards != (self.card,):
            raise Illegal(f"{player.name} may give up only the newest card.", "`pass` does that.", rule="cards")
        if entry.verb is Verb.KEEP:
            self.hand.announce("keeps", player=player.name, card=self.card.face if self.card else "the card")
            return self.go_on()
        self.pay(player, self.price(), "passing it", self.spec.toggle("costs"))
        return self.refuse(player)

    def refuse(self, player: Player) -> Mechanic | None:
        hand, card, self.deciding = self.hand, self.card, None
        rule = "must_throw" if self.must_refuse(player) else "refuses"
        hand.announce(rule, player=player.name, card=card.face if card else "the card")
        self.refused[player] += 1
        self.refused_in_all[player] += 1
        if card is None:
            hand.deck.discard_unseen(player, 1)
        elif self.spec.refused == "dead":
            hand.deck.discard(player, card)
        else:
            hand.deck.lay_down(player, card)
            return self.send_left(player, card)
        if self.spec.from_hole:
            self.served.add(player)
        return None

    def send_left(self, player: Player, card: Card) -> Mechanic | None:
        """A player who shoves a card takes the next one at once. One who forces it waits for the deal to come round."""
        self.shoved = card
        if self.spec.refused == "forced":
            self.place = player.place + 1
            return None
        if not self.next_player():
            return None
        self.hand.announce("gets", player=player.name, cards=1, face="up", note=", to keep")
        return self.deal(player, "up", Entry(Verb.PASS))


_NO_MORE = 1000
