"""Legal moves as buttons, and the panels, without a browser."""

import json
from contextlib import suppress
from random import Random

import pytest
import thumbs
from hosting import buttons_in, hosted
from random_tables import each_game

from referee import Refusal, Table
from referee.app.live import dealing
from referee.app.live.buttons import Filled, line_of, to_json
from referee.app.live.moves import Mover, buttons_for
from referee.app.live.panels import DEALERS_PANELS
from referee.core.errors import Breach
from referee.rulebook.shipped import game_names, shipped_modifiers
from referee.table.senders import Sender
from referee.table.view import Viewer

NAMES = ["Ann", '"Big Tom"', '"Pat"', '"<script>"', '"JD"', "Fred", "Gus", "Hal"]


def sent(data):
    return json.loads(to_json(data))


def press_one(table, random, buttons, seat, sender):
    """Cards that were shown in private are still on the keypad, but no real deck would turn them up again."""
    button, hand = thumbs.pick(random, buttons), table.engine.hand
    holders = [player for player in hand.players if player.seat.id != seat or button["words"][0].endswith(" show")]
    elsewhere = {card for player in holders for card in player.hole} & {*hand.deck.unseen}
    line = thumbs.filled_in(random, button, elsewhere)
    try:
        table.enter(line, sender=sender)
    except Breach:
        if not hand.rules.plan.division:  # where a player may divide the cards wrongly, and must try again
            raise


def play_from_buttons(game, random, *, phones):
    """Every button that is pressed must be taken. With phones, most moves come from their own players."""
    table = Table()
    least, most = table.book.called(game).file.players
    names = NAMES[: random.randint(least, max(least, min(most, 5)))]
    table.enter(f"seat {' '.join(names)}; all buyin 3; hand {game}")
    for _ in range(3000):
        if not (view := table.view()).hand:
            return table
        mover = random.choice([each for each in sent(dealing.movers(view)) if each["buttons"]])
        buttons, sender = mover["buttons"], Sender()
        if phones and mover["seat"] and random.random() < 0.9:
            buttons = sent(buttons_for(Mover(table.view(Viewer(mover["seat"])), mover["seat"])))
            sender = Sender(mover["seat"])
        if buttons:
            press_one(table, random, buttons, mover["seat"], sender)
    raise AssertionError("the hand does not end")


@each_game
def test_every_game_is_played_to_the_end_from_the_buttons(game):
    assert play_from_buttons(game, Random(game), phones=True).status()["hands"][0]["finished"]


@pytest.mark.slow
@pytest.mark.parametrize("game", game_names())
def test_many_more_hands_from_the_buttons(game):
    for seed in range(12):
        assert play_from_buttons(game, Random(seed), phones=seed % 2).status()["hands"][0]["finished"]


@pytest.mark.parametrize("modifier", shipped_modifiers())
def test_every_modifier_is_played_from_the_buttons(modifier):
    table = Table()
    game = next(
        name
        for name in ("seven-card-stud", "five-card-draw", "holdem", "guts", "anaconda", "cincinnati", "baseball")
        if fits(table, name, modifier)
    )
    assert play_from_buttons(f"{game} +{modifier}", Random(1), phones=True).status()["hands"][0]["finished"]


def fits(table, game, modifier):
    with suppress(Refusal):
        return table.book.called(f"{game} +{modifier}")


def offered(sheet, seat):
    table, places = Table(), {}
    table.enter(sheet)
    for button in buttons_for(Mover(table.view(Viewer(seat)), seat)):
        places.setdefault(button.place, []).append(f"{button.label} {button.note}".strip())
    return places


def test_a_game_of_the_tables_own_can_be_chopped_from_a_button():
    table = Table()
    table.enter("seat Ann Bob; hand other")
    buttons = [button for mover in sent(dealing.movers(table.view())) for button in mover["buttons"]]
    assert ["chop"] in [button["words"] for button in buttons]


def test_each_kind_of_move_keeps_its_place():
    assert offered("seat Ann Bob Cy; hand five-card-draw; b .15", "Bob") == {
        "main": ["Call $0.15"],
        "fold": ["Fold"],
        "size": ["Raise by $0.15", "Raise by $0.20", "Raise by $0.25"],
        "more": ["Other amount"],
    }
    assert offered("seat Ann Bob Cy; hand 666; Jh", "Ann") == {"main": ["Pay $0.15"], "fold": ["Fold"]}
    assert offered("seat Ann Bob Cy; hand guts", "Cy") == {"choice": ["In", "Out"]}
    assert offered("seat Ann Bob Cy; hand five-card-draw", "Bob") == {}


def test_the_usual_sizes_with_no_limit_are_said_as_the_table_says_them():
    sheet = "seat Ann Bob Cy; all buyin 20; hand holdem betting=no_limit table_stakes=yes raise_means=to; r 1"
    buttons = offered(sheet, "Ann")  # the least raise is 0.90, and after calling the pot is 2.10
    assert buttons["size"] == ["Raise to $1.90", "Raise to $2.05", "Raise to $2.80", "Raise to $3.10"]
    assert buttons["choice"] == ["All in $19.95"]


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


def test_a_replay_can_start_at_any_entry_that_counts(db):
    with hosted(db, "seat Ann Bob Cy", "note one", "hand holdem; f f", "Ann buyin 5", "strike 2") as served:
        assert [served.dealer.act("replay", entry).status for entry in range(9)] == [
            422,
            200,
            422,
            *[200] * 4,
            422,
            422,
        ]


def test_a_night_left_long_ago_offers_a_new_one_first(db):
    with hosted(db, "@2020-01-01T20:00:00+00:00 seat Ann Bob") as served:
        assert served.dealer.view["screen"]["buttons"][0]["label"] == "Start a new night"
        served.dealer.play("Ann buyin 5")
        assert served.dealer.view["screen"]["buttons"][0]["label"] == "Choose a game"


def press(served, panel, about, label, *answers):
    """A panel's button, with its blanks filled in turn as the page would. Those left over keep their first values."""
    button, answers = (
        next(each for each in buttons_in(served.dealer.panel(panel, about).body) if each["label"] == label),
        [*answers],
    )

    def filled(blank):
        values = [blank["options"][0][1]] if blank["kind"] == "one" and "usual" not in blank else []
        if answers:
            values = [answers.pop(0)]
        return {key: blank[key] for key in ("kind", "name", "before", "usual") if key in blank} | {"values": values}

    parts = [word if isinstance(word, str) else filled(word) for word in button["words"]]
    if "action" in button:
        return served.dealer.ask(f"/api/actions/{button['action']}", {"blanks": parts}).status
    return served.dealer.tap(*parts, sure=True).said


def test_the_dealers_word_about_a_hand_is_all_on_buttons(db):
    with hosted(db, 'seat Ann Bob "Big Tom" Dee; set buyin=20') as served:
        steps = [
            (("players", "", "Everyone buys in", "20"), "Dee buys $20.00"),
            (("house", "", "Set", "", "", "0.10"), "ante=0.10"),
            (("game", "holdem", "Deal"), "Hand 1"),
            (("player", "Big Tom", "Straddle", "0.20"), "Big Tom straddles"),
            (("player", "Dee", "Post a dead blind", "0.05"), "dead"),
            (("player", "Bob", "A card was exposed", "As"), "A♠"),
            (("hand", "", "Burn a card", "2c"), "2♣"),
            (("hand", "", "Everyone puts in", "1"), "Dee puts in $1.00"),
            (("hand", "", "Cut for the kitty", "0.50"), "kitty"),
            (("player", "Ann", "Take from the pot", "0.25"), "Ann takes $0.25"),
            (("player", "Ann", "Fold out of turn"), "Ann folds"),
            (("hand", "", "Skip to the showdown", 'Bob "Big Tom"'), "Bob and Big Tom"),
            (("hand", "", "Give the pot", "Bob"), "Bob takes"),
            (("player", "Bob", "Collect a side bet", "1", "Ann"), "Bob collects"),
            (("ledger", "", "Pay a bill from the kitty", "Ann", "0.50", "chips"), "Owed to Ann"),
            (("entry", "3", "Amend", "only", "all buyin 10"), "is now `all buyin 10.00`"),
            (("player", "Ann", "Hand over money", "Bob", "2"), "Ann hands Bob $2.00"),
            (("game", "seven-card-stud +high-spade", "Deal"), "High Spade"),
        ]
        for pressed, words in steps:
            assert words.lower() in press(served, *pressed).lower(), pressed


def test_the_tab_is_kept_from_the_dealers_screen(db):
    with hosted(db, "seat Ann Mike; Ann net 5; Mike net -5") as served:
        served.dealer.act("night", name="friday")
        served.dealer.play("seat Ann Michael; Ann net 2; Michael net -2")
        assert press(served, "tab", "", "Two names, one person", "Mike", "Michael") == 200
        assert '["Michael pays Ann", "$7.00"]' in json.dumps(served.dealer.panel("tab").body)
        assert press(served, "tab", "", "Mark earlier nights") == 200
        assert press(served, "tab", "", "Everyone has paid") == "Michael hands Ann $2.00."


def test_the_forms_for_judge_and_what_if(db):
    with hosted(db, "seat Ann Bob Cy; hand five-card-stud; Kd 2c 9h; b .25 f f") as served:
        judged = served.dealer.panel("judge", game="666", hand=["6s 6h Kd Ks 2c", "As Ad Ah 9c 9d"])["blocks"]
        assert judged[2]["text"].startswith("Hand 1 wins the pot")
        verdict = served.dealer.panel("replay", "1", **{"with": "wild=2"})["blocks"][0]["text"]
        assert verdict.startswith("Hand 1 with wild=2: Ann would take $0.15")


@pytest.mark.parametrize(
    ("label", "answers", "said"),
    [
        ("Make a rank dead", ["9"], "dead for the rest of this hand: nines"),
        ("One more shared card", ["Kd"], "everyone also shares"),
        ("One more card up", ["Bob", "Kd"], "face up"),
        ("One more card down", ["Bob"], "face down"),
        ("A card counts as another", ["Bob", "9c", "Tc", "Jd Qh Ks 9h"], "straight"),
        ("Give the low share", ["Ann Bob"], "low share goes to Ann and Bob"),
        ("Nobody wins the low share", [], "goes to nobody"),
    ],
)
def test_the_tables_word_has_its_buttons(db, label, answers, said):
    with hosted(db, "seat Ann Bob Cy; hand draw split=high_low; showdown") as served:
        [button] = [each for each in buttons_in(served.dealer.panel("hand").body) if each["label"] == label]
        given = iter(answers)
        parts = [
            part if isinstance(part, str) else Filled([next(given)], part["kind"], before=part.get("before", ""))
            for part in button["words"]
        ]
        assert said in served.dealer.send(line_of(parts)).said


def test_every_file_on_the_exports_panel_can_be_downloaded(db):
    with hosted(db, "seat Ann Bob; hand holdem; f") as served:
        files = [button["file"] for button in buttons_in(served.dealer.panel("exports").body)]
        assert "xlsx" in files
        assert {file: served.dealer.file(file).status for file in files} == dict.fromkeys(files, 200)


@pytest.mark.parametrize("quotes", ['""', "“”", "«»", "„“"])
def test_text_in_any_kind_of_quotes_stays_text(db, quotes):
    typed, kept = "said {}stop{}; Bob fold".format(*quotes), 'said "stop"; Bob fold'
    with hosted(db, "seat Ann Bob Cy; hand five-card-draw") as served:
        assert f"({kept})" in served.dealer.tap("Cy kill", {"kind": "text", "values": [typed]}).said
        [form] = served.dealer.panel("bill", amount="9", payer="Ann", **{"for": typed})["blocks"]
        assert f"({kept})" in served.dealer.tap(*form["main"]["words"]).said
        name = {"kind": "name", "values": ["Al {}Ace{}".format(*quotes)]}
        assert "Al Ace" in served.dealer.tap("seat", name).said
