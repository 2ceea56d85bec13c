"""What is open on one currency's tab, from its history of results, payments and marks.

Some nights are set aside: those marked as settled, and those whose money does not add up yet. A payment may have been
for such a night though it is recorded elsewhere, or the other way around. So as each is made, the debts that it paid
are moved to its side of the line. Otherwise the money would be asked for twice, or asked back.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from referee.core.entries import BANK
from referee.core.payment_list import carried
from referee.core.postings import KITTY
from referee.core.results import Accounts
from referee.core.settle import Balances, Settlement, Transfer
from referee.journal.books import Books, ClubNight
from referee.journal.changes import MoneyMoved
from referee.journal.decisions import Mark, Place

_UNFINISHED = Mark(Place(0, 0, 0))  # stands for a mark on the nights that do not add up, and never comes


class _Step(NamedTuple):
    place: Place
    what: Balances | Transfer | Mark
    time: datetime | None = None
    night: int = 0
    aside: Mark | None = None  # what keeps it off the tab
    follows: Mark | None = None  # its night's mark, if it was entered after that


@dataclass
class _Aside:
    """What one mark keeps off the tab."""

    balances: Counter[str] = field(default_factory=Counter)
    nights: dict[str, int] = field(default_factory=dict)  # each party's latest


class Reckoning:
    """With `through`, the tab as it stood before any night that was made after the one with that id."""

    def __init__(self, books: Books, currency: str, through: int | None = None) -> None:
        self.books = books
        self.nights = [night for night in books.nights if night.currency == currency]
        self.payments = [payment for payment in books.payments if payment.currency == currency]
        if through is not None:
            self.nights = [night for night in self.nights if night.id <= through]
            later = min((night.id for night in books.nights if night.id > through and night.has_results), default=None)
            self.payments = [each for each in self.payments if later is None or each.place.night < later]
        self.custom = books.custom(currency, through)
        self.brought_back: defaultdict[int, Counter[str]] = defaultdict(Counter)  # by the night that was set aside
        self._open: Counter[str] = Counter()
        self._asides: dict[Mark, _Aside] = {}
        self._history: list[Balances | Transfer] = []
        for are_payments, steps in groupby(self._steps(), lambda step: isinstance(step.what, Transfer)):
            run = list(steps)
            for step in run:
                self._take(step)
            if are_payments and self._asides:
                self._match(run)

    @cached_property
    def balances(self) -> Balances:
        """What each party is still to receive, with the bank and the kitty last. The sum is zero."""
        balances = {name: 0 for night in reversed(self.nights) for name in night.people.values()} | dict(self._open)
        house = {account: balances.pop(account, 0) for account in (BANK, KITTY)}
        return balances | house

    @property
    def is_square(self) -> bool:
        return not any(self._open.values())

    @cached_property
    def settlement(self) -> Settlement:
        return carried(self._history, self.custom)

    def _steps(self) -> list[_Step]:
        """Everything that bears on the tab, in the order that it was recorded."""
        steps = [step for night in self.nights for step in self._steps_of(night)]
        steps += [_Step(each.place, Transfer(each.payer, each.payee, each.amount), each.time) for each in self.payments]
        steps += [_Step(mark.place, mark, mark.time) for mark in set(self.books.decisions.marks.values())]
        steps.sort(key=lambda step: step.place)
        # A payment may be entered on an old night after newer ones began, and then only its time tells.
        following = {night.id: after.started for night, after in zip(self.nights, self.nights[1:], strict=False)}
        for step in steps[:]:
            if isinstance(step.what, Transfer) and step.time and step.time > following.get(step.night, step.time):
                steps.remove(step)
                earlier = (at for at, each in enumerate(steps, 1) if each.time and each.time <= step.time)
                steps.insert(max(earlier, default=0), step)
        return steps

    def _steps_of(self, night: ClubNight) -> Iterator[_Step]:
        mark = self.books.decisions.marks.get(night.id)
        for change in night.marked_changes if mark else ():
            yield _step(night, change)._replace(aside=mark)
        for change in night.open_changes:
            yield _step(night, change)._replace(aside=_UNFINISHED if night.unfinished else None, follows=mark)

    def _take(self, step: _Step) -> None:
        if isinstance(step.what, Mark):
            self._asides.pop(step.what, None)
            return
        moved = step.what
        if isinstance(moved, Transfer):
            moved = {moved.payer: moved.amount, moved.payee: -moved.amount} if moved.payer != moved.payee else {}
        if step.aside:
            aside = self._asides.setdefault(step.aside, _Aside())
            aside.balances.update(moved)
            aside.nights |= dict.fromkeys(filter(moved.get, moved), step.night)
        else:
            self._open.update(moved)
            self._history.append(step.what)

    def _match(self, run: list[_Step]) -> None:
        """Match payments that were made one after another with the debts that are on the other side of a line."""
        whole = Counter(self._open)
        for aside in self._asides.values():
            whole.update(aside.balances)
        for mark, aside in self._asides.items():
            payments = [(step.what, step.aside) for step in run if isinstance(step.what, Transfer)]
            if mark is not _UNFINISHED and all(step.follows == mark for step in run):
                continue
            for (payer, payee, cents), side in payments:
                if side is mark is _UNFINISHED:  # it pays what the tab lists, whatever its own night comes to
                    self._bring_back(aside, payer, payee, min(cents, -self._open[payer], self._open[payee]))
                elif side == mark:
                    self._cancel(aside, payer, payee, cents)
                elif side is None:
                    self._cancel(aside, payee, payer, cents)
            # Whoever is square over all nights paid by a list that netted them, perhaps against third parties.
            paying = {party for payment, _ in payments for party in payment[:2]}
            for party in list(aside.balances):
                if not whole[party] and (party in paying or not any(whole.values())):
                    for other in sorted(aside.balances, key=lambda each: bool(whole[each])):
                        self._cancel(aside, party, other)
                        self._cancel(aside, other, party)

    def _cancel(self, aside: _Aside, debtor: str, creditor: str, *most: int) -> None:
        """Cancel a debt on the tab, as far as the two stand the other way around in what is set aside."""
        limits = (-self._open[debtor], self._open[creditor], aside.balances[debtor], -aside.balances[creditor])
        self._bring_back(aside, debtor, creditor, min(*limits, *most))

    def _bring_back(self, aside: _Aside, payer: str, payee: str, cents: int) -> None:
        if cents > 0:
            self._history.append(Transfer(payer, payee, cents))
            for party, amount in ((payer, cents), (payee, -cents)):
                self._open[party] += amount
                aside.balances[party] -= amount
                self.brought_back[aside.nights[party]][party] += amount


def _step(night: ClubNight, change: MoneyMoved) -> _Step:
    place = Place(night.id, change.event, 0)
    if change.is_payment:
        first = change.postings[0]
        payer, payee = (night.people.get(id, id) for id in (first.payer, first.payee))
        return _Step(place, Transfer(payer, payee, change.amount).forward, change.time, night.id)
    is_whole_night = len(night.open_changes) + len(night.marked_changes) == 1
    accounts = night.accounts if is_whole_night else Accounts.of(change.postings, night.people)
    return _Step(place, accounts.balances, night.started, night.id)
