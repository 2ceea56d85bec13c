"""Cards to the players: dealt, turned and passed."""

from collections.abc import Iterator

from referee.core.cards import Card
from referee.core.entries import MoveEntry
from referee.core.errors import Illegal
from referee.core.verbs import Verb
from referee.core.words import counted
from referee.engine import facts
from referee.engine.hand import Hand
from referee.engine.mechanics.mechanic import UP_CARDS, Mechanic, Next, known, takers_of, with_suits
from referee.engine.mechanics.shared import TurningBoard
from referee.engine.mechanics.stub import Dealt, burn, refill
from referee.engine.mechanics.triggers import CardEffects
from referee.engine.moves import FOLD, Cards, Move, Turn
from referee.engine.player import Player
from referee.rulebook import steps


class UpCards(Mechanic):
    """A street of up cards. They may be named in any order, and take effect in the order dealt."""

    verbs = frozenset(UP_CARDS)

    def __init__(self, hand: Hand, owed: dict[Player, int], *, from_hole: bool = False) -> None:
        super().__init__(hand)
        self.owed = owed
        self.from_hole = from_hole
        self.has_effects = hand.rules.plan.up_cards_have_effects
        self.to_take_effect: dict[Player, list[Card]] = {player: [] for player in owed}
        self.interrupted = False  # by a card's effects, during which the rest of the street may still be named

    def pending(self) -> list[Player]:
        return [player for player, count in self.owed.items() if count and player.live]

    def advance(self) -> Next:
        self.interrupted = False
        for player, cards in self.to_take_effect.items():
            cards[:] = [card for card in cards if card in player.up]  # one may have been taken from the player
            if player.live and cards:
                self.interrupted = True
                return effects_of(self.hand, player, cards.pop(0))
            if player.live and self.owed[player]:
                return Turn(player, "to show", at_once=tuple(self.pending()))
        return None

    def play_default(self) -> None:
        hand = self.hand
        show = hand.deck.turn_up if self.from_hole else hand.deck.deal_up
        for player in self.pending():
            for _ in range(self.owed[player]):
                show(player, None)
            self.owed[player] = 0
        hand.record.missed_up_cards = True
        if hand.layout.barred or any(trigger.gets or trigger.then == "steal" for trigger in hand.rules.plan.triggers):
            hand.record.card_count_is_certain = False

    def moves(self, player: Player) -> list[Move]:
        return [self.naming(player), FOLD]

    def side_moves(self, player: Player | None) -> list[Move]:
        pending = self.pending() if self.interrupted else []
        if player is None and pending:
            return [self.naming(pending[0])]
        return [self.naming(player, needs_name=True)] if player and player in pending else []

    def naming(self, player: Player, *, needs_name: bool = False) -> Move:
        return Cards(Verb.UP, self.owed[player], from_hand=self.from_hole, also=(Verb.CARDS,), needs_name=needs_name)

    def take_for_table(self, entry: MoveEntry) -> None:
        self.take(self.pending()[0], entry)

    def take(self, player: Player, entry: MoveEntry) -> None:
        hand = self.hand
        show = hand.deck.turn_up if self.from_hole else hand.deck.deal_up
        with_suits(entry.cards)
        if self.has_effects:
            known(entry.cards, "an up card can set something off in this game")
        takers = takers_of(hand, entry) or ([player] if entry.player else self.pending())
        for taker, cards in self.hand_out(takers, entry):
            hand.outcome.reached += (taker.seat.id,) * len(cards)
            for card in cards:
                show(taker, card)
            self.owed[taker] -= len(cards)
            hand.outcome.by = player.seat.id if taker is player else None  # a street is several players'
            if self.has_effects:
                self.to_take_effect[taker] += filter(None, cards)
            hand.announce(facts.TurnedUp(taker.name, cards=cards))

    def hand_out(self, players: list[Player], entry: MoveEntry) -> Iterator[tuple[Player, tuple[Card | None, ...]]]:
        cards, groups = entry.cards, entry.groups
        owed = [self.owed.get(player, 0) for player in players]
        if entry.takers:  # each card goes where it went before
            owed = [min(count, entry.takers.count(player.seat.id)) for player, count in zip(players, owed, strict=True)]
        for player, count, group in zip(players, owed, groups, strict=False):
            if count != group:
                raise Illegal(f"{player.name} has {counted(count, 'card')} to show here, not {group}.", rule="cards")
        if len(cards) > sum(owed):
            whose = f"{players[0].name} has" if len(players) == 1 else "This street has"
            advice = "The cards of one entry never run on into the next street."
            raise Illegal(f"{whose} {counted(sum(owed), 'card')} to come, not {len(cards)}.", advice, rule="cards")
        for player, count in zip(players, owed, strict=True):
            if cards:
                yield player, cards[:count]
            cards = cards[count:]


def effects_of(hand: Hand, player: Player, card: Card, more: Card | None = None) -> CardEffects:
    return CardEffects(hand, player, card, lambda owed: UpCards(hand, owed), more)


def deal(hand: Hand, spec: steps.Deal) -> Mechanic | None:
    each = spec.down + spec.up
    needed = each * len(hand.live)
    hand.state(Dealt).each += each
    burn(hand)
    refill(hand, needed, street=True)
    if hand.deck.stub < needed:
        hand.announce("shared_instead" if hand.deck.stub else "no_cards_left")
        return TurningBoard(hand, steps.Board()) if hand.deck.stub else None
    for player in hand.live:
        hand.deck.deal_down(player, spec.down)
    hand.deck.take(spec.up * len(hand.live))
    if spec.down and spec.up:
        hand.instruct(facts.DealtToEach(down=spec.down, up=spec.up))
    else:
        dealt = facts.DealtDown if spec.down else facts.DealtUp
        hand.instruct(dealt(spec.down, spec.up))
    return UpCards(hand, dict.fromkeys(hand.live, spec.up)) if spec.up else None


def turn_up(hand: Hand, spec: steps.TurnUp) -> Mechanic:
    hand.instruct("all_turn", cards=spec.cards)
    return UpCards(hand, {player: min(spec.cards, player.down) for player in hand.live}, from_hole=True)


def pass_cards(hand: Hand, spec: steps.Pass) -> None:
    for player in hand.live:
        hand.deck.forget_hole(player)
    hand.instruct("all_pass", spec.toggle("to"), cards=spec.cards, to=spec.direction)
