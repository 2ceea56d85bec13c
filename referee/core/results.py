"""What postings add up to, for each account."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple, Self

from referee.core.entries import BANK
from referee.core.money import decimal
from referee.core.postings import BOUNTIES, KITTY, POOL, POT, Kind, Posting
from referee.core.settle import Transfer

NO_RESULT = (Kind.CASH, Kind.BUY_IN)  # these win nothing and run up no bill

# The figures that every report gives for a player, in the order that it gives them.
FIGURES = ("bought", "cashed", "won", "unrecorded", "net", "balance")
TOURNAMENT_FIGURES = ("entries", "prizes")  # these follow, where a tournament was played


@dataclass(frozen=True, slots=True)
class Result:
    bought: int = 0
    cashed: int = 0
    won: int = 0  # in recorded hands
    counted: int = 0  # chips found at counts, beyond the record
    gap_taken: int = 0
    handed: int = 0  # real money handed over, less what was received
    owed: int = 0  # debts outside any pot that are owed to the player, less the player's own
    entries: int = 0  # all that was paid into tournaments, with rebuys, bounties and fees
    prizes: int = 0  # all that was won in them, with bounties

    @property
    def unrecorded(self) -> int:
        return self.counted + self.gap_taken

    @property
    def net(self) -> int:
        return self.won + self.unrecorded + self.prizes - self.entries

    @property
    def balance(self) -> int:
        """What the player is still to receive."""
        return self.net + self.handed + self.owed

    @property
    def chips(self) -> int:
        return self.bought + self.won + self.counted - self.cashed

    def __add__(self, other: "Result") -> "Result":
        return Result(
            self.bought + other.bought,
            self.cashed + other.cashed,
            self.won + other.won,
            self.counted + other.counted,
            self.gap_taken + other.gap_taken,
            self.handed + other.handed,
            self.owed + other.owed,
            self.entries + other.entries,
            self.prizes + other.prizes,
        )


def figures_for(results: Iterable[Result]) -> tuple[str, ...]:
    """Name the figures that a report gives for each of these results."""
    if any(result.entries or result.prizes for result in results):
        return FIGURES + TOURNAMENT_FIGURES
    return FIGURES


def results_data(players: Mapping[str, Result]) -> dict[str, dict[str, str]]:
    """Return each player's figures, for programs."""
    figures = figures_for(players.values())
    return {name: {figure: decimal(getattr(result, figure)) for figure in figures} for name, result in players.items()}


class Accounts(NamedTuple):
    """Where everyone stands. The balances, the pot and the pool sum to the gap."""

    players: dict[str, Result]  # by name, in seating order
    bank: int = 0  # its balance: below zero while it holds cash
    kitty: int = 0
    pot: int = 0
    pool: int = 0  # the prizes and bounties that a running tournament holds

    @classmethod
    def of(cls, postings: Iterable[Posting], names: Mapping[str, str]) -> Self:
        """`names` has the name for each seat's id. Seats that have the same name are added up."""
        results = results_of(postings)
        players: dict[str, Result] = {}
        for id, name in names.items():
            players[name] = players[name] + results[id] if name in players else results[id]
        pool = results[POOL].balance + results[BOUNTIES].balance
        return cls(players, results[BANK].balance, results[KITTY].balance, results[POT].won, pool)

    @property
    def gap(self) -> int:
        return sum(result.unrecorded for result in self.players.values())

    @property
    def balances(self) -> dict[str, int]:
        """What each party is to receive. They sum to zero, because the bank carries any pot, pool and gap."""
        players = {name: result.balance for name, result in self.players.items()}
        return players | {BANK: self.bank + self.pot + self.pool - self.gap, KITTY: self.kitty}


def results_of(postings: Iterable[Posting]) -> defaultdict[str, Result]:
    """Add up every account, the pot and the bank too. A reversal is a negative amount, and needs no case."""
    received: defaultdict[str, defaultdict[str, int]] = defaultdict(lambda: defaultdict(int))
    for _, _, kind, payer, payee, amount in postings:
        debit = credit = POT if POT in (payer, payee) else kind
        if kind in (Kind.ENTRY, Kind.ENTRY_FEE, Kind.BOUNTY):  # what one side pays in, the other gets as a prize
            debit, credit = Kind.ENTRY, Kind.PRIZE
        received[payer][debit] -= amount
        received[payee][credit] += amount
    return defaultdict(Result, {account: _result(kinds) for account, kinds in received.items()})


def last_payments(postings: Sequence[Posting], names: Mapping[str, str]) -> list[Transfer]:
    """The real money that has changed hands since anything else moved a balance, less what was taken back."""
    made: Counter[Posting] = Counter()
    for posting in reversed(list(takewhile(lambda each: each.kind in NO_RESULT, reversed(postings)))):
        if posting.kind is Kind.CASH:
            made[posting._replace(amount=0)] += posting.amount
    return [
        Transfer(names.get(each.payer, each.payer), names.get(each.payee, each.payee), cents)
        for each, cents in made.items()
        if cents
    ]


def paid_up(names: Collection[str], before: Mapping[str, int], nights: Iterable[Accounts]) -> bool:
    """Say whether payments on these nights left each of these players square, at the door or by the end of one.

    `before` has the balances that were open as the first of the nights began.
    """
    waiting = {name: before.get(name, 0) for name in names}
    for night in nights:
        results = {name: night.players.get(name, Result()) for name in waiting}
        anyone_paid = any(result.handed for result in results.values())
        for name, result in results.items():
            paid_at_the_door = result.handed and waiting[name] + result.handed == 0
            waiting[name] += result.balance
            if paid_at_the_door or (anyone_paid and not waiting[name]):
                del waiting[name]
    return not waiting


def _result(received: defaultdict[str, int]) -> Result:
    return Result(
        bought=received[Kind.BUY_IN],
        cashed=-received[Kind.CASH_OUT],
        won=received[POT] + received[Kind.COLLECT],
        counted=received[Kind.COUNT],
        gap_taken=received[Kind.GAP] + received[Kind.NET],
        handed=-received[Kind.CASH],
        owed=received[Kind.OWE],
        entries=-received[Kind.ENTRY],
        prizes=received[Kind.PRIZE],
    )
