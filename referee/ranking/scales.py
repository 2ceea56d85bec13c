"""The ways of ordering hands, and the house toggles that bend them."""

from dataclasses import dataclass, field

from referee.core.cards import ACE
from referee.core.errors import Unreadable
from referee.core.words import listed, quote
from referee.ranking.bits import HIGH_ACE, from_digits, rank_set, to_digits

CATEGORIES = (
    HIGH_CARD := "high card",
    ONE_PAIR := "one pair",
    TWO_PAIR := "two pair",
    TRIPS := "three of a kind",
    STRAIGHT := "straight",
    FLUSH := "flush",
    FULL_HOUSE := "full house",
    QUADS := "four of a kind",
    STRAIGHT_FLUSH := "straight flush",
    FIVE_OF_A_KIND := "five of a kind",
)
BADUGI = "badugi"

# A hand's value is one number: a digit for its category's place in the order, then five for its ranks.
# For a low those six count down from WORST_LOW, and the number of cards goes before them.
TIER = 1 << 20
WORST_LOW = (1 << 24) - 1
NATURAL_ROYAL = len(CATEGORIES) * TIER + 0xEDCBA  # a tier of its own, above them all


class Way:
    """One order of hands."""

    def __init__(
        self,
        order: tuple[str, ...] = CATEGORIES,
        *,
        size: int = 5,
        low: bool = False,
        ace_low: bool = False,
        run_of: tuple[int, ...] = (),
    ) -> None:
        self.order = order  # the categories, from the least
        self.size = size  # how many cards make a full hand
        self.low = low
        self.ace_low = ace_low
        self.tiers = {category: place * TIER for place, category in enumerate(order)}
        # Each straight's set of ranks and its digits, from the highest. With none, flushes do not count either.
        runs = [run_of[start : start + size] for start in range(len(run_of) - size + 1)]
        self.straights = {
            rank_set(run if ace_low else [ACE if r == 1 else r for r in run]): to_digits(run) for run in runs
        }

    def best_straights(self) -> list[list[int]]:
        """By the number of wilds and then the set of ranks: the digits of the highest straight that they make, or 0."""
        return [self._best_straights(0, wilds) + self._best_straights(HIGH_ACE, wilds) for wilds in range(6)]

    def _best_straights(self, ace: int, wilds: int) -> list[int]:
        """For each set of ranks below the ace. From the lowest up, a straight is written over the sets that make it."""
        best = [0]
        for run, digits in reversed(self.straights.items()):
            best *= (1 << (run & ~HIGH_ACE).bit_length()) // len(best)  # a higher rank is no help to those so far
            alike = run & -run  # so many sets in a row differ only below this straight
            for ranks in range(0, len(best), alike):
                if (run & ~(ranks | ace)).bit_count() <= wilds:
                    best[ranks : ranks + alike] = [digits] * alike
        return best

    def read(self, value: int) -> tuple[str, tuple[int, ...]]:
        """The category and the ranks that a value stands for."""
        if value == NATURAL_ROYAL and not self.low:
            return STRAIGHT_FLUSH, from_digits(value)
        if self.low:
            value = ~value & WORST_LOW
        return self.order[value // TIER], from_digits(value)


def turned_over(size: int, as_high: int) -> int:
    """More cards beat fewer, and after that the worse a hand is for high, the better."""
    return size << 24 | WORST_LOW - as_high


def _swapped(one: str, other: str) -> tuple[str, ...]:
    return tuple({one: other, other: one}.get(category, category) for category in CATEGORIES)


_ACE_TO_ACE = tuple(range(ACE, 0, -1))

WAYS = {
    "high": Way(run_of=_ACE_TO_ACE),
    "ace_to_five": Way(low=True, ace_low=True),
    "ace_to_six": Way(low=True, ace_low=True, run_of=_ACE_TO_ACE[1:]),
    "deuce_to_seven": Way(low=True, run_of=_ACE_TO_ACE[:-1]),
    "short_deck": Way(_swapped(FLUSH, FULL_HOUSE), run_of=(*range(ACE, 5, -1), 1)),
    "three_card": Way(_swapped(FLUSH, TRIPS), size=3, run_of=_ACE_TO_ACE),
    "badugi": Way((BADUGI,), size=4, low=True, ace_low=True),
}
TOGGLES = ("natural_royal_wins", "fewer_wilds_win", "five_of_a_kind", "double_ace_flush")


@dataclass(frozen=True, slots=True)
class Scale:
    """A way of ordering hands, as one table plays it."""

    way: str = "high"
    five_of_a_kind: bool = True
    natural_royal_wins: bool = False
    fewer_wilds_win: bool = False
    double_ace_flush: bool = False
    terms: Way = field(init=False, repr=False, compare=False)  # of `way`

    def __post_init__(self) -> None:
        if self.way not in WAYS:
            raise Unreadable(
                f"{quote(str(self.way))} is not a way to rank hands.", f"Use {listed(WAYS, 'or')}.", rule="way"
            )
        object.__setattr__(self, "terms", WAYS[self.way])
