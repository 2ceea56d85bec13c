"""Keys, secrets, and what a phone may do besides moving."""

import json
import os
import re

import pytest
from hosting import Client, buttons_in, hosted
from support import run

from referee.app.live.panels import DEALERS_PANELS
from referee.journal.journal import Journal
from referee.journal.session import Session

DRAW = "seat Ann Bob Cy; hand five-card-draw"


def test_the_record_says_whose_phone_made_each_entry(db):
    with hosted(db, DRAW) as served:
        served.phone("Ann").play("b .10")
        served.dealer.play("c")
        assert "from Ann's phone" in json.dumps(served.dealer.panel("log").body)
    with Journal(db) as journal:
        assert [event.entry.phone for event in Session.open(journal, None).record.events(3)] == ["Ann", None]


def test_releasing_a_seat_ends_its_key_and_its_stream(db):
    with hosted(db, DRAW) as served:
        ann = served.phone("Ann")
        assert served.dealer.view["screen"]["phones"] == ["Ann"]
        with ann.watching() as views:
            next(views)
            assert served.dealer.act("release", "Ann").status == 200
            assert list(views) == []
        assert ann.ask("/api/view").status == 401
        assert served.phone("Ann").key != ann.key
    with hosted(db) as served:
        assert Client(served.url, ann.key).ask("/api/view").status == 401


def test_a_phone_can_release_only_itself(db):
    with hosted(db, DRAW) as served:
        ann, bob, _ = served.phones()
        ann.act("release", "Bob")
        assert (ann.ask("/api/view").status, bob.view["seat"]) == (401, "Bob")


def test_a_key_follows_its_player_through_a_rename_and_ends_with_the_seat(db):
    with hosted(db, "seat Ann Bob", "seat Cy") as served:
        ann, cy = served.phones("Ann Cy")
        served.dealer.play("undo", "rename Ann Anne; seat Ann; hand 666")
        assert cy.ask("/api/view").status == 401
        assert served.phone("Ann").view["seat"] != ann.view["seat"]


def test_keys_are_private_and_in_no_export_or_backup(db, tmp_path):
    with hosted(db, DRAW) as served:
        ann = served.phone("Ann")
        ann.play("x")
        files = [repr(served.dealer.file(format).body).encode() for format in ("sheet", "json", "html")]
        files.append(json.dumps(ann.view).encode())
    run("backup", tmp_path / "copy.db")
    files += [db.read_bytes(), (tmp_path / "copy.db").read_bytes()]
    assert all(b"Bob" in data for data in files)
    assert [key for key in (served.dealer.key, served.tv.key, ann.key) for data in files if key.encode() in data] == []
    if os.name == "posix":
        assert db.with_name("referee.db.keys").stat().st_mode & 0o777 == 0o600


def test_another_session_has_other_keys_and_a_spoiled_file_means_new_ones(db):
    with hosted(db, DRAW) as first:
        pass
    run("new", "friday")
    with hosted(db) as second:
        assert Client(second.url, first.tv.key).ask("/api/view").status == 401
    db.with_name("referee.db.keys").write_text("{spoiled")
    with hosted(db) as third:
        assert third.dealer.key != second.dealer.key


def test_a_new_night_keeps_the_dealer_and_the_tv_and_offers_last_nights_seats(db):
    with hosted(db, DRAW) as served:
        ann = served.phone("Ann")
        assert "in the pot. Start a new night anyway?" in served.dealer.act("night")["problem"]["message"]
        served.dealer.play("f f")
        assert served.dealer.act("night", name="friday").status == 200
        assert (served.tv.view["screen"]["session"], ann.ask("/api/view").status) == ("friday", 401)
        assert "Ann\\nBob\\nCy" in json.dumps(served.dealer.panel("players").body)
    with hosted(db) as again:
        assert again.dealer.key == served.dealer.key


def all_that_others_get(served, phones):
    answers = [each.ask("/api/view") for each in (served.tv, *phones)]
    answers += [phone.panel(name) for phone in phones for name in ("rules", "money")]
    return [answer.body for answer in answers]


def all_that_the_dealer_gets(served):
    dealer, entries = served.dealer, range(1, served.dealer.view["entry"] + 1)
    answers = [dealer.panel(name) for name in DEALERS_PANELS.keys() - {"screens"}]
    answers += [dealer.panel("entry", str(entry)) for entry in entries]
    answers += [dealer.panel("player", name) for name in ("Ann", "Bob", "Cy")]
    answers += [dealer.panel("replay", "1 wild=2"), dealer.act("replay", entries[-1])]
    answers += [dealer.file(format) for format in ("sheet", "json", "html")]
    return [dealer.view, *(answer.body for answer in answers)]


@pytest.mark.parametrize(
    ("hand", "one", "other"),
    [("hand guts", "in", "out"), ("hand five-card-draw split=high_low declare=yes; x*; d 0 0 0; x*", "high", "low")],
)
def test_a_sealed_answer_changes_nothing_that_anyone_else_can_get(tmp_path, hand, one, other):
    shown = []
    for first, second in ((one, other), (other, one)):
        with hosted(tmp_path / f"{first}.db", f"seat Ann Bob Cy; {hand}") as served:
            ann, bob, cy = served.phones()
            ann.play(first, "undo", second)
            assert ann.view["hand"]["players"][0]["answer"] == second
            got = [*all_that_others_get(served, [bob, cy]), *all_that_the_dealer_gets(served)]
            got += [served.dealer.send(line).body for line in ("undo", f"Ann {one}", "undo")]
            shown.append([re.sub(r"\d\d:\d\d(:\d\d)?", "", repr(each)) for each in got])
            ann.play(second)
            bob.play(one)
            assert f"Ann {second}" in cy.play(one)
    assert shown[0] == shown[1]


def test_hole_cards_change_nothing_that_another_seat_can_get(tmp_path):
    shown = []
    for cards in ("Js Jd 2c 3c 4c", "9h 8d 2c 3c 4c"):
        with hosted(tmp_path / f"{cards}.db", "seat Ann Bob Cy; hand jacks-trips") as served:
            ann, bob, cy = served.phones()
            ann.play(f"holds {cards}")
            assert [each["card"] for each in ann.view["hand"]["players"][0]["hole"]] == cards.split()
            desk = [served.dealer.view["screen"]["rulings"], served.dealer.view["screen"]["undo"]]
            desk += [served.dealer.panel("log").body, served.dealer.panel("entry", "3")["blocks"][:3]]
            assert not re.search("3[c♣]", repr(desk))  # the dealer may be playing too
            shown.append([bob.send("holds Js").body, cy.send("x").body, *all_that_others_get(served, [bob, cy])])
    assert shown[0] == shown[1]


def test_a_caution_does_not_tell_a_phone_which_cards_are_held(db):
    with hosted(db, DRAW) as served:
        ann, bob, _ = served.phones()
        bob.play("holds As")
        for line in ("burn {}; bet 500", "Ann holds {}; bet 500"):
            assert ann.tap(line.format("As")).body == ann.tap(line.format("Qs")).body
        assert "replies" in ann.tap("bet 500").body


def test_the_last_to_answer_learns_nothing_from_a_line_that_is_refused(tmp_path):
    refusals = []
    for first in ("in", "out"):
        with hosted(tmp_path / f"{first}.db", "seat Ann Bob Cy; hand guts") as served:
            ann, bob, cy = served.phones()
            ann.play(first)
            bob.play("out")
            answers = [cy.send(line) for line in ("in; fold", "in; check", "in; in", "I'm in; I fold", "in; 2c")]
            assert {answer.status for answer in answers} == {422}
            refusals.append([answer.body for answer in answers])
            assert "Everyone has answered" in cy.play("holds 2c; in;")
    assert refusals[0] == refusals[1]


def test_an_export_has_cards_from_a_phone_only_once_the_hand_is_over(db):
    with hosted(db, DRAW) as served:
        served.phone("Bob").play("holds As")
        assert [served.dealer.file(format).status for format in ("sheet", "json", "phh", "html")] == [422] * 3 + [200]
        assert "Wait for the hand to end" in run("export", "sheet", "--db", str(db), status=1).stderr
        served.dealer.play("b .25; f; f")
        assert b"holds As" in served.dealer.file("sheet").body


def test_a_player_takes_back_a_move_until_someone_else_acts(db):
    with hosted(db, DRAW) as served:
        ann, bob, _ = served.phones()
        ann.play("b .25")
        assert "Take back" in [button["label"] for button in buttons_in(ann.view)]
        assert bob.send("undo").status == 403
        first = ann.send("undo", id="back")
        assert first.said.startswith("Ann takes back the last move.")
        assert ann.send("undo", id="back").body == first.body
        assert ann.send("undo").status == 403
        ann.play("b .10")
        bob.play("c")
        assert ann.send("undo").status == 403
        assert served.tv.view["pot"] == "0.35"
    run("verify")


def test_the_answer_that_opens_the_others_cannot_be_taken_back(db):
    with hosted(db, "seat Ann Bob Cy; hand guts; in in") as served:
        cy = served.phone("Cy")
        cy.play("in")
        assert cy.send("undo").status == 403


def test_a_flag_reaches_the_dealer_once_and_undo_reaches_past_it(db):
    with hosted(db, DRAW, "b .10", "f") as served:
        bob = served.phone("Bob")
        assert [bob.act("flag", entry).status for entry in (4, 4, 99, "x")] == [200, 200, 422, 422]
        screen = served.dealer.view["screen"]
        assert [flag["button"]["label"] for flag in screen["flags"]] == ["Bob flags entry 4."]
        assert screen["undo"]["note"] == "Bob fold"
        served.dealer.play(*screen["undo"]["words"])
        assert (served.dealer.view["screen"]["flags"], served.tv.view["next"]["player"]) == ([], "Bob")


def test_a_correction_answers_a_flag(db):
    with hosted(db, DRAW, "b .10") as served:
        assert served.phone("Ann").act("flag", 3).status == 200
        served.dealer.play("amend 3 b .20")
        assert served.dealer.view["screen"]["flags"] == []
