"""One player in one hand."""

from dataclasses import dataclass, field

from referee.core.cards import SUITLESS, Card
from referee.core.verbs import Verb
from referee.engine.night import Seat
from referee.engine.tournament.state import Entrant


@dataclass(eq=False, slots=True, kw_only=True)
class Holding:
    """What a hand is ranked on: the cards that the referee knows, and the way that their owner declared."""

    hole: list[Card] = field(default_factory=list)
    up: list[Card] = field(default_factory=list)
    declared: Verb | None = None
    wild: frozenset[Card] = frozenset()  # named by their owner
    second_hand: tuple[Card, ...] = ()  # of a hand that is divided in two
    # The table's word on this hand:
    counts_as: tuple[tuple[Card, Card], ...] = ()  # cards that play as others
    awarded: dict[str, int] = field(default_factory=dict)  # its place for a share, where 2 is for a side pot
    mucked: bool = False  # it plays only for what it was awarded

    @property
    def cards(self) -> list[Card]:
        return self.hole + self.up

    @property
    def up_as_counted(self) -> list[Card]:
        return self.as_counted(self.up)[0] if self.counts_as else self.up

    def plays_for(self, way: str) -> bool:
        return way == "table" or self.declared in (None, Verb.BOTH, way)

    def as_counted(self, *places: list[Card]) -> list[list[Card]]:
        """Return the cards in each place, as the table says that they count. A card held twice has its suit once."""
        counted = list(map(list, places))
        changes = []
        for card, other in self.counts_as:
            if holder := next((cards for cards in counted if card in cards), None):
                holder.remove(card)
                changes.append((holder, other))
        for holder, other in changes:
            is_repeat = other.suit and any(other in cards for cards in counted)
            holder.append(SUITLESS[other[0]] if is_repeat else other)
        return counted


@dataclass(eq=False, slots=True)
class Player(Holding):
    """Only the deck changes a player's cards, and only the hand changes a player's money."""

    seat: Seat
    place: int  # 0 is the dealer's left
    stack: int | None  # None when chips set no limit
    entrant: Entrant | None = None  # in a tournament, whose chips play in place of the seat's money
    down: int = 0  # cards face down, known or not
    missed: int = 0  # up cards that the dealer did not catch
    extra: int = 0  # cards that the table dealt, beyond the game's own
    extra_up: int = 0  # those of them that are face up
    shown: bool = False  # the hole cards are on the table
    told_by_phone: bool = False  # so the hole cards are kept even from the dealer
    live: bool = True
    killed: bool = False
    left_at: int = 0  # the order in which players left the hand
    bet: int = 0  # in this round
    stake: int = 0  # in this hand, for side pots
    paid: int = 0  # all that went in, less all that came back

    @property
    def name(self) -> str:
        return self.seat.name

    @property
    def all_in(self) -> bool:
        return self.stack == 0

    @property
    def hidden(self) -> int:
        """How many of the player's cards the table has not seen."""
        return self.down + self.missed

    @property
    def unknown(self) -> int:
        """How many the referee has not been told either."""
        return self.hidden - len(self.hole)

    @property
    def card_count(self) -> int:
        """How many cards the player holds, seen or not."""
        return self.hidden + len(self.up)

    def within_stack(self, amount: int) -> int:
        """Return as much of an amount as the player can put up."""
        return amount if self.stack is None else min(amount, self.stack)
