"""The fewest payments that clear a set of balances.

A group whose balances sum to zero can always be cleared in one payment fewer than its size. So the shortest list comes
from the split into the most such groups, which takes a search over every subset that sums to zero.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

EXACT_UP_TO = 16  # open balances; each one more doubles the search

Balances = dict[str, int]


class Transfer(NamedTuple):
    payer: str
    payee: str
    amount: int

    @property
    def forward(self) -> "Transfer":
        """The same money with an amount above zero. One below zero takes an earlier payment back."""
        return self if self.amount >= 0 else Transfer(self.payee, self.payer, -self.amount)


class Settlement(NamedTuple):
    transfers: tuple[Transfer, ...]
    fewest: bool  # no shorter list exists


def settle(balances: Mapping[str, int]) -> Settlement:
    """Find the payments that clear what each party is to receive, which sums to zero. Payers keep its order."""
    pairs, rest = _pair_off({party: amount for party, amount in balances.items() if amount})
    exact = len(rest) <= EXACT_UP_TO
    groups = [*pairs, *(_most_groups(rest) if exact else [rest])]
    parties = list(balances)
    transfers = [transfer for group in groups for transfer in _largest_first(group)]
    return Settlement(tuple(sorted(transfers, key=lambda transfer: parties.index(transfer.payer))), exact)


def _pair_off(balances: Balances) -> tuple[list[Balances], Balances]:
    """Equal and opposite balances are a group of some best split, so they need no search."""
    pairs = []
    rest: Balances = {}
    for party, amount in balances.items():
        match = next((other for other in rest if rest[other] == -amount), None)
        if match is None:
            rest[party] = amount
        else:
            pairs.append({match: rest.pop(match), party: amount})
    return pairs, rest


def _most_groups(balances: Balances) -> Iterator[Balances]:
    """Split the parties into the most groups that sum to zero. A subset is an integer with a bit for each party."""
    parties = {1 << place: party for place, party in enumerate(balances)}
    splits: dict[int, int] = {}  # for each subset that sums to zero, the most such groups that it splits into

    def most(subset: int) -> int:
        return max((groups for part, groups in splits.items() if part & subset == part), default=0)

    *parts, left = _zero_subsets(list(balances.values()))
    if len(parts) <= 1:  # none but the empty one
        yield from [balances] if balances else []
        return
    for subset in parts[1:]:
        splits[subset] = most(subset) + 1
    group: Balances = {}
    while left:
        _, left, party = max((most(left ^ bit), left ^ bit, party) for bit, party in parties.items() if left & bit)
        group[party] = balances[party]
        if not left or left in splits:
            yield group
            group = {}


def _zero_subsets(amounts: list[int]) -> list[int]:
    """List the subsets that sum to zero, in rising order. Matching one half against the other spares trying all."""
    half = len(amounts) // 2
    lower: dict[int, list[int]] = {}
    for subset, total in enumerate(_sums(amounts[:half])):
        lower.setdefault(-total, []).append(subset)
    upper = enumerate(_sums(amounts[half:]))
    return [high << half | low for high, total in upper if total in lower for low in lower[total]]


def _sums(amounts: list[int]) -> list[int]:
    sums = [0]
    for amount in amounts:
        sums += [total + amount for total in sums]
    return sums


def _largest_first(group: Balances) -> Iterator[Transfer]:
    """The largest debt goes to the largest credit, which closes at least one of the two."""
    left = dict(group)
    while any(left.values()):
        payer, payee = min(left, key=left.__getitem__), max(left, key=left.__getitem__)
        amount = min(-left[payer], left[payee])
        assert amount > 0, "the balances do not sum to zero"
        left[payer] += amount
        left[payee] -= amount
        yield Transfer(payer, payee, amount)
