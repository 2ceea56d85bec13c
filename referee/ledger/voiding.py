"""Voiding a trial or a mistaken night, so that it leaves the books and stays in the record."""

from referee.core.errors import Illegal
from referee.core.words import typed_name
from referee.journal import catalog, decisions
from referee.journal.catalog import Heading
from referee.journal.decisions import Decision, Decisions
from referee.journal.journal import Journal


def void(journal: Journal, name: str, *, undo: bool = False) -> str:
    """Take a session off the books, or with `undo` put it back. Returns its name as it is stored."""
    _to_change(journal, name, undo)  # so that a refusal makes no file
    with journal.writing() as insert:
        night = _to_change(journal, name, undo)
        decisions.record(journal, insert, Decision.UNVOID if undo else Decision.VOID, nights=[night.id])
    return night.name


def _to_change(journal: Journal, name: str, undo: bool) -> Heading:
    night = catalog.find(journal, name)
    if night is None:
        raise catalog.missing(journal, name)
    is_void = night.id in Decisions.read(journal).void
    if is_void and not undo:
        raise Illegal(f"{night.name} is void already.", how_to_unvoid(night.name), rule="session")
    if undo and not is_void:
        raise Illegal(f"{night.name} is not void.", "`referee sessions` marks those that are.", rule="session")
    return night


def how_to_unvoid(night: str) -> str:
    return f"`referee void {typed_name(night)} --undo` puts it back."
