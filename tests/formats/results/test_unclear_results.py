"""Files that are easy to misread: each is read rightly, or the host is asked which column is which."""

import io

import openpyxl
import pytest
from test_reading_results import POKER_NOW, SAMPLES, TWO_NIGHTS, nights, read, workbook

from referee import Refusal
from referee.formats.results.choices import Undecided

ONE_NIGHT = ["2026-03-05: Ann 10.00, Bob -10.00"]


def sample(name, **answers):
    return read((SAMPLES / name).read_bytes(), title=name.partition(".")[0], **answers)


def changed(data, change):
    book = openpyxl.load_workbook(io.BytesIO(data))
    change(book)
    book.save(out := io.BytesIO())
    return out.getvalue()


@pytest.mark.parametrize(
    ("name", "answers", "players"),
    [
        ("one-person-two-ids.csv", {"unit": "0.01"}, {"Ann": (2000, 1000), "Bob": (-2000, 3200)}),
        ("a-name-like-a-comment.csv", {"unit": "0.01"}, {"# 1 Fish": (-700, 2000), "Ann": (700, 2000)}),
        ("rebuy-counts-read-as-dollars.csv", {}, {"Ann": (5000, 2000), "Bob": (-3000, 3000), "Cy": (-2000, 2000)}),
        ("initial-stack-3_14_24.csv", {}, {"Ann": (3000, 5000), "Bob": (-3000, 5000)}),
        ("euros-by-cell-format.xlsx", {}, {"Ann": (1250, None), "Bob": (-1250, None)}),
        ("worksheet-name-ends-in-a-space.xlsx", {"worksheet": "Results"}, {"Ann": (500, None), "Bob": (-500, None)}),
    ],
)
def test_the_samples_give_each_net_and_buy_in(name, answers, players):
    assert [night.players for night in sample(name, **answers).nights] == [players]


@pytest.mark.parametrize(
    ("name", "says"),
    [
        ("a-prize-read-as-a-net.csv", "prize .*is not a net"),
        ("a-formula-with-no-value.xlsx", "Cell C2 .* worksheet `Sheet`.* no value.* save it"),
        ("bad-date-in-unnamed-worksheet.xlsx", "`31/06/2024` in row 4, column A of worksheet `Summer` is not a date"),
    ],
)
def test_the_samples_that_are_refused(name, says):
    with pytest.raises(Refusal, match=says):
        sample(name)


def test_dates_run_together_with_their_times():
    found = sample("dates-with-times-run-together.csv").nights
    assert [(f"{night.started:%d %H:%M}", night.players["Ann"].net) for night in found] == [
        ("08 19:30", 1200),
        ("08 22:15", -300),
        ("15 00:00", 400),
    ]


def test_two_games_in_a_listing_are_told_apart_by_their_times():
    rows = "202603051900,Ann,5\n202603051900,Bob,-5\n202603052200,Ann,-1\n202603052200,Bob,1"
    assert nights(f"Date,Name,Net\n{rows}") == ["2026-03-05: Ann 5.00, Bob -5.00", "2026-03-05: Ann -1.00, Bob 1.00"]
    assert nights("Date,Name,Net\n202603051900,Ann,10\n202603051930,Bob,-10") == ONE_NIGHT


def test_a_stale_row_does_not_date_a_pokernow_ledger():
    found = sample("stale-row-2-later-night.csv", unit="0.01")
    assert found.nights[0].started.timestamp() == 1718456400  # 2024-06-15, 13:00 UTC
    assert "1 row from another day" in " ".join(found.read)


@pytest.mark.parametrize(
    "text",
    [
        POKER_NOW + "Ann,a,2024-06-15T13:10:00Z,,20,,30,10\nBob,b,,,20,,10,-10",
        "Date,Name,Net\n1/2,Ann,10\n1/2,Bob,-10",
        "Name,2020-01-01\nAnn,10\nBob,-10",
        "Poker 2020-01-01\nName,Net\nAnn,10\nBob,-10",
    ],
)
def test_a_given_date_takes_the_place_of_the_files(text):
    assert nights(text, unit="1", date="2026-03-05") == ONE_NIGHT


@pytest.mark.parametrize(
    ("flag", "answer", "says"),
    [
        ("date", "2026-01-01", "--date is for one night"),
        ("year", "2020", "--year is 2020"),
        ("columns", "Profit=net", "no column `profit`"),
        ("columns", "C=buy-in, rest=net", "either rest or"),
        ("columns", "A=winner", "--columns takes"),
    ],
)
def test_a_flag_that_cannot_be_obeyed_is_refused(flag, answer, says):
    with pytest.raises(Refusal, match=says):
        sample("a-row-for-each-player.csv", **{flag: answer})


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("Kto,Kiedy,Ile\nAnn,2026-03-05,10\nBob,2026-03-05,-10", "kto=player, Ile=net"),
        ("Ann,20,30\nBob,20,10", "A=player,B=buy-in,C=cash-out"),
        ("Name,Stake,Prize\nAnn,20,30\nBob,20,10", "Stake=buy-in"),
        ("Hand,Ann,Bob\n1,4,-4\n2,-1,1\n3,7,-7\nTotal,10,-10", "Hand=skip, rest=net"),
        ("Ann,Bob\n4,-4\n3,-3\n10,-10", "rest=running-total"),
        ("Who,First,Second\nAnn,4,6\nBob,-4,-6", "rest=net"),
        ("Name,Buy-ins,Each,Cash out\nAnn,1,20,30\nBob,2,20,30", "B=buy-in-count, C=buy-in"),
    ],
)
def test_an_unclear_layout_is_shown_and_then_read_as_the_host_says(text, columns):
    with pytest.raises(Undecided, match=r"has columns A \(`.*--columns"):
        read(text, date="2026-03-05")
    assert nights(text, columns=columns, date="2026-03-05") == ONE_NIGHT


def test_the_host_overrules_a_heading():
    assert nights("Name,Net,Real\nAnn,1,10\nBob,-1,-10", columns="Real=net", date="2026-03-05") == ONE_NIGHT


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("Running totals\nName,2026-03-05,2026-02-19\nAnn,-8.5,11.5\nBob,8.5,-11.5", "rest=running-total"),
        (
            "Date,Name,Cumulative\n2/19/26,Ann,11.5\n2/19/26,Bob,-11.5\n3/5/26,Ann,-8.5\n3/5/26,Bob,8.5",
            "C=running-total",
        ),
    ],
)
def test_running_totals_become_nets(text, columns):
    with pytest.raises(Undecided, match="--columns"):
        read(text)
    assert nights(text, columns=columns) == TWO_NIGHTS


def test_figures_that_creep_like_running_totals_are_asked_about():
    text = "Date,Ann,Bob,Cy\n2026-03-05,10,-4,-6\n2026-03-12,15,-9,-6\n2026-03-19,12,-9,-3"
    with pytest.raises(Undecided, match="or running totals"):
        read(text)
    assert nights(text, columns="rest=running-total")[1] == "2026-03-12: Ann 5.00, Bob -5.00"
    assert nights(text, columns="rest=net")[1] == "2026-03-12: Ann 15.00, Bob -9.00, Cy -6.00"


@pytest.mark.parametrize(
    "text",
    [
        "Date,Ann,Bob,Cy\n2026-03-05,20,-15,-5\n2026-03-12,35,-5,-30",
        "Date,Ann,Bob,Cy\n2026-03-05,20,-15,-5\n2026-03-12,45,10,-55\n2026-03-19,5,25,-30",
        "Date,Ann,Bob,Cy\n2026-03-05,20,-15,-5\n2026-03-12,-10,15,\n2026-03-19,30,,-45",
        "Date,Name,Balance\n2026-03-05,Ann,5\n2026-03-05,Bob,-5\n2026-03-12,Ann,-9\n2026-03-12,Bob,9",
    ],
    ids=["short", "jumpy", "blank when absent", "a balance"],
)
def test_figures_that_could_as_well_be_running_totals_are_asked_about(text):
    with pytest.raises(Undecided, match="or running totals"):
        read(text)
    assert not any(night.gap for night in read(text, columns="rest=running-total").nights)


@pytest.mark.parametrize("proof", ["Total,55,-20,-35", "2026-03-19,4,-4,"], ids=["sums", "an absence"])
def test_nets_that_cannot_be_running_totals_are_not_asked_about(proof):
    text = f"Date,Ann,Bob,Cy\n2026-03-05,20,-15,-5\n2026-03-12,35,-5,-30\n{proof}"
    assert nights(text)[1] == "2026-03-12: Ann 35.00, Bob -5.00, Cy -30.00"


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("Date,Name,Buy-in,Chips\n2026-03-05,Ann,20,3000\n2026-03-05,Bob,20,1000", "chips and not money"),
        ("Date,Name,Up,Down\n2026-03-05,Ann,10,\n2026-03-05,Bob,,-10", "No players with results"),
    ],
)
def test_chips_are_not_money_and_headings_are_not_players(text, says):
    with pytest.raises(Refusal, match=says):
        read(text)


@pytest.mark.parametrize(
    ("text", "ann"),
    [
        ("Name,Cash out,Net\nAnn,70,50\nBob,0,-50", (5000, 2000)),
        ("Name,Buy-ins,Net\nAnn,1,50\nBob,3,-50", (5000, None)),
        ("Name,Buy-in,Rebuy,Cash out\nAnn,20,x,45\nBob,20,no,15", (500, 4000)),
        ("Name,Buy-in,Rebuy,Cash out\nAnn,20,x,25\nBob,20,x,15", (500, 2000)),
        ("Name,Rebuys,Net\nAnn,1,50\nBob,3,-50", (5000, None)),
    ],
)
def test_a_cash_out_is_kept_and_a_count_is_not_money(text, ann):
    assert read(text, date="2026-03-05").nights[0].players["Ann"] == ann


def test_a_hidden_row_still_dates_the_rows_under_it():
    def hide(book):
        book.active.row_dimensions[4].hidden = True

    rows = [
        ["2026-02-19", "Ann", 11.5],
        [None, "Bob", -11.5],
        ["2026-03-05", "Cy", 9],
        [None, "Ann", -20],
        [None, "Bob", 20],
    ]
    assert nights(changed(workbook(Games=[["Date", "Name", "Net"], *rows]), hide)) == TWO_NIGHTS


def test_what_is_hidden_or_has_no_heading_is_named():
    def hide(book):
        book["Games"].row_dimensions[3].hidden = True
        book["Games"].column_dimensions["C"].hidden = True
        book["Old"].sheet_state = "hidden"

    day = "2026-03-05"
    rows = [["Date", "Name", "Net"], [day, "Ann", 10, 7], [day, "Cy", 99], [day, "Bob", -10], [None, "Total", "=C2+C4"]]
    data = changed(workbook(Games=rows, Old=rows), hide)
    assert nights(data) == ONE_NIGHT
    told = " ".join(read(data).left_out + read(data).read)
    for words in ("Row 3, which is hidden", "`Old`, which is hidden", "like the rest: C", "`7` in row 2, column D"):
        assert words in told


@pytest.mark.parametrize(
    ("style", "currency"),
    [("#,##0.00 [$€-407]", "€"), ('"£"0.00;[Red]-"£"0.00', "£"), ("[$-409]0.00", None), ("[$CHF] 0", "CHF")],
)
def test_a_number_format_gives_the_currency(style, currency):
    def dress(book):
        book.active["B2"].number_format = style

    assert read(changed(workbook(A=[["Name", "2026-03-05"], ["Ann", 1], ["Bob", -1]]), dress)).currency == currency
