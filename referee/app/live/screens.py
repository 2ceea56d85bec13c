"""What each screen is sent: its viewer's view, and under `screen`, all else that a page needs to draw it."""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import replace
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any, NamedTuple

from referee.app.live import dealing, directing, seat
from referee.app.live.story import RecentPlay
from referee.table import history
from referee.table.standings import tournament_data
from referee.table.table import Table
from referee.table.view import DEALER, ROOM, View, Viewer, as_data, headline
from referee.table.view.odds import OddsView
from referee.table.view.standings import TournamentView

_PLACES_ON_A_PHONE = 20


class Room(NamedTuple):
    """What the server knows that is not in the record."""

    session: str
    claimed: tuple[str, ...] = ()  # the seats that have a phone
    four_color: bool = False
    replaying: int | None = None  # the entry at which a replay stands
    stale: bool = False  # nothing has been entered for half a day
    house: str = ""  # what a night that was just started kept from the last
    tonight: str = ""  # the session to go back to, if this is an earlier one that the dealer has reopened
    old_debts: Mapping[str, str] = {}  # a sentence for each seat that has one
    level: int = 0  # the index of a tournament's level, which changes with no entry


def screens(
    table: Table, room: Room, viewers: Iterable[Viewer], odds: OddsView | None = None
) -> dict[Viewer, dict[str, Any]]:
    story = RecentPlay.of(table)
    shared = {
        "session": room.session,
        "phones": room.claimed,
        "four_color": room.four_color,
        "kill": story.kill(),
        "rulings": story.rulings(table.book),
        "odds": _odds(odds) if odds else None,
    }
    if room.house and not len(table.record):
        shared["rulings"] = [{"entry": 0, "rule": "house", "text": room.house}]
    replay = {"replay": _replay(table, room.replaying) if room.replaying else None}
    for_programs = {"tournament": tournament_data(table.engine.night, datetime.now(UTC))}
    drawn = {}
    for viewer in viewers:
        view = table.view(viewer)
        if viewer == DEALER:
            own: dict[str, Any] = dealing.controls(table, view, story, stale=room.stale) | replay
            if view.tournament and not view.hand:
                own |= directing.controls(view, view.tournament, room.level, stale=room.stale)
            if room.tonight:
                own |= dealing.reopened_controls(view, own["buttons"], room.session)
        elif viewer.seat:
            own = seat.controls(view, story, viewer.seat, room.old_debts.get(viewer.seat, ""))
        else:
            own = replay
        drawn[viewer] = _with_screen(view, shared | own) | for_programs
    return drawn


def _odds(odds: OddsView) -> dict[str, Any]:
    shares = [{"name": player.name, "share": odds.in_words(player)} for player in odds.players]
    pot = "all the pots together" if len(odds.pots) > 1 else "the pot"
    how = f"Exact shares of {pot}." if odds.exact else f"Shares of {pot}, to within {odds.margin:.1%}."
    return {"players": shares, "note": " ".join([how, *odds.assumed])}


def _with_screen(view: View, screen: dict[str, Any]) -> dict[str, Any]:
    data = as_data(replace(view, seats=(), hand=None, last_hand=None, result=None, turn=None, tournament=None))
    data |= {name: _part(getattr(view, name)) for name in ("hand", "last_hand", "turn", "result")}
    screen = screen | {"tournament": _tournament(view.tournament, view.seat)}
    return {**data, "seats": list(map(_part, view.seats)), **headline(view), "screen": screen}


def _tournament(tournament: TournamentView | None, seat: str | None) -> Any:
    """A phone is sent its own player and the top places, and not the whole field."""
    if tournament and seat:
        top = _PLACES_ON_A_PHONE if tournament.finished else 0
        kept = tuple(each for at, each in enumerate(tournament.entrants) if at < top or each.seat == seat)
        return as_data(replace(tournament, entrants=kept, tables=(), moves=()))
    return _part(tournament)


@lru_cache(maxsize=64)
def _part(part: Hashable) -> Any:
    """Most of a view is the same on every screen, so it is turned into data once."""
    return as_data(part)


def _replay(table: Table, until: int) -> dict[str, Any]:
    """The table as the room saw it at this entry, and the entries that the dealer can step to."""
    whole = history.replay_entries(
        table.book, table.record, history.hand_entries(table.record, history.hand_with(table.record, until))
    )
    numbers = [each.recorded.number for each in whole.taken]
    dealt = next((at for at, each in enumerate(whole.taken) if each.dealt), 0)
    steps = numbers[min(dealt, numbers.index(until)) :]
    then = history.replay(table, until=until)
    story = RecentPlay(then.taken, then.engine, [])
    screen = {"phones": (), "kill": story.kill(), "rulings": story.rulings(table.book)}
    view = then.view(viewer=ROOM)
    view = replace(view, tournament=None)  # its clock is not the room's
    if view.turn:
        view = replace(view, turn=replace(view.turn, deadline=None))
    return {
        "hand": whole.source.hand,
        "step": steps.index(until) + 1,
        "steps": len(steps),
        "view": _with_screen(view, screen),
        "buttons": dealing.steppers(steps, until),
    }
