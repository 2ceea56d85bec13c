"""Wild ranks that somebody names, or that an up card points to."""

from dataclasses import dataclass, replace

from referee.core.cards import DECK, Card, of_rank
from referee.core.entries import MoveEntry
from referee.core.errors import Illegal
from referee.core.verbs import Verb
from referee.engine.hand import Hand
from referee.engine.mechanics.mechanic import Mechanic
from referee.engine.moves import FOLD, Move, Rank, Turn
from referee.engine.player import Player
from referee.rulebook import steps
from referee.rulebook.parts import Trigger
from referee.rulebook.words import card_words

_NAMING = Rank(Verb.WILD, may_be_none=True, also=(Verb.CARDS,))


def _ranks_in(entry: MoveEntry, *, several: bool = False) -> frozenset[Card]:
    ranks = [card for card in entry.cards if card]
    if len(ranks) < len(entry.cards) or (len(ranks) > 1 and not several):
        raise Illegal("One rank is wild here, or none.", "Type it as in `wild 7` or `wild none`.", rule="cards")
    return frozenset().union(*(of_rank(card.rank) for card in ranks))


class _Naming(Mechanic):
    verbs = frozenset({Verb.WILD, Verb.CARDS})
    needed_for_showdown = True
    named = False

    def moves(self, player: Player) -> list[Move]:
        return [_NAMING, FOLD]

    def table_moves(self) -> list[Move]:
        if self.hand.as_played.keeps_its_turn:  # bare cards that were the table's are read again as `board`
            return [replace(_NAMING, also=(Verb.CARDS, Verb.BOARD))]
        return [_NAMING]


class NamingByTheTable(_Naming):
    def advance(self) -> Turn | None:
        return None if self.named else Turn(None, "to name a wild rank")

    def take_for_table(self, entry: MoveEntry) -> None:
        cards, self.named = _ranks_in(entry, several=True), True
        self.hand.layout.named_wild |= cards
        self.hand.announce("wilds", wilds=card_words(cards) or ["no rank"])


class NamingForAll(_Naming):
    """One player names the rank that moves. With `wild none`, it stays as it was."""

    def __init__(self, hand: Hand, player: Player, *, adds: bool) -> None:
        super().__init__(hand)
        self.player = player
        self.adds = adds

    def advance(self) -> Turn | None:
        return Turn(self.player, "to name a wild rank") if self.player.live and not self.named else None

    def take(self, player: Player, entry: MoveEntry) -> None:
        cards, self.named = _ranks_in(entry), True
        make_wild(self.hand, cards, adds=self.adds or not cards)
        self.hand.announce(
            "names_wild", player=player.name, wilds=card_words(cards) or ["no new rank"], whose="everyone"
        )


class NamingTheirOwn(_Naming):
    def __init__(self, hand: Hand) -> None:
        super().__init__(hand)
        self.done: set[Player] = set()

    def advance(self) -> Turn | None:
        pending = tuple(player for player in self.hand.live if player not in self.done)
        return Turn(pending[0], "to name a wild rank", at_once=pending) if pending else None

    def take(self, player: Player, entry: MoveEntry) -> None:
        player.wild = _ranks_in(entry)
        self.done.add(player)
        wilds = card_words(player.wild) or ["no rank"]
        self.hand.announce("names_wild", player=player.name, wilds=wilds, whose="that hand alone")


class NamingWhatMoved(_Naming):
    """Up cards that nobody entered have changed the wilds, so the table says how they ended."""

    def __init__(self, hand: Hand) -> None:
        super().__init__(hand)
        triggers = hand.rules.plan.triggers
        self.cancels = any(trigger.then == "cancel" for trigger in triggers)
        self.several = self.cancels or any(trigger.adds or trigger.wild for trigger in triggers)

    def advance(self) -> Turn | None:
        what = "which ranks are wild" if self.cancels else "which rank the up cards made wild"
        return None if self.named else Turn(None, f"to say {what}")

    def take_for_table(self, entry: MoveEntry) -> None:
        layout, self.named = self.hand.layout, True
        layout.following = _ranks_in(entry, several=self.several)
        if self.cancels:
            layout.cancelled = frozenset(DECK) - layout.following
        self.hand.announce("wild_named", ranks=layout.following_in_words)


def name_wild(hand: Hand, spec: steps.NameWild) -> Mechanic:
    return NamingByTheTable(hand) if spec.by == "table" else NamingTheirOwn(hand)


@dataclass
class UpCardsSoFar:
    last: Card | None = None
    pointer: Trigger | None = None  # the one by which the next up card names the wild rank


def make_wild(hand: Hand, cards: frozenset[Card], *, adds: bool) -> None:
    """Make these cards wild, in place of the rank that was moving or as well as it."""
    layout = hand.layout
    layout.following = layout.following | cards if adds else cards
    layout.cancelled -= cards


def note_up_card(hand: Hand, card: Card) -> Card | None:
    """Note an up card, which may name the wild rank. Returns the up card before it."""
    so_far = hand.state(UpCardsSoFar)
    previous, pointer = so_far.last, so_far.pointer
    so_far.last, so_far.pointer = card, None
    if pointer:
        make_wild(hand, of_rank(card.rank), adds=pointer.adds)
        hand.announce("follows", card=card.face)
    return previous


def move_wilds(hand: Hand, trigger: Trigger, name: str, card: Card, previous: Card | None) -> None:
    layout, whose = hand.layout, f"{name}'s {card.face}"
    match trigger.then:
        case "follow":
            hand.state(UpCardsSoFar).pointer = trigger
            hand.announce("next_is_wild", trigger.toggle("until_next"), player=name, card=card.face)
            if not (trigger.until_next or trigger.adds):
                before, layout.following = layout.wild, frozenset()
                if layout.wild != before:
                    hand.announce("follower_lapses")
        case "precede" if previous:
            make_wild(hand, of_rank(previous.rank), adds=trigger.adds)
            hand.announce("now_wild", wilds=card_words(of_rank(previous.rank)), card=whose)
        case "wild":
            cards = trigger.wild or of_rank(card.rank)
            make_wild(hand, cards, adds=trigger.adds)
            hand.announce("now_wild", wilds=card_words(cards), card=whose)
        case "cancel":
            layout.cancelled |= trigger.wild or frozenset(DECK)
            hand.announce("not_wild" if trigger.wild else "nothing_wild", wilds=card_words(trigger.wild), card=whose)
