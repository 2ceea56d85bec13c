"""A short night, typed into a scratch database."""

from pathlib import Path
from tempfile import TemporaryDirectory

from rich.console import RenderableType

from referee.cli.terminal import show, show_json, text
from referee.cli.views.ledger import ledger_view
from referee.cli.views.rulings import rulings_view
from referee.core.errors import Refusal
from referee.journal.journal import Journal
from referee.journal.session import Session
from referee.ledger.ledger import ledger_of
from referee.rulebook.house import House

_SHEET = Path(__file__).with_name("demo.txt")


def play_demo(*, as_json: bool) -> None:
    with TemporaryDirectory() as scratch, Journal(Path(scratch) / "demo.db", create=True) as journal:
        session = Session.create(journal, "demo", House())
        for line in _SHEET.read_text(encoding="utf-8").splitlines():
            typed = line.removeprefix("#! ")  # a line that is there to be refused
            if typed.startswith("#"):
                shown: list[RenderableType] = [text(""), text(typed.lstrip("# "), "italic")]
            else:
                try:
                    shown = [text(f"> {typed}", "bold"), rulings_view(session.enter(typed))]
                except Refusal as refusal:
                    shown = [text(f"> {typed}", "bold"), text(f"Refused. {refusal.message}", "red")]
            if not as_json:
                show(*shown)
        if as_json:
            show_json(session.table.status())
        else:
            show("", ledger_view(ledger_of(session)), "", "`referee play` opens the console for a night of your own.")
