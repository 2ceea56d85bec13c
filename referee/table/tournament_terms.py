"""The terms of a `tournament` entry: spelled out for the record, and in short for the log."""

import shlex
from dataclasses import replace

from referee.core.entries import DealEntry, Settings, TournamentEntry
from referee.core.errors import Unreadable
from referee.core.words import quote
from referee.engine.tournament.hands import check_no_stakes
from referee.notation.parsing import LineParser
from referee.notation.remembering import PartReader
from referee.rulebook.house import House
from referee.rulebook.structures import STANDARD, given_once, named_structure, structure_keys, structure_names
from referee.table.state import TableState
from referee.tournament.structure import KEYS, read_setting


def as_begun(entry: TournamentEntry, table: TableState) -> TournamentEntry:
    """Spell out every key, so that no later default can change the tournament."""
    structure = named_structure(table.book.house, entry.structure, entry.settings)
    structure = replace(structure, game=_whole_call(structure.game, table))
    return replace(entry, structure="", settings=structure.pairs())


def as_changed(entry: TournamentEntry, table: TableState, before: Settings = ()) -> TournamentEntry:
    """Put the keys that were given over those of an earlier entry, if there is one. The rest stay as they were."""
    named = structure_keys(table.book.house, entry.structure) if entry.structure else {}
    given = named | given_once(entry.settings)
    if "game" in given:
        given["game"] = _whole_call(given["game"], table)
    return replace(entry, structure="", settings=tuple((dict(before) | _spelled(given)).items()))


def _spelled(keys: dict[str, str]) -> dict[str, str]:
    return {name: KEYS[name].write(read_setting(name, text)[1]) for name, text in keys.items()}


def _whole_call(words: str, table: TableState) -> str:
    """Read a game as a `hand` line would, and write it as its name, its modifiers and its toggles."""
    if len(words.split()) == 1:
        return table.book.game(words).name
    parser = LineParser(lambda: table.engine, PartReader(table.book), lambda word: None, None)
    call, *more = parser.entries(f"hand {words}")
    if more or not isinstance(call, DealEntry) or not call.game or call.dealer or call.without or call.joining:
        advice = 'Give a game and its clauses, as in `game="pot limit omaha"`.'
        raise Unreadable(f"{quote(words)} is not the call of a game.", advice, rule="game")
    check_no_stakes(call.settings)
    modifiers = (f"+{name}" for name in call.modifiers)
    return shlex.join([call.game, *modifiers, *map("=".join, call.settings)])


def in_short(entry: TournamentEntry, house: House) -> TournamentEntry:
    """Leave out the keys that go without saying, under whichever structure comes nearest."""
    if not entry.begins:
        return entry
    defaults = dict(named_structure(House(), STANDARD, [("buyin", "0")]).pairs())

    def under(name: str) -> TournamentEntry:
        usual = defaults | _spelled(structure_keys(house, name)) | {"buyin": ""}
        telling = tuple((key, text) for key, text in entry.settings if text != usual[key])
        return replace(entry, structure="" if name == STANDARD else name, settings=telling)

    return min(map(under, structure_names(house)), key=lambda each: len(str(each.settings) + each.structure))
