"""A bare `25` is twenty-five whole units, which in a nickel game is probably a slip."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from referee.core.errors import Refusal
from referee.core.money import cash
from referee.engine.engine import Engine
from referee.notation.scanner import Scanner, Word
from referee.notation.vocabulary import VERBS
from referee.table.table import Table

_TIMES = 10
_WAGERS = ("bet", "raise", "put", "pot")
_COUNTS = ("count", "cashout")


class Doubt(NamedTuple):
    question: str
    in_cents: str  # the line, had he meant cents


def doubt(line: str, scratch: Callable[[], Table]) -> Doubt | None:
    """`scratch` gives a copy of the table, since an earlier entry on the line may deal the hand or set its stakes."""
    doubts = []
    for verb, word, before in _bare_amounts(line):
        table = scratch()
        try:
            table.enter(before)
        except Refusal:
            break
        if usual := _usual(table.engine, verb, 100 * int(word.text)):
            doubts.append((word, usual, table.engine.currency))
    if not doubts:
        return None
    for word, _, _ in reversed(doubts):
        line = f"{line[: word.start]}{word.text}c{line[word.end :]}"
    word, usual, currency = doubts[0]
    whole, cents = cash(100 * int(word.text), currency), cash(int(word.text), currency)
    return Doubt(f"{word.text} is {whole}, far above {usual}. Take it? (y, n, or c for {cents}) ", line)


def _bare_amounts(line: str) -> Iterator[tuple[str, Word, str]]:
    """Each with its verb, and the entries before the last `;`."""
    verb, before = "", ""
    for word in Scanner(line).words:
        if verb == "note":
            return
        if word.key == ";":
            before = line[: word.start]
        if verb in (*_WAGERS, *_COUNTS) and word.text.isascii() and word.text.isdigit() and len(word.text) < 13:
            yield verb, word, before
        verb = verb if word.key in ("to", "by") else VERBS.get(word.key, "")


def _usual(engine: Engine, verb: str, amount: int) -> str | None:
    """What the amount is far above, if it is."""
    if verb in _COUNTS:
        chips = sum(seat.chips for seat in engine.night.seats)
        return f"the {cash(chips, engine.currency)} in play" if 0 < _TIMES * chips <= amount else None
    if hand := engine.hand:
        toggles = hand.toggles
        usual = max(toggles.min_bet, toggles.max_bet or 0, toggles.ante, *(player.bet for player in hand.players))
        # The pot itself, or a bet of its size, is no slip however it has grown.
        if amount >= _TIMES * usual and amount > 2 * hand.pot:
            return f"the usual {cash(usual, engine.currency)}"
    return None
