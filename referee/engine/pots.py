"""The main pot and the side pots."""

from typing import NamedTuple

from referee.engine.hand import Hand
from referee.engine.player import Player


class Pot(NamedTuple):
    name: str
    amount: int
    level: int  # the stake at which it is capped
    eligible: list[Player]  # whether or not they are still in

    @property
    def claimants(self) -> list[Player]:
        """Those still in who can win it. If all of them have gone, it stayed with the last to go."""
        return [p for p in self.eligible if p.live] or [max(self.eligible, key=lambda player: player.left_at)]


_Layer = tuple[int, int, list[Player]]  # a pot without its name


def _less(layers: list[_Layer], taken_out: int) -> list[_Layer]:
    left = []
    for amount, level, eligible in layers:
        if amount > taken_out:
            left.append((amount - taken_out, level, eligible))
        taken_out = max(0, taken_out - amount)
    return left


def pots(hand: Hand) -> list[Pot]:
    """Cut the pot at each all-in stake. Dead money goes to the main pot, which is also the first to be taken from."""
    players, below, dead = hand.players, 0, hand.dead_money
    stakes = [player.stake for player in players]
    found: list[_Layer] = []
    for level in sorted({max(stakes), *[player.stake for player in players if player.all_in]}):
        amount = dead + sum([min(stake, level) - below for stake in stakes if stake > below])
        if amount:
            eligible = [p for p in players if p.stake >= level or (not p.all_in and (p.live or p.stake > below))]
            found.append((amount, level, eligible))
        below, dead = level, 0
    found = _less(found, hand.taken_out)
    main = "the main pot" if len(found) > 1 else "the pot"
    return [Pot(f"side pot {side}" if side else main, *pot) for side, pot in enumerate(found)]
