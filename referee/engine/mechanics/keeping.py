"""Discarding down to a number of cards."""

from referee.core.cards import faces, not_among
from referee.core.entries import MoveEntry
from referee.core.errors import Illegal
from referee.core.verbs import Verb
from referee.core.words import counted
from referee.engine.hand import Hand
from referee.engine.mechanics.mechanic import Mechanic, known
from referee.engine.moves import FOLD, Cards, Move, Turn
from referee.engine.player import Player
from referee.rulebook import steps


def keep(hand: Hand, spec: steps.Keep) -> Mechanic | None:
    """Have everyone discard. Hole cards go unseen, so only a player whose up cards may go is asked."""
    extra = {player: max(0, player.card_count - spec.cards) for player in hand.live}
    asked = {
        player: count
        for player, count in extra.items()
        if count > player.down or (count and spec.up_cards and (player.up or player.missed))
        if spec.ask_up_cards
    }
    for player in extra.keys() - asked.keys():
        hand.deck.discard_unseen(player, min(player.down, extra[player]))
    hand.instruct("all_keep", cards=spec.cards)
    return Keeping(hand, asked) if asked else None


class Keeping(Mechanic):
    """`discard` names the up cards that go. The rest of the discards are hole cards."""

    verbs = frozenset({Verb.DISCARD, Verb.CARDS, Verb.PASS})

    def __init__(self, hand: Hand, extra: dict[Player, int]) -> None:
        super().__init__(hand)
        self.extra = extra

    def advance(self) -> Turn | None:
        for player in [player for player in self.extra if not (player.live and player.up)]:
            self.throw_the_rest(player)
        pending = tuple(self.extra)
        return Turn(pending[0], "to name the up cards that go", at_once=pending) if pending else None

    def play_default(self) -> None:
        for player in self.extra:
            self.hand.deck.forget_board(player)

    def least(self, player: Player) -> int:
        return max(0, self.extra[player] - player.hidden)

    def moves(self, player: Player) -> list[Move]:
        most = min(self.extra[player], len(player.up))
        naming = Cards(Verb.DISCARD, most, self.least(player) or 1, among=tuple(player.up), also=(Verb.CARDS,))
        return [naming, FOLD] if self.least(player) else [naming, Move(Verb.PASS), FOLD]

    def take(self, player: Player, entry: MoveEntry) -> None:
        cards, count = known(entry.cards, "the cards are face up"), self.extra[player]
        up = not_among(cards, not_among(cards, player.up))
        if len(cards) > count or len(up) < self.least(player):
            least = f", and at least {self.least(player)} from {faces(player.up)}" if self.least(player) else ""
            raise Illegal(f"{player.name} throws away {counted(count, 'card')}{least}.", "Name them.", rule="cards")
        for card in cards:
            self.hand.deck.discard(player, card)
        self.extra[player] -= len(cards)
        self.hand.announce("keeps_board", player=player.name, cards=faces(player.up) or "no cards")
        self.throw_the_rest(player)

    def throw_the_rest(self, player: Player) -> None:
        count, deck = self.extra.pop(player), self.hand.deck
        if player.live:
            for _ in range(count - player.down):
                deck.discard_missed(player)
            deck.discard_unseen(player, min(count, player.down))
