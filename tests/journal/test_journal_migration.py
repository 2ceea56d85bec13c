"""A file of format 1 is read as it is, and gets the latest format with the first thing stored in it."""

import os
import shutil
import signal
import stat
from pathlib import Path

import pytest
from keeping import fork, keep, needs_fork, rows, status_of, verified
from nights import enter, tab
from support import run

from referee import Refusal
from referee.journal import schema
from referee.journal.journal import Journal
from referee.ledger.regulars import merge, regulars_in

OLD = Path(__file__).parent / "formats" / "format-1.db"


@pytest.fixture
def old(db):
    return Path(shutil.copy(OLD, db))


def files(db):
    return {path.name: path.read_bytes() for path in db.parent.iterdir()}


def test_reading_it_and_storing_nothing_leave_every_byte(old):
    assert "Ann" in tab()["players"]
    assert enter("# only a comment") == []
    with pytest.raises(Refusal, match="Nobody called"):
        enter("Nobody give Ann 5")
    assert files(old) == {"referee.db": OLD.read_bytes()}


def test_the_first_write_keeps_a_copy_and_every_seal(old, tmp_path):
    before, seal = tab(), verified(old).sessions[0].chain.seal
    assert "referee-format-1.db" in run("new", "friday").stderr
    assert (tmp_path / "referee-format-1.db").read_bytes() == OLD.read_bytes()
    assert (tab(), rows(old, "PRAGMA user_version")) == (before, [(3,)])
    found = verified(old, seal=seal)
    assert (found.ok, found.unguarded) == (True, False)
    keep(fresh := tmp_path / "fresh.db")
    assert set(rows(old, "SELECT name, sql FROM sqlite_master")) == set(
        rows(fresh, "SELECT name, sql FROM sqlite_master")
    )


@pytest.mark.filterwarnings("ignore:.*now has format")
def test_an_earlier_copy_is_never_replaced(old):
    old.with_name("referee-format-1.db").write_text("mine")
    enter("note again")
    assert (files(old)["referee-format-1.db"], files(old)["referee-format-1-2.db"]) == (b"mine", OLD.read_bytes())


def test_a_write_that_fails_takes_the_migration_and_its_copy_with_it(old):
    def half_a_write():
        with Journal(old) as journal, journal.writing() as insert:
            insert(schema.RULES, [("digest", "{}")])
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        half_a_write()
    assert files(old) == {"referee.db": OLD.read_bytes()}


@needs_fork
def test_a_kill_in_the_middle_leaves_format_1(old):
    def killed():
        with Journal(old) as journal, journal.writing() as insert:
            insert(schema.RULES, [("digest", "long " * 2**20)])  # more than SQLite keeps in memory
            os.kill(os.getpid(), signal.SIGKILL)

    assert status_of(fork(killed)) == -signal.SIGKILL
    assert verified(old).ok
    assert old.read_bytes() == OLD.read_bytes()


@pytest.mark.filterwarnings("ignore:.*now has format")
def test_a_reader_sees_what_another_program_adds_after_migrating(old):
    with Journal(old) as reader, Journal(old) as writer:
        before = len(regulars_in(reader))
        merge(writer, "Eve", "Ann")
        assert len(regulars_in(reader)) == before - 1


@pytest.mark.skipif(os.name != "posix", reason="Windows has no modes")
@pytest.mark.filterwarnings("ignore:.*now has format")
def test_a_new_file_and_the_copy_of_an_old_one_are_private(old, tmp_path):
    enter("note again")
    keep(new := tmp_path / "club" / "new.db")
    modes = [stat.S_IMODE(path.stat().st_mode) for path in (old.with_stem("referee-format-1"), new, new.parent)]
    assert modes == [0o600, 0o600, 0o700]
