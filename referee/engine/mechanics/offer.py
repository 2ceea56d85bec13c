"""The choice to keep a card or refuse it."""

from collections import Counter
from dataclasses import dataclass, field
from functools import partial

from referee.core.cards import Card
from referee.core.entries import MoveEntry
from referee.core.errors import Illegal
from referee.core.verbs import Verb
from referee.engine import facts
from referee.engine.mechanics.choosing import CardOption, Choosing, Cost, Menu, Script
from referee.engine.mechanics.dealing import effects_of
from referee.engine.mechanics.mechanic import AGAIN, UP_CARDS, Mechanic, known
from referee.engine.mechanics.prices import price_of
from referee.engine.moves import Cards, Move, Payment
from referee.engine.player import Player
from referee.rulebook import steps


@dataclass
class Refusals:
    by: Counter[Player] = field(default_factory=Counter)
    coming_back: Card | None = None  # it got past the dealer, and starts the next round


def offer(choosing: Choosing, spec: steps.Offer) -> Script:
    """Deal each player a card that `pass` refuses. Keeping need not be said, so a street is typed like any other."""
    choosing.explains(Verb.KEEP, Verb.PASS, Verb.DISCARD, *UP_CARDS)
    return _Offers(choosing, spec).script()


class _Offers:
    """The cards on offer in one step."""

    def __init__(self, choosing: Choosing, spec: steps.Offer) -> None:
        self.choosing = choosing
        self.hand = choosing.hand
        self.spec = spec
        self.refused: Counter[Player] = Counter()  # in this step
        self.refused_in_all = self.hand.state(Refusals).by
        self.forced: set[Player] = set()  # who were passed a card that they must keep
        self.undecided: dict[Player, Card | None] = {}  # each one's card, if it is face up
        self.shoved: Card | None = None  # on its way to the next player
        self.typed: list[Card] = []  # and not dealt yet

    def script(self) -> Script:
        refusals = self.hand.state(Refusals)
        if self.spec.face == "up" and not self.spec.from_hole:
            self.shoved, refusals.coming_back = refusals.coming_back, None
        while True:
            self.undecided = {player: card for player, card in self.undecided.items() if player.live}
            if self.undecided:
                yield self.decide(next(iter(self.undecided))) or AGAIN
                continue
            player = self.next_player()
            if not player:
                break
            if self.shoved or self.typed or self.spec.face == "down":
                self.deal(player)
            else:
                yield self.card_to_name(player)
        if self.typed:
            raise Illegal(f"Everyone has a card, so {self.typed[0].face} is one too many.", rule="cards")
        if self.shoved and self.spec.comes_back:
            refusals.coming_back = self.shoved
            self.hand.announce("comes_back", card=self.shoved.face)
        elif self.shoved:
            self.hand.deck.clear_from_table(self.shoved)
            self.hand.announce("past_the_dealer", card=self.shoved.face)

    def pending(self) -> list[Player]:
        return [player for player in self.choosing.pending() if player.down or not self.spec.from_hole]

    def next_player(self) -> Player | None:
        if self.spec.from_hole or self.shoved:
            return next(iter(self.pending()), None)
        return self.choosing.next_player()

    def skip(self) -> None:
        self.choosing.served.update(self.undecided)
        self.undecided = {}
        if not self.spec.from_hole:
            self.choosing.deal_unseen(self.spec.face)
            return
        for player in self.pending():
            self.hand.deck.turn_up(player, None)
        self.choosing.served.update(self.hand.live)
        self.hand.record.lose_track_of_cards()

    # Dealing

    def card_to_name(self, player: Player) -> Menu:
        def name(entry: MoveEntry) -> None:
            if entry.verb not in UP_CARDS:
                raise Illegal(f"{player.name} has no card to decide on yet.", "Type the card first.", rule="turn")
            self.typed = known(entry.cards, "a player may refuse it")
            if len(self.typed) > 1 and entry.player and not entry.takers:
                raise Illegal(f"{player.name} gets one card here.", "Leave out the name for a street.", rule="cards")
            self.hand.outcome.by = None if len(self.typed) > 1 else player.seat.id
            if self.spec.from_hole and len(self.typed) == len(self.pending()):  # everyone turned a card at once
                for turner in self.pending():
                    self.deal(turner)

        naming = CardOption([Cards(Verb.UP, 1, from_hand=self.spec.from_hole, also=(Verb.CARDS,))], name)
        return Menu(player, "to show", [naming], self.skip)

    def deal(self, player: Player) -> None:
        hand, deck = self.hand, self.hand.deck
        card = None
        if self.shoved:
            card, self.shoved = self.shoved, None
            deck.hand_over(card, None, player)
            hand.announce("is_passed", player=player.name, card=card.face)
            if self.spec.refused == "forced":
                self.forced.add(player)
        elif self.spec.face == "down":
            deck.deal_down(player, 1)
            hand.announce("gets", player=player.name, cards=1, face="down", note="")
        else:
            card = self.typed.pop(0)
            if self.spec.from_hole:
                deck.turn_up(player, card)
            else:
                deck.take(1)
                deck.deal_up(player, card)
            hand.outcome.reached += (player.seat.id,)
            hand.announce(facts.TurnedUp(player.name, cards=[card]))
        self.undecided[player] = card

    # Deciding

    def decide(self, player: Player) -> Menu | Mechanic | None:
        """Return the player's menu, or decide for a player who has no choice."""
        if self.must_refuse(player):
            return self.refuse(player)
        cost = Cost(price_of(self.hand, self.spec.costs), "passing it", self.spec.toggle("costs"))
        if self.typed or not self.may_refuse(player, cost.cents):
            return self.keep(player)
        card = self.undecided[player]
        in_words = card.face if card else "the card"

        def keep_aloud(_: MoveEntry) -> Mechanic | None:
            self.hand.announce("keeps", player=player.name, card=in_words)
            return self.keep(player)

        def is_answer(named: Player | None, entry: MoveEntry) -> bool:
            if entry.verb is Verb.DISCARD:
                return entry.cards == (card,)
            # A later player's answer means that those before have kept, but only where their cards need no naming.
            is_later = self.spec.face == "down" or (named in self.undecided and named is not player)
            return entry.verb in (Verb.KEEP, Verb.PASS) and not is_later

        def read(entry: MoveEntry) -> CardOption:
            return keeping if entry.verb is Verb.KEEP else refusing

        passing = Payment(Verb.PASS, cost.cents, also=(Verb.PAY,)) if self.spec.costs else Move(Verb.PASS)
        keeping = CardOption([Move(Verb.KEEP)], keep_aloud)
        refusing = CardOption([passing], lambda _: self.refuse(player), cost)
        what = f"to keep or pass {in_words}"
        return Menu(player, what, [keeping, refusing], self.skip, read, partial(self.keep, player), is_answer)

    def may_refuse(self, player: Player, price: int) -> bool:
        spec = self.spec
        if player in self.forced or (spec.each_card is not None and self.refused[player] >= spec.each_card):
            return False
        if spec.each_hand is not None and self.refused_in_all[player] >= spec.each_hand:
            return False
        someone_must_take_it = spec.refused != "forced" or len(self.pending()) > 1
        can_be_replaced = spec.from_hole or self.hand.deck.stub + self.hand.deck.muck > 0
        return someone_must_take_it and can_be_replaced and price <= player.within_stack(self.hand.room)

    def must_refuse(self, player: Player) -> bool:
        return self.spec.must_refuse and (self.spec.each_hand or 0) - self.refused_in_all[player] > player.down

    def keep(self, player: Player) -> Mechanic | None:
        card = self.undecided.pop(player)
        self.choosing.served.add(player)
        if card is None:
            return None
        return effects_of(self.hand, player, card, next(iter(self.typed), None))

    def refuse(self, player: Player) -> Mechanic | None:
        hand, card = self.hand, self.undecided.pop(player)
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
            self.choosing.served.add(player)
        return None

    def send_left(self, player: Player, card: Card) -> Mechanic | None:
        """Pass a refused card on. One who shoves it takes the next at once, and one who forces it waits a round."""
        self.shoved = card
        if self.spec.refused == "forced":
            self.choosing.place = player.place + 1
            return None
        if not self.choosing.next_player():
            return None
        self.hand.announce("gets", player=player.name, cards=1, face="up", note=", to keep")
        return self.choosing.deal(player, "up", MoveEntry(Verb.PASS))
