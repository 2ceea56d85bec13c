"""The entries in force, in the order that they count, once corrections are worked in."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from referee.core.entries import CorrectionEntry, Entry, cards_of
from referee.core.verbs import Verb
from referee.table.record import Checkpoint, Event, Record


class Pin(NamedTuple):
    """Holds an entry to the players whose it was, whoever would have the turn now."""

    players: tuple[str, ...]  # one, the taker of each card, or none for the table's own entry
    forgiven: bool  # whatever rule it now breaks, it stands


class EntryInForce(NamedTuple):
    """An entry in its place in the record, as any corrections leave it."""

    number: int
    anchor: int  # its own number, or if it was inserted, that of the typed entry that it stands before
    line: int
    time: datetime | None
    entry: Entry
    struck: bool = False
    pin: Pin | None = None
    amended_at: int | None = None

    @property
    def worded_at(self) -> int:
        """The number of the event that holds this entry."""
        return self.amended_at or self.number

    @property
    def deals(self) -> bool:
        return self.entry.verb is Verb.HAND and not self.struck


def corrections_in(events: Iterable[Event]) -> list[CorrectionEntry]:
    return [event.entry for event in events if isinstance(event.entry, CorrectionEntry)]


def undone(events: Iterable[Event]) -> set[int]:
    undos = (entry.targets for entry in corrections_in(events) if entry.verb is Verb.UNDO)
    return {number for first, last in undos for number in range(first, last + 1)}


def in_force(events: list[Event]) -> list[EntryInForce]:
    """Work the corrections into these events. Those that reach back before them are passed over.

    Struck entries keep their place.
    """
    gone = undone(events)
    entries: dict[int, EntryInForce] = {}
    places: dict[int, list[int]] = {}
    for event in events:
        number, entry = event.number, event.entry
        if number in gone or entry.verb is Verb.UNDO:
            continue
        if not isinstance(entry, CorrectionEntry):
            entries[number], places[number] = EntryInForce(number, number, event.line, event.time, entry), [number]
            continue
        if target := entries.get(entry.target):
            if entry.instead is None:
                entries[target.number] = target._replace(struck=True)
            elif entry.verb is Verb.AMEND:
                pin = _pin_after(target, entry.instead)
                entries[target.number] = target._replace(entry=entry.instead, pin=pin, amended_at=number)
            else:
                entries[number] = EntryInForce(number, target.anchor, event.line, target.time, entry.instead)
                place = places[target.anchor]
                place.insert(place.index(target.number), number)
        for held, players in entry.pins:
            if held in entries:
                entries[held] = entries[held]._replace(pin=Pin(players, forgiven=True))
    return [entries[number] for place in places.values() for number in place]


def _pin_after(target: EntryInForce, new: Entry) -> Pin | None:
    """An amended entry stays its player's, unless it now names one or is another kind of entry."""
    old = target.entry
    alike = new.verb.usage.role is old.verb.usage.role and len(cards_of(new)) == len(cards_of(old))
    if target.pin is None or new.player or not alike:
        return None
    return target.pin._replace(forgiven=False)


def in_force_after(checkpoint: Checkpoint, events: list[Event]) -> list[EntryInForce]:
    """The entries in force after a checkpoint. The events must run from its anchor."""
    entries = in_force(events)
    start = next((at + 1 for at, recorded in enumerate(entries) if recorded.number == checkpoint.after), 0)
    return entries[start:]


def since_last_hand(record: Record) -> tuple[Checkpoint, list[EntryInForce]]:
    """The last checkpoint, and what has been entered since."""
    start = record.checkpoint(record.closed)
    return start, in_force_after(start, record.events(start.anchor))


def anchor_of(record: Record, number: int) -> int:
    """The earliest place that an event touches."""
    while isinstance(entry := record.event(number).entry, CorrectionEntry):
        if entry.verb is Verb.UNDO:
            return min(anchor_of(record, event.number) for event in record.events(*entry.targets))
        number = entry.target
    return number
