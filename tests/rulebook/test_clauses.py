"""Calls with clauses, in the dealer's own words."""

import pytest
from support import play

from referee import Refusal, Table
from referee.rulebook.book import Rulebook
from referee.rulebook.describe.terms import whole_game
from referee.rulebook.modifiers import Modifier
from referee.rulebook.source import read_yaml

STUD = "Kh 8d; x*; Kd 9h; x*; Kc 2c; x*; 5c Jd; x* | x*"  # Ann shows three kings


def said(line):
    table = Table()
    table.enter("seat Ann Bob Cy Dee")
    return [str(ruling) for ruling in table.enter(line)]


@pytest.mark.parametrize(
    ("words", "notation"),
    [
        ("seven stud follow the king and threes pay the pot", "seven-card-stud +follow-rank:K +pays:3:pot"),
        ("black lady kills, seven stud", "seven-card-stud +kills:Qs"),
        ("stud, red threes pay a quarter, tens pay a dime", "seven-card-stud +pays:3d,3h:0.25 +pays:T:0.10"),
        ("stud with a five dollar cap and threes match the pot", "seven-card-stud +pays:3:pot match_cap=5.00"),
        ("baseball, threes match the pot", "baseball three_price=pot"),
        ("baseball, fours cost a quarter", "baseball four_price=0.25"),
        ("stud, fours cost a quarter", "seven-card-stud +pays:4:0.25"),
        ("chicago, high heart in the hole takes half", "chicago hole_suit=hearts"),
        ("anaconda, pass three to the right", "anaconda pass_to=right"),
        ("anaconda pass two left", "anaconda +pass:2:left"),
        ("draw, pass one to the right", "five-card-draw +passing-first:1:right"),
        ("seven stud, last card down", "seven-card-stud"),
        ("draw, anything opens", "five-card-draw"),
        ("draw, queens or better to open", "five-card-draw +openers:Q"),
        ("omaha, two boards", "double-board-omaha"),
        ("guts, three legs", "guts +legs legs=3"),
        ("follow the king", "seven-card-stud +follow-rank:K"),
        ("lowball", "five-card-draw split=low"),
        ("plo", "omaha betting=pot_limit"),
        ("666", "666"),
        ("seven stud, seventh card up", "seven-card-stud +last-card-up"),
        ("five card stud, fifth street down", "five-card-stud last_card_down=yes"),
        ("seven stud, last card down and dirty", "seven-card-stud"),
        ("guts, pot capped at five dollars", "guts match_cap=5.00"),
        ("guts, five dollar limit", "guts match_cap=5.00"),
        ("three card guts, losers match the pot", "three-card-guts"),
        ("draw, losers match the pot", "five-card-draw +losers-match"),
        ("baseball, rainout", "baseball +redeals:Qs"),
        ("baseball, rainout on black sevens", "baseball +redeals:7c,7s"),
        (
            "baseball, nines wild and threes wild, fours get an extra card",
            "baseball wild=9,3 four_price=0.00 extra_card=down",
        ),
        ("baseball, no peek", "night-baseball"),
        ("night baseball, no peek, deuces wild too", "night-baseball wild=3,9,2"),
        ("five card draw, jacks or better, trips to win", "jacks-trips"),
        ("stud, high spade deuces wild", "seven-card-stud +high-spade wild=2"),
        ("stud, up deuces wild", "seven-card-stud +wild-face-up:2"),
        ("stud, natural sevens take all", "seven-card-stud +natural-pair:7"),
        ("stud, no antes", "seven-card-stud ante=0.00"),
        ("stud hi lo, wheel is best low", "seven-card-stud split=high_low low=ace_to_five"),
        ("hold em, two boards", "holdem +two-boards"),
        ("omaha, two boards, high low", "double-board-omaha split=high_low"),
    ],
)
def test_a_call_is_heard_and_its_notation_deals_the_same_hand(words, notation):
    spoken = said(words)
    assert spoken[0] == f"Taken as `hand {notation}`."
    assert set(said(f"hand {notation}")) <= set(spoken)


@pytest.mark.parametrize(
    "text",
    [
        "stud, sevens kill | Ks 7d | #> net Ann=0.05",
        "stud, queen of spades redeals | Qs | hand | #> pot 0.20",
        "baseball, threes and nines pay a dime | 3s | #> owes 0.10 | pay | 9d | #> owes 0.10",
        "baseball, fours and fives buy a card for a dime | 4s | buy | 8d | #> pot 0.20 | #> next Bob",
        f"stud, low heart takes half | {STUD} | Ann 3h 7d Ad; Bob 2h 4d 6c | #> net Ann=0",
        f"stud, high and low spade split the pot | {STUD} | Ann 3h 7d Ad; Bob 2s 4s 6c | #> net Bob=0.05",
        f"stud, high and low spade split the pot | {STUD} | Ann 3s 7d Ad; Bob 2h 4s 6c | #> net Bob=0",
        f"stud, high and low spade split the pot | {STUD} | Ann 3h 7d Ad; Bob 2h 4d 6c | #> net Ann=0.05",
        "cincinnati, middle card and all like it wild | x*; 2c; x*; 8d; x*; 5h; x*; Jc; x*; Kd; x* "
        "| Ann As Ad 3c 9h 7s; Bob 5s 5d 3d 4h 6s | #> net Bob=0.05",
        "hold em, no blinds, quarter ante | #> pot 0.50 | #> next Ann | x x | Ks 7d 2c | b .05 f | #> net Ann=0.25",
        # Only the first board has a low. Ann has it, for a quarter of the pot and not a third.
        "omaha hi lo, two boards, ante a dollar | c x | showdown | 3c 4d 8h Ks Kd 9s 9d Th | Qc Jc "
        "| Ann As 2s 6h Jd; Bob Kc Kh 5d Td | #> net Ann=-0.55",
        "cincinnati, two boards | x*; 2c 3c; x*; 8d 3d; x*; 5h 3h; x*; Jc 9c; x*; Kd Qd; x* "
        "| Ann As Ad 4c 9h 7s; Bob 3s 6d Td 7h Qs | #> net Bob=0",
    ],
)
def test_a_clause_is_played(text):
    play("seat Ann Bob\n" + text.replace("|", "\n"))


def test_the_whole_game_is_said_back_with_the_reading_taken():
    rulings = said("stud hi-lo, deuces wild, sevens kill, no check raise")
    assert rulings[1].startswith(
        "The game is Seven-Card Stud with Death by Sevens; twos wild; high-low; no check raise"
    )
    assert "Only a card that is face up kills a hand." in rulings


@pytest.mark.parametrize(
    ("words", "refusal"),
    [
        ("seven stud, the winner buys the beer, deuces wild", "`the winner buys the beer` is not a rule"),
        ("seven stud, threes pay", "The nearest is `threes pay the pot`"),
        ("stud, threes pay 5", "could be"),
        ("five card stud, seventh card up", "for a game with seven cards each"),
        ("stud, high spade wild", "is not a rule"),
        ("stud, high spades wild", "is not a rule"),
        ("stud, pot capped at five dollars", "It has no match cap. Call the game without"),
        ("stud, queen of spades", "The nearest is `queen of spades"),
        ("five card draw, draw two", "`draw two` is not a rule"),
        ("five card draw, deuce to seven", "Add `low only` or `high low`"),
        ("stud, deuces not wild", "The nearest is `nothing wild`"),
        ("draw, sevens kill", "needs up cards"),
        ("hand stud +kills:zz", "takes ranks or cards"),
        ("hand stud +kills:3:4", "too many values"),
    ],
)
def test_no_clause_is_dropped(words, refusal):
    with pytest.raises(Refusal, match=refusal):
        said(words)


@pytest.mark.parametrize("call", ["stud", "seven card stud, deuces wild", "five card draw", "baseball."])
def test_a_call_in_mid_hand_is_told_how_to_end_the_hand(call):
    with pytest.raises(Refusal, match=r"not over.*misdeal"):
        play("seat Ann Bob Cy; hand holdem").enter(call)


@pytest.mark.parametrize("pattern", ["<card> steals", "(steals", "steals <", "[a] " * 30])
def test_a_faulty_pattern_is_refused_with_its_line(pattern):
    with pytest.raises(Refusal, match="line 2"):
        Modifier.read("steals", read_yaml(f'also_wild: 7\nsaid: ["{pattern}"]', "steals.yaml"))


def test_every_example_is_a_way_to_say_its_modifier():
    unheard = []
    for modifier in Rulebook().modifiers.values():
        try:
            said(f"seven stud, {modifier.example}")
        except Refusal as refusal:
            if refusal.rule != "modifier":  # that one was heard, and is not for stud
                unheard.append(modifier.name)
    assert not unheard


def test_a_banker_is_set_at_once_and_an_ante_from_the_next_hand():
    play("""
        seat Ann Bob Cy
        set banker=Cy ante=.10
        #> says From the next hand: ante=0.10.
        #> says For settling up, from now on: banker=Cy.
    """)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ("anaconda pass_to=right", "pass to the right"),
        ("anaconda pass_to=2", "pass to the left, by 2 seats"),
        ("five-card-draw draws=2", "2 draws"),
        ("five-card-draw draws=1", "1 draw;"),
        ("baseball four_price=.25", "a four costs $0.25"),
    ],
)
def test_toggles_are_said_back_in_plain_words(call, words):
    rules = play(f"seat Ann Bob Cy Dee; hand {call}").engine.play.hand.rules
    assert words in whole_game(rules, [call.split()[1].partition("=")[0]])
