import pytest
from support import play, refused

from referee import Refusal
from referee.table import history
from referee.table.log import log

HAND = "seat Ann Bob Cy\nhand five-card-draw\nb .10 f c\n"  # entries 1 to 5


def test_undo_takes_back_a_line_at_a_time_and_uses_up_a_number():
    table = play(f"""
        {HAND}
        d 1 2
        undo
        #> says 6 `draw 1`, 7 `draw 2`
        undo
        #> pot 0.15
        undo; undo
        #! undo  # correction "nothing to undo"
    """)
    assert table.status()["net"] == {}
    assert table.enter("seat Dee")[0].entry == 12


def test_undo_and_the_right_entry_on_one_line():
    play(HAND + 'undo; b .25\n#> pot 0.40\nundo\n#> pot 0.15\n#! x; undo  # correction "goes first"')


def test_a_correction_says_whose_actions_and_money_moved():
    play("""
        seat Ann Bob Cy Dee
        hand five-card-draw
        b .10 c f
        insert 4 f
        #> says Entry 4, `call`, is now Cy's, not Bob's
        #> says Bob +$0.10 and Cy -$0.10
        strike 6
        #> net Bob=-0.15 Cy=-0.05
        #! strike 6  # correction "no longer in force"
        #! amend 7 c  # correction "is a correction"
        undo
        #> net Bob=-0.05
    """)


def test_a_correction_that_breaks_a_later_entry_names_it_and_changes_nothing():
    refusal = refused(play(HAND + "Ann draw 1; Cy draw 2"), "amend 5 f")
    assert "Entry 6, `Ann draw 1`, would then be refused" in refusal.message


def test_a_correction_holds_one_plain_entry():
    play(f"""{HAND}
        #! amend 4 c c   # "A correction holds one entry"
        #! amend 4 c*    # "`c*` cannot stand there"
        #! amend 4 undo  # "`undo` cannot stand there"
        #! amend 4       # "After `4` comes an entry"
        #! amend four c  # number
        #! strike 0      # correction "There is no entry 0"
        #! insert 9 c    # correction "There is no entry 9"
    """)


def test_a_respelled_seat_keeps_its_entries_and_a_rename_reaches_back():
    play(HAND + "Cy put .05\namend 1 seat Ann Bob Cyrus\nrename Ann Anne\namend 3 Anne bets .05\n#> net Cyrus=-0.15")


def test_a_correction_books_reversals():
    postings = play(HAND + "amend 3 b .05").record.event(6).postings
    assert [(each.entry, each.payer, each.amount) for each in postings] == [
        *[(3, "Ann", -10), (5, "Cy", -10)],
        *[(3, "Ann", 5), (5, "Cy", 5)],
    ]


def test_an_inserted_entry_may_end_a_hand():
    table = play(HAND + "Ann buyin 5\ninsert 6 Ann wins\nhand; x\namend 7 Cy wins\n#> net Ann=-0.20 Cy=0.15")
    assert [history.replay(table, until=entry).source.hand for entry in (7, 6)] == [1, 2]


def test_the_log_shows_what_became_of_each_entry():
    table = play(HAND + "amend 4 c; amend 5 f\nnote a\nstrike 8\nd 1\nundo")
    assert [(each.words, each.fate) for each in log(table, 9)] == [
        ("Ann bet 0.10", ""),
        ("Bob fold", "amended to Bob call"),
        ("Cy call", "amended to Cy fold"),
        ("amend 4 call", ""),
        ("amend 5 fold", ""),
        ("note a", "struck"),
        ("strike 8", ""),
        ("Ann draw 1", "undone"),
        ("undo", ""),
    ]


def test_other_rules_give_another_winner_and_change_nothing():
    table = play(HAND + "d 0 0; x x\nAnn As Ad 9c 8h 3s; Cy Ks Kd 2c 7h 4s")
    before = table.status()
    assert history.replay(table).results == {"Ann": 20, "Bob": -5, "Cy": -15}
    assert history.replay(table, what_if=(("wild", "2"),)).results == {"Ann": -15, "Bob": -5, "Cy": 20}
    assert history.replay(table, what_if=(("max_bet", ".05"),)).stopped.recorded.number == 3
    with pytest.raises(Refusal, match="Did you mean `wild`"):
        history.replay(table, what_if=(("wilds", "2"),))
    assert table.status() == before


def test_only_does_not_let_a_false_opener_win():
    play("""
        seat Ann Bob Cy; hand jacks-or-better; b .25 c c; d 0 0 0; x*
        Ann 2s 2d 5c 7h 9d; Bob 3s 4d 6c 8h Td; Cy muck
        only amend 3 b .20
        #> net Ann=-0.25 Bob=0.50 Cy=-0.25
    """)


def test_only_leaves_an_all_in_a_bet_after_a_card_was_exposed():
    play("""
        seat Ann Bob Cy; all buyin 20; hand holdem table_stakes=yes betting=no_limit
        Cy exposed As; c c x; 2c 3c 9d; x x allin c f
        only amend 8 2c 3c 9h
        #> pot 40.10
    """)


def test_only_keeps_a_bare_rank_as_the_naming_of_a_wild():
    play("""
        seat Ann Bob; hand follow-the-queen; Jd 7c; b .10 c; showdown
        3
        Ann 3s 3d 2c 5h 9s Kc; Bob As Ad 4c 6h 9d Qc
        only amend 4 b .20
        #> net Ann=0.25 Bob=-0.25
    """)


def test_only_leaves_an_action_out_of_turn_waiting():
    play("""
        seat Ann Bob Cy; hand five-card-draw out_of_turn=backs_up
        x
        allow Cy b .25
        b .10 c c
        only insert 3 note nothing changes
        #> pot 0.45
    """)


def test_a_corrected_collect_is_from_those_who_were_in_the_hand_then():
    play("""
        seat Ann Bob Cy Dee; Dee away; hand holdem; f f
        Ann collect 1
        Dee back; hand; misdeal
        amend 6 Ann collect 2
        #> net Ann=3.95 Bob=-1.95 Cy=-2 Dee=0
    """)


@pytest.mark.parametrize("correction", ["amend 3 paid", "insert 3 paid Ann", "amend 1 paid"])
def test_paid_cannot_stand_in_a_correction(correction):
    refused(play(HAND), correction, words="cannot stand there")


@pytest.mark.parametrize("name", ["Bob", "Cy"])
def test_nobody_is_seated_after_themselves(name):
    refused(play("seat Ann Bob; seat Cy away"), f"seat {name} after {name}", "seat", "cannot sit after")
