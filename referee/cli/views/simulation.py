"""What random hands cost: percentiles and a histogram."""

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table as Grid

from referee.analysis.simulation import Summary
from referee.cli.terminal import text
from referee.core.money import cash

_BAR = 40


def simulation_view(heading: str, summary: Summary, currency: str) -> RenderableType:
    grid = Grid(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    grid.add_column("Hands")
    grid.add_column("Pot up to", justify="right")
    grid.add_column("Worst loss up to", justify="right")
    for percent, pot in summary.pots.items():
        loss = summary.losses[percent]
        grid.add_row("all" if percent == 100 else f"{percent}%", text(cash(pot, currency)), text(cash(loss, currency)))
    bars = Grid.grid(padding=(0, 1))
    bars.add_column(justify="right", no_wrap=True)
    bars.add_column(justify="right")
    bars.add_column()
    tallest = max(summary.histogram.values())
    for top, hands in summary.histogram.items():
        bars.add_row(
            text(f"up to {cash(top, currency)}"), f"{hands:,}", text("█" * -(-hands * _BAR // tallest), "cyan")
        )
    caveat = "These players never look at their cards and seldom fold, so a careful table pays less."
    return Group(text(heading, "bold"), "", grid, "", text("Pots", "bold"), bars, "", text(caveat, "dim"))
