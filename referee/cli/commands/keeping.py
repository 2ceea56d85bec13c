"""Looking after the record: `verify` and `backup`."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from referee.cli.options import Db, Json
from referee.cli.terminal import progress, say, show_json
from referee.core.words import counted

if TYPE_CHECKING:
    from referee.journal.verification import Verification

_LONG = 500  # entries or hands, from which a progress bar is worth its flicker


def verify(
    seal: Annotated[
        str | None, typer.Option("--seal", metavar="SEAL", help="A seal kept from `referee ledger`, to hold it to.")
    ] = None,
    session: Annotated[
        str | None, typer.Option("--session", metavar="NAME", help="One session. By default, all of them.")
    ] = None,
    db: Db = None,
    as_json: Json = False,
) -> None:
    """Check that nothing in the record was changed.

    Exits 1 on a fault. Also lists any hand that this version would rule otherwise than was booked.

    Example: referee verify --seal 9f2c41d07be3a655
    """
    from referee.journal.journal import Journal
    from referee.journal.verification import verification

    with Journal(db) as journal:
        found = verification(journal, session, seal, lambda doing, total: progress(doing, total, long=total > _LONG))
    if as_json:
        show_json(found.data)
    else:
        for sentence in _findings(found):
            say(sentence)
    if not found.ok:
        raise typer.Exit(1)


def _findings(found: "Verification") -> Iterator[str]:
    for chain, drifts in found.sessions:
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


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Where the copy goes.")],
    force: Annotated[bool, typer.Option("--force", help="Overwrite FILE if it exists.")] = False,
    db: Db = None,
    as_json: Json = False,
) -> None:
    """Copy the database, safely even in the middle of a hand.

    The copy is a database like any other: name it with --db.

    Example: referee backup poker-march.db
    """
    from referee.journal.backup import back_up
    from referee.journal.catalog import headings
    from referee.journal.journal import Journal

    with Journal(db) as journal:
        file = back_up(journal, file, force=force)
    with Journal(file) as copy:
        names = [heading.name for heading in headings(copy)]
    if as_json:
        show_json({"file": str(file), "database": str(journal.path), "sessions": names})
    else:
        say(f"Copied {counted(len(names), 'session')} from {journal.path} to {file}.")


COMMANDS: dict[str, Callable[..., None]] = {"verify": verify, "backup": backup}
