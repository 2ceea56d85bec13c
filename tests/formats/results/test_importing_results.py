"""`referee import` with results: what is stored, what is asked, and what is never stored twice."""

import os
import sys
from pathlib import Path

import pytest
from nights import enter, journal, tab
from support import REFEREE, environment, run, run_json

from referee import Refusal
from referee.formats.results.choices import Choices
from referee.formats.results.grids import csv_grid
from referee.formats.results.reading import read_results
from referee.formats.results.storing import ImportOrder, digest_of, store_results
from referee.ledger.standings import standings_data, standings_in
from referee.rulebook.house import House

SAMPLES = Path(__file__).parent / "samples"
FIRST = "Date,Name,Net\n2026-02-19,Ann,5\n2026-02-19,Bob,-2\n2026-02-19,Cy,-3\n"
SECOND = "2026-02-26,Ann,-1\n2026-02-26,Bob,1\n"
POKER_NOW = "player_nickname,player_id,session_start_at,buy_in,buy_out,net\n"


def imported(text, **order):
    results = read_results([csv_grid(text)], "", Choices().with_answer("unit", "1"))
    with journal() as kept:
        order = ImportOrder("results.csv", digest_of(text.encode(), None), House(), **order)
        return store_results(kept, results, order, lambda _: None)


def nets():
    with journal() as kept:
        return {name: each["net"] for name, each in standings_data(standings_in(kept))["players"].items()}


@pytest.mark.parametrize(
    ("name", "flags", "nights", "wanted"),
    [
        ("pokernow", ["--unit", "0.01"], 1, {"Ann": "41.50", "Bob": "-24.75", "Jh": "-16.75"}),
        ("a-row-for-each-player", [], 2, {"Ann": "-8.50", "Bob": "-11.50", "Cy": "20.00"}),
        ("a-column-for-each-night", [], 3, {"Ann": "-3.50", "Bob": "-11.50", "Zoë": "15.00"}),
    ],
)
def test_the_samples_are_stored_as_settled_nights(name, flags, nights, wanted):
    assert len(run_json("import", SAMPLES / f"{name}.csv", *flags)["nights"]) == nights
    assert nets() == wanted
    assert tab()["transfers"] == []


def test_a_dry_run_shows_how_it_is_read_and_makes_no_file(db):
    said = " ".join(run("import", "-", "--dry-run", stdin=FIRST + "2026-02-19,Dee,-1\nTotal,,-1\n").stdout.split())
    for words in ("results in `Net`", "Row 6, which has no name", "2026-02-19 is $1.00 short", "nothing was stored"):
        assert words in said
    assert "stored nothing" in run("import", "-", "--dry-run", stdin="seat Ann, Bob\nnote name, net\n").stdout
    assert not db.exists()


def test_a_night_keeps_its_gap_and_is_on_the_tab_only_if_the_host_says_so():
    imported(FIRST.replace("-3", "-3.50"), settled=False, session="last week")
    assert (tab()["players"]["Cy"], tab()["bank"], tab()["unfinished"]) == ("0.00", "0.00", ["last week"])
    enter("gap Ann")
    assert tab()["players"]["Cy"] == "-3.50"


def test_a_payment_typed_into_an_imported_night_counts():
    imported(FIRST.replace("-3", "-3.50"))
    enter("Ann lend Bob 10")
    assert tab()["transfers"] == [{"from": "Bob", "to": "Ann", "amount": "10.00"}]
    assert enter("paid") == ["Bob hands Ann $10.00."]


def test_the_same_results_are_refused_however_they_were_saved():
    imported(FIRST)
    with pytest.raises(Refusal, match="imported already, as session 2026-02-19"):
        imported(FIRST)
    with pytest.raises(Refusal, match="no new night"):
        imported(FIRST.replace(",", ";").replace("Ann", "ANN"))
    assert nets()["Ann"] == "5.00"


def test_a_later_copy_adds_only_its_new_nights():
    imported(FIRST + SECOND)
    found = imported(FIRST + SECOND.replace("1\n", "4\n") + SECOND.replace("02-26", "03-05"))
    assert found.sessions == ["2026-03-05"]
    assert "session 2026-02-26 with other figures" in found.left_out[1]
    assert imported("Date,Name,Net\n" + SECOND.replace("1\n", "2\n"), another=True).sessions == ["2026-02-26-2"]


def test_pokernow_ids_are_remembered_and_a_game_is_stored_once():
    game = POKER_NOW + "Ann,a1,2026-03-05 20:01:02,20,25,5\nBob,b2,2026-03-05 20:01:03,20,15,-5\n"
    imported(game)
    with pytest.raises(Refusal, match="with other figures"):
        imported(game.replace("25,5", "26,6"))
    assert imported(game.replace("03-05", "03-12").replace("Bob", "Shark")).same_ids == [("Shark", "Bob")]


def test_many_players_under_awkward_names_in_the_files_own_currency(tmp_path):
    names = ["Jh", "01", "call", "paid", "all", "a;b # c", "=1+1", *(f"Player {number}" for number in range(38))]
    imported("Name,2026-03-05\n" + "".join(f"{name},{'-€44' if name == 'Jh' else '€1'}\n" for name in names))
    found = run_json("ledger")
    assert (len(found["players"]), found["currency"], found["gap"]) == (45, "€", "0.00")
    run("export", "-o", tmp_path / "night.sheet")
    run("import", tmp_path / "night.sheet", "--session", "copy")
    assert run_json("ledger")["players"] == found["players"]


def test_a_ledger_with_a_stale_row_is_a_night_of_its_own():
    for name in ("stale-row-1-first-night.csv", "stale-row-2-later-night.csv"):
        run("import", SAMPLES / name, "--unit", "0.01")
    assert nets() == {"Ann": "5.00", "Bob": "-12.00", "Cy": "6.00", "Dee": "1.00"}


def test_a_script_says_which_column_is_which(tmp_path):
    (file := tmp_path / "2026-03-05.csv").write_text("Gracze,Wynik\nAnn,5\nBob,-5\n")
    assert "B (`Wynik`, `5`, `-5`)" in run_json("import", file, status=2)["problem"]["message"]
    run("import", file, "--columns", "A=player, Wynik=net")
    assert nets() == {"Ann": "5.00", "Bob": "-5.00"}


def test_with_nobody_to_ask_it_names_the_flag(db):
    found = run_json("import", SAMPLES / "pokernow.csv", status=2)
    assert (found["session"], "--unit 0.01" in found["problem"]["message"]) == (None, True)
    assert "--unit takes" in run("import", SAMPLES / "pokernow.csv", "--unit", "nan", status=2).stderr
    assert not db.exists()


@pytest.mark.skipif(sys.platform == "win32", reason="pexpect needs a POSIX terminal")
def test_at_a_terminal_it_asks(tmp_path):
    import pexpect

    (file := tmp_path / "results.csv").write_text("Name,3/5\nAnn,1250\nBob,-1250\n")
    child = pexpect.spawn(REFEREE[0], [*REFEREE[1:], "import", os.fspath(file)], env=environment(), timeout=120)
    for question, answer in (
        ("day first?", "day"),
        ("earliest night?", "26"),
        ("four digits", "2026"),
        ("(1)?", "cents"),
    ):
        child.expect_exact(question)
        child.sendline(answer)
    child.expect_exact("2026-05-03")
    child.expect(pexpect.EOF)
    assert nets() == {"Ann": "12.50", "Bob": "-12.50"}
