"""The flags that commands share."""

from pathlib import Path
from typing import Annotated

import typer

Db = Annotated[
    Path | None,
    typer.Option("--db", envvar="REFEREE_DB", metavar="FILE", help="The database. By default, in your data folder."),
]
SessionName = Annotated[
    str | None,
    typer.Option("--session", metavar="NAME", help="The session. By default, the latest."),
]
HouseFile = Annotated[
    str | None,
    typer.Option("--house", envvar="REFEREE_HOUSE", metavar="FILE", help="A house file, or the name of a shipped one."),
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON and nothing else.")]
Version = Annotated[bool, typer.Option("--version", is_eager=True, help="Print the version and exit.")]
# So that a script can pass the same --db to every command.
NoDb = Annotated[str | None, typer.Option("--db", hidden=True)]
