"""Comparing the money that was booked with the money that a fresh reading gives."""

from collections import Counter
from collections.abc import Iterable

from referee.core.postings import Posting

# For each entry, the amount of each of its postings.
Books = dict[int, dict[Posting, int]]


def books_of(postings: Iterable[Posting]) -> Books:
    """Reversals cancel what they reverse."""
    totals: Counter[Posting] = Counter()
    for posting in postings:
        totals[posting._replace(amount=0)] += posting.amount
    books: Books = {}
    for posting, amount in totals.items():
        if amount:
            books.setdefault(posting.entry, {})[posting] = amount
    return books


def rebooking(old: Books, new: Books) -> list[Posting]:
    """For each entry that differs, a reversal of all that it booked, and then what it books now."""
    changed = sorted(entry for entry in old.keys() | new.keys() if old.get(entry) != new.get(entry))
    return [
        posting._replace(amount=sign * amount)
        for sign, books in ((-1, old), (1, new))
        for entry in changed
        for posting, amount in books.get(entry, {}).items()
    ]
