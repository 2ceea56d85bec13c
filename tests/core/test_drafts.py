"""A file is written whole, with the right permissions, and nothing else is left in its folder."""

import os
import signal
import stat
import sys

import pytest

from referee.core import drafts
from referee.core.drafts import drafting

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="tries both kinds of draft, and only Linux has both")


@pytest.fixture(params=["unnamed", "named"])
def kind(request, monkeypatch, tmp_path):
    if request.param == "named":  # as on macOS, on Windows and on a memory stick
        monkeypatch.setattr(drafts, "_OPEN_FILES", tmp_path / "missing")
    else:
        try:
            os.close(os.open(tmp_path, os.O_TMPFILE | os.O_WRONLY))
        except OSError:
            pytest.skip("this disk has no unnamed files")
    umask = os.umask(0o022)
    yield request.param
    os.umask(umask)


def write(target, data=b"new", **options):
    with drafting(target, **{"replace": True} | options) as draft:
        draft.write(data)


def held(folder):
    return {each.name: each.is_file() and each.read_bytes() for each in folder.iterdir()}


@pytest.mark.parametrize(
    ("was", "private", "mode"), [(None, False, 0o644), (0o640, False, 0o640), (None, True, 0o600), (0o644, True, 0o600)]
)
def test_permissions(kind, tmp_path, was, private, mode):
    target = tmp_path / "night"
    if was:
        target.touch(was)
    write(target, private=private)
    assert (stat.S_IMODE(target.stat().st_mode), held(tmp_path)) == (mode, {"night": b"new"})


def test_a_name_that_was_taken_meanwhile_is_left_alone(kind, tmp_path):
    with pytest.raises(FileExistsError), drafting(tmp_path / "night", replace=False):
        (tmp_path / "night").write_bytes(b"theirs")
    assert held(tmp_path) == {"night": b"theirs"}


def test_ctrl_c_leaves_the_old_file(kind, tmp_path):
    write(tmp_path / "night", b"old")
    with pytest.raises(KeyboardInterrupt), drafting(tmp_path / "night", replace=True):
        raise KeyboardInterrupt
    assert held(tmp_path) == {"night": b"old"}


def test_a_killed_run_leaves_nothing_or_the_next_clears_it_away(kind, tmp_path):
    write(tmp_path / "night", b"old")
    if not (pid := os.fork()):
        try:
            with drafting(tmp_path / "night", replace=True):
                os.kill(os.getpid(), signal.SIGKILL)
        finally:
            os._exit(1)
    assert os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]) == -signal.SIGKILL
    assert len(held(tmp_path)) == {"unnamed": 1, "named": 2}[kind]
    write(tmp_path / "other")
    assert held(tmp_path) == {"night": b"old", "other": b"new"}


def test_neither_a_live_draft_nor_a_users_own_file_is_cleared_away(kind, tmp_path):
    (own := tmp_path / ".referee-notes").mkdir()
    (own / "march").write_bytes(b"mine")
    (tmp_path / ".referee-rc").write_bytes(b"mine")
    with drafting(tmp_path / "slow", replace=False) as slow:
        write(tmp_path / "quick")
        slow.write(b"whole")
    assert held(tmp_path) == {".referee-notes": False, ".referee-rc": b"mine", "quick": b"new", "slow": b"whole"}
    assert held(own) == {"march": b"mine"}


def test_the_file_is_synced_before_it_has_its_name_and_the_folder_after(kind, tmp_path, monkeypatch):
    target, synced, fsync = tmp_path / "night", [], os.fsync

    def watched(handle):
        fsync(handle)
        synced.append((os.fstat(handle).st_ino, target.exists()))

    monkeypatch.setattr(os, "fsync", watched)
    write(target)
    assert synced == [(target.stat().st_ino, False), (tmp_path.stat().st_ino, True)]
