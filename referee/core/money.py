"""Money is whole cents in plain integers."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated

from referee.core.errors import Unreadable
from referee.core.words import quote

Cents = Annotated[int, "cents"]  # marks the fields of a view that programs get as decimal text

CHIPS = ""  # stands for the currency's sign where amounts are tournament chips
CHIP = 100  # in a hand, chips are counted in hundredths, as money is

LIMIT = 10**14  # cents: a million million units

_COINS = {"nickel": 5, "dime": 10, "quarter": 25}
_SIGNS = "$€£¥₹"
_CENTS = re.compile(r"([0-9]+)[c¢]")
_FORMS = (
    re.compile(r"([0-9]*)(?:[.,]([0-9]{1,2}))?"),
    re.compile(r"([1-9][0-9]{0,2}(?:,[0-9]{3})+)(?:\.([0-9]{1,2}))?"),
    re.compile(r"([1-9][0-9]{0,2}(?:\.[0-9]{3})+),([0-9]{1,2})"),
    re.compile(r"(0?)\.([0-9]{2})0+"),  # 0.250 has one meaning; 1.250 has two, and fits no form
)


def amount_in(word: str) -> int | None:
    """The cents that a word spells, or None."""
    word = word.lower()
    if word in _COINS:
        return _COINS[word]
    if cents := _CENTS.fullmatch(word):
        return _whole(cents[1])
    bare = (word[1:] if word[:1] in _SIGNS else word.rstrip(_SIGNS)).strip()
    for form in _FORMS:
        if bare and (found := form.fullmatch(bare)):
            return _whole(found[1].replace(",", "").replace(".", "") + (found[2] or "").ljust(2, "0"))
    return None


def _whole(digits: str) -> int:
    digits = digits.lstrip("0") or "0"
    return int(digits) if len(digits) < 20 else LIMIT + 1  # int() itself refuses thousands of digits


@lru_cache(maxsize=4096)
def read_amount(word: str) -> int:
    cents = amount_in(word)
    if cents is None:
        raise Unreadable(
            f"{quote(word)} is not an amount.",
            "Write whole cents, zero or more, as in 0.25, 25c, $1 or 1,000.",
            rule="amount",
        )
    if cents > LIMIT:
        raise Unreadable(f"{quote(word)} is past the limit of {LIMIT // 100:,} on any amount.", rule="limit")
    return cents


@lru_cache(maxsize=4096)
def decimal(cents: int) -> str:
    """Money for programs: `-1.50`."""
    units, rest = divmod(abs(cents), 100)
    return f"{'-' if cents < 0 else ''}{units}.{rest:02}"


def cash(cents: int, currency: str = "$", *, signed: bool = False) -> str:
    """Money for people: `-$1,200.50`. Whole tournament chips are `1,200`."""
    units, rest = divmod(abs(cents), 100)
    sign = "-" if cents < 0 else "+" if signed and cents else ""
    if currency == CHIPS and not rest:
        return f"{sign}{units:,}"
    return f"{sign}{currency}{units:,}.{rest:02}"


def share_out(cents: int, ways: int, chip: int = 1) -> list[int]:
    """Equal shares in whole chips. Odd chips go one each from the first, who also gets any part of a chip."""
    chips, dust = divmod(cents, chip)
    each, odd = divmod(chips, ways)
    shares = [(each + 1) * chip] * odd + [each * chip] * (ways - odd)
    shares[0] += dust
    return shares


def in_proportion(cents: int, weights: Sequence[int]) -> list[int]:
    """Share money by weight, to the nearest cent that adds up. Odd cents go to those who were rounded down most."""
    total = sum(weights)
    shares = [cents * weight // total for weight in weights]
    by_remainder = sorted(range(len(weights)), key=lambda index: -(cents * weights[index] % total))
    for index in by_remainder[: cents - sum(shares)]:
        shares[index] += 1
    return shares
