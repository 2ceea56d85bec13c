"""Sheets: a session as a text file, one line after another."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

import yaml

from referee.core.errors import Refusal, Unreadable
from referee.engine.rulings import Ruling
from referee.rulebook.book import Rulebook
from referee.rulebook.game import Game
from referee.rulebook.house import House
from referee.rulebook.loading import read_house
from referee.rulebook.source import MAX_BYTES as MAX_RULES_BYTES
from referee.rulebook.source import read_yaml
from referee.table.record import Event
from referee.table.table import Table

MAX_BYTES = 100 * 2**20

_HEADING = "#| house rules"
_RULES = re.compile(rf"\s*{re.escape(_HEADING)}[ \t]*\n(?:\s*#\|.*(?:\n|$))*+")
_LINE = re.compile(r"\S.*")


class Checked(NamedTuple):
    table: Table  # as it stood before any refused line
    refusal: Refusal | None = None
    line: int | None = None


def check_sheet(
    text: str,
    name: str,
    house: House,
    progress: Callable[[int], None] | None = None,
    echo: Callable[[list[Ruling]], None] | None = None,
) -> Checked:
    """Referee a sheet up to its first refusal. Rules that it carries stand in for the house's.

    `progress` is told now and then how many characters have been read.
    """
    try:
        table = Table.over(Rulebook(_own_house(text, name) or house))
    except Refusal as refusal:
        return Checked(Table.over(Rulebook(house)), refusal, 1)
    for count, found in enumerate(_LINE.finditer(text)):
        try:
            rulings = table.enter(found[0])
        except Refusal as refusal:
            return Checked(table, refusal, text.count("\n", 0, found.start()) + 1)
        if echo:
            echo(rulings)
        if progress and not count % 1000:
            progress(found.end())
    return Checked(table)


def _own_house(text: str, name: str) -> House | None:
    if not (found := _RULES.match(text)):
        return None
    if found.end() > 8 * MAX_RULES_BYTES:  # room for a house and all its games
        raise Unreadable(
            "The rules at the top of this sheet are past the limit of 2 MB.", "Shorten them.", rule="limit"
        )
    lines = ["" if line.strip() == _HEADING else line.lstrip()[2:] for line in found[0].split("\n")]
    return read_house(read_yaml("\n".join(lines), name))


def write_sheet(events: Iterable[Event], house: House, games: Iterable[Game]) -> Iterator[str]:
    """The lines of a sheet that stands alone: the house, each game as it was dealt, and all that was typed."""
    whole = replace(house, own_games=house.own_games | {game.name: game.data for game in games})
    plain = json.loads(json.dumps(whole.data))
    yield _HEADING
    rules = yaml.safe_dump(plain, allow_unicode=True, default_flow_style=None, sort_keys=False, width=110)
    yield from (f"#| {line}" for line in rules.rstrip("\n").split("\n"))
    time = None
    for event in events:
        if event.number == event.line:
            stamp = f"@{event.time.isoformat()} " if event.time and event.time != time else ""
            time = event.time
            yield stamp + event.text
