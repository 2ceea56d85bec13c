"""Small pieces of English, and users' text made safe to show."""

import difflib
import re
import unicodedata
from collections.abc import Iterable

# Controls drive a terminal, and the direction marks reorder the text around them.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """The text with each control character spelled out, as in `\\x1b`."""
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text)


def quote(text: str) -> str:
    """A user's word for a message, cut short if it runs on."""
    return f"`{printable(text if len(text) <= 40 else text[:37] + '...')}`"


def caseless(text: str) -> str:
    """The form in which two spellings of one word are equal."""
    return text.lower() if text.isascii() else unicodedata.normalize("NFKC", text).casefold()


def listed(items: Iterable[object], last: str = "and") -> str:
    *most, final = list(map(str, items)) or ["nobody"]
    return f"{', '.join(most)} {last} {final}" if most else final


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def nearest(word: str, known: Iterable[str], otherwise: str = "", *, closeness: float = 0.6) -> str:
    """A sentence that offers the known word most like this one, or `otherwise` if none is."""
    spellings = {caseless(name): name for name in known}
    typed = caseless(word[:60])
    swapped = [name for name in spellings if sorted(name) == sorted(typed)]  # difflib is poor at swapped letters
    close = swapped or difflib.get_close_matches(typed, spellings, n=1, cutoff=closeness)
    return f"Did you mean {quote(spellings[close[0]])}?" if close else otherwise
