"""Bills, bare results and settling up, on one night."""

import pytest
from support import play, refused

from referee.core.results import results_of
from referee.formats.sheets import check_sheet, write_sheet


def balances(table):
    results = results_of(posting for event in table.record.events() for posting in event.postings)
    return {name: results[id].balance for id, name in table.names.items()}


def test_a_bill_is_shared_among_those_named():
    table = play("seat Ann Bob Cy Dee; Ann and Dee owe Cy 4 wings; Ann Bob Cy owe Cy 3")
    assert balances(table) == {"Ann": -300, "Bob": -100, "Cy": 600, "Dee": -200}


def test_without_leaves_players_out_and_any_other_word_is_the_description():
    table = play("""
        seat Ann Bob Cy Dee
        all owe Bob 9 beer without Dee
        #> says Owed to Bob (beer): Ann $3.00, Bob $3.00 and Cy $3.00. Not sharing it: Dee.
        all owe Bob 4 pizza without olives
        #> says (pizza without olives)
        #! all owe Bob 9 without Dee and Zed  # name "`Zed`"
    """)
    assert balances(table) == {"Ann": -400, "Bob": 900, "Cy": -400, "Dee": -100}


@pytest.mark.parametrize(
    "words", ["beer except Cy", "beer except for Cy", "beer but not Cy", "beer not counting Cy", "without Cy beer"]
)
def test_other_ways_to_leave_a_player_out(words):
    table = play(f"""
        seat Ann Bob Cy
        #! all owe Bob 9 {words.replace("Cy", "Cyy")}  # name "`Cyy`"
        all owe Bob 9 {words}
        #> says (beer)
    """)
    assert balances(table) == {"Ann": -450, "Bob": 450, "Cy": 0}


def test_chips_that_come_back_after_a_cash_out_are_no_license_for_a_second():
    play("""
        seat Ann Bob Cy; all buyin 20; hand stud; Ann cashout 30; misdeal
        #! Ann cashout 30  # count "cashed out already"
        Ann cashout .05
    """)


def test_a_bill_can_follow_the_cash_outs_and_include_one_who_has_left():
    table = play("""
        seat Ann Bob Cy; all buyin 5
        Cy cashout 5
        all owe Bob 3 chips with Cy
        Ann cashout 5; Bob cashout 5
        all owe Ann 6 pizza
    """)
    assert balances(table) == {"Ann": 300, "Bob": 0, "Cy": -300}


def test_paid_records_the_payments_themselves():
    table = play("""
        seat Ann Bob Cy
        Ann net 7.50; Bob net -5
        #! paid  # paid "do not add up"
        #! Bob net -5  # count "already has a result"
        Cy net -$2.50
        paid Cy
        #> says Cy hands Ann $2.50
        #! paid Cy  # paid "no payment"
        paid
    """)
    assert set(balances(table).values()) == {0}
    assert "No payment is due" in refused(table, "paid").message
    sheet = list(write_sheet(table.record.events(), table.book.house, []))
    assert sheet[-2:] == ['"Cy" give "Ann" 2.50', '"Bob" give "Ann" 5.00']
    assert balances(check_sheet("\n".join(sheet), "sheet", table.book.house).table) == balances(table)


def test_someone_who_is_not_playing_can_be_put_on_the_books():
    play("""
        seat Ann Bob; seat Zed away
        Zed give Ann 5
        all owe Bob 4
        #> says Ann $2.00 and Bob $2.00.
        hand 666
        #> pot 0.10
        misdeal; seat Zed; hand
        #> pot 0.15
    """)


def test_a_second_cash_out_offers_a_recount_or_more_chips():
    table = play("seat Ann Bob; all buyin 20; Ann cashout 25")
    assert "`amend 3 Ann cashout 25.50`" in refused(table, "Ann cashout 25.50").message
    table.enter("allow")
    assert balances(table)["Ann"] == 3050


@pytest.mark.parametrize(
    ("line", "ann", "cy", "dee"),
    [
        ("all owe Bob 5 each", 500, 500, 500),
        ("everyone owes Bob 5 apiece for pizza", 500, 500, 500),
        ("all owe Bob 5 a head", 500, 500, 500),
        ("all owe Bob 5 pizza each", 500, 500, 500),
        ("all owe Bob $5 per person for beer except Cy", 500, 0, 500),
        ("all but Dee owe Bob 5 each", 500, 500, 0),
        ("Ann and Dee owe Bob 4 each", 400, 0, 400),
        ("Ann Dee owe Bob 4 dollars each wings", 400, 0, 400),
        ("Ann Dee owe Bob 50 cents", 25, 0, 25),
        ("all owe the kitty 1 each but Bob", 100, 100, 100),
        ("Ann owes Bob 2 dollars and 50 cents", 250, 0, 0),
        ("Ann owes Bob 2 bucks and a quarter for beer", 225, 0, 0),
        ("Ann owes Bob 2 and a half", 250, 0, 0),
        ("Ann owes Bob 3 quarters", 75, 0, 0),
        ("Ann owes Bob 3 dimes", 30, 0, 0),
        ("Ann owes Bob 2 grand", 200_000, 0, 0),
        ("Ann owes Bob 4 dollars for the cab ride home", 400, 0, 0),
        ("all owe Bob 4 quarters", 25, 25, 25),
        ("all owe Bob 24 pizza but Dee", 800, 800, 0),
        ("all owe Bob 24 pizza, not Dee or Cy", 1200, 0, 0),
        ("all owe Bob 24 but Dee pizza", 800, 800, 0),
        ("all owe Bob 24 pizza except Dee.", 800, 800, 0),
        ("all except Dee owe Bob 24 pizza", 800, 800, 0),
        ("all owe Bob 24 pizza but no wings", 600, 600, 600),
        ('all owe Bob 24 "2 pizzas each but Dee"', 600, 600, 600),
    ],
)
def test_a_bills_note_never_swallows_its_amount(line, ann, cy, dee):
    owed = balances(play(f"seat Ann Bob Cy Dee; all buyin 20\n{line}"))
    assert (owed["Ann"], owed["Cy"], owed["Dee"]) == (-ann, -cy, -dee)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Ann owes Bob 2 50", "`50` could be part of the amount"),
        ("Ann owes Bob 5 each", "does not say how many times"),
        ("Ann owes Bob 5 for beer and 3 for wings", "`3` could be part of the amount"),
        ("Ann owes Bob 5 x2", "`x2` could be part of the amount"),
        ("all owe Bob 24 for two pizzas", "`two` could be part of the amount"),
        ("all owe Bob 24 pizza plus $4 tip", "`$4` could be part of the amount"),
        ("all owe Bob 24 pizza, Dee didn't want any", "could say who shares"),
        ("all owe Bob 24 pizza but me", "could say who shares"),
        ("Ann Cy Dee owe Bob 24 pizza but Dee", "could say who shares"),
    ],
)
def test_a_note_that_could_change_the_bill_is_refused(line, cause):
    refused(play("seat Ann Bob Cy Dee"), line, words=cause)


@pytest.mark.parametrize(
    "line",
    [
        "all owe Bob 24 pizza, Dee didn't eat",
        "Bob paid 24 for pizza, Dee didn't have any",
        "Bob paid 24 for pizza but Dee had none",
    ],
)
def test_one_who_had_none_does_not_share_the_bill(line):
    owed = balances(play(f"seat Ann Bob Cy Dee; all buyin 20\n{line}"))
    assert (owed["Ann"], owed["Cy"], owed["Dee"]) == (-800, -800, 0)
