"""A card for each player is turned, and they go out in order of a sealed bid."""

from referee.core.cards import SUITS
from referee.core.entries import Entry
from referee.core.verbs import Verb
from referee.engine.hand import Hand
from referee.engine.mechanics.answers import Asking, start_answers
from referee.engine.mechanics.display import OnDisplay, clear_display, lose_track_of_display, picked, put_on_display
from referee.engine.mechanics.in_turn import OneEach
from referee.engine.mechanics.mechanic import Mechanic
from referee.engine.moves import FOLD, Amount, Choice, Move, Turn
from referee.engine.player import Player
from referee.rulebook import steps


class Auction(OneEach):
    verbs = frozenset({Verb.PICK, Verb.CARDS})

    def __init__(self, hand: Hand, spec: steps.Auction) -> None:
        super().__init__(hand, spec)
        self.spec = spec
        self.cards = hand.state(OnDisplay).cards
        self.turned = False
        self.bidding: Bidding | None = None
        clear_display(hand)

    def advance(self) -> Turn | Mechanic | None:
        hand = self.hand
        if not self.turned:
            self.turned = True
            return put_on_display(hand, len(hand.live))
        if not self.bidding and (self.cards or hand.record.skipping):
            self.bidding = Bidding(hand, self.spec)
            return self.bidding
        if hand.record.skipping and self.pending():
            return Turn(None, "to hand out the cards")
        bids = self.bidding.bids if self.bidding else {}
        player = max(self.pending(), key=lambda player: bids.get(player, 0), default=None)  # ties go from the left
        if not (player and self.cards):
            clear_display(hand)
            return None
        if self.spec.pick and len(self.cards) > 1:
            return Turn(player, "to pick a card")
        highest = max(self.cards, key=lambda card: (not card.rank, card.rank, SUITS.find(card.suit)))
        self.cards.remove(highest)
        return self.give(player, highest, "up") or Mechanic(hand)

    def skip(self) -> None:
        lose_track_of_display(self.hand)
        self.deal_unseen("up")

    def moves(self, player: Player) -> list[Move]:
        picks = (Choice(Verb.PICK, at + 1, card.face, also=(Verb.CARDS,)) for at, card in enumerate(self.cards))
        return [*picks, FOLD]

    def take(self, player: Player, entry: Entry) -> Mechanic | None:
        place = picked(self.cards, entry, self.waiting(Turn(player, "to pick a card")))
        return self.give(player, self.cards.pop(place), "up")


class Bidding(Asking):
    """Nobody pays until the last bid is in, since the pot would give a bid away."""

    verbs = frozenset({Verb.BID})
    what = "to bid"

    def __init__(self, hand: Hand, spec: steps.Auction) -> None:
        super().__init__(hand, at_once=True)
        self.spec = spec
        self.bids: dict[Player, int] = {}

    def advance(self) -> Turn | Mechanic | None:
        if turn := super().advance():
            return turn
        bidders = [player for player in self.hand.live if self.bids.get(player)]
        if paid := [(player.name, self.hand.charge(player, self.bids[player])) for player in bidders]:
            self.hand.announce("bids", paid=paid, pot=self.hand.pot)
        start_answers(self.hand)
        return None

    def skip(self) -> None:
        """A bid that was not entered is left for `pot` to make up, as a bet is."""
        for player in self.hand.live:
            self.said.setdefault(player, self.hand.cash(0))

    def bounds(self, player: Player) -> Amount:
        chip, room = self.hand.toggles.chip, self.hand.room // len(self.hand.players)
        most = player.within_stack(room if self.spec.most is None else min(room, self.spec.most))
        return Amount(Verb.BID, min(self.spec.least, most - most % chip), most - most % chip, chip)

    def moves(self, player: Player) -> list[Move]:
        return [self.bounds(player), FOLD]

    def take(self, player: Player, entry: Entry) -> None:
        hand, amount, bounds = self.hand, entry.amount or 0, self.bounds(player)
        hand.check_chips(amount)
        hand.check_stack(player, amount)
        if not bounds.least <= amount <= bounds.most:
            rule = self.spec.toggle("least" if amount < bounds.least else "most")
            hand.private_breach(player, rule, "That bid is out of bounds", self.waiting(Turn(player, self.what)))
        self.note(player, hand.cash(amount))
        self.bids[player] = amount
