"""Finding the session that a command means."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path
from typing import TYPE_CHECKING

from referee.cli.terminal import warn
from referee.core.errors import Refusal
from referee.core.money import cash

if TYPE_CHECKING:
    from referee.journal.journal import Journal
    from referee.journal.session import Session
    from referee.rulebook.house import House

IDLE = timedelta(hours=12)  # after which a session is most likely last time's


def idle_words(idle: timedelta) -> str:
    return f"{idle.days} days" if idle.days > 1 else f"{idle // timedelta(hours=1)} hours"


@contextmanager
def reading(db: Path | None, name: str | None) -> Iterator["Session"]:
    from referee.journal.journal import Journal
    from referee.journal.session import Session

    with Journal(db) as journal:
        yield Session.open(journal, name)


def to_write(journal: "Journal", name: str | None, house: str | None) -> tuple["Session", bool]:
    """The session to add to, and whether it was started for this."""
    from referee.journal.session import Session
    from referee.rulebook.loading import load_house

    session, started = Session.open_or_start(journal, name, lambda: load_house(house))
    if house and not started:
        keeps = f"Session {session.name} keeps the house rules that it began with"
        try:
            if load_house(house) != session.house:
                warn(f"{keeps}, which differ from {house}. Use `set`, or `referee new` to play by the file.")
        except Refusal as refusal:
            warn(f"{keeps}. {refusal.message}")
    return session, started


def start(journal: "Journal", name: str | None, house: str | None, otherwise: "House | None" = None) -> "Session":
    """A new session under this house file, or else those rules. It warns if the last one has money in a pot."""
    from referee.journal.catalog import NoSuchSession
    from referee.journal.session import Session
    from referee.rulebook.loading import load_house

    rules, last = otherwise if otherwise and not house else load_house(house), None
    try:
        last = Session.open(journal, None)
        unfinished = last.pot and cash(last.pot, last.currency)
    except NoSuchSession:
        unfinished = ""
    except Refusal as refusal:  # a damaged session must not keep tonight's from starting
        unfinished = ""
        warn(refusal.message)
    session = Session.create(journal, name, rules)
    if last and not (house or otherwise) and last.house != rules and not last.tournament:
        warn(f"Session {last.name} had house rules of its own, and this one does not. --house gives them.")
    if last and unfinished:
        way_out = f'`referee play --session "{last.name}"` goes back to it, and `chop` there shares it out'
        warn(f"Session {last.name} still has {unfinished} in the pot. {way_out}.")
    return session
