"""Files that cannot be used get one sentence, and are left as they were."""

import ctypes
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from keeping import NIGHT, fork, keep, needs_fork, sql, status_of, table_after, tamper, verified
from sqlalchemy import text
from support import run

from referee.core.errors import Unreadable
from referee.journal.journal import Journal
from referee.journal.session import Session, sessions

LONG_LINE = "c; note " + "long " * 700


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def cut(db, size):
    keep(db)
    db.write_bytes(db.read_bytes()[:size])


def newer(db):
    keep(db)
    sql(db, "PRAGMA user_version = 99")


def foreign_with_a_log(db):
    with closing(sqlite3.connect(db.with_name("live"), isolation_level=None)) as live:
        live.executescript("PRAGMA journal_mode = WAL; CREATE TABLE recipes (name)")
        shutil.copy(db.with_name("live"), db)
        shutil.copy(db.with_name("live-wal"), f"{db}-wal")


@pytest.mark.parametrize(
    ("spoil", "says"),
    [
        (lambda db: db.write_text("seat Ann Bob\n" * 100), "not a Referee database"),
        (lambda db: db.write_text("\n"), "not a Referee database"),
        (lambda db: sql(db, "CREATE TABLE event (name)"), "not a Referee database"),
        (foreign_with_a_log, "not a Referee database"),
        (lambda db: cut(db, 50), "cut short"),
        (lambda db: cut(db, 8192), "cut short"),
        (lambda db: cut(db, -4096), "cut short"),
        (lambda db: cut(db, -1), "cut short"),
        (newer, "has format 99, and this Referee reads up to 3. Upgrade"),
    ],
)
def test_a_file_that_is_not_a_sound_record(db, spoil, says):
    spoil(db)
    before = contents(db.parent)
    with pytest.raises(Unreadable, match=says) as caught:
        keep(db, name="friday")
    assert caught.value.rule == "database"
    assert str(db) in caught.value.message
    assert contents(db.parent) == before


def test_the_command_says_it_in_one_line(db):
    cut(db, 8192)
    done = run("do", "c", status=2)
    assert (done.stdout, done.stderr.count("\n")) == ("", 1)


@pytest.mark.parametrize(("name", "says"), [("", "is a folder"), ("file/in.db", "Cannot use"), ("x" * 300, "Cannot")])
def test_a_path_that_cannot_be_a_database(tmp_path, name, says):
    (tmp_path / "file").touch()
    with pytest.raises(Unreadable, match=says):
        keep(tmp_path / name)


def test_a_newer_release_taking_the_file_over_stops_a_running_one(db):
    keep(db)
    with Journal(db) as journal:
        session = Session.open(journal, None)
        sql(db, "PRAGMA user_version = 99")
        with pytest.raises(Unreadable, match="Upgrade"):
            session.enter("c")


@pytest.mark.skipif(os.name != "posix", reason="Windows does not let an open file be moved")
def test_a_file_moved_while_in_use_is_not_written_behind_the_users_back(db):
    keep(db)
    with Journal(db, create=True) as journal:
        session = Session.open(journal, None)
        moved = db.rename(db.with_name("moved.db"))
        for _ in range(2):
            with pytest.raises(Unreadable, match="moved or deleted"):
                session.enter("c")
        assert not db.exists()
        moved.rename(db)
        session.enter("c")
    assert verified(db).sessions[0].chain.entries == 12


def fails_then_goes_on(db, session, says, mend):
    before = contents(db.parent)
    with pytest.raises(Unreadable, match=says):
        session.enter(LONG_LINE)
    assert contents(db.parent) == before
    assert session.table.status() == table_after(NIGHT).status()
    mend()
    session.enter(LONG_LINE)
    assert session.table.status() == table_after([*NIGHT, LONG_LINE]).status()
    assert verified(db).ok


def test_a_full_disk(db):
    """SQLite reports a file that may not grow exactly as it does a disk with no room."""
    keep(db)
    with Journal(db) as journal:
        journal.rows(text("PRAGMA max_page_count = 1"))  # for this connection, which the failure closes
        fails_then_goes_on(db, Session.open(journal, None), "is full, so nothing was stored", lambda: None)


@needs_fork
@pytest.mark.parametrize("room", [0, 5000, None], ids=["no journal", "part of the journal", "all but the commit"])
def test_a_write_that_the_system_refuses_midway(db, room):
    import resource

    def write():
        limits = resource.getrlimit(resource.RLIMIT_FSIZE)
        with Journal(db) as journal:
            session = Session.open(journal, None)
            resource.setrlimit(resource.RLIMIT_FSIZE, (db.stat().st_size if room is None else room, limits[1]))
            fails_then_goes_on(db, session, "full", lambda: resource.setrlimit(resource.RLIMIT_FSIZE, limits))

    keep(db)
    assert status_of(fork(write)) == 0


def as_any_user():
    """On Linux root writes to any file by one capability. The command is started without it."""
    pr_capbset_drop, cap_dac_override = 24, 1
    if os.geteuid() == 0 and sys.platform == "linux":
        ctypes.CDLL(None).prctl(pr_capbset_drop, cap_dac_override, 0, 0, 0)


@needs_fork
@pytest.mark.parametrize(("file_mode", "folder_mode"), [(0o444, 0o555), (0o644, 0o555), (0o444, 0o755)])
def test_a_read_only_file_is_read_and_not_written(tmp_path, file_mode, folder_mode):
    db = tmp_path / "shelf" / "old.db"
    keep(db)
    before = contents(db.parent)
    db.chmod(file_mode)
    db.parent.chmod(folder_mode)
    try:
        locked = db if file_mode == 0o444 else db.parent / "new"
        if not subprocess.run(["sh", "-c", ': >> "$0"', locked], preexec_fn=as_any_user, check=False).returncode:
            pytest.skip("this user cannot be kept from writing")
        assert "read-only" in run("do", "--db", db, "c", status=2, preexec_fn=as_any_user).stderr
        if (file_mode, folder_mode) == (0o444, 0o555):
            assert "intact, 11 entries" in run("verify", "--db", db, preexec_fn=as_any_user).stdout
            run("backup", "--db", db, tmp_path / "copy.db", preexec_fn=as_any_user)
    finally:
        db.parent.chmod(0o755)
    assert contents(db.parent) == before


def test_a_spoilt_session_does_not_keep_a_new_one_from_starting(db):
    keep(db)
    tamper(db, "DELETE FROM closing")
    assert "`referee verify` says where" in run("new", "friday").stderr
    run("do", "seat Ann Bob")


def test_reading_changes_no_byte(db):
    keep(db)
    before = contents(db.parent), db.stat().st_mtime_ns
    with Journal(db) as journal:
        assert sessions(journal)
    assert verified(db).ok
    assert (contents(db.parent), db.stat().st_mtime_ns) == before


@pytest.mark.parametrize(
    "edit",
    [
        "UPDATE event SET entry = '{' WHERE number = 9",
        """UPDATE event SET entry = '{"verb":"up","cards":"Zz"}' WHERE number = 9""",
        "UPDATE event SET closed = 7",
        "UPDATE event SET time = 'late'",
        "UPDATE posting SET cents = 'lots'",
        "UPDATE closing SET night = '[]'",
        "UPDATE session SET house = '{}'",
        "DELETE FROM event WHERE number = 9",
        "DELETE FROM closing",
        "DELETE FROM rules",
    ],
)
def test_rows_that_make_no_sense_point_to_verify(db, edit):
    keep(db)
    tamper(db, edit)
    with Journal(db) as journal, pytest.raises(Unreadable, match="`referee verify` says where"):
        Session.open(journal, None).enter("c")
    assert not verified(db).ok
