"""The table as plain data, for programs."""

from typing import Any

from referee.core.errors import Refusal
from referee.core.money import decimal
from referee.engine.ask import Ask
from referee.engine.engine import Engine


def status(engine: Engine, finished: list[str]) -> dict[str, Any]:
    """`finished` has the game of each hand that has ended."""
    hand = engine.hand
    hands = [{"number": number, "game": game, "finished": True} for number, game in enumerate(finished, 1)]
    if hand:
        hands.append({"number": hand.number, "game": hand.rules.game.name, "finished": False})
    net = {seat.name: decimal(seat.won) for seat in engine.night.seats}
    return {"problem": None, "pot": decimal(engine.pot), "next": waiting(engine.ask), "net": net, "hands": hands}


def waiting(ask: Ask | None) -> dict[str, Any] | None:
    if ask is None:
        return None
    may = [move.verb for move in ask.moves]
    return {"player": ask.player and ask.player.name, "may": may, "owes": decimal(ask.owes)}


def problem(refusal: Refusal, line: int | None) -> dict[str, Any]:
    return {"line": line, "kind": refusal.kind, "rule": refusal.rule, "message": refusal.message}
