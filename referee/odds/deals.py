"""Ways that the cards could come. Each is a column of places in the stub, with a row for each card to come."""

from collections.abc import Iterable, Iterator
from math import comb

import numpy as np
from numpy.typing import NDArray

Deals = NDArray[np.uint8]
Parts = NDArray[np.float64]  # of one pot: a row for each who can win it, and a column for each deal

SEED = 0  # so that the same question always gets the same answer


def choices(among: int, count: int) -> Deals:
    """Every choice of `count` of the numbers below `among`. Those of any fewer numbers come first."""
    chosen = np.zeros((0, 1), np.uint8)
    for size in range(1, count + 1):
        tops = range(size - 1, among - count + size)
        widths = [comb(top, size - 1) for top in tops]
        below = np.concatenate([chosen[:, :width] for width in widths], axis=1)
        chosen = np.vstack([below, np.repeat(np.array(tops, np.uint8), widths)])
    return chosen


def every_deal(stub: int, groups: Iterable[int], at_once: int) -> Iterator[Deals]:
    """Each way to deal groups of these sizes, once."""
    deals = np.zeros((0, 1), np.uint8)
    for size in groups:
        chosen = choices(stub - len(deals), size)
        earlier = np.repeat(deals, chosen.shape[1], axis=1)
        new = np.tile(chosen, deals.shape[1])
        # Those were places among the cards that are left, so step over each card that is dealt, from the lowest.
        for dealt in np.sort(deals, axis=0):
            new += new >= np.repeat(dealt, chosen.shape[1])
        deals = np.vstack([earlier, new])
    for start in range(0, deals.shape[1], at_once):
        yield deals[:, start : start + at_once]


def some_deals(stub: int, cards: int, count: int, at_once: int) -> Iterator[Deals]:
    """From fair shuffles."""
    random = np.random.default_rng(SEED)
    for start in range(0, count, at_once):
        decks = np.tile(np.arange(stub), (min(at_once, count - start), 1))
        yield random.permuted(decks, axis=1, out=decks)[:, :cards].T.astype(np.uint8)
