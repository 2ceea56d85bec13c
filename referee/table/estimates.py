"""Whose results rest on a `pot` estimate. The size of such a pot is known, but not who put in how much of it."""

from collections.abc import Mapping

from referee.core.postings import POT, Kind
from referee.core.results import Accounts, paid_up
from referee.core.verbs import Role, Verb
from referee.table.booking import books_of
from referee.table.in_force import in_force
from referee.table.record import Event


def estimated_players(events: list[Event], names: Mapping[str, str]) -> list[str]:
    """Name those whose results rest on an estimate, in a night that stands alone. Once they have paid up, none does."""
    seats = estimated_seats(events)
    players = list(dict.fromkeys(name for id, name in names.items() if id in seats))
    accounts = Accounts.of((posting for event in events for posting in event.postings), names)
    return [] if paid_up(players, {}, [accounts]) else players


def estimated_seats(events: list[Event], settled: int = 0) -> set[str]:
    """Find the seats that were in a hand with an estimate, and have been neither counted nor accepted since.

    `events` is the whole record. Estimates up to the entry `settled` were paid up, so they are passed over.
    """
    booked = books_of(posting for event in events for posting in event.postings)
    in_doubt: set[str] = set()  # from earlier hands
    in_hand: set[str] = set()
    hand_is_estimated = in_a_tournament = False
    for recorded in in_force(events):
        if recorded.struck:
            continue
        verb, player = recorded.entry.verb, recorded.entry.player or events[recorded.number - 1].by
        if recorded.deals:
            if hand_is_estimated:
                in_doubt |= in_hand
            in_hand, hand_is_estimated = set(), False
        if player and verb.usage.role is Role.MOVE:  # one who folds may have put in money that nobody recorded
            in_hand.add(player)
        for posting in booked.get(recorded.number, ()):
            if posting.payee == POT:
                in_hand.add(posting.payer)
            if posting.kind is Kind.ESTIMATE and recorded.number > settled:
                hand_is_estimated = True
            if posting.kind in (Kind.ENTRY, Kind.PRIZE):
                in_a_tournament = posting.kind is Kind.ENTRY
        # A count of tournament chips proves no money.
        if verb is Verb.CASH_OUT or (verb is Verb.COUNT and not in_a_tournament):
            in_doubt.discard(player)
            in_hand.discard(player)
        elif verb is Verb.MISDEAL:  # everyone takes back what they really put in
            hand_is_estimated = False
        elif verb is Verb.ACCEPT:
            in_doubt, hand_is_estimated = set(), False
    if hand_is_estimated:
        in_doubt |= in_hand
    # Results sum to zero, so the last one follows from the others. If it does not, there is a gap.
    return in_doubt if len(in_doubt) > 1 else set()
