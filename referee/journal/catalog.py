"""The sessions in a journal: finding one, naming one and adding one."""

import json
from collections.abc import Iterable
from datetime import datetime
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from sqlalchemy import Executable, func, select

from referee.core.errors import Unreadable
from referee.core.words import caseless, nearest, printable, quote
from referee.journal.chain import link
from referee.journal.codec import dump, dump_text, load_text
from referee.journal.failures import decoding
from referee.journal.journal import Insert, Journal, Row
from referee.journal.schema import SESSION
from referee.rulebook.book import Rulebook
from referee.rulebook.game import Game
from referee.rulebook.house import House

MAX_NAME = 100


class NoSuchSession(Unreadable):
    pass


class Heading(NamedTuple):
    """What is fixed when a session starts."""

    name: str
    started: datetime
    house: House
    in_chips: bool = False  # an imported tournament. Read it through `rulebook` and `currency`.
    id: int = 0  # until it is stored
    hash: str = ""  # where its chain starts

    def rulebook(self, dealt: Iterable[Game] = ()) -> Rulebook:
        return Rulebook(self.house, dealt, in_chips=self.in_chips)

    @property
    def currency(self) -> str:
        """The sign that the session starts with. If that is `CHIPS`, no entry can change it."""
        return self.rulebook().currency(())


def headings(journal: Journal) -> list[Heading]:
    return _read(journal, select(SESSION).order_by(SESSION.c.id))


def find(journal: Journal, name: str | None) -> Heading | None:
    """Without a name, the one made last."""
    query = select(SESSION).order_by(SESSION.c.id.desc()).limit(1)
    found = _read(journal, query if name is None else query.where(SESSION.c.caseless == key_of(name)))
    return found[0] if found else None


def _read(journal: Journal, query: Executable) -> list[Heading]:
    return [load_heading(journal, row) for row in journal.rows(query)]


def load_heading(journal: Journal, row: Row) -> Heading:
    with decoding(journal.path):
        id, name, _, time, chips, house, hash = row
        return Heading(load_text(name), datetime.fromisoformat(time), _house(house), bool(chips), id, hash)


@lru_cache(maxsize=16)  # most of a club's nights have the same one
def _house(stored: str) -> House:
    return House.stored(json.loads(stored))


def key_of(name: str) -> str:
    return dump_text(caseless(name.strip()))


def missing(journal: Journal, name: str | None) -> Unreadable:
    names = [load_text(str(found)) for (found,) in journal.rows(select(SESSION.c.name))]
    if name is None or not names:
        where = printable(str(journal.path))
        return NoSuchSession(
            f"There is no session in {where} yet.", "`referee play` or `referee new` starts one.", rule="session"
        )
    hint = nearest(name, names, "`referee sessions` lists them, and `referee new NAME` starts one.")
    return NoSuchSession(f"There is no session {quote(name)}.", hint, rule="session")


def checked_name(name: str) -> str:
    name = name.strip()
    if not 0 < len(name) <= MAX_NAME:
        raise Unreadable(f"A session's name takes 1 to {MAX_NAME} characters, such as `thursday`.", rule="session")
    return name


def free_name(journal: Journal, wanted: str) -> str:
    """This name, or the first of NAME-2, NAME-3 and so on that no session has."""
    wanted = wanted[: MAX_NAME - 10]
    names = (wanted if number == 1 else f"{wanted}-{number}" for number in count(1))
    return next(name for name in names if not find(journal, name))


def add(journal: Journal, insert: Insert, heading: Heading) -> Heading:
    if taken := find(journal, heading.name):
        raise Unreadable(f"There is already a session {quote(taken.name)}.", "Choose another name.", rule="session")
    ((last,),) = journal.rows(select(func.max(SESSION.c.id)))
    id, name, started = (last or 0) + 1, heading.name, heading.started.isoformat()
    row = (id, dump_text(name), key_of(name), started, int(heading.in_chips), dump(heading.house.data))
    stored = heading._replace(id=id, hash=link("", row))
    insert(SESSION, [(*row, stored.hash)])
    return stored
