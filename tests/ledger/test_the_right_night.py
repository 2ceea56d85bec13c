"""Money stays on the night that it belongs to, whatever order the nights are stored in."""

import pytest
from support import run, run_json

OLD_RESULTS = "Date,Player,Net\n2020-03-05,Ann,4\n2020-03-05,Bob,-4\n"


def test_do_says_when_a_line_goes_into_an_old_night():
    run("import", "-", stdin=OLD_RESULTS)
    assert "That went into session 2020-03-05" in run("do", "seat Cy").stderr
    assert not run("do", "seat Dee").stderr


@pytest.mark.slow
def test_old_results_do_not_make_tonight_an_earlier_night():
    run("do", "seat Ann Bob; Bob owe Ann 1")
    run("new")
    run("do", "seat Ann Bob; Bob owe Ann 2")
    run("import", "-", stdin=OLD_RESULTS)
    assert run_json("tab", "--settle", "earlier")["players"] == {"Ann": "2.00", "Bob": "-2.00"}


def test_a_sheet_that_is_imported_twice_is_refused():
    sheet = "@2020-03-05T20:00 seat Ann Bob; Bob owe Ann 1\n"
    assert not run("import", "-", stdin=sheet).stderr
    assert "on the books already" in run("import", "-", stdin=sheet, status=1).stderr
    assert run_json("tab")["players"] == {"Ann": "1.00", "Bob": "-1.00"}
    run("import", "-", "--session", "the other table", stdin=sheet)


def test_do_points_a_question_to_its_command():
    assert "Run `referee ledger`" in run("do", "ledger", status=2).stderr
    assert "does not remember" in run("do", "allow", status=2).stderr


def test_the_console_exports_with_the_words_of_the_command(tmp_path):
    lines = f"seat Ann Bob; Bob net -3; Ann net 3\nexport all since 2020\nexport {tmp_path}/n.csv --rows postings\n"
    assert "Poker season: 1 night" in run("play", stdin=lines).stdout
    assert "booked_by" in (tmp_path / "n.csv").read_text(encoding="utf-8")


def test_a_gap_that_no_one_slip_explains_still_has_its_likely_causes():
    run("do", "seat Ann Bob; all buyin 20; Ann cashout 23.17; Bob cashout 20")
    assert "a buy-in that was not entered" in " ".join(run("ledger").stdout.split())


@pytest.mark.slow
def test_a_tab_in_another_currency_says_how_to_clear_it(tmp_path):
    (house := tmp_path / "house.yaml").write_text("currency: €\n", encoding="utf-8")
    run("new", "abroad", "--house", house)
    run("do", "seat Ann Bob; Bob owe Ann 1")
    run("new", "--defaults")
    run("do", "seat Ann Bob; Bob owe Ann 2")
    assert "`referee do paid --session abroad`" in run("tab").stdout
    run("do", "paid", "--session", "abroad")
    assert run_json("tab")["other_currencies"][0]["transfers"] == []


def test_the_one_count_that_differs_from_the_recorded_hands_is_named_and_its_fix_is_said_plainly():
    run("do", "seat Ann Bob Cy; all buyin 20; hand holdem; f f; Ann cashout 19.95; Bob cashout 20.05; Cy cashout 19")
    assert "Only Cy's count differs" in " ".join(run("ledger").stdout.split())
    assert "Cy's count +$1.00 and Cy's cash-out +$1.00" in run("do", "amend 8 Cy cashout 20").stdout


def test_naming_everyone_at_the_table_in_a_new_order_changes_their_places():
    run("do", "seat Ann Bob Cy Dee; Dee away")
    assert "Cy, Ann, Bob and Dee" in run("do", "seat Cy Ann Bob").stdout
    for line in ("seat Cy Ann Bob", "seat Ann Cy"):  # the same order, and not everyone
        assert "seated already" in run("do", line, status=1).stderr
