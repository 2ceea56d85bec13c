"""Settling disputes: a hand replayed, under its own rules or others, and the reason for one entry."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable
from itertools import takewhile
from typing import Any, NamedTuple

from referee.core.entries import CorrectionEntry, Entry, Settings
from referee.core.errors import Illegal, Unreadable
from referee.core.postings import Kind
from referee.core.verbs import CORRECTIONS
from referee.core.words import listed
from referee.engine import facts
from referee.engine.engine import Engine
from referee.engine.hand import Hand
from referee.engine.moves import Cards
from referee.engine.rulings import Outcome, Ruling, facts_in, seen_by
from referee.rulebook.book import Rulebook
from referee.rulebook.rules import Rules
from referee.rulebook.toggles import Setting
from referee.table.as_played import for_what_if
from referee.table.corrections import announce_money
from referee.table.in_force import EntryInForce, anchor_of, in_force_after, undone
from referee.table.playback import EntryOutcome, Playback, Stopped
from referee.table.record import Event, Record
from referee.table.secrets import is_private, tells_hole_cards, was_amended, words_for_room
from referee.table.standings import tournament_data
from referee.table.state import TableState
from referee.table.view import DEALER, ROOM, View, Viewer, view_of


class HandEntries(NamedTuple):
    """A hand, with what was entered between it and the one before."""

    hand: int
    entries: list[EntryInForce]  # struck ones too
    events: list[Event]  # as typed, undone ones too, with the later corrections that bear on them

    def before(self, number: int) -> "HandEntries":
        """The same hand, cut short just before one of its entries."""
        return self._replace(entries=list(takewhile(lambda recorded: recorded.number != number, self.entries)))


class Replay(NamedTuple):
    source: HandEntries
    taken: list[EntryOutcome]
    engine: Engine  # after the last entry taken
    stopped: Stopped | None  # the entry that these rules refuse

    @property
    def rules(self) -> Rules | None:
        return next((taken.dealt for taken in self.taken if taken.dealt), None)

    def view(self, finished: Iterable[str] = (), viewer: Viewer = DEALER) -> View:
        return view_of(self.engine, self.taken[-1].recorded.number if self.taken else 0, viewer, finished)

    def tournament_data(self) -> dict[str, Any] | None:
        return tournament_data(self.engine.night, self.taken[-1].recorded.time if self.taken else None)

    @property
    def results(self) -> dict[str, int]:
        """What this hand has won or cost each player, by seat id."""
        hand = self.engine.last_hand
        return {player.seat.id: -player.paid for player in hand.players} if hand else {}

    @property
    def obstacle(self) -> Illegal | None:
        """Where and why the replay could not go on."""
        if not self.stopped:
            return None
        recorded, refusal = self.stopped
        typed = words_for_room(recorded.entry, self.engine.night.names, self.rules)
        where = f"Under these rules the replay stops at entry {recorded.number}, `{typed}`"
        cause = refusal.cause
        if tells_hole_cards(recorded.entry, self.rules):
            cause = "Those cards would not have fit the hand."
        return Illegal(f"{where}: {self.never_happened or cause}", rule=refusal.rule)

    @property
    def never_happened(self) -> str:
        """If these rules wait for something that the record does not have, a sentence that says what."""
        play = self.engine.play
        if not play or (self.stopped and self.stopped.refusal.rule != "turn"):
            return ""
        player = self.stopped and self.stopped.recorded.pin and self.stopped.recorded.pin.players[:1]
        if player and player[0] in play.players and not play.players[player[0]].live:
            return f"{play.players[player[0]].name} would have been out of the hand by then."
        turn = play.turn
        cards = any(isinstance(move, Cards) for move in play.mechanic.awaited(turn))
        lacking = "cards that were never dealt or shown" if cards else "a move that was never made"
        return f"The hand would have needed {lacking}: {turn.player.name if turn.player else 'the table'} {turn.what}."

    @property
    def corrections(self) -> list[Event]:
        """Those that reach this hand's entries, whether or not they were undone since."""
        reached = {recorded.number for recorded in self.source.entries}
        found = []
        for event in self.source.events:
            if not isinstance(event.entry, CorrectionEntry):
                reached.add(event.number)
            elif event.entry.target in reached:
                reached.add(event.number)
                found.append(event)
        return found


def hand_entries(record: Record, hand: int) -> HandEntries:
    """Gather a hand's entries. The hand after the last to end has whatever was entered since."""
    start = record.checkpoint(hand - 1)
    end = record.checkpoint(hand) if hand <= record.closed else None
    last = end.anchor if end else len(record)
    events = record.events(start.anchor, last) + record.corrections_to(start.anchor, last)
    entries = in_force_after(start, events)
    if end:
        entries = entries[: 1 + next(at for at, recorded in enumerate(entries) if recorded.number == end.after)]
    return HandEntries(hand, entries, [event for event in events if event.number != start.after])


def replay_entries(book: Rulebook, record: Record, found: HandEntries, what_if: Settings = ()) -> Replay:
    start = record.checkpoint(found.hand - 1)
    playback = Playback(book, start, record.rules, what_if)
    taken, stopped = playback.run(found.entries)
    if stopped:  # a refusal may leave the engine half changed
        playback = Playback(book, start, record.rules, what_if)
        playback.run(found.before(stopped.recorded.number).entries)
    return Replay(found, taken, playback.engine, stopped)


def last_hand(table: TableState) -> Hand | None:
    """Replay the last hand dealt into a copy. Returns None if this version refuses one of its entries."""
    engine = after_last_hand(table)
    return engine.last_hand if engine else None


def after_last_hand(table: TableState) -> Engine | None:
    """The same, as the engine that played it."""
    replayed = replay_entries(table.book, table.record, hand_entries(table.record, table.engine.night.hands))
    return None if replayed.stopped else replayed.engine


def engine_before(table: TableState, number: int) -> Engine:
    """Replay the table into a copy, as it stood just before an entry."""
    found = hand_entries(table.record, hand_with(table.record, number))
    return replay_entries(table.book, table.record, found.before(number)).engine


def check_dealt(hand: int, dealt: int) -> None:
    if not 1 <= hand <= dealt:
        last = f"the last is {dealt}" if dealt else "none was dealt"
        raise Unreadable(f"There is no hand {hand}: {last}.", rule="usage")


def replay(table: TableState, hand: int | None = None, until: int | None = None, what_if: Settings = ()) -> Replay:
    """A hand up to and including an entry. Without a hand, the one that has that entry, or else the last."""
    record, dealt = table.record, table.engine.night.hands
    if hand is None:
        hand = dealt if until is None else hand_with(record, until)
    else:
        check_dealt(hand, dealt)
    if not hand:
        raise Unreadable(
            "No hand has been dealt yet, so there is none to replay.", "`hand GAME` starts one.", rule="usage"
        )
    found = hand_entries(record, hand)
    if until is not None:
        numbers = [recorded.number for recorded in found.entries]
        if until not in numbers:
            raise Unreadable(f"Entry {until} is not in force in hand {hand}.", "`log` lists the entries.", rule="usage")
        found = found._replace(entries=found.entries[: numbers.index(until) + 1])
    actual = replay_entries(table.book, record, found)
    if not what_if or actual.rules is None:
        return actual
    settings = tuple(actual.rules.game.setting(*pair) for pair in what_if)
    pinned = found._replace(entries=for_what_if(found.entries, actual.taken))
    return _what_if(table, pinned, settings)._replace(source=found)


def _what_if(table: TableState, found: HandEntries, settings: Settings) -> Replay:
    """Replay under other rules. If they would end the hand early, stop short of paying a player who later folded."""
    other = replay_entries(table.book, table.record, found, settings)
    ended = next((each for each in other.taken if each.checkpoint), None)
    if not (other.stopped and ended):
        return other
    before = found.before(ended.recorded.number)
    paid = " ".join(ruling.text for ruling in seen_by(ROOM, ended.outcome.rulings))
    cause = f"The hand would have ended here, but the table played on. {paid}"
    stopped = Stopped(ended.recorded, Illegal(cause, rule="hand"))
    return replay_entries(table.book, table.record, before, settings)._replace(stopped=stopped)


def hand_with(record: Record, number: int) -> int:
    if not 1 <= number <= len(record):
        raise Unreadable(f"There is no entry {number}: the last is {len(record)}.", "`log` lists them.", rule="usage")
    anchor, closed = anchor_of(record, number), record.closed
    hand = 1 + bisect_left(range(1, closed + 1), anchor, key=lambda hand: record.checkpoint(hand).anchor)
    # An inserted entry may have ended a hand at this very anchor.
    while hand <= closed and record.checkpoint(hand).anchor == anchor:
        if any(recorded.number == number for recorded in hand_entries(record, hand).entries):
            break
        hand += 1
    return hand


class Why(NamedTuple):
    event: Event  # as typed
    in_force: Entry | None  # as amended; None for a correction, and for what was struck or undone
    was_undone: bool
    by: str | None
    rulings: list[Ruling]
    rules: Rules | None = None  # of its hand
    was_amended: bool = False

    def about(self, toggle: str) -> str:
        return self.rules.game.toggles[toggle].about if self.rules else ""

    @property
    def limits(self) -> list[Setting]:
        """What a bet or raise was held to."""
        if not (self.rules and facts_in(self.rulings, facts.Wagered)):
            return []
        capped = ("max_bet", "max_raises") if self.rules.toggles.betting in ("spread", "fixed") else ()
        return list(self.rules.named(("betting", "min_bet", *capped)))


def why(table: TableState, number: int | None = None) -> Why:
    """The rulings on one entry, by default the last, as far as the dealer may hear them."""
    record = table.record
    if not len(record):
        raise Unreadable("Nothing has been entered yet.", "Start with `seat Ann Bob Cy`.", rule="usage")
    number = len(record) if number is None else number
    found = replay_entries(table.book, record, hand_entries(record, hand_with(record, number)))
    event, was_undone = record.event(number), number in undone(record.corrections_to(number, number))
    for taken in found.taken:
        if taken.recorded.number == number:
            entry, rulings = taken.recorded.entry, taken.outcome.rulings
            if is_private(table, number, entry):
                clashes = [ruling for ruling in rulings if isinstance(ruling.fact, facts.CardClashed)]
                rulings = clashes + seen_by(ROOM, rulings)
            amended = was_amended(table, event, taken.recorded)
            return Why(event, entry, False, taken.outcome.by, rulings, found.rules, amended)
    outcome = Outcome(number, table.engine.currency)
    if event.entry.verb in CORRECTIONS:
        announce_money(event.postings, table.names, outcome)
    return Why(event, None, was_undone, event.by, outcome.rulings)


def verdict(actual: Replay, other: Replay) -> str:
    """The answer to a what-if, in a sentence or two: who would win, and how much."""
    hand = other.engine.last_hand
    if other.stopped or not hand:
        return "Nobody can say how it would have ended."
    if not hand.ending:
        return f"It would not be over. {other.never_happened}" if actual.engine.finished else "It is not over yet."
    won: Counter[str] = Counter()
    for each in other.taken:
        for posting in each.outcome.chips if hand.in_chips else each.outcome.postings:
            if posting.kind in (Kind.WIN, Kind.GIFT) and posting.hand == hand.number:
                won[other.engine.night.names[posting.payee]] += posting.amount
    takes = [f"{name} would take {hand.cash(amount)}" for name, amount in won.items()]
    if hand.pot:
        takes.append(f"{hand.cash(hand.pot)} would stay in the pot")
    same = " The money is the same as it was played." if other.results == actual.results else ""
    return f"{listed(takes) if takes else 'Nobody would win'}.{same}"
