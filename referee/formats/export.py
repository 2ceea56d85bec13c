"""The formats that a session or a season can be exported in."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from referee.core.errors import Unreadable
from referee.core.money import CHIPS
from referee.core.words import caseless, listed, nearest, quote
from referee.formats.csv import write_csv
from referee.formats.json import write_json
from referee.formats.page.writing import write_hand_html, write_html, write_season_html
from referee.formats.phh.writing import write_phh
from referee.formats.report import report_of
from referee.formats.rows import EXCEL_ROWS, ROWS
from referee.formats.season import SEASON_ROWS, season_sheets, write_season_text
from referee.formats.sheets import write_sheet
from referee.formats.text import write_text
from referee.formats.xlsx import write_workbook, write_xlsx
from referee.journal.journal import Journal
from referee.journal.session import Session
from referee.ledger.period import Period
from referee.ledger.season import seasons_data, seasons_in
from referee.table.history import check_dealt

SEASON_FORMATS = ("text", "csv", "xlsx", "json", "html")
FORMATS = (*SEASON_FORMATS, "sheet", "phh")
WHOLE_RECORD = ("sheet", "json", "phh")  # these have the cards that were never shown

_BY_SUFFIX = {f".{name}": name for name in FORMATS} | {".txt": "text", ".htm": "html", ".phhs": "phh"}


class ExportOrder(NamedTuple):
    format: str
    rows: str = "players"


class Export(NamedTuple):
    data: bytes
    warnings: list[str]


def read_order(format: str | None, output: Path | None, rows: str | None, *, season: bool = False) -> ExportOrder:
    """What the flags ask for. Without a format, the file's suffix says, and with no file it is the chat text."""
    formats = SEASON_FORMATS if season else FORMATS
    if format is None and output:
        format = _BY_SUFFIX.get(output.suffix.lower())
    elif format is None:
        format = "csv" if rows else "text"
    if format is None:
        raise Unreadable(f"Say which format, with --format and one of {listed(formats, 'or')}.", rule="usage")
    format = _one_of(formats, format, "--format with --all" if season else "--format")
    if rows is None:
        return ExportOrder(format)
    if format != "csv":
        raise Unreadable(f"--rows is for csv, not {format}.", "Leave it out, or use --format csv.", rule="usage")
    return ExportOrder(format, _one_of(tuple(SEASON_ROWS if season else ROWS), rows, "--rows"))


def _one_of(choices: tuple[str, ...], word: str, flag: str) -> str:
    if caseless(word) not in choices:
        refusal = f"{flag} takes {listed(choices, 'or')}, not {quote(word)}. {nearest(word, choices)}"
        raise Unreadable(refusal.rstrip(), rule="usage")
    return caseless(word)


def export(session: Session, order: ExportOrder, progress: Callable[[int], None]) -> Export:
    """`progress` is told how many hands are done, by a format that replays them."""
    warnings = []
    match order.format:
        case "xlsx":
            return Export(write_xlsx(report_of(session)), [])
        case "csv":
            text = write_csv(ROWS[order.rows](report_of(session)))
            if text.count("\n") > EXCEL_ROWS:
                warnings.append(
                    f"Excel shows only the first {EXCEL_ROWS:,} of these rows. --format xlsx holds them all."
                )
        case "html":
            text = write_html(report_of(session), progress)
        case "json":
            text = write_json(report_of(session))
        case "text":
            text = write_text(report_of(session))
        case "sheet":
            events, games = session.record.events(), session.dealt_games()
            lines = write_sheet(events, session.house, games, session.currency == CHIPS, session.defaults())
            text = "".join(f"{line}\n" for line in lines)
        case _:
            text, warnings = write_phh(session.table)
    return Export(text.encode(errors="backslashreplace"), warnings)  # a session's name may hold a stray byte


def export_hand(session: Session, number: int) -> Export:
    check_dealt(number, session.table.engine.night.hands)
    return Export(write_hand_html(report_of(session), number).encode(errors="backslashreplace"), [])


def export_season(journal: Journal, order: ExportOrder, period: Period) -> Export:
    if not (seasons := seasons_in(journal, period)):
        raise Unreadable(
            f"There are no nights{period.words} to export.", "`referee sessions` lists them.", rule="session"
        )
    match order.format:
        case "xlsx":
            return Export(write_workbook(season_sheets(seasons)), [])
        case "csv":
            text = write_csv(SEASON_ROWS[order.rows](seasons))
        case "html":
            text = write_season_html(seasons, journal)
        case "json":
            text = json.dumps(seasons_data(seasons), indent=2) + "\n"
        case _:
            text = write_season_text(seasons)
    return Export(text.encode(errors="backslashreplace"), [])
