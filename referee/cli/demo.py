"""A short night, typed into a scratch database."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from rich.console import RenderableType

from referee.cli.terminal import show, show_json, text
from referee.cli.views.ledger import ledger_view
from referee.cli.views.rulings import rulings_view
from referee.core.errors import Refusal
from referee.journal.journal import Journal
from referee.journal.session import Session
from referee.ledger.ledger import ledger_of
from referee.rulebook.house import House

if TYPE_CHECKING:
    from referee.cli.serving import Serve

_SHEET = Path(__file__).with_name("demo.txt")
_PAUSE = 2.5  # seconds after each line, and twice that after a kill or the end of a hand


def play_demo(*, as_json: bool) -> None:
    with _scratch_session() as session:
        for line in _lines():
            shown = _type(session, line)
            if not as_json:
                show(*shown)
        if as_json:
            show_json(session.table.status())
        else:
            show("", ledger_view(ledger_of(session)), "", "`referee play` opens the console for a night of your own.")


def serve_demo(asked: "Serve") -> None:
    """It begins when a screen is watching, and leaves off if someone there enters a line."""
    from referee.cli.serving import served, until_stopped, wait_forever

    def tell(*things: RenderableType) -> None:
        if not asked.as_json:
            show(*things)
            sys.stdout.flush()

    with until_stopped(), _scratch_session() as session, served(session, asked, pinned=True) as site:
        tell("The demo begins when you open the TV's link.")
        while not site.is_watched:
            time.sleep(0.1)
        for line in _lines():
            if not line.startswith("#"):
                time.sleep(_PAUSE * 2 if _is_worth_a_look(session) else _PAUSE)
            if session.catch_up():
                break
            tell(*_type(session, line))
        tell("", "The table is yours: play on from the dealer's screen. Ctrl-C stops it, and nothing is kept.")
        wait_forever()


def _is_worth_a_look(session: Session) -> bool:
    from referee.web.story import Story

    story = Story.of(session.table)
    return bool(story.kill() or story.winners())


@contextmanager
def _scratch_session() -> Iterator[Session]:
    with TemporaryDirectory() as scratch, Journal(Path(scratch) / "demo.db", create=True) as journal:
        yield Session.create(journal, "demo", House())


def _lines() -> list[str]:
    return _SHEET.read_text(encoding="utf-8").splitlines()


def _type(session: Session, line: str) -> list[RenderableType]:
    typed = line.removeprefix("#! ")  # a line that is there to be refused
    if typed.startswith("#"):
        return [text(""), text(typed.lstrip("# "), "italic")]
    try:
        return [text(f"> {typed}", "bold"), rulings_view(session.enter(typed, if_unchanged=True))]
    except Refusal as refusal:
        return [text(f"> {typed}", "bold"), text(f"Refused. {refusal.message}", "red")]
