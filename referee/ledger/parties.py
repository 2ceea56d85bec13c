"""Players, the bank and the kitty as payers and payees: their names for people, and for programs."""

from collections.abc import Mapping
from typing import Any

from referee.core.entries import BANK
from referee.core.money import cash, decimal
from referee.core.postings import KITTY
from referee.core.settle import EXACT_UP_TO, Settlement
from referee.core.words import counted
from referee.journal.decisions import ClubPayment

_KEYS = {BANK: "bank", KITTY: "kitty"}


def party_key(party: str) -> str:
    return _KEYS.get(party, party)


def party_name(party: str, *, first: bool = False) -> str:
    """With `first`, as the first words of a sentence."""
    if party not in _KEYS:
        return party
    return f"{'The' if first else 'the'} {_KEYS[party]}"


def balances_data(balances: Mapping[str, int]) -> dict[str, Any]:
    players = {party: decimal(cents) for party, cents in balances.items() if party not in _KEYS}
    return {"players": players} | {key: decimal(balances.get(party, 0)) for party, key in _KEYS.items()}


def settlement_data(settlement: Settlement | None) -> dict[str, Any]:
    if settlement is None:
        return {"transfers": None, "fewest": None}
    transfers = [
        {"from": party_key(payer), "to": party_key(payee), "amount": decimal(amount)}
        for payer, payee, amount in settlement.transfers
    ]
    return {"transfers": transfers, "fewest": settlement.fewest}


def payment_data(payment: ClubPayment) -> dict[str, Any]:
    return {
        "number": payment.number,
        "from": party_key(payment.payer),
        "to": party_key(payment.payee),
        "amount": decimal(payment.amount),
        "currency": payment.currency,
        "date": payment.date.isoformat(),
        "note": payment.note,
    }


def payment_words(settlement: Settlement | None, currency: str) -> list[tuple[str, str, str]]:
    """Who pays, whom, and how much."""
    return [
        (party_name(payer, first=True), party_name(payee), cash(amount, currency))
        for payer, payee, amount in (settlement.transfers if settlement else ())
    ]


def settling_up(
    settlement: Settlement | None, what: str = "Settle up", *, unfinished: bool = False, square: bool = True
) -> str:
    """The line above the payments. A night that is `unfinished`, or rounding, may leave debts and no payments."""
    if settlement is None:
        return "The tab cannot be settled yet."
    transfers, fewest = settlement
    if not transfers:
        if unfinished:
            return "No payment is due yet."
        return "Nobody owes anything." if square else "No payment is due. What is left stays on the tab."
    if fewest:
        return f"{what} in {counted(len(transfers), 'payment')}, the fewest possible:"
    if len({party for transfer in transfers for party in transfer[:2]}) <= EXACT_UP_TO:
        return f"{what} in {counted(len(transfers), 'payment')}:"
    return f"{what} in {len(transfers)} payments (with over {EXACT_UP_TO} open balances, fewer might do):"
