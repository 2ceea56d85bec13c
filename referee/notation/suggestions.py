"""What to offer in place of a word that could not be read."""

import re

from referee.core.verbs import Role, Verb
from referee.core.words import caseless, nearest
from referee.engine.engine import Engine
from referee.notation.speech import is_everyday_word
from referee.notation.speech.choices import names_of_games, public_moves
from referee.rulebook.book import Rulebook

_HELP = "`help` in the console lists the entries."
# These give up a hand, a stack or a seat. Only the same letters in another order lead to one, never a loose match.
_DESTRUCTIVE = frozenset(
    {Verb.FOLD, Verb.MUCK, Verb.ALL_IN, Verb.CHOP, Verb.WINS, Verb.OUT, Verb.CASH_OUT, Verb.AWAY, Verb.GAP}
)


def suggestion(word: str, text: str, engine: Engine, book: Rulebook) -> str:
    """A sentence that offers the nearest name, verb or game that is legal now, or says what the table waits for."""
    if is_everyday_word(word):  # "ten" is no slip for `net`
        return engine.play.waiting() if engine.play else _HELP
    typed = caseless(word)
    words = [seat.name for seat in engine.night.seats]
    for verb in _legal_verbs(engine):
        spellings = [each for each in verb.usage.spellings.split() if len(each) > 1 and "_" not in each]
        words += [each for each in spellings if verb not in _DESTRUCTIVE or sorted(each) == sorted(typed)]
    if close := nearest(word, (each for each in words if caseless(each) != typed), closeness=0.75):
        return close
    if re.match(rf"{re.escape(word)}\s+(re)?(buy|bought)", text, re.IGNORECASE):
        return f"If that is a new player, type `seat {word}` first."
    if engine.play:
        return engine.play.waiting()
    games = [] if engine.night.carried else [caseless(name) for name, _ in names_of_games(book) if " " not in name]
    return _HELP if typed in games else nearest(word, games, _HELP, closeness=0.8)


def _legal_verbs(engine: Engine) -> list[Verb]:
    night, play = engine.night, engine.play
    idle = {Verb.BACK: all(seat.present for seat in night.seats), Verb.GAP: not night.gap}
    verbs = [verb for verb in Verb if verb.usage.role in (Role.SEATING, Role.MONEY) and not idle.get(verb)]
    if not play:
        return [Verb.HAND, *verbs]
    return [move.verb for player in (None, *play.hand.live) for move in public_moves(play, player)] + verbs
