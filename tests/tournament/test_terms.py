"""A tournament's terms: fixing them, changing them as it runs, its game, and a deal that the players name."""

import pytest

from referee.table.log import log
from tests.support import play, run, run_json

NIGHT = """
    @19:00 seat Ann Bob Cy Dee
    tournament turbo buyin=20 bounty=5 rebuy=10 rebuy_until=1 stack=1000
    all buyin
"""


def test_amend_keeps_the_keys_that_are_not_retyped():
    play(f"""{NIGHT}
        Cy busts by Ann; Cy rebuy
        amend 2 tournament buyin=25
        #> says that changes the buy-in from 20.00 to 25.00. The other terms stand.
        #> pool 110
        #> money Ann=-25 Cy=-45
        #> chips Cy=1000
        amend 2 tournament bounty=none
        #> pool 110
        #> money Ann=-25 Cy=-35
    """)


def test_terms_change_from_now_on():
    play(f"""{NIGHT}
        Cy busts by Ann; Cy rebuy; clock next; Dee busts by Ann
        #! Dee rebuy  # rebuy_until "`tournament rebuy_until=2`"
        tournament rebuy_until=2 rebuy=15 prizes=100
        #> says the rebuy from 10.00 to 15.00
        Dee rebuy
        #> pool 105
        #! tournament bounty=1  # tournament "`amend 2 tournament"
        #! tournament buyin=20  # tournament "running already"
        #! tournament prizes=5/4/3/2/1  # tournament "only 4 players"
        tables
        #! tournament table_size=3  # tables
    """)


def test_new_levels_keep_the_clock_at_its_level():
    play("""
        @19:00 seat Ann Bob
        tournament buyin=20 minutes=20 levels=5/10,10/20,break,20/40,40/80; all buyin; clock start
        @19:25 tournament minutes=10
        #> says with 10:00 left
        #> blinds 10/20
        @19:28 tournament minutes=30
        #> says with 7:00 left
        @19:36 tournament levels=5/10,10/20,15/30,20/40
        #> says Level 3: the blinds are 15/30. The clock is running, with 30:00 left.
    """)


@pytest.mark.parametrize("game", ['"pot limit omaha"', "pot limit omaha", "omaha betting=pot_limit"])
def test_the_game_takes_clauses(game):
    play(f"""
        seat Ann Bob Cy
        tournament game={game} buyin=20 stack=1000 levels=5/10; all buyin; hand
        #> says Omaha
        #! r to 40  # "35"
        r to 35; f; f; hand
        #! r to 40  # "35"
    """)


def test_the_game_takes_modifiers_and_no_stakes():
    table = play("""
        seat Ann Bob Cy
        #! tournament buyin=20 game=holdem big_blind=2  # tournament "the structure decides"
        #! tournament buyin=20 game=holdem dealer Ann  # game "not the call of a game"
        #! tournament buyin=20 game=holdem stak=100  # tournament "`stack`"
        tournament buyin=20 game="stud, deuces wild, high spade"; all buyin; hand
    """)
    assert table.engine.night.running.modifiers == ("high-spade",)
    assert table.engine.hand.rules.named(["wild"])[0].text == "2"


def test_the_players_name_their_own_deal():
    play(f"""{NIGHT}
        Dee busts by Cy
        #! chop agreed Ann 40 Bob 30 Cy 20  # tournament "add up to $90.00, and $80.00 is left"
        #! chop agreed Ann 40 Bob 40  # tournament "Ann, Bob and Cy"
        #! chop agreed Ann 40 Ann 20 Bob 20  # tournament "one amount each"
        #! chop agreed Ann 40 Bob 20 Dee 20  # tournament "out already"
        chop agreed Ann 20 Bob 39.99 Cy 20.01
        #> place Bob=1 Cy=2 Ann=3 Dee=4
        #> money Ann=0 Bob=19.99 Cy=5.01 Dee=-25
    """)


def test_the_log_is_short_and_in_whole_chips():
    table = play(f"{NIGHT}\nAnn count 1000; hand; r to 150")
    words = [each.words for each in log(table)]
    assert words[1] == "tournament turbo buyin=20.00 bounty=5.00 stack=1000 rebuy=10.00 rebuy_until=1"
    assert (words[3], words[5]) == ("Ann count 1000", "Cy raise to 150")


def test_all_of_it_comes_back_from_a_sheet(tmp_path):
    for line in (
        'seat Ann Bob Cy; tournament buyin=20 game="stud, deuces wild"; all buyin',
        "amend 2 tournament fee=2",
        "tournament addon=5 game=pot limit omaha; Ann addon; hand; f; f",
        "chop agreed Ann 30 Bob 20 Cy 15",
    ):
        run("do", line)
    run("verify")
    sheet = tmp_path / "night.txt"
    run("export", "-o", sheet, "--format", "sheet")
    run("import", sheet, "--db", tmp_path / "other.db")
    ledgers = run_json("ledger"), run_json("ledger", "--db", tmp_path / "other.db")
    assert [each["players"]["Ann"]["net"] for each in ledgers] == ["3.00", "3.00"]


def test_the_clock_can_be_set():
    play("""
        seat Ann Bob
        tournament buyin=20 minutes=20 levels=5/10,10/20; all buyin
        @19:00 clock start
        #! clock 20:01  # clock "lasts 20 minutes"
        #! clock soon  # "`12:30`"
        @19:02 clock 3:30
        @19:05 note three minutes on
        #> blinds 5/10
        @19:06 note four minutes on
        #> blinds 10/20
        #! clock 5  # clock "last level"
    """)


def test_a_broken_tables_draw_stands_in_whatever_order_the_players_go():
    names = [f"P{letter}" for letter in "abcdefghijklm"]
    table = play(f"seat {' '.join(names)}; tournament buyin=1 table_size=6; all buyin")
    table.enter(f"tables {' '.join(names[:4])} / {' '.join(names[4:8])} / {' '.join(names[8:])}; Pm busts")
    told = {move.names[0]: move for move in table.view().tournament.moves}
    assert set(told) == {"Pi", "Pj", "Pk", "Pl"}
    for name, move in reversed(told.items()):
        assert move in table.view().tournament.moves
        table.enter(f"{name} moves {move.table}")
    for each in table.view().tournament.entrants[8:12]:
        assert told[each.name].words.endswith(each.standing.lower())
