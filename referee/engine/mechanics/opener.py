"""Who opens a betting round."""

from referee.core.cards import SUITS
from referee.engine.hand import Hand
from referee.engine.player import Player
from referee.engine.strength import height
from referee.rulebook import steps


def opener(hand: Hand, spec: steps.Bet) -> Player:
    showing = [player for player in hand.live if player.up]
    if not showing:
        return hand.live[0]
    way = spec.opener.removesuffix("_board")
    if spec.bring_in:
        # The worst card for a low game is the highest, and there the ace is low.
        ace = "low" if way == "low" and hand.toggles.low != "deuce_to_seven" else "high"
        cards = {(height(card, ace), SUITS.index(card.suit)): (p, card) for p in showing for card in p.up}
        player, card = cards[max(cards) if way == "low" else min(cards)]
        hand.announce(
            "worst_all_in" if player.all_in else "worst_card",
            spec.toggle("bring_in"),
            player=player.name,
            card=card.face,
        )
        return player
    boards = {player: hand.layout.board(player, way) for player in showing}
    player = max(boards, key=boards.__getitem__)
    tied = sum(board == boards[player] for board in boards.values()) > 1
    hand.announce("tied_boards" if tied else "best_board", player=player.name, hand=boards[player].name)
    return player
