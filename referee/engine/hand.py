"""One hand: its players, cards and money. The mechanics move it along."""

import weakref
from collections.abc import Container
from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum, auto
from typing import Any, NamedTuple, TypeVar

from referee.core.cards import Card
from referee.core.entries import DealEntry, Entry
from referee.core.errors import Breach, Illegal, PotTooLarge
from referee.core.money import CHIP, LIMIT
from referee.core.postings import POT, Kind
from referee.engine import facts
from referee.engine.deck import Deck
from referee.engine.night import Seat
from referee.engine.player import Player
from referee.engine.rulings import Outcome
from referee.engine.secrets import Secret
from referee.engine.strength import Layout
from referee.engine.tournament.state import Entrant
from referee.rulebook.rules import Rules

State = TypeVar("State")


class Ending(Enum):
    WON = auto()
    CARRIED = auto()  # the pot stays, and the deal moves on
    REDEALT = auto()  # the pot stays, and the same player deals
    MISDEAL = auto()


class Phase(Enum):
    """What is going on, for the moves that only some moments allow."""

    BETTING = auto()
    TURNING = auto()  # players turn their cards one at a time, in turn
    SHOWDOWN = auto()
    OTHER = auto()


class AsPlayed(NamedTuple):
    """How far an entry that is being read again outranks the rules."""

    keeps_its_turn: bool = False  # it stays its player's, and happens now, whoever should act
    playing_on: frozenset[str] = frozenset()  # the seats that the table let play on, so that no misread puts them out
    forgiven: bool = False  # its `allow` came with a correction, and was never the table's word


@dataclass
class Recording:
    """What the record lacks, once the dealer has skipped to the showdown."""

    skipping: bool = False  # on the way there, asking only for what the ruling needs
    partial: bool = False
    missed_up_cards: bool = False
    card_count_is_certain: bool = True
    typed_ahead: tuple[Card, ...] = ()  # for the streets to come, since a whole board may then be typed at once

    def lose_track_of_cards(self) -> None:
        """Note that neither the up cards nor the number of cards in a hand is known any more."""
        self.missed_up_cards, self.card_count_is_certain = True, False


@dataclass
class Payouts:
    """Each pot or share that has been paid, in order: who had chips in it, and who won it."""

    pots: list[tuple[list[Player], list[Player]]] = field(default_factory=list)


AS_RULED = AsPlayed()
_RULES_OF_ORDER = ("turn", "lead")


class Hand:
    def __init__(
        self, number: int, rules: Rules, players: list[Player], carried: int, entry: DealEntry, outcome: Outcome
    ) -> None:
        self.number = number
        self.title = rules.game.title
        self.rules = rules
        self.toggles = rules.toggles
        self.players = players  # from the dealer's left, so the dealer is last
        self.live = list(players)
        self.contenders: list[Player] = []  # who reached the showdown, or said `in`
        self.legs: list[str] = []  # the seat that won each, in this hand or in those that left the pot
        self.phase = Phase.OTHER
        self.ending: Ending | None = None

        self.newcomers = entry.joining  # to a carried pot

        self.carried = carried
        self.pot = carried
        self.dead_money = carried  # in the main pot, and no part of anyone's stake

        self.taken_out = 0  # of the main pot first, before the hand is over

        self.record = Recording()
        hand = weakref.proxy(self)  # with no cycle, a finished hand is freed at once, and not by a costly sweep
        self.deck = Deck(rules.copies, lambda cause: hand._secret_clash(cause))
        self.layout = Layout(rules)
        self.earlier_runs: list[Layout] = []  # where the board is run more than once
        self._states: dict[type[Any], Any] = {}
        self._said_order_kept = False  # once in a hand is enough

        # These belong to the entry being taken.
        self.entry: Entry = entry
        self.outcome = outcome
        self.time: datetime | None = None
        self.as_played = AS_RULED

    def state(self, kind: type[State]) -> State:
        """Return what mechanics remember under this class for the whole hand, making it on first use."""
        if kind not in self._states:
            self._states[kind] = kind()
        found: State = self._states[kind]
        return found

    def keep(self, state: object) -> None:
        """Remember this under its class, in place of what `state` had."""
        self._states[type(state)] = state

    @property
    def runs(self) -> list[Layout]:
        """The table for each run of the board so far. Usually there is one."""
        return [*self.earlier_runs, self.layout]

    # Rulings and refusals

    def instruct(self, what: facts.Fact | str, /, *toggles: str | None, **blanks: Any) -> None:
        """Tell the dealer what to do next, unless that is long done because the record is catching up."""
        if not self.record.skipping:
            self.announce(what, *toggles, **blanks)
            self.outcome.instructions += (self.outcome.rulings[-1],)

    def announce(
        self, what: facts.Fact | str, /, *toggles: str | None, secret: Secret | None = None, **blanks: Any
    ) -> None:
        """Make a ruling, citing those of these toggles that the game has."""
        self.outcome.add_ruling(what, blanks, self.rules.named(toggles) if toggles else (), secret)

    def cash(self, cents: int) -> str:
        return self.outcome.cash(cents)

    def refusal(self, rule: str, cause: str, advice: str) -> Illegal:
        """Make a refusal that no `allow` lifts. It cites the rule's value if the rule is a toggle."""
        return Illegal(self._citing(rule, cause), advice, rule=rule)

    @property
    def table_allows(self) -> bool:
        """Whether the table itself put `allow` before the entry being taken, and not an `only` correction."""
        return self.entry.allow and not self.as_played.forgiven

    @property
    def is_tables_word(self) -> bool:
        """Whether that `allow` can also add a card or a wild."""
        return self.table_allows and self.toggles.tables_word

    def breach(self, rule: str, cause: str, advice: str = "") -> None:
        """Refuse what breaks a rule, unless the table allows it."""
        if self.entry.allow:
            self.announce(facts.BreachAllowed(broken=rule, cause=cause), rule)
        elif self.as_played.keeps_its_turn and rule in _RULES_OF_ORDER:
            if not self._said_order_kept:
                self._said_order_kept = True
                self.announce("order_kept", cause=cause)
        else:
            raise Breach(self._citing(rule, cause), advice, rule=rule)

    def private_breach(self, player: Player, rule: str, cause: str, advice: str) -> None:
        """Refuse a breach whose cause gives away hole cards, or if it is allowed, keep the cause secret."""
        if not self.entry.allow:
            raise Breach(self._citing(rule, cause), advice, rule=rule)
        self.announce(facts.BreachAllowed(broken=rule, cause=cause), rule, secret=Secret(player.seat.id))

    def holding_words(self, player: Player, vaguely: str) -> str:
        """Say what a player holds, for a breach. The dealer may hear it, so cards from a phone are put vaguely."""
        held = vaguely if player.told_by_phone else self.layout.high(player).name
        return f"{player.name} holds {held}"

    def _secret_clash(self, cause: str) -> None:
        """Refuse a card that is elsewhere. From a phone that would give it away, so only the dealer is told."""
        if not self.entry.phone:
            raise Illegal(f"{cause}.", "Check the card.", rule="card", hint="`amend` corrects an earlier entry.")
        self.announce(facts.CardClashed(), secret=Secret())

    def _citing(self, rule: str, cause: str) -> str:
        setting = self.rules.settings.get(rule)
        return f"{cause} ({setting})." if setting else f"{cause}."

    # Players

    def clockwise(self, start: int) -> list[Player]:
        """Return those still in, from this place."""
        return [player for player in self.players[start:] + self.players[:start] if player.live]

    @property
    def can_bet(self) -> list[Player]:
        """Those still in who have chips behind."""
        return [player for player in self.live if player.stack != 0]

    @property
    def betting_is_over(self) -> bool:
        """Whether all but one at most are all in, so that hands may be shown with cards still to come."""
        return self.phase is not Phase.BETTING and len(self.can_bet) < 2

    @property
    def plays_on_alone(self) -> bool:
        """Whether the last player left still has to show a good enough hand."""
        return bool(self.contenders) and self.rules.plan.winner_must_qualify

    def drop(self, player: Player, *, killed: bool = False) -> None:
        player.live, player.killed = False, killed
        self.live.remove(player)
        player.left_at = len(self.players) - len(self.live)
        self.deck.muck_hand(player)

    def drop_all_but(self, staying: Container[Player]) -> None:
        for player in list(self.live):
            if player not in staying:
                self.drop(player)

    def kill(self, player: Player, card: Card) -> None:
        self.drop(player, killed=True)
        self.announce(facts.KilledByCard(player.name, card=card, lost=player.paid))

    # Money

    @property
    def in_chips(self) -> bool:
        """Whether it is a tournament's hand, in which no money moves."""
        return self.players[0].entrant is not None

    @property
    def room(self) -> int:
        """How much more the pot can take before the limit on any amount."""
        return LIMIT - self.pot

    def check_chips(self, amount: int) -> None:
        if amount % self.toggles.chip:
            cause = f"{self.cash(amount)} is not a whole number of chips"
            raise self.refusal("chip", cause, f"Use a multiple of {self.cash(self.toggles.chip)}.")

    def check_stack(self, player: Player, amount: int) -> None:
        if player.stack is not None and amount > player.stack:
            cause = f"{player.name} has only {self.cash(player.stack)} left in this hand"
            raise self.refusal("table_stakes", cause, "Chips bought now play from the next hand.")

    def pay_in(self, player: Player, amount: int, kind: Kind, *, dead: bool = False) -> int:
        """Put this in the pot, or as much of it as table stakes leave the player. Returns what went in."""
        if player.stack is not None:
            amount = min(amount, player.stack)
            player.stack -= amount
        if amount > self.room:
            cause = f"That takes the pot past the limit of {self.cash(LIMIT)}."
            raise PotTooLarge(cause, hint="You can still `fold` or `chop`.", rule="limit")
        if dead:
            self.dead_money += amount
        else:
            player.stake += amount
        self.pay_out(player, -amount, kind)
        return amount

    def charge(self, player: Player, price: int) -> int:
        """Take the price of a card or a choice, as far as the player's stack goes."""
        return self.pay_in(player, price, Kind.CHARGE, dead=True)

    def pay_out(self, player: Player, amount: int, kind: Kind) -> None:
        self.pot -= amount
        player.paid -= amount
        pay_from_pot(player.entrant or player.seat, amount, kind, self.number, self.outcome)

    def pay_to_stack(self, player: Player, amount: int, kind: Kind) -> None:
        """Pay out chips that can still be played in this hand."""
        if player.stack is not None:
            player.stack += amount
        self.pay_out(player, amount, kind)

    def return_uncalled(self) -> bool:
        """Give back the part of the largest bet that nobody matched. Returns whether there was any."""
        *_, second, top = sorted(self.players, key=lambda player: player.bet)
        extra = min(top.bet - second.bet, self.pot)
        if not (extra and top.live):
            return False
        top.bet -= extra
        top.stake -= extra
        self.pay_to_stack(top, extra, Kind.RETURN)
        self.announce("uncalled", player=top.name, amount=extra)
        return True


def pay_from_pot(to: Seat | Entrant, amount: int, kind: Kind, hand: int, outcome: Outcome) -> None:
    """Move money to a seat, or chips to a player in a tournament. A negative amount goes into the pot."""
    if isinstance(to, Entrant):
        to.chips += amount // CHIP
        outcome.post_chips(kind, POT, to.id, amount, hand)
    else:
        to.chips += amount
        to.won += amount
        outcome.post(kind, POT, to.id, amount, hand)
