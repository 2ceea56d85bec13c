"""The one definition of each verb: how it is spelled, what follows it, who says it, and what it does."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple, Self


class Role(Enum):
    """Which part of the referee takes the verb."""

    MOVE = auto()  # a move of play, which a game's mechanics offer
    OVERRIDE = auto()  # the table's own word about a hand, at any time
    SEATING = auto()  # who sits where, the rules and remarks
    MONEY = auto()  # money outside the pot
    TOURNAMENT = auto()  # what only a tournament has, such as its clock
    CORRECTION = auto()
    SHORTHAND = auto()  # read as other entries, and never stored


class Subject(Enum):
    """Whose name may stand before the verb."""

    TURN = auto()  # a player's, or none for whoever has the turn
    TURN_OR_ALL = auto()
    NOBODY = auto()
    PLAYER = auto()
    PLAYER_OR_ALL = auto()
    PAYER = auto()  # a player, the bank or the kitty
    DEBTOR = auto()  # a player, `all` or the kitty


class Takes(StrEnum):
    """What follows the verb. `notation/arguments.py` reads each shape, and `notation/writer.py` writes it."""

    NOTHING = auto()
    CARDS = auto()
    CARDS_OR_RANKS = auto()
    HAND = auto()  # cards or ranks, or none if they are all known
    BLIND = auto()
    TIMES = auto()
    PICK = auto()  # a number, cards, a player or `deck`
    PLAYERS = auto()  # names, or none for everyone
    COLLECTION = auto()
    AMOUNT = auto()
    MONEY = auto()  # an amount above zero
    PRICE = auto()  # an amount that is only checked, and may be left out
    WAGER = auto()
    DRAW = auto()
    TRADE = auto()
    RESULT = auto()  # an amount that may be below zero
    ANY_PLAYER = auto()  # a name, or none for everyone
    BUY_IN = auto()
    CASH_OUT = auto()
    PAYMENT = auto()
    BILL = auto()
    GAP = auto()
    REASON = auto()
    PLAYER_AND_REASON = auto()
    REMARK = auto()
    WINNERS = auto()
    SPLIT = auto()  # nothing, a kind of deal, or `odds` and perhaps the amounts
    NEWCOMERS = auto()
    NEW_NAME = auto()
    SETTINGS = auto()
    GAME = auto()
    GAME_NAME = auto()  # a new one, and perhaps the game's definition
    STRUCTURE = auto()
    CLOCK = auto()
    KNOCKERS = auto()  # perhaps `tied`, and perhaps `by` and names
    TABLES = auto()  # nothing, or names with a / between tables
    TABLE = auto()
    ENTRY_NUMBER = auto()
    NUMBER_AND_ENTRY = auto()


class Usage(NamedTuple):
    role: Role
    spellings: str  # with spaces between; _ joins two words
    takes: Takes = Takes.NOTHING
    subject: Subject = Subject.TURN
    runs_on: bool = False  # it needs no `;` before it


_MOVE, _OVERRIDE, _SEATING, _MONEY = Role.MOVE, Role.OVERRIDE, Role.SEATING, Role.MONEY
_TOURNAMENT = Role.TOURNAMENT
_NOBODY = Subject.NOBODY


class Verb(StrEnum):
    """A verb's value is the text that the journal stores, so it never changes."""

    usage: Usage

    def __new__(cls, text: str, usage: Usage | None = None) -> Self:
        assert usage, "only the members below are made here"
        verb = str.__new__(cls, text)
        verb._value_, verb.usage = text, usage
        return verb

    CHECK = "check", Usage(_MOVE, "check checks x", runs_on=True)
    CALL = "call", Usage(_MOVE, "call calls c", Takes.PRICE, runs_on=True)
    BET = "bet", Usage(_MOVE, "bet bets b", Takes.WAGER, runs_on=True)
    RAISE = "raise", Usage(_MOVE, "raise raises r", Takes.WAGER, runs_on=True)
    ALL_IN = "allin", Usage(_MOVE, "allin all-in all_in", runs_on=True)
    FOLD = "fold", Usage(_MOVE, "fold folds f", runs_on=True)
    PASS = "pass", Usage(_MOVE, "pass passes", runs_on=True)
    PAY = "pay", Usage(_MOVE, "pay pays match matches", Takes.PRICE)
    BUY = "buy", Usage(_MOVE, "buy buys", Takes.PRICE)
    POST = "post", Usage(_MOVE, "post posts", Takes.BLIND)
    STRADDLE = "straddle", Usage(_MOVE, "straddle straddles", Takes.PRICE)
    RUN = "run", Usage(_MOVE, "run", Takes.TIMES, _NOBODY)

    CARDS = "cards", Usage(_MOVE, "", Takes.CARDS_OR_RANKS)  # typed alone, for whatever is due
    UP = "up", Usage(_MOVE, "up", Takes.CARDS)
    BOARD = "board", Usage(_MOVE, "board", Takes.CARDS, _NOBODY)
    WILD = "wild", Usage(_MOVE, "wild", Takes.CARDS_OR_RANKS)
    DRAW = "draw", Usage(_MOVE, "draw draws d", Takes.DRAW, runs_on=True)
    DISCARD = "discard", Usage(_MOVE, "discard discards", Takes.CARDS)
    TRADE = "trade", Usage(_MOVE, "trade trades", Takes.TRADE)
    TRADES = "trades", Usage(_MOVE, "", Takes.TRADE, _NOBODY)  # `trade` with no name before it
    DONE = "done", Usage(_MOVE, "done", subject=_NOBODY)
    PICK = "pick", Usage(_MOVE, "pick picks", Takes.PICK)
    KEEP = "keep", Usage(_MOVE, "keep keeps", runs_on=True)
    DOWN = "down", Usage(_MOVE, "down")
    BID = "bid", Usage(_MOVE, "bid bids", Takes.AMOUNT)

    IN = "in", Usage(_MOVE, "in", runs_on=True)
    OUT = "out", Usage(_MOVE, "out", runs_on=True)
    HIGH = "high", Usage(_MOVE, "high", runs_on=True)
    LOW = "low", Usage(_MOVE, "low", runs_on=True)
    BOTH = "both", Usage(_MOVE, "both", runs_on=True)
    CLAIM = "claim", Usage(_MOVE, "claim claims")
    SHOW = "show", Usage(_MOVE, "show shows", Takes.HAND)
    MUCK = "muck", Usage(_MOVE, "muck mucks")

    HAND = "hand", Usage(_OVERRIDE, "hand", Takes.GAME, _NOBODY)
    HOLDS = "holds", Usage(_OVERRIDE, "hold holds", Takes.CARDS)
    DEAD = "dead", Usage(_OVERRIDE, "dead", Takes.CARDS_OR_RANKS, _NOBODY)
    PUT = "put", Usage(_OVERRIDE, "put puts", Takes.MONEY, Subject.TURN_OR_ALL)
    TAKES = "takes", Usage(_OVERRIDE, "take takes", Takes.MONEY, Subject.PLAYER)
    KITTY = "kitty", Usage(_OVERRIDE, "kitty", Takes.MONEY, _NOBODY)
    BURN = "burn", Usage(_OVERRIDE, "burn burned burnt", Takes.CARDS, _NOBODY)
    EXPOSED = "exposed", Usage(_OVERRIDE, "exposed exposes", Takes.CARDS, Subject.PLAYER)
    SHOWDOWN = "showdown", Usage(_OVERRIDE, "showdown", Takes.PLAYERS, _NOBODY)
    POT = "pot", Usage(_OVERRIDE, "pot", Takes.AMOUNT, _NOBODY)
    KILL = "kill", Usage(_OVERRIDE, "kill kills", Takes.PLAYER_AND_REASON)
    WINS = "wins", Usage(_OVERRIDE, "win wins", Takes.WINNERS)
    CHOP = "chop", Usage(_OVERRIDE, "chop chops", Takes.SPLIT, _NOBODY)
    MISDEAL = "misdeal", Usage(_OVERRIDE, "misdeal", Takes.REASON, _NOBODY)

    SEAT = "seat", Usage(_SEATING, "seat seats", Takes.NEWCOMERS, _NOBODY)
    RENAME = "rename", Usage(_SEATING, "rename renames", Takes.NEW_NAME, _NOBODY)
    AWAY = "away", Usage(_SEATING, "away", subject=Subject.PLAYER_OR_ALL)
    BACK = "back", Usage(_SEATING, "back", subject=Subject.PLAYER_OR_ALL)
    SET = "set", Usage(_SEATING, "set", Takes.SETTINGS, _NOBODY)
    SAVE = "save", Usage(_SEATING, "save_game", Takes.GAME_NAME, _NOBODY)
    REMOVE = "remove", Usage(_SEATING, "remove_game delete_game forget_game", Takes.GAME_NAME, _NOBODY)
    NOTE = "note", Usage(_SEATING, "note", Takes.REMARK, _NOBODY)

    BUY_IN = "buyin", Usage(_MONEY, "buyin buyins buy-in buy_in buys_in", Takes.BUY_IN, Subject.PLAYER_OR_ALL)
    COUNT = "count", Usage(_MONEY, "count counts", Takes.AMOUNT, Subject.PLAYER)
    CASH_OUT = "cashout", Usage(_MONEY, "cashout cashouts cash-out cash_out cashes_out", Takes.CASH_OUT, Subject.PLAYER)
    GIVE = "give", Usage(_MONEY, "give gives lend lends repay repays", Takes.PAYMENT, Subject.PAYER)
    OWE = "owe", Usage(_MONEY, "owe owes", Takes.BILL, Subject.DEBTOR)
    COLLECT = "collect", Usage(_MONEY, "collect collects", Takes.COLLECTION, Subject.PLAYER)
    GAP = "gap", Usage(_MONEY, "gap", Takes.GAP, _NOBODY)
    NET = "net", Usage(_MONEY, "net nets", Takes.RESULT, Subject.PLAYER)
    ACCEPT = "accept", Usage(_MONEY, "accept accept_estimate accept_estimates", subject=_NOBODY)

    TOURNAMENT = "tournament", Usage(_TOURNAMENT, "tournament", Takes.STRUCTURE, _NOBODY)
    REBUY = "rebuy", Usage(_TOURNAMENT, "rebuy rebuys", Takes.BUY_IN, Subject.PLAYER)
    ADD_ON = "addon", Usage(_TOURNAMENT, "addon addons add-on", Takes.BUY_IN, Subject.PLAYER_OR_ALL)
    BUSTS = "busts", Usage(_TOURNAMENT, "bust busts", Takes.KNOCKERS, Subject.PLAYER)
    CLOCK = "clock", Usage(_TOURNAMENT, "clock", Takes.CLOCK, _NOBODY)
    TABLES = "tables", Usage(_TOURNAMENT, "tables", Takes.TABLES, _NOBODY)
    MOVES = "moves", Usage(_TOURNAMENT, "move moves", Takes.TABLE, Subject.PLAYER)

    UNDO = "undo", Usage(Role.CORRECTION, "undo", subject=_NOBODY)
    AMEND = "amend", Usage(Role.CORRECTION, "amend", Takes.NUMBER_AND_ENTRY, _NOBODY)
    STRIKE = "strike", Usage(Role.CORRECTION, "strike", Takes.ENTRY_NUMBER, _NOBODY)
    INSERT = "insert", Usage(Role.CORRECTION, "insert", Takes.NUMBER_AND_ENTRY, _NOBODY)

    ALL_CHECK = "check*", Usage(Role.SHORTHAND, "check* x*", runs_on=True)
    ALL_CALL = "call*", Usage(Role.SHORTHAND, "call* c*", runs_on=True)
    PAT = "pat", Usage(Role.SHORTHAND, "pat pats stand_pat stands_pat", runs_on=True)
    PAID = "paid", Usage(Role.SHORTHAND, "paid", Takes.ANY_PLAYER, _NOBODY)
    ALLOW = "allow", Usage(Role.SHORTHAND, "allow", subject=_NOBODY)


BETTING = frozenset({Verb.CHECK, Verb.CALL, Verb.BET, Verb.RAISE, Verb.ALL_IN, Verb.FOLD, Verb.PASS})
ANSWERS = frozenset({Verb.IN, Verb.OUT, Verb.HIGH, Verb.LOW, Verb.BOTH, Verb.BID})  # which may be given all at once
CORRECTIONS = frozenset(verb for verb in Verb if verb.usage.role is Role.CORRECTION)
