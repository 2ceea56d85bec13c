"""The entries as they were typed, and what became of each."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from referee.core.cards import cards_in
from referee.core.entries import Entry
from referee.core.verbs import Subject, Verb
from referee.core.words import caseless
from referee.notation.vocabulary import VERBS
from referee.table.history import check_dealt, hand_entries, hand_with, replay_entries
from referee.table.in_force import corrections_in, in_force, undone
from referee.table.record import Event
from referee.table.secrets import was_amended, words_for_dealer
from referee.table.table import Table


class EventInWords(NamedTuple):
    """An event written in the notation, with what corrections did to it."""

    event: Event
    words: str
    fate: str  # undone, struck, amended, or nothing
    by: str | None = None  # whom it fell to
    amended_to: Entry | None = None

    def data(self) -> dict[str, Any]:
        event = self.event
        time = event.time and event.time.isoformat()
        return {"entry": event.number, "time": time, "text": self.words, "fate": self.fate or None}


def said(table: Table, number: int, entry: Entry, by: str | None, names: dict[str, str] | None = None) -> str:
    """An entry in the notation, with the player whom it fell to. What is private is left out."""
    return words_for_dealer(table, number, with_player(entry, by), names or table.names)


def with_player(entry: Entry, by: str | None) -> Entry:
    """The entry, naming the player whom it fell to."""
    if entry.player is None and entry.verb.usage.subject is not Subject.NOBODY:
        return replace(entry, player=by)
    return entry


def log(table: Table, last: int | None = None) -> list[EventInWords]:
    """The last few entries, or all of them."""
    record, names = table.record, table.names
    events = record.events(1 if last is None else max(1, len(record) - last + 1))
    gone, entries = undone(events), {recorded.number: recorded for recorded in in_force(events)}
    by = {event.number: event.by for event in events} | _after_corrections(table, events)
    logged = []
    for event in events:
        number, recorded = event.number, entries.get(event.number)
        fate, amended_to = "undone" if number in gone else "", None
        if recorded and recorded.struck:
            fate = "struck"
        elif recorded and was_amended(table, event, recorded):
            fate = f"amended to {said(table, number, recorded.entry, by[number], names)}"
            amended_to = with_player(recorded.entry, by[number])
        player = event.by if fate else by[number]
        logged.append(EventInWords(event, said(table, number, event.entry, player, names), fate, player, amended_to))
    return logged


def search(table: Table, words: Sequence[str]) -> list[EventInWords]:
    """The entries that fit every word: a player, a verb, a card, `hand N`, or anything in their text."""
    found, words = log(table), list(words)
    while words:
        word = words.pop(0)
        if word.lower() == Verb.HAND and words and _is_hand_number(table, words[0]):
            hand = int(words.pop(0))
            check_dealt(hand, table.engine.night.hands)
            numbers = {event.number for event in hand_entries(table.record, hand).events}
            found = [each for each in found if each.event.number in numbers]
        else:
            found = list(filter(_test_for(table, word), found))
    return found


def _is_hand_number(table: Table, word: str) -> bool:
    """Say whether a word is a hand's number. One past the last hand may be the name of a game."""
    if not re.fullmatch("[0-9]{1,9}", word):
        return False
    return int(word) <= table.engine.night.hands or word not in table.book.names()


def _test_for(table: Table, word: str) -> Callable[[EventInWords], bool]:
    """Make the test for one word. It looks only at what the log shows, so no search gives away a sealed answer."""
    key, seats = caseless(word), table.engine.night.seats
    names = [seat.name for seat in seats if caseless(seat.name) == key]
    names = names or [name for seat in seats if caseless(seat.id) == key for name in (seat.id, seat.name)]  # renamed
    cards = [card for card in cards_in(word, jokers=True) or () if card]
    if not (names or cards or key in VERBS):
        names = [seat.name for seat in seats if len(key) > 1 and caseless(seat.name).startswith(key)]
    if names or cards:  # as the log spells them, so that Pat is not `pat`
        pattern = re.compile("|".join(rf"(?<!\w){re.escape(each)}(?!\w)" for each in names or cards))
    else:
        pattern = re.compile(rf"\b{VERBS[key]}\b" if key in VERBS else re.escape(word), re.IGNORECASE)
    return lambda each: bool(pattern.search(f"{each.words} {each.fate}"))


def _after_corrections(table: Table, events: list[Event]) -> dict[int, str | None]:
    """Whose each entry is now. A correction can move the unnamed entries after it to other players."""
    record = table.record
    targets = [entry.target for entry in corrections_in(events) if entry.verb is not Verb.UNDO]
    if not targets:
        return {}
    hands = range(hand_with(record, max(min(targets), events[0].number)), record.closed + 2)
    replays = (replay_entries(table.book, record, hand_entries(record, hand)) for hand in hands)
    return {each.recorded.number: each.outcome.by for replay in replays for each in replay.taken}
