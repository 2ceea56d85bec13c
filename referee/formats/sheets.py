"""Sheets: a session as a text file, one line after another."""

import re
import textwrap
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import groupby
from typing import Any, NamedTuple

from referee.core.entries import Entry, Settings, cards_of
from referee.core.errors import Refusal, Unreadable
from referee.core.files import plain
from referee.core.verbs import Verb
from referee.core.words import caseless
from referee.engine.rulings import Ruling
from referee.journal import upcasting
from referee.journal.upcasting import RELEASE_LINE, OldSheet
from referee.notation.reader import longest
from referee.notation.writer import write_entry
from referee.rulebook.book import Rulebook
from referee.rulebook.game import BUILT_IN, Game, read_setting
from referee.rulebook.house import House
from referee.rulebook.loading import read_house
from referee.rulebook.saving import as_yaml
from referee.rulebook.source import MAX_BYTES as MAX_RULES_BYTES
from referee.rulebook.source import read_yaml
from referee.table.names_then import names_before_each
from referee.table.record import Event
from referee.table.senders import AT_THE_TABLE, Sender
from referee.table.table import Table

MAX_BYTES = 100 * 2**20

_HEADING = "#| house rules"
_TOURNAMENT = "#| # tournament"  # a comment to YAML, so it takes no key away from a house's own options
_INDENT = r"[\s\ufeff\u200b]*+"  # a byte order mark ends up inside a sheet when a title is joined on above it
_TOP = re.compile(rf"(?:{_INDENT}#.*+)*+")  # all that comes before the first entry
_BLOCK_LINE = re.compile(r"^(?:[^\S\n]|[\ufeff\u200b])*+#\|", re.MULTILINE)
_DEFAULTS = re.compile(r"#\|\s*defaults\s+(?=\w+=)", re.IGNORECASE)
_PHONE = re.compile(r'#\| from the phone of "(.+)"')  # a seat's id, for the next line
_LINE = re.compile(r"\S.*")


class FileTable(Table):
    """A table that was read from a file."""

    hands_are_unique = False  # each gives the stacks, so the same play twice is the same hand


class CheckedSheet(NamedTuple):
    table: FileTable  # as it stood before any refused line
    refusal: Refusal | None = None
    line: int | None = None


def check_sheet(
    text: str,
    name: str,
    house: House,
    progress: Callable[[int], None] | None = None,
    echo: Callable[[list[Ruling]], None] | None = None,
) -> CheckedSheet:
    """Referee a sheet up to its first refusal. Rules that it carries stand in for the house's.

    `progress` is told now and then how many characters have been read.
    """
    top = found[0] if (found := _TOP.match(text)) else ""
    try:
        block = _block(top)
        rules = _own_rules(block, name)
        own_house = house if rules is None else read_house(rules)
    except Refusal as refusal:
        return CheckedSheet(FileTable.over(Rulebook(house)), refusal, 1)
    start, old_sheet = len(top) if block else 0, None
    if rules and _is_from_an_earlier_release(block, rules):
        old_sheet = OldSheet(own_house, _release_of(text, start, own_house))
        own_house = old_sheet.house
    table = FileTable.over(Rulebook(own_house, in_chips=any(_is(line, _TOURNAMENT) for line in block)))
    try:
        for line in filter(_DEFAULTS.match, block):
            table.defaults = _with_defaults(table.defaults, line)
    except Refusal as refusal:
        return CheckedSheet(table, refusal, 1)
    return _enter_lines(table, text, start, old_sheet, progress, echo)


def _enter_lines(
    table: FileTable,
    text: str,
    start: int,
    old_sheet: OldSheet | None,
    progress: Callable[[int], None] | None = None,
    echo: Callable[[list[Ruling]], None] | None = None,
) -> CheckedSheet:
    sender = AT_THE_TABLE
    for count, found in enumerate(_LINE.finditer(text, start)):
        line = found[0]
        try:
            if line.startswith("#|"):
                if _DEFAULTS.match(line):
                    table.defaults = _with_defaults(table.defaults, line)
                    continue
                if phone := _PHONE.match(line):
                    sender = Sender(phone[1])
                    continue
            if old_sheet:
                line, table.defaults = old_sheet.upcast(line)
            rulings = table.enter(line, sender=sender)
            sender = AT_THE_TABLE
        except Refusal as refusal:
            return CheckedSheet(table, refusal, text.count("\n", 0, found.start()) + 1)
        if echo:
            echo(rulings)
        if progress and not count % 1000:
            progress(found.end())
    return CheckedSheet(table)


def _is_from_an_earlier_release(block: list[str], rules: dict[str, Any]) -> bool:
    if any(map(_DEFAULTS.match, block)):
        return False
    laid_out = set(_rules_lines(rules)) <= set(block)
    return upcasting.is_exported(rules, laid_out_as_exported=laid_out)


def _release_of(text: str, start: int, house: House) -> str:
    """Find which earlier release exported a sheet. Where its rules do not show that, its lines may."""
    releases = upcasting.releases_of(house, text)
    if len(releases) == 1:
        return releases[0]
    money = {}
    for release in releases:
        old_sheet = OldSheet(house, release)
        table, refusal, _ = _enter_lines(FileTable.over(Rulebook(old_sheet.house)), text, start, old_sheet)
        if not refusal:
            money[release] = tuple(posting for event in table.record.events() for posting in event.postings)
    if len(set(money.values())) > 1:
        warnings.warn(upcasting.advice_for(releases), stacklevel=1)
    return next(iter(money), releases[0])


def _with_defaults(defaults: Settings, line: str) -> Settings:
    """Add a `#| defaults` line to those that are not today's."""
    pairs = (word.partition("=") for word in _DEFAULTS.sub("", plain(line)).split())
    given = dict(defaults) | dict(read_setting(name, text, BUILT_IN) for name, _, text in pairs)
    return tuple((name, text) for name, text in given.items() if text != BUILT_IN[name].default)


def _block(top: str) -> list[str]:
    """The `#|` lines, if there are any. Each comment among them is left blank, so that they keep their numbers."""
    if not _BLOCK_LINE.search(top):
        return []
    if len(top) > 8 * MAX_RULES_BYTES:  # room for a house and all its games
        raise Unreadable(
            "The rules at the top of this sheet are past the limit of 2 MB.", "Shorten them.", rule="limit"
        )
    return [plain(line).lstrip() if _BLOCK_LINE.match(line) else "" for line in top.split("\n")]


def _own_rules(block: list[str], name: str) -> dict[str, Any] | None:
    first = next((line for line in block if line and not _is(line, _TOURNAMENT)), None)
    if first is None:
        return None
    if not _is(first, _HEADING):
        cause = f"The `#|` lines at the top of this sheet do not start with `{_HEADING}`."
        raise Unreadable(cause, "Put that line above them, or take out each `|` to make them comments.", rule="file")
    lines = [
        "" if _is(line, _HEADING) or _DEFAULTS.match(line) or RELEASE_LINE.match(line) else line[2:] for line in block
    ]
    return read_yaml("\n".join(lines), name)


def _is(line: str, mark: str) -> bool:
    return "".join(caseless(line).split()) == mark.replace(" ", "")


def write_sheet(
    events: list[Event],
    house: House,
    games: Iterable[Game],
    in_chips: bool = False,
    defaults: Mapping[int, Settings] | None = None,
) -> Iterator[str]:
    """Write a sheet that stands alone: the house, each game as it was dealt, every default, and each line in notation.

    `defaults` has, for each event that deals a hand, the defaults of its day that are not today's.
    """
    whole = replace(house, own_games=house.every_game | {game.key: game.data for game in games}, saved_games={})
    if defaults and any(defaults.values()):
        whole = upcasting.with_options_kept_apart(whole)
    yield _HEADING
    if in_chips:
        yield _TOURNAMENT
    yield from _rules_lines(whole.data)
    todays = {name: toggle.default for name, toggle in BUILT_IN.items()}
    yield from _defaults_lines(todays)

    time, in_force = None, todays
    cashed_out: set[str | None] = set()
    for _, group in groupby(zip(events, names_before_each(events), strict=True), lambda pair: pair[0].line):
        line = list(group)
        for event, _ in line:
            if defaults and event.number in defaults:
                wanted = todays | {name: text for name, text in defaults[event.number] if name in todays}
                yield from _defaults_lines({name: text for name, text in wanted.items() if text != in_force[name]})
                in_force = wanted
        first = line[0][0]
        if first.entry.phone and any(cards_of(event.entry) for event, _ in line):  # these stand even if they clash
            yield f'#| from the phone of "{first.entry.phone}"'
        stamp = f"@{first.time.isoformat()} " if first.time and first.time != time else ""
        time = first.time
        entries = [(_as_admitted(event, cashed_out), names) for event, names in line]
        text = stamp + "; ".join(write_entry(entry, names, canonical=True) for entry, names in entries)
        yield text if len(text) <= longest(text) else stamp + first.text  # what was typed did fit


def _as_admitted(event: Event, cashed_out: set[str | None]) -> Entry:
    """Put `allow` before a second cash-out or a game's name, which the record has taken already."""
    entry = event.entry
    if entry.verb in (Verb.SAVE, Verb.REMOVE):
        entry = replace(entry, allow=True)
    elif entry.verb is Verb.CASH_OUT:
        entry = replace(entry, allow=entry.allow or entry.player in cashed_out)
        cashed_out.add(entry.player)
    elif entry.verb in (Verb.BUY_IN, Verb.BACK):
        cashed_out.discard(entry.player)
    return entry


def _rules_lines(rules: dict[str, Any]) -> list[str]:
    text = as_yaml(rules)
    return [f"#| {line}" for line in text.rstrip("\n").split("\n")]


def _defaults_lines(defaults: dict[str, str]) -> list[str]:
    words = " ".join(f"{name}={text}" for name, text in defaults.items())
    return [f"#| defaults {line}" for line in textwrap.wrap(words, 100, break_on_hyphens=False)]
