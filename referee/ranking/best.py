"""The best hand in some cards, as a value that compares with others."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import total_ordering

from referee.core.cards import CARDS, Card
from referee.ranking.bits import Ranks
from referee.ranking.casting import Played, cast, standing_in
from referee.ranking.categories import (
    ALL_CATEGORIES,
    BADUGI,
    HIGH_CARD,
    NATURAL_ROYAL,
    SPECIAL,
    SPOILED,
    STRAIGHT_FLUSH,
    Hand,
)
from referee.ranking.choosing import CardChoices
from referee.ranking.finding import find_hand, require_suits, special_hand
from referee.ranking.held import card_set, is_wild, wild_set
from referee.ranking.names import name_of, spell
from referee.ranking.scales import Scale
from referee.ranking.sums import Cards, any_add_up
from referee.ranking.ways import Worth


@total_ordering
class Best:
    """The best hand in some cards. The better hand is the greater, for lows too, and equal hands tie.

    Hands compare if their scales have the same way and order, whatever their sizes. `choices` is how the cards
    could be chosen, where not just any of them may play.
    """

    __slots__ = ("_choices", "_hand", "_names", "_played", "_scale", "_wild", "_worth")

    def __init__(
        self, hand: Hand, cards: Sequence[str], wild: frozenset[Card], scale: Scale, choices: CardChoices | None = None
    ) -> None:
        self._hand = hand
        self._names = cards
        self._wild = wild
        self._scale = scale
        self._choices = choices
        self._played: tuple[Played, ...] | None = None  # found when asked for, since most hands are only compared
        self._worth: tuple[Worth, int] | None = None  # kept, since a board is compared after every card

    @property
    def cards(self) -> tuple[Card, ...]:
        """All the cards that the hand was chosen from."""
        return tuple([CARDS[name] for name in self._names])

    @property
    def scale(self) -> Scale:
        return self._scale

    @property
    def has_wilds(self) -> bool:
        """Whether any of the cards is wild, or adds up with others to one, played or not."""
        if any(is_wild(card, self._wild) for card in self.cards):
            return True
        return any_add_up(self.cards, self._wild, self._scale)

    @property
    def category(self) -> str:
        category = self._hand[0]
        return STRAIGHT_FLUSH if category == NATURAL_ROYAL else category

    @property
    def ranks(self) -> Ranks:
        """Up to five, from the most telling down. An ace is 14, or 1 where it plays low."""
        return self._hand[1]

    @property
    def natural_royal(self) -> bool:
        """Whether this is a royal flush that `natural_royal_wins` puts above five of a kind."""
        return self._hand[0] == NATURAL_ROYAL

    @property
    def name(self) -> str:
        """Words for reading aloud, such as `kings full of twos`."""
        return name_of(self._hand, self._scale.terms)

    @property
    def played(self) -> tuple[Played, ...]:
        """The cards that play, in the order of `ranks`, each with the card that it plays as."""
        if self._played is None:
            if self._choices and self.category not in (SPECIAL, SPOILED):
                self._played = self._choices.played(self._hand)
            else:
                self._played = cast(self._hand, self.cards, self._wild, self._scale)
        return self._played

    @property
    def spelled(self) -> str:
        """The cards that play, such as `K♦ K♠ 6♠=K 6♥=K 2♣`."""
        return spell(self.category, self.played)

    def on(self, scale: Scale) -> "Best":
        """The best that the same cards make on another scale."""
        wild = self._wild - self._scale.bugs
        if choices := self._choices:
            return _best(choices.hole, choices.shared, choices.from_hole, wild, scale)
        return best_hand(self.cards, wild, scale)

    def __repr__(self) -> str:
        return f"<Best {self._scale.way}: {self.name} ({self.spelled})>"

    def __hash__(self) -> int:
        return hash(self.worth)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Best):
            return NotImplemented
        return self.worth == other.worth and self._compares_with(other)

    def __gt__(self, other: "Best") -> bool:
        if not isinstance(other, Best):
            return NotImplemented
        if not self._compares_with(other):
            ways = self._scale.way, other._scale.way
            ranked = "in different orders" if ways[0] == ways[1] else " and ".join(ways)
            raise TypeError(f"Hands ranked {ranked} do not compare. Rank both one way.")
        return self.worth > other.worth

    def _compares_with(self, other: "Best") -> bool:
        return self._scale.way == other._scale.way and self._scale.terms.order == other._scale.terms.order

    @property
    def worth(self) -> tuple[Worth, int]:
        """What orders the hands on one scale. The greater is the better."""
        if self._worth is None:
            tie_break = -standing_in(self.played) if self._scale.fewer_wilds_win else 0
            self._worth = self._scale.terms.worth(self._hand), tie_break
        return self._worth


def best_hand(cards: Sequence[Card], wild: frozenset[Card], scale: Scale) -> Best:
    """The best hand in any number of cards, of which at most four have any one rank."""
    return _best(tuple(cards), (), None, wild, scale)


def best_using(
    hole: Sequence[Card], shared: Sequence[Card], from_hole: int | Iterable[int], wild: frozenset[Card], scale: Scale
) -> Best:
    """The best hand with exactly `from_hole` hole cards, or with any one of several such numbers.

    Shared cards bring it to five, or to the scale's own `size`. Where there are too few, all that there are play.
    """
    counts = (from_hole,) if isinstance(from_hole, int) else tuple(sorted(set(from_hole)))
    return _best(tuple(hole), tuple(shared), counts, wild, scale)


def _best(hole: Cards, shared: Cards, from_hole: tuple[int, ...] | None, wild: frozenset[Card], scale: Scale) -> Best:
    cards = hole + shared
    if scale.bugs:
        wild, scale = with_bugs(wild, scale)
    if scale.terms.goes_by_suit:
        require_suits(cards, wild, "a straight flush" if scale.terms.by_length else "a badugi")
    choices = CardChoices(hole, shared, from_hole, wild, scale) if from_hole is not None or scale.adds_to else None
    if scale.special and (special := special_hand(cards, scale.special)):
        hand = special
    elif choices:
        hand = choices.best()
    else:
        hand = find_hand(card_set(cards), wild_set(wild), scale)
    return Best(hand, cards, wild, scale, choices)


def with_bugs(wild: frozenset[Card], scale: Scale) -> tuple[frozenset[Card], Scale]:
    """Every card that is wild at all, and the scale with only those bugs that are not fully wild."""
    if wild & scale.bugs:
        scale = replace(scale, bugs=scale.bugs - wild)
    return wild | scale.bugs, scale


def qualifies_low(best: Best, rank: int) -> bool:
    """Whether this is a full low with nothing counting against it, and no card above `rank`."""
    way = best.scale.terms
    if best.category == SPECIAL:
        return way.low
    return way.low and best.category in (HIGH_CARD, BADUGI) and len(best.ranks) == way.size and best.ranks[0] <= rank


def at_least(best: Best, category: str, rank: int = 0) -> bool:
    """Whether a high hand is of a better category, or of this one and led by `rank` or higher.

    If the scale leaves this category out, the next one up that it has is the least that will do.
    """
    if best.natural_royal or best.category in (SPECIAL, SPOILED):
        return best.category != SPOILED
    tiers = best.scale.terms.tiers
    if category not in tiers:
        above = ALL_CATEGORIES[ALL_CATEGORIES.index(category) :]
        return any(tiers[best.category] >= tiers[other] for other in above if other in tiers)
    top = best.ranks[0] if best.ranks else 0
    return (tiers[best.category], top) >= (tiers[category], rank)
