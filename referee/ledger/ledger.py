"""One night's ledger: each player's result, and who pays whom."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from referee.core.finishes import TournamentResult
from referee.core.money import CHIPS, decimal
from referee.core.payment_list import PLAIN, Custom, one_night
from referee.core.postings import Kind, Posting
from referee.core.results import Accounts, Result, last_payments, results_data
from referee.core.settle import Settlement, Transfer
from referee.core.words import caseless
from referee.journal.books import Books
from referee.journal.decisions import ClubPayment
from referee.journal.failures import Unusable
from referee.journal.reckoning import Reckoning
from referee.journal.tournaments import tournament_results
from referee.ledger.gaps import likely_causes
from referee.ledger.parties import balances_data, settlement_data
from referee.table.estimates import estimated_players
from referee.table.in_force import since_last_hand

if TYPE_CHECKING:
    from referee.journal.session import Session


class OnTheTab(NamedTuple):
    """How one night stands among the others."""

    earlier: dict[str, int]  # each party's balance that is open from the nights made before it
    due: Settlement  # for those, with what is open from this night
    settled: bool = False  # this night is marked so
    later: bool = False  # money has moved on a later night
    estimated: tuple[str, ...] = ()  # the earlier nights whose open results rest on an estimate
    unfinished: tuple[str, ...] = ()  # the earlier nights that are kept out of the payments
    paid_since: tuple[ClubPayment, ...] = ()  # the payments with no night that followed its start
    custom: Custom = PLAIN
    is_square: bool = True  # nothing is open, not even the cents that rounding leaves


@dataclass(frozen=True)
class Ledger:
    session: str
    seal: str | None
    currency: str
    players: dict[str, Result]  # by name, in seating order
    bank: int  # its balance: below zero while it holds cash
    pot: int
    kitty: int = 0
    made: tuple[Transfer, ...] = ()  # the payments with which the night ends so far
    received: frozenset[str] = frozenset()  # those who were handed real money
    causes: tuple[str, ...] = ()  # what most likely made the gap
    estimated: tuple[str, ...] = ()  # the players whose results rest on an estimated pot
    tab: OnTheTab | None = None
    void: bool = False
    trouble: str = ""  # why the other nights could not be read
    people: Mapping[str, str] = field(default_factory=dict)  # the name in `players` for each seat's id
    pool: int = 0  # what a running tournament holds
    tournaments: tuple[TournamentResult, ...] = ()

    @property
    def accounts(self) -> Accounts:
        return Accounts(self.players, self.bank, self.kitty, self.pot, self.pool)

    @property
    def gap(self) -> int:
        return self.accounts.gap

    @property
    def running(self) -> bool:
        """Whether a tournament is still being played. A freeroll has no pool to show it."""
        return bool(self.pool) or not all(each.finished for each in self.tournaments)

    @property
    def earlier(self) -> dict[str, int]:
        return self.tab.earlier if self.tab else {}

    @property
    def settled(self) -> bool:
        return self.tab is not None and self.tab.settled

    @property
    def estimated_nights(self) -> tuple[str, ...]:
        return self.tab.estimated if self.tab and self.earlier else ()

    @cached_property
    def settlement(self) -> Settlement | None:
        """For this night alone. None while a pot holds money, a tournament runs, or a count or a result is in doubt."""
        if self.pot or self.running or self.gap or self.estimated:
            return None
        if self.tab and not (self.earlier or self.settled):
            return self.tab.due
        return one_night(self.accounts.balances, self.made, self.tab.custom if self.tab else PLAIN)

    @cached_property
    def due(self) -> Settlement | None:
        """The payments to make, with what is open from earlier nights. These are what `paid` records."""
        if self.estimated or self.estimated_nights or (self.running and not self.settled):
            return None
        return self.tab.due if self.tab and (self.settled or self.settlement) else self.settlement

    @property
    def data(self) -> dict[str, Any]:
        """As `referee ledger --json` gives it."""
        return {
            "session": self.session,
            "currency": self.currency,
            "pot": decimal(self.pot),
            "pool": decimal(self.pool),
            "gap": decimal(self.gap),
            "estimated": list(self.estimated),
            "bank": decimal(self.bank),
            "kitty": decimal(self.kitty),
            "seal": self.seal,
            "players": results_data(self.players),
            "tournaments": [tournament.data for tournament in self.tournaments],
            **settlement_data(self.settlement),
            "settled": self.settled,
            "earlier": balances_data(self.earlier) | settlement_data(self.due) if self.earlier else None,
        }


def reckon(
    postings: Iterable[Posting], names: Mapping[str, str], currency: str, session: str = "", seal: str | None = None
) -> Ledger:
    """`names` has the name for each seat's id."""
    postings = list(postings)
    accounts = Accounts.of(postings, names)
    causes = tuple(likely_causes(accounts, postings, names, currency))
    players, bank, kitty, pot, pool = accounts
    made = tuple(last_payments(postings, names))
    handed = last_payments([posting for posting in postings if posting.kind is Kind.CASH], names)
    received = frozenset(payment.payee for payment in handed)
    return Ledger(session, seal, currency, players, bank, pot, kitty, made, received, causes, people=names, pool=pool)


def ledger_of(session: "Session") -> Ledger:
    books, trouble = _books_of(session)
    postings, people = list(session.postings()), _people(session, books)
    ledger = reckon(postings, people, session.currency, session.name, session.seal)
    tournaments = tournament_results(session.house, *since_last_hand(session.record))
    ledger = replace(ledger, tournaments=tuple(each.named(people) for each in tournaments))
    if books and session.id in books.decisions.void:
        ledger = replace(ledger, void=True)
    elif ledger.currency != CHIPS:
        if books:
            return _on_the_tab(books, session.id, ledger)
        ledger = replace(ledger, trouble=trouble)
    if not any(posting.kind is Kind.ESTIMATE for posting in postings):
        return ledger
    return replace(ledger, estimated=tuple(estimated_players(session.record.events(), people)))


def people_of(session: "Session") -> dict[str, str]:
    """The name for each seat's id, as merges and later renames leave it."""
    return _people(session, _books_of(session)[0])


def _books_of(session: "Session") -> tuple[Books | None, str]:
    """The books, or why they cannot be read. A damaged night must not keep tonight's from being settled."""
    try:
        return Books.read(session.journal), ""
    except Unusable as refusal:
        return None, refusal.message


def _people(session: "Session", books: Books | None) -> dict[str, str]:
    """Each person is spelled as on this night, where that is the same name."""
    if books is None:
        return dict(session.names)
    spelled = {caseless(name): name for name in session.names.values()}
    people = {}
    for id, name in session.names.items():
        person = books.people.seats.get((session.id, id)) or books.people.called.get(caseless(name))
        now = person.whole.name if person else name
        people[id] = spelled.get(caseless(now), now)
    return people


def _on_the_tab(books: Books, id: int, ledger: Ledger) -> Ledger:
    night = next((night for night in books.nights if night.id == id), None)
    currency = night.currency if night else ledger.currency
    reckoning = Reckoning(books, currency, through=id)
    tonight = {books.person(name): name for name in ledger.players}

    def spelled(party: str) -> str:
        return tonight.get(party, party)

    paid_since = tuple(payment for payment in reckoning.payments if night and payment.place.night >= id)
    earlier = Counter(reckoning.balances)
    earlier.subtract(reckoning.brought_back[id])
    if night and not night.unfinished:
        earlier.subtract(night.open.balances)
    for payment in paid_since:
        earlier[payment.payer] -= payment.amount
        earlier[payment.payee] += payment.amount
    transfers, fewest = reckoning.settlement
    estimated = books.estimated(currency)
    before = [each for each in reckoning.nights if each.id < id]
    after = [each for each in books.nights if each.id > id and each.currency == currency]
    tab = OnTheTab(
        earlier={spelled(party): cents for party, cents in earlier.items() if cents},
        due=Settlement(tuple(Transfer(spelled(payer), spelled(to), cents) for payer, to, cents in transfers), fewest),
        settled=bool(night and night.settled),
        later=any(any(each.open.balances.values()) for each in after),
        estimated=tuple(each.name for each in before if each.id in estimated),
        unfinished=tuple(each.name for each in before if each.unfinished),
        paid_since=paid_since,
        custom=reckoning.custom._replace(banker=spelled(reckoning.custom.banker)),
        is_square=reckoning.is_square,
    )
    return replace(ledger, tab=tab, estimated=tuple(map(spelled, estimated.get(id, ()))))
