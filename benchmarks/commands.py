"""Whole processes: starting up, and long sheets."""

from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import fmean

from benchmarks.measuring import Row, Usage, process, within
from referee import Table
from referee.analysis.random_play import RandomDealer

RUNS = 7
EXAMPLE = Path(__file__).parent.parent / "examples" / "hand.phh"
SEAT = "seat Ann Bob Cy Dee Eve\n"
GAMES = ("666", "five-card-draw", "anaconda", "seven-card-stud", "holdem")
MOST_MEGABYTES = 300


def start_up(scratch: Path) -> Iterator[Row]:
    referee, db, sheet = ("-m", "referee"), ("--db", scratch / "do.db"), scratch / "one.txt"
    sheet.write_text(SEAT + random_hands(1), "utf-8")
    process(scratch, *referee, "do", *db, SEAT)
    commands: list[tuple[str | Path, ...]] = [
        ("-c", "import sqlmodel, typer, rich, yaml"),
        ("-c", "import pokerkit"),
        (*referee, "do", *db, "hand holdem; f f f f"),
        (*referee, "judge", "6s 6h Kd Ks 2c", "As Ad Ah Ac 9d", "--game", "666"),
        (*referee, "check", sheet),
        (*referee, "check", EXAMPLE),
    ]
    runs = [[process(scratch, *command).cpu for command in commands] for _ in range(RUNS)]
    libraries, pokerkit, do, *offline = map(min, zip(*runs, strict=True))
    yield within("`referee do`", do, "importing its libraries", libraries, 1.4)
    works = ("`referee judge`", "`referee check`, a sheet of one hand", "`referee check`, one PHH hand")
    for work, seconds in zip(works, offline, strict=True):
        yield within(work, seconds, "importing PokerKit", pokerkit, 1)


def long_sheets(scratch: Path) -> Iterator[Row]:
    thousand = random_hands(1000)  # the deal goes round a whole number of times, so they can be played again
    for times in (0, 1, 10):
        (scratch / f"{times}.txt").write_text(SEAT + thousand * times, "utf-8")

    def usage(times: int) -> Usage:
        return process(scratch, "-m", "referee", "check", "--json", scratch / f"{times}.txt")

    start_up = min(usage(0).cpu for _ in range(3))
    runs = [usage(times) for times in (1, 1, 10, 1, 1)]
    long = runs.pop(2)
    short = fmean(run.cpu for run in runs)
    yield within("A sheet of 10,000 hands", long.cpu - start_up, "1,000 hands", short - start_up, 12)
    peak = long.megabytes
    yield Row("The same, peak memory", f"{peak:.0f} MB", "", "", f"under {MOST_MEGABYTES} MB", peak < MOST_MEGABYTES)


def random_hands(count: int) -> str:
    table, dealer, lines = Table(), RandomDealer(Random(1)), []
    table.enter(SEAT)
    for game in islice(cycle(GAMES), count):
        lines.append(f"hand {game}")
        table.enter(lines[-1])
        while table.engine.play:
            lines.append(dealer.line(table))
            table.enter(lines[-1])
    return "\n".join(lines) + "\n"
