"""Check that nothing in the record was changed.

It checks every session, unless --session names one, and exits 1 on a fault. It also lists any hand that this version
would rule otherwise than was booked.

Example: referee verify --seal 9f2c41d07be3a655
"""

from collections.abc import Iterator

from referee.app import secrecy
from referee.app.blocks import paragraphs
from referee.app.question import Flag, Question, Syntax
from referee.app.records import Records
from referee.app.report import Audience, Report
from referee.core.words import counted
from referee.journal.verification import Verification, verification

SYNTAX = Syntax(flags=(Flag("seal", "SEAL", "A seal kept from `referee ledger`, to hold it to."),))

_LONG = 500  # entries or hands, from which a progress bar is worth its flicker


def answer(record: Records, viewer: Audience, question: Question) -> Report:
    found = verification(
        record.journal,
        record.session_name,
        question.value("seal"),
        lambda doing, total: record.progress(doing, total, long=total > _LONG),
    )
    return Report(
        "The record",
        paragraphs(_findings(found)),
        secrecy.verified(record.journal, found),
        status=0 if found.ok else 1,
        final=True,
    )


def _findings(found: Verification) -> Iterator[str]:
    for chain, drifts, _ in found.sessions:
        if chain.fault:
            yield f"{chain.name}: FAULT. {chain.fault.message}"
        else:
            yield f"{chain.name}: intact, {chain.entries} {'entry' if chain.entries == 1 else 'entries'}."
        if drifts:
            yield f"  This version differs in {counted(len(drifts), 'place')}. The ledger keeps what was booked."
            yield from (f"  {drift.message}" for drift in drifts)
    yield from (f"FAULT. {fault}" for fault in found.faults)
    if sealed := found.sealed:
        reach = f"entry {sealed.sealed}" if sealed.sealed else "its start"
        yield f"The seal holds: {sealed.name} is unchanged up to {reach}."
    elif found.seal:
        yield "FAULT. No intact entry has this seal: the record was changed or cut short, or the seal is another's."
    if found.unguarded:
        yield "Someone has taken away a trigger that guards this file against edits."
    if not found.ok:
        yield "Compare with a backup: `referee verify --db FILE` checks one."
