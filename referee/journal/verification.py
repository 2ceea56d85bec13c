"""Everything that `verify` finds: whether the record is as it was stored, and whether the engine still agrees."""

import re
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from sqlalchemy import func, select

from referee.core.cores import core_count, start_pool
from referee.core.errors import Unreadable
from referee.core.words import quote
from referee.journal import audit, catalog
from referee.journal.archive import ReadAhead, Stored
from referee.journal.audit import Chain
from referee.journal.drift import Drift, drifts
from referee.journal.failures import Unusable
from referee.journal.journal import Journal, Row
from referee.journal.schema import EVENT, SESSION
from referee.table.in_force import since_last_hand
from referee.table.record import Record

SHORTEST_SEAL = 16  # any shorter, and a forger could search for a record that fits it
ENTRIES_FOR_A_CORE = 10_000  # fewer are checked sooner than a process can start

# Given what is being done and how much of it there is, yields a function to tell how much is done.
Progress = Callable[[str, int], AbstractContextManager[Callable[[int], None]]]


class CheckedSession(NamedTuple):
    chain: Chain
    drifts: list[Drift]
    ends_in_a_hand: bool = False


class Verification(NamedTuple):
    sessions: list[CheckedSession]
    faults: list[str]  # outside any one session
    unguarded: bool
    seal: str | None

    @property
    def sealed(self) -> Chain | None:
        return next((each.chain for each in self.sessions if each.chain.sealed is not None), None)

    @property
    def ok(self) -> bool:
        broken = self.faults or any(each.chain.fault for each in self.sessions)
        return not broken and (self.seal is None or self.sealed is not None)

    @property
    def data(self) -> dict[str, Any]:
        sessions = [
            {
                "session": chain.name,
                "entries": chain.entries,
                "seal": None if chain.fault else chain.seal,
                "fault": chain.fault and chain.fault._asdict(),
                "differences": [drift._asdict() for drift in found],
            }
            for chain, found, _ in self.sessions
        ]
        sealed = self.sealed and {"session": self.sealed.name, "entry": self.sealed.sealed}
        return {
            "ok": self.ok,
            "sessions": sessions,
            "faults": self.faults,
            "sealed": sealed,
            "unguarded": self.unguarded,
        }


def verification(journal: Journal, name: str | None, seal: str | None, progress: Progress) -> Verification:
    """Check every session, unless one is named."""
    seal = None if seal is None else _read_seal(seal)
    audit.check_pages(journal)
    digests = audit.stored_digests(journal)  # before the sessions, so that none added meanwhile looks unclaimed
    size = select(func.count()).where(EVENT.c.session == SESSION.c.id).scalar_subquery()
    query = select(SESSION, size).order_by(SESSION.c.id)
    found = journal.rows(query if name is None else query.where(SESSION.c.caseless == catalog.key_of(name)))
    if journal.blank or (name is not None and not found):
        raise catalog.missing(journal, name)
    rows, entries = [row[:-1] for row in found], sum(row[-1] for row in found)
    with progress("Checking entries", entries) as done:
        sessions = list(_check_each(journal, rows, seal, entries // ENTRIES_FOR_A_CORE, done))
    faults = list(audit.file_faults(journal, [each.chain for each in sessions], digests)) if name is None else []
    return Verification(sessions, [*faults, *audit.club_faults(journal)], audit.is_unguarded(journal), seal)


def _check_each(
    journal: Journal, rows: list[Row], seal: str | None, most_cores: int, done: Callable[[int], None]
) -> Iterator[CheckedSession]:
    """Each session stands alone, so a long record is shared among the machine's cores."""
    cores, before = min(core_count(), len(rows), most_cores), 0

    def tell(entries: int) -> None:
        done(before + entries)

    with ExitStack() as stack:
        if cores < 2:
            results: Iterator[CheckedSession] = map(partial(_check, journal, seal, progress=tell), rows)
        else:
            results = stack.enter_context(start_pool(cores)).imap(partial(_open_and_check, journal.path, seal), rows)
        for checked in results:
            tell(checked.chain.entries)
            before += checked.chain.entries
            yield checked


def _open_and_check(path: Path, seal: str | None, row: Row) -> CheckedSession:
    with Journal(path) as journal:
        return _check(journal, seal, row, progress=lambda _: None)


def _check(journal: Journal, seal: str | None, row: Row, progress: Callable[[int], None]) -> CheckedSession:
    """Follow one session's chain, and if it holds, replay the entries that it covers."""
    chain = audit.follow(journal, row, seal)
    if chain.fault:
        return CheckedSession(chain, [])
    heading, stored = catalog.load_heading(journal, row), Stored(journal, chain.id, chain.entries, chain.seal)
    record = Record(ReadAhead(stored), stored.last)
    try:
        book = heading.rulebook(stored.dealt_games())
    except Unusable:
        raise
    except Unreadable as refusal:
        found = [Drift(None, 1, f"This version cannot read one of its stored games. {refusal.message}")]
    else:
        found = list(drifts(book, record, progress))
    _, unfinished = since_last_hand(record)
    return CheckedSession(chain, found, any(recorded.deals for recorded in unfinished))


def _read_seal(typed: str) -> str:
    seal = "".join(typed.lower().split()).removeprefix("seal:").rstrip(".…")
    if not re.fullmatch(f"[0-9a-f]{{{SHORTEST_SEAL},64}}", seal):
        wanted = f"the 64 letters and digits that `referee ledger` shows, or at least their first {SHORTEST_SEAL}"
        raise Unreadable(f"{quote(typed)} is not a seal.", f"Give {wanted}.", rule="usage")
    return seal
