"""Making the view of a tournament. It holds no secrets, so it is the same for every viewer."""

from collections.abc import Iterator

from referee.core.money import cash
from referee.core.words import short_ordinal
from referee.engine.night import Night
from referee.engine.tournament.seats import due_to_move
from referee.engine.tournament.state import Entrant, Tournament
from referee.table.view.standings import (
    ChairView,
    ClockView,
    EntrantView,
    LevelView,
    PrizeView,
    SeatMoveView,
    TableView,
    TournamentView,
)
from referee.tournament.structure import Structure
from referee.tournament.tables import by_table


def tournament_view(night: Night, currency: str) -> TournamentView | None:
    """Return the tournament that is running, or one that has ended with no hand dealt since."""
    tournament = night.running or night.just_finished
    if not tournament:
        return None
    structure, clock, names = tournament.structure, tournament.clock, night.names
    places, left = tournament.places, len(tournament.still_in)
    entrants = [
        _entrant(tournament, each, names[id], places.get(id), currency) for id, each in tournament.entrants.items()
    ]
    if tournament.finished:
        entrants.sort(key=lambda each: each.place or 0)
    return TournamentView(
        clock=ClockView(tuple(_levels(structure)), clock.played, clock.since, clock.started),
        finished=tournament.finished,
        currency=currency,
        entries=len(entrants),
        left=left,
        chips_in_play=tournament.chips_in_play,
        uncounted=tournament.uncounted,
        average=f"{round(tournament.chips_in_play / left) if left else structure.stack:,}",
        pool=tournament.pool,
        bounty=structure.bounty,
        rebuys_words=f"through level {structure.rebuy_until}" if structure.rebuy_until else "open",
        prizes=tuple(PrizeView(short_ordinal(place), prize) for place, prize in enumerate(tournament.prizes, 1)),
        entrants=tuple(entrants),
        tables=tuple(_tables(tournament, names)),
        moves=tuple(_moves(night, tournament)) if tournament.drawn and not tournament.finished else (),
    )


def _levels(structure: Structure) -> Iterator[LevelView]:
    number = 0
    for level in structure.levels:
        number += not level.is_break
        seconds = 60 * structure.minutes_of(level)
        rebuys = structure.rebuy is not None and number <= (structure.rebuy_until or number)
        if level.is_break:
            yield LevelView("Break", "", "", seconds, rebuys)
        else:
            ante = f"{level.ante:,}" if level.ante else ""
            yield LevelView(f"Level {number}", f"{level.small_blind:,} / {level.big_blind:,}", ante, seconds, rebuys)


def _entrant(tournament: Tournament, entrant: Entrant, name: str, place: int | None, currency: str) -> EntrantView:
    structure = tournament.structure
    standing = "Still in"
    if place:
        standing = short_ordinal(place) if tournament.finished else f"Out in {short_ordinal(place)}"
    elif entrant.chair:
        standing = f"Table {entrant.chair.table}, seat {entrant.chair.seat}"
    may_rebuy = bool(place) and structure.rebuy is not None
    if tournament.finished:  # losing heads-up is no end while rebuys are still to close
        may_rebuy = may_rebuy and place == 2 and bool(structure.rebuy_until) and not tournament.deal
    return EntrantView(
        seat=entrant.id,
        name=name,
        standing=standing,
        place=place,
        chips=entrant.chips,
        paid=entrant.paid,
        prize=entrant.prize,
        won=entrant.prize + entrant.bounties,
        bounty_words=f"with {cash(entrant.bounties, currency)} in bounties" if entrant.bounties else "",
        knockouts=entrant.knockouts,
        may_rebuy=may_rebuy,
        may_add_on=not place and structure.addon is not None and not entrant.added_on,
    )


def _tables(tournament: Tournament, names: dict[str, str]) -> Iterator[TableView]:
    seating = tournament.seating
    for number, ids in by_table(seating).items():
        yield TableView(number, tuple(ChairView(seating[id].seat, names[id]) for id in ids))


def _moves(night: Night, tournament: Tournament) -> Iterator[SeatMoveView]:
    names, tables = night.names, by_table(tournament.seating)
    for due in due_to_move(night, tournament):
        who, ids = names[due.player], [due.player]
        if due.stand_in:
            who, ids = f"The next big blind at table {due.leaves}", tables[due.leaves]
        where = f"table {due.to.table}, seat {due.to.seat}" if due.breaks else f"table {due.to.table}"
        yield SeatMoveView(tuple(names[id] for id in ids), due.to.table, f"{who} moves to {where}")
