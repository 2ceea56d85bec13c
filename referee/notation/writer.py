"""An entry as the dealer would type it."""

import re
from collections.abc import Mapping
from functools import lru_cache
from itertools import islice

from referee.core.entries import ALL, BANK, Entry
from referee.core.money import decimal
from referee.core.verbs import ANSWERS, Takes, Verb
from referee.core.words import caseless
from referee.notation.vocabulary import reads_as

_KEYWORDS = ("after", "dealer", "without", "share", "and", "cash", "cashes", "stand", "stands")


@lru_cache(maxsize=256)
def write_name(name: str) -> str:
    bare = re.fullmatch(r"[^\W\d][\w'.-]*", name) and not reads_as(name) and caseless(name) not in _KEYWORDS
    return name if bare else f'"{name}"'


def write_entry(entry: Entry, names: Mapping[str, str], *, sealed: bool = False) -> str:
    """`names` gives the name for each seat's id. With `sealed`, an answer is left out."""

    def who(*ids: str | None) -> list[str]:
        return [id if id in (ALL, BANK) else write_name(names.get(id, id)) for id in ids if id]

    def clause(keyword: str, named: list[str]) -> list[str]:
        return [keyword, *named] if named else []

    verb, player, other = entry.verb, who(entry.player), who(entry.other)
    amount = [] if entry.amount is None else [decimal(entry.amount)]
    numbers = list(map(str, entry.numbers))
    words: list[str]
    match verb.usage.takes:
        case Takes.NOTHING:
            words = [*player, "(sealed)" if sealed and verb in ANSWERS else verb]
        case Takes.CARDS | Takes.HAND:
            words = [*player, "" if verb is Verb.CARDS else verb, _cards(entry)]
        case Takes.WAGER:
            words = [*player, verb, entry.how, *amount]
        case Takes.DRAW | Takes.TRADE:
            words = [*player, verb, *other, *numbers, *filter(None, entry.cards)]
        case Takes.NEWCOMERS:
            words = [verb, *map(write_name, entry.names), *clause("after", other)]
        case Takes.NEW_NAME:
            words = [verb, *player, write_name(entry.text)]
        case Takes.GAME | Takes.SETTINGS:
            people = [*clause("dealer", other), *clause("without", who(*entry.names))]
            words = [verb, entry.game or "", entry.text, *people, *map("=".join, entry.settings)]
        case Takes.WINNERS:
            words = [*who(*entry.names), "wins" if len(entry.names) == 1 else "win"]
        case Takes.PLAYER_AND_REASON:
            words = [verb, *player, entry.text]
        case Takes.GAP:
            words = [verb, *(other or ["share"])]
        case Takes.ENTRY_NUMBER | Takes.NUMBER_AND_ENTRY:
            words = [verb, *numbers, write_entry(entry.instead, names, sealed=sealed) if entry.instead else ""]
        case _:
            words = [*player, verb, *other, *amount, entry.how, entry.text]
    return " ".join(filter(None, ["allow" if entry.allow else "", *words]))


def _cards(entry: Entry) -> str:
    cards = iter([card or "??" for card in entry.cards])
    return " / ".join(" ".join(islice(cards, size)) for size in entry.numbers) if entry.numbers else " ".join(cards)
