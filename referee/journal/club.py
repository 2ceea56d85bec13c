"""What a stored session knows of the club's other nights."""

from collections.abc import Callable

from referee.core.errors import Illegal
from referee.core.money import CHIPS
from referee.core.settle import Transfer
from referee.core.words import caseless, typed_name
from referee.journal.books import Books
from referee.journal.catalog import Heading
from referee.journal.changes import Booked
from referee.journal.journal import Journal
from referee.journal.nights import BookedNight, split_at
from referee.journal.reckoning import Reckoning
from referee.table.club import Club, check_can_settle, only_estimated
from referee.table.state import TableState


def how_to_accept(night: str) -> str:
    return f"`referee do accept --session {typed_name(night)}` lets the estimates stand."


class StoredClub(Club):
    """It reads the books afresh for each question, since another program may have added to them."""

    def __init__(self, journal: Journal, tonight: Callable[[], Heading]) -> None:
        self._journal = journal
        self._tonight = tonight

    def regular(self, word: str) -> str | None:
        if self._tonight().currency == CHIPS:
            return None
        books, key = Books.read(self._journal), caseless(word)
        if person := books.people.find(word):
            return person.name_on(self._tonight().id)
        fits = {books.person(name) for name in books.spellings if len(key) > 1 and name.startswith(key)}
        return self._name_tonight(books, fits.pop()) if len(fits) == 1 else None

    def same_person(self, name: str, other: str) -> bool:
        books = Books.read(self._journal)
        return caseless(books.person(name)) == caseless(books.person(other))

    def payments_due(self, table: TableState) -> list[Transfer]:
        """The whole tab in tonight's currency, with each person under the name that is seated tonight."""
        if self._tonight().currency == CHIPS:
            advice = "`referee new` starts a night to record the payments in."
            raise Illegal("This session is a tournament, and its chips are not on the tab.", advice, rule="paid")
        books = self._books_with(table)
        if self._tonight().id in books.decisions.void:
            advice = "`referee pay FROM TO AMOUNT` needs no night, and `referee new` starts one."
            raise Illegal("This session is void, so a payment here would not count.", advice, rule="paid")
        nights = [night for night in books.nights if night.currency == table.engine.currency]
        for night in nights:
            if night.id == self._tonight().id and night.unfinished:
                check_can_settle(night.accounts, running=night.running)
        estimated = books.estimated(table.engine.currency)
        if self._tonight().id in estimated:
            raise only_estimated()
        for night in nights:
            if night.id in estimated:
                cause = f"The tab includes {night.name}, whose results rest on an estimated pot."
                raise Illegal(cause, how_to_accept(night.name), rule="paid")
        seated = {
            books.people.seats[self._tonight().id, id].whole.name: name for id, name in reversed(table.names.items())
        }
        due = []
        for payment in Reckoning(books, table.engine.currency).settlement.transfers:
            payer, payee = (seated.get(party) or self._name_tonight(books, party) for party in payment[:2])
            due.append(Transfer(payer, payee, payment.amount))
        return due

    def _name_tonight(self, books: Books, name: str) -> str:
        """The name that seats this regular tonight, which on an old night may be one that was given up since."""
        person, night = books.people.find(name), self._tonight().id
        if person is None:
            return name
        then = person.name_on(night)
        in_use = (other.name_on(night) for other in books.people.called.values() if min(other.names) <= night)
        if night < min(person.names) and caseless(then) in map(caseless, in_use):
            advice = "`referee pay FROM TO AMOUNT` records a payment with no night."
            raise Illegal(f"{then} was someone else's name on this night.", advice, rule="paid")
        return then

    def _books_with(self, table: TableState) -> Books:
        """Tonight comes from the table, which is ahead of the file in the middle of a line."""
        stored, heading, events = Books.read(self._journal), self._tonight(), table.record.events()
        booked = [Booked(event.number, posting, event.time) for event in events for posting in event.postings]
        engine, began = table.engine, (events and events[0].time) or heading.started
        tonight = BookedNight(
            heading,
            began.date(),
            len(events),
            engine.currency,
            heading.house.toggles | dict(engine.night.settings),
            engine.night.seats,
            [each.posting for each in booked],
            *split_at(stored.decisions.settled.get(heading.id, 0), booked),
            lambda: events,
        )
        nights = {night.heading.id: night for night in stored.begun} | {heading.id: tonight}
        return Books((nights[id] for id in sorted(nights)), stored.decisions)
