"""The one way through: live play, checking, replay and what-if all apply entries to the table of a checkpoint."""

from collections.abc import Iterable
from typing import NamedTuple

from referee.core.entries import ALL, Entry, Settings
from referee.core.errors import Illegal, Refusal
from referee.core.verbs import BETTING, Role, Subject, Verb
from referee.engine.engine import Engine
from referee.engine.hand import AS_RULED, AsPlayed
from referee.engine.night import CalledGame, Night
from referee.engine.rulings import Outcome
from referee.rulebook.book import Rulebook
from referee.rulebook.rules import Rules
from referee.table.in_force import Recorded
from referee.table.record import Checkpoint
from referee.table.seat_ids import respelled, strays

# Unnamed, these do not show that the dealer knows the betting round to be over.
_BESIDE_THE_PLAY = frozenset({Verb.POT, Verb.PUT, Verb.BUY, Verb.SEAT, Verb.SET, Verb.GAP, Verb.KITTY, Verb.BURN})


class Applied(NamedTuple):
    recorded: Recorded
    outcome: Outcome
    dealt: Rules | None  # if it began a hand
    checkpoint: Checkpoint | None  # if it ended one


class Stopped(NamedTuple):
    recorded: Recorded
    refusal: Refusal


class TableRules(NamedTuple):
    """A rulebook, with what has been `set` at the table and any toggles that a replay is trying out."""

    book: Rulebook
    what_if: Settings = ()

    def rules(self, night: Night, called: CalledGame, entry: Entry) -> Rules:
        layers = night.settings, night.game_settings.get(called.game, ()), called.settings, self.what_if
        return self.book.rules(called.game, *layers, modifiers=called.modifiers, as_in_1_0=entry.from_release_1_0)

    def currency(self, night: Night) -> str:
        return self.book.currency(night.settings)


class Playback:
    def __init__(self, book: Rulebook, start: Checkpoint, what_if: Settings = ()) -> None:
        self.engine = Engine(start.night.copy(), TableRules(book, what_if))
        self.closed = start.hand  # how many hands have ended
        self.respelled: dict[int, tuple[Recorded, str]] = {}  # entries whose id was found only by its start
        self._round_ended_on = 0  # the line

    def take(self, recorded: Recorded, playing_on: frozenset[str] = frozenset()) -> Applied:
        """`playing_on` are those who went on acting in this hand, whatever the cards say."""
        engine, entry = self.engine, _pinned(recorded)
        if entry.player is None and entry.verb in BETTING and recorded.line == self._round_ended_on:
            cause = f"The betting round ended before this `{entry.verb}`, so it is one too many."
            raise Illegal(cause, engine.play.waiting() if engine.play else "", rule="round")
        round = engine.play and engine.play.round
        as_played = AsPlayed(bool(recorded.pin), playing_on) if recorded.pin or playing_on else AS_RULED
        outcome = engine.take(entry, recorded.number, recorded.time, as_played)
        ended = round is not None and (engine.play and engine.play.round) is not round
        if ended or entry.player or entry.verb not in _BESIDE_THE_PLAY:
            self._round_ended_on = recorded.line if ended else 0
        hand, checkpoint = engine.last_hand, None
        if hand and engine.play is None and engine.night.hands > self.closed:
            self.closed += 1
            game, night = hand.rules.game.name, engine.night.copy()
            checkpoint = Checkpoint(self.closed, game, recorded.anchor, recorded.number, night)
        return Applied(recorded, outcome, hand.rules if hand and entry.verb is Verb.HAND else None, checkpoint)

    def run(self, entries: Iterable[Recorded]) -> tuple[list[Applied], Stopped | None]:
        """Take stored entries up to the first that is refused, after which the engine is not to be used."""
        applied = []
        in_force = [recorded for recorded in entries if not recorded.struck]
        for recorded, playing_on in zip(in_force, _playing_on(in_force), strict=True):
            if ids := strays(recorded.entry, self.engine.night):
                self.respelled[recorded.number] = recorded, next(iter(ids))
                recorded = recorded._replace(entry=respelled(recorded.entry, ids))
            try:
                applied.append(self.take(recorded, playing_on))
            except Refusal as refusal:
                return applied, Stopped(recorded, refusal)
        return applied, None


def _pinned(recorded: Recorded) -> Entry:
    """The entry, naming the players whom its pin holds it to."""
    entry, pin = recorded.entry, recorded.pin
    if pin is None:
        return entry
    entry = entry._replace(allow=entry.allow or pin.forgiven)
    if pin.players and entry.verb is Verb.HAND:
        return entry._replace(other=pin.players[0])
    if not pin.players or entry.player == ALL or entry.verb.usage.subject is Subject.NOBODY or entry.verb is Verb.WINS:
        return entry._replace(verb=Verb.BOARD) if entry.verb in (Verb.CARDS, Verb.UP) else entry
    return entry._replace(player=pin.players[0], names=pin.players if len(pin.players) > 1 else entry.names)


def _playing_on(entries: list[Recorded]) -> list[frozenset[str]]:
    """For each entry, the players who have a later move in the same hand that an `only` correction lets stand."""
    found, later = [], frozenset[str]()
    for recorded in reversed(entries):
        found.append(later)
        if recorded.deals:
            later = frozenset()
        elif recorded.pin and recorded.pin.forgiven and recorded.entry.verb.usage.role is Role.MOVE:
            later = later.union(recorded.pin.players)
    return found[::-1]
