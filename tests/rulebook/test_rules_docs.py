"""The docs on games and toggles say what the code and the game files do."""

import re

from support import ROOT, play

from docs import reference

OWN = ROOT / "examples" / "own-game"


def page(name):
    return (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8")


def test_what_is_made_from_the_code_is_current():
    wanted = reference.wanted()
    stale = [path.name for path, text in wanted.items() if path.read_text("utf-8") != text]
    assert stale == [], "Run: python -m docs.reference"
    assert all(any(table in text for text in wanted.values()) for table in reference.TABLES.values())


def test_the_guide_shows_the_example_as_it_is_and_the_example_plays():
    for name in ("woolworth.yaml", "house.yaml"):
        assert (OWN / name).read_text(encoding="utf-8") in page("writing-a-game")
    play((OWN / "woolworth.sheet").read_text(encoding="utf-8"), OWN / "house.yaml")


def test_every_game_in_the_guide_can_be_dealt(tmp_path):
    on_games = page("writing-a-game").partition("## Writing a modifier")[0]
    games = re.findall(r"```yaml\n(title: .*?)```", on_games, re.DOTALL)
    assert len(games) == 3
    (tmp_path / "house.yaml").write_text("own_games: [mine.yaml]")
    for game in games:
        (tmp_path / "mine.yaml").write_text(game, encoding="utf-8")
        play("seat Ann Bob Cy; hand mine\n#> next Ann\n#> pot 0.15", tmp_path / "house.yaml")
