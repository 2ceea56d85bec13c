"""What a panel is made of: the blocks of a report, and controls."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from referee.app.live.buttons import Button
from referee.app.live.keys import Keys
from referee.app.records import Records
from referee.app.report import Audience, Block
from referee.journal.session import Session
from referee.table.table import Table
from referee.table.view import View, Viewer

Control = dict[str, Any]  # buttons, a form or a link, as the page takes it
Piece = Block | Control | None


class Panel(NamedTuple):
    title: str
    pieces: Sequence[Block | Control]
    final: bool = False  # it is not asked for again when the table changes


class PanelRequest(NamedTuple):
    session: Session
    viewer: Viewer
    words: str  # of the button that opened the panel
    fields: Mapping[str, list[str]]
    keys: Keys
    tv_link: str
    invitation: Callable[[], dict[str, Any]]  # the code that phones scan
    pinned: bool

    @property
    def table(self) -> Table:
        return self.session.table

    @property
    def view(self) -> View:
        return self.table.view(self.viewer)

    @property
    def record(self) -> Records:
        return Records.at(self.session)

    @property
    def audience(self) -> Audience:
        return Audience.DEALERS_SCREEN if self.viewer.is_dealer else Audience.PHONE


def panel(title: str, *pieces: Piece) -> Panel:
    return Panel(title, [piece for piece in pieces if piece])


def buttons(*each: Button | None) -> Control | None:
    """Side by side."""
    present = [button for button in each if button]
    return {"kind": "buttons", "buttons": present} if present else None


def rows(each: Iterable[Button]) -> Control:
    """One under another."""
    return {"kind": "rows", "buttons": list(each)}


def form(button: Button) -> Control:
    """A button with its blanks already open."""
    return {"kind": "form", "button": button}


def finder(label: str, groups: dict[str, list[tuple[Button, str]]]) -> Control:
    """Rows under headings, each with the words that a search finds it by."""
    return {"kind": "finder", "label": label, "groups": [[name, each] for name, each in groups.items() if each]}
