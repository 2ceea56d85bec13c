"""Finding or starting the session to record in."""

import os
import warnings
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from typing import TYPE_CHECKING

from referee.core.errors import Refusal, Unreadable
from referee.core.money import CHIPS, cash

if TYPE_CHECKING:
    from referee.journal.journal import Journal
    from referee.journal.session import Session

START_ANYWAY = "Start a new night anyway?"


def idle_words(idle: timedelta) -> str:
    return f"{idle.days} days" if idle.days > 1 else f"{idle // timedelta(hours=1)} hours"


def open_journal(db: Path | None) -> "Journal":
    """Open the database, which is made if there is none."""
    from referee.journal.journal import Journal

    return Journal(db, create=True)


def to_write(journal: "Journal", name: str | None, house: str | None) -> tuple["Session", bool]:
    """The session to add to, and whether it was started for this. A void night is added to only by name."""
    from referee.journal.decisions import Decisions
    from referee.journal.session import Session
    from referee.rulebook.loading import load_house

    session, started = Session.open_or_start(journal, name, lambda: load_house(house))
    if name is None and session.id in Decisions.read(journal).void:
        return start(journal, None, house, warnings.warn)[0], True
    if house and not started and house != os.environ.get("REFEREE_HOUSE") and load_house(house) != session.house:
        cause = f"Session {session.name} keeps the house rules that it began with, which differ from {house}."
        raise Unreadable(cause, "Leave out --house and use `set`, or start `referee new --house FILE`.", rule="usage")
    return session, started


def unfinished(session: "Session") -> str:
    """Say what keeps a night from being settled: a pot, a running tournament or counts that are off. Or nothing."""
    from referee.journal.decisions import Decisions
    from referee.ledger.ledger import ledger_of

    if session.currency == CHIPS or session.id in Decisions.read(session.journal).void:
        return ""
    night = ledger_of(session)
    if night.pot:
        return f"Session {session.name} still has {cash(night.pot, night.currency)} in the pot."
    if night.running and not night.settled:
        return f"The tournament in session {session.name} is still running."
    if night.gap and not night.settled:
        off = f"{cash(abs(night.gap), night.currency)} {'over' if night.gap > 0 else 'short'}"
        return f"The counts in session {session.name} are {off}."
    return ""


def last_unfinished(journal: "Journal") -> str:
    """Say the same of the latest night, if there is one that can be read."""
    from referee.journal.session import Session

    with suppress(Refusal):
        return unfinished(Session.open(journal, None))
    return ""


def reopened(tonight: "Session", name: str) -> "Session":
    """Return the night with this name, ready to record in."""
    from referee.journal.session import Session

    session = Session.open(tonight.journal, name)
    if session.id == tonight.id:
        return tonight
    session.table.view()  # a night that cannot be played on is refused here, and not at its first line
    return session


def start(
    journal: "Journal", name: str | None, house: str | None, warn: Callable[[str], None], *, defaults: bool = False
) -> tuple["Session", str]:
    """Start a session under this house file, the defaults, or else the last night's house.

    Returns it with a sentence that says which. It warns if the last session is unfinished.
    """
    from referee.journal.catalog import NoSuchSession
    from referee.journal.last_house import KeptHouse, last_house
    from referee.journal.session import Session
    from referee.rulebook.house import House
    from referee.rulebook.loading import load_house

    given, rules = load_house(None if defaults else house), KeptHouse(House())
    try:
        rules = last_house(journal)
    except Refusal as refusal:
        warn(f"The last night's house rules cannot be read. {refusal.message}")
    if house or defaults:
        rules = KeptHouse(replace(given, saved_games=rules.house.saved_games))
    last = None
    try:
        last = Session.open(journal, None)
        trouble = unfinished(last)
    except NoSuchSession:
        trouble = ""
    except Refusal as refusal:  # a damaged session must not keep tonight's from starting
        trouble = ""
        warn(refusal.message)
    session = Session.create(journal, name, rules.house)
    if last and trouble:
        fix = "`chop` there shares it out" if last.pot else "`ledger` there shows how to close the gap"
        warn(f"{trouble} In the console, `reopen {last.name}` goes back to it, and {fix}.")
    if rules.words:
        return session, f"{rules.words} `referee new` starts afresh with --house FILE or --defaults."
    return session, f"It is under {house if house and not defaults else 'the default rules'}."


def stored(session: "Session") -> "Session":
    """Start a session now that was only going to start with its first line, since screens need one to look at."""
    from referee.journal.catalog import NoSuchSession
    from referee.journal.session import Session

    if session.id:
        return session
    with suppress(NoSuchSession):
        return Session.open(session.journal, session.name)
    return Session.create(session.journal, session.name, session.house)
