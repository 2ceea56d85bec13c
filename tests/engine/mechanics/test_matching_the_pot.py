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
