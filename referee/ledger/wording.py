"""What the terminal, a chat message and the web page all say about a ledger."""

from collections.abc import Collection, Mapping

from referee.core.entries import BANK
from referee.core.money import cash
from referee.core.results import FIGURES, Result
from referee.core.settle import EXACT_UP_TO
from referee.core.words import counted, listed
from referee.ledger.ledger import Ledger

UNSIGNED = frozenset({"bought", "cashed"})


def ranked(players: Mapping[str, Result]) -> list[tuple[str, Result]]:
    """The biggest winner first."""
    return sorted(players.items(), key=lambda player: -player[1].net)


def telling_figures(results: Collection[Result]) -> list[str]:
    """The figures worth a column: none that is zero for everyone, or that only repeats the net."""
    values = {figure: [getattr(result, figure) for result in results] for figure in FIGURES}
    shown = {figure: any(column) for figure, column in values.items()}
    shown["won"] = shown["unrecorded"] = shown["won"] and shown["unrecorded"]
    shown["net"], shown["balance"] = True, values["balance"] != values["net"]
    return [figure for figure in FIGURES if shown[figure]]


def figure_text(result: Result, figure: str, currency: str) -> str:
    return cash(getattr(result, figure), currency, signed=figure not in UNSIGNED)


def payments(ledger: Ledger) -> list[tuple[str, str, str]]:
    """Who pays, whom, and how much."""
    return [
        ("The bank" if payer == BANK else payer, "the bank" if payee == BANK else payee, cash(amount, ledger.currency))
        for payer, payee, amount in (ledger.settlement.transfers if ledger.settlement else ())
    ]


def verdict(ledger: Ledger) -> str:
    """The line above the payments, or above the obstacles to them."""
    if ledger.settlement is None:
        return "The night cannot be settled yet."
    transfers, fewest = ledger.settlement
    if not transfers:
        return "Nobody owes anything."
    if fewest:
        return f"Settle up in {counted(len(transfers), 'payment')}, the fewest possible:"
    return f"Settle up in {len(transfers)} payments (with over {EXACT_UP_TO} open balances, fewer might do):"


def obstacles(ledger: Ledger) -> list[str]:
    """Why there are no payments yet, each with its way out."""
    found = []
    if ledger.pot:
        pot = cash(ledger.pot, ledger.currency)
        found.append(f"{pot} is still in the pot. Play it out, or end it with `chop` or `NAME wins`.")
    if ledger.gap:
        off = f"{cash(abs(ledger.gap), ledger.currency)} {'more' if ledger.gap > 0 else 'less'}"
        holders = [name for name, result in ledger.players.items() if result.chips]
        recount = f"Count the chips still held by {listed(holders)}" if holders else "Check the buy-ins and counts"
        found.append(
            f"The counts come to {off} than the record. {recount}. If the gap stays, "
            "`gap share` spreads it over the table, and `gap NAME` gives it to one player."
        )
    return found


def footnotes(ledger: Ledger) -> list[str]:
    """What a reader needs to follow the figures."""
    figures = telling_figures(ledger.players.values())
    notes = []
    if "unrecorded" in figures:
        notes.append("Won comes from recorded hands, unrecorded from counts of chips; net is both.")
    if "balance" in figures:
        notes.append("Balance is still to be received (+) or paid (-), after cash, loans and debts.")
    if ledger.bank:
        amount = cash(abs(ledger.bank), ledger.currency)
        notes.append(
            f"The bank holds {amount} in cash." if ledger.bank < 0 else f"The bank paid out {amount} more than it took."
        )
    return notes
