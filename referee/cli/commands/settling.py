"""Commands for the end of the night."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from referee.cli.commands.club import Since, Until, players, tab
from referee.cli.opening import reading
from referee.cli.options import Db, Json, SessionName
from referee.cli.terminal import progress, say, show, show_json, warn
from referee.core.errors import Unreadable
from referee.core.words import printable

if TYPE_CHECKING:
    from referee.ledger.period import Period

_MANY_HANDS = 300  # enough for a wait that is felt


def ledger(
    every_night: Annotated[bool, typer.Option("--all", help="Standings over every session.")] = False,
    since: Since = None,
    until: Until = None,
    session: SessionName = None,
    db: Db = None,
    as_json: Json = False,
) -> None:
    """Show each player's result, and the fewest payments that settle up.

    Example: referee ledger --session thursday
    """
    from referee.cli.views.ledger import ledger_view
    from referee.ledger.ledger import ledger_of
    from referee.ledger.wording import obstacles

    if (period := _season(every_night, since, until, session)) is not None:
        return _standings(db, period, as_json=as_json)
    with reading(db, session) as found:
        night = ledger_of(found)
    if not as_json:
        return show(ledger_view(night))
    for obstacle in obstacles(night):
        warn(obstacle)
    return show_json(night.data)


def _season(every_night: bool, since: str | None, until: str | None, session: str | None) -> "Period | None":
    """The period asked for, or None for one night. A date implies --all."""
    from referee.ledger.period import Period

    if not every_night and since is None and until is None:
        return None
    if session is not None:
        cause = "--all, --since and --until add up many sessions, and --session picks one."
        raise Unreadable(cause, "Leave one of them out.", rule="usage")
    return Period.read(since, until)


def _standings(db: Path | None, period: "Period", *, as_json: bool) -> None:
    from referee.cli.views.ledger import standings_view
    from referee.journal.journal import Journal
    from referee.ledger.standings import standings_data, standings_in

    with Journal(db) as journal:
        standings = standings_in(journal, period)
    return show_json(standings_data(standings)) if as_json else show(standings_view(standings, period))


def export(
    format: Annotated[
        str | None,
        typer.Option(
            "--format",
            metavar="FORMAT",
            help="text, csv, xlsx, json, html, sheet or phh. By default, the file's suffix.",
        ),
    ] = None,
    output: Annotated[
        Path | None, typer.Option("-o", "--output", metavar="FILE", help="By default, standard output.")
    ] = None,
    rows: Annotated[
        str | None,
        typer.Option(
            "--rows", metavar="ROWS", help="For csv: players, hands or postings. With --all: players, nights or games."
        ),
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
    every_night: Annotated[bool, typer.Option("--all", help="The season: text, csv, xlsx, json or html.")] = False,
    since: Since = None,
    until: Until = None,
    session: SessionName = None,
    db: Db = None,
    as_json: Annotated[bool, typer.Option("--json", help="The same as --format json.")] = False,
) -> None:
    """Write the night or the season out: for a chat, a spreadsheet, a browser or another machine.

    Example: referee export -o thursday.html
    """
    from referee.formats import export as formats
    from referee.formats.saving import save
    from referee.journal.journal import Journal

    if as_json and (format := format or "json").lower() != "json":
        raise Unreadable("--json asks for another format than --format does.", "Leave one of them out.", rule="usage")
    output = None if output == Path("-") else output
    period = _season(every_night, since, until, session)
    order = formats.read_order(format, output, rows, season=period is not None)
    if period is not None:
        with Journal(db) as journal:
            what, (data, warnings) = f"the season{period.words}", formats.export_season(journal, order, period)
    else:
        with reading(db, session) as found:
            what, hands = f"session {found.name}", found.record.closed
            with progress("Exporting", hands, long=order.format == "html" and hands > _MANY_HANDS) as done:
                data, warnings = formats.export(found, order, done)
    if output:
        save(output, data, force=force)
        say(f"Wrote {what} to {output}, as {order.format}.")
    else:
        _print(data)
    for warning in warnings:
        warn(warning)


def _print(data: bytes) -> None:
    """A pipe gets the very bytes that a file would. A terminal is not handed a sheet's control characters."""
    if sys.stdout.isatty():
        for line in data.splitlines():
            print(printable(line.decode("utf-8-sig")))
    else:
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()


COMMANDS: dict[str, Callable[..., None]] = {"ledger": ledger, "tab": tab, "players": players, "export": export}
