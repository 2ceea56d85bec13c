"""Each player's share of the pot, how it was found and what was assumed."""

from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.table import Table as Grid

from referee.cli.terminal import text
from referee.cli.views.rulings import NumberedLines
from referee.core.cards import faces
from referee.core.words import listed
from referee.odds.question import percent
from referee.table.course import Course
from referee.table.log import said
from referee.table.table import Table
from referee.table.view import View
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
    return Group(
        *(text(line, "dim") for line in heading), grid, *lines, text(odds.method, "dim"), *_assumed(odds.assumed)
    )


def _assumed(assumed: Sequence[str]) -> list[RenderableType]:
    return [text(f"Assumed: {' '.join(assumed)}", "yellow")] if assumed else []


def next_card_view(view: View) -> list[RenderableType]:
    if not (view.turn and view.turn.next_card):
        return []
    grid = Grid.grid(padding=(0, 2))
    for justify in ("left", "right", "right"):
        grid.add_column(justify=justify)
    for chance in view.turn.next_card:
        grid.add_row(f"  {chance.what}", text(chance.percent, "bold"), text(f"{chance.cards} of {chance.among}", "dim"))
    return [text(f"{view.turn.player}'s next card", "bold"), grid]


def course_view(table: Table, course: Course) -> RenderableType:
    """Each time that the odds changed, and then in full if the hand is not over."""
    moments = course.moments[:-1] if course.is_current else course.moments
    moments = [moment for moment in moments if moment.odds.deals] or ([] if course.is_current else moments[-1:])
    parts: list[RenderableType] = [text("The odds, from the cards that everyone had seen", "bold")]
    lines = NumberedLines()
    for recorded, odds in moments:
        after = said(table, recorded.number, recorded.entry, None)
        lines.add(recorded.number, text("").append_text(text(f"{after}: ", "dim")).append_text(text(odds.in_short)))
    if moments:
        parts.append(lines)
    if margins := [odds.margin for _, odds in moments if not odds.exact]:
        parts.append(text(f"~ is from a sample, and within {max(margins):.1%}. The rest are exact.", "dim"))
    if course.is_current:
        now = course.moments[-1]
        parts += [text(f"Since entry {now.after.number}:", "dim"), shares_view(now.odds)]
    else:
        parts += _assumed(list(dict.fromkeys(words for _, odds in moments for words in odds.assumed)))
    if course.obstacle:
        parts.append(text(course.obstacle.cause))
    return Group(*parts)
