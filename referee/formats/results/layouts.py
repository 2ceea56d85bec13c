"""Where the results are in a grid, and what the two ways of laying them out share."""

import re
from collections import defaultdict
from dataclasses import dataclass, field

from referee.core.errors import Unreadable
from referee.core.words import a_few, quote
from referee.formats.results.amounts import is_amount, is_blank
from referee.formats.results.dates import date_in
from referee.formats.results.grids import Cell, Grid, Row
from referee.formats.results.headings import Field, is_summary, role_of

HEADING_ROWS = 40  # how far down the headings are looked for
SAMPLE_ROWS = 200  # enough to tell what a column holds

_MOST_HEADINGS = 12  # in one sentence


@dataclass(frozen=True, eq=False)
class Sitting:
    """One player's cells for one night. A player may have several."""

    name: Cell
    money: dict[Field, list[Cell]]
    date: Cell | None
    game: str = ""  # what tells two games on one date apart
    id: str = ""


@dataclass
class Arrangement:
    worksheet: str
    description: str
    sittings: list[Sitting] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    headings: list[Cell] = field(default_factory=list)  # of the money that is read
    totals: list[dict[str, Cell]] = field(default_factory=list)  # the file's own sums, by name
    currencies: set[str] = field(default_factory=set)  # as a column of them has it
    poker_now: bool = False

    @property
    def where(self) -> str:
        return f"Worksheet {quote(self.worksheet)}" if self.worksheet else "The file"

    def leave_out_columns(self, headings: Row, body: list[Row], unused: list[int]) -> None:
        for at in unused:
            headings[at].check_saved()  # it may be a date or a name
            figure = next((row[at] for row in body if is_amount(row[at])), None)
            if figure and not headings[at].text:
                self.left_out.append(f"Figures with no heading, such as {figure}.")
        if names := [quote(headings[at].text) for at in unused if headings[at].text]:
            self.left_out.append(f"The figures and words headed {a_few(names, _MOST_HEADINGS)}.")

    def leave_out_above(self, rows: list[Row]) -> None:
        for row in rows:
            if figure := next((cell for cell in row if is_amount(cell) and not date_in(cell)), None):
                self.left_out.append(f"Figures outside the table, such as {figure}.")

    def is_players(self, name: Cell, figures: list[Cell]) -> bool:
        """Whether these cells are a player's. If not, and they hold anything, they are noted as left out."""
        name.check_saved()
        if name.text and not is_summary(name.text) and has_figures(figures):
            return True
        where = f"Row {name.row}" if all(cell.row == name.row for cell in figures) else f"Column {name.letters}"
        if name.text:
            self.left_out.append(f"{where}, {quote(name.text)}, which holds no player's result.")
        elif any(re.search("[1-9]", cell.text) for cell in figures):
            self.left_out.append(f"{where}, which has no name.")
        return False

    def check_width(self, grid: Grid, headings: Row, row: Row) -> None:
        """In CSV, an amount such as 1,200 with no quotes around it spills into the next field."""
        width = grid.widths.get(headings[0].row)
        if width and any(map(is_amount, row[width:])):
            advice = "Put quotes around any amount or name that has a comma in it."
            raise Unreadable(f"Row {row[0].row} has more fields than there are headings.", advice, rule="file")


def has_figures(cells: list[Cell]) -> bool:
    """Words alone are a remark. Anything with a digit, or a spreadsheet's error, was meant as an amount."""
    return any(re.search(r"\d|^#", cell.text) or is_amount(cell) for cell in cells)


def roles_in(row: Row) -> dict[Field, list[int]]:
    """The columns that could have each role, the likeliest first. What the host said comes before any guess."""
    ranked = sorted((role_of(cell.text)[1], at) for at, cell in enumerate(row) if cell.text and not date_in(cell))
    roles: defaultdict[Field, list[int]] = defaultdict(list)
    for at, cell in enumerate(row):
        if cell.role:
            roles[cell.role].append(at)
    told = set(roles) | ({Field.NET, Field.EITHER} if Field.RUNNING in roles else set())
    for _, at in ranked:
        role = role_of(row[at].text)[0]
        if role and not row[at].role and (role not in told or role is Field.REBOUGHT):
            roles[role].append(at)
    return dict(roles)


def full_name(name: Cell, surname: Cell | None) -> Cell:
    """Two players may share a first name."""
    return name._replace(value=f"{name.text} {surname.text}") if surname and surname.text else name


def text_columns(body: list[Row]) -> list[int]:
    """Those with the most different words first."""
    counts = {
        at: len({cell.text for cell in column if not (is_blank(cell) or is_amount(cell) or date_in(cell))})
        for at, column in enumerate(zip(*body[:SAMPLE_ROWS], strict=True))
    }
    return sorted((at for at, count in counts.items() if count), key=lambda at: -counts[at])
