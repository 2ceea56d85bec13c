"""What to offer in place of a word that could not be read."""

from referee.core.verbs import Role, Verb
from referee.core.words import nearest
from referee.engine.engine import Engine

_HELP = "`help` in the console lists the entries."
# A loose match must never lead to one of these.
_DESTRUCTIVE = frozenset({Verb.FOLD, Verb.MUCK, Verb.ALL_IN, Verb.CHOP, Verb.WINS, Verb.OUT, Verb.CASH_OUT})


def suggestion(word: str, engine: Engine) -> str:
    """A sentence that offers the nearest name or verb that is legal now, or else says what the table waits for."""
    words = [seat.name for seat in engine.night.seats]
    for verb in _legal_verbs(engine):
        spellings = [each for each in verb.usage.spellings.split() if len(each) > 1 and "_" not in each]
        slip = any(sorted(each) == sorted(word.lower()) for each in spellings)
        if slip or verb not in _DESTRUCTIVE:
            words += spellings
    return nearest(word, words, engine.play.waiting() if engine.play else _HELP, closeness=0.7)


def _legal_verbs(engine: Engine) -> list[Verb]:
    verbs = [verb for verb in Verb if verb.usage.role in (Role.SEATING, Role.MONEY)]
    if not (play := engine.play):
        return [Verb.HAND, *verbs]
    return [move.verb for player in (None, *play.hand.live) for move in play.moves(player)] + verbs
