"""Reading and replaying PHH hands, beside PokerKit."""

import gc
import warnings
from collections.abc import Iterator
from pathlib import Path
from random import Random

from benchmarks.measuring import Row, cpu_each, faster
from referee.formats.phh.reading import check_phh

SEEDS, BATCH = 50, 10


def rows(folders: list[Path]) -> Iterator[Row]:
    from tests.formats.phh.peer import MOST_PLAYERS, random_hand

    played = (random_hand(code, seed) for seed in range(SEEDS) for code in MOST_PLAYERS)
    texts = [hand[0] for hand in played if hand]
    _compare(texts[: 2 * len(MOST_PLAYERS)])  # each program loads its games and tables
    yield _row("random hands of all variants", texts[2 * len(MOST_PLAYERS) :])
    for folder in folders:
        yield _row(f"hands of {folder.name}", [path.read_text("utf-8") for path in sorted(folder.rglob("*.phh"))])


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
