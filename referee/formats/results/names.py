"""Which player each sitting belongs to, under a name that can be seated and typed."""

from collections import Counter, defaultdict
from datetime import datetime
from typing import NamedTuple

from referee.core.words import caseless, listed
from referee.formats.foreign.names import MAX_NAME
from referee.formats.results.layouts import Arrangement, Sitting
from referee.notation.vocabulary import is_reserved


class Names(NamedTuple):
    players: dict[Sitting, str]
    online_ids: dict[str, str]  # the name for each of PokerNow's ids
    notes: list[str]


def names_in(layouts: list[Arrangement], starts: dict[Sitting, datetime]) -> Names:
    online = [sitting for layout in layouts if layout.poker_now for sitting in layout.sittings if sitting.id]
    online_ids, notes = _online_names(online, starts)
    written = {
        sitting: online_ids[sitting.id] if layout.poker_now and sitting.id else _clean(sitting.name.text)
        for layout in layouts
        for sitting in layout.sittings
    }
    # Of `Ann`, `ann` and `Ann.`, the one written most often, and then the plainest.
    counts = Counter(written.values())
    spellings: dict[str, str] = {}
    for name in sorted(counts, key=lambda name: (-counts[name], len(name.encode()), name.islower())):
        spellings.setdefault(_key(name), name)
    players = {sitting: spellings[_key(name)] for sitting, name in written.items()}
    return Names(players, {id: spellings[_key(name)] for id, name in online_ids.items()}, notes)


def _online_names(sittings: list[Sitting], starts: dict[Sitting, datetime]) -> tuple[dict[str, str], list[str]]:
    """Each id goes by its first nickname, or by a later one that is another id's first. Those two are one player."""
    nicknames: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for sitting in sorted(sittings, key=lambda each: (starts[each], -each.name.row)):  # the newest row is first
        name = _clean(sitting.name.text)
        nicknames[sitting.id].setdefault(_key(name), name)
    names, notes = {}, []
    firsts = Counter(next(iter(found)) for found in nicknames.values())
    for id, found in nicknames.items():
        first, *later = found
        key = next((key for key in later if firsts[key] and firsts[first] == 1), first)
        firsts[first] -= 1
        firsts[key] += 1
        names[id] = found.pop(key)
        if found:
            notes.append(f"{names[id]} also played as {listed(found.values())}, under the same id.")
    ids = Counter(map(_key, names.values()))
    shared = {_key(name): name for name in names.values() if ids[_key(name)] > 1}
    return names, notes + [f"{name} has {ids[key]} ids, which are read as one player." for key, name in shared.items()]


def _key(name: str) -> str:
    return caseless(name).rstrip(".") or name


def _clean(name: str) -> str:
    name = name.replace('"', "'")[:MAX_NAME].strip()
    if name[:2] in ("'=", "'+", "'-", "'@"):  # put there so that a spreadsheet sees no formula
        name = name[1:]
    return f"{name} (player)".strip() if is_reserved(name) or not name else name
