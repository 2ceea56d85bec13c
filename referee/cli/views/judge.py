"""Who wins, what each wild became, and what decided."""

from rich.console import Group, RenderableType
from rich.table import Table as Grid

from referee.analysis.judge import Judgement
from referee.cli.terminal import text
from referee.core.cards import faces
from referee.core.words import listed


def judgement_view(judgement: Judgement) -> RenderableType:
    rules = judgement.layout.rules
    several = len(rules.plan.shares) > 1
    grid = Grid.grid(padding=(0, 2))
    for _ in range(3):
        grid.add_column(overflow="fold")
    for hand in judgement.hands:
        for at, (share, best) in enumerate(judgement.worth(hand)):
            name = f"no {share.name}" if best is None else f"{share.name}: {best.name}" if several else best.name
            grid.add_row(text("" if at else hand.name, "bold"), text(name), text(best.spelled if best else ""))
    lines = []
    for verdict in judgement.verdicts:
        reason, toggle = verdict.reason()
        cited = "; ".join(f"{found}, {found.origin}" for found in rules.named([verdict.share.scale_toggle, toggle]))
        winners = listed(hand.name for hand in verdict.winners)
        verb = "wins" if len(verdict.winners) == 1 else "share"
        prize = f"the {verdict.share.name}" if several else "the pot"
        lines.append(text(f"{winners} {verb} {prize}: {reason}{cited and f' ({cited})'}.", "bold green"))
    if not judgement.verdicts:
        lines.append(text("No hand is good enough to win.", "bold"))
    layout = judgement.layout
    middle = [f"The {group}: {faces(cards)}" for group, cards in layout.shared.items()]
    if not middle and rules.plan.places:
        middle = ["No shared cards are counted. --board gives them."]
    return Group(*(text(line, "dim") for line in middle), grid, *lines)
