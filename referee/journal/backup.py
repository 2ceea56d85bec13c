"""A copy of the database that is whole or not there."""

import os
from pathlib import Path

from referee.core.errors import Unreadable
from referee.core.files import drafting
from referee.core.words import printable
from referee.journal import catalog
from referee.journal.audit import check_pages
from referee.journal.failures import translated
from referee.journal.journal import Journal
from referee.journal.location import located

_COMPANIONS = ("-journal", "-wal", "-shm")  # SQLite's own files, which it names after the database


def back_up(journal: Journal, file: Path, *, force: bool = False) -> Path:
    """Returns where the copy is."""
    if journal.blank:
        raise catalog.missing(journal, None)
    with translated(file):
        target = Path(os.path.realpath(located(file)))
        _check_target(Path(os.path.realpath(journal.path)), target, printable(str(file)), force)
        check_pages(journal)  # or a damaged file might replace the last good backup
        with drafting(target, replace=force) as draft:
            journal.copy_to(draft, shown_as=file)
    return target


def _check_target(database: Path, target: Path, name: str, force: bool) -> None:
    if target in _companions(database) or (target.exists() and target.samefile(database)):
        raise Unreadable(f"{name} is the database itself.", "Name another file for the backup.", rule="file")
    if not target.parent.is_dir():
        raise Unreadable(f"There is no folder for {name}.", "Make it first, or name a file in another.", rule="file")
    if target.exists() and not target.is_file():
        raise Unreadable(f"{name} is not a plain file.", "Name one, as in `referee backup poker.db`.", rule="file")
    if target.exists() and not force:
        raise Unreadable(f"{name} already exists.", "Name another file, or add --force to overwrite it.", rule="file")
    if any(companion.exists() for companion in _companions(target)):  # SQLite would play it back over the copy
        raise Unreadable(
            f"A database at {name} is in use, or was cut off in a write.", "Name another file.", rule="file"
        )


def _companions(database: Path) -> list[Path]:
    return [Path(f"{database}{suffix}") for suffix in _COMPANIONS]
