"""A button is words to send, some of which may be blanks to fill in first. It is all that a page knows of poker."""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields, is_dataclass
from typing import Literal, NamedTuple

from referee.core.cards import Card
from referee.core.files import plain
from referee.core.money import decimal
from referee.notation.writer import write_name
from referee.table.view import SeatView

Place = Literal["main", "fold", "choice", "size", "more"]  # each keeps its own spot on the screen, from turn to turn


class Pick(NamedTuple):
    label: str
    words: str


@dataclass(frozen=True)
class Blank:
    """Something to fill in. Left empty, or at its `usual` value, it adds no words. Only a `line` is notation."""

    kind: Literal["text", "line", "name", "names", "amount", "count", "cards", "one", "some"]
    label: str
    name: str = ""  # of the field that it fills, for a panel or an action
    before: str = ""  # goes in front of the answer, with no space added
    value: str = ""  # what it starts with
    usual: str = ""
    optional: bool = False
    about: str = ""
    group: str = ""  # blanks with a group are folded away under that heading
    options: tuple[Pick, ...] = ()
    ticked: tuple[str, ...] = ()  # the options that it starts with, where several may be
    least: str = ""  # of an amount, a count, or how many cards
    most: str = ""
    step: str = ""
    cards: tuple[Card, ...] = ()  # that may be picked
    may_miss: bool = False  # whether `??` will do


@dataclass(frozen=True)
class Button:
    """Its words make a line, unless it names a panel, an action or a file. Those take one word, and fields."""

    label: str
    words: tuple[str | Blank, ...] = ()
    note: str = ""  # a second line, such as the amount
    place: Place = "more"
    panel: str = ""
    action: str = ""
    file: str = ""
    fields: Mapping[str, str | list[str]] | None = None  # those that need no filling in
    to_table: bool = False  # whether the panels close once it is taken


@dataclass(frozen=True)
class Filled:
    """A blank as a page sends it back, with what was typed or ticked."""

    values: list[str]
    kind: str = "text"
    name: str = ""
    before: str = ""
    usual: str = ""

    @property
    def given(self) -> list[str]:
        values = [value.strip() for value in self.values if value.strip()]
        return [] if values[:1] == [self.usual] else values

    @property
    def names(self) -> list[str]:
        """Each name that was given, in quotes."""
        given = [plain(name).replace('"', "") for name in self.given]
        if self.kind == "names":
            given = [name for name in re.split("[\n,]", "".join(given)) if name.strip()]
        return [f'"{name.strip()}"' for name in given]

    @property
    def words(self) -> str:
        """What it adds to a line. A name or any text goes in quotes, so that it is never read as anything else."""
        given = [plain(value) for value in self.given]  # a phone's curly quotes are quotes to the notation
        if self.kind in ("name", "names"):
            given = self.names
        if self.kind in ("text", "amount", "count") and any(map(self._needs_quotes, given)):
            text = " ".join(given).replace('"', '""')
            return f'{self.before} "{text}"'.strip()
        return self.before + " ".join(given) if given else ""

    def _needs_quotes(self, value: str) -> bool:
        is_prose = self.kind == "text" and not self.before
        return is_prose or bool(re.search(r'[\s;#"]', value))


def line_of(parts: Iterable[str | Filled]) -> str:
    """Write the line that a button stands for, once its blanks are filled in."""
    words = (part if isinstance(part, str) else part.words for part in parts)
    return " ".join(filter(None, words))


def fields_of(blanks: Iterable[Filled]) -> dict[str, list[str]]:
    """The values that were given, by field."""
    found: dict[str, list[str]] = {}
    for blank in blanks:
        for value in blank.given:
            found.setdefault(blank.name, []).append(blank.before + value)
    return found


def amount(label: str, start: int | None = None) -> Blank:
    return Blank("amount", label, value="" if start is None else decimal(start))


def text(label: str, *, optional: bool = True) -> Blank:
    return Blank("text", label, optional=optional)


def one_of(label: str, *options: Pick, before: str = "", name: str = "") -> Blank:
    """The first is chosen to begin with."""
    return Blank("one", label, name, before=before, options=options)


def some_of(label: str, options: Iterable[Pick], *, before: str = "", optional: bool = False) -> Blank:
    return Blank("some", label, before=before, optional=optional, options=tuple(options))


def players(seats: Iterable[SeatView]) -> tuple[Pick, ...]:
    return tuple(Pick(seat.name, write_name(seat.name)) for seat in seats)


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def to_json(data: object) -> bytes:
    """On one line. A button or a blank leaves out whatever it does not use."""
    return json.dumps(data, default=_used_fields, separators=(",", ":")).encode()


def _used_fields(record: object) -> dict[str, object]:
    assert is_dataclass(record), record
    return {field.name: value for field in fields(record) if (value := getattr(record, field.name))}
