"""A line typed at the console, stored and echoed, in a long session and in a short one."""

import io
import time
from collections.abc import Iterator
from contextlib import redirect_stdout
from pathlib import Path
from statistics import median

from benchmarks.measuring import Row, duration, within
from referee import Table
from referee.cli.console.commands import Commands
from referee.journal.journal import Journal
from referee.journal.session import Session

FEW, MANY = 10, 100_000
INSTANT = 0.1  # seconds
LINES = ("hand holdem", "c c x", "2c 7d 9h", "b .10 c f", "Js", "x x", "3d", "b .25 f") * 25


def rows(scratch: Path) -> Iterator[Row]:
    with Journal(_filled(scratch, FEW)) as short, Journal(_filled(scratch, MANY)) as long:
        consoles = [Commands(Session.open(journal, None)) for journal in (short, long)]
        times = [[_typed(commands, line) for commands in consoles] for line in LINES]
    few, many = map(median, zip(*times, strict=True))
    slowest = sorted(each for _, each in times)[len(times) * 99 // 100 - 1]
    yield within(f"A console line after {MANY:,} hands", many, f"after {FEW}", few, 1.5)
    yield Row("The same, 99th percentile", duration(slowest), "", "", f"under {duration(INSTANT)}", slowest < INSTANT)


def _filled(scratch: Path, hands: int) -> Path:
    table, path = Table(), scratch / f"{hands}.db"
    table.enter("seat Ann Bob Cy")
    for _ in range(hands):
        table.enter("hand holdem; f f")
    with Journal(path, create=True) as journal:
        Session.store(journal, None, table)
    return path


def _typed(commands: Commands, line: str) -> float:
    """By the clock, since waiting for the disk is most of it."""
    with redirect_stdout(io.StringIO()):
        start = time.perf_counter()
        commands.take(line)
        return time.perf_counter() - start
