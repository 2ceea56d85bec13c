"""What the journal's tests share."""

import os
import sqlite3
import traceback
from contextlib import closing, nullcontext

import pytest

from referee.journal.journal import Journal
from referee.journal.session import Session
from referee.journal.verification import verification
from referee.rulebook.book import Rulebook
from referee.rulebook.house import House
from referee.table.table import Table

needs_fork = pytest.mark.skipif(not hasattr(os, "fork"), reason="writers are forked, to spare each one the imports")

NIGHT = [
    "seat Ann Bob Cy",  # 1
    "all buyin 20",  # 2
    "hand 666",  # 3
    "4s",  # 4
    "b .10 f f",  # 5 to 7
    "hand five-card-draw",  # 8
    "b .05 c",  # 9 and 10
    "note the pizza came",  # 11
]


def table_after(lines, house=None):
    table = Table.over(Rulebook(house))
    for line in lines:
        table.enter(line)
    return table


def keep(db, lines=NIGHT, name="thursday", house=None):
    """Type these lines into a new session, and return its seal."""
    with Journal(db, create=True) as journal:
        session = Session.create(journal, name, house or House())
        for line in lines:
            session.enter(line)
        return session.seal


def verified(db, name=None, seal=None):
    with Journal(db) as journal:
        return verification(journal, name, seal, lambda *_: nullcontext(lambda _: None))


def sql(db, script):
    with closing(sqlite3.connect(db, isolation_level=None)) as connection:
        connection.executescript(script)


def rows(db, query):
    with closing(sqlite3.connect(db)) as connection:
        return connection.execute(query).fetchall()


def tamper(db, script):
    triggers = rows(db, "SELECT name FROM sqlite_master WHERE type = 'trigger'")
    sql(db, f"BEGIN; {''.join(f'DROP TRIGGER {name};' for (name,) in triggers)} {script}; COMMIT")


def fork(work, *args):
    """Run this in a process of its own. No journal may be open, since SQLite's locks do not survive a fork."""
    if pid := os.fork():
        return pid
    status = 1
    try:
        work(*args)
        status = 0
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(status)


def status_of(pid):
    return os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
