"""The showdown: declarations, then the cards, then the money."""

from dataclasses import replace

from referee.core.cards import Card, faces
from referee.core.entries import MoveEntry
from referee.core.errors import Illegal
from referee.core.verbs import Verb
from referee.engine import facts, table_word
from referee.engine.hand import Hand, Phase
from referee.engine.mechanics.asking import AskingWhoWins, left_to_ask
from referee.engine.mechanics.declaring import AtTheShowdown
from referee.engine.mechanics.dividing import Dividing, must_divide
from referee.engine.mechanics.dummy import DummyHand, ShowingTheDummy
from referee.engine.mechanics.mechanic import AGAIN, UP_CARDS, Mechanic, Next, takers_of
from referee.engine.mechanics.naming_wilds import NamingWhatMoved
from referee.engine.mechanics.opener import Rounds, check_openers, false_opener
from referee.engine.mechanics.runs import next_run
from referee.engine.mechanics.shared import Killers, TurningBoard
from referee.engine.mechanics.showing import as_counted, must_name_missed, name_missed, show_hand
from referee.engine.moves import MUCK, Cards, Move, Turn
from referee.engine.payout import by_the_cards
from referee.engine.player import Player
from referee.engine.strength import name_for
from referee.engine.wilds import is_among
from referee.rulebook import steps


class ShowingDown(Mechanic):
    verbs = frozenset({Verb.SHOW, Verb.MUCK, *UP_CARDS})
    phase = Phase.SHOWDOWN

    def __init__(self, hand: Hand) -> None:
        super().__init__(hand)
        declares = hand.toggles.declare and hand.layout.has_high_and_low and len(hand.live) > 1
        self.must_declare = declares and not hand.rules.plan.has(steps.Declare)
        self.revealed: set[Player] = set()
        self.reruns: list[steps.Board] = []
        self.must_name_wild = hand.record.skipping and hand.record.missed_up_cards and hand.rules.plan.wilds_move
        self.stop_skipping()

    def stop_skipping(self) -> None:
        """End a skip to the showdown, and account for any shared cards that were typed beyond the last."""
        hand = self.hand
        hand.record.skipping = False
        extra, hand.record.typed_ahead = hand.record.typed_ahead, ()
        if extra and hand.is_tables_word:
            table_word.add_shared(hand, extra)
        elif extra:
            cause = f"The table has no room for {faces(extra)}."
            raise Illegal(cause, "Check the shared cards.", hint=table_word.ONE_MORE_SHARED, rule="cards")

    def pending(self) -> list[Player]:
        """Return those who have yet to show or muck."""
        hand = self.hand
        if all(share.way == "table" for share in hand.layout.shares):
            return []
        first = hand.state(Rounds).shows_first if hand.toggles.show_order == "last_bettor" else 0
        return [player for player in hand.clockwise(first) if player not in self.revealed]

    def beforehand(self) -> Mechanic | None:
        """Return what has to come before any hand is shown."""
        hand = self.hand
        self.reruns = self.reruns or list(next_run(hand))
        if self.reruns:
            return TurningBoard(hand, self.reruns.pop(0))
        if self.must_name_wild:
            self.must_name_wild = False
            return NamingWhatMoved(hand)
        if self.must_declare:
            self.must_declare = False
            return AtTheShowdown(hand, steps.Declare())
        return None

    def advance(self) -> Next:
        hand = self.hand
        if first := self.beforehand():
            return first
        hand.contenders = hand.contenders or list(hand.live)  # unless `in` has bound them already
        for player in self.pending():
            if not player.hidden or (player.shown and not player.unknown):
                self.reveal(player)
                return AGAIN
        if dividing := self.dividing():
            return dividing
        if pending := self.pending():
            return self.turn(pending)
        if self.dummy_is_hidden:
            return ShowingTheDummy(hand)
        if opener := false_opener(hand):
            hand.drop(opener)
        if left_to_ask(hand):
            return AskingWhoWins(hand)
        by_the_cards(hand)
        return None

    @property
    def dummy_is_hidden(self) -> bool:
        return self.hand.state(DummyHand).count > 0 and not self.hand.layout.dummy

    def side_moves(self, player: Player | None) -> list[Move]:
        """Let the dummy be shown before the players' hands, with `board`."""
        if player is None and self.dummy_is_hidden and self.hand.contenders and self.pending():
            return [Cards(Verb.BOARD, owed, owed)] if (owed := ShowingTheDummy(self.hand).owed) else []
        return []

    def take_for_table(self, entry: MoveEntry) -> Mechanic:
        showing = ShowingTheDummy(self.hand)
        showing.take_for_table(entry)
        return showing

    def dividing(self) -> Mechanic | None:
        """Start dividing a hand that was shown whole, if there is one."""
        undivided = [
            player
            for player in self.hand.live
            if player in self.revealed and not player.mucked and must_divide(self.hand, player)
        ]
        return Dividing(self.hand, undivided[0], self.reveal) if undivided else None

    def turn(self, pending: list[Player]) -> Turn:
        if self.hand.record.skipping:  # `showdown` was said while a later run or a wild rank was asked for
            self.stop_skipping()
        what = "to name the missed up card" if must_name_missed(self.hand, pending[0]) else "at the showdown"
        return Turn(pending[0], what, at_once=tuple(pending))

    def moves(self, player: Player) -> list[Move]:
        return [self.showing(player), MUCK]

    def showing(self, player: Player) -> Move:
        move = Cards(Verb.SHOW, player.unknown, player.unknown, from_hand=True, also=UP_CARDS)
        if must_name_missed(self.hand, player):
            move = Cards(Verb.UP, player.missed, also=(Verb.CARDS,))
        return as_counted(self.hand, player, move)

    def fold(self, player: Player) -> None:
        if player.awarded and not player.mucked and self.hand.entry.verb is Verb.MUCK:
            player.mucked = True
            self.revealed.add(player)
            self.hand.announce("keeps_award", player=player.name)
            return
        opener = false_opener(self.hand)
        if opener and len(self.hand.live) == 2:  # the last live hand wins, shown or not
            self.hand.drop(opener)
            return
        self.hand.drop(player)
        self.hand.announce(facts.Mucked(player.name))

    def take(self, player: Player, entry: MoveEntry) -> None:
        naming = (
            entry.player and entry.verb is Verb.UP and (self.hand.layout.hole_matters or not self.hand.record.partial)
        )
        if naming and len(entry.cards) <= player.missed < player.unknown:
            name_missed(self.hand, player, entry.cards)
            return
        alone = not entry.takers and (entry.player or len(self.pending()) == 1 or not entry.cards)
        if alone:
            show_hand(self.hand, player, entry)
            self.reveal(player)
            return
        shows = self.one_card_each(player, entry)
        if len(shows) > 1:
            self.hand.outcome.by, self.hand.outcome.reached = None, tuple(shower.seat.id for shower, _ in shows)
        for shower, cards in shows:
            show_hand(self.hand, shower, replace(entry, cards=cards))
            self.reveal(shower)

    def one_card_each(self, player: Player, entry: MoveEntry) -> list[tuple[Player, tuple[Card | None, ...]]]:
        """Share out cards with no name before them, where each player has just one to show."""
        pending = takers_of(self.hand, entry) or self.pending()
        showers = pending[: len(entry.cards)]
        if not showers or any(shower.hidden != 1 for shower in showers):
            advice = f"Say whose cards these are, as in `{player.name} show {faces(entry.cards)}`."
            raise Illegal("People show in any order.", advice, rule="showdown")
        if len(showers) < len(entry.cards) or any(size != 1 for size in entry.groups):
            raise Illegal(f"{len(pending)} players have one card each to show, not these.", rule="cards")
        return [(shower, (card,)) for shower, card in zip(showers, entry.cards, strict=True)]

    def reveal(self, player: Player) -> None:
        """Say what a hand that is on the table makes."""
        hand = self.hand
        self.revealed.add(player)
        killers = hand.state(Killers).in_hole
        fatal = [card for card in player.hole if is_among(card, killers)] if killers else []
        if fatal and len(hand.live) > 1:
            hand.kill(player, fatal[0])
            return
        if must_divide(hand, player):
            hand.announce(facts.TurnedUp(player.name, cards=player.up + player.hole))
            return
        shares = [share for share in hand.layout.shares if share.way != "table" and player.plays_for(share.way)]
        hands = [
            name_for(share, layout.strength(player, share), among=len(shares))
            + (f" on run {run}" if hand.earlier_runs else "")
            for run, layout in enumerate(hand.runs, 1)
            for share in shares
        ]
        hand.announce(
            facts.ShownDown(player.name, cards=player.up + player.hole, hands=hands or ["for the table to judge"])
        )
        check_openers(hand, player)
