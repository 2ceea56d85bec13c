"""Keeping who did what, when a hand is read again under another rule or with one entry corrected."""

from collections.abc import Iterable
from dataclasses import replace

from referee.core.entries import Entry, MoveEntry, Pins
from referee.core.verbs import Role, Verb
from referee.table.in_force import EntryInForce, Pin
from referee.table.playback import EntryOutcome


def players_of(applied: EntryOutcome) -> tuple[str, ...]:
    """Whose an entry turned out to be: one player, the taker of each of its cards, or nobody."""
    outcome = applied.outcome
    return (outcome.by,) if outcome.by else outcome.reached


def _is_play(entry: Entry) -> bool:
    return entry.verb.usage.role in (Role.MOVE, Role.OVERRIDE)


def pins_for(played: Iterable[EntryOutcome]) -> Pins:
    """What an `only` correction stores, to hold these entries to their players ever after."""
    return tuple((each.recorded.number, players_of(each)) for each in played if _is_play(each.recorded.entry))


def for_what_if(entries: Iterable[EntryInForce], played: Iterable[EntryOutcome]) -> list[EntryInForce]:
    """The entries, each held to its player. A price that was only checked is left to the other rule."""
    applied = {each.recorded.number: each for each in played}
    return [
        _held(applied[recorded.number]) if recorded.number in applied and _is_play(recorded.entry) else recorded
        for recorded in entries
    ]


def _held(applied: EntryOutcome) -> EntryInForce:
    recorded, entry = applied.recorded, applied.recorded.entry
    if isinstance(entry, MoveEntry) and entry.verb in (Verb.CALL, Verb.PAY, Verb.BUY) and not entry.allow:
        entry = replace(entry, amount=None)
    elif applied.outcome.turned_a_table_card:
        entry = replace(entry, verb=Verb.WILD)  # so that it is never taken for a shared card
    forgiven = recorded.pin is not None and recorded.pin.forgiven
    return recorded._replace(entry=entry, pin=Pin(players_of(applied), forgiven))
