"""Cards with no suit: jokers, and ranks that were told alone."""

import pytest

from referee.core.cards import CARDS, DECK, JOKER, SUITLESS, cards_in, of_rank, read_card_set, read_cards, suitless_in
from referee.core.errors import Illegal, Unreadable
from referee.ranking import Scale, best_hand, best_using, decider, rank


def hand(cards, wild="none", way="high", **changes):
    return best_hand(read_cards(cards, suitless=True), read_card_set(wild), Scale(way, **changes))


def test_the_deck_has_no_joker():
    assert len(DECK) == 52
    assert (CARDS["Jk"].rank, JOKER.suit, JOKER.face, of_rank(JOKER.rank)) == (0, "", "Joker", {JOKER})
    assert (CARDS["T"].rank, SUITLESS["T"].suit, SUITLESS["T"].face) == (10, "", "10")


@pytest.mark.parametrize("word", ["Jk", "JK", "joker", "Joker,", "AsJk", "K", "T", "KKK72"])
def test_a_word_that_may_be_a_name_is_no_card_unless_asked(word):
    assert cards_in(word) is None


def test_reading_jokers():
    assert cards_in("AsJk??", jokers=True) == ["As", JOKER, None]
    assert read_cards("jk, JOKER Kd") == [JOKER, JOKER, "Kd"]
    assert read_card_set("joker,Kd") == {JOKER, "Kd"}


@pytest.mark.parametrize(
    ("word", "cards"),
    [("K", "K"), ("10", "T"), ("t,", "T"), ("KKK72", "KKK72"), ("a1010", "ATT"), ("KJ", "KJ"), ("AJK", "AJK")],
)
def test_reading_ranks_alone(word, cards):
    assert suitless_in(word) == [SUITLESS[letter] for letter in cards]


@pytest.mark.parametrize("word", ["", "Jk", "JKJK", "Ks", "1", "100", "Kate", "??"])
def test_not_ranks_alone(word):
    assert suitless_in(word) is None


@pytest.mark.parametrize(
    ("cards", "joker", "name", "spelled"),
    [
        ("Jk Ks Kd 7c 8h", "wild", "three kings", "K♠ K♦ Joker=K 8♥ 7♣"),
        ("Jk Ks Kd 7c 8h", "bug", "a pair of kings", "K♠ K♦ Joker=A 8♥ 7♣"),
        ("Jk As Ad Ac Ah", "bug", "five aces", "A♠ A♦ A♣ A♥ Joker=A"),
        ("Jk Jk Ks Kd 7c", "bug", "two pair, aces and kings", "Joker=A Joker=A K♠ K♦ 7♣"),
        ("Jk Jk 9s 8d 5c", "bug", "a nine-high straight", "9♠ 8♦ Joker=7 Joker=6 5♣"),
        ("Jk As 9s 4s 2s", "bug", "an ace-high flush", "A♠ Joker=K♠ 9♠ 4♠ 2♠"),
    ],
)
def test_jokers(cards, joker, name, spelled):
    best = rank(cards, joker=joker)
    assert (best.name, best.spelled) == (name, spelled)


def test_a_wild_ace_leaves_the_ace_to_the_bug():
    assert rank("Ks Kd Ah Jk 3c", wild="A", joker="bug").spelled == "K♠ K♦ A♥=K Joker=A 3♣"


def test_the_scale_and_not_the_wild_set_makes_a_bug():
    assert rank("Jk Ks Kd", wild="Jk", joker="bug").name == "a pair of kings"


def test_a_bug_in_a_low_is_the_lowest_rank_that_helps():
    assert rank("Jk As 2d 4c 7h", way="ace_to_five", joker="bug").ranks == (7, 4, 3, 2, 1)
    assert rank("Jk As 2d 3c 4h", way="ace_to_six", joker="bug").ranks == (6, 4, 3, 2, 1)


def test_a_joker_is_not_the_lowest_rank():
    assert rank("Jk 3s 3d 9c Kh", wild="lowest").name == "four kings"
    assert rank("Jk", wild="lowest").name == "ace high"


def test_the_joker_toggle_is_named_when_it_decides():
    reason = decider(rank("2s 2d 2h 9c Td", joker="bug"), rank("Jk Ks Kd 7c 8h", joker="bug"))
    assert reason == ("three of a kind beats one pair", "joker")


def test_refusals():
    with pytest.raises(Illegal, match="3 jokers"):
        rank("Jk Jk Jk")
    with pytest.raises(Illegal, match="`As` is in the hand twice"):
        rank("Jk Jk As As")
    with pytest.raises(Unreadable, match="wild or bug"):
        rank("Jk", joker="tame")
    with pytest.raises(Unreadable, match="`K` is not a card"):
        rank("K K")
    with pytest.raises(Unreadable, match="the 10 has none"):
        hand("As 2d 3c T", way="badugi")


@pytest.mark.parametrize(
    ("cards", "wild", "way", "name", "spelled"),
    [
        ("KKK72", "none", "high", "three kings", "K K K 7 2"),
        ("A K Q J 10", "none", "high", "an ace-high straight", "A K Q J 10"),
        ("Ah Kh 9h 5h 3", "none", "high", "ace high", "A♥ K♥ 9♥ 5♥ 3"),
        ("Ah Kh 9h 5h 2", "2", "high", "an ace-high flush", "A♥ K♥ 2=Q♥ 9♥ 5♥"),
        ("J 9 9 4 3", "Js,Jh", "high", "a pair of nines", "9 9 J 4 3"),
        ("2 2 K Kd 7", "2", "high", "four kings", "K K♦ 2=K 2=K 7"),
        ("75432", "none", "deuce_to_seven", "a 7-5 low", "7 5 4 3 2"),
        ("As 2d 3c K", "K", "badugi", "a 4-3 badugi", "K=4 3♣ 2♦ A♠"),
    ],
)
def test_ranks_alone(cards, wild, way, name, spelled):
    best = hand(cards, wild, way)
    assert (best.name, best.spelled) == (name, spelled)


def test_a_rank_alone_may_be_named_wild():
    assert best_hand(suitless_in("J99"), frozenset([SUITLESS["J"]]), Scale()).name == "three nines"


def test_ranks_alone_in_the_hole():
    best = best_using(suitless_in("AAKK"), read_cards("Ah Kh 9h 5h 2h"), 2, frozenset(), Scale())
    assert best.spelled == "A A A♥ K♥ 9♥"
