"""A tournament that was played elsewhere, as the entries that a dealer would have made."""

import math
from dataclasses import dataclass, field
from datetime import datetime
from itertools import groupby
from typing import NamedTuple

from referee.core.errors import Unreadable
from referee.core.finishes import TournamentResult
from referee.core.money import decimal
from referee.formats.results.figures import Figures
from referee.formats.results.reading import NightResults
from referee.tournament.structure import MAX_PLAYERS

_MOST_REBUYS = 50  # for one player
_ONE = 100  # a count of one, in the hundredths that a figure is read in
_AS_NETS = "To count only the money, head the columns Date, Player and Net, with no places."
_WHO_BY_WHOM = "The file counts knockouts. Who knocked out whom is filled in to fit."


class Placing(NamedTuple):
    """One player's row."""

    name: str
    place: int | None  # None is below every place that is given
    knockouts: int
    buyin: int  # cents
    prize: int
    rebuys: int  # hundredths, of a count or of money
    addons: int
    bounties: int

    @property
    def paid(self) -> int:
        """All that the player paid in, once rebuys and add-ons are in money."""
        return self.buyin + self.rebuys + self.addons


@dataclass
class TournamentNight(NightResults):
    placings: list[Placing] = field(default_factory=list)  # from first place down
    lines: list[str] = field(default_factory=list)  # to enter once the players are seated

    def differences(self, stored: list[TournamentResult], names: dict[str, str]) -> list[str]:
        """Say how its places and knockouts differ from a stored night's. `names` has each player's on the books."""
        before = {finish.player: finish for result in stored for finish in result.finishes}
        if not before:
            return ["it was not a tournament"]
        found = []
        for player in self.placings:
            was = before.get(names[player.name])
            if was and was.place != player.place:
                found.append(f"{player.name}'s place was {was.place} and is now {player.place}")
            if was and was.knockouts != player.knockouts:
                found.append(f"{player.name}'s knockouts were {was.knockouts} and are now {player.knockouts}")
        return found


def tournament_night(started: datetime, placings: list[Placing], notes: list[str]) -> TournamentNight:
    """Work out the entries that give these places, knockouts and prizes. `notes` is told what was assumed."""
    is_free = not any(player.buyin for player in placings)
    if is_free and any(player.prize for player in placings):
        raise _refusal("It has prizes and no buy-ins, and a prize is not a net.", "Add a Buy-in column.")
    placings, bounty = _with_bounties(_ranked(placings, notes), notes)
    if is_free:
        notes.append("A tournament with no buy-ins and no prizes moves no money.")
        rebuy, terms = _price([player.rebuys for player in placings], _ONE), "buyin=0 rebuy=0 addon=0"
    else:
        placings, fee = _in_money(placings, notes)
        buyin = placings[0].buyin
        rebuy = _price([player.rebuys for player in placings], buyin)
        terms = f"buyin={decimal(buyin - fee - bounty)} fee={decimal(fee)} bounty={decimal(bounty)}"
        terms += f" rebuy={decimal(rebuy)} addon={decimal(max(player.addons for player in placings))}"
    prizes = sorted((player.prize for player in placings if player.prize), reverse=True)
    if prizes:
        terms += f" prizes={'/'.join(map(decimal, prizes))}"
    lines = [f"tournament {terms} rebuy_until=1 round_to=0.01", "all buyin"]
    lines += [f'"{player.name}" addon' for player in placings if player.addons]
    lines += _busts([player for player in placings for _ in range(player.rebuys // rebuy)], placings)
    if placings[1].place == 1:
        lines.append("chop even")
    if any(player.knockouts for player in placings):
        notes.append(_WHO_BY_WHOM)
        lines.append(f"note {_WHO_BY_WHOM}")
    figures = {each.name: Figures(0 if is_free else each.prize + each.bounties - each.paid) for each in placings}
    return TournamentNight(started, figures, placings=placings, lines=lines)


def _ranked(placings: list[Placing], notes: list[str]) -> list[Placing]:
    """Put the players in order, from first place down. Those who tie get the highest of the places they take up."""
    if not 2 <= len(placings) <= MAX_PLAYERS:
        raise _refusal(f"A tournament takes 2 to {MAX_PLAYERS} players.", "Give each player a row.")
    if len({player.name for player in placings}) < len(placings):
        raise _refusal("A player is in it twice.", "Tell two tournaments on one date apart with a Game column.")
    if not any(player.place for player in placings):
        raise _refusal("Nobody in it has a place.", "Give the winner's at least, or take its rows out.")
    ranked: list[Placing] = []
    before = 0
    for written, group in groupby(sorted(placings, key=_finish), key=lambda player: player.place):
        tie, place = list(group), len(ranked) + 1
        if written is None:
            notes.append("Players with no place share the one after the last that is given.")
        elif written not in (before + 1, *range(place, place + len(tie))):  # 1, 2, 2, 3 or 1, 2, 2, 4 or 1, 3, 3, 4
            cause = f"{tie[0].name} has place {written}, and nobody has place {place}."
            raise _refusal(cause, "Number the places from 1 with none left out. Players who tie share a number.")
        least, most = (pick(tie, key=lambda player: player.prize) for pick in (min, max))
        if most.prize > least.prize + 1:
            raise _refusal(f"{most.name} and {least.name} share a place, and their prizes differ.", _AS_NETS)
        if above := next((player for player in ranked if player.prize < most.prize), None):
            raise _refusal(f"{most.name} has a larger prize than {above.name}, who finished higher.", _AS_NETS)
        ranked += [player._replace(place=place) for player in tie]
        before = written or 0
    return ranked


def _finish(player: Placing) -> tuple[float, int, int]:
    """Sort by place. A tie's odd cent goes to the first of the winners, or to the first of the others who goes out."""
    odd_cent = -player.prize if player.place == 1 else player.prize
    return player.place or math.inf, odd_cent, -player.knockouts - player.bounties


def _with_bounties(placings: list[Placing], notes: list[str]) -> tuple[list[Placing], int]:
    """Give each player's bounties in money and in knockouts, and the price of one. The prizes leave that over."""
    taken = sum(player.bounties for player in placings)
    if not taken:
        return placings, 0
    left_over = sum(player.buyin - player.prize for player in placings)
    bounty, odd = divmod(left_over, len(placings))
    winners = sum(player.place == 1 for player in placings)
    if taken == left_over:
        one, has_own = bounty, True
    else:
        one, has_own = _ONE, taken == _ONE * len(placings)
    pay_alike = all(player.paid == placings[0].buyin for player in placings)
    if bounty <= 0 or odd or not pay_alike or any(player.bounties % one for player in placings):
        raise _refusal("Its bounties are not what the prizes leave over, at one price for each player.", _AS_NETS)
    found = []
    for player in placings:
        is_winner = player.place == 1
        knockouts = player.bounties // one - (is_winner and has_own)
        found.append(player._replace(knockouts=knockouts, bounties=bounty * (knockouts + is_winner)))
    if sum(player.knockouts for player in found) != len(found) - winners or min(each.knockouts for each in found) < 0:
        raise _refusal("Its bounties are not one for each player.", _AS_NETS)
    notes.append("Bounties are what the prizes leave over. A winner's own bounty is among them.")
    return found, bounty


def _in_money(placings: list[Placing], notes: list[str]) -> tuple[list[Placing], int]:
    """Give everyone the lowest buy-in and the rest in money, so that it covers the prizes. Also return the fee."""
    buyin = min(player.buyin for player in placings)
    has_extras = any(player.rebuys or player.addons for player in placings)
    won = sum(player.prize + player.bounties for player in placings)
    readings = {
        "counts, each at the price of the buy-in": buyin,
        "amounts": _ONE,
        "counts, each at half the buy-in": buyin // 2,
    }
    if any(player.buyin != buyin for player in placings):
        notes.append("Where buy-ins differ, what is over the lowest one is entered as rebuys.")
        readings["part of the buy-in"] = 0
    for reading, worth in readings.items():
        priced = [
            each._replace(
                buyin=buyin,
                rebuys=each.buyin - buyin + each.rebuys * worth // _ONE,
                addons=each.addons * worth // _ONE,
            )
            for each in placings
        ]
        fee, odd = divmod(sum(player.paid for player in priced) - won, len(priced))
        # With rebuys that may be counts or amounts, some fee would fit a wrong reading too.
        has_fee = won and not has_extras and 0 < fee <= buyin
        if odd or (fee and not has_fee) or len({player.addons for player in priced} - {0}) > 1:
            continue
        if has_extras:
            notes.append(f"Rebuys and add-ons are read as {reading}, which adds up to the prizes.")
        if fee:
            notes.append("Where the prizes come to less than the buy-ins, the rest goes to the kitty.")
        return priced, fee
    cause = f"Its prizes come to {decimal(won)}, which does not fit what was paid in."
    raise _refusal(cause, f"Check the buy-ins, rebuys, add-ons and prizes. {_AS_NETS}")


def _price(rebuys: list[int], usual: int) -> int:
    """Find what one rebuy is, given each player's in all."""
    price = math.gcd(*rebuys) or _ONE
    if usual and price % usual == 0:
        price = usual
    if max(rebuys) > _MOST_REBUYS * price:
        raise _refusal(f"What was paid in comes to more than {_MOST_REBUYS} rebuys of one size.", _AS_NETS)
    return price


def _busts(rebuys: list[Placing], placings: list[Placing]) -> list[str]:
    """Write a line for each time that a player goes out, with the knockouts shared among those who were still in."""
    losers = [player for player in reversed(placings) if player.place != 1]
    going_out = [*rebuys, *losers]
    by: list[list[str]] = [[] for _ in going_out]
    for outlasted, player in enumerate(reversed(placings)):  # a low place has the fewest chances, so it picks first
        chances = [at for at, loser in enumerate(going_out[: len(rebuys) + outlasted]) if loser is not player]
        if player.knockouts > len(chances):
            cause = f"{player.name} has more knockouts than place {player.place} allows."
            raise _refusal(cause, "Check the figure, or add a Rebuys column.")
        for at in sorted(chances, key=lambda at: len(by[at]))[: player.knockouts]:
            by[at].append(f'"{player.name}"')
    lines = []
    for at, loser in enumerate(going_out):
        line = f'"{loser.name}" busts'
        if at > len(rebuys) and going_out[at - 1].place == loser.place:
            line += " tied"
        if by[at]:
            line += f" by {' '.join(by[at])}"
        lines.append(f'{line}; "{loser.name}" rebuy' if at < len(rebuys) else line)
    return lines


def _refusal(cause: str, advice: str) -> Unreadable:
    return Unreadable(cause, advice, rule="file")
