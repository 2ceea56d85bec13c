"""Antes and blinds, and the betting round that blinds open, in which players may also post and straddle."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from referee.core.entries import How, MoveEntry
from referee.core.errors import Illegal
from referee.core.postings import Kind
from referee.core.verbs import BETTING, Verb
from referee.engine import facts
from referee.engine.button import ButtonState
from referee.engine.hand import Hand
from referee.engine.mechanics.betting import Betting
from referee.engine.moves import Amount, Move
from referee.engine.player import Player
from referee.rulebook import steps


def one_each(hand: Hand, toggle: str, amounts: tuple[int, ...]) -> tuple[int, ...]:
    if len(amounts) != len(hand.players):
        cause = f"{len(hand.players)} are dealt in, and {toggle} gives {len(amounts)} amounts"
        raise hand.refusal(toggle, cause, "Give one for each, from the dealer's left.")
    return amounts


def ante(hand: Hand, spec: steps.Ante) -> None:
    toggles, carry = hand.toggles, hand.rules.plan.carry
    payers = hand.live
    if hand.carried and not carry.ante:
        payers = [player for player in payers if player.seat.id in hand.newcomers]
        hand.announce("newcomers_ante" if payers else "no_second_ante", carry.toggle("ante"))
    if not payers:
        return
    antes = one_each(hand, "antes", toggles.antes or (spec.amount or toggles.ante,) * len(hand.players))
    paid = [
        (player.name, hand.pay_in(player, amount, Kind.ANTE, dead=toggles.dead_antes))
        for player, amount in zip(hand.players, antes, strict=True)
        if amount and player in payers
    ]
    if len(paid) == len(hand.players) and len({amount for _, amount in paid}) == 1:
        hand.announce("antes", spec.toggle("amount") if spec.amount else None, amount=paid[0][1], pot=hand.pot)
    elif paid:
        hand.announce("uneven_antes", paid=paid, pot=hand.pot)


class Posted(NamedTuple):
    level: int  # the bet to match
    big_blind: int
    last: Player  # who posted last, and so acts last
    unposted: int  # what players who are all in could not put up


@dataclass
class PostedBlinds:
    """The blinds, from when they are posted until the next betting round takes them as its bet."""

    posted: Posted | None = None


@dataclass
class TableAnte:
    """What the big blind paid of the table's ante, by place from the dealer's left."""

    paid: dict[int, int] = field(default_factory=dict)


def blinds(hand: Hand, spec: steps.Blinds) -> None:
    posts = [(player, blind) for player, blind in _due(hand, spec) if blind and player.live]
    if not posts:
        return
    if spec.ante_first:
        _big_blind_ante(hand, spec, posts)
    for player, blind in posts:
        player.bet += hand.pay_in(player, blind, Kind.BLIND)
    hand.announce("blinds", paid=[(player.name, player.bet) for player, _ in posts], pot=hand.pot)
    if not spec.ante_first:
        _big_blind_ante(hand, spec, posts)
    last, largest = max(reversed(posts), key=lambda post: post[1])
    level = max(player.bet for player, _ in posts) if spec.blinds else largest  # a list says what was really posted
    unposted = sum(blind - player.bet for player, blind in posts) if level == largest else 0
    hand.state(PostedBlinds).posted = Posted(level, largest, last, unposted)
    button = hand.state(ButtonState)
    has_small_blind = len(posts) > 1 and not button.small_blind_is_dead
    button.big_blind, _ = posts[1] if has_small_blind else posts[0]


def _big_blind_ante(hand: Hand, spec: steps.Blinds, posts: list[tuple[Player, int]]) -> None:
    """Take the table's ante from the big blind. It is dead money, so anyone who is all in can win the whole of it."""
    if not spec.big_blind_ante:
        return
    player, blind = min(reversed(posts[:2]), key=lambda post: abs(post[1] - spec.largest))
    if player.stack is not None and player.stack + player.bet < blind + spec.big_blind_ante:
        first = "ante" if spec.ante_first else "blind"
        hand.announce("short_big_blind", spec.toggle("ante_first"), player=player.name, first=first)
    paid = hand.pay_in(player, spec.big_blind_ante, Kind.ANTE, dead=True)
    hand.state(TableAnte).paid[player.place] = paid
    if paid:
        hand.announce("big_blind_ante", spec.toggle("big_blind_ante"), player=player.name, amount=paid, pot=hand.pot)


def _due(hand: Hand, spec: steps.Blinds) -> Iterator[tuple[Player, int]]:
    amounts = spec.blinds or (spec.small_blind, spec.big_blind, spec.straddle or 0)
    if hand.state(ButtonState).small_blind_is_dead:
        hand.announce(facts.SmallBlindDead(), "button")
        amounts = amounts[1:]
    if spec.blinds:
        padded = (*amounts, *[0] * (len(hand.players) - len(amounts)))
        return zip(hand.players, one_each(hand, "blinds", padded), strict=True)
    if len(hand.live) == 2:
        if spec.straddle:
            hand.announce("no_straddle", "straddle")
        return zip(hand.live[::-1], amounts[:2], strict=True)
    return zip(hand.live, amounts, strict=False)


def betting_round(hand: Hand, spec: steps.Bet) -> Betting:
    blinds = hand.state(PostedBlinds)
    posted, blinds.posted = blinds.posted, None
    return BlindsRound(hand, spec, posted) if posted else Betting(hand, spec)


class BlindsRound(Betting):
    verbs = BETTING | {Verb.POST, Verb.STRADDLE}

    def __init__(self, hand: Hand, spec: steps.Bet, posted: Posted) -> None:
        super().__init__(hand, spec, first=posted.last)
        self.big_blind = posted.big_blind
        self.place, self.bring_in = posted.last.place + 1, 0
        self.unposted = posted.unposted if hand.toggles.short_blind_counts == "full" else 0
        self.lift(posted.level, posted.big_blind)
        self.begun = False  # somebody has acted on the blinds

    def lift(self, level: int, blind: int) -> None:
        self.level = self.full_level = max(self.level, level)
        if self.hand.toggles.first_raise == "largest_blind":
            self.last_full = max(self.last_full, blind)

    def side_moves(self, player: Player | None) -> list[Move]:
        if player is None or player.all_in or self.begun:
            return []
        hand, chip = self.hand, self.hand.toggles.chip
        most = player.within_stack(hand.room - hand.room % chip)
        if most < chip:
            return []
        most += player.bet  # a blind that is in already counts toward either
        usual = min(self.big_blind, most) if player.bet < self.big_blind else None
        moves: list[Move] = [Amount(Verb.POST, player.bet + chip, most, chip, usual=usual, needs_name=True)]
        if self.may_straddle(player) and most >= (least := 2 * self.level):
            moves.append(Amount(Verb.STRADDLE, least, most, chip, usual=least))
        return moves

    def may_straddle(self, player: Player) -> bool:
        hand = self.hand
        return len(hand.players) > 2 and player is next(each for each in hand.clockwise(self.place) if not each.all_in)

    def take(self, player: Player, entry: MoveEntry) -> None:
        if entry.verb is Verb.POST:
            self.post(player, entry)
        elif entry.verb is Verb.STRADDLE:
            self.straddle(player, entry)
        else:
            self.begun = True
            super().take(player, entry)

    def fold(self, player: Player) -> None:
        self.begun = True
        super().fold(player)

    def judges(self, named: Player | None, entry: MoveEntry) -> bool:
        return entry.verb in (Verb.POST, Verb.STRADDLE)

    def put_up(self, player: Player, entry: MoveEntry, amount: int) -> int:
        hand = self.hand
        if player.all_in:
            raise Illegal(f"{player.name} is all in already.", rule="turn")
        if self.begun:
            hand.breach("blinds", f"The betting has begun, so it is too late to {entry.verb}")
        hand.check_chips(amount)
        if entry.amount is not None or entry.verb is Verb.STRADDLE:
            hand.check_stack(player, amount)
        return hand.pay_in(player, amount, Kind.BLIND, dead=entry.how is How.DEAD)

    def post(self, player: Player, entry: MoveEntry) -> None:
        """Post a blind to be dealt in, or a kill. The order of play stays as it is."""
        if not entry.player:
            raise Illegal("Anyone may post.", f"Say who, as in `{player.name} post`.", rule="turn")
        total = entry.amount or self.big_blind
        if entry.how is How.DEAD:
            paid = self.put_up(player, entry, total)
            self.hand.announce(facts.PostedDead(player.name, amount=paid, pot=self.hand.pot))
            return
        if total <= player.bet:
            advice = "For a kill, give the whole of it. For dead money, add `dead`."
            raise Illegal(f"{player.name} has {self.hand.cash(player.bet)} in already.", advice, rule="blinds")
        player.bet += self.put_up(player, entry, total - player.bet)
        self.lift(player.bet, player.bet if player.bet > self.level else 0)
        self.hand.state(ButtonState).posted.append(player)
        self.hand.announce(facts.PostedLive(player.name, amount=player.bet, pot=self.hand.pot))

    def straddle(self, player: Player, entry: MoveEntry) -> None:
        """Post a blind of at least twice the last, whose player acts last."""
        hand, total = self.hand, entry.amount or 2 * self.level
        if total <= self.level:
            raise Illegal(f"A straddle is more than the {hand.cash(self.level)} to call.", rule="straddle")
        if total < 2 * self.level:
            hand.breach("blinds", f"A straddle is at least {hand.cash(2 * self.level)}", "`straddle` alone posts that.")
        if not self.may_straddle(player):
            few = len(hand.players) == 2
            hand.breach("turn", "There is no straddle heads-up" if few else "Only the next player to act may straddle")
        player.bet += self.put_up(player, entry, total - player.bet)
        self.lift(total, total)
        self.place = player.place + 1
        hand.announce(facts.Straddled(player.name, amount=total))
