"""One night's ledger: each player's result, and who pays whom."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from referee.core.entries import BANK
from referee.core.money import decimal
from referee.core.postings import POT, Posting
from referee.core.results import Result, results_of
from referee.core.settle import Settlement, settle

if TYPE_CHECKING:  # the arithmetic needs no database
    from referee.journal.session import Session


@dataclass(frozen=True)
class Ledger:
    session: str
    seal: str | None
    currency: str
    players: dict[str, Result]  # by name, in seating order
    bank: int  # its balance: below zero while it holds cash
    pot: int

    @property
    def gap(self) -> int:
        return sum(result.unrecorded for result in self.players.values())

    @cached_property
    def settlement(self) -> Settlement | None:
        """None while money is in the pot or the counts are off, for then the balances do not sum to zero."""
        if self.pot or self.gap:
            return None
        return settle({name: result.balance for name, result in self.players.items()} | {BANK: self.bank})

    @property
    def data(self) -> dict[str, Any]:
        """As `referee ledger --json` gives it."""
        settlement = self.settlement
        transfers = settlement and [
            {"from": payer, "to": payee, "amount": decimal(amount)} for payer, payee, amount in settlement.transfers
        ]
        return {
            "session": self.session,
            "currency": self.currency,
            "pot": decimal(self.pot),
            "gap": decimal(self.gap),
            "bank": decimal(self.bank),
            "seal": self.seal,
            "players": {name: result.data for name, result in self.players.items()},
            "transfers": transfers,
            "fewest": settlement and settlement.fewest,
        }


def reckon(
    postings: Iterable[Posting], names: Mapping[str, str], currency: str, session: str = "", seal: str | None = None
) -> Ledger:
    """`names` has the name for each seat's id."""
    results = results_of(postings)
    players = {name: results[account] for account, name in names.items()}
    return Ledger(session, seal, currency, players, results[BANK].handed, results[POT].won)


def ledger_of(session: "Session") -> Ledger:
    return reckon(session.postings(), session.names, session.currency, session.name, session.seal)
