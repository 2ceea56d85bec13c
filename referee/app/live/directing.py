"""A tournament on the dealer's screen: the clock's buttons, and a row for each player."""

from dataclasses import replace
from typing import Any

from referee.app.live.buttons import Button
from referee.app.live.dealing import NEW_NIGHT
from referee.core.entries import How
from referee.core.money import cash
from referee.core.verbs import Verb
from referee.notation.writer import write_name
from referee.table.view import View
from referee.table.view.standings import ClockView, EntrantView, TournamentView

_FINAL_TABLE = 10  # players, who may start to talk of a deal


def controls(view: View, tournament: TournamentView, level: int, *, stale: bool) -> dict[str, Any]:
    """Return what takes the place of the table between hands. `level` is the index of the one in force."""
    rows = [(each, _taps(tournament, each, level)) for each in tournament.entrants]
    # A player who may still rebuy keeps their row, so that nothing moves under a thumb.
    if not tournament.finished:
        rows.sort(key=lambda row: 0 if row[1] else row[0].place or 0)
    field = [{"player": player(tournament, each), "buttons": taps} for each, taps in rows]
    buttons = _dock(view, tournament)
    if stale:  # it was left long ago, and may be either forgotten or in its second day
        buttons = [replace(NEW_NIGHT, place="main"), *(replace(each, place="more") for each in buttons[:2])]
    return {"field": field, "seat_moves": seat_moves(tournament), "buttons": buttons}


def _dock(view: View, tournament: TournamentView) -> list[Button]:
    if tournament.finished:
        return [
            Button("Settle up", place="main", panel="ledger"),
            Button("A cash game", panel="games"),
            Button("Another tournament", panel="tournament"),
        ]
    run, *steps = clock_buttons(tournament.clock)
    if view.last_hand:
        steps.append(Button("Deal", (Verb.HAND,)))
    elif tournament.left <= _FINAL_TABLE:
        steps.append(Button("Chop", panel="deals"))
    choices = (replace(step, place="choice") for step in steps)
    return [replace(run, place="main"), Button("Manage", panel="tournament"), *choices]


def clock_buttons(clock: ClockView) -> list[Button]:
    run = Button("Resume" if clock.started else "Start the clock", (Verb.CLOCK, "start"))
    if clock.since:
        run = Button("Pause", (Verb.CLOCK, "pause"))
    return [run, Button("Back a level", (Verb.CLOCK, "back")), Button("Next level", (Verb.CLOCK, "next"))]


def player(tournament: TournamentView, entrant: EntrantView) -> Button:
    note = entrant.standing
    if entrant.won:
        note += f" · won {cash(entrant.won, tournament.currency)}"
    return Button(entrant.name, (entrant.seat,), note, panel="entrant")


def _taps(tournament: TournamentView, entrant: EntrantView, level: int) -> list[Button]:
    if entrant.place is None:
        add_on = [Button("Add on", (entrant.seat,), panel="entrant")] if entrant.may_add_on else []
        return [*add_on, bust(tournament, entrant)]
    return purchases(entrant) if tournament.clock.levels[level].rebuys else []


def purchases(entrant: EntrantView) -> list[Button]:
    """Offer the stack that this player may buy, on credit or for cash."""
    if entrant.may_add_on:
        label, verb = "Add on", Verb.ADD_ON
    elif entrant.may_rebuy:
        label, verb = "Rebuy", Verb.REBUY
    else:
        return []
    name = write_name(entrant.name)
    return [
        Button(label, (name, verb), "on credit", to_table=True),
        Button(label, (name, verb, How.CASH), "in cash", to_table=True),
    ]


def bust(tournament: TournamentView, entrant: EntrantView) -> Button:
    """With a bounty, it first asks by whom."""
    if tournament.bounty:
        return Button("Out", (entrant.seat,), panel="knockout")
    return Button("Out", (write_name(entrant.name), Verb.BUSTS), to_table=True)


def seat_moves(tournament: TournamentView) -> list[Button]:
    named = [move_to(move.names[0], move.table) for move in tournament.moves if len(move.names) == 1]
    together = [Button("Everyone has moved", ("; ".join(named),), f"{len(named)} players")] if len(named) > 1 else []
    return together + [
        Button(move.words, (move_to(move.names[0], move.table),), "Tap when it is done")
        if len(move.names) == 1
        else Button(move.words, (move.words,), "Tap to say who that is", panel="mover")
        for move in dict.fromkeys(tournament.moves)  # two big blinds that are due to move are named one at a time
    ]


def move_to(name: str, table: int) -> str:
    return f"{write_name(name)} {Verb.MOVES} {table}"
