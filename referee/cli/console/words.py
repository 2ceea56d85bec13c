"""The words after a question, which are those of the command, with or without their dashes."""

import shlex

from referee.core.errors import Unreadable
from referee.core.files import plain
from referee.core.words import quote


def split(line: str) -> list[str]:
    lexer = shlex.shlex(plain(line), posix=True)
    lexer.whitespace_split, lexer.quotes, lexer.escape = True, '"', ""
    try:
        return list(lexer)
    except ValueError:
        raise Unreadable("A quote is left open.", 'Close it with ".') from None


def _places(words: list[str], flag: str) -> list[int]:
    return [at for at, word in enumerate(words) if word.lower().lstrip("-") == flag]


def take_flag(words: list[str], flag: str) -> bool:
    """Take it out of the words, and say whether it was there."""
    places = _places(words, flag)
    for at in reversed(places):
        del words[at]
    return bool(places)


def take_values(words: list[str], flag: str) -> list[str]:
    """Take it out of the words, and with it the word after it each time."""
    values = []
    while places := _places(words, flag):
        at = places[0]
        if at + 1 == len(words):
            raise Unreadable(f"{quote(words[at])} needs a word after it.", "`help` has examples.", rule="usage")
        values.append(words[at + 1])
        del words[at : at + 2]
    return values


def take_value(words: list[str], flag: str) -> str | None:
    values = take_values(words, flag)
    if len(values) > 1:
        raise Unreadable(f"`{flag}` is given twice.", "Leave one of them out.", rule="usage")
    return values[0] if values else None


def take_toggles(words: list[str]) -> list[str]:
    """Each KEY=VALUE, with or without `with` before it."""
    toggles = take_values(words, "with") + [word for word in words if "=" in word]
    words[:] = [word for word in words if "=" not in word]
    return toggles


def number(words: list[str], example: str) -> int | None:
    if not words:
        return None
    if len(words) > 1 or not (words[0].isascii() and words[0].isdigit() and len(words[0]) < 12):
        raise Unreadable(f"{quote(' '.join(words))} is not a number.", f"Write it as in `{example}`.", rule="usage")
    return int(words[0])
