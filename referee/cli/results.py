"""Importing results: knowing such a file, asking what it leaves open, and telling how it was read."""

import io
import sys
from contextlib import nullcontext, suppress
from pathlib import Path

from referee.cli.terminal import progress, show, show_json, warn
from referee.core.errors import Refusal, Unreadable
from referee.core.words import printable
from referee.formats.results.choices import Choices, Undecided
from referee.formats.results.grids import MAX_BYTES, OLD_WORKBOOK, WORKBOOK
from referee.formats.results.reading import Results, look_like_results, read_results

_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods", ".numbers")
_GLANCE = 4096  # bytes
_MANY_NIGHTS = 300


def holds_results(file: str) -> bool:
    """By its name, or else by how it starts. Standard input is left unread."""
    if file.lower().endswith(_SUFFIXES):
        return True
    with suppress(OSError, ValueError, Unreadable):  # whatever reads the file next says what is wrong with it
        start = b""
        if file == "-" and isinstance(sys.stdin.buffer, io.BufferedReader):
            start = sys.stdin.buffer.peek(_GLANCE)[:_GLANCE]
        elif Path(file).is_file():
            with Path(file).open("rb") as stream:
                start = stream.read(_GLANCE)
        text = start.replace(b"\0", b"").decode(errors="ignore").replace("\r", "\n").rpartition("\n")[0]
        return start.startswith((WORKBOOK, OLD_WORKBOOK)) or look_like_results(text)
    return False


def import_results(
    file: str,
    answers: dict[str, str],
    session: str | None,
    house: str | None,
    db: Path | None,
    *,
    settled: bool,
    dry_run: bool,
    as_json: bool,
) -> None:
    """`answers` has the flags that were given, by name."""
    from referee.cli.views.imports import imported_view
    from referee.formats.results.storing import Order, digest_of, store_results
    from referee.journal.journal import Journal
    from referee.ledger.regulars import possible_merges
    from referee.rulebook.loading import load_house
    from referee.table.table import Table
    from referee.table.view import problem

    choices, name = Choices(), "Standard input" if file == "-" else printable(file)
    for flag, typed in answers.items():
        choices = choices.with_answer(flag, typed)
    rules = load_house(house)
    with Journal(db, create=True) as journal:
        try:
            data = _read(file)
            results, choices = _asking(data, name, "" if file == "-" else Path(file).stem, choices)
            order = Order(Path(name).name, digest_of(data, choices.worksheet), rules, session, settled, dry_run)
            with progress("Storing", len(results.nights), long=len(results.nights) > _MANY_NIGHTS) as done:
                imported = store_results(journal, results, order, done)
        except Refusal as refusal:
            if as_json:
                show_json({"session": None} | Table().status() | {"problem": problem(refusal, None)})
            raise refusal if name in refusal.cause else refusal.at(name) from None
        if as_json:
            return show_json(imported.data)
        alike = possible_merges(journal, among={player for night in imported.nights for player in night.players})
    return show(imported_view(imported, list(dict.fromkeys([*imported.same_ids, *alike])), settled=settled))


def _read(file: str) -> bytes:
    try:
        with nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise Unreadable(f"Cannot read {printable(file)}: {cause}.", "Check the file's name.", rule="file") from None
    if len(data) > MAX_BYTES:
        raise Unreadable(f"It is past the limit of {MAX_BYTES // 2**20} MB for results.", "Split it up.", rule="limit")
    return data


def _asking(data: bytes, name: str, title: str, choices: Choices) -> tuple[Results, Choices]:
    """With nobody to ask, or no answer, the refusal names the flag."""
    while True:
        try:
            return read_results(data, name, title, choices), choices
        except Undecided as undecided:
            if not (sys.stdin.isatty() and sys.stderr.isatty()):
                raise
            warn(undecided.cause)
            choices = _answered(undecided, choices)


def _answered(undecided: Undecided, choices: Choices) -> Choices:
    while True:
        print(undecided.question, end=" ", file=sys.stderr, flush=True)
        if not (typed := sys.stdin.readline().strip()):
            raise undecided
        try:
            return choices.with_answer(undecided.choice, typed)
        except Unreadable as refusal:
            warn(refusal.message)
