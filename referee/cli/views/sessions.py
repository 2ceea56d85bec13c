"""The list of sessions."""

from typing import Any

from rich import box
from rich.console import RenderableType
from rich.table import Table as Grid

from referee.cli.terminal import text
from referee.core.money import cash, decimal
from referee.core.words import a_few
from referee.journal.session import Summary


def sessions_view(sessions: list[Summary]) -> RenderableType:
    if not sessions:
        return text("There are no sessions yet. `referee play` starts one.")
    grid = Grid(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    grid.add_column("Session", overflow="fold")
    grid.add_column("Started", no_wrap=True)
    grid.add_column("Hands", justify="right")
    grid.add_column("Players", overflow="fold")
    grid.add_column("")
    for each in sessions:
        in_the_pot = f"{cash(each.pot, each.currency)} in the pot" if each.pot else ""
        note = "tournament" if each.tournament else in_the_pot
        started = f"{each.started:%Y-%m-%d %H:%M}"
        grid.add_row(text(each.name), started, str(each.hands), text(_some(each.players)), text(note, "yellow"))
    return grid


def sessions_data(sessions: list[Summary]) -> list[dict[str, Any]]:
    return [
        {"name": each.name, "started": each.started.isoformat(), "hands": each.hands, "entries": each.entries}
        | {"players": each.players, "pot": decimal(each.pot), "tournament": each.tournament}
        for each in sessions
    ]


def _some(names: list[str]) -> str:
    return ", ".join(names) if len(names) <= 10 else a_few(names, 10)
