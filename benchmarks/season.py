"""Ten years of weekly nights, added up."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

from benchmarks.measuring import Row, process, within
from referee import Table
from referee.analysis.random_play import RandomDealer
from referee.core.money import decimal
from referee.journal.journal import Journal
from referee.journal.session import add_session

NIGHTS, HANDS, SEATS, RUNS = 500, 20, 6, 7
REGULARS = "Ann Bob Cy Dee Eve Flo Gus Hal Ivy Joe Kim Lou Max Ned Oz".split()  # with the bank, the most to search
GAMES = ("666", "five-card-draw", "seven-card-stud", "holdem")
DIFFERENT_NIGHTS = 25  # dealing takes far longer than storing, so each is stored many times


def rows(scratch: Path) -> Iterator[Row]:
    db = scratch / "season.db"
    random = Random(1)
    tables = [_night(random) for _ in range(DIFFERENT_NIGHTS)]
    with Journal(db, create=True) as journal, journal.writing() as insert:
        for night in range(NIGHTS):
            add_session(journal, insert, f"night {night}", random.choice(tables))
    commands = (("status",), ("tab",), ("ledger", "--all"))
    runs = [[process(scratch, "-m", "referee", *words, "--db", db).cpu for words in commands] for _ in range(RUNS)]
    status, *seconds = map(min, zip(*runs, strict=True))
    for words, taken in zip(commands[1:], seconds, strict=True):
        work = f"`referee {' '.join(words)}`, {NIGHTS} nights of {HANDS} hands"
        yield within(work, taken, "`referee status`", status, 2)


def _night(random: Random) -> Table:
    """Buy-ins, hands, a bill and cash-outs. Nobody pays up, so every balance stays open."""
    table, dealer, names = Table(), RandomDealer(random), random.sample(REGULARS, SEATS)
    table.enter(f"seat {' '.join(names)}; all buyin 20; {names[0]} buyin 5 cash")
    while table.engine.night.hands < HANDS or table.engine.play:
        table.enter(dealer.line(table) if table.engine.play else f"hand {random.choice(GAMES)}")
    table.enter(f"all owe {names[1]} {decimal(random.randint(1500, 3000))} pizza")
    for seat in list(table.engine.night.seats):
        table.enter(f"{seat.name} cashout {decimal(seat.chips)}")
    return table
