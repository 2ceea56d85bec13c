"""Going out of a tournament: knockouts and bounties, places, deals and the prizes."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from referee.core.entries import AwardEntry, BustEntry, DealKind
from referee.core.errors import Illegal
from referee.core.money import share_out
from referee.core.postings import BOUNTIES, POOL, Kind
from referee.core.words import a_few
from referee.engine.night import Night, Seat
from referee.engine.rulings import Outcome
from referee.engine.tournament.clock import Clock
from referee.engine.tournament.seats import announce_moves_due
from referee.engine.tournament.state import Entrant, Tournament
from referee.tournament.deals import DEALS
from referee.tournament.prizes import check_enough_players, tied

DEAL_WORDS = {DealKind.ICM: "by ICM", DealKind.CHIPS: "by chips", DealKind.EVEN: "evenly", DealKind.AGREED: "as agreed"}


def entrant_in(night: Night, id: str) -> Entrant:
    """Return a player who is still in, or refuse."""
    tournament, name = night.in_play(), night.seat(id).name
    if id not in tournament.entrants:
        raise Illegal(f"{name} has not entered.", f"`{name} buyin` enters.", rule="tournament")
    if not tournament.is_in(id):
        advice = "`undo` or `strike` takes back a mistake."
        if tournament.structure.rebuy is not None:
            advice = f"`{name} rebuy` buys back in, and {advice}"
        raise Illegal(f"{name} is out already.", advice, rule="tournament")
    return tournament.entrants[id]


def check_the_field(tournament: Tournament) -> None:
    """Refuse to play with too few entries."""
    if len(tournament.entrants) < 2:
        advice = "`all buyin` enters everyone, and `NAME buyin` enters one."
        raise Illegal("A tournament takes two players or more.", advice, rule="tournament")
    check_enough_players(tournament.structure.prizes, len(tournament.entrants))


def bust(night: Night, entry: BustEntry, outcome: Outcome) -> None:
    tournament, loser = night.in_play(), entrant_in(night, entry.player or "")
    check_the_field(tournament)
    name = night.seat(loser.id).name
    winners = [entrant_in(night, id) for id in dict.fromkeys(entry.by)]
    if loser in winners:
        raise Illegal(f"Someone else knocks {name} out.", "Name that player after `by`.", rule="tournament")
    if tournament.structure.bounty and not winners:
        cause = f"There is a bounty on {name}."
        raise Illegal(cause, f"Say who gets it, as in `{name} busts by NAME`.", rule="bounty")
    if entry.tied and not tournament.out:
        cause = f"Nobody is out for {name} to tie with."
        raise Illegal(cause, "Put the first of them out without `tied`.", rule="tournament")
    if winners:
        for winner, chips in zip(winners, share_out(loser.chips, len(winners)), strict=True):
            winner.chips += chips
    tournament.uncounted = True
    if not entry.tied:
        put_out(night, [loser], outcome)
    else:
        sharing, tournament.out = tournament.out[-1], tournament.out[:-1]
        put_out(night, [*(tournament.entrants[id] for id in sharing), loser], outcome, by_word=True)
    credit_knockout(night, loser, winners, outcome)
    go_on_or_finish(night, outcome)


def put_out(night: Night, losers: Sequence[Entrant], outcome: Outcome, *, by_word: bool = False) -> None:
    """Give these players the lowest place that is open, which they share by their stacks or by the table's word."""
    tournament = night.in_play()
    tournament.out += (tuple(loser.id for loser in losers),)
    for loser in losers:
        loser.chips, loser.chair = 0, None
    place = len(tournament.entrants) - sum(map(len, tournament.out)) + 1
    names = [night.seat(loser.id).name for loser in losers]
    tie = "share_a_place" if by_word else "go_out_tied"
    outcome.announce("goes_out" if len(losers) == 1 else tie, players=names, place=place)


def credit_knockout(night: Night, loser: Entrant, winners: Sequence[Entrant], outcome: Outcome) -> None:
    if not winners:
        return
    bounty = night.in_play().structure.bounty
    parts = []
    for winner, part in zip(winners, share_out(bounty, len(winners)), strict=True):
        winner.knockouts += 1
        winner.bounties += part
        outcome.post(Kind.BOUNTY, BOUNTIES, winner.id, part)
        parts.append((night.seat(winner.id).name, part))
    name = night.seat(loser.id).name
    if bounty:
        outcome.announce("bounty_won", player=name, parts=parts)
    else:
        outcome.announce("knocked_out", player=name, players=[winner for winner, _ in parts])


def go_on_or_finish(night: Night, outcome: Outcome) -> None:
    tournament = night.in_play()
    left = tournament.still_in
    if len(left) > 1:
        outcome.announce("players_left", count=len(left))
        announce_moves_due(night, tournament, outcome)
        return
    left[0].chips = tournament.chips_in_play
    outcome.announce("champion", player=night.seat(left[0].id).name)
    _finish(night, left, tournament.prizes[:1], {left[0].id: 0}, outcome)


def make_a_deal(night: Night, entry: AwardEntry, outcome: Outcome) -> None:
    assert entry.deal
    tournament = night.in_play()
    check_the_field(tournament)
    if entry.deal is DealKind.AGREED:
        standing = shares = _agreed_shares(night, entry, outcome)
    else:
        shares = deal_shares(tournament, entry.deal)
        standing = {entrant.id: entrant.chips if _is_counted(tournament) else 0 for entrant in tournament.still_in}
    left = sorted(tournament.still_in, key=lambda entrant: (-standing[entrant.id], -entrant.chips))
    tournament.deal = entry.deal
    outcome.announce("deal", how=DEAL_WORDS[entry.deal], players=[night.seat(entrant.id).name for entrant in left])
    _finish(night, left, [shares[entrant.id] for entrant in left], standing, outcome)


def _agreed_shares(night: Night, entry: AwardEntry, outcome: Outcome) -> dict[str, int]:
    """Return the amounts that the players named, which must give out exactly the prizes that are left."""
    tournament = night.in_play()
    named = [(entrant_in(night, id).id, cents) for amounts in entry.amounts for id, cents in amounts]
    left = [entrant.id for entrant in tournament.still_in]
    total, to_share = sum(cents for _, cents in named), sum(tournament.prizes[: len(left)])
    if sorted(id for id, _ in named) != sorted(left):
        cause = f"The deal needs one amount each for {a_few([night.seat(id).name for id in left], 10)}."
        raise Illegal(cause, f"They share {outcome.cash(to_share)}.", rule="tournament")
    if total != to_share:
        cause = f"Those amounts add up to {outcome.cash(total)}, and {outcome.cash(to_share)} is left to share."
        advice = "Leave the bounties out." if tournament.structure.bounty else "Change one of them."
        raise Illegal(cause, advice, rule="tournament")
    return dict(named)


def deal_shares(tournament: Tournament, deal: DealKind) -> dict[str, int]:
    """Return what a deal would give each player who is left, or refuse it."""
    left = sorted(tournament.still_in, key=lambda entrant: -entrant.chips)
    if deal is not DealKind.EVEN and not _is_counted(tournament):
        counted, in_play = sum(entrant.chips for entrant in left), tournament.chips_in_play
        cause = f"The counts add up to {counted:,}, and {in_play:,} chips are in play."
        if tournament.uncounted or counted == in_play:
            cause = "No chips have been counted since the last player went out."
        raise Illegal(cause, "Give each stack, as in `NAME count 6000`, or use `chop even`.", rule="count")
    shares = DEALS[deal]([entrant.chips for entrant in left], tournament.prizes)
    return {entrant.id: share for entrant, share in zip(left, shares, strict=True)}


def _is_counted(tournament: Tournament) -> bool:
    total = sum(entrant.chips for entrant in tournament.entrants.values())
    return total == tournament.chips_in_play and not tournament.uncounted


def _finish(
    night: Night, left: list[Entrant], shares: Sequence[int], standing: Mapping[str, int], outcome: Outcome
) -> None:
    """Pay the prizes. Those who are left come first place first, and share a place if their `standing` is equal."""
    tournament = night.in_play()
    prizes, places = tournament.prizes, tournament.places
    for ids in tournament.out:
        for id, prize in zip(ids, tied(prizes, places[ids[0]], len(ids)), strict=True):
            tournament.entrants[id].prize = prize
    for entrant, share in zip(left, shares, strict=True):
        entrant.prize = share
        entrant.bounties += tournament.structure.bounty
        outcome.post(Kind.BOUNTY, BOUNTIES, entrant.id, tournament.structure.bounty)
    by_standing = groupby(left, key=lambda entrant: standing[entrant.id])
    tournament.out += tuple(reversed([tuple(entrant.id for entrant in level) for _, level in by_standing]))
    paid = [tournament.entrants[id] for ids in reversed(tournament.out) for id in ids if tournament.entrants[id].prize]
    for entrant in paid:
        outcome.post(Kind.PRIZE, POOL, entrant.id, entrant.prize)
    if paid:
        outcome.announce("prizes", parts=[(night.seat(entrant.id).name, entrant.prize) for entrant in paid])
    if tournament.structure.bounty:
        names = [night.seat(entrant.id).name for entrant in left]
        outcome.announce("own_bounty", players=names, amount=tournament.structure.bounty)
    tournament.clock = Clock(tournament.clock.elapsed(outcome.time), started=tournament.clock.started)
    tournament.ended, tournament.hands = outcome.entry, night.hands
    night.big_blind = None


def reopen(night: Night, seat: Seat, outcome: Outcome) -> None:
    """Take the prizes back, if the player who has just lost heads-up rebuys before the last level for it has ended."""
    tournament = night.just_finished
    if not (tournament and tournament.structure.rebuy_until and tournament.is_open(outcome.time)):
        return
    if tournament.deal or tournament.places.get(seat.id) != 2:
        return
    winner = tournament.entrants[tournament.out[-1][0]]
    winner.bounties -= tournament.structure.bounty
    outcome.post(Kind.PRIZE, winner.id, BOUNTIES, tournament.structure.bounty)  # as `BOUNTY`, it would read as paid in
    for entrant in tournament.entrants.values():
        outcome.post(Kind.PRIZE, entrant.id, POOL, entrant.prize)
        entrant.prize = 0
    tournament.out, tournament.ended = tournament.out[:-1], 0
    outcome.announce("reopened")
