"""Cards told by rank alone, which will do unless the suit could decide."""

from collections.abc import Collection, Iterable

from referee.core.cards import Card, of_rank
from referee.core.errors import Illegal
from referee.engine.player import Holding
from referee.engine.strength import Layout


def is_suitless(card: Card) -> bool:
    return bool(card.rank) and not card.suit


def check_suits(
    layout: Layout, name: str, holding: Holding, unseen: Collection[Card], fatal: frozenset[Card] = frozenset()
) -> None:
    """Refuse a rank that could be any of some cards which do not all play alike."""
    shares = layout.rules.plan.shares
    special = [(cards, "wild") for cards in (layout.wild, *(share.wild for share in shares))]
    for card in filter(is_suitless, holding.hole + holding.up):
        could_be = of_rank(card.rank).intersection(unseen)
        for cards, what in (*special, (layout.barred | fatal, "dead")):
            if could_be & cards and not of_rank(card.rank) <= cards:
                raise _needs_suit(name, card, f"it may be {what}", could_be & cards)
        for share in (share for share in shares if share.by_card and card in holding.hole):
            if playing := [each for each in could_be if each.suit == layout.suit_for(share)]:
                raise _needs_suit(name, card, f"it may play for the {share.name}", playing)


def _needs_suit(name: str, card: Card, why: str, examples: Iterable[Card]) -> Illegal:
    cause = f"The suit of {name}'s {card.face} matters, because {why}."
    return Illegal(cause, f"Give it, as in {min(examples)}.", rule="card")
