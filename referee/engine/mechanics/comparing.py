"""In or out, and hands that are compared while the pot stays: for a leg, or to see who should have stayed in."""

from abc import ABC, abstractmethod

from referee.core.entries import MoveEntry
from referee.core.errors import Illegal
from referee.core.postings import Kind
from referee.core.verbs import Verb
from referee.core.words import counted
from referee.engine import facts
from referee.engine.hand import Ending, Hand
from referee.engine.legs import award_leg
from referee.engine.mechanics.answers import InOrOut, start_answers
from referee.engine.mechanics.mechanic import UP_CARDS, Mechanic, Next, known
from referee.engine.mechanics.showing import announce_told, check_once_each, unrepeated
from referee.engine.moves import FOLD, Award, Cards, Move, Turn
from referee.engine.payout import match_the_pot, pay_the_pot
from referee.engine.player import Player
from referee.engine.secrets import Secret
from referee.engine.suits import check_suits, is_suitless
from referee.engine.verdicts import decide
from referee.rulebook import steps


class Comparing(Mechanic, ABC):
    """Each hand is entered, or the table says who `wins`."""

    verbs = frozenset({Verb.SHOW, *UP_CARDS})
    in_private = False

    def __init__(self, hand: Hand, players: list[Player]) -> None:
        super().__init__(hand)
        self.players = players
        self.rivals = list(players)  # who have not given up
        self.settled = False

    @abstractmethod
    def settle(self, winners: list[Player]) -> None:
        """Do what the comparison was for."""

    @property
    def outlasts_folds(self) -> bool:
        return not self.settled

    def advance(self) -> Turn | None:
        if self.settled:
            return None
        self.rivals = [player for player in self.rivals if player.live]
        if len(self.rivals) > 1 and (pending := tuple(player for player in self.rivals if player.unknown)):
            return Turn(pending[0], "to show", at_once=pending)
        self.settled = True
        self.settle(self.best() if len(self.rivals) > 1 else self.rivals)
        return None

    def best(self) -> list[Player]:
        verdicts = decide(self.hand.layout, self.rivals).verdicts
        winners = [player for player in self.rivals if any(player in verdict.winners for verdict in verdicts)]
        if self.in_private and any(player.told_by_phone for player in self.rivals):
            # The reason would give the dealer cards that came from a phone.
            self.hand.announce("compared_in_private", players=[winner.name for winner in winners])
            return winners
        for verdict in verdicts:
            reason, toggle = verdict.reason()
            best = verdict.hands[verdict.winners[0]]
            self.hand.announce(
                "compared",
                toggle,
                secret=Secret() if self.in_private else None,
                players=[winner.name for winner in verdict.winners],
                hand=best.name,
                cards=best.spelled,
                reason=reason,
            )
        return winners

    def moves(self, player: Player) -> list[Move]:
        showing = Cards(Verb.SHOW, player.unknown, player.unknown, from_hand=True, also=UP_CARDS)
        return [showing, Award(Verb.WINS, needs_name=True)]

    def take(self, player: Player, entry: MoveEntry) -> None:
        hand, cards = self.hand, known(entry.cards, "a hand is shown whole", suitless=True)
        check_once_each(hand, cards)
        if len(cards) == player.hidden and any(map(is_suitless, player.hole)):  # their suits may be given this time
            hand.deck.forget_hole(player)
        new = cards if len(cards) == player.unknown else unrepeated(cards, player.cards, player.unknown)
        if len(new) != player.unknown:
            raise Illegal(f"{player.name} has {counted(player.unknown, 'card')} to show, not {len(new)}.", rule="cards")
        missed = player.missed
        for card in new[:missed]:
            hand.deck.name_missed(player, card)
        hand.deck.note_hole(player, player.hole + new[missed:], seen=not self.in_private)
        check_suits(hand.layout, player.name, player, hand.deck.unseen)
        if self.in_private:
            announce_told(hand, player, cards)
        else:
            hand.announce(facts.TurnedUp(player.name, cards=player.cards))

    def take_the_tables_word(self, winners: list[Player]) -> None:
        """Take `wins`, or with no winners `chop`, as settling the comparison and not the pot."""
        winners = winners or self.rivals
        for player in winners:
            if player not in self.rivals:
                raise Illegal(f"{player.name} is not in this one.", "Name a player who said `in`.", rule="wins")
        self.hand.announce("table_says_best", players=[player.name for player in winners])
        self.settled = True
        self.settle(winners)


class BestMatches(Comparing):
    """Nobody stayed in, so whoever had the best hand matches the pot."""

    def __init__(self, hand: Hand) -> None:
        super().__init__(hand, list(hand.live))
        hand.announce("all_show")

    def fold(self, player: Player) -> None:
        self.hand.breach("showdown", "Every hand is shown when nobody stays in", "Show it, or say who `wins`.")
        super().fold(player)

    def settle(self, winners: list[Player]) -> None:
        match_the_pot(self.hand, winners, self.hand.pot, "best_pays")
        self.hand.ending = Ending.CARRIED


class _ForALeg(Comparing):
    in_private = True

    def moves(self, player: Player) -> list[Move]:
        return [*super().moves(player), Move(Verb.MUCK)]

    def side_moves(self, player: Player | None) -> list[Move]:
        return [FOLD] if player else []

    def fold(self, player: Player) -> None:
        if self.hand.entry.verb is Verb.MUCK and player in self.rivals:
            self.rivals.remove(player)
            self.hand.announce("concedes", player=player.name)
        else:
            super().fold(player)

    def settle(self, winners: list[Player]) -> None:
        hand, losers_pay = self.hand, self.hand.rules.plan.payout.losers_pay
        takes_the_pot = award_leg(hand, winners)
        losers = [player for player in self.players if player not in winners] if len(winners) == 1 else []
        if losers and losers_pay == "winner":
            paid = match_the_pot(hand, losers, hand.pot)
            hand.pay_to_stack(winners[0], paid, Kind.WIN)
            hand.announce(facts.Won(winners[0].name, amount=paid, pot="the losers"))
        if takes_the_pot:
            pay_the_pot(hand, winners[0])
        elif losers_pay == "pot":
            match_the_pot(hand, losers, hand.pot)


class PlayingForLeg(InOrOut):
    def __init__(self, hand: Hand, spec: steps.Leg) -> None:
        super().__init__(hand, at_once=spec.at_once)
        self.compared = False

    def advance(self) -> Next:
        if self.compared:
            return None
        if turn := super().advance():
            return turn
        self.compared = True
        if stayed := [player for player in self.hand.players if self.said.get(player) is Verb.IN]:
            return _ForALeg(self.hand, stayed)
        self.hand.announce("nobody_stays")
        return None


class Staying(InOrOut):
    def __init__(self, hand: Hand, spec: steps.Stay) -> None:
        super().__init__(hand, at_once=spec.at_once)
        self.spec = spec
        self.second_chance = spec.second_chance

    @property
    def still_in(self) -> list[Player]:
        return [player for player in self.hand.live if self.said.get(player) is not Verb.OUT]

    @property
    def outlasts_folds(self) -> bool:
        """One who said `out` cannot win by being left, and one who said `in`, or is taken to have, may owe."""
        return bool(self.said) or (self.hand.record.skipping and self.hand.rules.plan.winner_must_qualify)

    def advance(self) -> Next:
        hand = self.hand
        if turn := super().advance():
            return turn
        stayed = [player for player in hand.players if self.said.get(player) is Verb.IN]
        if self.second_chance and stayed == hand.players[-1:] and stayed[0].live and len(hand.live) > 1:
            self.said, self.place, self.second_chance = start_answers(hand), 0, False
            self.said[stayed[0]] = Verb.IN
            hand.announce("second_chance", player=stayed[0].name)
            return self.advance()
        if self.spec.best_matches and not stayed:
            return BestMatches(hand)
        hand.drop_all_but(stayed)
        hand.contenders = stayed
        return None

    def fold(self, player: Player) -> Mechanic | None:
        if self.spec.best_matches and player not in self.said:  # the hand may yet have to be shown
            self.note(player, Verb.OUT)
            return None
        return super().fold(player)

    def play_default(self) -> None:
        self.said |= {player: Verb.IN for player in self.hand.live if player not in self.said}
        self.second_chance = False
        self.hand.contenders = self.still_in
