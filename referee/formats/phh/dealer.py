"""Enters one hand's actions, as its dealer would have.

The engine deals face down by itself, and a record names every card, so the dealer keeps count of what the record has
dealt so far. All else is the engine's to rule on.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache
from operator import attrgetter

from referee.core.cards import Card, faces
from referee.core.entries import Entry
from referee.core.errors import Illegal
from referee.core.words import counted
from referee.engine.mechanics.betting import Betting
from referee.engine.mechanics.dealing import UpCards
from referee.engine.play import Play
from referee.engine.player import Player
from referee.formats.phh.actions import Action
from referee.rulebook import steps
from referee.rulebook.rules import Rules

Cards = tuple[Card | None, ...]
_MISSED = attrgetter("missed")


class HistoryDealer:
    def __init__(self, play: Play, enter: Callable[[Player | None, Entry], object]) -> None:
        self.enter = enter
        self.play = play
        self.hand = play.hand
        self.face_up = _face_up(self.hand.rules)
        self.held: dict[Player, list[Card | None]] = {player: [] for player in self.hand.players}
        self.tabled: set[Player] = set()  # showed what they had, with more to come
        self.idle: Player | None = None  # had a turn still to come when the last of his opponents went all in
        self.round: Betting | None = None  # the last that anyone acted in
        self.opener_unknown = False
        self.dealt_to: int | None = None  # the cards still to come when everyone was last found to have his

    def take(self, action: Action) -> None:
        verb, place, cards, amount = action
        if not verb:
            return
        player = self.hand.players[place]
        idle, self.idle = self.idle, None
        if verb == "sm":
            self.show(player, cards)
        elif self.hand.ending:
            if not (verb == "muck" and player.live):
                raise Illegal("The hand is over.", rule="hand")
        elif verb == "dh":
            self.deal(player, cards)
        elif verb == "db":
            self.check_all_dealt()
            self.enter(None, Entry("board", cards=cards))
        elif verb == "sd":
            self.draw(player, cards)
        elif verb == "muck" or (verb == "f" and player is idle):
            self.say(player, "muck")
        elif not (verb == "cc" and player is idle):  # some records give him that turn, though it can change nothing
            self.bet(player, verb, amount)

    def finish(self) -> None:
        """A hand that was tabled early stays on the table: the record need not show it again."""
        for player in self.hand.players:
            if player in self.tabled and player.live and self.play.at_showdown and not self.hand.ending:
                self.show(player, ())

    def say(self, player: Player, verb: str, amount: int | None = None, allow: bool = False) -> None:
        self.enter(player, _entry(player.seat.id, verb, amount, allow))

    def name(self, player: Player, verb: str, cards: Iterable[Card | None]) -> None:
        self.enter(player, Entry(verb, player.seat.id, None, "", tuple(cards)))

    def due(self, player: Player) -> int:
        """The cards that are his by now, and that the record has yet to deal."""
        step = self.play.stack[-1]
        to_turn = step.owed.get(player, 0) if isinstance(step, UpCards) else 0
        return player.hidden + len(player.up) + to_turn - len(self.held[player])

    def check_dealt(self, player: Player) -> None:
        if count := self.due(player):
            raise Illegal(f"{player.name} has yet to be dealt {counted(count, 'card')}.", rule="cards")

    def check_all_dealt(self) -> None:
        if self.dealt_to != self.hand.to_come_each:
            for player in self.hand.live:
                self.check_dealt(player)
            self.dealt_to = self.hand.to_come_each

    def deal(self, player: Player, cards: Cards) -> None:
        held, due = self.held[player], self.due(player) * player.live
        if len(cards) > due:
            raise Illegal(f"{player.name} is due {counted(due, 'card')} now, not {len(cards)}.", rule="cards")
        down, up = [], []
        for card in cards:
            if card and card in held:
                raise Illegal(f"{card.face} is already in {player.name}'s hand.", rule="card")
            if self.face_up[len(held)]:
                up.append(card)
            elif card:
                down.append(card)
            held.append(card)
        if down:
            self.name(player, "holds", down)
        if up:
            self.name(player, "up", up)

    def draw(self, player: Player, cards: Cards) -> None:
        self.check_dealt(player)
        kept = list(self.held[player])
        for card in cards:
            if card not in kept and None not in kept:
                raise Illegal(f"{player.name} holds {faces(self.held[player])}, so cannot discard that.", rule="cards")
            kept.remove(card if card in kept else None)
        if cards:
            self.name(player, "discard", cards)
        else:
            self.say(player, "draw")
        if None in cards and any(kept):  # the engine cannot tell which cards went, and has forgotten them all
            self.name(player, "holds", filter(None, kept))
        self.held[player], self.dealt_to = kept, None

    def bet(self, player: Player, verb: str, amount: int) -> None:
        play = self.play
        if not (round := play.round):
            raise play.refusal("There is no betting now")
        if round is not self.round:
            self.check_all_dealt()
            self.round, self.opener_unknown = round, any(map(_MISSED, self.hand.live))
        if verb == "pb" and not round.bring_in:
            raise Illegal("No bring-in is due.", play.waiting(), rule="bring_in")
        if verb == "cc" and round.bring_in:
            raise Illegal("The round opens with the bring-in, `pb`, or a full bet.", rule="bring_in")
        # With an up card unknown, the engine can only guess who opens, and the record knows.
        allow = self.opener_unknown and play.ask is not None and player is not play.ask.player
        if verb == "f":
            self.say(player, "fold", allow=allow and not round.bring_in)
        elif verb == "cbr":
            if allow:
                self.check_size(round, player, amount)
            self.say(player, "bet" if round.opening else "raise", amount=amount, allow=allow)
        else:
            self.say(player, "call" if round.owes(player) else "check", allow=allow)
        self.opener_unknown &= verb == "f"
        if play.round is not round:
            with_chips = [other for other in self.hand.live if not other.all_in]
            self.idle = with_chips[0] if len(with_chips) == 1 and with_chips[0] not in round.acted else None

    def check_size(self, round: Betting, player: Player, amount: int) -> None:
        """`allow` is meant for his turn alone, and would let a bet of any size stand too."""
        self.hand.allowing = False
        round.check_wager(player, amount, amount, round.limits(player))

    def show(self, player: Player, cards: Cards) -> None:
        held, play = self.held[player], self.play
        if not player.live:
            raise Illegal(f"{player.name} is out of this hand.", rule="turn")
        if not (self.hand.ending or play.at_showdown or play.betting_is_over()):
            raise play.refusal("Hands are shown only when the betting is over")
        named = list(filter(None, cards))
        new = [card for card in named if card not in held]
        if len(cards) > len(held) or len(new) > held.count(None) or len(set(named)) < len(named):
            raise Illegal(
                f"{player.name} was dealt {faces(held) or 'nothing'}, so cannot show {faces(cards)}.", rule="cards"
            )
        for card in new:
            held[held.index(None)] = card
        if self.hand.ending or (player.shown and not new):
            return
        if None in held or self.due(player) or self.hand.to_come_each:
            self.tabled.add(player)
            if new:
                self.name(player, "holds", new)
        else:
            self.name(player, "show", held)


@lru_cache(maxsize=64)
def _face_up(rules: Rules) -> list[bool]:
    """For each card that a player is dealt."""
    deals = [step for step in rules.plan.steps if type(step) is steps.Deal]
    return [up for deal in deals for up in [False] * deal.down + [True] * deal.up]


@lru_cache(maxsize=4096)
def _entry(player: str, verb: str, amount: int | None, allow: bool) -> Entry:
    return Entry(verb, player, amount, "to" * (verb == "raise"), numbers=(0,) * (verb == "draw"), allow=allow)
