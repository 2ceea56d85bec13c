"""Commands about the club from week to week: `tab` and `players`."""

from typing import TYPE_CHECKING, Annotated

import typer

from referee.cli.options import Db, Json
from referee.cli.terminal import say, show, show_json, warn
from referee.core.errors import Unreadable
from referee.core.words import counted

if TYPE_CHECKING:
    from referee.journal.journal import Journal

Since = Annotated[
    str | None, typer.Option("--since", metavar="DATE", help="The first day, month or year, as in 2026-03-05.")
]
Until = Annotated[str | None, typer.Option("--until", metavar="DATE", help="The last day, month or year.")]

_NIGHTS = "`earlier` (all but the latest session), `all`, or a session's name"


def tab(
    name: Annotated[str | None, typer.Argument(metavar="[NAME]", help="One player's statement.")] = None,
    settle: Annotated[
        str | None, typer.Option("--settle", metavar="NIGHTS", help=f"Mark nights as paid up: {_NIGHTS}.")
    ] = None,
    reopen: Annotated[
        str | None, typer.Option("--reopen", metavar="NIGHTS", help="Put such nights back on the tab.")
    ] = None,
    since: Since = None,
    until: Until = None,
    db: Db = None,
    as_json: Json = False,
) -> None:
    """Show what is still owed over every night, and the fewest payments.

    `referee do paid` records that they were made. --since and --until narrow --settle and --reopen.

    Example: referee tab Ann
    """
    from referee.cli.views.tab import statement_view, tab_view
    from referee.journal.journal import Journal
    from referee.ledger.marks import mark
    from referee.ledger.period import Period
    from referee.ledger.tab import statement_data, statements_in, tab_data, tabs_in

    which = reopen if settle is None else settle
    if sum(each is not None for each in (name, settle, reopen)) > 1:
        advice = "To record one player's payments, enter `paid NAME`."
        raise Unreadable("`tab` takes only one of a name, --settle and --reopen.", advice, rule="usage")
    if which is None and (since, until) != (None, None):
        advice = "`referee ledger --all` takes --since and --until."
        raise Unreadable("The tab is what is open now, so it has no dates of its own.", advice, rule="usage")
    with Journal(db) as journal:
        if name is not None:
            statements = statements_in(journal, name)
            return show_json(statement_data(statements)) if as_json else show(statement_view(statements))
        if which is not None:
            nights = mark(journal, which, Period.read(since, until), settled=settle is not None)
            (warn if as_json else say)(_marked(nights, settled=settle is not None))
        tabs = tabs_in(journal)
    if not as_json:
        return show(tab_view(tabs))
    for note in dict.fromkeys(note for each in tabs for note in each.notes):
        warn(note)
    return show_json(tab_data(tabs))


def _marked(nights: list[str], *, settled: bool) -> str:
    which = nights[0] if len(nights) == 1 else f"{counted(len(nights), 'night')}, {nights[0]} to {nights[-1]},"
    if not settled:
        return f"Put {which} back on the tab."
    return f"Marked {which} as settled. Payments recorded on other nights still count. --reopen takes this back."


def players(
    words: Annotated[list[str] | None, typer.Argument(metavar="[merge FROM INTO | unmerge NAME]")] = None,
    db: Db = None,
    as_json: Json = False,
) -> None:
    """List the regulars, or make two names one person.

    A merge changes no entry and no seal, and `unmerge` takes it back.

    Example: referee players merge Mike Michael
    """
    from referee.cli.views.tab import regulars_view
    from referee.journal.journal import Journal
    from referee.ledger.regulars import possible_merges, regulars_in

    with Journal(db) as journal:
        if words:
            (warn if as_json else say)(change_players(journal, words))
        if as_json:
            show_json([regular.data for regular in regulars_in(journal)])
        elif not words:
            show(regulars_view(regulars_in(journal), possible_merges(journal)))


def change_players(journal: "Journal", words: list[str]) -> str:
    """Carry out `merge FROM INTO` or `unmerge NAME`, and say what was done."""
    from referee.ledger.regulars import merge, typed_name, unmerge

    match [words[0].lower(), *words[1:]]:
        case ["merge", word, other] | ["merge", word, "into", other]:
            name, into = merge(journal, word, other)
            return (
                f"{name} is now {into}, on every night. `referee players unmerge {typed_name(name)}` takes this back."
            )
        case ["unmerge", word]:
            name, into = unmerge(journal, word)
            return f"{name} and {into} are two people again."
    advice = 'Put a name with a space in quotes, as in "Big Tom".'
    raise Unreadable("`players` takes `merge FROM INTO`, `unmerge NAME` or nothing.", advice, rule="usage")
