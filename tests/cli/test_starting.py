"""What the command makes of its arguments on Windows, and of Ctrl-C."""

import subprocess
import sys

import pytest
from support import environment

from referee.cli.patterns import expand_files

# Presses Ctrl-C as a chosen module is imported, and starts Referee as `python -m referee` does.
PRESSING = """
import runpy, signal, sys

def press():
    signal.raise_signal(signal.SIGINT)

def in_a_class():
    type("Model", (), {{"field": type("Field", (), {{"__set_name__": lambda *_: press()}})()}})

def in_a_finalizer():
    type("Garbage", (), {{"__del__": lambda _: press()}})()

class Finder:
    def find_spec(self, name, *_):
        if name == {module!r}:
            {how}()

signal.signal(signal.SIGINT, signal.default_int_handler)
sys.meta_path.insert(0, Finder())
runpy.run_module("referee", run_name="__main__")
"""


@pytest.mark.parametrize(
    ("module", "how"),
    [
        ("referee.cli.interrupts", "press"),
        ("typer", "press"),
        ("typer", "in_a_class"),
        ("typer", "in_a_finalizer"),
        ("yaml", "in_a_class"),
    ],
)
def test_ctrl_c_is_a_quiet_exit(module, how):
    command = [sys.executable, "-c", PRESSING.format(module=module, how=how), "games"]
    done = subprocess.run(command, capture_output=True, text=True, env=environment())
    assert (done.returncode, done.stdout, done.stderr) == (130, "", "")


def test_nothing_is_imported_before_ctrl_c_is_handled():
    code = "import sys; known = {*sys.modules}; from referee.cli import main; print(*sorted({*sys.modules} - known))"
    loaded = subprocess.check_output([sys.executable, "-S", "-c", code], env=environment(), text=True)
    assert loaded.split() == ["referee", "referee.cli"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("do c*", "do c*"),
        ("do Ann holds ?? $HOME ~", "do Ann holds ?? $HOME ~"),
        ("new c*", "new c*"),
        ("check *.phh --json", "check a.phh c.phh --json"),
        ("check - *.none [a].phhs", "check - *.none [a].phhs"),
        ("import c* --session c*", "import c.phh --session c*"),
        ("do c* --db ~/x.db", "do c* --db HOME/x.db"),
        ("", ""),
    ],
)
def test_on_windows_only_the_names_of_files_are_expanded(tmp_path, monkeypatch, typed, meant):
    monkeypatch.chdir(tmp_path)
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, "HOME")
    for name in ("a.phh", "c.phh", "Kd", "a.phhs", "[a].phhs"):
        (tmp_path / name).touch()
    assert expand_files(typed.split()) == meant.split()
