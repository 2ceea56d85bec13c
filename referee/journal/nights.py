"""Every session's seats and totals, in a few queries however many there are. No hand is replayed for them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from datetime import date, datetime
from functools import partial
from operator import index
from typing import NamedTuple

from sqlalchemy import text

from referee.core.finishes import TournamentResult
from referee.core.postings import Kind, Posting
from referee.core.results import NO_RESULT
from referee.core.verbs import Verb
from referee.engine.engine import Engine
from referee.engine.night import Seat
from referee.journal import catalog
from referee.journal.archive import Stored, load_checkpoint, load_event, load_posting
from referee.journal.catalog import Heading
from referee.journal.changes import Booked, MoneyMoved, changes_of, is_part_of_play
from referee.journal.codec import IN_CHIPS, load_text
from referee.journal.failures import decoding
from referee.journal.journal import Journal, Row
from referee.journal.tournaments import has_a_freeroll, has_a_tournament, tournament_results
from referee.rulebook.book import Rulebook
from referee.rulebook.house import House
from referee.table.in_force import EntryInForce, in_force_after
from referee.table.playback import Playback
from referee.table.record import OPENING, Checkpoint, Event, Record

_SEATING = (Verb.SEAT, Verb.RENAME, Verb.BACK, Verb.SET)  # all that decides the names, who played, and the currency
_SOUGHT = (*_SEATING, Verb.TOURNAMENT)

_BEGINNINGS = "SELECT id, time FROM session CROSS JOIN event ON session = id AND number = 1 WHERE time IS NOT NULL"
# Each session's last event, with the table as its last hand ended.
_ENDS = """
    SELECT last.session, last.number, last.hash, last.closed, game, anchor, closing.entry AS after, night
    FROM session CROSS JOIN event AS last
        ON last.session = session.id AND last.number = (SELECT max(number) FROM event WHERE session = session.id)
    LEFT JOIN closing ON closing.session = session.id AND hand = last.closed AND closing.event = (
        SELECT max(event) FROM closing INDEXED BY hands WHERE session = session.id AND hand = last.closed
    )
"""
# The events since then that seat people or start a tournament.
# A correction can turn any entry into one of those, so with one, all are read.
_SINCE = f"""
    SELECT event.* FROM ({_ENDS}) AS ends CROSS JOIN event
        ON event.session = ends.session AND event.number >= coalesce(anchor, 1)
    WHERE {" OR ".join(f'''instr(event.entry, '"verb":"{verb}"')''' for verb in _SOUGHT)} OR EXISTS (
        SELECT 1 FROM event INDEXED BY corrections
        WHERE session = ends.session AND number >= coalesce(anchor, 1) AND corrects = 1
    )
    ORDER BY event.session, event.number
"""
_MONEY = f"kind NOT LIKE '{IN_CHIPS}%'"
_TOTALS = f"SELECT session, payer, payee, kind, sum(cents) FROM posting WHERE {_MONEY} GROUP BY 1, 2, 3, 4"
_RESULT = (
    f"SELECT event FROM posting WHERE session = session.id AND {_MONEY} AND kind NOT IN {tuple(map(str, NO_RESULT))}"
)
# The first and last events in each session that have results.
_PLAY = f"SELECT id, ({_RESULT} ORDER BY event LIMIT 1), ({_RESULT} ORDER BY event DESC LIMIT 1) FROM session"
_TIMED = """
    SELECT posting.*, time FROM posting CROSS JOIN event ON event.session = posting.session AND number = event
    WHERE {} ORDER BY event, place
"""
_CASH = _TIMED.format(f"kind = '{Kind.CASH}'")
_ONE_NIGHT = _TIMED.format(f"posting.session = :session AND {_MONEY}")


class BookedNight(NamedTuple):
    heading: Heading
    date: date  # of its first entry, since a session may be made days ahead
    last: int  # the number of its last event
    currency: str
    toggles: dict[str, str]  # the house's, and those that were set
    seats: list[Seat]
    postings: list[Posting]  # those of one kind between the same two accounts may be added up into one
    marked_changes: list[MoneyMoved]  # as far as it was marked as settled
    open_changes: list[MoneyMoved]
    events: Callable[[], list[Event]]  # reads its whole record, which few questions need
    tournaments: Callable[[], list[TournamentResult]] = list  # by seat's id. Only the season asks for them.
    has_a_freeroll: bool = False


def booked_nights(journal: Journal, settled: dict[int, int]) -> Iterator[BookedNight]:
    """In the order made. `settled` has the last settled event of a session. Call it inside `Journal.reading`."""
    ends = {session: rest for session, *rest in journal.rows(text(_ENDS))}
    events: defaultdict[int, list[Event]] = defaultdict(list)
    totals: defaultdict[int, list[Posting]] = defaultdict(list)
    payments: defaultdict[int, list[Booked]] = defaultdict(list)
    play = {session: (first or 0, last or 0) for session, first, last in journal.rows(text(_PLAY))}
    kinds = {kind.value: kind for kind in Kind}
    with decoding(journal.path):
        began = {session: datetime.fromisoformat(time) for session, time in journal.rows(text(_BEGINNINGS))}
        for row in journal.rows(text(_SINCE)):
            events[row[0]].append(load_event(row))
        for session, payer, payee, kind, cents in journal.rows(text(_TOTALS)):
            totals[session].append(Posting(0, None, kinds[kind], load_text(payer), load_text(payee), index(cents)))
        for row in journal.rows(text(_CASH)):
            payments[row[0]].append(_booked(row))
    for heading in catalog.headings(journal):
        if heading.id not in ends:
            continue
        last, seal, closed, *closing = ends[heading.id]
        with decoding(journal.path):
            stored = Stored(journal, heading.id, index(last), seal)
            start = load_checkpoint(closed, *closing) if closed else OPENING
        since = in_force_after(start, events[heading.id])
        engine = seating(heading.rulebook(), start, since)
        mark = settled.get(heading.id, 0)
        booked = None if 0 < mark < last else _in_short(totals[heading.id], payments[heading.id], *play[heading.id])
        if booked is None:
            with decoding(journal.path):
                booked = list(map(_booked, journal.rows(text(_ONE_NIGHT).bindparams(session=heading.id))))
        yield BookedNight(
            heading,
            began.get(heading.id, heading.started).date(),
            last,
            engine.currency,
            heading.house.toggles | dict(engine.night.settings),
            engine.night.seats,
            totals[heading.id],
            *split_at(mark, booked),
            partial(stored.events, 1, stored.last),
            partial(_tournaments, heading.house, start, stored) if has_a_tournament(start, since) else list,
            has_a_freeroll(start, since),
        )


def _tournaments(house: House, start: Checkpoint, stored: Stored) -> list[TournamentResult]:
    return tournament_results(house, start, in_force_after(start, stored.events(start.anchor, stored.last)))


def split_at(mark: int, booked: list[Booked]) -> tuple[list[MoneyMoved], list[MoneyMoved]]:
    """The changes up to the event at which a night was marked as settled, and those after it."""
    marked = [each for each in booked if each.event <= mark]
    return changes_of(marked), changes_of(booked[len(marked) :])


def _booked(row: Row) -> Booked:
    return Booked(index(row[1]), load_posting(row[:-1]), row[-1] and datetime.fromisoformat(row[-1]))


def _in_short(totals: list[Posting], cash: list[Booked], first: int, last: int) -> list[Booked] | None:
    """A night with its results added up between its payments, or None if someone paid in the middle of them."""
    during = [each for each in cash if first <= each.event <= last]
    if not all(is_part_of_play(each, first, last) for each in during):
        return None
    results = [Booked(last, posting) for posting in totals if posting.kind not in NO_RESULT]
    results += [each._replace(event=last) for each in during]
    return [each for each in cash if each.event < first] + results + [each for each in cash if each.event > last]


def seating(book: Rulebook, start: Checkpoint, entries: Iterable[EntryInForce]) -> Engine:
    """An engine that has the seats and settings after these entries, without any hand among them."""
    playback = Playback(book, start, Record().rules)
    for recorded in entries:
        if recorded.entry.verb in _SEATING:
            playback.run([recorded])
    return playback.engine
