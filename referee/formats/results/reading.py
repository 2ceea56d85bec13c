"""A file of results as nights, with an account of how it was read and what was left out."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from itertools import chain
from typing import NamedTuple

from referee.core.errors import Unreadable
from referee.core.words import caseless, listed, nearest, quote
from referee.formats.results.choices import REST, Choices, Undecided
from referee.formats.results.columns import unclear, with_roles
from referee.formats.results.crosstab import crosstab_in, nights_in, undated_crosstab_in
from referee.formats.results.dates import date_in
from referee.formats.results.figures import Figures, Reckoner
from referee.formats.results.grids import Cell, Grid, csv_grid
from referee.formats.results.headings import MONEY, Field, is_doubtful, role_of
from referee.formats.results.layouts import HEADING_ROWS, Arrangement, Sitting, roles_in, text_columns
from referee.formats.results.listing import listing_in
from referee.formats.results.names import names_in
from referee.formats.results.running import changes, odds_of_running
from referee.formats.results.starts import starts_of

MAX_NIGHTS = 10_000

_SEVERAL = 3  # nights, from which their not adding up is more than a slip
_MOST_WORKSHEETS = 3  # to describe one by one
_RUNNING = re.compile("running|cumulative|balance|to date|so far", re.IGNORECASE)
_AS_LIKELY = 0.5  # odds at which running totals are as good a reading as nets
_CHIPS = 5  # cash-outs of this many times the buy-ins are no slip


@dataclass
class NightResults:
    started: datetime
    players: dict[str, Figures] = field(default_factory=dict)

    @property
    def gap(self) -> int:
        return sum(figures.net for figures in self.players.values())

    @property
    def played(self) -> bool:
        """A spreadsheet is often ruled out for weeks to come."""
        return any(figures != Figures(0) for figures in self.players.values())


class Results(NamedTuple):
    nights: list[NightResults]  # oldest first
    currency: str | None  # if the file shows one
    read: list[str]  # how
    left_out: list[str]
    online_ids: dict[str, str]  # the name for each of PokerNow's ids


def look_like_results(text: str) -> bool:
    """Whether a row near the top names the players' column, and their money or two nights."""
    return any(
        Field.PLAYER in (roles := roles_in(row)) and (roles.keys() & MONEY or len(nights_in(row)) > 1)
        for row in csv_grid(text).rows[:HEADING_ROWS]
    )


def read_results(every: list[Grid], title: str, choices: Choices) -> Results:
    """Read a file's worksheets as nights. `title` is its name. Raises `Undecided` for each choice that it needs."""
    grids = {grid.name: grid for grid in with_roles(chosen(every, choices.worksheet), choices.columns)}
    layouts, left_out = _layouts(list(grids.values()), title, choices)
    left_out += hidden_worksheets(every, choices)
    starts, date_notes = starts_of(layouts, choices)
    _check_worksheets_differ(layouts, starts)
    keys = night_keys(layouts, starts)
    reckoner = Reckoner(layouts, keys, choices.unit, grids)
    names = names_in(layouts, starts)
    by_key: dict[Hashable, NightResults] = {}
    repeated = []
    for sitting, figures in changes(dict(zip(keys, reckoner.figures, strict=True)), names.players, starts).items():
        if figures == Figures(0) and Field.BOUGHT in sitting.money:
            left_out.append(f"{sitting.name}, who bought nothing and did not play.")
            continue
        night, player = by_key.setdefault(keys[sitting], NightResults(starts[sitting])), names.players[sitting]
        night.started = min(night.started, starts[sitting])
        if player in night.players and sitting.id not in names.online_ids:
            repeated.append(f"A name that is listed twice for one night is added up, as with {sitting.name}.")
        night.players[player] = figures.plus(night.players[player]) if player in night.players else figures
    nights = sorted(by_key.values(), key=lambda night: night.started)
    left_out += _drop_non_players(nights, set(names.online_ids.values()))
    left_out += [f"{night.started.date()}, where every result is zero." for night in nights if not night.played]
    nights = [night for night in nights if night.played]
    _check_nights(nights, grids[layouts[0].worksheet], choices)
    read = [f"{layout.where} is read as {layout.description}." for layout in layouts]
    if len(read) > _MOST_WORKSHEETS:
        read[1:] = [f"{len(read) - 1} more worksheets are read too."]
    if any(Field.RUNNING in sitting.money for sitting in keys):
        read.append("Each result is the change in a running total that starts from zero. No change is an absence.")
    elif Field.NET not in choices.columns.values() and not reckoner.totals_agree():
        read += _check_not_running(nights, layouts[0], grids[layouts[0].worksheet], title)
    read += [note for layout in layouts for note in grids[layout.worksheet].notes]
    read += [*reckoner.notes, *date_notes, *names.notes, *repeated[:1]]
    return Results(nights, reckoner.currency, read, left_out, names.online_ids)


def _layout_of(grid: Grid, title: str, choices: Choices) -> Arrangement | None:
    if rest := choices.columns.get(REST):
        listing = listing_in(grid, title)
        layout = listing if listing and listing.sittings else crosstab_in(grid) or undated_crosstab_in(grid)
        for sitting in layout.sittings:
            if Field.NET in sitting.money:
                sitting.money[rest] = sitting.money.pop(Field.NET)
        return layout
    listing = listing_in(grid, title)
    if any(role in MONEY for role in choices.columns.values()):
        return listing
    has_own_dates = listing and any(each.date and each.date.row == each.name.row for each in listing.sittings)
    crosstab = None if has_own_dates else crosstab_in(grid)
    told = {cell.column for row in grid.rows[:HEADING_ROWS] for cell in row if cell.role is Field.PLAYER}
    if crosstab and told and any(each.name.column not in told for each in crosstab.sittings):
        return listing
    if crosstab and _takes_headings_for_players(crosstab, grid):
        return listing
    # One night's listing under its date would also pass for a crosstab.
    return crosstab if crosstab and (not listing or len({each.game for each in crosstab.sittings}) > 1) else listing


def _takes_headings_for_players(crosstab: Arrangement, grid: Grid) -> bool:
    """Beside a column of players, `Up` and `Down` are not two more of them."""
    rows = {sitting.name.row for sitting in crosstab.sittings}
    top = next(at for at, row in enumerate(grid.rows) if row[0].row in rows)
    players = set(roles_in(grid.rows[top]).get(Field.PLAYER, ()))
    return len(rows) == 1 and bool(players.intersection(text_columns(grid.rows[top + 1 :])))


def hidden_worksheets(grids: list[Grid], choices: Choices) -> list[str]:
    return [each for grid in grids if not grid.rows and not choices.worksheet for each in grid.left_out]


def chosen(grids: list[Grid], worksheet: str | None) -> list[Grid]:
    """Return the worksheets that have something in them, or the one that the host named."""
    if not any(grid.rows for grid in grids):
        raise Unreadable("There is nothing in it.", "Check that it was saved whole, and not hidden.", rule="file")
    shown = [grid for grid in grids if grid.rows]
    if worksheet is not None:
        names = [grid.name for grid in shown if grid.name]
        if not (shown := [grid for grid in shown if caseless(grid.name) == caseless(" ".join(worksheet.split()))]):
            hint = nearest(worksheet, names, f"It shows {listed(map(quote, names))}." if names else "It is CSV.")
            raise Unreadable(f"There is no worksheet {quote(worksheet)} with anything showing.", hint, rule="usage")
    return shown


def _layouts(grids: list[Grid], title: str, choices: Choices) -> tuple[list[Arrangement], list[str]]:
    """Those to read, and what is left out of them and beside them."""
    headed = [layout for grid in grids if (layout := _layout_of(grid, title if len(grids) == 1 else "", choices))]
    found = [layout for layout in headed if layout.sittings]
    for sitting in (each for layout in found for each in layout.sittings):
        for cell in chain([sitting.date or sitting.name], *sitting.money.values()):
            cell.check_saved()
    if not found:
        for cell in chain.from_iterable(row for grid in grids for row in grid.rows):
            cell.check_saved()
        cause = (
            "It has headings, but no player's result under them."
            if headed
            else "No players with results were found in it."
        )
        if not headed and any(
            roles_in(row).keys() & {Field.EITHER, Field.CASHED} for row in grids[0].rows[:HEADING_ROWS]
        ):
            cause += " A prize or a cash-out is not a net: it needs a buy-in beside it."
        raise unclear(cause, grids[0])
    # Beside worksheets with dates, one that has none holds the standings.
    layouts = [layout for layout in found if any(sitting.date for sitting in layout.sittings)] or found
    used = {layout.worksheet for layout in layouts}
    left_out = [f"Worksheet {quote(grid.name)}, which has no nights." for grid in grids if grid.name not in used]
    outside = {grid.name: grid.left_out for grid in grids}
    for layout in layouts:
        notes = dict.fromkeys([*outside[layout.worksheet], *layout.left_out])
        left_out += [f"{layout.where}: {each}" if len(grids) > 1 else each for each in notes]
    return layouts, left_out


def night_keys(layouts: list[Arrangement], starts: dict[Sitting, datetime]) -> dict[Sitting, Hashable]:
    """Give the sittings of one night the same key."""
    days: defaultdict[Hashable, list[Sitting]] = defaultdict(list)
    for layout in layouts:
        for sitting in layout.sittings:
            written = sitting.date and date_in(sitting.date, expected=True)
            day = None if layout.poker_now else (starts[sitting].date(), written.label if written else "")
            days[layout.worksheet, sitting.game, day].append(sitting)
    keys: dict[Sitting, Hashable] = {}
    for key, sittings in days.items():
        # Times are those of games, and not of arrivals, if each is shared and someone is listed again.
        is_shared = min(Counter(starts[each] for each in sittings).values()) > 1
        by_time = is_shared and len({each.name.text for each in sittings}) < len(sittings) and not sittings[0].id
        keys |= {each: (key, starts[each] if by_time else None) for each in sittings}
    return {sitting: keys[sitting] for layout in layouts for sitting in layout.sittings}


def _check_worksheets_differ(layouts: list[Arrangement], starts: dict[Sitting, datetime]) -> None:
    """Running totals beside the results would count every night twice."""
    dates = {layout.worksheet: {starts[each].date() for each in layout.sittings} for layout in layouts}
    for layout in layouts:
        mine = dates[layout.worksheet]
        for other, theirs in dates.items():
            is_named_for_it = len(mine) == len(theirs) == 1 and date_in(Cell(other, 0, 0))
            if other != layout.worksheet and 2 * len(mine & theirs) > len(mine) and not is_named_for_it:
                raise Undecided(
                    f"Worksheets {quote(layout.worksheet)} and {quote(other)} have the same nights.",
                    "Add --worksheet with the name of the one that holds each night's results.",
                    choice="worksheet",
                    question="Which worksheet holds each night's results?",
                )


def _drop_non_players(nights: list[NightResults], players: set[str]) -> Iterator[str]:
    """A row such as the big blind is told by its name, and by the nights adding up without it."""
    names = dict.fromkeys(name for night in nights for name in night.players if name not in players)
    for name in filter(is_doubtful, names):
        nets = [(night, night.players[name].net) for night in nights if name in night.players]
        better = sum(1 for night, net in nets if abs(night.gap - net) < abs(night.gap))
        if all(net >= 0 for _, net in nets) and 2 * better > len(nets):
            for night, _ in nets:
                del night.players[name]
            yield f"{quote(name)}, which is not a player: the nights add up better without it."


def check_count(nights: list[NightResults]) -> None:
    if len(nights) > MAX_NIGHTS:
        raise Unreadable(f"It is past the limit of {MAX_NIGHTS:,} nights.", "Split it up.", rule="limit")


def _check_nights(nights: list[NightResults], grid: Grid, choices: Choices) -> None:
    """Ask about figures that do not look like nets, unless the host has said what they are."""
    check_count(nights)
    if not nights:
        raise unclear("Every result in it is zero.", grid)
    if {Field.NET, Field.RUNNING} & set(choices.columns.values()):
        return
    results = [figures for night in nights for figures in night.players.values()]
    if len(results) > 1 and all(figures.net >= 0 and figures.bought is None for figures in results):
        raise unclear("Nobody in it ever loses, so these look like points or prizes, and a prize is not a net.", grid)
    names = {name for night in nights for name in night.players}
    if len(names) == 1 < len(nights) or 3 * sum(role_of(name)[0] in MONEY for name in names) > len(names):
        raise unclear("It has dates and money, but no column of players.", grid)
    gaps, moved = sum(abs(night.gap) for night in nights), sum(abs(each.net) for each in results)
    bought = sum(each.bought or 0 for each in results)
    if len(results) > 1 and all(each.bought for each in results) and gaps > (_CHIPS - 1) * bought:
        cause = "Its cash-outs come to many times its buy-ins, so they look like chips and not money."
        raise Unreadable(cause, "Give both in money, or add a Net column.", rule="file")
    if len(nights) >= _SEVERAL and 3 * gaps > 2 * moved:
        raise unclear("Its nights are nowhere near adding up, so these do not look like a table's results.", grid)


def _check_not_running(nights: list[NightResults], layout: Arrangement, grid: Grid, title: str) -> list[str]:
    """Ask about figures that could as well be running totals. Where that is only possible, say how they are read."""
    headings = [cell.text for cell in layout.headings]
    odds = odds_of_running([night.players for night in nights])
    if not odds or any(role_of(heading)[0] is Field.NET for heading in headings):
        return []
    if odds >= _AS_LIKELY or any(map(_RUNNING.search, [title, grid.name, grid.rows[0][0].text, *headings])):
        raise unclear("Its figures could be each night's nets, or running totals.", grid, "rest=running-total")
    return ["Each figure is read as one night's net. For running totals, add --columns rest=running-total."]
