"""The tab: what is still open over every night, and each player's statement of it."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from itertools import accumulate
from typing import Any, NamedTuple

from referee.core.entries import BANK
from referee.core.money import CHIPS, cash, decimal
from referee.core.postings import KITTY, Kind
from referee.core.results import Result
from referee.core.settle import Settlement
from referee.core.words import counted, listed, typed_name
from referee.journal.books import Books, ClubNight, by_currency
from referee.journal.decisions import ClubPayment
from referee.journal.journal import Journal
from referee.journal.reckoning import Reckoning
from referee.ledger.parties import balances_data, party_name, payment_data, settlement_data, settling_up
from referee.ledger.regulars import regular_named
from referee.ledger.wording import estimated_night

_MOST_NOTES = 5


@dataclass(frozen=True)
class Tab:
    """The nights played in one currency."""

    currency: str
    reckoning: Reckoning
    left_out: tuple[str, ...] = ()  # imported tournament hands among which real money was recorded
    estimated: tuple[str, ...] = ()  # nights whose open results rest on an estimate

    @property
    def nights(self) -> list[ClubNight]:
        return self.reckoning.nights

    @cached_property
    def balances(self) -> dict[str, int]:
        """What every party is still to receive: the players from the most down, and then the bank and the kitty."""
        everyone = dict(self.reckoning.balances)
        house = {account: everyone.pop(account) for account in (BANK, KITTY)}
        return dict(sorted(everyone.items(), key=lambda player: -player[1])) | house

    @cached_property
    def settlement(self) -> Settlement | None:
        """None while a balance rests on an estimate."""
        return None if self.estimated else self.reckoning.settlement

    @property
    def verdict(self) -> str:
        """The line above the payments."""
        return settling_up(self.settlement, unfinished=bool(self.unfinished), square=self.reckoning.is_square)

    @property
    def unfinished(self) -> list[ClubNight]:
        """The nights that are kept out of the payments, for a pot, a running tournament or a gap in the counts."""
        return [night for night in self.nights if night.unfinished]

    @property
    def notes(self) -> list[str]:
        """Whatever makes the tab less than final, so that nobody has to guess."""
        unfinished = self.unfinished
        notes = [self._kept_out(night) for night in unfinished[-_MOST_NOTES:]]
        if len(unfinished) > _MOST_NOTES:
            notes.append(f"The same goes for {counted(len(unfinished) - _MOST_NOTES, 'earlier night')}.")
        notes += map(estimated_night, self.estimated[-_MOST_NOTES:])
        notes += self._customs()
        if self.left_out:
            nights = listed(self.left_out)
            notes.append(f"Imported tournament hands stay off the tab, and so do the payments recorded in {nights}.")
        return notes

    def _kept_out(self, night: ClubNight) -> str:
        gap, pot, faults = night.accounts.gap, night.accounts.pot, []
        if pot:
            faults.append(f"{cash(pot, self.currency)} is still in the pot")
        if night.running:
            faults.append("the tournament is still running")
        if gap:
            faults.append(f"the counts are {cash(abs(gap), self.currency)} {'over' if gap > 0 else 'short'}")
        return (
            f"In {night.name}, {listed(faults)}. That night is kept out of the payments until it is put right. "
            f"`referee ledger --session {typed_name(night.name)}` shows how."
        )

    def _customs(self) -> Iterator[str]:
        banker, unit = self.reckoning.custom
        asked = self.reckoning.books.asked_custom(self.currency).banker
        if banker:
            yield f"Everyone settles with {banker}."
        elif asked:
            yield f"The banker, {asked}, is not on the books. `set banker=NAME` names a regular."
        if unit > 1:
            yield f"Payments are rounded to the nearest {cash(unit, self.currency)}. The odd cents stay on the tab."

    @property
    def data(self) -> dict[str, Any]:
        return {
            "currency": self.currency,
            **balances_data(self.balances),
            **settlement_data(self.settlement),
            "unfinished": [night.name for night in self.unfinished],
            "estimated": list(self.estimated),
            "notes": self.notes,
        }


def tabs_in(journal: Journal) -> list[Tab]:
    """For each currency, that of the latest night first."""
    return tabs_of(Books.read(journal))


def tabs_of(books: Books) -> list[Tab]:
    left_out = tuple(
        night.heading.name
        for night in books.booked
        if night.currency == CHIPS
        and any(each.kind in (Kind.CASH, Kind.OWE) and each.amount for each in night.postings)
    )
    currencies = dict.fromkeys([*by_currency(books.nights), *(payment.currency for payment in books.payments)])
    tabs = []
    for currency in list(currencies) or [""]:  # empty books have one empty tab
        estimated = books.estimated(currency)
        names = tuple(night.name for night in books.nights if night.id in estimated)
        tabs.append(Tab(currency, Reckoning(books, currency), left_out, names))
    return tabs


def tab_data(tabs: list[Tab]) -> dict[str, Any]:
    """As `referee tab --json` gives it: one shape, however many currencies there are."""
    latest, *others = tabs
    return latest.data | {"other_currencies": [tab.data for tab in others]}


class StatementLine(NamedTuple):
    session: str
    date: date
    net: int
    bills: int
    paid: int  # real money handed over, less what was received
    settled: int  # what marking the night as settled took off
    balance: int  # after this line
    held: int = 0  # what is kept out until the night adds up
    payment: ClubPayment | None = None  # in place of a night

    @property
    def figures(self) -> dict[str, int]:
        return {figure: getattr(self, figure) for figure in ("net", "bills", "paid", "settled", "held", "balance")}


class Statement(NamedTuple):
    """One player's part of a tab, night by night."""

    player: str
    tab: Tab
    lines: list[StatementLine]

    @property
    def balance(self) -> int:
        return self.tab.balances[self.player]

    @property
    def settlement(self) -> Settlement | None:
        """The player's own payments among those that clear the tab."""
        if self.tab.settlement is None:
            return None
        transfers, fewest = self.tab.settlement
        return Settlement(tuple(each for each in transfers if self.player in (each.payer, each.payee)), fewest)

    @property
    def data(self) -> dict[str, Any]:
        nights = [
            {"session": line.session, "date": line.date.isoformat()}
            | {figure: decimal(cents) for figure, cents in line.figures.items() if cents or figure != "held"}
            for line in self.lines
            if not line.payment
        ]
        balance = decimal(self.balance)
        return {
            "player": self.player,
            "currency": self.tab.currency,
            "balance": balance,
            "nights": nights,
            "payments": [payment_data(line.payment) for line in self.lines if line.payment],
            "transfers": settlement_data(self.settlement)["transfers"],
            "notes": self.tab.notes,
        }


def statements_in(journal: Journal, word: str) -> list[Statement]:
    """For each currency that this regular has played in."""
    books = Books.read(journal)
    player = books.person(regular_named(books, word))
    return [Statement(player, tab, _lines(tab, player)) for tab in tabs_of(books) if player in tab.balances]


def statement_data(statements: list[Statement]) -> dict[str, Any]:
    latest, *others = statements
    return latest.data | {"other_currencies": [statement.data for statement in others]}


def _lines(tab: Tab, player: str) -> list[StatementLine]:
    """Nights and payments by date, each with the balance after it."""
    lines = [*_nights(tab, player), *_payments(tab, player)]
    lines.sort(key=lambda line: line.date)
    balances = accumulate(line.net + line.bills + line.paid + line.settled + line.held for line in lines)
    return [line._replace(balance=balance) for line, balance in zip(lines, balances, strict=True)]


def _nights(tab: Tab, player: str) -> Iterator[StatementLine]:
    for night in tab.nights:
        if result := night.accounts.players.get(player):
            still_open = night.open.players.get(player, Result()).balance
            settled, held = still_open - result.balance, 0
            if night.unfinished:
                held = tab.reckoning.brought_back[night.id][player] - still_open
            else:
                settled += tab.reckoning.brought_back[night.id][player]
            yield StatementLine(night.name, night.date, result.net, result.owed, result.handed, settled, 0, held)


def _payments(tab: Tab, player: str) -> Iterator[StatementLine]:
    for payment in tab.reckoning.payments:
        if player == payment.payer != payment.payee:
            words, cents = f"to {party_name(payment.payee)}", payment.amount
        elif player == payment.payee != payment.payer:
            words, cents = f"from {party_name(payment.payer)}", -payment.amount
        else:
            continue
        note = f": {payment.note}" if payment.note else ""
        yield StatementLine(f"Payment {payment.number} {words}{note}", payment.date, 0, 0, cents, 0, 0, payment=payment)
