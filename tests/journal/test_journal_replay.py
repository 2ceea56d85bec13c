"""Whatever is played and corrected, the database gives back what a table in memory holds."""

from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from hypothesis import given, settings
from hypothesis import strategies as st
from keeping import verified

from referee.analysis.random_play import RandomDealer
from referee.core.errors import Refusal
from referee.journal.journal import Journal
from referee.journal.session import Session
from referee.rulebook.house import House
from referee.rulebook.shipped import game_names
from referee.table.history import replay
from referee.table.table import Table

ASIDES = [
    "Ann buyin 5",
    "Bob away",
    "Bob back",
    "seat Eve",
    "set ante=.10",
    "rename Cy Si",
    "chop",
    "misdeal",
    "Dee wins",
]
INSTEAD = ["f", "c", "b .10", "chop", "misdeal", "Ann buyin 1", "hand 666"]


def next_line(random, table, games):
    roll, number = random.random(), max(3, len(table.record) - random.randrange(25))
    if roll < 0.15:
        instead = random.choice(INSTEAD)
        return random.choice(["undo", f"strike {number}", f"amend {number} {instead}", f"insert {number} {instead}"])
    if roll < 0.25:
        return random.choice(ASIDES)
    return RandomDealer(random).line(table) if table.engine.play else f"hand {random.choice(games)}"


def outcome(table, line, time):
    try:
        return [str(ruling) for ruling in table.enter(line, time)]
    except Refusal as refusal:
        return refusal.message


def rulings(table, hand):
    return [str(ruling) for taken in replay(table, hand).taken for ruling in taken.outcome.rulings]


@settings(max_examples=8)
@given(st.integers(), st.lists(st.sampled_from(game_names()), min_size=1, max_size=3))
def test_replay_from_the_database_equals_live_play(seed, games):
    random, live, time = Random(seed), Table(), datetime(2026, 3, 5, 21, tzinfo=UTC)
    with TemporaryDirectory() as folder, Journal(Path(folder, "night.db"), create=True) as journal:
        session = Session.create(journal, "typed", House())
        for step in range(70):
            line = next_line(random, live, games) if step else "seat Ann Bob Cy Dee; all buyin 20"
            time += timedelta(seconds=random.randrange(30))
            if random.random() < 0.3:
                session = Session.open(journal, "typed")
            assert outcome(session, line, time) == outcome(live, line, time)
            assert session.table.status() == live.status()

        Session.store(journal, "imported", live)
        events = [event._replace(checkpoints=(), rules=()) for event in live.record.events()]
        for name in ("typed", "imported"):
            stored = Session.open(journal, name)
            assert stored.record.events() == events
            assert list(stored.postings()) == [posting for event in events for posting in event.postings]
            assert stored.table.engine.night == live.engine.night
            for hand in range(1, live.engine.night.hands + 1):
                assert rulings(stored.table, hand) == rulings(live, hand)
        found = verified(journal.path)
        assert found.ok
        assert [each.drifts for each in found.sessions] == [[], []]
