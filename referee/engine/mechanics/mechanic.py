"""A step answers two questions: what it waits for, and what an entry does."""

from collections.abc import Iterable
from typing import ClassVar

from referee.core.cards import Card
from referee.core.entries import Entry
from referee.core.errors import Illegal
from referee.engine.ask import Ask
from referee.engine.hand import Hand
from referee.engine.player import Player


class Step:
    verbs: ClassVar[frozenset[str]] = frozenset()
    in_turn: ClassVar[bool] = False  # it has an order, which the table may allow a player to jump

    def __init__(self, hand: Hand) -> None:
        self.hand = hand

    def advance(self) -> "Ask | Step | None":
        """Do all that needs no news from the table. Returns what it waits for, a step to play first, or None when done.

        A player may be killed at any moment, so the answer is worked out from the hand as it stands.
        """
        return None

    def take(self, player: Player, entry: Entry) -> "Step | None":
        """Take one of `verbs` from a player who is asked. May return a step to play next."""
        return None

    def tell(self, entry: Entry) -> None:
        """Take one of `verbs` when the table is asked."""

    def fold(self, player: Player) -> None:
        self.hand.drop(player)
        self.hand.announce("folds", player=player.name)

    def aside(self, player: Player | None, entry: Entry) -> "Step | None":
        """Take cards that arrive while a step that this one began is waiting. Returns a step to play, if it does."""
        return None

    @property
    def still_in(self) -> list[Player]:
        return list(self.hand.live)

    @property
    def outlasts_folds(self) -> bool:
        """Whether it plays on when one player is left."""
        return False


def known(cards: Iterable[Card | None], why: str) -> list[Card]:
    """The cards, refusing a missed one."""
    found = list(cards)
    if None in found:
        raise Illegal(f"`??` will not do here, because {why}.", "Name the card.", rule="missed_card")
    return list(filter(None, found))
