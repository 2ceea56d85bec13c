"""One hand's fields, checked and in cents."""

import math
from collections.abc import Callable
from datetime import date, datetime, time
from functools import lru_cache
from operator import attrgetter
from typing import Any, NamedTuple, TypeVar
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from referee.core.entries import Settings
from referee.core.errors import Refusal, Unreadable
from referee.core.money import LIMIT, decimal
from referee.core.words import caseless, listed, quote
from referee.formats.foreign.names import MAX_NAME, typable
from referee.formats.phh.actions import Action, as_meant, cents, is_number, read_action
from referee.formats.phh.document import FieldError
from referee.formats.phh.variants import VARIANTS, Variant
from referee.notation.vocabulary import is_reserved
from referee.rulebook.kinds import SIGN

MAX_PLAYERS = 23  # all that one deck can serve

T = TypeVar("T")
_SIGNS = {"USD": "$", "EUR": "€", "GBP": "£", "JPY": "¥", "INR": "₹"}
_AMOUNT = attrgetter("amount")


class HandStakes(NamedTuple):
    betting: str
    chip: int
    bets: tuple[tuple[str, int], ...]  # each toggle that the variant has for its limits and its bring-in
    antes: tuple[int, ...]  # empty if there are none, as are the blinds
    blinds: tuple[int, ...]
    dead_antes: bool

    def settings(self, stacks: tuple[int, ...]) -> Settings:
        """Return them for a `hand` line, with these stacks, if any."""
        by_seat = {"stacks": stacks, "antes": self.antes, "blinds": self.blinds}
        return (
            ("betting", self.betting),
            *[(toggle, decimal(amount)) for toggle, amount in (("chip", self.chip), *self.bets)],
            *[(toggle, "/".join(map(decimal, each))) for toggle, each in by_seat.items() if each],
            *([("dead_antes", "yes")] if self.dead_antes else []),
        )


class History(NamedTuple):
    game: str
    names: tuple[str, ...]
    actions: list[Action]
    stakes: HandStakes
    stacks: tuple[int, ...]
    posts: tuple[int, ...]  # blinds that leave the order of play alone
    big_blind: int  # or in stud, the small bet
    # What the file says came of the hand. Each is empty if it does not say, and may have parts of a cent.
    finishing: tuple[float | None, ...]
    winnings: tuple[float, ...]
    rake: int | None
    currency: str  # its sign, if the file says that the amounts are money
    venue: str
    began: datetime | None

    def says_won(self, place: int, paid: int) -> bool | None:
        """Say whether the file gives any of the pot to a player who has put this much in. None if it does not say."""
        if self.winnings:
            return self.winnings[place] > 0
        finishing = self.finishing[place] if self.finishing and self.stacks[place] < LIMIT else None
        return None if finishing is None else finishing > self.stacks[place] - paid


def read_history(fields: dict[str, Any]) -> History:
    variant = _field(fields, "variant", _variant)
    stacks = _field(fields, "starting_stacks", _by_seat, _stack)
    count = len(stacks)
    # Heads-up, the button posts first, and the format lists forced bets in the order posted.
    order = -1 if count == 2 else 1
    antes = _field(fields, "antes", _by_seat, cents, count)[::order]
    trimmed = "ante_trimming_status" in fields and _field(fields, "ante_trimming_status", _flag)
    if trimmed and any(antes):  # an ante that nobody matches goes back, like a bet
        most = sorted(map(min, antes, stacks))[-2]
        antes = tuple(min(ante, most) for ante in antes)
    blinds = () if variant.bring_in else _field(fields, "blinds_or_straddles", _by_seat, _blind, count)[::order]
    posts: tuple[int, ...] = ()
    if blinds and min(blinds) < 0:
        blinds, posts = tuple(max(0, blind) for blind in blinds), tuple(max(0, -blind) for blind in blinds)
    bets = {
        toggle: _field(fields, key, cents if key == "bring_in" else _stake) for key, toggle in variant.stakes.items()
    }
    actions = _actions(fields, count)
    amounts = [*bets.values(), *map(_AMOUNT, actions), *stacks, *antes, *blinds, *posts]
    chip = _field(fields, "_chip", _stake) if "_chip" in fields else math.gcd(100, *amounts)
    antes = antes if any(antes) else ()
    names = _field(fields, "players", _by_seat, _name, count) if "players" in fields else [""] * count
    winnings = _field(fields, "winnings", _by_seat, _exact, count) if "winnings" in fields else ()
    return History(
        variant.game,
        _distinct(*names),
        actions,
        HandStakes(variant.betting, chip, tuple(bets.items()), antes, blinds, dead_antes=bool(antes) and not trimmed),
        stacks,
        posts,
        big_blind=max((bets["min_bet"], *blinds)),
        finishing=_field(fields, "finishing_stacks", _by_seat, _final, count) if "finishing_stacks" in fields else (),
        winnings=winnings if any(winnings) else (),
        rake=_field(fields, "_rake", cents) if "_rake" in fields else None,
        currency=_currency(fields),
        venue=str(fields.get("venue", "")),
        began=_began(fields),
    )


def _field(fields: dict[str, Any], key: str, read: Callable[..., T], *how: object) -> T:
    if key not in fields:
        raise FieldError(Unreadable(f"It needs the field `{key}`.", rule="phh"))
    try:
        return read(fields[key], *how)
    except Refusal as refusal:
        raise FieldError(refusal, key) from None


def _by_seat(values: object, read: Callable[[Any], Any], count: int = 0) -> tuple[Any, ...]:
    if not (isinstance(values, list) and (len(values) == count if count else 2 <= len(values) <= MAX_PLAYERS)):
        raise Unreadable(f"It takes an array of {count or f'2 to {MAX_PLAYERS}'}, one for each player.", rule="phh")

    return tuple(map(read, values))


def _variant(code: object) -> Variant:
    if not (isinstance(code, str) and code in VARIANTS):
        what = quote(code) if isinstance(code, str) else "That"
        raise Unreadable(f"{what} is not a variant.", f"There are {listed(VARIANTS)}.", rule="game")
    return VARIANTS[code]


def _flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise Unreadable("It takes true or false.", rule="phh")
    return value


def _stake(value: object) -> int:
    if not (amount := cents(value)):
        raise Unreadable("It must be more than zero.", rule="amount")
    return amount


def _stack(value: object) -> int:
    """Read a stack. One that is unknown is too deep ever to be all in."""
    return LIMIT if value == math.inf else _stake(value)


def _blind(value: Any) -> int:
    return -cents(-value) if is_number(value) and value < 0 else cents(value)


def _exact(value: object) -> float:
    """Other programs split a pot exactly, so what a player ends with may have any number of decimals."""
    if isinstance(value, float) and 0 <= value <= LIMIT // 100:
        return float(as_meant(value) * 100)
    return cents(value)


def _final(value: object) -> float | None:
    return None if value == math.inf else _exact(value)


def _currency(fields: dict[str, Any]) -> str:
    """Read the currency. A blind `level` marks a tournament, whatever its buy-in was paid in."""
    if "level" in fields:
        return ""
    for key in ("currency_symbol", "currency"):
        given = fields.get(key)
        if isinstance(given, str) and _sign(given):
            return _sign(given)
    return ""


@lru_cache(maxsize=16)
def _sign(currency: str) -> str:
    try:
        return SIGN.tidy(_SIGNS.get(currency.upper(), currency), "currency")
    except Refusal:
        return ""


def _began(fields: dict[str, Any]) -> datetime | None:
    """Read when the hand was dealt. With no `time` it is noon, and with no known `time_zone` it is local time."""
    year, month, day = (fields.get(key) for key in ("year", "month", "day"))
    if not (type(year) is int and type(month) is int and type(day) is int):
        return None
    clock, zone = fields.get("time"), _zone(str(fields.get("time_zone", "")))
    try:
        began = datetime.combine(date(year, month, day), clock if isinstance(clock, time) else time(12), zone)
        return began.replace(microsecond=0).astimezone(zone)
    except (ValueError, OverflowError, OSError):
        raise FieldError(Unreadable("Its `year`, `month` and `day` are not a date.", rule="phh"), "day") from None


@lru_cache(maxsize=16)  # looking for one that is not there reads the disk
def _zone(name: str) -> ZoneInfo | None:
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        return None


def _strings(value: object) -> list[str]:
    if not (isinstance(value, list) and set(map(type, value)) <= {str}):
        raise Unreadable("It takes an array of strings, such as ['d dh p1 AsKs', 'p1 cc'].", rule="phh")
    return value


def _actions(fields: dict[str, Any], count: int) -> list[Action]:
    actions: list[Action] = []
    try:
        for text in _field(fields, "actions", _strings):
            action = read_action(text)
            if action.place >= count:
                raise Unreadable(f"There is no p{action.place + 1}: the hand has {count} players.", rule="name")
            actions.append(action)
    except Refusal as refusal:
        raise FieldError(refusal, "actions", len(actions)) from None
    return actions


def _name(value: object) -> str:
    if not isinstance(value, str) or len(name := typable(value[: MAX_NAME + 1])) > MAX_NAME:
        raise Unreadable(f"A name is a string of up to {MAX_NAME} characters.", rule="name")
    return name


@lru_cache(maxsize=256)
def _distinct(*names: str) -> tuple[str, ...]:
    """A player with no name goes by their place, and a name that is taken has the place added."""
    found: dict[str, str] = {}
    for place, given in enumerate(names, 1):
        name = given or f"p{place}"
        while caseless(name) in found or is_reserved(name):
            name += f" (p{place})"
        found[caseless(name)] = name
    return tuple(found.values())
