"""Lines that arrive late or twice, as they do when thumbs slip and Wi-Fi drops."""

from collections import OrderedDict
from collections.abc import Hashable

from referee.app.live.phones import is_aside
from referee.core.errors import Refusal
from referee.core.verbs import CORRECTIONS, Role, Verb
from referee.engine.mechanics.answers import Answers
from referee.engine.play import Play
from referee.journal.archive import Stored
from referee.journal.session import Session
from referee.notation.reader import read_entries
from referee.table.record import Event, Record
from referee.table.senders import Sender
from referee.table.table import Table

REMEMBERED = 10_000  # entries. A repeat from further back is refused anyway, since the table has moved on.
_FURTHEST_BEHIND = 200  # entries that a line may have missed


class Requests:
    """Which line each sender's id made. It is read from the record, so it outlives the server."""

    def __init__(self) -> None:
        self._lines: OrderedDict[Sender, int] = OrderedDict()
        self._read = 0

    def line_of(self, sender: Sender, record: Record) -> int | None:
        """The number of that line's first entry."""
        self.catch_up(record)
        return self._lines.get(sender)

    def catch_up(self, record: Record) -> None:
        if len(record) < self._read:  # an older copy of the file was put in its place
            self._lines, self._read = OrderedDict(), 0
        oldest = len(record) - REMEMBERED
        for event in record.events(max(self._read, oldest) + 1):
            if event.entry.request:
                self._lines.setdefault(Sender(event.entry.phone, event.entry.request), event.line)
        self._read = len(record)
        while self._lines and next(iter(self._lines.values())) < oldest:
            self._lines.popitem(last=False)


def table_at(session: Session, entry: int) -> Table:
    """The table as it stood after this entry, knowing nothing of what came later. It stores nothing."""
    stored = session.record.archive
    assert isinstance(stored, Stored)
    return Table.over(session.table.book, Record(stored._replace(last=entry), entry))


def still_holds(session: Session, after: int, line: str, seat: str | None) -> bool:
    """Whether a line that was sent at entry `after` means now what it meant then.

    It does if nobody has made a move since, or if its player was asked along with others and only they have answered.
    """
    table = session.table
    if after == len(table.record):
        return True
    if not 0 < len(table.record) - after <= _FURTHEST_BEHIND:
        return False
    movers = {seat} if seat else _named(table, line)
    missed, then, now = table.record.events(after + 1), table_at(session, after).engine, table.engine
    if not movers:  # the dealer's `undo` would take back what was missed
        return Verb.UNDO not in line.lower() and all(event.entry.phone and is_aside(event) for event in missed)
    moves = [event for event in missed if not is_aside(event)]
    if not (then.play and now.play):
        return not moves
    if _question(then.play) != _question(now.play):
        return False
    if any(movers & {event.by, event.entry.phone} or _is_dealers_correction(event) for event in moves):
        return False
    turns = then.play.turn, now.play.turn
    return not moves or all(turn.sealed or movers <= {each.seat.id for each in turn.at_once} for turn in turns)


def _question(play: Play) -> Hashable:
    """Return what tells one thing that the table asks from the next, even where the words are the same."""
    return play.hand.number, play.turn.what, len(play.hand.state(Answers).heard)


def _is_dealers_correction(event: Event) -> bool:
    return event.entry.verb in CORRECTIONS and not event.entry.phone


def _named(table: Table, line: str) -> set[str]:
    """Whose moves the dealer's line holds. Nobody's, unless each entry is a move that names its player."""
    try:
        entries = list(read_entries(line, lambda: table.engine.night.seats, table.book))
    except Refusal:
        return set()
    named = [entry.player for entry in entries if entry.player and entry.verb.usage.role is Role.MOVE]
    return set(named) if len(named) == len(entries) else set()
