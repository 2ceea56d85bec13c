"""Questions about a table, answered alike for the commands and in the console."""

from collections.abc import Sequence

from referee.cli.terminal import say, show, show_json
from referee.cli.views import disputes
from referee.cli.views.odds import course_view, next_card_view, shares_view
from referee.core.entries import Settings
from referee.core.errors import Unreadable
from referee.core.words import quote
from referee.table import history
from referee.table.course import course_of
from referee.table.log import log, said, search
from referee.table.table import Table
from referee.table.view import problem, status
from referee.table.view.odds import asked_in, odds_view


def answer_why(table: Table, entry: int | None, *, as_json: bool = False) -> None:
    found = history.why(table, entry)
    if not as_json:
        return show(disputes.why_view(table, found))
    rulings = [
        {
            "rule": ruling.rule,
            "text": ruling.text,
            "toggles": [dict(zip(("name", "value", "source"), setting, strict=True)) for setting in ruling.settings],
        }
        for ruling in found.rulings
    ]
    words = said(table, found.event.number, found.in_force or found.event.entry, found.by)
    return show_json({"entry": found.event.number, "text": words, "rulings": rulings})


def answer_log(table: Table, last: int | None, words: Sequence[str] = (), *, as_json: bool = False) -> None:
    logged = search(table, words)[-(last or 0) :] if words else log(table, last)
    if as_json:
        show_json([each.data() for each in logged])
    elif words and not logged:
        say(f"No entry fits {quote(' '.join(words))}. A player, a verb, a card or `hand 2` finds one.")
    else:
        show(disputes.log_view(logged))


def answer_replay(
    table: Table, hand: int | None, until: int | None, what_if: Settings, *, odds: bool = False, as_json: bool = False
) -> None:
    replay = history.replay(table, hand, until, what_if)
    refusal, stopped = replay.obstacle, replay.stopped
    course = course_of(table, replay, what_if) if odds else None
    if as_json:
        finished = table.record.games()[: replay.source.hand - 1]
        finished += [each.checkpoint.game for each in replay.taken if each.checkpoint]
        fault = problem(refusal, stopped.recorded.number) if refusal and stopped else None
        show_json(status(replay.view(finished)) | {"problem": fault} | (course.data() if course else {}))
    elif what_if:
        show(disputes.what_if_view(table, history.replay(table, hand, until), replay, what_if))
    else:
        show(disputes.replay_view(table, replay))
    if course and not as_json:
        show("", course_view(table, course))
    if refusal:
        raise refusal


def answer_odds(table: Table) -> None:
    """For the hand in play, or how they went in the last one."""
    if play := table.engine.play:
        show(shares_view(odds_view(asked_in(play))), *next_card_view(table.view()))
    elif table.engine.night.hands:
        show(course_view(table, course_of(table, history.replay(table))))
    else:
        raise Unreadable("No hand has been dealt yet.", "Name some hands, as in: odds As Ah vs Kd Kc", rule="usage")
