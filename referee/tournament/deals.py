"""Ways for the players who are left to share the prizes.

Each takes the stacks, and the prizes from first place down. It returns cents in the order of the stacks, which add up
to the prizes for that many places.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence

from referee.core.errors import Illegal
from referee.core.money import in_proportion, share_out
from referee.tournament.prizes import for_places

MAX_ICM_PLAYERS = 14  # with every place paid. More fit when few places are.

# Chances are whole numbers out of this. That is far finer than a cent, and unlike floats, sums agree in any order.
_CERTAIN = 1 << 128


def even(stacks: Sequence[int], prizes: Sequence[int]) -> list[int]:
    """Give each player the same."""
    return share_out(sum(prizes[: len(stacks)]), len(stacks))


def by_chips(stacks: Sequence[int], prizes: Sequence[int]) -> list[int]:
    """Give each player the lowest prize that is left, and share the rest by chips."""
    _check_chips(stacks)
    left = for_places(prizes, 1, len(stacks))
    lowest = min(left)
    return [lowest + share for share in in_proportion(sum(left) - lowest * len(stacks), stacks)]


def icm(stacks: Sequence[int], prizes: Sequence[int]) -> list[int]:
    """Give each player what their stack is worth by the Malmuth-Harville model.

    Each place goes to one of those not yet placed, with a chance in proportion to chips. Only who is placed matters,
    and not in what order, so ten players take a thousand steps in place of millions.
    """
    _check_chips(stacks)
    left = prizes[: len(stacks)]
    if not any(left):
        return [0] * len(stacks)
    if sum(math.comb(len(stacks), placed) for placed in range(len(left))) * len(stacks) > MAX_ICM_PLAYERS << 14:
        cause = f"ICM for {len(stacks)} players and {len(left)} prizes is past the limit."
        advice = f"Use `chop chips` or `chop even`, or play down to {MAX_ICM_PLAYERS} players."
        raise Illegal(cause, advice, rule="limit")
    worth = [0] * len(stacks)
    chances = {0: _CERTAIN}  # that exactly these players, one bit each, took the places so far
    for prize in left:
        following: dict[int, int] = defaultdict(int)
        for placed, chance in chances.items():
            unplaced = [(index, stack) for index, stack in enumerate(stacks) if not placed >> index & 1]
            per_chip = chance // sum(stack for _, stack in unplaced)
            for index, stack in unplaced:
                takes_it = per_chip * stack
                worth[index] += takes_it * prize
                following[placed | 1 << index] += takes_it
        chances = following
    return in_proportion(sum(left), worth)


def _check_chips(stacks: Sequence[int]) -> None:
    if min(stacks) <= 0:
        raise Illegal("Everyone in a deal must have chips.", "Bust anyone who has none first.", rule="tournament")


DEALS: dict[str, Callable[[Sequence[int], Sequence[int]], list[int]]] = {"icm": icm, "chips": by_chips, "even": even}
