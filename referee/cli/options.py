"""The flags that commands share."""

from pathlib import Path
from typing import Annotated

import typer

from referee.core.errors import Unreadable
from referee.core.words import quote


def complete_game(incomplete: str) -> list[str]:
    from referee.rulebook.shipped import game_names

    return [name for name in game_names() if name.startswith(incomplete.lower())]


Db = Annotated[
    Path | None,
    typer.Option("--db", envvar="REFEREE_DB", metavar="FILE", help="The database. By default, in your data folder."),
]
SessionName = Annotated[
    str | None, typer.Option("--session", metavar="NAME", help="The session. By default, the one made last.")
]
HouseFile = Annotated[
    str | None,
    typer.Option("--house", envvar="REFEREE_HOUSE", metavar="FILE", help="A house file, or the name of a shipped one."),
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON and nothing else.")]
WhatIf = Annotated[
    list[str] | None, typer.Option("--with", metavar="KEY=VALUE", help="Another value for a toggle. May be repeated.")
]
Version = Annotated[bool, typer.Option("--version", is_eager=True, help="Print the version and exit.")]
# So that a script can pass the same --db to every command.
NoDb = Annotated[str | None, typer.Option("--db", hidden=True)]


def pairs(what_if: list[str] | None) -> tuple[tuple[str, str], ...]:
    """The toggles and values given with --with."""
    found = [word.partition("=") for word in what_if or ()]
    for key, equals, _ in found:
        if not equals:
            raise Unreadable(f"--with takes KEY=VALUE, as in --with wild=2, not {quote(key)}.", rule="usage")
    return tuple((key.strip().lower().replace("-", "_"), value) for key, _, value in found)
