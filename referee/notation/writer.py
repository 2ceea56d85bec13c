"""An entry as the dealer would type it."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from itertools import islice

from referee.core.entries import ALL, BANK, Entry
from referee.core.money import decimal
from referee.core.postings import KITTY
from referee.core.verbs import ANSWERS, Takes, Verb
from referee.core.words import caseless
from referee.notation.vocabulary import reads_as

_KEYWORDS = ("after", "dealer", "without", "share", "and", "cash", "cashes", "stand", "stands")

Names = Mapping[str, str]  # the name for each seat's id


@lru_cache(maxsize=1024)
def write_name(name: str) -> str:
    bare = re.fullmatch(r"[^\W\d][\w'.-]*", name) and not reads_as(name) and caseless(name) not in _KEYWORDS
    return name if bare else f'"{name}"'


def write_entry(entry: Entry, names: Names, *, sealed: bool = False) -> str:
    """With `sealed`, an answer is left out."""
    if sealed and entry.verb in ANSWERS:
        words = [_who(entry.player, names), "(sealed)"]
    else:
        words = _WRITERS.get(entry.verb.usage.takes, _in_the_usual_order)(entry, names)
    if entry.only:
        words.insert(0, "only")
    if entry.instead:
        words.append(write_entry(entry.instead, names, sealed=sealed))
    return " ".join(filter(None, ["allow", *words] if entry.allow else words))


def _who(id: str | None, names: Names) -> str:
    if id == KITTY:
        return "the kitty"
    if id is None or id in (ALL, BANK):
        return id or ""
    return write_name(names.get(id, id))


def _clause(keyword: str, ids: Iterable[str | None], names: Names) -> str:
    named = " ".join(_who(id, names) for id in ids)
    return f"{keyword} {named}" if named else ""


def _amount(entry: Entry) -> str:
    return "" if entry.amount is None else decimal(entry.amount)


def _in_the_usual_order(entry: Entry, names: Names) -> list[str]:
    return [_who(entry.player, names), entry.verb, _who(entry.other, names), _amount(entry), entry.how, entry.text]


def _cards(entry: Entry, names: Names) -> list[str]:
    cards = iter([card or "??" for card in entry.cards])
    groups = [" ".join(islice(cards, size)) for size in entry.numbers] if entry.numbers else [" ".join(cards)]
    none = "none" if entry.verb is Verb.WILD else ""
    return [_who(entry.player, names), "" if entry.verb is Verb.CARDS else entry.verb, " / ".join(groups) or none]


def _wager(entry: Entry, names: Names) -> list[str]:
    return [_who(entry.player, names), entry.verb, entry.how, _amount(entry)]


def _numbers(entry: Entry, names: Names) -> list[str]:
    people = _who(entry.player, names), entry.verb, _who(entry.other, names)
    return [*people, *map(str, entry.numbers), *filter(None, entry.cards)]


def _pick(entry: Entry, names: Names) -> list[str]:
    picked = [*(str(number or "deck") for number in entry.numbers), *(card or "??" for card in entry.cards)]
    whose = _clause("from", [entry.other], names) if picked else _who(entry.other, names)
    return [_who(entry.player, names), entry.verb, *picked, whose]


def _newcomers(entry: Entry, names: Names) -> list[str]:
    return [entry.verb, *map(write_name, entry.names), _clause("after", [entry.other], names), entry.how]


def _new_name(entry: Entry, names: Names) -> list[str]:
    """The old name is the id, unless an earlier `rename` had changed it."""
    return [entry.verb, write_name(entry.names[0] if entry.names else entry.player or ""), write_name(entry.text)]


def _bill(entry: Entry, names: Names) -> list[str]:
    if entry.player is None:
        return [*(_who(id, names) for id in entry.names), *_in_the_usual_order(entry, names)]
    sharers = _clause("without", entry.names, names), _clause("with", entry.joining, names)
    return [*_in_the_usual_order(entry, names), *sharers]


def _game(entry: Entry, names: Names) -> list[str]:
    people = _clause("dealer", [entry.other], names), _clause("without", entry.names, names)
    return [
        entry.verb,
        " +".join((entry.game or "", *entry.modifiers)).strip(),
        entry.text,
        _clause("with", entry.joining, names),
        *people,
        *map("=".join, entry.settings),
    ]


def _winners(entry: Entry, names: Names) -> list[str]:
    return [*(_who(id, names) for id in entry.names), "wins" if len(entry.names) == 1 else "win"]


def _split(entry: Entry, names: Names) -> list[str]:
    pots = (" ".join(f"{_who(id, names)} {decimal(cents)}" for id, cents in pot) for pot in entry.amounts)
    return [entry.verb, entry.how, " / ".join(pots)]


_WRITERS: dict[Takes, Callable[[Entry, Names], list[str]]] = {
    Takes.CARDS: _cards,
    Takes.CARDS_OR_RANKS: _cards,
    Takes.HAND: _cards,
    Takes.TIMES: _numbers,
    Takes.PICK: _pick,
    Takes.PLAYERS: lambda entry, names: [entry.verb, *(_who(id, names) for id in entry.names)],
    Takes.COLLECTION: lambda entry, names: [*_in_the_usual_order(entry, names), _clause("from", entry.names, names)],
    Takes.WAGER: _wager,
    Takes.DRAW: _numbers,
    Takes.TRADE: _numbers,
    Takes.ENTRY_NUMBER: _numbers,
    Takes.NUMBER_AND_ENTRY: _numbers,
    Takes.NEWCOMERS: _newcomers,
    Takes.BILL: _bill,
    Takes.GAME: _game,
    Takes.SETTINGS: _game,
    Takes.WINNERS: _winners,
    Takes.SPLIT: _split,
    Takes.NEW_NAME: _new_name,
    Takes.PLAYER_AND_REASON: lambda entry, names: [entry.verb, _who(entry.player, names), entry.text],
    Takes.GAP: lambda entry, names: [entry.verb, _who(entry.other, names) or "share"],
}
