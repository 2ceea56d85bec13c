"""The fewest payments that clear a set of balances.

A group whose balances sum to zero can always be cleared in one payment fewer than its size. So the shortest list comes
from the split into the most such groups, which takes a search over every subset that sums to zero.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

EXACT_UP_TO = 16  # open balances; each one more doubles the search

Balances = dict[str, int]


class Transfer(NamedTuple):
    payer: str
    payee: str
    amount: int


class Settlement(NamedTuple):
    transfers: tuple[Transfer, ...]
    fewest: bool  # no shorter list exists


def settle(balances: Mapping[str, int], made: Sequence[Transfer] = ()) -> Settlement:
    """`balances` is what each party is to receive, and sums to zero. Payers are listed in its order.

    `made` has the payments that were the last things to change the balances. People pay by the list that they were
    sent, so while those payments were all on it, the rest of that list stands.
    """
    if not any(balances.values()):
        return Settlement((), True)
    left = dict(balances)
    for payer, payee, amount in made:
        left[payer] -= amount
        left[payee] += amount
    transfers, fewest = _settle(left)
    for payment in made:
        left[payment.payer] += payment.amount
        left[payment.payee] -= payment.amount
        if payment in transfers:
            transfers = tuple(each for each in transfers if each != payment)
        else:
            transfers, fewest = _settle(left)
    return Settlement(transfers, fewest)


def _settle(balances: Balances) -> Settlement:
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
    """A subset is an integer with a bit for each party."""
    parties = {1 << place: party for place, party in enumerate(balances)}
    sums = [0]
    for amount in balances.values():
        sums += [total + amount for total in sums]
    splits: dict[int, int] = {}  # for each subset that sums to zero, the most such groups that it splits into

    def most(subset: int) -> int:
        return max((groups for part, groups in splits.items() if part & subset == part), default=0)

    for subset, total in enumerate(sums):
        if subset and total == 0:
            splits[subset] = most(subset) + 1
    left = len(sums) - 1
    group: Balances = {}
    while left:
        _, left, party = max((most(left ^ bit), left ^ bit, party) for bit, party in parties.items() if left & bit)
        group[party] = balances[party]
        if sums[left] == 0:
            yield group
            group = {}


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
