"""Holding the money that the actions move against what the file says came of them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from referee.core.errors import Illegal
from referee.core.money import LIMIT
from referee.core.postings import Kind, Posting
from referee.engine.hand import Hand
from referee.formats.phh.actions import number
from referee.formats.phh.document import FieldError
from referee.formats.phh.history import History

# At these sites, `winnings` also has the bet that nobody called.
_COUNT_UNCALLED_BETS = ("PartyPoker",)


class Adjustment(NamedTuple):
    rake: tuple[int, ...] = ()  # what came out of each player's winnings, if there was any
    note: str = ""  # where the file and its actions differ by too little to refuse it


class Comparison:
    """One hand, as it was ruled on, beside its `finishing_stacks` and `winnings`."""

    def __init__(self, history: History, hand: Hand, postings: Iterable[Posting]) -> None:
        self.history = history
        self.hand = hand
        self.chip = history.stakes.chip
        self.won, self.uncalled = [0] * len(hand.players), [0] * len(hand.players)
        places = {player.seat.id: player.place for player in hand.players}
        for posting in postings:
            if posting.kind is Kind.WIN:
                self.won[places[posting.payee]] += posting.amount
            elif posting.kind is Kind.RETURN:
                self.uncalled[places[posting.payee]] += posting.amount
        # Sites often leave out a blind that was posted to be dealt in, or its dead part. This allows for two.
        self.unrecorded = 3 * history.big_blind if history.currency and len(hand.players) > 2 else 0

    def payout(self) -> Adjustment:
        """Raises a `FieldError` if the file cannot be right."""
        payout = self.by_finishing_stacks() if self.history.finishing else Adjustment()
        if self.history.winnings and self.hand.ending and not payout.note:
            return self.by_winnings(payout)
        return payout

    def by_finishing_stacks(self) -> Adjustment:
        history, hand = self.history, self.hand
        left = [stack - player.paid for stack, player in zip(history.stacks, hand.players, strict=True)]
        short = [
            0 if said is None or stack == LIMIT else ours - said
            for stack, ours, said in zip(history.stacks, left, history.finishing, strict=True)
        ]
        if self.agree(short):
            return Adjustment()
        if self.is_rake(short):
            return Adjustment(self.from_winners(short))
        place = self.furthest(short)
        cause = f"The {'actions' if hand.ending else 'hand is unfinished, and its actions'} leave"
        cause += f" {hand.players[place].name} with {_against(left[place], short[place])}"
        if any(history.posts) and self.is_near(short):
            return Adjustment(note=cause)
        raise FieldError(Illegal(cause, rule="finishing_stacks"), "finishing_stacks")

    def by_winnings(self, so_far: Adjustment) -> Adjustment:
        won = [ours - rake for ours, rake in zip(self.won, so_far.rake, strict=True)] if so_far.rake else self.won
        if self.counts_uncalled(sum(won)):
            won = [ours + back for ours, back in zip(won, self.uncalled, strict=True)]
        # Sites do not name every winner, so a zero contradicts nothing.
        short = [ours - said if said else 0 for ours, said in zip(won, self.history.winnings, strict=True)]
        if self.agree(short):
            return so_far
        if not any(self.history.finishing) and self.is_rake(short):
            return Adjustment(self.from_winners(short))
        place = self.furthest(short)
        cause = f"The actions pay {self.hand.players[place].name} {_against(won[place], short[place])}"
        if self.is_near(short) and all(ours for ours, gap in zip(won, short, strict=True) if gap):
            return Adjustment(so_far.rake, cause)
        raise FieldError(Illegal(cause, rule="winnings"), "winnings")

    def counts_uncalled(self, pot: int) -> bool:
        extra = round(sum(self.history.winnings)) - pot
        by_the_sum = extra == sum(self.uncalled) or self.unrecorded < extra <= sum(self.uncalled)
        return by_the_sum or self.history.venue in _COUNT_UNCALLED_BETS

    # Each of these takes how far short of the ruling the file leaves each player.

    def agree(self, short: Sequence[float]) -> bool:
        """Other programs split a pot exactly, or to the nearest cent, where the referee splits it in chips."""
        differences = [gap for gap in short if gap]
        return all(abs(gap) < self.chip for gap in differences) and sum(differences) < max(1, len(differences))

    def is_rake(self, short: Sequence[float]) -> bool:
        history, chip = self.history, self.chip
        most = sum(self.won) // 10 + history.big_blind if history.rake is None else history.rake
        fits = (-chip < gap <= won if won else abs(gap) < chip for gap, won in zip(short, self.won, strict=True))
        return all(fits) and 0 < sum(self.from_winners(short)) <= most

    def from_winners(self, short: Sequence[float]) -> tuple[int, ...]:
        return tuple(round(gap) if won else 0 for gap, won in zip(short, self.won, strict=True))

    def is_near(self, short: Sequence[float]) -> bool:
        return all(abs(gap) <= self.unrecorded for gap in short)

    def furthest(self, short: Sequence[float]) -> int:
        """The player to name: the first who is a chip or more out, and one who did not win before one who did."""
        return min(range(len(short)), key=lambda place: (abs(short[place]) < self.chip, self.won[place] > 0))


def _against(ours: int, short: float) -> str:
    return f"{number(ours)}, and the file says {number(round(ours - short))}."
