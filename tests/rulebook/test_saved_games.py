import pytest

from referee.core.errors import Refusal
from referee.formats.sheets import check_sheet, write_sheet
from referee.journal.journal import Journal
from referee.journal.last_house import last_house
from referee.journal.session import Session
from referee.rulebook.book import Rulebook
from referee.rulebook.describe import describe
from referee.rulebook.house import House
from referee.rulebook.loading import load_game
from referee.rulebook.saving import as_a_file, as_yaml
from referee.rulebook.shipped import game_names
from tests.support import play, refused, run

CALLED = "seat Ann Bob Cy\nhand stud +high-spade ante=.10 wild=2\nAnn wins\n"


@pytest.mark.parametrize("line", ["save game moose", "save that as Moose", "call this game moose"])
def test_a_saved_game_is_dealt_by_its_name(line):
    table = play(f"{CALLED}{line}\nhand draw; Ann wins\nmoose\n#> pot 0.30")
    rules = table.engine.hand.rules
    assert rules.wilds == ["twos"]
    assert [share.name for share in rules.plan.shares] == ["high", "high spade"]


@pytest.mark.parametrize("name", ["stud", "seven stud", "Bob", "fold", "all", "Qs", "dime", "again", "twist"])
def test_a_name_that_means_something_else_is_refused(name):
    refused(play(CALLED), f"save game {name}", words="is already")


def test_there_must_be_a_game_to_save():
    refused(play("seat Ann Bob"), "save game moose", words="No game has been called")


def test_undo_and_a_refused_line_leave_no_game():
    table = play(f"{CALLED}save game moose\nundo")
    refused(table, "save game moose; Dee wins")
    refused(table, "moose")
    refused(table, "hand moose", words="no game")


def test_a_game_is_replaced_only_with_allow_and_before_it_is_dealt():
    table = play(f"{CALLED}save game moose\nhand draw ante=.25; Ann wins")
    refused(table, "save game moose", words="is already")
    table.enter("allow save game moose; moose")
    assert table.engine.pot == 75
    refused(table, "Ann wins; hand stud; allow save game moose", words="was dealt tonight")


def test_it_outlasts_a_restart_a_sheet_and_the_night(tmp_path):
    lines = [*CALLED.splitlines(), "save game moose", "undo", "hand draw ante=.25; Bob wins", "save game moose"]
    with Journal(tmp_path / "club.db", create=True) as journal:
        Session.create(journal, "one", House())
        for line in [*lines, "save game elk", "moose; Cy wins"]:
            Session.open(journal, "one").enter(line)
        session = Session.open(journal, "one")
        sheet = "\n".join(write_sheet(session.record.events(), session.house, session.dealt_games()))
        copy, refusal, _ = check_sheet(sheet, "one.sheet", House())
        assert refusal is None
        assert copy.engine.night == session.table.engine.night
        copy.enter("elk")
        later = Session.create(journal, "two", last_house(journal).house)
        later.enter("seat Ann Bob Cy; elk")
        assert copy.engine.pot == later.pot == 75
    run("verify", "--db", tmp_path / "club.db")


def test_a_removed_game_is_gone_until_that_is_undone():
    table = play(f"{CALLED}save game moose\nsave game elk\nremove game moose")
    refused(table, "hand moose", words="no game")
    refused(table, "remove game moose", words="Saved games: elk")
    refused(table, "allow remove game stud", words="is not a saved game")
    table.enter("undo")
    table.enter("moose")


def test_a_game_that_was_dealt_is_removed_when_the_night_ends(tmp_path):
    with Journal(tmp_path / "club.db", create=True) as journal:
        Session.create(journal, "one", House()).enter(f"{CALLED}save game moose; save game elk".replace("\n", "; "))
        Session.create(journal, "two", last_house(journal).house)
        lines = "seat Ann Bob Cy | set moose ante=1 | moose; Bob wins | remove game moose | delete game elk | hand"
        for line in lines.split("|"):
            Session.open(journal, "two").enter(line)
        session = Session.open(journal, "two")
        sheet = "\n".join(write_sheet(session.record.events(), session.house, session.dealt_games()))
        copy, refusal, _ = check_sheet(sheet, "two.sheet", House())
        assert refusal is None
        assert copy.engine.pot == session.pot == 300
        assert last_house(journal).house.data == House().data
    run("verify", "--db", tmp_path / "club.db")


def test_only_a_terminal_adds_a_file(tmp_path):
    db, file = tmp_path / "club.db", tmp_path / "elk.yaml"
    file.write_text(f"extends: draw\nrules: {{ante: .25}}\nabout: 'Say \"elk\"; #1 {'is long ' * 600}'")
    with pytest.raises(Refusal):
        play("seat Ann Bob").enter(f"add game {file}")
    run("do", "add", "game", file, "--db", db)
    file.unlink()
    run("new", "two", "--defaults", "--db", db)
    run("do", "seat Ann Bob Cy; elk", "--db", db)
    run("export", "-o", tmp_path / "one.sheet", "--session", "two", "--db", db)
    run("check", tmp_path / "one.sheet")
    with Journal(db) as journal:
        assert Session.open(journal, "two").pot == 75


def test_every_game_printed_as_a_file_loads_and_plays_the_same(tmp_path):
    file = tmp_path / "mine.yaml"
    for name in game_names():
        rules = Rulebook().rules(name)
        file.write_text(as_yaml(as_a_file(rules, rules.game.title, rules.game.file.about)), "utf-8")
        again = Rulebook(stored=[load_game(file, Rulebook())]).rules("mine")
        assert (again.plan, describe(again)) == (rules.plan, describe(rules)), name
