"""Results over many nights."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from referee.core.finishes import TournamentResult
from referee.core.money import decimal
from referee.core.results import Result, results_data
from referee.core.words import a_few
from referee.journal.books import Books, ClubNight, by_currency
from referee.journal.journal import Journal
from referee.ledger.league import LeagueRecord, league_of
from referee.ledger.period import Period
from referee.ledger.wording import ranked

ALL_TIME = Period()


@dataclass(frozen=True)
class Standings:
    """The nights played in one currency."""

    currency: str
    sessions: list[ClubNight]  # without those on which people only paid
    players: dict[str, Result]  # the biggest winner first
    nights: Counter[str]  # how many each has played
    kitty: int

    @property
    def played(self) -> dict[str, Result]:
        return {name: result for name, result in self.players.items() if self.nights[name]}

    @property
    def unsettled(self) -> list[str]:
        """The sessions whose results may still move."""
        return [each.name for each in self.sessions if each.accounts.pot or each.running or each.accounts.gap]

    @property
    def notes(self) -> list[str]:
        """Say why results may still move."""
        notes = []
        if off := [night.name for night in self.sessions if night.accounts.pot or night.accounts.gap]:
            notes.append(f"Money is still in the pot, or the counts are off, in {a_few(off)}.")
        if running := [night.name for night in self.sessions if night.running]:
            notes.append(f"A tournament is still running in {a_few(running)}. Its prizes and points are yet to come.")
        return notes

    @cached_property
    def tournaments(self) -> dict[int, list[TournamentResult]]:
        """Those that are finished, by the night's id."""
        return {night.id: [each for each in night.tournaments() if each.finished] for night in self.sessions}

    @cached_property
    def league(self) -> dict[str, LeagueRecord]:
        return league_of(tournament for night in self.tournaments.values() for tournament in night)

    @property
    def data(self) -> dict[str, Any]:
        players = results_data(self.players)
        return {
            "currency": self.currency,
            "sessions": [night.name for night in self.sessions],
            "unsettled": self.unsettled,
            "pot": decimal(sum(night.accounts.pot for night in self.sessions)),
            "gap": decimal(sum(night.accounts.gap for night in self.sessions)),
            "kitty": decimal(self.kitty),
            "players": {name: {**figures, "nights": self.nights[name]} for name, figures in players.items()},
            "league": {name: record.data for name, record in self.league.items()},
        }


def standings_in(journal: Journal, period: Period = ALL_TIME) -> list[Standings]:
    """For each currency, that of the latest night first."""
    return standings_of(period.nights(Books.read(journal)))


def standings_of(nights: list[ClubNight]) -> list[Standings]:
    return [each for currency, found in by_currency(nights).items() if (each := _add_up(currency, found)).sessions]


def _add_up(currency: str, nights: list[ClubNight]) -> Standings:
    totals: dict[str, Result] = {}
    for night in nights:
        for name, result in night.accounts.players.items():
            totals[name] = totals[name] + result if name in totals else result
    played = Counter(name for night in nights for name in night.played)
    kitty = sum(night.accounts.kitty for night in nights)
    return Standings(currency, [night for night in nights if night.played], dict(ranked(totals)), played, kitty)


def standings_data(standings: list[Standings]) -> dict[str, Any]:
    """As `referee ledger --all --json` gives it: one shape, however many currencies there are."""
    latest, *others = standings or [_add_up("", [])]
    return latest.data | {"other_currencies": [each.data for each in others]}
