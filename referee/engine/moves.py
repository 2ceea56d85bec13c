"""Legal moves, and the turn that the table waits for. Routing, prompts, buttons and the simulator read these."""

from dataclasses import KW_ONLY, dataclass, replace
from datetime import datetime
from typing import NamedTuple, Self

from referee.core.cards import Card
from referee.core.entries import MoveEntry
from referee.core.money import Cents, cash
from referee.core.verbs import Verb
from referee.core.words import counted
from referee.engine.player import Player

NO_LIMIT = 10**12  # cents: a bound from here up is only the limit on any amount, and not worth showing


@dataclass(frozen=True, slots=True)
class Move:
    """A move that is one word, such as `check`. Each subclass adds the bounds on what follows its verb."""

    verb: Verb
    _: KW_ONLY
    also: tuple[Verb, ...] = ()  # other verbs that make the same move
    needs_name: bool = False  # even from the player who has the turn
    barred_by_hole_cards: bool = False  # it only looks legal, to someone who has not seen those

    def fits(self, entry: MoveEntry) -> bool:
        """Say whether the entry is an attempt at this move. Its mechanic still checks the amount and the cards."""
        return (entry.verb is self.verb or entry.verb in self.also) and not (self.needs_name and not entry.player)

    def as_others_see_it(self) -> Self:
        return replace(self, barred_by_hole_cards=False)

    def words(self, currency: str) -> str:
        """Return the move as a prompt offers it."""
        return self.verb


@dataclass(frozen=True, slots=True)
class Unlisted(Move):
    """A move that is taken if the dealer saw it made, but is on no list, since nobody would choose it."""


@dataclass(frozen=True, slots=True)
class Payment(Move):
    """A move at a set price: `call`, `allin`, `pay` or `buy`."""

    cost: Cents

    def words(self, currency: str) -> str:
        if self.verb is Verb.ALL_IN:
            return self.verb
        return f"{'buy for' if self.verb is Verb.BUY else self.verb} {cash(self.cost, currency)}"


@dataclass(frozen=True, slots=True)
class Amount(Move):
    """A move with an amount of the player's choosing, in whole chips. For a raise, it is what the raise adds."""

    least: Cents
    most: Cents
    chip: Cents
    level: Cents = 0  # the bet that a raise goes on top of
    said_as_total: bool = False  # this table says `raise to`
    usual: Cents | None = None  # what the verb alone comes to, if it may stand alone

    @property
    def bounds_as_said(self) -> tuple[int, int]:
        """The least and the most that may follow the bare verb."""
        base = self.level if self.said_as_total else 0
        return base + self.least, base + self.most

    def words(self, currency: str) -> str:
        verb = f"raise {'to' if self.said_as_total else 'by'}" if self.verb is Verb.RAISE else self.verb
        least, most = (cash(cents, currency) for cents in self.bounds_as_said)
        if self.usual is not None:
            return f"{verb} {cash(self.usual, currency)}"
        if self.needs_name:
            return f"NAME {verb} AMOUNT"
        if least == most:
            return f"{verb} {least}"
        return f"{verb} {least}-{most}" if self.most < NO_LIMIT else f"{verb} {least}+"


@dataclass(frozen=True, slots=True)
class Exchange(Move):
    """A draw of a number of cards."""

    least: int
    most: int
    showing_an_ace: bool = False  # the ace is named after the number

    def words(self, currency: str) -> str:
        if self.showing_an_ace:
            return f"{self.verb} {self.most} showing an ace"
        return f"{self.verb} {self.most}" if self.least == self.most else f"{self.verb} {self.least}-{self.most}"


@dataclass(frozen=True, slots=True)
class Cards(Move):
    """A move that names cards. `due` of them finish it, and they may come `least` at a time."""

    due: int
    least: int = 1
    from_hand: bool = False  # they are the player's own hidden cards, and not the deck's
    among: tuple[Card, ...] = ()  # if only certain cards will do
    may_be_more: bool = False  # the record has lost count of the hand, so `due` is only the usual number
    by_place: bool = False  # and it is shown as hole cards, a /, and up cards

    @property
    def is_dealt(self) -> bool:
        """Whether the cards come from the deck, and are nobody's choice."""
        return not (self.from_hand or self.among)

    def words(self, currency: str) -> str:
        if Verb.CARDS in self.also and self.verb is not Verb.SHOW:
            return "type the card" if self.due == 1 else f"type {self.due} cards"
        return f"{self.verb} {counted(self.due, 'card')}" if self.due else self.verb


@dataclass(frozen=True, slots=True)
class MissedCards(Cards):
    """Naming up cards that the dealer missed. More cards than were missed are a whole hand being shown."""

    def fits(self, entry: MoveEntry) -> bool:
        return Move.fits(self, entry) and 0 < len(entry.cards) <= self.due


@dataclass(frozen=True, slots=True)
class Rank(Move):
    """A move that names a rank, such as `wild 7`."""

    may_be_none: bool = False

    def words(self, currency: str) -> str:
        return f"{self.verb} RANK or {self.verb} none" if self.may_be_none else f"{self.verb} RANK"


@dataclass(frozen=True, slots=True)
class Choice(Move):
    """One of a few numbered options, such as `run 2`. Each option is a move of its own."""

    number: int
    label: str
    cost: Cents = 0

    def words(self, currency: str) -> str:
        price = f" for {cash(self.cost, currency)}" if self.cost else ""
        return f"{self.verb} {self.number or 'deck'} ({self.label}{price})"


@dataclass(frozen=True, slots=True)
class Target(Move):
    """A move that names another player."""

    seat: str  # its id
    label: str

    def words(self, currency: str) -> str:
        return f"{self.verb} {self.label}"


@dataclass(frozen=True, slots=True)
class Trade(Move):
    """A trade with one other player, of up to `most` cards."""

    partner: str  # a seat's id
    most: int

    def words(self, currency: str) -> str:
        return "NAME trade NAME CARDS"


@dataclass(frozen=True, slots=True)
class Tally(Move):
    """Each player's total of trades, which is at least what has been entered."""

    entered: tuple[int, ...]

    def words(self, currency: str) -> str:
        return "trades N N ..."


@dataclass(frozen=True, slots=True)
class Award(Move):
    """The table gives the pot to a player, or one share of it."""

    share: str = ""

    def words(self, currency: str) -> str:
        return f"NAME wins {self.share}".strip()


FOLD = Move(Verb.FOLD)
MUCK = Move(Verb.MUCK, also=(Verb.FOLD,))
UP_CARD = Cards(Verb.UP, 1, also=(Verb.CARDS,))


class Turn(NamedTuple):
    """What the table waits for."""

    player: Player | None  # whose an entry with no name is; None when the table as a whole is asked
    what: str  # follows "waiting for Ann": "to draw"
    owes: int = 0
    at_once: tuple[Player, ...] = ()  # all who may move now, where the order does not matter
    sealed: bool = False  # nobody may hear an answer until the last is in
    deadline: datetime | None = None
    optional: bool = False  # it need not be answered: an entry for what comes next passes over it

    def asks(self, player: Player | None) -> bool:
        return player is self.player or player in self.at_once
