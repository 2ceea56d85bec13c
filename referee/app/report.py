"""An answer, as a few kinds of block. Each front end knows how to draw these, and nothing of what they say."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import Literal, NamedTuple

from referee.core.errors import Refusal

# A `hint` tells what to type at a terminal, so a page leaves it out.
Tone = Literal["plain", "strong", "soft", "hint", "warning", "good", "bad", "accent", "red"]


class Audience(Enum):
    """Where an answer will be read, which decides what may be asked there."""

    TERMINAL = auto()  # whoever keeps the database
    DEALERS_SCREEN = auto()  # the dealer, who may be playing too
    PHONE = auto()


@dataclass(frozen=True)
class Span:
    text: str
    tone: Tone = "plain"


Phrase = str | Span | Sequence[str | Span]


def spans(phrase: Phrase) -> list[Span]:
    parts = [phrase] if isinstance(phrase, str | Span) else phrase
    return [Span(part) if isinstance(part, str) else part for part in parts]


@dataclass(frozen=True)
class Subheading:
    text: str


@dataclass(frozen=True)
class Paragraph:
    """Sentences, or with no text, a blank line."""

    text: Phrase = ""
    tone: Tone = "plain"
    indent: int = 0


@dataclass(frozen=True)
class Bullets:
    heading: str
    lines: Sequence[str]
    numbered: bool = False
    compact: bool = False  # a terminal runs them together, to keep the table in sight


@dataclass(frozen=True)
class Tabular:
    head: Sequence[str]
    rows: Sequence[Sequence[Phrase]]
    figures: Sequence[int] = ()  # the columns that line up on the right
    unbroken: Sequence[int] = ()  # the columns that are never wrapped
    show_head: bool = True  # in a terminal; a page always has it
    indent: int = 0


@dataclass(frozen=True)
class Flow:
    """Short items, side by side."""

    items: Sequence[Phrase]
    indent: int = 0


@dataclass(frozen=True)
class Numbered:
    """Lines beside the number of their entry. One with None goes on from the line before."""

    rows: Sequence[tuple[int | None, Phrase]]


class LogRow(NamedTuple):
    number: int
    time: str
    words: str
    fate: str
    phone: str  # the name of the player whose phone sent it
    hand: int | None


@dataclass(frozen=True)
class EntryLog:
    rows: Sequence[LogRow]


@dataclass(frozen=True)
class Payments:
    rows: Sequence[tuple[str, str, str]]  # payer, payee and amount


@dataclass(frozen=True)
class ToCopy:
    """A line that is to be pasted whole, and so is never broken."""

    text: str


Block = ToCopy | Subheading | Paragraph | Bullets | Tabular | Flow | Numbered | EntryLog | Payments

BLANK = Paragraph()


class Attachment(NamedTuple):
    """A file that was asked for."""

    name: str  # for a download
    data: bytes
    path: Path | None  # where it was asked to go
    overwrite: bool


@dataclass(frozen=True)
class Report:
    title: str  # for a page
    blocks: Sequence[Block] = ()
    data: object = None  # what --json prints
    notes: Sequence[str] = ()  # what the blocks say and the data does not, for standard error under --json
    asides: Sequence[str] = ()  # what the data says and the blocks do not, for standard error without --json
    warnings: Sequence[str] = ()  # what neither says
    refusal: Refusal | None = None  # why the answer stops short
    status: int = 0  # of the command
    attachment: Attachment | None = None
    final: bool = False  # it changed the books or took long, so a page does not ask again to keep it fresh
