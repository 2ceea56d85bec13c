"""Named tournament structures: those that come with Referee, and a house's own."""

from collections.abc import Iterable
from functools import cache

from referee.core.errors import Refusal, Unreadable
from referee.core.words import a_few, nearest, quote
from referee.rulebook.game import name_of
from referee.rulebook.house import House
from referee.rulebook.shipped import RULES, read_file
from referee.rulebook.source import fault, mapping
from referee.tournament.structure import Structure, read_setting, read_structure

STANDARD = "standard"
MAX_STRUCTURES = 50


@cache
def shipped_structures() -> dict[str, dict[str, str]]:
    return {path.stem: _keys(read_file(path), path.stem) for path in sorted((RULES / "structures").glob("*.yaml"))}


def structure_names(house: House) -> list[str]:
    return sorted({*shipped_structures(), *house.structures})


def structure_keys(house: House, word: str | None = None) -> dict[str, str]:
    """Return a structure's keys. What it leaves out comes from the shipped one of its name, or else the standard."""
    name = name_of(word or STANDARD)
    names = structure_names(house)
    if name not in names:
        hint = nearest(name, names, f"Use {a_few(names, last='or')}, or give keys, as in `tournament buyin=20`.")
        raise Unreadable(f"There is no structure {quote(word or name)}.", hint, rule="tournament")
    shipped = shipped_structures()
    return shipped.get(name, shipped[STANDARD]) | house.structures.get(name, {})


def named_structure(house: House, word: str | None, pairs: Iterable[tuple[str, str]] = ()) -> Structure:
    """Return the structure that `tournament [STRUCTURE] KEY=VALUE...` asks for."""
    return read_structure((structure_keys(house, word) | given_once(pairs)).items())


def given_once(pairs: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Return the keys in their usual spellings."""
    given: dict[str, str] = {}
    for key, text in pairs:
        name, _ = read_setting(key, text)
        if name in given:
            raise Unreadable(f"`{name}` is given twice.", "Keep one of them.", rule="tournament")
        given[name] = text
    return given


def read_structures(node: object) -> dict[str, dict[str, str]]:
    """Read the `structures` section of a house file."""
    sections = mapping(node, "`structures`", "Put each structure under its name.")
    if len(sections) > MAX_STRUCTURES:
        raise fault(node, f"That is past the limit of {MAX_STRUCTURES} structures. Name fewer.", "limit")
    structures: dict[str, dict[str, str]] = {}
    for word, section in sections.items():
        name = name_of(word)
        if not name.replace("-", "").isalnum():
            raise fault(word, f"{quote(word)} cannot name a structure. Use letters, digits and hyphens.")
        if name in structures:
            raise fault(word, f"The structure {quote(word)} is given twice. Rename one of them.")
        structures[name] = _keys(section, word)
    return structures


def _keys(section: object, title: str) -> dict[str, str]:
    keys = {}
    for key, node in mapping(section, quote(title)).items():
        items = node if isinstance(node, list) else [node]
        if not all(isinstance(item, str) for item in items):
            raise fault(key, f"{quote(key)} takes a value or a list. Write a level's minutes as in `break:10`.")
        text = ",".join(items)
        try:
            keys[read_setting(key, text)[0]] = text
        except Refusal as refusal:
            raise fault(key, refusal.message) from None
    return keys
