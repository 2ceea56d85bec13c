"""A record that stays quick: verifying a season, and reading a night that is full of corrections."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.commands import SEAT, random_hands
from benchmarks.measuring import Row, faster, process, within

ROOT = Path(__file__).parent.parent
NIGHTS, HANDS = 50, 60
FEW = 600  # hands: enough that reading them stands out from starting up
READERS = (("log",), ("verify",), *(("export", "--format", format) for format in ("html", "sheet", "phh", "json")))


def rows(scratch: Path, before: Path | None) -> Iterator[Row]:
    if before:
        yield _verifying(scratch, before)
    yield from _with_undos(scratch)


def _by_the_clock(scratch: Path, checkout: Path, *arguments: str | Path) -> float:
    environment = os.environ | {"PYTHONPYCACHEPREFIX": str(scratch / "bytecode"), "PYTHONDONTWRITEBYTECODE": ""}
    start = time.perf_counter()
    command = [sys.executable, "-m", "referee", *arguments]
    subprocess.run(command, cwd=checkout, env=environment, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def _verifying(scratch: Path, before: Path) -> Row:
    """Release 1.0 writes the file, so that both can read it."""
    sheet, db = scratch / "night.txt", ("--db", scratch / "season-1.0.db")
    sheet.write_text(SEAT + random_hands(HANDS), "utf-8")
    for night in range(NIGHTS):
        _by_the_clock(scratch, before, "import", sheet, "--session", f"night-{night}", *db)
    runs = [[_by_the_clock(scratch, checkout, "verify", *db) for checkout in (ROOT, before)] for _ in range(2)]
    ours, theirs = map(min, zip(*runs, strict=True))
    return faster(f"`verify`, {NIGHTS} nights of {HANDS} hands", ours, "release 1.0", theirs, 4)


def _with_undos(scratch: Path) -> Iterator[Row]:
    hand = "hand holdem betting=fixed\nc\nundo\nf f f f\n"
    for count in (1, FEW, 10 * FEW):
        (sheet := scratch / f"undos-{count}.txt").write_text(SEAT + hand * count, "utf-8")
        process(scratch, "-m", "referee", "import", sheet, "--db", scratch / f"undos-{count}.db")

    def seconds(reader: tuple[str, ...], count: int) -> float:
        return process(scratch, "-m", "referee", *reader, "--db", scratch / f"undos-{count}.db").cpu

    short = long = 0.0
    for reader in READERS:
        runs = [[seconds(reader, count) for count in (1, FEW, 10 * FEW)] for _ in range(3)]
        start_up, few, many = map(median, zip(*runs, strict=True))
        short, long = short + few - start_up, long + many - start_up
    work = f"`log`, `verify` and four exports, {10 * FEW:,} hands with an `undo` in each"
    yield within(work, long, f"{FEW} hands", short, 12)
