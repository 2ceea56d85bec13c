"""Starting a tournament, changing its terms, and running its clock."""

from datetime import datetime

from referee.core.entries import ClockAction, ClockEntry, TournamentEntry
from referee.core.errors import Illegal
from referee.core.words import counted, minutes_and_seconds
from referee.engine.night import Night
from referee.engine.rulings import Outcome
from referee.engine.tournament.clock import Clock, start_of
from referee.engine.tournament.hands import call_the_structures_game
from referee.engine.tournament.seats import announce_moves_due
from referee.engine.tournament.state import Tournament
from referee.tournament.prizes import check_enough_players
from referee.tournament.structure import changes_in_words, read_structure


def start(night: Night, entry: TournamentEntry, outcome: Outcome) -> None:
    if night.running:
        _change_terms(night, night.running, entry, outcome)
        return
    if night.carried:
        cause = f"{outcome.cash(night.carried.amount)} is still carried in the cash game."
        raise Illegal(cause, "End it first, with `chop` or `NAME wins`.", rule="carried_pot")
    structure = read_structure(entry.settings)
    if seated := sum(not seat.visitor for seat in night.seats):
        check_enough_players(structure.prizes, seated)
    night.tournaments += (Tournament(structure, outcome.entry),)
    call_the_structures_game(night.tournaments[-1])
    night.big_blind, night.deals_again = None, False
    price = structure.buyin + structure.bounty + structure.fee
    outcome.announce("tournament", price=price, stack=structure.stack, blinds=night.tournaments[-1].level(None).blinds)
    if structure.bounty:
        outcome.announce("bounty_terms", amount=structure.bounty)
    if structure.fee:
        outcome.announce("fee_terms", amount=structure.fee)
    if structure.rebuy is not None:
        until = f"through level {structure.rebuy_until}" if structure.rebuy_until else "at any level"
        outcome.announce("rebuy_terms", amount=structure.rebuy + structure.bounty, until=until)
    if structure.addon is not None:
        outcome.announce("addon_terms", amount=structure.addon)


def _change_terms(night: Night, tournament: Tournament, entry: TournamentEntry, outcome: Outcome) -> None:
    """Change some keys from now on. What was paid stands, and the clock keeps its level."""
    old = tournament.structure
    amend = f"`amend {tournament.began} tournament KEY=VALUE`"
    if entry.begins or not entry.settings:
        advice = f"{amend} fixes the terms that it began with, and `chop even` ends it."
        raise Illegal("A tournament is running already.", advice, rule="tournament")
    new = read_structure(old.pairs() + entry.settings)
    if (new.bounty, new.fee, new.stack) != (old.bounty, old.fee, old.stack):
        cause = "The bounty, the fee and the stack are the same for every entry."
        raise Illegal(cause, f"{amend} changes them from the start.", rule="tournament")
    if any(chair.seat > new.table_size for chair in tournament.seating.values()):
        cause = f"The tables have more than {new.table_size} seats in use."
        raise Illegal(cause, f"{amend} changes their size from the start.", rule="tables")
    if tournament.entrants:
        check_enough_players(new.prizes, len(tournament.entrants))
    tournament.structure = new
    changes = changes_in_words(old.pairs(), new.pairs())
    outcome.announce("terms_changed", changes=changes or ["nothing"])
    if new.game != old.game:
        call_the_structures_game(tournament)
    if (new.levels, new.minutes) != (old.levels, old.minutes):
        tournament.clock = tournament.clock.moved(old, new, outcome.time)
        _announce_clock(tournament, outcome.time, outcome)
    announce_moves_due(night, tournament, outcome)


def set_clock(night: Night, entry: ClockEntry, outcome: Outcome) -> None:
    tournament, now = night.in_play(), outcome.time
    clock, structure = tournament.clock, tournament.structure
    played, running = clock.elapsed(now), clock.running
    at = clock.read(structure, now).at
    match entry.action:
        case ClockAction.START if running:
            raise Illegal("The clock is running already.", "`clock pause` stops it.", rule="clock")
        case ClockAction.PAUSE if not running:
            raise Illegal("The clock is not running.", "`clock start` starts it.", rule="clock")
        case ClockAction.START | ClockAction.PAUSE:
            running = not running
        case ClockAction.NEXT | ClockAction.SET if at == len(structure.levels) - 1:
            advice = "It goes on to the end. `tournament levels=...` gives a longer list."
            raise Illegal("This is the last level.", advice, rule="clock")
        case ClockAction.NEXT:
            played = start_of(structure, at + 1)
        case ClockAction.SET:
            minutes, left = structure.minutes_of(structure.levels[at]), entry.left or 0
            if left > 60 * minutes:
                advice = f"Give {minutes}:00 or less. `tournament minutes=N` makes the levels longer."
                raise Illegal(f"This level lasts {counted(minutes, 'minute')}.", advice, rule="clock")
            played = start_of(structure, at + 1) - left
        case ClockAction.BACK if not played:
            raise Illegal("The clock is at the start of the first level.", "`clock next` moves it on.", rule="clock")
        case ClockAction.BACK:
            played = start_of(structure, max(0, at - 1))
    tournament.clock = Clock(played, running, now if running else None, clock.started or running)
    _announce_clock(tournament, now, outcome)


def _announce_clock(tournament: Tournament, now: datetime | None, outcome: Outcome) -> None:
    at, left = tournament.clock.read(tournament.structure, now)
    level = tournament.structure.levels[at]
    if level.is_break:
        outcome.announce("on_break")
    else:
        outcome.announce("level", number=tournament.level_number(now), blinds=level.blinds)
    state = "running" if tournament.clock.running else "stopped"
    if left is None:
        outcome.announce("clock_goes_on", state=state)
    else:
        outcome.announce("clock", state=state, left=minutes_and_seconds(left))
