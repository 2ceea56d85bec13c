"""Keeping each stored entry with its person, when a correction changes who was seated."""

from referee.core.entries import ALL, BANK, Entry
from referee.core.verbs import Verb
from referee.core.words import caseless
from referee.engine.night import Night


def respelled(entry: Entry, night: Night) -> Entry:
    """Release 1.0 let an amended `seat` lengthen a name, and went on finding the player by the start of it."""
    ids = [seat.id for seat in night.seats]

    def now(id: str) -> str:
        if id in ids or id in (ALL, BANK):
            return id
        fits = [other for other in ids if caseless(other).startswith(caseless(id))]
        return fits[0] if len(fits) == 1 else id

    names = entry.names if entry.verb is Verb.SEAT else tuple(map(now, entry.names))
    player, other = entry.player and now(entry.player), entry.other and now(entry.other)
    if (player, other, names) == (entry.player, entry.other, entry.names):
        return entry
    return entry._replace(player=player, other=other, names=names)
