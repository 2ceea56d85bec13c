"""Whatever is in a rules file, it is refused by file and line, or its game can be explained and played to the end."""

import copy
import json
import re
from random import Random

import pytest

from referee import Refusal, Table
from referee.analysis.random_play import RandomDealer
from referee.analysis.simulation import play_within_limits
from referee.rulebook.book import Rulebook
from referee.rulebook.describe import describe
from referee.rulebook.game import GameFile
from referee.rulebook.house import House
from referee.rulebook.loading import read_house
from referee.rulebook.review import warnings
from referee.rulebook.shipped import RULES, game_names, house_files, read_file
from referee.rulebook.source import read_yaml

GAMES = [json.loads(json.dumps(read_file(RULES / "games" / f"{name}.yaml"))) for name in game_names()]
TEXTS = [path.read_text(encoding="utf-8") for path in house_files().values()]
ODD = ["", "0", "1", "52", "-1", "none", "yes", "$x", "$ante", "pot", "??", "\x1b", "é" * 99, [], {}, [[]], {"": ""}]
MARKS = [*"\t\n :-,[]{}#&*!|>?'\"%@`\\\0\x85\u2028\ufeff", "---\n", "<<: ", "&a ", "*a", "!!int ", '"\\ud800"']


def nodes(tree):
    """Each container in the tree, with each of its keys."""
    for key in tree if isinstance(tree, dict) else range(len(tree)) if isinstance(tree, list) else ():
        yield tree, key
        yield from nodes(tree[key])


SCRAPS = list(nodes(GAMES))
KEYS = sorted({key for _, key in SCRAPS if isinstance(key, str)} | GameFile.file_keys().keys())
STEPS = [step for game in GAMES for step in game.get("steps", ()) if not re.search(r"\$|'if'|'unless'", str(step))]
PARTS = [
    {"when_turned": [{"card": "2,3,4,5", "gets": "2", "face": "up"}, {"card": "Q", "then": "follow"}]},
    {"when_turned": [{"sum": "10", "costs": "0.05", "otherwise": "pass", "gets": "1"}, {"card": "K", "then": "kill"}]},
    {"when_turned": [{"card": "A", "then": "redeal"}], "carry": {"to": "still_in"}},
    {"shares": [{"way": "high"}, {"way": "low_card"}], "payout": {"sweep": "yes"}},
    {"payout": {"losers_pay": "pot", "neighbor": "yes"}},
    {"payout": {"losers_pay": "winner"}, "for_sale": {"costs": "0.05"}},
    {"hands": {"high": "three_card", "from_hole": "2"}, "rules": {"wild": "lowest,random"}},
    {"hands": {"low": "badugi"}, "rules": {"split": "high_low", "declare": "yes", "wild": "low_hole"}},
    {"when_alone": [{"showdown": {"needs": "JJ"}}], "deck": "short"},
    {"rules": {"table_stakes": "yes", "betting": "no_limit", "burn": "yes"}},
]


def misshapen(random, tree):
    tree = copy.deepcopy(tree)
    for _ in range(random.randint(1, 2)):
        parent, key = random.choice(list(nodes(tree)))
        scrap, scrap_key = random.choice(SCRAPS)
        node = copy.deepcopy(random.choice([random.choice(ODD), scrap[scrap_key], [parent[key]]]))
        parent[random.choice(KEYS) if isinstance(parent, dict) and random.random() < 0.3 else key] = node
    return tree


def wrong_shapes(random):
    if random.random() < 0.2:
        return json.dumps(misshapen(random, read_yaml(random.choice(TEXTS), "")), indent=1)
    return json.dumps({"own_games": {"mine": misshapen(random, random.choice(GAMES))}}, indent=1)


def mangled_text(random):
    text = re.sub(" *#.*", "", random.choice(TEXTS)) + "own_games: {mine: {extends: guts}}"
    at = random.randrange(len(text))
    marks = random.choices(MARKS, k=random.randint(0, 2))
    return text[:at] + "".join(marks) + text[at + random.randint(0, 3) :]


def steps_in_any_order(random):
    ending = random.choice(["showdown", "showdown", "no_peek"])
    game = {"steps": [*random.choices(STEPS, k=random.randint(0, 8)), ending]}
    for part in random.sample(PARTS, 2):
        game |= part
    return json.dumps({"own_games": {"mine": game}})


def try_out(text, random):
    """Returns whether a hand was played."""
    try:
        house = read_house(read_yaml(text, "house.yaml"))
    except Refusal as refusal:
        assert re.match(r"\S+\.yaml, line \d+: ", refusal.message), text  # noqa: PT017 - it need not be refused
        return False
    book = Rulebook(House.stored(json.loads(json.dumps(house.data))))
    if "mine" not in house.own_games:
        warnings(book, (), {})
        return False
    table, dealer = Table.over(book), RandomDealer(random)
    table.enter("seat Ann Bob Cy Dee; all buyin 2")
    try:
        describe(book.rules("mine"))
        table.enter("hand mine")
    except Refusal:
        return False
    for _ in range(2000):
        if not table.engine.play:
            return True
        play_within_limits(table, dealer.line(table))
    raise AssertionError(f"The hand does not end: {text}")


@pytest.mark.parametrize("files", [80, pytest.param(1000, marks=pytest.mark.slow)])
@pytest.mark.parametrize("write", [wrong_shapes, mangled_text, steps_in_any_order])
def test_no_rules_file_gives_anything_but_a_refusal_or_a_game(write, files):
    played = [try_out(write(random), random) for random in map(Random, range(files))]
    assert any(played)
