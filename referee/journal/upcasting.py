"""Bringing what earlier releases stored into today's shape, as it is read. Nothing else knows a release by name.

A stored hand has a value for every toggle of its day. For a toggle that came later, and for a default that has changed
since, it takes the old value from the table here. So does a sheet that an earlier release exported.
"""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from referee.core.entries import Settings
from referee.core.words import printable, visible
from referee.notation.bills import is_only_a_note
from referee.rulebook.game import Game
from referee.rulebook.house import House
from referee.rulebook.layers import DEFAULT
from referee.rulebook.shipped import game_names
from referee.rulebook.source import by_key
from referee.rulebook.terms import Said

# How each release played, where today's defaults play otherwise.
_IN_1_1 = {
    "ace_draws_four": "yes",
    "bets_follow_blinds": "no",
    "even_ties": "no",
    "false_opener": "plays",
    "latest_word": "no",
    "low": "ace_to_six",
    "raise_means": "by",
    "short_lows": "no",
    "stakes_stay": "no",
    "table_stakes": "no",
    "tables_word": "no",
    "two_blinds": "by_seat",
}
_IN_1_0 = _IN_1_1 | {
    "ask_up_cards": "no",
    "discard_shared": "no",
    "in_binds": "no",
    "low_can_win": "no",
    "short_blind_counts": "posted",
}
# Release 1.0 also went by how the blinds and the stacks were typed: a toggle, and what it brought with it.
_WITH_A_LIST_IN_1_0 = {"blinds": ("first_raise", "min_bet"), "stacks": ("short_bring_in", "posted")}
_WITHOUT_A_LIST = {"first_raise": "largest_blind", "short_bring_in": "full"}

# Toggles that came with release 1.1. A house may have been using one of these names for an option of its own.
_NAMES_TAKEN = """ace_table backing_in bets_follow_blinds bomb_pot both_ways button buyin cap_heads_up declare_first
    first_raise joker jokers next_card_odds odd_chip open_pair out_of_turn rake rake_cap short_bet short_blind_counts
    short_bring_in short_stub show_order""".split()

_MARK = "release"  # on each `hand` that release 1.1 stored

# A person adds this to a sheet that does not show which release it is from. It holds from its line on.
RELEASE_LINE = re.compile(r"^\s*#\|\s*release\s+(1\.[01])\s*$", re.IGNORECASE | re.MULTILINE)
_STAMP = re.compile(r"\s*@\d{4}-\d\d-\d\dT\S+")
_ENTRY = re.compile(r"""\s*(?:#|note\b).*|(?:"[^"]*"|[^;\s]|\s(?!#))+;?|;""", re.IGNORECASE)
_NOTE = re.compile(r'(\s*note\s+)(".*)', re.IGNORECASE)
_NAME = r"""(?:"[^"]*"|the kitty|\S+)"""
_BILL = re.compile(rf"(?P<debt>(?P<debtor>.*?)\sowes?\s+{_NAME}\s+[^\s;]+)(?P<note>.*?)(?P<end>;?)", re.IGNORECASE)
_SHARERS = re.compile(r"\b(with|without|except|but not|not counting)\s.*", re.IGNORECASE)
_CENTS_IN_WORDS = re.compile(rf"\sowes?\s+{_NAME}\s+\d+ cents\s*(;|$)", re.MULTILINE)  # 1.1 wrote these as figures
_CASH_OUT = re.compile(rf"\s*{_NAME}\s+(cashouts?|cash[- ]out|cashes out)\s", re.IGNORECASE)


# Rows


def upcast_entry(data: dict[str, Any]) -> dict[str, Any]:
    data.pop(_MARK, None)
    return data


def upcast_night(data: dict[str, Any]) -> dict[str, Any]:
    """Turn a closing's three kinds of settings into terms."""
    terms = [[*pair, None, Said.SET] for pair in data.pop("settings", ())]
    for game, pairs in data.pop("game_settings", {}).items():
        terms += [[*pair, game, Said.SET] for pair in pairs]
    if call := data.get("call"):
        terms += [[*pair, call["game"], Said.CALLED] for pair in call.pop("settings", ())]
    return {"terms": terms} | data


def upcast_rules(rules: dict[str, Any], deal: dict[str, Any]) -> dict[str, Any]:
    """Add the defaults of its day to a set of rules. `deal` is the stored entry that dealt the hand."""
    if rules["format"] > 1:
        return rules
    values = rules["values"]
    if _MARK in deal.get("instead", deal):
        defaults = _IN_1_1
    else:
        defaults = _in_1_0({name for name, (text, _) in values.items() if text != "none"})
    return rules | {"defaults": defaults, "values": {name: [text, DEFAULT] for name, text in defaults.items()} | values}


def _in_1_0(given: Iterable[str]) -> dict[str, str]:
    return _IN_1_0 | _WITHOUT_A_LIST | dict(_WITH_A_LIST_IN_1_0[name] for name in given if name in _WITH_A_LIST_IN_1_0)


# Sheets


def is_exported(rules: dict[str, Any], *, laid_out_as_exported: bool) -> bool:
    """Tell a sheet that an earlier release exported from one whose block of rules a person wrote."""
    if not {"games", "own_games"} <= rules.keys() or not isinstance(rules["own_games"], dict):
        return False
    games = rules["own_games"].keys()
    return rules["games"] == {} or not games or not games.isdisjoint(game_names()) or laid_out_as_exported


def releases_of(house: House, sheet: str) -> list[str]:
    """Return the releases that could have exported this sheet, the likelier first."""
    if said := RELEASE_LINE.search(sheet):
        return [said[1]]
    games = [by_key(data) for data in house.own_games.values()]
    if any("family" in game for game in games):
        return ["1.1"]
    if not house.own_games.keys().isdisjoint(set(game_names()) - {"other"}) or _CENTS_IN_WORDS.search(sheet):
        return ["1.0"]
    return ["1.1", "1.0"]


def advice_for(releases: list[str]) -> str:
    first, other = releases
    cause = f"Releases {other} and {first} read this sheet to different money, and it does not say which exported it."
    return f"{cause} It was read as {first} did. For {other}, add the line `#| release {other}` after its rules."


class OldSheet:
    """Reads each line of a sheet as the release that exported it did."""

    def __init__(self, house: House, release: str) -> None:
        self.house = with_options_kept_apart(house)
        self.release = release
        self._given_for_the_night = {name for section in (house.toggles, *house.games.values()) for name in section}
        self._given_with_the_game: set[str] = set()

    def upcast(self, line: str) -> tuple[str, Settings]:
        """Return the line in today's notation, and the defaults of its day."""
        if said := RELEASE_LINE.match(line):
            self.release = said[1]
            line = ""
        stamp = _STAMP.match(line)
        start = stamp.end() if stamp else 0
        entries = [self._entry(entry) for entry in _ENTRY.findall(line, start)]
        given = self._given_for_the_night | self._given_with_the_game
        defaults = _in_1_0(given) if self.release == "1.0" else _IN_1_1
        return line[:start] + "".join(entries), tuple(defaults.items())

    def _entry(self, entry: str) -> str:
        if note := _NOTE.fullmatch(entry):  # it ran to the end of the line, quotes and all
            return f"{note[1]}{_quoted(note[2])}"
        if re.match(r"\s*(#|note\b)", entry, re.IGNORECASE):
            return entry
        if self.release == "1.0" and visible(entry) != entry:  # two names could differ by an invisible mark
            entry = printable(entry)
        if (bill := _BILL.fullmatch(entry)) and not is_only_a_note(bill["note"].strip()):
            return self._bill(bill)
        if self.release == "1.0":
            self._note_toggles(entry.lower())
            if _CASH_OUT.match(entry):  # a second one added to the first
                return f" allow {entry}"
            if re.match(r"\s*seats?\s", entry, re.IGNORECASE):  # `and` was one more name
                return re.sub(r"(?<=\s)(and|&)(?=[\s;]|$)", r'"\1"', entry, flags=re.IGNORECASE)
        return entry

    def _bill(self, bill: re.Match[str]) -> str:
        """Quote the note, since nothing in it was ever money."""
        note, sharers = bill["note"].strip(), ""
        if (
            self.release == "1.1"
            and bill["debtor"].lower().split()[-1:] == ["all"]
            and (found := _SHARERS.search(note))
        ):
            note, sharers = note[: found.start()].strip(), found[0]
        return f"{bill['debt']} {_quoted(note)} {sharers}{bill['end']}"

    def _note_toggles(self, entry: str) -> None:
        given = set(re.findall(r"(\w+) *= *(?!none)", entry))
        if re.search(r"\bset\b", entry):
            self._given_for_the_night |= given
        elif re.search(r"\bhand +(?!dealer\b|without\b)[^\s=]+(?:[ ;]|$)", entry):
            self._given_with_the_game = given
        elif re.search(r"\bhand\b", entry):
            self._given_with_the_game |= given


def _quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"' if text else ""


def with_options_kept_apart(house: House) -> House:
    """Keep a value for all games from reaching a later toggle, where it meant a game's own option of that name."""
    games = {key: Game.read(key, data) for key, data in house.own_games.items()}
    options = {name for game in games.values() for name in game.options if name in _NAMES_TAKEN}
    return replace(house, own_games={key: _out_of_reach(game, options | {"bomb_pot"}) for key, game in games.items()})


def _out_of_reach(game: Game, names: set[str]) -> dict[str, Any]:
    unset = (names & game.toggles.keys()) - game.options.keys() - game.own.keys()
    if not unset:
        return game.data
    data = by_key(game.data)
    return data | {"rules": (data.get("rules") or {}) | {name: game.toggles[name].default for name in sorted(unset)}}
