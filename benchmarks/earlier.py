"""Whole commands by the clock, beside a checkout of release 1.0."""

import re
from collections.abc import Iterator
from pathlib import Path

from benchmarks.commands import SEAT, random_hands
from benchmarks.measuring import Row, faster, process, within

ROOT = Path(__file__).parent.parent
NIGHTS, HANDS, RUNS = 50, 60, 3
RELEASE = "release 1.0"


def rows(scratch: Path, against: Path | None) -> Iterator[Row]:
    if against is None:
        return
    checkouts = ROOT, against

    def seconds(checkout: Path, *arguments: str | Path) -> float:
        return process(scratch, "-m", "referee", *arguments, checkout=checkout).clock

    hands = re.findall(r"hand .*?\n(?=hand |\Z)", random_hands(NIGHTS * HANDS), re.DOTALL)
    sheet = scratch / "typed.txt"
    sheet.write_text(SEAT + "".join(hands), "utf-8")
    runs = [[seconds(checkout, "check", sheet) for checkout in checkouts] for _ in range(RUNS)]
    ours, theirs = map(min, zip(*runs, strict=True))
    yield within(f"`check`, a typed sheet of {len(hands):,} hands", ours, RELEASE, theirs, 1)

    databases = {ROOT: scratch / "ours.db", against: scratch / "theirs.db"}
    for night in range(NIGHTS):  # the deal goes round a whole number of times in each, so the same player starts it
        sheet.write_text(SEAT + "".join(hands[night * HANDS : (night + 1) * HANDS]), "utf-8")
        for checkout, db in databases.items():
            seconds(checkout, "import", sheet, "--session", f"night-{night}", "--db", db)
    runs = [[seconds(checkout, "verify", "--db", databases[checkout]) for checkout in checkouts] for _ in range(RUNS)]
    ours, theirs = map(min, zip(*runs, strict=True))
    yield faster(f"`verify`, {NIGHTS} nights of {HANDS} hands", ours, RELEASE, theirs, 3)
