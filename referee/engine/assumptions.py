"""What has to be taken for granted before a hand's odds can be given, in words to read aloud."""

from collections.abc import Iterator

from referee.core.words import listed
from referee.engine.hand import Hand, Phase
from referee.engine.mechanics.shared import Killers
from referee.engine.strength import Layout
from referee.rulebook import steps
from referee.rulebook.plan import Plan

UNSEEN = "Cards that the table has not seen could be any card."

_CHOICES: dict[tuple[type[steps.Step], ...], str] = {
    (steps.Draw,): "Nobody draws from here on.",
    (steps.Pass, steps.TradeCards, steps.Swap): "Nobody passes or trades a card from here on.",
    (steps.Keep,): "Nobody gets to choose among cards that are not known yet.",
    (steps.Offer,): "Nobody refuses a card by choice.",
    (steps.Hit,): "Nobody takes another card.",
    (steps.Display, steps.Auction): "Cards still to come are dealt from the deck, and not picked.",
    (steps.ReplaceShared,): "No shared card is replaced from here on.",
    (steps.NameWild,): "No rank is named wild from here on.",
}
_EFFECTS = {
    "kill": "No card kills a hand from here on.",
    "redeal": "No card ends the deal from here on.",
    "steal": "Nobody takes another player's card from here on.",
}


def assumptions_in(hand: Hand) -> list[str]:
    """List what the odds of a hand in play take for granted."""
    layout, live = hand.layout, hand.live
    found = [UNSEEN] if any(player.hidden > len(hand.deck.exposed(player)) for player in live) else []
    if hand.phase is not Phase.SHOWDOWN:
        found += about_the_play(layout)
    elif hand.state(Killers).in_hole and found:
        found.append(_EFFECTS["kill"])
    return [*found, *about_the_showdown(layout, declared=all(player.declared for player in live))]


def about_the_play(layout: Layout) -> Iterator[str]:
    """Return the choices and the turns of luck that are left out."""
    plan = layout.rules.plan
    yield from (words for kinds, words in _CHOICES.items() if plan.has(*kinds))
    if layout.hole_matters and plan.has(steps.TurnUp, steps.UpOrDown, steps.NoPeek):
        yield "Cards that are face down now stay face down."
    if any(dummy.from_each for dummy in plan.each(steps.Dummy)):
        yield "The cards that go to the dummy are not chosen."
    if plan.for_sale or any(trigger.gets for trigger in plan.triggers):
        yield "Nobody gets an extra card from here on."
    effects = {*(trigger.then for trigger in plan.triggers), *(card.then for card in plan.each(steps.TableCard))}
    yield from (words for effect, words in _EFFECTS.items() if effect in effects)
    if plan.wilds_move:
        yield "Up cards do not change what is wild from here on."
    if len({step.shares for step in plan.each(steps.PlayFor)}) > 1:
        yield f"The hand is played for {listed(share.name for share in layout.shares)}."


def about_the_showdown(layout: Layout, *, declared: bool = False) -> Iterator[str]:
    plan = layout.rules.plan
    if layout.has_high_and_low and not declared and (layout.rules.toggles.declare or plan.has(steps.Declare)):
        yield "The cards speak, as if nobody had to declare."
    if plan.payout.legs:
        yield "This showdown wins the pot, and not just a leg."
    if _moves_other_money(plan):
        yield "Only the pot counts, and not what else the showdown makes anyone pay or leave."


def _moves_other_money(plan: Plan) -> bool:
    return plan.payout.losers_pay != "none" or plan.payout.neighbor or plan.payout.cap_winnings
