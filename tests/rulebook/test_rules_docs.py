"""The tables in the docs on games and toggles are what the code would write."""

import re

import pytest
from support import ROOT, play

from referee.rulebook.book import Rulebook
from referee.rulebook.game import GameFile, Option
from referee.rulebook.kinds import Kind
from referee.rulebook.parts import Carry, Hands, Ladder, Payout, Sale, Share, Trigger
from referee.rulebook.steps import STEPS
from referee.rulebook.toggles import GENERAL, toggles_of

GAMES = Rulebook().games()
OWN = ROOT / "examples" / "own-game"


def page(name):
    return (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8")


def table(heading, rows):
    lines = [heading, ["---"] * len(heading), *rows]
    return "".join(f"| {' | '.join(cells)} |\n" for cells in lines) + "\n"


def code(names):
    return ", ".join(f"`{name}`" for name in names)


def games_table():
    rows = [
        [code([game.name, *game.file.aliases]), "{}-{}".format(*game.file.players), game.file.about] for game in GAMES
    ]
    return table(["Name", "Players", "How it goes"], rows)


def general_table():
    rows = [[f"`{name}`", f"`{each.default}`", each.kind.takes, each.about] for name, each in GENERAL.items()]
    return table(["Toggle", "Default", "Takes", "Meaning"], rows)


def options_table():
    having = {}
    for game in GAMES:
        for name, each in game.toggles.items():
            if name not in GENERAL and name not in game.locked:
                having.setdefault((name, game.own.get(name, each.default), each.kind.takes, each.about), []).append(
                    game
                )
    rows = [
        [f"`{name}`", f"`{value}`", takes, about, ", ".join(game.name for game in games)]
        for (name, value, takes, about), games in sorted(having.items(), key=lambda item: item[0][0])
    ]
    return table(["Toggle", "Default", "Takes", "Meaning", "Games"], rows)


def own_values_table():
    def values(game, *, locked):
        return code(f"{name}={text}" for name, text in game.own.items() if (name in game.locked) == locked)

    rows = [[game.name, values(game, locked=False), values(game, locked=True)] for game in GAMES if game.own]
    return table(["Game", "Sets", "Locks"], rows)


def key_rows(model):
    for name, field in model.file_keys().items():
        kind = next((found for found in field.metadata if isinstance(found, Kind)), None)
        takes = kind.takes if kind else ""
        if name in toggles_of(model):
            default = "the toggle"
        elif field.is_required():
            default = "required"
        elif isinstance(field.default, bool):
            default = "yes" if field.default else "no"
        elif isinstance(field.default, tuple):
            default = "-".join(map(str, field.default))
        else:
            default = str(field.default or "")
        yield [f"`{name}`" + " *" * (name == getattr(model, "short", "")), takes, default, field.description]


def keys_table(model):
    return table(["Key", "Takes", "Default", "Meaning"], key_rows(model))


def steps_table():
    rows = []
    for name, model in STEPS.items():
        rows += [[f"**`{name}`**", "", "", "", model.__doc__], *(["", *row] for row in key_rows(model))]
    return table(["Step", "Key", "Takes", "Default", "Meaning"], rows)


PARTS = (GameFile, Option, Trigger, Ladder, Share, Hands, Sale, Payout, Carry)
TABLES = {
    "games": ("games", games_table()),
    "general": ("toggles", general_table()),
    "options": ("toggles", options_table()),
    "own values": ("toggles", own_values_table()),
    "steps": ("writing-a-game", steps_table()),
    **{model.__name__: ("writing-a-game", keys_table(model)) for model in PARTS},
}


@pytest.mark.parametrize("which", TABLES)
def test_a_table_is_current(which):
    name, wanted = TABLES[which]
    if wanted not in page(name):
        pytest.fail(f"docs/{name}.md should have:\n\n{wanted}", pytrace=False)


def test_the_guide_shows_the_example_as_it_is_and_the_example_plays():
    for name in ("woolworth.yaml", "house.yaml", "woolworth.sheet"):
        assert (OWN / name).read_text(encoding="utf-8") in page("writing-a-game")
    play((OWN / "woolworth.sheet").read_text(encoding="utf-8"), OWN / "house.yaml")


def test_every_game_in_the_guide_can_be_dealt(tmp_path):
    games = re.findall(r"```yaml\n(title: .*?)```", page("writing-a-game"), re.DOTALL)
    assert len(games) == 3
    (tmp_path / "house.yaml").write_text("own_games: [mine.yaml]")
    for game in games:
        (tmp_path / "mine.yaml").write_text(game, encoding="utf-8")
        play("seat Ann Bob Cy; hand mine\n#> next Ann\n#> pot 0.15", tmp_path / "house.yaml")
