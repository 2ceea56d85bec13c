"""A ruling is data: the rule, the facts and the toggles that decided. Its words are made when someone asks."""

from dataclasses import dataclass
from string import Formatter
from typing import Any

from referee.core.cards import faces
from referee.core.money import cash
from referee.core.postings import Posting
from referee.core.words import counted, listed, printable
from referee.engine.phrases import PHRASES
from referee.rulebook.toggles import Setting


@dataclass(slots=True)
class Ruling:
    entry: int
    rule: str
    facts: dict[str, Any]
    settings: tuple[Setting, ...]
    currency: str

    @property
    def text(self) -> str:
        return printable(_Wording(self.currency).format(PHRASES[self.rule], **self.facts))

    def __str__(self) -> str:
        return f"{self.text} ({', '.join(map(str, self.settings))})" if self.settings else self.text


class _Wording(Formatter):
    def __init__(self, currency: str) -> None:
        self.currency = currency

    def format_field(self, value: Any, format_spec: str) -> str:
        match format_spec.split():
            case ["$"]:
                return cash(value, self.currency)
            case ["sum"]:
                prices = [cash(price, self.currency) for price in value]
                shown = prices if len(prices) <= 6 else [*prices[:3], "...", prices[-1]]
                return " + ".join(shown) + f" = {cash(sum(value), self.currency)}" * (len(prices) > 1)
            case ["each"]:
                return listed(f"{name} {cash(amount, self.currency)}" for name, amount in value)
            case ["changes"]:
                return listed(f"{name} {cash(amount, self.currency, signed=True)}" for name, amount in value)
            case ["cards"]:
                return faces(value)
            case ["and"]:
                return listed(value)
            case ["aside"]:
                return f" ({value})" if value else ""
            case ["count", *noun]:
                return counted(value, " ".join(noun))
        return str(value)


class Outcome:
    """What one entry did."""

    __slots__ = ("by", "currency", "entry", "kept", "postings", "rulings")

    def __init__(self, entry: int, currency: str, *, kept: bool = True) -> None:
        self.kept = kept  # if nobody will read them, a hand need not write them
        self.entry = entry
        self.currency = currency
        self.by: str | None = None  # the seat that it turned out to belong to
        self.rulings: list[Ruling] = []
        self.postings: list[Posting] = []

    def announce(self, rule: str, /, *settings: Setting, **facts: Any) -> None:
        self.rulings.append(Ruling(self.entry, rule, facts, settings, self.currency))

    def post(self, kind: str, payer: str, payee: str, amount: int, hand: int | None = None) -> None:
        if amount < 0:
            payer, payee, amount = payee, payer, -amount
        if amount:
            self.postings.append(Posting(self.entry, hand, kind, payer, payee, amount))

    def cash(self, cents: int) -> str:
        return cash(cents, self.currency)
