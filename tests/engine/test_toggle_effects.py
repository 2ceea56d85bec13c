"""Each toggle changes an outcome: the same sheet is played without it and with it."""

from typing import NamedTuple

import pytest
from support import play

from referee import Refusal
from referee.rulebook.book import Rulebook

GAMES = [
    "666",
    "five-card-draw",
    "anaconda",
    "jacks-trips",
    "kings-and-little-ones",
    "trees",
    "weeping-willow",
    "seven-card-stud",
    "holdem",
]


class Case(NamedTuple):
    setting: str
    sheet: str  # ` | ` is a new line, and {} is where the setting goes
    without: str
    with_it: str


DRAW = "hand five-card-draw {}"
SHOWDOWN = "hand five-card-draw {} | b .05 c f | d 0 0 | x x"  # Ann and Bob play for 0.25
BIG_POT = "set ante=0.10 | hand five-card-draw {} | x x f | d 0 0 | x x"  # and here for 0.30
ANN_WINS, BOB_WINS = "#> net Ann=0.15 Bob=-0.10", "#> net Ann=-0.10 Bob=0.15"
TWO_SIXES = "hand 666 {} | As | x | 4s 2s 2h"  # Bob's second card for sixes
SEVEN = "seat Dee Eve Flo Gus | hand 666 {} | As | x | 6s 9d | x | 5s Ah Qs | 2s 2h 4s | 4h | x"  # the deck is empty
# Bob's last card makes the same eights, K-Q-10, that Ann shows.
TIED = "hand 666 {} | Kc | x | 9h 7h 8d Qd Ts 8h | x | fold | 7d Th 8s Qh 8c | x | Ks"
ROLL = "As 2c 7d 9h | b .05 f c c | Ad 7c 9d | x* | Ah 7h 3s | x* | Ac 4s 3d | x* | Kd 4h 9s"
KINGS = "hand kings {} | x* | d 0 0 0 | in in out | Ann wins"
WILLOW = "hand weeping-willow {} | Ann trade Bob 1"
SHORT_BRING_IN = "hand stud min_bet=.25 bring_in=.10 table_stakes=yes stacks=.10/5/5 {} | 2c 9d Kh | c"
SHORT_BLIND = "hand omaha betting=pot_limit table_stakes=yes stacks=5/.05/5 {}"
SHORT_BET = "hand draw betting=fixed min_bet=1 max_bet=2 table_stakes=yes stacks=.30/9/9 {} | allin"
TIED_STUD = "hand five-card-stud {} | showdown Ann Bob | Ann Ah Kd 9c 4s 2c; Bob As Kc 9d 4h 2d"
SHORT_STUB = (
    "seat Dee Eve Flo Gus Hal | hand stud {} | 2c 2d 2h 2s 3c 3d 3h 3s; x* | 4d 4h 4s 4c 5d 5h 5s 5c; x* | "
    "7c 7d 7h 7s 8c 8d 8h 8s; x* | 9d 9h 9s 9c Td Th Ts Tc; f x*"
)
# Ann has the best high, and ties Cy for low.
BOTH_TIES = (
    "hand draw split=high_low low=ace_to_five declare=yes {} | showdown | both high low | "
    "Ann As 2c 3d 4h 5s; Bob K K 9 8 7; Cy Ad 2d 3c 4s 5h"
)
TWINS = "hand draw split=high_low ante=.10 {} | showdown Ann Bob | Ann 2c 3c 4c 5c 7d; Bob 2d 3d 4d 5d 7c"
FALSE_OPENER = "hand jacks-or-better {} | b .05 c f | d 0 0 | x x | Ann 9 9 2 4 8; Bob 5 5 4 6 7"
ALL_IN = "set ante=0 betting=no_limit table_stakes=yes | Ann buyin .10; Bob buyin 5; Cy buyin 5"

CASES = [
    Case("currency=€", DRAW, "#> says antes $0.05", "#> says antes €0.05"),
    Case("next_card_odds=yes", "hand 666 {}", "#> chances none", "#> chances 1 3 3 51"),
    Case("chip=0.01", DRAW, "#! b .07  # chip", "b .07 | #> pot 0.22"),
    Case("ante=0.25", DRAW, "#> pot 0.15", "#> pot 0.75"),
    Case("betting=fixed", DRAW, "b .10", "#! b .10  # min_bet | b .05 c c | d 0 0 0 | #! b .05  # max_bet | b .25"),
    Case(
        "betting=pot_limit", DRAW, "b .25", "#! b .20  # betting | b .15 | #! r .50  # betting | r pot | #> owes 0.60"
    ),
    Case("betting=no_limit", DRAW, "#! b 100  # max_bet", "b 100 | #> owes 100"),
    Case("min_bet=0.10", DRAW, "b .05", "#! b .05  # min_bet"),
    Case("max_bet=1", DRAW, "#! b 1  # max_bet", "b 1 | #! r 1.05  # max_bet"),
    Case("min_raise=min_bet", DRAW + " | b .20", "#! r .05  # min_raise", "r .05 | #> owes 0.25"),
    Case("max_raises=1", DRAW + " | b .05 r .05", "r .05", "#! r .05  # max_raises"),
    Case("big_bet_once=0.50", DRAW, "#! b .50  # max_bet", "b .50 r .25 c | #! r .50  # big_bet_once | r .25"),
    Case("check_raise=no", DRAW + " | x b .05 c", "r .05", "#! r .05  # check_raise | c"),
    Case("raise_means=to", DRAW + " | b .10 r .25", "#> owes 0.35", "#> owes 0.25"),
    Case(
        "table_stakes=yes",
        "all buyin .20 | " + DRAW,
        "#! allin  # table_stakes | b .25",
        "#! b .25  # table_stakes | allin | #> owes 0.15",
    ),
    Case(
        "stacks=.10/1/1", "all buyin .20 | set table_stakes=yes | " + DRAW + " | allin", "#> owes 0.15", "#> owes .05"
    ),
    Case("antes=0/.25/0", DRAW, "#> net Ann=-0.05", "#> net Ann=0 Bob=-0.25 Cy=0"),
    Case(
        "dead_antes=yes",
        f"{ALL_IN} | hand five-card-draw antes=0/1/1 {{}} | allin; c c | d 0 0 0 | x x | Ann wins",
        "#> net Ann=0.20 | #> pot 2",
        "#> net Ann=2.20 | #> pot 0",
    ),
    Case(
        "burn=yes",
        "seat Dee Eve Flo Gus | " + DRAW + " | x* | d 3 3 3 3 3",
        "d 2 | d 1 | #> says Shuffle in the discards",
        "d 2 | #> says Shuffle in the discards",
    ),
    Case("wild=2", SHOWDOWN + " | Ann As Ad 9c 8h 3s | Bob Ks Kd 2c 7h 4s", ANN_WINS, BOB_WINS),
    Case(
        "lowest_ace=low",
        SHOWDOWN.format("wild=lowest {}") + " | Ann Ks Kd 9c 8h 3s | Bob As Ad 7c 9h 4s",
        BOB_WINS,
        ANN_WINS,
    ),
    Case(
        "five_of_a_kind=no",
        SHOWDOWN.format("wild=2 {}") + " | Ann 7s 7d 7c 2h 2d | Bob 9h 8h 7h 6h 5h",
        ANN_WINS,
        BOB_WINS,
    ),
    Case(
        "natural_royal_wins=yes",
        SHOWDOWN.format("wild=2 {}") + " | Ann 7s 7d 7c 2h 2d | Bob As Ks Qs Js Ts",
        ANN_WINS,
        BOB_WINS,
    ),
    Case(
        "fewer_wilds_win=yes",
        SHOWDOWN.format("wild=2 {}") + " | Ann 9c 8d 2s 6h 5s | Bob 9d 8c 7h 6s 5d",
        "#> net Ann=0.05 Bob=0",
        BOB_WINS,
    ),
    Case(
        "double_ace_flush=yes",
        SHOWDOWN.format("wild=2 {}") + " | Ann Ah 2c 9h 5h 3h | Bob As Ks Qs Ts 8s",
        BOB_WINS,
        ANN_WINS,
    ),
    Case("split=low", SHOWDOWN + " | Ann As Ad 9c 8h 3s | Bob Ks Qd 2c 7h 4s", ANN_WINS, BOB_WINS),
    Case("split=high_low", SHOWDOWN + " | Ann As Ad 9c 8h 3s | Bob Ks Qd 2c 7h 4s", ANN_WINS, "#> net Ann=0.05 Bob=0"),
    Case(
        "low=ace_to_five",
        SHOWDOWN.format("split=low {}") + " | Ann 6s 4d 3c 2h As | Bob 5s 4h 3d 2c Ad",
        ANN_WINS,
        BOB_WINS,
    ),
    Case(
        "low=deuce_to_seven",
        SHOWDOWN.format("split=low {}") + " | Ann 6s 4d 3c 2h As | Bob Ks Qh 3d 2c 9d",
        ANN_WINS,
        BOB_WINS,
    ),
    Case(
        "low_qualifier=8",
        SHOWDOWN.format("split=high_low {}") + " | Ann As Ad 9c 8h 3s | Bob 9s 6d 2c 7h 4s",
        "#> net Ann=0.05 Bob=0",
        ANN_WINS,
    ),
    Case(
        "declare=yes",
        SHOWDOWN.format("split=high_low {}"),
        '#! high  # turn "does not fit"',
        "high high | Ann As Ad 9c 8h 3s | Bob 9s 6d 2c 7h 4s | " + ANN_WINS,
    ),
    Case(
        "both_may_tie=yes",
        BIG_POT.format("split=high_low declare=yes low=ace_to_five {}")
        + " | both low | Ann 5s 4d 3c 2h As | Bob 5d 4h 3d 2c Ad",
        "#> net Ann=-0.10 Bob=0.20",
        "#> net Ann=0.15 Bob=-0.05",
    ),
    # 666
    Case("free_cards=2", TWO_SIXES, "#> owes 0.25", "#> owes 0 | x"),
    Case("first_price=0.10", TWO_SIXES, "#> owes 0.25", "#> owes 0.10"),
    Case("price_factor=3", "hand 666 free_cards=0 {} | As | x | 4s 2s | pay | 2h", "#> owes 0.50", "#> owes 0.75"),
    Case("price_cap=0.10", TWO_SIXES, "#> owes 0.25", "#> owes 0.10"),
    Case("ladder=table", "hand 666 {} | 6s | x | 4s 2s", "#> owes 0", "#> owes 0.25"),
    Case("match_cap=0.10", "hand 666 {} | Jh", "#> owes 0.15", "#> owes 0.10"),
    Case("match_when_deck_empty=no", SEVEN + " | Js", "#> owes 0.35", "#> owes 0 | 7c"),
    Case("check_ends_round=never", "hand 666 {} | As | x", '#! b .05  # turn "does not fit"', "b .05"),
    Case(
        "check_ends_round=after_match",
        "hand 666 {} | Jh | pay | x | As | x",
        '#! b .05  # turn "does not fit"',
        "b .05",
    ),
    Case("bet_after_bust=yes", "hand 666 {} | As | x | Qs", "#> next Cy", "#> next Ann | b .05"),
    Case("tie_stays=yes", TIED, "#> net Ann=0.10", "#> next Ann | 3c | #> net Ann=0.05 Bob=0"),
    # Draw games
    Case("draws=2", DRAW + " | x* | d 1 1 1 | x*", '#! d 1  # turn "does not fit"', "d 1"),
    Case("max_draw=5", DRAW + " | x*", "#! d 5  # max_draw", "d 5"),
    Case("ace_draws_four=no", DRAW + " | x*", "d 4 As", "#! d 4 As  # ace_draws_four"),
    Case("pass_to=right", "seat Dee | hand anaconda {}", "#> says to the left", "#> says to the right"),
    Case("early_betting=yes", "seat Dee | hand anaconda {}", '#! b .05  # turn "does not fit"', "b .05 c c c | b .05"),
    Case(
        "love_thy_neighbor=yes",
        "seat Dee | hand anaconda {} | " + ROLL,
        "#> net Ann=0.25 Cy=-0.10",
        "#> net Ann=0.10 Cy=0.05",
    ),
    Case(
        "last_needs_trips=yes",
        "hand jacks {} | b .05 f f",
        "#> net Ann=0.10",
        "#> next Ann | pass | #> pot 0.15 | hand | #> next Ann",
    ),
    Case(
        "bluffing=yes",
        "hand jacks {} | b .05 c c | d 3 3 3 | x*",
        "#! claim  # bluffing",
        "claim; pass pass | f f | #> net Ann=0.20",
    ),
    Case("ante_again=yes", KINGS + " | hand", "#> pot 0.15", "#> pot 0.30"),
    Case("match_cap=0.05", KINGS, "#> net Ann=0.10 Bob=-0.20", "#> net Ann=0 Bob=-0.10"),
    Case(
        "trade_seconds=60",
        "hand trees {} | @21:00 x*",
        "@21:02 Ann trade Bob 1",
        "#! @21:02 Ann trade Bob 1  # trade_seconds",
    ),
    Case(
        "cards=7",
        "hand weeping-willow {}",
        '#! Ann trade Bob 7  # cards "A trade is of 1 to 5 cards"',
        "Ann trade Bob 7",
    ),
    Case("trade_fee=0.10", WILLOW, "#> pot 0.10", "#> pot 0.20"),
    Case("trade_payer=first", WILLOW, "#> net Ann=-0.05 Bob=-0.05", "#> net Ann=-0.05 Bob=0"),
    Case("max_trades=1", WILLOW, "Cy trade Bob 1", "#! Cy trade Bob 1  # max_trades"),
    # Stud and blinds
    Case(
        "bring_in=0.05",
        "hand stud min_bet=0.10 {} | Ks 2d 9c",
        "#> next Ann",
        "#> next Bob | #> owes 0.05 | #! f  # bring_in",
    ),
    Case("bomb_pot=0.50", "hand holdem {}", "#> pot 0.15", "#> pot 1.50 | #> next * | 2c 3c 4c | #> next Ann"),
    Case(
        "buyin=20",
        "set ante=.05 {}",
        '#! Ann buyin  # notation "Say how much"',
        "Ann buyin cash | #> says buys $20.00 of chips in cash",
    ),
    Case(
        "jokers=1",
        DRAW,
        '#! Ann holds Jk  # card "not in this game\'s deck"',
        '#> says Wild: the joker | Ann holds Jk | #! Bob holds Jk  # card "is already"',
    ),
    Case("joker=bug", f"set jokers=1 | {SHOWDOWN} | Ann Jk Ks Kd 7c 8h; Bob 2s 2d 2h 9c Td", ANN_WINS, BOB_WINS),
    Case("rake=10%", f"{DRAW} | b .25 c c | Ann wins", "#> net Ann=0.60", "#> says $0.05 goes to | #> net Ann=0.55"),
    Case("rake_cap=0.10", f"set rake=50% | {DRAW} | b .25 c c | Ann wins", "#> net Ann=0.15", "#> net Ann=0.50"),
    Case("button=dead", "seat Dee | hand holdem {} | f f f | Bob away | hand", "#> pot 0.15", "#> pot 0.10"),
    Case("bets_follow_blinds=yes", "hand holdem {} | c c x | 2c 3c 4c", "b .05", "#! b .05  # min_bet | b .10"),
    Case("first_raise=min_bet", "hand holdem blinds=.05/.10/.20 {}", "#! r .15  # min_raise | r .20", "r .05"),
    Case("short_blind_counts=posted", f"{SHORT_BLIND} | raise pot", "#> owes 0.30", "#> owes 0.25"),
    Case("short_bet=complete", SHORT_BET, "raise to 1.25", "#! raise to 1.25  # min_bet | raise to 1"),
    Case("out_of_turn=backs_up", f"{DRAW} | allow Bob b .10", "#> next Cy", "#> next Ann | b .05 | #> next Bob"),
    Case(
        "open_pair=yes",
        "hand stud betting=fixed {} | Ks 3d 4d; x* | Kd 8c 9c",
        "#! b .25  # min_bet",
        "b .05 r .25 | #! r .05  # max_bet",
    ),
    Case("cap_heads_up=no", f"{DRAW} | b .05 f r .05 r .05 r .05", "#! r .05  # max_raises", "r .05 r .05"),
    Case("show_order=last_bettor", f"{DRAW} | x* | d 0 0 0 | x b .05 c c", "#> next Ann", "#> next Bob"),
    Case("odd_chip=suit", TIED_STUD, "#> net Ann=0.05 Bob=0", "#> net Ann=0 Bob=0.05"),
    Case("short_stub=burn_cards", SHORT_STUB, "#> says Shuffle in the discards", "#> says one card for everyone"),
    Case(
        "declare_first=yes",
        "hand draw split=high_low declare=yes {} | x* | d 0 0 0",
        '#! high  # turn "does not fit"',
        "high",
    ),
    Case("both_ways=no", "hand draw split=high_low declare=yes {} | showdown", "both", "#! both  # both_ways"),
    Case("ace_table=2", "hand draw {} | x*", "d 4 As", "#! d 4 As  # ace_draws_four"),
    Case("backing_in=not_after_a_tie", BOTH_TIES, "#> net Bob=0.05 Cy=0", "#> net Bob=-0.05 Cy=0.10"),
    Case("short_bring_in=posted", SHORT_BRING_IN, "#> owes 0.10", "#> owes 0.05"),
    Case("two_blinds=by_seat", "Cy away | hand holdem blinds=1/2 {}", "#> next Bob", "#> next Ann"),
    Case("stakes_stay=no", "hand stud ante=1 | misdeal | hand stud {}", "#> pot 3", "#> pot 0.15"),
    Case("tables_word=no", "hand stud {}", "allow wild 9", "#! allow wild 9  # turn"),
    Case(
        "short_lows=no",
        "hand three-card-guts split=high_low low_qualifier=8 {} | in in out | Ann K K 9; Bob A 2 8",
        "#> says Bob wins the low",
        "#> says Nobody has a hand for the low",
    ),
    Case("latest_word=no", "hand stud ante=1 {} | misdeal | set ante=2 | hand", "#> pot 6", "#> pot 3"),
    Case("even_ties=no", TWINS, "#> net Ann=0.05 Bob=0.05", "#> net Ann=0.10 Bob=0"),
    Case("false_opener=plays", FALSE_OPENER, "#> net Bob=0.15", "#> net Ann=0.15"),
    Case("in_binds=no", "hand five-card-guts {} | in in out | Ann wins", "#> pot 0.15", "#> pot 0"),
    Case("small_blind=0.10", "hand holdem {}", "#> pot 0.15", "#> pot 0.20"),
    Case("big_blind=0.25", "hand holdem {}", "#> owes 0.10", "#> owes 0.25"),
    Case("straddle=0.20", "hand holdem {}", "#> next Cy", "#> next Ann | #> owes 0.15"),
    Case("big_blind_ante=0.10", "hand holdem {}", "#> pot 0.15", "#> pot 0.25 | #> owes 0.10 | #> net Bob=-0.20"),
    Case(
        "ante_first=yes",
        "hand holdem big_blind_ante=.10 table_stakes=yes stacks=5/.15/5 {} | c c | showdown Ann Bob Cy | Bob wins",
        "#> net Bob=0.20",
        "#> net Bob=0.10",
    ),
    Case("blinds=0/0/.10", "hand holdem {}", "#> next Cy", "#> next Ann | #> pot 0.10"),
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.setting)
def test_a_toggle_changes_the_outcome(case):
    def sheet(setting, outcome):
        return f"seat Ann Bob Cy | {case.sheet.format(setting)} | {outcome}".replace(" | ", "\n")

    play(sheet("", case.without))
    play(sheet(case.setting, case.with_it))
    with pytest.raises((AssertionError, Refusal, pytest.fail.Exception)):
        play(sheet("", case.with_it))


def test_every_toggle_has_a_case():
    toggles = {name for game in GAMES for name in Rulebook().game(game).toggles}
    in_the_stored_nights = {"ask_up_cards", "low_can_win"}  # these take a house game, as `tests/releases` has
    toggles -= {"banker", "round_payments"}  # these change no hand, and `tests/ledger` has their cases
    assert toggles <= {case.setting.split("=")[0] for case in CASES} | in_the_stored_nights


def test_the_more_specific_value_wins(tmp_path):
    house = tmp_path / "house.yaml"
    house.write_text("ante: 0.10\ngames:\n  trees: {ante: 0.20}\n")
    play(
        """
        seat Ann Bob Cy
        hand five-card-draw
        #> pot 0.30
        misdeal; set ante=0.15; hand five-card-draw
        #> pot 0.45
        misdeal; hand weeping-willow
        #> pot 0
        misdeal; hand trees
        #> pot 0.60
        misdeal; set trees ante=0.25; hand trees
        #> pot 0.75
        misdeal; hand trees ante=1
        #> pot 3
        misdeal; hand
        #> pot 3
        misdeal
        #! set 666 wild=2  # wild "locks wild"
        #! hand trees first_price=1  # key
        #! hand trees min_bet=0.50  # min_bet
        #! hand trees ante=0.07  # chip
        """,
        house,
    )
