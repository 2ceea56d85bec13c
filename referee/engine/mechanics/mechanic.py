"""What every mechanic answers: what it waits for, which moves are legal, and what a move does."""

from collections.abc import Iterable
from typing import ClassVar, NamedTuple

from referee.core.cards import Card
from referee.core.entries import Entry
from referee.core.errors import Illegal, Unreadable
from referee.core.verbs import Verb
from referee.core.words import listed
from referee.engine.hand import Hand, Phase
from referee.engine.moves import Move, Turn
from referee.engine.player import Player
from referee.engine.suits import is_suitless

UP_CARDS = (Verb.UP, Verb.CARDS)


class Danger(NamedTuple):
    """What the next card turned could do, from public cards only."""

    prices: dict[int, list[Card]]  # the most expensive first, with the unseen cards that cost that much
    killers: list[Card]  # unseen cards that kill a hand
    killers_gone: list[Card]


class Mechanic:
    """One part of a game at work. The base class waits for nothing, so it also serves to say "ask me again"."""

    verbs: ClassVar[frozenset[Verb]] = frozenset()  # it explains why one of these is not legal, or lets it stand
    in_turn = False  # it has an order, which the table may allow a player to jump
    phase: ClassVar[Phase] = Phase.OTHER
    needed_for_showdown = False  # `showdown` cannot skip it

    def __init__(self, hand: Hand) -> None:
        self.hand = hand

    def advance(self) -> "Turn | Mechanic | None":
        """Do all that needs no news from the table. Returns what it waits for, a mechanic to play first, or None.

        A player may be killed at any moment, so the answer is worked out from the hand as it stands.
        """
        return None

    def skip(self) -> "Mechanic | None":
        """Get past the turn that it waits for, on the way to the showdown. Everyone still in has stayed and paid."""
        raise Illegal("This part of the game cannot be skipped.", "Enter it, or say who `wins`.", rule="showdown")

    # Legal moves

    def moves(self, player: Player) -> Iterable[Move]:
        """The moves of a player whom the turn asks."""
        return []

    def table_moves(self) -> list[Move]:
        """The moves that are nobody's own, when the turn is the table's."""
        return []

    def side_moves(self, player: Player | None) -> list[Move]:
        """Moves that the turn does not wait for. It is asked for these even while it waits on another mechanic."""
        return []

    def awaited(self, turn: Turn) -> list[Move]:
        """What a prompt offers: the moves of the player who has the turn, or one of each kind if the table has it."""
        if turn.player:
            return sorted(self.moves(turn.player), key=lambda move: move.verb is Verb.FOLD)
        own = [move for player in turn.at_once for move in self.moves(player)]
        return list({move.verb: move for move in [*own, *self.table_moves()]}.values())

    def waiting(self, turn: Turn) -> str:
        """The advice that ends most refusals. Anyone may overhear it, so it gives no hole cards away."""
        choices = dict.fromkeys(move.words(self.hand.toggles.currency) for move in self.awaited(turn))
        return f"Waiting for {turn.player.name if turn.player else 'the table'} {turn.what}: {listed(choices, 'or')}."

    # Taking moves. Each may return a mechanic to play next.

    def take(self, player: Player, entry: Entry) -> "Mechanic | None":
        return None

    def take_for_table(self, entry: Entry) -> "Mechanic | None":
        return None

    def fold(self, player: Player) -> "Mechanic | None":
        self.hand.drop(player)
        self.hand.announce("folds", player=player.name)
        return None

    def gives_way_to(self, named: Player | None, entry: Entry) -> bool:
        """Whether an entry that is no answer to an optional turn shows that the table has gone past it."""
        return True

    def go_on(self) -> "Mechanic | None":
        """Do what goes without saying, in an optional turn."""
        return None

    def take_the_tables_word(self, winners: list[Player]) -> bool:
        """Take `wins`, or with no winners `chop`, if it settles something less than the pot here."""
        return False

    def takes_no_turn(self, verb: Verb) -> bool:
        return False

    def overhears(self, named: Player | None, entry: Entry) -> bool:
        """Whether an entry that nobody offers is still this mechanic's to judge, although it is not the one waiting."""
        return False

    def make_way(self, named: Player | None, entry: Entry) -> "Mechanic | None":
        """Follow the table, which made this entry while the mechanic waits for another. Returns what to play first."""
        return None

    def return_uncalled(self) -> None:
        """Get ready for the table to give a pot away, after which play may go on for a side pot."""

    # What the table shows

    @property
    def still_in(self) -> list[Player]:
        return list(self.hand.live)

    @property
    def outlasts_folds(self) -> bool:
        """Whether it plays on when one player is left."""
        return False

    def danger(self) -> Danger | None:
        return None


def with_suits(cards: Iterable[Card | None]) -> None:
    """Refuse a rank alone, which will do only in a hand that is shown."""
    for card in cards:
        if card and is_suitless(card):
            raise Unreadable(f"{card.face} needs its suit here.", f"Write it as in {card}s.", rule="card")


def known(cards: Iterable[Card | None], why: str, *, suitless: bool = False) -> list[Card]:
    """The cards, refusing a missed one."""
    found = list(cards)
    if not suitless:
        with_suits(found)
    if None in found:
        raise Illegal(f"`??` will not do here, because {why}.", "Name the card.", rule="missed_card")
    return [card for card in found if card]


def takers_of(hand: Hand, entry: Entry) -> list[Player]:
    """The players whom an entry of cards is held to, when it is read again. None of them may be out by now."""
    takers = [player for id in dict.fromkeys(entry.names) for player in hand.players if player.seat.id == id]
    for player in takers:
        if not player.live:
            raise Illegal(f"{player.name} is out of this hand.", rule="cards")
    return takers
