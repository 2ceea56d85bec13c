"""The showdown: declarations, then the cards, then the money. Some games take a good enough hand to win."""

from dataclasses import replace

from referee.core.cards import Card, faces
from referee.core.entries import MoveEntry
from referee.core.errors import Illegal
from referee.core.verbs import Verb
from referee.engine import facts, table_word
from referee.engine.hand import Ending, Hand, Phase
from referee.engine.mechanics.asking import AskingWhoWins, left_to_ask
from referee.engine.mechanics.declaring import AtTheShowdown, is_declared
from referee.engine.mechanics.dividing import Dividing, must_divide
from referee.engine.mechanics.dummy import DummyHand, ShowingTheDummy
from referee.engine.mechanics.mechanic import AGAIN, UP_CARDS, Mechanic, Next, takers_of
from referee.engine.mechanics.naming_wilds import NamingWhatMoved
from referee.engine.mechanics.opener import Rounds, check_openers, false_opener
from referee.engine.mechanics.runs import next_run
from referee.engine.mechanics.shared import Killers, TurningBoard
from referee.engine.mechanics.showing import as_counted, must_name_missed, name_missed, show_hand
from referee.engine.moves import Cards, Move, Turn
from referee.engine.payout import by_the_cards
from referee.engine.player import Player
from referee.engine.strength import name_for
from referee.engine.wilds import is_among
from referee.ranking import at_least
from referee.rulebook import steps
from referee.rulebook.words import least_hand

MUCK = Move(Verb.MUCK, also=(Verb.FOLD,))


class ShowingDown(Mechanic):
    verbs = frozenset({Verb.SHOW, Verb.MUCK, *UP_CARDS})
    phase = Phase.SHOWDOWN

    def __init__(self, hand: Hand) -> None:
        super().__init__(hand)
        declares = hand.toggles.declare and is_declared(hand) and len(hand.live) > 1
        self.must_declare = declares and not hand.rules.plan.has(steps.Declare)
        self.revealed: set[Player] = set()
        self.reruns: list[steps.Board] = []
        self.must_name_wild = hand.record.skipping and hand.record.missed_up_cards and hand.rules.plan.wilds_move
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
        layouts = [*hand.earlier_runs, hand.layout]
        hands = [
            name_for(share, layout.strength(player, share), among=len(shares))
            + (f" on run {run}" if hand.earlier_runs else "")
            for run, layout in enumerate(layouts, 1)
            for share in shares
        ]
        hand.announce(
            facts.ShownDown(player.name, cards=player.up + player.hole, hands=hands or ["for the table to judge"])
        )
        check_openers(hand, player)


class Qualifying(ShowingDown):
    verbs = ShowingDown.verbs | {Verb.PASS, Verb.CLAIM}

    def __init__(self, hand: Hand, spec: steps.Showdown, needs: tuple[str, int]) -> None:
        super().__init__(hand)
        self.spec = spec
        self.needs = needs
        self.passed: set[Player] = set()
        self.claimed: set[Player] = set()
        self.may_claim = spec.claims and len(hand.live) > 1
        self.alone = len(hand.live) == 1
        self.revealed = {player for player in hand.live if self.alone and player.shown and self.qualifies(player)}

    @property
    def outlasts_folds(self) -> bool:
        return self.alone

    def qualifies(self, player: Player) -> bool:
        layout, plan = self.hand.layout, self.hand.rules.plan
        if player.awarded and (player.shown or player.mucked):
            return True
        if player.unknown:
            return False
        lows = [share for share in layout.shares if share.way == "low"] if self.spec is plan.steps[-1] else []
        has_a_low = plan.high_needs and any(layout.strength(player, low) for low in lows)
        return bool(has_a_low) or at_least(layout.high(player), *self.needs)

    @property
    def is_won(self) -> bool:
        return any(player.live and self.qualifies(player) for player in self.revealed)

    @property
    def all_must_show(self) -> bool:
        """Once the pot is won, any other share of it is in play."""
        return self.is_won and (len(self.hand.layout.shares) > 1 or self.hand.toggles.split == "low")

    def pending(self) -> list[Player]:
        if self.all_must_show:
            return super().pending()
        answered = self.passed if self.is_won else self.passed | self.claimed
        return [player for player in super().pending() if player not in answered]

    def advance(self) -> Next:
        hand = self.hand
        if self.must_name_wild:
            return self.beforehand()
        hand.contenders = hand.contenders or list(hand.live)
        if pending := self.pending():
            return self.turn(pending)
        if self.is_won:
            if self.alone:
                return None
            for player in [player for player in hand.live if player not in self.revealed]:
                hand.drop(player)
            return super().advance()
        if claimants := [player for player in hand.live if player in self.claimed]:
            self.claimed, self.may_claim = set(), False
            return CallingTheClaim(hand, claimants)
        hand.announce("nobody_qualifies", needs=least_hand(*self.needs))
        hand.contenders = []
        for player in hand.live:
            player.shown, player.declared = False, None
        if self.spec.nobody == "carry":
            hand.ending = Ending.REDEALT
        return None

    def moves(self, player: Player) -> list[Move]:
        moves = [self.showing(player)]
        if not self.all_must_show:
            moves.append(Move(Verb.PASS, barred_by_hole_cards=self.qualifies(player)))
        if self.may_claim and not self.is_won:
            moves.append(Move(Verb.CLAIM))
        return [*moves, MUCK]

    def take(self, player: Player, entry: MoveEntry) -> None:
        if entry.verb is Verb.CLAIM:
            self.take_claim(player)
        elif entry.verb is Verb.PASS:
            self.take_pass(player)
        else:
            super().take(player, entry)

    def take_claim(self, player: Player) -> None:
        hand = self.hand
        if not (self.spec.claims or self.alone):
            raise hand.refusal(self.spec.toggle("claims"), "Nobody may claim a hand here", "Show it or `pass`.")
        if self.is_won or not self.may_claim:
            raise Illegal("It is too late to claim.", "Show the hand or `pass`.", rule="showdown")
        self.claimed.add(player)
        hand.announce("says", player=player.name, word=Verb.CLAIM)

    def take_pass(self, player: Player) -> None:
        hand = self.hand
        if self.all_must_show:
            raise hand.refusal("split", "A winning hand is shown, so the low is in play", "Show or `muck`.")
        if self.qualifies(player):
            hand.private_breach(player, "qualifier", hand.holding_words(player, "a hand that qualifies"), "Show it.")
        self.passed.add(player)
        hand.announce("says", player=player.name, word=Verb.PASS)

    def reveal(self, player: Player) -> None:
        won = self.is_won
        super().reveal(player)
        if not won and not self.qualifies(player):
            self.hand.announce("falls_short", player=player.name, needs=least_hand(*self.needs))


class CallingTheClaim(Mechanic):
    """Each player who did not claim says `in` or folds."""

    verbs = frozenset({Verb.IN, Verb.OUT})
    in_turn = True
    phase = Phase.SHOWDOWN

    def __init__(self, hand: Hand, claimants: list[Player]) -> None:
        super().__init__(hand)
        self.answered = set(claimants)
        self.place = 0

    def advance(self) -> Turn | None:
        player = next((player for player in self.hand.clockwise(self.place) if player not in self.answered), None)
        return Turn(player, "to answer the claim") if player else None

    def moves(self, player: Player) -> list[Move]:
        return [Move(Verb.IN), Move(Verb.FOLD, also=(Verb.OUT,))]

    def side_moves(self, player: Player | None) -> list[Move]:
        return [Move(Verb.MUCK)] if player and self.hand.betting_is_over else []

    def take(self, player: Player, entry: MoveEntry) -> None:
        if entry.verb is Verb.OUT:
            self.fold(player)
            return
        if player in self.answered:
            raise Illegal(f"{player.name} has answered already.", rule="turn")
        self.answered.add(player)
        self.place = player.place + 1
        self.hand.announce("says", player=player.name, word=Verb.IN)
