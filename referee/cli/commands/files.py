"""Commands that read or write a file."""

import json
from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from referee.app import Records, keeping
from referee.cli.options import Db, HouseFile, Json, NoDb
from referee.cli.terminal import ask, progress, show, tell

_File = Annotated[str, typer.Argument(metavar="FILE", help="A sheet, PHH, CSV or xlsx file. - is standard input.")]
_Name = Annotated[str | None, typer.Option(metavar="NAME", help="Its name. By default, the file's, or a night's date.")]
_DryRun = Annotated[bool, typer.Option("--dry-run", help="Show how it is read, and store nothing.")]
_Settled = Annotated[
    bool | None, typer.Option("--settled/--unsettled", help="Results and PokerNow logs: paid already, or for the tab.")
]
_InChips = Annotated[bool | None, typer.Option("--chips/--money", help="PokerNow logs: a tournament, or a cash game.")]
_Replace = Annotated[bool, typer.Option("--replace", help="Results: take the new figures for nights that changed.")]
_Another = Annotated[bool, typer.Option("--another", help="It is another game, though it looks like a stored one.")]
_Unit = Annotated[str | None, typer.Option(metavar="N", help="Results: 0.01 for cents, or 1 for whole units.")]
_Dates = Annotated[str | None, typer.Option(metavar="ORDER", help="Results: mdy for the month first, dmy or ymd.")]
_Year = Annotated[str | None, typer.Option("--year", metavar="YEAR", help="Results: the year of the earliest night.")]
_Date = Annotated[
    str | None, typer.Option("--date", metavar="DATE", help="Results: the date of a night that has none.")
]
_Columns = Annotated[str | None, typer.Option(metavar="LIST", help='Results: which is which, as in "A=player, C=net".')]
_Worksheet = Annotated[str | None, typer.Option(metavar="NAME", help="Results: read only this one of a workbook.")]


class FileKind(StrEnum):
    house = "house"
    game = "game"


def check(
    files: Annotated[
        list[str], typer.Argument(metavar="FILE...", help="Sheets, hands or results. - is standard input.")
    ],
    house: HouseFile = None,
    rulings: Annotated[bool, typer.Option("--rulings", help="Print every ruling on a sheet.")] = False,
    as_json: Json = False,
    _db: NoDb = None,
) -> None:
    """Referee sheets, hand histories or results, and store nothing.

    A sheet stops at its first refusal, and a PHH file goes on to its next hand.

    Example: referee check examples/evening.txt
    """
    from referee.app.checking_files import check_files

    worst = 0
    for report in check_files(files, house, progress, show if rulings and not as_json else None):
        tell(report, as_json=as_json)
        worst = max(worst, report.status)
    raise typer.Exit(worst)


def import_file(
    file: _File,
    session: _Name = None,
    dry_run: _DryRun = False,
    settled: _Settled = None,
    in_chips: _InChips = None,
    replace: _Replace = False,
    another: _Another = False,
    unit: _Unit = None,
    dates: _Dates = None,
    year: _Year = None,
    date: _Date = None,
    worksheet: _Worksheet = None,
    columns: _Columns = None,
    house: HouseFile = None,
    db: Db = None,
    as_json: Json = False,
) -> None:
    """Store a sheet, a PHH file, or results from PokerNow or a spreadsheet.

    It is stored whole or not at all. Results count as settled, but a PokerNow night from the past week goes on the tab.

    Example: referee import examples/evening.txt --session thursday
    """
    from referee.app import importing

    flags = {"unit": unit, "dates": dates, "year": year, "date": date, "worksheet": worksheet, "columns": columns}
    answers = {flag: value for flag, value in flags.items() if value is not None}
    request = importing.ImportRequest(file, answers, settled, dry_run, ask, replace, another, in_chips)
    tell(importing.import_file(Records(db, session, house, progress), request), as_json=as_json)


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
    with Records(db) as record:
        tell(keeping.backup(record, file, force=force), as_json=as_json)


def schema(kind: Annotated[FileKind, typer.Argument(metavar="house|game", help="The kind of file.")]) -> None:
    """Print the JSON Schema of a house or game file, for your editor.

    Example: referee schema game > game.schema.json
    """
    print(json.dumps(keeping.file_schema(kind), indent=1))


COMMANDS: dict[str, Callable[..., None]] = {"check": check, "import": import_file, "backup": backup, "schema": schema}
