"""Everything that `verify` finds: whether the record is as it was stored, and whether the engine still agrees."""

import re
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any, NamedTuple

from referee.core.errors import Unreadable
from referee.core.words import quote
from referee.journal.audit import Audit, Chain
from referee.journal.drift import Drift, drifts
from referee.journal.failures import Unusable
from referee.journal.journal import Journal
from referee.journal.session import Session
from referee.rulebook.book import Rulebook

SHORTEST_SEAL = 16  # any shorter, and a forger could search for a record that fits it

# Given what is being done and how much of it there is, yields a function to tell how much is done.
Progress = Callable[[str, int], AbstractContextManager[Callable[[int], None]]]


class Verification(NamedTuple):
    sessions: list[tuple[Chain, list[Drift]]]
    faults: list[str]  # outside any one session
    unguarded: bool
    seal: str | None

    @property
    def sealed(self) -> Chain | None:
        return next((chain for chain, _ in self.sessions if chain.sealed is not None), None)

    @property
    def ok(self) -> bool:
        broken = self.faults or any(chain.fault for chain, _ in self.sessions)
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
            for chain, found in self.sessions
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
    """Of every session, unless one is named."""
    seal = None if seal is None else _read_seal(seal)
    audit = Audit(journal, name, seal)
    with progress("Checking entries", audit.size) as done:
        chains = audit.chains(done)
    faults = [*(audit.file_faults(chains) if name is None else ()), *audit.club_faults()]
    sessions = [
        (chain, [] if chain.fault else _drifts(Session.open(journal, chain.name), progress)) for chain in chains
    ]
    return Verification(sessions, faults, audit.unguarded(), seal)


def _drifts(session: Session, progress: Progress) -> list[Drift]:
    record = session.record
    try:
        book = Rulebook(session.house, session.dealt_games())
    except Unusable:
        raise
    except Unreadable as refusal:
        return [Drift(None, 1, f"This version cannot read one of its stored games. {refusal.message}")]
    with progress(f"Replaying {session.name}", record.closed + 1) as done:
        return list(drifts(book, record, done))


def _read_seal(typed: str) -> str:
    seal = "".join(typed.lower().split()).removeprefix("seal:").rstrip(".…")
    if not re.fullmatch(f"[0-9a-f]{{{SHORTEST_SEAL},64}}", seal):
        wanted = f"the 64 letters and digits that `referee ledger` shows, or at least their first {SHORTEST_SEAL}"
        raise Unreadable(f"{quote(typed)} is not a seal.", f"Give {wanted}.", rule="usage")
    return seal
