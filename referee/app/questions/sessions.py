"""List the sessions, oldest first.

Example: referee sessions
"""

from referee.app.question import Question, Syntax
from referee.app.records import Records
from referee.app.report import Audience, Paragraph, Phrase, Report, Span, Tabular
from referee.core.money import CHIPS, cash, decimal
from referee.core.words import a_few
from referee.journal import catalog
from referee.journal.decisions import Decisions
from referee.journal.session import sessions

SYNTAX = Syntax(reads=("db",))

_MOST_NAMES = 10


def answer(record: Records, viewer: Audience, question: Question) -> Report:
    rows: list[list[Phrase]] = []
    data = []
    void_ids = Decisions.read(record.journal).void
    void = {heading.name for heading in catalog.headings(record.journal) if heading.id in void_ids}
    for each in sessions(record.journal):
        note = ""
        if each.name in void:
            note = "void"
        elif each.currency == CHIPS:
            note = "tournament"
        elif each.tournament_is_running:
            note = "tournament running"
        elif each.pot:
            note = f"{cash(each.pot, each.currency)} in the pot"
        names = ", ".join(each.players) if len(each.players) <= _MOST_NAMES else a_few(each.players, _MOST_NAMES)
        rows.append([each.name, f"{each.started:%Y-%m-%d %H:%M}", str(each.hands), names, Span(note, "warning")])
        data.append(
            {
                "name": each.name,
                "started": each.started.isoformat(),
                "hands": each.hands,
                "entries": each.entries,
                "players": each.players,
                "pot": decimal(0 if each.tournament_is_running else each.pot),
                "tournament": each.currency == CHIPS,
                "void": each.name in void,
            }
        )
    if not rows:
        return Report("Sessions", [Paragraph("There are no sessions yet. `referee play` starts one.")], data)
    table = Tabular(["Session", "Started", "Hands", "Players", ""], rows, figures=(2,), unbroken=(1,))
    return Report("Sessions", [table], data)
