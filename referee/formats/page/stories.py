"""Each hand told entry by entry, with its rulings and corrections."""

from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from referee.core.verbs import Verb
from referee.engine.hand import Ending
from referee.engine.rulings import Outcome, Ruling
from referee.formats.report import BookedHand, Report
from referee.notation.writer import write_entry
from referee.rulebook.book import Rulebook
from referee.table.corrections import announce_money, describe
from referee.table.history import Replay, hand_entries, replay_entries
from referee.table.in_force import undone
from referee.table.record import Event, Record


class Line(NamedTuple):
    number: int
    time: datetime | None
    typed: str
    rulings: list[Ruling]
    struck: bool = False
    remark: str = ""


class Story(NamedTuple):
    hand: BookedHand | None  # None for what was entered after the last one
    title: str
    void: bool
    lines: list[Line]
    corrections: list[Line]
    stopped: str  # why today's engine cannot tell the rest
    renamed: dict[str, str]  # the name that each player goes by now, for the name used then

    @property
    def rulings(self) -> list[Ruling]:
        return [ruling for line in self.lines for ruling in line.rulings]

    @property
    def allowed(self) -> bool:
        return any(ruling.rule == "allowed" for ruling in self.rulings)


def stories_of(report: Report) -> Iterator[Story]:
    session, record, names = report.session, report.session.whole_record(), report.names
    book = Rulebook(session.house, session.dealt_games())
    taken_back = undone(report.events)
    for number in range(1, record.closed + 2):
        replay = replay_entries(book, record, hand_entries(record, number))
        hand = report.hands[number - 1] if number <= len(report.hands) else None
        lines = list(_lines(report, replay, names))
        corrections = [_correction(report, record, event, event.number in taken_back) for event in replay.corrections]
        titles = (ruling.facts["game"] for line in lines for ruling in line.rulings if ruling.rule == "new_hand")
        played, stopped = replay.engine.finished, replay.stopped
        if lines or corrections:
            yield Story(
                hand=hand,
                title=next(titles, hand.game if hand else ""),
                void=played is not None and played.ending is Ending.MISDEAL,
                lines=lines,
                corrections=corrections,
                stopped=f"Entry {stopped.recorded.number}: {stopped.refusal.message}" if stopped else "",
                renamed={seat.name: names.get(seat.id, seat.name) for seat in replay.engine.night.seats},
            )


def _lines(report: Report, replay: Replay, names: dict[str, str]) -> Iterator[Line]:
    taken = {each.recorded.number: each.outcome for each in replay.taken}
    for recorded in replay.source.entries:
        first = report.events[recorded.number - 1].entry
        if recorded.struck:
            remark = "struck"
        elif first.verb is Verb.INSERT:
            remark = "put in later"
        else:
            remark = f"first entered as `{write_entry(first, names)}`" if first != recorded.entry else ""
        rulings = taken[recorded.number].rulings if recorded.number in taken else []
        yield Line(recorded.number, recorded.time, write_entry(recorded.entry, names), rulings, recorded.struck, remark)


def _correction(report: Report, record: Record, event: Event, was_undone: bool) -> Line:
    names, outcome = report.names, Outcome(event.number, report.ledger.currency)
    if event.entry.verb is Verb.UNDO:
        describe(record, event.entry, outcome, names)
    if event.postings:
        announce_money(event.postings, names, outcome)
    typed = write_entry(event.entry, names)
    return Line(event.number, event.time, typed, outcome.rulings, was_undone, "taken back" if was_undone else "")
