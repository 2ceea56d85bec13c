"""Cards to the players: dealt, turned, passed and kept."""

from collections.abc import Iterator

from referee.core.cards import Card
from referee.core.entries import Entry
from referee.core.errors import Illegal
from referee.core.words import counted
from referee.engine.ask import FOLD, Ask, Move
from referee.engine.hand import Hand
from referee.engine.mechanics.mechanic import Step, known
from referee.engine.mechanics.shared import Board
from referee.engine.mechanics.triggers import SetOff, hangs_on_up_cards
from referee.engine.player import Player
from referee.rulebook import steps


class UpCards(Step):
    """A street of up cards. They may be named in any order, and take effect in the order dealt."""

    verbs = frozenset({"up", "cards"})

    def __init__(self, hand: Hand, owed: dict[Player, int], *, from_hole: bool = False) -> None:
        super().__init__(hand)
        self.owed = owed
        self.from_hole = from_hole
        self.effects = hangs_on_up_cards(hand)
        self.waiting: dict[Player, list[Card]] = {player: [] for player in owed}  # to take effect

    def pending(self) -> list[Player]:
        return [player for player, count in self.owed.items() if count and player.live]

    def advance(self) -> Ask | Step | None:
        for player, cards in self.waiting.items():
            if player.live and cards:
                return set_off(self.hand, player, cards.pop(0))
            if player.live and (count := self.owed[player]):
                return Ask(player, "to show", (Move("up", count, count), FOLD), others=tuple(self.pending()))
        return None

    def take(self, player: Player, entry: Entry) -> None:
        hand = self.hand
        show = hand.deck.turn if self.from_hole else hand.deck.deal_up
        if self.effects:
            known(entry.cards, "an up card can set something off in this game")
        for taker, cards in self.hand_out([player] if entry.player else self.pending(), entry):
            for card in cards:
                show(taker, card)
            self.owed[taker] -= len(cards)
            if taker is not player:
                hand.outcome.by = None  # the street is several players'
            if self.effects:
                self.waiting[taker] += filter(None, cards)
            hand.announce("up", player=taker.name, cards=cards)

    def hand_out(self, players: list[Player], entry: Entry) -> Iterator[tuple[Player, tuple[Card | None, ...]]]:
        cards, groups = entry.cards, entry.numbers
        owed = [self.owed[player] for player in players]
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

    def aside(self, player: Player | None, entry: Entry) -> Step | None:
        pending = self.pending()
        if not pending or (player and player not in pending):
            return None
        self.take(player or pending[0], entry)
        return Step(self.hand)


def set_off(hand: Hand, player: Player, card: Card, more: Card | None = None) -> SetOff:
    return SetOff(hand, player, card, lambda taker, count: UpCards(hand, {taker: count}), more)


def deal(hand: Hand, spec: steps.Deal) -> Step | None:
    each = spec.down + spec.up
    needed = each * len(hand.live)
    hand.to_come_each -= each
    hand.burn()
    hand.need_cards(needed)
    if hand.deck.stub < needed:
        hand.announce("shared_instead" if hand.deck.stub else "no_cards_left")
        return Board(hand, steps.Board()) if hand.deck.stub else None
    hand.deck.stub -= needed
    for player in hand.live:
        player.down += spec.down
    hand.announce(
        "deal_both" if spec.down and spec.up else "deal_down" if spec.down else "deal_up", down=spec.down, up=spec.up
    )
    return UpCards(hand, dict.fromkeys(hand.live, spec.up)) if spec.up else None


def turn(hand: Hand, spec: steps.Turn) -> Step:
    hand.announce("all_turn", cards=spec.cards)
    return UpCards(hand, {player: min(spec.cards, player.down) for player in hand.live}, from_hole=True)


def pass_cards(hand: Hand, spec: steps.Pass) -> None:
    for player in hand.live:
        hand.deck.forget(player)
    to = {1: "to the left", -1: "to the right"}.get(spec.to, f"{spec.to} seats to the left")
    hand.announce("all_pass", spec.toggle("to"), cards=spec.cards, to=to)


def keep(hand: Hand, spec: steps.Keep) -> None:
    for player in hand.live:
        if (extra := min(player.down, player.hidden + len(player.up) - spec.cards)) > 0:
            hand.deck.forget(player)
            player.down -= extra
            hand.deck.muck += extra
    hand.announce("all_keep", cards=spec.cards)
