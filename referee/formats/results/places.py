"""A league's file: a row for each player and tournament, with a place, and perhaps knockouts and a prize."""

import re
from collections import defaultdict
from collections.abc import Container
from datetime import datetime

from referee.core.errors import Unreadable
from referee.core.money import LIMIT
from referee.core.words import caseless, counted, listed, quote
from referee.formats.results.amounts import Amounts, is_blank
from referee.formats.results.choices import YEARS, Choices
from referee.formats.results.dates import date_in
from referee.formats.results.grids import Cell, Grid, csv_grid, of_worksheet
from referee.formats.results.headings import Field, is_summary, role_of
from referee.formats.results.layouts import HEADING_ROWS, Arrangement, Sitting, full_name
from referee.formats.results.names import names_in
from referee.formats.results.reading import NightResults, Results, check_count, chosen, hidden_worksheets, night_keys
from referee.formats.results.starts import starts_of
from referee.formats.results.tournaments import Placing, tournament_night

_HEADINGS = {
    "places": "place|placing|position|pos|rank|finish|finished|finish(?:ing)? (?:place|position)",
    "knockouts": "knock ?outs?|kos?|eliminations|kills",
    "bounties": "bount(?:y|ies)(?: won| winnings)?",
    "prizes": "prizes?|prize money|winnings?|pay ?outs?|won",
    "buy-ins": "buy ?ins?|entry|entry fee",
    "rebuys": "re ?buys?",
    "add-ons": "add ?ons?",
    "years": "year",
    "games": "(?:tournament|tourney|event|game) ?(?:no|number|name|id)?",
}
_MONEY = ("prizes", "buy-ins", "rebuys", "add-ons", "bounties")
_COUNTS = range(10_000)

Cells = dict[str, Cell]  # one row, by what each column holds


def look_like_places(text: str) -> bool:
    return _headings_in(csv_grid(text), alone=True) is not None


def read_places(every: list[Grid], title: str, choices: Choices) -> Results | None:
    """Read a file as tournaments. None if it has no places, or only ranks the players of a cash game."""
    if choices.columns:  # the host has said that they are a cash game's
        return None
    grids = chosen(every, choices.worksheet)
    read, left_out = list[str](), hidden_worksheets(every, choices)
    layouts, rows = [], dict[Sitting, Cells]()
    for grid in grids:
        layout = Arrangement(grid.name, "tournaments", left_out=list(grid.left_out))
        if not (headings := _headings_in(grid, alone=len(grids) == 1)):
            left_out.append(f"{layout.where}, which has no places. --worksheet reads it by itself.")
            continue
        top, columns = headings
        used = listed(f"{role} in {quote(grid.rows[top][at].text)}" for role, at in columns.items())
        read.append(f"{layout.where} is read as tournaments, with {used}.")
        rows |= _rows(layout, grid, top, columns, title)
        left_out += [f"{layout.where}: {each}" if len(grids) > 1 else each for each in layout.left_out]
        layouts.append(layout)
    if not rows:
        return None
    starts, date_notes = starts_of(layouts, choices)
    read += date_notes
    if any("years" in cells and "dates" not in cells for cells in rows.values()) and not choices.date:
        read.append("A tournament that has only a year is dated January 1.")
    names = names_in(layouts, starts).players
    amounts = Amounts((cell for cells in rows.values() for role, cell in cells.items() if role in _MONEY), ())
    read += amounts.notes
    tournaments = defaultdict(list)
    for sitting, key in night_keys(layouts, starts).items():
        tournaments[key].append(sitting)
    nights: list[NightResults] = []
    for entrants in tournaments.values():
        try:
            placings = [_placing(names[each], rows[each], amounts, choices) for each in entrants]
            nights.append(tournament_night(min(starts[each] for each in entrants), placings, read))
        except Unreadable as refusal:
            first = entrants[0].name
            raise refusal.at(f"The tournament that starts in row {first.row}{of_worksheet(first.worksheet)}") from None
    check_count(nights)
    nights.sort(key=lambda night: night.started)
    read.append(f"It has {counted(len(nights), 'tournament')}.")
    return Results(nights, amounts.currency, list(dict.fromkeys(read)), left_out, {})


def _role(heading: str) -> str | None:
    words = " ".join(re.findall(r"[^\W_]+", heading.lower()))
    for role, pattern in _HEADINGS.items():
        if re.fullmatch(pattern, words):
            return role
    field = role_of(heading)[0]
    if field in (Field.NET, Field.CASHED):
        return "cash"
    return field if field in (Field.PLAYER, Field.SURNAME, Field.DATE, Field.GAME) else None


def _headings_in(grid: Grid, *, alone: bool) -> tuple[int, dict[str, int]] | None:
    """Find the row of headings, and the column for each role."""
    for top, row in enumerate(grid.rows[:HEADING_ROWS]):
        columns: dict[str, int] = {}
        for at, cell in enumerate(row):
            if role := _role(cell.text):
                columns.setdefault(role, at)
        if not {"players", "places"} <= columns.keys():
            continue
        is_cash = columns.pop("cash", None) is not None and not {"prizes", "buy-ins"} <= columns.keys()
        if "prizes" in columns:
            is_cash |= any(re.match(r"\D{0,3}[-−(]\D{0,3}\d", each[columns["prizes"]].text) for each in grid.rows)
        is_dated = columns.keys() & {"dates", "years", "games"} or date_in(Cell(grid.name, 0, 0))
        if not is_cash and (is_dated or (alone and columns.keys() & {"prizes", "knockouts"})):
            return top, columns
    return None


def _rows(layout: Arrangement, grid: Grid, top: int, columns: dict[str, int], title: str) -> dict[Sitting, Cells]:
    """Add each player's row to the layout, and return its cells. A date or a game may be only on its first row."""
    headings, body = grid.rows[top], grid.rows[top + 1 :]
    layout.leave_out_columns(headings, body, [at for at in range(len(headings)) if at not in columns.values()])
    above = [cell for row in grid.rows[:top] for cell in row]
    named = next(filter(date_in, [*above, Cell(grid.name, 0, 0), Cell(title, 0, 0)]), None)
    date, game = None if columns.keys() & {"dates", "years"} else named, ""
    rows = {}
    for row in body:
        cells = {role: row[at] for role, at in columns.items() if row[at].text}
        name = row[columns["players"]]
        name.check_saved()
        if name.text == headings[columns["players"]].text:
            continue
        took_part = not is_blank(row[columns["places"]]) or any(
            re.search("[1-9]|^#", cells[role].text) for role in ("knockouts", *_MONEY) if role in cells
        )
        if "games" in cells:
            game = caseless(cells["games"].text)
        if "dates" in cells and not is_summary(cells["dates"].text):
            date = cells["dates"]
        elif "years" in cells and "dates" not in columns and not is_summary(cells["years"].text):
            date = cells["years"]._replace(value=datetime(_count(cells["years"], "a year", YEARS), 1, 1))
        if name.text and took_part and not is_summary(name.text):
            for cell in cells.values():
                cell.check_saved()
            layout.check_width(grid, headings, row)
            rows[Sitting(full_name(name, cells.get("last names")), {}, date, game)] = cells
        elif name.text or took_part:
            layout.left_out.append(f"Row {name.row}, which holds no player's place.")
    layout.sittings += rows
    return rows


def _count(cell: Cell, what: str, possible: Container[int]) -> int:
    found = re.fullmatch(
        r"(?:#|T-?|=)?([0-9]{1,4})(?:[.,]0*|st|nd|rd|th)?(?:[T=]| ?\(tied?\))?", cell.text, re.IGNORECASE
    )
    if not found or int(found[1]) not in possible:
        raise Unreadable(f"{cell} is not {what}.", "Write a whole number there.", rule="file")
    return int(found[1])


def _placing(name: str, cells: Cells, amounts: Amounts, choices: Choices) -> Placing:
    filled = {role: cell for role, cell in cells.items() if not is_blank(cell)}

    def figure(role: str) -> int:
        """In hundredths."""
        amount = amounts.of(cells.get(role), may_be_ticked=role in ("rebuys", "add-ons")) or 0
        if not 0 <= amount * 100 <= LIMIT or amount * 100 != int(amount * 100):
            raise Unreadable(f"{cells[role]} will not do for {role}.", "Give 0 or more, to the cent.", rule="file")
        return int(amount * 100)

    place = _count(filled["places"], "a place", _COUNTS[1:]) if "places" in filled else None
    knockouts = _count(filled["knockouts"], "a count of knockouts", _COUNTS) if "knockouts" in filled else 0
    buyin, prize = (int(figure(role) * (choices.unit or 1)) for role in ("buy-ins", "prizes"))
    return Placing(name, place, knockouts, buyin, prize, figure("rebuys"), figure("add-ons"), figure("bounties"))
