"""Checks that apply only as an entry is made, so that whatever an earlier release stored still replays."""

from typing import TYPE_CHECKING

from referee.core.entries import Entry
from referee.core.errors import Breach
from referee.core.verbs import Verb
from referee.notation.writer import write_entry
from referee.table.in_force import in_force
from referee.table.seat_ids import with_ids

if TYPE_CHECKING:
    from referee.table.table import Table


def admit(entry: Entry, table: "Table") -> Entry:
    """The entry as it is to be stored."""
    if entry.verb is Verb.CASH_OUT and not entry.allow:
        _check_first_cash_out(entry, table)
    elif entry.verb is Verb.SEAT:
        return with_ids(entry, table.engine.night)
    elif entry.verb is Verb.RENAME and (name := table.engine.night.seat(entry.player or "").name) != entry.player:
        return entry._replace(names=(name,))  # the log shows the old name, which the id no longer tells
    return entry


def _check_first_cash_out(entry: Entry, table: "Table") -> None:
    seat = table.engine.night.seat(entry.player or "")
    if not seat.cashed_out or seat.chips:
        return
    number = next(
        (
            str(recorded.number)
            for recorded in reversed(in_force(table.record.events()))
            if (recorded.entry.verb, recorded.entry.player, recorded.struck) == (Verb.CASH_OUT, seat.id, False)
        ),
        "N",
    )
    recount = write_entry(entry, table.names)
    refusal = Breach(
        f"{seat.name} has cashed out already.", f"For a recount, type `amend {number} {recount}`.", rule="count"
    )
    refusal.hint = "If these are more chips, `allow` adds them."
    raise refusal
