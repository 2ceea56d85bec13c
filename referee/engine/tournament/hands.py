"""A tournament's recorded hands: who is dealt in, at what stakes, and who is out afterward."""

import shlex
from collections.abc import Mapping, Sequence
from datetime import datetime
from itertools import groupby

from referee.core.entries import DealEntry, Settings
from referee.core.errors import Illegal
from referee.core.money import CHIP, decimal
from referee.engine.hand import Hand, Payouts
from referee.engine.night import CalledGame, Night, Seat
from referee.engine.player import Player
from referee.engine.rulings import Outcome
from referee.engine.tournament.finishing import check_the_field, credit_knockout, go_on_or_finish, put_out
from referee.engine.tournament.state import Tournament
from referee.rulebook.terms import Said, Term, Terms, with_settings
from referee.tournament.structure import Level

# In place of the cash game's, unless the hand line says otherwise.
_USUAL = {
    "betting": "no_limit",
    "min_raise": "last",
    "raise_means": "auto",
    "button": "dead",
    "bring_in": "auto",
    "antes": "none",
    "straddle": "none",
    "bomb_pot": "none",
    "big_bet_once": "none",
}
_ALWAYS = {"blinds": "none", "chip": decimal(CHIP), "table_stakes": "yes", "stacks": "none", "rake": "none"}


def keep_the_call(tournament: Tournament, entry: DealEntry, call: CalledGame) -> None:
    """Note a hand line for `hand` alone to repeat. The cash game's call stays as it is."""
    check_no_stakes(entry.settings)
    tournament.game, tournament.title, tournament.modifiers = call.game, call.title, call.modifiers
    tournament.terms = with_settings(() if entry.game else tournament.terms, entry.settings, call.game, Said.CALLED)


def call_the_structures_game(tournament: Tournament) -> None:
    """Make the game in the tournament's terms the one that `hand` alone deals."""
    game, *rest = shlex.split(tournament.structure.game)
    toggles = (word.partition("=") for word in rest if not word.startswith("+"))
    tournament.game, tournament.title = game, ""
    tournament.modifiers = tuple(word.removeprefix("+") for word in rest if word.startswith("+"))
    tournament.terms = with_settings((), tuple((name, text) for name, _, text in toggles), game, Said.CALLED)


def check_no_stakes(settings: Settings) -> None:
    for name, _ in settings:
        if name in _stakes(Level()):
            advice = "Leave it out. `clock next` and `clock back` change the level."
            raise Illegal(f"In a tournament, the structure decides {name}.", advice, rule="tournament")


def _stakes(level: Level) -> dict[str, str]:
    big = decimal(level.big_blind * CHIP)
    return _ALWAYS | {
        "small_blind": decimal(level.small_blind * CHIP),
        "big_blind": big,
        "big_blind_ante": decimal(level.ante * CHIP) if level.ante else "none",
        "min_bet": big,
        "max_bet": decimal(2 * level.big_blind * CHIP),
    }


def terms_at(night: Night, game: str, now: datetime | None) -> Terms:
    """Return the terms of a hand that is dealt at this time."""
    tournament = night.in_play()
    fixed = _stakes(tournament.level(now))
    usual = _USUAL | {"ante": fixed["small_blind"]}
    return (
        *(term for term in night.terms if term.said is Said.SET),
        *(Term(name, text, game, Said.LEVEL) for name, text in usual.items()),
        *tournament.terms,
        *(Term(name, text, game, Said.LEVEL) for name, text in fixed.items()),
    )


def at_the_table(night: Night, tournament: Tournament, entry: DealEntry) -> list[Seat]:
    """Return those who are in at the table where hands are recorded. A player who is away is still dealt in.

    That is the table of the dealer who is named, or of the last hand, or else the first.
    """
    check_the_field(tournament)
    ids, seating = {entrant.id for entrant in tournament.still_in}, tournament.seating
    if seating:
        tables = {chair.table for chair in seating.values()}
        if entry.dealer in seating:
            tournament.table = seating[entry.dealer].table
        elif tournament.table not in tables:
            tournament.table = min(tables)
        ids = {id for id, chair in seating.items() if chair.table == tournament.table}
    return [seat for seat in night.seats if seat.id in ids]


def knock_out_after(night: Night, hand: Hand) -> None:
    """Put out those whom a hand has left with no chips."""
    began_with = {player.seat.id: player.paid for player in hand.players}
    beaten_by = {player.seat.id: _won_the_last_chips(hand, player) for player in hand.players}
    _knock_out(night, began_with, beaten_by, hand.outcome)


def knock_out_after_carried(night: Night, outcome: Outcome) -> None:
    """Put out those whose last chips were in a carried pot, once the table has given it out."""
    _knock_out(night, {posting.payee: 0 for posting in outcome.chips}, {}, outcome)


def _won_the_last_chips(hand: Hand, loser: Player) -> list[str]:
    """List the winners of the last pot that the player had chips in."""
    paid = [(pot, winners) for pot, winners in hand.state(Payouts).pots if loser in pot]
    if not paid:
        return [player.seat.id for player in hand.players if player.paid < 0]
    return list(dict.fromkeys(winner.seat.id for pot, winners in paid if pot == paid[-1][0] for winner in winners))


def _knock_out(
    night: Night, began_with: Mapping[str, int], beaten_by: Mapping[str, Sequence[str]], outcome: Outcome
) -> None:
    """Put out each player who has no chips. Whoever began the hand with more finishes higher."""
    tournament = night.in_play()
    entrants = tournament.entrants
    losers = [entrant for entrant in tournament.still_in if not entrant.chips]
    if not losers:
        return
    losers.sort(key=lambda loser: began_with.get(loser.id, 0))
    with_chips = [id for id in began_with if entrants[id].chips]
    for _, level in groupby(losers, key=lambda loser: began_with.get(loser.id, 0)):
        together = list(level)
        put_out(night, together, outcome)
        for loser in together:
            winners = [id for id in beaten_by.get(loser.id, ()) if id != loser.id] or with_chips
            credit_knockout(night, loser, [entrants[id] for id in winners], outcome)
    go_on_or_finish(night, outcome)
