"""Lines that the dealer types: telling them from questions, recording them, and hearing of those from elsewhere."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from datetime import datetime

from referee.app import secrecy
from referee.app.blocks import rulings_block
from referee.app.cautions import about_money, trial
from referee.app.game_files import with_the_file_read
from referee.app.opening import idle_words, to_write
from referee.app.question import QUESTIONS
from referee.app.questions.log import log_block
from referee.app.questions.status import next_words
from referee.app.records import Records
from referee.app.report import Block, Paragraph, Report
from referee.core.cards import cards_in
from referee.core.entries import cards_of
from referee.core.errors import Refusal, Unreadable
from referee.core.verbs import Role, Verb
from referee.journal.journal import Journal
from referee.journal.session import Session
from referee.journal.tonight import IDLE
from referee.ledger.regulars import last_seats, merge, merge_notices, rename_notices, similar_regulars
from referee.notation.reader import UnknownWord, read_entries, split_line
from referee.notation.vocabulary import VERBS, reads_as
from referee.notation.writer import write_name
from referee.table import history
from referee.table.record import Event
from referee.table.table import Table
from referee.table.view import problem

_TOLD_IN_FULL = 12
_LIKE_NAMES_ASKED = 3


def asked_by(session: Session, line: str, also: Collection[str] = ()) -> str | None:
    """The question, or the word among `also`, that starts a line. None if the line is play, as `Tab is out` may be."""
    first, *rest = line.lower().split() or [""]
    if first not in QUESTIONS and first not in also:
        return None
    if first == "pay" and (not rest or not isinstance(trial(session, line), Unreadable)):
        return None  # `pay` and `pay 5` are moves of play
    if not rest:
        return first
    if first == "tournament":
        return None  # with keys, it starts one
    compares_hands = first in ("judge", "odds") and ("vs" in rest or line.count('"') > 2)
    names_a_player = not compares_hands and session.table.engine.night.named(first) is not None
    if names_a_player and (rest[0] in VERBS or cards_in(rest[0])):
        return None
    # `new hand` and `players are Ann and Bob` are table talk. `players Ann` must not seat whoever was asked about.
    may_be_talk = first == "new" or (first == "players" and len(rest) > 1)
    if (names_a_player or may_be_talk) and not isinstance(trial(session, line), Unreadable):
        return None
    return first


def record_words(record: Records, words: list[str]) -> Report:
    """Record the words of `referee do` as one line. Nobody can be asked, so a caution comes afterward."""
    with Journal(record.db, create=True) as journal:
        session, started = to_write(journal, record.session_name, record.house_file)
        seated, before = list(session.table.names.values()), session.table.time
        line = _joined(words, session.table)
        try:
            line = with_the_file_read(line, session.table.book)
            caution = about_money(session, line)
            rulings = session.enter(line)
        except Refusal as refusal:
            _point_elsewhere(refusal, line)
            data = session.table.status(datetime.now()) | {"problem": problem(refusal, 1)}
            return Report("Refused", data=data, refusal=refusal)
        table = session.table
        notes = [f"Started session {session.name}."] if started and rulings else []
        warnings = [f"{caution.doubt} If that is a slip, `referee do undo` takes it back."] if caution else []
        if record.session_name is None and before and table.time and table.time - before > IDLE:
            warnings.append(
                f"That went into session {session.name}, which had been idle for {idle_words(table.time - before)}. "
                "If this is another night, take it back with `undo` and run `referee new`."
            )
        if list(table.names.values()) != seated:
            warnings += merge_notices(session, seated)
        blocks: list[Block] = [Paragraph(note) for note in notes]
        blocks += [rulings_block(rulings), Paragraph(f"{next_words(table.view())}.", "strong")]
        return Report("Recorded", blocks, table.status(), notes, warnings=warnings)


def _point_elsewhere(refusal: Refusal, line: str) -> None:
    """Some lines work only in the console, which answers questions and remembers what it refused."""
    if line.strip().lower() == "allow":
        refusal.cause = "`referee do` does not remember the line that it refused."
    elif isinstance(refusal, UnknownWord) and (word := refusal.word.lower()) in QUESTIONS:
        command = "replay --odds" if line.strip().lower() == "odds" else word
        refusal.advice = f"`referee do` only records. Run `referee {command}`."


def _joined(words: list[str], table: Table) -> str:
    """The shell takes the quotes off a name such as "Big Tom", so they are put back."""
    night = table.engine.night

    def is_name(word: str) -> bool:
        parts = word.split()
        plain = all(part.isalpha() and not reads_as(part) and not night.named(part) for part in parts)
        return len(parts) > 1 and (plain or night.named(word) is not None)

    return " ".join(f'"{word}"' if len(words) > 1 and words[0] != "note" and is_name(word) else word for word in words)


def last_entries(table: Table, count: int) -> Block:
    return log_block(table, secrecy.logged(table, count))


def news_blocks(table: Table, events: list[Event]) -> list[Block]:
    """Tell of entries from elsewhere. A phone's are told as the room hears them, since the dealer may be playing."""
    if len(events) > _TOLD_IN_FULL or not all(event.entry.phone for event in events):
        return [Paragraph("Entered from elsewhere:", "warning"), last_entries(table, len(events))]
    blocks: list[Block] = []
    for event in events:
        rulings = secrecy.for_the_room(history.why(table, event.number).rulings)
        undo = ", which takes back its last move" if event.entry.verb is Verb.UNDO else ""
        name = table.names.get(event.entry.phone or "", "a player")
        blocks += [Paragraph(f"From {name}'s phone{undo}:", "warning"), rulings_block(rulings)]
    return blocks


def hangs_on_the_turn(table: Table, line: str) -> bool:
    """Whether a line could come to mean something else, if the table moved while it was being typed."""
    with suppress(Refusal):
        entries = list(read_entries(split_line(line)[1], lambda: table.engine.night.seats, table.book))
        unnamed = [entry.verb for entry in entries if not (entry.player or cards_of(entry))]
        return any(verb is Verb.UNDO or verb.usage.role in (Role.MOVE, Role.SHORTHAND) for verb in unnamed)
    return True  # table talk, perhaps


def possible_regulars(session: Session, seated_before: Collection[str]) -> Iterator[tuple[str, list[str]]]:
    """Each newcomer, with the regulars whom they may be."""
    for name in [name for name in session.table.names.values() if name not in seated_before]:
        yield name, similar_regulars(session, name)[:_LIKE_NAMES_ASKED]


def renames_told(session: Session, seated_before: Collection[str]) -> list[str]:
    """What each `rename` since those names were seated has done to the books."""
    return rename_notices(session, seated_before)


def merge_newcomer(session: Session, name: str, regular: str) -> str:
    """Put a newcomer on the books as a regular, and say so."""
    merge(session.journal, name, regular)
    return f"{name} is on the books as {regular}. `players unmerge {write_name(name)}` takes this back."


def last_seating(session: Session) -> tuple[list[str], str]:
    """Who sat last time and the line that seats them, at the start of a night."""
    names = [] if len(session.record) else last_seats(session.journal, session.id)
    return names, f"seat {' '.join(map(write_name, names))}"
