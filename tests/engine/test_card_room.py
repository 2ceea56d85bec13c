"""Blinds when people come and go, and the extras of a home game. The worked sheets are in `sheets/card-room`."""

from random import Random

import pytest
from hypothesis import given
from random_tables import SEEDS, seeds
from support import play, refused

from referee import Table
from referee.core.postings import Kind

NAMES = "Ann Bob Cy Dee Eve Flo".split()
NO_LIMIT = "set betting=no_limit chip=1 min_bet=2 small_blind=1 big_blind=2"


@seeds(40)
@given(seed=SEEDS)
def test_with_a_dead_button_nobody_has_the_big_blind_twice_or_skips_it_without_owing(seed):
    random, last = Random(seed), None
    table = play(f"seat {' '.join(NAMES)}; {NO_LIMIT} button=dead")
    for _ in range(25):
        table.enter("; ".join(f"{name} {random.choice(['away', 'back'])}" for name in random.sample(NAMES, 2)))
        playing = [seat.name for seat in table.engine.night.seats if seat.present]
        if len(playing) < 2:
            continue
        table.enter("hand holdem")
        blinds = {each.payer: each.amount for each in table.record.event(len(table.record)).postings}
        assert {each.kind for each in table.record.event(len(table.record)).postings} == {Kind.BLIND}
        (big,) = [name for name, amount in blinds.items() if amount == 200]
        table.enter(f"{big} wins")
        owing = {seat.name for seat in table.engine.night.seats if seat.owes_blind}
        if last:
            around = NAMES[NAMES.index(last) + 1 :] + NAMES
            passed = around[: around.index(big)]
            assert big != last
            assert set(passed) <= owing - set(playing)
            assert len(playing) == 2 or set(blinds) - {big} == {last} & set(playing)
        assert big not in owing
        last = big


def test_a_missed_blind_is_announced_until_it_is_posted():
    play(f"""
        seat Ann Bob Cy Dee; {NO_LIMIT} button=dead
        hand holdem; f f f
        Cy away; hand
        #> says Missing the big blind: Cy.
        misdeal; hand
        #> next Ann
        f f; Cy back; hand
        #> says Cy has missed a blind
        Cy post
        #> pot 5
        Cy wins; hand
        #> says Blinds: Ann $1.00 and Bob $2.00.
    """)


def test_a_kill_raises_the_bet_and_leaves_the_order_alone():
    play(f"""
        seat Ann Bob Cy Dee; {NO_LIMIT}; hand holdem; Dee post 4
        #> next Cy
        #> owes 4
        #! r 2  # min_bet
        c
        #! Ann post 2  # blinds "too late to post"
    """)


def test_a_blind_counts_toward_its_players_post():
    play(f"""
        seat Ann Bob Cy; {NO_LIMIT}; hand holdem; Ann post
        #> owes 2
        #! Bob post  # blinds "in already"
        Bob post 4
        #> pot 6
        #> owes 4
    """)


@pytest.mark.parametrize("typed", ["straddle=4", "blinds=1/2/4", "blinds=1/2/4/0", "; Cy straddle", "; straddle 4"])
def test_the_same_blinds_give_the_same_least_raise(typed):
    play(f"seat Ann Bob Cy Dee; {NO_LIMIT}; hand holdem {typed}\n#> next Dee\n#! raise to 7  # min_raise\nraise to 8")


def test_only_the_next_player_straddles_and_then_acts_last():
    play(f"""
        seat Ann Bob Cy Dee; {NO_LIMIT}; hand holdem
        #! Dee straddle  # turn "next player to act"
        #! Cy straddle 3  # blinds "at least $4.00"
        Cy straddle; Dee straddle
        c c c
        #> next Dee
        #> owes 0
    """)


def test_three_runs_split_each_pot_by_board():
    play(f"""
        seat Ann Bob Cy; {NO_LIMIT} table_stakes=yes; Ann buyin 10; Bob buyin 40; Cy buyin 40
        hand holdem; c c x; 2c 7d 9h
        #! run twice  # turn "does not fit"
        allin allin c
        run three times
        #! run twice  # run
        Ah; 3s; Kh
        #! Ah  # card "is already"
        3d; Qh; 3h
        Ann As Ad; Bob Ks Kd; Cy Qs Qd
        #> net Ann=0 Bob=10 Cy=-10
    """)


def test_a_winner_may_show_only_cards_that_could_have_been_held():
    table = play(f"seat Ann Bob; {NO_LIMIT}; hand holdem; c x; 2c 7d 9h; b 2 f")
    table = Table.over(table.book, table.record)
    assert "on the table" in refused(table, "Ann show 2c 7h").message
    assert "Only a winner" in refused(table, "Bob show 2d 7h").message
    assert [move.verb for move in table.view().seats[0].moves] == ["show"]
    assert str(table.enter("show 2d 7h")[0]) == "Ann shows 2♦ 7♥, with the hand over."


def test_a_bounty_is_collected_from_those_named_and_a_misdeal_empties_the_kitty():
    table = play("""
        seat Ann Bob Cy; hand draw; kitty .10
        #! kitty .10  # pot
        misdeal; Ann collect 1 from Bob
        #> net Ann=1 Bob=-1 Cy=0
        #! Ann collect 1 from Ann  # collect
        hand; kitty .05; b .05 f f
        kitty owe Bob 3 pizza; the kitty give Cy 1; Ann give kitty 1
    """)
    assert table.status()["kitty"] == "0.05"


def test_a_player_whose_last_card_was_exposed_may_declare_all_in():
    play("""
        seat Ann Bob Cy; hand five-card-stud; Kd 2c 9h; x*; Kh 3c 8h; x*; 4d 5c 7s; x*; 6d Jc 2s
        #! Ann allin  # table_stakes
        allow Ann allin
        b .25 c
        Ks Jd 9s
        #> net Ann=0.10 Bob=0.20 Cy=-0.30
    """)


def test_a_guts_cap_can_limit_the_winner_too():
    play("""
        seat Ann Bob Cy; hand guts ante=1 match_cap=1 cap_winnings=yes
        in in out; Ann A A; Bob K K
        #> net Ann=0 Bob=-2
        #> pot 3
    """)


def test_an_unused_toggle_blocks_nothing():
    play("seat Ann Bob Cy; hand holdem betting=no_limit chip=1 min_bet=2 blinds=1/2/0\n#> pot 3")
    play("seat Ann Bob Cy; hand guts chip=1 ante=1\n#> pot 3")


def test_the_card_room_house_has_all_ins_once_there_are_chips():
    play(
        """
        seat Ann Bob Cy; hand holdem betting=no_limit blinds=1/2
        #! allin  # table_stakes
        #! raise 3  # min_bet
        raise 4 f f
        all buyin 50; hand
        allin
        #> owes 47
        """,
        "card-room",
    )


@pytest.mark.parametrize("early", ["raise 10", "allin"])
def test_an_early_raise_is_released_when_nobody_is_left_to_raise(early):
    play(f"""
        seat Ann Bob Cy; Ann buyin 5; Bob buyin 20; Cy buyin 20
        hand holdem table_stakes=yes out_of_turn=backs_up betting=no_limit
        c c x; 2c 3c 9d; allin
        allow Cy {early}
        Bob fold
        #> says Cy may act again
        #> owes 4.90
    """)


def test_an_early_bet_of_the_pot_is_released_when_the_pot_outgrows_the_stack():
    play("""
        seat Ann Bob Cy; all buyin 1; hand holdem table_stakes=yes out_of_turn=backs_up betting=no_limit
        c c x; 2c 3c 9d
        allow Bob bet pot
        Cy put .70; Ann check
        #> says Bob may act again
    """)
