import signal
import sys

import pytest
from support import play, run, run_json

from referee.app.cautions import doubt
from referee.app.completion import offers
from referee.app.secrecy import dealers_lines

if sys.platform == "win32":
    pytest.skip("needs a pseudo-terminal", allow_module_level=True)

from terminal import Terminal


def test_a_newcomer_reaches_his_first_hand_by_typing_what_the_screen_says():
    with Terminal("play") as console:
        example = console.wait("Seat the players", ">").split("\n")[-2].split(": ")[1]
        example = console.type(example, "Call a game", ">").split("as in: ")[1].split(" (")[0]
        assert "Ann to act: check, bet $0.05-$0.25 or fold" in console.type(example, "Hand 1", "Ann>")
        console.press("\x04", "Every line is saved")
        assert console.child.wait() == 0


def test_seven_players_of_666_fit_with_wilds_and_danger():
    with Terminal("play") as console:
        console.wait(prompt=">")
        console.type("seat Ann Bob Cy Dee Eve Flo Gus; hand 666; Ks; x; Bob fold; 6h", "Cy turns", "Cy>")
        lines = [" ".join(line.split()) for line in console.text.split("\n")]
    assert "Cy leads with ace high (6♥=A)." in lines
    assert "Hand 1: 666 · pot $0.35 · deck 2 · wild* 6" in lines
    assert "> Cy 7 down 6♥* ace high" in lines
    assert "out: Bob" in lines


def test_danger_comes_from_public_cards_only():
    with Terminal("play") as console:
        console.wait(prompt=">")
        screen = console.type("seat Ann Bob; hand 666; Ann holds Qs Jh; As; x; 4s 2s", "Bob turns", "Bob>")
    assert "Danger: $0.25 for 2 4 6 · $0.10 for J♥ J♠ K♥ · Q♠ is still out" in screen


def test_a_kill_in_mid_hand_loses_nothing_and_the_next_start_shows_the_last_line():
    with Terminal("play") as console:
        console.wait(prompt=">")
        console.type("seat Ann Bob Cy; hand 666; 9s", "leads", "Ann>")
        console.type("b .10 c", "Bob calls", "Cy>")
        console.press("r .2", prompt="Cy> r .2")
        console.child.kill(signal.SIGKILL)
    with Terminal("play") as console:
        screen = console.wait("Cy to act: call $0.10", "Cy>")
        assert "The last line stored" in screen
        assert "Bob call" in screen
        console.press("\x1b[A", prompt="Cy> b .10 c")
        console.press("\x03", prompt="Cy>")
        console.type("c", "Cy calls", "Bob>")
    assert run_json("status")["pot"] == "0.45"


def test_a_bare_whole_number_is_asked_about():
    run("do", "seat Ann Bob Cy; hand five-card-draw betting=no_limit")
    with Terminal("play") as console:
        console.wait(prompt="Ann>")
        console.type("b 25", "25 is $25.00")
        console.type("", "Nothing was recorded", "Ann>")
        console.type("b 20", "20 is $20.00")
        console.type("c", "Ann bets $0.20", "Bob>")
        console.type("r 30", "30 is $30.00")
        console.type("y", "Bob raises by $30.00", "Cy>")


def test_two_people_typing_c_never_call_for_two_players():
    run("do", "seat Ann Bob Cy; hand five-card-draw; b .10")
    with Terminal("play") as console:
        console.wait(prompt="Bob>")
        run("do", "c")
        assert "Bob call" in console.type("c", "has moved on", "Cy>")
    assert run_json("status")["next"]["player"] == "Cy"


def test_the_trading_timer_counts_down_and_rings():
    with Terminal("play") as console:
        console.wait(prompt=">")
        console.type("seat Ann Bob Cy; hand trees trade_seconds=600; x*", "s left to trade", ">")
        assert b"\a" not in console.raw
        console.wait(f"{int(console.text.split(' s left')[0][-3:]) - 1} s left")
        console.type("misdeal; hand trade_seconds=1; x*", "Time is up", ">")
        assert console.raw.count(b"\a") == 1


def test_a_session_idle_for_twelve_hours_is_offered_a_successor():
    run("do", "@2020-01-01T20:00 seat Ann Bob", "--session", "old")
    with Terminal("play") as console:
        console.wait("Start a new one?")
        console.type("", "Nobody is seated", ">")
    assert len(run_json("sessions")) == 2


def test_tab_completes():
    with Terminal("play") as console:
        console.wait(prompt=">")
        console.type("seat Ann Bob Cy", "Call a game", ">")
        console.press("hand jacks-t\t", prompt="> hand jacks-trips")


def test_a_long_check_has_a_progress_bar(tmp_path):
    sheet = tmp_path / "long.txt"
    sheet.write_text("seat Ann Bob\n" + "hand other; Ann wins\n" * 10_000)
    with Terminal("check", sheet, columns=200) as terminal:
        terminal.wait("10000 hands")
    assert b"Checking" in terminal.raw
    assert b"%" in terminal.raw


@pytest.mark.parametrize(
    ("sheet", "typed", "offered"),
    [
        ("", "", ["seat"]),
        ("seat Ann Bob Cy; hand five-card-draw", "", ["check", "bet", "fold"]),
        ("seat Ann Bob Cy; hand five-card-draw max_raises=0; b .05", "", ["call", "fold"]),
        ("seat Ann Bob Cy; hand five-card-draw; b .10", "r", ["0.10", "0.25"]),
        ("seat Ann Bob Cy; hand 666; Jh", "", ["pay", "fold"]),
        ("seat Ann Bob Cy; hand jacks; x*", "hand", ["jacks-trips"]),
        ("seat Ann Bob Cy; hand trees; x f x", "Ann trade", ["Cy"]),
    ],
)
def test_only_what_is_legal_now_is_offered(sheet, typed, offered):
    assert list(offers(play(sheet), typed.split(), started=False)) == offered


def test_a_card_already_seen_is_not_offered():
    cards = offers(play("seat Ann Bob; hand 666; As; x"), [], started=True)
    assert "Ad" in cards
    assert "As" not in cards


@pytest.mark.parametrize(
    ("line", "asks"),
    {
        "b 25": True,
        "x r to 5": True,
        "b 1": False,
        "b $25": False,
        "d 3": False,
        "note b 25": False,
        "chop; hand holdem; r 25": True,
        "chop; hand holdem max_bet=25; r 25": False,
        "Ann cashout 2340": True,
        "Ann cashout 23": False,
    }.items(),
)
def test_which_amounts_are_doubted(line, asks):
    assert bool(doubt(line, lambda: play("seat Ann Bob Cy; all buyin 20; hand five-card-draw"))) == asks


def test_a_paste_stops_at_a_refusal_and_says_what_was_left():
    with Terminal("play") as console:
        console.wait(prompt=">")
        console.type("\x1b[200~seat Ann Bob\rjump\rnote a\rnote b\x1b[201~", "Not taken: the 2 lines", ">")
    assert len(run_json("log")) == 1


def test_a_new_night_over_a_gap_asks_first_and_the_old_one_can_be_reopened():
    run("do", "seat Ann Bob; Ann net 5; Bob net -4", "--session", "old")
    with Terminal("new", "friday") as command:
        command.wait("Start a new night anyway?")
        command.type("", "No night was started")
    assert "The counts in session old are $1.00 over" in run("new", "friday").stderr
    with Terminal("play") as console:
        console.wait(prompt=">")
        console.type("reopen old", "Reopened old.")
        console.type("amend 3 Bob net -5", "That went into old.")
        console.type("tonight", "tonight's session, friday")
        console.type("seat Cy Dee", "Dee")
        console.press("\x04", "Every line is saved")
    assert run_json("ledger", "--session", "old")["gap"] == "0.00"
    assert list(run_json("ledger")["players"]) == ["Cy", "Dee"]


def test_tonight_is_resumed_after_an_old_night_is_imported():
    run("do", "seat Ann Bob", "--session", "tonight")
    run("import", "-", "--session", "old", stdin="@2020-01-01T20:00 seat Cy Dee")
    with Terminal("play") as console:
        console.wait("Resumed session tonight", prompt=">")


def test_up_recalls_no_sealed_answer_from_before_the_console_opened():
    table = play("seat Ann Bob Cy\nhand guts\nAnn in")
    assert dealers_lines(table, 10) == ["seat Ann Bob Cy", "hand guts"]
