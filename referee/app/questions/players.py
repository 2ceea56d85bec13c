"""List the regulars, or make two names one person.

A merge changes no entry and no seal, and `unmerge` takes it back.

Example: referee players merge Mike Michael
"""

from collections.abc import Sequence

from referee.app.blocks import paragraphs
from referee.app.question import Question, Syntax
from referee.app.questions.tab import NO_NIGHTS
from referee.app.records import Records
from referee.app.report import Audience, Block, Report, Tabular
from referee.core.errors import Unreadable
from referee.core.words import typed_name
from referee.journal.journal import Journal
from referee.ledger.regulars import merge, merge_command, possible_merges, regulars_in, unmerge

SYNTAX = Syntax("[merge FROM INTO | unmerge NAME]", reads=("db",))

_MOST_HINTS = 5


def answer(record: Records, viewer: Audience, question: Question) -> Report:
    done = [_change(record.journal, question.words)] if question.words else []
    regulars = regulars_in(record.journal)
    data = [regular.data for regular in regulars]
    if done:
        return Report("The regulars", paragraphs(done), data, notes=done, final=True)
    if not regulars:
        return Report("The regulars", [NO_NIGHTS], data)
    head = ["Player", "Also", "Nights", "Last night"]
    rows = [[name, ", ".join(others), str(nights), str(last or "")] for name, others, nights, last in regulars]
    if not any(regular.other_names for regular in regulars):
        for row in (head, *rows):
            del row[1]
    table = Tabular(head, rows, figures=(len(head) - 2, len(head) - 1))
    return Report("The regulars", [table, *merge_hints(possible_merges(record.journal))], data)


def merge_hints(alike: list[tuple[str, str]]) -> Sequence[Block]:
    hints = [f"If {name} is {other}, run `{merge_command(name, other)}`." for name, other in alike[:_MOST_HINTS]]
    return paragraphs(hints, "hint")


def _change(journal: Journal, words: Sequence[str]) -> str:
    """Carry out `merge FROM INTO` or `unmerge NAME`, and say what was done."""
    match [words[0].lower(), *words[1:]]:
        case ["merge", word, other] | ["merge", word, "into", other]:
            name, into = merge(journal, word, other)
            way_back = f"`referee players unmerge {typed_name(name)}` takes this back."
            return f"{name} is now {into}, on every night. {way_back}"
        case ["unmerge", word]:
            name, into = unmerge(journal, word)
            return f"{name} and {into} are two people again."
    advice = 'Put a name with a space in quotes, as in "Big Tom".'
    raise Unreadable("`players` takes `merge FROM INTO`, `unmerge NAME` or nothing.", advice, rule="usage")
