"""What a player's cards are worth, given the rules and the cards in the middle."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from referee.core.cards import ACE, Card, of_rank
from referee.engine.player import Holding
from referee.ranking import Best, best_hand, best_using, qualifies_low
from referee.rulebook.parts import Share
from referee.rulebook.rules import Rules, card_words

HIGH = Share()


class HoleCard(NamedTuple):
    """A single card that plays for a share. The greater is the better."""

    worth: int
    name: str
    spelled: str = "in the hole"


Strength = Best | HoleCard


def name_for(share: Share, strength: Strength | None, *, among: int) -> str:
    """A hand in words, with the share that it plays for where there are several and the words do not say."""
    if strength is None:
        return f"no {share.name}"
    if among == 1 or strength.name.endswith(share.name):
        return strength.name
    return f"{strength.name} for {share.name}"


@dataclass(slots=True)
class Layout:
    """The cards in the middle and what they have made wild, which is all that ranking a hand needs from the table."""

    rules: Rules
    shared: dict[str, list[Card]] = field(default_factory=dict)
    table_cards: list[tuple[str, Card]] = field(default_factory=list)  # that nobody plays, and what each is called
    named_wild: frozenset[Card] = frozenset()
    following: frozenset[Card] = frozenset()  # the wild rank that moves
    barred: frozenset[Card] = frozenset()  # to be discarded, and worth nothing

    @property
    def wild(self) -> frozenset[Card]:
        """The wild cards that everyone can know."""
        return self.rules.toggles.wild.cards | self.rules.plan.also_wild | self.named_wild | self.following

    def copy(self) -> "Layout":
        shared = {group: list(cards) for group, cards in self.shared.items()}
        return replace(self, shared=shared, table_cards=list(self.table_cards))

    @property
    def following_in_words(self) -> list[str]:
        return card_words(self.following) or ["no rank"]

    @property
    def every_card_counts(self) -> bool:
        """Whether a card outside a player's best five could change what those five are worth."""
        return self.hole_matters or self.rules.toggles.wild.lowest

    def suit_for(self, share: Share) -> str:
        return share.suit[0]

    @property
    def shared_cards(self) -> list[Card]:
        return [card for group in self.shared.values() for card in group]

    @property
    def hole_matters(self) -> bool:
        """Whether a card is worth something else face down than face up."""
        return self.rules.toggles.wild.low_hole or any(share.by_card for share in self.rules.plan.shares)

    def board_wild(self, way: str = "high") -> frozenset[Card]:
        return self.wild | self.share(way).wild

    def share(self, way: str) -> Share:
        return next((share for share in self.rules.plan.shares if share.way == way), HIGH)

    def board(self, holding: Holding, way: str = "high") -> Best:
        return best_hand(holding.up, self.board_wild(way), self.rules.high if way == "high" else self.rules.low)

    def high(self, holding: Holding) -> Best:
        return self.best(holding, self.share("high"))

    def strength(self, holding: Holding, share: Share) -> Strength | None:
        """None when nothing in the holding can win this share."""
        if share.by_card:
            return self._hole_card(holding, share)
        best, qualifier = self.best(holding, share), self.rules.toggles.low_qualifier
        return None if share.way == "low" and qualifier and not qualifies_low(best, qualifier) else best

    def best(self, holding: Holding, share: Share) -> Best:
        own = [card for card in holding.hole + holding.up if not is_among(card, self.barred)]
        wild = self.wild | share.wild | self._own_wild(own, holding.hole)
        scale = self.rules.high if share.way == "high" else self.rules.low
        boards = [[card for group in groups for card in self.shared.get(group, ())] for groups in share.boards]
        from_hole = self.rules.plan.hands.from_hole
        return max(
            best_using(own, board, from_hole, wild, scale) if from_hole else best_hand(own + board, wild, scale)
            for board in boards or [self.shared_cards]
        )

    def _own_wild(self, own: list[Card], hole: list[Card]) -> frozenset[Card]:
        toggles = self.rules.toggles
        wild: frozenset[Card] = frozenset()
        for counts, cards in ((toggles.wild.lowest, own), (toggles.wild.low_hole, hole)):
            cards = [card for card in cards if card.rank]  # a joker has no rank to be lowest
            if counts and cards:
                wild |= of_rank(min(cards, key=lambda card: height(card, toggles.lowest_ace)).rank)
        return wild

    def _hole_card(self, holding: Holding, share: Share) -> HoleCard | None:
        sign = 1 if share.way == "high_card" else -1
        cards = [card for card in holding.hole if card.suit == self.suit_for(share) and card not in self.barred]
        return max((HoleCard(sign * height(card, share.ace), card.face) for card in cards), default=None)


def is_among(card: Card, cards: frozenset[Card]) -> bool:
    """A card told by its rank alone is among them if its whole rank is."""
    return card in cards or (not card.suit and of_rank(card.rank) <= cards)


def height(card: Card, ace: str) -> int:
    return 1 if card.rank == ACE and ace == "low" else card.rank
