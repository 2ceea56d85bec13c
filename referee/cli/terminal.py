"""Standard output and standard error."""

import codecs
import io
import json
import os
import shutil
import signal
import sys
import textwrap
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

from referee.core.cards import PIPS
from referee.core.words import printable

if TYPE_CHECKING:
    from rich.console import Console, RenderableType
    from rich.text import Text


_STAND_INS = {pip: suit for suit, pip in PIPS.items()} | {"·": "-", "█": "#", "─": "-"}


def steady_streams() -> None:
    """Make the standard streams safe to use, however we were started."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115 - open until we exit
    codecs.register_error("stand_in", _stand_in)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="stand_in")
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
    for thing in things:
        console().print(thing, crop=console().is_terminal)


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
