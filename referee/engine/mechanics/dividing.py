"""A hand that is divided in two. How it was divided is entered when it is shown."""

from collections.abc import Callable, Sequence

from referee.core.cards import Card, faces, not_among
from referee.core.entries import MoveEntry
from referee.core.errors import Illegal
from referee.core.verbs import Verb
from referee.core.words import counted
from referee.engine.hand import Hand, Phase
from referee.engine.mechanics.mechanic import Mechanic, known
from referee.engine.moves import MUCK, Cards, Move, Turn
from referee.engine.player import Holding, Player
from referee.rulebook import steps


def divide(hand: Hand, spec: steps.Divide) -> None:
    hand.instruct("all_stack" if spec.stacked else "all_divide", sizes=spec.sizes)


def must_divide(hand: Hand, player: Player) -> bool:
    division = hand.rules.plan.division
    return division is not None and not player.second_hand and len(player.cards) > division.sizes[1]


def divide_as_shown(hand: Hand, player: Player, entry: MoveEntry, new: list[Card]) -> None:
    """Take the division from the / between the cards shown, or from the order in which two stacks were turned."""
    division, typed = hand.rules.plan.division, [card for card in entry.cards if card]
    if division is None:
        return
    if entry.groups in (division.sizes, division.sizes[::-1]):
        first, second = typed[: entry.groups[0]], typed[entry.groups[0] :]
        set_aside(hand, player, division, second if entry.groups == division.sizes else first)
    elif division.stacked and len(new) == 2 and len(player.up) == 2 * division.sizes[0] - 2:
        set_aside(hand, player, division, (player.up + new)[1::2])


def set_aside(hand: Hand, player: Player, division: steps.Divide, second: Sequence[Card]) -> None:
    if len(second) != division.sizes[1] or not_among(second, player.cards):
        cause = f"The second hand is {counted(division.sizes[1], 'card')} from {faces(player.cards)}."
        raise Illegal(cause, "Check the cards.", rule="cards")
    if fault := fault_in(hand, player, second):
        hand.breach("divide", fault, "Check the cards. A fouled hand can `muck`.")
    player.second_hand = tuple(second)


def fault_in(hand: Hand, player: Player, second: Sequence[Card]) -> str | None:
    """Say why these cards cannot be the player's second hand, if they cannot."""
    division = hand.rules.plan.division
    assert division
    hole_is_known = player.hole and not hand.record.missed_up_cards
    if division.with_hole_card and hole_is_known and not set(second) & set(player.hole):
        return f"{faces(second)} holds none of {player.name}'s hole cards"
    if division.weaker:
        first, other = (
            hand.layout.high(Holding(hole=list(part))) for part in (not_among(player.cards, second), second)
        )
        if other > first:
            return f"{player.name}'s second hand, {other.name}, beats the first, {first.name}"
    return None


class Dividing(Mechanic):
    """`reveal` says what the hand makes, once it is divided."""

    verbs = frozenset({Verb.PICK, Verb.CARDS})
    phase = Phase.SHOWDOWN

    def __init__(self, hand: Hand, player: Player, reveal: Callable[[Player], None]) -> None:
        super().__init__(hand)
        assert hand.rules.plan.division
        self.division = hand.rules.plan.division
        self.player = player
        self.reveal = reveal

    def advance(self) -> Turn | None:
        if self.player.live and must_divide(self.hand, self.player):
            return Turn(self.player, "to name the second hand")
        return None

    def moves(self, player: Player) -> list[Move]:
        size = self.division.sizes[1]
        naming = Cards(Verb.PICK, size, size, among=tuple(player.cards), also=(Verb.CARDS,))
        return [naming, MUCK]

    def take(self, player: Player, entry: MoveEntry) -> None:
        set_aside(self.hand, player, self.division, known(entry.cards, "the hand is on the table"))
        self.reveal(player)
