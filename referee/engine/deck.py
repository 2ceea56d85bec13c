"""Where the cards are, as far as the table has seen."""

from referee.core.cards import Card, faces
from referee.core.errors import Illegal
from referee.engine.player import Player

DEAD = "among the dead cards"
ON_THE_TABLE = "on the table"


class Deck:
    def __init__(self, cards: frozenset[Card]) -> None:
        self.cards = cards
        self.stub = len(cards)
        self.muck = 0  # discards and folded hands
        self.places: dict[Card, Player | str] = {}
        self.seen: set[Card] = set()  # by everyone, unlike those told with `holds`
        self.shuffles = 0

    def place(self, card: Card, where: Player | str) -> None:
        if (found := self.places.get(card)) is not None:
            there = found if isinstance(found, str) else f"in {found.name}'s hand"
            raise Illegal(
                f"{card.face} is already {there}.", "Check the card, or `amend` the entry that named it.", rule="card"
            )
        if card not in self.cards:
            raise Illegal(f"{card.face} is not in this game's deck.", "Check the card.", rule="card")
        self.places[card] = where

    def tell(self, player: Player, card: Card) -> None:
        """One of his hole cards is this one."""
        if card not in player.hole:
            self.place(card, player)
            if len(player.hole) == player.down:
                known = f"are known to be {faces(player.hole)}" if player.down else "are none"
                raise Illegal(f"{player.name} cannot hold {card.face}: the hidden cards {known}.", rule="cards")
            player.hole.append(card)

    def turn(self, player: Player, card: Card | None) -> None:
        """One of his hole cards goes face up."""
        if card is None:
            self.forget(player)  # it may have been any of them
            player.missed += 1
        else:
            if card in player.up:
                self.place(card, player)
            self.tell(player, card)
            player.hole.remove(card)
            player.up.append(card)
            self.seen.add(card)
        player.down -= 1

    def deal_up(self, player: Player, card: Card | None) -> None:
        if card is None:
            player.missed += 1
        else:
            self.place(card, player)
            player.up.append(card)
            self.seen.add(card)

    def name_missed(self, player: Player, card: Card) -> None:
        self.deal_up(player, card)
        player.missed -= 1

    def forget(self, player: Player) -> None:
        for card in player.hole:
            del self.places[card]
            self.seen.discard(card)
        player.hole.clear()
        player.shown = False

    def discard(self, player: Player, card: Card) -> None:
        """A card of his, up or down, is dead."""
        if card in player.up:
            player.up.remove(card)
        else:
            self.tell(player, card)
            player.hole.remove(card)
            player.down -= 1
        self.places[card] = DEAD
        self.muck += 1

    def take_in(self, player: Player) -> None:
        """His whole hand is dead."""
        self.muck += player.hidden + len(player.up)
        for card in player.hole + player.up:
            self.places[card] = DEAD

    def shuffle(self) -> None:
        self.stub, self.muck = self.stub + self.muck, 0
        self.shuffles += 1
        self.places = {card: where for card, where in self.places.items() if where != DEAD}
        self.seen &= self.places.keys()
