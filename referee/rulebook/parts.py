"""The parts of a game that belong to no one step: cards that set things off, how hands are made, who is paid."""

from typing import Annotated, Any

from pydantic import Field

from referee.core.cards import DECK
from referee.rulebook.kinds import WORDS, Cap, Cards, Count, Few, Flag, Price, Words, choice, several, whole
from referee.rulebook.spec import Spec, about


class Ladder(Spec):
    """Prices that climb with each card got."""

    free: Count = about(0, "How many cost nothing.")
    factor: Annotated[int, whole(1, 1000)] = about(2, "Each card costs this many times the last.")
    per: Annotated[str, choice("player", "table")] = about("player", "A ladder each, or one for everyone.")


class Trigger(Spec):
    """What a card sets off when it is turned or dealt face up."""

    card: Cards = about(frozenset(), "The ranks or cards that set it off.")
    sum: Annotated[int, whole(1, 21)] = about(0, "In place of card: each new way for his up cards to add up to this.")
    then: Annotated[str, choice("none", "kill", "follow", "redeal")] = about(
        "none", "His hand is dead; the next up card's rank is the wild one; or the pot is carried to a new deal."
    )
    until_next: Flag = about(False, "With follow, the old wild rank holds until a card does follow.")
    costs: Price = about(0, "What he pays: an amount, or the pot.")
    cap: Cap = about(None, "The most that one card costs.")
    ladder: Ladder | None = about(None, "Makes costs the first price of many.")
    otherwise: Annotated[str, choice("fold", "pass")] = about("fold", "What he does if he will not pay.")
    gets: Few = about(0, "Cards that he gets, as far as the deck allows.")
    face: Annotated[str, choice("down", "up")] = about("down", "How he gets them.")
    with_empty_deck: Flag = about(False, "He pays even when no card is left to get.")


class Sale(Spec):
    """Cards that anyone still in may `buy`, face down, during a betting round."""

    costs: Price = about("pot", "An amount, or the pot.")
    cap: Cap = about(None, "The most that one costs.")


class Hands(Spec):
    """How a hand is made."""

    from_hole: Annotated[int, whole(0, 5)] = about(0, "Exactly this many of his own cards play. 0 is any number.")
    high: Annotated[str, choice("high", "short_deck", "three_card")] = about("high", "The scale for high hands.")
    low: Annotated[str, choice("house", "badugi")] = about("house", "The scale for lows: the `low` toggle, or badugi.")


class Share(Spec):
    """An equal part of each pot, and what wins it. `split` says whether the high and the low shares are played."""

    way: Annotated[str, choice("high", "low", "high_card", "low_card")] = about(
        "high", "The best high or low hand, or the highest or lowest hole card of a suit."
    )
    called: Words = about("", "The table's name for it.")
    wild: Cards = about(frozenset(), "Wild for this share alone.")
    boards: Annotated[tuple[tuple[str, ...], ...], several(several(WORDS))] = about(
        (), "The boards that a player chooses from, each a list of groups. By default, all shared cards are one."
    )
    suit: Annotated[str, choice("clubs", "diamonds", "hearts", "spades")] = about(
        "spades", "The suit, for high_card and low_card."
    )
    ace: Annotated[str, choice("high", "low")] = about("high", "Where the ace stands, for high_card and low_card.")

    @property
    def by_card(self) -> bool:
        return self.way.endswith("_card")

    @property
    def name(self) -> str:
        return self.called or (f"{self.way.removesuffix('_card')} {self.suit[:-1]}" if self.by_card else self.way)


class Payout(Spec):
    """What is paid at a showdown, beyond the pot to its winners."""

    neighbor: Flag = about(False, "Each winner gives half his share to the next player on his left at the showdown.")
    losers_pay: Annotated[str, choice("none", "winner", "pot")] = about(
        "none", "Each loser matches the pot: to the winner while the pot stays, or into the next pot."
    )
    cap: Cap = about(None, "The most that a loser pays.")
    cap_winnings: Flag = about(False, "The cap also limits what the winners take, and the rest of the pot is carried.")
    sweep: Flag = about(False, "Unless one player wins every share outright, the pot is carried.")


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
    which: Annotated[str, choice("first", "last", "each")] = about("last", "Where the game has several such steps.")
    steps: Any = Field(description="The steps.")


DECKS = {"full": DECK, "short": tuple(card for card in DECK if card.rank >= 6)}
