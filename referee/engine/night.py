"""The table between hands. The journal stores this as each hand ends."""

from dataclasses import dataclass, field, replace

from referee.core.entries import Settings
from referee.core.errors import Illegal
from referee.core.words import caseless, quote
from referee.engine.tournament.state import Tournament
from referee.rulebook.terms import Terms, for_a_new_call, set_for


@dataclass
class Seat:
    id: str  # the name as first seated: entries and postings use it, and `rename` leaves it alone
    name: str
    chips: int = 0
    won: int = 0
    bought_in: bool = False
    played: bool = False
    away: bool = False
    cashed_out: bool = False
    visitor: bool = False  # on the night's books only for a payment or a bill
    owes_blind: bool = False

    @property
    def present(self) -> bool:
        return not (self.away or self.cashed_out)


@dataclass(frozen=True, slots=True)
class CalledGame:
    """The last game called, which `hand` alone repeats."""

    game: str
    title: str
    modifiers: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Carried:
    game: str
    amount: int
    chip: int
    players: tuple[str, ...]  # who may be dealt in
    last: tuple[str, ...]  # who was, from the dealer's left
    legs: tuple[str, ...] = ()  # the winner of each so far


@dataclass(slots=True)
class Night:
    seats: list[Seat] = field(default_factory=list)  # clockwise
    hands: int = 0  # dealt so far
    dealer: str | None = None
    deals_again: bool = False
    last_game: CalledGame | None = None
    carried: Carried | None = None
    terms: Terms = ()
    games: tuple[str, ...] = ()  # dealt so far
    saved: tuple[int, ...] = ()  # the number of each `save game` in force
    gap: int = 0
    kitty: int = 0  # cut from the pots so far
    big_blind: str | None = None  # who had it last
    tournaments: tuple[Tournament, ...] = ()  # tonight's, of which only the last can be running

    def copy(self) -> "Night":
        seats = [Seat(*vars(seat).values()) for seat in self.seats]
        latest = (tournament.copy() for tournament in self.tournaments[-1:])
        return replace(self, seats=seats, tournaments=(*self.tournaments[:-1], *latest))

    @property
    def tournament(self) -> Tournament | None:
        """The latest, whether it is running or finished."""
        return self.tournaments[-1] if self.tournaments else None

    @property
    def running(self) -> Tournament | None:
        if self.tournaments and not self.tournaments[-1].finished:
            return self.tournaments[-1]
        return None

    @property
    def just_finished(self) -> Tournament | None:
        """The tournament that has ended, until the next hand is dealt."""
        latest = self.tournament
        return latest if latest and latest.finished and latest.hands == self.hands else None

    @property
    def repeated(self) -> CalledGame | None:
        """The game that `hand` alone deals."""
        if self.running:
            return CalledGame(self.running.game, self.running.title, self.running.modifiers)
        return self.last_game

    @property
    def all_cashed_out(self) -> bool:
        """Whether everyone has, apart from those who sat out and never bought in."""
        has_more_to_do = any(seat.present or (seat.bought_in and not seat.cashed_out) for seat in self.seats)
        return not has_more_to_do and any(seat.cashed_out for seat in self.seats)

    def won_in_tournaments(self, id: str) -> int:
        """Return a player's prizes and bounties tonight, less all that the player paid in."""
        return sum(each.entrants[id].money for each in self.tournaments if id in each.entrants)

    def ran_at(self, number: int) -> Tournament | None:
        """Return the tournament that was running when this entry came, if one was."""
        return next((each for each in self.tournaments if each.began < number <= (each.ended or number)), None)

    def in_play(self) -> Tournament:
        """Return the tournament that is running, or refuse."""
        if not self.running:
            raise no_tournament(self)
        return self.running

    @property
    def settings(self) -> Settings:
        """What has been `set` for all games."""
        return set_for(self.terms)

    def terms_for(self, game: str | None) -> Terms:
        """Return the terms of a deal that calls this game by name, or with None, repeats the last."""
        return for_a_new_call(self.terms) if game else self.terms

    @property
    def names(self) -> dict[str, str]:
        """The name for each seat's id, in seating order."""
        return {seat.id: seat.name for seat in self.seats}

    def named(self, name: str) -> Seat | None:
        key = caseless(name)
        for seat in self.seats:
            if caseless(seat.name) == key:
                return seat
        return None

    def seat(self, id: str) -> Seat:
        for seat in self.seats:
            if seat.id == id:
                return seat
        raise not_seated(id.rstrip("+") or id)


def not_seated(name: str) -> Illegal:
    hint = "`seat` adds a player, and `rename` fixes a name."
    return Illegal(f"{quote(name)} is not seated at that point.", hint=hint, rule="seat")


def no_tournament(night: Night) -> Illegal:
    if night.tournament:
        advice = "`undo` takes back the last line, and `tournament buyin=20` starts another."
        return Illegal("The tournament is over.", advice, rule="tournament")
    return Illegal("No tournament is running.", "`tournament buyin=20` starts one.", rule="tournament")
