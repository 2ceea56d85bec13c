"""A game's steps, one after another, and the mechanic that plays each."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import cycle
from typing import Any, NamedTuple

from referee.core.errors import Illegal
from referee.engine.hand import Ending, Hand
from referee.engine.mechanics import blinds, dealing, dummy
from referee.engine.mechanics.asking import LeftToTheTable
from referee.engine.mechanics.between import BettingBetween
from referee.engine.mechanics.choosing import Choosing
from referee.engine.mechanics.choosing_shared import Chooser, PickingShared, ReplacingShared
from referee.engine.mechanics.comparing import PlayingForLeg, Staying
from referee.engine.mechanics.declaring import declare, play_for
from referee.engine.mechanics.display import auction, buy_from_display
from referee.engine.mechanics.dividing import divide
from referee.engine.mechanics.draw import Drawing, Drawn
from referee.engine.mechanics.from_the_deck import hit, up_or_down
from referee.engine.mechanics.keeping import keep
from referee.engine.mechanics.mechanic import AGAIN, Mechanic, Next
from referee.engine.mechanics.naming_wilds import name_wild
from referee.engine.mechanics.no_peek import PlayingNoPeek
from referee.engine.mechanics.offer import offer
from referee.engine.mechanics.open_play import PlayingOpenly
from referee.engine.mechanics.opener import Rounds
from referee.engine.mechanics.qualifying import Qualifying
from referee.engine.mechanics.sale import Selling
from referee.engine.mechanics.shared import BarredCards, TurningBoard, TurningTableCard
from referee.engine.mechanics.showdown import ShowingDown
from referee.engine.mechanics.showing import EarlyShow, MissedUpCards
from referee.engine.mechanics.swap import Swapping
from referee.engine.mechanics.trade import Trading
from referee.rulebook import steps


class Sequence(Mechanic):
    def __init__(self, hand: Hand, specs: Iterable[steps.Step]) -> None:
        super().__init__(hand)
        self.specs = iter(specs)

    def advance(self) -> Next:
        for spec in self.specs:
            if waits := _PLAYED_BY[type(spec)](self.hand, spec):
                return waits
        return None


def _looped(hand: Hand, loop: steps.Repeat) -> Iterator[steps.Step]:
    """Yield a loop's steps one at a time, so that the hand is looked at afresh each time round."""
    match loop.until:
        case "all_pass":
            yield from loop.steps
            while hand.state(Drawn).anyone:
                yield from loop.steps
        case "someone_bets":
            yield from loop.steps
            while hand.state(Rounds).nobody_bet and len(hand.can_bet) > 1:
                yield from loop.steps
        case "all_up":
            while any(player.down for player in hand.live):
                yield from loop.steps
        case "once_round":
            for player in (player for player in hand.players if player.live):
                hand.state(Chooser).place = player.place
                yield from loop.steps
        case _:
            yield from cycle(loop.steps)


def _branch(hand: Hand, branch: steps.Branch) -> Mechanic:
    rounds, card = hand.state(Rounds), hand.layout.last_card
    was_skipped = rounds.skipped if branch.when == "nobody_bet" else hand.record.skipping
    if was_skipped and branch.when != "last_card":  # a skip still asks for the cards in the middle
        raise Illegal("How this hand is played depends on what was skipped.", "Enter that first.", rule="showdown")
    happened = {
        "nobody_bet": rounds.nobody_bet,
        "nobody_drew": not hand.state(Drawn).anyone,
        "last_card": card in branch.card,
        "players": branch.players and branch.players[0] <= len(hand.live) <= branch.players[1],
    }
    return Sequence(hand, branch.steps if happened[branch.when] else branch.otherwise)


def _redeal(hand: Hand, _: steps.Redeal) -> Next:
    hand.announce("redeal")
    hand.ending = Ending.CARRIED
    return AGAIN


# A step that needs no news from the table, and puts nobody out, is a function that does it at once and returns None.
_PLAYED_BY: dict[type[steps.Step], Callable[[Hand, Any], Next]] = {
    steps.Ante: blinds.ante,
    steps.Blinds: blinds.blinds,
    steps.Deal: dealing.deal,
    steps.Board: TurningBoard,
    steps.Bet: blinds.betting_round,
    steps.Draw: Drawing,
    steps.Pass: dealing.pass_cards,
    steps.TradeCards: Trading,
    steps.Keep: keep,
    steps.Divide: divide,
    steps.Offer: partial(Choosing, script=offer),
    steps.Hit: partial(Choosing, script=hit),
    steps.UpOrDown: partial(Choosing, script=up_or_down),
    steps.PickShared: PickingShared,
    steps.ReplaceShared: ReplacingShared,
    steps.NameWild: name_wild,
    steps.Display: partial(Choosing, script=buy_from_display),
    steps.Auction: partial(Choosing, script=auction),
    steps.Swap: Swapping,
    steps.Dummy: dummy.deal,
    steps.Leg: PlayingForLeg,
    steps.Declare: declare,
    steps.PlayFor: play_for,
    steps.Between: BettingBetween,
    steps.ByTheTable: LeftToTheTable,
    steps.Redeal: _redeal,
    steps.Branch: _branch,
    steps.TurnUp: dealing.turn_up,
    steps.TableCard: TurningTableCard,
    steps.NoPeek: PlayingNoPeek,
    steps.Stay: Staying,
    steps.Showdown: lambda hand, spec: Qualifying(hand, spec, spec.needs) if spec.needs else ShowingDown(hand),
    steps.Repeat: lambda hand, spec: Sequence(hand, _looped(hand, spec)),
    steps.OpenPlay: lambda hand, _: PlayingOpenly(hand),
}


class Standing(NamedTuple):
    """Mechanics that offer side moves all through a hand. Where two offer the same verb, the earlier one takes it."""

    first: tuple[Mechanic, ...]  # before those of the steps in play
    last: tuple[Mechanic, ...]


def standing_mechanics(hand: Hand) -> Standing:
    return Standing((MissedUpCards(hand), Selling(hand), BarredCards(hand)), (EarlyShow(hand),))
