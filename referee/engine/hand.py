"""One hand: its players, cards and money. The steps move it along."""

from bisect import bisect_left
from datetime import datetime
from operator import attrgetter
from typing import Any

from referee.core.cards import Card
from referee.core.errors import Illegal
from referee.core.money import LIMIT
from referee.core.postings import POT
from referee.engine.deck import Deck
from referee.engine.player import Player
from referee.engine.rulings import Outcome, Ruling
from referee.engine.strength import Layout
from referee.rulebook.rules import Rules

_PLACE, _BET = attrgetter("place"), attrgetter("bet")


class Hand:
    def __init__(self, number: int, rules: Rules, players: list[Player], carried: int, outcome: Outcome) -> None:
        self.number = number
        self.rules = rules
        self.toggles = rules.toggles
        self.players = players  # from the dealer's left, so the dealer is last
        self.live = list(players)
        self.contenders: list[Player] = []  # who reached the showdown, or said `in`
        self.ending = ""  # won, carried, redealt (carried, and the same player deals) or void

        self.carried = carried
        self.pot = carried
        self.dead_money = carried  # in the main pot, and no part of anyone's stake
        self.blinds: tuple[int, int, Player] | None = None  # the bet to match, the least raise, who posted last

        self.deck = Deck(rules.deck)
        self.layout = Layout(rules)
        self.to_come_each, self.to_come_shared = rules.cards_each, rules.cards_shared
        self.rungs: dict[Player | None, int] = {}  # cards got on the price ladder; None is the table's
        self.follow_next = False  # the next up card names the wild rank
        self.fatal_up: frozenset[Card] = frozenset()
        self.fatal_in_hole: frozenset[Card] = frozenset()
        self.to_beat: Card | None = None

        # These belong to the entry being taken.
        self.outcome = outcome
        self.time: datetime | None = None
        self.allowing = False

    def announce(self, rule: str, /, *toggles: str | None, **facts: Any) -> None:
        outcome = self.outcome
        if outcome.kept:
            decided = self.rules.named(toggles) if any(toggles) else ()
            outcome.rulings.append(Ruling(outcome.entry, rule, facts, decided, outcome.currency))

    def cash(self, cents: int) -> str:
        return self.outcome.cash(cents)

    def refusal(self, rule: str, cause: str, advice: str) -> Illegal:
        setting = self.rules.settings.get(rule)
        return Illegal(f"{cause}{(f' ({setting})' if setting else '')}.", advice, rule=rule)

    def breach(self, rule: str, cause: str, advice: str = "") -> None:
        """Refuse what breaks a rule, unless the table allows it."""
        if not self.allowing:
            raise self.refusal(rule, cause, f"{advice} `allow` before the entry lets it stand.".lstrip())
        self.announce("allowed", rule, broken=rule, cause=cause)

    def clockwise(self, start: int) -> list[Player]:
        """Those still in, from this place."""
        at = bisect_left(self.live, start, key=_PLACE)
        return self.live[at:] + self.live[:at]

    def kill(self, player: Player, card: Card) -> None:
        self.drop(player, killed=True)
        self.announce("card_kills", player=player.name, card=card.face, lost=player.paid)

    def drop(self, player: Player, *, killed: bool = False) -> None:
        player.live, player.killed = False, killed
        self.live.remove(player)
        player.left_at = len(self.players) - len(self.live)
        self.deck.take_in(player)

    def affords(self, amount: int) -> bool:
        return self.pot + amount <= LIMIT

    def check_chips(self, amount: int) -> None:
        if amount % self.toggles.chip:
            cause = f"{self.cash(amount)} is not a whole number of chips"
            raise self.refusal("chip", cause, f"Use a multiple of {self.cash(self.toggles.chip)}.")

    def pay_in(self, player: Player, amount: int, kind: str, *, dead: bool = False) -> int:
        """Put this in the pot, or under table stakes as much of it as he has. Returns what went in."""
        if player.stack is not None:
            amount = amount if amount < player.stack else player.stack
            player.stack -= amount
        if not self.affords(amount):
            raise Illegal(
                f"That takes the pot past the limit of {self.cash(LIMIT)}.", "`fold` and `chop` are open.", rule="limit"
            )
        if dead:
            self.dead_money += amount
        else:
            player.stake += amount
        self.pay_out(player, -amount, kind)
        return amount

    def pay_out(self, player: Player, amount: int, kind: str) -> None:
        self.pot -= amount
        player.paid -= amount
        player.seat.chips += amount
        player.seat.won += amount
        if self.outcome.kept:
            self.outcome.post(kind, POT, player.seat.id, amount, self.number)

    def check_stack(self, player: Player, amount: int) -> None:
        if player.stack is not None and amount > player.stack:
            cause = f"{player.name} has only {self.cash(player.stack)} left in this hand"
            raise self.refusal("table_stakes", cause, "Chips bought now play from the next hand.")

    def return_uncalled(self) -> bool:
        """Returns whether any of a bet went back."""
        second, top = sorted(self.players, key=_BET)[-2:]
        if extra := (top.bet - second.bet) * top.live:
            top.bet -= extra
            top.stake -= extra
            if top.stack is not None:
                top.stack += extra
            self.pay_out(top, extra, "return")
            self.announce("uncalled", player=top.name, amount=extra)
        return extra > 0

    @property
    def spare(self) -> int:
        """Cards in the stub beyond those still to be dealt."""
        return max(0, self.deck.stub - max(0, self.to_come_each) * len(self.live) - max(0, self.to_come_shared))

    def need_cards(self, count: int) -> None:
        """Have the stub made good for a draw or a street, as far as the dead cards go."""
        if self.deck.stub < count and self.deck.muck:
            self.announce("shuffle", stub=self.deck.stub, needed=count)
            self.deck.shuffle()

    def burn(self) -> None:
        if self.toggles.burn and 0 < self.deck.stub < len(self.deck.cards):
            self.deck.stub -= 1
            self.deck.muck += 1
