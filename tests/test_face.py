"""The public face, and the shape of the code behind it."""

import ast
import re
import subprocess
import sys
from collections import Counter
from random import Random

import pytest
from random_tables import BOOK, NAMES, each_game, finish, postings
from support import ROOT, environment, play

import referee
from referee.journal import upcasting
from referee.rulebook.toggles import GENERAL

SOURCES = sorted((ROOT / "referee").rglob("*.py"))
LAYERS = [
    *("core", "tournament", "ranking", "rulebook", "engine", "odds", "notation", "table", "analysis"),
    *("journal", "ledger", "formats", "app", "web", "cli", "__main__"),
]


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def layer(path):
    return path.relative_to(ROOT / "referee").parts[0].removesuffix(".py")


def test_the_python_face():
    assert referee.__all__ == ["Refusal", "Table", "rank"]
    best = referee.rank("6s 6h Kd Ks 2c", wild="6")
    assert (best.category, best.ranks) == ("four of a kind", (13, 13, 13, 13, 2))
    table = referee.Table()
    assert str(table.enter("seat Ann Bob Cy; hand 666; 4s")[-1]) == "Ann leads with four high (4♠)."
    with pytest.raises(referee.Refusal, match="max_bet"):
        table.enter("b 1")


def test_the_python_face_imports_no_database_or_terminal_library():
    code = "import referee, sys; referee.Table().enter('seat Ann Bob; hand 666'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], env=environment(), text=True).split()
    assert "referee.engine.engine" in loaded
    assert not {"sqlite3", "sqlalchemy", "sqlmodel", "rich", "typer", "prompt_toolkit"} & set(loaded)


def test_imports_point_one_way():
    for path in SOURCES:
        for name in imports(path):
            package, part, *_ = *name.split("."), ""
            if package == "referee" and part in LAYERS and layer(path) != "__init__":
                assert LAYERS.index(part) <= LAYERS.index(layer(path)), f"{path.name} imports {name}"


def test_front_ends_know_only_the_application_layer_and_core_values():
    for path in SOURCES:
        if layer(path) in ("cli", "web"):
            used = {name.split(".")[1] for name in imports(path) if name.startswith("referee.")}
            assert used <= {"app", "core", "cli", "web", "__version__"}, path
            tree = ast.parse(path.read_text(encoding="utf-8"))
            assert "engine" not in {node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute)}, path


def test_the_application_layer_knows_no_terminal_or_server():
    libraries = {"rich", "typer", "prompt_toolkit", "starlette", "uvicorn"}
    for path in SOURCES:
        if layer(path) == "app":
            assert not libraries & {name.partition(".")[0] for name in imports(path)}, path


@pytest.mark.parametrize("words", [["judge", "As Ah", "Kd Kc"], ["check", str(ROOT / "examples/evening.txt")]])
def test_judge_and_check_load_no_database(words):
    code = f"import sys; from referee.cli.app import app; app({words}, standalone_mode=False); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], env=environment(), text=True).split()
    assert "referee.rulebook.book" in loaded
    assert not {"sqlite3", "sqlalchemy"} & set(loaded)


def test_the_engine_knows_no_file_random_source_or_loader():
    outside = re.compile(r"(os|pathlib|random|time|yaml|referee\.(core\.files|rulebook\.(loading|shipped|book)))\b")
    inner = [path for path in SOURCES if layer(path) in ("engine", "ranking")]
    assert [(path.name, name) for path in inner for name in imports(path) if outside.match(name)] == []


def test_no_two_classes_share_a_name():
    trees = [ast.parse(path.read_text(encoding="utf-8")) for path in SOURCES]
    names = Counter(node.name for tree in trees for node in tree.body if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []


@each_game
def test_a_game_plays_the_same_under_another_name(game, tmp_path):
    """So no code goes by a game's name."""
    house = tmp_path / "house.yaml"
    house.write_text(f"own_games: {{incognito: {{extends: {game}}}}}")
    seats = f"seat {' '.join(NAMES[: BOOK.game(game).file.players[0]])}"
    table, lines = play(f"{seats}; hand {game}"), []
    finish(table, Random(game), lines)
    renamed = play("\n".join([f"{seats}; hand incognito", *lines]), house)
    assert postings(renamed) == postings(table)


def test_a_default_changes_only_with_its_old_value_kept():
    """An exported sheet of an earlier release does not say which defaults it was played under."""
    then = {name: toggle.default for name, toggle in GENERAL.items()} | upcasting._IN_1_1
    assert " ".join(f"{name}={text}" for name, text in then.items()).startswith(
        "currency=$ chip=0.05 ante=0.05 betting=spread min_bet=0.05 max_bet=0.25 min_raise=last max_raises=3 "
        "big_bet_once=none check_raise=yes raise_means=by table_stakes=no stacks=none antes=none dead_antes=no "
        "burn=no wild=none lowest_ace=high five_of_a_kind=yes natural_royal_wins=no fewer_wilds_win=no "
        "double_ace_flush=no split=high low=ace_to_six low_qualifier=none short_lows=no declare=no "
        "both_may_tie=no"
    )
