"""Tournaments at the table: a sheet in, places and money out."""

from pathlib import Path

import pytest

from referee.formats.sheets import check_sheet, write_sheet
from tests.support import play, refused, run, run_json

SHEETS = sorted((Path(__file__).parent / "sheets").glob("*.txt"))


@pytest.mark.parametrize("sheet", SHEETS, ids=lambda path: path.stem)
def test_sheet(sheet):
    play(sheet.read_text(encoding="utf-8"))


def test_bad_input_says_what_would_work():
    play("""
        seat Ann Bob Cy
        #! Ann busts  # tournament "`tournament buyin=20` starts one"
        #! tournament  # tournament "needs `buyin`"
        #! tournament buyin=10 prizes=40/30/20/10  # tournament "4 prizes and only 3 players"
        #! tournament buyin=10 levels=25/50,100  # tournament "needs a small blind and a big blind"
        #! tournament buyin=10 game=nothing-like-it  # game
        tournament buyin=10 bounty=2 rebuy=10 rebuy_until=1 addon=5 stack=1000 levels=5/10,break,10/20
        #! tournament buyin=10  # tournament "running already"
        #! hand  # tournament "`all buyin`"
        #! Ann buyin 50  # tournament "costs $12.00"
        all buyin
        #! Ann buyin  # tournament "entered already"
        #! Ann rebuy  # rebuy "`Ann busts` first"
        #! Ann busts  # bounty "`Ann busts by NAME`"
        #! Ann busts by Ann  # tournament
        #! Ann count 0  # count "`Ann busts`"
        #! Ann count 10.50  # count "whole"
        #! clock pause  # clock "`clock start`"
        #! hand big_blind=2  # tournament "`clock next`"
        #! chop  # hand "`chop icm`"
        Ann addon
        #! Ann addon  # addon "already"
        Cy busts by Ann
        #! chop icm  # count "counted since"
        clock next
        Cy rebuy
        #> pool 45
        clock next
        #! clock next  # clock "last level"
        Cy busts by Bob
        #! Cy rebuy  # rebuy_until "closed after level 1"
        #! seat Dee; Dee buyin  # rebuy_until "Late entries"
        hand
        #! Ann busts by Bob  # hand "not over"
        #! chop even  # hand "not over"
        #! kitty 5  # tournament "cannot go to the kitty"
    """)


def test_equal_stacks_share_a_place_and_a_tie_splits_the_bounty():
    play("""
        seat Ann Bob Cy Dee
        tournament buyin=10 bounty=5 stack=200 levels=5/10 prizes=50/30/20
        all buyin
        Ann count 100; Bob count 100; Cy count 300; Dee count 300
        hand
        allin c c c
        Ann 4c 5h; Bob 4d 6h; Cy Kh Ks; Dee Kc Kd
        2c 7d 9h; Js; Qd
        #> place Ann=3 Bob=3
        #> knockouts Cy=2 Dee=2
        chop even
        #> money Ann=-11 Bob=-11 Cy=11 Dee=11
    """)


def test_the_button_is_dead_and_nobody_has_the_big_blind_twice():
    play("""
        seat Ann Bob Cy Dee
        tournament buyin=10 stack=1000 levels=5/10
        all buyin
        hand; f f f
        Bob busts
        Dee away
        hand
        #> says There is no small blind
        #> says Blinds: Cy 10.
        f f
        Dee busts
        hand
        #> says Blinds: Cy 5 and Ann 10.
    """)


def test_a_late_entry_moves_the_places_and_a_heads_up_loser_may_rebuy_in_time():
    play("""
        seat Ann Bob Cy
        tournament buyin=10 bounty=1 rebuy=10 rebuy_until=2 prizes=100
        all buyin
        Cy busts by Ann
        #> place Cy=3
        seat Dee; Dee buyin
        #> place Cy=4
        Dee busts by Ann; Bob busts by Ann
        #> money Ann=33
        Bob rebuy
        #> money Ann=-8 Bob=-22
        Ann busts by Bob
        #> money Ann=-8 Bob=30
    """)


def test_cash_games_go_on_around_two_tournaments():
    table = play("""
        seat Ann Bob Cy
        all buyin 20
        hand holdem betting=no_limit small_blind=.25 big_blind=.50; f f
        tournament buyin=10 levels=25/50
        all buyin
        hand; f f
        Ann busts; Bob busts
        tournament turbo buyin=5
        all buyin
        Cy busts; chop even
        #> money Ann=2.50 Bob=2.50 Cy=-5
        #> net Ann=-0.25 Bob=0.25 Cy=0
        Bob rebuys 5
        hand
        #> pot 0.75
    """)
    assert [seat.chips for seat in table.view().seats] == [1925, 2525, 1975]


def test_chips_are_never_worded_or_booked_as_money():
    table = play("seat Ann Bob Cy; tournament buyin=10 stack=5000 levels=500/1000/1000; all buyin")
    said = " ".join(map(str, table.enter("hand; raise to 2500; f f")))
    assert "2,500" in said
    assert "$" not in said
    assert ".00" not in said
    assert not any(event.postings for event in table.record.events(4))
    table.enter("hand")
    assert "$" not in refused(table, "raise to 1001").message


def test_tables_are_drawn_balanced_and_broken():
    play("""
        seat Ann Bob Cy Dee Eve Fay
        tournament buyin=10 table_size=3 levels=5/10
        all buyin
        #! Cy moves 2  # tables "`tables` draws"
        tables Fay Ann Cy / Bob Eve Dee
        #! Cy moves 2  # tables "full"
        hand
        #> says Cy deals to Fay, Ann and Cy
        Eve busts
        f f
        Dee busts
        #> says Table 2 is short, so Cy goes there
        Cy moves 2
        Ann busts
        #> says Table 2 can be broken, so Bob goes to table 1
    """)


def test_a_correction_to_the_clock_changes_the_blinds_of_later_hands():
    play("""
        seat Ann Bob Cy
        tournament buyin=10 stack=1000 levels=5/10,10/20
        all buyin
        clock next
        hand; f f
        #> chips Ann=990
        strike 4
        #> chips Ann=995
        amend 2 tournament buyin=20 stack=500 levels=1/2
        #> chips Ann=499
        #> pool 60
    """)


def test_a_stored_tournament_is_asked_about_verified_and_exported(tmp_path):
    run("do", "seat Ann Bob Cy Dee")
    assert run_json("status")["tournament"] is None
    run("tournament", "deep", "buyin=10", "bounty=5", "table_size=2")
    for line in ("all buyin cash; clock start; tables", "hand; f", "hand; f", "undo", "Cy busts by Ann"):
        run("do", line)
    stored = run_json("tournament")
    assert stored == run_json("status")["tournament"]
    assert stored["players"]["Ann"]["money"] == "-10.00"
    assert "3 of 4 players in" in run("tournament").stdout
    run("verify")
    sheet = tmp_path / "night.txt"
    sheet.write_text(run("export", "--format", "sheet").stdout, encoding="utf-8")
    assert "levels=" in sheet.read_text(encoding="utf-8")
    assert run_json("check", sheet)["tournament"] == stored


def test_two_hundred_players_play_down_to_one_at_twenty_five_tables():
    names = [f"Player{number:03}" for number in range(200)]
    table = play(f"seat {' '.join(names)}\ntournament buyin=10 table_size=8\nall buyin\ntables")
    assert len({chair.table for chair in table.engine.night.tournament.seating.values()}) == 25
    said = " ".join(str(ruling) for name in names[1:] for ruling in table.enter(f"{name} busts"))
    assert all(f"in {place} place" in said for place in ("200th", "113th", "101st", "22nd", "sixth"))
    assert sum(float(each["prize"]) for each in table.status()["tournament"]["players"].values()) == 2000


def test_a_draw_of_many_long_names_survives_a_sheet():
    seats = "\n".join(f'seat "Player with a long name {number}"' for number in range(200))
    table = play(f"{seats}\ntournament buyin=10\nall buyin\ntables")
    sheet = "\n".join(write_sheet(table.record.events(), table.book.house, []))
    assert check_sheet(sheet, "sheet", table.book.house).table.engine.night == table.engine.night


def test_an_imported_tournament_is_worded_in_chips(tmp_path):
    sheet = tmp_path / "main-event.txt"
    sheet.write_text("#| # tournament\nseat Ann Bob\nhand holdem small_blind=500 big_blind=1000; f\nhand", "utf-8")
    run("import", sheet)
    for question in (["status"], ["ledger"], ["replay", "1"], ["why", "2"]):
        said = run(*question).stdout
        assert "500" in said
        assert "$" not in said


def test_the_clock_runs_on_between_entries():
    run("do", "@2020-03-05T20:00 seat Ann Bob; tournament buyin=10 levels=5/10,10/20; all buyin; clock start")
    assert run_json("status")["tournament"]["blinds"] == run_json("tournament")["blinds"] == "10/20"


@pytest.mark.parametrize("hands", ["", "; hand; f; f"])
def test_a_freeroll_is_unfinished_until_it_is_won(hands):
    run("do", f"seat Ann Bob Cy; Ann owes Bob 5; tournament buyin=0; all buyin{hands}")
    assert "The tournament is still running. Play it out" in run("ledger").stdout
    assert "the tournament is still running" in run("tab").stdout
    assert "still running" in run("ledger", "--all").stdout
    run("do", "Cy busts; Bob busts")
    assert "Ann pays Bob $5.00" in run("ledger").stdout
    assert "still running" not in run("tab").stdout


def test_check_gives_a_tournaments_money_and_a_tie_is_exported():
    sheet = "seat Ann Bob Cy\ntournament buyin=20 prizes=2/1\nall buyin\nCy busts\nBob busts tied by Ann\n"
    run("import", "-", stdin=sheet)
    checked = run("check", "-", stdin=run("export", "--format", "sheet").stdout).stdout
    assert "The last tournament's net: Ann 20.00, Bob -10.00, Cy -10.00." in " ".join(checked.split())
