"""Reading one session's events. Every query follows an index, so none slows as the file grows."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from operator import index
from typing import NamedTuple, Self

from sqlalchemy import Executable, bindparam, select, text

from referee.core.entries import Settings
from referee.core.postings import GAP, ChipPosting, Kind, Posting
from referee.journal.catalog import Heading
from referee.journal.codec import IN_CHIPS, load_entry, load_game, load_night, load_rules, load_text
from referee.journal.failures import altered, decoding
from referee.journal.journal import Journal, Row
from referee.journal.schema import EVENT, GAME, POSTING, RULES, SESSION
from referee.rulebook.game import Game
from referee.rulebook.rules import Rules
from referee.table.record import Checkpoint, Event

BATCH = 5000  # events read or written at a time

_ID, _FIRST, _LAST, _HAND = (bindparam(name, type_=EVENT.c.number.type) for name in ("id", "first", "last", "hand"))

_ROOT = select(SESSION.c.hash).where(SESSION.c.id == _ID)
_HEAD = select(EVENT.c.number, EVENT.c.hash).where(EVENT.c.session == _ID).order_by(EVENT.c.number.desc()).limit(1)
_HASH = select(EVENT.c.hash).where(EVENT.c.session == _ID, EVENT.c.number == _LAST)
_EVENTS = select(EVENT).where(EVENT.c.session == _ID, EVENT.c.number.between(_FIRST, _LAST)).order_by(EVENT.c.number)
_POSTINGS = select(POSTING).where(POSTING.c.session == _ID).order_by(POSTING.c.event, POSTING.c.place)
_POSTINGS_BETWEEN = _POSTINGS.where(POSTING.c.event.between(_FIRST, _LAST))

# Left to itself, SQLite walks the primary key through every later row of the session.
_CORRECTING = (
    "FROM event INDEXED BY corrections WHERE session = :id AND number BETWEEN :first AND :last AND corrects = 1"
)
_CORRECTIONS = text(f"SELECT * {_CORRECTING} ORDER BY number")
_REBOOKINGS = _POSTINGS.where(text(f"event IN (SELECT number {_CORRECTING})"))
_CLOSINGS = "FROM closing INDEXED BY hands WHERE session = :id AND event <= :last"
_CLOSING = text(f"SELECT game, anchor, entry, night {_CLOSINGS} AND hand = :hand ORDER BY event DESC LIMIT 1")
_CLOSINGS_FROM = text(
    f"SELECT hand, game, anchor, entry, night {_CLOSINGS} AND hand >= :hand AND hand < :hand + 200 ORDER BY hand, event"
)
_GAMES = text(f"SELECT hand, game {_CLOSINGS} ORDER BY hand, event")

# An event has the digest of the rules for each hand that it dealt, or dealt again. This is the hand of the first.
_FIRST_HAND = "closed + 1 - (SELECT count(*) FROM closing WHERE session = :id AND closing.event = event.number)"
_DEALING = text(f"""
    SELECT rules, {_FIRST_HAND}
    FROM event WHERE session = :id AND rules != '' AND number <= CASE
        WHEN :hand > (SELECT closed FROM event WHERE session = :id AND number = :last) THEN :last
        ELSE (SELECT max(event) {_CLOSINGS} AND hand = :hand)
    END ORDER BY number DESC LIMIT 1
""")
_DEALINGS = text(f"""
    SELECT number, entry, rules, {_FIRST_HAND}
    FROM event WHERE session = :id AND number <= :last AND (rules != '' OR corrects = 1) ORDER BY number
""")
RULES_BODY = select(RULES.c.body).where(RULES.c.digest == bindparam("digest"))
_RULES = text("SELECT body, entry FROM rules, event WHERE digest = :digest AND session = :id AND number = :deal")
_DEALS = text("""
    SELECT number, body, entry FROM event JOIN rules ON digest = event.rules
    WHERE session = :id AND number <= :last AND corrects = 0
""")
# It steps through the index of totals from one payer to the next, so it reads no posting of a hand.
_GAP_TOTALS = text("""
    WITH RECURSIVE payers(payer) AS (
        SELECT min(payer) FROM posting WHERE session = :id
        UNION ALL
        SELECT (SELECT min(payer) FROM posting WHERE session = :id AND payer > payers.payer)
        FROM payers WHERE payer IS NOT NULL
    )
    SELECT kind, payer, payee, sum(cents) FROM posting
    WHERE session = :id AND payer IN payers AND payee = :gap AND +event <= :last GROUP BY payer, kind
    UNION ALL
    SELECT kind, payer, payee, sum(cents) FROM posting
    WHERE session = :id AND payer = :gap AND +event <= :last GROUP BY payee, kind
""")

_DEALT = (
    select(RULES.c.body)
    .select_from(GAME.outerjoin(RULES))
    .where(GAME.c.session == _ID, GAME.c.event <= _LAST)
    .order_by(GAME.c.event)
)


class Stored(NamedTuple):
    """A session up to its event `last`. What another writer adds after that is out of sight."""

    journal: Journal
    id: int
    last: int
    seal: str

    @classmethod
    def latest(cls, journal: Journal, heading: Heading) -> Self:
        if heading.id and journal.rows(_ROOT, id=heading.id) != [(heading.hash,)]:
            raise altered(journal.path)
        last, seal = next(iter(journal.rows(_HEAD, id=heading.id)), (0, heading.hash))
        with decoding(journal.path):
            return cls(journal, heading.id, index(last), str(seal))

    def still_there(self) -> bool:
        """False once the file has been swapped for a copy that lacks these events."""
        return not self.last or self.journal.rows(_HASH, id=self.id, last=self.last) == [(self.seal,)]

    def events(self, first: int, last: int) -> list[Event]:
        events = self._events(self._rows(_EVENTS, first, last), self._rows(_POSTINGS_BETWEEN, first, last))
        if len(events) < last - first + 1:
            raise altered(self.journal.path)
        return events

    def corrections(self, first: int, last: int) -> list[Event]:
        rows = self.journal.rows(_CORRECTIONS, id=self.id, first=first, last=last)
        return self._events(rows, self._rows(_REBOOKINGS, first, last)) if rows else []

    def checkpoint(self, hand: int) -> Checkpoint:
        with decoding(self.journal.path):
            ((game, anchor, after, night),) = self.journal.rows(_CLOSING, id=self.id, last=self.last, hand=hand)
            return load_checkpoint(hand, game, anchor, after, night)

    def rules(self, hand: int, deal: int) -> Rules:
        with decoding(self.journal.path):
            ((digests, first),) = self.journal.rows(_DEALING, id=self.id, last=self.last, hand=hand)
            ((body, entry),) = self.journal.rows(_RULES, id=self.id, digest=digests.split()[hand - first], deal=deal)
            return load_rules(body, entry)

    def defaults(self) -> dict[int, Settings]:
        """Return, for each `hand` entry as it was typed, the defaults of its day that are not today's."""
        with decoding(self.journal.path):
            deals = self.journal.rows(_DEALS, id=self.id, last=self.last)
            return {number: load_rules(body, entry).defaults for number, body, entry in deals}

    def games(self, hands: int) -> list[str]:
        latest: dict[int, str] = dict(self.journal.rows(_GAMES, id=self.id, last=self.last))
        with decoding(self.journal.path):
            # A correction that is not stored yet may have closed more hands than these.
            return [load_text(latest[hand]) for hand in range(1, min(hands, len(latest)) + 1)]

    def postings(self) -> Iterator[Posting]:
        for first in range(1, self.last + 1, BATCH):
            rows = self._rows(_POSTINGS_BETWEEN, first, min(first + BATCH - 1, self.last))
            with decoding(self.journal.path):
                postings = [load_posting(row) for row in rows if not _is_chips(row)]
            yield from postings

    def gap_postings(self) -> list[Posting]:
        with decoding(self.journal.path):
            return [
                Posting(0, None, Kind(kind), load_text(payer), load_text(payee), index(cents))
                for kind, payer, payee, cents in self.journal.rows(_GAP_TOTALS, id=self.id, last=self.last, gap=GAP)
            ]

    def dealt_games(self) -> list[Game]:
        with decoding(self.journal.path):
            return [load_game(body) for (body,) in self.journal.rows(_DEALT, id=self.id, last=self.last)]

    def _rows(self, query: Executable, first: int, last: int) -> list[Row]:
        return self.journal.rows(query, id=self.id, first=first, last=last)

    def _events(self, events: list[Row], postings: list[Row]) -> list[Event]:
        booked: defaultdict[int, list[Posting]] = defaultdict(list)
        chips: defaultdict[int, list[ChipPosting]] = defaultdict(list)
        with decoding(self.journal.path):
            for row in postings:
                if _is_chips(row):
                    chips[row[1]].append(_load_chips(row))
                else:
                    booked[row[1]].append(load_posting(row))
            return [load_event(row, tuple(booked.get(row[1], ())), tuple(chips.get(row[1], ()))) for row in events]


class ReadAhead:
    """The same archive for going through every hand in order, which reads many of them at a time."""

    def __init__(self, stored: Stored) -> None:
        self.stored = stored
        self.corrections, self.games, self.gap_postings = stored.corrections, stored.games, stored.gap_postings
        self._first, self._events = 1, list[Event]()
        self._checkpoints: dict[int, Checkpoint] = {}
        self._digests: dict[int, str] = {}  # by hand
        self._deals: dict[int, str] = {}  # each stored entry that may hold a `hand`, by its number
        self._bodies: dict[str, str] = {}  # by digest

    def events(self, first: int, last: int) -> list[Event]:
        if not self._first <= first <= last < self._first + len(self._events):
            if first >= last:  # one that is looked up on the side
                return self.stored.events(first, last)
            ahead = min(max(last, first + BATCH), self.stored.last)
            self._first, self._events = first, self.stored.events(first, ahead)
        return self._events[first - self._first : last - self._first + 1]

    def checkpoint(self, hand: int) -> Checkpoint:
        journal = self.stored.journal
        with decoding(journal.path):
            if hand not in self._checkpoints:
                rows = journal.rows(_CLOSINGS_FROM, id=self.stored.id, last=self.stored.last, hand=max(1, hand - 1))
                self._checkpoints = {row[0]: load_checkpoint(*row) for row in rows}
            return self._checkpoints[hand]

    def rules(self, hand: int, deal: int) -> Rules:
        journal = self.stored.journal
        with decoding(journal.path):
            if not self._deals:
                for number, entry, digests, first in journal.rows(_DEALINGS, id=self.stored.id, last=self.stored.last):
                    self._deals[number] = entry
                    self._digests.update(enumerate(digests.split(), first))
            digest = self._digests[hand]
            if digest not in self._bodies:
                ((self._bodies[digest],),) = journal.rows(RULES_BODY, digest=digest)
            return load_rules(self._bodies[digest], self._deals[deal])


def load_checkpoint(hand: int, game: str, anchor: int, after: int, night: str) -> Checkpoint:
    return Checkpoint(hand, load_text(game), index(anchor), index(after), load_night(night))


def load_event(row: Row, postings: tuple[Posting, ...] = (), chips: tuple[ChipPosting, ...] = ()) -> Event:
    _, number, line, time, typed, entry, by, closed, _, _, _, _ = row
    when = None if time is None else datetime.fromisoformat(time)
    typed, by = load_text(typed), by and load_text(by)
    return Event(number, index(line), when, typed, load_entry(entry), by, index(closed), postings, (), (), chips)


def load_posting(row: Row) -> Posting:
    _, _, _, entry, hand, kind, payer, payee, cents = row
    return Posting(index(entry), hand and index(hand), Kind(kind), load_text(payer), load_text(payee), index(cents))


def _is_chips(row: Row) -> bool:
    return str(row[5]).startswith(IN_CHIPS)


def _load_chips(row: Row) -> ChipPosting:
    _, _, _, entry, hand, stored_kind, payer, payee, amount = row
    kind = Kind(stored_kind.removeprefix(IN_CHIPS))
    return ChipPosting(index(entry), hand and index(hand), kind, load_text(payer), load_text(payee), index(amount))
