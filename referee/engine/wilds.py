"""Cards that are wild for one player and not for another."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from referee.core.cards import ACE, RANKS, Card, of_rank
from referee.rulebook.hands import WildRule


class Seen(NamedTuple):
    """The cards that one hand is made from."""

    hole: list[Card]
    up: list[Card]
    shared: list[Card]
    groups: Mapping[str, list[Card]] = {}  # all the shared cards, on this hand's board or not

    def looked_at(self, rule: WildRule) -> list[Card]:
        if rule.groups:
            return [card for group in rule.groups for card in self.groups.get(group, ())]
        return self.at(rule.among)

    def at(self, place: str) -> list[Card]:
        match place:
            case "hole":
                return self.hole
            case "up":
                return self.up
            case "own":
                return self.hole + self.up
            case "shared":
                return self.shared
        return self.hole + self.up + self.shared


def is_among(card: Card, cards: frozenset[Card]) -> bool:
    """Say whether a card is among these. One told by its rank alone is if its whole rank is."""
    return card in cards or (not card.suit and of_rank(card.rank) <= cards)


def height(card: Card, ace: str) -> int:
    return 1 if card.rank == ACE and ace == "low" else card.rank


def ways_to_be_wild(rules: Iterable[WildRule], seen: Seen, ace: str) -> list[frozenset[Card]]:
    """Return what these rules make wild in one hand. There are several ways where its player has a choice."""
    ways = [frozenset[Card]()]
    for rule in rules:
        choices = [_within_limits(rule, cards, seen) for cards in _candidates(rule, seen, ace)]
        ways = [way | choice for way in ways for choice in choices] or ways
    return ways


def goes_by_suit(rule: WildRule, card: Card) -> bool:
    """Say whether two cards of this rank could fare differently under the rule."""
    rank = of_rank(card.rank)
    if any(rank & cards and not rank <= cards for cards in (rule.card, rule.without, *rule.holding)):
        return True
    could_be_wild = not rule.card or bool(rank & rule.card)
    return could_be_wild and (rule.where != "anywhere" or rule.which in ("suited_connectors", "any_card"))


def _candidates(rule: WildRule, seen: Seen, ace: str) -> list[frozenset[Card]]:
    if rule.which == "none":
        return [rule.card]
    cards = [card for card in seen.looked_at(rule) if card.rank and (not rule.card or is_among(card, rule.card))]
    match rule.which:
        case "any_card":
            return [frozenset([card]) for card in cards]
        case "any_rank":
            return [of_rank(rank) for rank in sorted({card.rank for card in cards})]
        case "suited_connectors":
            return [frozenset(card for card in cards if any(_connects(card, other) for other in cards))]
    return [frozenset().union(*map(of_rank, _ranks(rule, cards, seen, ace)))]


def _ranks(rule: WildRule, cards: list[Card], seen: Seen, ace: str) -> Iterable[int]:
    match rule.which:
        case "paired":
            return [rank for rank, count in Counter(card.rank for card in cards).items() if count > 1]
        case "split_pair":
            return {card.rank for card in cards} & {card.rank for card in seen.hole} & {card.rank for card in seen.up}
        case "card_count":
            return {len(seen.looked_at(rule))}.intersection(RANKS.values())
        case "lowest" | "highest":
            cards = sorted(cards, key=lambda card: height(card, ace))
    return [card.rank for card in (cards[:1] if rule.which in ("lowest", "first") else cards[-1:])]


def _connects(card: Card, other: Card) -> bool:
    return card.suit == other.suit and abs(card.rank - other.rank) in (1, ACE - 2)


def _within_limits(rule: WildRule, cards: frozenset[Card], seen: Seen) -> frozenset[Card]:
    here, own = [card for card in seen.at(rule.where) if is_among(card, cards)], seen.at("own")
    holds_each = all(any(is_among(card, needed) for card in own) for needed in rule.holding)
    if len(here) < rule.at_least or not holds_each or any(is_among(card, rule.without) for card in own):
        return frozenset()
    return cards if rule.where == "anywhere" else frozenset(here)
