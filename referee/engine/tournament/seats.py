"""A tournament's tables: the draw, moves, and when a move is due."""

from itertools import islice

from referee.core.entries import TableChangeEntry, TablesEntry
from referee.core.errors import Illegal
from referee.core.words import listed
from referee.engine.night import Night, Seat
from referee.engine.rulings import Outcome
from referee.engine.tournament.state import Tournament
from referee.tournament.tables import Chair, TableMove, by_table, moves_due, open_chair


def draw_seats(night: Night, entry: TablesEntry, outcome: Outcome) -> None:
    """Seat the players as they were drawn. After a correction, it may name too many or too few."""
    tournament = night.in_play()
    left, size = tournament.still_in, tournament.structure.table_size
    if not left:
        raise Illegal("Nobody has entered, so there are no seats to draw.", "Type `all buyin`.", rule="tables")
    if len(set(entry.players)) < len(entry.players):
        raise Illegal("That seats one player twice.", "`tables` alone makes the draw.", rule="tables")
    drawn = iter(entry.players)
    chairs = {
        id: Chair(table, seat)
        for table, count in enumerate(entry.sizes, 1)
        for seat, id in enumerate(islice(drawn, count), 1)
        if seat <= size
    }
    for entrant in left:
        entrant.chair, entrant.next_chair = chairs.get(entrant.id), None
    for entrant in left:
        entrant.chair = entrant.chair or open_chair(tournament.seating, size)
    tournament.drawn = True
    _sort_seats(night, tournament)
    night.dealer = night.big_blind = None
    names = night.names
    for table, ids in by_table(tournament.seating).items():
        outcome.announce("table_drawn", table=table, players=[names[id] for id in ids])
    announce_moves_due(night, tournament, outcome)


def move(night: Night, entry: TableChangeEntry, outcome: Outcome) -> None:
    tournament, seat = night.in_play(), night.seat(entry.player or "")
    seating, size = tournament.seating, tournament.structure.table_size
    if not tournament.drawn:
        raise Illegal("No seats have been drawn.", "`tables` draws them.", rule="tables")
    if seat.id not in seating:
        raise Illegal(f"{seat.name} is not in the tournament.", "Name a player who is still in.", rule="tournament")
    tables = by_table(seating)
    with_room = [table for table, ids in tables.items() if len(ids) < size and seat.id not in ids]
    if entry.table not in with_room:
        cause = f"Table {entry.table} is full." if entry.table in tables else f"Nobody is at table {entry.table}."
        if seating[seat.id].table == entry.table:
            cause = f"{seat.name} is at table {entry.table} already."
        advice = f"There is room at table {listed(with_room, 'or')}." if with_room else "`tables` draws again."
        raise Illegal(cause, advice, rule="tables")
    chair = tournament.entrants[seat.id].next_chair
    if not chair or chair.table != entry.table:
        chair = open_chair(seating, size, entry.table)
    _sit(night, tournament, seat, chair, outcome)


def give_a_chair(night: Night, tournament: Tournament, seat: Seat, outcome: Outcome) -> None:
    """Seat a late entry or a rebuy at the shortest table, if seats were drawn."""
    if tournament.drawn:
        _sit(night, tournament, seat, open_chair(tournament.seating, tournament.structure.table_size), outcome)


def _sit(night: Night, tournament: Tournament, seat: Seat, chair: Chair | None, outcome: Outcome) -> None:
    assert chair
    tournament.entrants[seat.id].chair = chair
    if night.big_blind == seat.id:  # the blinds do not follow a player to a new seat
        night.big_blind = None
    _sort_seats(night, tournament)
    outcome.announce("takes_a_seat", player=seat.name, table=chair.table, seat=chair.seat)
    announce_moves_due(night, tournament, outcome)


def _sort_seats(night: Night, tournament: Tournament) -> None:
    """Put the players who have chairs in their order, since hands are dealt clockwise through the night's seats."""
    seating = tournament.seating
    seated = iter(sorted((seat for seat in night.seats if seat.id in seating), key=lambda seat: seating[seat.id]))
    night.seats = [next(seated) if seat.id in seating else seat for seat in night.seats]


def due_to_move(night: Night, tournament: Tournament) -> list[TableMove]:
    """List the moves that would break a table or level them."""
    seating = tournament.seating
    next_big_blinds = []
    if night.big_blind:
        ids = [seat.id for seat in night.seats]
        at, table = ids.index(night.big_blind) + 1, tournament.table
        next_big_blinds = [id for id in ids[at:] + ids[:at] if id in seating and seating[id].table == table]
    drawn = {id: each.next_chair for id, each in tournament.entrants.items() if each.next_chair}
    return moves_due(seating, tournament.structure.table_size, next_big_blinds, drawn)


def announce_moves_due(night: Night, tournament: Tournament, outcome: Outcome) -> None:
    """Say who must move. A broken table's draw is kept, so that it stands in whatever order the players go."""
    if not tournament.drawn:
        return
    moves = due_to_move(night, tournament)
    drawn = {due.player: due.to for due in moves if due.breaks}
    for entrant in tournament.entrants.values():
        entrant.next_chair = drawn.get(entrant.id)
    for due in moves:
        phrase = "table_breaks" if due.breaks else "table_short_of_anyone" if due.stand_in else "table_short"
        name = night.seat(due.player).name
        outcome.announce(phrase, player=name, leaves=due.leaves, table=due.to.table, seat=due.to.seat)
