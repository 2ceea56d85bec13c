"""The night's worst luck, found among the rulings."""

from collections.abc import Iterable
from typing import NamedTuple

from referee.engine import facts
from referee.engine.rulings import Ruling
from referee.formats.page.stories import Story


class _Misfortune(NamedTuple):
    kind: int  # its place on the page
    title: str
    player: str
    cost: int


class Blow(NamedTuple):
    title: str
    player: str
    amount: int
    hand: int
    result: int  # the player's, in that hand
    ruling: Ruling


def _misfortune(fact: facts.Fact | None) -> _Misfortune | None:
    match fact:
        case facts.KilledByCard(player, card, lost):
            return _Misfortune(1, f"The most expensive {card.face}", player, lost)
        case facts.FoldedToLadder(player, amount=amount):
            return _Misfortune(2, "The biggest fold to the price of cards", player, amount)
        case facts.MatchedForCard(player, amount=amount) | facts.MatchedForLosing(player, amount):
            return _Misfortune(3, "The worst pot matched", player, amount)
    return None


def worst_luck(stories: Iterable[Story]) -> list[Blow]:
    """The worst of each kind. A misdeal cost nobody, and a hand won anyway counts only if no such hand was lost."""
    blows: dict[int, list[Blow]] = {}
    for story in stories:
        if story.void or not story.hand:
            continue
        for ruling in story.rulings:
            if found := _misfortune(ruling.fact):
                player = story.person(found.player)
                result = story.hand.results.get(player, 0)
                blow = Blow(found.title, player, found.cost, story.hand.number, result, ruling)
                blows.setdefault(found.kind, []).append(blow)
    return [max(blows[kind], key=lambda blow: (blow.result < 0, blow.amount)) for kind in sorted(blows)]
