"""Legs: wins that count toward a pot, which stays until someone has enough of them."""

from collections.abc import Sequence

from referee.engine.hand import Hand
from referee.engine.player import Player


def award_leg(hand: Hand, winners: Sequence[Player]) -> bool:
    """Give a sole winner a leg. Returns whether that takes the pot."""
    terms = hand.rules.plan.payout
    if len(winners) != 1:
        hand.announce("no_leg")
        return False
    (winner,) = winners
    hand.legs.append(winner.seat.id)
    count = hand.legs.count(winner.seat.id)
    hand.announce("leg", terms.toggle("legs"), player=winner.name, count=count, needed=terms.legs)
    if count < terms.legs:
        return False
    hand.legs.clear()
    return True
