from datetime import UTC, datetime, timedelta

import pytest
from support import play, refused

from referee import Table
from referee.core.money import read_amount


def at_a_draw(seats="Ann Bob Cy", rules=""):
    return play(f"seat {seats}\nhand five-card-draw {rules}")


@pytest.mark.parametrize(
    ("typed", "cents"),
    {
        "0.25": 25,
        ".25": 25,
        "25c": 25,
        "25¢": 25,
        "$1": 100,
        "$.10": 10,
        "1.50": 150,
        "1,50": 150,
        "1,5": 150,
        "1,000": 100_000,
        "1,000.50": 100_050,
        "1.000,50": 100_050,
        "25": 2500,
        "Quarter": 25,
        "2€": 200,
    }.items(),
)
def test_amounts(typed, cents):
    assert read_amount(typed) == cents


@pytest.mark.parametrize("typed", ["0.255", "-5", "nan", "1e3", "1.500", "1,00,0", "$", ".", "½", "9" * 3000, "1_0"])
def test_what_is_no_amount_is_unreadable(typed):
    assert refused(at_a_draw(rules="betting=no_limit"), f"bet {typed}").kind == "unreadable"


@pytest.mark.parametrize(
    "typed", ["As Td 9c", "as td 9C", "A♠ 10♦ 9♣", "As,Td,9c", "As, 10d, 9c", "AsTd9c", "As/Td / 9c"]
)
def test_cards(typed):
    play(f"seat Ann Bob Cy\nhand stud\n{typed}\n#> says Ann shows A♠. Bob shows 10♦. Cy shows 9♣.")


def test_five_c_is_money_after_a_verb_that_takes_money():
    play("seat Ann Bob\nhand 666\n5c\n#> says turns 5♣\nb 5c c 5c\n#> pot 0.20")


def test_a_start_of_a_name_will_do_unless_it_fits_two_or_is_a_card():
    table = at_a_draw("Adam Alice Alina")
    assert refused(table, "Ad checks").kind == "illegal"  # the ace, and no cards are due
    table.enter("Ada checks")
    assert "`Alice` or `Alina`" in refused(table, "Ali checks").message
    table.enter("alic: x")


def test_a_name_that_reads_as_something_else():
    table = Table()
    assert "a name or an amount" in refused(table, "seat Ann 25").message
    for name in ("all", "Bank", '"all"', '""'):
        refused(table, f"seat {name}")
    play(
        """
        seat Pat JD Cy
        hand five-card-draw
        Pat bets .05; JD calls; c
        #! pat pat pat  # name "could be the player or not"
        #! pat d 3  # name "could be the player or not"
        Pat pat
        pat
        #> next Cy
        misdeal; hand stud
        #! JD 4s  # name "could be the player or not"
        "JD" 4s
        up Jd 9c
        #> says Pat shows J♦
        """
    )


def test_a_name_is_the_same_however_its_accents_were_typed():
    play("seat Zoe\u0308 李 ΣΟΦΟΣ\nhand five-card-draw\nZOË x; 李 x; σοφος x\n#> next Zoë\n#! seat zoë  # seat")


def test_one_betting_word_too_many_lands_on_nobody():
    play(
        """
        seat Ann Bob Cy
        hand five-card-draw
        #! x x x f  # round "one too many"
        #! c* c  # round "one too many"
        #! x x x; pot .15; f  # round "one too many"
        x x x d 1 1 1 b .05 c c; Ann muck; f
        #> net Cy=0.20
        """
    )


def test_x_star_does_not_call():
    refused(play("seat Ann Bob Cy\nhand five-card-draw\nb .05"), "x*")


def test_a_note_runs_to_the_end_of_the_line_and_a_comment_is_nothing():
    table = play('seat Ann Bob # Cy is late\nnote he said "never; again #1\n#> says he said "never; again #1')
    assert list(table.status()["net"]) == ["Ann", "Bob"]
    assert table.enter("  # only a comment") == []
    assert len(table.record) == 2


def test_times():
    table = Table()
    for line in ("@2026-03-05T23:59:10+00:00 note a", "note b", "@23:59 note c", "@0:01 note d", "@00:02", "note e"):
        table.enter(line)
    start = datetime(2026, 3, 5, 23, 59, 10, tzinfo=UTC)
    assert [(event.time - start) // timedelta(seconds=1) for event in table.record.events()] == [0, 0, 0, 110, 170]
    for time in ("@25:00", "@soon", "@", "@0001-01-01T00:00"):
        assert refused(table, f"{time} note f").rule == "time"


@pytest.mark.parametrize(
    ("line", "kind", "rule", "advice"),
    [
        ("jump", "unreadable", "notation", "not a player, a verb or a card"),
        ("Ann chekc", "unreadable", "notation", "Did you mean `check`?"),
        ("Flo buyin 20", "unreadable", "notation", "type `seat Flo` first"),
        ("Flo buys in", "unreadable", "notation", "type `seat Flo` first"),
        ("Anne checks", "unreadable", "name", "Did you mean `Ann`?"),
        ("set anti=1", "unreadable", "key", "Did you mean `ante`?"),
        ("set ante 1", "unreadable", "notation", "ante=VALUE"),
        ("set betting=limit", "unreadable", "betting", "spread, fixed, pot_limit or no_limit"),
        ("set anaconde ante=1", "unreadable", "game", "Did you mean `anaconda`?"),
        ("set deuce ante=1", "unreadable", "game", "deuce-seven-single-draw, deuce-seven-triple-draw"),
        ("set 666 wild=2", "illegal", "wild", "locks wild at 6"),
        ("b 1", "illegal", "max_bet", "bet $0.05-$0.25"),
        ("b .07", "illegal", "chip", "multiple of $0.05"),
        ("r .05", "illegal", "raise", "no bet to raise"),
        ("Bob x", "illegal", "turn", "Waiting for Ann"),
        ("allin", "illegal", "table_stakes", "check, bet"),
        ("hand", "illegal", "hand", "`NAME wins`, `chop` or `misdeal`"),
        ("x; Ann x", "illegal", "turn", "Nothing on this line was recorded."),
        ("b 1000000000001", "unreadable", "limit", "1,000,000,000,000"),
        ("note " + "a" * 4000, "unreadable", "limit", "4,000 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_a_refusal_names_the_rule_and_what_would_work(line, kind, rule, advice):
    refusal = refused(at_a_draw(), line)
    assert (refusal.kind, refusal.rule) == (kind, rule)
    assert advice in refusal.message


def test_a_pot_at_the_limit_can_still_be_folded_or_chopped():
    table = play("seat Ann Bob Cy\nhand 666 ante=300000000000\nJh\n#! pay  # limit")
    assert table.status()["next"]["may"] == ["fold"]
    table.enter("fold; chop")
    assert table.status()["net"] == {"Ann": "-300000000000.00", "Bob": "150000000000.00", "Cy": "150000000000.00"}


@pytest.mark.parametrize(
    ("typed", "game"), {"KINGS": "kings-and-little-ones", "cr": "crazy-pineapple", "pass": "anaconda"}.items()
)
def test_a_start_of_a_games_name_or_alias_will_do(typed, game):
    assert play(f"seat Ann Bob Cy Dee\nhand {typed}").status()["hands"][0]["game"] == game
