"""List the entries by number, with those undone, struck or amended.

Example: referee log Ann buyin
"""

from referee.app import secrecy
from referee.app.live.entry_words import entry_in_words
from referee.app.question import Flag, Question, Syntax
from referee.app.records import Records
from referee.app.report import Audience, Block, EntryLog, LogRow, Paragraph, Report
from referee.core.verbs import Verb
from referee.core.words import quote
from referee.table.log import EventInWords
from referee.table.table import Table

SYNTAX = Syntax(
    "[WORD...]", "A player, a verb, a card or `hand N` to find.", (Flag("last", "N", "Only the last N entries."),)
)

_RECENT = 12


def answer(record: Records, viewer: Audience, question: Question) -> Report:
    search, last = list(question.words), question.number("last", least=1)
    if record.at_the_table:
        if search == ["all"]:
            search = []
        elif len(search) == 1 and search[0].isdigit():
            search, last = [], last or question.subject() or _RECENT
        elif not search:
            last = last or _RECENT
    logged = secrecy.logged(record.table, last, search)
    if viewer is Audience.DEALERS_SCREEN:
        logged = [_in_words(record.table, each) for each in logged]
    block = log_block(record.table, logged)
    if search and not logged:
        block = Paragraph(f"No entry fits {quote(' '.join(search))}. A player, a verb, a card or `hand 2` finds one.")
    return Report("Log", [block], [each.data() for each in logged])


def _in_words(table: Table, logged: EventInWords) -> EventInWords:
    event, fate = logged.event, logged.fate
    if logged.amended_to:
        fate = f"changed to: {entry_in_words(table, event, logged.amended_to, None)}"
    return logged._replace(words=entry_in_words(table, event, event.entry, logged.by), fate=fate)


def log_block(table: Table, logged: list[EventInWords]) -> Block:
    if not logged:
        return Paragraph("Nothing has been entered yet.")
    rows, hand, names = [], None, table.names
    for each in logged:
        event = each.event
        if event.entry.verb is Verb.HAND and not each.fate:
            hand = event.closed + 1
        time = f"{event.time:%H:%M}" if event.time else ""
        phone = event.entry.phone or ""
        rows.append(LogRow(event.number, time, each.words, each.fate, names.get(phone, phone), hand))
    return EntryLog(rows)
