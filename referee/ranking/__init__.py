"""The best hand in any number of cards: high, low or added up, with wilds, and which card each wild became."""

from referee.ranking.best import Best, at_least, best_hand, best_using, qualifies_low
from referee.ranking.casting import Played
from referee.ranking.categories import ALL_CATEGORIES, CATEGORIES
from referee.ranking.held import is_wild
from referee.ranking.points import Points, Total, best_total
from referee.ranking.reading import rank
from referee.ranking.reasons import decider
from referee.ranking.scales import Scale, Special
from referee.ranking.sums import MOST_ADDED

__all__ = [
    "ALL_CATEGORIES",
    "CATEGORIES",
    "MOST_ADDED",
    "Best",
    "Played",
    "Points",
    "Scale",
    "Special",
    "Total",
    "at_least",
    "best_hand",
    "best_total",
    "best_using",
    "decider",
    "is_wild",
    "qualifies_low",
    "rank",
]
