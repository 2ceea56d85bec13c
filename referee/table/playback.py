"""The one way through: live play, checking, replay and what-if all fold entries over a checkpoint table."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from referee.core.entries import BETTING, Settings
from referee.core.errors import Illegal, Refusal
from referee.engine.engine import Engine
from referee.engine.rulings import Outcome
from referee.rulebook.book import Rulebook
from referee.rulebook.rules import Rules
from referee.table.in_force import Recorded
from referee.table.record import Checkpoint

# Unnamed, these do not show that the dealer knows the betting round to be over.
_BESIDE_THE_PLAY = frozenset({"pot", "put", "buy", "seat", "set", "gap"})


class Applied(NamedTuple):
    recorded: Recorded
    outcome: Outcome
    dealt: Rules | None  # if it began a hand
    checkpoint: Checkpoint | None  # if it ended one


class Stopped(NamedTuple):
    recorded: Recorded
    refusal: Refusal


class Playback:
    def __init__(self, book: Rulebook, start: Checkpoint, what_if: Settings = ()) -> None:
        self.engine = Engine(start.night.copy(), partial(book.rules, what_if=what_if), book.currency)
        self.closed = start.hand
        self._round_ended_on = 0  # the line

    def take(self, recorded: Recorded) -> Applied:
        engine, entry = self.engine, recorded.entry
        unnamed_betting = entry.player is None and entry.verb in BETTING
        if unnamed_betting and recorded.line == self._round_ended_on:
            then = f" {engine.play.waiting()}" if engine.play else ""
            raise Illegal(
                f"The betting round ended before this `{entry.verb}`, so it is one too many.{then}", rule="round"
            )
        round = engine.play and engine.play.round
        outcome = engine.take(entry, recorded.number, recorded.time)
        ended = round is not None and (engine.play and engine.play.round) is not round
        if ended or entry.player or entry.verb not in _BESIDE_THE_PLAY:
            self._round_ended_on = recorded.line if ended else 0
        hand = engine.last_hand
        checkpoint = None
        if hand and engine.play is None and engine.night.hands > self.closed:
            self.closed += 1
            checkpoint = Checkpoint(
                self.closed, hand.rules.game.name, recorded.anchor, recorded.number, engine.night.copy()
            )
        return Applied(recorded, outcome, hand.rules if hand and entry.verb == "hand" else None, checkpoint)

    def run(self, entries: Iterable[Recorded]) -> tuple[list[Applied], Stopped | None]:
        """Take the entries up to the first that is refused, after which the engine is not to be used."""
        taken = []
        for recorded in entries:
            try:
                if not recorded.struck:
                    taken.append(self.take(recorded))
            except Refusal as refusal:
                return taken, Stopped(recorded, refusal)
        return taken, None
