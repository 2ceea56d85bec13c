"""CSV that Excel opens rightly."""

import csv
import io
import re
from datetime import datetime

from referee.core.words import printable
from referee.formats.rows import Cell, Rows

_UTF8_MARK = "\ufeff"  # without it Excel reads the machine's own code page, and accents break
# Where the comma is the decimal sign, Excel starts a cell after each semicolon too.
_BEFORE_FORMULA = re.compile(r"(?:^|(?<=;))(?=\s*[-=+@－＝＋＠])")


def write_csv(rows: Rows) -> str:
    out = io.StringIO()
    csv.writer(out).writerows(map(_field, row) for row in rows)
    return _UTF8_MARK + out.getvalue()


def _field(cell: Cell) -> Cell:
    if isinstance(cell, str):
        return _BEFORE_FORMULA.sub("'", printable(cell))
    if isinstance(cell, datetime):  # a spreadsheet has no time zones, so this is the clock at the table
        return f"{cell:%Y-%m-%d %H:%M:%S}"
    return cell
