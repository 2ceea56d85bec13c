"""Who sits where, under which rules."""

from collections.abc import Callable, Container
from itertools import zip_longest
from typing import Any

from referee.core.entries import ALL, PARTIES, Entry, RemarkEntry, RenameEntry, SaveEntry, SeatEntry, SetEntry
from referee.core.errors import Illegal
from referee.core.postings import GAP, POT
from referee.core.verbs import Verb
from referee.core.words import caseless
from referee.engine import facts
from referee.engine.night import Night, Seat
from referee.engine.rulings import Outcome
from referee.rulebook.terms import Said, with_settings

MAX_NAMES = 2000  # an imported file of online hands has hundreds

_FOR_SETTLING = ("banker", "round_payments")  # no hand uses them, so they apply at once


def seat(night: Night, entry: SeatEntry, outcome: Outcome) -> None:
    after = night.seat(entry.after) if entry.after else None
    if len(set(map(caseless, entry.names))) < len(entry.names):
        raise Illegal("That seats one name twice.", "Give each player a different name.", rule="seat")
    by_id = {seat.id: seat for seat in night.seats}
    if not (after or entry.visiting) and _change_places(night, entry):
        outcome.announce("seated", players=[seat.name for seat in night.seats if not seat.visitor])
        return
    for name, id in zip_longest(entry.names, entry.ids):
        found = by_id.get(id) or night.named(name)
        if found and found is after:
            raise Illegal(f"{found.name} cannot sit after {found.name}.", "Name another player.", rule="seat")
        if found and not found.visitor and after is None:
            advice = f"`seat {found.name} after NAME` moves a player, and `{found.name} back` brings one back."
            raise Illegal(f"{found.name} is seated already.", advice, rule="seat")
        if found:
            night.seats.remove(found)
        elif len(night.seats) == MAX_NAMES:
            raise Illegal(
                f"That is past the limit of {MAX_NAMES:,} names in a session.", "Start a new one.", rule="limit"
            )
        placed = found or Seat(id or free_id(name, by_id), name)
        if not found:
            by_id[placed.id] = placed
            outcome.seated += ((placed.id, name),)
        night.seats.insert(night.seats.index(after) + 1 if after else len(night.seats), placed)
        after = after and placed
        if placed.visitor or not found:
            placed.away = placed.visitor = entry.visiting
    if entry.visiting:
        outcome.announce("visitors", players=entry.names)
    else:
        outcome.announce("seated", players=[seat.name for seat in night.seats if not seat.visitor])


def _change_places(night: Night, entry: SeatEntry) -> bool:
    """Take a line that names everyone at the table in another order, and say whether it was one."""
    present = [seat.id for seat in night.seats if seat.present]
    if night.running or list(entry.ids) == present or sorted(entry.ids) != sorted(present) or not present:
        return False
    in_order = iter([night.seat(id) for id in entry.ids])
    night.seats = [next(in_order) if seat.present else seat for seat in night.seats]
    return True


def free_id(name: str, taken: Container[str]) -> str:
    """Make a seat's id: the name that it is first seated under, unless an account already has that."""
    while name in taken or name in (POT, GAP, *PARTIES):
        name += "+"
    return name


def rename(night: Night, entry: RenameEntry, outcome: Outcome) -> None:
    (found,) = those_meant(night, entry)
    if night.named(entry.new_name) not in (None, found):
        raise Illegal(f"{entry.new_name} is seated already.", "Choose another name.", rule="seat")
    outcome.announce(facts.Renamed(found.name, name=entry.new_name))
    found.name = entry.new_name


def come_and_go(night: Night, entry: Entry, outcome: Outcome) -> None:
    seats = [seat for seat in night.seats if not seat.visitor] if entry.player == ALL else those_meant(night, entry)
    for found in seats:
        found.away = entry.verb is Verb.AWAY
        if not found.away:
            found.cashed_out = found.visitor = False
    blinded = [found for found in seats if found.away and night.running and night.running.is_in(found.id)]
    if blinded:
        outcome.announce("away_but_in", players=[found.name for found in blinded])
    if len(blinded) < len(seats) or not seats:
        outcome.announce(entry.verb, players=[found.name for found in seats if found not in blinded])


def set_toggles(night: Night, entry: SetEntry, outcome: Outcome) -> None:
    playing = night.last_game.game if night.last_game else None
    night.terms = with_settings(night.terms, entry.settings, entry.game, Said.SET, during=playing)
    if later := [f"{key}={text}" for key, text in entry.settings if key not in _FOR_SETTLING]:
        outcome.announce("set", values=later, game=entry.game)
    if now := [f"{key}={text}" for key, text in entry.settings if key in _FOR_SETTLING]:
        outcome.announce("set_for_settling", values=now)


def remove_game(night: Night, entry: SaveEntry, outcome: Outcome) -> None:
    night.saved += (outcome.entry,)
    outcome.announce("game_removed_later" if entry.definition else "game_removed", name=entry.name.replace("-", " "))


def save_game(night: Night, entry: SaveEntry, outcome: Outcome) -> None:
    night.saved += (outcome.entry,)
    outcome.announce("game_saved", name=entry.name.replace("-", " "))


def note(night: Night, entry: RemarkEntry, outcome: Outcome) -> None:
    outcome.announce("note", text=entry.text)


def those_meant(night: Night, entry: Entry) -> list[Seat]:
    if entry.player != ALL:
        return [night.seat(entry.player or "")]
    if present := [found for found in night.seats if found.present]:
        return present
    raise Illegal(
        "`all` is everyone who is not sitting out, and that is nobody.", "`all back` brings them back.", rule="seat"
    )


# Each takes its own verb's family of entry.
ENTRIES: dict[Verb, Callable[[Night, Any, Outcome], None]] = {
    Verb.SEAT: seat,
    Verb.RENAME: rename,
    Verb.AWAY: come_and_go,
    Verb.BACK: come_and_go,
    Verb.SET: set_toggles,
    Verb.SAVE: save_game,
    Verb.REMOVE: remove_game,
    Verb.NOTE: note,
}
