import tomllib

import pytest
from histories import checked, nets
from support import play

from referee.formats.phh.writing import write_phh

SEATED = "seat Ann Bob Cy\nset betting=no_limit min_bet=.10\n"
TO_THE_SHOWDOWN = "c c x; 2c 7d 9h; x*; Js; x*; 3d; x*"


def written(sheet):
    text, left_out = write_phh(play(SEATED + sheet))
    assert left_out == []
    return text


def actions(sheet):
    return "; ".join(tomllib.loads(written(sheet))["1"]["actions"])


def test_cards_never_seen_stay_unknown():
    assert actions(f"hand holdem; Cy holds 4h; {TO_THE_SHOWDOWN}; Bob As Ah; Ann muck; Cy muck").startswith(
        "d dh p1 ????; d dh p2 AsAh; d dh p3 4h??; p3 cc; p1 cc; p2 cc; d db 2c7d9h; p1 cc"
    )


def test_a_shown_hand_is_not_guessed_back_into_its_draws():
    assert actions("hand deuce-seven-single-draw; f c x; d 2 0; x x; Ann 2c 3c 4c 5d 7h; Bob muck").endswith(
        "p1 sd ????; p2 sd; d dh p1 ????; p1 cc; p2 cc; p1 sm 2c3c4c5d7h; p2 sm"
    )


def test_odd_chips_are_read_back_in_the_size_that_they_were_played():
    assert nets(written("hand holdem; c f x; As Ks Qs; x*; Js; x*; Ts; x*; Bob 2c 3c; Cy 2d 3d")) == [[-0.05, 0.05, 0]]


def test_it_follows_corrections_renames_and_real_stacks():
    sheet = 'all buyin 5; hand holdem table_stakes=yes\nr .20\nrename Ann "Añn B"; f f\namend 5 r .40'
    fields = tomllib.loads(written(sheet))["1"]
    assert fields["actions"][3:] == ["p3 cbr 0.50", "p1 f", "p2 f"]
    assert fields["players"] == ["Añn B", "Bob", "Cy"]
    assert (fields["starting_stacks"], fields["finishing_stacks"]) == ([5, 5, 5], [4.95, 4.90, 5.15])


def test_an_unfinished_hand_is_written_as_far_as_it_went():
    assert checked(written("hand holdem; r .20"))["next"]["player"] == "Ann"


@pytest.mark.parametrize(
    ("sheet", "why"),
    [
        ("hand 666; Ann wins", "no variant for 666"),
        ("hand holdem betting=spread; f f", "only with betting=fixed or no_limit, not spread"),
        ("hand holdem wild=2; f f", "no field for wild=2"),
        ("hand omaha-8 betting=fixed low_qualifier=none; f f", "no field for low_qualifier=none"),
        ("hand razz betting=fixed; 2c 3c 4c; f f", "only with a bring_in"),
        ("hand razz betting=fixed bring_in=.05; 2c; f f", "a fold in the middle of a deal"),
        ("hand deuce-seven-single-draw; f c x; Ann f", "There is no betting now"),
        ("hand holdem; misdeal", "no action for a misdeal"),
        ("hand holdem; c; chop", "no action for a chopped pot"),
        ("hand holdem; Cy wins", "the table's word"),
        ("hand holdem; kill Ann; f", "a dead hand"),
        ("hand holdem; Cy put 1; f f", "money that is no bet"),
        ("hand holdem; allow Ann fold; f", "It is not Ann's turn"),
        ("hand holdem; allow r .05; f f", "less than the $0.10"),
    ],
)
def test_a_hand_that_the_format_cannot_hold_is_listed(sheet, why):
    text, (sentence,) = write_phh(play(f"{SEATED}{sheet}\nhand holdem; f f"))
    assert sentence.startswith("Hand 1 is left out: ")
    assert why in sentence
    assert [hand["hand"] for hand in tomllib.loads(text).values()] == [2]
