"""A PokerNow log as a stored night, which takes the place of the same game's ledger or of a shorter log."""

from collections.abc import Callable
from typing import NamedTuple

from referee.core.errors import Illegal
from referee.core.money import CHIPS
from referee.core.results import Accounts
from referee.core.verbs import Verb
from referee.core.words import typed_name
from referee.formats.known_nights import Incoming, Known, StoredNights, deal_times
from referee.formats.pokernow.reading import RefereedLog
from referee.formats.results.replacing import carry_over
from referee.formats.results.storing import ImportOrder, ids_under_new_names
from referee.journal import catalog, decisions
from referee.journal.decisions import Decision
from referee.journal.journal import Journal
from referee.journal.nights import BookedNight
from referee.journal.session import add_session
from referee.table.record import Event

_ANOTHER = "If it is another game, add --another."


class StoredLog(NamedTuple):
    session: str | None  # None in a dry run
    settled: bool
    replaced: str  # a sentence about the night whose place it takes, if any
    same_ids: list[tuple[str, str]]  # a name here, and the one that its id had in an earlier file


class _Earlier(NamedTuple):
    id: int
    words: str
    known: Known | None  # None for a night in chips


def store_log(journal: Journal, log: RefereedLog, order: ImportOrder, progress: Callable[[int], None]) -> StoredLog:
    """Store a log whole or not at all. Unless it is given a name, it is named for its date."""
    table = log.table
    name = None if order.session is None else catalog.checked_name(order.session)
    ids = {} if table.book.in_chips else log.ids
    with journal.writing() as insert:
        stored = StoredNights(journal)
        earlier = None if order.another else _earlier(stored, log, replace=order.replace)
        mark = len(table.record) if order.settled and ids else 0
        if earlier and earlier.known:
            mark = order.mark_for(table, carry_over(journal, stored.books, earlier.known, table))
        # A name that only the replaced night had goes with it, so there is nothing to merge.
        kept = {name for night in stored.books.nights if not earlier or night.id != earlier.id for name in night.played}
        same_ids = [pair for pair in ids_under_new_names(stored.books, ids) if pair[1] in kept]
        result = StoredLog(None, bool(mark), earlier.words if earlier else "", same_ids)
        if order.dry_run:
            return result
        heading = add_session(journal, insert, name, table, progress=progress)
        nights = [*stored.books.decisions.imported.get(order.digest, []), heading.id]
        source = {"file": order.file, "digest": order.digest, "online_ids": ids}
        decisions.record(journal, insert, Decision.IMPORT, nights=nights, **source)
        if earlier:
            decisions.record(journal, insert, Decision.VOID, nights=[earlier.id])
        if mark:
            decisions.record(journal, insert, Decision.SETTLE, nights=[(heading.id, mark)])
    return result._replace(session=heading.name)


def _incoming(log: RefereedLog) -> Incoming:
    table, events = log.table, log.table.record.events()
    accounts = Accounts.of([posting for event in events for posting in event.postings], table.names)
    nets = {name: result.net for name, result in accounts.players.items()}
    return Incoming(log.began, table.engine.currency, nets, ids=log.ids, deals=deal_times(events))


def _earlier(stored: StoredNights, log: RefereedLog, *, replace: bool) -> _Earlier | None:
    """Find the night whose place the log takes, or refuse a log that would count something twice."""
    night = _incoming(log)
    sharing = stored.sharing_deals(night)
    if sharing:
        return _shorter_log(stored, log, night, sharing, replace=replace)
    if night.currency == CHIPS:
        return None
    (known,) = stored.match([night])
    if known is None:
        return None
    name, differences = known.night.name, "; ".join(known.differences)
    _check_imported(stored, known.night.id, name)
    if not differences:
        return _Earlier(known.night.id, f"It agrees to the cent with the results in session {name}.", known)
    cause = f"This game is session {name}, and the log has other figures: {differences}."
    if not replace:
        raise _refusal(cause, f"Add --replace to take the log's hands and figures. {_ANOTHER}")
    return _Earlier(known.night.id, cause, known)


def _shorter_log(
    stored: StoredNights, log: RefereedLog, night: Incoming, sharing: list[BookedNight], *, replace: bool
) -> _Earlier:
    old = sharing[0]
    id, name, events = old.heading.id, old.heading.name, old.events()
    theirs = deal_times(events)
    # A log that stopped in mid-hand has that hand's deal already.
    goes_on = _length(log.table.record.events(), log) > _length(events, log)
    if night.deals < theirs or (night.deals == theirs and not goes_on):
        raise _refusal(f"These hands are on the books already, in session {name}.", _ANOTHER)
    if len(sharing) > 1 or not (theirs <= night.deals or replace):
        cause = f"Session {name} has {len(theirs & night.deals)} of these hands already, and they would count twice."
        raise _refusal(cause, f"To keep this log in its place, first run `referee void {typed_name(name)}`.")
    _check_imported(stored, id, name)
    known = None if CHIPS in (night.currency, old.currency) else stored.compared_with(night, id)
    words = f"It has more of the game than session {name}."
    if known and known.differences:
        words = f"It has more of the game than session {name}: {'; '.join(known.differences)}."
        if id in stored.books.decisions.marks and not replace:
            advice = "Add --replace to take the new figures as settled too, or --replace --unsettled for the tab."
            raise _refusal(f"{words} That session was marked as settled.", advice)
    return _Earlier(id, words, known)


def _length(events: list[Event], log: RefereedLog) -> int:
    """Count the entries of the game itself, without those for its being cut off or paid for."""
    during = [event.entry.verb for event in events if event.time and log.ended and event.time <= log.ended]
    return sum(verb not in (Verb.MISDEAL, Verb.GIVE, Verb.OWE) for verb in during)


def _check_imported(stored: StoredNights, id: int, name: str) -> None:
    if not any(id in ids for ids in stored.books.decisions.imported.values()):
        advice = f"To keep the log in its place, first run `referee void {typed_name(name)}`. {_ANOTHER}"
        raise _refusal(f"This game looks like session {name}, which was kept at the table.", advice)


def _refusal(cause: str, advice: str) -> Illegal:
    return Illegal(cause, f"Nothing was stored. {advice}", rule="session")
