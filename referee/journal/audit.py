"""Checking the stored rows against the hash chain. No row is trusted to be of the right type, or to be there."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from sqlalchemy import Table, bindparam, exists, func, select, text

from referee.journal import decisions
from referee.journal.archive import BATCH, RULES_BODY
from referee.journal.chain import digest, link, mark
from referee.journal.codec import load_text
from referee.journal.failures import damaged, decoding
from referee.journal.journal import Journal, Row
from referee.journal.schema import BOOKED, EVENT, RULES, SESSION, tables_of, triggers

_NOUNS = {"posting": "posting", "closing": "closing table", "game": "game definition"}

_ID = bindparam("id", type_=EVENT.c.session.type)
_FIRST_EVENTS = select(EVENT).where(EVENT.c.session == _ID).order_by(EVENT.c.number).limit(BATCH)
_NEXT_EVENTS = _FIRST_EVENTS.where(EVENT.c.number > bindparam("last"))
_BOOKED_BETWEEN = [
    select(table)
    .where(table.c.session == _ID, table.c.event.between(bindparam("first"), bindparam("last")))
    .order_by(*table.primary_key)
    for table in BOOKED
]
_FIRST_STRAY = {
    table: select(func.min(table.c.event)).where(
        table.c.session == _ID, ~exists().where(EVENT.c.session == _ID, EVENT.c.number == table.c.event)
    )
    for table in BOOKED
}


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
    rules: set[str]  # the digests that its hands name


def follow(journal: Journal, session: Row, seal: str | None) -> Chain:
    """Follow the chain from a session's row. `seal` is a hash to look out for, or the start of one."""
    id, name, hash = session[0], str(session[1]), link("", session[:-1])
    rules: set[str] = set()
    if hash != session[-1]:
        return Chain(id, name, 0, "", Fault(None, "Its house rules, name or starting time were changed."), None, rules)
    number, fault = 0, None
    sealed = 0 if seal and hash.startswith(seal) else None
    for event, booked in _events(journal, id):
        if fault := _broken(number + 1, hash, event, booked):
            break
        if event[-3]:
            dealt = set(event[-3].split())
            if fault := _changed_rules(journal, number + 1, dealt - rules):
                break
            rules |= dealt
        number, hash = number + 1, event[-1]
        if seal and hash.startswith(seal):
            sealed = number
    with decoding(journal.path):
        return Chain(id, load_text(name), number, hash, fault or _stray(journal, id), sealed, rules)


def _events(journal: Journal, id: int) -> Iterator[tuple[Row, Sequence[Sequence[Row]]]]:
    """Yield each event's row, with the rows of each table that were booked with it."""
    nothing = [() for _ in BOOKED]
    events = journal.rows(_FIRST_EVENTS, id=id)
    while events:
        first, last = events[0][1], events[-1][1]
        booked: defaultdict[int, list[list[Row]]] = defaultdict(lambda: [[] for _ in BOOKED])
        for at, query in enumerate(_BOOKED_BETWEEN):
            for row in journal.rows(query, id=id, first=first, last=last):
                booked[row[1]][at].append(row)
        for event in events:
            yield event, booked.get(event[1], nothing)
        events = journal.rows(_NEXT_EVENTS, id=id, last=last)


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


def _changed_rules(journal: Journal, number: int, digests: set[str]) -> Fault | None:
    for key in digests:
        found = journal.rows(RULES_BODY, digest=key)
        if [digest(str(body)) for (body,) in found] != [key]:
            return Fault(number, f"The rules dealt at entry {number} were {'changed' if found else 'deleted'}.")
    return None


def _stray(journal: Journal, id: int) -> Fault | None:
    for table, query in _FIRST_STRAY.items():
        ((number,),) = journal.rows(query, id=id)
        if number is not None:
            cause = "the one was added, or the other deleted"
            message = f"A {_NOUNS[table.name]} belongs to entry {number}, which is not there: {cause}."
            return Fault(number if isinstance(number, int) else None, message)
    return None


def stored_digests(journal: Journal) -> set[str]:
    return {key for (key,) in journal.rows(select(RULES.c.digest))}


def file_faults(journal: Journal, chains: list[Chain], digests: set[str]) -> Iterator[str]:
    """Yield what is wrong outside any one session, given the chains of them all and the digests of all the rules."""
    if gone := next((id for id, chain in enumerate(chains, 1) if chain.id != id), None):
        yield f"Session {gone}, counting from the oldest, was deleted."
    elif any(_has_orphans(journal, table) for table in (EVENT, *BOOKED)):
        yield "There are rows of a session that is not in the file."
    elif digests.difference(*(chain.rules for chain in chains)) and not any(chain.fault for chain in chains):
        yield "There are rules that no hand names: they were added, or their hands were deleted."


def _has_orphans(journal: Journal, table: Table) -> bool:
    named = select(table.c.session).distinct().subquery()
    return bool(journal.rows(select(named).where(~exists().where(SESSION.c.id == named.c.session)).limit(1)))


def club_faults(journal: Journal) -> Iterator[str]:
    """Yield the first break in the chain of merges, settled marks and imports."""
    before = ""
    for number, row in enumerate(decisions.rows(journal), 1):
        if row[0] != number or link(before, row[:-1]) != row[-1]:
            yield f"Of the club's merges, settled marks and imports, number {number} was changed or deleted."
            return
        before = row[-1]


def is_unguarded(journal: Journal) -> bool:
    """Whether a trigger that refuses edits is gone. By itself that changes nothing in the record."""
    found = journal.rows(text("SELECT name FROM sqlite_master WHERE type = 'trigger'"))
    return not triggers(tables_of(journal.format)).keys() <= {name for (name,) in found}


def check_pages(journal: Journal) -> None:
    """Run SQLite's own check. It covers the indexes, which reading relies on and the chain does not see."""
    if not journal.blank and journal.rows(text("PRAGMA integrity_check(1)")) != [("ok",)]:
        raise damaged(journal.path)
