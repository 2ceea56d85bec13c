"""The scoreboard is the ledger's net."""

import pytest
from support import run

from referee import Refusal
from referee.journal.journal import Journal
from referee.journal.session import Session
from referee.ledger.ledger import ledger_of
from referee.rulebook.house import House

LINES = [
    "seat Ann Bob Cy Dee; Dee net -2; Dee away; all buyin 20",
    "hand other ante=1; Ann wins",
    "Ann count 25; Bob cashout 17",
    "hand other ante=1; Cy wins",
    "Cy count 30",
    "undo",
    "Cy count 22",
    "gap share",
    "Dee owe Ann 4",
    "tournament buyin=10 bounty=2 fee=1 rebuy=10; Ann buyin cash; Cy buyin",
    "Dee back; Dee buyin; Cy busts by Ann; Cy rebuy",
    "Dee busts by Cy; chop even",
]


def scoreboard(session):
    return {seat.name: seat.net for seat in session.table.view().seats}


def test_it_follows_the_ledger_through_every_line_and_a_restart(db):
    with Journal(db, create=True) as journal:
        session = Session.create(journal, None, House())
        for line in LINES:
            session.enter(line)
            with pytest.raises(Refusal, match="two different parties"):
                session.enter("Ann count 99; Ann give Ann 1")
            nets = {name: result.net for name, result in ledger_of(session).players.items()}
            assert scoreboard(session) == scoreboard(Session.open(journal, None)) == nets


def test_it_shows_on_a_night_with_no_recorded_hand():
    run("do", "seat Ann Bob; all buyin 20; Ann cashout 31; Bob cashout 9")
    assert "Ann +$11.00" in run("status").stdout
