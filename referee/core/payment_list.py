"""The list of payments, carried from one change to the next.

People pay by the list that they were sent, so a payment or a night disturbs as few of its lines as it can.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple, Self

from referee.core.money import amount_in
from referee.core.settle import Balances, Settlement, Transfer, settle


class Custom(NamedTuple):
    """How a house settles up."""

    banker: str = ""  # with whom everyone settles
    unit: int = 1  # each payment is a whole number of these cents

    @classmethod
    def of(cls, toggles: Mapping[str, str]) -> Self:
        banker = toggles.get("banker", "none").strip('"')
        return cls("" if banker.lower() == "none" else banker, amount_in(toggles.get("round_payments", "")) or 1)


PLAIN = Custom()


class PaymentList:
    """Payments that clear the balances so far. Nobody both pays and is paid, but for cents left by rounding."""

    def __init__(self, custom: Custom = PLAIN) -> None:
        self._custom = custom
        self._lines: dict[tuple[str, str], int] = {}  # the cents for each payer and payee

    def add_results(self, results: Mapping[str, int]) -> None:
        """Take in what each party won or lost. Others' lines stay, unless that would cost their group a payment."""
        moved = {party for party, cents in results.items() if cents}
        group = self._lines_linked_to(moved)
        kept = {pair: cents for pair, cents in group.items() if moved.isdisjoint(pair)}
        loose = {pair: cents for pair, cents in group.items() if pair not in kept}
        transfers = settle(_balances(loose, results)).transfers
        if kept:
            afresh = settle(_balances(group, results)).transfers
            if len(afresh) < len(kept) + len(transfers):
                loose, transfers = group, afresh
        for pair in loose:
            del self._lines[pair]
        for transfer in transfers:
            self._owe(*transfer)
        for party in dict.fromkeys(party for pair in kept for party in pair):
            self._pass_over(party)

    def add_payment(self, payer: str, payee: str, cents: int) -> None:
        """Take a payment off its line. What was not on the list is passed on to those whom it was due."""
        due = self._lines.get((payer, payee), 0)
        self._owe(payee, payer, cents)
        if cents > max(due, self._rounded(due)):
            self._pass_over(payer)
            self._pass_over(payee)

    def settlement(self) -> Settlement:
        """The payments to make, by the house's custom."""
        balances, lines, banker = _balances(self._lines, {}), self._lines, self._custom.banker
        if banker:
            lines = {(party, banker): -cents for party, cents in balances.items() if cents < 0 and party != banker}
            lines |= {(banker, party): cents for party, cents in balances.items() if cents > 0 and party != banker}
        rounded = (Transfer(*pair, self._rounded(cents)) for pair, cents in lines.items())
        transfers = tuple(transfer for transfer in rounded if transfer.amount)
        shortest = settle(balances)
        return Settlement(transfers, shortest.fewest and len(transfers) <= len(shortest.transfers))

    def _rounded(self, cents: int) -> int:
        """Half goes down, or else the change from a payment would be rounded up to be paid back."""
        unit = self._custom.unit
        return (cents + (unit - 1) // 2) // unit * unit

    def _owe(self, payer: str, payee: str, cents: int) -> None:
        """Add a debt, net of any the other way."""
        if payer == payee:
            return
        total = cents + self._lines.get((payer, payee), 0) - self._lines.get((payee, payer), 0)
        for pair, due in (((payer, payee), total), ((payee, payer), -total)):
            if due > 0:
                self._lines[pair] = due
            else:
                self._lines.pop(pair, None)

    def _pass_over(self, party: str) -> None:
        """Send money straight on, where this party would only receive it to pay it out."""
        while True:
            payers = {payer: cents for (payer, payee), cents in self._lines.items() if payee == party}
            payees = {payee: cents for (payer, payee), cents in self._lines.items() if payer == party}
            if not (payers and payees):
                return
            # A line that is there already is best, and then the largest, so that few lines change.
            pairs = [(payer, payee) for payer in payers for payee in payees]
            payer, payee = max(pairs, key=lambda pair: (pair in self._lines, min(payers[pair[0]], payees[pair[1]])))
            cents = min(payers[payer], payees[payee])
            self._owe(party, payer, cents)
            self._owe(payee, party, cents)
            self._owe(payer, payee, cents)

    def _lines_linked_to(self, parties: set[str]) -> dict[tuple[str, str], int]:
        reached, count = set(parties), 0
        while count < len(reached):
            count = len(reached)
            for pair in self._lines:
                if not reached.isdisjoint(pair):
                    reached.update(pair)
        return {pair: cents for pair, cents in self._lines.items() if pair[0] in reached}


def _balances(lines: Mapping[tuple[str, str], int], results: Mapping[str, int]) -> Balances:
    balances = dict(results)
    for (payer, payee), cents in lines.items():
        balances[payer] = balances.get(payer, 0) - cents
        balances[payee] = balances.get(payee, 0) + cents
    return balances


def carried(steps: Iterable[Balances | Transfer], custom: Custom = PLAIN) -> Settlement:
    """The list that these results and payments lead to, in this order."""
    payments = PaymentList(custom)
    for step in steps:
        if isinstance(step, Transfer):
            payments.add_payment(*step)
        else:
            payments.add_results(step)
    return payments.settlement()


def one_night(balances: Mapping[str, int], made: Iterable[Transfer], custom: Custom = PLAIN) -> Settlement:
    """The list for a night alone. `made` has the payments that were the last things to change its balances."""
    before, made = Counter(balances), list(made)
    for payer, payee, cents in made:
        before[payer] -= cents
        before[payee] += cents
    return carried([dict(before), *(payment.forward for payment in made)], custom)
