"""The best hand in some cards, as a value that compares with others."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from itertools import combinations
from math import ceil

from referee.core.cards import CARDS, Card
from referee.ranking.bits import BIT, card_set
from referee.ranking.casting import Played, cast, standing_in
from referee.ranking.high import high_valuer
from referee.ranking.low import badugi_value, low_value
from referee.ranking.names import name_of, spell
from referee.ranking.scales import BADUGI, HIGH_CARD, NATURAL_ROYAL, Scale

Valuer = Callable[[int, int], int]  # from a set of cards, and the part of it that is wild
_wild_set = lru_cache(maxsize=256)(card_set)


class Best:
    """The best hand in some cards. The better hand is the greater, for lows too, and equal hands tie.

    Only its value is worked out at once, since most hands are compared and never described.
    """

    __slots__ = ("_cards", "_scale", "_strength", "_wild")
    _cards: Sequence[str]
    _scale: Scale
    _strength: float
    _wild: int

    @property
    def _value(self) -> int:
        return ceil(self._strength)

    @property
    def scale(self) -> Scale:
        return self._scale

    @property
    def has_wilds(self) -> bool:
        """Whether any of the cards is wild, played or not."""
        return bool(self._wild)

    @property
    def category(self) -> str:
        return self._scale.terms.read(self._value)[0]

    @property
    def ranks(self) -> tuple[int, ...]:
        """Up to five, from the most telling down. An ace is 14, or 1 where it plays low."""
        return self._scale.terms.read(self._value)[1]

    @property
    def natural_royal(self) -> bool:
        """Whether this is a royal flush that `natural_royal_wins` puts above five of a kind."""
        return self._value == NATURAL_ROYAL

    @property
    def name(self) -> str:
        """Words for reading aloud, such as `kings full of twos`."""
        if self.natural_royal:
            return "a natural royal flush"
        return name_of(self.category, self.ranks, self._scale.terms)

    @property
    def played(self) -> tuple[Played, ...]:
        """The cards that play, in the order of `ranks`, each with the card that it plays as."""
        way = self._scale.terms
        naturals = [CARDS[card] for card in self._cards if not BIT[card] & self._wild]
        wilds = [CARDS[card] for card in self._cards if BIT[card] & self._wild]
        return cast(*way.read(self._value), naturals, wilds, way)

    @property
    def spelled(self) -> str:
        """The cards that play, such as `K♦ K♠ 6♠=K 6♥=K 2♣`."""
        return spell(self.category, self.played)

    def on(self, scale: Scale) -> "Best":
        """The best that the same cards make on another scale."""
        return best_in(self._cards, card_set(self._cards), self._wild, scale, valuer(scale))

    def __repr__(self) -> str:
        return f"<Best {self._scale.way}: {self.name} ({self.spelled})>"

    def __hash__(self) -> int:
        return hash(self._strength)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Best):
            return NotImplemented
        return self._strength == other._strength and self._scale.way == other._scale.way

    def __lt__(self, other: "Best") -> bool:
        return self._lead(other) < 0 if isinstance(other, Best) else NotImplemented

    def __le__(self, other: "Best") -> bool:
        return self._lead(other) <= 0 if isinstance(other, Best) else NotImplemented

    def __gt__(self, other: "Best") -> bool:
        return self._lead(other) > 0 if isinstance(other, Best) else NotImplemented

    def __ge__(self, other: "Best") -> bool:
        return self._lead(other) >= 0 if isinstance(other, Best) else NotImplemented

    def _lead(self, other: "Best") -> float:
        if self._scale.way != other._scale.way:
            raise TypeError(f"Hands ranked {self._scale.way} and {other._scale.way} do not compare. Rank both one way.")
        return self._strength - other._strength


@cache
def valuer(scale: Scale) -> Valuer:
    way = scale.terms
    return partial(badugi_value if BADUGI in way.order else low_value, way) if way.low else high_valuer(scale)


def best_in(cards: Sequence[str], held: int, wild: int, scale: Scale, value_of: Valuer) -> Best:
    """`held` is `cards` as a set of bits, and `wild` is the part of it that is wild."""
    best = Best()  # filled in here, since an `__init__` would add a tenth to the time
    best._cards = cards
    best._wild = wild
    best._scale = scale
    best._strength = value_of(held, wild)
    if scale.fewer_wilds_win and wild:
        best._strength -= standing_in(best.played) / 8  # less than one in all, so it only breaks ties
    return best


class _BestOf(Best):
    """The best of several hands. It keeps them all, because on another scale another of them may be best."""

    __slots__ = ("_hands", "_wild_anywhere")

    def __init__(self, hands: Sequence[tuple[Sequence[str], int]], wild: int, scale: Scale) -> None:
        self._hands = hands
        self._wild_anywhere = wild
        value_of = valuer(scale)
        values = [value_of(held, held & wild) for _, held in hands]
        top = max(values)
        tied = [hand for hand, value in zip(hands, values, strict=True) if value == top]
        bests = (best_in(cards, held, held & wild, scale, value_of) for cards, held in tied)
        best = min(bests, key=lambda best: standing_in(best.played)) if wild and len(tied) > 1 else next(bests)
        self._cards, self._wild, self._scale, self._strength = best._cards, best._wild, scale, best._strength

    @property
    def has_wilds(self) -> bool:
        return bool(self._wild_anywhere)

    def on(self, scale: Scale) -> Best:
        return _BestOf(self._hands, self._wild_anywhere, scale)


def best_hand(cards: Sequence[Card], wild: frozenset[Card], scale: Scale) -> Best:
    """The best hand in any number of different cards."""
    held = card_set(cards)
    return best_in(tuple(cards), held, held & _wild_set(wild), scale, valuer(scale))


def best_using(
    hole: Sequence[Card], shared: Sequence[Card], from_hole: int, wild: frozenset[Card], scale: Scale
) -> Best:
    """The best five of which exactly `from_hole` are hole cards. Where there are too few, all that there are play."""
    own = [(cards, card_set(cards)) for cards in combinations(hole, min(from_hole, len(hole)))]
    common = [(cards, card_set(cards)) for cards in combinations(shared, min(5 - from_hole, len(shared)))]
    hands = [(cards + more, held | also) for cards, held in own for more, also in common]
    return _BestOf(hands, card_set([*hole, *shared]) & _wild_set(wild), scale)


def qualifies_low(best: Best, rank: int) -> bool:
    """Whether this is a full low with nothing counting against it, and no card above `rank`."""
    way = best.scale.terms
    return way.low and best.category in (HIGH_CARD, BADUGI) and len(best.ranks) == way.size and best.ranks[0] <= rank


def at_least(best: Best, category: str, rank: int = 0) -> bool:
    """Whether a high hand is of a better category, or of this one and led by `rank` or higher."""
    tiers = best.scale.terms.tiers
    return best.natural_royal or (tiers[best.category], max(best.ranks[:1], default=0)) >= (tiers[category], rank)
