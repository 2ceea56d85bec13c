"""Why one hand beats another."""

from dataclasses import replace
from itertools import zip_longest
from typing import Any

from referee.ranking.best import Best
from referee.ranking.casting import standing_in
from referee.ranking.names import NUMBERS, plural, singular
from referee.ranking.scales import (
    BADUGI,
    FLUSH,
    FULL_HOUSE,
    HIGH_CARD,
    STRAIGHT,
    STRAIGHT_FLUSH,
    TOGGLES,
    TWO_PAIR,
)

_PLACES = ("top", "second", "third", "fourth", "fifth")
_UNGROUPED = (HIGH_CARD, STRAIGHT, FLUSH, STRAIGHT_FLUSH, BADUGI)


def decider(winner: Best, loser: Best) -> tuple[str, str | None]:
    """A clause that says why the first hand beats or ties the second, and the toggle that decided, if one did."""
    order = _order(winner, loser)
    tried = TOGGLES if winner.has_wilds or loser.has_wilds else ()  # they all concern wild cards
    toggles = (name for name in tried if _order(_flipped(winner, name), _flipped(loser, name)) != order)
    return _reason(winner, loser) if order >= 0 else _reason(loser, winner), next(toggles, None)


def _order(one: Best, other: Best) -> int:
    return (one > other) - (one < other)


def _flipped(best: Best, toggle: str) -> Best:
    change: dict[str, Any] = {toggle: not getattr(best.scale, toggle)}
    return best.on(replace(best.scale, **change))


def _reason(winner: Best, loser: Best) -> str:
    low = winner.scale.terms.low
    if winner == loser:
        return f"the hands tie, each with {winner.name}"
    if not loser.ranks:
        return "any card beats no cards"
    if low and len(winner.ranks) != len(loser.ranks):
        return f"more cards play: {NUMBERS[len(winner.ranks)]} against {NUMBERS[len(loser.ranks)]}"
    if winner.category != loser.category or winner.natural_royal != loser.natural_royal:
        if winner.ranks == loser.ranks and winner.category == loser.category:
            return "a natural royal flush beats one with a wild card"
        if low and winner.category == HIGH_CARD:
            return f"for low, {winner.name} beats {_kind(loser)}"
        return f"{'for low, ' if low else ''}{_kind(winner)} beats {_kind(loser)}"
    for place, (won, lost) in enumerate(zip_longest(winner.ranks, loser.ranks, fillvalue=0)):
        if won != lost:
            return _by_rank(winner, place, won, lost)
    fewer, more = (NUMBERS[count] if (count := standing_in(hand.played)) else "none" for hand in (winner, loser))
    return f"fewer wild cards break the tie: {fewer} against {more}"


def _kind(best: Best) -> str:
    if best.natural_royal:
        return best.name
    if best.category == HIGH_CARD:
        return "a high card"
    return f"a {best.category}" if best.category in (STRAIGHT, FLUSH, FULL_HOUSE, STRAIGHT_FLUSH) else best.category


def _by_rank(winner: Best, place: int, won: int, lost: int) -> str:
    """The reason when two hands of one category first differ at this place."""
    if winner.category in _UNGROUPED:
        return f"the {_PLACES[place]} card decides: {singular(won)} against {singular(lost)}"
    if place == 0:
        better = "lower" if winner.scale.terms.low else "higher"
        return f"the {better} rank decides: {plural(won)} against {plural(lost)}"
    if winner.ranks.count(won) > 1:
        pair = "second pair" if winner.category == TWO_PAIR else "pair"
        return f"the {pair} decides: {plural(won)} against {plural(lost)}"
    return f"the kicker decides: {singular(won)} against {singular(lost)}"
