"""Real processes, killed and racing."""

import os
import random
import signal
import time
from collections import Counter
from contextlib import suppress

from keeping import fork, keep, needs_fork, status_of, verified

from referee.core.errors import Unreadable
from referee.journal import catalog
from referee.journal.append import append
from referee.journal.archive import Stored
from referee.journal.journal import Journal
from referee.journal.session import Session, sessions
from referee.rulebook.house import House

pytestmark = needs_fork


def whole_hand(tag):
    return f"hand 666; 4s; b .10 f; note {tag}"


def notes(db, name=None):
    with Journal(db) as journal:
        events = Session.open(journal, name).record.events()
    assert set(Counter(event.line for event in events[1:]).values()) == {5}, "a line is there in part"
    return [event.entry.text for event in events if event.entry.verb == "note"]


def test_a_hundred_kills_lose_no_echoed_line(db):
    def write(life, echo):
        with Journal(db) as journal:
            session = Session.open(journal, None)
            for count in range(10_000):
                session.enter(whole_hand(f"{life}-{count}"))
                os.write(echo, f"{life}-{count}\n".encode())

    keep(db, ["seat Ann Bob", whole_hand("first")])
    chance, echoed, cut_off = random.Random(1), ["first"], 0
    rollback = db.with_name(f"{db.name}-journal")
    for life in range(100):
        heard, echo = os.pipe()
        pid = fork(write, life, echo)
        os.close(echo)
        with os.fdopen(heard) as pipe:
            echoed.append(pipe.readline().strip())  # so it has recovered from the last kill, and is writing
            time.sleep(chance.random() / 100)
            while life % 2 and not rollback.exists() and os.waitpid(pid, os.WNOHANG) == (0, 0):
                pass  # half of the kills aim for the moment when the file is being changed
            os.kill(pid, signal.SIGKILL)
            assert status_of(pid) == -signal.SIGKILL
            echoed += pipe.read().split()
        cut_off += rollback.exists()
    stored = notes(db)
    assert cut_off
    assert len(set(stored)) == len(stored) <= len(echoed) + 100
    assert [tag for tag in stored if tag in echoed] == echoed
    found = verified(db)
    assert found.ok
    assert found.sessions[0].drifts == []


def test_a_kill_in_the_first_write_leaves_a_file_that_can_be_used(db):
    def die_in_writing():
        with Journal(db, create=True) as journal, journal.writing():
            os.kill(os.getpid(), signal.SIGKILL)

    assert status_of(fork(die_in_writing)) == -signal.SIGKILL
    keep(db)
    assert verified(db).ok


def together(work, count):
    """Start them all at one moment."""
    gate, opener = os.pipe()

    def wait_then_work(number):
        os.close(opener)
        os.read(gate, 1)
        work(number)

    pids = [fork(wait_then_work, number) for number in range(count)]
    os.close(opener)
    os.close(gate)
    assert [status_of(pid) for pid in pids] == [0] * count


def test_several_writers_lose_and_double_nothing(db):
    def write(writer):
        if writer == 4:
            assert all(verified(db).ok for _ in range(5))
            return
        with Journal(db) as journal:
            session = Session.open(journal, None)
            for count in range(25):
                session.enter(whole_hand(f"{writer}-{count}"))

    keep(db, ["seat Ann Bob"])
    together(write, 5)
    assert sorted(notes(db)) == sorted(f"{writer}-{count}" for writer in range(4) for count in range(25))
    assert verified(db).ok


def test_racing_to_start_a_session_starts_one(tmp_path):
    def start(number):
        with Journal(db, create=True) as journal:
            Session.open_or_start(journal, None, House)[0].enter(f"seat P{number}")

    for attempt in range(3):
        db = tmp_path / str(attempt) / "new.db"
        together(start, 5)
        with Journal(db) as journal:
            assert [sorted(found.players) for found in sessions(journal)] == [["P0", "P1", "P2", "P3", "P4"]]


def test_racing_for_a_name_gives_it_to_one(db):
    def create(_):
        with Journal(db, create=True) as journal:
            with suppress(Unreadable):
                Session.create(journal, "thursday", House())
            Session.create(journal, None, House())

    together(create, 4)
    with Journal(db) as journal:
        names = [found.name for found in sessions(journal)]
    assert (len(set(names)), names.count("thursday")) == (5, 1)


def test_a_kill_in_a_tournaments_last_hand_stores_neither_its_chips_nor_its_prizes(db):
    last_hand = "hand; allin c; Ann Ah Ad; Bob Kc Kd; 2c 7d 9h; Js; 3d"

    def die_before_the_commit():
        with Journal(db) as journal:
            session = Session.open(journal, None)
            stored = Stored.latest(journal, catalog.find(journal, None))
            with journal.writing() as insert:
                session.table.enter(last_hand)
                append(stored, insert, session.table.record.fresh)
                os.kill(os.getpid(), signal.SIGKILL)

    keep(db, ["seat Ann Bob", "tournament buyin=10 stack=400 levels=5/10", "all buyin"])
    assert status_of(fork(die_before_the_commit)) == -signal.SIGKILL
    with Journal(db) as journal:
        session = Session.open(journal, None)
        assert not any(event.chips for event in session.record.events())
        assert not session.table.status()["tournament"]["finished"]
        session.enter(last_hand)
        players = Session.open(journal, None).table.status()["tournament"]["players"]
    assert (players["Ann"]["money"], players["Bob"]["money"]) == ("10.00", "-10.00")
    assert verified(db).ok
