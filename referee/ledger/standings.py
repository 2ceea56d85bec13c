"""Results over many nights."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from referee.core.money import decimal
from referee.core.results import Result
from referee.core.words import caseless
from referee.journal.catalog import headings
from referee.journal.journal import Journal
from referee.journal.session import Session
from referee.ledger.ledger import Ledger, ledger_of
from referee.ledger.wording import ranked


@dataclass(frozen=True)
class Standings:
    """The nights played in one currency."""

    currency: str
    ledgers: list[Ledger]
    players: dict[str, Result]  # the biggest winner first
    nights: dict[str, int]

    @property
    def unsettled(self) -> list[str]:
        """The sessions whose results may still move."""
        return [ledger.session for ledger in self.ledgers if ledger.pot or ledger.gap]

    @property
    def data(self) -> dict[str, Any]:
        return {
            "currency": self.currency,
            "sessions": [ledger.session for ledger in self.ledgers],
            "unsettled": self.unsettled,
            "pot": decimal(sum(ledger.pot for ledger in self.ledgers)),
            "gap": decimal(sum(ledger.gap for ledger in self.ledgers)),
            "players": {name: {**result.data, "nights": self.nights[name]} for name, result in self.players.items()},
        }


def standings_in(journal: Journal) -> list[Standings]:
    """For each currency, that of the latest night first. Tournament chips are no money, and stay out."""
    by_currency: dict[str, list[Ledger]] = {}
    for ledger in (ledger_of(Session(journal, heading)) for heading in headings(journal) if not heading.tournament):
        if ledger.players:
            by_currency[ledger.currency] = [*by_currency.pop(ledger.currency, []), ledger]
    return [_add_up(currency, nights) for currency, nights in reversed(by_currency.items())]


def _add_up(currency: str, ledgers: list[Ledger]) -> Standings:
    spellings: dict[str, str] = {}  # as he was first seated
    totals: dict[str, Result] = {}
    nights: Counter[str] = Counter()
    for ledger in ledgers:
        for seated, result in ledger.players.items():
            name = spellings.setdefault(caseless(seated), seated)
            totals[name] = totals.get(name, Result()) + result
            nights[name] += 1
    return Standings(currency, ledgers, dict(ranked(totals)), nights)


def standings_data(standings: list[Standings]) -> dict[str, Any]:
    """As `referee ledger --all --json` gives it: one shape, however many currencies there are."""
    latest, *others = standings or [_add_up("", [])]
    return latest.data | {"other_currencies": [each.data for each in others]}
