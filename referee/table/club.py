"""What a table knows beyond its own night: who the regulars are, and which payments are due."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from referee.core.entries import BANK, Entry, How
from referee.core.errors import Illegal
from referee.core.postings import GAP, POT
from referee.core.results import results_of
from referee.core.settle import Transfer, settle
from referee.core.verbs import Verb
from referee.core.words import caseless

if TYPE_CHECKING:
    from referee.table.table import Table


class Club:
    """A table that stands alone. One that is kept in a journal has a club that also knows the other nights."""

    def regular(self, word: str) -> str | None:
        """The name of the regular who is not seated tonight, and whom this word means."""
        return None

    def payments_due(self, table: "Table") -> list[Transfer]:
        """The payments that would settle up, between names. Raises `Illegal` while they cannot be worked out."""
        check_can_settle(table)
        results = results_of(posting for event in table.record.events() for posting in event.postings)
        balances = {name: results[id].balance for id, name in table.names.items()}
        others = {id: result.balance for id, result in results.items() if id not in (*table.names, POT, GAP, BANK)}
        return list(settle(balances | others | {BANK: results[BANK].handed}).transfers)


def check_can_settle(table: "Table") -> None:
    if table.engine.pot:
        raise Illegal("There is still money in the pot.", "Finish the hand first, or `chop` it.", rule="paid")
    if table.engine.night.gap:
        raise Illegal("The counts do not add up yet.", "`ledger` shows the gap, and how to close it.", rule="paid")


def payments_made(table: "Table", entry: Entry) -> Iterator[Entry]:
    """`paid` and `paid NAME`, as the payments themselves, so that no later change to the books can alter them."""
    name = entry.other and table.names[entry.other]
    due = [each for each in table.club.payments_due(table) if not name or name in (each.payer, each.payee)]
    if not due:
        cause = f"{name} has no payment to make or to get." if name else "Nobody owes anything."
        raise Illegal(cause, "`ledger` shows the balances.", rule="paid")
    for payer, payee, amount in due:
        for party in (payer, payee):
            if party != BANK and not table.engine.night.named(party):
                yield Entry(Verb.SEAT, names=(party,), how=How.AWAY)
        ids = {caseless(seat.name): seat.id for seat in table.engine.night.seats}
        yield Entry(Verb.GIVE, ids.get(caseless(payer), payer), amount, other=ids.get(caseless(payee), payee))
