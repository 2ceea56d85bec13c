"""The verbs, and which words can be names."""

from referee.core.cards import cards_in
from referee.core.entries import ALL, BANK, BETTING
from referee.core.money import amount_in
from referee.core.words import caseless

_THIRD_PERSON = (
    "check call fold bet raise draw pat pay buy trade show muck claim hold discard put win chop kill "
    "seat rename buyin count cashout give lend repay owe"
)
_PLAIN = (
    "allin up board wild done in out high low both pass match away back set hand gap note "
    "allow pot misdeal undo amend strike insert"
)
_SAME = {
    "x": "check",
    "c": "call",
    "f": "fold",
    "b": "bet",
    "r": "raise",
    "d": "draw",
    "all-in": "allin",
    "hold": "holds",
    "win": "wins",
    "lend": "give",
    "repay": "give",
    "match": "pay",
    "matches": "pay",
    "passes": "pass",
    "buy-in": "buyin",
    "cash-out": "cashout",
    "x*": "check*",
    "c*": "call*",
}

# Each spelling, and the verb that it means.
VERBS = (
    {word + ending: _SAME.get(word, word) for word in _THIRD_PERSON.split() for ending in ("", "s")}
    | {word: word for word in (*_PLAIN.split(), "check*", "call*")}
    | _SAME
)
TWO_WORDS = {
    **dict.fromkeys([("buy", "in"), ("buys", "in")], "buyin"),
    **dict.fromkeys([("cash", "out"), ("cashes", "out")], "cashout"),
    **dict.fromkeys([("stand", "pat"), ("stands", "pat")], "pat"),
    (ALL, "in"): "allin",
}

RUN_ON = BETTING | {"check*", "call*", "draw", "pat", "in", "out", "high", "low", "both"}  # need no `;` before them
TAKE_CARDS = frozenset({"up", "board", "wild", "show", "holds", "discard"})
FOR_ALL = frozenset({"buyin", "owe", "away", "back"})
NEED_A_NAME = FOR_ALL | {"count", "cashout", "give", "trade"}
NOBODYS = frozenset(
    {"seat", "set", "hand", "gap", "note", "rename", "board", "wild", "done", "pot", "chop", "misdeal"}
    | {"undo", "amend", "strike", "insert", "allow"}
)


def reads_as(word: str) -> str | None:
    """What else a word could be, if it were meant as a name."""
    if caseless(word) in VERBS:
        return "a verb"
    if cards_in(word):
        return "a card"
    return None if amount_in(word) is None else "an amount"


def is_reserved(name: str) -> bool:
    return caseless(name) in (ALL, BANK)
