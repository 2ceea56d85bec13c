"""Cards in the middle: shared boards, and cards turned for their effect."""

from referee.core.cards import Card, of_rank
from referee.core.entries import Entry
from referee.core.errors import Illegal
from referee.core.words import counted, listed
from referee.engine.ask import Ask, Move
from referee.engine.deck import ON_THE_TABLE
from referee.engine.hand import Hand
from referee.engine.mechanics.mechanic import Step, known
from referee.rulebook import steps


class _Middle(Step):
    def __init__(self, hand: Hand, count: int) -> None:
        super().__init__(hand)
        hand.to_come_shared -= count
        hand.need_cards(count)
        self.owed = min(count, hand.deck.stub)
        hand.deck.stub -= self.owed

    def lay(self, entry: Entry) -> list[Card]:
        cards = known(entry.cards, "everyone's hand hangs on it")
        if len(cards) > self.owed:
            raise Illegal(f"The table has {counted(self.owed, 'card')} to come now, not {len(cards)}.", rule="cards")
        for card in cards:
            self.hand.deck.place(card, ON_THE_TABLE)
        self.hand.deck.seen.update(cards)
        self.owed -= len(cards)
        return cards


class Board(_Middle):
    verbs = frozenset({"board", "up", "cards"})

    def __init__(self, hand: Hand, spec: steps.Board) -> None:
        hand.burn()
        super().__init__(hand, spec.cards * len(spec.groups))
        self.spec = spec
        self.slots = [group for group in spec.groups for _ in range(spec.cards)]

    def advance(self) -> Ask | None:
        if not self.owed:
            return None
        return Ask(None, f"to turn the {listed(dict.fromkeys(self.slots))}", (Move("board", self.owed, self.owed),))

    def tell(self, entry: Entry) -> None:
        layout, spec = self.hand.layout, self.spec
        if len(spec.groups) > 1 and any(size != spec.cards for size in entry.numbers):
            raise Illegal(f"Each board gets {counted(spec.cards, 'card')} here.", rule="cards")
        cards = self.lay(entry)
        groups, self.slots = self.slots[: len(cards)], self.slots[len(cards) :]
        for group, card in zip(groups, cards, strict=True):
            layout.shared.setdefault(group, []).append(card)
        for group in dict.fromkeys(groups):
            self.hand.announce("board", group=group, cards=tuple(layout.shared[group]))
        for card in cards if spec.wild != "no" else ():
            layout.named_wild |= of_rank(card.rank) if spec.wild == "rank" else {card}
            self.hand.announce(f"wild_{spec.wild}", spec.toggle("wild"), card=card.face)


class TableCard(_Middle):
    verbs = frozenset({"wild", "board", "up", "cards"})

    def __init__(self, hand: Hand, spec: steps.TableCard) -> None:
        super().__init__(hand, 1)
        self.spec = spec

    def advance(self) -> Ask | None:
        if not self.owed:
            return None
        purpose = {"wild": "the wild card", "beat": "the card to beat"}.get(self.spec.then, "a card from the deck")
        verb = "wild" if self.spec.then == "wild" else "board"
        return Ask(None, f"to turn {self.spec.called or purpose}", (Move(verb, 1, 1),))

    def tell(self, entry: Entry) -> None:
        hand = self.hand
        (card,) = self.lay(entry)
        rank = of_rank(card.rank)
        match self.spec.then:
            case "wild":
                hand.layout.named_wild |= rank
                hand.announce("wild_rank", card=card.face)
            case "beat":
                hand.to_beat = card
                hand.announce("to_beat", card=card.face)
            case "discard":
                self.bar(card, rank)
            case "kill":
                self.kill(card, rank)

    def bar(self, card: Card, rank: frozenset[Card]) -> None:
        hand = self.hand
        hand.layout.barred |= rank
        hand.announce("rank_barred", card=card.face)
        for player in hand.live:
            if cards := [card for card in player.up if card in rank]:
                for up in cards:
                    hand.deck.discard(player, up)
                hand.announce("discards", player=player.name, cards=cards)

    def kill(self, card: Card, rank: frozenset[Card]) -> None:
        hand = self.hand
        hand.fatal_up |= rank
        if self.spec.hole_too:
            hand.fatal_in_hole |= rank - hand.layout.barred
        hand.announce("rank_kills", self.spec.toggle("hole_too"), card=card.face)
        for player in list(hand.live):
            if fatal := [up for up in player.up if up in rank]:
                hand.kill(player, fatal[0])
