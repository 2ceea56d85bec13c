"""The ledger as a message for a group chat, whose type is not monospaced and whose lines are short."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from referee.core.entries import BillEntry
from referee.core.money import cash
from referee.core.postings import KITTY, Kind
from referee.core.words import counted, listed, printable
from referee.formats.report import SessionBooks
from referee.journal.verification import SHORTEST_SEAL
from referee.ledger import wording
from referee.ledger.parties import party_name
from referee.table.booking import books_of
from referee.table.in_force import in_force


class _Bill(NamedTuple):
    what: str
    creditor: str
    shares: Counter[str]  # with the creditor's own


def write_text(report: SessionBooks) -> str:
    ledger, bills = report.ledger, list(_bills(report))
    played = counted(len(report.hands), "hand") if report.hands else ""
    unexplained = ledger.settled or ledger.running or ledger.estimated or ledger.estimated_nights
    reasons = [] if unexplained else list(_reasons(report, bills))
    paragraphs = [
        [", ".join(filter(None, (f"Poker: {ledger.session}", report.date, played)))],
        [
            f"{wording.marked(name, ledger)} {cash(result.net, ledger.currency, signed=True)}"
            for name, result in wording.ranked(ledger.players)
        ],
        *_tournaments(report),
        ["Bills:", *(_bill_line(bill, ledger.currency) for bill in bills)] if bills else [],
        wording.other_nights(ledger),
        [
            wording.verdict(ledger),
            *_payments(report),
            *wording.obstacles(ledger),
        ],
        ["How that adds up:", *reasons] if reasons else [],
        [f"Seal: {ledger.seal[:SHORTEST_SEAL]}"] if ledger.seal else [],
    ]
    return "\n".join("".join(f"{printable(line)}\n" for line in lines) for lines in paragraphs if lines)


def _tournaments(report: SessionBooks) -> Iterator[list[str]]:
    for title, tournament in wording.tournament_titles(report.ledger):
        lines = [f"{title}:"]
        for finish in tournament.finishes:
            words = ", ".join(wording.finish_words(finish, report.ledger.currency))
            lines.append(f"{wording.place_words(finish)}: {finish.player}, {words}")
        yield lines


def _payments(report: SessionBooks) -> Iterator[str]:
    for payer, payee, amount, links in report.payments:
        yield f"{payer} pays {payee} {amount}"
        yield from (f"  {link.service}: {link.url}" for link in links)


def _bills(report: SessionBooks) -> Iterator[_Bill]:
    """The shares are as they were booked, and the words are as any correction leaves them."""
    entries = {recorded.number: recorded.entry for recorded in in_force(report.events)}
    booked = books_of(posting for event in report.events for posting in event.postings if posting.kind is Kind.OWE)
    for number, postings in sorted(booked.items()):
        entry, shares, payee = entries[number], Counter[str](), next(iter(postings)).payee
        assert isinstance(entry, BillEntry)
        for posting, amount in postings.items():
            shares[report.people.get(posting.payer, posting.payer)] += amount
        creditor = report.people.get(payee, payee)
        shares[creditor] += (entry.amount or 0) - shares.total()
        yield _Bill(entry.reason or "a debt", creditor, +shares)


def _bill_line(bill: _Bill, currency: str) -> str:
    shares = listed(f"{party_name(party)} {cash(cents, currency)}" for party, cents in bill.shares.items())
    return f"{cash(bill.shares.total(), currency)} to {party_name(bill.creditor)} for {bill.what}: {shares}"


def _reasons(report: SessionBooks, bills: list[_Bill]) -> Iterator[str]:
    """A line for each party whose balance is more than a result, with every part of it."""
    ledger = report.ledger
    handed: Counter[tuple[str, str]] = Counter()
    for event in report.events:
        for _, _, kind, payer, payee, amount in event.postings:
            if kind is Kind.CASH:
                handed[report.people.get(payer, payer), report.people.get(payee, payee)] += amount
    own = ledger.accounts.balances
    for party in {**dict(wording.ranked(ledger.players)), **own, **ledger.earlier}:
        parts = [*_bill_parts(party, bills), *_cash_parts(party, handed)]
        parts.append((ledger.earlier.get(party, 0), "from earlier nights"))
        if not any(cents for cents, _ in parts):
            continue
        balance = own.get(party, 0) + ledger.earlier.get(party, 0)
        rest = balance - sum(cents for cents, _ in parts)
        is_player = party_name(party) == party
        source = "from pots, counts and fees" if party == KITTY and ledger.tournaments else "from pots and counts"
        parts.insert(0, (rest, "at the table" if is_player else source))
        words = ", ".join(f"{cash(cents, ledger.currency, signed=True)} {why}" for cents, why in parts if cents)
        yield f"{party_name(party, first=True)} {wording.standing(balance, ledger.currency)}: {words}"


def _bill_parts(party: str, bills: list[_Bill]) -> Iterator[tuple[int, str]]:
    for bill in bills:
        yield (bill.shares.total() if party == bill.creditor else 0) - bill.shares[party], f"for {bill.what}"


def _cash_parts(party: str, handed: Counter[tuple[str, str]]) -> Iterator[tuple[int, str]]:
    for (payer, payee), cents in handed.items():
        if party == payer != payee:
            yield cents, f"handed to {party_name(payee)}"
        elif party == payee != payer:
            yield -cents, f"received from {party_name(payer)}"
