"""A night's tournaments as plain results, from its last checkpoint and the entries since. No hand is replayed."""

from collections import Counter
from decimal import Decimal

from referee.core.entries import TournamentEntry
from referee.core.finishes import Finish, TournamentResult
from referee.core.money import decimal
from referee.core.verbs import Role, Verb
from referee.engine.tournament.state import Tournament
from referee.rulebook.book import Rulebook
from referee.rulebook.house import House
from referee.table.in_force import EntryInForce
from referee.table.playback import Playback
from referee.table.record import Checkpoint, Record
from referee.tournament.points import points

_BESIDE_A_HAND = (Verb.SEAT, Verb.AWAY, Verb.BACK, Verb.BUY_IN)  # with the tournament's own verbs


def has_a_tournament(start: Checkpoint, entries: list[EntryInForce]) -> bool:
    return bool(start.night.tournaments) or any(each.entry.verb is Verb.TOURNAMENT for each in entries)


def has_a_freeroll(start: Checkpoint, entries: list[EntryInForce]) -> bool:
    """Say whether a tournament may be running with no money in its pool to show it."""
    if start.night.running and not start.night.running.pool:
        return True
    terms = (dict(each.entry.settings) for each in entries if isinstance(each.entry, TournamentEntry))
    return any(each.get("buyin") == decimal(0) for each in terms)


def tournament_results(house: House, start: Checkpoint, entries: list[EntryInForce]) -> list[TournamentResult]:
    """Return the results by seat's id, for each tournament that anyone has entered."""
    if not has_a_tournament(start, entries):
        return []
    playback, in_a_hand = Playback(Rulebook(house), start, Record().rules), False
    for recorded in entries:
        verb = recorded.entry.verb
        in_a_hand = in_a_hand or recorded.deals
        if not in_a_hand or verb in _BESIDE_A_HAND or verb.usage.role is Role.TOURNAMENT:
            playback.run([recorded])
    return [_result(each) for each in playback.engine.night.tournaments if each.entrants]


def _result(tournament: Tournament) -> TournamentResult:
    places, field = tournament.places, len(tournament.entrants)
    sharing = Counter(places.values())
    finishes = []
    for id, entrant in tournament.entrants.items():
        place, earned = places.get(id), Decimal(0)
        if place and tournament.finished:
            earned = points(tournament.structure, field, place, entrant.paid, sharing[place])
        finishes.append(Finish(id, place, entrant.paid, entrant.prize, entrant.bounties, entrant.knockouts, earned))
    return TournamentResult.of(finishes, finished=tournament.finished)
