"""What the club has decided across its nights: who is one person, who paid, and which nights are settled or void.

A decision is never changed. A later one takes it back.
"""

import json
from dataclasses import dataclass, field
from datetime import date, datetime
from enum import StrEnum
from operator import index
from typing import Any, NamedTuple, Self

from sqlalchemy import select, text

from referee.core.entries import BANK
from referee.core.postings import KITTY
from referee.core.words import caseless
from referee.journal.chain import link
from referee.journal.codec import dump
from referee.journal.failures import decoding
from referee.journal.journal import Insert, Journal, Row
from referee.journal.schema import CLUB, SEAT_RENAMES, WITH_RENAMES, tables_of

SeatKey = tuple[int, str]  # a session's id and a seat's, which tell a person whatever the name becomes

_END = "SELECT id, (SELECT count(*) FROM event WHERE session = id) FROM session ORDER BY id DESC LIMIT 1"
_LAST = text("SELECT max(number) FROM club")


class Decision(StrEnum):
    """Its value is the stored text. The comments give the keys of its body."""

    MERGE = "merge"  # name, into, and seats: one for each
    UNMERGE = "unmerge"  # name, seat
    APART = "apart"  # seat: its `rename` put someone else there
    SETTLE = "settle"  # nights: each session's id, with the last entry that is settled, or 0 to reopen it; after
    IMPORT = "import"  # file, digest, nights: each session's id, and online_ids: the name for each of PokerNow's
    VOID = "void"  # nights: each session's id
    UNVOID = "unvoid"  # nights
    PAY = "pay"  # payer, payee, cents, currency, date, note, seats, after
    UNPAY = "unpay"  # payment: its number
    HANDLE = "handle"  # name, seat, service, handle: empty to clear it


class Place(NamedTuple):
    """Where something comes in the club's history."""

    night: int  # the id of the latest session
    event: int  # that session's last event
    row: int  # of the club's chain


class Mark(NamedTuple):
    """One marking of nights as settled."""

    place: Place
    time: datetime | None = None


class ClubPayment(NamedTuple):
    """Real money that changed hands away from any night."""

    number: int  # from 1, counting those that were taken back
    payer: str
    payee: str
    amount: int
    currency: str
    date: date
    note: str
    seats: tuple[SeatKey | None, ...]  # the payer's and the payee's
    place: Place
    time: datetime  # when it was recorded

    @property
    def people(self) -> list[tuple[str, SeatKey | None]]:
        parties = zip((self.payer, self.payee), self.seats, strict=True)
        return [(name, seat) for name, seat in parties if name not in (BANK, KITTY)]


class Handle(NamedTuple):
    """What a person is called on Venmo or the like."""

    name: str
    seat: SeatKey | None
    service: str
    handle: str  # empty once it is cleared


class Merge(NamedTuple):
    name: str
    into: str
    seat: SeatKey | None
    into_seat: SeatKey | None


@dataclass
class Decisions:
    """Those in force."""

    merges: list[Merge] = field(default_factory=list)
    apart: set[SeatKey] = field(default_factory=set)
    seat_renames: set[int] = field(default_factory=set)  # older sessions, whose renames hold for that night alone
    marks: dict[int, Mark] = field(default_factory=dict)  # by the session's id
    settled: dict[int, int] = field(default_factory=dict)
    imported: dict[str, list[int]] = field(default_factory=dict)  # the sessions' ids, by the digest of their file
    online_ids: dict[str, str] = field(default_factory=dict)
    online_nights: dict[str, list[int]] = field(default_factory=dict)  # those that came with each id's name
    void: set[int] = field(default_factory=set)  # the sessions' ids
    payments: dict[int, ClubPayment] = field(default_factory=dict)  # by number
    payments_recorded: int = 0
    handles: list[Handle] = field(default_factory=list)  # in the order given

    @classmethod
    def read(cls, journal: Journal) -> Self:
        decisions = cls(seat_renames=_seat_renames(journal))
        with decoding(journal.path):
            for number, time, kind, body, _ in rows(journal):
                decisions._take(Decision(kind), json.loads(body), number, datetime.fromisoformat(time))
        return decisions

    def _take(self, kind: Decision, body: dict[str, Any], row: int, time: datetime) -> None:
        seats = tuple(map(_seat, body.get("seats", (None, None))))
        night, event = body.get("after", (0, 0))
        place = Place(index(night), index(event), row)
        match kind:
            case Decision.MERGE:
                self.merges.append(Merge(body["name"], body["into"], *seats))
            case Decision.UNMERGE:
                undone = caseless(body["name"]), _seat(body.get("seat"))
                self.merges = [merge for merge in self.merges if (caseless(merge.name), merge.seat) != undone]
            case Decision.APART:
                self.apart.add((index(body["seat"][0]), body["seat"][1]))
            case Decision.SETTLE:
                self.settled |= {index(id): index(last) for id, last in body["nights"]}
                for id, last in body["nights"]:
                    self.marks.pop(id, None)
                    if last and "after" in body:  # nothing elsewhere is matched to a night that came in settled
                        self.marks[id] = Mark(place, time)
            case Decision.IMPORT:
                self.imported[body["digest"]] = list(map(index, body["nights"]))
                self.online_ids = dict(body["online_ids"]) | self.online_ids
                self.online_nights = dict.fromkeys(body["online_ids"], body["nights"]) | self.online_nights
            case Decision.VOID:
                self.void.update(map(index, body["nights"]))
            case Decision.UNVOID:
                self.void.difference_update(body["nights"])
            case Decision.PAY:
                number = self.payments_recorded = self.payments_recorded + 1
                cents, day = index(body["cents"]), date.fromisoformat(body["date"])
                self.payments[number] = ClubPayment(
                    number, body["payer"], body["payee"], cents, body["currency"], day, body["note"], seats, place, time
                )
            case Decision.UNPAY:
                self.payments.pop(body["payment"], None)
            case Decision.HANDLE:
                self.handles.append(Handle(body["name"], _seat(body["seat"]), body["service"], str(body["handle"])))


def _seat(stored: list[Any] | None) -> SeatKey | None:
    return (index(stored[0]), str(stored[1])) if stored else None


def _seat_renames(journal: Journal) -> set[int]:
    if journal.format < 3:
        return {id for (id,) in journal.rows(text(WITH_RENAMES))}
    if journal.rows(text(f"SELECT 1 FROM sqlite_master WHERE name = '{SEAT_RENAMES}'")):
        return {id for (id,) in journal.rows(text(f"SELECT session FROM {SEAT_RENAMES}"))}
    return set()


def the_end(journal: Journal) -> Row:
    """The latest session's id and its last event, for a decision's `after`."""
    return tuple(journal.rows(text(_END))[0])


def rows(journal: Journal) -> list[Row]:
    return journal.rows(select(CLUB).order_by(CLUB.c.number)) if CLUB in tables_of(journal.format) else []


def count_decisions(journal: Journal) -> int:
    if CLUB not in tables_of(journal.format):
        return 0
    ((last,),) = journal.rows(_LAST)
    return last or 0


def record(journal: Journal, insert: Insert, kind: Decision, **body: object) -> None:
    """Call it inside the write that checked the decision."""
    earlier = rows(journal)
    time = datetime.now().astimezone().isoformat(timespec="seconds")
    row = (len(earlier) + 1, time, kind.value, dump(body))
    insert(CLUB, [(*row, link(earlier[-1][-1] if earlier else "", row))])
