"""Buying into a tournament, buying more chips, and counting them."""

from referee.core.entries import ALL, BANK, How, MoneyEntry
from referee.core.errors import Illegal
from referee.core.money import CHIP
from referee.core.postings import BOUNTIES, KITTY, POOL, Kind
from referee.engine.night import Night, Seat
from referee.engine.rulings import Outcome
from referee.engine.tournament.finishing import entrant_in, reopen
from referee.engine.tournament.seats import give_a_chair
from referee.engine.tournament.state import Entrant, Tournament
from referee.tournament.structure import MAX_PLAYERS


def buy_in(night: Night, entry: MoneyEntry, outcome: Outcome) -> None:
    tournament = night.in_play()
    structure = tournament.structure
    seats = _entering(night, tournament, entry)
    _check_open(tournament, "Late entries", outcome)
    if len(tournament.entrants) + len(seats) > MAX_PLAYERS:
        cause = f"That is past the limit of {MAX_PLAYERS} players in a tournament."
        raise Illegal(cause, "Enter fewer.", rule="limit")
    for seat in seats:
        seat.away = seat.visitor = seat.cashed_out = False
        entrant = tournament.entrants[seat.id] = Entrant(seat.id)
        price = _sell_a_stack(tournament, entrant, entry, outcome, structure.buyin, structure.bounty, structure.fee)
    names = [seat.name for seat in seats]
    outcome.announce("enters", players=names, amount=price, terms=_terms(entry), stack=structure.stack)
    outcome.announce("pool", amount=tournament.pool)
    for seat in seats:
        give_a_chair(night, tournament, seat, outcome)


def _entering(night: Night, tournament: Tournament, entry: MoneyEntry) -> list[Seat]:
    """Return those meant. `all` is everyone at the table, or once all have cashed out, everyone who did."""
    if entry.player != ALL:
        seat = night.seat(entry.player or "")
        if seat.id in tournament.entrants:
            advice = "`rebuy` is for a player who is out, and `addon` for one who is in."
            raise Illegal(f"{seat.name} has entered already.", advice, rule="tournament")
        return [seat]
    everyone = [seat for seat in night.seats if seat.present] or [seat for seat in night.seats if seat.cashed_out]
    seats = [seat for seat in everyone if seat.id not in tournament.entrants]
    if not seats:
        raise Illegal("Nobody at the table is still to enter.", "`seat NAME` adds a player.", rule="tournament")
    return seats


def rebuy(night: Night, entry: MoneyEntry, outcome: Outcome) -> None:
    seat = night.seat(entry.player or "")
    reopen(night, seat, outcome)
    tournament = night.in_play()
    structure = tournament.structure
    if structure.rebuy is None:
        advice = "`tournament rebuy=PRICE` allows them."
        raise Illegal("This tournament has no rebuys.", advice, rule="rebuy")
    if seat.id not in tournament.entrants:
        raise Illegal(f"{seat.name} has not entered.", f"`{seat.name} buyin` enters.", rule="tournament")
    _check_open(tournament, "Rebuys", outcome)
    if tournament.is_in(seat.id):
        cause = f"A rebuy is for a player with no chips, and {seat.name} is still in."
        raise Illegal(cause, f"Type `{seat.name} busts` first.", rule="rebuy")
    others = (tuple(id for id in tied if id != seat.id) for tied in tournament.out)
    tournament.out = tuple(filter(None, others))
    entrant = tournament.entrants[seat.id]
    entrant.rebuys += 1
    price = _sell_a_stack(tournament, entrant, entry, outcome, structure.rebuy, structure.bounty)
    outcome.announce("rebuys", player=seat.name, amount=price, terms=_terms(entry), stack=structure.stack)
    outcome.announce("pool", amount=tournament.pool)
    give_a_chair(night, tournament, seat, outcome)


def add_on(night: Night, entry: MoneyEntry, outcome: Outcome) -> None:
    tournament = night.in_play()
    structure = tournament.structure
    if structure.addon is None:
        advice = "`tournament addon=PRICE` allows them."
        raise Illegal("This tournament has no add-ons.", advice, rule="addon")
    meant = tournament.still_in if entry.player == ALL else [entrant_in(night, entry.player or "")]
    buyers = [entrant for entrant in meant if not entrant.added_on]
    if not buyers:
        who = "Everyone who is in" if entry.player == ALL else night.seat(meant[0].id).name
        advice = "There is one for each player. `undo` or `strike` takes back a mistake."
        raise Illegal(f"{who} has had the add-on already.", advice, rule="addon")
    for entrant in buyers:
        entrant.added_on = True
        _sell_a_stack(tournament, entrant, entry, outcome, structure.addon)
    names = [night.seat(entrant.id).name for entrant in buyers]
    outcome.announce("adds_on", players=names, amount=structure.addon, terms=_terms(entry), stack=structure.stack)
    outcome.announce("pool", amount=tournament.pool)


def _check_open(tournament: Tournament, what: str, outcome: Outcome) -> None:
    if not tournament.is_open(outcome.time):
        last, number = tournament.structure.rebuy_until, tournament.level_number(outcome.time)
        advice = f"To open them for this level, type `tournament rebuy_until={number}`."
        raise Illegal(f"{what} closed after level {last}, and this is level {number}.", advice, rule="rebuy_until")


def _sell_a_stack(
    tournament: Tournament,
    entrant: Entrant,
    entry: MoneyEntry,
    outcome: Outcome,
    to_pool: int,
    bounty: int = 0,
    fee: int = 0,
) -> int:
    """Take the money and hand over the chips. Returns the whole price."""
    price = to_pool + bounty + fee
    if entry.amount not in (None, to_pool, price):
        cause = f"In this tournament that costs {outcome.cash(price)}, not {outcome.cash(entry.amount or 0)}."
        raise Illegal(cause, "Leave the amount out.", rule="tournament")
    outcome.post(Kind.ENTRY, entrant.id, POOL, to_pool)
    outcome.post(Kind.BOUNTY, entrant.id, BOUNTIES, bounty)
    outcome.post(Kind.ENTRY_FEE, entrant.id, KITTY, fee)
    if entry.how is How.CASH:
        outcome.post(Kind.CASH, entrant.id, BANK, price)
    tournament.pool += to_pool
    entrant.paid += price
    entrant.chips += tournament.structure.stack
    return price


def _terms(entry: MoneyEntry) -> str:
    return "in cash" if entry.how is How.CASH else "on credit"


def count(night: Night, entry: MoneyEntry, outcome: Outcome) -> None:
    tournament, entrant = night.in_play(), entrant_in(night, entry.player or "")
    name = night.seat(entrant.id).name
    chips, part = divmod(entry.amount or 0, CHIP)
    if part:
        raise Illegal("Tournament chips are whole.", f"Give a number, as in `{name} count 6000`.", rule="count")
    if not chips:
        raise Illegal(f"With no chips, {name} is out.", f"Type `{name} busts`.", rule="count")
    if chips > tournament.chips_in_play:
        raise Illegal(f"Only {tournament.chips_in_play:,} chips are in play.", "Count again.", rule="count")
    entrant.chips, tournament.uncounted = chips, False
    total = sum(each.chips for each in tournament.entrants.values())
    outcome.announce("chips_counted", player=name, chips=chips, total=total, in_play=tournament.chips_in_play)
