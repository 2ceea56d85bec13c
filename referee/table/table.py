"""A line in, rulings out."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import datetime
from typing import Any, Self

from referee.core.entries import AwardEntry, CorrectionEntry, Entry, SaveEntry, Settings
from referee.core.errors import Illegal, Refusal, Unreadable
from referee.core.verbs import Verb
from referee.engine.hand import Hand
from referee.engine.rulings import Outcome, Ruling, seen_by
from referee.notation.reader import split_line
from referee.notation.times import read_time
from referee.rulebook.book import Rulebook
from referee.rulebook.loading import load_house
from referee.table import corrections
from referee.table.chopping import with_amounts
from referee.table.club import Club, ClubTable
from referee.table.history import after_last_hand, last_hand
from referee.table.in_force import EntryInForce, since_last_hand
from referee.table.lines import LineReader
from referee.table.new_entries import FILLED_IN, admit, fill_in
from referee.table.playback import Playback
from referee.table.record import Event, Record
from referee.table.rereading import Rereading
from referee.table.secrets import words_for_dealer
from referee.table.senders import AT_THE_TABLE, Sender
from referee.table.standings import tournament_data
from referee.table.view import DEALER, View, Viewer, status, view_of

_ALL_AROUND = {Verb.ALL_CALL: (Verb.CALL, "c*"), Verb.ALL_CHECK: (Verb.CHECK, "x*")}


class Table(ClubTable):
    """A table in memory, under the house rules in this file, or the defaults.

    Only the constructor, `enter` and `status` are public.
    """

    def __init__(self, house: str | os.PathLike[str] | None = None) -> None:
        self._open(Rulebook(load_house(house)), Record())

    @classmethod
    def over(cls, book: Rulebook, record: Record | None = None) -> Self:
        """The table as this record leaves it."""
        table = cls.__new__(cls)
        table._open(book, Record() if record is None else record)
        return table

    def _open(self, book: Rulebook, record: Record) -> None:
        self.book = book
        self.record = record
        self.club = Club()
        self.defaults: Settings = ()  # for new hands, while a sheet that carries its own is being read
        self.time = record.event(len(record)).time if len(record) else None
        self._reader = LineReader(self, self.take)
        self._replay_open_hand()

    def _replay_open_hand(self) -> None:
        start, entries = since_last_hand(self.record)
        self._go_on_with(Playback(self.book, start, self.record.rules))
        _, stopped = self._playback.run(entries)
        if stopped:
            cause = "This version cannot go on with the unfinished hand"
            refused = f"since it refuses entry {stopped.recorded.number}: {stopped.refusal.message}"
            raise Unreadable(f"{cause}, {refused}", "`referee new` starts a fresh session.", rule="database")
        self._learn_saved_games()

    def _go_on_with(self, playback: Playback) -> None:
        self._playback, self.engine = playback, playback.engine

    def _learn_saved_games(self) -> None:
        entries = [self.record.event(number).entry for number in self.engine.night.saved]
        self.book.learn({entry.name: entry.definition for entry in entries if isinstance(entry, SaveEntry)})

    # Looking

    def status(self, now: datetime | None = None) -> dict[str, Any]:
        """The table, as `referee status --json` gives it. A tournament's clock is read at `now`, or the last entry."""
        data = status(view_of(self.engine, len(self.record), DEALER, self.record.games()))
        return data | {"tournament": tournament_data(self.engine.night, now.astimezone() if now else self.time)}

    def view(self, viewer: Viewer = DEALER) -> View:
        if not self.engine.last_hand and self.engine.night.hands:  # the table was resumed from after that hand
            replayed = after_last_hand(self)
            if replayed:
                self.engine.finished = replayed.last_hand
                self.engine.payouts[:0] = replayed.payouts
        return view_of(self.engine, len(self.record), viewer, unrecorded=self.record.unrecorded())

    def last_hand_again(self) -> Hand | None:
        """A copy of the last hand dealt, or None if this version cannot replay it."""
        return last_hand(self)

    # Recording

    def enter(self, line: str, time: datetime | None = None, *, sender: Sender = AT_THE_TABLE) -> list[Ruling]:
        """Record a line whole and return its rulings, or raise a `Refusal` and change nothing.

        `time` is the clock's, for a line that does not start with its own.
        """
        stamp, text = split_line(line)
        if stamp is not None:
            time = read_time(stamp, self.time)
        elif time and not time.tzinfo:
            time = time.astimezone()
        return seen_by(sender.viewer, self._reader.enter(text, time, sender))

    def take(self, entries: Iterable[Entry], text: str, time: datetime | None = None) -> list[Ruling]:
        """The same for entries that are read already. `text` must read as those entries."""
        before, self._playback.defaults = len(self.record), self.defaults
        try:
            rulings = self._take_line(entries, text, time or self.time, before + 1)
        except BaseException as error:
            if isinstance(error, Refusal) and len(self.record) > before:
                error.add_hint("Nothing on this line was recorded.")
            self.record.drop_after(before)
            self._replay_open_hand()
            raise
        self.time = time or self.time
        return rulings

    def _take_line(self, entries: Iterable[Entry], text: str, time: datetime | None, line: int) -> list[Ruling]:
        rulings = []
        corrected = 0  # corrections in a row, which are tried together
        for entry in entries:
            if isinstance(entry, CorrectionEntry):
                rulings += self._note_correction(entry, text, time, line)
                corrected += 1
                if entry.verb is Verb.UNDO:
                    rulings += self._reread(corrected)
                    corrected = 0
                continue
            if corrected:
                rulings += self._reread(corrected)
                corrected = 0
            for each in self._for_the_round(entry) if entry.verb in _ALL_AROUND else (entry,):
                rulings += self._apply(admit(each, self), text, time, line)
        return rulings + self._reread(corrected) if corrected else rulings

    def _apply(self, entry: Entry, text: str, time: datetime | None, line: int) -> list[Ruling]:
        number = len(self.record) + 1
        _, outcome, dealt, checkpoint = self._playback.take(EntryInForce(number, number, line, time, entry))
        typed, closed = text if number == line else "", self._playback.closed
        booked = outcome.postings, (checkpoint,) if checkpoint else (), (dealt,) if dealt else (), outcome.chips
        self.record.append(Event(number, line, time, typed, entry, outcome.by, closed, *booked))
        if isinstance(entry, SaveEntry):
            self._learn_saved_games()
        return outcome.rulings

    def _for_the_round(self, entry: Entry) -> Iterator[Entry]:
        """`c*` and `x*`: one entry for each player who still has a turn."""
        play, (verb, typed) = self.engine.play, _ALL_AROUND[entry.verb]
        if not play or not (play.round or play.turn.optional or verb in play.mechanic.verbs):
            advice = play.waiting() if play else "No hand is being played."
            raise Illegal(f"`{typed}` needs a betting round.", advice, rule="turn")
        round = play.round
        yield replace(entry, verb=verb)
        round = round or play.round  # the first check may have opened it
        while round and play.round is round:
            yield replace(entry, verb=verb, player=None)

    def _note_correction(self, entry: CorrectionEntry, text: str, time: datetime | None, line: int) -> list[Ruling]:
        record, number = self.record, len(self.record) + 1
        if entry.verb is Verb.UNDO:
            if any(event.entry.verb is not Verb.UNDO for event in record.events(line)):
                raise Unreadable("`undo` takes back a whole line, so it goes first on its own.", rule="correction")
            entry = replace(entry, targets=corrections.last_line_in_force(record))
        elif entry.instead and entry.instead.verb in FILLED_IN:
            target = corrections.target_of(record, entry)
            entry = replace(entry, instead=fill_in(entry.instead, self, target, amends=entry.verb is Verb.AMEND))
        elif isinstance(entry.instead, AwardEntry) and entry.instead.by_odds:
            target = corrections.target_of(record, entry)
            entry = replace(entry, instead=with_amounts(entry.instead, self, before=target.number))
        outcome = Outcome(number, self.engine.currency)
        corrections.describe(record, entry, outcome, self._words)
        record.append(Event(number, line, time, text if number == line else "", entry, None, self._playback.closed))
        return outcome.rulings

    def _words(self, number: int, entry: Entry) -> str:
        return words_for_dealer(self, number, entry, self.names)

    def _reread(self, count: int) -> list[Ruling]:
        record = self.record
        rereading = Rereading(self, count, self._playback.closed, self.defaults)
        record.drop_after(len(record) - count)
        for event in rereading.events():
            record.append(event)
        self._go_on_with(rereading.playback)
        self._learn_saved_games()
        return rereading.rulings()
