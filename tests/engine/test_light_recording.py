"""Recording as little as the dealer likes. The worked sheets are in `sheets/light`."""

from random import Random

from hypothesis import given
from random_tables import SEEDS, check_books, each_game, finish, postings, seeds, sit_down
from support import ROOT, play, refused, run, run_json

from referee.analysis.random_play import RandomDealer
from referee.core.postings import Kind
from referee.rulebook import steps
from referee.table.view import ROOM

FOUR_LINES = """
    hand follow-the-queen
    showdown Ann Dee Gus; pot 4.10
    wild 7
    Ann K K 7 9 4; Dee Q 7 J J 2; Gus 3s 5s 8s 10s As
"""


def test_a_seven_handed_follow_the_queen_takes_four_lines():
    table = play(f"seat Ann Bob Cy Dee Eve Fay Gus\n{FOUR_LINES}#> says Dee wins the pot with four jacks")
    assert table.status()["net"]["Dee"] == "2.80"
    assert table.view().last_hand.partly_recorded


@each_game
@seeds(2)
@given(seed=SEEDS)
def test_any_hand_can_skip_to_its_showdown_from_anywhere(game, seed):
    random = Random(f"{game}{seed}")
    table, _ = sit_down(game, random)
    for _ in range(random.randrange(15)):
        if table.engine.play:
            table.enter(RandomDealer(random).line(table))
    if not (table.engine.play and table.engine.hand.rules.plan.has(steps.Showdown, steps.NoPeek, steps.OpenPlay)):
        return
    if any(isinstance(step, steps.Branch) and step.when == "nobody_bet" for step in table.engine.hand.rules.plan.steps):
        return  # what it is played for hangs on the betting, which therefore cannot be skipped
    still_in = table.engine.play.mechanic.still_in
    staying = random.sample(still_in, min(len(still_in), random.randint(2, 3)))
    table.enter(f"showdown {' '.join(player.name for player in staying)}")
    first = len(table.record)
    finish(table, random)
    check_books(table, postings(table))
    winners = {each.payee for each in postings(table) if each.kind is Kind.WIN and each.entry >= first}
    assert winners <= {player.seat.id for player in staying} or table.engine.finished.toggles.table_stakes


def test_those_named_have_called_and_the_rest_have_folded():
    play("""
        seat Ann Bob Cy Dee; hand draw; b .25 f
        #! showdown Ann Bob  # wins "is out of this hand"
        showdown Ann Cy
        #> pot 0.70
        #! Dee 2 2 2 2 3  # turn "is out of this hand"
        Ann 2 3 4 5 7; Cy 8 8 9 10 J
        #> net Ann=-0.30 Cy=0.40 Dee=-0.05
    """)


def test_it_asks_for_declarations_and_where_it_matters_for_the_hole_cards():
    play("""
        seat Ann Bob; hand stud split=high_low declare=yes wild=low_hole
        showdown
        high low
        #! Ann 4 9 K 4 4 9 2  # missed_card
        #! Ann 4 9 / K 4 4 9 2  # cards "face down and"
        Ann 4 9 K / 4 4 9 2
        #> says five nines
        Bob A 3 5 / 6 8 Q Q
        #> next -
    """)


def test_a_hand_is_all_its_cards_or_the_best_five():
    play("""
        seat Ann Bob; hand stud; Ks 2d; x*
        showdown
        #! Ann K K 7 2  # cards "7 cards to show"
        Ann K K K 7 2
        #> says three kings
        Bob 2d 3d 5d 9d Jd 4c 4h
        #> net Bob=0.05
    """)


def test_a_rank_that_may_or_may_not_repeat_an_up_card_is_not_guessed():
    table = play("seat Ann Bob; hand stud; Ks 2d; x*; 9c 3d; showdown")
    assert "could be Ann's K♠" in refused(table, "Ann K K 7 4 2").message


def test_a_game_that_brings_extra_cards_takes_any_number():
    play("""
        seat Ann Bob; hand baseball; showdown
        Ann 4 3 9 K K 2 5 7; Bob A A 6 6 J
        #> says Ann wins the pot with four kings
        hand 666; showdown; Ann 6 K K; Bob A A J 9 7 5 2 10 3
        #> says Ann wins the pot with three kings
    """)


def test_ranks_alone_make_no_flush_and_the_deck_has_four_of_each():
    play("""
        seat Ann Bob; hand holdem; c x; 2h 7h 9h; x*; Jh; x*; 3c; x*
        Ann A K
        #> says ace high
        #! Bob A K Q  # cards "2 cards to show"
        Bob A A
        #> net Bob=0.10
        hand; c x
        #! A K Q  # card "needs its suit"
        As Ad Ah; x*; 2c; x*; 3d; x*
        #! Ann A A  # card "more aces"
    """)


def test_a_suit_is_asked_for_where_it_could_take_half_the_pot():
    table = play("seat Ann Bob; hand chicago; showdown")
    assert "high spade" in refused(table, "Ann K 9h 2c / 3 4 8 8").message
    table.enter("Ann Ks 9h 2c / 3 4 8 8; Bob K Jd Jh / 5 6 7 J")
    assert table.status()["net"] == {"Ann": "0.00", "Bob": "0.00"}


def test_judge_takes_ranks_alone():
    assert run_json("judge", "Ann: K K K 7 2", "Bob: A A 9 9 4", "--with", "wild=2")["high"] == ["Ann"]
    assert "suit" in run("judge", "J 9 9 4 3", "K K Q Q 2", "--with", "wild=Js", status=1).stderr


def test_an_uneven_split_comes_out_of_the_main_pot_first():
    play("""
        seat Ann Bob Cy; hand draw table_stakes=yes stacks=.10/5/5; b .05 r .25 c
        Ann takes .20
        #> pot 0.60
        d 0 0 0; x x; Ann A A A A 2; Bob K K 3 4 5; Cy muck
        #> net Ann=0.20 Bob=0.15 Cy=-0.35
    """)


def test_takes_in_a_draw_is_never_taken_for_money_unasked():
    table = play("seat Ann Bob Cy; hand draw ante=1; x*")
    table.enter("allow Ann takes 2")
    assert table.status()["pot"] == "1.00"


def test_an_exposed_card_stays_in_its_hand_for_all_to_see():
    table = play('seat Ann Bob Cy; hand draw; Ann exposed Kd\n#! Bob holds Kd  # card "is already"')
    assert [each.card for each in table.view(ROOM).hand.players[0].hole] == ["Kd"]
    assert table.view().hand.stub == 37


def test_a_deal_says_who_is_left_out_and_why():
    play("""
        seat Ann Bob Cy Dee; Dee away; hand guts without Cy
        #> says Not dealt in: Cy (left out of this deal); Dee (sitting out).
        out out; hand
        #> says Cy (not playing for the carried pot
    """)


def test_allow_alone_lets_the_refused_line_stand():
    table = play("""
        seat Ann Bob Cy; hand draw
        #! allow  # notation "nothing to let stand"
        #! x b 1 c  # max_bet
        allow
        #> next Ann
        #> pot 2.15
        #! allow  # notation "nothing to let stand"
    """)
    assert table.record.event(3).text == "check; allow bet 1.00; call"


def test_allin_with_no_table_stakes_says_how_to_turn_them_on():
    assert "`set table_stakes=yes`" in refused(play("seat Ann Bob Cy; hand draw"), "allin").message


def test_the_lightly_recorded_night_settles():
    table = play((ROOT / "examples/light-night.txt").read_text("utf-8"))
    assert "Ann hands Fay $0.65." in map(str, table.enter("paid"))


def test_a_card_can_be_exposed_in_a_game_that_the_referee_does_not_know():
    play("""
        seat Ann Bob; hand other; Ann exposed Kd; showdown
        #! Bob Kd Q 9 5 2  # card "is already"
        Ann Kd Ks 4c 3d 2h; Bob Q Q 9 5 2
        #> net Ann=0.05
    """)


def test_showdown_may_be_said_again_while_the_wild_is_asked_for():
    play("""
        seat Ann Bob Cy; hand follow-the-queen; showdown
        showdown Ann Bob
        wild 3
        Ann 3s 3d 2c 5h 9s Kc Jd; Bob As Ad 4c 6h 9d Tc 7c
        #> net Ann=0.10 Bob=-0.05 Cy=-0.05
    """)


def test_showdown_may_be_said_during_the_second_run():
    play("""
        seat Ann Bob; all buyin 5; hand holdem table_stakes=yes betting=no_limit; allin c; run twice
        2c 3c 9d; Td; 5h
        showdown
        #! 2d 3d 9s Ts 5s 7s  # cards "no room"
        2d 3d 9s Ts 5s
        Ann As Ah; Bob Ks Kh
        #> net Ann=5 Bob=-5
    """)
