import re
from pathlib import Path

import pytest

import referee
from referee.core.errors import Unreadable
from referee.formats.sheets import check_sheet
from referee.rulebook.book import Rulebook
from referee.rulebook.game import GameFile
from referee.rulebook.house import House
from referee.rulebook.loading import load_game
from referee.rulebook.spec import Spec
from tests.support import play, refused

DRAW = "steps: [ante, deal: {down: 5}, bet, showdown]"
STUD = "steps: [ante, deal: {down: 1, up: 4}, bet, showdown]"


@pytest.fixture
def load(tmp_path):
    def rules_of(text):
        (tmp_path / "mine.yaml").write_text(text)
        return Rulebook(stored=[load_game(tmp_path / "mine.yaml", Rulebook())]).rules("mine")

    return rules_of


# For each key, a value that must change the game.
CHANGES = {
    "title": "Yours",
    "about": "It is short.",
    "aliases": "[yours]",
    "family": "guts",
    "players": "3-4",
    "deck": "short",
    "titled": "yes",
    "readings": "[Aces are high.]",
    "with": "high-spade",
    "rules": "{wild: 2}",
    "locked": "{wild: 2}",
    "options": "{toll: {default: no}}",
    "hands": "{size: 3}",
    "shares": "[{way: high, place: 2}]",
    "when_turned": "[{card: Qs, then: kill}]",
    "for_sale": "{costs: 1}",
    "payout": "{neighbor: yes}",
    "carry": "{ante: no}",
    "also_wild": "[2]",
    "wilds": "[{which: lowest}]",
    "stripped": "2-3",
    "rolled": "yes",
    "changes": "[{before: showdown, steps: [bet]}]",
    "when_alone": "[showdown]",
}


@pytest.mark.parametrize("key", CHANGES)
def test_a_key_changes_the_game(load, key):
    before, after = (
        (rules.plan, rules.settings, rules.deck, rules.game.listing, rules.readings)
        for rules in (load(STUD), load(f"{key}: {CHANGES[key]}\n{STUD}"))
    )
    assert before != after


def _models(model=Spec):
    return [model, *(each for child in model.__subclasses__() for each in _models(child))]


def test_no_key_is_only_described():
    """Each key of each step and part is used by some code other than its own declaration."""
    source = "\n".join(path.read_text("utf-8") for path in Path(referee.__file__).parent.rglob("*.py"))
    models = [model for model in _models() if model is not GameFile]
    used = set(re.findall(r'[."](\w+)', source))  # as `step.cards`, or as `values["split"]`
    assert {key for model in models for key in model.model_fields} - used == set()


@pytest.mark.parametrize(
    "text",
    [
        "steps: [deal: {down: 5}, declare, showdown]",
        "steps: [deal: {down: 5}, bet: {may_check: yes}, showdown]",
        "steps: [deal: {down: 5}, bet: {cap: 1}, showdown]",
        "steps: [deal: {down: 5}, bet: {bring_in: .02}, showdown]",
        "steps: [deal: {down: 5}, draw: {up_cards: yes}, showdown]",
        "steps: [deal: {down: 5}, showdown: {claims: yes}]",
        "steps: [deal: {down: 5}, table_card: {hole_too: yes}, showdown]",
        f"rules: {{declare: yes}}\n{DRAW}",
        f"rolled: yes\n{DRAW}",
        f"hands: {{from_hole: 2}}\n{DRAW}",
        f"payout: {{cap: 1}}\n{DRAW}",
        f"shares: [{{way: high, suit: hearts}}]\n{DRAW}",
        f"wilds: [{{card: 2, where: shared}}]\n{DRAW}",
        f"when_turned: [{{card: 3, costs: pot}}]\n{DRAW}",
        f"when_turned: [{{card: 3, costs: pot, whose: left}}]\n{STUD}",
        f"when_turned: [{{card: 3, then: kill, face: up}}]\n{STUD}",
        "steps: [deal: {down: 5}, table_card: {lasts: no}, showdown]",
        "steps: [deal: {down: 5}, offer: {comes_back: yes}, showdown]",
        "steps: [deal: {down: 5}, trade: {payer: first}, showdown]",
        "steps: [deal: {down: 5}, dummy: {fill_to: 3, like_a_player: yes}, showdown]",
        "steps: [deal: {down: 5}, bet: {opener: low_board}, showdown]",
        "steps: [deal: {down: 5}, bet, branch: {when: nobody_bet}, showdown]",
        "steps: [deal: {down: 5}, branch: {when: nobody_drew, steps: [bet]}, showdown]",
        "steps: [deal: {down: 5}, branch: {when: last_card, card: Q, steps: [bet]}, showdown]",
        f"payout: {{killed_pay: no}}\n{DRAW}",
        f"payout: {{empty_hand_wins: yes}}\n{DRAW}",
        f"hands: {{close_gaps: yes}}\n{DRAW}",
        f"hands: {{bugs: 2}}\nrules: {{wild: 2}}\n{DRAW}",
        f"shares: [{{way: high, odd_chip: yes}}]\n{DRAW}",
        f"shares: [{{way: low, low_ace: no}}, way: high]\n{DRAW}",
        f"shares: [{{way: low, size: 3, short_runs: yes}}, way: high]\n{DRAW}",
        f"shares: [{{way: high_card, bugs: 2}}, way: high]\n{DRAW}",
        f"shares: [{{way: high_card, least_cards: 2}}, way: high]\n{DRAW}",
        f"shares: [{{way: table, place: 2}}, way: high]\n{DRAW}",
        f"shares: [{{way: table, wild: 2}}, way: high]\n{DRAW}",
        "shares: [{uses: own, from_hole: 2}]\nsteps: [deal: {down: 5}, board: 3, showdown]",
    ],
)
def test_what_would_do_nothing_is_refused(load, text):
    with pytest.raises(Unreadable, match=r"line 1: .*nothing"):
        load(text)


@pytest.mark.parametrize(
    ("text", "size"),
    [
        ("steps: [deal: {down: 4}, showdown]", 4),
        ("steps: [deal: {down: 6}, keep: 3, showdown]", 3),
        ("steps: [deal: {down: 2}, board: 2, showdown]", 4),
        ("hands: {uses: own}\nsteps: [deal: {down: 4}, board: 5, showdown]", 4),
        ("hands: {from_hole: 2}\nsteps: [deal: {down: 4}, board: 2, showdown]", 4),
        ("hands: {uses: up}\nsteps: [deal: {down: 3, up: 4}, showdown]", 4),
        ("steps: [deal: {down: 4}, hit, showdown]", 5),
        ("when_turned: [{card: 4, gets: 1}]\nsteps: [deal: {down: 2, up: 2}, showdown]", 5),
        (DRAW, 5),
    ],
)
def test_a_low_that_must_qualify_is_no_longer_than_a_hand(load, text, size):
    rules = load(f"rules: {{split: high_low, low_qualifier: 8}}\n{text}")
    assert rules.scale(rules.plan.share("low")).terms.size == size


@pytest.mark.parametrize(
    ("branches", "players", "needed"),
    [
        ("branch: {when: nobody_bet, steps: [deal: {down: 4}], otherwise: [deal: {up: 3}]}", 8, 48),
        ("branch: {when: nobody_bet, steps: [board: 5], otherwise: [deal: {up: 1}]}", 3, 11),
        ("branch: {when: players, players: 2-4, steps: [deal: {down: 8}], otherwise: [deal: {down: 3}]}", 4, 40),
        ("branch: {when: players, players: 2-4, steps: [deal: {down: 8}], otherwise: [deal: {down: 3}]}", 10, 50),
    ],
)
def test_the_deck_need_not_hold_both_sides_of_a_branch(load, branches, players, needed):
    assert load(f"steps: [deal: {{down: 2}}, bet, {branches}, showdown]").cards_needed(players) == needed


def test_a_sheet_keeps_a_game_that_a_file_may_no_longer_have():
    sheet = "#| house rules\n#| own_games: {old: {steps: [deal: {down: 5}, declare, showdown]}}\nseat Ann Bob; hand old"
    assert check_sheet(sheet, "old.sheet", House()).refusal is None


def test_an_ace_draws_four_only_where_others_draw_three():
    refused(play("seat Ann Bob Cy\nhand draw max_draw=1\nx*"), "draw 4 As", words="No ace draws four")
    play("seat Ann Bob Cy\nhand draw\nx*\ndraw 4 As")
    play("seat Ann Bob Cy\nhand draw max_draw=1 ace_draws_four=yes\nx*\ndraw 4 As")


def test_all_faults_are_told_at_once(load):
    lines = [
        "titel: Mine",
        "rules: {ante: lots}",
        "when_turned: [{card: 3, cost: 1}]",
        "steps:",
        "- deel",
        "- bet: huge",
    ]
    with pytest.raises(Unreadable) as caught:
        load("\n".join(lines))
    assert sorted(line.partition(", line ")[2][0] for line in caught.value.lines) == list("12356")


@pytest.mark.parametrize(
    ("said", "typed"),
    [
        ("rules: {ante: 25 cents, wild: deuces}", "rules: {ante: .25, wild: 2}"),
        ("rules: {ante: a dime, wild: sixes and one-eyed jacks}", "rules: {ante: .10, wild: [6, Js, Jh]}"),
        ("when_turned: [{card: the queen of spades, costs: two dollars}]", "when_turned: [{card: Qs, costs: 2}]"),
        ("also_wild: [red sevens, Aces]", "also_wild: [7d, 7h, A]"),
    ],
)
def test_a_file_may_use_the_words_of_the_table(load, said, typed):
    one, other = load(f"{said}\n{STUD}"), load(f"{typed}\n{STUD}")
    assert (one.plan, one.settings) == (other.plan, other.settings)
