"""Whoever the rules bind to match the pot does so, however the hand ends. The antes make a pot of 0.15."""

import pytest
from support import play


@pytest.mark.parametrize(
    ("text", "pot"),
    [
        ("beat-the-deck | in out out; d 0 | Ann muck", "0.30"),
        ("beat-the-deck | in out out | Ann fold", "0.30"),
        ("beat-the-deck | showdown Ann | Ann Ks Kd 7c | As Ad 2c", "0.30"),
        ("nuclear-guts | in in out | Ann muck; Bob muck", "0.45"),
        ("guts +dummy | in out out | Ann muck", "0.30"),
        ("guts +dummy | in out out | kill Ann peeked", "0.30"),
        ("guts-with-legs | in out out | Ann muck", "0.30"),
        ("guts-with-legs | showdown Ann | Ann 9s 4d 2c", "0.30"),
        ("five-card-guts | in in out | Bob wins", "0.15"),
        ("fierce | in in out | Bob wins", "0.15"),
        ("weenie-guts | fold out out | Ann A A 9 5 2; Bob Q Q 9 5 2; Cy 7 5 4 3 2", "0.30"),
    ],
)
def test_ann_cannot_get_out_of_it(text, pot):
    status = play("seat Ann Bob Cy\nhand " + text.replace("|", "\n")).status()
    assert (status["pot"], status["net"]["Ann"], status["next"]) == (pot, "-0.20", None)


def test_a_chop_lets_everyone_off():
    assert play("seat Ann Bob Cy; hand fierce; in in out; chop").status()["pot"] == "0.00"


OWN_GAMES = """
table_stakes: yes
own_games:
  two-legs:
    payout: {legs: 3, losers_pay: winner}
    steps: [ante, deal: 3, leg, leg]
  capped:
    rules: {betting: no_limit}
    payout: {losers_pay: pot, cap: 4, cap_winnings: yes}
    steps: [ante, deal: 2, bet, showdown]
"""


@pytest.fixture
def house(tmp_path):
    (tmp_path / "house.yaml").write_text(OWN_GAMES)
    return tmp_path / "house.yaml"


def test_a_loser_pays_the_winner_no_more_than_a_stack_over_two_legs(house):
    sheet = """
    seat Ann Bob Cy; Ann buyin 5; Bob buyin .25; Cy buyin 5; hand two-legs
    in in out; Ann wins
    in in out; Ann wins
    #> net Ann=0.15 Bob=-0.25 Cy=-0.05
    """
    play(sheet, house)


def test_capped_winnings_are_shared_among_side_pots_by_their_size(house):
    sheet = """
    seat Ann Bob Cy; Ann buyin .50; Bob buyin 2.75; Cy buyin 2.75; hand capped
    allin; allin; c
    Ann As Ad; Bob Ks Kd; Cy 2c 3d
    #> net Ann=0.50 Bob=0.25 Cy=-2.75
    #> pot 2.00
    """
    play(sheet, house)
