"""Commands that run a night."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import typer

from referee.cli.options import Db, HouseFile, Json, NoDb, SessionName

if TYPE_CHECKING:
    pass


def demo(as_json: Json = False, _db: NoDb = None) -> None:
    """Play a short example night, with its rulings and ledger.

    It uses a scratch database, and leaves yours alone.

    Example: referee demo
    """
    from referee.cli.demo import play_demo

    play_demo(as_json=as_json)


def play(session: SessionName = None, house: HouseFile = None, db: Db = None, as_json: Json = False) -> None:
    """Open the dealer's console.

    With no terminal, it reads lines from standard input.

    Example: referee play --house nickel-club
    """
    from referee.cli.console.loop import run_console
    from referee.journal.journal import Journal

    with Journal(db, create=True) as journal:
        raise typer.Exit(run_console(journal, session, house, as_json=as_json))


COMMANDS: dict[str, Callable[..., None]] = {"demo": demo, "play": play}
