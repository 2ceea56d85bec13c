"""Money outside the pot: buy-ins, counts, cash-outs, loans and debts."""

from collections.abc import Callable
from typing import Any

from referee.core.entries import ALL, BANK, BillEntry, How, MoneyEntry
from referee.core.errors import Breach, Illegal
from referee.core.money import share_out
from referee.core.postings import GAP, KITTY, Kind
from referee.core.verbs import Verb
from referee.engine import facts
from referee.engine.night import Night, Seat
from referee.engine.rulings import Outcome
from referee.engine.seating import those_meant

_ACCOUNTS = {BANK: "the bank", KITTY: "the kitty"}
_KITTY = Seat(KITTY, "the kitty")  # as a party to a bill


def buy_in(night: Night, entry: MoneyEntry, outcome: Outcome) -> None:
    amount = entry.amount
    if amount is None:  # as a correction may leave one that was made for a tournament
        raise Illegal("No tournament is running, so a buy-in needs an amount.", "Say how much.", rule="tournament")
    for seat in those_meant(night, entry):
        _buy(seat, amount, outcome)
        if entry.how is How.CASH:
            outcome.post(Kind.CASH, seat.id, BANK, amount)
        outcome.announce("buys_in", player=seat.name, amount=amount, terms=_terms(entry), chips=seat.chips)


def _terms(entry: MoneyEntry) -> str:
    return "in cash" if entry.how is How.CASH else "on credit"


def _buy(seat: Seat, amount: int, outcome: Outcome) -> None:
    seat.chips += amount
    seat.bought_in, seat.cashed_out = True, False
    outcome.post(Kind.BUY_IN, BANK, seat.id, amount)


def _sell(seat: Seat, amount: int, outcome: Outcome) -> None:
    seat.chips -= amount
    outcome.post(Kind.CASH_OUT, seat.id, BANK, amount)


def cover_shortfall(seat: Seat, outcome: Outcome) -> None:
    """Record a buy-in for a player who bought in and is below zero after a hand."""
    if seat.bought_in and seat.chips < 0:
        outcome.announce("pocket", player=seat.name, amount=-seat.chips)
        outcome.post(Kind.BUY_IN, BANK, seat.id, -seat.chips)
        seat.chips = 0


def _check_cash_chips(night: Night, seat: Seat, entry: MoneyEntry, outcome: Outcome) -> None:
    """Keep a tournament's stack from being taken for money."""
    only_tournaments = not (seat.bought_in or seat.played) and any(seat.id in t.entrants for t in night.tournaments)
    if only_tournaments and entry.amount and not entry.allow:
        cause = f"{seat.name} has had only tournament chips tonight, and this would be {outcome.cash(entry.amount)}."
        raise Breach(cause, "Prizes reach the ledger by themselves.", rule="tournament")


def count(night: Night, entry: MoneyEntry, outcome: Outcome) -> None:
    (seat,) = those_meant(night, entry)
    _check_cash_chips(night, seat, entry, outcome)
    counted = entry.amount or 0
    difference = counted - seat.chips
    if difference:
        more = "more" if difference > 0 else "less"
        outcome.announce("count_differs", player=seat.name, amount=counted, difference=abs(difference), more=more)
    else:
        outcome.announce("count_agrees", player=seat.name, amount=counted)
    outcome.post(Kind.COUNT, GAP, seat.id, difference)
    seat.chips = counted
    night.gap += difference
    if entry.verb is Verb.CASH_OUT:
        _sell(seat, counted, outcome)
        if entry.how is How.CASH:
            outcome.post(Kind.CASH, BANK, seat.id, counted)
        seat.cashed_out = True
        outcome.announce("cashes_out", player=seat.name, amount=counted, terms=_terms(entry))


def give(night: Night, entry: MoneyEntry, outcome: Outcome) -> None:
    payer, payee, amount = entry.player or "", entry.other or "", entry.amount or 0
    giver, taker = (None if id in _ACCOUNTS else night.seat(id) for id in (payer, payee))
    if payer == payee:
        raise Illegal("Money changes hands between two different parties, as in `Ann give Bob 5`.", rule="give")
    player = giver.name if giver else _ACCOUNTS[payer].capitalize()
    other = taker.name if taker else _ACCOUNTS[payee]
    if entry.how is not How.CHIPS:
        outcome.post(Kind.CASH, payer, payee, amount)
        return outcome.announce("gives", player=player, other=other, amount=amount)
    if not (giver and taker):
        raise Illegal("Chips go to and from the bank by `buyin` and `cashout`.", rule="give")
    _check_cash_chips(night, giver, entry, outcome)
    _sell(giver, amount, outcome)
    _buy(taker, amount, outcome)
    return outcome.announce("gives_chips", player=player, other=other, amount=amount)


def owe(night: Night, entry: BillEntry, outcome: Outcome) -> None:
    creditor = _KITTY if entry.creditor == KITTY else night.seat(entry.creditor or "")
    debtors = _sharing(night, entry, creditor)
    if debtors in ([], [creditor]) and (entry.player != ALL or entry.without):
        raise Illegal("A debt is between two different players, as in `Ann owe Bob 4`.", rule="owe")
    parts = list(zip(debtors, share_out(entry.amount or 0, len(debtors)), strict=True))
    for seat, part in parts:
        if seat is not creditor:
            outcome.post(Kind.OWE, seat.id, creditor.id, part)
    outcome.announce(
        "owed", player=creditor.name, parts=[(seat.name, part) for seat, part in parts], reason=entry.reason
    )
    if entry.player == ALL and (absent := [seat.name for seat in night.seats if not (seat in debtors or seat.visitor)]):
        outcome.announce("not_sharing", players=absent)


def _sharing(night: Night, entry: BillEntry, creditor: Seat) -> list[Seat]:
    """Return those named. `all` is everyone at the table, or once all have cashed out, everyone who did."""
    named = {night.seat(id).id for id in entry.debtors + entry.without}
    if entry.player == KITTY:
        return [_KITTY]
    if entry.player != ALL:
        return [seat for seat in night.seats if seat.id in named] or those_meant(night, entry)
    gone = [seat for seat in night.seats if seat.cashed_out]
    everyone = gone if gone and not any(seat.present for seat in night.seats) else those_meant(night, entry)
    sharing = {creditor.id, *(seat.id for seat in everyone), *(night.seat(id).id for id in entry.joining)} - named
    return [seat for seat in night.seats if seat.id in sharing]


def collect(night: Night, entry: MoneyEntry, outcome: Outcome) -> None:
    """Have each of the others pay a bounty or a side bet, in chips."""
    (winner,), amount = those_meant(night, entry), entry.amount or 0
    payers = [night.seat(id) for id in dict.fromkeys(entry.payers)]
    if winner in payers or not payers:
        raise Illegal(f"{winner.name} collects from other players.", "Name them after `from`.", rule="collect")
    if night.running:  # otherwise this may be the first money of a cash game
        _check_cash_chips(night, winner, entry, outcome)
    for seat, change in ((winner, amount * len(payers)), *((payer, -amount) for payer in payers)):
        seat.chips, seat.won, seat.played = seat.chips + change, seat.won + change, True
    for payer in payers:
        outcome.post(Kind.COLLECT, payer.id, winner.id, amount, night.hands or None)
    outcome.announce(facts.BountyCollected(winner.name, amount=amount, players=[payer.name for payer in payers]))
    for payer in payers:
        cover_shortfall(payer, outcome)


def record_net(night: Night, entry: MoneyEntry, outcome: Outcome) -> None:
    (seat,) = those_meant(night, entry)
    if (seat.played or seat.bought_in) and not entry.allow:
        advice = "`count` or `cashout` sets the chips, and `amend` corrects an entry."
        raise Breach(f"{seat.name} already has a result tonight, and this would add to it.", advice, rule="count")
    amount = entry.amount or 0
    seat.played, seat.visitor = True, False
    night.gap += amount
    outcome.post(Kind.NET, GAP, seat.id, amount)
    outcome.announce("net", parts=[(seat.name, amount)])


def close_gap(night: Night, entry: MoneyEntry, outcome: Outcome) -> None:
    if not night.gap:
        raise Illegal("The counts add up, so there is no gap to take.", "`ledger` shows the night.", rule="gap")
    sharers = [seat for seat in night.seats if seat.bought_in or seat.played] or night.seats
    seats = [night.seat(entry.other)] if entry.other else sharers
    sign = -1 if night.gap > 0 else 1
    parts = [(seat, sign * part) for seat, part in zip(seats, share_out(abs(night.gap), len(seats)), strict=True)]
    for seat, part in parts:
        outcome.post(Kind.GAP, GAP, seat.id, part)
    outcome.announce(facts.GapClosed(amount=abs(night.gap), parts=[(seat.name, part) for seat, part in parts]))
    night.gap = 0


def accept_estimates(night: Night, entry: MoneyEntry, outcome: Outcome) -> None:
    """Say that the estimates stand. No money moves: the ledger reads this entry from the record."""
    outcome.announce("estimates_accepted")


# Each takes its own verb's family of entry.
ENTRIES: dict[Verb, Callable[[Night, Any, Outcome], None]] = {
    Verb.BUY_IN: buy_in,
    Verb.COUNT: count,
    Verb.CASH_OUT: count,
    Verb.GIVE: give,
    Verb.OWE: owe,
    Verb.GAP: close_gap,
    Verb.COLLECT: collect,
    Verb.NET: record_net,
    Verb.ACCEPT: accept_estimates,
}
