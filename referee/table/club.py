"""What a table knows beyond its own night: who the regulars are, and which payments are due."""

from collections.abc import Iterator

from referee.core.entries import BANK, Entry, MoneyEntry, SeatEntry
from referee.core.errors import Illegal
from referee.core.payment_list import Custom, one_night
from referee.core.postings import KITTY
from referee.core.results import Accounts, last_payments
from referee.core.settle import Transfer
from referee.core.verbs import Verb
from referee.core.words import caseless
from referee.table.estimates import estimated_players
from referee.table.state import TableState


class Club:
    """A table that stands alone. One that is kept in a journal has a club that also knows the other nights."""

    def regular(self, word: str) -> str | None:
        """The name of the regular who is not seated tonight, and whom this word means."""
        return None

    def same_person(self, name: str, other: str) -> bool:
        return caseless(name) == caseless(other)

    def payments_due(self, table: TableState) -> list[Transfer]:
        """The payments that would settle up, between names. Raises `Illegal` while they cannot be worked out."""
        events = table.record.events()
        postings = [posting for event in events for posting in event.postings]
        accounts = Accounts.of(postings, table.names)
        tournament = table.engine.night.running
        check_can_settle(accounts, running=bool(tournament and tournament.entrants))
        if estimated_players(events, table.names):
            raise only_estimated()
        custom = Custom.of(table.book.house.toggles | dict(table.engine.night.settings))
        banker = table.engine.night.named(custom.banker)
        custom = custom._replace(banker=banker.name if banker else "")
        return list(one_night(accounts.balances, last_payments(postings, table.names), custom).transfers)


def check_can_settle(tonight: Accounts, *, running: bool) -> None:
    if tonight.pot:
        raise Illegal("There is still money in the pot.", "Finish the hand first, or `chop` it.", rule="paid")
    if running:
        advice = "Play it out, or make a deal with `chop icm`, `chop chips` or `chop even`."
        raise Illegal("The tournament is still running.", advice, rule="paid")
    if tonight.gap:
        raise Illegal("The counts do not add up yet.", "`ledger` shows the gap, and how to close it.", rule="paid")


def only_estimated() -> Illegal:
    advice = "Count the chips, or type `accept` to let the estimates stand."
    return Illegal("Tonight's results rest on an estimated pot.", advice, rule="paid")


class ClubTable(TableState):
    """A table, and the club whose books it is on."""

    club: Club


def payments_made(table: ClubTable, entry: MoneyEntry) -> Iterator[Entry]:
    """`paid` and `paid NAME`, as the payments themselves, so that no later change to the books can alter them."""
    club, name = table.club, entry.other and table.names.get(entry.other, entry.other)
    due = club.payments_due(table)
    if name:
        due = [each for each in due if club.same_person(name, each.payer) or club.same_person(name, each.payee)]
    if not due:
        who = "The bank" if entry.other == BANK else name
        cause = f"{who} has no payment to make or to get." if name else "No payment is due."
        raise Illegal(cause, "`referee tab` shows the balances.", rule="paid")
    for payer, payee, amount in due:
        for party in (payer, payee):
            if party not in (BANK, KITTY) and not table.engine.night.named(party):
                yield SeatEntry(Verb.SEAT, names=(party,), visiting=True)
        ids = {caseless(seat.name): seat.id for seat in table.engine.night.seats}
        yield MoneyEntry(Verb.GIVE, ids.get(caseless(payer), payer), amount, other=ids.get(caseless(payee), payee))
