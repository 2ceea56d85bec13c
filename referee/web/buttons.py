"""A button is words to send, some of which may be blanks to fill in first. It is all that a page knows of poker."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, fields, is_dataclass
from typing import Literal, NamedTuple

from referee.core.cards import Card
from referee.core.money import decimal
from referee.notation.writer import write_name
from referee.table.view import SeatView

Place = Literal["main", "fold", "choice", "size", "more"]  # each keeps its own spot on the screen, from turn to turn


class Option(NamedTuple):
    label: str
    words: str


@dataclass(frozen=True)
class Blank:
    """Something to fill in. Left empty, or at its `usual` value, it adds no words."""

    kind: Literal["text", "name", "names", "amount", "count", "cards", "one", "some"]
    label: str
    before: str = ""  # goes in front of the answer, with no space added
    value: str = ""  # what it starts with
    usual: str = ""
    optional: bool = False
    about: str = ""
    group: str = ""  # blanks with a group are folded away under that heading
    options: tuple[Option, ...] = ()
    least: str = ""  # of an amount, a count, or how many cards
    most: str = ""
    step: str = ""
    cards: tuple[Card, ...] = ()  # that may be picked
    may_miss: bool = False  # whether `??` will do


@dataclass(frozen=True)
class Button:
    """Its words go to the referee as a line, unless it names a panel, an action or a file to take them."""

    label: str
    words: tuple[str | Blank, ...] = ()
    note: str = ""  # a second line, such as the amount
    place: Place = "more"
    panel: str = ""
    action: str = ""
    file: str = ""


def amount(label: str, start: int | None = None) -> Blank:
    return Blank("amount", label, value="" if start is None else decimal(start))


def text(label: str, *, optional: bool = True) -> Blank:
    return Blank("text", label, optional=optional)


def one_of(label: str, *options: Option, before: str = "") -> Blank:
    """The first is chosen to begin with."""
    return Blank("one", label, before=before, options=options)


def some_of(label: str, options: Iterable[Option], *, before: str = "", optional: bool = False) -> Blank:
    return Blank("some", label, before=before, optional=optional, options=tuple(options))


def players(seats: Iterable[SeatView]) -> tuple[Option, ...]:
    return tuple(Option(seat.name, write_name(seat.name)) for seat in seats)


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def to_json(data: object) -> bytes:
    """On one line. A button or a blank leaves out whatever it does not use."""
    return json.dumps(data, default=_used_fields, separators=(",", ":")).encode()


def _used_fields(record: object) -> dict[str, object]:
    assert is_dataclass(record), record
    return {field.name: value for field in fields(record) if (value := getattr(record, field.name))}
