"""Legal moves as buttons, and the panels, without a browser."""

import json
from random import Random

import pytest
import thumbs
from hosting import buttons_in, hosted
from support import ROOT

from referee import Table
from referee.rulebook.shipped import game_names
from referee.table.senders import Sender
from referee.table.view import Viewer
from referee.web import dealing
from referee.web.buttons import to_json
from referee.web.moves import Mover, buttons_for
from referee.web.panels import DEALERS_PANELS

NAMES = ["Ann", '"Big Tom"', '"Pat"', '"<script>"', '"JD"', "Fred", "Gus", "Hal"]


def sent(data):
    return json.loads(to_json(data))


def play_from_buttons(game, random, *, phones):
    """Every button that is pressed must be taken. With phones, the dealer enters only what is nobody's own."""
    table = Table()
    least, most = table.book.game(game).file.players
    names = NAMES[: random.randint(least, max(least, min(most, 5)))]
    table.enter(f"seat {' '.join(names)}; all buyin 3; hand {game}")
    for _ in range(3000):
        if not (view := table.view()).hand:
            return table
        mover = random.choice([each for each in sent(dealing.movers(view)) if each["buttons"]])
        buttons, sender = mover["buttons"], Sender()
        if phones and mover["seat"] and view.turn.seat:
            buttons = sent(buttons_for(Mover(table.view(Viewer(mover["seat"])), mover["seat"])))
            sender = Sender(mover["seat"])
        table.enter(thumbs.filled_in(random, thumbs.pick(random, buttons)), sender=sender)
    raise AssertionError("the hand does not end")


@pytest.mark.parametrize("game", game_names())
def test_every_game_is_played_to_the_end_from_the_buttons(game):
    for phones in (False, True):
        assert play_from_buttons(game, Random(f"{game} {phones}"), phones=phones).status()["hands"][0]["finished"]


@pytest.mark.slow
@pytest.mark.parametrize("game", game_names())
def test_many_more_hands_from_the_buttons(game):
    for seed in range(12):
        assert play_from_buttons(game, Random(seed), phones=seed % 2).status()["hands"][0]["finished"]


def offered(sheet, seat):
    table, places = Table(), {}
    table.enter(sheet)
    for button in buttons_for(Mover(table.view(Viewer(seat)), seat)):
        places.setdefault(button.place, []).append(f"{button.label} {button.note}".strip())
    return places


def test_each_kind_of_move_keeps_its_place():
    assert offered("seat Ann Bob Cy; hand five-card-draw; b .15", "Bob") == {
        "main": ["Call $0.15"],
        "fold": ["Fold"],
        "size": ["Raise by $0.15", "Raise by $0.20", "Raise by $0.25"],
        "more": ["Other amount"],
    }
    assert offered("seat Ann Bob Cy; hand 666; Jh", "Ann") == {"main": ["Pay $0.15"], "fold": ["Fold"]}
    assert offered("seat Ann Bob Cy; hand guts", "Cy") == {"choice": ["In", "Out"], "fold": ["Fold"]}
    assert offered("seat Ann Bob Cy; hand five-card-draw", "Bob") == {}


def test_the_usual_sizes_with_no_limit_are_said_as_the_table_says_them():
    sheet = "seat Ann Bob Cy; all buyin 20; hand holdem betting=no_limit table_stakes=yes raise_means=to; r 1"
    buttons = offered(sheet, "Ann")  # the least raise is 0.90, and after calling the pot is 2.10
    assert buttons["size"] == ["Raise to $1.90", "Raise to $2.05", "Raise to $2.80", "Raise to $3.10"]
    assert buttons["choice"] == ["All in $19.95"]


def test_no_page_names_a_game():
    scripts = " ".join(path.read_text(encoding="utf-8") for path in (ROOT / "referee/web/static").glob("*.js"))
    assert "keypad" in scripts
    assert [name for name in game_names() if f'"{name}"' in scripts] == []


NIGHTS = {
    "nobody": [],
    "seated": ["seat Ann Bob"],
    "in a hand": ["seat Ann Bob Cy; all buyin 5; hand 666; 4s; b .10", "c", "undo", "note hello"],
    "corrected": ["seat Ann Bob Cy; all buyin 5; hand holdem; f f", "amend 4 c; insert 5 f", "strike 2", "Ann count 4"],
}


@pytest.mark.parametrize("night", NIGHTS)
def test_every_panel_that_a_button_leads_to_opens(db, night):
    with hosted(db, *NIGHTS[night]) as served:
        waiting, seen = [("more", ""), ("log", ""), ("ledger", ""), ("hand", "")], set()
        while waiting:
            name, words = waiting.pop()
            if (name, words) in seen or (name == "game" and words not in ("666", "holdem", "other")):
                continue
            seen.add((name, words))
            answer = served.dealer.panel(name, words)
            assert answer.status == 200, (name, words, answer.body)
            for button in buttons_in(answer.body):
                if "panel" in button and all(isinstance(word, str) for word in button.get("words", ())):
                    waiting.append((button["panel"], " ".join(button.get("words", ()))))
        assert {"games", "game", "judge", "house", "players"} <= {name for name, _ in seen}
        answers = {
            (name, words): served.dealer.panel(name, words) for name in DEALERS_PANELS for words in ("1 | x=", "99")
        }
        assert {asked: answer.body for asked, answer in answers.items() if answer.status not in (200, 422)} == {}


def test_the_tv_follows_a_replay_until_play_goes_on(db):
    with hosted(db, "seat Ann Bob Cy; hand 666; 4s; x; Qs", "Ks; b .10 f", "hand five-card-draw") as served:
        served.dealer.act("replay", 5)
        replay = served.tv.view["screen"]["replay"]
        assert (replay["step"], replay["steps"], replay["view"]["screen"]["kill"]["card"]) == (4, 7, "Qs")
        assert served.tv.view["entry"] == 9
        served.dealer.play("x")
        assert served.tv.view["screen"]["replay"] is None
