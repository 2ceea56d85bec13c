"""Entries, closing tables and rules as JSON. The keys are spelled out here, so renaming a field changes no file."""

import json
from collections.abc import Callable
from datetime import datetime
from functools import lru_cache
from typing import Any

from referee.core.cards import CARDS
from referee.core.entries import (
    ALL,
    FAMILIES,
    AwardEntry,
    BillEntry,
    BustEntry,
    ClockAction,
    ClockEntry,
    CorrectionEntry,
    DealEntry,
    DealKind,
    Entry,
    How,
    MoneyEntry,
    MoveEntry,
    RemarkEntry,
    RenameEntry,
    SaveEntry,
    SeatEntry,
    SetEntry,
    Settings,
    TableChangeEntry,
    TablesEntry,
    TournamentEntry,
)
from referee.core.verbs import Takes, Verb
from referee.engine.night import CalledGame, Carried, Night, Seat
from referee.engine.tournament.clock import Clock
from referee.engine.tournament.state import Entrant, Tournament
from referee.journal.shapes import ALWAYS, Key, Shape
from referee.journal.upcasting import upcast_entry, upcast_night, upcast_rules
from referee.rulebook.game import Game
from referee.rulebook.rules import Rules, rules_with
from referee.rulebook.terms import Said, Term, Terms
from referee.rulebook.toggles import Setting
from referee.tournament.structure import Structure, read_structure
from referee.tournament.tables import Chair

_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
_MISSED = "??"
IN_CHIPS = "chips-"  # before the kind of a stored posting whose unit is tournament chips


def dump(data: object) -> str:
    """Controls and lone surrogates, which SQLite's text cannot be trusted with, are left as JSON escapes."""
    text = _encode(data)
    return text if text.isascii() else text.encode(errors="backslashreplace").decode()


@lru_cache(maxsize=4096)
def dump_text(text: str) -> str:
    """A user's words for a plain column: a JSON string without its quotes."""
    return dump(text)[1:-1]


def load_text(stored: str) -> str:
    return str(json.loads(f'"{stored}"')) if "\\" in stored else stored


def _settings(pairs: list[list[str]]) -> Settings:
    return tuple((key, text) for key, text in pairs)


def _terms(rows: list[list[Any]]) -> Terms:
    return tuple(Term(name, text, game, Said(said), *rest) for name, text, game, said, *rest in rows)


# The keys of a stored entry, in the order that they are written. The seals depend on it.
_ORDER = """verb player cents how cards numbers other names text game settings allow instead with modifiers ids only
    pins phone request amounts counts_as share""".split()

_CENTS = Key("cents", None, int)
_HOW = Key("how", "", How)
_NUMBERS = Key("numbers", (), lambda numbers: tuple(map(int, numbers)))
_OTHER = Key("other", None, str)
_NAMES = Key("names", (), tuple)
_TEXT = Key("text", "", str)
_GAME = Key("game", None, str)
_SETTINGS = Key("settings", (), _settings)
_WITH = Key("with", (), tuple)
_CARDS = Key(
    "cards",
    (),
    lambda cards: tuple(None if card == _MISSED else CARDS[card] for card in cards.split()),
    lambda cards: " ".join(card or _MISSED for card in cards),
)
_IN_GROUPS = (Takes.CARDS, Takes.CARDS_OR_RANKS, Takes.HAND)


def _flag(word: str) -> Key:
    """A yes or no that is stored as a word under `how`."""
    return Key("how", False, lambda how: how == word, lambda _: word)


def _family(build: Callable[..., Entry], **keys: Key) -> Shape:
    keys |= {
        "verb": Key("verb", ALWAYS, Verb),
        "player": Key("player", None, str),
        "allow": Key("allow", False),
        "phone": Key("phone", None, str),
        "request": Key("request", "", str),
    }
    return Shape(build, **dict(sorted(keys.items(), key=lambda pair: _ORDER.index(pair[1].name))))


def _move(verb: Verb, numbers: tuple[int, ...] = (), **fields: Any) -> MoveEntry:
    """Build a stored move, whose one key holds either its numbers or the groups of its cards."""
    if verb.usage.takes in _IN_GROUPS:
        return MoveEntry(verb, groups=numbers, **fields)
    return MoveEntry(verb, numbers=numbers, **fields)


def _bill(debtors: tuple[str, ...] = (), **fields: Any) -> BillEntry:
    """Build a stored bill, whose one key holds either its debtors or those whom `all` leaves out."""
    if fields.get("player") == ALL:
        return BillEntry(without=debtors, **fields)
    return BillEntry(debtors=debtors, **fields)


# Where two fields share a key, it is loaded as the later one.
_ENTRIES: dict[type[Entry], Shape] = {
    Entry: _family(Entry),
    MoveEntry: _family(
        _move,
        amount=_CENTS,
        how=_HOW,
        cards=_CARDS,
        groups=_NUMBERS,
        numbers=_NUMBERS,
        other=_OTHER,
        takers=_NAMES,
        counts_as=Key("counts_as", (), lambda pairs: tuple((CARDS[card], CARDS[other]) for card, other in pairs)),
    ),
    DealEntry: _family(
        DealEntry,
        game=_GAME,
        modifiers=Key("modifiers", (), tuple),
        title=_TEXT,
        settings=_SETTINGS,
        dealer=_OTHER,
        without=_NAMES,
        joining=_WITH,
    ),
    AwardEntry: _family(
        AwardEntry,
        players=_NAMES,
        by_odds=_flag("odds"),
        share=Key("share", "", str),
        deal=Key("text", None, DealKind),
        amounts=Key("amounts", (), lambda pots: tuple(tuple((str(id), int(n)) for id, n in pot) for pot in pots)),
    ),
    RemarkEntry: _family(RemarkEntry, text=_TEXT),
    SeatEntry: _family(SeatEntry, names=_NAMES, ids=Key("ids", (), tuple), after=_OTHER, visiting=_flag("away")),
    RenameEntry: _family(
        RenameEntry, new_name=_TEXT, old_name=Key("names", "", lambda names: str(names[0]), lambda name: [name])
    ),
    SetEntry: _family(SetEntry, game=_GAME, settings=_SETTINGS),
    SaveEntry: _family(SaveEntry, name=Key("game", "", str), definition=_TEXT),
    MoneyEntry: _family(MoneyEntry, amount=_CENTS, how=_HOW, other=_OTHER, payers=_NAMES),
    BillEntry: _family(
        _bill, amount=_CENTS, creditor=_OTHER, reason=_TEXT, without=_NAMES, debtors=_NAMES, joining=_WITH
    ),
    TournamentEntry: _family(TournamentEntry, structure=_TEXT, settings=_SETTINGS),
    ClockEntry: _family(
        ClockEntry,
        action=Key("how", ALWAYS, ClockAction),
        left=Key("numbers", None, lambda one: int(one[0]), lambda left: [left]),
    ),
    BustEntry: _family(BustEntry, by=_NAMES, tied=_flag("tied")),
    TablesEntry: _family(TablesEntry, players=_NAMES, sizes=_NUMBERS),
    TableChangeEntry: _family(
        TableChangeEntry, table=Key("numbers", 0, lambda one: int(one[0]), lambda table: [table])
    ),
    CorrectionEntry: _family(
        CorrectionEntry,
        targets=_NUMBERS,
        instead=Key("instead", None, lambda data: _load_entry(data), lambda entry: _dump_entry(entry)),
        only=Key("only", False),
        pins=Key("pins", (), lambda pins: tuple((int(number), tuple(players)) for number, players in pins)),
    ),
}
_SEAT = Shape(
    Seat,
    id=Key("id", ALWAYS, str),
    name=Key("name", ALWAYS, str),
    chips=Key("chips", 0, int),
    won=Key("won", 0, int),
    bought_in=Key("bought_in", False),
    played=Key("played", False),
    away=Key("away", False),
    cashed_out=Key("cashed_out", False),
    visitor=Key("visitor", False),
    owes_blind=Key("owes_blind", False),
)
_CALL = Shape(
    CalledGame,
    game=Key("game", ALWAYS, str),
    title=Key("title", ALWAYS),
    modifiers=Key("modifiers", (), tuple),
)
_CARRIED = Shape(
    Carried,
    game=Key("game", ALWAYS, str),
    amount=Key("cents", ALWAYS, int),
    chip=Key("chip", ALWAYS, int),
    players=Key("players", ALWAYS, tuple),
    last=Key("last", ALWAYS, tuple),
    legs=Key("legs", (), tuple),
)
_ENTRANT = Shape(
    Entrant,
    id=Key("id", ALWAYS, str),
    chips=Key("chips", 0, int),
    paid=Key("paid", 0, int),
    rebuys=Key("rebuys", 0, int),
    added_on=Key("added_on", False),
    knockouts=Key("knockouts", 0, int),
    bounties=Key("bounties", 0, int),
    prize=Key("prize", 0, int),
    chair=Key("chair", None, Chair._make),
    next_chair=Key("next_chair", None, Chair._make),
)
_CLOCK = Shape(
    Clock,
    played=Key("played", 0, float),
    running=Key("running", False),
    since=Key("since", None, datetime.fromisoformat, datetime.isoformat),
    started=Key("started", False),
)
_TOURNAMENT = Shape(
    Tournament,
    structure=Key("structure", ALWAYS, read_structure, Structure.pairs),
    began=Key("began", ALWAYS, int),
    entrants=Key(
        "entrants",
        {},
        lambda rows: {row["id"]: _ENTRANT.load(row) for row in rows},
        lambda entrants: list(map(_ENTRANT.dump, entrants.values())),
    ),
    out=Key("out", (), lambda out: tuple(map(tuple, out))),
    pool=Key("pool", 0, int),
    clock=Key("clock", Clock(), _CLOCK.load, _CLOCK.dump),
    drawn=Key("drawn", False),
    table=Key("table", 1, int),
    uncounted=Key("uncounted", False),
    deal=Key("deal", "", str),
    ended=Key("ended", 0, int),
    hands=Key("hands", 0, int),
    game=Key("game", "", str),
    title=Key("title", "", str),
    modifiers=Key("modifiers", (), tuple),
    terms=Key("terms", (), _terms),
)
_NIGHT = Shape(
    Night,
    seats=Key("seats", [], lambda seats: list(map(_SEAT.load, seats)), lambda seats: list(map(_SEAT.dump, seats))),
    hands=Key("hands", 0, int),
    dealer=Key("dealer", None, str),
    deals_again=Key("deals_again", False),
    last_game=Key("call", None, _CALL.load, _CALL.dump),
    carried=Key("carried", None, _CARRIED.load, _CARRIED.dump),
    terms=Key("terms", (), _terms),
    games=Key("games", (), tuple),
    saved=Key("saved", (), tuple),
    gap=Key("gap", 0, int),
    kitty=Key("kitty", 0, int),
    big_blind=Key("big_blind", None, str),
    tournaments=Key(
        "tournaments", (), lambda rows: tuple(map(_TOURNAMENT.load, rows)), lambda all: list(map(_TOURNAMENT.dump, all))
    ),
)


def _load_entry(data: dict[str, Any]) -> Entry:
    entry: Entry = _ENTRIES[FAMILIES[Verb(data["verb"])]].load(upcast_entry(data))
    return entry


def _dump_entry(entry: Entry) -> dict[str, Any]:
    return _ENTRIES[type(entry)].dump(entry)


@lru_cache(maxsize=4096)
def dump_entry(entry: Entry) -> str:
    return dump(_dump_entry(entry))


@lru_cache(maxsize=4096)
def load_entry(stored: str) -> Entry:
    return _load_entry(json.loads(stored))


def dump_night(night: Night) -> str:
    return dump(_NIGHT.dump(night))


def load_night(stored: str) -> Night:
    night: Night = _NIGHT.load(upcast_night(json.loads(stored)))
    return night


@lru_cache(maxsize=512)
def load_rules(stored: str, deal: str) -> Rules:
    """Read the rules of the hand that this stored entry dealt."""
    data = upcast_rules(json.loads(stored), json.loads(deal))
    values = {name: Setting(name, text, source) for name, (text, source) in data["values"].items()}
    return rules_with(load_game(stored), values, tuple(data.get("defaults", {}).items()))


@lru_cache(maxsize=512)
def load_game(stored_rules: str) -> Game:
    data = json.loads(stored_rules)
    return _game(data["name"], json.dumps(data["game"]))


@lru_cache(maxsize=256)  # a game is planned once for each object, so equal definitions share one
def _game(key: str, definition: str) -> Game:
    return Game.read(key, json.loads(definition))
