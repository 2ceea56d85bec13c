"""Amounts as spreadsheets write them: `$1,200.50`, `(31.50)`, `1.200,50 €` or `20-`."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from referee.core.errors import Unreadable
from referee.core.words import listed
from referee.formats.results.grids import Cell

_BLANKS = frozenset(("", "-", "--", "x", "na", "n/a", "nan", "none", "null", "dnp", "absent", "out", "away", "."))
_TICKS = dict.fromkeys("x y yes true ✓ ✔ ✔️ ✅".split(), 1) | dict.fromkeys("n no false".split(), 0)
_DASHES = str.maketrans("−–—‐‑", "-----", " '")
_CODES = {"usd": "$", "eur": "€", "gbp": "£", "inr": "₹", "rs": "₹", "rs.": "₹"}
_SIGN = re.compile(r"(?:[A-Z]{1,2})?\$|[€£¥₹₪₩₽₺₱฿]|(?i:usd|eur|gbp|inr|cad|aud|nzd|chf|sek|nok|dkk|rs\.?|kr\.?|zł)")
_LOCALE = re.compile(r'\[\$([^-\]]*)[^\]]*\]|\[[^\]]*\]|[_*].|["\\]')  # of `[$€-407]` in a number format, € is shown
_NUMBER = re.compile(
    r"(?P<before>[-+(]?)(?P<digits>[0-9.,]{0,30}[0-9][.,]?)(?P<power>[eE][-+]?[0-9]{1,2})?(?P<after>[-)]?)"
)
_PLUS = re.compile(r"(?<=[0-9])\+")  # a rebuy is often added where it stands, as in 20+20
_SHAPES = {
    mark: re.compile(rf"(?:[0-9]*|[1-9][0-9]{{0,2}}(?:[{other}][0-9]{{2,3}})*[{other}][0-9]{{3}})(?:[{mark}][0-9]*)?")
    for mark, other in (".,", ",.")
}


class _Written(NamedTuple):
    readings: dict[str, Decimal]  # for each decimal mark with which it makes sense
    sign: str  # of its currency


@lru_cache(maxsize=2**14)
def _written(text: str) -> _Written:
    text = unicodedata.normalize("NFKC", text).translate(_DASHES)
    if text.lower() == "even":
        return _written("0")
    if len(terms := _PLUS.split(text)) > 1:
        return _sum_of([_written(term) for term in terms])
    sign = found[0] if (found := _SIGN.search(text)) else ""
    number = _NUMBER.fullmatch(text.replace(sign, "", 1))
    if not number or number["before"] + number["after"] not in ("", "+", "-", "()"):
        return _Written({}, "")
    minus = "" if number["before"] + number["after"] in ("", "+") else "-"
    digits, power = number["digits"], number["power"] or ""
    readings = {
        mark: Decimal(minus + digits.replace(other, "").replace(mark, ".") + power)
        for mark, other in (".,", ",.")
        if _SHAPES[mark].fullmatch(digits) and not (power and other in digits)
    }
    return _Written(readings, _CODES.get(sign.lower(), sign))


def _sum_of(terms: list[_Written]) -> _Written:
    marks = [mark for mark in ".," if all(mark in term.readings for term in terms)]
    return _Written({mark: sum((term.readings[mark] for term in terms), Decimal(0)) for mark in marks}, terms[0].sign)


def is_blank(cell: Cell) -> bool:
    """Empty, or a mark for someone who was not there. An accountant's zero, `$ -`, is one too."""
    return _SIGN.sub("", cell.text.translate(_DASHES)).lower() in _BLANKS


def is_amount(cell: Cell) -> bool:
    return bool(_written(cell.text).readings)


class Amounts:
    """How one file writes its amounts, learned from all of them."""

    def __init__(self, cells: Iterable[Cell], currencies: Iterable[str]) -> None:
        cells = list(cells)
        written = {cell: _written(cell.value) for cell in cells if isinstance(cell.value, str)}
        styles = {cell.style for cell in cells if isinstance(cell.value, Decimal)}
        styled = [sign for style in styles for sign in _SIGN.findall(_LOCALE.sub(r"\1", style))]
        stated, shown = (
            {_CODES.get(each.lower(), each) for each in found if _SIGN.fullmatch(each)}
            for found in (currencies, styled)
        )
        signs = sorted({each.sign for each in written.values()} - {""} or stated or shown)
        if len(signs) > 1:
            raise Unreadable(
                f"The amounts are in {listed(signs)}.", "Give each currency a file of its own.", rule="file"
            )
        self.currency = signs[0] if signs else None
        marks = {mark for each in written.values() if len(each.readings) == 1 for mark in each.readings}
        self._mark = marks.pop() if len(marks) == 1 else None
        # Such as 1.250, with no other amount to show what the point is for.
        in_doubt = [cell for cell, each in written.items() if not self._mark and len(set(each.readings.values())) > 1]
        self.notes = [f"{cell} is read as thousands, and so is any like it." for cell in in_doubt[:1]]

    def of(self, cell: Cell | None, *, may_be_ticked: bool = False) -> Decimal | None:
        """Return None for a blank. Under a heading such as Rebuy, a check mark is a count of one."""
        if cell and may_be_ticked and cell.text.lower() in _TICKS:
            return Decimal(_TICKS[cell.text.lower()])
        if cell is None or is_blank(cell):
            return None
        if isinstance(cell.value, Decimal) and cell.value.is_finite():
            return cell.value
        if not (readings := _written(cell.text).readings):
            raise Unreadable(f"{cell} is not an amount.", "Write a number there, or leave it empty.", rule="file")
        if self._mark in readings:
            return readings[self._mark]
        return max(readings.values(), key=abs)  # money does not have three decimals
