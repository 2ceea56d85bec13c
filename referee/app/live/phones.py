"""What a phone may do besides making moves: take the last one back, and flag an entry for the dealer."""

import re
from dataclasses import replace

from referee.app.live.buttons import Button
from referee.app.live.story import RecentPlay
from referee.core.entries import Entry, RemarkEntry
from referee.core.verbs import CORRECTIONS, Role, Verb
from referee.engine import facts
from referee.engine.engine import Engine
from referee.engine.mechanics.answers import Answers
from referee.engine.rulings import facts_in
from referee.notation import speech
from referee.notation.reader import split_line
from referee.notation.scanner import Scanner
from referee.table.record import Event
from referee.table.senders import NotYourMove, Sender
from referee.table.table import Table

TAKE_BACK = Button("Take back", (Verb.UNDO,))
TOO_LATE = "A phone can take back only its own last move, until someone else acts."

_FLAG = re.compile(r".* flags entry (\d+)\.")


class Vouched(Sender):
    """A phone whose line is no move of play, and has been checked here. The record still says whose phone it was."""

    def sign(self, entry: Entry, engine: Engine) -> Entry:
        return replace(entry, phone=self.seat, request=self.request)


def checked(table: Table, seat: str, line: str, request: str) -> tuple[str, Sender]:
    """Return the line to record and its sender. Refuses what the table would not know to refuse from a phone."""
    stamp, text = split_line(line)
    if stamp is not None:
        raise NotYourMove("Only the dealer can give a line its own time.")
    words = [word.key for word in Scanner(text).words]
    if speech.says_allow(text) or (words[:1] == [Verb.PAID] and not table.engine.night.named(Verb.PAID)):
        raise NotYourMove("That is not a player's own move.")
    if words != [Verb.UNDO]:
        return line, Sender(seat, request)
    story = RecentPlay.of(table)
    own = to_take_back(story, seat)
    if not own:
        raise NotYourMove(TOO_LATE)
    if own != story.last_line:  # what came after it stands
        line = "; ".join(f"only {Verb.STRIKE} {event.number}" for event in own)
    return line, Vouched(seat, request)


def is_aside(event: Event) -> bool:
    """Whether an entry leaves the play where it was, as hole cards, a flag or a buy-in do."""
    verb = event.entry.verb
    return verb is Verb.HOLDS or verb.usage.role in (Role.SEATING, Role.MONEY)


def to_take_back(story: RecentPlay, seat: str) -> list[Event]:
    """Return this phone's last line, if it may still be taken back.

    The answer that opened everyone else's stands, since its player has now seen them.
    """
    sent = [event for event in story.events if event.entry.phone == seat and not flagged(event)]
    if not sent or sent[-1].entry.verb in CORRECTIONS:
        return []
    own = [event for event in sent if event.line == sent[-1].line]
    hand = story.engine.hand
    if hand and all(event.number in hand.state(Answers).unheard for event in own):
        return own
    since = [event for event in story.events if event.number > own[-1].number]
    if not all(is_aside(event) if hand else flagged(event) for event in since):
        return []
    rulings = [ruling for each in story.taken if each.recorded.line == own[0].line for ruling in each.outcome.rulings]
    return [] if facts_in(rulings, facts.AnswersOpened) else own


def flag(name: str, number: int) -> str:
    return f"{Verb.NOTE} {name} flags entry {number}."


def flagged(event: Event) -> int | None:
    """The entry that this event flags, if it is a flag."""
    if not (isinstance(event.entry, RemarkEntry) and event.entry.phone):
        return None
    found = _FLAG.fullmatch(event.entry.text)
    return int(found[1]) if found else None
