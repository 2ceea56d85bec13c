"""What postings add up to, for each account."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import astuple, dataclass

from referee.core.money import decimal
from referee.core.postings import POT, Kind, Posting

# The figures that every report gives for a player, in the order that it gives them.
FIGURES = ("bought", "cashed", "won", "unrecorded", "net", "balance")


@dataclass(frozen=True, slots=True)
class Result:
    bought: int = 0
    cashed: int = 0
    won: int = 0  # in recorded hands
    counted: int = 0  # chips found at counts, beyond the record
    gap_taken: int = 0
    handed: int = 0  # real money handed over, less what was received
    owed: int = 0  # debts outside any pot that are owed to him, less his own

    @property
    def unrecorded(self) -> int:
        return self.counted + self.gap_taken

    @property
    def net(self) -> int:
        return self.won + self.unrecorded

    @property
    def balance(self) -> int:
        """What he is still to receive."""
        return self.net + self.handed + self.owed

    @property
    def chips(self) -> int:
        return self.bought + self.won + self.counted - self.cashed

    @property
    def figures(self) -> dict[str, int]:
        return {figure: getattr(self, figure) for figure in FIGURES}

    @property
    def data(self) -> dict[str, str]:
        return {figure: decimal(cents) for figure, cents in self.figures.items()}

    def __add__(self, other: "Result") -> "Result":
        return Result(*(mine + theirs for mine, theirs in zip(astuple(self), astuple(other), strict=True)))


def results_of(postings: Iterable[Posting]) -> defaultdict[str, Result]:
    """For every account, the pot and the bank too. A reversal is a negative amount, so it needs no case of its own."""
    received: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for _, _, kind, payer, payee, amount in postings:
        figure = POT if POT in (payer, payee) else kind
        received[payer][figure] -= amount
        received[payee][figure] += amount
    return defaultdict(Result, {account: _result(kinds) for account, kinds in received.items()})


def _result(received: Counter[str]) -> Result:
    return Result(
        bought=received[Kind.BUY_IN],
        cashed=-received[Kind.CASH_OUT],
        won=received[POT],
        counted=received[Kind.COUNT],
        gap_taken=received[Kind.GAP] + received[Kind.NET],
        handed=-received[Kind.CASH],
        owed=received[Kind.OWE],
    )
