"""What a panel is made of. A page knows how to draw these few blocks, and nothing of what they say."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal, NamedTuple

from referee.core.errors import Unreadable
from referee.core.words import quote
from referee.journal.session import Session
from referee.table.table import Table
from referee.table.view import View, Viewer
from referee.web.addresses import Address
from referee.web.buttons import Button
from referee.web.keys import Keys

Block = dict[str, Any]
Tone = Literal["plain", "strong", "soft", "warning", "verbatim"]


class Question(NamedTuple):
    session: Session
    viewer: Viewer
    words: str  # of the button that opened the panel
    keys: Keys
    address: Address
    pinned: bool

    @property
    def table(self) -> Table:
        return self.session.table

    @property
    def view(self) -> View:
        return self.table.view(self.viewer)


def panel(title: str, *blocks: Block | None) -> Block:
    return {"title": title, "blocks": [block for block in blocks if block]}


def heading(words: str) -> Block:
    return {"kind": "heading", "text": words}


def paragraph(words: str, tone: Tone = "plain") -> Block | None:
    return {"kind": "paragraph", "text": words, "tone": tone} if words else None


def bullets(lines: Iterable[str], *, numbered: bool = False) -> Block:
    return {"kind": "bullets", "lines": list(lines), "numbered": numbered}


def grid(head: Sequence[str], rows: Iterable[Sequence[str]]) -> Block:
    return {"kind": "grid", "head": head, "rows": list(rows)}


def buttons(*each: Button | None) -> Block | None:
    """Side by side."""
    return {"kind": "buttons", "buttons": present} if (present := [button for button in each if button]) else None


def rows(each: Iterable[Button]) -> Block:
    """One under another."""
    return {"kind": "rows", "buttons": list(each)}


def form(button: Button) -> Block:
    """A button with its blanks already open."""
    return {"kind": "form", "button": button}


def finder(label: str, groups: dict[str, list[tuple[Button, str]]]) -> Block:
    """Rows under headings, each with the words that a search finds it by."""
    return {"kind": "finder", "label": label, "groups": [[name, each] for name, each in groups.items() if each]}


def number_in(words: str) -> int:
    if not (words.isascii() and words.isdigit() and len(words) < 12):
        raise Unreadable(f"{quote(words)} is not a number.", "Pick an entry from the log.", rule="number")
    return int(words)
