"""A PokerNow game is one night on the books, whichever of its files come in, and in whatever order."""

import csv
import io
import re
from datetime import date, timedelta
from pathlib import Path
from random import Random

import pytest
from support import run, run_json

from referee.formats.pokernow.reading import referee_log

LOG = (Path(__file__).parent / "cash-game.csv").read_text("utf-8")
LEDGER = (Path(__file__).parent / "cash-game-ledger.csv").read_text("utf-8")
NETS = {"Ann": "1.25", "Bob": "0.12", "Cy": "-0.50", "Dee": "-0.87"}
OTHER_LEDGER = LEDGER.replace(",12\n", ",112\n").replace(",125\n", ",25\n")


def bring(text, *flags, status=0):
    unit = ["--unit", "0.01"] if text.startswith("player_nickname") else []
    done = run("import", "-", *unit, *flags, stdin=text, status=status)
    return " ".join((done.stdout + done.stderr).split())


def books():
    players = run_json("ledger", "--all")["players"]
    assert {each["nights"] for each in players.values()} == {1}
    return {name: each["net"] for name, each in players.items()}


def up_to(words):
    """The log as it stood when this line was written."""
    heading, *rows = LOG.splitlines(keepends=True)
    return heading + "".join(rows[next(at for at, row in enumerate(rows) if words in row) :])


def days_ago(text, days):
    return text.replace("2024-05-04", str(date.today() - timedelta(days=days)))


def test_check_knows_a_log_by_its_heading():
    assert run_json("check", "-", stdin=LOG)["net"] == NETS


@pytest.mark.parametrize("files", [(LOG, LEDGER), (LEDGER, LOG)], ids=["log first", "ledger first"])
@pytest.mark.parametrize("nickname", ["Bob", "River Rat"])
def test_a_log_and_its_ledger_are_one_night(files, nickname):
    first, second = (text.replace('"Bob"', f'"{nickname}"') if text is LEDGER else text for text in files)
    bring(first)
    assert "agrees to the cent" in bring(second)
    assert books() == NETS
    assert len(run_json("status")["hands"]) == 4


def test_a_difference_is_shown_in_either_order():
    bring(LOG)
    said = bring(OTHER_LEDGER, status=2)
    assert "Bob was $0.12 and is now $1.12" in said
    assert "voids its hands" in said
    bring(OTHER_LEDGER, "--replace")
    assert books() == NETS | {"Ann": "0.25", "Bob": "1.12"}
    assert "Bob was $1.12 and is now $0.12" in bring(LOG, status=1)
    bring(LOG, "--replace")
    assert books() == NETS


@pytest.mark.parametrize("stop", ["ending hand #2", "raises to 19.75", "starting hand #4", "posts a bet of"])
def test_the_same_or_a_longer_log_doubles_nothing(stop):
    bring(up_to(stop))
    assert "more of the game" in bring(LOG)
    for again in (LOG, up_to(stop)):
        assert "on the books already" in bring(again, status=1)
    assert books() == NETS


def test_a_tournaments_log_is_chips_and_comes_in_once():
    log = LOG.replace("joined the game", "is in the tournament")
    assert "in chips" in bring(log)
    assert "on the books already" in bring(log, status=1)
    assert "Dee" not in run("ledger", "--all", status=None).stdout


@pytest.mark.parametrize("text", [LOG, LEDGER], ids=["log", "ledger"])
@pytest.mark.parametrize(
    ("days", "flags", "owed"), [(2, [], True), (9, [], False), (2, ["--settled"], False), (9, ["--unsettled"], True)]
)
def test_the_past_week_goes_on_the_tab(text, days, flags, owed):
    assert ("put on the tab" if owed else "marked as settled") in bring(days_ago(text, days), *flags)
    assert ("Dee pays" in run("tab").stdout) == owed


def test_a_payment_outlasts_the_ledger_that_a_log_replaces():
    bring(days_ago(LEDGER, 1))
    run("do", "Dee give Ann 0.87")
    bring(days_ago(LOG, 1))
    tab = run("tab").stdout
    assert "Cy pays" in tab
    assert "Dee pays" not in tab


def test_an_id_under_a_new_nickname_is_offered_as_a_merge():
    bring(LOG)
    said = bring(LOG.replace("2024-05-04", "2024-05-11").replace("Bob @", "Zed @"))
    assert re.search("merge (Zed Bob|Bob Zed)", said)


def _damaged(random):
    heading, *rows = LOG.splitlines()
    for _ in range(random.randint(1, 3)):
        at, other = random.randrange(len(rows)), random.choice(rows)
        row = rows[at]
        cut = random.randrange(len(row) + 1)
        amount = random.choice(["0", "0.01", "7.77", "999999999999999"])
        rows[at : at + 1] = random.choice(
            [
                [],
                [row, row],
                [row[:cut]],
                [row[:cut] + random.choice('",♠@\0\x1b9') + row[cut:]],
                [re.sub(r"\d+\.\d\d\b", amount, row, count=1)],
                [row.replace("Ann @ aaaaaaaaa1", "Cy @ ccccccccc3")],
                [",".join([other.rsplit(",", 2)[0], *row.rsplit(",", 2)[1:]])],
            ]
        )
    return "\n".join([heading, *rows])


def test_a_damaged_log_is_refused_by_row_or_loses_no_money():
    taken = 0
    for seed in range(200):
        log = referee_log(_damaged(Random(seed)))
        log.status()
        if log.refusal:
            assert re.search(r"[Rr]ow \d+", log.refusal.message), seed
        else:
            taken += 1
            assert sum(log.nets.values()) == 0, seed
    assert 10 < taken < 190


def test_the_host_says_whether_a_log_is_chips_or_money():
    heading, rows = LOG.split("\n", 1)
    last = '"The player ""Ann @ aaaaaaaaa1"" is in the tournament with a stack of 51.25.",2024-05-04T14:00:00.000Z,'
    marked = f"{heading}\n{last}{'9' * 15}\n{rows}"
    assert "so its amounts are chips" in bring(marked, "--dry-run")
    assert ", in chips." in bring(LOG, "--chips")
    assert run_json("ledger", "--all")["players"] == {}
    assert "is for a PokerNow log" in bring(LEDGER, "--chips", status=2)
    bring(marked, "--money", "--another")
    assert books() == NETS


def test_a_log_that_could_be_either_is_not_stored_until_the_host_says():
    entries = [
        'The player "Ann @ a" joined the game with a stack of 5000.',
        '-- starting hand #1 (No Limit Texas Hold\'em) (dealer: "Ann @ a") --',
        'Player stacks: #1 "Ann @ a" (5000) | #2 "Bob @ b" (5000)',
        '"Ann @ a" posts a small blind of 25',
        '"Bob @ b" posts a big blind of 50',
        '"Ann @ a" folds',
        'Uncalled bet of 25 returned to "Bob @ b"',
        '"Bob @ b" collected 50 from pot',
    ]
    rows = ['"{}",2024-05-04T20:00:00Z,{}\n'.format(entry.replace('"', '""'), at) for at, entry in enumerate(entries)]
    text = "entry,at,order\n" + "".join(reversed(rows))
    assert "Add --chips for a tournament, or --money" in bring(text, status=2)
    bring(text, "--money")
    assert books() == {"Ann": "-25.00", "Bob": "25.00"}


@pytest.mark.parametrize("separator", ";\t")
def test_a_log_that_was_saved_again_by_a_spreadsheet(separator):
    saved = io.StringIO()
    csv.writer(saved, delimiter=separator).writerows([["Thursday"], [], *csv.reader(io.StringIO(LOG)), [" "]])
    assert run_json("check", "-", stdin=saved.getvalue())["net"] == NETS


def test_a_log_on_the_books_shows_that_its_ledger_is_in_cents():
    bring(LOG)
    assert "agrees to the cent" in run("import", "-", stdin=LEDGER).stdout
    assert "--unit" in run("import", "-", stdin=OTHER_LEDGER, status=2).stderr
