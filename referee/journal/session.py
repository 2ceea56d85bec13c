"""A table kept in a journal."""

from collections.abc import Callable, Iterable
from datetime import datetime
from typing import NamedTuple, Self

from sqlalchemy import select

from referee.core.entries import Settings, unwrapped
from referee.core.errors import Illegal, Unreadable
from referee.core.postings import POT, Posting
from referee.core.verbs import Verb
from referee.engine.engine import Engine
from referee.engine.rulings import Ruling
from referee.journal import catalog
from referee.journal.append import append
from referee.journal.archive import ReadAhead, Stored
from referee.journal.catalog import Heading
from referee.journal.club import StoredClub
from referee.journal.decisions import count_decisions
from referee.journal.failures import replaced, swapped
from referee.journal.journal import Insert, Journal
from referee.journal.nights import seating
from referee.journal.schema import SESSION
from referee.journal.tonight import tonight
from referee.rulebook.book import Rulebook
from referee.rulebook.game import Game
from referee.rulebook.house import House
from referee.table.history import hand_entries, hand_with
from referee.table.in_force import since_last_hand
from referee.table.record import Event, Record
from referee.table.senders import AT_THE_TABLE, Sender
from referee.table.table import Table

_LAST_SESSION = select(SESSION.c.id).order_by(SESSION.c.id.desc()).limit(1)


class Moved(Illegal):
    """The line was typed against a table that has since been added to from elsewhere."""

    def __init__(self, missed: list[Event]) -> None:
        super().__init__(
            "The table has moved on from elsewhere, so this line was not recorded. Type it again if it still holds.",
            rule="moved",
        )
        self.missed = missed


class Session:
    """`table` is replaced when the session catches up or a write fails, so ask for it each time."""

    def __init__(self, journal: Journal, heading: Heading) -> None:
        self._journal = journal
        self._heading = heading
        self._stored = Stored.latest(journal, heading)
        self._table: Table | None = None
        self._awaited: str | None = None  # the name asked for, while the session is not stored yet
        self._extent = _extent(journal)
        self._lost_entries = False  # an older copy was put in place, and no line has been refused for it yet

    @classmethod
    def create(cls, journal: Journal, name: str | None, house: House) -> Self:
        return cls.store(journal, name, Table.over(Rulebook(house)))

    @classmethod
    def store(
        cls,
        journal: Journal,
        name: str | None,
        table: Table,
        *,
        suggested: str = "",
        progress: Callable[[int], None] | None = None,
        check: Callable[[], None] | None = None,
    ) -> Self:
        """Store a table as a new session, whole or not at all.

        `check` may refuse it once other writers are kept out. `progress` is told how many events are written.
        """
        name = None if name is None else catalog.checked_name(name)
        with journal.writing() as insert:
            if check:
                check()
            heading = add_session(journal, insert, name, table, suggested, progress)
        return cls(journal, heading)

    @classmethod
    def open(cls, journal: Journal, name: str | None) -> Self:
        """Open the session with this name, or without one, tonight's."""
        heading = tonight(journal) if name is None else catalog.find(journal, name)
        if heading is None:
            raise catalog.missing(journal, name)
        return cls(journal, heading)

    @classmethod
    def open_or_start(cls, journal: Journal, name: str | None, house: Callable[[], House]) -> tuple[Self, bool]:
        """Starts one, and says so, if there is none at all. That is stored only with the first line that it accepts.

        If another process starts it meanwhile, this one joins it there, under that one's house.
        """
        if catalog.find(journal, None):
            return cls.open(journal, name), False
        now = _now()
        session = cls(
            journal, Heading(catalog.checked_name(now.date().isoformat() if name is None else name), now, house())
        )
        session._awaited = name
        return session, True

    @property
    def journal(self) -> Journal:
        return self._journal

    @property
    def id(self) -> int:
        """Sessions are numbered from 1 in the order made. 0 until it is stored."""
        return self._heading.id

    @property
    def name(self) -> str:
        return self._heading.name

    @property
    def house(self) -> House:
        return self._heading.house

    @property
    def started(self) -> datetime:
        return self._heading.started

    @property
    def seal(self) -> str:
        """The hash of the last event, or before any, of the session's own row."""
        return self._stored.seal

    @property
    def table(self) -> Table:
        """Raises `Unreadable` if today's engine refuses the unfinished hand. All else here can be read regardless."""
        if self._table is None:
            self._table = Table.over(self._heading.rulebook(self.dealt_games()), self.record)
            self._table.club = StoredClub(self._journal, lambda: self._heading)
        return self._table

    @property
    def record(self) -> Record:
        return Record(self._stored, self._stored.last)

    def whole_record(self) -> Record:
        """For going through every hand."""
        return Record(ReadAhead(self._stored), self._stored.last)

    @property
    def names(self) -> dict[str, str]:
        return self._seating().night.names

    @property
    def currency(self) -> str:
        """The sign for its amounts, which is `CHIPS` in an imported tournament."""
        return self._seating().currency

    @property
    def tournament_is_running(self) -> bool:
        return self._seating().night.running is not None

    @property
    def pot(self) -> int:
        try:
            return self.table.engine.pot
        except Unreadable:
            postings = [each for each in self.postings() if POT in (each.payer, each.payee)]
            return sum(each.amount if each.payee == POT else -each.amount for each in postings)

    def postings(self) -> Iterable[Posting]:
        return self._stored.postings()

    def dealt_games(self) -> list[Game]:
        """Each as it was first dealt."""
        return self._stored.dealt_games()

    def defaults(self) -> dict[int, Settings]:
        """Return, for each event that deals a hand, the defaults of its day that are not today's."""
        record, found = self.record, self._stored.defaults()
        for event in self._stored.corrections(1, self._stored.last):
            if unwrapped(event.entry).verb is Verb.HAND:
                hand = hand_with(record, event.number)
                if any(each.deals and each.worded_at == event.number for each in hand_entries(record, hand).entries):
                    found[event.number] = self._stored.rules(hand, event.number).defaults
        return found

    def enter(
        self, line: str, time: datetime | None = None, *, if_unchanged: bool = False, sender: Sender = AT_THE_TABLE
    ) -> list[Ruling]:
        """Referee a line and store it, or raise a `Refusal` and store nothing. It is on the disk when this returns."""
        if self._journal.blank and not self._heading.id:  # a line that stores nothing makes no file either
            trial = Table.over(Rulebook(self.house))
            trial.enter(line, time or _now())
            if not len(trial.record):
                return []
        with self._journal.writing() as insert:
            missed = self._take_in()
            if self._lost_entries:
                self._lost_entries = False
                raise swapped(self._journal.path)
            if missed and if_unchanged:
                raise Moved(missed)
            table = self.table
            rulings = table.enter(line, time or _now(), sender=sender)
            if not table.record.fresh:
                return rulings
            self._table = None  # until the write is on the disk, the table holds what the file does not
            heading = self._heading if self._heading.id else catalog.add(self._journal, insert, self._heading)
            stored = self._stored if self._heading.id else Stored.latest(self._journal, heading)
            stored = append(stored, insert, table.record.fresh)
        table.record.archive = stored
        table.record.mark_archived()
        self._heading, self._stored, self._table = heading, stored, table
        return rulings

    def catch_up(self) -> list[Event]:
        """Take in what was added from elsewhere, and return it."""
        with self._journal.reading():
            return self._take_in()

    def _take_in(self) -> list[Event]:
        """Follow an older copy of this night, and refuse a file that holds some other night."""
        journal, known = self._journal, self._stored
        found = catalog.find(journal, self.name if self.id else self._awaited)
        if self.id and (found is None or found.hash != self._heading.hash):
            raise replaced(journal.path)
        heading = found or self._heading
        latest, extent = Stored.latest(journal, heading), _extent(journal)
        if latest.last < known.last or any(now < before for now, before in zip(extent, self._extent, strict=True)):
            self._lost_entries = True
        elif latest != known and not known.still_there():
            raise replaced(journal.path)
        self._extent = extent
        if latest == known:
            return []
        missed = latest.events(known.last + 1, latest.last)
        self._heading, self._stored, self._table = heading, latest, None
        return missed

    def _seating(self) -> Engine:
        """The engine, or where play cannot be resumed, one that has the seats and settings without the hand."""
        try:
            return self.table.engine
        except Unreadable:
            return seating(self._heading.rulebook(), *since_last_hand(self.record))


def _extent(journal: Journal) -> list[int]:
    """Count the club's sessions and decisions. Neither is ever deleted, so only an older copy has fewer."""
    (sessions,) = next(iter(journal.rows(_LAST_SESSION)), (0,))
    return [sessions, count_decisions(journal)]


def add_session(
    journal: Journal,
    insert: Insert,
    name: str | None,
    table: Table,
    suggested: str = "",
    progress: Callable[[int], None] | None = None,
) -> Heading:
    """Store a table inside a write that may store more. With no name, it takes a free one like the one suggested."""
    events = table.record.events()
    started = next((event.time for event in events if event.time), None) or _now()
    name = name or catalog.free_name(journal, suggested.strip() or started.date().isoformat())
    heading = catalog.add(journal, insert, Heading(name, started, table.book.house, table.book.in_chips))
    append(Stored.latest(journal, heading), insert, events, progress)
    return heading


class SessionSummary(NamedTuple):
    name: str
    started: datetime
    last: datetime | None  # the time of its last entry
    hands: int
    entries: int
    players: list[str]
    pot: int
    currency: str
    tournament_is_running: bool


def sessions(journal: Journal) -> list[SessionSummary]:
    """Oldest first."""
    return [_summary(Session(journal, heading)) for heading in catalog.headings(journal)]


def _summary(session: Session) -> SessionSummary:
    record = session.record
    last = record.event(len(record)).time if len(record) else None
    _, since = since_last_hand(record)
    hands = record.closed + sum(1 for recorded in since if recorded.deals)
    players = list(session.names.values())
    return SessionSummary(
        session.name,
        session.started,
        last,
        hands,
        len(record),
        players,
        session.pot,
        session.currency,
        session.tournament_is_running,
    )


def _now() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)
