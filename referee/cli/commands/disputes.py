"""Commands that look at a session and change nothing."""

from collections.abc import Callable
from typing import Annotated

import typer

from referee.cli.opening import reading
from referee.cli.options import Db, Json, SessionName, WhatIf, pairs
from referee.cli.terminal import show, show_json


def status(session: SessionName = None, db: Db = None, as_json: Json = False) -> None:
    """Show the table: boards, pot, whose turn it is and the legal moves.

    Example: referee status
    """
    from referee.cli.views.table import status_view

    with reading(db, session) as found:
        if as_json:
            show_json(found.table.status())
        else:
            show(status_view(found.table.view()))


def why(
    entry: Annotated[int | None, typer.Argument(metavar="[ENTRY]", help="Its number. By default, the last.")] = None,
    session: SessionName = None,
    db: Db = None,
    as_json: Json = False,
) -> None:
    """Explain an entry: the rule, the toggle and where its value came from.

    Example: referee why 42
    """
    from referee.cli.answers import answer_why

    with reading(db, session) as found:
        answer_why(found.table, entry, as_json=as_json)


def log(
    words: Annotated[
        list[str] | None, typer.Argument(metavar="[WORD...]", help="A player, a verb, a card or `hand N` to find.")
    ] = None,
    last: Annotated[int | None, typer.Option("--last", metavar="N", min=1, help="Only the last N entries.")] = None,
    session: SessionName = None,
    db: Db = None,
    as_json: Json = False,
) -> None:
    """List the entries by number, with those undone, struck or amended.

    Example: referee log Ann buyin
    """
    from referee.cli.answers import answer_log

    with reading(db, session) as found:
        answer_log(found.table, last, words or (), as_json=as_json)


def replay(
    hand: Annotated[int | None, typer.Argument(metavar="[HAND]", help="Its number. By default, the last.")] = None,
    until: Annotated[int | None, typer.Option("--until", metavar="ENTRY", help="Stop after this entry.")] = None,
    what_if: WhatIf = None,
    odds: Annotated[bool, typer.Option("--odds", help="Add the odds, from the cards that everyone had seen.")] = False,
    session: SessionName = None,
    db: Db = None,
    as_json: Json = False,
) -> None:
    """Replay a hand, each ruling with its reason.

    With --with, it shows what other rules would have given, and changes nothing.

    Example: referee replay 3 --with low=ace_to_five
    """
    from referee.cli.answers import answer_replay

    with reading(db, session) as found:
        answer_replay(found.table, hand, until, pairs(what_if), odds=odds, as_json=as_json)


COMMANDS: dict[str, Callable[..., None]] = {"status": status, "why": why, "log": log, "replay": replay}
