"""Answers that everyone gives at once, which stay sealed until the last is in."""

from dataclasses import dataclass, field

from referee.core.verbs import Verb
from referee.engine.hand import Hand
from referee.engine.player import Player
from referee.engine.secrets import Secret


@dataclass
class Answers:
    """What each player last said: in or out, or the way declared."""

    said: dict[Player, Verb] = field(default_factory=dict)
    sealed_since: int | None = None  # the number of the first entry that is still sealed


def start_answers(hand: Hand) -> dict[Player, Verb]:
    hand.state(Answers).said = {}
    return hand.state(Answers).said


def answer(hand: Hand, player: Player, word: Verb, *, sealed: bool) -> None:
    answers = hand.state(Answers)
    answers.said[player] = word
    if sealed and answers.sealed_since is None:
        answers.sealed_since = hand.outcome.entry
    secret = Secret(player.seat.id, sealed=True, stand_in="answered") if sealed else None
    hand.announce("says", secret=secret, player=player.name, word=word)


def unseal(hand: Hand) -> None:
    answers = hand.state(Answers)
    if answers.sealed_since is not None:
        answers.sealed_since = None
        said = [f"{player.name} {answers.said[player]}" for player in hand.players if player in answers.said]
        hand.announce("answers", said=", ".join(said))
