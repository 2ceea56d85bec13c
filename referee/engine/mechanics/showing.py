"""Showing hidden cards: a whole hand, a hand with cards still to come, and up cards that the dealer missed."""

from collections.abc import Iterable, Sequence

from referee.core.cards import Card, faces
from referee.core.entries import Entry
from referee.core.errors import Illegal
from referee.core.verbs import Verb
from referee.core.words import counted
from referee.engine.hand import Hand, Phase
from referee.engine.mechanics.mechanic import UP_CARDS, Mechanic, known
from referee.engine.moves import Cards, MissedCards, Move
from referee.engine.player import Player


def not_among(cards: Iterable[Card], others: Iterable[Card]) -> list[Card]:
    """The cards, less one copy for each of the others."""
    rest = list(cards)
    for card in others:
        if card in rest:
            rest.remove(card)
    return rest


def check_once_each(hand: Hand, cards: Sequence[Card]) -> None:
    if len(set(cards)) < len(cards) and any(cards.count(card) > max(1, hand.rules.copies[card]) for card in cards):
        raise Illegal(f"{faces(cards)} names a card twice.", "Check the cards.", rule="card")


def show_hand(hand: Hand, player: Player, typed: Sequence[Card | None]) -> None:
    """Put a player's whole hand on the table. Cards that are known already may be repeated or left out."""
    cards, deck = known(typed, "a hand is shown whole"), hand.deck
    check_once_each(hand, cards)
    new = not_among(cards, player.up + player.hole)
    if len(new) > player.unknown:
        new = not_among(new, hand.layout.shared_cards)
    if len(new) != player.unknown:
        besides = f" besides {faces(player.hole + player.up)}" if player.hole or player.up else ""
        cause = f"{player.name} has {counted(player.unknown, 'card')} to show{besides}, not {len(new)}."
        raise Illegal(cause, "`discard` records a card thrown away." if hand.layout.barred else "", rule="cards")
    if must_name_missed(hand, player):
        advice = f"First name it: `{player.name} up CARD`."
        raise Illegal("It matters here which card was face up.", advice, rule="missed_card")
    missed = player.missed
    for card in new[:missed]:
        deck.name_missed(player, card)
    deck.note_hole(player, player.hole + new[missed:], seen=True)
    player.shown = True


def must_name_missed(hand: Hand, player: Player) -> bool:
    """Whether nobody could tell, among the cards shown, which had been face up."""
    return player.missed > 0 and len(player.hole) < player.down and hand.layout.hole_matters


def name_missed(hand: Hand, player: Player, cards: Sequence[Card | None]) -> None:
    for card in known(cards, "it is the missed card that is being named"):
        hand.deck.name_missed(player, card)
    hand.announce("missed_named", player=player.name, cards=cards)


class MissedUpCards(Mechanic):
    """An up card that was entered as `??` can be named at any time."""

    def side_moves(self, player: Player | None) -> list[Move]:
        if player and player.missed:
            return [MissedCards(Verb.UP, player.missed, also=(Verb.CARDS,), needs_name=True)]
        return []

    def take(self, player: Player, entry: Entry) -> None:
        name_missed(self.hand, player, entry.cards)


class EarlyShow(Mechanic):
    """Once nobody can bet any more, a player may show or muck with cards still to come."""

    def side_moves(self, player: Player | None) -> list[Move]:
        hand = self.hand
        if not (player and hand.betting_is_over) or hand.phase is Phase.SHOWDOWN:
            return []
        muck = Move(Verb.MUCK)
        if must_name_missed(hand, player):
            return [muck]
        also = () if hand.phase is Phase.TURNING else UP_CARDS  # there, bare cards are cards being turned
        return [Cards(Verb.SHOW, player.unknown, player.unknown, from_hand=True, also=also, needs_name=True), muck]

    def take(self, player: Player, entry: Entry) -> None:
        show_hand(self.hand, player, entry.cards)
        self.hand.announce("shows_early", player=player.name, cards=player.up + player.hole)
