"""The regulars' Venmo, PayPal and Cash App handles, and the payments that they give a link."""

from collections import defaultdict
from typing import NamedTuple

from referee.core.pay_links import Handles, PayLink, pay_links, read_handle, read_service
from referee.core.settle import Settlement
from referee.journal import decisions
from referee.journal.books import Books
from referee.journal.decisions import Decision, Decisions
from referee.journal.journal import Journal
from referee.ledger.parties import payment_words
from referee.ledger.regulars import regular_named


class LinkedPayment(NamedTuple):
    payer: str
    payee: str
    amount: str
    links: list[PayLink]


def set_handle(journal: Journal, word: str, service: str, handle: str) -> str:
    """Give a regular a handle, or with an empty one, clear it. Returns the regular's name."""
    service = read_service(service)
    handle = handle and read_handle(service, handle)
    regular_named(Books.read(journal), word)  # so that a refusal makes no file
    with journal.writing() as insert:
        books = Books.read(journal)
        name = regular_named(books, word)
        seat = books.people.meant(name, None).first_seat
        decisions.record(journal, insert, Decision.HANDLE, name=name, seat=seat, service=service, handle=handle)
    return books.person(name)


def handles_of(books: Books) -> dict[str, Handles]:
    """Return each regular's handles. Where two names are merged, the latest word on each service stands."""
    latest: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for name, seat, service, handle in books.decisions.handles:
        if person := books.people.first_seated(name, seat):
            latest[person.whole.name][service] = handle
    kept = {name: {service: handle for service, handle in each.items() if handle} for name, each in latest.items()}
    return {name: each for name, each in kept.items() if each}


def linked_payments(journal: Journal, settlement: Settlement | None, currency: str) -> list[LinkedPayment]:
    """Return who pays whom in words, each with the links that would make the payment."""
    words = payment_words(settlement, currency)
    if not (settlement and Decisions.read(journal).handles):
        return [LinkedPayment(*each, []) for each in words]
    books = Books.read(journal)
    handles = handles_of(books)
    return [
        LinkedPayment(*each, pay_links(handles.get(books.person(payee), {}), cents, currency))
        for each, (_, payee, cents) in zip(words, settlement.transfers, strict=True)
    ]
