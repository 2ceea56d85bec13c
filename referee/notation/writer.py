"""An entry as the dealer would type it, or in the canonical form that a sheet keeps."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from itertools import islice
from typing import Any

from referee.core.entries import (
    ALL,
    BANK,
    AwardEntry,
    BillEntry,
    BustEntry,
    ClockEntry,
    CorrectionEntry,
    DealEntry,
    Entry,
    MoneyEntry,
    MoveEntry,
    RemarkEntry,
    RenameEntry,
    SaveEntry,
    SeatEntry,
    SetEntry,
    TableChangeEntry,
    TablesEntry,
    TournamentEntry,
)
from referee.core.money import decimal
from referee.core.postings import KITTY
from referee.core.verbs import Takes, Verb
from referee.core.words import caseless, minutes_and_seconds, printable, visible
from referee.notation.bills import is_only_a_note
from referee.notation.vocabulary import VERBS, reads_as

_KEYWORDS = "after dealer with without share and or cash cashes stand stands the deck from only nobody".split()
_SHORT_VERBS = {VERBS[spelling]: spelling for spelling in "x c b r f d x* c*".split()}
_NO_NAME = '""'
_PLAIN_TEXT = re.compile(r"[^\s;#\"=]*[^\s;#\"=,:](,? [^\s;#\"=]*[^\s;#\"=,:])*")

Names = Mapping[str, str]  # the name for each seat's id


@lru_cache(maxsize=1024)
def write_name(name: str) -> str:
    """The name, in quotes if it could be read as anything else."""
    bare = re.fullmatch(r"[^\W\d][\w'.-]*", name) and not reads_as(name) and caseless(name) not in _KEYWORDS
    return name if bare else _quoted_name(name)


def write_entry(entry: Entry, names: Names, *, canonical: bool = False, in_chips: bool = False) -> str:
    """The entry in notation.

    With `canonical`, every name and text is in quotes. It then reads back the same whatever verbs are added, and
    whatever follows it after a `;`. `names` are those seated just before the entry. Chips have no cents.
    """
    return _EntryWriter(names, canonical, in_chips=in_chips).entry(entry)


def write_short(entry: Entry, names: Names) -> str:
    """The entry in the fewest keys, for a dealer to learn from."""
    return _EntryWriter(names, short=True).entry(entry)


def short(cents: int) -> str:
    """An amount in the fewest keys."""
    return decimal(cents).removesuffix(".00").lstrip("0") or "0"


def _quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def _quoted_name(name: str) -> str:
    """A mark that cannot be seen is spelled out, since the reader would drop it."""
    return _quoted(name if visible(name) == name else printable(name))


def _setting(key: str, value: str) -> str:
    if re.search(r'[\s;"]|[,:=]$', value):
        return f"{key}= {_quoted(value)}"
    return f"{key}={value or _quoted('')}"


class _EntryWriter:
    def __init__(self, names: Names, canonical: bool = False, short: bool = False, in_chips: bool = False) -> None:
        self.names = names
        self.canonical = canonical
        self.short = short
        self.in_chips = in_chips

    def entry(self, entry: Entry) -> str:
        subject = self.subject(entry)
        words = _WRITERS.get(entry.verb.usage.takes, _EntryWriter.in_the_usual_order)(self, entry)
        if self.short and isinstance(entry, MoveEntry) and not entry.how and entry.verb in _SHORT_VERBS:
            words[0] = _SHORT_VERBS[entry.verb]
        said = " ".join(filter(None, words))
        before = ["allow"] * entry.allow + ["only"] * (isinstance(entry, CorrectionEntry) and entry.only)
        if not subject and self.could_start_with_a_name([*before, *said.split()]):
            subject = _NO_NAME
        return " ".join(filter(None, [*before, subject, said]))

    def could_start_with_a_name(self, words: list[str]) -> bool:
        """Whether the first word could be read as a player.

        As `burn Ad` does with Burn seated, and `A J 9 5 2` with A.
        """
        if len(words) < 2:
            return False
        first = {caseless(word) for word in words[: 2 if words[0] == "allow" else 1]}
        seated = [caseless(name) for name in self.names.values()]
        return not first.isdisjoint(seated) or ("jk" in first and any(name.startswith("jk") for name in seated))

    def subject(self, entry: Entry) -> str:
        if isinstance(entry, AwardEntry) and entry.verb is Verb.WINS:
            return " ".join(map(self.who, entry.players)) or "nobody"
        if isinstance(entry, BillEntry) and entry.player is None:
            return " ".join(map(self.who, entry.debtors))
        return "" if entry.verb in (Verb.KILL, Verb.RENAME) else self.who(entry.player)

    def amount(self, entry: MoveEntry | MoneyEntry | BillEntry) -> str:
        if entry.amount is None:
            return ""
        if (self.short or self.in_chips) and entry.verb is not Verb.TAKES:  # in a draw, `takes 3` would be three cards
            return short(entry.amount)
        return decimal(entry.amount)

    def name(self, name: str) -> str:
        return _quoted_name(name) if self.canonical else write_name(name)

    def who(self, id: str | None) -> str:
        if id == KITTY:
            return "the kitty"
        if id is None or id in (ALL, BANK):
            return id or ""
        return self.name(self.names.get(id, id))

    def clause(self, keyword: str, ids: Iterable[str | None]) -> str:
        named = " ".join(map(self.who, ids))
        return f"{keyword} {named}" if named else ""

    def text(self, text: str, *, is_safe: bool = True) -> str:
        if not text or (is_safe and not self.canonical and _PLAIN_TEXT.fullmatch(text)):
            return text
        return _quoted(text)

    def in_the_usual_order(self, entry: MoveEntry | MoneyEntry) -> list[str]:
        return [entry.verb, self.who(entry.other), self.amount(entry), entry.how]

    def verb_alone(self, entry: Entry) -> list[str]:
        return [entry.verb]

    def wager(self, entry: MoveEntry) -> list[str]:
        return [entry.verb, entry.how, self.amount(entry)]

    def reason(self, entry: RemarkEntry) -> list[str]:
        return [entry.verb, self.who(entry.player), self.text(entry.text)]

    def players(self, entry: AwardEntry) -> list[str]:
        return [entry.verb, *map(self.who, entry.players)]

    def winners(self, entry: AwardEntry) -> list[str]:
        return ["win" if len(entry.players) > 1 else "wins", self.text(entry.share)]

    def gap(self, entry: MoneyEntry) -> list[str]:
        return [entry.verb, self.who(entry.other) or "share"]

    def correction(self, entry: CorrectionEntry) -> list[str]:
        return [entry.verb, str(entry.target), self.entry(entry.instead) if entry.instead else ""]

    def settings(self, entry: SetEntry) -> list[str]:
        return [entry.verb, entry.game or "", *(_setting(key, value) for key, value in entry.settings)]

    def remark(self, entry: RemarkEntry) -> list[str]:
        return [entry.verb, _quoted(entry.text) if self.canonical or entry.text[:1] == '"' else entry.text]

    def cards(self, entry: MoveEntry) -> list[str]:
        written = [card or "??" for card in entry.cards]
        for card, other in entry.counts_as:
            written[written.index(card)] = f"{card}={other}"
        cards = iter(written)
        groups = [" ".join(islice(cards, size)) for size in entry.groups] if entry.groups else [" ".join(cards)]
        if len(entry.groups) == 1:
            groups.append("")
        none = "none" if entry.verb is Verb.WILD else ""
        return ["" if entry.verb is Verb.CARDS else entry.verb, " / ".join(groups).rstrip() or none]

    def numbers(self, entry: MoveEntry) -> list[str]:
        return [entry.verb, self.who(entry.other), *map(str, entry.numbers), *(card or "??" for card in entry.cards)]

    def pick(self, entry: MoveEntry) -> list[str]:
        picked = [*(str(number or "deck") for number in entry.numbers), *(card or "??" for card in entry.cards)]
        if not picked:
            return [entry.verb, self.who(entry.other)]
        is_a_name = caseless(picked[0]) in map(caseless, self.names.values())
        return [entry.verb, _NO_NAME * is_a_name, *picked, self.clause("from", [entry.other])]

    def newcomers(self, entry: SeatEntry) -> list[str]:
        return [entry.verb, *map(self.name, entry.names), self.clause("after", [entry.after]), "away" * entry.visiting]

    def new_name(self, entry: RenameEntry) -> list[str]:
        """Write a `rename`. The old name is the id, unless an earlier `rename` had changed it."""
        return [entry.verb, self.name(entry.old_name or entry.player or ""), self.name(entry.new_name)]

    def bill(self, entry: BillEntry) -> list[str]:
        words = [entry.verb, self.who(entry.creditor), self.amount(entry)]
        words.append(self.text(entry.reason, is_safe=is_only_a_note(entry.reason)))
        if entry.player is None:
            return words
        return [*words, self.clause("without", entry.without), self.clause("with", entry.joining)]

    def game(self, entry: DealEntry) -> list[str]:
        """Write a call of a game. `with` comes last, since straight after a title it is part of the title."""
        is_plain = "," not in entry.title and {"dealer", "without"}.isdisjoint(caseless(entry.title).split())
        return [
            entry.verb,
            " +".join((entry.game or "", *entry.modifiers)).strip(),
            self.text(entry.title, is_safe=is_plain),
            self.clause("dealer", [entry.dealer]),
            self.clause("without", entry.without),
            *(_setting(key, value) for key, value in entry.settings),
            self.clause("with", entry.joining),
        ]

    def saved_game(self, entry: SaveEntry) -> list[str]:
        if not self.canonical:
            return [f"{entry.verb} game", entry.name]
        return [f"{entry.verb} game", _quoted(entry.name), self.text(entry.definition)]

    def collection(self, entry: MoneyEntry) -> list[str]:
        return [*self.in_the_usual_order(entry), self.clause("from", entry.payers)]

    def split(self, entry: AwardEntry) -> list[str]:
        pots = (" ".join(f"{self.who(id)} {decimal(cents)}" for id, cents in pot) for pot in entry.amounts)
        return [entry.verb, entry.deal or "odds" * entry.by_odds, " / ".join(pots)]

    def tournament(self, entry: TournamentEntry) -> list[str]:
        return [entry.verb, self.text(entry.structure), *(_setting(key, value) for key, value in entry.settings)]

    def clock(self, entry: ClockEntry) -> list[str]:
        return [entry.verb, entry.action, "" if entry.left is None else minutes_and_seconds(entry.left)]

    def knockers(self, entry: BustEntry) -> list[str]:
        return [entry.verb, "tied" if entry.tied else "", self.clause("by", entry.by)]

    def tables(self, entry: TablesEntry) -> list[str]:
        players = map(self.who, entry.players)
        return [entry.verb, " / ".join(" ".join(islice(players, size)) for size in entry.sizes)]

    def table(self, entry: TableChangeEntry) -> list[str]:
        return [entry.verb, str(entry.table)]


# Each takes its own verb's family of entry.
_WRITERS: dict[Takes, Callable[[_EntryWriter, Any], list[str]]] = {
    Takes.NOTHING: _EntryWriter.verb_alone,
    Takes.REASON: _EntryWriter.reason,
    Takes.CARDS: _EntryWriter.cards,
    Takes.CARDS_OR_RANKS: _EntryWriter.cards,
    Takes.HAND: _EntryWriter.cards,
    Takes.TIMES: _EntryWriter.numbers,
    Takes.PICK: _EntryWriter.pick,
    Takes.PLAYERS: _EntryWriter.players,
    Takes.COLLECTION: _EntryWriter.collection,
    Takes.WAGER: _EntryWriter.wager,
    Takes.DRAW: _EntryWriter.numbers,
    Takes.TRADE: _EntryWriter.numbers,
    Takes.ENTRY_NUMBER: _EntryWriter.correction,
    Takes.NUMBER_AND_ENTRY: _EntryWriter.correction,
    Takes.NEWCOMERS: _EntryWriter.newcomers,
    Takes.BILL: _EntryWriter.bill,
    Takes.REMARK: _EntryWriter.remark,
    Takes.GAME: _EntryWriter.game,
    Takes.SETTINGS: _EntryWriter.settings,
    Takes.WINNERS: _EntryWriter.winners,
    Takes.SPLIT: _EntryWriter.split,
    Takes.NEW_NAME: _EntryWriter.new_name,
    Takes.PLAYER_AND_REASON: _EntryWriter.reason,
    Takes.GAP: _EntryWriter.gap,
    Takes.GAME_NAME: _EntryWriter.saved_game,
    Takes.STRUCTURE: _EntryWriter.tournament,
    Takes.CLOCK: _EntryWriter.clock,
    Takes.KNOCKERS: _EntryWriter.knockers,
    Takes.TABLES: _EntryWriter.tables,
    Takes.TABLE: _EntryWriter.table,
}
