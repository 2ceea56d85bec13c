"""Who sits where: the draw, and the moves that keep the tables level, by the Poker TDA's rules."""

import math
from collections.abc import Iterable, Mapping, Sequence
from hashlib import sha256
from random import Random
from typing import NamedTuple


class Chair(NamedTuple):
    """A table and a seat at it, both counted from 1."""

    table: int
    seat: int


class TableMove(NamedTuple):
    """One move that is called for."""

    player: str
    leaves: int
    to: Chair
    breaks: bool  # the table that the player leaves is being broken
    # The rule moves whoever is due the big blind. Where that is not known, `player` is only the one in the last seat.
    stand_in: bool = False


Seating = Mapping[str, Chair]  # of the players who are still in


def tables_needed(players: int, table_size: int) -> int:
    return max(1, math.ceil(players / table_size))


def draw(players: Sequence[str], table_size: int, random: Random) -> dict[str, Chair]:
    """Seat the players at random."""
    return seated_in_order(random.sample(players, len(players)), table_size)


def seated_in_order(players: Sequence[str], table_size: int) -> dict[str, Chair]:
    """Deal the players around as few tables as hold them, so that no table has two more than another."""
    tables = tables_needed(len(players), table_size)
    return {player: Chair(index % tables + 1, index // tables + 1) for index, player in enumerate(players)}


def by_table(seating: Seating) -> dict[int, list[str]]:
    """List each table's players, in the order of tables and seats."""
    tables: dict[int, list[str]] = {}
    for player in sorted(seating, key=seating.__getitem__):
        tables.setdefault(seating[player].table, []).append(player)
    return tables


def open_chair(seating: Seating, table_size: int, table: int | None = None) -> Chair | None:
    """Return the first empty seat at this table, or None if it is full.

    With no table given, it is at the shortest table that is not due to break, or at a new one if all are full.
    """
    tables = by_table(seating)
    if table is None:
        staying = list(tables)[: tables_needed(len(seating) + 1, table_size)]
        with_room = [number for number in staying if len(tables[number]) < table_size]
        table = min(with_room, key=lambda number: len(tables[number]), default=_first_free(tables))
    seat = _first_free(seating[player].seat for player in tables.get(table, ()))
    return Chair(table, seat) if seat <= table_size else None


def moves_due(
    seating: Seating, table_size: int, next_big_blinds: Iterable[str] = (), drawn: Seating | None = None
) -> list[TableMove]:
    """List the moves that break every table that can be broken, and leave none two players short of another.

    Tables break from the highest number down, and their players draw for the seats at the shortest tables. Those who
    have `drawn` a seat keep it while it is free. To balance, the player who is due the big blind leaves the fullest
    table. `next_big_blinds` lists players in the order that they are due it, as far as that is known.
    """
    tables = by_table(seating)
    chairs = dict(seating)
    moves: list[TableMove] = []

    def shortest_table() -> Chair:
        shortest = min(tables, key=lambda number: len(tables[number]))
        return Chair(shortest, _first_free(chairs[each].seat for each in tables[shortest]))

    def move(player: str, to: Chair, *, breaks: bool, stand_in: bool = False) -> None:
        moves.append(TableMove(player, chairs[player].table, to, breaks, stand_in))
        chairs[player] = to
        tables[to.table].append(player)

    extra = list(tables)[tables_needed(len(seating), table_size) :]
    leaving = [player for number in extra for player in tables.pop(number)]
    kept = {
        player: chair
        for player, chair in (drawn or {}).items()
        if player in leaving and chair.table in tables and chair.seat <= table_size and chair not in seating.values()
    }
    for player in sorted(leaving, key=lambda player: (player not in kept, _lot(player, seating))):
        move(player, kept.get(player) or shortest_table(), breaks=True)
    if kept:  # the tables are leveled once these players have sat down
        return sorted(moves, key=lambda each: each.to)
    due = list(next_big_blinds)
    while tables and max(map(len, tables.values())) - min(map(len, tables.values())) >= 2:
        fullest = max(reversed(tables), key=lambda number: len(tables[number]))
        player = next((each for each in due if each in tables[fullest]), tables[fullest][-1])
        tables[fullest].remove(player)
        move(player, shortest_table(), breaks=False, stand_in=player not in due)
    return moves


def _lot(player: str, seating: Seating) -> bytes:
    """Return a player's place in a fresh draw. It follows from where everyone sits, so a replay draws the same."""
    everyone = " ".join(f"{each} {chair.table} {chair.seat}" for each, chair in sorted(seating.items()))
    return sha256(f"{player} {everyone}".encode(errors="replace")).digest()


def _first_free(taken: Iterable[int]) -> int:
    numbers = set(taken)
    return min(set(range(1, len(numbers) + 2)) - numbers)
