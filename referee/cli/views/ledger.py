"""A night's ledger, and the standings over many."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from rich import box
from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from referee.cli.terminal import text
from referee.core.results import Result
from referee.core.words import counted, listed
from referee.ledger import wording
from referee.ledger.ledger import Ledger

if TYPE_CHECKING:
    from referee.ledger.standings import Standings


def ledger_view(ledger: Ledger) -> RenderableType:
    if not ledger.players:
        return text("Nobody is seated yet, so the ledger is empty. Start with `seat Ann Bob Cy`.")
    parts: list[RenderableType] = [
        text(f"Ledger of {ledger.session}" if ledger.session else "Ledger", "bold"),
        _results(ledger.players, wording.telling_figures(ledger.players.values()), ledger.currency),
        *(text(note, "dim") for note in wording.footnotes(ledger)),
        Text(),
        text(wording.verdict(ledger), "bold" if ledger.settlement else "bold yellow"),
        *(_indented(text(obstacle)) for obstacle in wording.obstacles(ledger)),
    ]
    for payer, payee, amount in wording.payments(ledger):
        parts.append(_indented(text(f"{payer} pays {payee} ") + text(amount, "bold")))
    if ledger.seal:
        parts += [Text(), text(f"Seal: {ledger.seal}", "dim")]
    return Group(*parts)


def standings_view(standings: list["Standings"]) -> RenderableType:
    if not standings:
        return text("There are no nights to add up yet. `referee play` starts one.")
    parts: list[RenderableType] = []
    for each in standings:
        which = f" played in {each.currency}" if len(standings) > 1 else ""
        # Nights are settled at the door, often off the record, so a sum of balances would read as a debt.
        figures = [figure for figure in wording.telling_figures(each.players.values()) if figure != "balance"]
        parts += [
            Text(),
            text(f"Standings over {counted(len(each.ledgers), 'night')}{which}", "bold"),
            _results(each.players, figures, each.currency, each.nights),
        ]
        if each.unsettled:
            parts.append(text(f"Money is still in the pot, or the counts are off, in {listed(each.unsettled)}.", "dim"))
    return Group(*parts[1:])


def _results(
    players: Mapping[str, Result], figures: list[str], currency: str, nights: Mapping[str, int] | None = None
) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 0, 0, 1))
    # What does not fit is folded, since an ellipsis would hide digits.
    table.add_column("Player", overflow="fold")
    for heading in ["nights"] * bool(nights) + figures:
        table.add_column(heading.capitalize(), justify="right", overflow="fold")
    for name, result in wording.ranked(players):
        cells = [text(wording.figure_text(result, figure, currency), _style(result, figure)) for figure in figures]
        table.add_row(text(name), *([text(str(nights[name]))] if nights else []), *cells)
    return table


def _style(result: Result, figure: str) -> str:
    if figure != "net" or not result.net:
        return ""
    return "bold green" if result.net > 0 else "bold red"


def _indented(line: Text) -> Padding:
    return Padding(line, (0, 0, 0, 2), expand=False)
