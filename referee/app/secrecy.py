"""What each viewer may be told of the record. A terminal is no exception, since the dealer may be playing too.

- An answer given at once is its player's alone, until the last is in.
- Hole cards sent from a phone are that player's alone, until the hand is over. Then the log has them.
- Hole cards that were never shown are in nothing made for showing around: a replay, a recap or the TV.
- The whole record keeps everything. So an export of it waits for sealed answers, and for the end of a hand that has
  cards from a phone. Only a backup does not.

`table/secrets.py` knows which entries hold a secret, and `Ruling.seen_by` which rulings do.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from referee.core.entries import Entry
from referee.core.errors import Illegal, Refusal
from referee.engine.rulings import Ruling, seen_by
from referee.journal.journal import Journal
from referee.journal.session import Session
from referee.journal.verification import Verification
from referee.ledger.ledger import Ledger, ledger_of
from referee.rulebook.rules import Rules
from referee.table import log, secrets
from referee.table.record import Event
from referee.table.table import Table
from referee.table.view import ROOM, Viewer


def is_private(table: Table, event: Event) -> bool:
    """Whether an entry is kept from the dealer for now."""
    return secrets.is_private(table, event.number, event.entry)


def logged(table: Table, last: int | None, search: Sequence[str] = ()) -> list[log.EventInWords]:
    """The last entries, or those that fit a search. A search sees only the words that the log shows."""
    if not search:
        return log.log(table, last)
    found = log.search(table, search)
    return found[-last:] if last else found


def dealers_lines(table: Table, entries: int) -> list[str]:
    """The lines that the dealer typed for the last so many entries, less any that hold a sealed answer."""
    events = table.record.events(max(1, len(table.record) - entries))
    hidden = {event.line for event in events if event.entry.phone or is_private(table, event)}
    return [event.text for event in events if event.text and event.line not in hidden]


def entry_words(table: Table, event: Event, entry: Entry, by: str | None) -> str:
    """Write an event's entry for the dealer, as it was typed or as it was amended."""
    return log.said(table, event.number, entry, by)


def replayed_words(table: Table, number: int, entry: Entry, rules: Rules | None) -> str:
    """Write an entry that a replay quotes."""
    return secrets.words_for_showing(table, number, entry, rules)


def replayed_rulings(table: Table, rulings: list[Ruling]) -> list[Ruling]:
    """The rulings of a replay: what the room heard, with the answers that have been opened since."""
    shown = []
    for ruling in rulings:
        shown += for_the_room([ruling]) if secrets.is_still_secret(table, ruling) else [ruling]
    return shown


def for_the_room(rulings: list[Ruling]) -> list[Ruling]:
    return seen_by(ROOM, rulings)


def has_sealed_answers(session: Session) -> bool:
    try:
        return bool(secrets.sealed_events(session.table))
    except Refusal:  # this version cannot go on with the unfinished hand, so nobody is waiting to answer
        return False


def ledger(session: Session) -> Ledger:
    """The night's ledger. It has no seal while answers are sealed, since a guess could be checked against one."""
    whole = ledger_of(session)
    return replace(whole, seal=None) if has_sealed_answers(session) else whole


def verified(journal: Journal, found: Verification) -> dict[str, Any]:
    """What `verify --json` prints, with no seal for a session whose answers are sealed."""
    data = found.data
    for each, checked in zip(data["sessions"], found.sessions, strict=True):
        if checked.ends_in_a_hand and has_sealed_answers(Session.open(journal, checked.chain.name)):
            each["seal"] = None
    return data


def check_unsealed(session: Session, what: str) -> None:
    """Refuse something, such as an export, that could give away a sealed answer."""
    if has_sealed_answers(session):
        advice = "Wait until everyone has answered, or call a misdeal."
        raise Illegal(f"{what} could give away a sealed answer.", advice, rule="turn")


def check_no_cards_from_phones(table: Table) -> None:
    """Refuse to export the whole record while it has cards that are kept from the dealer."""
    events = table.record.events(table.record.checkpoint(table.record.closed).anchor)
    if table.engine.hand and any(is_private(table, event) for event in events):
        raise Illegal("That file has cards that were sent from phones.", "Wait for the hand to end.", rule="turn")


def redact_refusal(refusal: Refusal, viewer: Viewer) -> None:
    """Drop the hint, which tells the dealer what to type, for anyone else."""
    if not viewer.is_dealer:
        refusal.hint = ""
