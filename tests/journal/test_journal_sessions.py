"""Starting, finding, resuming and listing sessions."""

import dataclasses
import shutil
import subprocess
import sys
from dataclasses import fields
from datetime import datetime
from pathlib import Path

import pytest
from keeping import NIGHT, keep, rows, table_after, verified
from support import ROOT, environment, run, run_json

from referee.core.entries import FAMILIES, DealEntry, MoveEntry, RemarkEntry, SeatEntry
from referee.core.errors import Illegal, Unreadable
from referee.core.verbs import Verb
from referee.engine.night import CalledGame, Carried, Night, Seat
from referee.journal import codec
from referee.journal.journal import Journal
from referee.journal.session import Moved, Session, sessions
from referee.rulebook.house import House
from referee.table.history import replay


@pytest.fixture
def journal(db):
    with Journal(db, create=True) as journal:
        yield journal


def test_a_missing_database_has_no_sessions_and_reading_makes_none(db):
    with Journal(db) as journal:
        assert sessions(journal) == []
        with pytest.raises(Unreadable, match="`referee new` starts one") as caught:
            Session.open(journal, None)
    assert caught.value.rule == "session"
    assert not db.exists()


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the data folder cannot be moved out of the user's way")
def test_the_data_folder_is_made_by_the_first_write(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    with Journal(None, create=True) as journal:
        assert not (tmp_path / "data").exists()
        Session.create(journal, None, House())
    assert (tmp_path / "data/referee/referee.db").is_file()


def test_a_path_is_never_read_as_a_uri(tmp_path):
    db = tmp_path / "50% & #1 é.db"
    keep(db)
    assert list(tmp_path.iterdir()) == [db]


def test_sessions_are_found_by_name_or_as_the_last_made(journal):
    for name in ("Thursday", "Août"):
        Session.create(journal, name, House())
    assert Session.open(journal, None).name == "Août"
    assert Session.open(journal, "THURSDAY").name == "Thursday"
    with pytest.raises(Unreadable, match="Did you mean `Thursday`"):
        Session.open(journal, "thrusday")
    with pytest.raises(Unreadable, match="Did you mean `Thursday`"):
        Session.open_or_start(journal, "thrusday", House)


@pytest.mark.parametrize(("name", "says"), [("AOÛT ", "already a session"), (" ", "1 to 100"), ("x" * 101, "1 to 100")])
def test_a_name_that_is_taken_or_unfit_is_refused(journal, name, says):
    Session.create(journal, "Août", House())
    with pytest.raises(Unreadable, match=says):
        Session.create(journal, name, House())
    assert len(sessions(journal)) == 1


def test_a_name_that_was_not_asked_for_is_made_unique(journal):
    table = table_after(["@2026-03-05T21:00-05:00 seat Ann Bob"])
    names = [Session.store(journal, None, table, suggested=word).name for word in ("", "", "night", "Night")]
    assert names == ["2026-03-05", "2026-03-05-2", "night", "Night-2"]


def test_a_session_is_started_only_with_its_first_accepted_line(db, journal):
    session, started = Session.open_or_start(journal, "thursday", House)
    with pytest.raises(Illegal, match="No hand"):
        session.enter("seat Ann Bob; check")
    session.enter("# nothing yet")
    assert started
    assert not db.exists()
    session.enter("seat Cy Dee")
    assert [(found.name, found.players) for found in sessions(journal)] == [("thursday", ["Cy", "Dee"])]
    assert not Session.open_or_start(journal, None, House)[1]


def test_an_import_that_is_interrupted_stores_nothing(db, journal):
    def interrupt(done):
        raise KeyboardInterrupt

    keep(db)
    before = db.read_bytes()
    with pytest.raises(KeyboardInterrupt):
        Session.store(journal, "import", table_after(NIGHT), progress=interrupt)
    assert db.read_bytes() == before
    assert Session.store(journal, "import", table_after(NIGHT)).name == "import"


def test_a_line_has_the_clocks_time_in_whole_seconds(journal):
    session, before = Session.create(journal, None, House()), datetime.now().astimezone().replace(microsecond=0)
    session.enter("seat Ann Bob")
    time = Session.open(journal, None).table.time
    assert before <= time <= datetime.now().astimezone()
    assert time.microsecond == 0


def test_two_people_typing_call_never_call_for_two_players(db, journal):
    keep(db, ["seat Ann Bob Cy Dee", "hand five-card-draw", "b .10"])
    with Journal(db) as other:
        mine, theirs = Session.open(journal, None), Session.open(other, None)
        theirs.enter("c", if_unchanged=True)
        with pytest.raises(Moved) as caught:
            mine.enter("c", if_unchanged=True)
        assert [(event.text, event.by) for event in caught.value.missed] == [("c", "Bob")]
        assert mine.table.status()["next"]["player"] == "Cy"
        mine.enter("c", if_unchanged=True)
        assert [event.by for event in theirs.catch_up()] == ["Cy"]
        assert theirs.catch_up() == []


def test_a_reader_keeps_its_own_view_while_another_corrects_a_past_hand(db, journal):
    keep(db, ["seat Ann Bob", "hand 666", "4s; b .10 f"])
    reader = Session.open(journal, None)
    Session.open(journal, None).enter("amend 2 hand 666 dealer Ann")
    assert reader.record.checkpoint(1).night.seat("Ann").won == 5
    reader.catch_up()
    assert reader.record.checkpoint(1).night.seat("Ann").won == -5


def test_an_older_copy_put_in_place_is_noticed(db, journal, tmp_path):
    keep(db)
    shutil.copy(db, tmp_path / "old.db")
    session = Session.open(journal, None)
    session.enter("c")
    shutil.copy(tmp_path / "old.db", db)
    with pytest.raises(Unreadable, match="older copy"):
        session.enter("pat")
    session.enter("c")
    assert verified(db).ok


def test_sessions_are_summed_up_oldest_first(db, journal):
    keep(db, house=House({"currency": "£"}))
    keep(db, [], "empty")
    first, second = sessions(journal)
    assert first[3:] == (2, 11, ["Ann", "Bob", "Cy"], 25, "£", False)
    assert first.last >= first.started
    assert (second.name, second.last, second.hands, second.entries) == ("empty", None, 0, 0)


@pytest.mark.parametrize("word", ["a\0b", "\x1b[2J", "back\\u0041", "Zoë", "\udc80", "🂡", '"', "007"])
def test_any_text_comes_back_as_it_went_in(db, journal, word):
    table = table_after([])
    entries = [
        SeatEntry(Verb.SEAT, names=(word, "Bob")),
        DealEntry(Verb.HAND, game="666"),
        MoveEntry(Verb.FOLD),
        RemarkEntry(Verb.NOTE, text=word),
    ]
    table.take(entries, word)
    Session.store(journal, word, table)
    session = Session.open(journal, word)
    assert session.name == word
    assert session.record.events() == [event._replace(checkpoints=(), rules=()) for event in table.record.events()]
    assert session.table.engine.night == table.engine.night
    assert verified(db).ok


def test_every_field_has_a_key():
    for family in set(FAMILIES.values()):
        assert set(codec._ENTRIES[family].keys) == {field.name for field in fields(family)}
    for shape, kind in (
        (codec._NIGHT, Night),
        (codec._SEAT, Seat),
        (codec._CALL, CalledGame),
        (codec._CARRIED, Carried),
    ):
        assert set(shape.keys) == {field.name for field in dataclasses.fields(kind)}


def test_rules_are_stored_once(db):
    for name in ("first", "second"):
        keep(db, ["seat Ann Bob", "hand 666; f", "hand; f", "hand ante=.10; f"], name)
    assert rows(db, "SELECT count(*) FROM rules") == [(2,)]
    assert rows(db, "SELECT count(*), count(DISTINCT rules) FROM event WHERE rules != ''") == [(6, 2)]


def test_the_work_does_not_grow_with_the_record(tmp_path):
    """Counted in the instructions that SQLite runs, which a busy machine does not change."""

    def steps(hands):
        with Journal(tmp_path / f"{hands}.db", create=True) as journal:
            Session.store(journal, None, table_after(["seat Ann Bob", *["hand 666; 4s; b .10 f"] * hands]))
            counted = []
            journal._connection.connection.set_progress_handler(lambda: counted.append(1), 1)
            session = Session.open(journal, None)
            for line in ("hand", "f", "undo", "f"):
                session.enter(line)
            replay(session.table, 2)
            return len(counted)

    assert steps(400) <= 1.05 * steps(10)


def test_editing_a_house_file_or_a_shipped_game_changes_no_past_hand(tmp_path):
    for folder in ("referee", "rules"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    house, own = tmp_path / "house.yaml", tmp_path / "ours.yaml"
    house.write_text("ante: 0.10\nown_games: [ours.yaml]\n")
    own.write_text("extends: five-card-draw\nrules: {ante: 0.50}\n")
    line = "seat Ann Bob Cy; hand 666; 4s; x; 2d 4h; x; 2c 4d 2h; pay; chop; hand ours; b .10"
    run("do", "--house", house, line)

    def seen():
        return [run_json(*command, cwd=tmp_path) for command in (["replay", "1"], ["ledger"], ["verify"])]

    before = seen()
    house.write_text("ante: 1\n")
    own.unlink()
    (tmp_path / "rules/games/666.yaml").write_text("steps: [ante, bet]\n")
    where = [sys.executable, "-c", "from referee.rulebook.shipped import RULES; print(RULES)"]
    found = subprocess.run(where, cwd=tmp_path, env=environment(), capture_output=True, text=True, check=True)
    assert Path(found.stdout.strip()).samefile(tmp_path / "rules")
    assert seen() == before
    assert before[-1]["sessions"][0]["differences"] == []


OLD_NIGHT = "@2020-01-01T20:00 seat Cy Dee"


@pytest.mark.parametrize("begin", [("new", "tonight"), ("do", "seat Eve", "--session", "tonight")])
def test_an_old_night_imported_during_a_game_does_not_take_its_place(begin):
    run(*begin)
    said = run("import", "-", "--session", "old", stdin=OLD_NIGHT).stdout
    assert "`referee ledger --session old` shows the results." in said
    run("do", "seat Ann Bob")
    assert run_json("ledger")["session"] == "tonight"
    assert {"Ann", "Bob"} <= run_json("ledger")["players"].keys()
    assert list(run_json("ledger", "--session", "old")["players"]) == ["Cy", "Dee"]


def test_with_no_game_in_progress_the_night_imported_last_is_meant():
    run("import", "-", "--session", "later", stdin="@2021-01-01T20:00 seat Ann Bob")
    run("do", "seat Eve Flo", "--session", "later")
    run("void", "later")
    run("import", "-", "--session", "idle", stdin="@2022-01-01T20:00 seat Ann Bob")
    run("import", "-", "--session", "old", stdin=OLD_NIGHT)
    assert run_json("ledger")["session"] == "old"


def test_a_payment_on_an_earlier_night_does_not_make_it_tonight():
    run("import", "-", "--session", "old", stdin=OLD_NIGHT)
    run("import", "-", "--session", "later", stdin="@2021-01-01T20:00 seat Ann Bob")
    run("do", "Cy give Dee 5", "--session", "old")
    assert run_json("ledger")["session"] == "later"
