"""A CSV file or a workbook as rows of cells, each of which knows its place."""

import csv
import io
import re
import unicodedata
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import date, datetime, time
from decimal import Decimal
from itertools import islice
from typing import NamedTuple

from referee.core.errors import Unreadable
from referee.core.files import plain, read_stream
from referee.core.words import quote, visible

MAX_BYTES = 20 * 2**20
MAX_UNPACKED = 200 * 2**20  # a workbook is a zip file
MAX_CELLS = 2_000_000

WORKBOOK = b"PK\x03\x04"
OLD_WORKBOOK = b"\xd0\xcf\x11\xe0"

_COMMENT = re.compile(r"#[ |](?!of )")
_SEPARATORS = ",;\t|"
_SAVE_AGAIN = "Save it from your spreadsheet as .xlsx or .csv, with no password."

Value = str | Decimal | datetime  # only a workbook has the last two


class Cell(NamedTuple):
    value: Value
    row: int  # from 1
    column: int

    @property
    def text(self) -> str:
        if isinstance(self.value, datetime):
            return self.value.isoformat(" ").removesuffix(" 00:00:00")
        return str(self.value)

    @property
    def letters(self) -> str:
        """Its column, as a spreadsheet names it."""
        letters, number = "", self.column
        while number:
            number, rest = divmod(number - 1, 26)
            letters = chr(ord("A") + rest) + letters
        return letters

    def __str__(self) -> str:
        """One with no row is the name of a file or a worksheet."""
        return f"{quote(self.text)} in row {self.row}, column {self.letters}" if self.row else quote(self.text)


Row = list[Cell]


class Grid(NamedTuple):
    """Every row is as long as the others, and has something in it."""

    name: str  # the worksheet's; empty for CSV
    rows: list[Row]
    widths: dict[int, int]  # for CSV, how many fields each row was written with

    def turned(self) -> "Grid":
        """With its columns as rows."""
        return Grid(self.name, [list(column) for column in zip(*self.rows, strict=True) if _filled(column)], {})


def grids_in(data: bytes, name: str) -> list[Grid]:
    if data.startswith(OLD_WORKBOOK):
        raise Unreadable("This is an old or locked Excel file.", _SAVE_AGAIN, rule="file")
    if data.startswith(WORKBOOK):
        return _worksheets(data)
    return [csv_grid(read_stream(io.BytesIO(data), name, MAX_BYTES))]


def csv_grid(text: str) -> Grid:
    try:
        separator = max(_SEPARATORS, key=lambda separator: _regularity(text, separator))
        records = list(_records(text, separator))
    except csv.Error:
        records = [["\n"]]  # a field has run on past any sensible length
    if records and records[-1] and records[-1][-1].endswith("\n"):
        raise Unreadable(f"A quote is left open in row {len(records)}.", 'Close it with ".', rule="file")
    grid = _grid("", ([] if record and _COMMENT.match(record[0]) else record for record in records))
    return grid._replace(widths={row: len(record) for row, record in enumerate(records, 1)})


def _records(text: str, separator: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)


def _regularity(text: str, separator: str) -> tuple[int, int]:
    """How many rows it splits into the same number of fields, and that number."""
    widths = Counter(len(record) for record in islice(_records(text[: 2**16], separator), 100))
    return max(((rows, width) for width, rows in widths.items() if width > 1), default=(0, 0))


def _worksheets(data: bytes) -> list[Grid]:
    import openpyxl  # it is slow to load, and most imports are of other files

    try:
        if sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist()) > MAX_UNPACKED:
            raise _too_large(f"{MAX_UNPACKED // 2**20} MB once unpacked")
        with warnings.catch_warnings(action="ignore"):  # they are about styles and charts
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            grids = []
            for sheet in book.worksheets:
                sheet.reset_dimensions()  # some programs state them wrongly
                if sheet.sheet_state == "visible":
                    grids.append(_grid(sheet.title, sheet.iter_rows(values_only=True)))
            return grids
    except Unreadable:
        raise
    except Exception:  # openpyxl has no one error for a damaged file
        raise Unreadable("This is not a workbook that can be read.", _SAVE_AGAIN, rule="file") from None


def _grid(name: str, records: Iterable[Iterable[object]]) -> Grid:
    rows: list[Row] = []
    width = 0
    for number, record in enumerate(records, 1):
        values = ["" if value is None else _value(value) for value in record]
        while values and values[-1] == "":
            values.pop()
        if values:
            rows.append([Cell(value, number, column) for column, value in enumerate(values, 1)])
            width = max(width, len(values))
        if len(rows) * width > MAX_CELLS or number > MAX_CELLS:
            raise _too_large(f"{MAX_CELLS:,} cells")
    for row in rows:
        row += [Cell("", row[0].row, column) for column in range(len(row) + 1, width + 1)]
    return Grid(name, rows, {})


def _value(value: object) -> Value:
    if isinstance(value, datetime):
        return value
    if isinstance(value, date):
        return datetime.combine(value, time())
    if isinstance(value, int | float) and not isinstance(value, bool):
        return Decimal(repr(value))
    text = "".join(" " if unicodedata.category(char) == "Cc" else char for char in plain(str(value)))
    return " ".join(unicodedata.normalize("NFC", visible(text)).split())


def _filled(cells: Iterable[Cell]) -> bool:
    return any(cell.value != "" for cell in cells)


def _too_large(limit: str) -> Unreadable:
    return Unreadable(f"This is past the limit of {limit}.", "Split it up.", rule="limit")
