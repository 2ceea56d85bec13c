"""What online sites' files hold: unshown losers, posts, rake, and money that the actions leave out."""

import pytest
from histories import DEAL, FOLDED, UNSEEN_DEAL, checked, history, nets, several
from hypothesis import given, settings
from hypothesis import strategies as st

from referee.formats.phh.reading import import_phh

CHECKED_DOWN = "d db 2c3d9h; p1 cc; p2 cc; d db Tc; p1 cc; p2 cc; d db Jd; p1 cc; p2 cc"
CALLED = f"p3 f; p1 cbr 20; p2 cc; {CHECKED_DOWN}"  # a pot of 40
UNCALLED = f"{UNSEEN_DEAL}; p3 f; p1 cbr 20; p2 cc; d db 2c3d9h; p1 cbr 30; p2 f"  # the same, and 30 goes back
ALL_IN = "p3 cbr 20; p1 cbr 100; p2 cc"
RUN_OUT = "; ".join(f"p1 sm ????; p2 sm ????; p3 sm ????; d db {cards}" for cards in ("2c3d9h", "Tc", "Jd"))
SIDE_POT = {"starting_stacks": [100, 100, 20]}  # a main pot of 60, and 160 on the side
CASH = {"currency_symbol": "$"}


def paid(text):
    """Each player's result and the rake, on which a check and an import must agree."""
    status, stored = checked(text), import_phh(text, "online.phh", many=False).status()
    assert status["problem"] is None
    assert (status["pot"], status["hands"][0]["finished"]) == ("0.00", True)
    assert (stored["net"], stored["kitty"], stored["pot"]) == (status["net"], status["kitty"], "0.00")
    return [*map(float, status["net"].values()), float(status["kitty"])]


@pytest.mark.parametrize(
    ("actions", "fields", "results"),
    [
        (f"{UNSEEN_DEAL}; {CALLED}; p1 sm 7s2h; p2 sm ????", {}, [20, -20, 0]),
        (f"{UNSEEN_DEAL}; {CALLED}; p1 sm ????; p2 sm 7s2h", {}, [-20, 20, 0]),
        (f"{UNSEEN_DEAL}; {CALLED}; p1 sm 7s2h", {"winnings": [40, 0, 0]}, [20, -20, 0]),
        (f"{UNSEEN_DEAL}; {CALLED}; p1 sm ????; p2 sm ????", {"winnings": [0, 40, 0]}, [-20, 20, 0]),
        (f"{DEAL}; {CALLED}; p1 sm ????; p2 sm ????", {}, [20, -20, 0]),
        (f"{DEAL}; {CALLED}", {}, [20, -20, 0]),
        (f"{DEAL.replace('AsAh', '????')}; {CALLED}; p1 sm ????; p2 sm ????", {}, [-20, 20, 0]),
        (f"{UNSEEN_DEAL}; {ALL_IN}; {RUN_OUT}; p1 sm ????; p2 sm KsKh; p3 sm AsAh", SIDE_POT, [-100, 60, 40]),
        (
            f"{UNSEEN_DEAL}; {ALL_IN}; {RUN_OUT}; p1 sm ????; p2 sm ????; p3 sm AsAh",
            SIDE_POT | {"winnings": [160, 0, 60]},
            [60, -100, 40],
        ),
    ],
    ids=[
        *("loser last", "loser first", "loser silent", "winner by the file", "known and unshown", "no show at all"),
        *("one known", "all in", "side pot by the file"),
    ],
)
def test_a_hand_that_is_not_shown_loses(actions, fields, results):
    assert paid(history(actions, **fields)) == [*results, 0]


@pytest.mark.parametrize(
    ("actions", "fields"),
    [
        (f"{UNSEEN_DEAL}; {CALLED}; p1 sm ????; p2 sm ????", {"winnings": [0, 0, 0]}),
        (f"{UNSEEN_DEAL}; {CALLED}; p1 sm 7s2h", {}),
        (f"{UNSEEN_DEAL}; {ALL_IN}; {RUN_OUT}; p3 sm AsAh", SIDE_POT),
        (f"{UNSEEN_DEAL}; {ALL_IN}; {RUN_OUT}; p1 sm ????; p2 sm ????; p3 sm AsAh", SIDE_POT),
        (f"{DEAL}; {CALLED}", {"finishing_stacks": [80, 80, 100]}),
        (f"{DEAL}; p3 f; p1 cbr 20; p2 cc; d db 2c3d9h", {"winnings": [38, 0, 0]}),
    ],
    ids=["nobody shows", "one to show", "only before the river", "a side pot", "nobody was paid", "cut off"],
)
def test_no_winner_is_guessed(actions, fields):
    status = checked(history(actions, **fields))
    assert (status["problem"], status["hands"][0]["finished"]) == (None, False)


def test_a_missing_last_fold_takes_the_files_word_and_says_so():
    text = history(f"{UNSEEN_DEAL}; p3 cbr 6; p1 f", winnings=[0, 0, 9])
    assert paid(text) == [-1, -2, 3, 0]
    assert checked(text)["notes"] == [
        "Hand 1: The actions stop at a bet that nobody has called, and the file gives the pot to p3."
    ]


@pytest.mark.parametrize(
    ("blinds", "actions", "results"),
    [
        ([1, 2, 0, -2], "p3 f; p4 cc; p1 f; p2 cc; d db 2c3d9h; p2 cbr 2; p4 f", [-1, 3, 0, -2]),
        ([1, 2, -2, 0], "p3 cbr 4; p4 f; p1 f; p2 f", [-1, -2, 3, 0]),
        ([1, 2, 0, -1], "p3 f; p4 f; p1 f", [-1, 2, 0, -1]),
        ([2, 0, -2, -2], "p2 f; p3 f; p4 f", [4, 0, -2, -2]),
    ],
)
def test_a_post_leaves_the_order_of_play_alone(blinds, actions, results):
    fields = {"blinds_or_straddles": blinds, "antes": [0] * 4, "starting_stacks": [100] * 4}
    assert paid(history(f"{UNSEEN_DEAL}; d dh p4 ????; {actions}", **fields)) == [*results, 0]


def test_a_post_stops_at_the_stack():
    text = history(f"{UNSEEN_DEAL}; p1 f", blinds_or_straddles=[1, 2, -2], starting_stacks=[100, 100, 1.5])
    assert checked(text)["net"] == {"p1": "-1.00", "p2": "-1.50", "p3": "-1.50"}


TIE = "d dh p1 AsKs; d dh p2 AhKh; d dh p3 ????"


@pytest.mark.parametrize(
    ("actions", "fields", "results"),
    [
        (UNCALLED, {"winnings": [38, 0, 0]}, [18, -20, 0, 2]),
        (UNCALLED, {"winnings": [39.35, 0, 0]}, [19.35, -20, 0, 0.65]),
        (UNCALLED, {"finishing_stacks": [118.5, 80, 100]}, [18.5, -20, 0, 1.5]),
        (UNCALLED, {"finishing_stacks": [118, 80, 100], "winnings": [38, 0, 0]}, [18, -20, 0, 2]),
        (UNCALLED, {"winnings": [0, 0, 0]}, [20, -20, 0, 0]),
        (UNCALLED, {"winnings": [70, 0, 0]}, [20, -20, 0, 0]),
        (UNCALLED, {"winnings": [68, 0, 0]}, [18, -20, 0, 2]),
        (UNCALLED.replace("30", "2"), {"winnings": [39, 0, 0], "venue": "PartyPoker"}, [17, -20, 0, 3]),
        (f"{TIE}; {CALLED}", {"winnings": [19.25, 19.25, 0]}, [-0.75, -0.75, 0, 1.5]),
        (f"{TIE}; {CALLED}", {"winnings": [19.27, 19.28, 0]}, [-0.73, -0.72, 0, 1.45]),
        (f"{TIE}; {CALLED}", {"winnings": [0, 19, 0]}, [0, -1, 0, 1]),
        (
            f"{UNSEEN_DEAL}; {ALL_IN}; p1 sm QsQh; p2 sm KsKh; p3 sm AsAh; d db 2c3d9h; d db Tc; d db Jd",
            SIDE_POT | {"winnings": [0, 158, 59]},
            [-100, 58, 39, 3],
        ),
        (
            f"{UNSEEN_DEAL}; {ALL_IN}; {RUN_OUT}; p1 sm ????; p2 sm ????; p3 sm AsAh",
            SIDE_POT | {"winnings": [158, 0, 59]},
            [58, -100, 39, 3],
        ),
    ],
    ids=[
        *("winnings", "in cents", "stacks", "both", "not said", "with the uncalled bet", "and raked", "at that site"),
        *("split", "odd cent", "one winner named", "from two pots", "one of them unshown"),
    ],
)
def test_the_rake_goes_to_the_kitty(actions, fields, results):
    assert paid(history(actions, **fields)) == results


@settings(max_examples=20)
@given(st.integers(0, 300), st.integers(0, 300), st.booleans())
def test_each_winner_gets_what_the_file_says_to_the_cent(main, side, as_stacks):
    won = [0, 160 - side / 100, 60 - main / 100]
    said = {"finishing_stacks" if as_stacks else "winnings": won, "_chip": 0.01}
    text = history(f"{UNSEEN_DEAL}; {ALL_IN}; {RUN_OUT}; p1 sm ????; p2 sm KsKh; p3 sm AsAh", **SIDE_POT, **said)
    assert paid(text) == pytest.approx([-100, won[1] - 100, won[2] - 20, (main + side) / 100])


@pytest.mark.parametrize(
    ("fields", "rule", "says"),
    [
        ({"winnings": [0, 38, 0]}, "winnings", "The actions pay p2 0, and the file says 38."),
        ({"winnings": [38, 0, 1], **CASH}, "winnings", "pay p3 0"),
        ({"winnings": [41, 0, 0]}, "winnings", "the file says 41"),
        ({"winnings": [50, 0, 0], **CASH}, "winnings", "the file says 50"),
        ({"winnings": [90, 0, 0], **CASH}, "winnings", "pay p1 40, and the file says 90"),
        ({"winnings": [20, 0, 0], **CASH}, "winnings", "the file says 20"),
        ({"winnings": [36, 0, 0], "finishing_stacks": [118, 80, 100]}, "winnings", "pay p1 38"),
        ({"finishing_stacks": [118, 79, 100], **CASH}, "finishing_stacks", "leave p2 with 80"),
        ({"finishing_stacks": [100, 80, 100]}, "finishing_stacks", "leave p1 with 120"),
    ],
)
def test_money_that_no_rake_explains_is_refused(fields, rule, says):
    problem = checked(history(UNCALLED, **fields))["problem"]
    assert (problem["kind"], problem["rule"]) == ("illegal", rule)
    assert says in problem["message"]


def test_the_pot_does_not_go_to_a_player_who_did_not_show_over_one_who_did():
    text = history(f"{UNSEEN_DEAL}; {CALLED}; p1 sm 7s2h; p2 sm ????", winnings=[0, 40, 0], **CASH)
    assert checked(text)["problem"]["rule"] == "winnings"


@pytest.mark.parametrize(
    "fields",
    [{"winnings": [42, 0, 0]}, {"finishing_stacks": [123, 80, 97], "blinds_or_straddles": [1, 2, -1]}],
)
def test_a_post_that_a_cash_game_left_out_is_noted_and_the_actions_are_paid(fields):
    text = history(UNCALLED, **fields, **CASH)
    assert paid(text)[1] == -20
    (note,) = checked(text)["notes"]
    assert note.startswith("Hand 1: The actions")
    assert "the file says" in import_phh(text, "online.phh", many=False).record.events()[-1].text


def test_amounts_that_floats_have_blurred_are_read_as_meant():
    text = history(
        f"{DEAL}; p3 cbr 0.6000000000000001; p1 f; p2 f",
        blinds_or_straddles=[0.1, 0.30000000000000004, 0],
        min_bet=0.1 + 0.2,
        starting_stacks=[1.1 + 2.2, 1234567.8900000001, 9.999999999999998],
        finishing_stacks=[3.1999999999999997, 1234567.59, 10.399999999999999],
        winnings=[-2.7e-17, 0, 0.7000000000000001],
    )
    assert paid(text) == [-0.1, -0.3, 0.4, 0]


def test_a_show_after_the_hand_is_recorded():
    text = several(history(f"{UNSEEN_DEAL}; p3 f; p1 f; p2 sm AsAh"), history(FOLDED))
    assert nets(text) == [[-1, 1, 0]] * 2
    assert "p2 show As Ah" in [event.text for event in import_phh(text, "two.phhs", many=True).record.events()]
