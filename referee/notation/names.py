"""Which player a word means."""

import unicodedata
from collections.abc import Sequence

from referee.core.cards import cards_in
from referee.core.errors import Unreadable
from referee.core.words import caseless, listed, nearest, quote, visible
from referee.engine.night import Seat
from referee.notation.scanner import Word
from referee.notation.vocabulary import RESERVED, is_reserved, reads_as

MAX_NAME = 80


class NotSeated(Unreadable):
    def __init__(self, word: Word, seats: Sequence[Seat]) -> None:
        advice = f"`seat NAME` adds a newcomer. {nearest(word.text, (seat.name for seat in seats))}".strip()
        super().__init__(f"Nobody called {quote(word.text)} is seated.", advice, rule="name")
        self.word = word


def exactly(word: Word, seats: Sequence[Seat]) -> Seat | None:
    """The player with this name. Invisible marks count only to tell apart two whom release 1.0 let differ by them."""
    key = caseless(visible(word.text))
    alike = [seat for seat in seats if caseless(visible(seat.name)) == key]
    return next((seat for seat in alike if caseless(seat.name) == caseless(word.text)), alike[0] if alike else None)


def find(word: Word, seats: Sequence[Seat]) -> Seat | None:
    """The player with this name, or the only one whose name starts so."""
    if seat := exactly(word, seats):
        return seat
    key = caseless(visible(word.text))
    if len(key) < 2 or is_reserved(key) or (word.key and (key in RESERVED or cards_in(key))):
        return None
    fits = [seat for seat in seats if caseless(seat.name).startswith(key)]
    if len(fits) > 1:
        names = listed((quote(seat.name) for seat in fits), "or")
        raise Unreadable(f"{quote(word.text)} could be {names}.", "Type more of the name.", rule="name")
    return fits[0] if fits else None


def require(word: Word, seats: Sequence[Seat]) -> Seat:
    if seat := find(word, seats):
        return seat
    raise NotSeated(word, seats)


def could_mean_a_player(word: Word, seats: Sequence[Seat]) -> bool:
    try:
        return find(word, seats) is not None
    except Unreadable:  # it is the start of several names
        return False


def new_name(word: Word, seats: Sequence[Seat]) -> str:
    name, seated = unicodedata.normalize("NFC", " ".join(visible(word.text).split())), exactly(word, seats)
    if seated and caseless(seated.name) != caseless(name):
        return seated.name
    if len(name) > MAX_NAME and not seated:
        cause = f"{quote(name)} is past the limit of {MAX_NAME} characters in a name."
        raise Unreadable(cause, "Shorten it.", rule="limit")
    if is_reserved(name):
        raise Unreadable(
            f"{quote(name)} has a meaning of its own, and is never a name.", "Choose another.", rule="name"
        )
    if not name or '"' in name:
        raise Unreadable(
            f"{quote(name or chr(34) * 2)} is not a name.", 'Use one word, or quotes, as in "Big Tom".', rule="name"
        )
    if word.key and not seated and (reading := reads_as(name)):
        raise Unreadable(f"{quote(name)} also reads as {reading}.", f'Put it in quotes: "{name}".', rule="name")
    return name
