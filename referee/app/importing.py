"""Bringing in a file: a sheet or hand history as a session, or results as a session for each night."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from referee.app.blocks import paragraphs
from referee.app.checking import LONG, table_of
from referee.app.questions.players import merge_hints
from referee.app.records import Records
from referee.app.report import BLANK, Paragraph, Report
from referee.app.results_as_read import as_read, results_in
from referee.core.errors import Illegal, Refusal, Unreadable
from referee.core.results import Accounts
from referee.core.words import counted, printable, typed_name
from referee.formats.known_nights import Incoming, StoredNights, hands_in
from referee.formats.log_nights import store_log
from referee.formats.pokernow.reading import RefereedLog, referee_log
from referee.formats.readers import POKER_NOW, RESULTS, InputFile, open_input
from referee.formats.results.choices import Choices, Undecided
from referee.formats.results.grids import grids_in
from referee.formats.results.reading import Results
from referee.formats.results.storing import (
    Imported,
    ImportOrder,
    agreeing_log,
    digest_of,
    session_span,
    settling,
    store_results,
)
from referee.formats.sheets import FileTable
from referee.journal.journal import Journal
from referee.journal.session import Session
from referee.ledger.regulars import possible_merges
from referee.table.table import Table
from referee.table.view import problem

_MANY_NIGHTS = 300


class ImportRequest(NamedTuple):
    file: str
    answers: dict[str, str]  # the flags for results that were given, by name
    settled: bool | None  # None leaves it to the kind of file, and its age
    dry_run: bool
    ask: Callable[[str, str], str]  # given what is wrong and a question, returns the reply, or nothing
    replace: bool = False
    another: bool = False
    in_chips: bool | None = None  # None leaves it to the PokerNow log


def import_file(record: Records, request: ImportRequest) -> Report:
    """Store a file whole or not at all."""
    if request.replace and request.another:
        raise Unreadable(
            "A night cannot both replace one and be another.", "Give --replace or --another.", rule="usage"
        )
    try:
        source = open_input(request.file)
    except Refusal as refusal:
        return _refused(request.file, refusal)
    if request.in_chips is not None and source.reader is not POKER_NOW:
        cause = f"--{'chips' if request.in_chips else 'money'} is for a PokerNow log, and this file is not one."
        raise Unreadable(cause, "Leave it out.", rule="usage")
    if source.reader is RESULTS:
        return _import_results(record, request, source)
    if source.reader is POKER_NOW:
        return _import_log(record, request, source)
    if request.answers or request.replace or request.settled:
        flag = next(iter(request.answers), "replace" if request.replace else "settled")
        cause = f"--{flag} is for results in CSV or xlsx, and this file does not start like those."
        raise Unreadable(cause, "Leave it out, or end the file's name with .csv.", rule="usage")
    return _import_session(record, request, source)


def _refused(file: str, refusal: Refusal) -> Report:
    return Report(
        file, data={"session": None} | Table().status() | {"problem": problem(refusal, None)}, refusal=refusal
    )


def _import_session(record: Records, request: ImportRequest, source: InputFile) -> Report:
    table, read = table_of(source, record.house_file, record.progress)
    if read.refusal:
        return read
    hands = counted(table.engine.night.hands, "hand")
    if request.dry_run:
        return replace(read, blocks=[Paragraph(f"Read {hands}, and stored nothing.")])
    name, entries = record.session_name, len(table.record)
    with Journal(record.db, create=True) as journal:

        def check() -> None:
            if not (table.book.in_chips or request.another):
                _check_new_night(table, journal, named=name is not None)

        with record.progress("Storing", entries, long=entries > LONG // 10) as done:
            stored = Session.store(journal, name, table, suggested=source.title, progress=done, check=check)
        words = f"Stored {hands} as session {stored.name}. {_how_to_see(stored.name)}"
        return replace(read, blocks=[Paragraph(words)], data={"session": stored.name} | stored.table.status())


def _how_to_see(session: str) -> str:
    return f"`referee ledger --session {typed_name(session)}` shows the results."


def _check_new_night(table: FileTable, journal: Journal, *, named: bool) -> None:
    """Refuse a night that is on the books, whole or in part. Naming its session lets a sheet through."""
    if named and not table.hands_are_unique:
        return
    events, stored = table.record.events(), StoredNights(journal)
    began = next((event.time for event in events if event.time), None)
    people = {id: stored.books.person(name) for id, name in table.names.items()}
    postings = [posting for event in events for posting in event.postings]
    nets = {name: result.net for name, result in Accounts.of(postings, people).players.items()}
    night = Incoming(began, table.engine.currency, nets, hands_in(events, people))
    advice = "Nothing was stored. If it is another game, add --another."
    twin = stored.begun_with(night)
    if twin and not table.hands_are_unique:  # two tables may start together
        cause = f"Session {twin} began at the same moment, so this night is on the books already."
        raise Illegal(cause, "If it is another night, give it a name with --session NAME.", rule="session")
    if found := stored.sharing_hands(night, hands_are_unique=table.hands_are_unique):
        other, shared = found
        if shared == len(night.hands):
            raise Illegal(f"These hands are on the books already, in session {other.name}.", advice, rule="session")
        if table.hands_are_unique:
            cause = f"Session {other.name} has {shared} of these hands already, and they would count twice."
            fix = f"If not, take them out of the file, or first run `referee void {typed_name(other.name)}`."
            raise Illegal(cause, f"{advice} {fix}", rule="session")


def _order(record: Records, request: ImportRequest, source: InputFile, digest: str, *, settled: bool) -> ImportOrder:
    file, house = Path(printable(source.name)).name, record.book.house
    order = ImportOrder(file, digest, house, record.session_name, settled, request.dry_run)
    return order._replace(replace=request.replace, another=request.another, insists=request.settled is not None)


def _import_log(record: Records, request: ImportRequest, source: InputFile) -> Report:
    name = printable(source.name)
    try:
        if request.answers:
            cause = f"--{next(iter(request.answers))} is for results, and this is a PokerNow log."
            raise Unreadable(cause, "Leave it out. A log has its own times and amounts.", rule="usage")
        text = source.text()
        log = _read_log(record, name, text, request.in_chips)
        if log.refusal:
            return Report(name, data={"session": None} | log.status(), refusal=log.refusal.at(name))
        if log.doubt:
            log = _read_log(record, name, text, _is_in_chips(request, log.doubt))
        table = log.table
        settled, why = settling(request.settled, log.ended or datetime.now(), online=True)
        order = _order(record, request, source, digest_of(text.encode(), None), settled=settled)
        with Journal(record.db, create=True) as journal:
            with record.progress("Storing", len(table.record), long=len(table.record) > LONG // 100) as done:
                stored = store_log(journal, log, order, done)
            alike = possible_merges(journal, among=set(log.nets)) if not table.book.in_chips else []
    except Refusal as refusal:
        return _refused(name, refusal if name in refusal.cause else refusal.at(name))
    hands = counted(table.engine.night.hands, "hand")
    words = f"Stored {hands} as session {stored.session}"
    if table.book.in_chips:
        words += ", in chips. "
    else:
        words += f", and {'marked as settled' if stored.settled else 'put on the tab'}. "
    if stored.replaced:
        words += "The session that it replaces is void, and any payments are carried over. "
    elif not table.book.in_chips:
        words += why
    if stored.session is None:
        words = f"Read {hands}, and stored nothing."
    else:
        words += _how_to_see(stored.session)
    hints = merge_hints(list(dict.fromkeys([*stored.same_ids, *alike])))
    blocks = [*paragraphs([stored.replaced] if stored.replaced else []), *hints, Paragraph(words, "strong")]
    data = {"session": stored.session} | log.status() | {"settled": stored.settled, "replaced": stored.replaced or None}
    return Report(name, blocks, data, warnings=[f"{name}: {note}" for note in table.notes])


def _read_log(record: Records, name: str, text: str, in_chips: bool | None) -> RefereedLog:
    with record.progress(f"Reading {name}", len(text), long=len(text) > LONG) as done:
        return referee_log(text, currency=record.book.currency(()), in_chips=in_chips, progress=done)


def _is_in_chips(request: ImportRequest, doubt: str) -> bool:
    """Ask whether a log is a tournament's. With no reply, the refusal names the flags."""
    while reply := request.ask(doubt, "Chips or money?").lower():
        if "chips".startswith(reply) or "money".startswith(reply):
            return "chips".startswith(reply)
    raise Unreadable(doubt, "Add --chips for a tournament, or --money for a cash game.", rule="file")


def _import_results(record: Records, request: ImportRequest, source: InputFile) -> Report:
    name = printable(source.name)
    choices = Choices()
    for flag, typed in request.answers.items():
        choices = choices.with_answer(flag, typed)
    with Journal(record.db, create=True) as journal:
        log_of = partial(agreeing_log, journal, record.book.house)
        try:
            data = source.data()
            read = partial(results_in, grids_in(data, name), source.title)
            results, choices = _read_asking(request, read, choices, log_of)
            settled, why = settling(request.settled, results.nights[-1].started, online=bool(results.online_ids))
            if not request.another and (session := log_of(results)):
                return _agreeing(journal, name, session)
            order = _order(record, request, source, digest_of(data, choices.worksheet), settled=settled)
            with record.progress("Storing", len(results.nights), long=len(results.nights) > _MANY_NIGHTS) as done:
                imported = store_results(journal, results, order, done)
        except Refusal as refusal:
            return replace(_refused(name, refusal), refusal=refusal if name in refusal.cause else refusal.at(name))
        alike = possible_merges(journal, among={player for night in imported.nights for player in night.players})
    hints = merge_hints(list(dict.fromkeys([*imported.same_ids, *alike])))
    outcome = Paragraph(_outcome(imported, settled, why), "strong")
    return Report(name, [*as_read(imported), BLANK, *hints, outcome], imported.data)


def _agreeing(journal: Journal, name: str, session: str) -> Report:
    words = f"This ledger agrees to the cent with the log in session {session}. Nothing was added."
    status = Session.open(journal, session).table.status()
    return Report(name, [Paragraph(words, "strong")], {"session": session} | status | {"nights": []})


def _read_asking(
    request: ImportRequest, read: Callable[[Choices], Results], choices: Choices, has_log: Callable[[Results], object]
) -> tuple[Results, Choices]:
    """Read results, and ask what they leave open. With no reply, the refusal names the flag."""
    while True:
        try:
            return read(choices), choices
        except Undecided as undecided:
            if undecided.choice == "unit":  # a ledger's log may be on the books, and shows it
                for guess in (choices.with_answer("unit", unit) for unit in ("0.01", "1")):
                    with suppress(Refusal):
                        if has_log(read(guess)):
                            return read(guess), guess
            choices = _with_reply(request, undecided, choices)


def _with_reply(request: ImportRequest, undecided: Undecided, choices: Choices) -> Choices:
    trouble = undecided.cause
    while reply := request.ask(trouble, undecided.question):
        try:
            return choices.with_answer(undecided.choice, reply)
        except Unreadable as refusal:
            trouble = refusal.message
    raise undecided


def _outcome(imported: Imported, settled: bool, why: str) -> str:
    sessions = imported.sessions
    if not sessions:
        return "This was a dry run, and nothing was stored."
    if imported.replaced:
        kept = "A night that was replaced is void. The new one has its payments, and is settled if that one was."
        return f"Stored as {session_span(sessions)}. {kept}"
    how = "and marked as settled" if settled else "and put on the tab"
    return f"Stored as {session_span(sessions)}, {how}. {why}`referee new` starts the next night."
