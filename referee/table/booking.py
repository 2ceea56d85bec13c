"""Comparing the money that was booked with the money that a fresh reading gives."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

from referee.core.postings import ChipPosting, Posting

Unit = TypeVar("Unit", Posting, ChipPosting)  # one or the other, and never both

# For each entry, the amount of each of its postings.
Books = dict[int, dict[Unit, int]]


def books_of(postings: Iterable[Unit]) -> Books[Unit]:
    """Add up postings by entry. Reversals cancel what they reverse."""
    totals: Counter[Unit] = Counter()
    for posting in postings:
        totals[posting._replace(amount=0)] += posting.amount
    books: Books[Unit] = {}
    for posting, amount in totals.items():
        if amount:
            books.setdefault(posting.entry, {})[posting] = amount
    return books


def rebooking(old: Books[Unit], new: Books[Unit]) -> list[Unit]:
    """For each entry that differs, a reversal of all that it booked, and then what it books now."""
    changed = sorted(entry for entry in old.keys() | new.keys() if old.get(entry) != new.get(entry))
    return [
        posting._replace(amount=sign * amount)
        for sign, books in ((-1, old), (1, new))
        for entry in changed
        for posting, amount in books.get(entry, {}).items()
    ]
