"""Each hand told entry by entry, with its rulings and corrections. Cards that nobody saw are left out."""

from collections.abc import Iterator
from datetime import datetime
from functools import partial
from typing import NamedTuple

from referee.core.entries import CorrectionEntry
from referee.core.money import CHIPS
from referee.core.verbs import Verb
from referee.engine import facts
from referee.engine.hand import Ending
from referee.engine.rulings import Outcome, Ruling, facts_in, seen_by
from referee.engine.secrets import ROOM
from referee.formats.report import BookedHand, SessionBooks
from referee.rulebook.book import Rulebook
from referee.table.corrections import announce_money, describe
from referee.table.history import Replay, hand_entries, replay_entries
from referee.table.in_force import undone
from referee.table.record import Event, Record
from referee.table.secrets import tells_hole_cards, words_for_room
from referee.table.view.model import ResultView
from referee.table.view.result import result_of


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
    result: ResultView | None  # None too where today's engine would rule otherwise
    lines: list[Line]
    corrections: list[Line]
    stopped: str  # why today's engine cannot tell the rest
    people: dict[str, str]  # the name that each player has on the books, for the name used then
    currency: str  # of the hand's pot, which is `CHIPS` in a tournament

    @property
    def rulings(self) -> list[Ruling]:
        return [ruling for line in self.lines for ruling in line.rulings]

    def person(self, name: str) -> str:
        return self.people.get(name, name)

    @property
    def allowed(self) -> bool:
        return any(map(allows_a_breach, self.rulings))


def allows_a_breach(ruling: Ruling) -> bool:
    return isinstance(ruling.fact, facts.BreachAllowed)


def stories_of(report: SessionBooks, only: int | None = None) -> Iterator[Story]:
    session, record = report.session, report.session.whole_record()
    book = Rulebook(session.house, session.dealt_games())
    taken_back = undone(report.events)
    for number in [only] if only else range(1, record.closed + 2):
        replay = replay_entries(book, record, hand_entries(record, number))
        hand = report.hands[number - 1] if number <= len(report.hands) else None
        lines = list(_lines(report, replay))
        corrections = [
            _correction(report, record, replay, event, event.number in taken_back) for event in replay.corrections
        ]
        titles = (began.game for line in lines for began in facts_in(line.rulings, facts.HandBegan))
        played, dealt = replay.engine.finished, replay.engine.last_hand
        if lines or corrections:
            yield Story(
                hand=hand,
                title=next(titles, hand.game if hand else ""),
                void=played is not None and played.ending is Ending.MISDEAL,
                result=None if replay.stopped else result_of(replay.engine),
                lines=lines,
                corrections=corrections,
                stopped=_why_stopped(replay),
                people={seat.name: report.people.get(seat.id, seat.name) for seat in replay.engine.night.seats},
                currency=CHIPS if dealt and dealt.in_chips else report.ledger.currency,
            )


def _why_stopped(replay: Replay) -> str:
    if replay.stopped is None:
        return ""
    recorded, refusal = replay.stopped
    if tells_hole_cards(recorded.entry, replay.rules):
        return f"Entry {recorded.number}: Those cards do not fit the hand."
    return f"Entry {recorded.number}: {refusal.message}"


def _lines(report: SessionBooks, replay: Replay) -> Iterator[Line]:
    written = partial(words_for_room, names=report.names, rules=replay.rules)
    taken = {each.recorded.number: each.outcome for each in replay.taken}
    for recorded in replay.source.entries:
        event = report.events[recorded.number - 1]
        if recorded.struck:
            remark = "struck"
        elif event.entry.verb is Verb.INSERT:
            remark = "put in later"
        elif recorded.entry != event.entry or (recorded.amended_at and tells_hole_cards(event.entry, replay.rules)):
            remark = f"first entered as `{written(event.entry)}`"
        else:
            remark = ""
        rulings = _heard(taken[recorded.number].rulings) if recorded.number in taken else []
        yield Line(recorded.number, recorded.time, written(recorded.entry), rulings, recorded.struck, remark)


def _heard(rulings: list[Ruling]) -> list[Ruling]:
    """What the room heard, with the answers that were sealed only for a time."""
    heard = []
    for ruling in rulings:
        heard += [ruling] if ruling.secret and ruling.secret.sealed else seen_by(ROOM, [ruling])
    return heard


def _correction(report: SessionBooks, record: Record, replay: Replay, event: Event, was_undone: bool) -> Line:
    names, outcome = report.names, Outcome(event.number, report.ledger.currency)
    if isinstance(event.entry, CorrectionEntry) and event.entry.verb is Verb.UNDO:
        describe(record, event.entry, outcome, lambda _, entry: words_for_room(entry, names, replay.rules))
    if event.postings:
        announce_money(event.postings, names, outcome)
    typed = words_for_room(event.entry, names, replay.rules)
    return Line(event.number, event.time, typed, outcome.rulings, was_undone, "taken back" if was_undone else "")
