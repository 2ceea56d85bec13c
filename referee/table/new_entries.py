"""Checks that apply only as an entry is made, so that whatever an earlier release stored still replays."""

from collections.abc import Callable
from dataclasses import replace
from random import SystemRandom
from typing import Any

from referee.core.entries import Entry, MoneyEntry, MoveEntry, RenameEntry, SeatEntry, TablesEntry, TournamentEntry
from referee.core.errors import Breach, Illegal, Unreadable
from referee.core.verbs import Verb
from referee.engine.engine import Engine
from referee.engine.mechanics.showing import show_after
from referee.engine.moves import Exchange
from referee.notation.writer import write_entry
from referee.table.chopping import with_amounts
from referee.table.estimates import estimated_seats
from referee.table.history import engine_before, last_hand, replay
from referee.table.in_force import EntryInForce, in_force
from referee.table.saving import as_removed, with_definition
from referee.table.seat_ids import with_ids
from referee.table.state import TableState
from referee.table.tournament_terms import as_begun, as_changed
from referee.tournament.tables import by_table, draw

# What the table completes, even in a correction.
FILLED_IN = (Verb.BUY_IN, Verb.COLLECT, Verb.TOURNAMENT, Verb.TABLES)


def admit(entry: Entry, table: TableState) -> Entry:
    """The entry as it is to be stored."""
    return _CHECKS[entry.verb](entry, table) if entry.verb in _CHECKS else entry


def fill_in(entry: Entry, table: TableState, target: EntryInForce, *, amends: bool) -> Entry:
    """The same for an entry that a correction puts at an earlier one."""
    if isinstance(entry, TournamentEntry):
        if amends and isinstance(target.entry, TournamentEntry):
            return as_changed(entry, table, target.entry.settings)
        return (as_changed if table.engine.night.ran_at(target.anchor) else as_begun)(entry, table)
    if not isinstance(entry, MoneyEntry):
        return admit(entry, table)
    if entry.verb is Verb.COLLECT:
        return _with_payers(entry, table, engine_before(table, target.number))
    return entry if table.engine.night.ran_at(target.anchor) else _with_usual_amount(entry, table)


def _tournament(entry: TournamentEntry, table: TableState) -> Entry:
    return as_changed(entry, table) if table.engine.night.running else as_begun(entry, table)


def _tables(entry: TablesEntry, table: TableState) -> Entry:
    if entry.players:
        return entry
    tournament = table.engine.night.in_play()
    ids = [entrant.id for entrant in tournament.still_in]
    tables = by_table(draw(ids, tournament.structure.table_size, SystemRandom())).values()
    return replace(entry, players=tuple(id for ids in tables for id in ids), sizes=tuple(map(len, tables)))


def _seat(entry: SeatEntry, table: TableState) -> Entry:
    return with_ids(entry, table.engine.night)


def _rename(entry: RenameEntry, table: TableState) -> Entry:
    """The log shows the old name, which after one `rename` the id no longer tells."""
    name = table.engine.night.seat(entry.player or "").name
    return entry if name == entry.player else replace(entry, old_name=name)


def _buy_in(entry: MoneyEntry, table: TableState) -> Entry:
    return entry if table.engine.night.running else _with_usual_amount(entry, table)


def _with_usual_amount(entry: MoneyEntry, table: TableState) -> Entry:
    if entry.amount is not None:
        return entry
    if not (usual := table.book.usual_buy_in(table.engine.night.settings)):
        raise Unreadable("Say how much, as in `Ann buyin 20`.", "`set buyin=20` makes that the usual amount.")
    return replace(entry, amount=usual)


def _collect(entry: MoneyEntry, table: TableState) -> Entry:
    return _with_payers(entry, table, table.engine)


def _with_payers(entry: MoneyEntry, table: TableState, engine: Engine) -> Entry:
    """With no names, `collect` is from the others who were dealt into the engine's hand, or its last."""
    if entry.payers:
        return entry
    night, hand = engine.night, engine.last_hand
    if night.hands and not hand:
        hand = replay(table, night.hands).engine.last_hand
    seats = [player.seat for player in hand.players] if hand else [seat for seat in night.seats if seat.present]
    payers = [seat.id for seat in seats if seat.id != entry.player and not night.seat(seat.id).cashed_out]
    return replace(entry, payers=tuple(payers))


def _take(entry: MoveEntry, table: TableState) -> Entry:
    play, amount = table.engine.play, entry.amount or 0
    player = play.players.get(entry.player or "") if play else None
    draws = [move for move in play.moves(player) if isinstance(move, Exchange)] if play and player else []
    if draws and amount % 100 == 0 and amount <= 100 * draws[-1].most and not entry.allow:
        advice = f"Type `d {amount // 100}` for cards, or put `allow` before it for money from the pot."
        raise Unreadable("In a draw, that could be cards or money.", advice, rule="amount")
    return entry


def _show(entry: MoveEntry, table: TableState) -> Entry:
    """A show after the hand changes nothing, but it must be of cards that its player could have held."""
    hand = last_hand(table) if table.engine.night.hands and not table.engine.play else None
    return show_after(hand, entry) if hand else entry


def _cash_out(entry: MoneyEntry, table: TableState) -> Entry:
    seat = table.engine.night.seat(entry.player or "")
    came_back = seat.chips > 0 and entry.amount == seat.chips  # as an ante does, after a misdeal
    if entry.allow or came_back or not seat.cashed_out:
        return entry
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


def _accept(entry: Entry, table: TableState) -> Entry:
    if not estimated_seats(table.record.events()):
        cause = "No result tonight rests on an estimated pot, so there is nothing to accept."
        raise Illegal(cause, "`ledger` shows the night.", rule="accept")
    return entry


_CHECKS: dict[Verb, Callable[[Any, TableState], Entry]] = {
    Verb.SEAT: _seat,
    Verb.RENAME: _rename,
    Verb.SAVE: with_definition,
    Verb.REMOVE: as_removed,
    Verb.BUY_IN: _buy_in,
    Verb.CASH_OUT: _cash_out,
    Verb.COLLECT: _collect,
    Verb.TAKES: _take,
    Verb.SHOW: _show,
    Verb.ACCEPT: _accept,
    Verb.TOURNAMENT: _tournament,
    Verb.TABLES: _tables,
    Verb.CHOP: with_amounts,
}
