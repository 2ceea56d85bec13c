"""Buying a card from a display."""

from dataclasses import dataclass, field

from referee.core.cards import Card
from referee.core.entries import Entry
from referee.core.errors import Illegal
from referee.core.verbs import Verb
from referee.engine.hand import Hand
from referee.engine.mechanics.in_turn import OneEach, one_card
from referee.engine.mechanics.mechanic import Mechanic
from referee.engine.mechanics.prices import price_of
from referee.engine.mechanics.shared import Laying
from referee.engine.moves import FOLD, Cards, Choice, Move, Turn
from referee.engine.player import Player
from referee.rulebook import steps

_THE_DECK = 0


@dataclass
class OnDisplay:
    """Face-up cards that are waiting for an owner, from the oldest."""

    cards: list[Card] = field(default_factory=list)


def put_on_display(hand: Hand, count: int) -> Laying:
    def put(cards: list[Card]) -> None:
        hand.state(OnDisplay).cards += cards
        hand.announce("board", group="display", cards=tuple(hand.state(OnDisplay).cards))

    return Laying(hand, count, "to fill the display", put)


def clear_display(hand: Hand) -> None:
    cards = hand.state(OnDisplay).cards
    while cards:
        hand.deck.clear_from_table(cards.pop())


def lose_track_of_display(hand: Hand) -> None:
    cards = hand.state(OnDisplay).cards
    while cards:
        hand.deck.put_back(cards.pop())


def picked(cards: list[Card], entry: Entry, advice: str) -> int:
    """The place among these cards of the one that an entry picks, by its number or its name."""
    if len(entry.cards) == 1 and not entry.numbers and entry.cards[0] in cards:
        return cards.index(entry.cards[0])
    if entry.numbers and not entry.cards and 1 <= entry.numbers[0] <= len(cards):
        return entry.numbers[0] - 1
    raise Illegal("That is not one of the cards on display.", advice, rule="cards")


class Buying(OneEach):
    """`pick` takes a card's number, the card itself, or `deck`. A card typed alone is picked too.

    Where the top of the deck is free, `pass` takes it.
    """

    verbs = frozenset({Verb.PICK, Verb.BUY, Verb.CARDS})

    def __init__(self, hand: Hand, spec: steps.Display) -> None:
        super().__init__(hand, spec)
        self.spec = spec
        self.cards = hand.state(OnDisplay).cards
        self.filled = False
        self.turning_for: Player | None = None  # the top of the deck, to see its price
        if spec.fresh:
            clear_display(hand)

    def advance(self) -> Turn | Mechanic | None:
        hand, player = self.hand, self.turning_for
        if player and player.live:
            return Turn(player, "to turn the top of the deck")
        self.turning_for = None
        if not self.filled and len(self.cards) < self.spec.cards and (self.pending() or not self.spec.fresh):
            self.filled = True
            return put_on_display(hand, self.spec.cards - len(self.cards))
        player = next(iter(self.pending()), None) if self.cards else self.next_player()
        return Turn(player, "to buy a card") if player else None

    def skip(self) -> None:
        self.turning_for = None
        lose_track_of_display(self.hand)
        self.deal_unseen(self.spec.face if self.spec.face == self.spec.deck_face else None)

    def price(self, card: Card, place: int) -> int:
        spec = self.spec
        if spec.ranks:  # a joker has the price of the last group
            place = next((at for at, cards in enumerate(spec.ranks) if card in cards), -1)
        return price_of(self.hand, spec.prices[min(place, len(spec.prices) - 1)], None)

    def moves(self, player: Player) -> list[Move]:
        if self.turning_for:
            return [Cards(Verb.UP, 1, also=(Verb.CARDS,)), FOLD]
        moves: list[Move] = [
            Choice(Verb.PICK, at + 1, card.face, self.price(card, at), also=(Verb.CARDS,))
            for at, card in enumerate(self.cards)
        ]
        if self.hand.deck.stub:
            label = "priced by its rank" if self.spec.ranks else f"face {self.spec.deck_face}"
            price = price_of(self.hand, self.spec.deck_costs, None)
            moves.append(
                Choice(Verb.PICK, _THE_DECK, label, price, also=() if price or self.spec.ranks else (Verb.PASS,))
            )
        return [*moves, FOLD]

    def take(self, player: Player, entry: Entry) -> Mechanic | None:
        hand, spec = self.hand, self.spec
        if self.turning_for:
            return self.buy_turned(player, one_card(entry))
        if entry.verb is Verb.PASS or (entry.verb is Verb.PICK and entry.numbers == (_THE_DECK,) and hand.deck.stub):
            self.pay(player, price_of(hand, spec.deck_costs, None), "the top of the deck", spec.toggle("deck_costs"))
            if not spec.ranks:
                return self.deal(player, spec.deck_face, entry)
            self.turning_for = player
            return self.buy_turned(player, one_card(entry)) if entry.cards else None
        advice = self.waiting(Turn(player, "to buy a card"))
        if entry.verb is Verb.BUY:
            raise Illegal("Say which card, with `pick`.", advice, rule="cards")
        place = picked(self.cards, entry, advice)
        card, self.filled = self.cards.pop(place), False
        self.pay(player, self.price(card, place), card.face)
        return self.give(player, card, spec.face)

    def buy_turned(self, player: Player, card: Card) -> Mechanic | None:
        self.turning_for = None
        self.hand.deck.take(1)
        self.hand.deck.lay(card)
        self.pay(player, self.price(card, 0), card.face)
        return self.give(player, card, self.spec.deck_face)
