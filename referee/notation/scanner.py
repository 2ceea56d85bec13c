"""A line as words."""

import re
from functools import lru_cache
from typing import NamedTuple

from referee.core.cards import Card, cards_in, suitless_in
from referee.core.errors import Unreadable
from referee.core.money import read_amount
from referee.core.words import caseless, quote, visible

_WORD = re.compile(r'"((?:[^"]|"")*)"([:,]?)(?![^\s;])|;|#.*|[^\s;]+', re.DOTALL)

Groups = tuple[tuple[Card | None, ...], ...]


class Word(NamedTuple):
    text: str
    key: str  # its caseless form; empty if it was marked as a name, by quotes or a colon
    start: int
    end: int


@lru_cache(maxsize=256)  # a line is looked through several times
def _words_of(line: str) -> tuple[Word, ...]:
    words = []
    for found in _WORD.finditer(line):
        text, quoted = found[0], found[1]
        if quoted is not None:
            words.append(Word(" ".join(quoted.replace('""', '"').split()), "", *found.span()))
        elif text[0] != "#" and visible(text := text.rstrip(",")) not in ("", ":"):
            key = "" if text[-1] == ":" else caseless(visible(text))
            words.append(Word(text.removesuffix(":"), key, *found.span()))
    return tuple(words)


class Scanner:
    """Reads along one entry at a time: past its `;` there are no more words until `next_entry`."""

    def __init__(self, line: str, at: int = 0) -> None:
        self.line = line
        self.at = at
        self.words = list(_words_of(line))

    def copy(self) -> "Scanner":
        """A scanner at the same place, on which to try a reading."""
        other = Scanner(self.line, self.at)
        other.words = list(self.words)
        return other

    def is_quoted(self, word: Word) -> bool:
        return not word.key and self.line[word.start] == '"'

    def before_quotes(self) -> bool:
        """Whether the word after the next is in quotes. In `with "Eve"`, `with` is no name, whoever is seated."""
        return any(map(self.is_quoted, self.ahead()[1:2]))

    def next_entry(self) -> bool:
        while self.at < len(self.words) and self.words[self.at].key == ";":
            self.at += 1
        return self.at < len(self.words)

    def peek(self) -> Word | None:
        if self.at < len(self.words) and (word := self.words[self.at]).key != ";":
            return word
        return None

    def ahead(self) -> list[Word]:
        end = self.at
        while end < len(self.words) and self.words[end].key != ";":
            end += 1
        return self.words[self.at : end]

    def word(self, wanted: str) -> Word:
        if (word := self.peek()) is None:
            raise Unreadable(f"After {quote(self.words[self.at - 1].text)} comes {wanted}.")
        self.at += 1
        return word

    def accept(self, *keys: str) -> str:
        word = self.peek()
        if word and word.key in keys:
            self.at += 1
            return word.key
        return ""

    def amount(self) -> int:
        return read_amount(visible(self.word("an amount, such as .25").text))

    def at_number(self) -> bool:
        word = self.peek()
        return word is not None and word.key.isascii() and word.key.isdigit()

    def number(self, wanted: str) -> int:
        is_number, word = self.at_number(), self.word(wanted)
        if not is_number or len(word.key) > 12:
            raise Unreadable(f"{quote(word.text)} is not {wanted}.", rule="number")
        return int(word.key)

    def cards(self, *, ranks: bool = False) -> tuple[tuple[Card | None, ...], tuple[int, ...]]:
        """The cards that come next, and if there are slashes, how many are in each group."""
        cards: list[Card | None] = []
        cuts = [0]
        while (word := self.peek()) and (groups := card_groups(word, jokers=True, ranks=ranks)):
            self.at += 1
            cards += groups[0]
            for group in groups[1:]:
                cuts.append(len(cards))
                cards += group
        sizes = [end - start for start, end in zip(cuts, [*cuts[1:], len(cards)], strict=True) if end > start]
        return tuple(cards), tuple(sizes) if len(cuts) > 1 else ()

    def counted_as(self) -> tuple[tuple[Card, Card], ...]:
        """Find each word such as `9c=Tc` in the rest of the entry, and leave only its first card to be read."""
        for at in reversed(range(self.at + 1, self.at + len(self.ahead()))):
            if self.words[at].key.startswith("="):  # `9c =Tc`
                first, second = self.words[at - 1 : at + 1]
                self.words[at - 1 : at + 1] = [Word(first.text + second.text, "=", first.start, second.end)]
        pairs = []
        for at, word in enumerate(self.ahead(), self.at):
            if pair := card_pair(word):
                pairs.append(pair)
                self.words[at] = word._replace(text=pair[0], key=caseless(pair[0]))
        return tuple(pairs)

    def rest_of_entry(self, count: int | None = None) -> str:
        """Take the rest of the entry as it was typed, or only its first `count` words."""
        words = self.ahead()[:count]
        self.at += len(words)
        if len(words) < 2:
            return words[0].text if words else ""
        return " ".join(self.line[words[0].start : words[-1].end].split())

    def remark(self) -> str:
        """The rest of the line, or only what is in quotes if that is the whole entry."""
        words = self.ahead()
        if len(words) == 1 and self.is_quoted(words[0]):
            self.at += 1
            return self.line[words[0].start : words[0].end].rstrip(":,")[1:-1].replace('""', '"')
        text = self.line[self.words[self.at - 1].end :].strip()
        self.at = len(self.words)
        return text


def card_groups(word: Word, *, jokers: bool = False, ranks: bool = False) -> Groups | None:
    """The cards between a word's slashes. Jokers and ranks alone are read only where no name could stand."""
    return _groups_in(word.text, jokers, ranks) if word.key else None


@lru_cache(maxsize=1024)
def _groups_in(text: str, jokers: bool, ranks: bool) -> Groups | None:
    groups: list[tuple[Card | None, ...]] = []
    for part in visible(text).split("/"):
        cards = ((ranks and suitless_in(part)) or cards_in(part, jokers=jokers)) if part else []
        if cards is None:
            return None
        groups.append(tuple(cards))
    return tuple(groups)


def card_pair(word: Word) -> tuple[Card, Card] | None:
    """The two cards of a word such as `9c=Tc`."""
    if "=" not in word.key:
        return None
    match [_groups_in(side, True, True) for side in word.text.split("=")]:
        case [[[Card() as card]], [[Card() as other]]]:
            return card, other
    return None


def not_a_card(word: Word) -> Unreadable:
    return Unreadable(f"{quote(word.text)} is not a card.", "Write a rank and a suit, as in As or 10d.", rule="card")
