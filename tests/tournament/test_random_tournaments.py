"""Random tournaments, with corrections: no chip or cent is lost, and everyone has a place."""

from collections import Counter
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from random import Random

import pytest

from referee import Refusal, Table
from referee.core.postings import BOUNTIES, KITTY, POOL, POT, Kind
from referee.formats.sheets import check_sheet, write_sheet
from referee.journal.codec import dump_entry, dump_night, load_entry, load_night

NAMES = "Ann Bob Cy Dee Eve Fay Gus Hal".split()


def some_line(random, table):
    one, other = random.sample(list(table.names), 2)
    if hand := table.engine.hand:
        winners = random.sample(hand.live, random.randint(1, min(2, len(hand.live))))
        return random.choice(["allin", "allin", "c", "c", "f", "x", f"{' '.join(each.name for each in winners)} win"])
    if random.random() < 0.4:
        return "hand"
    number = random.randint(3, len(table.record))
    entry = random.choice(
        [
            *(f"{one} {verb}" for verb in ("buyin", "buyin cash", "rebuy", "addon", "moves 1", "moves 2")),
            *(f"clock {action}" for action in ("start", "pause", "next", "back")),
            f"{one} busts by {other}",
            "tables",
            "chop icm",
            "clock 1:30",
            f"tournament {random.choice(['rebuy=9', 'rebuy_until=3', 'minutes=2', 'table_size=8', 'prizes=2/1'])}",
        ]
    )
    return random.choice(
        [*[entry] * 5, "undo", f"strike {number}", f"amend {number} {entry}", f"insert {number} {entry}"]
    )


def received(postings):
    totals = Counter()
    for posting in postings:
        totals[posting.payer] -= posting.amount
        totals[posting.payee] += posting.amount
    return totals


@pytest.mark.parametrize("seed", range(25))
def test_a_random_tournament_adds_up(seed):
    random, table, now = Random(seed), Table(), datetime(2026, 3, 5, 20, tzinfo=UTC)
    players = NAMES[: random.randint(3, len(NAMES))]
    keys = "buyin=10.01 bounty=3.33 fee=1.50 rebuy=7 rebuy_until=2 addon=2.25 stack=137 prizes=47/31/22 table_size=5"
    table.enter(f"seat {' '.join(players)}; tournament {keys} levels=5/10,break,10/20/20,40/80/80; all buyin", now)
    for _ in range(80):
        now += timedelta(seconds=random.randint(0, 200))
        line, before = some_line(random, table), table.status()
        if line == "undo" and len(table.record) == 3:
            continue
        try:
            assert all(ruling.text for ruling in table.enter(line, now))
        except Refusal:
            assert table.status() == before
        if not (tournament := table.engine.night.running):
            break
        assert sum(each.chips for each in tournament.entrants.values()) + table.engine.pot // 100 == (
            tournament.chips_in_play
        )
    if not table.engine.night.tournament:  # it was all taken back
        return
    for line in ("chop", *(f"{name} buyin" for name in players), "chop even"):
        with suppress(Refusal):
            table.enter(line, now)

    night, events = table.engine.night, table.record.events()
    tournament = night.tournament
    if len(tournament.entrants) < 3:  # corrections left fewer players than prizes, after late entries closed
        return
    assert tournament.finished
    places = sorted(tournament.places.values())
    assert len(places) == len(tournament.entrants)
    assert all(place == places.index(place) + 1 for place in places)
    money = received(each for event in events for each in event.postings if each.kind is not Kind.CASH)
    assert (money[POOL], money[BOUNTIES], money[KITTY]) == (0, 0, 150 * len(places))
    assert all(money[id] == entrant.money for id, entrant in tournament.entrants.items())
    assert received(each for event in events for each in event.chips)[POT] == 0
    assert not any(seat.chips or seat.won for seat in night.seats)

    assert load_night(dump_night(night)) == night
    assert all(load_entry(dump_entry(event.entry)) == event.entry for event in events)
    again = check_sheet("\n".join(write_sheet(events, table.book.house, [])), "sheet", table.book.house)
    assert (again.refusal, again.table.engine.night) == (None, night)
