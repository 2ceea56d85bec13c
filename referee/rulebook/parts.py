"""The parts of a game that belong to no one step: cards that set things off, and who is paid."""

from typing import Annotated, Any

from referee.core.cards import DECK
from referee.rulebook.kinds import Cap, Cards, Count, Few, Flag, Price, Words, choice, whole
from referee.rulebook.spec import Spec, about

MOVES_THE_WILDS = ("follow", "precede", "wild", "name_wild", "cancel")
_EFFECTS = choice("none", "kill", "redeal", "steal", *MOVES_THE_WILDS)


class Ladder(Spec):
    """Prices that climb with each card got."""

    free: Count = about(0, "How many cost nothing.")
    factor: Annotated[int, whole(1, 1000)] = about(2, "Each card costs this many times the last.")
    per: Annotated[str, choice("player", "table")] = about("player", "A ladder each, or one for everyone.")


class Trigger(Spec):
    """What a card sets off when it is turned or dealt face up."""

    card: Cards = about(frozenset(), "The ranks or cards that set it off.")
    matching: Annotated[int, whole(1, 4)] = about(0, "The card must make this many of its rank on its player's board.")
    sum: Annotated[int, whole(1, 21)] = about(0, "In place of card: each new way for a board to add up to this.")
    in_sequence: Flag = about(False, "In place of card: the lowest rank that is not yet wild.")
    then: Annotated[str, _EFFECTS] = about("none", "What happens.")
    whose: Annotated[str, choice("own", "left", "right")] = about("own", "With kill, whose hand is dead.")
    wild: Cards = about(frozenset(), "With wild or cancel, the cards that it affects.")
    until_next: Flag = about(False, "With follow, the old wild rank holds until a card does follow.")
    adds: Flag = about(False, "A rank that it makes wild is added to those that up cards made wild before.")
    costs: Price = about(0, "What the player pays: an amount, or the pot.")
    cap: Cap = about(None, "The most that one card costs.")
    ladder: Ladder | None = about(None, "Makes costs the first price of many.")
    otherwise: Annotated[str, choice("fold", "pass")] = about("fold", "What a player who will not pay does.")
    gets: Few = about(0, "Cards that the player gets, as far as the deck allows.")
    face: Annotated[str, choice("down", "up")] = about("down", "How they are dealt.")
    everyone: Flag = about(False, "Everyone still in gets them.")
    with_empty_deck: Flag = about(False, "The player pays even when no card is left to get.")


class Sale(Spec):
    """Cards that anyone still in may `buy`, face down, during a betting round."""

    costs: Price = about("pot", "An amount, or the pot.")
    cap: Cap = about(None, "The most that one costs.")


class Payout(Spec):
    """What is paid at a showdown, beyond the pot to its winners."""

    neighbor: Flag = about(False, "Each winner gives half to the next player to the left at the showdown.")
    losers_pay: Annotated[str, choice("none", "winner", "pot")] = about(
        "none", "Each loser matches the pot: to the winner while the pot stays, or into the next pot."
    )
    only_opener: Flag = about(False, "Only whoever made the hand's first bet pays, even after folding.")
    killed_pay: Flag = about(True, "A player whose hand was killed pays like any other loser.")
    cap: Cap = about(None, "The most that a loser pays.")
    cap_winnings: Flag = about(False, "The cap also limits what the winners take, and the rest of the pot is carried.")
    sweep: Flag = about(False, "Unless one player wins every share outright, the pot is carried.")
    unclaimed: Annotated[str, choice("high", "share", "carry")] = about(
        "high", "If no hand qualifies for any share: the best high hand wins, all share the pot, or it is carried."
    )
    legs: Annotated[int, whole(0, 20)] = about(0, "A sole winner gets a leg, and it takes this many to take the pot.")
    empty_hand_wins: Flag = about(False, "A player who has to discard every card wins at once.")


class Carry(Spec):
    """Who plays for a carried pot."""

    to: Annotated[str, choice("all", "still_in")] = about(
        "all", "Everyone who was dealt in, or those who did not fold."
    )
    ante: Flag = about(True, "They ante again.")


class Change(Spec):
    """Steps that go before, after or in place of a step that the game already has."""

    before: Words = about("", "The name of that step, such as showdown.")
    after: Words = about("", "In place of before.")
    replace: Words = about("", "In place of before.")
    alter: Words = about("", "In place of before: the step stays, with `keys` changed.")
    which: Annotated[str, choice("first", "middle", "last", "each")] = about(
        "last", "Where the game has several such steps."
    )
    steps: Any = about((), "The steps.")
    keys: Any = about("", "With alter, the step's new keys.")


DECKS = {"full": DECK, "short": tuple(card for card in DECK if card.rank >= 6)}
