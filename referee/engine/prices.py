"""What a card costs: the pot, a fixed price, or the next rungs of a ladder."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from referee.core.cards import Card
from referee.engine.hand import Hand
from referee.engine.player import Player
from referee.engine.strength import height
from referee.rulebook.parts import Trigger


class Bill(NamedTuple):
    trigger: Trigger
    ways: int
    cards: int
    prices: list[int]
    rung: int  # cards got on the ladder before these
    capped: bool

    @property
    def total(self) -> int:
        return sum(self.prices)


def price_of(hand: Hand, costs: int | Literal["pot"], cap: int | None) -> int:
    price = hand.pot if costs == "pot" else costs
    return price if cap is None else min(price, cap)


def count_ways(others: list[Card], target: int) -> int:
    """How many subsets add up to the target. A board can hold 37 cards, so they are counted and not listed."""
    if target < 0:
        return 0
    ways = [1] + [0] * target
    for card in others:
        pips = height(card, "low")
        for total in range(target, pips - 1, -1):
            ways[total] += ways[total - pips]
    return ways[target]


def list_ways(others: list[Card], target: int) -> Iterator[list[Card]]:
    if target == 0:
        yield []
    for at, card in enumerate(others):
        if count_ways(others[at + 1 :], rest := target - height(card, "low")):
            yield from ([card, *way] for way in list_ways(others[at + 1 :], rest))


def bill(hand: Hand, player: Player, trigger: Trigger, card: Card, before: list[Card]) -> Bill | None:
    """What this card, turned after those, brings him under one trigger. None if it does not set it off."""
    ways = count_ways(before, trigger.sum - height(card, "low")) if trigger.sum else int(card in trigger.card)
    if not ways:
        return None
    cards = min(ways * trigger.gets, hand.spare)
    rung, prices = 0, []
    if ladder := trigger.ladder:
        rung = hand.rungs.get(player if ladder.per == "player" else None, 0)
        first = price_of(hand, trigger.costs, None)
        prices = [
            first * ladder.factor ** (n - ladder.free) if n >= ladder.free else 0 for n in range(rung, rung + cards)
        ]
    elif trigger.with_empty_deck or not trigger.gets:
        prices = [price_of(hand, trigger.costs, None)] * min(ways, len(hand.deck.cards))
    elif cards:
        prices = [price_of(hand, trigger.costs, None)] * -(-cards // trigger.gets)
    within_cap = [price_of(hand, price, trigger.cap) for price in prices]
    return Bill(trigger, ways, cards, within_cap, rung, within_cap != prices)
