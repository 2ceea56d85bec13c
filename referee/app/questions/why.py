"""Explain an entry: the rule, the toggle and where its value came from.

Example: referee why 42
"""

from referee.app import secrecy
from referee.app.blocks import citation, paragraphs, ruling_phrase
from referee.app.live.entry_words import entry_in_words
from referee.app.question import Question, Syntax
from referee.app.records import Records
from referee.app.report import Audience, Block, Paragraph, Report, Span
from referee.core.verbs import CORRECTIONS
from referee.table import history

SYNTAX = Syntax("[ENTRY]", "Its number. By default, the last.")


def answer(record: Records, viewer: Audience, question: Question) -> Report:
    table = record.table
    found = history.why(table, question.subject())
    event = found.event
    on_a_screen = viewer is Audience.DEALERS_SCREEN
    words = entry_in_words if on_a_screen else secrecy.entry_words
    typed = words(table, event, event.entry, event.by)
    in_force = words(table, event, found.in_force or event.entry, found.by)
    rulings = found.rulings

    at = f", at {event.time:%H:%M:%S}" if event.time else ""
    blocks: list[Block] = [Paragraph(f"Entry {event.number}{at}: {typed}", "strong")]
    if found.was_amended:
        blocks.append(Paragraph(f"It was amended to: {in_force}", "warning"))
    elif found.was_undone:
        blocks.append(Paragraph("It was undone, and counts for nothing.", "warning"))
    elif not found.in_force and event.entry.verb not in CORRECTIONS:
        blocks.append(Paragraph("It was struck, and counts for nothing.", "warning"))
    for ruling in rulings:
        if on_a_screen:
            blocks.append(Paragraph(ruling.without_notation, indent=5))
        else:
            blocks.append(Paragraph([*ruling_phrase(ruling), Span(f" [{ruling.rule}]", "hint")], indent=5))
        reasons = (f"{citation([setting])}. {found.about(setting.name)}" for setting in ruling.settings)
        blocks += paragraphs(reasons, "soft", indent=7)
    if found.limits:
        blocks.append(Paragraph(f"Under {citation(found.limits)}.", "soft", indent=5))

    rulings_data = [
        {
            "rule": ruling.rule,
            "text": ruling.text,
            "toggles": [{"name": each.name, "value": each.text, "source": each.source} for each in ruling.settings],
        }
        for ruling in rulings
    ]
    return Report(f"Entry {event.number}", blocks, {"entry": event.number, "text": in_force, "rulings": rulings_data})
