"""Whether two names may be one person's. A yes only ever leads to a question."""

import re
import unicodedata
from difflib import SequenceMatcher
from functools import lru_cache

_CLOSE = 0.8  # the part of two spellings that must match

# Names whose short forms are not simply their first letters.
_FAMILIES = [
    frozenset(family.split())
    for family in (
        "andrew andy drew, anthony tony, charles charlie chuck, daniel danny, david dave davey, deborah debbie, "
        "edward eddie ted ned, elizabeth liz beth betty eliza, francis frank, gerald jerry, henry hank harry, "
        "jacob jake, james jim jimmy jamie, jennifer jenny, john jack johnny jon, joseph joe joey, "
        "katherine catherine kathryn kate katie kathy cathy, kenneth kenny, lawrence larry, margaret maggie meg peggy, "
        "michael mike mikey mick, nicholas nick nicky, patricia patty trish, peter pete, rebecca becky, "
        "richard rick ricky dick, robert bob bobby rob robbie, samuel sammy, stephen steven steve, susan sue susie, "
        "theodore ted teddy, thomas tom tommy, timothy timmy, victoria vicky, william bill billy will liam, "
        "zachary zack zach"
    ).split(", ")
]


def look_alike(name: str, other: str) -> bool:
    """`Mike` is like `Michael`, `Mike B` and `Mkie`. `Mike B` is not like `Mike R`."""
    (first, *rest), (other_first, *other_rest) = _words(name), _words(other)
    surname, other_surname = "".join(rest), "".join(other_rest)
    if first + surname == other_first + other_surname:
        return True
    if surname and other_surname and not (_starts(surname, other_surname, 1) or _misspelled(surname, other_surname)):
        return False
    related = any(first in family and other_first in family for family in _FAMILIES)
    return related or first == other_first or _starts(first, other_first, 2) or _misspelled(first, other_first)


@lru_cache(maxsize=4096)
def _words(name: str) -> tuple[str, ...]:
    """Without case, accents or punctuation."""
    bare = "".join(char for char in unicodedata.normalize("NFKD", name) if not unicodedata.combining(char))
    return tuple(re.findall(r"[^\W\d_]+|\d+", bare.casefold())) or (name,)


def _starts(word: str, other: str, least: int) -> bool:
    short, long = sorted((word, other), key=len)
    return len(short) >= least and long.startswith(short)


def _misspelled(word: str, other: str) -> bool:
    if word[0] != other[0] or min(len(word), len(other)) < 3:
        return False
    return sorted(word) == sorted(other) or SequenceMatcher(None, word, other).ratio() >= _CLOSE
