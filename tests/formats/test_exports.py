"""Text, CSV, the workbook and JSON."""

import io
import json
from collections import Counter
from datetime import datetime
from decimal import Decimal

import openpyxl
import pytest
from nights import EVENING, csv_rows, exported, journal, store
from support import run

from referee.formats.report import report_of
from referee.formats.xlsx import write_xlsx
from referee.journal.session import Session

AWKWARD = 'seat "=1+1" "-2+3" "@SUM(A1)" "a,b" "<r>x</r>" "Esc\x1b\x07"; hand other; "=1+1" wins'


def workbook(data):
    return openpyxl.load_workbook(io.BytesIO(data))


def test_text_for_a_chat():
    *message, seal = exported(EVENING, "text").decode().splitlines()
    assert message == [
        "Poker: 2026-03-05, Thursday, March 5, 2026, 2 hands",
        "",
        "Ann +$4.50",
        "Zoë +$2.50",
        "Bob -$7.00",
        "",
        "Bills:",
        "$9.00 to Bob for pizza: Ann $3.00, Zoë $3.00 and Bob $3.00",
        "",
        "Settle up in 3 payments, the fewest possible:",
        "Bob pays Ann $1.00",
        "Zoë pays Ann $0.50",
        "The bank pays Ann $20.00",
        "",
        "How that adds up:",
        "Ann is owed $21.50: +$4.50 at the table, -$3.00 for pizza, +$20.00 handed to the bank",
        "Zoë owes $0.50: +$2.50 at the table, -$3.00 for pizza",
        "Bob owes $1.00: -$7.00 at the table, +$6.00 for pizza",
        "The bank owes $20.00: -$20.00 received from Ann",
        "",
    ]
    assert len(seal) == len("Seal: ") + 16
    assert "The seal holds" in run("verify", "--seal", seal).stdout


def test_the_message_follows_corrections_and_counts_earlier_nights():
    store("seat Ann Cy; Cy owe Ann 2")
    sheet = "seat Ann Bob; Bob owe Ann 9 wine; Ann owe Bob 1\namend 2 Bob owe Ann 4 beer; strike 3"
    message = exported(sheet, "text").decode()
    assert "Bills:\n$4.00 to Ann for beer: Bob $4.00\n\n" in message
    assert "Ann is owed $6.00: +$4.00 for beer, +$2.00 from earlier nights" in message
    assert "Cy pays Ann $2.00" in message


def test_the_kitty_is_an_account_like_the_bank():
    sheet = "seat Ann Kitty; hand other ante=2; kitty 3; Ann wins; Ann collect 1"
    night = json.loads(exported(sheet, "json"))
    assert (night["kitty"], night["pot"], night["players"]["Ann"]["won"]) == ("3.00", "0.00", "0.00")
    assert night["transfers"] == [{"from": "Kitty", "to": "kitty", "amount": "3.00"}]
    assert {row[6] for row in csv_rows(sheet, "postings")[1:]} == {"Ann", "Kitty", "kitty", "pot"}
    assert "Kitty pays the kitty $9.00" in exported(sheet, "text").decode()


def test_csv_of_players_is_marked_as_utf8():
    assert exported(EVENING, "csv").decode().split("\r\n") == [
        "\ufeffplayer,bought,cashed,won,unrecorded,net,balance",
        "Ann,20.00,24.50,4.00,0.50,4.50,21.50",
        "Bob,20.00,13.00,-7.00,0.00,-7.00,-1.00",
        "Zoë,20.00,22.50,3.00,-0.50,2.50,-0.50",
        "",
    ]


def test_csv_of_hands():
    assert csv_rows(EVENING + "all back; hand; Ann put 1; misdeal; hand", "hands") == [
        ["hand", "game", "ended", "paid_in", "left_in_pot", "Ann", "Bob", "Zoë"],
        ["1", "666", "2026-03-05 23:00:00", "6.00", "0.00", "5.00", "-4.00", "-1.00"],
        ["2", "other", "2026-03-06 00:15:00", "7.00", "0.00", "-1.00", "-3.00", "4.00"],
        ["3", "other", "2026-03-06 00:15:00", "0.00", "0.00", "0.00", "0.00", "0.00"],
        ["4", "other", "", "3.00", "3.00", "-1.00", "-1.00", "-1.00"],
    ]


def test_csv_of_postings_has_legs_that_sum_to_zero_and_keeps_reversals():
    headings, *rows = csv_rows(EVENING, "postings")
    legs = [dict(zip(headings, row, strict=True)) for row in rows]
    postings, won = Counter(), Counter()
    for leg in legs:
        postings[leg["posting"]] += Decimal(leg["amount"])
        won[leg["account"]] += Decimal(leg["amount"]) * bool(leg["hand"])
    assert set(postings.values()) == {0}
    assert (won["Ann"], won["Bob"], won["Zoë"], won["pot"]) == (4, -7, 3, 0)
    amended = [(leg["booked_by"], leg["amount"]) for leg in legs if (leg["entry"], leg["account"]) == ("15", "Bob")]
    assert amended == [("15", "-7.00"), ("16", "7.00"), ("16", "-2.00")]


def test_no_name_is_a_formula_in_csv():
    names = ["'=1+1", "'-2+3", "'@SUM(A1)", "a,b", "<r>x</r>", r"Esc\x1b\x07"]
    assert [row[0] for row in csv_rows(AWKWARD, "players")[1:]] == names
    assert csv_rows(AWKWARD, "hands")[0][5:] == names
    assert {row[6] for row in csv_rows(AWKWARD, "postings")[1:]} == {*names, "pot"}
    assert csv_rows('seat "a;=1"', "players")[1][0] == "a;'=1"


def test_a_player_called_pot_is_not_the_pot():
    assert {row[6] for row in csv_rows('seat "pot" Bob; hand other', "postings")[1:]} == {"pot (player)", "Bob", "pot"}


def test_the_workbook_has_real_numbers_and_dates():
    book = workbook(exported(EVENING, "xlsx"))
    assert book.sheetnames == ["Players", "Hands", "Postings", "Payments"]
    assert list(book["Players"].values)[3] == ("Zoë", 20, 22.5, 3, -0.5, 2.5, -0.5)
    assert list(book["Hands"].values)[2] == (2, "other", datetime(2026, 3, 6, 0, 15), 7, 0, -1, -3, 4)
    assert list(book["Payments"].values)[3][:3] == ("bank", "Ann", 20)


def test_no_name_is_a_formula_in_the_workbook():
    book = workbook(exported(AWKWARD, "xlsx"))
    names = ["=1+1", "-2+3", "@SUM(A1)", "a,b", "<r>x</r>", r"Esc\x1b\x07"]
    assert [cell.value for cell in book["Players"]["A"][1:]] == names
    assert "f" not in {cell.data_type for sheet in book for row in sheet for cell in row}


def test_a_sum_too_long_for_excel_keeps_its_cents():
    book = workbook(exported("seat Ann; Ann buyin .01" + "; Ann buyin 1,000,000,000,000" * 10, "xlsx"))
    assert book["Players"]["B2"].value == "10000000000000.01"


def test_rows_past_a_sheets_limit_go_on_in_the_next():
    with journal() as kept:
        report = report_of(Session.open(kept, store(EVENING)))
    whole, split = workbook(write_xlsx(report)), workbook(write_xlsx(report, rows_per_sheet=4))
    pages = [list(sheet.values) for sheet in split if sheet.title.startswith("Postings")]
    assert max(map(len, pages)) == 4
    assert [row for page in pages for row in page[1:]] == list(whole["Postings"].values)[1:]
    assert "Players 2" not in split.sheetnames


def test_json_has_the_ledger_and_what_is_behind_it():
    night = json.loads(exported(EVENING, "json"))
    assert night["players"]["Zoë"]["net"] == "2.50"
    assert night["hands"][0]["net"] == {"Ann": "5.00", "Bob": "-4.00", "Zoë": "-1.00"}
    assert night["entries"][15]["entry"] == "amend 15 Bob put 2.00"
    reversal = {"entry": 15, "booked_by": 16, "hand": 2, "kind": "put", "from": "Bob", "to": "pot", "amount": "-7.00"}
    assert reversal in night["postings"]


@pytest.mark.parametrize("format", ["text", "csv", "json", "html"])
def test_control_characters_are_spelled_out(format):
    data = exported(AWKWARD + "; note \x1b", format)
    assert b"Esc\\" in data
    assert b"\x1b" not in data


@pytest.mark.parametrize("format", ["text", "csv", "xlsx", "json", "html", "sheet"])
@pytest.mark.parametrize("sheet", ["", "seat Ann Bob; hand 666\nundo"])
def test_a_night_with_nothing_in_it(sheet, format):
    assert exported(sheet, format)
