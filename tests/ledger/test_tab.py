"""The tab: what is open from week to week, and how it is cleared."""

import sqlite3
from contextlib import closing

import pytest
from nights import enter, journal, store, tab
from support import run, run_json

from referee import Refusal
from referee.journal.session import Session
from referee.ledger import wording
from referee.ledger.ledger import ledger_of
from referee.ledger.marks import mark
from referee.ledger.period import Period
from referee.ledger.tab import statement_data, statements_in

FIRST = "@2026-03-05T20:00Z seat Ann Bob Cy; Ann net 8; Bob net -5; Cy net -3"
SECOND = "@2026-03-12T20:00Z seat Cy Ann; all buyin 10; Cy cashout 12; Ann cashout 8"


def payments(data):
    return [" ".join(transfer.values()) for transfer in data["transfers"]]


def marked(which, settled=True, until=None):
    with journal() as kept:
        return mark(kept, which, Period.read(None, until), settled=settled)


def latest_ledger():
    with journal() as kept:
        return ledger_of(Session.open(kept, None))


def test_it_adds_up_every_night_for_each_currency():
    store(FIRST)
    store("set currency=€; seat Ann Zoë; Zoë owe Ann 7")
    store("#| # tournament\nseat Ann Bob; set ante=1000; hand other; Bob wins")
    store(SECOND)
    found = run_json("tab")
    assert found["players"] == {"Ann": "6.00", "Cy": "-1.00", "Bob": "-5.00"}
    assert found["transfers"] == [
        {"from": "Cy", "to": "Ann", "amount": "1.00"},
        {"from": "Bob", "to": "Ann", "amount": "5.00"},
    ]
    assert [(each["currency"], payments(each)) for each in found["other_currencies"]] == [("€", ["Zoë Ann 7.00"])]
    assert all(words in run("tab").stdout for words in ("Bob pays Ann $5.00", "Zoë pays Ann €7.00"))


def test_before_any_night_it_is_empty_and_makes_no_file(db):
    assert tab()["players"] == {}
    assert "no nights" in run("tab").stdout
    with pytest.raises(Refusal, match="no night that is open"):
        marked("all")
    assert not db.exists()


def test_a_payment_by_someone_who_is_not_seated_counts_and_is_not_asked_back():
    store(FIRST)
    store(SECOND)
    enter("bo give Ann 5")
    assert payments(tab()) == ["Cy Ann 1.00"]
    ledger = latest_ledger()
    assert wording.other_nights(ledger) == ["Open from earlier nights: Ann +$8.00, Cy -$3.00 and Bob -$5.00."]
    assert wording.payments(ledger) == [("Cy", "Ann", "$1.00")]
    assert run_json("ledger", "--all")["players"]["Bob"]["nights"] == 1


def test_the_ledger_keeps_its_own_payments_and_shows_the_earlier_nights():
    store(FIRST)
    store(SECOND)
    found = run_json("ledger")
    assert payments(found) == ["Ann Cy 2.00"]
    assert found["earlier"]["players"] == {"Ann": "8.00", "Bob": "-5.00", "Cy": "-3.00"}
    assert payments(found["earlier"]) == payments(tab())
    assert all(words in run("ledger").stdout for words in ("alone: Ann pays Cy $2.00.", "Bob pays Ann $5.00"))


def test_paid_clears_the_tab_on_a_new_night_with_nobody_seated():
    store(FIRST + "; Cy buyin 20 cash")
    store("")
    assert enter("paid Bob")[-1] == "Bob hands Ann $5.00."
    enter("paid")
    assert set(tab()["players"].values()) == {tab()["bank"]} == {"0.00"}
    assert wording.verdict(latest_ledger()) == "Nobody owes anything."
    assert len(run_json("ledger", "--all")["sessions"]) == 1


def test_one_players_payment_leaves_the_rest_of_the_list_as_it_was_sent():
    nets = {"Ann": "6.40", "Bob": "3", "Cy": ".75", "Dee": "-3.05", "Eve": "-3.65", "Flo": "-3.45"}
    store("; ".join(f"seat {name}; {name} net {net}" for name, net in nets.items()))
    sent = payments(tab())
    store("seat Flo Eve Dee; all buyin 20")
    for name in ("Eve", "Dee", "Flo"):
        enter(f"paid {name}")
        enter("undo")
        enter(f"paid {name}")
        sent = [payment for payment in sent if not payment.startswith(name)]
        assert payments(tab()) == sent


def test_a_night_with_a_gap_or_a_pot_is_kept_out_and_the_tab_says_so():
    store("seat Ann Bob; all buyin 20; Ann cashout 25; Bob cashout 14.70", "short")
    store("seat Ann Bob; hand other", "unfinished")
    found = tab()
    assert (found["players"], found["bank"]) == ({"Ann": "0.00", "Bob": "0.00"}, "0.00")
    assert found["unfinished"] == ["short", "unfinished"]
    assert "In short, the counts are $0.30 short." in run("tab", "--json").stderr
    with pytest.raises(Refusal, match="still money in the pot"):
        enter("paid")
    enter("chop")
    enter("gap Bob", "short")
    assert payments(tab()) == ["Bob Ann 5.00"]


def test_a_payment_between_the_kitty_and_the_bank_needs_nobody_seated():
    store("seat Ann Bob; kitty owe Ann 3; bank give Ann 3")
    store("kitty give bank 3")
    assert (tab()["kitty"], tab()["bank"]) == ("0.00", "0.00")


def test_a_damaged_night_does_not_keep_tonight_from_being_settled(db):
    store(FIRST)
    store(SECOND)
    with closing(sqlite3.connect(db)) as connection:
        connection.executescript("DROP TRIGGER posting_no_update; UPDATE posting SET kind = 'odd' WHERE session = 1")
    ledger = latest_ledger()
    assert wording.payments(ledger) == [("Ann", "Cy", "$2.00")]
    assert "Earlier nights are not counted here" in wording.other_nights(ledger)[0]


def test_a_tournament_is_no_place_for_a_payment():
    store(FIRST)
    store("#| # tournament\nseat Ann Bob; Bob give Ann 5", "main event")
    assert "so do the payments recorded in main event" in tab()["notes"][0]
    with pytest.raises(Refusal, match="is a tournament"):
        enter("paid")


def test_a_night_is_dated_by_its_first_entry_and_the_bank_can_pay_up():
    run("new")
    run("do", "@2026-03-05T20:00 seat Ann Bob; all buyin 5 cash; Ann cashout 10; Bob cashout 0")
    assert run_json("tab", "Ann")["nights"][0]["date"] == "2026-03-05"
    run("do", "paid bank")
    assert run_json("tab")["transfers"] == []


def test_a_statement_goes_night_by_night():
    store(SECOND + "; all owe Cy 3; Ann give Cy 1", "second")
    store(FIRST, "first")
    store("seat Dee Cy; Dee owe Cy 1")
    marked("first")
    with journal() as kept:
        found = statement_data(statements_in(kept, "an"))
    assert [list(night.values()) for night in found["nights"]] == [
        ["first", "2026-03-05", "8.00", "0.00", "0.00", "-8.00", "0.00"],
        ["second", "2026-03-12", "-2.00", "-1.50", "1.00", "0.00", "-2.50"],
    ]
    assert payments(found) == ["Ann Cy 2.50"]
    assert "Ann owes $2.50" in run("tab", "Ann").stdout
    assert "Did you mean `Ann`" in run("tab", "Anne", status=2).stderr


def test_earlier_nights_are_settled_in_one_step_and_reopened_in_another():
    store(FIRST, "first")
    store(FIRST, "again")
    store(SECOND, "tonight")
    before, standings = tab(), run_json("ledger", "--all")
    assert payments(run_json("tab", "--settle", "earlier")) == ["Ann Cy 2.00"]
    assert run_json("ledger", "--all") == standings
    assert "marked as settled" in run("ledger", "--session", "first").stdout
    assert marked("all", settled=False, until="2026-03-05") == ["first", "again"]
    assert tab() == before


def test_what_is_entered_after_a_mark_is_on_the_tab():
    store(FIRST)
    marked("all")
    enter("amend 3 Bob net -6; amend 4 Cy net -2")
    assert payments(tab()) == ["Bob Cy 1.00"]
    enter("paid")
    assert payments(tab()) == []


def test_a_seat_that_is_taken_back_after_a_mark_gets_its_money_back():
    store("seat Ann Bob\nseat Cy; Cy owe Ann 4")
    marked("all")
    enter("undo")
    assert payments(tab()) == ["Ann Cy 4.00"]
    assert enter("paid")[-1] == "Ann hands Cy $4.00."


@pytest.mark.parametrize(
    ("words", "says"),
    [
        (("Ann", "--settle", "all"), "only one of"),
        (("--since", "2026"), "no dates of its own"),
        (("--settle", "frist"), "Did you mean `first`"),
    ],
)
def test_words_that_make_no_sense(words, says):
    store(FIRST, "first")
    assert says in run("tab", *words, status=2).stderr


@pytest.mark.parametrize(
    ("night", "verdict"),
    [
        ("Ann net 10; Bob net -8", "No payment is due yet."),
        ("Ann net 0.25; Bob net -0.25; set round_payments=1", "No payment is due. What is left stays on the tab."),
        ("Ann net 5; Bob net -5; Bob give Ann 5", "Nobody owes anything."),
    ],
)
def test_it_says_that_nobody_owes_only_when_everyone_is_square(night, verdict):
    store(f"seat Ann Bob; {night}")
    assert verdict in str(run("tab"))


def test_a_night_whose_debts_round_to_nothing_is_not_called_square():
    store("seat Ann Bob; Ann net 0.25; Bob net -0.25; set round_payments=1")
    assert "No payment is due. What is left stays on the tab." in str(run("ledger"))
