"""Small pieces of English, and users' text made safe to show."""

import difflib
import re
import shlex
import unicodedata
from collections.abc import Iterable

# Controls drive a terminal, and the direction marks reorder the text around them.
_UNSAFE = "[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"

# These leave no mark. Joiners and selectors do shape emoji and some scripts, so they count only beside plain letters.
_NO_MARK = "\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f"
_NO_MARK += "\u3164\ufeff\uffa0\ufff9-\ufffb"
_JOINERS = "\u180b-\u180d\u200c\u200d\ufe00-\ufe0f\U000e0000-\U000e01ef"
_INVISIBLE = re.compile(f"[{_NO_MARK}]|(?:^|(?<=[\\sA-Za-z\xc0-\u052f{_NO_MARK}]))[{_JOINERS}]+")
_UNPRINTABLE = re.compile(f"{_UNSAFE}|{_INVISIBLE.pattern}")


def printable(text: str) -> str:
    """The text with each control character and invisible mark spelled out, as in `\\x1b`."""
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def visible(text: str) -> str:
    """The text without the marks that cannot be seen."""
    return text if text.isascii() else _INVISIBLE.sub("", text)


def minutes_and_seconds(seconds: float) -> str:
    """A time on a clock, such as `12:05`."""
    return "{}:{:02}".format(*divmod(round(seconds), 60))


def quote(text: str) -> str:
    """A user's word for a message, cut short if it runs on."""
    return f"`{printable(text if len(text) <= 40 else text[:37] + '...')}`"


def caseless(text: str) -> str:
    """The form in which two spellings of one word are equal."""
    return text.lower() if text.isascii() else unicodedata.normalize("NFKC", text).casefold()


def listed(items: Iterable[object], last: str = "and") -> str:
    *most, final = list(map(str, items)) or ["nobody"]
    return f"{', '.join(most)} {last} {final}" if most else final


def a_few(items: list[str], most: int = 6, last: str = "and") -> str:
    """The items as a list, cut short if there are many."""
    return listed(items if len(items) <= most else [*items[: most - 1], f"{len(items) - most + 1} more"], last)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def ordinal(place: int) -> str:
    """`first` to `tenth`, and then `11th`."""
    if place <= 10:
        return "first second third fourth fifth sixth seventh eighth ninth tenth".split()[place - 1]
    return short_ordinal(place)


def short_ordinal(place: int) -> str:
    """`1st`, `2nd` or `11th`."""
    is_teen = place % 100 in (11, 12, 13)
    return str(place) + ("th" if is_teen else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th"))


def nearest(word: str, known: Iterable[str], otherwise: str = "", *, closeness: float = 0.6) -> str:
    """A sentence that offers the known word most like this one, or `otherwise` if none is."""
    spellings = {caseless(name): name for name in known}
    typed = caseless(word[:60])
    swapped = [name for name in spellings if sorted(name) == sorted(typed)]  # difflib is poor at swapped letters
    close = swapped or difflib.get_close_matches(typed, spellings, n=1, cutoff=closeness)
    return f"Did you mean {quote(spellings[close[0]])}?" if close else otherwise


def typed_name(name: str) -> str:
    """A name as a shell takes it. Double quotes work in every shell, but do not keep `$` and its like as text."""
    if re.fullmatch(r"\w[\w-]*", name):
        return name
    return shlex.quote(name) if set(name) & set('"$`\\!') else f'"{name}"'
