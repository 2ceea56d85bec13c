"""Antes and blinds."""

from referee.engine.hand import Hand
from referee.engine.steps.step import Step
from referee.rulebook import steps


def by_seat(hand: Hand, name: str, amounts: tuple[int, ...]) -> tuple[int, ...]:
    if len(amounts) != len(hand.players):
        cause = f"{len(hand.players)} are dealt in, and {name} gives {len(amounts)} amounts"
        raise hand.refusal(name, cause, "Give one for each, from the dealer's left.")
    return amounts


class Ante(Step):
    def __init__(self, hand: Hand, spec: steps.Ante) -> None:
        super().__init__(hand)
        toggles = hand.toggles
        carry = hand.rules.plan.carry
        if hand.carried and not carry.ante:
            hand.rule("no_second_ante", carry.toggle("ante"))
            return
        if not (toggles.antes or spec.amount or toggles.ante):
            return
        antes = by_seat(hand, "antes", toggles.antes or (spec.amount or toggles.ante,) * len(hand.players))
        paid = [
            (player.name, hand.pay_in(player, ante, "ante", dead=toggles.dead_antes))
            for player, ante in zip(hand.players, antes, strict=True)
            if ante and player.live
        ]
        if len(paid) == len(hand.players) and len({amount for _, amount in paid}) == 1:
            hand.rule("antes", spec.toggle("amount") if spec.amount else None, amount=paid[0][1], pot=hand.pot)
        elif paid:
            hand.rule("uneven_antes", paid=paid, pot=hand.pot)


class Blinds(Step):
    def __init__(self, hand: Hand, spec: steps.Blinds) -> None:
        super().__init__(hand)
        if spec.blinds:
            posts = list(zip(hand.players, by_seat(hand, "blinds", spec.blinds), strict=True))
        elif len(hand.live) == 2:
            if spec.straddle:
                hand.rule("no_straddle", "straddle")
            posts = [(hand.live[1], spec.small_blind), (hand.live[0], spec.big_blind)]
        else:
            posts = list(zip(hand.live, (spec.small_blind, spec.big_blind, spec.straddle or 0), strict=False))
        posts = [(player, blind) for player, blind in posts if blind and player.live]
        if not posts:
            return
        for player, blind in posts:
            player.bet += hand.pay_in(player, blind, "blind")
        hand.rule("blinds", paid=[(player.name, player.bet) for player, _ in posts], pot=hand.pot)
        last, largest = max(reversed(posts), key=lambda post: post[1])
        if spec.blinds:  # taken from a record, where the bet is what was really posted
            hand.blinds = max(player.bet for player, _ in posts), spec.big_blind, last
        else:
            hand.blinds = largest, largest, last
