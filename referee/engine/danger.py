"""What the next card turned could cost, from public cards only."""

from typing import NamedTuple

from referee.core.cards import DECK, Card
from referee.engine.mechanics.no_peek import NoPeek
from referee.engine.play import Play
from referee.engine.prices import bill


class Danger(NamedTuple):
    prices: dict[int, list[Card]]  # dearest first, with the unseen cards that cost that much
    killers: list[Card]  # unseen cards that kill a hand
    killers_gone: list[Card]


def danger(play: Play) -> Danger | None:
    """None unless a player is about to turn a card in a game where that can hurt."""
    hand, player = play.hand, play.ask and play.ask.player
    triggers = hand.rules.plan.triggers
    if not (player and isinstance(play.step, NoPeek) and (triggers or hand.fatal_up)):
        return None
    fatal = hand.fatal_up.union(*(trigger.card for trigger in triggers if trigger.then == "kill"))
    unseen = [card for card in DECK if card in hand.deck.cards and card not in hand.deck.seen]
    prices: dict[int, list[Card]] = {}
    for card in unseen:
        bills = [bill(hand, player, trigger, card, player.up) for trigger in triggers]
        if card not in fatal and (price := sum(found.total for found in bills if found)):
            prices.setdefault(price, []).append(card)
    killers = [card for card in unseen if card in fatal]
    return Danger(dict(sorted(prices.items(), reverse=True)), killers, sorted(fatal - set(killers)))
