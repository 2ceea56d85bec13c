"""The JSON Schemas that editors use."""

import json

import pytest
import yaml
from jsonschema import Draft7Validator
from random_tables import each_game
from support import ROOT

from referee.rulebook.schema import game_schema, house_schema
from referee.rulebook.shipped import RULES

SCHEMAS = {"game": game_schema(), "house": house_schema()}
OWN = ROOT / "examples" / "own-game"
FILES = [
    ("game", OWN / "woolworth.yaml"),
    *(("house", path) for path in [*sorted(RULES.glob("houses/*.yaml")), OWN / "house.yaml"]),
]


class WordsStayWords(yaml.SafeLoader):
    """YAML 1.2, which editors read, takes `yes` and `no` as words. PyYAML takes them as booleans."""


WordsStayWords.add_constructor("tag:yaml.org,2002:bool", lambda _, node: node.value)


def faults(kind, text, loader=yaml.SafeLoader):
    data = json.loads(json.dumps(yaml.load(text, loader)))  # the key 666 is text to an editor
    return [error.message for error in Draft7Validator(SCHEMAS[kind]).iter_errors(data)]


@pytest.mark.parametrize("kind", SCHEMAS)
def test_the_stored_schema_is_current(kind):
    Draft7Validator.check_schema(SCHEMAS[kind])
    stored = json.loads((RULES / "schemas" / f"{kind}.schema.json").read_text(encoding="utf-8"))
    assert stored == SCHEMAS[kind], f"Run: referee schema {kind} > rules/schemas/{kind}.schema.json"


def assert_valid(kind, path):
    text = path.read_text(encoding="utf-8")
    assert faults(kind, text) == faults(kind, text, WordsStayWords) == []


@each_game
def test_every_shipped_game_is_valid(game):
    assert_valid("game", RULES / "games" / f"{game}.yaml")


@pytest.mark.parametrize(("kind", "path"), FILES, ids=[path.stem for _, path in FILES])
def test_every_shipped_house_and_example_is_valid(kind, path):
    assert_valid(kind, path)


@pytest.mark.parametrize(
    ("kind", "right", "wrong"),
    [
        ("house", "max_bet: 1", "max_bett: 1"),
        ("house", "ante: 10c", "ante: -10c"),
        ("house", "ante: 0.10", "ante: -0.10"),
        ("house", "betting: fixed", "betting: fix"),
        ("house", "max_raises: none", "max_raises: many"),
        ("house", "games: {anaconda: {}}", "games: {anacnda: {}}"),
        ("house", "games: {666: {first_price: 1}}", "games: {stud: {first_price: 1}}"),
        ("house", "games: {666: {ladder: table}}", "games: {666: {ladder: chair}}"),
        ("house", "own_games: {a: {extends: stud}}", "own_games: {a: {extnds: stud}}"),
        ("game", "extends: stud", "title: No steps"),
        ("game", "steps: [showdown]", "steps: [shodown]"),
        ("game", "steps: [keep: 5]", "steps: [keep]"),
        ("game", "steps: [deal: {down: $cards}]", "steps: [deal: {down: 53}]"),
        ("game", "steps: [{deal: 5, if: x}]", "steps: [{deal: 5, bet: big}]"),
        ("game", "steps: [repeat: {times: 2, steps: [bet]}]", "steps: [repeat: {times: 2, steps: [bte]}]"),
        ("game", "{extends: a, when_turned: [{card: Q, then: kill}]}", "{extends: a, when_turned: [{then: die}]}"),
        ("game", "{extends: a, options: {b: {default: 1}}}", "{extends: a, options: {b: {values: money}}}"),
        ("game", "{extends: a, locked: {split: low}}", "{extends: a, locked: {split: lo}}"),
    ],
)
def test_a_mistake_is_not_valid(kind, right, wrong):
    assert faults(kind, right) == []
    assert faults(kind, wrong)
