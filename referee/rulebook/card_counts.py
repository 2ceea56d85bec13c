"""How many cards a game takes from the deck, and how many a hand can be made of."""

from referee.core.cards import DECK
from referee.rulebook import steps
from referee.rulebook.hands import Share
from referee.rulebook.plan import Plan
from referee.rulebook.steps import Step


def cards_needed(plan: Plan, players: int) -> int:
    """Return how many cards the deck must hold if nobody folds."""
    dealt = _longest_way(plan.steps, players)
    needed = _cards_taken(dealt, players) - plan.cards_sharable * (players - 1)
    if any(isinstance(step, steps.Dummy) and step.like_a_player for step in dealt):
        needed += plan.cards_each
    return needed + max((step.cards for step in dealt if isinstance(step, steps.Display)), default=0)


def _cards_taken(played: list[Step], players: int) -> int:
    return sum(step.cards_each * players + step.cards_shared for step in played)


def _longest_way(played: tuple[Step, ...], players: int) -> list[Step]:
    """List the steps, with only that side of each branch which takes the more cards."""
    found: list[Step] = []
    for step in played:
        if isinstance(step, steps.Branch):
            sides = [step.steps, step.otherwise]
            if step.players:
                least, most = step.players
                sides = [step.steps if least <= players <= most else step.otherwise]
            found += max((_longest_way(side, players) for side in sides), key=lambda way: _cards_taken(way, players))
        elif isinstance(step, steps.Repeat):
            found += _longest_way(step.steps, players)
        else:
            found.append(step)
    return found


def most_in_a_hand(plan: Plan, share: Share) -> int:
    """Return the most cards that can play in one hand for a share."""
    own = _most_held(plan, share)
    if share.uses != "all":
        return own
    if share.from_hole and 0 not in share.from_hole:
        own = min(own, max(share.from_hole))
    groups = [group for group, _ in plan.places]
    return own + max((sum(group in board for group in groups) for board in share.boards), default=len(groups))


def _most_held(plan: Plan, share: Share) -> int:
    """Return the most of a player's own cards that a share can use."""
    if plan.division and share.part:
        return plan.division.sizes[share.part - 1]
    deals_on_and_on = any(step.cards_each for loop in _open_loops(plan.steps) for step in steps.every_step(loop.steps))
    can_take_cards = any(trigger.gets or trigger.then == "steal" for trigger in plan.triggers)
    if deals_on_and_on or can_take_cards or plan.for_sale or plan.has(steps.Hit, steps.OpenPlay):
        return len(DECK)
    held = _held_after(plan.steps, 0)
    deals = plan.each(steps.Deal)
    if share.uses == "hole" and sum(deal.cards_each for deal in deals) == plan.cards_each:
        return min(held, sum(deal.down for deal in deals))
    if share.uses == "up" and not plan.has(steps.TurnUp, steps.NoPeek):
        return min(held, plan.cards_each - sum(deal.down for deal in deals))
    return held


def _open_loops(played: tuple[Step, ...]) -> list[steps.Repeat]:
    """List the loops that go round until something happens."""
    found = [step for step in played if isinstance(step, steps.Repeat) and step.until]
    for step in played:
        if isinstance(step, steps.Repeat | steps.Branch):
            found += _open_loops(step.inner)
    return found


def _held_after(played: tuple[Step, ...], held: int) -> int:
    for step in played:
        if isinstance(step, steps.Branch):
            held = max(_held_after(step.steps, held), _held_after(step.otherwise, held))
        elif isinstance(step, steps.Repeat):
            held = _held_after(step.steps, held)
        elif isinstance(step, steps.Keep):
            held = min(held, step.cards)
        elif isinstance(step, steps.Dummy):
            held -= step.from_each
        else:
            held += step.cards_each
    return held
