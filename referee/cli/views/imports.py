"""How a file of results was read, and what came of it."""

from collections import Counter

from rich.console import Group, RenderableType
from rich.text import Text

from referee.cli.terminal import text
from referee.cli.views.ledger import grid, indented, tone
from referee.cli.views.tab import merge_hints
from referee.core.money import cash
from referee.core.words import counted
from referee.formats.results.storing import Imported, session_span

_MOST_LINES = 10


def imported_view(imported: Imported, alike: list[tuple[str, str]], *, settled: bool) -> RenderableType:
    nights, currency = imported.nights, imported.currency
    nets: Counter[str] = Counter()
    played: Counter[str] = Counter()
    for night in nights:
        nets.update({name: figures.net for name, figures in night.players.items()})
        played.update(night.players.keys())
    table = grid(["player"], ["nights", "net"])
    for name, net in nets.most_common():
        table.add_row(text(name), str(played[name]), text(cash(net, currency, signed=True), tone(net)))
    gaps = [
        f"{night.started.date()} is {cash(abs(night.gap), currency)} {'over' if night.gap > 0 else 'short'}."
        for night in sorted(nights, key=lambda night: -abs(night.gap))
        if night.gap
    ]
    first, last = nights[0].started.date(), nights[-1].started.date()
    span = f"{counted(len(nights), 'night')}, {first}" + (f" to {last}" if last != first else "")
    return Group(
        *map(text, imported.read),
        *_listing("Left out:", imported.left_out),
        Text(),
        text(span, "bold"),
        table,
        *_listing("These do not add up, and keep their gaps:", gaps),
        Text(),
        *(text(hint, "dim") for hint in merge_hints(alike)),
        text(_outcome(imported.sessions, settled), "bold"),
    )


def _listing(heading: str, lines: list[str]) -> list[RenderableType]:
    if len(lines) > _MOST_LINES + 1:
        lines = [*lines[:_MOST_LINES], f"And {len(lines) - _MOST_LINES} more, which --json lists."]
    return [text(heading, "yellow"), *(indented(text(line)) for line in lines)] if lines else []


def _outcome(sessions: list[str], settled: bool) -> str:
    if not sessions:
        return "This was a dry run, and nothing was stored."
    how = "and marked as settled" if settled else "and put on the tab"
    return f"Stored as {session_span(sessions)}, {how}. `referee new` starts the next night."
