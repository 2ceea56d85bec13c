"""Refereeing a PokerNow log, through the same engine as a typed line."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from referee.core.entries import RemarkEntry
from referee.core.errors import Illegal, Refusal, Unreadable
from referee.core.verbs import Verb
from referee.core.words import counted, quote
from referee.formats.foreign.card_room import card_room
from referee.formats.foreign.session import ImportedTable, SessionBuilder
from referee.formats.pokernow.bank import Bank
from referee.formats.pokernow.calling import call_of, full_big_blind
from referee.formats.pokernow.dealer import LogDealer
from referee.formats.pokernow.hands import (
    BETWEEN_HANDS,
    LoggedHand,
    gather,
    in_last_units,
    rows_of_a_cut_hand,
    under_first_ids,
)
from referee.formats.pokernow.lines import LogLine, RowError, Says, read_lines
from referee.formats.pokernow.stakes import ChipsOrMoney, chips_or_money, smallest_chip
from referee.table.view import problem

MAX_PROBLEMS = 100  # at which the reading stops


@dataclass
class RefereedLog:
    """A log as one night. If it has a `refusal`, the table is not fit to store."""

    table: ImportedTable  # its `notes` are for the reader, and its book says whether it is in chips
    began: datetime | None = None  # when the first player bought in
    ended: datetime | None = None
    ids: dict[str, str] = field(default_factory=dict)  # the name for each of PokerNow's ids
    refusals: list[tuple[Refusal, int]] = field(default_factory=list)  # each with its row, in the order of play
    doubt: str = ""  # why it may be a tournament's, though it is read as money

    @property
    def refusal(self) -> Refusal | None:
        return self.refusals[0][0] if self.refusals else None

    @property
    def nets(self) -> dict[str, int]:
        """What each name won, in cents."""
        return {seat.name: seat.won for seat in self.table.engine.night.seats}

    def status(self) -> dict[str, Any]:
        """Return the night as `check --json` gives it, less `file`."""
        problems = [problem(refusal, row) for refusal, row in self.refusals]
        first = problems[0] if problems else None
        return self.table.status() | {"problem": first, "problems": problems, "notes": self.table.notes}


def referee_log(
    text: str, *, currency: str = "$", in_chips: bool | None = None, progress: Callable[[int], None] | None = None
) -> RefereedLog:
    """Referee a whole log. `progress` is told about how many characters are done.

    `in_chips` says whether it is a tournament's. None leaves that to the log.
    """
    try:
        lines = read_lines(text)
    except RowError as fault:
        reader = _LogReader([], currency)
        reader.refuse(fault.refusal, fault.row)
        return reader.log
    lines, switch = in_last_units(lines)
    reader = _LogReader(lines, currency, in_chips)
    cut = rows_of_a_cut_hand(lines)
    if cut:
        reader.table.notes.append(f"The log starts in mid-hand. That hand is left out, with {counted(cut, 'row')}.")
    if switch:
        reading = "100 chips are read as 1.00" if switch.decimals else "1.00 is read as 100 chips"
        reader.note(switch, f"The host changed between chips and cents. To match the last hand, {reading}.")
    done = 0
    for part in gather(under_first_ids(lines[cut:])):
        reader.take(part)
        if reader.stopped:
            break
        if progress and isinstance(part, LoggedHand):
            done += len(part.play) + 4
            progress(min(len(text), len(text) * done // len(lines)))
    reader.finish(lines)
    return reader.log


class _LogReader:
    def __init__(self, lines: list[LogLine], currency: str, in_chips: bool | None = None) -> None:
        verdict = chips_or_money(lines) if in_chips is None else ChipsOrMoney(in_chips)
        self.session = SessionBuilder(card_room(currency, in_chips=verdict.in_chips))
        self.table = self.session.table
        self.log = RefereedLog(self.table)
        self.table.notes = []
        if verdict.reason and verdict.in_chips:
            self.table.notes.append(f"{verdict.reason}, so its amounts are chips, and stay off the tab.")
        elif verdict.reason:
            self.log.doubt = f"{verdict.reason}. The log does not say whether its amounts are chips or money."
            self.table.notes.append(self.log.doubt)
        self.bank = Bank(self.session)
        self.chip = smallest_chip(lines)
        self.big_blind = 0
        self.unknown: list[LogLine] = []  # since the money last agreed
        self.started = False
        self.stopped = False

    def refuse(self, refusal: Refusal, row: int, hand: LoggedHand | None = None) -> None:
        placed = refusal.at(f"Hand #{hand.start.number}, row {row}" if hand else f"Row {row}")
        placed.hint = ""  # a file cannot take the advice that is meant for a dealer
        for line in self.unknown[-3:]:
            placed.advice = f"{placed.advice} Row {line.row} is not a known line: {quote(line.text)}.".strip()
        self.log.refusals.append((placed, row))
        self.stopped = refusal.rule == "limit" or len(self.log.refusals) >= MAX_PROBLEMS

    def note(self, line: LogLine, words: str) -> None:
        self.table.notes.append(f"Row {line.row}: {words}")

    def take(self, part: LoggedHand | LogLine) -> None:
        if isinstance(part, LoggedHand):
            self.started = True
            self.take_hand(part)
        elif part.says is Says.UNKNOWN:
            self.unknown.append(part)
            self.note(part, f"{quote(part.text)} is not a known line.")
        elif part.says is Says.STAKES:
            if part.label == "big blind":
                self.big_blind = part.amount
        elif part.says in BETWEEN_HANDS:
            try:
                self.bank.take(part)
                self.session.check_size()
            except Refusal as refusal:
                self.refuse(refusal, part.row)
        elif part.says is Says.WIN:
            self.refuse(Unreadable("That pot belongs to a hand with no start or no stacks.", rule="hand"), part.row)

    def take_hand(self, hand: LoggedHand) -> None:
        problems = len(self.log.refusals)
        for who, stack in hand.stacks.stacks:
            try:
                self.bank.check_stack(who, stack, hand.start)
            except Refusal as refusal:
                if len(self.log.refusals) == problems:
                    self.refuse(refusal, hand.stacks.row, hand)
        self.unknown.clear()
        for line in hand.unknown:
            self.take(line)
        try:
            _check_players(hand)
            self.play(hand)
            self.session.check_size()
        except Refusal as refusal:
            self.refuse(refusal, hand.start.row, hand)
        except RowError as fault:
            self.refuse(fault.refusal, fault.row, hand)
        if self.table.engine.play:
            self.session.enter(RemarkEntry(Verb.MISDEAL, text="the log stops here"))
        if len(self.log.refusals) > problems:
            self.bank.start_afresh(hand)
        self.big_blind = full_big_blind(hand, self.big_blind)

    def play(self, hand: LoggedHand) -> None:
        if hand.is_cut_off and not hand.each(Says.BIG_BLIND, Says.BOMB):
            self.note(hand.start, f"Hand #{hand.start.number} stops before its blinds, so it is left out.")
            return
        call = call_of(hand, self.chip, self.big_blind)
        self.session.seat(tuple(self.bank.names[id] for id in call.order))
        seats = {id: self.session.ids[self.bank.names[id]] for id in call.order}
        before = len(self.table.record)
        # The cards cannot settle a hand that is cut off, since a second run may be missing.
        dealer = LogDealer(self.session, hand, call, seats, by_the_log=hand.is_cut_off)
        dealer.deal()
        if hand.is_cut_off and not dealer.hand.ending:
            self.note(hand.start, f"Hand #{hand.start.number} is cut off. It is a misdeal, so its money goes back.")
        elif not hand.is_cut_off and (dealer.differences() or not dealer.hand.ending):
            reason = dealer.why_the_log_stands()
            self.table.drop_after(before)
            dealer = LogDealer(self.session, hand, call, seats, by_the_log=True)
            dealer.deal()
            dealer.pay_as_logged()
            self.session.enter(RemarkEntry(Verb.NOTE, text=reason))
            self.note(hand.each(Says.WIN)[0], f"Hand #{hand.start.number}: {reason}")
        for line, breach in dealer.allowed:
            self.note(line, f"{breach.cause} It stood on PokerNow, so it stands.")

    def finish(self, lines: list[LogLine]) -> None:
        log = self.log
        if not self.started and not log.refusals:
            self.refuse(Unreadable("This log has no hands.", "Download it again after the game.", rule="file"), 1)
        if len(self.table.record):
            log.began, log.ended = self.table.record.event(1).time, self.table.time
        log.ids = dict(self.bank.names)
        for line in lines:
            if line.says is Says.NEW_ID and line.label in log.ids:
                log.ids[line.new_id] = log.ids[line.label]


def _check_players(hand: LoggedHand) -> None:
    ids = {who.id for who, _ in hand.stacks.stacks}
    if len(ids) < max(2, len(hand.stacks.stacks)):
        raise RowError(Unreadable("A hand takes the stacks of two or more players.", rule="players"), hand.stacks.row)
    for line in hand.play:
        if line.says is Says.STACKS:
            raise RowError(Unreadable("Those stacks belong to a hand with no start.", rule="hand"), line.row)
        if line.who.id and line.who.id not in ids:
            raise RowError(Illegal(f"{quote(line.who.nickname)} was not dealt in.", rule="players"), line.row)
