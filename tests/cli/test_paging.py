"""A list that is taller than the terminal comes a screen at a time."""

import pytest
from nights import store
from support import run

pexpect = pytest.importorskip("pexpect")
pytest.importorskip("termios")

from terminal import Terminal  # noqa: E402

NOTES = "\n".join(f"note remark{number:02}" for number in range(1, 61))


def status_at_the_end(terminal):
    terminal.child.expect(pexpect.EOF)
    return terminal.child.wait()


def test_a_long_list_waits_between_screens():
    store(NOTES)
    with Terminal("log") as terminal:
        first = terminal.wait("37 more lines").split("\n")
        assert (len(first), "remark01" in first[0], "remark23" in first[22]) == (24, True, True)
        assert "remark24" in terminal.press("\r", "36 more lines")
        assert "remark47" in terminal.press(" ", "13 more lines")
        assert "more lines" not in terminal.press(" ", "remark60")
        assert status_at_the_end(terminal) == 0


def test_q_stops_it():
    with Terminal("games", rows=10) as terminal:
        terminal.wait("more lines")
        terminal.child.send("q")
        assert status_at_the_end(terminal) == 0


def test_a_list_that_fits_does_not_wait():
    with Terminal("games", rows=500) as terminal:
        assert status_at_the_end(terminal) == 0
        assert b"more line" not in terminal.child.before


def test_a_pipe_gets_it_all():
    store(NOTES)
    assert len(run("log").stdout.splitlines()) == 60
