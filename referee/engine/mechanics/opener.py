"""Who opens a betting round, and holding that player to the hand that it took to open."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from referee.core.cards import ACE, SUITS
from referee.engine.hand import Hand
from referee.engine.player import Player
from referee.engine.wilds import height
from referee.ranking import at_least
from referee.rulebook import steps
from referee.rulebook.words import least_hand


@dataclass
class Rounds:
    """How the hand's betting has gone so far."""

    count: int = 0
    bettors: list[Player] = field(default_factory=list)  # for each bet and raise
    nobody_bet: bool = False  # in the last round
    skipped: bool = False  # some were not entered
    shows_first: int = 0  # the place of whoever bet last in the last round, or with no bet, opened it

    def close(self, *, nobody_bet: bool) -> None:
        self.count += 1
        self.nobody_bet = nobody_bet


def last_bettor(hand: Hand) -> Player:
    """Return who bet last, or the next player still in. Before any bet, it is the dealer's left."""
    bettors = hand.state(Rounds).bettors
    return hand.clockwise(bettors[-1].place if bettors else 0)[0]


def opener(hand: Hand, spec: steps.Bet) -> Player:
    rounds = hand.state(Rounds)
    match spec.opener:
        case "left":
            return hand.live[0]
        case "rotating":
            return hand.clockwise(rounds.count % len(hand.players))[0]
        case "last_bettor":
            return last_bettor(hand)
        case "after_last_bettor":
            return hand.clockwise(rounds.bettors[-1].place + 1 if rounds.bettors else 0)[0]
    return _by_the_up_cards(hand, spec)


def _by_the_up_cards(hand: Hand, spec: steps.Bet) -> Player:
    showing = [player for player in hand.live if player.up]
    if not showing:
        return hand.live[0]
    way = spec.opener.removesuffix("_board")
    if spec.bring_in:
        # The worst card for a low game is the highest, and there the ace is low.
        ace = "low" if way == "low" and not _ace_is_high_for_low(hand) else "high"
        joker = 0 if way == "low" else ACE + 1  # the best card either way
        cards = {(height(card, ace) or joker, SUITS.index(card.suit)): (p, card) for p in showing for card in p.up}
        player, card = cards[max(cards) if way == "low" else min(cards)]
        hand.announce(
            "worst_all_in" if player.all_in else "worst_card",
            spec.toggle("bring_in"),
            player=player.name,
            card=card.face,
        )
        return player
    boards: Sequence[Any] = hand.layout.showing(showing, way)
    best = max(boards)
    player = showing[boards.index(best)]
    hand.announce("tied_boards" if boards.count(best) > 1 else "best_board", player=player.name, board=best)
    return player


def _ace_is_high_for_low(hand: Hand) -> bool:
    low = hand.rules.plan.share("low").low
    return (hand.toggles.low if low in ("house", "badugi") else low) in ("deuce_to_seven", "badugi_ace_high")


@dataclass
class Openers:
    """Who opened a round that takes openers, and with what at the least."""

    player: Player | None = None
    needs: tuple[str, int] = ("high card", 0)
    could_have_split: bool = False  # the opener drew
    are_false: bool = False


def check_openers(hand: Hand, player: Player) -> None:
    """Rule on a hand that has been shown, if it is the opener's."""
    openers = hand.state(Openers)
    if player is not openers.player or hand.toggles.false_opener == "plays":
        return
    openers.are_false = False
    if at_least(hand.layout.high(player), *openers.needs):
        return
    if hand.table_allows:
        hand.announce("split_openers", player=player.name)
        return
    openers.are_false = True
    hand.announce("false_opener", "false_opener", player=player.name, needs=least_hand(*openers.needs))
    if openers.could_have_split:
        hand.announce("may_have_split", player=player.name)


def false_opener(hand: Hand) -> Player | None:
    """Return the opener who has shown less than openers. That hand stays on the table until the others are seen."""
    openers = hand.state(Openers)
    return openers.player if openers.are_false and openers.player in hand.live and len(hand.live) > 1 else None
