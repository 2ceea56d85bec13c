"""Each viewer sees the table, and nobody else's secrets."""

import json
from random import Random

import pytest
from hypothesis import given
from random_tables import SEEDS, each_game, seeds, sit_down
from support import play, refused

from referee import Refusal, Table
from referee.analysis.random_play import RandomDealer
from referee.core.verbs import Verb
from referee.engine.rulings import seen_by
from referee.table.history import replay, why
from referee.table.log import log
from referee.table.senders import NotYourMove, Sender
from referee.table.view import DEALER, ROOM, Viewer, as_data


def seen(table, viewer):
    """All that reaches a viewer: the view, and every ruling of the hand."""
    rulings = [ruling for applied in replay(table).taken for ruling in applied.outcome.rulings]
    return json.dumps(as_data(table.view(viewer))), seen_by(viewer, rulings)


def answer_to(table, seat, line):
    """What a phone gets back. The line is then taken back."""
    try:
        rulings = table.enter(line, sender=Sender(seat))
    except Refusal as refusal:
        return refusal.message
    table.enter("undo")
    return rulings


def twins(game, random):
    """Two tables at the same random point of a hand."""
    table, lines = sit_down(game, random)
    for _ in range(random.randrange(12)):
        lines.append(RandomDealer(random).line(table))
        table.enter(lines[-1])
        if not table.engine.play:
            lines.pop()
            break
    return play("\n".join(lines)), play("\n".join(lines))


@each_game
@seeds(2)
@given(seed=SEEDS)
def test_tables_that_differ_only_in_hole_cards_look_the_same_to_everyone_else(game, seed):
    random = Random(f"{game}{seed}")
    tables = twins(game, random)
    hand = tables[0].engine.hand
    owner = random.choice(hand.live)
    count = owner.down - len(owner.hole)
    secrets = [random.sample(hand.deck.unplaced, count) for _ in tables]
    for table, cards in zip(tables, secrets, strict=True):
        table.enter(f"{owner.name} holds {' '.join(cards)}" if cards else "note nothing is hidden")
    others = [player.seat.id for player in hand.players if player is not owner]
    for viewer in (ROOM, *map(Viewer, others)):
        assert seen(tables[0], viewer) == seen(tables[1], viewer)
    for card in secrets[0][:2]:
        for line in (f"holds {card}", f"up {card}", f"show {card}", f"discard {card}", "x", "b .05", "pass"):
            assert answer_to(tables[0], others[0], line) == answer_to(tables[1], others[0], line)


@pytest.mark.parametrize(
    ("sheet", "words"),
    [("hand guts", ("in", "out")), ("hand draw split=high_low declare=yes; x*; d 0 0 0; x*", ("high", "both"))],
)
def test_an_answer_given_at_once_is_sealed_from_everyone_else_until_the_last(sheet, words):
    tables = [play(f"seat Ann Bob Cy; {sheet}") for _ in words]
    echoes = [table.enter(f"Bob {word}") for table, word in zip(tables, words, strict=True)]
    assert [str(ruling) for echo in echoes for ruling in echo] == ["Bob has answered."] * 2
    for viewer in (DEALER, ROOM, Viewer("Ann")):
        assert seen(tables[0], viewer) == seen(tables[1], viewer)
    assert len({(log(table)[-1].words, str(why(table).rulings)) for table in tables}) == 1
    assert tables[0].view(Viewer("Bob")).hand.players[1].answer == words[0]
    last = tables[0].enter(f"Ann {words[0]}; Cy {words[1]}")
    assert f"Everyone has answered: Ann {words[0]}, Bob {words[0]}, Cy {words[1]}." in map(str, last)
    assert log(tables[0])[-3].words == f"Bob {words[0]}"


def test_openers_that_were_told_shape_only_their_owners_moves():
    table = play("seat Ann Bob Cy; hand jacks-trips; Ann holds Js Jd 2c 3d 9h")
    verbs = {viewer: [move.verb for move in table.view(viewer).turn.moves] for viewer in (DEALER, Viewer("Ann"), ROOM)}
    assert verbs[DEALER] == verbs[Viewer("Ann")] == [Verb.BET, Verb.FOLD]
    assert verbs[ROOM] == [Verb.CHECK, Verb.BET, Verb.FOLD]


def test_a_card_from_a_phone_that_clashes_with_a_secret_stands_and_only_the_dealer_is_told():
    table = play("seat Ann Bob Cy; hand draw; Ann holds Js")
    assert [ruling.rule for ruling in table.enter("holds Js", sender=Sender("Bob"))] == ["holds"]
    assert "a card that was told as someone else's" in str(why(table).rulings[0])
    assert "J♠" not in " ".join(map(str, why(table).rulings))


@pytest.mark.parametrize("line", ["Ann c", "allow b 1", "undo", "Bob buyin 5", "Bob wins", "c*", "hand"])
def test_a_phone_enters_only_its_own_moves(line):
    table = play("seat Ann Bob Cy; hand draw; x")
    with pytest.raises(NotYourMove, match=r"own move|own player's moves|Only the dealer"):
        table.enter(line, sender=Sender("Bob"))
    table.enter("b .10", sender=Sender("Bob"))
    assert table.record.event(4).entry.phone == "Bob"


def test_a_view_is_frozen_and_has_the_table():
    view = play("seat Ann Bob; hand 666; 6s; x; 4s 2s 2h; pay; x").view(ROOM)
    data = json.loads(json.dumps(as_data(view)))
    assert data["hand"]["players"][0]["board"] == [{"card": "6s", "wild": True}]
    assert data["hand"]["pots"] == [{"name": "the pot", "amount": "0.35", "players": ["Ann", "Bob"]}]
    assert data["turn"]["danger"]["killers"] == "Q♠"
    assert hash(view) != hash(Table().view(ROOM))


@pytest.mark.parametrize(
    ("sheet", "cards", "line", "secret"),
    [
        ("hand holdem; showdown; 2c 3c 9d Td 5h", "As Kd", "Ann 2h", "A♠"),
        ("hand seven-card-stud; showdown", "As Kd", "Ann show 2c 3c", "A♠"),
        ("hand baseball; showdown", "As Kd", "Ann show K 2 5 6 7", "K♦"),
        ("hand jacks-or-better", "2s 2d 5c 7h 9d", "Ann bet .25", "twos"),
        ("hand jacks-trips", "Qs Qd 5c 7h 9d", "Ann check", "queens"),
        ("hand jacks-trips; b .25 c c; d 0 0 0; x*", "Qs Qd Qc 7h 9d", "Ann pass", "queens"),
    ],
)
def test_a_refusal_does_not_tell_the_dealer_cards_from_a_phone(sheet, cards, line, secret):
    typed, sent = (play(f"seat Ann Bob Cy; {sheet}") for _ in range(2))
    typed.enter(f"Ann holds {cards}")
    sent.enter(f"holds {cards}", sender=Sender("Ann"))
    assert secret in refused(typed, line).message
    assert secret not in refused(sent, line).message


def test_a_hand_from_a_phone_wins_a_leg_without_the_dealer_hearing_it():
    table = play("seat Ann Bob Cy; hand three-five-seven; in; in; out")
    table.enter("show 2c 3d 9h", sender=Sender("Ann"))
    said = " ".join(map(str, table.enter("Bob show 4c 4d Kh")))
    assert "the best hand is with Ann. Ann gets a leg" in said
    assert "nines" not in said
