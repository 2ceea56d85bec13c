"""Going once round the table, giving each player a card."""

from referee.core.cards import Card
from referee.core.entries import Entry
from referee.core.errors import Illegal
from referee.engine.hand import Hand
from referee.engine.mechanics.dealing import UpCards, effects_of
from referee.engine.mechanics.mechanic import Mechanic, known
from referee.engine.mechanics.stub import Dealt, burn, refill
from referee.engine.player import Player
from referee.rulebook import steps


class OneEach(Mechanic):
    def __init__(self, hand: Hand, spec: steps.Step) -> None:
        super().__init__(hand)
        self.served: set[Player] = set()
        hand.state(Dealt).each += spec.cards_each
        burn(hand)

    def pending(self) -> list[Player]:
        return [player for player in self.hand.live if player not in self.served]

    def next_player(self) -> Player | None:
        """None when everyone is served, or the cards have run out."""
        if not (pending := self.pending()):
            return None
        refill(self.hand, 1)
        if self.hand.deck.stub:
            return pending[0]
        self.hand.announce("no_cards_left")
        self.served.update(pending)
        return None

    def deal_unseen(self, face: str | None) -> None:
        """On the way to the showdown, everyone gets the card. With no face, only the showdown can tell which."""
        hand = self.hand
        refill(hand, len(self.pending()))
        takers = self.pending()[: hand.deck.stub]
        self.served.update(hand.live)
        hand.record.card_count_is_certain &= face is not None
        hand.record.missed_up_cards |= face is None
        if face != "up":
            for player in takers:
                hand.deck.deal_down(player, 1)
        else:
            hand.deck.take(len(takers))
            UpCards(hand, dict.fromkeys(takers, 1)).skip()

    def pay(self, player: Player, price: int, what: str, toggle: str | None = None) -> None:
        if paid := self.hand.charge(player, price):
            self.hand.announce("pays_for", toggle, player=player.name, amount=paid, what=what)

    def deal(self, player: Player, face: str, entry: Entry) -> Mechanic | None:
        """Give the player the top of the deck. An up card may be named in the same entry."""
        hand = self.hand
        self.served.add(player)
        if face == "down":
            if entry.cards:
                raise Illegal("This card is dealt face down.", "`NAME holds CARD` records a hole card.", rule="cards")
            hand.deck.deal_down(player, 1)
            hand.announce("gets", player=player.name, cards=1, face="down", note="")
            return None
        hand.deck.take(1)
        naming = UpCards(hand, {player: 1})
        if entry.cards:
            naming.take(player, entry._replace(player=player.seat.id, numbers=()))
        return naming

    def give(self, player: Player, card: Card, face: str) -> Mechanic | None:
        """Give the player a card that lies on the table."""
        self.served.add(player)
        self.hand.deck.hand_over(card, None, player, face_up=face == "up")
        self.hand.announce("takes_card", player=player.name, card=card.face, face=face)
        return effects_of(self.hand, player, card) if face == "up" else None


def one_card(entry: Entry) -> Card:
    cards = known(entry.cards, "everyone sees the card")
    if len(cards) != 1:
        raise Illegal(f"One card is due here, not {len(cards)}.", "Put `;` between the players' turns.", rule="cards")
    return cards[0]
