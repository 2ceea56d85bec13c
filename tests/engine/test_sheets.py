from decimal import Decimal

import pytest
from support import ROOT, play

# Those in `played/` were dealt from shuffled decks by a separate model of the rules.
SHEETS = sorted((ROOT / "tests/engine/sheets").rglob("*.txt"))


@pytest.mark.parametrize("sheet", SHEETS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_sheet_holds_what_its_comments_say(sheet):
    status = play(sheet.read_text(encoding="utf-8")).status()
    assert sum(map(Decimal, [*status["net"].values(), status["pot"], status["kitty"]])) == 0
