"""A tournament's terms, read from `KEY=VALUE` pairs and written back as them."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, NamedTuple

from referee.core.errors import Refusal, Unreadable
from referee.core.money import decimal, read_amount
from referee.core.words import caseless, counted, listed, nearest, quote
from referee.tournament.levels import MAX_LEVELS, Level, read_chips, read_levels, read_minutes, write_levels

__all__ = [
    "KEYS",
    "MAX_PLAYERS",
    "Level",
    "Structure",
    "changes_in_words",
    "key_called",
    "read_setting",
    "read_structure",
]

MAX_PLAYERS = 200
MAX_TABLE_SIZE = 12
MAX_PRICE = 10**9  # cents

_FIGURE = re.compile(r"[0-9]{1,9}(\.[0-9]{1,4})?")


@dataclass(frozen=True)
class Structure:
    """Everything that a tournament is played under. Prices are cents, and the stack is whole chips."""

    buyin: int
    stack: int
    levels: tuple[Level, ...]
    minutes: int
    bounty: int = 0
    fee: int = 0
    rebuy: int | None = None
    rebuy_until: int | None = None  # a level's number. With none, rebuys and late entries never close.
    addon: int | None = None
    prizes: tuple[Decimal, ...] = ()  # with none, they go by the number of entries
    round_to: int = 100
    game: str = "holdem"  # with any modifiers and toggles, as in `omaha +bomb betting=pot_limit`
    table_size: int = 9
    points: tuple[Decimal, ...] = ()  # with none, Dr. Neau's formula

    def pairs(self) -> tuple[tuple[str, str], ...]:
        """Write every key, so that no later default can change a stored tournament."""
        return tuple((name, key.write(getattr(self, name))) for name, key in KEYS.items())

    def minutes_of(self, level: Level) -> int:
        return level.minutes or self.minutes

    def number(self, index: int) -> int:
        """Return the number that `levels[index]` is called by. A break keeps the number of the level before it."""
        return max(1, sum(not level.is_break for level in self.levels[: index + 1]))


class KeySpec(NamedTuple):
    read: Callable[[str], Any]
    write: Callable[[Any], str]
    about: str


def _price(text: str) -> int:
    cents = read_amount(text)
    if cents > MAX_PRICE:
        raise Unreadable(f"{quote(text)} is past the limit of {MAX_PRICE // 100:,} on a price.", rule="limit")
    return cents


def _coin(text: str) -> int:
    if not _price(text):
        raise Unreadable("Prizes cannot be rounded to zero.", "For exact prizes, give 0.01.", rule="tournament")
    return _price(text)


def _whole(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not re.fullmatch("[0-9]{1,9}", text) or not least <= int(text) <= most:
            raise Unreadable(f"{quote(text)} will not do.", f"Give a number from {least} to {most}.", rule="tournament")
        return int(text)

    return read


def _by_place(text: str, example: str) -> tuple[Decimal, ...]:
    words = [word.strip().removesuffix("%") for word in re.split("[/,]", text)]
    if len(words) > MAX_PLAYERS:
        raise Unreadable(f"That is past the limit of {MAX_PLAYERS} places.", "Give fewer.", rule="limit")
    if not all(_FIGURE.fullmatch(word) for word in words):
        raise Unreadable(f"{quote(text)} is not a figure for each place.", f"Write {example}.", rule="tournament")
    figures = tuple(map(Decimal, words))
    if list(figures) != sorted(figures, reverse=True):
        cause = f"{quote(text)} gives a lower place more than a higher one."
        raise Unreadable(cause, f"Start with first place. Write {example}.", rule="tournament")
    return figures


def _shares(text: str) -> tuple[Decimal, ...]:
    shares = _by_place(text, "shares such as `50/30/20`")
    if not all(shares):
        raise Unreadable("A prize cannot be zero.", "List only the places that are paid.", rule="tournament")
    return shares


def _points(text: str) -> tuple[Decimal, ...]:
    return _by_place(text, "points such as `10/7/5/3/1`, or `neau`")


def _slashed(figures: tuple[Decimal, ...]) -> str:
    return "/".join(map(str, figures))


def _optional(key: KeySpec, word: str = "none", unset: object = None) -> KeySpec:
    """Let a key also take the word that stands for its default."""
    return KeySpec(
        lambda text: unset if caseless(text) == word else key.read(text),
        lambda value: word if value == unset else key.write(value),
        key.about,
    )


KEYS = {
    "buyin": KeySpec(_price, decimal, "What an entry pays into the prize pool."),
    "bounty": _optional(KeySpec(_price, decimal, "Paid on top with each entry and rebuy, for a knockout."), unset=0),
    "fee": _optional(KeySpec(_price, decimal, "Paid on top with each entry, to the kitty."), unset=0),
    "stack": KeySpec(read_chips, str, "Starting chips."),
    "levels": KeySpec(read_levels, write_levels, "The blinds, as in 25/50,50/100,break:10,100/200/200."),
    "minutes": KeySpec(read_minutes, str, "The length of a level that does not give its own."),
    "rebuy": _optional(KeySpec(_price, decimal, "The price of a new stack for a player with no chips.")),
    "rebuy_until": _optional(KeySpec(_whole(1, MAX_LEVELS), str, "The last level for a rebuy or a late entry.")),
    "addon": _optional(KeySpec(_price, decimal, "The price of one more stack, once for each player.")),
    "prizes": _optional(KeySpec(_shares, _slashed, "Shares of the pool by place, as in 50/30/20."), "auto", ()),
    "round_to": KeySpec(_coin, decimal, "Each prize but the first is rounded down to this."),
    "game": KeySpec(str, str, "What a bare `hand` deals."),
    "table_size": KeySpec(_whole(2, MAX_TABLE_SIZE), str, "The most players at one table."),
    "points": _optional(KeySpec(_points, _slashed, "League points by place, as in 10/7/5/3/1, or neau."), "neau", ()),
}
_SPELLINGS = {name.replace("_", ""): name for name in KEYS}
_TITLES = {
    "buyin": "the buy-in",
    "minutes": "the minutes in a level",
    "rebuy_until": "the last level for a rebuy or late entry",
    "addon": "the add-on",
    "round_to": "the rounding of prizes",
    "table_size": "the most players at a table",
}


def changes_in_words(before: Iterable[tuple[str, str]], after: Iterable[tuple[str, str]]) -> list[str]:
    """Say each key that differs, as in `the bounty from none to 5.00`."""
    old, changes = dict(before), []
    for name, text in after:
        title = _TITLES.get(name, f"the {name}")
        if old.get(name) == text:
            continue
        if name in ("levels", "game"):  # neither can be read aloud as it is written
            changes.append(title)
        else:
            changes.append(f"{title} from {old[name]} to {text}" if name in old else f"{title} to {text}")
    return changes


def key_called(word: str) -> str | None:
    return _SPELLINGS.get(re.sub(r"[-_\s]", "", caseless(word)))


def read_setting(key: str, text: str) -> tuple[str, Any]:
    """Return a key in its usual spelling, and its value."""
    name = key_called(key)
    if name is None:
        hint = nearest(key, KEYS, f"The keys are {listed(KEYS)}.")
        raise Unreadable(f"A tournament has no key {quote(key)}.", hint, rule="tournament")
    if not text.strip():
        raise Unreadable(f"`{name}` needs a value.", KEYS[name].about, rule="tournament")
    try:
        return name, KEYS[name].read(text.strip())
    except Refusal as refusal:
        raise refusal.at(f"`{name}`") from None


def read_structure(pairs: Iterable[tuple[str, str]]) -> Structure:
    """Read a structure. Of two values for one key, the later holds."""
    values = dict(read_setting(key, text) for key, text in pairs)
    for name, example in (("buyin", "20"), ("stack", "5000"), ("levels", "25/50,50/100"), ("minutes", "20")):
        if name not in values:
            advice = f"Give it as in `tournament {name}={example}`."
            raise Unreadable(f"A tournament needs `{name}`.", advice, rule="tournament")
    structure = Structure(**values)
    last = structure.number(len(structure.levels) - 1)
    if structure.rebuy_until and structure.rebuy_until > last:
        cause = f"Rebuys would close after level {structure.rebuy_until}, and this has only {counted(last, 'level')}."
        raise Unreadable(cause, "Add levels, or lower `rebuy_until`.", rule="tournament")
    return structure
