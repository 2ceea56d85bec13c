"""Reading notation once, since most of a night is the same few lines, such as `c` and `Ann folds`."""

from functools import lru_cache
from typing import NamedTuple

from referee.core.entries import Entry
from referee.engine.engine import Engine
from referee.notation.reader import read_part
from referee.notation.scanner import Scanner
from referee.notation.visitors import SETTLING
from referee.rulebook.book import Rulebook

_MOST = 4096  # lines or parts that are remembered


class Part(NamedTuple):
    """The words of a line between two semicolons."""

    line: str
    at: int  # how many words come before it
    text: str
    settles: bool  # it has a word for a payment or a bill


class ParsedPart(NamedTuple):
    """What the notation makes of a part."""

    entries: list[Entry]
    text: str
    ends_line: bool  # as a note does, which runs past any `;`


@lru_cache(maxsize=_MOST)
def parts_of(line: str) -> tuple[Part, ...]:
    parts, words = [], Scanner(line)
    while words.next_entry():
        ahead = words.ahead()
        settles = not SETTLING.isdisjoint([word.key for word in ahead])
        parts.append(Part(line, words.at, line[ahead[0].start : ahead[-1].end], settles))
        words.at += len(ahead)
    return tuple(parts)


class PartReader:
    """Reads the parts of one table's lines. What a part means changes only with the names and the saved games."""

    def __init__(self, book: Rulebook) -> None:
        self.book = book
        self._read_with: object = None
        self._known: dict[Part, ParsedPart] = {}

    def read(self, part: Part, engine: Engine) -> ParsedPart:
        read_with = engine.names, self.book.saved
        if read_with != self._read_with or len(self._known) == _MOST:
            self._read_with, self._known = read_with, {}
        if part not in self._known:
            words = Scanner(part.line, part.at)
            start = words.words[part.at].start
            entries = read_part(words, engine.night.seats, self.book)
            text = max(part.text, part.line[start : words.words[words.at - 1].end], key=len)
            self._known[part] = ParsedPart(entries, text, ends_line=not words.next_entry())
        return self._known[part]
