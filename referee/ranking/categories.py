"""The kinds of hand, and the orders that a game may put them in."""

from collections.abc import Sequence
from itertools import pairwise

from referee.core.errors import Unreadable
from referee.core.words import listed, quote
from referee.ranking.bits import Ranks

Hand = tuple[str, Ranks]  # a category and its ranks, which is all that it takes to compare two hands

HIGH_CARD = "high card"
ONE_PAIR = "one pair"
FOUR_STRAIGHT = "four straight"  # four ranks in a row, with no gap
FOUR_FLUSH = "four flush"
TWO_PAIR = "two pair"
TRIPS = "three of a kind"
STRAIGHT = "straight"
FLUSH = "flush"
FULL_HOUSE = "full house"
QUADS = "four of a kind"
STRAIGHT_FLUSH = "straight flush"
FIVE_OF_A_KIND = "five of a kind"

CATEGORIES = (HIGH_CARD, ONE_PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH, FIVE_OF_A_KIND)
ALL_CATEGORIES = (*CATEGORIES[:2], FOUR_STRAIGHT, FOUR_FLUSH, *CATEGORIES[2:])

# These have no place in a game's order.
BADUGI = "badugi"
NATURAL_ROYAL = "natural royal flush"
SPECIAL = "special hand"
SPOILED = "spoiled hand"  # too many of the special rank

# The categories of matching ranks, from the least, and the size of each group in them.
GROUPS: dict[str, tuple[int, ...]] = {
    HIGH_CARD: (),
    ONE_PAIR: (2,),
    TWO_PAIR: (2, 2),
    TRIPS: (3,),
    FULL_HOUSE: (3, 2),
    QUADS: (4,),
    FIVE_OF_A_KIND: (5,),
}
# Whoever holds the second of each also holds the first, so the first cannot be the better.
_PART_OF = (
    (FOUR_STRAIGHT, STRAIGHT),
    (FOUR_FLUSH, FLUSH),
    (STRAIGHT, STRAIGHT_FLUSH),
    (FLUSH, STRAIGHT_FLUSH),
    (FOUR_STRAIGHT, STRAIGHT_FLUSH),
)


def check_order(order: Sequence[str], size: int) -> None:
    """Refuse an order, from the least hand to the best, that hands of this size cannot be ranked by."""
    for place, category in enumerate(order):
        if category not in ALL_CATEGORIES:
            raise _refusal(f"{quote(str(category))} is not a kind of hand.", f"Use {listed(ALL_CATEGORIES, 'or')}.")
        if category in order[:place]:
            raise _refusal(f"The order of hands has {quote(category)} twice.", "Give each kind once.")
    for category, groups in GROUPS.items():
        if category not in order and sum(groups) <= size and category != FIVE_OF_A_KIND:
            advice = "Only straights, flushes and five of a kind may be left out."
            raise _refusal(f"The order of hands leaves out {quote(category)}.", advice)
    if order[0] != HIGH_CARD:
        raise _refusal(f"The order of hands starts with {quote(order[0])}.", "List them from `high card` up.")
    if FOUR_FLUSH in order and FLUSH not in order:
        raise _refusal("The order of hands has `four flush` but no `flush`.", "Put `flush` somewhere after it.")
    matching = [category for category in GROUPS if category in order]
    for lesser, greater in (*pairwise(matching), *_PART_OF):
        if lesser in order and greater in order and order.index(lesser) > order.index(greater):
            raise _refusal(f"{quote(lesser)} cannot beat {quote(greater)}.", f"Put {quote(lesser)} first.")


def _refusal(cause: str, advice: str) -> Unreadable:
    return Unreadable(cause, advice, rule="way")
