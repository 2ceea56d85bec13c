"""Whether a log's amounts are money or a tournament's chips. Some hosts run a tournament at a cash table."""

from itertools import dropwhile
from typing import NamedTuple

from referee.core.money import CHIP
from referee.formats.pokernow.lines import LogLine, Says

_MANY_LEVELS = 5  # a cash game seldom raises its blinds more than twice
_SOME_LEVELS = 3
_BIG_STACK = 1000 * CHIP


class ChipsOrMoney(NamedTuple):
    in_chips: bool = False
    reason: str = ""  # without `in_chips`, it is a reason to ask the host


def chips_or_money(lines: list[LogLine]) -> ChipsOrMoney:
    """Decide by the log. From equal stacks, two signs make a tournament, and one leaves it in doubt."""
    if any(line.in_tournament for line in lines):
        return ChipsOrMoney(True, "This is a tournament")
    if smallest_chip(lines) != CHIP:
        return ChipsOrMoney()
    in_play = dropwhile(lambda line: line.says is not Says.START, lines)
    changes = [line for line in in_play if line.says is Says.STAKES and line.label == "big blind"]
    raises = sum(line.amount > line.before for line in changes)
    climbs = raises - sum(line.amount < line.before for line in changes)
    if climbs >= _MANY_LEVELS:
        return ChipsOrMoney(True, f"The blinds climb {climbs} times, as in a tournament")
    first = next((line for line in lines if line.says is Says.STACKS), None)
    stacks = {stack for _, stack in first.stacks} if first else set()
    if len(stacks) != 1:
        return ChipsOrMoney()
    signs = []
    if raises >= _SOME_LEVELS:
        signs.append(f"the blinds go up {raises} times")
    if stacks.pop() >= _BIG_STACK and _nobody_is_approved(lines):
        signs.append("the host approves no buy-in")
    if _one_is_left(lines):
        signs.append("one player ends with all the chips")
    if not signs:
        return ChipsOrMoney()
    return ChipsOrMoney(len(signs) > 1, f"The stacks start equal and {' and '.join(signs)}, as in a tournament")


def _nobody_is_approved(lines: list[LogLine]) -> bool:
    """At a cash table, the host approves each seat. A tournament deals its players in."""
    arrivals = [line for line in lines if line.says is Says.ARRIVES]
    return bool(arrivals) and not any(line.text.startswith("The admin") for line in arrivals)


def _one_is_left(lines: list[LogLine]) -> bool:
    """Whether three or more played until one had it all, with no chips added to a stack or taken away."""
    if any(line.says is Says.STACK_CHANGE for line in lines):
        return False
    players, has_chips, took_chips = set[str](), set[str](), set[str]()
    for line in lines:
        if line.says is Says.STACKS:
            has_chips = {who.id for who, _ in line.stacks}
            players |= has_chips
        elif line.says is Says.QUITS:
            has_chips.discard(line.who.id)
            if line.amount:
                took_chips.add(line.who.id)
    return len(players) > 2 and len(has_chips | took_chips) == 1


def smallest_chip(lines: list[LogLine]) -> int:
    """Return the smallest amount that the game can split: a cent, or a whole chip."""
    modes = [line.decimals for line in lines if line.decimals is not None]
    has_cents = any(modes[-1:]) or any(line.amount % CHIP for line in lines)
    return 1 if has_cents else CHIP
