"""The rows of a log, oldest first, each read as one kind of line."""

import csv
import io
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from referee.core.cards import CARDS, Card
from referee.core.errors import Refusal, Unreadable
from referee.core.money import read_amount
from referee.core.words import quote

MAX_LINE = 2_000  # characters; ten players' stacks take about 500


class Says(Enum):
    START = auto()
    STACKS = auto()
    END = auto()

    ANTE = auto()
    BOMB = auto()
    SMALL_BLIND = auto()
    BIG_BLIND = auto()
    STRADDLE = auto()
    LIVE_POST = auto()
    DEAD_POST = auto()
    CHECK = auto()
    FOLD = auto()
    CALL = auto()
    WAGER = auto()
    BOARD = auto()
    RETURN = auto()
    SHOW = auto()
    WIN = auto()

    ARRIVES = auto()  # with a stack, which is a buy-in unless the player has chips already
    REBUYS = auto()
    STACK_CHANGE = auto()
    QUITS = auto()
    MOVED = auto()
    BOUNTY = auto()
    NEW_ID = auto()
    STAKES = auto()

    NOTHING = auto()  # known, and of no effect
    UNKNOWN = auto()


class OnlinePlayer(NamedTuple):
    nickname: str
    id: str


NOBODY = OnlinePlayer("", "")


class LogLine(NamedTuple):
    row: int  # in the file, where the heading is row 1
    time: datetime
    text: str
    says: Says
    who: OnlinePlayer = NOBODY
    amount: int = 0
    cards: tuple[Card, ...] = ()
    label: str = ""  # the game, the street, the stake that changed, or the old id
    other: OnlinePlayer = NOBODY  # who is paid a bounty
    before: int = 0  # the stack that was changed
    stacks: tuple[tuple[OnlinePlayer, int], ...] = ()  # in seat order
    number: int = 0  # of the hand
    new_id: str = ""
    decimals: bool | None = None  # whether its amounts are written with cents, if it has any
    in_tournament: bool = False  # only a tournament has such a line


_PARTS = {
    "WHO": r'"(?P<who>.{1,200}? @ [\w-]{1,40})"',
    "OTHER": r'"(?P<other>.{1,200}? @ [\w-]{1,40})"',
    "SOMEONE": r'".{1,250}"',
    "AMOUNT": r"(?P<amount>[0-9]{1,15}(?:\.[0-9]{1,2})?)",
    "BEFORE": r"(?P<before>[0-9]{1,15}(?:\.[0-9]{1,2})?)",
    "ALL_IN": r"(?: and go all in)?",
}
_CASH_LINES = [
    (Says.FOLD, r"WHO folds"),
    (Says.CHECK, r"WHO checks"),
    (Says.CALL, r"WHO calls AMOUNTALL_IN"),
    (Says.WAGER, r"WHO (?:bets|raises to) AMOUNTALL_IN"),
    (Says.BOARD, r"(?P<label>(?i:Flop|Turn|River)(?: \(second (?:run|board)\))?):[^\[]*\[(?P<cards>[^\]]+)\]"),
    (Says.SMALL_BLIND, r"WHO posts a small blind of AMOUNTALL_IN"),
    (Says.BIG_BLIND, r"WHO posts a big blind of AMOUNTALL_IN"),
    (
        Says.START,
        r"-- starting hand #(?P<number>[0-9]{1,9}) +(?:\(id: \w+\) +)?(?P<label>[^\"]{1,80}?) "
        r"\((?:dealer: WHO|dead button)\) --",
    ),
    (Says.STACKS, r"Players? stacks: (?P<stacks>#.*)"),
    (Says.END, r"-- ending hand #[0-9]+ --"),
    (Says.NOTHING, r"Your hand is .*"),  # It does not say whose, and cards that were not shown are secret.
    (Says.WIN, r"WHO collected AMOUNT from pot(?: .*)?"),
    (Says.RETURN, r"Uncalled bet of AMOUNT returned to WHO"),
    (Says.SHOW, r"WHO shows a (?P<cards>[^.\"]+)\."),
    (Says.ANTE, r"WHO posts an ante of AMOUNTALL_IN"),
    (Says.STRADDLE, r"WHO posts a straddle of AMOUNTALL_IN"),
    (Says.LIVE_POST, r"WHO posts a miss(?:ed|ing) big blind of AMOUNTALL_IN"),
    (Says.DEAD_POST, r"WHO posts a miss(?:ed|ing) small blind of AMOUNTALL_IN"),
    (Says.BOMB, r"WHO (?:posts a bet of|calls) AMOUNTALL_IN +\(bomb pot bet\)ALL_IN"),
    (Says.ARRIVES, r"The admin approved the player WHO participation with a stack of AMOUNT\."),
    (Says.ARRIVES, r"The player WHO (?:joined|created) the game with a stack of AMOUNT\."),
    (Says.ARRIVES, r"The player WHO sit back with the stack of AMOUNT\."),
    (Says.QUITS, r"The player WHO quits the game with a stack of AMOUNT\."),
    (Says.STACK_CHANGE, r"The admin updated the player WHO stack from BEFORE to AMOUNT\."),
    (Says.BOUNTY, r"WHO paid AMOUNTALL_IN for the 7-2 bounty to OTHER\.?"),
    (Says.NEW_ID, r"The player WHO changed the ID from (?P<label>[\w-]+) to (?P<new_id>[\w-]+) because .*"),
    (Says.STAKES, r"The game's (?P<label>small blind|big blind|ante) was changed from BEFORE to AMOUNT\."),
    (Says.NOTHING, r"Game Config Changes(?s:.*)|The board will run it twice due .*"),
    (Says.NOTHING, r"Dead Small Blind|Undealt cards.*|IMPORTANT: .*spectator mode.*"),
    (
        Says.NOTHING,
        r"(?:Remaining|All|Some) players [a-z ]+ run it twice\.|SOMEONE chooses to +(?:not )?run it twice\.",
    ),
    (Says.NOTHING, r"The player SOMEONE (?:requested a seat|canceled the seat request|stand up with .*)\."),
    (Says.NOTHING, r"The player SOMEONE passed the room ownership to .*"),
    (Says.NOTHING, r"The admin SOMEONE (?:rejected the seat request|enqueued the|canceled the|forced the player) .*"),
    (Says.NOTHING, r"WARNING: the admin queued the stack change .*"),  # Another line says when it is done.
    (Says.NOTHING, r"SOMEONE collected AMOUNT from the 7-2 bounty\.?"),  # Each payment has its own line.
]
_TOURNAMENT_LINES = [
    (
        Says.ARRIVES,
        r"The player WHO (?:is in the tournament|will start to play in this table) with a stack of AMOUNT\.",
    ),
    (Says.REBUYS, r"The player WHO rebought\. New stack AMOUNT\."),
    (Says.MOVED, r"The player WHO was moved to table #[0-9]+\."),
    (Says.NOTHING, r"SOMEONE will be playing on table #.*"),
    (Says.NOTHING, r"Game entering in a break .*|Asking to busted players the rebuy decision\."),
]
_PATTERNS = [
    (says, re.compile(re.sub("|".join(_PARTS), lambda part: _PARTS[part[0]], pattern)), lines is _TOURNAMENT_LINES)
    for lines in (_CASH_LINES, _TOURNAMENT_LINES)
    for says, pattern in lines
]
# A spreadsheet may change the commas, or put a title above.
_HEADING = re.compile(r'^\ufeff?"?entry *"?([,;\t]) *"?at\b', re.IGNORECASE | re.MULTILINE)
_STACK = re.compile(r'#[0-9]{1,2} "(.{1,200}? @ [\w-]{1,40})" \(([0-9.]{1,18})\)(?: \| |$)')
_SUITS = str.maketrans("♣♦♥♠", "cdhs", "\ufe0f")


class RowError(Exception):
    """A refusal, and the row of the file that it is about."""

    def __init__(self, refusal: Refusal, row: int) -> None:
        self.refusal = refusal
        self.row = row


def read_lines(text: str) -> list[LogLine]:
    """Read every row, and put them in the order that they happened."""
    lines, orders = [], []
    for row, cells in _rows(text):
        try:
            lines.append(_line(row, cells))
        except Refusal as refusal:
            raise RowError(refusal, row) from None
        orders.append(cells[2] if len(cells) > 2 else "")
    if all(order.isascii() and order.isdigit() and len(order) < 20 for order in orders):
        in_order = sorted(zip(map(int, orders), lines, strict=True), key=lambda pair: (pair[0], -pair[1].row))
        return [line for _, line in in_order]
    # A spreadsheet rounds the long numbers of `order`, and leaves the rows as they stood.
    if lines and lines[0].time >= lines[-1].time:
        lines.reverse()
    return lines


def _rows(text: str) -> Iterator[tuple[int, list[str]]]:
    heading = _HEADING.search(text)
    if not heading:
        raise RowError(Unreadable("A PokerNow log starts with the heading `entry,at,order`.", rule="file"), 1)
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=heading[1], skipinitialspace=True)
    heading_row = text.count("\n", 0, heading.start()) + 1
    try:
        for cells in reader:
            if reader.line_num > heading_row and "".join(cells).strip():
                yield reader.line_num, cells
    except csv.Error:
        raise RowError(
            Unreadable("That is not CSV.", "Download the log again.", rule="file"), reader.line_num
        ) from None


def _line(row: int, cells: list[str]) -> LogLine:
    text = cells[0].strip()
    if len(text) > MAX_LINE:
        raise Unreadable(f"That is past the limit of {MAX_LINE:,} characters in a row.", rule="limit")
    time = _time(cells[1] if len(cells) > 1 else "")
    for says, pattern, in_tournament in _PATTERNS:
        found = pattern.fullmatch(text)
        if not found:
            continue
        parts = found.groupdict("")
        return LogLine(
            row,
            time,
            text,
            says,
            who=_who(parts.get("who", "")),
            amount=read_amount(parts.get("amount", "0")),
            cards=_cards(parts.get("cards", "")),
            label=parts.get("label", ""),
            other=_who(parts.get("other", "")),
            before=read_amount(parts.get("before", "0")),
            stacks=tuple((_who(who), read_amount(stack)) for who, stack in _STACK.findall(parts.get("stacks", ""))),
            number=int(parts.get("number", "0")),
            new_id=parts.get("new_id", ""),
            decimals=_has_decimals(parts),
            in_tournament=in_tournament,
        )
    return LogLine(row, time, text, Says.UNKNOWN)


def _has_decimals(parts: dict[str, str]) -> bool | None:
    figure = parts.get("amount") or parts.get("stacks", "").rpartition("(")[2]
    return "." in figure if figure else None


def _time(cell: str) -> datetime:
    try:
        time = datetime.fromisoformat(cell.strip())
        if 2000 <= time.year < 3000:
            return time.replace(tzinfo=time.tzinfo or UTC, microsecond=0).astimezone()
    except ValueError:
        pass
    cause = f"{quote(cell)} is not a time." if cell else "That row has no time."
    raise Unreadable(cause, "PokerNow writes one as 2024-05-04T13:07:30.000Z. Download the log again.", rule="file")


@lru_cache(maxsize=1024)
def _who(text: str) -> OnlinePlayer:
    nickname, _, id = text.rpartition(" @ ")
    return OnlinePlayer(nickname, id)


def _cards(text: str) -> tuple[Card, ...]:
    faces = text.translate(_SUITS).replace("10", "T").replace(",", " ").split()
    for face in faces:
        if face not in CARDS or face[-1] not in "cdhs":
            raise Unreadable(f"{quote(face)} is not a card.", "PokerNow writes one as 10♠ or A♦.", rule="card")
    return tuple(CARDS[face] for face in faces)
