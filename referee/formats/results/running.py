"""Running totals in place of nets: when to ask about them, and how to read them."""

import math
from collections.abc import Mapping, Sequence
from datetime import datetime
from itertools import chain

from referee.formats.results.figures import Figures
from referee.formats.results.headings import Field
from referee.formats.results.layouts import Sitting

_ENOUGH = 20  # results, past which more make a reading no surer


def changes(
    figures: dict[Sitting, Figures], players: dict[Sitting, str], starts: dict[Sitting, datetime]
) -> dict[Sitting, Figures]:
    """Turn each running total into its change. A player whose total stood still was absent."""
    nets, last = dict(figures), dict[tuple[str, str], int]()
    for sitting in sorted((each for each in figures if Field.RUNNING in each.money), key=starts.__getitem__):
        player, total = (sitting.name.worksheet, players[sitting]), figures[sitting].net
        nets[sitting] = Figures(total - last.get(player, 0))
        last[player] = total
        if not nets[sitting].net:
            del nets[sitting]
    return nets


def odds_of_running(nights: Sequence[Mapping[str, Figures]]) -> float:
    """Say how many times likelier these figures are as running totals than as nets. Zero rules that out."""
    last: dict[str, int] = {}
    as_nets, as_totals = [], []
    for night in nights:
        as_nets.append([each.net for each in night.values()])
        as_totals.append([each.net - last.get(name, 0) for name, each in night.items()])
        last |= {name: each.net for name, each in night.items()}
    has_buy_ins = any(each.bought for night in nights for each in night.values())
    if has_buy_ins or as_nets == as_totals or not all(map(any, as_totals)):
        return 0
    gaps_as_nets, gaps_as_totals = (sum(abs(sum(night)) for night in each) for each in (as_nets, as_totals))
    if gaps_as_totals > 2 * gaps_as_nets:  # a slip in one total would put two nights off
        return 0
    if gaps_as_nets and not gaps_as_totals:
        return math.inf
    # Take results as normal about zero. The reading with the smaller ones is likelier, and each result adds weight.
    spread_as_nets, spread_as_totals = (math.hypot(*chain(*each)) for each in (as_nets, as_totals))
    return float((spread_as_nets / spread_as_totals) ** min(sum(map(len, nights)), _ENOUGH))
