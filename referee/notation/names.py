"""Which player a word means."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from referee.core.cards import cards_in
from referee.core.errors import Unreadable
from referee.core.money import amount_in
from referee.core.words import caseless, listed, nearest, printable, quote, visible
from referee.engine.night import Seat
from referee.notation.scanner import Scanner, Word
from referee.notation.vocabulary import is_reserved

MAX_NAME = 80


class NotSeated(Unreadable):
    def __init__(self, word: Word, seats: Sequence[Seat]) -> None:
        advice = f"`seat NAME` adds a newcomer. {nearest(word.text, (seat.name for seat in seats))}".strip()
        super().__init__(f"Nobody called {quote(word.text)} is seated.", advice, rule="name")
        self.word = word


class TwoReadings(Unreadable):
    """A word is a player's name and something else, and the line makes sense both ways."""

    def __init__(self, word: Word, as_player: str, otherwise: str) -> None:
        advice = f"For the player, type `{printable(as_player)}`. Otherwise type `{printable(otherwise)}`."
        super().__init__(f"{quote(word.text)} could be the player or not.", advice, rule="name")


def exactly(word: Word, seats: Sequence[Seat]) -> Seat | None:
    """The player with this name, as the screen shows it."""
    key = caseless(visible(word.text))
    return next((seat for seat in seats if key in _spellings(seat.name)), None)


@lru_cache(maxsize=4096)
def _spellings(name: str) -> tuple[str, str]:
    return caseless(name), caseless(printable(name))


def as_seated(word: Word, seats: Sequence[Seat]) -> bool:
    """Whether the word is a player's name, capitals and all."""
    return any(seat.name == word.text for seat in seats)


def find(word: Word, seats: Sequence[Seat]) -> Seat | None:
    """The player with this name, or the only one whose name starts so."""
    if seat := exactly(word, seats):
        return seat
    key = caseless(visible(word.text))
    if len(key) < 2 or is_reserved(key) or (word.key and cards_in(key)):
        return None
    fits = [seat for seat in seats if caseless(visible(seat.name)).startswith(key)]
    if len(fits) > 1:
        names = listed((quote(seat.name) for seat in fits), "or")
        raise Unreadable(f"{quote(word.text)} could be {names}.", "Type more of the name.", rule="name")
    return fits[0] if fits else None


def require(word: Word, seats: Sequence[Seat]) -> Seat:
    if seat := find(word, seats):
        return seat
    raise NotSeated(word, seats)


def read_player(words: Scanner, seats: Sequence[Seat]) -> str:
    """Take the next word as a player's name, and return the seat's id."""
    return require(words.word("a player's name"), seats).id


def is_and(word: Word, seats: Sequence[Seat]) -> bool:
    """Whether the word only joins two names."""
    return word.key in ("and", "&") and not exactly(word, seats)


def could_mean_a_player(word: Word, seats: Sequence[Seat]) -> bool:
    try:
        return find(word, seats) is not None
    except Unreadable:  # it is the start of several names
        return False


def new_name(word: Word, seats: Sequence[Seat]) -> str:
    """Return the name that a word gives to a newcomer, or refuse it."""
    name = unicodedata.normalize("NFC", " ".join(visible(word.text).split()))
    seated = exactly(word, seats)
    if seated and caseless(seated.name) != caseless(name):
        return seated.name
    if len(name) > MAX_NAME and not seated:
        cause = f"{quote(name)} is past the limit of {MAX_NAME} characters in a name."
        raise Unreadable(cause, "Shorten it.", rule="limit")
    if is_reserved(name):
        cause = f"{quote(name)} has a meaning of its own wherever money moves, so it is never a name."
        raise Unreadable(cause, f'Add an initial, as in "{name} B".', rule="name")
    if not name or '"' in name:
        typed = quote(name or '""')
        raise Unreadable(f"{typed} is not a name.", 'Use one word, or quotes, as in "Big Tom".', rule="name")
    if word.key and not seated and not name.isalpha() and amount_in(name) is not None:
        advice = f'For a name, put it in quotes: "{name}". For chips, type `NAME buyin {name}`.'
        raise Unreadable(f"{quote(name)} could be a name or an amount.", advice, rule="name")
    return name
