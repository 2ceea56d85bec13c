"""The showdown: declarations, then the cards, then the money."""

from collections.abc import Sequence

from referee.core.cards import Card, faces
from referee.core.entries import Entry
from referee.core.errors import Illegal
from referee.core.words import counted
from referee.engine.ask import FOLD, Ask, Move
from referee.engine.hand import Hand
from referee.engine.mechanics.mechanic import Step, known
from referee.engine.payout import by_the_cards
from referee.engine.player import Player

MUCK = Move("muck")


def expose(hand: Hand, player: Player, typed: Sequence[Card | None]) -> None:
    """He shows his whole hand. Cards that are known already may be repeated or left out."""
    cards, deck = known(typed, "a hand is shown whole"), hand.deck
    if len(set(cards)) < len(cards):
        raise Illegal(f"{faces(cards)} names a card twice.", "Check the cards.", rule="card")
    new = [card for card in cards if card not in player.up and card not in player.hole]
    needed = player.hidden - len(player.hole)
    if len(new) > needed:
        shared = hand.layout.shared_cards
        new = [card for card in new if card not in shared]
    if len(new) != needed:
        besides = f" besides {faces(player.hole + player.up)}" if player.hole or player.up else ""
        thrown = " `discard` records a card thrown away." if hand.layout.barred else ""
        raise Illegal(
            f"{player.name} has {counted(needed, 'card')} to show{besides}, not {len(new)}.{thrown}", rule="cards"
        )
    if must_name_missed(hand, player):
        raise Illegal(
            "It matters here which card was face up.", f"First name it: `{player.name} up CARD`.", rule="missed_card"
        )
    for card in new:
        if player.missed:
            deck.name_missed(player, card)
        else:
            deck.tell(player, card)
    deck.seen.update(player.hole)
    player.shown = True


def must_name_missed(hand: Hand, player: Player) -> bool:
    """Among the cards that he shows, nobody could tell which had been face up."""
    return player.missed > 0 and len(player.hole) < player.down and hand.layout.hole_matters


def name_missed(hand: Hand, player: Player, cards: Sequence[Card | None]) -> None:
    for card in known(cards, "it is the missed card that is being named"):
        hand.deck.name_missed(player, card)
    hand.announce("missed_named", player=player.name, cards=cards)


class Declaring(Step):
    verbs = frozenset({"high", "low", "both"})

    def advance(self) -> Ask | None:
        pending = tuple(player for player in self.hand.live if not player.declared)
        if not pending:
            return None
        return Ask(pending[0], "to declare", (Move("high"), Move("low"), Move("both"), FOLD), others=pending)

    def take(self, player: Player, entry: Entry) -> None:
        player.declared = entry.verb
        self.hand.announce("says", player=player.name, word=entry.verb)


class Showdown(Step):
    verbs = frozenset({"show", "up", "cards", "muck"})

    def __init__(self, hand: Hand) -> None:
        super().__init__(hand)
        self.declaring = hand.toggles.declare and hand.toggles.split == "high_low" and len(hand.live) > 1
        self.revealed: set[Player] = set()

    def pending(self) -> list[Player]:
        return [player for player in self.hand.live if player not in self.revealed]

    def advance(self) -> Ask | Step | None:
        if self.declaring:
            self.declaring = False
            return Declaring(self.hand)
        self.hand.contenders = self.hand.contenders or list(self.hand.live)  # unless `in` has bound them already
        for player in self.pending():
            if not player.hidden or (player.shown and player.all_known):
                self.reveal(player)
                return Step(self.hand)
        if pending := self.pending():
            return self.ask(pending, MUCK)
        by_the_cards(self.hand)
        return None

    def ask(self, pending: list[Player], *or_else: Move) -> Ask:
        player = pending[0]
        unknown = player.hidden - len(player.hole)
        if must_name_missed(self.hand, player):
            naming = Move("up", player.missed, player.missed)
            return Ask(player, "to name the missed up card", (naming, *or_else), others=tuple(pending))
        return Ask(player, "at the showdown", (Move("show", unknown, player.hidden), *or_else), others=tuple(pending))

    def fold(self, player: Player) -> None:
        self.hand.drop(player)
        self.hand.announce("mucks", player=player.name)

    def take(self, player: Player, entry: Entry) -> None:
        if entry.verb == "muck":
            return self.fold(player)
        pending = self.pending()
        if entry.player and entry.verb == "up" and len(entry.cards) <= player.missed < player.hidden - len(player.hole):
            return name_missed(self.hand, player, entry.cards)
        if entry.player or len(pending) == 1:
            shows = [(player, entry.cards)]
        else:
            shows = [(shower, (card,)) for shower, card in zip(pending, entry.cards, strict=False)]
            if not shows or any(shower.hidden != 1 for shower, _ in shows):
                example = f"`{player.name} show {faces(entry.cards)}`"
                raise Illegal(
                    f"People show in any order, so say whose cards these are, as in {example}.", rule="showdown"
                )
            if len(shows) < len(entry.cards) or any(size != 1 for size in entry.numbers):
                raise Illegal(f"{len(pending)} players have one card each to show, not these.", rule="cards")
        if len(shows) > 1:
            self.hand.outcome.by = None
        for shower, cards in shows:
            expose(self.hand, shower, cards)
            self.reveal(shower)
        return None

    def reveal(self, player: Player) -> None:
        hand = self.hand
        self.revealed.add(player)
        if len(hand.live) > 1 and (fatal := [card for card in player.hole if card in hand.fatal_in_hole]):
            return hand.kill(player, fatal[0])
        if not hand.outcome.kept:
            return None
        shares = [share for share in hand.rules.plan.shares if player.declared in ("", "both", share.way)]
        worth = [(share, hand.layout.strength(player, share)) for share in shares]
        hands = [
            f"no {share.name}" if best is None else best.name + f" for {share.name}" * (len(worth) > 1)
            for share, best in worth
        ]
        return hand.announce("shows", player=player.name, cards=player.up + player.hole, hands=hands)
