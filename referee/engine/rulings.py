"""A ruling is data: a phrase, what fills it in, and the toggles that decided. Its words are made when someone asks."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from string import Formatter
from typing import Any, NamedTuple, TypeVar

from referee.core.cards import faces
from referee.core.money import cash
from referee.core.postings import ChipPosting, Kind, Posting
from referee.core.words import counted, listed, ordinal, printable
from referee.engine.facts import Fact
from referee.engine.phrases import PHRASES
from referee.engine.secrets import Secret, Viewer
from referee.rulebook.toggles import Setting

F = TypeVar("F", bound=Fact)


class Ruling(NamedTuple):
    entry: int
    rule: str  # its key in `PHRASES`
    blanks: dict[str, Any]  # what fills in the phrase
    settings: tuple[Setting, ...]
    currency: str
    secret: Secret | None = None
    fact: Fact | None = None  # what happened, for code to read

    @property
    def phrase(self) -> str:
        return PHRASES[self.rule]

    @property
    def text(self) -> str:
        """Words to read aloud."""
        return self._worded(self.phrase)

    @property
    def without_notation(self) -> str:
        """The same for a phone or a TV, less any sentence that tells the dealer what to type."""
        sentences = re.split(r"(?<=\.) ", self.phrase)
        return self._worded(" ".join(each for each in sentences if "`" not in each))

    def _worded(self, phrase: str) -> str:
        return printable(_Wording(self.currency).format(phrase, **self.blanks))

    def __str__(self) -> str:
        return self.text

    def seen_by(self, viewer: Viewer) -> "Ruling | None":
        """Return the ruling itself, or as much of it as this viewer may know."""
        if self.secret is None or self.secret.is_known_to(viewer):
            return self
        if not self.secret.stand_in:
            return None
        return Ruling(self.entry, self.secret.stand_in, {"player": self.blanks.get("player")}, (), self.currency)


def seen_by(viewer: Viewer, rulings: list[Ruling]) -> list[Ruling]:
    shown = []
    for ruling in rulings:
        seen = ruling.seen_by(viewer) if ruling.secret else ruling
        if seen:
            shown.append(seen)
    return shown


def facts_in(rulings: Iterable[Ruling], kind: type[F]) -> list[F]:
    """List the facts of one kind, in order."""
    return [ruling.fact for ruling in rulings if isinstance(ruling.fact, kind)]


class _Wording(Formatter):
    """The formats that a phrase may put after a colon."""

    def __init__(self, currency: str) -> None:
        self.currency = currency

    def format_field(self, value: Any, format_spec: str) -> str:
        match format_spec.split():
            case ["$"]:
                return cash(value, self.currency)
            case ["sum"]:
                return self.sum(value)
            case ["each"]:
                return listed(f"{name} {cash(amount, self.currency)}" for name, amount in value)
            case ["changes"]:
                return listed(f"{name} {cash(amount, self.currency, signed=True)}" for name, amount in value)
            case ["place"]:
                return ordinal(value)
            case [","]:
                return f"{value:,}"
            case ["cards"]:
                return faces(value)
            case ["and"]:
                return listed(value)
            case ["brackets"]:
                return f" ({value})" if value else ""
            case ["count", *noun]:
                return counted(value, " ".join(noun))
        return str(value)

    def sum(self, amounts: list[int]) -> str:
        prices = [cash(price, self.currency) for price in amounts]
        if len(prices) == 1:
            return prices[0]
        shown = prices if len(prices) <= 6 else [*prices[:3], "...", prices[-1]]
        return f"{' + '.join(shown)} = {cash(sum(amounts), self.currency)}"


@dataclass(slots=True)
class Outcome:
    """What one entry did."""

    entry: int
    currency: str  # or `CHIPS`, in a tournament's hand
    time: datetime | None = None
    by: str | None = None  # the seat that it turned out to belong to
    reached: tuple[str, ...] = ()  # or if it was several players', the taker of each card
    turned_a_table_card: bool = False
    seated: tuple[tuple[str, str], ...] = ()  # each newcomer's id and name
    rulings: list[Ruling] = field(default_factory=list)
    instructions: tuple[Ruling, ...] = ()  # those of the rulings that say what to do with the cards
    postings: tuple[Posting, ...] = ()
    chips: tuple[ChipPosting, ...] = ()

    def announce(self, what: Fact | str, /, *settings: Setting, secret: Secret | None = None, **blanks: Any) -> None:
        """Make a ruling from a fact, or from the name of a phrase and what fills it in."""
        self.add_ruling(what, blanks, settings, secret)

    def add_ruling(
        self, what: Fact | str, blanks: dict[str, Any], settings: tuple[Setting, ...], secret: Secret | None
    ) -> None:
        if isinstance(what, str):
            ruling = Ruling(self.entry, what, blanks, settings, self.currency, secret)
        else:
            ruling = Ruling(self.entry, what.phrase, what.blanks(), settings, self.currency, secret, what)
        self.rulings.append(ruling)

    def post(self, kind: Kind, payer: str, payee: str, amount: int, hand: int | None = None) -> None:
        if amount < 0:
            payer, payee, amount = payee, payer, -amount
        if amount:
            self.postings += (Posting(self.entry, hand, kind, payer, payee, amount),)

    def post_chips(self, kind: Kind, payer: str, payee: str, amount: int, hand: int) -> None:
        if amount < 0:
            payer, payee, amount = payee, payer, -amount
        if amount:
            self.chips += (ChipPosting(self.entry, hand, kind, payer, payee, amount),)

    def cash(self, cents: int) -> str:
        return cash(cents, self.currency)
