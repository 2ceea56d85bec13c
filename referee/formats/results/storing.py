"""Nights from a file of results, stored as sessions: all of them or none, and none of them twice."""

import hashlib
from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from referee.core.errors import Unreadable
from referee.core.money import decimal
from referee.core.words import caseless, counted
from referee.formats.known_nights import Incoming, Known, StoredNights
from referee.formats.results.reading import NightResults, Results
from referee.formats.results.replacing import carry_over
from referee.formats.results.tournaments import TournamentNight
from referee.journal import catalog, decisions
from referee.journal.books import Books
from referee.journal.decisions import Decision
from referee.journal.journal import Journal
from referee.journal.session import add_session
from referee.rulebook.book import Rulebook
from referee.rulebook.house import House
from referee.table.table import Table

_NAMES_IN_A_LINE = 20
_MOST_NOTES = 10
_UNPAID_FOR = timedelta(days=7)
_REPLACE = "Add --replace to take the new figures."
_ANOTHER = "Add --another if it is a second game on that date."


class ImportOrder(NamedTuple):
    file: str  # its name
    digest: str
    house: House
    session: str | None = None  # the name for one night, or the start of the name for each of several
    settled: bool = True
    dry_run: bool = False
    replace: bool = False  # a night that differs takes the place of the stored one
    another: bool = False  # or it is a second game
    insists: bool = False  # `settled` was given by a flag

    def mark_for(self, table: Table, carried: int) -> int:
        """Return the last settled entry of a night that replaces another, which a flag overrules."""
        if not self.insists:
            return carried
        return len(table.record) if self.settled else 0


class Imported(NamedTuple):
    nights: list[NightResults]
    sessions: list[str]  # a name for each night; none in a dry run
    currency: str
    read: list[str]
    left_out: list[str]
    same_ids: list[tuple[str, str]]  # a name here, and the one that its PokerNow id had in an earlier file
    status: dict[str, Any]  # of the last night's table
    replaced: list[str]  # what differs in each night that took another's place
    advice: list[str]  # for nights that differ and were left out

    @property
    def data(self) -> dict[str, Any]:
        nights = [
            {
                "session": self.sessions[at] if self.sessions else None,
                "date": night.started.date().isoformat(),
                "gap": decimal(night.gap),
                "players": {name: decimal(figures.net) for name, figures in night.players.items()},
            }
            for at, night in enumerate(self.nights)
        ]
        told = {"currency": self.currency, "nights": nights, "read": self.read, "left_out": self.left_out}
        return {"session": nights[-1]["session"]} | self.status | told | {"replaced": self.replaced}


def digest_of(data: bytes, worksheet: str | None) -> str:
    """Each worksheet of one workbook may be imported by itself."""
    return hashlib.sha256(data + caseless(worksheet or "").encode(errors="replace")).hexdigest()


def settling(flag: bool | None, started: datetime, *, online: bool) -> tuple[bool, str]:
    """Decide whether imported nights are settled, and give the reason where it is their age."""
    if flag is not None:
        return flag, ""
    if not online:
        return True, ""
    if datetime.now().astimezone().date() - started.astimezone().date() <= _UNPAID_FOR:
        return False, "A PokerNow night from the past week counts as unpaid, unless you add --settled. "
    return True, "A PokerNow night over a week old counts as paid, unless you add --unsettled. "


def store_results(journal: Journal, results: Results, order: ImportOrder, progress: Callable[[int], None]) -> Imported:
    """`progress` is told how many nights are done."""
    book = Rulebook(order.house)
    currency = book.currency(())
    if results.currency and results.currency not in currency:  # a house in CA$ writes plain $ in its spreadsheet
        currency = results.currency
    name = None if order.session is None else catalog.checked_name(order.session)
    stored = StoredNights(journal)
    books, plan = stored.books, _plan(stored, results, order, currency)
    nights, tables, marks = [night for night, _ in plan.nights], [], []
    for night, old in plan.nights:
        table = _table(night, book, currency)
        settled = len(table.record) if order.settled else 0
        if old:
            settled = order.mark_for(table, carry_over(journal, books, old, table))
        tables.append(table)
        marks.append(settled)
        progress(len(tables))
    replaced = [old.night for _, old in plan.nights if old]
    sessions = []
    if not order.dry_run:
        with journal.writing() as insert:
            if _plan(StoredNights(journal), results, order, currency).outline() != plan.outline():
                raise Unreadable("The books changed while the file was read.", "Import it again.", rule="file")
            ids = []
            for night, table in zip(nights, tables, strict=True):
                suggested = f"{name[: catalog.MAX_NAME - 25]}-{night.started.date()}" if name else ""
                heading = add_session(journal, insert, name if len(nights) == 1 else None, table, suggested=suggested)
                sessions.append(heading.name)
                ids.append(heading.id)
            earlier = books.decisions.imported.get(order.digest, [])
            source = {"file": order.file, "digest": order.digest, "online_ids": results.online_ids}
            decisions.record(journal, insert, Decision.IMPORT, nights=earlier + ids, **source)
            if replaced:
                decisions.record(journal, insert, Decision.VOID, nights=[night.id for night in replaced])
            if any(marks):
                settling = [(id, last) for id, last in zip(ids, marks, strict=True) if last]
                decisions.record(journal, insert, Decision.SETTLE, nights=settling)
    same_ids = ids_under_new_names(books, results.online_ids)
    left_out, status = plan.left_out + results.left_out, tables[-1].status()
    return Imported(nights, sessions, currency, results.read, left_out, same_ids, status, plan.replaced, plan.advice)


def ids_under_new_names(books: Books, online_ids: dict[str, str]) -> list[tuple[str, str]]:
    """Pair each nickname with the other name that its id has on the books."""
    return [
        (nickname, known)
        for id, nickname in online_ids.items()
        if (known := books.online_person(id)) and caseless(known) != caseless(_newly(books, nickname))
    ]


def agreeing_log(journal: Journal, house: House, results: Results) -> str | None:
    """Name the session that holds the log of this very ledger, with the same figures."""
    if len(results.nights) != 1 or not results.online_ids:
        return None
    night = _incoming(results.nights[0], Rulebook(house).currency(()), results.online_ids)
    known = StoredNights(journal).same_online_game(night)
    return known.night.name if known and not known.differences else None


def _newly(books: Books, name: str) -> str:
    """Who a name is once it is seated. One that a regular has given up makes a new person."""
    return books.person(name) if caseless(name) in books.people.called else name


def _table(night: NightResults, book: Rulebook, currency: str) -> Table:
    """The night as a dealer would have entered it. Every name is in quotes, since it may read as a card or a verb."""
    names = [f'"{name}"' for name in night.players]
    lines = [f"set currency={currency}"] if currency != book.currency(()) else []
    lines += [f"seat {' '.join(names[at : at + _NAMES_IN_A_LINE])}" for at in range(0, len(names), _NAMES_IN_A_LINE)]
    lines += night.lines if isinstance(night, TournamentNight) else _money_lines(night)
    table = Table.over(book)
    for line in lines:
        table.enter(line, night.started.replace(microsecond=0))
    return table


def _money_lines(night: NightResults) -> list[str]:
    lines = []
    for name, (net, bought) in night.players.items():
        if bought:
            lines.append(f'"{name}" buyin {decimal(bought)}; "{name}" cashout {decimal(bought + net)}')
        else:
            lines.append(f'"{name}" net {decimal(net)}')
    return lines


class _Plan(NamedTuple):
    nights: list[tuple[NightResults, Known | None]]  # to store, each with the night that it replaces
    left_out: list[str]
    replaced: list[str]
    advice: list[str]

    def outline(self) -> list[object]:
        """List what it stores and replaces, in a form that two readings of the books can be compared by."""
        return [(night, old and (old.night.id, old.night.last, old.night.settled)) for night, old in self.nights]


def _plan(stored: StoredNights, results: Results, order: ImportOrder, currency: str) -> _Plan:
    """Choose the nights to store, and say what becomes of the rest.

    Hosts add each week to the same spreadsheet, so most of a file may be known, and an old figure may have been fixed.
    """
    imported = stored.books.decisions.imported
    from_results = {id for ids in imported.values() for id in ids}
    matches = stored.match(
        [_incoming(night, currency, results.online_ids) for night in results.nights],
        set(imported.get(order.digest, ())),
    )
    plan, same, advice = _Plan([], [], [], []), [], []
    for night, known in zip(results.nights, matches, strict=True):
        if known and isinstance(night, TournamentNight):
            people = {name: stored.books.person(name) for name in night.players}
            known.differences.extend(night.differences(known.night.tournaments(), people))
        if known is None or (known.differences and order.another):
            plan.nights.append((night, None))
            continue
        if not known.differences:
            same.append(known.night.name)
            continue
        differences = "; ".join(known.differences)
        note = f"{night.started.date()} is session {known.night.name} with other figures: {differences}."
        if stored.has_hands(known.night) and known.night.id in from_results:
            note += " Replacing that session voids its hands."
        if known.night.id not in from_results:
            plan.left_out.append(f"{note} It was kept at the table, so fix it with `amend`, or void it first.")
            advice.append(_ANOTHER)
        elif order.replace:
            plan.nights.append((night, known))
            plan.replaced.append(note)
        else:
            plan.left_out.append(note)
            advice += [_REPLACE, _ANOTHER]
    if not plan.nights and not advice and order.digest in imported:
        raise _already(f"It was imported already, as {session_span(same)}.")
    if same:
        plan.left_out.insert(0, f"{counted(len(same), 'night')} on the books already: {session_span(same)}.")
    advice = list(dict.fromkeys(advice))
    if not plan.nights:
        notes = plan.left_out[:_MOST_NOTES]
        if len(plan.left_out) > _MOST_NOTES:
            notes.append(f"And {len(plan.left_out) - _MOST_NOTES} more.")
        raise _already(" ".join(["It has no new night.", *notes, *advice]))
    return plan._replace(advice=advice)


def _incoming(night: NightResults, currency: str, ids: dict[str, str]) -> Incoming:
    nets = {name: figures.net for name, figures in night.players.items()}
    bought = {name: figures.bought for name, figures in night.players.items() if figures.bought}
    return Incoming(night.started, currency, nets, bought=bought, ids=ids)


def session_span(names: list[str]) -> str:
    return f"session {names[0]}" if len(names) == 1 else f"sessions {names[0]} to {names[-1]}"


def _already(cause: str) -> Unreadable:
    return Unreadable(cause, "Nothing was stored. `referee ledger --all` shows the standings.", rule="file")
