"""Antes and blinds."""

from operator import itemgetter

from referee.engine.hand import Hand
from referee.rulebook import steps


def by_seat(hand: Hand, name: str, amounts: tuple[int, ...]) -> tuple[int, ...]:
    if len(amounts) != len(hand.players):
        cause = f"{len(hand.players)} are dealt in, and {name} gives {len(amounts)} amounts"
        raise hand.refusal(name, cause, "Give one for each, from the dealer's left.")
    return amounts


def ante(hand: Hand, spec: steps.Ante) -> None:
    toggles, carry = hand.toggles, hand.rules.plan.carry
    if hand.carried and not carry.ante:
        hand.announce("no_second_ante", carry.toggle("ante"))
        return
    antes = by_seat(hand, "antes", toggles.antes or (spec.amount or toggles.ante,) * len(hand.players))
    if not any(antes):
        return
    paid = [
        (player.name, hand.pay_in(player, amount, "ante", dead=toggles.dead_antes))
        for player, amount in zip(hand.players, antes, strict=True)
        if amount and player.live
    ]
    if len(paid) == len(hand.players) and len({amount for _, amount in paid}) == 1:
        hand.announce("antes", spec.toggle("amount") if spec.amount else None, amount=paid[0][1], pot=hand.pot)
    elif paid:
        hand.announce("uneven_antes", paid=paid, pot=hand.pot)


def blinds(hand: Hand, spec: steps.Blinds) -> None:
    if spec.blinds:
        order, amounts = hand.players, by_seat(hand, "blinds", spec.blinds)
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
        player.bet += hand.pay_in(player, blind, "blind")
    hand.announce("blinds", paid=[(player.name, player.bet) for player, _ in posts], pot=hand.pot)
    last, largest = max(reversed(posts), key=itemgetter(1))
    if spec.blinds:  # taken from a record, where the bet is what was really posted
        hand.blinds = max([player.bet for player, _ in posts]), spec.big_blind, last
    else:
        hand.blinds = largest, largest, last
