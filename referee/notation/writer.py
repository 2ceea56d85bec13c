"""An entry as the dealer would type it."""

import re
from collections.abc import Mapping
from functools import lru_cache
from itertools import islice

from referee.core.entries import ALL, BANK, Entry
from referee.core.money import decimal
from referee.core.words import caseless
from referee.notation.vocabulary import reads_as

_KEYWORDS = ("after", "dealer", "without", "share", "and", "cash", "cashes", "stand", "stands")


@lru_cache(maxsize=256)
def write_name(name: str) -> str:
    bare = re.fullmatch(r"[^\W\d][\w'.-]*", name) and not reads_as(name) and caseless(name) not in _KEYWORDS
    return name if bare else f'"{name}"'


def write_entry(entry: Entry, names: Mapping[str, str]) -> str:
    """`names` gives the name for each seat's id."""

    def who(*ids: str | None) -> list[str]:
        return [id if id in (ALL, BANK) else write_name(names.get(id, id)) for id in ids if id]

    verb = entry.verb
    player, other = who(entry.player) if entry.player else [], who(entry.other) if entry.other else []
    amount = [] if entry.amount is None else [decimal(entry.amount)]
    numbers = list(map(str, entry.numbers))
    match verb:
        case "seat":
            words = [verb, *map(write_name, entry.names), *["after"] * len(other), *other]
        case "rename":
            words = [verb, *player, write_name(entry.text)]
        case "hand" | "set":
            dealer, without = ["dealer", *other] * len(other), ["without", *who(*entry.names)] * bool(entry.names)
            words = [verb, entry.game or "", entry.text, *dealer, *without, *map("=".join, entry.settings)]
        case "wins":
            words = [*who(*entry.names), "wins" if len(entry.names) == 1 else "win"]
        case "kill":
            words = [verb, *player, entry.text]
        case "gap":
            words = [verb, *(other or ["share"])]
        case "undo":
            words = [verb]
        case "amend" | "strike" | "insert":
            words = [verb, *numbers, write_entry(entry.instead, names) if entry.instead else ""]
        case "bet" | "raise":
            words = [*player, verb, entry.how, *amount]
        case "draw" | "trade" | "trades":
            words = [*player, verb, *other, *numbers, *filter(None, entry.cards)]
        case _:
            words = [*player, "" if verb == "cards" else verb, *other, *amount, entry.how, _cards(entry), entry.text]
    return " ".join(["allow"] * entry.allow + list(filter(None, words)))


def _cards(entry: Entry) -> str:
    cards = iter([card or "??" for card in entry.cards])
    return " / ".join(" ".join(islice(cards, size)) for size in entry.numbers) if entry.numbers else " ".join(cards)
