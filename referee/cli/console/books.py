"""The console's words for the books: `ledger`, `tab`, `players` and `export`."""

from pathlib import Path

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


def _flag(words: list[str], name: str) -> bool:
    """Take a word, with or without its dashes, out of the words."""
    found = [word for word in words if word.lower().lstrip("-") == name]
    for word in found:
        words.remove(word)
    return bool(found)


def _date_after(words: list[str], name: str) -> str | None:
    at = next((at for at, word in enumerate(words[:-1]) if word.lower().lstrip("-") == name), None)
    if at is None:
        return None
    del words[at]
    return words.pop(at)


def _not_understood(command: str, words: list[str], examples: str) -> Unreadable:
    return Unreadable(f"`{command}` does not take {quote(' '.join(words))}.", f"Type {examples}.", rule="usage")


def ledger(session: Session, words: list[str]) -> None:
    every_night, since, until = _flag(words, "all"), _date_after(words, "since"), _date_after(words, "until")
    if words:
        raise _not_understood("ledger", words, "`ledger`, `ledger all` or `ledger since 2026-03`")
    if every_night or since or until:
        period = Period.read(since, until)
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

    season, force = _flag(words, "all"), _flag(words, "force")
    words = [word for word in words if word not in ("-o", "--output")]
    if len(words) > 1 or any(word.startswith("-") for word in words) or (season and not words):
        raise _not_understood("export", words or ["all"], "`export`, `export night.html` or `export all season.xlsx`")
    if words:
        lines = formats.export_to(session, Path(words[0]), season=season, force=force)
    else:
        data, warnings = formats.export(session, formats.read_order("text", None, None), lambda _: None)
        lines = [*data.decode().splitlines(), *warnings]
    for line in lines:
        say(line)
