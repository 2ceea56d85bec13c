"""The house that a new night takes over from the last one."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any, NamedTuple

from referee.core.entries import SaveEntry, SetEntry
from referee.core.money import CHIPS
from referee.core.verbs import Verb
from referee.core.words import a_few, counted
from referee.journal import catalog
from referee.journal.archive import Stored
from referee.journal.catalog import Heading
from referee.journal.decisions import Decisions
from referee.journal.journal import Journal
from referee.rulebook.house import House
from referee.rulebook.saving import from_one_line
from referee.rulebook.shipped import game_names, shipped_game
from referee.rulebook.toggles import BLINDS, STAKES
from referee.table.in_force import in_force
from referee.table.record import Event


class KeptHouse(NamedTuple):
    house: House
    night: str = ""  # the name of the night that it comes from

    @property
    def words(self) -> str:
        """A sentence that says what was kept, unless that is nothing but the defaults."""
        house = self.house
        if not self.night or house == House():
            return ""
        kept = [f"{name.replace('_', ' ')} {value}" for name, value in house.toggles.items()]
        if games := list(dict.fromkeys([*house.games, *house.own_games])):
            kept.append(f"its own rules for {counted(len(games), 'game')}")
        if house.structures:
            kept.append(f"{counted(len(house.structures), 'tournament structure')} of its own")
        sentence = f"This night keeps the house rules of {self.night}, with the stakes as that night began"
        return f"{sentence}: {a_few(kept)}." if kept else f"{sentence}."


def last_house(journal: Journal) -> KeptHouse:
    """Find the house of the last night that was played, with the rules that were `set` there written into it."""
    with journal.reading():
        decisions = Decisions.read(journal)
        passed_over = decisions.void.union(*decisions.imported.values())
        for heading in _latest_first(catalog.headings(journal)):
            if heading.currency == CHIPS or heading.id in passed_over:
                continue
            stored = Stored.latest(journal, heading)
            events = stored.events(1, stored.last)
            if not events or events[-1].time:  # a line from a table has a time, and one from a hand history has none
                return KeptHouse(_as_it_was_set(heading.house, events), heading.name)
    return KeptHouse(House())


def _latest_first(headings: list[Heading]) -> list[Heading]:
    """Order nights by when they began, since a sheet may be imported long after. One dated in the future goes last."""
    now = datetime.now(UTC)
    return sorted(headings, key=lambda each: (each.started <= now, each.started, each.id), reverse=True)


def _as_it_was_set(house: House, events: list[Event]) -> House:
    toggles = dict(house.toggles)
    games = {game: dict(section) for game, section in house.games.items()}
    for entry in _lasting_sets(events):
        for name, value in entry.settings:
            section = games.setdefault(entry.game, {}) if entry.game else toggles
            section.pop(name, None)  # the latest word goes last
            section[name] = value
            for overruled in games.values() if name in BLINDS and not entry.game else ():
                overruled.pop(name, None)
    own_games = {name: data for name, data in house.own_games.items() if not _came_with_a_sheet(name, data)}
    entries = (recorded.entry for recorded in in_force(events) if not recorded.struck)
    saved_games = dict(house.saved_games)
    for saving in (entry for entry in entries if isinstance(entry, SaveEntry)):
        own_games.pop(saving.name, None)
        saved_games.pop(saving.name, None)
        if saving.verb is Verb.SAVE:
            saved_games[saving.name] = from_one_line(saving.definition)
        elif saving.name not in game_names():
            games.pop(saving.name, None)
    return replace(house, toggles=toggles, games=games, own_games=own_games, saved_games=saved_games)


def _lasting_sets(events: list[Event]) -> Iterator[SetEntry]:
    """Each `set` in force, less any stakes that were changed after the first deal."""
    dealt = False
    for recorded in in_force(events):
        entry = recorded.entry
        dealt = dealt or recorded.deals
        if isinstance(entry, SetEntry) and not recorded.struck:
            lasting = tuple((name, value) for name, value in entry.settings if not (dealt and name in STAKES))
            yield replace(entry, settings=lasting)


def _came_with_a_sheet(name: str, data: dict[str, Any]) -> bool:
    """An exported sheet carries a copy of every game that was dealt, as its modifiers left it."""
    return " +" in name or (name in game_names() and data == shipped_game(name).data)
