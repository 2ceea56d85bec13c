"""What the table has said tonight about its rules, in the order that it said it."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from referee.core.entries import Settings
from referee.rulebook.toggles import LIMITS, STAKES


class Said(StrEnum):
    """How a term was given. Its value is the stored text."""

    SET = "set"
    CALLED = "called"  # on the line of the last game called, which `hand` alone repeats
    STANDING = "standing"  # a stake that an earlier game was called with
    LEVEL = "level"  # by a tournament, for one hand


class Term(NamedTuple):
    """One toggle's value, as the table gave it."""

    name: str
    text: str
    game: str | None = None  # None is every game
    said: Said = Said.SET
    during: str | None = None  # the game that was being played, for a `set`


Terms = tuple[Term, ...]


def limits_last(settings: Settings) -> Settings:
    """Order values that were given together, so that their blinds never count as a later word than their limits."""
    return tuple(sorted(settings, key=lambda pair: pair[0] in LIMITS))


@lru_cache(maxsize=512)  # most calls are the same as an earlier one
def with_settings(terms: Terms, settings: Settings, game: str | None, said: Said, during: str | None = None) -> Terms:
    """Add the latest word, in place of any that it repeats."""
    if not settings:
        return terms
    names = dict(settings)
    kept = [term for term in terms if not (term.name in names and term.game == game and term.said is said)]
    return (*kept, *(Term(name, text, game, said, during) for name, text in limits_last(settings)))


def for_a_new_call(terms: Terms) -> Terms:
    """End the last call. Its stakes stand for its game, and the rest of it lapses."""
    called = [term for term in terms if term.said is Said.CALLED]
    if not called:
        return terms
    replaced = {term._replace(text="", said=Said.STANDING) for term in called}
    return tuple(
        term._replace(said=Said.STANDING) if term in called else term
        for term in terms
        if term._replace(text="") not in replaced and (term not in called or term.name in STAKES)
    )


def set_for(terms: Terms, game: str | None = None) -> Settings:
    """Return what was `set` for one game, or for all."""
    return tuple([(term.name, term.text) for term in terms if term.said is Said.SET and term.game == game])
