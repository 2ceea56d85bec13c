"""Reading the record again after a correction, and booking the difference."""

from collections.abc import Container, Iterable
from dataclasses import replace

from referee.core.entries import CorrectionEntry, Entry, SeatEntry, Settings, unwrapped
from referee.core.errors import Illegal
from referee.core.postings import ChipPosting, Posting
from referee.core.verbs import ANSWERS, Verb
from referee.core.words import listed, quote
from referee.engine import facts
from referee.engine.engine import Engine
from referee.engine.mechanics.answers import Answers
from referee.engine.moves import Move
from referee.engine.night import Night, not_seated
from referee.engine.rulings import Outcome, Ruling, seen_by
from referee.engine.secrets import ROOM, Secret
from referee.table.as_played import pins_for, players_of
from referee.table.booking import books_of, rebooking
from referee.table.corrections import announce_money
from referee.table.in_force import anchor_of, corrections_in, in_force_after
from referee.table.playback import EntryOutcome, Playback, Stopped
from referee.table.record import Event
from referee.table.seat_ids import with_ids_kept
from referee.table.secrets import is_private, words_for_dealer
from referee.table.state import TableState

_NAMED_AT_MOST = 6
_FORGIVING = (facts.BreachAllowed, facts.PassedOver, facts.RoundSkipped)


class Rereading:
    """The record read again from before the earliest entry that its last `count` events correct."""

    def __init__(self, table: TableState, count: int, closed: int, defaults: Settings) -> None:
        book, record = table.book, table.record
        self.table, self.book, self.defaults = table, book, defaults
        reach = min(anchor_of(record, event.number) for event in record.events(len(record) - count + 1))
        while (start := record.checkpoint(closed)).hand and start.anchor >= reach:
            closed -= 1
        self.start = start
        events = record.events(start.anchor)
        self.earlier, self.corrections = events[:-count], events[-count:]

        before = Playback(book, start, record.rules)
        self.old_entries = in_force_after(start, self.earlier)
        self.old, _ = before.run(self.old_entries)
        self.old_calls = before.calls
        self.old_names = before.engine.night.names
        self.corrections = [self._keeping_ids(event, before.engine.night) for event in self.corrections]
        stopped = self._run_keeping_players() if self._has_only() else self._run()
        self.names = self.old_names | self.playback.engine.night.names
        self._check_sealed_answers(stopped, reach)
        self._check(stopped, before.respelled)
        self.postings, self.drifted = self._rebook()

    def _has_only(self) -> bool:
        return any(entry.only for entry in corrections_in(self.corrections))

    def _keeping_ids(self, event: Event, night: Night) -> Event:
        entry = event.entry
        if not (isinstance(entry, CorrectionEntry) and isinstance(entry.instead, SeatEntry)):
            return event
        amended = [each for each in self.old if entry.verb is Verb.AMEND and each.recorded.number == entry.target]
        seating = with_ids_kept(entry.instead, dict(amended[0].outcome.seated) if amended else {}, night)
        return event._replace(entry=replace(entry, instead=seating))

    def _run(self) -> Stopped | None:
        entries = in_force_after(self.start, self.earlier + self.corrections)
        dealt = {each.recorded.number: each.dealt for each in self.old}
        stored = {recorded.worded_at: dealt.get(recorded.number) for recorded in entries}
        self.playback = Playback(self.book, self.start, lambda _, deal: stored[deal], earlier_calls=self.old_calls)
        self.playback.defaults = self.defaults
        self.new, stopped = self.playback.run(entries)
        return stopped

    def _run_keeping_players(self) -> Stopped | None:
        """Hold the rest of the corrected hand to its players, and later hands too if they would otherwise change."""
        later = self._after_the_first_target()
        ends = next((at + 1 for at, each in enumerate(later) if each.checkpoint), len(later))
        targets = {entry.target for entry in corrections_in(self.corrections) if entry.verb is Verb.AMEND}
        for held in (later[:ends], later):
            pins = pins_for(each for each in held if each.recorded.number not in targets)
            last = self.corrections[-1]
            assert isinstance(last.entry, CorrectionEntry)
            self.corrections[-1] = last._replace(entry=replace(last.entry, pins=pins))
            stopped = self._run()
            if len(held) == len(later) or not (stopped or self._reassigned()):
                break
        return stopped

    def _after_the_first_target(self) -> list[EntryOutcome]:
        targets = {entry.target for entry in corrections_in(self.corrections) if entry.only}
        numbers = [recorded.number for recorded in self.old_entries]
        later = set(numbers[next((at for at, number in enumerate(numbers) if number in targets), 0) :])
        return [each for each in self.old if each.recorded.number in later]

    def _check_sealed_answers(self, stopped: Stopped | None, reach: int) -> None:
        """Refuse to change the question under a sealed answer, since whether it still fit would give it away."""
        hand = self.table.engine.hand
        unheard = hand.state(Answers).unheard if hand else set()
        sealed = {each.worded_at for each in self.old_entries if each.number in unheard}
        entries = in_force_after(self.start, self.earlier + self.corrections) if sealed else []
        kept = [each for each in entries if each.worded_at in sealed and not each.struck]
        if not kept or reach > kept[-1].anchor:
            return
        if stopped:
            numbers = [each.number for each in entries]
            is_before_them = numbers.index(stopped.recorded.number) < numbers.index(kept[0].number)
            is_a_new_answer = self._only_answers() and stopped.recorded.worded_at >= self.corrections[0].number
            is_safe = is_before_them or is_a_new_answer
        else:
            players = [each.outcome.by for each in self.old if each.recorded.worded_at in sealed]
            asked = _choices(self.table.engine, players)
            is_safe = self._only_answers() or _choices(self.playback.engine, players) == asked
        if not is_safe:
            advice = "Wait until everyone has answered, or take the answers back first with `undo` or `strike`."
            raise Illegal("That correction could give away a sealed answer.", advice, rule="turn")

    def _only_answers(self) -> bool:
        """Whether the corrections do nothing but put in answers."""
        return all(unwrapped(event.entry).verb in ANSWERS for event in self.corrections)

    def _check(self, stopped: Stopped | None, respelled_before: Container[int]) -> None:
        for recorded, id in self.playback.respelled.values():
            if recorded.number not in respelled_before:
                stopped = Stopped(recorded, not_seated(self.names.get(id, id)))
                break
        if stopped:
            number, entry = stopped.recorded.number, stopped.recorded.entry
            typed = quote(words_for_dealer(self.table, number, entry, self.names))
            if entry.phone and is_private(self.table, number, entry):  # the reason could name the cards
                cause = f"Entry {number}, {typed}, would then be refused."
                raise Illegal(cause, "Strike it on the same line.", rule="correction", hint=self._way_out())
            cause = f"Entry {number}, {typed}, would then be refused: {stopped.refusal.cause}"
            raise Illegal(cause, stopped.refusal.advice, rule=stopped.refusal.rule, hint=self._way_out())

    def _way_out(self) -> str:
        together = "Several corrections on one line, with `;` between, are tried together."
        if self._has_only() or any(event.entry.verb is Verb.UNDO for event in self.corrections):
            return together
        return f"`only` before a correction keeps each later action with its player. {together}"

    def _rebook(self) -> tuple[list[Posting], list[int]]:
        """The postings that bring the books into line, and any other hands whose money this version would change."""
        numbers = {recorded.number for recorded in self.old_entries}
        booked = books_of(each for event in self.earlier for each in event.postings if each.entry in numbers)
        drift = rebooking(booked, books_of(_postings(self.old)))
        drifted = sorted({each.hand for each in drift if each.hand and each.hand != self.start.hand + 1})
        if drifted and not any(event.entry.allow for event in self.corrections):
            cause = f"This would also rebook {_hands(drifted)}, because this version rules differently there."
            advice = "`referee verify` shows the difference, and `allow` before the correction goes ahead."
            raise Illegal(cause, advice, rule="rebooking")
        return rebooking(booked, books_of(_postings(self.new))), drifted

    def _rebook_chips(self) -> list[ChipPosting]:
        numbers = {recorded.number for recorded in self.old_entries}
        booked = books_of(each for event in self.earlier for each in event.chips if each.entry in numbers)
        return rebooking(booked, books_of(posting for each in self.new for posting in each.outcome.chips))

    def events(self) -> list[Event]:
        """The corrections as they are stored. The last one carries all that they changed."""
        last = self.corrections[-1]._replace(
            closed=self.playback.closed,
            postings=tuple(self.postings),
            chips=tuple(self._rebook_chips()),
            checkpoints=tuple(each.checkpoint for each in self.new if each.checkpoint),
            rules=tuple(each.dealt for each in self.new if each.dealt),
        )
        return [*self.corrections[:-1], last]

    def _reassigned(self) -> list[tuple[EntryOutcome, EntryOutcome]]:
        """Each entry that now belongs to someone else, as it is and as it was."""
        before = {each.recorded.number: each for each in self.old}
        pairs = ((each, before[each.recorded.number]) for each in self.new if each.recorded.number in before)
        return [
            (now, was)
            for now, was in pairs
            if now.recorded.entry == was.recorded.entry and players_of(now) != players_of(was)
            if players_of(now) and players_of(was)
        ]

    def _newly_allowed(self) -> list[Ruling]:
        def allowed(run: list[EntryOutcome]) -> list[Ruling]:
            return [ruling for each in run for ruling in each.outcome.rulings if isinstance(ruling.fact, _FORGIVING)]

        before = {(ruling.entry, ruling.text) for ruling in allowed(self.old)}
        return [ruling for ruling in seen_by(ROOM, allowed(self.new)) if (ruling.entry, ruling.text) not in before]

    def rulings(self) -> list[Ruling]:
        outcome, names = Outcome(self.corrections[-1].number, self.playback.engine.currency), self.names
        if self.drifted:
            outcome.announce("rebooked", hands=_hands(self.drifted))
        for id, name in self.old_names.items():
            if names[id] != name and any(_seats(event.entry) for event in self.corrections):
                outcome.announce("same_person", player=name, name=names[id])
        moved = self._reassigned()
        for now, was in moved[:_NAMED_AT_MOST]:
            number = now.recorded.number
            typed = words_for_dealer(self.table, number, now.recorded.entry, names)
            player, before = (listed(dict.fromkeys(names[id] for id in players_of(each))) for each in (now, was))
            outcome.announce(
                facts.Reassigned(target=number, typed=typed, player=player, before=before), secret=Secret()
            )
        if len(moved) > _NAMED_AT_MOST:
            outcome.announce("more_reassigned", count=len(moved) - _NAMED_AT_MOST)
        for ruling in self._newly_allowed()[:_NAMED_AT_MOST] if self._has_only() else ():
            outcome.announce("stands", secret=Secret(), target=ruling.entry, words=ruling.text)
        announce_money(self.postings, names, outcome)
        return outcome.rulings


def _choices(engine: Engine, seats: list[str | None]) -> list[list[Move]]:
    """What each of these players could answer, if the table is waiting for sealed answers."""
    play = engine.play
    if play is None or not play.turn.sealed:
        return []
    return [list(play.mechanic.moves(player)) for player in play.hand.players if player.seat.id in seats]


def _seats(correction: Entry) -> bool:
    return unwrapped(correction).verb is Verb.SEAT


def _hands(numbers: list[int]) -> str:
    return f"{'hands' if len(numbers) > 1 else 'hand'} {listed(numbers)}"


def _postings(run: Iterable[EntryOutcome]) -> list[Posting]:
    return [posting for each in run for posting in each.outcome.postings]
