"""Standard output and standard error."""

import codecs
import io
import json
import os
import shutil
import signal
import sys
import textwrap
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

from referee.core.cards import PIPS
from referee.core.words import printable

if TYPE_CHECKING:
    from rich.console import Console, RenderableType
    from rich.text import Text


_STAND_INS = {pip: suit for suit, pip in PIPS.items()} | {"·": "-", "█": "#", "─": "-"}
_paging = ContextVar("paging", default=False)


def steady_streams() -> None:
    """Make the standard streams safe to use, however we were started."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115 - open until we exit
    codecs.register_error("stand_in", _stand_in)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="stand_in")
    warnings.simplefilter("default", UnicodeWarning)  # how a file was read is for the user, whatever Python is told
    warnings.showwarning = lambda message, *_, **__: warn(str(message))
    if sys.platform != "win32":  # `| head` ends us quietly, and not with a status that means a broken rule
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    """A pipe on Windows has no suit signs, and `Qs` still says which queen."""
    assert isinstance(error, UnicodeEncodeError)
    return "".join(_STAND_INS.get(char, "?") for char in error.object[error.start : error.end]), error.end


@cache
def console(*, errors: bool = False) -> "Console":
    from rich.console import Console

    return Console(stderr=errors, markup=False, emoji=False, highlight=False)


def show(*things: "RenderableType") -> None:
    """Inside `paging`, what is taller than the terminal comes a screen at a time."""
    if not (_paging.get() and sys.stdin.isatty() and sys.stdout.isatty()) or console().is_dumb_terminal:
        return _print(things)
    with console().capture() as captured:
        _print(things)
    lines = captured.get().removesuffix("\n").split("\n")
    if len(lines) < console().height:  # one row is for the prompt that follows
        return _print(things)
    from referee.cli.pager import page

    return page(lines, console())


def _print(things: Iterable["RenderableType"]) -> None:
    for thing in things:
        console().print(thing, crop=console().is_terminal)


@contextmanager
def paging() -> Iterator[None]:
    """Lets `show` wait for a key between screens. It never does in a pipe, or in another thread."""
    before = _paging.set(True)
    try:
        yield
    finally:
        _paging.reset(before)


def text(words: str, style: str = "") -> "Text":
    """Words that may hold anything a user typed."""
    from rich.text import Text

    return Text(printable(words), style)


def say(words: str) -> None:
    print(_wrapped(words, sys.stdout))


def warn(words: str) -> None:
    print(_wrapped(words, sys.stderr), file=sys.stderr)


def _wrapped(words: str, stream: TextIO) -> str:
    """In a pipe a sentence stays on one line, to be searched."""
    if not stream.isatty():
        return printable(words)
    return textwrap.fill(printable(words), shutil.get_terminal_size().columns, break_on_hyphens=False)


def show_json(data: object) -> None:
    print(json.dumps(data))


@contextmanager
def progress(doing: str, total: int, *, long: bool = True) -> Iterator[Callable[[int], None]]:
    """Yields a function to call with how much is done. The bar is for long work, and only at a terminal."""
    if not (long and sys.stderr.isatty()):
        yield lambda _: None
        return
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn(), TimeRemainingColumn()
    with Progress(*columns, console=console(errors=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(printable(doing), total=total)
        yield lambda done: bar.update(task, completed=done)
