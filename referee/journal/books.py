"""The club's books: every night's accounts, with each person under one name."""

from collections import Counter
from collections.abc import Callable, Iterable
from datetime import date, datetime
from typing import NamedTuple, Self

from sqlalchemy import text

from referee.core.entries import BANK
from referee.core.finishes import TournamentResult
from referee.core.money import CHIPS
from referee.core.payment_list import PLAIN, Custom
from referee.core.postings import BOUNTIES, GAP, KITTY, POOL, POT, Kind, Posting
from referee.core.results import Accounts, Result, paid_up, results_of
from referee.journal.changes import MoneyMoved
from referee.journal.decisions import ClubPayment, Decisions, count_decisions
from referee.journal.journal import Journal
from referee.journal.nights import BookedNight, booked_nights
from referee.journal.people import People
from referee.table.estimates import estimated_seats

_OTHER_EVENTS = text(
    "SELECT total((SELECT max(number) FROM event WHERE event.session = session.id)) FROM session WHERE id != :id"
)


class ClubNight(NamedTuple):
    id: int
    name: str
    date: date
    started: datetime
    last: int  # the number of its last event
    currency: str
    people: dict[str, str]  # the person in each seat, by the seat's id
    played: list[str]  # in seating order, without those who only paid or owed
    accounts: Accounts
    open: Accounts  # the part of it that is not marked as settled
    settled: bool  # it was marked so, though more may have been entered since
    has_results: bool  # more than payments and buy-ins is open
    marked_changes: list[MoneyMoved]
    open_changes: list[MoneyMoved]
    tournaments: Callable[[], list[TournamentResult]]  # by person
    freeroll_is_running: bool

    @property
    def running(self) -> bool:
        """Whether a tournament is still being played."""
        return bool(self.accounts.pool) or self.freeroll_is_running

    @property
    def unfinished(self) -> bool:
        """Whether a pot, a running tournament or a gap in the counts keeps the night out of the payments."""
        open, whole = self.open, self.accounts
        if self.freeroll_is_running and not self.settled:
            return True
        return bool((open.pot and whole.pot) or (open.pool and whole.pool) or (open.gap and whole.gap))


class Books:
    """Only nights of money are on them. One whose currency is `CHIPS` is kept apart."""

    def __init__(self, booked: Iterable[BookedNight], decisions: Decisions) -> None:
        self.decisions = decisions
        self.begun = [night for night in booked if night.heading.id not in decisions.void]
        self.booked = [night for night in self.begun if night.seats or night.postings]
        cash = [night for night in self.booked if night.currency != CHIPS]
        self.people = People(((night.heading.id, _names(night)) for night in cash), decisions)
        # Every name that means someone, as it is spelled on the books. A name that was given up means its last owner.
        self.spellings = {key: person.name for key, person in (self.people.once_called | self.people.called).items()}
        self.payments = list(map(self._payment, decisions.payments.values()))
        self.nights = list(map(self._night, cash))  # in the order made

    @classmethod
    def read(cls, journal: Journal) -> Self:
        with journal.reading():
            decisions = Decisions.read(journal)
            return cls(booked_nights(journal, decisions.settled), decisions)

    def person(self, name: str) -> str:
        """The one name that the books have for whoever was seated under this one."""
        person = self.people.find(name)
        return person.whole.name if person else name

    def online_person(self, id: str) -> str | None:
        """The name on the books for whoever first came with this PokerNow id."""
        if id not in self.decisions.online_ids:
            return None
        name = self.decisions.online_ids[id]
        seats = [(night, name) for night in self.decisions.online_nights[id] if (night, name) in self.people.seats]
        return self.people.seats[seats[0]].whole.name if seats else self.person(name)

    def asked_custom(self, currency: str, through: int | None = None) -> Custom:
        """How the tab is settled, which the last night at the table decides, even before anyone is seated there."""
        imported = {id for ids in self.decisions.imported.values() for id in ids}
        nights = [
            night
            for night in self.begun
            if night.currency == currency and (through is None or night.heading.id <= through)
        ]
        played = [night for night in nights if night.heading.id not in imported] or nights
        return Custom.of(played[-1].toggles) if played else PLAIN

    def custom(self, currency: str, through: int | None = None) -> Custom:
        """That custom, with its banker as the books have the name, or with none if they do not."""
        custom = self.asked_custom(currency, through)
        return custom._replace(banker=self.person(custom.banker) if self.people.find(custom.banker) else "")

    def estimated(self, currency: str) -> dict[int, list[str]]:
        """Find the nights with open results that rest on an estimate: for each one's id, whose results they are."""
        nights = [night for night in self.nights if night.currency == currency]
        booked = {night.heading.id: night for night in self.booked}
        found: dict[int, list[str]] = {}
        before: Counter[str] = Counter()
        for at, night in enumerate(nights):
            if any(each.kind is Kind.ESTIMATE and each.amount for each in _postings(night.open_changes)):
                since = self._open_since(nights[at:])
                if not paid_up(night.played, before, since):  # which spares reading most nights' records
                    seats = estimated_seats(booked[night.id].events(), self.decisions.settled.get(night.id, 0))
                    players = list(dict.fromkeys(name for id, name in night.people.items() if id in seats))
                    if not paid_up(players, before, since):
                        found[night.id] = players
            before.update(night.open.balances)
            for paid in self._paid_between(night, nights[at + 1 : at + 2]):
                before.update(paid.balances)
        return found

    def _open_since(self, nights: list[ClubNight]) -> list[Accounts]:
        """What is open from each of these nights, with the payments that followed it."""
        since = []
        for at, night in enumerate(nights):
            since += [night.open, *self._paid_between(night, nights[at + 1 : at + 2])]
        return since

    def _paid_between(self, night: ClubNight, following: list[ClubNight]) -> list[Accounts]:
        return [
            Accounts({each.payer: Result(handed=each.amount), each.payee: Result(handed=-each.amount)})
            for each in self.payments
            if each.currency == night.currency
            and night.id <= each.place.night
            and all(each.place.night < later.id for later in following)
        ]

    def _payment(self, payment: ClubPayment) -> ClubPayment:
        """A payment between the names that its people have now."""
        now = {name: self.people.meant(name, seat).whole.name for name, seat in payment.people}
        payer, payee = (now.get(name, name) for name in (payment.payer, payment.payee))
        return payment._replace(payer=payer, payee=payee)

    def _night(self, booked: BookedNight) -> ClubNight:
        heading = booked.heading
        people = {id: self.people.seats[heading.id, id].whole.name for id in _names(booked)}
        accounts = Accounts.of(booked.postings, people)
        settled = bool(self.decisions.settled.get(heading.id))
        seated = {people[seat.id] for seat in booked.seats if not seat.visitor}
        played = [name for name, result in accounts.players.items() if name in seated or result.bought or result.net]
        return ClubNight(
            id=heading.id,
            name=heading.name,
            date=booked.date,
            started=heading.started,
            last=booked.last,
            currency=booked.currency,
            people=people,
            played=played,
            accounts=accounts,
            open=Accounts.of(_postings(booked.open_changes), people) if settled else accounts,
            settled=settled,
            has_results=not all(change.is_payment for change in booked.open_changes),
            marked_changes=booked.marked_changes,
            open_changes=booked.open_changes,
            tournaments=lambda: [each.named(people) for each in booked.tournaments()],
            freeroll_is_running=booked.has_a_freeroll and not all(each.finished for each in booked.tournaments()),
        )


def extent_apart_from(journal: Journal, session: int) -> tuple[object, ...]:
    """Count what is on the books besides one night. Rows are only added, so the same count means the same books."""
    return *journal.rows(_OTHER_EVENTS, id=session), count_decisions(journal)


def _postings(changes: list[MoneyMoved]) -> list[Posting]:
    return [posting for change in changes for posting in change.postings]


def _names(night: BookedNight) -> dict[str, str]:
    """The name for each seat's id. Someone who settled up, and whose seat was then taken back, has a balance again."""
    names = {seat.id: seat.name for seat in night.seats}
    if not night.marked_changes:
        return names
    gone = results_of(_postings(night.open_changes)).keys() - {*names, BANK, KITTY, POT, GAP, POOL, BOUNTIES}
    return names | {id: id.rstrip("+") or id for id in sorted(gone)}


def by_currency(nights: Iterable[ClubNight]) -> dict[str, list[ClubNight]]:
    """That of the night made last comes first."""
    grouped: dict[str, list[ClubNight]] = {}
    for night in nights:
        grouped[night.currency] = grouped.pop(night.currency, [])
        grouped[night.currency].append(night)
    return dict(reversed(grouped.items()))


def by_date(nights: Iterable[ClubNight]) -> list[ClubNight]:
    """Imported nights are stored long after they were played."""
    return sorted(nights, key=lambda night: night.date)
