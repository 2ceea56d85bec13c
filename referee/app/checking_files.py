"""Checking all the files that one `check` is given. Each stands alone, so many are shared among the cores."""

import warnings
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from referee.app.checking import check_file, cores_for
from referee.app.records import ProgressBar, no_progress
from referee.app.report import Block, Report
from referee.core.cores import start_pool

_AT_A_TIME = 50 * 2**20  # bytes of files, whose reports are all held until the last is made
_TURNS = 100  # batches of files: enough that the cores end at about the same time
_STREAMS = "/dev/fd/", "/dev/stdin", "/proc/"


def check_files(
    files: list[str], house: str | None, progress: ProgressBar, show: Callable[[Block], None] | None
) -> Iterator[Report]:
    """Report on each file, in order. `show` is given a sheet's rulings as they are made."""
    for group in _in_groups(files):
        sizes = list(map(_size, group))
        # A file that outweighs the rest does better to share its own hands.
        cores = min(cores_for(sum(sizes)), round(sum(sizes) / max(1, *sizes)))
        if cores < 2 or show or any(map(_is_a_stream, [*group, house or ""])):
            yield from (check_file(file, house, progress, show) for file in group)
        else:
            yield from _shared_out(group, house, progress, cores)


def _shared_out(files: list[str], house: str | None, progress: ProgressBar, cores: int) -> list[Report]:
    """Make every report before any is printed, since `| head` ends this process at once and would strand the others."""
    reports = []
    with progress(f"Checking {len(files):,} files", len(files)) as done, start_pool(cores) as pool:
        for report in pool.imap(partial(_check_silently, house), files, 1 + len(files) // _TURNS):
            reports.append(report)
            done(len(reports))
    return reports


def _check_silently(house: str | None, file: str) -> Report:
    """Check a file in another process, which leaves all printing to the first."""
    with warnings.catch_warnings(record=True) as caught:
        report = check_file(file, house, no_progress, None, cores=1)
    return replace(report, warnings=[*(str(warning.message) for warning in caught), *report.warnings])


def _in_groups(files: list[str]) -> Iterator[list[str]]:
    group, size = [], 0
    for file in files:
        group.append(file)
        size += _size(file)
        if size >= _AT_A_TIME:
            yield group
            group, size = [], 0
    if group:
        yield group


def _size(file: str) -> int:
    try:
        return Path(file).stat().st_size
    except (OSError, ValueError):  # which its report will tell
        return 0


def _is_a_stream(file: str) -> bool:
    """Say whether no other process could read it, as with standard input or a pipe."""
    try:
        return file == "-" or file.startswith(_STREAMS) or Path(file).is_fifo()
    except OSError:
        return False
