"""Straights: which ranks run together, and the highest run that some ranks make."""

from collections.abc import Iterable
from functools import cache, partial

from referee.ranking.bits import Ranks, card_rank, rank_set

MOST_FILLERS = 5  # no straight needs more wild cards than this


class Runs:
    """The straights of one length, given from the highest."""

    def __init__(self, runs: Iterable[Ranks]) -> None:
        self.needing: dict[int, Ranks] = {}  # each under the set of card ranks that it needs
        for run in runs:
            self.needing.setdefault(rank_set(map(card_rank, run)), run)
        # `highest[2](ranks)` is the highest straight in a set of ranks with two wild cards, or is empty.
        self.highest = [cache(partial(self._highest, fillers)) for fillers in range(MOST_FILLERS + 1)]

    def __reduce__(self) -> tuple[object, ...]:
        return Runs, (list(self.needing.values()),)  # a cache cannot be pickled

    def _highest(self, fillers: int, ranks: int) -> Ranks:
        for needed, run in self.needing.items():
            if (needed & ~ranks).bit_count() <= fillers:
                return run
        return ()
