"""What a view holds. It is frozen, and has nothing in it that its viewer may not know."""

from dataclasses import dataclass
from datetime import datetime

from referee.core.cards import Card
from referee.core.money import Cents
from referee.engine.moves import Move
from referee.table.view.standings import TournamentView


@dataclass(frozen=True, slots=True)
class CardView:
    card: Card
    wild: bool


@dataclass(frozen=True, slots=True)
class CardGroup:
    """A shared board, or a card turned for its effect."""

    name: str
    cards: tuple[CardView, ...]


@dataclass(frozen=True, slots=True)
class PlaceView:
    """Where one shared card lies."""

    group: str
    card: CardView | None  # None until it is turned
    dead: bool  # it counts for nothing
    won: tuple[str, ...]  # the shares that were won with a line through it


@dataclass(frozen=True, slots=True)
class BoardView:
    """Shared cards as they lie on the table. Rows are centered, and None is a gap."""

    name: str
    rows: tuple[tuple[PlaceView | None, ...], ...]


@dataclass(frozen=True, slots=True)
class BestHand:
    """The best that a player's cards on the table make, for one share of the pot."""

    share: str
    name: str
    spelled: str  # the cards that play, each wild with what it plays as


@dataclass(frozen=True, slots=True)
class PlayerView:
    seat: str  # its id
    name: str
    live: bool
    killed: bool
    deals: bool
    board: tuple[CardView, ...]  # face up, and the whole hand once it is shown
    missed: int  # up cards that the dealer did not catch
    down: int
    hole: tuple[CardView, ...]  # those of the down cards that this viewer knows
    best: tuple[BestHand, ...]
    bet: Cents
    paid: Cents
    stack: Cents | None  # None when chips set no limit
    legs: int  # won toward this pot
    answered: bool
    answer: str  # in, out, high, low or both; empty while it is sealed from this viewer


@dataclass(frozen=True, slots=True)
class PotView:
    name: str
    amount: Cents
    players: tuple[str, ...]  # the names of those who can win it


@dataclass(frozen=True, slots=True)
class Price:
    cost: Cents
    cards: str  # that would cost this much, in short


@dataclass(frozen=True, slots=True)
class DangerView:
    prices: tuple[Price, ...]  # the most expensive first
    killers: str  # still out, in short
    killers_gone: str


@dataclass(frozen=True, slots=True)
class Chance:
    what: str  # that the next card does
    cards: int  # how many of the unseen ones would
    among: int
    percent: str


@dataclass(frozen=True, slots=True)
class HandView:
    number: int
    game: str
    title: str
    partly_recorded: bool
    stub: int | None  # None until a card is dealt
    wilds: tuple[str, ...]  # in short
    shared: tuple[CardGroup, ...]
    boards: tuple[BoardView, ...]  # the same cards, in their places
    table_cards: tuple[CardGroup, ...]
    players: tuple[PlayerView, ...]  # from the dealer's left
    pots: tuple[PotView, ...]
    unseen: tuple[Card, ...]  # every card that the table as a whole has not seen
    chip: Cents
    usual_bet: Cents  # the largest of the stakes and of this round's bets


@dataclass(frozen=True, slots=True)
class TurnView:
    seat: str | None  # None when the table is asked
    player: str | None
    what: str
    owes: Cents
    moves: tuple[Move, ...]  # what a prompt offers
    then: tuple[str, ...]  # the names of the others who may move now, in any order
    sealed: bool  # answers are being given at once
    danger: DangerView | None
    next_card: tuple[Chance, ...]  # in a no-peek game, if the table wants them
    deadline: datetime | None


@dataclass(frozen=True, slots=True)
class SeatView:
    id: str
    name: str
    present: bool
    won: Cents  # in recorded hands
    net: Cents  # as in the ledger: that, with what counts, bare results and tournaments add
    chips: Cents | None  # None until the player buys in
    moves: tuple[Move, ...]  # every legal move, for the dealer and for the seat itself


@dataclass(frozen=True, slots=True)
class CarriedView:
    game: str
    amount: Cents


@dataclass(frozen=True, slots=True)
class PlayedCard:
    card: Card
    plays_as: Card | None  # for a wild card that stands for another


@dataclass(frozen=True, slots=True)
class PotPart:
    name: str
    amount: Cents


@dataclass(frozen=True, slots=True)
class AwardView:
    """One line of a result: what a player won with one hand, for one share of one run."""

    seat: str
    name: str
    amount: Cents
    pots: tuple[PotPart, ...]  # how much of it came from each
    run: int | None = None  # from 1, if the cards were run more than once
    share: str | None = None  # such as `low`, if the cards decided
    board: tuple[str, ...] = ()  # the groups of shared cards that played, in a game of several boards
    hand: str = ""  # its name, if the cards decided
    cards: tuple[PlayedCard, ...] = ()
    title: str = ""  # such as `Side pot 1 · Low`, and empty where the only pot goes whole


@dataclass(frozen=True, slots=True)
class BetView:
    """A bet against the pot, and the card that decided it."""

    seat: str
    name: str
    won: Cents  # below zero for a loss
    between: tuple[Card, ...]
    card: Card
    verdict: str  # such as `hits the post`


@dataclass(frozen=True, slots=True)
class ResultView:
    awards: tuple[AwardView, ...]
    last_bet: BetView | None


@dataclass(frozen=True, slots=True)
class View:
    entry: int  # the number of the last one
    viewer: str  # dealer, seat or room
    seat: str | None  # the viewer's own
    currency: str  # of the pot, and empty where that is tournament chips
    pot: Cents
    hands_dealt: int
    last_game: str | None
    carried: CarriedView | None
    gap: Cents
    kitty: Cents  # cut from the pots tonight
    seats: tuple[SeatView, ...]  # clockwise
    hand: HandView | None
    last_hand: HandView | None  # between hands, the one that has just ended
    result: ResultView | None  # what has been paid since the last deal
    turn: TurnView | None
    table_moves: tuple[Move, ...]  # those that are nobody's own, for the dealer
    finished: tuple[str, ...] = ()  # the game of each hand that has ended, if asked for, since it grows all night
    tournament: TournamentView | None = None  # during one, and after it until the next hand is dealt
    is_over: bool = False  # the last player has cashed out
