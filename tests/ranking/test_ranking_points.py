"""Hands that are added up."""

import pytest

from referee.core.cards import read_cards
from referee.core.errors import Unreadable
from referee.ranking import Points, best_total


def nearest(target, **changes):
    return Points(best="nearest", target=target, faces=(0.5,), aces=(1, 11), **changes)


def total(cards, points):
    return best_total(read_cards(cards, suitless=True), frozenset(), points)


@pytest.mark.parametrize(
    ("points", "cards", "name", "spelled"),
    [
        (nearest(27), "As Kd 9c 6h", "26 and a half", "A♠=11 K♦=½ 9♣ 6♥"),
        (nearest(7), "A A 5", "7", "A=1 A=1 5"),
        (nearest(27), "A A 5", "27", "A=11 A=11 5"),
        (nearest(7), "K", "a half", "K=½"),
        (nearest(7), "Jk 4", "7", "Joker=3 4"),
        (nearest(7, joker="bug"), "Jk 4", "5", "Joker=1 4"),
        (nearest(7, bust="over"), "9", "a bust with 9", "9"),
        (Points(faces=(0,)), "K Q 10 A", "11", "K=0 Q=0 10 A=1"),
        (Points(best="lowest"), "", "0", ""),
        (Points(best="lowest", stripped=frozenset([2]), aces=(11,)), "Jk", "3", "Joker=3"),
        (Points(dots=True), "A 3 4 8 K", "6 dots", "A=1 3 4=0 8=2 K=0"),
        (Points(ranks=((13, (0,)),)), "K Q", "10", "K=0 Q=10"),
        (Points(suits=(("c", -1), ("s", -1))), "9c 4h", "minus 5", "9♣=-9 4♥"),
    ],
)
def test_names_and_spelling(points, cards, name, spelled):
    best = total(cards, points)
    assert (best.name, best.spelled) == (name, spelled)


@pytest.mark.parametrize(
    ("points", "winner", "loser", "reason"),
    [
        (Points(), "K 9", "9 9", "the higher total wins: 19 against 18"),
        (Points(best="lowest"), "9 9", "K 9", "the lower total wins: 18 against 19"),
        (nearest(7), "7 K", "6", "7 and a half is nearer to 7 than 6 is"),
        (nearest(7, ties="under"), "6", "8", "6 and 8 are equally near to 7, and under wins"),
        (nearest(7, ties="over"), "8", "6", "8 and 6 are equally near to 7, and over wins"),
        (nearest(7, bust="over"), "2", "8", "8 is over 7, which is a bust"),
        (nearest(7, bust="over"), "8", "9", "8 is nearer to 7 than 9 is"),
    ],
)
def test_reasons(points, winner, loser, reason):
    better, worse = total(winner, points), total(loser, points)
    assert better > worse
    assert better.reason(worse) == worse.reason(better) == reason


def test_ties():
    under, over = total("6", nearest(7)), total("8", nearest(7))
    assert len({under, over}) == 1
    assert under.reason(over) == "6 and 8 are equally near to 7, and they tie"
    assert under.reason(total("4 2", nearest(7))) == "the hands tie, each with 6"
    with pytest.raises(TypeError, match="do not compare"):
        assert under < total("6", nearest(27))


@pytest.mark.parametrize(
    ("changes", "says"),
    [
        ({"best": "most"}, "highest, lowest or nearest"),
        ({"best": "nearest"}, "needs a target"),
        ({"best": "nearest", "target": float("nan")}, "needs a target"),
        ({"bust": "over"}, "has no target"),
        ({"faces": (0.3,)}, "whole numbers or halves"),
        ({"aces": ()}, "whole numbers or halves"),
        ({"ranks": ((1, (5,)),)}, "not ranks"),
        ({"suits": (("c", 9),)}, "from -3 to 3"),
    ],
)
def test_counts_that_cannot_be_played(changes, says):
    with pytest.raises(Unreadable, match=says):
        Points(**changes)


def test_a_total_that_hangs_on_suits_needs_them():
    with pytest.raises(Unreadable, match="the 9 has none"):
        total("9", Points(suits=(("c", 2),)))
