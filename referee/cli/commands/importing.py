"""Bringing in a file as a session."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from referee.cli.options import Db, HouseFile, Json
from referee.cli.terminal import progress, say, show_json
from referee.core.words import counted

if TYPE_CHECKING:
    pass


def import_file(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A sheet or PHH file. - is standard input.")],
    session: Annotated[str | None, typer.Option(metavar="NAME", help="Its name. By default, the file's.")] = None,
    house: HouseFile = None,
    db: Db = None,
    as_json: Json = False,
) -> None:
    """Store a sheet or PHH file as a new session, whole or not at all.

    Example: referee import examples/evening.txt --session thursday
    """
    from referee.cli.checking import LONG, table_of

    table = table_of(file, house, as_json=as_json)

    from referee.journal.journal import Journal
    from referee.journal.session import Session

    entries, suggested = len(table.record), "" if file == "-" else Path(file).stem
    with Journal(db, create=True) as journal, progress("Storing", entries, long=entries > LONG // 10) as done:
        stored = Session.store(journal, session, table, tournament=table.tournament, suggested=suggested, progress=done)
        if as_json:
            return show_json({"session": stored.name} | stored.table.status())
        hands = counted(stored.table.engine.night.hands, "hand")
    return say(f"Stored {hands} as session {stored.name}. `referee ledger` shows the results.")


COMMANDS: dict[str, Callable[..., None]] = {"import": import_file}
