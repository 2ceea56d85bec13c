"""Game files that can be read, and that still could not be played as they are written."""

from referee.core.cards import DECK, of_rank
from referee.core.errors import Unreadable
from referee.core.words import nearest, quote
from referee.ranking import MOST_ADDED
from referee.rulebook import steps
from referee.rulebook.game import GameFile
from referee.rulebook.hands import Share, WildRule
from referee.rulebook.parts import Trigger
from referee.rulebook.plan import Plan
from referee.rulebook.scales import points_for, scale_for
from referee.rulebook.source import by_key, fault
from referee.rulebook.steps import Step
from referee.rulebook.toggles import default_toggles
from referee.rulebook.variations import ends_the_hand, unknown_share

MAX_STEPS = 200
# These keep a showdown quick: every share is ranked on every board, and with `from_hole`, on every choice of cards.
MAX_PARTS = 16
MAX_SHARED = 15


def check_plan(plan: Plan, file: GameFile) -> None:
    last = plan.steps[-1] if plan.steps else steps.Redeal()
    if isinstance(last, steps.Redeal) or not (ends_the_hand(last) or isinstance(last, steps.Showdown | steps.Leg)):
        raise fault(file.steps, "Nobody can win this game. End its steps with showdown, no_peek or open_play.")
    if not all(isinstance(step, steps.Showdown) for step in plan.when_alone):
        raise fault(file.when_alone, "One player cannot play on alone. Put only a showdown under `when_alone`.")
    if plan.shares and all(share.by_card for share in plan.shares) and "unclaimed" not in plan.payout.model_fields_set:
        raise fault(file.shares, "Perhaps nobody will hold such a card. Add a share for a hand, as `- way: high`.")
    for key, parts, node in (("triggers", plan.triggers, file.when_turned), ("wilds", plan.wilds, file.wilds)):
        if len(parts) > MAX_PARTS:
            raise fault(node, f"That is past the limit of {MAX_PARTS} {key}. Join some.", "limit")
    if sum(rule.which.startswith("any") for rule in plan.wilds) > 1:
        raise fault(file.wilds, "A player can choose only one wild. Keep one of any_rank and any_card.", "limit")
    if plan.has(steps.Leg) and not plan.payout.legs:
        raise fault(file.steps, "A `leg` step needs to know how many win. Add `payout: {legs: 3}`.")
    if word := unknown_share(plan, plan.shares or tuple(plan.plain.values())):
        raise fault(file.steps, f"`play_for` names {quote(word)}, and no share is that. Add it under `shares`.")
    if len(plan.each(steps.Divide)) > 1:
        raise fault(file.steps, "A hand can be divided only once. Keep one `divide`.")
    _check_boards(plan, file)
    for share in plan.shares or plan.plain.values():
        _check_share(share, plan, file)


def check_as_written(plan: Plan, file: GameFile) -> None:
    """Refuse what would be played otherwise than it reads. Only a file is held to this, and never a stored game."""
    for step, following in zip(plan.steps, plan.steps[1:], strict=False):
        if ends_the_hand(step):
            name = next(name for name, model in steps.STEPS.items() if isinstance(following, model))
            raise fault(file.steps, f"The hand is over before its `{name}` step. Take out the steps that never run.")
    for ranked in plan.shares or plan.plain.values():
        _check_keys_count(ranked, plan, file)
    for share in file.shares if isinstance(file.shares, list) else ():
        if isinstance(share, dict) and (boards := by_key(share).get("boards")) == []:
            advice = "Leave it out for every shared card, or write `uses: own` for none."
            raise fault(boards, f"`boards` names no board. {advice}")


def _check_keys_count(share: Share, plan: Plan, file: GameFile) -> None:
    node = file.hands or file.shares
    if "adds_from" in share.model_fields_set and not share.adds_to:
        raise fault(node, "`adds_from` says how many cards make a sum. Give the sum, as in `adds_to: 7`.")
    if share.way == "high" and share.order:
        counts = scale_for(share, default_toggles(), plan.stripped).terms.counts
        for kind in share.order:
            if kind not in counts and not share.without:
                advice = "Add `short_runs: yes`, or take it out of `order`."
                raise fault(node, f"A hand of this `size` never makes a {kind}. {advice}")


def _check_boards(plan: Plan, file: GameFile) -> None:
    if sum(len(share.boards) or 1 for share in plan.shares) > MAX_PARTS:
        raise fault(file.shares, f"That is past the limit of {MAX_PARTS} shares and boards. Use fewer.", "limit")
    if any(share.from_hole for share in (plan.hands, *plan.shares)) and len(plan.places) > MAX_SHARED:
        node = file.hands if plan.hands.from_hole else file.shares
        raise fault(node, f"`from_hole` has a limit of {MAX_SHARED} shared cards. Deal fewer.", "limit")
    dealt = dict(plan.places).keys()
    for share in plan.shares:
        for group in filter(None, (share.suit_of, *(group for board in share.boards for group in board))):
            if group not in dealt:
                hint = nearest(group, dealt, "Name it in a board step's `groups`.")
                raise fault(file.shares, f"No board step deals the group {quote(group)}. {hint}")
    for group in (group for rule in plan.wilds for group in rule.groups if group not in dealt):
        hint = nearest(group, dealt, "Name it in a board step's `groups`.")
        raise fault(file.wilds, f"No board step deals the group {quote(group)}. {hint}")
    if plan.has(steps.ReplaceShared) and not dealt:
        raise fault(file.steps, "There are no shared cards to replace. Add a `board` step first.")


def _check_share(share: Share, plan: Plan, file: GameFile) -> None:
    node = file.hands or file.shares or file.stripped
    if share.splits and share.splits not in [other.name for other in plan.shares if not other.splits]:
        raise fault(file.shares, f"`splits` names {quote(share.splits)}. Name a share that splits no other.")
    if share.part and not plan.division:
        raise fault(file.shares, "`part` picks from a divided hand. Add a `divide` step.")
    if (share.needs and (share.way != "high" or share.points)) or (share.qualifier and share.way != "low"):
        raise fault(file.shares, "`needs` is for a high hand that is ranked, and `qualifier` is for a low.")
    if share.adds_to and plan.cards_each + len(plan.places) > MOST_ADDED:
        raise fault(node, f"`adds_to` has a limit of {MOST_ADDED} cards in a hand. Deal fewer.", "limit")
    try:
        scale = scale_for(share, default_toggles(), plan.stripped)
        if share.points:
            points_for(share, share.points, default_toggles(), plan.stripped)
    except Unreadable as refusal:
        raise fault(node, refusal.message) from None
    if max(share.from_hole, default=0) > (scale.size or 5):
        raise fault(node, "`from_hole` is more than the hand's `size`. Lower it.")


def check_step(step: Step, given: dict[str, object], node: object) -> None:
    if message := _trouble_with(step, given):
        raise fault(node, message)


def _trouble_with(step: Step, given: dict[str, object]) -> str | None:
    match step:
        case steps.Deal() if not given.keys() & {"down", "up"}:
            return "This deals nothing. Say how many, as in `deal: {down: 2, up: 1}`."
        case steps.Dummy() if not given:
            return "This deals nothing. Say how many, as in `dummy: 5`."
        case steps.Board() | steps.PickShared() if not 0 < len(step.groups) <= len(DECK):
            return f"A board step deals 1 to {len(DECK)} groups. Name them, as in `groups: [top]`."
        case steps.Board() if step.discard and step.discard not in step.groups:
            return f"`discard` names one of this step's groups, and {quote(step.discard)} is not one."
        case steps.TableCard(then="beat") if step.cards > 1:
            return "There is only one card to beat. Leave out `cards`."
        case steps.Bet() if step.bring_in and (step.must_open or not step.opener.endswith("_board")):
            return "A bring-in decides who opens and for how much. Leave out `must_open` and `opener`."
        case steps.Bet() if step.must_open and step.opens_with:
            return "A player without openers could not bet. Keep one of `must_open` and `opens_with`."
        case steps.Draw() if step.least > step.max_draw:
            return f"A player must draw {step.least} and may draw only {step.max_draw}. Give it a higher `max_draw`."
        case steps.Divide() if len(step.sizes) != 2 or (step.stacked and step.sizes[0] != step.sizes[1]):
            return "A hand is divided in two, as in `sizes: [5, 2]`. Stacks are of one size."
        case steps.Offer() if step.refused != "dead" and (step.from_hole or step.face == "down"):
            return "Only an up card from the deck can go left. Use `refused: dead`."
        case steps.Offer() if (step.from_hole and step.face == "down") or (
            step.must_refuse and not (step.from_hole and step.each_hand)
        ):
            return "`from_hole` turns a card face up, and `must_refuse` goes with it and with `each_hand`."
        case steps.Display():
            return _trouble_with_display(step)
        case steps.Auction() if step.most is not None and step.least > step.most:
            return "The least bid is more than the most. Lower it."
        case steps.Repeat():
            return _trouble_with_loop(step)
        case steps.Branch() if (step.when == "players") != bool(step.players):
            return "`players` goes with `when: players`, and that needs it."
        case steps.PlayFor() if not step.shares:
            return "This plays for nothing. Name a share, as in `play_for: low`."
        case steps.Branch() if (step.when == "last_card") != bool(step.card):
            return "`card` goes with `when: last_card`, and that needs it."
    return None


def _trouble_with_display(display: steps.Display) -> str | None:
    if len(display.prices) != (len(display.ranks) or display.cards):
        return "`prices` takes one for each card on display, or one for each group under `ranks`."
    if display.ranks and not frozenset().union(*display.ranks) >= set(DECK):
        return "Some cards would have no price. Put every rank under `ranks`."
    return None


def _trouble_with_loop(loop: steps.Repeat) -> str | None:
    if (loop.times is None) == (loop.until is None):
        return "A repeat needs either `times` or `until`."
    if loop.until == "won" and not any(isinstance(step, steps.Showdown) and step.needs for step in loop.steps):
        return "This loop could go round for ever. Put a showdown with `needs` in it, or use `times`."
    if loop.until == "all_pass" and not any(isinstance(step, steps.Hit | steps.Draw) for step in loop.steps):
        return "Nobody is asked to take a card in this loop. Put a `hit` or a `draw` in it."
    if loop.until == "all_pass" and any(isinstance(step, steps.Draw) and step.least for step in loop.steps):
        return "This loop could go round for ever, since nobody may stand pat. Leave out `least`."
    if loop.until == "someone_bets" and not (
        any(isinstance(step, steps.Bet) for step in loop.steps) and not any(step.cards_each for step in loop.steps)
    ):
        return "This loop could go round for ever. Put a `bet` in it, and deal the players no cards there."
    if loop.until == "all_up" and (
        any(step.cards_each for step in steps.every_step(loop.steps))
        or not any(isinstance(step, steps.TurnUp) for step in loop.steps)
    ):
        return "This loop could go round for ever. Put a `turn` in it, and deal no cards there."
    return None


def check_trigger(trigger: Trigger, given: dict[str, object], node: object) -> None:
    if bool(trigger.sum) + trigger.in_sequence + bool("card" in given or trigger.matching) != 1:
        raise fault(node, "A trigger needs either `card` or `sum`, or else `matching` or `in_sequence`.")
    if not given.keys() & {"then", "costs", "gets"}:
        raise fault(node, "This trigger does nothing. Give it `then`, `costs` or `gets`.")
    if trigger.then in ("kill", "redeal", "steal", "name_wild") and (trigger.costs or trigger.gets):
        raise fault(node, f"Nothing follows `then: {trigger.then}`. Leave out `costs` and `gets`.")
    if trigger.ladder and (trigger.costs == "pot" or trigger.gets != 1 or trigger.everyone):
        raise fault(node, "A ladder prices one card at a time. Give it an amount for `costs`, and `gets: 1`.")


def check_wild_rule(rule: WildRule, node: object) -> None:
    if rule.which == "none" and not rule.card:
        raise fault(node, "This makes nothing wild. Give it `card` or `which`.")
    if rule.groups and (rule.among != "shared" or rule.which == "none"):
        raise fault(node, "`groups` says which shared cards to look at. Add `which` and `among: shared`.")
    if rule.which in ("first", "last") and rule.among not in ("up", "shared"):
        raise fault(node, "Only up cards and shared cards come in a known order. Use `among: up` or `among: shared`.")


def stripped_ranks(cards: frozenset[object], node: object) -> frozenset[int]:
    ranks = frozenset(card.rank for card in DECK if card in cards)
    if cards != frozenset().union(*map(of_rank, ranks)):
        raise fault(node, "Only whole ranks can be taken out of the deck. Write them as in 2-6.")
    return ranks
