"""Measures everything, and prints it as a Markdown table."""

import argparse
import os
import platform
import sys
from collections.abc import Callable, Iterator
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import (
    commands,
    console,
    earlier,
    histories,
    live,
    logs,
    odds,
    ranking,
    record,
    regulars,
    season,
    tournament,
)
from benchmarks.measuring import Row

_VERDICTS = {True: "yes", False: "**no**", None: ""}


def main() -> int:
    with TemporaryDirectory() as folder:
        scratch = Path(folder)
        parts: dict[str, Callable[[], Iterator[Row]]] = {
            # First, while this process is small: a child's peak memory is never below its parent's at the fork.
            "sheets": lambda: commands.long_sheets(scratch),
            "logs": lambda: logs.rows(scratch),
            "start-up": lambda: commands.start_up(scratch),
            "rank": ranking.rows,
            "odds": lambda: odds.rows(scratch),
            "phh": lambda: histories.rows(asked.phh),
            "console": lambda: console.rows(scratch),
            "season": lambda: season.rows(scratch),
            "regulars": lambda: regulars.rows(scratch),
            "record": lambda: record.rows(scratch),
            "earlier": lambda: earlier.rows(scratch, asked.against),
            "live": lambda: live.rows(scratch),
            "tournament": lambda: tournament.rows(scratch),
        }
        parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
        parser.add_argument("--only", choices=parts, action="append", help="measure just this part")
        parser.add_argument("--phh", type=Path, nargs="+", default=[], metavar="FOLDER", help="more hands to replay")
        parser.add_argument("--against", type=Path, metavar="FOLDER", help="a checkout of release 1.0, for `earlier`")
        asked = parser.parse_args()
        wants_earlier = asked.against or "earlier" in (asked.only or ())
        if wants_earlier and not (asked.against and (asked.against / "referee" / "__main__.py").is_file()):
            parser.error("give --against the folder of a checkout of release 1.0")
        print(_machine(), "", "| Work | Referee | Against | Result | Target | Holds |", "| --- " * 6 + "|", sep="\n")
        missed = False
        for row in (row for name, rows in parts.items() if name in (asked.only or parts) for row in rows()):
            print("|", " | ".join([*row[:-1], _VERDICTS[row.holds]]), "|", flush=True)
            missed |= row.holds is False
    return int(missed)


def _machine() -> str:
    peers = ", ".join(f"{name} {version(name)}" for name in ("pokerkit", "treys", "phevaluator", "eval7"))
    system = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    return f"{system}, {platform.python_implementation()} {platform.python_version()}; {peers}."


if __name__ == "__main__":
    sys.exit(main())
