"""`referee games`, `referee rules` and `referee schema`."""

import json
import subprocess
import sys

import pytest
from random_tables import each_game
from rich.console import Console
from support import ROOT, environment, run
from typer.testing import CliRunner

from referee import Refusal
from referee.app.questions.rules import game_blocks, house_blocks
from referee.cli.app import app
from referee.cli.render import render
from referee.rulebook.book import Rulebook
from referee.rulebook.describe import describe
from referee.rulebook.describe.terms import terms_line
from referee.rulebook.loading import read_house
from referee.rulebook.shipped import game_names
from referee.rulebook.toggles import GENERAL


def command(*args):
    done = CliRunner().invoke(app, list(map(str, args)), catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return done


def answer(*args):
    return json.loads(command(*args, "--json").stdout)


def drawn(blocks):
    console = Console(width=80, color_system=None)
    with console.capture() as capture:
        console.print(render(*blocks))
    return " ".join(capture.get().split())


def words(game, **settings):
    sections = describe(Rulebook().rules(game, line=tuple(settings.items())))
    return " ".join(line for section in sections for line in section.lines)


def test_games_lists_ours_and_the_users_own():
    house = ROOT / "examples" / "own-game" / "house.yaml"
    assert [game["name"] for game in answer("games", "--house", house)] == sorted([*game_names(), "woolworth"])
    assert "Woolworth (your own)" in command("games", "--house", house).stdout


def test_a_toggle_is_explained_with_each_meaning_and_its_games():
    told = " ".join(command("rules", "Extra-Card").stdout.split())
    assert "How the card for a two is dealt. It takes down or up. In football." in told
    assert answer("rules", "extra_card")["meanings"][0]["games"][0] == "baseball"
    assert answer("rules", "max_raises")["meanings"][0]["takes"].endswith("or none")


def test_every_toggle_of_some_games_can_be_asked_about():
    for name in {name for game in Rulebook().listings() for name in game.toggles} - GENERAL.keys():
        assert answer("rules", name)["toggle"] == name


def test_the_start_of_a_games_name_is_that_game_and_not_a_toggle():
    assert answer("rules", "jokers")["name"] == "jokers-wild"


def test_a_modifier_is_listed_with_its_values_its_needs_and_its_other_names():
    told = " ".join(command("games", "modifiers").stdout.split())
    assert "+buys:4:top_bet:down A player who shows fours" in told
    assert "It needs hands that are ranked. Also +limited-wilds." in told


def test_each_value_says_where_it_came_from():
    command("new", "friday", "--house", "example")
    command("do", "set free_cards=2 wild=2; set 666 price_factor=3")
    found = answer("rules", "666", "--with", "Ladder=Table")
    assert found["under"] == "the rules of session friday"
    wanted = {
        "tie_stays": ("no", "the default"),
        "ante": ("0.10", "the house file"),
        "free_cards": ("2", "`set`"),
        "wild": ("6", "locked by the game"),
        "first_price": ("0.10", "the house file's section for 666"),
        "price_factor": ("3", "`set 666`"),
        "ladder": ("table", "--with"),
    }
    assert {name: tuple(found["toggles"][name].values()) for name in wanted} == wanted
    assert answer("rules")["toggles"]["free_cards"] == {"value": "2", "source": "`set`"}


def test_a_house_file_or_a_named_session_outranks_the_last_session():
    command("new", "first", "--house", "example")
    command("new", "second")
    command("do", "set ante=0.25")
    assert answer("rules", "666", "--session", "first")["toggles"]["ante"]["value"] == "0.10"
    assert answer("rules", "666")["toggles"]["ante"]["value"] == "0.25"
    assert "This is under the house file gentle." in command("rules", "666", "--house", "gentle").stdout


def test_with_no_database_none_is_made_or_loaded(db):
    code = (
        "import sys; from referee.cli.app import app; app(['rules', '666'], standalone_mode=False);"
        "assert 'sqlalchemy' not in sys.modules"
    )
    done = subprocess.run([sys.executable, "-c", code], env=environment(), capture_output=True, check=True)
    assert b"under the default rules" in done.stdout
    assert not db.exists()


@pytest.mark.parametrize(
    ("args", "says"),
    [
        (["gust"], "Did you mean `guts`?"),
        (["666", "--with", "wild=2"], "locks wild"),
        (["666", "--with", "ante=lots"], "ante takes an amount"),
        (["--with", "ante=1"], "goes with a game"),
        (["666", "--session", "friday"], "no session"),
    ],
)
def test_what_rules_refuses(args, says):
    with pytest.raises(Refusal) as caught:
        command("rules", *args)
    assert says in caught.value.message


def test_checking_a_house_warns_of_values_that_cannot_stand_together(tmp_path):
    house = tmp_path / "house.yaml"
    house.write_text(
        "games: {666: {first_price: 0.12}}\nown_games:\n  huge: {steps: [deal: 30, showdown]}\n"
        "  odd: {options: {size: {default: big, values: [big, vast]}}, steps: [bet: $size, showdown]}"
    )
    chips, deck, option = command("rules", "--house", house).stderr.splitlines()
    assert chips.startswith("Warning: 666: first_price=0.12")
    assert deck.startswith("Warning: huge: Even 2 players need 60 cards")
    assert option.startswith(f"Warning: odd: With size=vast: {house}, line 4: ")
    house.write_text("min_bet: 1")
    assert answer("rules", "--house", house)["warnings"][0].count(" more games: min_bet=1.00 is more than") == 1


def test_a_bad_house_file_gets_one_sentence_and_status_2(tmp_path):
    (house := tmp_path / "house.yaml").write_text("chip: 1\nanet: 1")
    done = run("rules", "--house", house, status=2)
    assert (done.stdout, done.stderr) == (
        "",
        f"{house}, line 2: The house has no toggle `anet`. Did you mean `ante`?\n",
    )


@pytest.mark.parametrize("kind", ["house", "game"])
def test_schema_prints_what_is_shipped(kind):
    assert command("schema", kind).stdout == (ROOT / "rules" / "schemas" / f"{kind}.schema.json").read_text()


@each_game
def test_the_view_of_a_game_has_every_toggle_and_every_option_shows_in_its_words(game):
    rules = Rulebook().rules(game)
    shown = drawn(game_blocks(rules))
    assert [setting for setting in rules.settings.values() if f"{setting} " not in shown] == []
    for option in rules.game.options.values():
        if option.kind.closed and option.name not in rules.game.locked:
            wordings = {words(game, **{option.name: value}) for value in option.kind.suggestions}
            assert len(wordings) == len(option.kind.suggestions), option.name


@pytest.mark.parametrize(
    ("game", "settings", "says"),
    [
        ("666", {"price_cap": "1"}, "one costs $0.25 and each after it 2 times the last (at most $1.00)"),
        ("baseball", {"three_price": "pot"}, "Any three: The player pays what is in the pot, or folds."),
        ("howdy-doody", {}, "Half the pot goes to the best low (6-4-3-2-A is best) with any king wild."),
        ("low-chicago", {}, "the lowest spade in the hole, with the ace high"),
        ("jacks-trips", {}, "Only a pair of jacks or better may open"),
        ("kings-and-little-ones", {}, "Wild: kings and each player's lowest rank."),
        ("weeping-willow", {"currency": "€"}, "A trade costs each of the two €0.05. Each has 6 trades."),
        ("omaha-8", {}, "that is eight high or lower"),
    ],
)
def test_the_words_follow_the_values(game, settings, says):
    assert says in words(game, **settings)


def test_a_reading_that_the_table_has_overruled_is_not_said():
    assert "An up three costs nothing" in words("baseball")
    said = words("baseball", three_price="pot")
    assert "An up three costs nothing" not in said
    assert "The card for a four is free" in said


def test_a_users_words_stay_text():
    book = Rulebook(read_house({"own_games": {"mine": {"extends": "guts", "title": "[/x] \x1b[2J"}}}))
    assert r"[/x] \x1b[2J" in drawn(game_blocks(book.rules("mine")))
    assert "Your own games - mine" in drawn(house_blocks(book))


def called(line):
    game, *settings = line.split()
    return Rulebook().rules(game, line=tuple(tuple(setting.split("=")) for setting in settings))


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("holdem betting=no_limit blinds=1/2", "No limit, blinds $1.00/$2.00. Nothing wild."),
        ("holdem betting=no_limit bomb_pot=1", "No limit, bomb pot $1.00. Nothing wild."),
        ("double-board-omaha bomb_pot=1", "Bets $0.05 to $0.25, bomb pot $1.00. Nothing wild."),
        ("chowaha bomb_pot=1", "Bets $0.05 to $0.25, ante $0.05. Nothing wild."),
        ("draw min_bet=1 max_bet=1", "Bets $1.00, ante $0.05. Nothing wild."),
        ("guts", "Ante $0.05. Nothing wild."),
        ("other", "Ante $0.05."),
        ("follow-the-queen", "Bets $0.05 to $0.25, ante $0.05. Wild: queens. That can change during the hand."),
        ("stud wild=random", "Bets $0.05 to $0.25, ante $0.05. Wild cards are settled during the hand."),
        ("seven-twenty-seven", "Bets $0.05 to $0.25, ante $0.05. Nothing wild. Low: the total nearest 7."),
        ("badeucy", "Bets $0.05 to $0.25, blinds $0.05/$0.10. Nothing wild. Low: deuce-to-seven and ace-high badugi."),
    ],
)
def test_a_deal_says_its_terms(line, says):
    assert terms_line(called(line)) == says


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("holdem betting=no_limit", "Players who have bought in bet only the chips in front of them."),
        ("holdem table_stakes=yes", "Players bet only the chips in front of them."),
        ("holdem betting=pot_limit", "A bare `raise` names the total."),
        ("razz betting=fixed min_bet=2 max_bet=4", "The highest up card brings it in for $1.00."),
        ("stud-8 betting=fixed min_bet=2 max_bet=4", "The lowest up card brings it in for $1.00."),
        ("stud betting=fixed min_bet=2 max_bet=4 bring_in=auto", "The lowest up card brings it in for $1.00."),
        ("jacks-or-better", "A false opener cannot win."),
        ("short-deck", "The deck has no twos, threes, fours or fives."),
        ("hurricane", "the best low (the ace is low)"),
        ("dramaha", "No shared cards play. This share takes the odd chip."),
    ],
)
def test_a_description_says_what_is_played(line, says):
    assert says in " ".join(each for section in describe(called(line)) for each in section.lines)


def test_a_game_that_promises_eight_or_better_plays_it_ace_to_five():
    for name in game_names():
        rules = called(name)
        file = rules.game.file
        if "eight or better" in f"{file.title} {file.about}".lower():
            split = rules if rules.toggles.split == "high_low" else called(f"{name} split=high_low")
            assert "Low: ace-to-five, eight or better." in terms_line(split), name
