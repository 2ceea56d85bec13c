"""Checking the stored rows against the hash chain. No row is trusted to be of the right type, or to be there."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import zip_longest
from typing import NamedTuple

from sqlalchemy import exists, func, select, text

from referee.journal import catalog, decisions
from referee.journal.archive import BATCH
from referee.journal.chain import digest, link, mark
from referee.journal.codec import load_text
from referee.journal.failures import damaged, decoding
from referee.journal.journal import Journal, Row
from referee.journal.schema import BOOKED, EVENT, RULES, SESSION, tables_of, triggers

_NOUNS = {"posting": "posting", "closing": "closing table", "game": "game definition"}


class Fault(NamedTuple):
    entry: int | None
    message: str


class Chain(NamedTuple):
    """A session's chain, followed as far as it holds."""

    id: int
    name: str
    entries: int
    seal: str  # the last hash that holds
    fault: Fault | None
    sealed: int | None  # the entry whose hash is the seal asked for; 0 is the session's start


class Audit:
    """`seal` is a hash to look out for, or the start of one. `progress` is told how many events are checked."""

    def __init__(self, journal: Journal, name: str | None, seal: str | None = None) -> None:
        check_pages(journal)
        self._journal, self._seal = journal, seal
        # Read before the sessions, so that whatever is added meanwhile never looks unclaimed.
        self._unclaimed = {key for (key,) in journal.rows(select(RULES.c.digest))}
        self._sound_rules: set[str] = set()
        query = select(SESSION).order_by(SESSION.c.id)
        self._sessions = journal.rows(
            query if name is None else query.where(SESSION.c.caseless == catalog.key_of(name))
        )
        if journal.blank or (name is not None and not self._sessions):
            raise catalog.missing(journal, name)

    @property
    def names(self) -> list[str]:
        """Of the sessions whose own row is sound."""
        with decoding(self._journal.path):
            return [load_text(str(row[1])) for row in self._sessions if link("", row[:-1]) == row[-1]]

    @cached_property
    def size(self) -> int:
        """How many events there are to check."""
        count = select(func.count()).select_from(EVENT)
        return sum(self._journal.rows(count.where(EVENT.c.session == row[0]))[0][0] for row in self._sessions)

    def chains(self, progress: Callable[[int], None]) -> list[Chain]:
        chains: list[Chain] = []
        done = 0
        for row in self._sessions:
            chains.append(self._follow(row, done, progress))
            progress(done := done + chains[-1].entries)
        return chains

    def file_faults(self, chains: list[Chain]) -> Iterator[str]:
        """What is wrong outside any one session, given the chains of them all."""
        if gone := next((id for id, row in enumerate(self._sessions, 1) if row[0] != id), None):
            yield f"Session {gone}, counting from the oldest, was deleted."
        elif any(
            self._journal.rows(select(table.c.session).where(~exists().where(SESSION.c.id == table.c.session)).limit(1))
            for table in (EVENT, *BOOKED)
        ):
            yield "There are rows of a session that is not in the file."
        elif self._unclaimed and not any(chain.fault for chain in chains):
            yield "There are rules that no hand names: they were added, or their hands were deleted."

    def club_faults(self) -> Iterator[str]:
        """The first break in the chain of merges, settled marks and imports."""
        before = ""
        for number, row in enumerate(decisions.rows(self._journal), 1):
            if row[0] != number or link(before, row[:-1]) != row[-1]:
                yield f"Of the club's merges, settled marks and imports, number {number} was changed or deleted."
                return
            before = row[-1]

    def unguarded(self) -> bool:
        """A trigger that refuses edits is gone. By itself that changes nothing in the record."""
        found = self._journal.rows(text("SELECT name FROM sqlite_master WHERE type = 'trigger'"))
        return not triggers(tables_of(self._journal.format)).keys() <= {name for (name,) in found}

    def _follow(self, session: Row, done: int, progress: Callable[[int], None]) -> Chain:
        id, name, seal = session[0], str(session[1]), link("", session[:-1])
        if seal != session[-1]:
            return Chain(id, name, 0, "", Fault(None, "Its house rules, name or starting time were changed."), None)
        number, fault, sealed = 0, None, 0 if self._is_seal(seal) else None
        for event, booked in self._events(id):
            if fault := _broken(number + 1, seal, event, booked) or self._changed_rules(number + 1, event[-3]):
                break
            number, seal = number + 1, event[-1]
            sealed = number if self._is_seal(seal) else sealed
            if not number % BATCH:
                progress(done + number)
        with decoding(self._journal.path):
            return Chain(id, load_text(name), number, seal, fault or self._stray(id), sealed)

    def _is_seal(self, hash: str) -> bool:
        return self._seal is not None and hash.startswith(self._seal)

    def _events(self, id: int) -> Iterator[tuple[Row, list[list[Row]]]]:
        query = batch = select(EVENT).where(EVENT.c.session == id).order_by(EVENT.c.number).limit(BATCH)
        while events := self._journal.rows(batch):
            first, last = events[0][1], events[-1][1]
            booked: defaultdict[int, list[list[Row]]] = defaultdict(lambda: [[] for _ in BOOKED])
            for at, table in enumerate(BOOKED):
                rows = select(table).where(table.c.session == id, table.c.event.between(first, last))
                for row in self._journal.rows(rows.order_by(*table.primary_key)):
                    booked[row[1]][at].append(row)
            yield from ((event, booked[event[1]]) for event in events)
            batch = query.where(EVENT.c.number > last)

    def _changed_rules(self, number: int, digests: str) -> Fault | None:
        for key in set(digests.split()) - self._sound_rules:
            found = self._journal.rows(select(RULES.c.body).where(RULES.c.digest == key))
            if [digest(str(body)) for (body,) in found] != [key]:
                return Fault(number, f"The rules dealt at entry {number} were {'changed' if found else 'deleted'}.")
            self._sound_rules.add(key)
            self._unclaimed.discard(key)
        return None

    def _stray(self, id: int) -> Fault | None:
        for table in BOOKED:
            with_event = exists().where(EVENT.c.session == id, EVENT.c.number == table.c.event)
            query = select(func.min(table.c.event)).where(table.c.session == id, ~with_event)
            if (number := self._journal.rows(query)[0][0]) is not None:
                cause = "the one was added, or the other deleted"
                message = f"A {_NOUNS[table.name]} belongs to entry {number}, which is not there: {cause}."
                return Fault(number if isinstance(number, int) else None, message)
        return None


def check_pages(journal: Journal) -> None:
    """SQLite's own check. It covers the indexes, which reading relies on and the chain does not see."""
    if not journal.blank and journal.rows(text("PRAGMA integrity_check(1)")) != [("ok",)]:
        raise damaged(journal.path)


def _broken(number: int, before: str, event: Row, booked: Sequence[Sequence[Row]]) -> Fault | None:
    if event[1] != number:
        later = isinstance(event[1], int) and event[1] > number
        return Fault(number, f"Entry {number} was deleted." if later else f"An entry numbered {event[1]} was added.")
    if link(before, event[:-1], booked) == event[-1]:
        return None
    for table, rows in zip(BOOKED, booked, strict=True):
        stored = [each for each in str(event[-2]).split() if each[0] == table.name[0]]
        found = [mark(table.name, row) for row in rows]
        if found != stored:
            place = next(at for at, (old, new) in enumerate(zip_longest(stored, found), 1) if old != new)
            what = "changed" if len(found) == len(stored) else "added" if len(found) > len(stored) else "deleted"
            return Fault(number, f"{_NOUNS[table.name].capitalize()} {place} of entry {number} was {what}.")
    return Fault(number, f"Entry {number} was changed, or put in by other means.")
