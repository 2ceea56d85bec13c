"""Many lows ranked at once. Few of them differ, so each kind is ranked once, by `ranking` itself."""

from functools import lru_cache

import numpy as np

from referee.core.cards import JOKER
from referee.odds.sets import SIZE, Scores, Sets, tally
from referee.ranking import Best, Scale, qualifies_low
from referee.ranking.categories import STRAIGHT
from referee.ranking.finding import find_hand
from referee.ranking.held import card_set, wild_set

_NONE_WILD = wild_set(frozenset())


def low_scores(naturals: Sets, wilds: int, scale: Scale, qualifier: int | None) -> Scores:
    """For hands that all have this many wild cards besides."""
    kinds, kind_of = np.unique(_kinds(naturals, wilds, scale, qualifier), return_inverse=True)
    examples = np.empty_like(kinds)
    examples[kind_of] = naturals
    known, jokers = _known(wilds, scale, qualifier), card_set([JOKER] * min(wilds, scale.terms.size))
    scores = []
    for kind, example in zip(kinds.tolist(), examples.tolist(), strict=True):
        if kind not in known:
            known[kind] = _score(example + jokers, scale, qualifier)
        scores.append(known[kind])
    return np.array(scores, np.int32).take(kind_of)


@lru_cache(maxsize=16)
def _known(wilds: int, scale: Scale, qualifier: int | None) -> dict[int, int]:
    """The score of each kind of hand that has been met."""
    return {}


def _kinds(naturals: Sets, wilds: int, scale: Scale, qualifier: int | None) -> Sets:
    """A number for each hand, which is the same only for hands that make the same low."""
    held, way = tally(naturals), scale.terms
    ranks = held.alike[0].astype(np.int64)
    by_count = np.stack(held.alike, axis=1).view(np.int64).ravel()
    if STRAIGHT not in way.counts:  # a pair then plays only for want of other cards, and never qualifies
        return ranks if qualifier else np.where(SIZE.take(ranks) + wilds >= way.size, ranks, by_count)
    could_be_flush = SIZE.take(held.suits).max(axis=0) >= way.size
    return by_count if wilds else np.where(could_be_flush, -naturals, by_count)


def _score(cards: int, scale: Scale, qualifier: int | None) -> int:
    hand = find_hand(cards, _NONE_WILD, scale)
    if qualifier and not qualifies_low(Best(hand, (), frozenset(), scale), qualifier):
        return 0
    size, category, ranks = scale.terms.worth(hand)
    score = size + 1
    for part in (category, *ranks):  # each is from 0 down to -14
        score = 16 * score + 15 + part
    return score
