"""Sheets: a session as a text file, one line after another."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

import yaml

from referee.core.errors import Refusal, Unreadable
from referee.core.files import plain
from referee.core.words import caseless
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
_TOURNAMENT = "#| # tournament"  # a comment to YAML, so it takes no key away from a house's own options
_INDENT = r"[\s\ufeff\u200b]*+"  # a byte order mark ends up inside a sheet when a title is joined on above it
_TOP = re.compile(rf"(?:{_INDENT}#.*+)*+")  # all that comes before the first entry
_BLOCK_LINE = re.compile(r"^(?:[^\S\n]|[\ufeff\u200b])*+#\|", re.MULTILINE)
_LINE = re.compile(r"\S.*")


class FileTable(Table):
    """A table that was read from a file."""

    tournament = False  # the file says that its amounts are chips, and not money


class Checked(NamedTuple):
    table: FileTable  # as it stood before any refused line
    refusal: Refusal | None = None
    line: int | None = None

    @property
    def tournament(self) -> bool:
        return self.table.tournament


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
    top = found[0] if (found := _TOP.match(text)) else ""
    try:
        block = _block(top)
        table = FileTable.over(Rulebook(_own_house(block, name) or house))
    except Refusal as refusal:
        return Checked(FileTable.over(Rulebook(house)), refusal, 1)
    table.tournament = any(_is(line, _TOURNAMENT) for line in block)
    for count, found in enumerate(_LINE.finditer(text, len(top) if block else 0)):
        try:
            rulings = table.enter(found[0])
        except Refusal as refusal:
            return Checked(table, refusal, text.count("\n", 0, found.start()) + 1)
        if echo:
            echo(rulings)
        if progress and not count % 1000:
            progress(found.end())
    return Checked(table)


def _block(top: str) -> list[str]:
    """The `#|` lines, if there are any. Each comment among them is left blank, so that they keep their numbers."""
    if not _BLOCK_LINE.search(top):
        return []
    if len(top) > 8 * MAX_RULES_BYTES:  # room for a house and all its games
        raise Unreadable(
            "The rules at the top of this sheet are past the limit of 2 MB.", "Shorten them.", rule="limit"
        )
    return [plain(line).lstrip() if _BLOCK_LINE.match(line) else "" for line in top.split("\n")]


def _own_house(block: list[str], name: str) -> House | None:
    first = next((line for line in block if line and not _is(line, _TOURNAMENT)), None)
    if first is None:
        return None
    if not _is(first, _HEADING):
        cause = f"The `#|` lines at the top of this sheet do not start with `{_HEADING}`."
        raise Unreadable(cause, "Put that line above them, or take out each `|` to make them comments.", rule="file")
    return read_house(read_yaml("\n".join("" if _is(line, _HEADING) else line[2:] for line in block), name))


def _is(line: str, mark: str) -> bool:
    return "".join(caseless(line).split()) == mark.replace(" ", "")


def write_sheet(
    events: Iterable[Event], house: House, games: Iterable[Game], tournament: bool = False
) -> Iterator[str]:
    """The lines of a sheet that stands alone: the house, each game as it was dealt, and all that was typed."""
    whole = replace(house, own_games=house.own_games | {game.key: game.data for game in games})
    data = json.loads(json.dumps(whole.data))
    yield _HEADING
    if tournament:
        yield _TOURNAMENT
    rules = yaml.safe_dump(data, allow_unicode=True, default_flow_style=None, sort_keys=False, width=110)
    yield from (f"#| {line}" for line in rules.rstrip("\n").split("\n"))
    time = None
    for event in events:
        if event.number == event.line:
            stamp = f"@{event.time.isoformat()} " if event.time and event.time != time else ""
            time = event.time
            yield stamp + event.text
