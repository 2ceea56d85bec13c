"""Everything that `verify` finds: whether the record is as it was stored, and whether the engine still agrees."""

import re
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any, NamedTuple

from referee.core.errors import Unreadable
from referee.core.words import quote
from referee.journal.audit import Audit, Chain
from referee.journal.drift import Drift
from referee.journal.journal import Journal
from referee.journal.replaying import replaying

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
    with replaying(journal, audit.names, audit.size) as replay:
        with progress("Checking entries", audit.size) as done:
            chains = audit.chains(done)
        faults = [*(audit.file_faults(chains) if name is None else ()), *audit.club_faults()]
        sessions, replayed = [], 0
        with progress("Replaying hands", audit.size) as done:
            for chain in chains:
                sessions.append((chain, [] if chain.fault else replay(chain.name, _after(replayed, done))))
                done(replayed := replayed + chain.entries)
    return Verification(sessions, faults, audit.unguarded(), seal)


def _after(before: int, done: Callable[[int], None]) -> Callable[[int], None]:
    return lambda entries: done(before + entries)


def _read_seal(typed: str) -> str:
    seal = "".join(typed.lower().split()).removeprefix("seal:").rstrip(".…")
    if not re.fullmatch(f"[0-9a-f]{{{SHORTEST_SEAL},64}}", seal):
        wanted = f"the 64 letters and digits that `referee ledger` shows, or at least their first {SHORTEST_SEAL}"
        raise Unreadable(f"{quote(typed)} is not a seal.", f"Give {wanted}.", rule="usage")
    return seal
