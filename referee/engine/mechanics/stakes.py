"""Antes and blinds."""

from dataclasses import dataclass
from typing import NamedTuple

from referee.core.postings import Kind
from referee.engine.hand import Hand
from referee.rulebook import steps


class Blinds(NamedTuple):
    level: int  # the bet to match
    least_raise: int
    last_place: int  # of the player who posted last, and so acts last


@dataclass
class PostedBlinds:
    """The blinds, from when they are posted until the first betting round takes them as its bet."""

    blinds: Blinds | None = None

    def take(self) -> Blinds | None:
        blinds, self.blinds = self.blinds, None
        return blinds


def _one_each(hand: Hand, toggle: str, amounts: tuple[int, ...]) -> tuple[int, ...]:
    if len(amounts) != len(hand.players):
        cause = f"{len(hand.players)} are dealt in, and {toggle} gives {len(amounts)} amounts"
        raise hand.refusal(toggle, cause, "Give one for each, from the dealer's left.")
    return amounts


def ante(hand: Hand, spec: steps.Ante) -> None:
    toggles, carry = hand.toggles, hand.rules.plan.carry
    if hand.carried and not carry.ante:
        hand.announce("no_second_ante", carry.toggle("ante"))
        return
    antes = _one_each(hand, "antes", toggles.antes or (spec.amount or toggles.ante,) * len(hand.players))
    paid = [
        (player.name, hand.pay_in(player, amount, Kind.ANTE, dead=toggles.dead_antes))
        for player, amount in zip(hand.players, antes, strict=True)
        if amount and player.live
    ]
    if len(paid) == len(hand.players) and len({amount for _, amount in paid}) == 1:
        hand.announce("antes", spec.toggle("amount") if spec.amount else None, amount=paid[0][1], pot=hand.pot)
    elif paid:
        hand.announce("uneven_antes", paid=paid, pot=hand.pot)


def blinds(hand: Hand, spec: steps.Blinds) -> None:
    if spec.blinds:
        order, amounts = hand.players, _one_each(hand, "blinds", spec.blinds)
    elif len(hand.live) == 2:
        if spec.straddle:
            hand.announce("no_straddle", "straddle")
        order, amounts = hand.live[::-1], (spec.small_blind, spec.big_blind)
    else:
        order, amounts = hand.live, (spec.small_blind, spec.big_blind, spec.straddle or 0)
    posts = [(player, blind) for player, blind in zip(order, amounts, strict=False) if blind and player.live]
    if not posts:
        return
    for player, blind in posts:
        player.bet += hand.pay_in(player, blind, Kind.BLIND)
    hand.announce("blinds", paid=[(player.name, player.bet) for player, _ in posts], pot=hand.pot)
    last, largest = max(reversed(posts), key=lambda post: post[1])
    if spec.blinds:  # each player's own, where the bet is what was really posted
        posted = Blinds(max(player.bet for player, _ in posts), spec.big_blind, last.place)
    else:
        posted = Blinds(largest, largest, last.place)
    hand.state(PostedBlinds).blinds = posted
