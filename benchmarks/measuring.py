"""Timing two things fairly on a machine that may be doing something else."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Row(NamedTuple):
    work: str
    ours: str
    against: str
    result: str
    target: str
    holds: bool | None  # None where there is only an aim


def duration(seconds: float) -> str:
    scale, unit = (1e6, "µs") if seconds < 1e-3 else (1e3, "ms") if seconds < 1 else (1, "s")
    return f"{seconds * scale:.3g} {unit}"


def faster(work: str, ours: float, peer: str, theirs: float, least: float | None) -> Row:
    target, holds = ("aim for 1x", None) if least is None else (f"at least {least}x", theirs / ours >= least)
    return Row(work, duration(ours), f"{peer}: {duration(theirs)}", f"{theirs / ours:.2f}x the speed", target, holds)


def within(work: str, ours: float, base: str, theirs: float, most: float) -> Row:
    ratio = ours / theirs
    against = f"{base}: {duration(theirs)}"
    return Row(work, duration(ours), against, f"{ratio:.2f}x the time", f"at most {most}x", ratio <= most)


def cpu_each(work: Callable[[T], object], items: Sequence[T]) -> float:
    start = time.process_time()
    for item in items:
        work(item)
    return (time.process_time() - start) / len(items)


class Usage(NamedTuple):
    cpu: float
    clock: float
    megabytes: float


def process(scratch: Path, *arguments: str | Path, checkout: Path | None = None) -> Usage:
    """Run Python, with `-m referee` taken from `checkout` if one is given.

    Its bytecode is kept in the scratch folder, so only the first run of anything pays to compile it.
    """
    environment = {key: value for key, value in os.environ.items() if not key.startswith("REFEREE_")}
    environment |= {"PYTHONPYCACHEPREFIX": str(scratch / "bytecode"), "PYTHONDONTWRITEBYTECODE": ""}
    command = [sys.executable, *arguments]
    start = time.perf_counter()
    with subprocess.Popen(command, cwd=checkout, env=environment, stdout=subprocess.DEVNULL) as child:
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode:
        raise subprocess.CalledProcessError(child.returncode, command)
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Usage(usage.ru_utime + usage.ru_stime, time.perf_counter() - start, megabytes)
