"""A question about odds, and its answer."""

from collections.abc import Hashable
from dataclasses import dataclass
from math import comb, factorial, perm, prod
from typing import NamedTuple

from referee.core.cards import Card
from referee.engine.player import Holding
from referee.engine.strength import Layout
from referee.rulebook import steps
from referee.rulebook.hands import Share

# Work is estimated and never timed, so that a question gets the same answer on any machine.
USUAL_EFFORT = 1.0  # in seconds, roughly


class ToHand(NamedTuple):
    """Where a card goes that a player, or the dummy, will hold."""

    holding: Holding
    face_up: bool


class ToMiddle(NamedTuple):
    """The same for a shared card, or for one that is turned for its effect."""

    step: steps.Board | steps.TableCard
    group: str = ""  # none for a card that nobody plays

    @property
    def wild(self) -> str:
        """What it makes wild, as `Board.wild` says it."""
        if isinstance(self.step, steps.Board):
            return self.step.wild
        return "rank" if self.step.then == "wild" else "no"

    @property
    def discards(self) -> bool:
        """Whether its rank is thrown out of the hands."""
        return self.step.discard == self.group if isinstance(self.step, steps.Board) else self.step.then == "discard"


Place = ToHand | ToMiddle


@dataclass(frozen=True, eq=False)
class OddsQuestion:
    """It shares nothing that changes with the table that it came from, so it can be answered at leisure."""

    layout: Layout
    hands: dict[str, Holding]  # by name, with the cards that are known
    to_come: list[tuple[Place, int]]  # and how many cards go there, in an order that does not matter
    stub: list[Card]  # the cards that those could be
    pots: list[tuple[str, ...]]  # who can win each
    assumed: list[str]

    @property
    def places(self) -> list[Place]:
        """One for each card to come."""
        return [place for place, count in self.to_come for _ in range(count)]

    @property
    def contested(self) -> list[tuple[str, ...]]:
        """The pots that the cards decide. One player alone may still have the dummy to beat."""
        return [pot for pot in self.pots if len(pot) > 1 or pot == tuple(self.hands)]

    @property
    def middle(self) -> list[ToMiddle]:
        return [place for place in self.places if isinstance(place, ToMiddle)]

    def owed(self, hand: Holding) -> tuple[bool, ...]:
        """For each card that a hand has to come, whether it is face up."""
        return tuple(place.face_up for place in self.places if isinstance(place, ToHand) and place.holding is hand)

    def choices(self, share: Share) -> int:
        """About how many hands a player will have to choose from."""
        groups = [group for group, cards in self.layout.shared.items() for _ in cards]
        groups += [place.group for place in self.middle if place.group]
        boards = [sum(group in board for group in groups) for board in share.boards] or [len(groups)]
        if not share.from_hole:
            return len(boards)
        own, size = max(len(hand.cards) + len(self.owed(hand)) for hand in self.hands.values()), share.size or 5
        splits = ((min(count, own), board, size - count) for count in share.from_hole for board in boards)
        return sum(comb(own, count) * comb(board, min(rest, board)) for count, board, rest in splits)

    @property
    def ways(self) -> int:
        """How many different deals there are."""
        cards = sum(count for _, count in self.to_come)
        return perm(len(self.stub), cards) // prod(factorial(count) for _, count in self.to_come)

    def prospects(self, name: str) -> Hashable:
        """All that a hand's odds hang on. Two hands that agree in it have the same odds."""
        hand = self.hands[name]
        word = hand.counts_as, tuple(hand.awarded.items()), hand.mucked
        return tuple(hand.hole), tuple(hand.up), hand.declared, hand.wild, hand.second_hand, word, self.owed(hand)

    @property
    def position(self) -> Hashable:
        """Equal for two questions about one hand if nothing that bears on the odds came between them."""
        layout = self.layout
        hands = tuple((name, self.prospects(name)) for name in self.hands)
        in_force = layout.wild, layout.dead, layout.unwon, layout.playing_for
        return hands, tuple(layout.shared_cards), in_force, tuple(self.stub), tuple(self.pots)


class Odds(NamedTuple):
    pots: list[dict[str, float]]  # each hand's share of each, which may leave some that nobody wins
    deals: int  # that were played out; none where nothing tells the hands apart
    exact: bool
    margin: float  # each share is this close to the truth, 99 times in 100
    assumed: list[str]

    @property
    def method(self) -> str:
        """How the shares were come by, in a sentence."""
        if not self.exact:
            within = f"Each share is within {self.margin:.1%} of the truth, 99 times in 100."
            return f"From a sample of {self.deals:,} deals. {within}"
        if self.deals > 1:
            return f"Exact, over all {self.deals:,} ways that the cards can come."
        return "Exact, since no card is still to come." if self.deals else "Nothing seen tells the hands apart."


def percent(share: float) -> str:
    """Only what is certain reads as 0% or 100%."""
    share = round(share, 12)
    if share in (0, 1):
        return f"{share:.0%}"
    if share < 0.001:
        return "<0.1%"
    return ">99.9%" if share > 0.999 else f"{share:.1%}"
