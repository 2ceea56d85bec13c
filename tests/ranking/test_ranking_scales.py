"""The changes that a game can make to a scale, on known hands."""

import pytest

from referee.core.cards import DECK, read_card_set, read_cards
from referee.core.errors import Unreadable
from referee.ranking import (
    ALL_CATEGORIES,
    CATEGORIES,
    Scale,
    Special,
    at_least,
    best_hand,
    best_using,
    decider,
    qualifies_low,
)

SEVENS_UP, NO_EIGHT_TO_TEN = frozenset(range(2, 7)), frozenset((8, 9, 10))
FOURS = Scale(order=ALL_CATEGORIES)
TWO_SEVENS = Scale(special=Special(7, 2, more_lose=True))


def leaving_out(*categories):
    return tuple(category for category in CATEGORIES if category not in categories)


def hand(cards, scale, wild="none"):
    return best_hand(read_cards(cards, suitless=True), read_card_set(wild), scale)


@pytest.mark.parametrize(
    ("scale", "cards", "name", "spelled"),
    [
        (FOURS, "9s 8d 7c 6h 9d", "a nine-high four straight", "9♠ 8♦ 7♣ 6♥ 9♦"),
        (FOURS, "As 2d 3c 4h", "a four-high four straight", "4♥ 3♣ 2♦ A♠"),
        (FOURS, "9s 8d 7c 5h Kd", "king high", "K♦ 9♠ 8♦ 7♣ 5♥"),
        (FOURS, "Ks 8s 3s Jk Qd", "an ace-high four flush", "Joker=A♠ K♠ 8♠ 3♠ Q♦"),
        (
            Scale(order=leaving_out("straight", "straight flush")),
            "9s 8s 7s 6s 5s",
            "a nine-high flush",
            "9♠ 8♠ 7♠ 6♠ 5♠",
        ),
        (Scale(stripped=SEVENS_UP), "A789T", "ace high", "A 10 9 8 7"),
        (Scale(stripped=SEVENS_UP, close_gaps=True), "A789T", "a ten-high straight", "10 9 8 7 A"),
        (Scale(stripped=NO_EIGHT_TO_TEN, close_gaps=True), "567JQ", "a queen-high straight", "Q J 7 6 5"),
        (Scale(stripped=NO_EIGHT_TO_TEN), "A K Q J Jk", "a pair of aces", "A Joker=A K Q J"),
        (Scale("ace_to_five", stripped=SEVENS_UP), "A 7 9 Q Jk", "a Q-9 low", "Q 9 Joker=8 7 A"),
        (Scale(around_the_corner=True), "QKA23", "a three-high straight", "3 2 A K Q"),
        (Scale(size=3), "9s 8s 7s 2d", "nine high", "9♠ 8♠ 7♠"),
        (Scale(size=2), "9 9 9 K", "a pair of nines", "9 9"),
        (Scale("ace_to_five", size=2), "A A 5 K", "a 5-A low", "5 A"),
        (Scale("badugi_ace_high"), "As 2d 3c 4h", "an A-4 badugi", "A♠ 4♥ 3♣ 2♦"),
        (TWO_SEVENS, "7s 7d K K K", "two natural sevens", "7♠ 7♦"),
        (TWO_SEVENS, "7s 7d 7c K K", "too many sevens", "7♠ 7♦ 7♣"),
        (TWO_SEVENS, "7s Jk 4 3 2", "a pair of sevens", "7♠ Joker=7 4 3 2"),
        (Scale(special=Special(7, 2)), "777KK", "sevens full of kings", "7 7 7 K K"),
        (Scale(adds_to=9), "4s 5d As 2c 6h Kd Kc", "four kings", "K♦ K♣ 4♠+5♦=K A♠+2♣+6♥=K"),
    ],
)
def test_names_and_spelling(scale, cards, name, spelled):
    best = hand(cards, scale)
    assert (best.name, best.spelled) == (name, spelled)


@pytest.mark.parametrize(
    ("scale", "winner", "loser", "reason"),
    [
        (FOURS, "5432K", "AAKQ9", "a four straight beats one pair"),
        (FOURS, "8s 5s 3s 2s Kd", "AKQJ2", "a four flush beats a four straight"),
        (FOURS, "3322K", "As Ks Qs Js 2d", "two pair beats a four flush"),
        (FOURS, "98769", "98762", "the kicker decides: nine against two"),
        (FOURS, "Ks 9s 5s 3s 2d", "Kh 9h 5h 2h Ad", "the fourth card decides: three against two"),
        (TWO_SEVENS, "77432", "A A A A Jk", "holding exactly two natural sevens beats every other hand"),
        (TWO_SEVENS, "65432", "777AA", "holding too many sevens loses to every other hand"),
        (TWO_SEVENS, "77432", "77AAA", "the hands tie, each with two natural sevens"),
    ],
)
def test_reasons(scale, winner, loser, reason):
    assert hand(winner, scale) >= hand(loser, scale)
    assert decider(hand(winner, scale), hand(loser, scale))[0] == reason


def test_two_cards_compare_with_five():
    two = hand("99", Scale(size=2))
    assert hand("88AKQ", Scale()) < two < hand("99432", Scale())


def test_different_orders_do_not_compare():
    with pytest.raises(TypeError, match="different orders"):
        assert hand("99", FOURS) < hand("99", Scale())


def test_qualifiers():
    assert at_least(hand("5432K", FOURS), "one pair", 11)
    assert at_least(hand("77", TWO_SEVENS), "five of a kind")
    assert not at_least(hand("777", TWO_SEVENS), "high card")
    no_straights = Scale(order=leaving_out("straight"))
    assert at_least(hand("As Js 9s 4s 2s", no_straights), "straight")
    assert not at_least(hand("AAAKQ", no_straights), "straight")
    assert qualifies_low(hand("8 A K", Scale("ace_to_five", size=2)), 8)
    assert not qualifies_low(hand("As 2d 3c 4h", Scale("badugi_ace_high")), 8)


@pytest.mark.parametrize(
    ("from_hole", "name"), [(2, "a pair of nines"), ({2, 5}, "an ace-high flush"), (range(3), "a nine-high straight")]
)
def test_a_choice_of_how_many_hole_cards(from_hole, name):
    hole, shared = read_cards("As Ks 9s 4s 2s"), read_cards("9d 8h 7d 6c 5h")
    assert best_using(hole, shared, from_hole, frozenset(), Scale()).name == name


def test_many_cards_with_most_of_the_deck_wild():
    best = best_using(DECK[:36:2], DECK[37:], 3, read_card_set("2,3,4,5,6,7,8,9,10"), Scale())
    assert best.spelled == "A♣ A♦ 2♣=A 2♥=A 3♣=A"


@pytest.mark.parametrize(
    ("changes", "says"),
    [
        ({"order": ("high card", "blaze")}, "`blaze` is not a kind of hand"),
        ({"order": (*CATEGORIES, "flush")}, "`flush` twice"),
        ({"order": leaving_out("two pair")}, "leaves out `two pair`"),
        ({"order": CATEGORIES[::-1]}, "from `high card` up"),
        ({"order": (*leaving_out("one pair"), "one pair")}, "`one pair` cannot beat `two pair`"),
        ({"order": (*leaving_out("flush"), "flush")}, "`flush` cannot beat `straight flush`"),
        ({"order": (*leaving_out("flush"), "four flush")}, "no `flush`"),
        ({"way": "ace_to_five", "order": CATEGORIES}, "ranks lows"),
        ({"way": "three_card", "order": ALL_CATEGORIES}, "Three cards cannot"),
        ({"size": 6}, "1, 2, 3, 4 or 5"),
        ({"way": "badugi", "size": 3}, "Use 4"),
        ({"stripped": frozenset(range(2, 11))}, "five ranks"),
        ({"stripped": frozenset([14])}, "twos to kings"),
        ({"special": Special(7, 5)}, "one to four"),
        ({"adds_to": 31}, "2 to 30"),
    ],
)
def test_scales_that_cannot_be_played(changes, says):
    with pytest.raises(Unreadable, match=says):
        Scale(**changes)


def test_limits():
    with pytest.raises(Unreadable, match="The limit is 12"):
        best_hand(DECK[:13], frozenset(), Scale(adds_to=9))
    with pytest.raises(Unreadable, match="more than 100,000 ways"):
        best_using(DECK[:40], DECK[40:], 5, frozenset(), Scale())
    with pytest.raises(Unreadable, match="Use 0 to 2"):
        best_using(DECK[:4], DECK[4:9], 3, frozenset(), Scale(size=2))
