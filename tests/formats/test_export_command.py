"""`referee export`, and the files that it writes or leaves alone."""

import json
import subprocess

import pytest
from nights import EVENING, store
from support import REFEREE, environment, run, run_json

from referee import Refusal
from referee.formats.export import ExportOrder, read_order
from referee.formats.saving import save


def test_a_sheet_imports_elsewhere_to_the_same_night(tmp_path):
    house = tmp_path / "house.yaml"
    house.write_text(
        "currency: €\nown_games:\n  ours: {title: Ours, players: 2-9, steps: [ante, open_play]}\n", "utf-8"
    )
    more = (
        'all back; seat "Big\x1bTom"\n@01:30 hand ours; Big wins\ninsert 28 Ann put 3\nrename Ann Anne\nnote a; b # c'
    )
    store(EVENING + more, "thursday", house)
    house.unlink()
    sheet, elsewhere = tmp_path / "night.sheet", tmp_path / "elsewhere.db"
    run("export", "-o", sheet)
    run("import", sheet, "--session", "thursday", "--db", elsewhere)
    here, there = (json.loads(run("export", "--format", "json", *db).stdout) for db in ((), ("--db", elsewhere)))
    assert here["players"]["Big\x1bTom"]["won"] == "6.00"
    assert here | {"seal": ""} == there | {"seal": ""}


def test_standard_output_is_utf8_whatever_the_console_speaks():
    store(EVENING)
    command = [*REFEREE, "export", "--format", "csv"]
    done = subprocess.run(command, capture_output=True, check=True, env=environment(PYTHONIOENCODING="ascii"))
    assert "\r\nZoë,20.00".encode() in done.stdout


def test_hands_that_phh_cannot_hold_are_listed():
    store("seat Ann Bob; hand other; chop; hand holdem betting=no_limit; fold")
    done = run("export", "--format", "phh")
    assert "variant" in done.stdout
    assert done.stderr.startswith("Hand 1 is left out")


def test_a_file_is_replaced_only_when_asked_and_the_database_never(tmp_path, db):
    store(EVENING)
    path, stored = tmp_path / "night.txt", db.read_bytes()
    path.write_text("mine")
    assert "--force" in run("export", "-o", path, status=2).stderr
    assert path.read_text() == "mine"
    run("export", "-o", path, "--force")
    assert "Bob pays Ann $1.00" in path.read_text("utf-8")
    assert "is a database" in run("export", "--format", "csv", "-o", db, "--force", status=2).stderr
    assert db.read_bytes() == stored
    assert run_json("ledger")["gap"] == "0.00"


def test_a_full_disk_leaves_the_old_file_and_no_other(tmp_path):
    resource = pytest.importorskip("resource")
    store(EVENING)
    (folder := tmp_path / "out").mkdir()
    (path := folder / "night.html").write_text("mine")

    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    command = [*REFEREE, "export", "-o", path, "--force"]
    env = environment(PYTHONDONTWRITEBYTECODE="1")
    done = subprocess.run(command, capture_output=True, text=True, env=env, preexec_fn=small_disk)
    assert (done.returncode, "Nothing was saved" in done.stderr) == (2, True)
    assert {each.name: each.read_text() for each in folder.iterdir()} == {"night.html": "mine"}


@pytest.mark.parametrize(("name", "cause"), [("", "is a folder"), ("missing/night.csv", "Cannot write")])
def test_a_place_that_cannot_be_written(tmp_path, name, cause):
    with pytest.raises(Refusal, match=cause):
        save(tmp_path / name, b"rows", force=True)
    assert not list(tmp_path.iterdir())


def test_the_suffix_gives_the_format_unless_the_flag_does(tmp_path):
    assert read_order(None, tmp_path / "NIGHT.CSV", "Hands") == ExportOrder("csv", "hands")
    assert read_order(None, None, None) == ExportOrder("text")
    with pytest.raises(Refusal, match="Say which format"):
        read_order(None, tmp_path / "night.doc", None)
    assert read_order("sheet", tmp_path / "night.txt", None) == ExportOrder("sheet")


@pytest.mark.parametrize(
    ("format", "rows", "advice"),
    [
        ("xls", None, "Did you mean `xlsx`"),
        ("text", "hands", "--rows is for csv"),
        ("csv", "hand", "Did you mean `hands`"),
    ],
)
def test_flags_that_make_no_sense(format, rows, advice):
    with pytest.raises(Refusal, match=advice):
        read_order(format, None, rows)


def test_a_workbook_needs_a_file():
    run("do", "seat Ann Bob")
    assert "Add -o" in run("export", "xlsx", status=2).stderr
