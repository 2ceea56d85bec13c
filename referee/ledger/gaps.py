"""The slips that would explain a gap, tried against its exact size."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import islice

from referee.core.entries import BANK
from referee.core.money import cash
from referee.core.postings import GAP, Kind, Posting
from referee.core.results import Accounts
from referee.core.words import listed
from referee.table.booking import books_of

MOST_CAUSES = 5

_FIGURES = {Kind.CASH_OUT: "cash-out", Kind.NET: "result", Kind.BUY_IN: "buy-in"}  # the most often mistyped first


def likely_causes(accounts: Accounts, postings: list[Posting], names: Mapping[str, str], currency: str) -> list[str]:
    """The most likely first. Each is one or two sentences."""
    if not accounts.gap:
        return []
    search = _Search(accounts, postings, names, currency)
    causes = (
        *search.not_counted(),
        *search.counted_twice(),
        *search.buy_ins(),
        *search.mistyped(),
        *search.only_one_off(),
    )
    return list(islice(dict.fromkeys(causes), MOST_CAUSES))


class _Search:
    def __init__(self, accounts: Accounts, postings: list[Posting], names: Mapping[str, str], currency: str) -> None:
        self.players, self.gap, self.currency = accounts.players, accounts.gap, currency
        self.typed: dict[Kind, defaultdict[str, list[int]]] = {kind: defaultdict(list) for kind in _FIGURES}
        self.counted: set[str] = set()
        self.has_hands = any(each.hand is not None for each in postings)
        for booked in books_of(each for each in postings if each.hand is None).values():
            for posting, amount in booked.items():
                seat = posting.payee if posting.payer in (BANK, GAP) else posting.payer
                name = names.get(seat, seat)
                if posting.kind in (Kind.COUNT, Kind.CASH_OUT):
                    self.counted.add(name)
                if posting.kind in _FIGURES:
                    self.typed[posting.kind][name].append(-amount if posting.payee == GAP else amount)

    def cash(self, cents: int) -> str:
        return cash(cents, self.currency)

    def not_counted(self) -> Iterator[str]:
        waiting = {name: each.chips for name, each in self.players.items() if each.chips and name not in self.counted}
        chips = sum(waiting.values()) - self.gap
        if waiting and chips >= 0:
            verb, among = ("has", "") if len(waiting) == 1 else ("have", " among them")
            yield f"{listed(waiting)} {verb} not been counted. {self.cash(chips)} in chips{among} would close the gap."

    def counted_twice(self) -> Iterator[str]:
        for name, amounts in self.typed[Kind.CASH_OUT].items():
            if self.gap in amounts and len(amounts) > 1:
                yield f"{name} cashed out more than once, and the {self.cash(self.gap)} may be counted twice."
            elif self.gap in amounts:
                yield f"The gap is exactly {name}'s cash-out. Those chips may be in another player's count too."

    def buy_ins(self) -> Iterator[str]:
        bought = self.typed[Kind.BUY_IN]
        if any(self.gap in amounts for amounts in bought.values()):
            yield f"A buy-in of {self.cash(self.gap)} may not have been entered."
        elif size := max(
            (each for amounts in bought.values() for each in amounts if self._is_several(each)), default=0
        ):
            yield f"{self.gap // size} buy-ins of {self.cash(size)} may not have been entered."
        if twice := [name for name, amounts in bought.items() if -self.gap in amounts and len(amounts) > 1]:
            yield f"A buy-in of {self.cash(-self.gap)} by {listed(twice, 'or')} may have been entered by mistake."

    def _is_several(self, buy_in: int) -> bool:
        return buy_in > 0 and self.gap in (2 * buy_in, 3 * buy_in)

    def mistyped(self) -> Iterator[str]:
        for kind, figure in _FIGURES.items():
            for name, amounts in self.typed[kind].items():
                for typed in amounts:
                    right = typed + self.gap if kind is Kind.BUY_IN else typed - self.gap
                    if (right > 0 or kind is Kind.NET) and (slip := _slip(typed, right)):
                        yield f"{name}'s {figure} of {self.cash(typed)} may be {self.cash(right)}, with {slip}."

    def only_one_off(self) -> Iterator[str]:
        """Where every hand was recorded, the other counts agree with the record."""
        off = [name for name, each in self.players.items() if each.unrecorded]
        if self.has_hands and len(off) == 1 and off[0] in self.counted and len(self.counted) > 1:
            yield f"Only {off[0]}'s count differs from the recorded hands. Check that count, and {off[0]}'s buy-ins."


def _slip(typed: int, right: int) -> str:
    """How one amount comes to be typed for the other, if it easily does."""
    if any(typed * shift == right or right * shift == typed for shift in (10, 100)):
        return "the decimal point misplaced"
    if typed == -right:
        return "the wrong sign"
    digits = str(typed)
    swaps = (digits[:at] + digits[at + 1] + digits[at] + digits[at + 2 :] for at in range(len(digits) - 1))
    return "two digits swapped" if str(right) in swaps else ""
