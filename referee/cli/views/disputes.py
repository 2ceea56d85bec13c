"""The log, the reason for an entry, and a hand replayed."""

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table as Grid

from referee.cli.terminal import text
from referee.cli.views.rulings import NumberedLines, ruling_text, rulings_view
from referee.cli.views.table import status_view
from referee.core.entries import Settings
from referee.core.money import cash
from referee.core.verbs import Verb
from referee.table.history import Replay, Why, verdict
from referee.table.in_force import undone
from referee.table.log import Logged, said
from referee.table.record import Event
from referee.table.table import Table


def log_view(logged: list[Logged]) -> RenderableType:
    view = NumberedLines()
    for each in logged:
        line = text(f"{each.event.time:%H:%M}  " if each.event.time else "", "dim")
        words = text("")
        words.append_text(line).append_text(text(each.words, "dim" if each.fate else ""))
        view.add(each.event.number, words.append_text(text(f"  [{each.fate}]" if each.fate else "", "yellow")))
    return view if logged else text("Nothing has been entered yet.")


def why_view(table: Table, found: Why) -> RenderableType:
    event = found.event
    at = f", at {event.time:%H:%M:%S}" if event.time else ""
    typed = said(table, event.number, event.entry, event.by)
    parts: list[RenderableType] = [text(f"Entry {event.number}{at}: {typed}", "bold")]
    if found.in_force and found.in_force not in (event.entry, event.entry.instead):
        parts.append(text(f"It was amended to: {said(table, event.number, found.in_force, found.by)}", "yellow"))
    elif found.was_undone or not found.rulings:
        parts.append(text(f"It was {'undone' if found.was_undone else 'struck'}, and counts for nothing.", "yellow"))
    view = NumberedLines()
    for ruling in found.rulings:
        view.add(None, ruling_text(ruling).append(f" [{ruling.rule}]", "dim"))
        for setting in ruling.settings:
            view.add(None, text(f"  {setting}, {setting.origin}. {found.about(setting.name)}", "dim"))
    if found.limits:
        view.add(None, text("Under " + "; ".join(f"{each}, {each.origin}" for each in found.limits) + ".", "dim"))
    return Group(*parts, view)


def replay_view(table: Table, replay: Replay) -> RenderableType:
    parts: list[RenderableType] = [_entries(table, replay)]
    if replay.corrections:
        gone = undone(replay.source.events)
        view = NumberedLines()
        for event in replay.corrections:
            words = _correction(table, event) + ("  [undone]" if event.number in gone else "")
            view.add(event.number, text(words, "yellow"))
        parts += [text("Corrections", "bold"), view]
    return Group(*parts, "", status_view(replay.view()) if replay.engine.hand else _results(table, {"Result": replay}))


def _correction(table: Table, event: Event) -> str:
    if event.entry.verb is not Verb.UNDO:
        return said(table, event.number, event.entry, None)
    events = table.record.events(*event.entry.numbers)
    gone = (f"{each.number} {said(table, each.number, each.entry, each.by)}" for each in events)
    return f"undo, which took back {'; '.join(gone)}"


def _entries(table: Table, replay: Replay) -> RenderableType:
    view = NumberedLines()
    typed = {event.number: event for event in replay.source.events}
    taken = {each.recorded.number: each for each in replay.taken}
    dealt = False
    for recorded in replay.source.entries:
        dealt = dealt or recorded.entry.verb is Verb.HAND or replay.rules is None
        if not dealt or not (recorded.struck or recorded.number in taken):
            continue
        event = typed[recorded.number]
        original = said(table, event.number, event.entry.instead or event.entry, None)
        notes = [f"Struck: {original}"] if recorded.struck else []
        if recorded.number != recorded.anchor:
            notes.append("Inserted afterwards.")
        if recorded.entry not in (event.entry, event.entry.instead):
            notes.append(f"Amended. It was typed as: {original}")
        rulings = [] if recorded.struck else table.readable(taken[recorded.number].outcome.rulings)
        lines = [text(note, "yellow") for note in notes] + [ruling_text(ruling, cited=True) for ruling in rulings]
        view.add(recorded.number, *lines)
    return view


def what_if_view(table: Table, actual: Replay, other: Replay, what_if: Settings) -> RenderableType:
    asked = " ".join(f"{key}={value}" for key, value in what_if)
    before = {each.recorded.number: [ruling.text for ruling in each.outcome.rulings] for each in actual.taken}
    changed = [
        ruling
        for each in other.taken
        if [ruling.text for ruling in each.outcome.rulings] != before.get(each.recorded.number)
        for ruling in each.outcome.rulings
    ]
    parts: list[RenderableType] = [text(f"Hand {actual.source.hand} with {asked}: {verdict(actual, other)}", "bold")]
    if not other.stopped:
        parts += ["", _results(table, {"As played": actual, f"With {asked}": other})]
    if changed:
        parts += ["", text("What would read differently", "bold"), rulings_view(table.readable(changed), cited=True)]
    return Group(*parts, text("The record is not changed.", "dim"))


def _results(table: Table, replays: dict[str, Replay]) -> RenderableType:
    grid = Grid(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    grid.add_column("Player", overflow="fold")
    currency = table.engine.currency
    for title, replay in replays.items():
        so_far = ", so far" if replay.engine.hand else ""
        if replay.stopped:
            so_far = f", up to entry {replay.stopped.recorded.number}"
        grid.add_column(text(title + so_far), justify="right", overflow="fold")
    results = [replay.results for replay in replays.values()]
    for id in results[0]:
        amounts = (text(cash(result.get(id, 0), currency, signed=True)) for result in results)
        grid.add_row(text(table.names.get(id, id)), *amounts)
    if any(replay.engine.pot for replay in replays.values()):
        grid.add_row("in the pot", *(text(cash(replay.engine.pot, currency)) for replay in replays.values()))
    return grid
