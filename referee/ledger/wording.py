"""What the terminal, a chat message and the web page all say about a ledger."""

from collections.abc import Collection, Mapping

from referee.core.finishes import Finish, TournamentResult
from referee.core.money import cash
from referee.core.results import Result
from referee.core.words import a_few, counted, listed, ordinal
from referee.journal.club import how_to_accept
from referee.ledger.ledger import Ledger
from referee.ledger.parties import party_name, payment_words, settling_up
from referee.ledger.payments import payment_told

UNSIGNED = frozenset({"bought", "cashed", "entries", "prizes"})
_COLUMNS = ("bought", "cashed", "won", "unrecorded", "entries", "prizes", "net", "balance")

_OVER = "The likely causes are a buy-in that was not entered, chips counted twice, or a mistyped count."
_SHORT = "The likely causes are chips that were not counted, a buy-in entered twice, or a mistyped count."


def ranked(players: Mapping[str, Result]) -> list[tuple[str, Result]]:
    """The biggest winner first."""
    return sorted(players.items(), key=lambda player: -player[1].net)


def telling_figures(results: Collection[Result]) -> list[str]:
    """The figures worth a column: none that is zero for everyone, or that only repeats the net."""
    values = {figure: [getattr(result, figure) for result in results] for figure in _COLUMNS}
    shown = {figure: any(column) for figure, column in values.items()}
    if not (shown["entries"] or shown["prizes"]):
        shown["won"] = shown["unrecorded"] = shown["won"] and shown["unrecorded"]
    shown["net"], shown["balance"] = True, values["balance"] != values["net"]
    return [figure for figure in _COLUMNS if shown[figure]]


def figure_text(result: Result, figure: str, currency: str) -> str:
    return cash(getattr(result, figure), currency, signed=figure not in UNSIGNED)


def standing(balance: int, currency: str) -> str:
    """To follow a name."""
    if not balance:
        return "is all square"
    return f"{'is owed' if balance > 0 else 'owes'} {cash(abs(balance), currency)}"


def payments(ledger: Ledger) -> list[tuple[str, str, str]]:
    """Who pays, whom, and how much."""
    return payment_words(ledger.due, ledger.currency)


def verdict(ledger: Ledger) -> str:
    """The line above the payments, or above the obstacles to them."""
    if ledger.due is None and ledger.settlement is None:
        return "The night cannot be settled yet."
    if ledger.tab is None:
        return settling_up(ledger.due)
    what = "With that, settle up" if ledger.earlier else "Settle up"
    return settling_up(ledger.due, what, unfinished=bool(ledger.tab.unfinished), square=ledger.tab.is_square)


def other_nights(ledger: Ledger) -> list[str]:
    """What comes before the verdict: how the rest of the tab bears on this night."""
    lines = [f"Earlier nights are not counted here. {ledger.trouble}"] if ledger.trouble else []
    if ledger.void:
        lines.append("This night is void, so it is off the tab and the standings.")
    if ledger.tab and ledger.tab.unfinished:
        nights = a_few(list(ledger.tab.unfinished))
        lines.append(f"The money does not add up yet in {nights}, so these payments leave that out.")
    if ledger.tab:
        lines += [f"{payment_told(payment)}." for payment in ledger.tab.paid_since]
    if ledger.settled:
        lines.append("This night is marked as settled, so its results are off the tab.")
    if ledger.tab and ledger.tab.later:
        lines.append("Later nights are not counted here. `referee tab` has what is open now.")
    if not ledger.earlier:
        return lines
    if (alone := payment_words(ledger.settlement, ledger.currency)) and not (ledger.settled or pays_old_debts(ledger)):
        lines.append(f"This night alone: {'; '.join(f'{payer} pays {payee} {sum}' for payer, payee, sum in alone)}.")
    earlier = sorted(ledger.earlier.items(), key=lambda party: -party[1])
    balances = (f"{party_name(party)} {cash(cents, ledger.currency, signed=True)}" for party, cents in earlier)
    return [*lines, f"Open from earlier nights: {listed(balances)}."]


def pays_old_debts(ledger: Ledger) -> bool:
    """Money for an old debt changed hands tonight, so by this night alone it would have to go back."""
    return any(ledger.earlier.get(party, 0) > 0 for party in ledger.received)


def obstacles(ledger: Ledger) -> list[str]:
    """Why there are no payments yet, each with its way out."""
    found = []
    if ledger.pot:
        pot = cash(ledger.pot, ledger.currency)
        found.append(f"{pot} is still in the pot. Play it out, or end it with `chop` or `NAME wins`.")
    if ledger.running:
        at_stake = f", with {cash(ledger.pool, ledger.currency)} to be won" if ledger.pool else ""
        found.append(
            f"The tournament is still running{at_stake}. "
            "Play it out, or make a deal with `chop icm`, `chop chips` or `chop even`."
        )
    if ledger.gap:
        off = f"{cash(abs(ledger.gap), ledger.currency)} {'more' if ledger.gap > 0 else 'less'}"
        holders = [name for name, result in ledger.players.items() if result.chips]
        recount = f"Count the chips still held by {listed(holders)}" if holders else "Check the buy-ins and counts"
        found.append(
            f"The counts come to {off} than the record. {recount}. If the gap stays, "
            "`gap share` spreads it over the table, and `gap NAME` gives it to one player."
        )
        found += [f"A likely cause: {cause}" if at == 0 else f"Or: {cause}" for at, cause in enumerate(ledger.causes)]
        if not ledger.causes:
            found.append(f"No one slip explains it exactly. {_OVER if ledger.gap > 0 else _SHORT}")
    if ledger.estimated:
        found.append(
            f"The results of {listed(ledger.estimated)} rest on an estimated pot. "
            "Count their chips, or type `accept` to let the estimates stand."
        )
    return found + [estimated_night(night) for night in ledger.estimated_nights]


def estimated_night(night: str) -> str:
    return f"The results of {night} rest on an estimated pot. {how_to_accept(night)}"


def marked(name: str, ledger: Ledger) -> str:
    """A player's name, as it heads a result."""
    return f"{name} (estimated)" if name in ledger.estimated else name


def footnotes(ledger: Ledger) -> list[str]:
    """What a reader needs to follow the figures."""
    figures = telling_figures(ledger.players.values())
    notes = []
    if "entries" in figures:
        notes.append("Entries count rebuys, add-ons and fees. Prizes count bounties.")
        if "won" in figures or "unrecorded" in figures:
            notes.append("Won comes from recorded cash hands, and unrecorded from counts of cash chips.")
    elif "unrecorded" in figures:
        notes.append("Won comes from recorded hands, unrecorded from counts of chips; net is both.")
    if "balance" in figures:
        notes.append("Balance is still to be received (+) or paid (-), after cash, loans and debts.")
    if ledger.bank:
        amount = cash(abs(ledger.bank), ledger.currency)
        notes.append(
            f"The bank holds {amount} in cash." if ledger.bank < 0 else f"The bank paid out {amount} more than it took."
        )
    if ledger.kitty:
        amount = cash(abs(ledger.kitty), ledger.currency)
        notes.append(f"The kitty is owed {amount}." if ledger.kitty > 0 else f"The kitty owes {amount}.")
    return notes


def tournament_titles(ledger: Ledger) -> list[tuple[str, TournamentResult]]:
    """Give each of the night's tournaments its heading."""
    titled = []
    for number, tournament in enumerate(ledger.tournaments, 1):
        title = f"Tournament {number}" if len(ledger.tournaments) > 1 else "Tournament"
        titled.append((f"{title} {'results' if tournament.finished else 'so far'}", tournament))
    return titled


def place_words(finish: Finish) -> str:
    return ordinal(finish.place).capitalize() if finish.place else "Still in"


def finish_words(finish: Finish, currency: str) -> list[str]:
    """Say what a player paid and won in a tournament."""
    words = [f"paid {cash(finish.paid, currency)}"]
    if finish.prize:
        words.append(f"prize {cash(finish.prize, currency)}")
    if finish.bounties:
        words.append(f"bounties {cash(finish.bounties, currency)}")
    if finish.knockouts:
        words.append(counted(finish.knockouts, "knockout"))
    return words
