"""Reading and replaying PHH hands, beside PokerKit."""

import gc
import os
import warnings
from collections.abc import Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.measuring import Row, cpu_each, faster, process
from referee.core.cores import core_count
from referee.core.words import counted
from referee.formats.phh.document import MAX_HANDS
from referee.formats.phh.reading import check_phh
from referee.formats.sheets import MAX_BYTES

SEEDS, BATCH = 50, 10
MOST_MEGABYTES = 400

_FOLDED = """[{number}]
variant = 'NT'
antes = [0, 0, 0, 0, 0, 0]
blinds_or_straddles = [0.5, 1, 0, 0, 0, 0]
min_bet = 1
starting_stacks = {stacks}
actions = {actions}
players = {names}
"""
_POKERKIT = """
import contextlib, sys, warnings, pokerkit
warnings.simplefilter("ignore")
for hand in pokerkit.HandHistory.load_all(open(sys.argv[1], "rb")):
    with contextlib.suppress(ValueError):
        list(hand)
"""


def _at_the_limit(scratch: Path) -> Row:
    """As many six-handed hands as a file may have, each with a remark that brings the file up to its size."""
    random, file = Random(1), scratch / "limit.phhs"
    names = [random.randbytes(11).hex() for _ in range(2000)]
    actions = [*(f"d dh p{place} ????" for place in range(1, 7)), "p3 cbr 3", "p4 f", "p5 f", "p6 f", "p1 f", "p2 f"]
    with file.open("w", encoding="utf-8", newline="\n") as stream:
        for number in range(1, MAX_HANDS + 1):
            stacks = [random.randrange(2000, 20000) / 100 for _ in range(6)]
            hand = _FOLDED.format(number=number, stacks=stacks, actions=actions, names=random.sample(names, 6))
            stream.write(hand.ljust(MAX_BYTES // MAX_HANDS - 1, "#") + "\n")
    peak = process(scratch, "-m", "referee", "check", "--json", file).megabytes
    work = f"Checking a PHH file of {MAX_BYTES // 2**20} MB and {MAX_HANDS:,} hands, peak memory"
    return Row(work, f"{peak:.0f} MB", "", "", f"under {MOST_MEGABYTES} MB", peak < MOST_MEGABYTES)


def rows(folders: list[Path]) -> Iterator[Row]:
    with TemporaryDirectory() as scratch:  # before PokerKit is loaded, since a child's peak is never below its parent's
        yield _at_the_limit(Path(scratch))
    from tests.formats.phh.peer import MOST_PLAYERS, random_hand

    played = (random_hand(code, seed) for seed in range(SEEDS) for code in MOST_PLAYERS)
    texts = [hand[0] for hand in played if hand]
    _compare(texts[: 2 * len(MOST_PLAYERS)])  # each program loads its games and tables
    yield _row("random hands of all variants", texts[2 * len(MOST_PLAYERS) :])
    for folder in folders:
        if texts := [path.read_text("utf-8") for path in sorted(folder.rglob("*.phh"))]:
            yield _row(f"hands of {folder.name}", texts)
        for path in sorted(folder.rglob("*.phhs")):
            yield _whole_command(path, core_count())
            if core_count() > 1 and hasattr(os, "sched_setaffinity"):
                yield _on_one_core(path)


def _whole_command(path: Path, cores: int) -> Row:
    """By the clock, since `check` shares a long file among the cores."""
    ours, theirs = [], []
    with TemporaryDirectory() as scratch:
        for _ in range(4):  # the first compiles
            ours.append(process(Path(scratch), "-m", "referee", "check", path).clock)
            theirs.append(process(Path(scratch), "-c", _POKERKIT, path).clock)
    work = f"`referee check {path.name}`, the whole command, on {counted(cores, 'core')}"
    return faster(work, min(ours), "PokerKit", min(theirs), 1.5 if cores > 1 else 1)


def _on_one_core(path: Path) -> Row:
    every_core = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(every_core)})  # which the commands inherit
    try:
        return _whole_command(path, 1)
    finally:
        os.sched_setaffinity(0, every_core)


def _row(what: str, texts: list[str]) -> Row:
    texts = list(filter(_pokerkit, texts))
    Random(1).shuffle(texts)
    ours, theirs = _compare(texts)
    return faster(f"Reading and replaying PHH, {len(texts)} {what}", ours, "PokerKit", theirs, 1.5)


def _compare(texts: list[str]) -> tuple[float, float]:
    """The mean time for a hand. Referee sees each only once, since it remembers what it has read lately."""
    # One sweep of PokerKit's tables takes as long as scores of hands, and would be charged to whoever was running.
    gc.collect()
    gc.freeze()
    ours = theirs = 0.0
    for at in range(0, len(texts), BATCH):
        batch = texts[at : at + BATCH]
        ours += cpu_each(_referee, batch) * len(batch)
        theirs += cpu_each(_pokerkit, batch) * len(batch)
    gc.unfreeze()
    return ours / len(texts), theirs / len(texts)


def _referee(text: str) -> None:
    if refusal := check_phh(text, many=False).refusal:
        raise refusal


def _pokerkit(text: str) -> bool:
    """Whether it could replay the hand."""
    from pokerkit import HandHistory

    try:
        with warnings.catch_warnings(action="ignore"):
            return bool(list(HandHistory.loads(text)))
    except ValueError:
        return False
