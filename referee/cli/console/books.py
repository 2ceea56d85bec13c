"""The console's words for the books: `ledger`, `tab`, `players` and `export`."""

from pathlib import Path

from referee.cli.console.words import take_flag, take_value
from referee.cli.terminal import say, show
from referee.cli.views.ledger import ledger_view, standings_view
from referee.cli.views.tab import regulars_view, statement_view, tab_view
from referee.core.errors import Unreadable
from referee.core.words import quote
from referee.journal.session import Session
from referee.ledger.ledger import ledger_of
from referee.ledger.period import Period
from referee.ledger.regulars import possible_merges, regulars_in
from referee.ledger.standings import standings_in
from referee.ledger.tab import statements_in, tabs_in


def _season(words: list[str]) -> Period | None:
    """The period asked for, or None for tonight."""
    every_night, since, until = take_flag(words, "all"), take_value(words, "since"), take_value(words, "until")
    return Period.read(since, until) if every_night or since or until else None


def _not_understood(command: str, words: list[str], examples: str) -> Unreadable:
    return Unreadable(f"`{command}` does not take {quote(' '.join(words))}.", f"Type {examples}.", rule="usage")


def ledger(session: Session, words: list[str]) -> None:
    period = _season(words)
    if words:
        raise _not_understood("ledger", words, "`ledger`, `ledger all` or `ledger since 2026-03`")
    if period is not None:
        show(standings_view(standings_in(session.journal, period), period))
    else:
        show(ledger_view(ledger_of(session)))


def tab(session: Session, words: list[str]) -> None:
    if any(word.startswith("--") for word in words):
        raise _not_understood("tab", words, "`tab` or `tab Ann` here. `referee tab` has the rest")
    journal = session.journal
    show(statement_view(statements_in(journal, " ".join(words))) if words else tab_view(tabs_in(journal)))


def players(session: Session, words: list[str]) -> None:
    from referee.cli.commands.club import change_players

    if words:
        say(change_players(session.journal, words))
    else:
        show(regulars_view(regulars_in(session.journal), possible_merges(session.journal)))


def export(session: Session, words: list[str]) -> None:
    """With no file, the text for the chat."""
    from referee.formats import export as formats
    from referee.formats.saving import save

    period, force = _season(words), take_flag(words, "force")
    format, rows = take_value(words, "format"), take_value(words, "rows")
    words = [word for word in words if word not in ("-o", "--output")]
    if words and not format and words[0].lower() in formats.FORMATS:
        format = words.pop(0)
    if len(words) > 1 or any(word.startswith("-") for word in words):
        raise _not_understood("export", words, "`export`, `export night.html` or `export all season.xlsx`")
    file = Path(words[0]) if words else None
    if not file and (format := format or "text").lower() != "text":
        raise Unreadable("Only the text can be shown here.", "Name a file, as in `export night.html`.", rule="usage")
    order = formats.read_order(format, file, rows, season=period is not None)
    if period is None:
        what, (data, warnings) = f"session {session.name}", formats.export(session, order, lambda _: None)
    else:
        what, (data, warnings) = f"the season{period.words}", formats.export_season(session.journal, order, period)
    if file:
        save(file, data, force=force)
    lines = [f"Wrote {what} to {file}, as {order.format}."] if file else data.decode().splitlines()
    for line in (*lines, *warnings):
        say(line)
