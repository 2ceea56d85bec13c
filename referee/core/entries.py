"""What can be entered at a table: a class for each family of verbs."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, replace
from enum import StrEnum
from typing import Any, ClassVar

from referee.core.cards import Card
from referee.core.postings import KITTY
from referee.core.verbs import Role, Verb

Settings = tuple[tuple[str, str], ...]  # (toggle, value as text)
Pins = tuple[tuple[int, tuple[str, ...]], ...]  # (an entry's number, the players whose it was)
Amounts = tuple[tuple[str, int], ...]  # (a seat's id, cents)

ALL = "all"
BANK = "bank"
PARTIES = (ALL, BANK, KITTY)  # which may stand where a player does


class How(StrEnum):
    """The word that qualifies an amount. Its value is the stored text."""

    PLAIN = ""
    TO = "to"
    BY = "by"
    POT = "pot"
    CASH = "cash"
    CHIPS = "chips"
    DEAD = "dead"


class DealKind(StrEnum):
    """How those who are left in a tournament share its prizes. Its value is the stored text."""

    ICM = "icm"
    CHIPS = "chips"
    EVEN = "even"
    AGREED = "agreed"


class ClockAction(StrEnum):
    """What follows `clock`. Its value is the stored text."""

    START = "start"
    PAUSE = "pause"
    NEXT = "next"
    BACK = "back"
    SET = "set"


@dataclass(frozen=True, slots=True)
class Entry:
    """One thing that was entered. A verb that nothing follows, such as `away`, needs no more than this.

    Players are named by the ids of their seats, which a later `rename` leaves alone.
    """

    seat_fields: ClassVar[tuple[str, ...]] = ()  # those besides `player` that hold seats' ids

    verb: Verb
    player: str | None = None  # None is whoever has the turn

    # The envelope: how the entry arrived, whatever it says.
    _: KW_ONLY
    allow: bool = False  # it stands even if it breaks a rule
    phone: str | None = None  # the seat whose phone sent it
    request: str = ""  # the sender's own id for its line, so that a line sent twice is recorded once

    def __post_init__(self) -> None:
        assert type(self) is FAMILIES[self.verb], f"`{self.verb}` belongs to {FAMILIES[self.verb].__name__}"


@dataclass(frozen=True, slots=True)
class MoveEntry(Entry):
    """A move of play, or the table's word on a hand's cards or chips, as in `holds` and `put`."""

    seat_fields = ("other", "takers")

    amount: int | None = None
    how: How = How.PLAIN
    cards: tuple[Card | None, ...] = ()  # None is a card that the dealer missed
    groups: tuple[int, ...] = ()  # how many of the cards stand between slashes
    numbers: tuple[int, ...] = ()  # the cards drawn or traded, the place picked, or how often the board is run
    other: str | None = None  # the player traded with or picked from
    takers: tuple[str, ...] = ()  # who got each card, when a pin holds it to them
    counts_as: tuple[tuple[Card, Card], ...] = ()  # some of the cards, each with what the table says it counts as


@dataclass(frozen=True, slots=True)
class DealEntry(Entry):
    """`hand`: the call of a game, and who is dealt in."""

    seat_fields = ("dealer", "without", "joining")

    game: str | None = None  # None is the last game again
    modifiers: tuple[str, ...] = ()
    title: str = ""  # of a game that the table names itself
    settings: Settings = ()
    dealer: str | None = None
    without: tuple[str, ...] = ()
    joining: tuple[str, ...] = ()  # newcomers to a carried pot


@dataclass(frozen=True, slots=True)
class AwardEntry(Entry):
    """`wins`, `chop` and `showdown`: who gets the pot, or is left to show for it."""

    seat_fields = ("players",)

    players: tuple[str, ...] = ()  # none is everyone still in
    by_odds: bool = False
    amounts: tuple[Amounts, ...] = ()  # what `chop odds` gives out of each pot, or `chop agreed` out of the prizes
    deal: DealKind | None = None  # for a `chop` of a tournament's prizes
    share: str = ""  # the one share that `wins` gives. With no players, nobody wins it


@dataclass(frozen=True, slots=True)
class RemarkEntry(Entry):
    """A `note`, or a `kill` or `misdeal` with its reason."""

    text: str = ""


@dataclass(frozen=True, slots=True)
class SeatEntry(Entry):
    """`seat`: newcomers, or players who change places."""

    seat_fields = ("after",)

    names: tuple[str, ...] = ()
    ids: tuple[str, ...] = ()  # one for each name, where the names are not their ids
    after: str | None = None
    visiting: bool = False  # they are here for the money, and are not dealt in


@dataclass(frozen=True, slots=True)
class RenameEntry(Entry):
    """`rename`: a player's new name."""

    new_name: str = ""
    old_name: str = ""  # only where it is not the player's id


@dataclass(frozen=True, slots=True)
class SetEntry(Entry):
    """`set`: toggles for the rest of the night."""

    game: str | None = None  # None is every game
    settings: Settings = ()


@dataclass(frozen=True, slots=True)
class SaveEntry(Entry):
    """`save game`: a game of the table's own, for this night and later ones.

    `remove game` has a definition only where the game was dealt tonight, and so stays until the night ends.
    """

    name: str = ""
    definition: str = ""  # a game file on one line. Without one, the table puts in the last game called.


@dataclass(frozen=True, slots=True)
class MoneyEntry(Entry):
    """Money outside the pot, such as a buy-in, a count or a payment."""

    seat_fields = ("other", "payers")

    amount: int | None = None
    how: How = How.PLAIN
    other: str | None = None  # who is given it, takes the gap, or has paid up
    payers: tuple[str, ...] = ()  # those whom `collect` collects from


@dataclass(frozen=True, slots=True)
class BillEntry(Entry):
    """`owe`: a debt of one player, of several, or of `all`."""

    seat_fields = ("creditor", "debtors", "without", "joining")

    amount: int | None = None
    creditor: str | None = None
    reason: str = ""
    debtors: tuple[str, ...] = ()  # where there are several, and so no `player`
    without: tuple[str, ...] = ()  # those whom `all` leaves out
    joining: tuple[str, ...] = ()  # those whom `all` takes in, though they are not at the table


@dataclass(frozen=True, slots=True)
class TournamentEntry(Entry):
    """`tournament`. It is stored with every key spelled out, or if one is running, with the keys that change."""

    structure: str = ""  # the named one that gives the keys which are left out
    settings: Settings = ()

    @property
    def begins(self) -> bool:
        """Whether, as stored, it starts a tournament. No change of terms can give a buy-in."""
        return "buyin" in dict(self.settings)


@dataclass(frozen=True, slots=True)
class ClockEntry(Entry):
    """`clock`: starts it, pauses it, moves it by a level, or sets the time that is left."""

    action: ClockAction = ClockAction.START
    left: int | None = None  # seconds, for `set`


@dataclass(frozen=True, slots=True)
class BustEntry(Entry):
    """`busts`: a player is out, with no hand recorded."""

    seat_fields = ("by",)

    by: tuple[str, ...] = ()  # those who share the knockout
    tied: bool = False  # shares the place of whoever went out last


@dataclass(frozen=True, slots=True)
class TablesEntry(Entry):
    """`tables`: the draw for seats, which is made once and stored."""

    seat_fields = ("players",)

    players: tuple[str, ...] = ()  # table by table, each from its first seat
    sizes: tuple[int, ...] = ()  # how many of them sit at each table


@dataclass(frozen=True, slots=True)
class TableChangeEntry(Entry):
    """`moves`: a player goes to another table."""

    table: int = 0


@dataclass(frozen=True, slots=True)
class CorrectionEntry(Entry):
    """`amend`, `strike`, `insert` and `undo`."""

    targets: tuple[int, ...] = ()  # the number of the entry corrected, or of the first and last undone
    instead: Entry | None = None  # what `amend` or `insert` puts in
    only: bool = False  # it leaves each later action with its player
    pins: Pins = ()  # which it does by storing whose they were

    @property
    def target(self) -> int:
        return self.targets[0]


_BY_ROLE: dict[Role, type[Entry]] = {
    Role.MOVE: MoveEntry,
    Role.OVERRIDE: MoveEntry,
    Role.SEATING: Entry,
    Role.MONEY: MoneyEntry,
    Role.TOURNAMENT: MoneyEntry,
    Role.CORRECTION: CorrectionEntry,
    Role.SHORTHAND: MoveEntry,
}
# The class of each verb's entries. It follows from the verb's role, but for those listed.
FAMILIES: dict[Verb, type[Entry]] = {verb: _BY_ROLE[verb.usage.role] for verb in Verb} | {
    Verb.HAND: DealEntry,
    Verb.WINS: AwardEntry,
    Verb.CHOP: AwardEntry,
    Verb.SHOWDOWN: AwardEntry,
    Verb.NOTE: RemarkEntry,
    Verb.KILL: RemarkEntry,
    Verb.MISDEAL: RemarkEntry,
    Verb.SEAT: SeatEntry,
    Verb.RENAME: RenameEntry,
    Verb.SET: SetEntry,
    Verb.SAVE: SaveEntry,
    Verb.REMOVE: SaveEntry,
    Verb.PAID: MoneyEntry,
    Verb.OWE: BillEntry,
    Verb.TOURNAMENT: TournamentEntry,
    Verb.CLOCK: ClockEntry,
    Verb.BUSTS: BustEntry,
    Verb.TABLES: TablesEntry,
    Verb.MOVES: TableChangeEntry,
}


def blank_entry(verb: Verb, player: str | None = None) -> Entry:
    """Make an entry of the verb's family, with nothing after the verb."""
    return FAMILIES[verb](verb, player)


def unwrapped(entry: Entry) -> Entry:
    """Return what an `amend` or `insert` puts in, and any other entry as it is."""
    if isinstance(entry, CorrectionEntry) and entry.instead:
        return entry.instead
    return entry


def cards_of(entry: Entry) -> tuple[Card | None, ...]:
    """Return the cards that an entry names, which only a move does."""
    return entry.cards if isinstance(entry, MoveEntry) else ()


def seats_in(entry: Entry) -> list[str]:
    """List the ids of the seats and other parties that an entry names."""
    ids = [entry.player] if entry.player else []
    for field in entry.seat_fields:
        if named := getattr(entry, field):
            ids += [named] if isinstance(named, str) else named
    return ids


def reseated(entry: Entry, ids: Mapping[str, str]) -> Entry:
    """Return the entry with each of these seats' ids changed for another."""
    changes: dict[str, Any] = {}
    for field in ("player", *entry.seat_fields):
        named = getattr(entry, field)
        if isinstance(named, tuple):
            changes[field] = tuple(ids.get(id, id) for id in named)
        else:
            changes[field] = ids.get(named, named)
    return replace(entry, **changes)
