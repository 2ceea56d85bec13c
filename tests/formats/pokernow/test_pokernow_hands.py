"""PokerNow logs, hand by hand: a log in, money and rulings out."""

import csv
import io
import re
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from support import SHARED

from referee.core.verbs import Verb
from referee.formats.pokernow.reading import referee_log

CASH_GAME = Path(__file__).with_name("cash-game.csv").read_text("utf-8")
THREE = "Player stacks: #1 Ann (100) | #2 Bob (100) | #3 Cy (100)"
BLINDS = "Ann posts a small blind of 1; Bob posts a big blind of 2"
WALK = f"{BLINDS}; Cy folds; Ann folds; Uncalled bet of 1 returned to Bob; Bob collected 2 from pot"
BOARD = ["Flop:  [2♣, 8♦, K♥]", "Turn: 2♣, 8♦, K♥ [4♠]", "River: 2♣, 8♦, K♥, 4♠ [J♣]"]
TO_THE_RIVER = f"{BLINDS}; Cy folds; Ann calls 2; Bob checks; " + "; ".join(
    f"{street}; Ann checks; Bob checks" for street in BOARD
)


def hand(play, stacks=THREE, game="No Limit Texas Hold'em", button="dealer: Cy"):
    return f"-- starting hand #1 (id: abc)  ({game}) ({button}) --; {stacks}; {play}; -- ending hand #1 --"


def log(*parts):
    """Referee these lines, a second apart. A bare name stands for a nickname and its id."""
    rows = []
    for at, line in enumerate("; ".join(parts).split("; ")):
        entry = re.sub(r'(?<!")\b(Ann|Bob|Cy|Dee)\b', lambda name: f'"{name[0]} @ {name[0].lower()}1"', line)
        time = datetime(2024, 5, 4, 20, tzinfo=UTC) + timedelta(seconds=at)
        rows.append([entry, time.isoformat(), at])
    out = io.StringIO()
    csv.writer(out).writerows([["entry", "at", "order"], *reversed(rows)])
    return referee_log(out.getvalue())


def nets(night):
    assert night.refusal is None
    return {name: net / 100 for name, net in night.nets.items() if net}


def entries(night, verb):
    return [event.entry for event in night.table.record.events() if event.entry.verb is verb]


def test_a_night_with_straddles_missed_blinds_two_runs_and_a_bomb_pot():
    night = referee_log(CASH_GAME)
    assert nets(night) == {"Ann": 1.25, "Bob": 0.12, "Cy": -0.50, "Dee": -0.87}
    assert night.table.notes == []
    assert night.began == datetime(2024, 5, 4, 13, 0, tzinfo=UTC)
    assert night.ids["ddddddddd4"] == "Dee"
    assert [entry.amount for entry in entries(night, Verb.BUY_IN)] == [5000, 5000, 5000, 2000, 1150]
    assert [entry.amount for entry in entries(night, Verb.CASH_OUT)] == [1913]


def test_the_downloaders_cards_are_never_stored():
    night = referee_log(CASH_GAME)
    assert not entries(night, Verb.HOLDS)
    assert not any("9c" in event.text for event in night.table.record.events())


def test_a_log_may_start_or_stop_at_any_row():
    heading, *rows = CASH_GAME.splitlines()
    closing_nets = {0, -25, 75, 125}  # Ann's, after each hand
    for cut in range(1, len(rows) - 8):
        stopped = referee_log("\n".join([heading, *rows[cut:]]))
        assert stopped.refusal is None, cut
        assert stopped.nets["Ann"] in closing_nets
        assert sum(stopped.nets.values()) == 0
    for kept in range(10, len(rows)):
        assert referee_log("\n".join([heading, *rows[:kept]])).refusal is None, kept


def test_a_hand_cut_off_between_its_two_runs_is_a_misdeal():
    heading, *rows = CASH_GAME.splitlines()
    cut = next(at for at, row in enumerate(rows) if "Flop (second run)" in row) + 1
    night = referee_log("\n".join([heading, *rows[cut:]]))
    assert nets(night) == {"Ann": -0.25, "Bob": 1.25, "Cy": -1}
    assert "Hand #2 is cut off" in night.table.notes[0]


def test_a_pot_that_goes_to_the_worse_hand_is_refused_with_its_row():
    night = log(hand(f"{TO_THE_RIVER}; Ann shows a A♠, A♦.; Bob shows a 3♠, 3♦.; Bob collected 4 from pot"))
    assert (
        night.refusal.message == "Hand #1, row 3: By the cards and the bets, Ann nets +$2.00, and the log says -$2.00."
    )


@pytest.mark.parametrize("shows", ["Bob shows a 3♠, 3♦.; ", "Ann shows a 3♠, 3♦.; Bob shows a K♠.; ", ""])
def test_with_cards_unknown_the_pot_goes_where_the_log_says(shows):
    assert nets(log(hand(f"{TO_THE_RIVER}; {shows}Bob collected 4 from pot"))) == {"Ann": -2, "Bob": 2}


def test_the_odd_chip_goes_where_the_log_says():
    play = TO_THE_RIVER.replace("Cy folds", "Cy posts a missing small blind of 1; Cy folds")
    night = log(
        hand(f"{play}; Ann shows a A♠, 3♦.; Bob shows a A♥, 3♣.; Ann collected 2 from pot; Bob collected 3 from pot")
    )
    assert nets(night) == {"Bob": 1, "Cy": -1}
    assert "odd chips" in night.table.notes[0]


def test_a_stack_that_does_not_follow_is_refused_and_names_the_unknown_line():
    night = log(
        hand(WALK), "The house gave Cy 5", hand(WALK, "Player stacks: #1 Ann (99) | #2 Bob (101) | #3 Cy (105)")
    )
    assert "leaves Cy with $100.00, and the log says $105.00. Row 11 is not a known line" in night.refusal.message


def test_an_unknown_line_is_passed_over_when_the_money_agrees():
    night = log(hand(WALK.replace("Cy folds", "Cy folds; Cy waves")))
    assert nets(night) == {"Ann": -1, "Bob": 1}
    assert night.table.notes == ['Row 6: `"Cy @ cy1" waves` is not a known line.']


def test_a_changed_id_is_the_same_player():
    change = 'The player "Bob @ new2" changed the ID from bob1 to new2 because authenticated login.'
    later = hand(WALK, "Player stacks: #1 Ann (99) | #2 Bob (101) | #3 Cy (100)").replace("Bob", '"Bob @ new2"')
    night = log(hand(WALK), change, later)
    assert nets(night) == {"Ann": -2, "Bob": 2}
    assert night.ids["new2"] == night.ids["bob1"] == "Bob"


def test_two_players_with_one_nickname_stay_apart():
    assert nets(log(hand(WALK).replace("Bob", '"Ann @ other2"'))) == {"Ann": -1, "Ann (2)": 1}


def test_leaving_returning_and_taking_chips_off_move_no_winnings():
    night = log(
        hand(WALK),
        "The player Ann quits the game with a stack of 99.",
        "The admin approved the player Ann participation with a stack of 40.",
        "The admin updated the player Bob stack from 101 to 60.",
        hand(WALK, "Player stacks: #1 Ann (40) | #2 Bob (60) | #3 Cy (100)"),
    )
    assert nets(night) == {"Ann": -2, "Bob": 2}


def test_a_dead_button_with_no_small_blind():
    play = "Dead Small Blind; Bob posts a big blind of 2; Cy calls 2; Ann folds; Bob checks"
    rest = f"{BOARD[0]}; Bob checks; Cy bets 2; Bob folds; Uncalled bet of 2 returned to Cy; Cy collected 4 from pot"
    night = log(hand(f"{play}; {rest}", button="dead button"))
    assert (nets(night), night.table.notes) == ({"Bob": -2, "Cy": 2}, [])


def test_antes_and_a_big_blind_who_is_all_in_for_less():
    antes = "; ".join(f"{name} posts an ante of 1" for name in ("Ann", "Bob", "Cy"))
    play = "Ann posts a small blind of 5; Bob posts a big blind of 3 and go all in ; Cy calls 10; Ann folds"
    end = "Uncalled bet of 5 returned to Cy; Bob shows a A♠, A♦.; Cy shows a 3♠, 3♦."
    wins = "Bob collected 12 from pot; Cy collected 4 from pot"
    night = log(hand("; ".join([antes, play, end, *BOARD, wins]), THREE.replace("Bob (100)", "Bob (4)")))
    assert (nets(night), night.table.notes) == ({"Ann": -6, "Bob": 8, "Cy": -2}, [])


@pytest.mark.parametrize(
    ("game", "fifth", "wins", "result"),
    [
        ("Omaha Hi/Lo 8 or Better", ("", ""), "Ann collected 2 from pot; Bob collected 2 from pot", {}),
        ("Omaha 5 Hi", (", 9♠", ", 9♥"), "Bob collected 4 from pot", {"Ann": -2, "Bob": 2}),
        ("Omaha 5 Hi/Lo (8 or Better)", (", 9♠", ", 9♥"), "Ann collected 2 from pot; Bob collected 2 from pot", {}),
    ],
)
def test_kinds_of_omaha(game, fifth, wins, result):
    shows = f"Ann shows a A♠, 3♦, 7♦, 7♠{fifth[0]}.; Bob shows a K♠, K♦, Q♠, Q♦{fifth[1]}."
    night = log(hand(f"{TO_THE_RIVER}; {shows}; {wins}", game=f"Pot Limit {game}"))
    assert (nets(night), night.table.notes) == (result, [])


def test_a_seven_deuce_bounty():
    paid = (
        "Ann paid 3 for the 7-2 bounty to Bob; Cy paid 3 for the 7-2 bounty to Bob; Bob collected 6 from the 7-2 bounty"
    )
    assert nets(log(hand(WALK), paid)) == {"Ann": -4, "Bob": 7, "Cy": -3}


def test_a_buy_in_from_before_cents_were_turned_on():
    in_cents = re.sub(r"(?<=[ (])([0-9]+)(?=[;) ])", r"\1.00", hand(WALK))
    night = log("The admin approved the player Ann participation with a stack of 10000.", in_cents)
    assert nets(night) == {"Ann": -1, "Bob": 1}
    assert entries(night, Verb.BUY_IN)[0].amount == 100_00


def test_a_tournament_is_chips():
    night = log("The player Ann is in the tournament with a stack of 100.", hand(WALK))
    assert night.table.book.in_chips
    assert night.table.engine.currency == ""


@pytest.mark.skipif(not (SHARED / "pokernow").is_dir(), reason="the real logs are not at hand")
def test_real_logs():
    omaha = referee_log((SHARED / "pokernow" / "omaha-and-holdem.csv").read_text("utf-8"))
    assert nets(omaha) == {"Ann": 878, "Dee": -10_000, "Eve": -1564, "Fay": -8088, "Gus": 8824, "Hal": 9950}
    tournament = referee_log((SHARED / "pokernow" / "tournament.csv").read_text("utf-8"))
    assert (tournament.refusal, tournament.table.engine.night.hands, tournament.table.book.in_chips) == (None, 86, True)


@pytest.mark.parametrize(("raises", "in_chips"), [(2, False), (5, True)])
def test_blinds_that_keep_climbing_mark_a_tournament_at_a_cash_table(raises, in_chips):
    levels = [f"The game's big blind was changed from {2**level} to {2 ** (level + 1)}." for level in range(raises)]
    assert log(hand(WALK), *levels).table.book.in_chips is in_chips


BIG = THREE.replace("100", "5000")
JOINED = "The player Ann joined the game with a stack of 5000."
APPROVED = "The admin approved the player Ann participation with a stack of 5000."
RAISES = "; ".join(f"The game's big blind was changed from {old} to {old + 2}." for old in (2, 4, 6))
BUSTS = "The player Bob quits the game with a stack of 0.; The player Cy quits the game with a stack of 0."


@pytest.mark.parametrize(
    ("lines", "verdict"),
    [
        ([APPROVED, hand(WALK, BIG)], "money"),
        ([APPROVED, hand(WALK, BIG.replace("Cy (5000)", "Cy (900)")), RAISES], "money"),
        ([APPROVED, hand(WALK, BIG), BUSTS.replace("of 0", "of 5001", 1)], "money"),
        ([APPROVED, hand(WALK, BIG), RAISES], "ask"),
        ([APPROVED, hand(WALK, BIG), BUSTS], "ask"),
        ([JOINED, hand(WALK, BIG)], "ask"),
        ([JOINED, hand(WALK, BIG), BUSTS], "chips"),
        ([APPROVED, hand(WALK, BIG), RAISES, BUSTS], "chips"),
    ],
)
def test_a_tournament_with_no_entry_line_is_told_by_how_it_is_played(lines, verdict):
    night = log(*lines)
    assert (night.table.book.in_chips, bool(night.doubt)) == (verdict == "chips", verdict == "ask")
