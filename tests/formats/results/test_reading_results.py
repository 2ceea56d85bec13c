"""Results as hosts keep them: a file in, and each night's nets out."""

import io
from datetime import datetime
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from referee import Refusal
from referee.core.money import decimal
from referee.formats.results.choices import Choices, Undecided
from referee.formats.results.grids import grids_in
from referee.formats.results.reading import read_results

SAMPLES = Path(__file__).parent / "samples"
POKER_NOW = "player_nickname,player_id,session_start_at,session_end_at,buy_in,buy_out,stack,net\n"
TWO_NIGHTS = ["2026-02-19: Ann 11.50, Bob -11.50", "2026-03-05: Ann -20.00, Bob 20.00"]


def read(data, title="results", **answers):
    choices = Choices()
    for choice, typed in answers.items():
        choices = choices.with_answer(choice, typed)
    return read_results(grids_in(data.encode() if isinstance(data, str) else data, "results.csv"), title, choices)


def nights(data, **answers):
    return [
        f"{night.started.date()}: "
        + ", ".join(f"{name} {decimal(each.net)}" for name, each in sorted(night.players.items()))
        for night in read(data, **answers).nights
    ]


def workbook(**worksheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in worksheets.items():
        sheet = book.create_sheet(name.replace("_", " "))
        for row in rows:
            sheet.append(row)
    book.save(out := io.BytesIO())
    return out.getvalue()


def test_the_samples():
    assert nights((SAMPLES / "a-row-for-each-player.csv").read_bytes()) == [
        "2026-02-19: Ann 11.50, Bob -31.50, Cy 20.00",
        "2026-03-05: Ann -20.00, Bob 20.00",
    ]
    assert nights((SAMPLES / "a-column-for-each-night.csv").read_bytes()) == [
        "2026-02-19: Ann 11.50, Bob -31.50, Zoë 20.00",
        "2026-02-26: Ann 5.00, Zoë -5.00",
        "2026-03-05: Ann -20.00, Bob 20.00",
    ]
    (night,) = read((SAMPLES / "pokernow.csv").read_bytes(), unit="0.01").nights
    assert night.players == {"Ann": (4150, 2000), "Bob": (-2475, 5000), "Jh": (-1675, 2000)}


@pytest.mark.parametrize(
    "text",
    [
        "Date\tWho\tWon/Lost\n19 Feb 2026\tAnn\t11.5\n\tBob\t11.50-\nThu, March 5th, 2026\tann.\t−20\n\tBob\t+2e1",
        "Session ID,Day,Player Name,Buy-In Amount,Final Takeaway,ROI (%)\n1,46072,Ann,20,31.5,57\n"
        "1,46072,Bob,20,8.5,-57\n"
        "2,46086,Ann,20,,-100\n2,46086,Bob,20,40,100",
        "Datum;Spieler;Einsatz;Auszahlung\n19.02.26;Ann;1.020,00;1 031,50\n19.02.26;Bob;-20;8,5\n"
        "5.3.26;Ann;20;0\n5.3.26;Bob;20;40",
        "Poker\n2/19/2026\nName,In,Out\nAnn,20,31.5\nBob,20,8.5\nTotal,40,40\n\n3/5/2026\nName,In,Out\n"
        "Ann,20,0\nBob,20,40",
        "Date,Name,Buy-in,Rebuys,Winnings\n2/19/26,Ann,10,,21.5\n2/19/26,Bob,10,1,8.5\n3/5/26,Ann,10,1,0\n"
        "3/5/26,Bob,10,0,30",
        "Date,Name,Buy-in,Rebuy,Cash out\n2/19/26,Ann,10,,21.5\n2/19/26,Bob,10,10,8.5\n3/5/26,Ann,10,10,0\n"
        "3/5/26,Bob,10,0,30",
        "Player,Total,,Date,Player,Stakes,Net\nBob,8.5,,2/19/26,Ann,1/2,11.5\nAnn,-8.5,,,Bob,1/2,-11.5\n"
        ",,,3/5/26,Ann,1/2,-20\n"
        ",,,,Bob,1/2,20",
        "# Exported: 2026-06-17\nGame #,Date,Host,Ann,Bob,Pot\n1,2026-02-19,Cy,11.5,-11.5,40\n"
        "2,2026-03-05,Dee,-20,20,40\n"
        ",Total,,-8.5,8.5,80",
        "Ann,Bob,Date\n11.5,-11.5,2026-02-19\n-20,20,2026-03-05",
        "Rank,,5-Mar-26,19-Feb-26,12-Mar-26\n1,Bob,20,(11.50),0\n2,Ann,-20,11.5,0\n3,Cy,-,DNP,",
        ",2/19/2026,,3/5/2026,\nPlayer,Buy-in,Cash-out,Buy-in,Cash-out\nAnn,20,31.5,20,0\nBob,20,8.5,20,40",
        "Player,2/19/26 in,2/19/26 out,3/5/26 in,3/5/26 out\nAnn,20,31.5,20,0\nBob,20,8.5,20,40",
        ",Ann,,Bob,\nDate,In,Out,In,Out\n2/19/2026,20,31.5,20,8.5\n3/5/2026,20,0,20,40",
        "Player,2/12/26,2/19/26\nAnn,,11.5\nBob,,-11.5\n\nPlayer,3/5/26,3/12/26\nBob,20,\nAnn,-20,",
    ],
)
def test_many_ways_of_writing_the_same_two_nights(text):
    assert nights(text) == TWO_NIGHTS


def test_cents_a_row_that_is_no_player_and_two_games_on_dates_with_no_year():
    text = """Player,Totals ($),Totals (BB),Games,11/20,12/30,1/14 -1,1/14
BB,,,,10,10,20,20
Ann,$12.01,"1,256",4,8552,-3741,-3609,-1
J.T. (Ann's roommate),-$12.01,-5,4,-8552,3741,3609,1
,$0.00,,,,,,"""
    found = read(text, year="2025")
    assert [(str(night.started.date()), night.players["Ann"].net, night.gap) for night in found.nights] == [
        ("2025-11-20", 8552, 0),
        ("2025-12-30", -3741, 0),
        ("2026-01-14", -3609, 0),
        ("2026-01-14", -1, 0),
    ]
    assert "`BB`, which is not a player" in found.left_out[-1]


def test_someone_called_bb_is_a_player():
    assert nights("Player,2026-02-19\nBB,5\nAnn,-5") == ["2026-02-19: Ann -5.00, BB 5.00"]


@pytest.mark.parametrize(
    ("written", "dates"),
    [
        ("28/06 15/06 04/07 31/12", "2025-06-15 2025-06-28 2025-07-04 2025-12-31"),
        ("1/20 1/6 12/30 11/18", "2025-11-18 2025-12-30 2026-01-06 2026-01-20"),
        ("2/14 11/20", "2025-02-14 2025-11-20"),
        ("12/30/2019 1/6 2/17", "2019-12-30 2020-01-06 2020-02-17"),
    ],
)
def test_missing_years_follow_the_order_of_the_nights(written, dates):
    text = "Date,Ann,Bob\n" + "".join(f"{date},5,-5\n" for date in written.split())
    assert [night[:10] for night in nights(text, year=dates[:4])] == dates.split()


def test_a_pokernow_ledger_has_ids_with_many_nicknames_and_people_with_many_ids():
    rows = [
        '"01",a,,,100,,50,-50',
        '"Total",b,2026-03-05T13:00:00Z,,100,,300,200',
        '"bank",c,2026-03-05T12:30:00Z,,100,,0,-100',
        '"TOTAL",d,2026-03-05T12:20:00Z,2026-03-05T12:50:00Z,100,0,0,-100',
        '"say ""hi""",a,2026-03-05T12:10:00Z,2026-03-05T12:15:00Z,100,140,0,40',
    ]
    found = read(POKER_NOW + "\n".join(rows), unit="1")
    (night,) = found.nights
    assert {name.lower(): each.net for name, each in night.players.items()} == {
        "say 'hi'": -1000,
        "total": 10000,
        "bank (player)": -10000,
    }
    assert night.gap == -1000
    assert all(words in " ".join(found.read) for words in ("also played as 01", "has 2 ids"))


@pytest.mark.parametrize(
    ("text", "flag", "answer", "first"),
    [
        (
            POKER_NOW + "A,a,2026-03-05 20:00,,20,,0,-20\nB,b,,,20,,40,20",
            "unit",
            "cents",
            "2026-03-05: A -0.20, B 0.20",
        ),
        ("Name,2026-03-05\nA,-2000\nB,2000", "unit", "1", "2026-03-05: A -2000.00, B 2000.00"),
        ("Name,3/5/2026\nA,-2\nB,2", "dates", "day first", "2026-05-03: A -2.00, B 2.00"),
        ("Name,26-03-05,26-03-12\nA,-2,1\nB,2,-1", "dates", "ymd", "2026-03-05: A -2.00, B 2.00"),
        ("Name,Mar 5\nA,-2\nB,2", "year", "2024", "2024-03-05: A -2.00, B 2.00"),
        ("Name, Buy In, Cash Out\nA, 7.50, 10\nB, 7.50, 5", "date", "2026-03-05", "2026-03-05: A 2.50, B -2.50"),
    ],
)
def test_what_is_ambiguous_is_refused_with_the_flag_that_decides_it(text, flag, answer, first):
    with pytest.raises(Undecided, match=f"--{flag} "):
        read(text)
    assert nights(text, **{flag: answer})[0] == first


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (
            "Date,Name,In,Out,Net\n2026-03-05,A,20,25,6\n2026-03-05,B,20,14,-6",
            "the result is what counts: `A` in row 2",
        ),
        ("Date,Name,In,Out\n2026-03-05,A,20,\n2026-03-05,B,20,40", "read as zero: `A` in row 2"),
        ("Date,Name,Net\n2026-03-05,A,3.3333\n2026-03-05,B,-3.33", "rounded: `A` in row 2"),
        (
            "Date;Name;Net\n2026-03-05;A;€1.250\n2026-03-05;B;-€1.250",
            "`€1.250` in row 2, column C is read as thousands",
        ),
        ("Date,Name,Net\n2026-03-05,A,3\n2026-03-05,A,-1\n2026-03-05,B,-2", "listed twice"),
        ("Date,Name,Net\n2026-03-05,A,3\n2026-03-05,B,-3\n2026-03-05,Cy,sick", "Row 4, `Cy`"),
    ],
)
def test_nothing_is_decided_in_silence(text, told):
    found = read(text)
    assert told in " ".join(found.read + found.left_out)


@pytest.mark.parametrize(
    ("data", "says"),
    [
        ("", "nothing in it"),
        ("Rank,Name,Knockouts\n1,Ann,3", "No players with results"),
        ("Date,Name,Net", "no player's result under them"),
        ("Date,Name,Net\n2026-03-05,Ann,about 5", "`about 5` in row 2, column C is not an amount"),
        ("Name,2026-03-05\nAnn,#REF!\nBob,5", "`#REF!` in row 2, column B"),
        ("Date,Name,Net\n2026-03-05,Ann,-1,200", "Row 2 has more fields"),
        ('Date,Name,Net\n2026-03-05,"Ann,5\n2026-03-05,Bob,-5\n', "quote is left open"),
        ("Date,Name,Net\n2026-03-05,Ann,5\nlast week,Bob,-5", "`last week` in row 3, column A is not a date"),
        ("Name,2/19/2026,26/2/2026\nAnn,1,1\nBob,-1,-1", "cannot be read month first"),
        ("Name,2026-02-30\nAnn,1\nBob,-1", "is not a date"),
        ("Name,2026-03-05\nAnn,$5\nBob,-€5", "are in \\$ and €"),
        ("Name,2026-03-05\nAnn,10\nBob,7", "Nobody in it ever loses"),
        ("Name,2026-03-05\nAnn,1e20\nBob,-.5", "past the limit"),
        ("Date,Buy in,Buy out,Profit\n2026-03-05,20,5,-15\n2026-03-12,20,25,5", "no column of players|No players"),
        ("Date,Pots,Change\n" + "".join(f"2026-03-0{day},90,-4\n" for day in range(1, 6)), "nowhere near adding up"),
        (b"\xd0\xcf\x11\xe0 old", "old or locked"),
        (b"PK\x03\x04 cut short", "not a workbook"),
    ],
)
def test_a_file_that_cannot_be_read_names_the_cause(data, says):
    with pytest.raises(Refusal, match=says):
        read(data)


def test_a_workbook_with_a_worksheet_for_each_night_and_one_of_standings():
    data = workbook(
        Standings=[["Name", "Total"], ["Ann", -8.5], ["Bob", 8.5]],
        Feb_19_2026=[["Name", "Net"], ["Ann", 11.500000000000002], ["Bob", -11.5]],
        Second=[[datetime(2026, 3, 5)], ["Name", "Net"], ["Ann", -20], ["Bob", "20"]],
    )
    assert nights(data) == TWO_NIGHTS
    assert read(data).left_out == ["Worksheet `Standings`, which has no nights."]


def test_running_totals_on_another_worksheet_are_not_counted_again():
    top = ["Name", datetime(2026, 2, 19), datetime(2026, 3, 5)]
    data = workbook(
        Nights=[top, ["Ann", 11.5, -20], ["Bob", -11.5, 20]], Running=[top, ["Ann", 11.5, -8.5], ["Bob", -11.5, 8.5]]
    )
    with pytest.raises(Undecided, match="--worksheet"):
        read(data)
    assert nights(data, worksheet="nights") == TWO_NIGHTS


CELLS = st.sampled_from(
    "Name|Date|Net|In|Out|Total|Game 1|Ann|BB||-|5|-2.5|1,200|3/5|2/29|2026-03-05|13.13.13|0000-01-01".split("|")
)


@settings(max_examples=300)
@given(st.lists(st.lists(CELLS, max_size=5), max_size=6))
def test_any_grid_is_read_or_refused(rows):
    try:
        found = read("\n".join(";".join(row) for row in rows), unit="1", dates="mdy", year="2025", date="2026-01-01")
    except Refusal as refusal:
        found = refusal
    assert found.message.endswith(".") if isinstance(found, Refusal) else all(night.players for night in found.nights)


@pytest.mark.parametrize(
    "text",
    [
        "Date,Player,Won,Lost\n2026-03-05,Ann,10,\n2026-03-05,Bob,,10\n",
        "Date,Player,Net,Wins,Losses\n2026-03-05,Ann,10,3,1\n2026-03-05,Bob,-10,1,3\n",
        "Date,Player,Buy-ins,Buy-in amount,Cash out\n2026-03-05,Ann,1,20,30\n2026-03-05,Bob,2,20,30\n",
        "Date,Player,# of buy-ins,Buy-in,Cash out\n2026-03-05,Ann,1,20,30\n2026-03-05,Bob,2,20,30\n",
        "Date,Player,# of buy-ins,Buy-in,Cash out\n2026-03-05,Ann,1,20,30\n2026-03-05,Bob,2,40,30\n",
        "Date,Player,Buy-in,Cash out\n2026-03-05,Ann,20,30\n2026-03-05,Bob,$20 + $20,30\n",
        "Date,Player,Starting stack,Ending stack\n2026-03-05,Ann,20,30\n2026-03-05,Bob,20,10\n",
        "Date,Ann Buy-in,Ann Cash-out,Bob Buy-in,Bob Cash-out\n2026-03-05,20,30,20,10\n",
        "Date,Ann in,Bob in,Ann out,Bob out,Total\n2026-03-05,20,20,30,10,0\n",
    ],
)
def test_other_ways_to_write_the_same_night(text):
    assert nights(text) == ["2026-03-05: Ann 10.00, Bob -10.00"]


@pytest.mark.parametrize(
    "text",
    [
        "First Name,Last Name,Date,Net\nMike,Lee,2026-03-05,4\nMike,Ray,2026-03-05,-4\nCy,,2026-03-05,even\n",
        "First Name,Surname,2026-03-05,2026-03-12\nMike,Lee,4,\nMike,Ray,-4,\nCy,,Even,\n",
    ],
)
def test_two_players_with_one_first_name_stay_two(text):
    assert nights(text) == ["2026-03-05: Cy 0.00, Mike Lee 4.00, Mike Ray -4.00"]


def test_an_online_player_with_no_nickname_goes_by_the_id():
    text = f"{POKER_NOW}Ann,a1,2026-03-05T12:00:00Z,,20,,30,10\n,b2,2026-03-05T12:00:00Z,,20,,10,-10\n"
    assert nights(text, unit="1") == ["2026-03-05: Ann 10.00, b2 -10.00"]


def test_a_column_gives_the_currency_and_two_are_never_added_up():
    text = "date,player,currency,net\n2026-03-05,Ann,EUR,4\n2026-03-05,Bob,€,-4\n"
    assert read(text).currency == "€"
    with pytest.raises(Refusal, match="Give each currency a file of its own"):
        read(f"{text}2026-03-12,Ann,$,1\n2026-03-12,Bob,$,-1\n")


@pytest.mark.parametrize(
    "written", ["Game 2 - Mar 5", "5thMar2026", "Mar052026", "5-Mar-26", "Thu 5 of March '26", "2026年3月5日", "46086"]
)
def test_a_date_among_other_words_and_in_other_spellings(written):
    text = f"Date,Name,Net\n{written},Ann,1\n{written},Bob,-1"
    assert nights(text, year="2026") == ["2026-03-05: Ann 1.00, Bob -1.00"]


@pytest.mark.parametrize("written", ["Mar 45", "31 Feb 2026", "2026-13-05"])
def test_a_day_that_does_not_exist_is_not_read_as_another(written):
    with pytest.raises(Refusal, match=f"`{written}` in row 2, column A is not a date"):
        nights(f"Date,Name,Net\n{written},Ann,1\n{written},Bob,-1", year="2026")
