"""Entries that reach the session from phones and other programs, while the console is open."""

from contextlib import suppress

from rich.console import RenderableType

from referee.cli.terminal import text
from referee.cli.views.disputes import log_view
from referee.cli.views.rulings import rulings_view
from referee.core.errors import Refusal
from referee.core.verbs import Role, Verb
from referee.engine.rulings import seen_by
from referee.notation.reader import read_entries, split_line
from referee.table import history
from referee.table.log import log
from referee.table.record import Event
from referee.table.table import Table
from referee.table.view import ROOM

_TOLD_IN_FULL = 12


def news_view(table: Table, events: list[Event]) -> list[RenderableType]:
    """A phone's entries are told as the room hears them, since the dealer may be playing too."""
    if len(events) > _TOLD_IN_FULL or not all(event.entry.phone for event in events):
        return [text("Entered from elsewhere:", "yellow"), log_view(log(table, len(events)))]
    parts: list[RenderableType] = []
    for event in events:
        rulings = seen_by(ROOM, history.why(table, event.number).rulings)
        undo = ", which takes back its last move" if event.entry.verb is Verb.UNDO else ""
        parts.append(text(f"From {table.names.get(event.entry.phone or '', 'a player')}'s phone{undo}:", "yellow"))
        parts.append(rulings_view(rulings))
    return parts


def hangs_on_the_turn(table: Table, line: str) -> bool:
    """Whether a line could come to mean something else, if the table moved while it was being typed."""
    with suppress(Refusal):
        entries = list(read_entries(split_line(line)[1], lambda: table.engine.night.seats, table.book))
        unnamed = [entry.verb for entry in entries if not (entry.player or entry.cards)]
        return any(verb is Verb.UNDO or verb.usage.role in (Role.MOVE, Role.SHORTHAND) for verb in unnamed)
    return True  # table talk, perhaps
