"""Prizes, deals, points and seating, held to plain ways of working them out."""

from decimal import Decimal
from fractions import Fraction
from itertools import permutations
from random import Random

import pytest

from referee import Refusal
from referee.tournament import deals, points, prizes, tables
from referee.tournament.structure import read_structure
from referee.tournament.tables import Chair


def icm_by_every_order(stacks, paid):
    worth = [Fraction(0)] * len(stacks)
    for order in permutations(range(len(stacks))):
        chance, left = Fraction(1), sum(stacks)
        for player in order:
            chance *= Fraction(stacks[player], left)
            left -= stacks[player]
        for player, prize in zip(order, paid, strict=False):
            worth[player] += chance * prize
    return worth


@pytest.mark.parametrize("seed", range(40))
def test_icm_agrees_with_brute_force(seed):
    random = Random(seed)
    stacks = [random.choice([1, 500, random.randint(1, 10**9)]) for _ in range(random.randint(1, 6))]
    paid = sorted((random.randint(1, 10**6) for _ in range(random.randint(1, 7))), reverse=True)
    exact, shares = icm_by_every_order(stacks, paid), deals.icm(stacks, paid)
    assert sum(shares) == sum(exact)
    assert all(abs(share - worth) < 1 for share, worth in zip(shares, exact, strict=True))
    if sum(map(round, exact)) == sum(exact) and all(worth.denominator != 2 for worth in exact):
        assert shares == list(map(round, exact))


def test_the_three_deals():
    stacks, paid = [6000, 3000, 1000], [5000, 3000, 2000]
    assert deals.icm(stacks, paid) == [4124, 3383, 2493]
    assert deals.by_chips(stacks, paid) == [4400, 3200, 2400]
    assert deals.even(stacks, paid) == [3334, 3333, 3333]


def test_a_deal_before_the_money_promises_nothing():
    assert deals.by_chips([5, 3, 1, 1], [7000, 3000]) == [5000, 3000, 1000, 1000]


def test_equal_stacks_get_odd_cents_in_order():
    assert deals.icm([700] * 10, list(range(1010, 1000, -1))) == [1006] * 5 + [1005] * 5


def test_icm_has_a_limit():
    assert sum(deals.icm(range(1, 31), [500, 300, 200])) == 1000
    with pytest.raises(Refusal, match="play down to 14"):
        deals.icm([100] * 15, [100] * 15)


def test_first_place_gets_what_rounding_leaves():
    assert prizes.prizes(13500, 9) == [6800, 4000, 2700]
    assert prizes.prizes(13500, 9, round_to=500) == [7000, 4000, 2500]
    assert prizes.prizes(10000, 9, [Decimal(2), Decimal(1)], round_to=1) == [6667, 3333]


def test_the_usual_prizes_fit_every_field():
    for entries in range(2, 201):
        shares = prizes.default_shares(entries)
        assert sum(shares) == 100
        assert len(shares) < entries
        paid = prizes.prizes(entries * 2000, entries)
        assert paid == sorted(paid, reverse=True)
        assert paid[-1] >= 2000


def test_a_tie_splits_the_places_that_it_takes_up():
    assert prizes.tied([5000, 3000, 2001], 2, 2) == [2501, 2500]
    assert prizes.tied([5000, 3000, 2000], 3, 3) == [667, 667, 666]


def test_points():
    keys = {"buyin": "20", "stack": "100", "levels": "1/2", "minutes": "5"}
    neau, listed = read_structure(keys.items()), read_structure((keys | {"points": "10/7/5"}).items())
    assert points.points(neau, 5, 1, outlay=2000) == 5
    assert points.points(neau, 10, 3, outlay=4000) == Decimal("2.5")
    assert [points.points(listed, 9, place, 2000) for place in (1, 3, 4)] == [10, 5, 0]
    assert points.points(listed, 9, 2, 2000, ways=2) == 6


@pytest.mark.parametrize(("players", "size"), [(200, 8), (200, 9), (19, 9), (10, 9), (13, 6)])
def test_tables_stay_level_down_to_the_last(players, size):
    random = Random(players)
    seating = tables.draw([f"p{number}" for number in range(players)], size, random)
    assert not tables.moves_due(seating, size)
    while len(seating) > 3:
        for player in random.sample(sorted(seating), random.randint(1, 3)):
            del seating[player]
        moves = tables.moves_due(seating, size)
        assert len({move.player for move in moves}) == len(moves)
        for move in moves:
            assert move.to not in seating.values()
            assert move.to.seat <= size
            seating[move.player] = move.to
        counts = list(map(len, tables.by_table(seating).values()))
        assert len(counts) == tables.tables_needed(len(seating), size)
        assert max(counts) - min(counts) < 2


def test_the_next_big_blind_moves():
    seating = {name: Chair(1, seat) for seat, name in enumerate("ABCD", 1)} | {"E": Chair(2, 1), "F": Chair(2, 3)}
    assert tables.moves_due(seating, 4, "BCDA") == [("B", 1, Chair(2, 2), False, False)]
    assert tables.moves_due(seating, 4)[0].stand_in
    assert {(move.player, move.breaks) for move in tables.moves_due(seating, 6)} == {("E", True), ("F", True)}


def test_a_broken_table_draws_for_its_seats():
    first_to_go = set()
    for seed in range(40):
        seating = tables.draw(list("ABCDEFGH"), 4, Random(seed))
        first_to_go.add(seating[tables.moves_due(seating, 8)[0].player].seat)
    assert first_to_go == {1, 2, 3, 4}


def test_a_late_entry_is_not_sent_to_a_table_that_is_about_to_break():
    seating = {"A": Chair(1, 1), "B": Chair(1, 3), "C": Chair(2, 1), "D": Chair(2, 2), "E": Chair(3, 1)}
    assert tables.open_chair(seating, 3) == Chair(1, 2)
    assert tables.open_chair({"A": Chair(1, 1), "B": Chair(1, 2)}, 2) == Chair(2, 1)
