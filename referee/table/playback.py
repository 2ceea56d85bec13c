"""The one way through: live play, checking, replay and what-if all apply entries to the table of a checkpoint."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from referee.core.entries import ALL, DealEntry, Entry, MoveEntry, Settings, reseated
from referee.core.errors import Illegal, Refusal
from referee.core.verbs import BETTING, Role, Subject, Verb
from referee.engine.engine import Engine
from referee.engine.hand import AS_RULED, AsPlayed
from referee.engine.night import CalledGame, Night
from referee.engine.rulings import Outcome
from referee.rulebook.book import Rulebook
from referee.rulebook.rules import Rules
from referee.rulebook.terms import Terms
from referee.table.in_force import EntryInForce, Pin
from referee.table.record import Checkpoint
from referee.table.seat_ids import strays

# Unnamed, these do not show that the dealer knows the betting round to be over.
_BESIDE_THE_PLAY = frozenset({Verb.POT, Verb.PUT, Verb.BUY, Verb.SEAT, Verb.SET, Verb.GAP, Verb.KITTY, Verb.BURN})


class EntryOutcome(NamedTuple):
    """An entry in force, with what the engine made of it."""

    recorded: EntryInForce
    outcome: Outcome
    dealt: Rules | None  # if it began a hand
    checkpoint: Checkpoint | None  # if it ended one


class Stopped(NamedTuple):
    recorded: EntryInForce
    refusal: Refusal


class Call(NamedTuple):
    """All that the table has said about a hand's rules, when it is dealt."""

    game: CalledGame
    terms: Terms


# Given a hand's number and that of the event that worded its deal, the rules that it was dealt under.
StoredRules = Callable[[int, int], Rules | None]


class Playback:
    """Applies entries to the table of a checkpoint, and gives the engine each hand's rules.

    A stored hand gets the rules that were stored with it. They are worked out afresh only under `what_if`, or where
    the table's word is no longer that in `earlier_calls`, which an earlier playback of the same entries gives.
    """

    def __init__(
        self,
        book: Rulebook,
        start: Checkpoint,
        stored_rules: StoredRules,
        what_if: Settings = (),
        earlier_calls: Mapping[int, Call] | None = None,
    ) -> None:
        self.book = book
        self.engine = Engine(start.night.copy(), self)
        self.closed = start.hand  # how many hands have ended
        self.defaults: Settings = ()  # for new hands, where they are not today's
        self.calls: dict[int, Call] = {}  # by the number of the entry that dealt
        self.respelled: dict[int, tuple[EntryInForce, str]] = {}  # entries whose id was found only by its start
        self._stored_rules = stored_rules
        self._what_if = what_if
        self._earlier_calls = earlier_calls or {}
        self._stored_deal: EntryInForce | None = None  # while `run` takes one
        self._round_ended_on = 0  # the line

    def rules(self, night: Night, called: CalledGame, terms: Terms) -> Rules:
        rules = self._stored_or_fresh(night, called, terms)
        return rules.in_chips if self.book.in_chips else rules

    def _stored_or_fresh(self, night: Night, called: CalledGame, terms: Terms) -> Rules:
        deal, defaults = self._stored_deal, self.defaults
        stored = self._stored_rules(night.hands + 1, deal.worded_at) if deal else None
        if deal and stored:
            call = Call(called, tuple([term for term in terms if term.game in (None, called.game)]))
            self.calls[deal.number] = call
            if call == self._earlier_calls.get(deal.number, call) and not self._what_if:
                return stored
            defaults = stored.defaults
        return self.book.rules(called.game, terms, what_if=self._what_if, modifiers=called.modifiers, defaults=defaults)

    def currency(self, night: Night) -> str:
        return self.book.currency(night.terms)

    def take(self, recorded: EntryInForce, playing_on: frozenset[str] = frozenset()) -> EntryOutcome:
        """`playing_on` are those who went on acting in this hand, whatever the cards say."""
        engine, entry = self.engine, _pinned(recorded.entry, recorded.pin) if recorded.pin else recorded.entry
        if entry.player is None and entry.verb in BETTING and recorded.line == self._round_ended_on:
            cause = f"The betting round ended before this `{entry.verb}`, so it is one too many."
            raise Illegal(cause, engine.play.waiting() if engine.play else "", rule="round")
        round = engine.play and engine.play.round
        forgiven = entry.allow and not recorded.entry.allow
        as_played = AsPlayed(bool(recorded.pin), playing_on, forgiven) if recorded.pin or playing_on else AS_RULED
        outcome = engine.take(entry, recorded.number, recorded.time, as_played)
        ended = round is not None and (engine.play and engine.play.round) is not round
        if ended or entry.player or entry.verb not in _BESIDE_THE_PLAY:
            self._round_ended_on = recorded.line if ended else 0
        checkpoint = None
        if engine.play is None and engine.finished and engine.night.hands > self.closed:
            self.closed += 1
            game, night = engine.finished.rules.game.name, engine.night.copy()
            checkpoint = Checkpoint(self.closed, game, recorded.anchor, recorded.number, night)
        dealt = engine.last_hand if isinstance(entry, DealEntry) else None
        return EntryOutcome(recorded, outcome, dealt.rules if dealt else None, checkpoint)

    def run(
        self, entries: Iterable[EntryInForce], after_each: Callable[[EntryOutcome], None] = lambda _: None
    ) -> tuple[list[EntryOutcome], Stopped | None]:
        """Take stored entries up to the first that is refused, after which the engine is not to be used."""
        applied = []
        in_force = [recorded for recorded in entries if not recorded.struck]
        for recorded, playing_on in zip(in_force, _playing_on(in_force), strict=True):
            if ids := strays(recorded.entry, self.engine.night):
                self.respelled[recorded.number] = recorded, next(iter(ids))
                recorded = recorded._replace(entry=reseated(recorded.entry, ids))
            self._stored_deal = recorded
            try:
                applied.append(self.take(recorded, playing_on))
            except Refusal as refusal:
                return applied, Stopped(recorded, refusal)
            finally:
                self._stored_deal = None
            after_each(applied[-1])
        return applied, None


def _pinned(entry: Entry, pin: Pin) -> Entry:
    """The entry, naming the players whom its pin holds it to."""
    entry = replace(entry, allow=entry.allow or pin.forgiven)
    if pin.players and isinstance(entry, DealEntry):
        return replace(entry, dealer=pin.players[0])
    if not pin.players or entry.player == ALL or entry.verb.usage.subject is Subject.NOBODY or entry.verb is Verb.WINS:
        return replace(entry, verb=Verb.BOARD) if entry.verb in (Verb.CARDS, Verb.UP) else entry
    if len(pin.players) > 1 and isinstance(entry, MoveEntry):
        entry = replace(entry, takers=pin.players)
    return replace(entry, player=pin.players[0])


def _playing_on(entries: list[EntryInForce]) -> list[frozenset[str]]:
    """For each entry, the players who have a later move in the same hand that an `only` correction lets stand."""
    found, later = [], frozenset[str]()
    for recorded in reversed(entries):
        found.append(later)
        if recorded.deals:
            later = frozenset()
        elif recorded.pin and recorded.pin.forgiven and recorded.entry.verb.usage.role is Role.MOVE:
            later = later.union(recorded.pin.players)
    return found[::-1]
