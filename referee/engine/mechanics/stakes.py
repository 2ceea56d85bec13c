"""Antes."""

from referee.core.postings import Kind
from referee.engine.hand import Hand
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
