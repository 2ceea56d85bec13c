"""A what-if, or a correction of one entry alone, never changes who did what."""

import gc
import weakref
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from random_tables import (
    SEEDS,
    check_books,
    check_wording,
    each_game,
    finish,
    postings,
    random_toggles,
    seeds,
    sit_down,
    snapshot,
)
from support import play, refused, run

from referee import Refusal, Table
from referee.core.cards import DECK
from referee.core.entries import cards_of
from referee.core.postings import Kind
from referee.core.results import results_of
from referee.core.verbs import Role, Verb
from referee.notation.writer import write_entry
from referee.table.as_played import players_of
from referee.table.history import replay, verdict
from referee.table.log import log, search

STUD = "seat Ann Bob Cy; hand five-card-stud; Kd 2c 9h; b .25 f f"


def owners(replayed):
    return {each.recorded.number: players_of(each) for each in replayed.taken}


def assert_same_history(actual, other, corrected=None):
    then, now = owners(actual), owners(other)
    assert {number: now[number] for number in now.keys() & then.keys() - {corrected}}.items() <= then.items()
    folded = {
        each.outcome.by
        for each in actual.taken
        if each.recorded.entry.verb is Verb.FOLD and each.recorded.number != corrected
    }
    hand = other.engine.last_hand
    winners = {posting.payee for each in other.taken for posting in each.outcome.postings if posting.kind is Kind.WIN}
    # The last claimant of a side pot keeps it, and a leg is paid before its winner folds.
    if not (hand and (hand.toggles.table_stakes or hand.rules.plan.payout.legs)):
        assert not folded & winners


@each_game
@seeds(2)
@given(seed=SEEDS)
def test_no_what_if_changes_who_made_an_action(game, seed):
    random = Random(f"{game}{seed}")
    table, _ = sit_down(game, random)
    finish(table, random)
    actual = replay(table)
    toggles = random_toggles(actual.rules.game, random).split()
    for pair in random.sample(toggles, min(4, len(toggles))):
        other = replay(table, what_if=(tuple(pair.split("=")),))
        assert_same_history(actual, other)
        check_wording(verdict(actual, other))
        assert not other.stopped or f"entry {other.stopped.recorded.number}" in other.obstacle.message


@each_game
@seeds(2)
@given(seed=SEEDS)
def test_no_only_correction_changes_who_made_an_action(game, seed):
    random = Random(f"{game}{seed}")
    table, _ = sit_down(game, random)
    finish(table, random)
    actual = replay(table)
    played = [each for each in actual.taken if each.recorded.entry.verb.usage.role is Role.MOVE]
    for each in random.sample(played, min(4, len(played))):
        number, entry = each.recorded.number, each.recorded.entry
        other_cards = write_entry(replace(entry, cards=tuple(random.sample(DECK, len(entry.cards)))), table.names)
        line = (
            f"only amend {number} {other_cards}"
            if cards_of(entry)
            else random.choice([f"only strike {number}", f"only insert {number} x"])
        )
        try:
            table.enter(line)
        except Refusal:
            continue
        assert_same_history(actual, replay(table, 1), number)
        check_books(table, postings(table))
        assert snapshot(Table.over(table.book, table.record)) == snapshot(table)
        table.enter("undo")


def test_a_what_if_opens_with_its_answer_and_says_once_that_the_order_would_change():
    run("do", "seat Ann Bob Cy; hand five-card-stud; Kd 2c 9h; b .25 c f; 4d 5c; x x; 7d 8c; x x; Js Th; x x; Kh 9s")
    shown = run("replay", "--with", "wild=2").stdout
    assert shown.startswith("Hand 1 with wild=2: Ann would take $0.65.")
    assert shown.count("These rules change who acts") == 1


def test_a_player_who_folded_does_not_win_the_what_if():
    assert replay(play(STUD), what_if=(("wild", "2"),)).results == {"Ann": 10, "Bob": -5, "Cy": -5}


@pytest.mark.parametrize(
    ("sheet", "what_if", "why"),
    [
        (STUD, "wild=random", "entry 4, `bet 0.25`: The hand would have needed cards that were never dealt"),
        ("seat Ann Bob; hand 666; 6s; x", "free_cards=0", "needed a move that was never made: Ann to pay"),
        ("seat Ann Bob; hand mexican-sweat; 3s; x*; 2c 4d; b .05 f", "wild=3,9,2", ""),
    ],
)
def test_a_what_if_that_cannot_go_on_says_where_and_why(sheet, what_if, why):
    other = replay(play(sheet), what_if=(tuple(what_if.split("=")),))
    assert why in other.obstacle.message if why else other.results == {"Ann": -5, "Bob": 5}


def test_a_what_if_passes_over_what_its_rule_does_not_call_for():
    table = play("seat Ann Bob; hand 666; As; x; 4s 2s 2h; pay .25; b .05 f")
    assert replay(table, what_if=(("free_cards", "2"),)).results == {"Ann": -5, "Bob": 5}
    table = play("seat Ann Bob Cy; hand draw wild=random; 9c; b .05 f f")
    assert replay(table, what_if=(("wild", "2"),)).results == replay(table).results


def test_only_notes_what_now_stands_as_allowed():
    play(f"""
        {STUD}
        only amend 3 Kd Ac 9h
        #> says Entry 4 stands. Allowed by the table: It is not Ann's turn.
        #> net Ann=0.10 Bob=-0.05
        amend 4 b .10
        #> net Ann=0.10 Bob=-0.05
        #! amend 4 b 9  # max_bet
    """)


def test_a_misread_lead_stands_even_on_the_last_card():
    play("""
        seat Ann Bob Cy; hand mexican-sweat
        Jh; x*
        2c 3d 4h 7s 8c 9d Qh; b .10 c c
        only amend 3 Kh
        #> says does not beat king high
        #> pot 0.45
        #> next Cy
    """)


def test_only_keeps_the_cards_of_a_street_and_the_dealers_of_later_hands():
    table = play("seat Ann Bob Cy; hand five-card-stud; Kd 2c 9h; x x x; 4d 5c 6h; b .05 f f; hand 666; 4s")
    assert "Bob is out of this hand" in refused(table, "only amend 5 f").message
    table.enter("only amend 2 hand five-card-stud dealer Cy ante=.10; only strike 6")
    assert table.status()["next"]["player"] == "Bob"


def money(table):
    results = results_of(postings(table))
    return {name: results[id].handed for id, name in table.names.items()}


@pytest.mark.parametrize(
    ("amended", "handed"),
    [
        ("Don Bob", {"Don": 2000, "Bob": 0, "Danny": 0}),
        ("Bob Daniel Eve", {"Daniel": 2000, "Bob": 0, "Eve": 0, "Danny": 0}),
        ("Bob dan", {"dan": 2000, "Bob": 0, "Danny": 0}),
    ],
)
def test_a_stored_entry_belongs_to_a_person(amended, handed):
    table = play(f"seat Dan Bob; seat Danny; Dan buyin 20 cash; seat Dan after Bob\namend 1 seat {amended}")
    assert money(table) == handed
    assert money(Table.over(table.book, table.record)) == handed


def test_a_name_that_could_be_either_of_two_newcomers_is_not_guessed():
    table = play("seat Dan Bob; seat Danny; Dan buyin 20 cash")
    assert "`Dan` is not seated" in refused(table, "amend 1 seat Al Ed Bob").message


def test_the_log_finds_a_player_by_a_first_name():
    table = play("seat Ann Bob; Ann buyin 5; Bob buyin 5; rename Ann Al")
    assert [each.event.number for each in search(table, ["ann"])] == [1, 2, 4]


def test_the_log_shows_both_names_of_a_rename():
    table = play("seat Ann Bob; rename Ann Al; rename Al Alex")
    assert [each.words for each in log(table)[1:]] == ["rename Ann Al", "rename Al Alex"]


@pytest.mark.parametrize("twin", ["Bob\u200e", "B\u00adob", "\u2060Bob", "Bo\u200db", "Bob\ufe0f"])
def test_names_that_look_the_same_are_one_name(twin):
    table = play(f"seat Ann Bob; {twin} buyin 5; note {twin}\n#> says Bob buys")
    assert "seated already" in refused(table, f"seat {twin}").message
    assert "twice" in refused(Table(), f"seat Bob {twin}").message
    assert str(table.enter(f"note {twin}")[0]).isascii()


def test_a_name_has_a_stated_length():
    assert "limit of 80 characters" in refused(Table(), "seat " + "x" * 81).message


def test_a_hand_is_freed_as_soon_as_a_later_one_has_ended():
    """A hand in a cycle waits for the collector, whose sweeps then take a tenth of a long sheet's time."""
    table = play("seat Ann Bob; hand holdem")
    first = weakref.ref(table.engine.hand)
    gc.disable()
    try:
        table.enter("f; hand; f")
        assert first() is None
    finally:
        gc.enable()
