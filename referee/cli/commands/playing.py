"""Commands that run a night."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated

import typer

from referee.app.opening import open_journal, stored, to_write
from referee.cli.options import Db, HouseFile, Json, NoDb, SessionName
from referee.core.errors import Unreadable

if TYPE_CHECKING:
    from referee.cli.serving import Serve

AlsoServe = Annotated[bool, typer.Option("--serve", help="Also put the table on the TV and on phones.")]
Port = Annotated[
    int | None, typer.Option("--port", metavar="N", min=0, max=65535, help="By default, 8666. 0 picks a free one.")
]
Lan = Annotated[bool, typer.Option("--lan", help="Let in phones and TVs on the home network.")]


def demo(
    also_serve: AlsoServe = False, port: Port = None, lan: Lan = False, as_json: Json = False, _db: NoDb = None
) -> None:
    """Play a short example night, with its rulings and ledger.

    It uses a scratch database, and leaves yours alone.

    Example: referee demo
    """
    from referee.cli.demo import play_demo, serve_demo

    if asked := _asked_to_serve(also_serve, port, lan, as_json):
        serve_demo(asked)
    else:
        play_demo(as_json=as_json)


def play(
    session: SessionName = None,
    house: HouseFile = None,
    also_serve: AlsoServe = False,
    port: Port = None,
    lan: Lan = False,
    db: Db = None,
    as_json: Json = False,
) -> None:
    """Open the dealer's console.

    With no terminal, it reads lines from standard input.

    Example: referee play --house nickel-club
    """
    from referee.cli.console.loop import run_console

    asked = _asked_to_serve(also_serve, port, lan, as_json)
    with open_journal(db) as journal:
        raise typer.Exit(run_console(journal, session, house, as_json=as_json, serve=asked))


def serve(
    port: Port = None,
    lan: Lan = False,
    session: SessionName = None,
    house: HouseFile = None,
    db: Db = None,
    as_json: Json = False,
) -> None:
    """Put the table on the TV, and on everyone's phone.

    It prints the links for the dealer and the TV, and runs until Ctrl-C.

    Example: referee serve --lan
    """
    from referee.cli.serving import Serve, served, until_stopped, wait_forever
    from referee.cli.terminal import say

    with until_stopped(), open_journal(db) as journal:
        found = stored(to_write(journal, session, house)[0])
        with served(found, Serve(port, lan, as_json), pinned=session is not None):
            if not as_json:
                say("Ctrl-C stops it. Every line is saved as it is entered.")
            wait_forever()


def _asked_to_serve(also_serve: bool, port: int | None, lan: bool, as_json: bool) -> "Serve | None":
    if also_serve:
        from referee.cli.serving import Serve

        return Serve(port, lan, as_json)
    if lan or port is not None:
        raise Unreadable("--port and --lan are for the live table.", "Add --serve.", rule="usage")
    return None


COMMANDS: dict[str, Callable[..., None]] = {"demo": demo, "play": play, "serve": serve}
