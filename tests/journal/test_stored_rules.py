"""A stored hand replays from the values that were stored with it."""

import shutil
from pathlib import Path

import pytest
from support import play, run, run_json

from referee.formats.sheets import write_sheet
from referee.table.senders import Sender

OLD = Path(__file__).parent.parent / "releases" / "stored" / "1.1" / "nights.db"
NIGHT = "--session", "bare-raises"


@pytest.fixture
def old(db):
    shutil.copy(OLD, db)


def nets():
    return {name: row["net"] for name, row in run_json("ledger", *NIGHT)["players"].items()}


def has_no_differences():
    return run_json("verify", *NIGHT)["sessions"][0]["differences"] == []


def test_a_correction_before_old_hands_leaves_their_money_alone(old):
    before = nets()
    run("do", *NIGHT, "insert 2 note the cards were sticky")
    run("do", *NIGHT, "insert 2 set check_raise=no")
    assert nets() == before
    assert has_no_differences()


def test_a_new_hand_in_an_old_night_has_todays_defaults_and_both_export(old, tmp_path):
    run("do", *NIGHT, "all buyin 500; hand holdem betting=no_limit blinds=1/2; raise 6")
    assert run_json("status", *NIGHT)["next"]["owes"] == "5.00"
    run("do", *NIGHT, "c c; Ann wins")
    run("export", *NIGHT, "--format", "sheet", "-o", tmp_path / "night.txt")
    assert run_json("check", tmp_path / "night.txt")["net"] == run_json("status", *NIGHT)["net"]
    assert has_no_differences()


def test_a_correction_to_a_set_deals_the_later_hands_afresh():
    run("do", "seat Ann Bob Cy; set ante=0.10; hand stud; Ann wins; hand stud ante=1; Bob wins; hand draw")
    run("do", "amend 2 set ante=0.25")
    assert run_json("status")["net"] == {"Ann": "-0.75", "Bob": "1.50", "Cy": "-1.50"}
    run("do", "undo")
    assert run_json("status")["pot"] == "0.30"
    assert run_json("verify")["sessions"][0]["differences"] == []


def test_an_exported_sheet_is_played_under_the_defaults_that_it_carries():
    run("do", "seat Ann Bob Cy; hand stud; Ann wins")
    sheet = run("export", "--format", "sheet").stdout
    assert run_json("check", "-", stdin=sheet.replace(" ante=0.05", " ante=1"))["net"]["Ann"] == "2.00"


def test_cards_from_two_phones_that_clash_survive_an_export():
    table = play("seat Ann Bob; hand holdem")
    for seat in ("Ann", "Bob"):
        table.enter("holds As Kd", sender=Sender(seat))
    sheet = "\n".join(write_sheet(table.record.events(), table.book.house, []))
    assert run_json("check", "-", stdin=sheet)["problem"] is None


@pytest.mark.parametrize(
    ("hand", "nets"),
    [
        (  # Ann's last card, which is no extra one
            "hand scarney\nc x\nKs 8d 3c Ah 9h Qs; x*\n2d Th; x*\nJd 5h; x*\nallow Ann up 5d\nBob Kd 2c",
            {"Ann": "-0.10", "Bob": "0.10"},
        ),
        (  # three cards were never a qualified low
            "hand three-card-draw split=high_low low_qualifier=8\nshowdown\nAnn Ks Kd 9c; Bob As 2d 8c",
            {"Ann": "0.05", "Bob": "-0.05"},
        ),
    ],
)
def test_an_old_entry_takes_on_no_meaning_that_came_later(hand, nets):
    sheet = f"#| house rules\n#| games: {{}}\n#| own_games: {{}}\n#| release 1.1\nseat Ann Bob\n{hand}\n"
    assert run_json("check", "-", stdin=sheet)["net"] == nets
