"""The draw."""

from referee.core.cards import ACE, Card
from referee.core.entries import Entry
from referee.core.errors import Illegal
from referee.core.verbs import Verb
from referee.core.words import counted
from referee.engine.hand import Hand
from referee.engine.mechanics.mechanic import Mechanic, known
from referee.engine.mechanics.stub import burn, refill
from referee.engine.moves import FOLD, Exchange, Move, Turn
from referee.engine.player import Player
from referee.rulebook import steps


class Draw(Mechanic):
    """`draw 2` gives the number of cards, and `discard 7c 2d` names them."""

    verbs = frozenset({Verb.DRAW, Verb.DISCARD})
    in_turn = True

    def __init__(self, hand: Hand, spec: steps.Draw) -> None:
        super().__init__(hand)
        self.spec = spec
        self.drawn: set[Player] = set()
        self.place = 0
        self.shuffles = hand.deck.shuffles
        self.burns_late = not hand.deck.stub  # there is no card to burn until the shuffle
        burn(hand)

    def advance(self) -> Turn | None:
        hand = self.hand
        for player in hand.clockwise(self.place):
            if player not in self.drawn:
                return Turn(player, "to draw")
        if hand.toggles.burn and hand.deck.shuffles > self.shuffles:
            hand.deck.shuffle()  # a card room takes everyone's discards before it deals to anyone
            if self.burns_late:
                burn(hand)
        return None

    def skip(self) -> None:
        for player in self.hand.live:
            if player not in self.drawn:
                self.hand.deck.forget_hole(player)
                self.drawn.add(player)

    @property
    def ace_draws_four(self) -> bool:
        return self.spec.ace_draws_four and self.spec.max_draw < 4 and len(self.hand.players) < 6

    def moves(self, player: Player) -> list[Move]:
        moves: list[Move] = [Exchange(Verb.DRAW, 0, min(self.spec.max_draw, player.down), also=(Verb.DISCARD,))]
        if self.ace_draws_four and player.down > 4:
            no_ace = not player.unknown and all(card.rank != ACE for card in player.hole)
            moves.append(Exchange(Verb.DRAW, 4, 4, showing_an_ace=True, barred_by_hole_cards=no_ace))
        return [*moves, FOLD]

    def take(self, player: Player, entry: Entry) -> None:
        hand, deck = self.hand, self.hand.deck
        if player in self.drawn:
            raise Illegal(f"{player.name} has drawn already.", hint="`amend` corrects the number.", rule="turn")
        if entry.verb is Verb.DISCARD:
            count, thrown, kept = len(entry.cards), [card for card in entry.cards if card], []
        else:
            count, thrown, kept = entry.numbers[0], [], known(entry.cards, "the card is shown")
        if count + len(kept) > player.down:
            keeps = " and keep the one shown" if kept else ""
            cause = f"{player.name} holds {counted(player.down, 'card')}, so cannot draw {count}{keeps}."
            raise Illegal(cause, rule="cards")
        four_to_an_ace = self.check_count(player, count, kept)
        deck.note_hole(player, kept)
        refill(hand, count)
        self.throw(player, thrown, count)
        deck.note_hole(player, kept, seen=True)
        if deck.stub < count:
            hand.announce("shuffle_own", player=player.name)
            deck.shuffle()
        deck.deal_down(player, count)
        self.drawn.add(player)
        self.place = player.place + 1
        rule = "draws_showing" if kept else "draws" if count else "stands_pat"
        hand.announce(rule, "ace_draws_four" if four_to_an_ace else None, player=player.name, count=count, cards=kept)

    def throw(self, player: Player, named: list[Card], count: int) -> None:
        for card in named:
            if card in player.up:
                raise Illegal(f"{card.face} is face up, and only hidden cards are drawn to.", rule="cards")
            self.hand.deck.discard(player, card)
        self.hand.deck.discard_unseen(player, count - len(named))
        if count:
            player.shown = False

    def check_count(self, player: Player, count: int, kept: list[Card]) -> bool:
        """Returns whether it is the ace that makes the draw legal."""
        hand, spec = self.hand, self.spec
        if count <= spec.max_draw:
            return False
        if count == 4 and any(card.rank == ACE for card in kept):
            if self.ace_draws_four:
                return True
            few = "An ace draws four only when fewer than six are dealt in"
            cause = few if spec.ace_draws_four else "No ace draws four"
            hand.breach(spec.toggle("ace_draws_four"), cause, f"Draw up to {spec.max_draw}.")
        else:
            or_four = ", or 4 on showing an ace, as in `draw 4 As`" if self.ace_draws_four else ""
            advice = f"Draw up to {spec.max_draw}{or_four}."
            hand.breach(spec.toggle("max_draw"), f"{player.name} may not draw {count}", advice)
        return False
