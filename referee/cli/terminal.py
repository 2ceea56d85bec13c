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
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

from referee.app.keeping import save_attachment
from referee.app.report import Attachment, Block, Report, ToCopy
from referee.core.cards import PIPS
from referee.core.words import printable

if TYPE_CHECKING:
    from rich.console import Console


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


def tell(report: Report, *, as_json: bool = False) -> None:
    """Print a report, for people or as JSON, and then raise its refusal if it has one."""
    if report.attachment:
        _deliver(report.attachment)
    if as_json and not report.attachment:
        show_json(report.data)
    elif report.blocks:
        show(*report.blocks)
    for words in (*(report.notes if as_json else report.asides), *report.warnings):
        warn(words)
    if report.refusal:
        raise report.refusal


def _deliver(attachment: Attachment) -> None:
    """A pipe gets the very bytes that a file would. A terminal is not handed a sheet's control characters."""
    if attachment.path:
        save_attachment(attachment)
    elif sys.stdout.isatty():
        for line in attachment.data.splitlines():
            print(printable(line.decode("utf-8-sig")))
    else:
        sys.stdout.flush()
        sys.stdout.buffer.write(attachment.data)
        sys.stdout.buffer.flush()


def show(*blocks: Block) -> None:
    """Print blocks. Inside `paging`, what is taller than the terminal goes to the system's pager."""
    from referee.cli.render import render

    screen, drawn = console(), render(*blocks)
    crop = not any(isinstance(block, ToCopy) for block in blocks)
    may_page = _paging.get() and sys.stdin.isatty() and sys.stdout.isatty()
    if may_page and len(screen.render_lines(drawn, pad=False)) >= screen.height:  # one row is for the next prompt
        os.environ.setdefault("LESS", "-PsSpace shows more, and q goes back")  # its own prompt is a bare colon
        with surviving_closed_pipes(), screen.pager():
            screen.print(drawn, crop=crop)
    else:
        screen.print(drawn, crop=crop and screen.is_terminal)


@contextmanager
def surviving_closed_pipes() -> Iterator[None]:
    """Keep a reader who leaves early, such as a pager or a phone out of range, from ending the process."""
    if sys.platform == "win32":
        yield
        return
    before = signal.signal(signal.SIGPIPE, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGPIPE, before)


@contextmanager
def paging() -> Iterator[None]:
    """Lets `show` wait for a key between screens. It never does in a pipe, or in another thread."""
    before = _paging.set(True)
    try:
        yield
    finally:
        _paging.reset(before)


def ask(trouble: str, question: str) -> str:
    """Ask on standard error, and return the reply. With nobody to ask, there is none."""
    if not (sys.stdin.isatty() and sys.stderr.isatty()):
        return ""
    warn(trouble)
    print(printable(question), end=" ", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip()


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
