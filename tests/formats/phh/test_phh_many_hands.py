"""A file of many hands: every problem in it, the session that it makes, and its limits."""

import json
import tracemalloc
from random import Random

import pytest
import rtoml
from histories import DEAL, FOLDED, checked, history, several
from support import run, run_json

from referee import Refusal
from referee.formats.foreign import session
from referee.formats.phh import document, reading
from referee.formats.phh.document import sections
from referee.formats.phh.reading import import_phh

GOOD, CUT_OFF = history(FOLDED), history(f"{DEAL}; p3 cbr 6")
OUT_OF_TURN, NO_GAME = history(f"{DEAL}; p1 f"), history(FOLDED, variant="XX")


@pytest.mark.parametrize(("first", "second", "status"), [(OUT_OF_TURN, NO_GAME, 1), (NO_GAME, OUT_OF_TURN, 2)])
def test_a_check_reports_each_bad_hand_and_the_first_gives_the_status(tmp_path, first, second, status):
    (file := tmp_path / "five.phhs").write_text(text := several(GOOD, first, GOOD, second, GOOD))
    done = run("check", "--json", file, status=status)
    found = json.loads(done.stdout)
    assert [problem["message"][:6] for problem in found["problems"]] == ["Hand 2", "Hand 4"]
    assert found["problem"] == found["problems"][0]
    assert {text.split("\n")[problem["line"] - 1] for problem in found["problems"]} == {'  "p1 f",', 'variant = "XX"'}
    assert [hand["number"] for hand in found["hands"] if hand["finished"]] == [1, 3, 5]
    assert [f"line {problem['line']}: {problem['message']}" in done.stderr for problem in found["problems"]] == [
        True
    ] * 2
    assert done.stderr.endswith("2 problems, and 3 hands played to the end.\n")
    assert "Hand 2" in run("import", file, status=status).stderr


@pytest.mark.parametrize("broken", ["[3]\nantes = [1,,\n", "[3]\nvenue = 'Full\n", f"[1]\n{GOOD}"])
def test_a_hand_that_is_not_toml_is_the_first_problem_and_the_rest_are_checked(broken):
    text = several(GOOD, OUT_OF_TURN) + f"{broken}[4]\n{GOOD}"
    status = checked(text)
    assert [problem["kind"] for problem in status["problems"]] == ["unreadable", "illegal"]
    assert status["problem"]["line"] - text.count("\n", 0, text.rindex(broken)) in (1, 2)
    assert [hand["number"] for hand in status["hands"]] == [1, 2, 4]


@pytest.mark.parametrize(
    "extra",
    [
        "_notes = '''\n[9]\n'''\n",
        '_notes = """\\"""\n[9]\n""""\n',
        "_rows = [\n[1],\n[2] # last\n]\n",
        "# it's [9]\n_a = \"'''\"\n",
        "[1._more]\na = 1\n[[1._rows]]\nb = 2\n",
    ],
)
def test_a_file_is_cut_only_at_its_headings(extra):
    text = f"# Two hands\n[1]\n{GOOD}{extra}  [ 'the last' ] # of two\n{GOOD}".removesuffix("\n")
    assert {section.key: section.fields for section in sections(text, many=True)} == rtoml.loads(text)


def test_a_hand_that_is_cut_off_is_a_misdeal_unless_it_is_the_last(tmp_path):
    (file := tmp_path / "cut.phhs").write_text(several(CUT_OFF, GOOD, CUT_OFF, CUT_OFF))
    assert "cuts off 2 hands before the end: 1 and 3." in run("check", file).stdout
    assert "cuts off 2 hands before the end: 1 and 3." in run("import", file).stderr
    status = run_json("status")
    assert (status["pot"], status["net"]) == ("9.00", {"p1": "-2.00", "p2": "-1.00", "p3": "-6.00"})
    assert "Misdeal (the file stops here)" in run("replay", "1").stdout


@pytest.mark.parametrize(
    ("first", "second", "currency"),
    [
        ({}, {}, None),
        ({"event": "Cash game", "venue": "PokerStars"}, {}, None),
        ({"currency": "EUR"}, {"currency_symbol": "€"}, "€"),
        ({"currency": "CHF"}, {"currency": "CHF", "currency_symbol": ""}, "CHF"),
        ({"currency": "USD"}, {}, None),
        ({"currency": "USD"}, {"currency": "GBP"}, None),
        ({"currency": "USD", "level": 3}, {"currency": "USD", "level": 3}, None),
        ({"currency_symbol": "\x1b[2J"}, {"currency_symbol": "\x1b[2J"}, None),
    ],
)
def test_a_session_is_a_cash_night_only_if_every_hand_names_one_currency(first, second, currency):
    run("import", "-", stdin=several(history(FOLDED, **first), history(FOLDED, **second)))
    assert run_json("sessions")[0]["tournament"] is (currency is None)
    standings = run_json("ledger", "--all")
    assert (standings["currency"] if standings["players"] else None) == currency


def test_hundreds_of_names_come_back_from_a_sheet_of_short_lines(tmp_path, db):
    random, names = Random(1), [f"+/{number:03}" + "x" * 17 for number in range(220)]
    seatings = [names[at : at + 10] for at in range(0, 220, 10)] + [random.sample(names, 10) for _ in range(8)]
    actions = "; ".join([*(f"d dh p{at} ????" for at in range(1, 11)), *(f"p{at} f" for at in range(3, 11)), "p1 f"])
    fields = {"antes": [0] * 10, "blinds_or_straddles": [1, 2] + [0] * 8, "starting_stacks": [100] * 10}
    text = several(*(history(actions, **fields, players=seated, currency="USD") for seated in seatings))
    assert run_json("import", "-", stdin=text)["net"] == checked(text)["net"]
    run("export", "-o", sheet := tmp_path / "night.sheet")
    assert max(map(len, sheet.read_text("utf-8").split("\n"))) < 400
    assert run_json("import", sheet, "--another")["net"] == checked(text)["net"]
    assert [each["tournament"] for each in run_json("sessions")] == [False, False]


def test_a_check_parses_one_hand_at_a_time():
    text = several(*[GOOD + f"_padding = [{'{a=[]},' * 1000}]\n"] * 20)
    checked(GOOD)
    tracemalloc.start()
    try:
        assert len(checked(text)["hands"]) == 20
        assert tracemalloc.get_traced_memory()[1] < 10 * len(text)
    finally:
        tracemalloc.stop()


def test_a_hand_past_the_limit_is_refused_and_the_rest_are_checked():
    status = checked(several(GOOD + "#" * document.MAX_HAND_SIZE + "\n", GOOD))
    assert (status["problem"]["rule"], [hand["number"] for hand in status["hands"]]) == ("limit", [2])


def test_a_check_stops_at_the_limit_on_hands(monkeypatch):
    monkeypatch.setattr(document, "MAX_HANDS", 2)
    assert checked(several(GOOD, GOOD))["problem"] is None
    status = checked(several(GOOD, GOOD, GOOD))
    assert (status["problem"]["rule"], len(status["hands"])) == ("limit", 2)


def test_a_hand_that_passes_the_limit_on_names_is_refused(monkeypatch):
    monkeypatch.setattr(reading, "MAX_NAMES", 3)
    status = checked(several(GOOD, history(FOLDED, players=["p1", "p2", "Cy"]), GOOD))
    assert (status["problem"]["rule"], [hand["number"] for hand in status["hands"]]) == ("limit", [1, 3])


@pytest.mark.parametrize(("limit", "most"), [("MAX_HANDS", 2), ("MAX_ENTRIES", 15), ("MAX_HANDS_TIMES_NAMES", 6)])
def test_an_import_says_where_it_passes_a_limit(monkeypatch, limit, most):
    monkeypatch.setattr(session, limit, most)
    with pytest.raises(Refusal, match=rf"three\.phhs, line \d+: Hand 3: That is past the limit of {most} "):
        import_phh(several(GOOD, GOOD, GOOD), "three.phhs", many=True)


def dated(stack, clock):
    fields = {"year": 2009, "month": 7, "day": 5, "time_zone": "America/New_York", "currency": "USD"}
    return history(FOLDED, starting_stacks=[stack] * 3, **fields) + f"time = {clock}\n"


def test_a_night_has_the_times_of_its_hands():
    table = import_phh(several(dated(100, "20:15:00"), dated(90, "20:17:30")), "night.phhs", many=True)
    times = [event.time.isoformat() for event in table.record.events()]
    assert (times[0], times[-1]) == ("2009-07-05T20:15:00-04:00", "2009-07-05T20:17:30-04:00")


def test_dated_hands_count_once_and_two_tables_may_start_together(tmp_path):
    files = {
        "first": [dated(100, "20:15:00"), dated(90, "20:17:30")],
        "other-table": [dated(50, "20:15:00")],
        "overlap": [dated(90, "20:17:30"), dated(80, "20:19:00")],
    }
    for name, hands in files.items():
        (tmp_path / f"{name}.phhs").write_text(several(*hands))
    db = ("--db", tmp_path / "club.db")
    run("import", tmp_path / "first.phhs", *db)
    run("import", tmp_path / "other-table.phhs", *db)
    assert "1 of these hands already" in run("import", tmp_path / "overlap.phhs", *db, status=1).stderr


def test_hands_shared_among_cores_come_out_as_on_one():
    hands = [GOOD, OUT_OF_TURN, NO_GAME, history(f"{DEAL}; p3 cbr 3"), CUT_OFF] * 40
    text = several(*hands) + "[201]\nantes = [1,,\n"
    alone, shared = (reading.check_phh(text, many=True, cores=cores) for cores in (1, 2))
    assert shared.status == alone.status
    assert shared.refusal.message == alone.refusal.message
    assert shared.status["next"]
    assert len(shared.status["hands"]) == 160


def test_a_hand_that_was_paid_counts_though_a_show_after_it_is_refused():
    status = checked(history("d dh p1 AsAh; d dh p2 ????; d dh p3 ????; p3 f; p1 f; p2 sm AsKd"))
    assert status["problem"]["rule"] == "card"
    assert status["net"] == {"p1": "-1.00", "p2": "1.00", "p3": "0.00"}


def test_a_stack_must_be_whole_chips():
    status = checked(history(FOLDED, starting_stacks=[100, 100.5, 100], _chip=1))
    assert "stacks=100.00/100.50/100.00 (the hand line) is not a whole number" in status["problem"]["message"]
