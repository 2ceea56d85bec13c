"""Each player's share of the pot, how it was found and what was assumed."""

from rich.console import Group, RenderableType
from rich.table import Table as Grid

from referee.cli.terminal import text
from referee.core.cards import faces
from referee.core.words import listed
from referee.odds.question import percent
from referee.table.view.odds import OddsView


def shares_view(odds: OddsView) -> RenderableType:
    heading = [f"The {group}: {faces(cards)}" for group, cards in odds.shared]
    if odds.wilds:
        heading.append(f"Wild: {listed(odds.wilds)}")
    side_pots = odds.pots if len(odds.pots) > 1 else ()
    grid = Grid.grid(padding=(0, 2))
    for at in range(3 + len(side_pots)):
        grid.add_column(overflow="fold", justify="right" if at > 1 else "left")
    if side_pots:
        grid.add_row("", "", *(text(name, "dim") for name in ("in all", *side_pots)))
    for player in odds.players:
        by_pot = ["" if part is None else percent(part) for part in player.by_pot] if side_pots else []
        grid.add_row(
            text(player.name, "bold"), faces(player.cards) or "??", text(percent(player.share), "bold"), *by_pot
        )
    lines = [text(f"{percent(odds.carried)} of the time, nobody wins it on this deal.")] if odds.carried else []
    return Group(*(text(line, "dim") for line in heading), grid, *lines, text(odds.method, "dim"), *_assumed(odds))


def _assumed(odds: OddsView) -> list[RenderableType]:
    return [text(f"Assumed: {' '.join(odds.assumed)}", "yellow")] if odds.assumed else []
