"""What a player's cards are worth, given the rules and the cards in the middle."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

from referee.core.cards import SUITS, Card, not_among, of_rank
from referee.engine.player import Holding
from referee.engine.wilds import Seen, height, is_among, ways_to_be_wild
from referee.ranking import Best, Scale, Total, at_least, best_hand, best_total, best_using, qualifies_low
from referee.rulebook import steps
from referee.rulebook.hands import Share
from referee.rulebook.rules import Rules
from referee.rulebook.words import card_words


class HoleCard(NamedTuple):
    """A single card that plays for a share. The greater is the better."""

    worth: tuple[int, int]
    name: str
    card: Card
    spelled: str = "in the hole"


class Awarded(NamedTuple):
    """What stands for a hand that the table has given a share to. The greater is the better."""

    worth: int
    name: str = "the table's word"
    spelled: str = ""


Strength = Best | Total | HoleCard | Awarded

EXTRA = "extra"  # the group of shared cards that the table adds, which go with every board


def name_for(share: Share, strength: Strength | None, *, among: int) -> str:
    """Name a hand, with the share that it plays for where there are several and the name does not say."""
    if strength is None:
        return f"no {share.name}" if among > 1 or share.way == "low" else "no hand that can win"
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
    cancelled: frozenset[Card] = frozenset()  # no longer wild, whatever else says so
    barred: frozenset[Card] = frozenset()  # to be discarded, and worth nothing
    spared: frozenset[Card] = frozenset()  # those of them that do count, if they are dealt later
    off_the_board: frozenset[Card] = frozenset()  # worth nothing among the shared cards
    dead: frozenset[Card] = frozenset()  # worth nothing anywhere, by the table's word
    unwon: frozenset[str] = frozenset()  # the shares that the table says nobody wins
    last_card: Card | None = None  # turned in the middle
    playing_for: tuple[str, ...] = ()  # the ways or names of the shares, in a game that plays only some at a time
    dummy: Holding | None = None  # the table's own hand, once it is shown
    winning_lines: tuple[tuple[str, tuple[str, ...]], ...] = ()  # each share's name, and the groups that won it

    def copy(self) -> "Layout":
        shared = {group: list(cards) for group, cards in self.shared.items()}
        return replace(self, shared=shared, table_cards=list(self.table_cards))

    # The middle

    def add_shared(self, card: Card, group: str, step: steps.Board) -> None:
        self.shared.setdefault(group, []).append(card)
        self.last_card = card
        if group == step.discard:
            self.barred |= of_rank(card.rank)
        if step.wild != "no":
            rank = of_rank(card.rank)
            self.named_wild |= {"card": frozenset([card]), "rank": rank, "others": rank - {card}}[step.wild]

    @property
    def shared_cards(self) -> list[Card]:
        return [card for group in self.shared.values() for card in group]

    @property
    def shares(self) -> tuple[Share, ...]:
        """Those that are being played for."""
        shares = self.rules.plan.shares
        if not self.playing_for:
            return shares
        return tuple(share for share in shares if share.way in self.playing_for or share.name in self.playing_for)

    @property
    def has_high_and_low(self) -> bool:
        """Whether there are two ways for a player to declare."""
        return {"high", "low"} <= {share.way for share in self.shares}

    @property
    def worthless(self) -> frozenset[Card]:
        """The cards that count for nothing in a player's hand."""
        return self.dead | (self.barred - self.spared)

    # Wilds

    @property
    def wild(self) -> frozenset[Card]:
        """The wild cards that everyone can know."""
        return (self.rules.always_wild | self.named_wild | self.following) - self.cancelled

    def scale(self, share: Share) -> Scale:
        """Return the scale that ranks a share now. A bug can be cancelled like any wild card."""
        scale = self.rules.scale(share)
        return replace(scale, bugs=scale.bugs - self.cancelled) if scale.bugs & self.cancelled else scale

    @property
    def following_in_words(self) -> list[str]:
        return card_words(self.following) or ["no rank"]

    def board_wild(self, holding: Holding, way: str = "high") -> frozenset[Card]:
        """Return what everyone can see to be wild among a player's up cards."""
        plan = self.rules.plan
        own = plan.share(way).wild | holding.wild
        rules = plan.wilds and [rule for rule in plan.wilds if rule.shows_on_a_board and rule.way in ("both", way)]
        if rules:
            seen = Seen([], holding.up, self.shared_cards, self.shared)
            own |= ways_to_be_wild(rules, seen, self.rules.toggles.lowest_ace)[0]
        return self.wild | (own - self.cancelled)

    def _wilds_for(self, holding: Holding, seen: Seen, share: Share) -> list[frozenset[Card]]:
        toggles, wild = self.rules.toggles, share.wild | holding.wild
        for counts, cards in ((toggles.wild.lowest, seen.hole + seen.up), (toggles.wild.low_hole, holding.hole)):
            if counts and (ranked := [card for card in cards if card.rank]):  # a joker has no rank to be lowest
                wild |= of_rank(min(ranked, key=lambda card: height(card, toggles.lowest_ace)).rank)
        rules = [rule for rule in self.rules.plan.wilds if rule.way in ("both", share.way)]
        ways = ways_to_be_wild(rules, seen, toggles.lowest_ace)
        return [self.wild | ((wild | own) - self.cancelled) for own in ways]

    # What has to be known

    @property
    def hole_matters(self) -> bool:
        """Whether the ruling depends on which cards were face down."""
        division = self.rules.plan.division
        return self.hole_changes_worth or (division is not None and division.with_hole_card)

    @property
    def hole_changes_worth(self) -> bool:
        """Whether a card is worth something else face down than face up."""
        plan = self.rules.plan
        places = {place for rule in plan.wilds for place in (rule.where, rule.among, rule.which)}
        places |= {"hole" if share.by_card else share.uses for share in plan.shares}
        return self.rules.toggles.wild.low_hole or bool(places & {"hole", "up", "split_pair"})

    @property
    def every_card_counts(self) -> bool:
        """Whether a card outside a player's best five could change what those five are worth."""
        plan = self.rules.plan
        unusual = any(share.points or share.beats_all or share.adds_to or share.loses for share in plan.shares)
        return self.hole_matters or self.rules.toggles.wild.lowest or unusual or bool(plan.wilds or plan.division)

    # Hands

    def board(self, holding: Holding, way: str = "high") -> Best:
        return self.boards([holding], way)[0]

    def boards(self, holdings: Sequence[Holding], way: str = "high") -> list[Best]:
        """Rank the up cards of each holding."""
        share = self.rules.plan.share(way)
        scale = self.scale(share)
        return [_board(up, wild, scale) for up, wild in self._up_cards(holdings, share, way)]

    def showing(self, holdings: Sequence[Holding], way: str) -> Sequence[Best] | Sequence[Total]:
        """Return each board, or what it adds up to in a game that is counted."""
        share = next((share for share in self.shares if share.way == way), None)
        if share and share.points:
            points = self.rules.points(share, share.points)
            return [best_total(up, wild, points) for up, wild in self._up_cards(holdings, share, way)]
        return self.boards(holdings, way)

    def _up_cards(
        self, holdings: Sequence[Holding], share: Share, way: str
    ) -> Iterator[tuple[tuple[Card, ...], frozenset[Card]]]:
        """List the up cards of each holding that count, with what everyone can see to be wild among them."""
        plan, dead = self.rules.plan, self.dead | share.dead
        for_all = self.wild | (plan.share(way).wild - self.cancelled)
        for holding in holdings:
            wild = self.board_wild(holding, way) if plan.wilds or holding.wild else for_all
            yield tuple(_without(holding.up_as_counted, dead)), wild

    def high(self, holding: Holding) -> Best:
        return self.best(holding, self.rules.plan.share("high"))

    def strength(self, holding: Holding, share: Share) -> Strength | None:
        """Rank a holding for a share, or return None when nothing in it can win that share."""
        if share.way == "table" or holding.mucked:
            return None
        if share.by_card:
            return self._hole_card(holding, share)
        if share.least_cards and all(
            len(own + board) < share.least_cards for own, board, _ in self._choices(holding, share)
        ):
            return None
        if share.points:
            points = self.rules.points(share, share.points)
            choices = self._choices(holding, share)
            return max((best_total(own + board, wild, points) for own, board, wild in choices if own), default=None)
        best, qualifier = self.best(holding, share), self.rules.qualifier(share)
        if best.scale.terms.by_length and len(best.ranks) < share.least_cards:
            return None
        needs = share.needs or (self.rules.plan.high_needs if share.way == "high" else None)
        if (qualifier and not qualifies_low(best, qualifier)) or (needs and not at_least(best, *needs)):
            return None
        return best

    def best(self, holding: Holding, share: Share) -> Best:
        scale, choices = self.scale(share), self._choices(holding, share)
        return max([_best_of(tuple(own), tuple(board), share.from_hole, wild, scale) for own, board, wild in choices])

    def _choices(self, holding: Holding, share: Share) -> Iterator[tuple[list[Card], list[Card], frozenset[Card]]]:
        """List each choice of a player's own cards, the shared cards that go with it, and what is then wild."""
        dead = self.worthless | share.dead
        for shared in self._boards(share):
            hole, up, board = holding.as_counted(holding.hole, holding.up, shared)
            hole, up = _without(hole, dead), _without(up, dead)
            own = Seen(hole, up, []).at(share.uses)
            parts = [own]
            if holding.second_hand:
                first = not_among(own, holding.as_counted(list(holding.second_hand))[0])
                parts = [first, not_among(own, first)]
            for wild in self._wilds_for(holding, Seen(hole, up, board, self.shared), share):
                if holding.counts_as and share.way == "high":
                    wild |= _fifth_of_a_rank(own + board)
                for part in [parts[share.part - 1]] if share.part and holding.second_hand else parts:
                    yield part, board[: max(0, share.fills_to - len(part))] if share.fills_to else board, wild

    def _boards(self, share: Share) -> list[list[Card]]:
        if share.uses != "all":
            return [[]]
        boards = [
            [card for group in (*groups, EXTRA) for card in self.shared.get(group, ())] for groups in share.boards
        ]
        return [_without(board, self.off_the_board | self.dead | share.dead) for board in boards or [self.shared_cards]]

    def board_with(self, cards: tuple[Card, ...], share: Share) -> tuple[str, ...]:
        """Return the groups of the share's first board that has all the shared cards among these."""
        used = set(cards).intersection(self.shared_cards)
        for groups in share.boards:
            if used <= {card for group in (*groups, EXTRA) for card in self.shared.get(group, ())}:
                return groups
        return ()

    def can_win(self, card: Card, share: Share) -> bool:
        """Say whether a card plays for a share that goes to a single card."""
        if share.only:
            return card in share.only
        if share.suit_of:
            return any(card.suit == shared.suit != "" for shared in self.shared.get(share.suit_of, ()))
        return bool(card.suit) if share.suit == "any" else card.suit == share.suit[0]

    def _hole_card(self, holding: Holding, share: Share) -> HoleCard | None:
        sign = 1 if share.way == "high_card" else -1
        hole, up = holding.as_counted(holding.hole, holding.up)
        held = dict.fromkeys(up if share.uses in ("own", "up") else (), "face up")
        held |= dict.fromkeys(() if share.uses == "up" else hole, "in the hole")
        cards = [card for card in _without(list(held), self.worthless | share.dead) if self.can_win(card, share)]
        found = (
            HoleCard((sign * height(card, share.ace), sign * SUITS.find(card.suit)), card.face, card, held[card])
            for card in cards
        )
        return max(found, default=None)


@lru_cache(maxsize=256)  # every board is looked at after each card, and only one has changed
def _board(up: tuple[Card, ...], wild: frozenset[Card], scale: Scale) -> Best:
    return best_hand(up, wild, scale)


def _fifth_of_a_rank(cards: list[Card]) -> frozenset[Card]:
    """Find a card that counts as the fifth of its rank. The ranking knows five of a kind only with a wild."""
    return frozenset(card for card in cards if card.rank and not card.suit and of_rank(card.rank) <= set(cards))


def _without(cards: list[Card], dead: frozenset[Card]) -> list[Card]:
    return [card for card in cards if not is_among(card, dead)] if dead else cards


@lru_cache(maxsize=128)  # a hand is ranked when it is shown, and again when the pot is paid
def _best_of(
    own: tuple[Card, ...], board: tuple[Card, ...], from_hole: tuple[int, ...], wild: frozenset[Card], scale: Scale
) -> Best:
    if from_hole:
        return best_using(own, board, from_hole, wild, scale)
    return best_hand(own + board, wild, scale)
