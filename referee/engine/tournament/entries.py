"""The entries that a tournament takes outside its hands."""

from collections.abc import Callable
from typing import Any

from referee.core.entries import AwardEntry, Entry
from referee.core.errors import Illegal
from referee.core.verbs import Role, Verb
from referee.engine.hand import Hand
from referee.engine.night import Night
from referee.engine.rulings import Outcome
from referee.engine.tournament import director, entering, finishing, seats

# Each takes its own verb's family of entry.
_ENTRIES: dict[Verb, Callable[[Night, Any, Outcome], None]] = {
    Verb.TOURNAMENT: director.start,
    Verb.CLOCK: director.set_clock,
    Verb.BUY_IN: entering.buy_in,
    Verb.REBUY: entering.rebuy,
    Verb.ADD_ON: entering.add_on,
    Verb.COUNT: entering.count,
    Verb.BUSTS: finishing.bust,
    Verb.CHOP: finishing.make_a_deal,
    Verb.TABLES: seats.draw_seats,
    Verb.MOVES: seats.move,
}


def is_for_tournament(night: Night, entry: Entry) -> bool:
    """Say whether a tournament takes the entry. While one runs, `buyin` and `count` are its own."""
    if entry.verb not in _ENTRIES:
        return False
    if isinstance(entry, AwardEntry):
        return entry.deal is not None
    return entry.verb.usage.role is Role.TOURNAMENT or night.running is not None


def take(night: Night, hand: Hand | None, entry: Entry, outcome: Outcome) -> None:
    if hand:
        _check_beside(hand, entry)
    elif night.running and night.carried and entry.verb in (Verb.CHOP, Verb.BUSTS, Verb.TABLES):
        raise Illegal("A pot is still carried.", "End it first, with `chop` or `NAME wins`.", rule="carried_pot")
    _ENTRIES[entry.verb](night, entry, outcome)


def _check_beside(hand: Hand, entry: Entry) -> None:
    """Refuse what cannot happen while this hand is being played."""
    is_dealt_in = any(player.seat.id == entry.player for player in hand.players)
    needs_everyone = entry.verb in (Verb.TOURNAMENT, Verb.CHOP, Verb.TABLES)
    if needs_everyone or (is_dealt_in and entry.verb in (Verb.BUSTS, Verb.COUNT, Verb.MOVES)):
        advice = "Finish it first, or end it with `NAME wins` or `misdeal`."
        raise Illegal(f"Hand {hand.number} is not over.", advice, rule="hand")
