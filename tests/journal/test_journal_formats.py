"""Every release opens the files that earlier ones wrote.

`formats/` has a database for each format, the sheet that was imported to make it, and what `ledger --json` then said.
Once a format is released, none of them is ever made again.
"""

import json
import shutil
from pathlib import Path

import pytest
from keeping import keep, rows, verified
from support import run, run_json

from referee.core.entries import unwrapped
from referee.formats.sheets import check_sheet
from referee.journal.codec import dump_entry
from referee.journal.journal import Journal
from referee.journal.schema import FORMAT
from referee.journal.session import Session
from referee.ledger.ledger import ledger_of
from referee.rulebook.house import House

FORMATS = Path(__file__).parent / "formats"


@pytest.fixture(params=range(1, FORMAT + 1))
def kept(request, db):
    """A kept database, which is copied to `db` so that no test writes to it."""
    file = FORMATS / f"format-{request.param}.db"
    shutil.copy(file, db)
    return file


@pytest.mark.filterwarnings("ignore:.*now has format")
def test_it_opens_verifies_and_goes_on(db, kept):
    then = json.loads(kept.with_suffix(".json").read_text("utf-8"))
    with Journal(db) as journal:
        session = Session.open(journal, None)
        now = ledger_of(session).data
        assert {key: now[key] for key in then} == then
        assert session.table.status()["next"] == {"player": "Tom", "may": ["call", "raise", "fold"], "owes": "0.10"}
        session.enter("f f; chop")
        session.enter("amend 12 b .05")
        session.enter("hand two-down")
    found = verified(db, seal=then["seal"])
    assert found.ok
    assert not found.unguarded
    assert not any(each.drifts for each in found.sessions)


def test_its_entries_read_back_as_the_sheet_has_them(db, kept):
    table, refusal, _ = check_sheet(kept.with_suffix(".txt").read_text("utf-8"), "sheet", House())
    assert refusal is None
    with Journal(db) as journal:
        events = Session.open(journal, None).record.events()
    assert [event[:7] for event in events] == [event[:7] for event in table.record.events()]
    keys = {key for event in events for key in json.loads(dump_entry(event.entry))}
    assert keys >= set("verb player cents how cards numbers other names text game settings allow instead".split())


def test_the_entries_that_came_with_format_2_read_back_too(db):
    shutil.copy(FORMATS / "format-2.db", db)
    table, _, _ = check_sheet((FORMATS / "format-2-newer.txt").read_text("utf-8"), "sheet", House())
    with Journal(db) as journal:
        session = Session.open(journal, "newer")
        *typed, bet, fold = session.record.events()
        assert session.table.status()["next"]["player"] == "Gil"
    assert [event[:7] for event in typed] == [event[:7] for event in table.record.events()]
    assert (bet.entry.phone, fold.entry.request) == ("Dan", "tap Flo")
    entries = [*(event.entry for event in typed), *(unwrapped(event.entry) for event in typed)]
    for field in ("joining", "modifiers", "ids", "only", "pins", "amounts"):
        assert any(getattr(entry, field, None) for entry in entries), f"no entry has {field}"


def test_the_tables_never_change_without_a_new_format(db, tmp_path):
    parts = "SELECT part.name, field.* FROM sqlite_master part LEFT JOIN pragma_table_info(part.name) field"
    keep(db)
    assert set(rows(db, parts)) == set(rows(shutil.copy(FORMATS / f"format-{FORMAT}.db", tmp_path), parts))


def test_the_tournament_the_called_games_and_the_payments_of_format_3_keep_their_money(db, tmp_path):
    then = json.loads((FORMATS / "format-3-newer.json").read_text("utf-8"))
    shutil.copy(FORMATS / "format-3.db", db)
    (dollars,) = run_json("tab")["other_currencies"]
    assert dollars["transfers"] == then["tab"]
    exported = ("--db", tmp_path / "exported.db")
    run("import", FORMATS / "format-3-newer.sheet", *exported)
    for night in (("--session", "newer"), exported):
        for question, figures in (("tournament", then["tournament"]["players"]), ("ledger", then["players"])):
            now = run_json(question, *night)["players"]
            assert {name: {key: now[name][key] for key in each} for name, each in figures.items()} == figures
