"""An action out of turn, where play backs up to the player who was skipped."""

from collections.abc import Callable

from referee.core.entries import MoveEntry
from referee.engine import facts
from referee.engine.hand import Hand
from referee.engine.player import Player


class EarlyActions:
    """Each waits for its player's turn. It binds if the bet is what it was and it can still be made."""

    def __init__(self, hand: Hand) -> None:
        self.hand = hand
        self.held: dict[Player, tuple[MoveEntry, int]] = {}  # with the bet that it faced

    def should_wait(self, player: Player, next_player: Callable[[], Player | None]) -> bool:
        hand = self.hand
        if hand.toggles.out_of_turn != "backs_up":
            return False
        if hand.as_played.keeps_its_turn and not hand.is_tables_word:  # only a correction has put it out of turn
            return False
        return next_player() not in (None, player)

    def hold(self, player: Player, entry: MoveEntry, level: int) -> None:
        self.held[player] = entry, level
        self.hand.announce("waits_for_turn", "out_of_turn", player=player.name, verb=entry.verb)

    def bind(
        self,
        player: Player,
        level: int,
        can_make: Callable[[Player, MoveEntry], bool],
        act: Callable[[Player, MoveEntry], None],
    ) -> bool:
        """Make the player's early action now that it is their turn. Returns whether one was made."""
        if player not in self.held:
            return False
        hand, (entry, faced) = self.hand, self.held.pop(player)
        if level != faced or not can_make(player, entry):
            hand.announce(facts.EarlyActionReleased(player.name), "out_of_turn")
            return False
        hand.announce("binds", "out_of_turn", player=player.name, verb=entry.verb)
        current, hand.entry = hand.entry, entry  # it was allowed, whether or not the entry being taken is
        act(player, entry)
        hand.entry = current
        return True
