"""Ruling on one hand of a file, at a table of its own."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from referee.core.entries import DealEntry, Entry, MoveEntry
from referee.core.errors import Refusal
from referee.core.postings import Posting
from referee.core.verbs import Verb
from referee.engine.engine import Engine
from referee.engine.hand import Hand
from referee.engine.mechanics.showing import show_after
from referee.engine.night import CalledGame, Night, Seat
from referee.formats.foreign.card_room import card_room
from referee.formats.phh.actions import PLACES
from referee.formats.phh.dealer import HistoryDealer
from referee.formats.phh.document import FieldError
from referee.formats.phh.history import HandStakes, History
from referee.formats.phh.payout import Adjustment, Comparison
from referee.rulebook.rules import Rules
from referee.rulebook.terms import Terms


class _CardRoom:
    """Where the engine gets its rules."""

    def rules(self, night: Night, called: CalledGame, terms: Terms) -> Rules:
        return card_room().rules(called.game, terms)

    def currency(self, night: Night) -> str:
        return card_room().currency(night.terms)


class OneHandTable:
    """The engine, with a hand's players seated behind their stacks. Nobody corrects it, so it keeps no record.

    The seats' ids are p1, p2 and so on.
    """

    def __init__(self, history: History, entries: Iterable[Entry] = ()) -> None:
        self.history = history
        seated = zip(PLACES, history.names, history.stacks, strict=False)
        self.engine = Engine(Night([Seat(id, name, chips=stack) for id, name, stack in seated]), _CardRoom())
        self.entries: list[Entry] = []
        self.postings: list[Posting] = []
        self.ended_at = 0  # which of the entries ended the hand
        for entry in entries:
            self.enter(entry)

    @property
    def hand(self) -> Hand:
        assert self.engine.last_hand
        return self.engine.last_hand

    def enter(self, entry: Entry) -> None:
        """Take an entry. A refusal may leave the engine half changed, and only `again` is then to be used."""
        if self.engine.play:
            self.ended_at = len(self.entries)
        elif isinstance(entry, MoveEntry) and entry.verb is Verb.SHOW:
            entry = show_after(OneHandTable(self.history, self.entries[: self.ended_at + 1]).hand, entry)
        self.postings += self.engine.take(entry).postings
        self.entries.append(entry)

    def again(self) -> "OneHandTable":
        """Return a new table that has taken the same entries."""
        return OneHandTable(self.history, self.entries)


class PlayedHand(NamedTuple):
    """A hand as far as it got. The rake is known only afterward, so the table has not taken it."""

    table: OneHandTable
    payout: Adjustment
    fault: FieldError | None


class Ruled(NamedTuple):
    """What came of a hand, as plain values that another process can send back."""

    fault: FieldError | None
    game: str | None = None  # None if it was never dealt
    finished: bool = False
    net: tuple[tuple[str, int], ...] = ()
    rake: int = 0
    note: str = ""


def rule_on(history: History) -> Ruled:
    played = play(history)
    if not (hand := played.table.engine.last_hand):
        return Ruled(played.fault)
    rake = played.payout.rake
    net = [(player.name, -player.paid - (rake[player.place] if rake else 0)) for player in hand.players]
    return Ruled(played.fault, hand.rules.game.name, bool(hand.ending), tuple(net), sum(rake), played.payout.note)


def play(history: History) -> PlayedHand:
    table = OneHandTable(history)
    try:
        return PlayedHand(table, _play(table, history), None)
    except FieldError as fault:
        return PlayedHand(table.again(), Adjustment(), fault)


@lru_cache(maxsize=512)
def _deal(game: str, dealer: str, stakes: HandStakes, stacks: tuple[int, ...]) -> DealEntry:
    return DealEntry(Verb.HAND, dealer=dealer, game=game, settings=stakes.settings(stacks))


def _play(table: OneHandTable, history: History) -> Adjustment:
    # Hands at the same stakes share their rules, so the call gives the stacks only where the rules must refuse one.
    odd_stack = any(stack % history.stakes.chip for stack in history.stacks)
    dealing = table.engine.night.seats[-1].id
    try:
        table.enter(_deal(history.game, dealing, history.stakes, history.stacks if odd_stack else ()))
    except Refusal as refusal:
        raise FieldError(refusal) from None
    assert table.engine.play
    dealer = HistoryDealer(table.engine.play, table.enter)
    try:
        dealer.post(history.posts)
    except Refusal as refusal:
        raise FieldError(refusal, "blinds_or_straddles") from None
    at = None
    try:
        for at, action in enumerate(history.actions):  # noqa: B007 - a refusal names it
            dealer.take(action)
        note = dealer.finish(history)
    except Refusal as refusal:
        raise FieldError(refusal, "actions", at) from None
    payout = Comparison(history, dealer.hand, table.postings).payout()
    return Adjustment(payout.rake, f"{note} {payout.note}".strip())
