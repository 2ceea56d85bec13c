"""`undo`, `amend`, `strike` and `insert`: what each reaches, and reading the record again after it."""

from collections import Counter
from collections.abc import Iterable
from functools import partial

from referee.core.entries import Entry
from referee.core.errors import Illegal
from referee.core.postings import POT, Posting
from referee.core.verbs import CORRECTIONS, Verb
from referee.core.words import listed, quote
from referee.engine.rulings import Outcome, Ruling
from referee.engine.secrets import Secret
from referee.notation.writer import write_entry
from referee.rulebook.book import Rulebook
from referee.table.booking import books_of, rebooking
from referee.table.in_force import Recorded, anchor_of, in_force, in_force_after
from referee.table.playback import Applied, Playback
from referee.table.record import Event, Record

_NAMED_AT_MOST = 6


def last_line_in_force(record: Record) -> tuple[int, int]:
    """Its first and last number. An `undo` is never itself undone, so each one reaches further back."""
    last = len(record)
    while last and (event := record.event(last)).entry.verb is Verb.UNDO:
        last = event.entry.numbers[0] - 1
    if not last:
        raise Illegal("There is nothing to undo.", rule="correction")
    return next(e.number for e in record.events(event.line, last) if e.entry.verb is not Verb.UNDO), last


def target_of(record: Record, entry: Entry) -> Recorded:
    (number,) = entry.numbers
    if not 1 <= number <= len(record):
        raise Illegal(f"There is no entry {number}: the last is {len(record)}.", "`log` lists them.", rule="correction")
    said = record.event(number).entry
    if said.verb in CORRECTIONS and said.verb is not Verb.INSERT:
        advice = (
            "Type the line again." if said.verb is Verb.UNDO else f"Correct entry {said.numbers[0]} itself, or `undo`."
        )
        raise Illegal(f"Entry {number} is a correction.", advice, rule="correction")
    anchor = anchor_of(record, number)
    entries = in_force(record.events(anchor, anchor) + record.corrections(anchor + 1))
    recorded = next((recorded for recorded in entries if recorded.number == number), None)
    if recorded is None or (recorded.struck and entry.verb is not Verb.INSERT):
        raise Illegal(
            f"Entry {number} is no longer in force.", "`insert` puts one in, and `log` lists them.", rule="correction"
        )
    return recorded


def describe(record: Record, entry: Entry, outcome: Outcome, names: dict[str, str], *, sealed: bool = False) -> None:
    """Check what a correction reaches, and say it. The words may hold hole cards, so they are for the dealer."""
    written, secret = partial(write_entry, names=names, sealed=sealed), Secret(stand_in="corrected")
    if entry.verb is Verb.UNDO:
        gone = ", ".join(f"{event.number} `{written(event.entry)}`" for event in record.events(*entry.numbers))
        outcome.announce("undone", secret=secret, entries=gone)
        return
    target = target_of(record, entry)
    rule = {Verb.AMEND: "amended", Verb.STRIKE: "struck", Verb.INSERT: "inserted"}[entry.verb]
    new = written(entry.instead) if entry.instead else ""
    outcome.announce(rule, secret=secret, target=target.number, old=written(target.entry), new=new)


class Rereading:
    """The record read again from before the earliest entry that its last `count` events correct."""

    def __init__(self, book: Rulebook, record: Record, count: int, closed: int) -> None:
        corrections = record.events(len(record) - count + 1)
        reach = min(anchor_of(record, event.number) for event in corrections)
        while (start := record.checkpoint(closed)).hand and start.anchor >= reach:
            closed -= 1
        events = record.events(start.anchor)
        old_entries = in_force_after(start, events[:-count])
        old_playback, self.playback = Playback(book, start), Playback(book, start)
        self.old, _ = old_playback.run(old_entries)
        self.new, stopped = self.playback.run(in_force_after(start, events))
        self.names = old_playback.engine.night.names | self.playback.engine.night.names
        if stopped:
            typed = quote(write_entry(stopped.recorded.entry, self.names))
            advice = "Several corrections on one line, with `;` between, are tried together."
            cause = f"Entry {stopped.recorded.number}, {typed}, would then be refused: {stopped.refusal.message}"
            raise Illegal(f"{cause} {advice}", rule=stopped.refusal.rule)
        numbers = {recorded.number for recorded in old_entries}
        booked = books_of(posting for event in events for posting in event.postings if posting.entry in numbers)
        self.postings = rebooking(booked, books_of(_postings(self.new)))
        drift = rebooking(booked, books_of(_postings(self.old)))
        touched = start.hand + 1
        self.drifted = sorted({posting.hand for posting in drift if posting.hand and posting.hand != touched})
        if self.drifted and not any(event.entry.allow for event in corrections):
            raise Illegal(
                f"This would also rebook {self._hands()}, which this version rules otherwise than was booked.",
                "`referee verify` shows the difference, and `allow` before the correction goes ahead.",
                rule="rebooking",
            )

    def _hands(self) -> str:
        return f"{'hands' if len(self.drifted) > 1 else 'hand'} {listed(self.drifted)}"

    def booked_on(self, event: Event) -> Event:
        return event._replace(
            closed=self.playback.closed,
            postings=tuple(self.postings),
            checkpoints=tuple(taken.checkpoint for taken in self.new if taken.checkpoint),
            rules=tuple(taken.dealt for taken in self.new if taken.dealt),
        )

    def rulings(self, number: int) -> list[Ruling]:
        outcome, names = Outcome(number, self.playback.engine.currency), self.names
        if self.drifted:
            outcome.announce("rebooked", hands=self._hands())
        before = {taken.recorded.number: taken for taken in self.old}
        moved = [
            (taken.recorded, names[taken.outcome.by], names[was.outcome.by])
            for taken in self.new
            if (was := before.get(taken.recorded.number)) and taken.outcome.by and was.outcome.by
            if taken.outcome.by != was.outcome.by
        ]
        for recorded, now, was_by in moved[:_NAMED_AT_MOST]:
            outcome.announce(
                "reassigned",
                secret=Secret(),
                target=recorded.number,
                typed=write_entry(recorded.entry, names),
                player=now,
                before=was_by,
            )
        if len(moved) > _NAMED_AT_MOST:
            outcome.announce("more_reassigned", count=len(moved) - _NAMED_AT_MOST)
        announce_money(self.postings, names, outcome)
        return outcome.rulings


def _postings(taken: Iterable[Applied]) -> list[Posting]:
    return [posting for each in taken for posting in each.outcome.postings]


def announce_money(postings: Iterable[Posting], names: dict[str, str], outcome: Outcome) -> None:
    """Say what a correction's postings did to each player's results, and to their other money."""
    results: Counter[str] = Counter()
    others: Counter[tuple[str, str]] = Counter()
    for posting in postings:
        for account, amount in ((posting.payer, -posting.amount), (posting.payee, posting.amount)):
            if posting.hand is not None:
                results[account] += amount
            elif account in names:
                others[account, posting.kind] += amount
    parts = [
        (names.get(account, "the pot" if account == POT else account), amount) for account, amount in results.items()
    ]
    parts += [(f"{names[account]} ({kind})", amount) for (account, kind), amount in others.items()]
    parts = [(name, amount) for name, amount in parts if amount]
    outcome.announce("money_moved" if parts else "no_money_moved", parts=parts)
