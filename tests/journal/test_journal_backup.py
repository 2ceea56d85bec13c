"""A backup is whole, and destroys nothing unasked."""

import os
import sqlite3
import stat
from contextlib import closing

import pytest
from keeping import fork, keep, needs_fork, rows, status_of, verified
from support import run, run_json

from referee.core.errors import Unreadable
from referee.journal.backup import back_up
from referee.journal.journal import Journal
from referee.journal.session import Session


def backup(db, file, **options):
    with Journal(db) as journal:
        back_up(journal, file, **options)


def test_a_backup_is_a_database_like_the_first(db, tmp_path):
    seal, copy = keep(db), tmp_path / "copy.db"
    assert run_json("backup", copy)["sessions"] == ["thursday"]
    found = verified(copy, seal=seal)
    assert found.ok
    assert not found.unguarded
    assert sorted(tmp_path.iterdir()) == [copy, db]


def test_it_overwrites_only_when_told(db, tmp_path):
    seal, copy = keep(db), tmp_path / "copy.db"
    copy.write_text("precious")
    assert "--force" in run("backup", copy, status=2).stderr
    assert copy.read_text() == "precious"
    run("backup", copy, "--force")
    assert verified(copy, seal=seal).ok


@pytest.mark.skipif(os.name != "posix", reason="Windows has no modes")
def test_a_backup_is_private_whatever_it_replaces(db, tmp_path):
    keep(db)
    for force in (False, True):
        backup(db, copy := tmp_path / "copy.db", force=force)
        assert stat.S_IMODE(copy.stat().st_mode) == 0o600
        copy.chmod(0o644)


def test_a_write_ahead_log_that_another_program_turned_on_is_not_left_out(db, tmp_path):
    keep(db, ["seat Ann Bob"])
    with closing(sqlite3.connect(db, isolation_level=None)) as other:
        other.execute("PRAGMA journal_mode = WAL")
        other.execute("SELECT count(*) FROM session").fetchall()
        with Journal(db) as journal:
            Session.open(journal, None).enter("seat Cy")
        assert (tmp_path / "referee.db-wal").stat().st_size
        backup(db, tmp_path / "copy.db")
    with Journal(tmp_path / "copy.db") as copy:
        assert list(Session.open(copy, None).table.status()["net"]) == ["Ann", "Bob", "Cy"]


@pytest.mark.skipif(os.name != "posix", reason="links need privileges on Windows")
@pytest.mark.parametrize(
    ("name", "says"),
    [
        ("referee.db", "the database itself"),
        ("referee.db-journal", "the database itself"),
        ("soft", "the database itself"),
        ("hard", "the database itself"),
        ("", "not a plain file"),
        ("nowhere/copy.db", "no folder"),
        ("crashed.db", "cut off in a write"),
    ],
)
def test_where_it_never_goes(db, tmp_path, name, says):
    keep(db)
    (tmp_path / "soft").symlink_to(db)
    (tmp_path / "hard").hardlink_to(db)
    (tmp_path / "crashed.db-journal").touch()
    before = sorted(tmp_path.iterdir())
    with pytest.raises(Unreadable, match=says):
        backup(db, tmp_path / name, force=True)
    assert sorted(tmp_path.iterdir()) == before


def test_neither_a_missing_nor_a_damaged_file_replaces_a_good_backup(db, tmp_path):
    copy = tmp_path / "copy.db"
    seal = keep(copy)
    with pytest.raises(Unreadable, match="no session"):
        backup(db, copy, force=True)
    keep(db)
    ((page,),) = rows(db, "SELECT rootpage FROM sqlite_master WHERE name = 'posting'")
    with db.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))
    with pytest.raises(Unreadable, match="damaged"):
        backup(db, copy, force=True)
    assert verified(copy, seal=seal).ok


@needs_fork
def test_a_backup_that_runs_out_of_room_leaves_the_last_one(db, tmp_path):
    import resource

    def short_of_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (10_000, 10_000))
        with pytest.raises(Unreadable, match=r"copy\.db.*full"):
            backup(db, copy, force=True)

    copy = tmp_path / "copy.db"
    keep(db)
    copy.write_text("precious")
    assert status_of(fork(short_of_room)) == 0
    assert (sorted(tmp_path.iterdir()), copy.read_text()) == ([copy, db], "precious")


@needs_fork
def test_backups_taken_during_play_are_sound(db, tmp_path):
    def play():
        with Journal(db) as journal:
            session = Session.open(journal, None)
            for _ in range(60):
                session.enter("hand 666; 4s; b .10 f")

    keep(db, ["seat Ann Bob"])
    pid = fork(play)
    for _ in range(10):
        backup(db, tmp_path / "copy.db", force=True)
        found = verified(tmp_path / "copy.db")
        assert found.ok
        assert found.sessions[0].chain.entries % 4 == 1
    assert status_of(pid) == 0
