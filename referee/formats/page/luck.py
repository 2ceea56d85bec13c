"""The night's worst luck, found among the rulings."""

from collections.abc import Iterable
from typing import NamedTuple

from referee.engine.rulings import Ruling
from referee.formats.page.stories import Story
from referee.formats.report import Report


class _Kind(NamedTuple):
    title: str  # filled in from the ruling's facts
    rules: tuple[str, ...]
    cost: str  # the fact that measures it


_KINDS = (
    _Kind("The most expensive {card}", ("card_kills",), "lost"),
    _Kind("The biggest fold to the price of cards", ("folds_to_ladder",), "amount"),
    _Kind("The worst pot matched", ("matches", "loser_pays"), "amount"),
)


class Blow(NamedTuple):
    title: str
    player: str
    amount: int
    hand: int
    result: int  # the player's, in that hand
    ruling: Ruling


def worst_luck(report: Report, stories: Iterable[Story]) -> list[Blow]:
    """The worst of each kind. A misdeal cost nobody, and a hand won anyway counts only if no such hand was lost."""
    blows: dict[_Kind, list[Blow]] = {kind: [] for kind in _KINDS}
    kinds = {rule: kind for kind in _KINDS for rule in kind.rules}
    people = {report.names[seat]: person for seat, person in report.people.items()}
    for story in stories:
        if story.void or not story.hand:
            continue
        for ruling in story.rulings:
            if kind := kinds.get(ruling.rule):
                facts, hand = ruling.facts, story.hand
                seated = story.renamed.get(facts["player"], facts["player"])
                player = people.get(seated, seated)
                title, result = kind.title.format_map(facts), hand.results.get(player, 0)
                blows[kind].append(Blow(title, player, facts[kind.cost], hand.number, result, ruling))
    return [max(found, key=lambda blow: (blow.result < 0, blow.amount)) for found in blows.values() if found]
