"""The draw."""

from referee.core.cards import ACE, Card
from referee.core.entries import Entry
from referee.core.errors import Illegal
from referee.core.words import counted
from referee.engine.ask import FOLD, Ask, Move
from referee.engine.hand import Hand
from referee.engine.mechanics.mechanic import Step, known
from referee.engine.player import Player
from referee.rulebook import steps


class Draw(Step):
    verbs = frozenset({"draw", "discard"})
    in_turn = True

    def __init__(self, hand: Hand, spec: steps.Draw) -> None:
        super().__init__(hand)
        self.spec = spec
        self.drawn: set[Player] = set()
        self.place = 0
        self.shuffles = hand.deck.shuffles
        self.burns_late = not hand.deck.stub  # there is no card to burn until the shuffle
        hand.burn()

    def advance(self) -> Ask | None:
        for player in self.hand.clockwise(self.place):
            if player not in self.drawn:
                return Ask(player, "to draw", (Move("draw", 0, min(self.spec.max_draw, player.down)), FOLD))
        if self.hand.toggles.burn and self.hand.deck.shuffles > self.shuffles:
            self.hand.deck.shuffle()  # a card room takes everyone's discards before it deals to anyone
            if self.burns_late:
                self.hand.burn()
        return None

    def take(self, player: Player, entry: Entry) -> None:
        hand, deck = self.hand, self.hand.deck
        if player in self.drawn:
            raise Illegal(f"{player.name} has drawn already.", "`amend` corrects the number.", rule="turn")
        named = entry.verb == "discard"
        count = len(entry.cards) if named else entry.numbers[0]
        kept = [] if named else known(entry.cards, "the card is shown")
        if count + len(kept) > player.down:
            keeps = " and keep the one shown" * len(kept)
            raise Illegal(
                f"{player.name} holds {counted(player.down, 'card')}, so cannot draw {count}{keeps}.", rule="cards"
            )
        four_to_an_ace = self.check_count(player, count, kept)
        for card in kept:
            deck.tell(player, card)
        hand.need_cards(count)
        thrown = list(filter(None, entry.cards)) if named else []
        for card in thrown:
            if card in player.up:
                raise Illegal(f"{card.face} is face up, and only hidden cards are drawn to.", rule="cards")
            deck.discard(player, card)
        if count > len(thrown):
            deck.forget(player)
        deck.muck += count - len(thrown)
        player.down += len(thrown)
        for card in kept:
            deck.tell(player, card)
            deck.seen.add(card)
        if deck.stub < count:
            hand.announce("shuffle_own", player=player.name)
            deck.shuffle()
        deck.stub -= count
        player.shown &= not count
        self.drawn.add(player)
        self.place = player.place + 1
        rule = "draws_showing" if kept else "draws" if count else "stands_pat"
        hand.announce(rule, "ace_draws_four" if four_to_an_ace else None, player=player.name, count=count, cards=kept)

    def check_count(self, player: Player, count: int, kept: list[Card]) -> bool:
        """Returns whether it is the ace that makes the draw legal."""
        hand, spec = self.hand, self.spec
        ace = any(card.rank == ACE for card in kept)
        few_players = len(hand.players) < 6
        if count <= spec.max_draw:
            return False
        if count == 4 and ace and spec.ace_draws_four and few_players:
            return True
        if count == 4 and ace:
            why = (
                "An ace draws four only when fewer than six are dealt in"
                if spec.ace_draws_four
                else "No ace draws four"
            )
            hand.breach(spec.toggle("ace_draws_four"), why, f"Draw up to {spec.max_draw}.")
        else:
            or_four = ", or 4 on showing an ace, as in `draw 4 As`" * (spec.ace_draws_four and few_players)
            advice = f"Draw up to {spec.max_draw}{or_four * (spec.max_draw < 4)}."
            hand.breach(spec.toggle("max_draw"), f"{player.name} may not draw {count}", advice)
        return False
