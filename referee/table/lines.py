"""A line onto the record: its entries are signed and taken, and its words are kept."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from referee.core.entries import AwardEntry, DealEntry, Entry, MoneyEntry, unwrapped
from referee.core.errors import Illegal, Refusal, Unreadable
from referee.core.verbs import ANSWERS, CORRECTIONS, Verb
from referee.engine.rulings import Ruling
from referee.engine.secrets import Secret
from referee.notation.parsing import LineParser
from referee.notation.remembering import PartReader
from referee.notation.speech import says_allow
from referee.notation.writer import Names, write_entry
from referee.rulebook.describe.terms import whole_game
from referee.table.club import ClubTable, payments_made
from referee.table.secrets import holds_a_phones_answer
from referee.table.senders import AT_THE_TABLE, Sender

_WORKED_OUT = CORRECTIONS | {Verb.TOURNAMENT, Verb.TABLES, Verb.CHOP}
_NAME_WHO_IS_IN = frozenset({Verb.WINS, Verb.CHOP, Verb.SHOWDOWN})


class RefusedLine(NamedTuple):
    text: str
    allowed: frozenset[int]  # which of its entries, from 0, a later `allow` has let stand


class LineReader:
    """Records lines. One is stored as typed if the notation reads it so, and otherwise as the notation for it."""

    def __init__(self, table: ClubTable, take: Callable[[Iterable[Entry], str, datetime | None], list[Ruling]]) -> None:
        self.table = table
        self._take = take
        self._parts = PartReader(table.book)
        self._refused: RefusedLine | None = None  # the dealer's last, with the refused entry among those allowed
        self._refused_at = 0  # how long the record was

    def enter(self, text: str, time: datetime | None, sender: Sender) -> list[Ruling]:
        """Record a line and return its rulings. After table talk, the first gives the short form."""
        allowed: frozenset[int] = frozenset()
        if says_allow(text):
            text, allowed = self._last_refused(sender)
        if not sender.seat:
            self._refused = None
        table, first = self.table, len(self.table.record) + 1
        parser = LineParser(lambda: table.engine, self._parts, table.club.regular, sender.seat)
        entries = _LineEntries(table, sender, allowed)
        try:
            rulings = self._take(entries.prepare(parser.entries(text)), text, time)
        except Illegal:
            if entries.taken and not sender.seat:
                self._refused = RefusedLine(text, allowed | {len(entries.taken) - 1})
                self._refused_at = first - 1
            raise
        if entries.taken and not (parser.is_verbatim and entries.are_as_parsed):
            table.record.reword(first, entries.as_notation())
        if parser.has_talk:
            secret = Secret(sender.seat, sealed=bool(sender.seat))  # it may hold hole cards, or a sealed answer
            blanks = {"line": "; ".join(parser.short_forms)}
            understood = Ruling(first, "understood", blanks, (), table.engine.currency, secret)
            return [understood, *self._said_back(first, entries.taken), *rulings]
        return rulings

    def _said_back(self, number: int, entries: list[tuple[Entry, Names]]) -> list[Ruling]:
        """Say back the whole of a game that was called aloud with more than its name."""
        engine, calls = self.table.engine, [entry for entry, _ in entries if isinstance(entry, DealEntry)]
        if not (engine.play and calls and (calls[-1].modifiers or calls[-1].settings)):
            return []
        game = whole_game(engine.play.hand.rules, (name for name, _ in calls[-1].settings))
        return [Ruling(number, "whole_game", {"game": game}, (), engine.currency)]

    def _last_refused(self, sender: Sender) -> RefusedLine:
        if sender.seat or not self._refused or self._refused_at != len(self.table.record):
            advice = "Put `allow` before the entry, as in `allow b 1`."
            raise Unreadable("No line was just refused, so `allow` has nothing to let stand.", advice)
        return self._refused


class _LineEntries:
    """The entries of one line, on their way to the table."""

    def __init__(self, table: ClubTable, sender: Sender, allowed: frozenset[int]) -> None:
        self.table = table
        self.sender = sender
        self.allowed = allowed
        self.taken: list[tuple[Entry, Names]] = []  # each with the names that were seated just before it
        self.are_as_parsed = True

    def prepare(self, parsed: Iterator[Entry]) -> Iterator[Entry]:
        """Yield each entry as the table is to take it, with `paid` spelled out as payments."""
        table, sender = self.table, self.sender
        for said in parsed:
            turn = table.engine.turn if sender.seat and sender.request else None  # sent now, and not from a sheet
            is_sealed_answer = turn and turn.sealed and said.verb in ANSWERS
            was_kept_from_dealer = holds_a_phones_answer(table)
            if was_kept_from_dealer:
                self._check_gives_no_answer_away(said)
            for entry in self._payments(said) if said.verb is Verb.PAID else (said,):
                if len(self.taken) in self.allowed:
                    entry = replace(entry, allow=True)
                    self.are_as_parsed = False
                self.taken.append((entry, table.engine.names))
                yield entry if sender == AT_THE_TABLE else sender.sign(entry, table.engine)
                if entry.verb in _WORKED_OUT:
                    self._keep_what_was_worked_out(unwrapped(entry))
            if is_sealed_answer and _has_more(parsed):
                raise Unreadable("Nothing may follow an answer that is given at once.", "Send it alone.", rule="phone")
            if was_kept_from_dealer and not holds_a_phones_answer(table) and _has_more(parsed):
                raise Illegal("Nothing may follow the last sealed answer.", "End the line there.", rule="turn")

    def _check_gives_no_answer_away(self, said: Entry) -> None:
        """Refuse, whatever the answers are, an entry whose ruling or refusal would depend on them."""
        cause = "That could give away a sealed answer."
        if unwrapped(said).verb in _NAME_WHO_IS_IN:
            raise Illegal(cause, "Enter the other answers first.", rule="turn")
        corrections = [entry for entry, _ in self.taken if entry.verb in CORRECTIONS and entry.verb is not Verb.UNDO]
        if corrections and said.verb not in CORRECTIONS:  # they may have put in the last answer
            raise Illegal(cause, "Put the correction on a line of its own.", rule="turn")

    def _payments(self, paid: Entry) -> Iterable[Entry]:
        assert isinstance(paid, MoneyEntry)
        if any(entry.verb in CORRECTIONS for entry, _ in self.taken):
            raise Unreadable("A correction changes what is owed.", "Put `paid` on a line of its own.")
        self.are_as_parsed = False
        return payments_made(self.table, paid)

    def _keep_what_was_worked_out(self, said: Entry) -> None:
        """A sheet of the night must have what the table filled in, such as a draw for seats."""
        if said.verb in (Verb.TOURNAMENT, Verb.TABLES) or (isinstance(said, AwardEntry) and said.by_odds):
            record = self.table.record
            self.taken[-1] = record.event(len(record)).entry, self.table.engine.names
            self.are_as_parsed = False

    def as_notation(self) -> str:
        written = []
        for number, (entry, names) in enumerate(self.taken, 1):
            would_run_on = unwrapped(entry).verb is Verb.NOTE and number < len(self.taken)
            written.append(write_entry(entry, names, canonical=would_run_on))
        return "; ".join(written)


def _has_more(parsed: Iterator[Entry]) -> bool:
    """Whether anything follows, legal or not. After the last answer, which of those it is would tell the others."""
    try:
        return next(parsed, None) is not None
    except Refusal:
        return True
