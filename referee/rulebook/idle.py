"""Keys and steps that would do nothing where they stand. Only a file is held to this, and never a stored game."""

from collections.abc import Iterator

from referee.core.errors import Unreadable
from referee.rulebook import steps
from referee.rulebook.game import Game
from referee.rulebook.hands import Hands, Share, WildRule
from referee.rulebook.kinds import WILDS
from referee.rulebook.parts import Payout, Sale, Trigger
from referee.rulebook.plan import Plan
from referee.rulebook.source import by_key, fault, is_blank, mapping
from referee.rulebook.spec import Spec

# Some keys, whether they can do anything here, and what they go with.
Needs = Iterator[tuple[str, object, str]]

_OF_A_HIGH_HAND = "high order without around_the_corner low_ace short_runs beats_all more_lose"
_OF_A_RANKED_HAND = f"{_OF_A_HIGH_HAND} low close_gaps adds_to qualifier"
_OF_ANY_HAND = "size from_hole fills_to points bugs wild boards part least_cards"


def idle_parts(game: Game, plan: Plan, written: list[tuple[Spec, object]]) -> Iterator[Unreadable]:
    """Yield a fault for each. `written` is every step and part with its node, whether or not its condition holds."""
    played = [spec for spec, _ in written if isinstance(spec, steps.Step)] + plan.every_step
    for spec, node in written:
        given = by_key(node) if isinstance(node, dict) else {}
        needs = *_own_needs(spec), *_needs_of_the_game(spec, played), *_needs_of_the_plan(spec, game, plan)
        for keys, is_met, what in needs:
            for key in keys.split():
                if key in given and _is_fixed(spec, key) and not (is_met or _may_change(spec, what)):
                    yield fault(given[key], f"`{key}` does nothing here. It goes with {what}.")
        if isinstance(spec, steps.Declare) and spec in plan.every_step and not _is_split(game, plan):
            advice = "Add `rules: {split: high_low}`, or put `if: {split: high_low}` on the step."
            yield fault(node, f"There is nothing to declare, since high and low do not split the pot. {advice}")
    yield from _idle_headings(game, plan, played)


def _is_fixed(spec: Spec, key: str) -> bool:
    """Say whether a key asks for something, whatever the toggles are."""
    return key not in spec.via and getattr(spec, key) != type(spec).model_fields[key].default


def _may_change(spec: Spec, what: str) -> bool:
    """Say whether a toggle fills in one of the keys that these words name."""
    return any(f"`{key}" in what for key in spec.via)


def _is_split(game: Game, plan: Plan) -> bool:
    ways = {share.way for share in plan.shares or plan.plain.values()}
    return game.usual["split"] == "high_low" and {"high", "low"} <= ways


def _own_needs(spec: Spec) -> Needs:
    match spec:
        case steps.Bet():
            yield "may_check", spec.opens_with, "`opens_with`"
            yield "cap", spec.fold_costs, "`fold_costs`"
        case steps.Draw():
            yield "ace_draws_four ace_table", spec.max_draw < 4 or not spec.ace_draws_four, "a `max_draw` below 4"
            yield "ace_table", spec.ace_draws_four, "`ace_draws_four`"
        case steps.Showdown():
            yield "claims nobody", spec.needs, "`needs`"
        case steps.TableCard():
            yield "hole_too", spec.then == "kill", "`then: kill`"
            yield "lasts", spec.then == "discard", "`then: discard`"
        case steps.Offer():
            yield "comes_back", spec.refused == "shoved", "`refused: shoved`"
        case steps.TradeCards():
            yield "payer", spec.fee or spec.most, "`fee` or `most`"
        case steps.Dummy():
            yield "fill_to", not spec.like_a_player, "a dummy that has no `like_a_player`"
        case steps.Branch():
            yield "when", spec.inner, "`steps` or `otherwise`"
        case Sale():
            yield "cap", spec.costs, "`costs`"
        case Payout():
            yield "only_opener killed_pay cap", spec.losers_pay != "none", "`losers_pay`"
            yield "cap_winnings", spec.cap is not None, "`cap`"
        case WildRule():
            yield "among", spec.which != "none", "`which`"
        case Trigger():
            yield from _trigger_needs(spec)
        case Hands():
            yield from _hand_needs(spec)


def _trigger_needs(trigger: Trigger) -> Needs:
    yield "whose", trigger.then == "kill", "`then: kill`"
    yield "wild", trigger.then in ("wild", "cancel"), "`then: wild` or `then: cancel`"
    yield "until_next", trigger.then == "follow", "`then: follow`"
    yield "adds", trigger.then in ("follow", "precede", "wild", "name_wild"), "a `then` that makes a rank wild"
    yield "cap ladder otherwise", trigger.costs, "`costs`"
    yield "face everyone with_empty_deck", trigger.gets, "`gets`"


def _hand_needs(hands: Hands) -> Needs:
    yield "more_lose", hands.beats_all or isinstance(hands, Share), "`beats_all`"
    if not isinstance(hands, Share):
        return
    yield "suit suit_of only ace", hands.by_card, "`way: high_card` or `way: low_card`"
    yield "suit", not (hands.suit_of or hands.only), "a share that has no `suit_of` and no `only`"
    yield "uses dead loses place tie_voids", hands.way != "table", "a share that the cards decide"
    if not hands.is_ranked:
        yield f"{_OF_A_RANKED_HAND} {_OF_ANY_HAND}", False, "`way: high` or `way: low`"
    elif hands.points:
        yield f"{_OF_A_RANKED_HAND} size", False, "a hand that is ranked, and has no `points`"
    else:
        yield _OF_A_HIGH_HAND, hands.way == "high", "`way: high`"
        yield "low", hands.way == "low", "`way: low`"
    if hands.is_ranked:
        yield "boards from_hole fills_to", hands.uses == "all", "`uses: all`"


def _needs_of_the_game(spec: Spec, played: list[steps.Step]) -> Needs:
    has_up_cards = any(step.shows_cards for step in played)
    has_a_board = any(isinstance(step, steps.Board | steps.PickShared) or _may_share(step) for step in played)
    match spec:
        case steps.Bet():
            yield "bring_in", has_up_cards, "up cards"
            yield "opener", has_up_cards or spec.opener != "low_board", "up cards"
        case steps.Branch():
            asks_to_draw = any(isinstance(step, steps.Draw | steps.Hit) for step in played)
            yield "when", spec.when != "nobody_drew" or asks_to_draw, "a `draw` or a `hit` step"
            yield "when", spec.when != "nobody_bet" or any(step.has_betting for step in played), "a `bet` step"
            yield "card", any(step.cards_shared for step in played), "a `board` or a `table_card` step"
        case Payout():
            yield "empty_hand_wins", any(map(_throws_cards_away, played)), "a step that has a rank discarded"
        case steps.Draw() | steps.Keep():
            yield "up_cards", has_up_cards, "up cards"
        case Hands():
            yield "from_hole fills_to", has_a_board, "a `board` step"
        case WildRule():
            for place, is_dealt, what in (("up", has_up_cards, "up cards"), ("shared", has_a_board, "a `board` step")):
                yield "among", spec.among != place or is_dealt, what
                yield "where", spec.where != place or is_dealt, what


def _needs_of_the_plan(spec: Spec, game: Game, plan: Plan) -> Needs:
    if not isinstance(spec, Hands):
        return
    is_stripped = not is_blank(game.file.stripped) or game.file.deck == "short"
    yield "close_gaps", is_stripped, "`stripped`"
    wild = (WILDS.read(game.usual["wild"]).cards | plan.also_wild) - plan.not_wild
    yield "bugs", spec.bugs - wild, "cards that are not fully wild, or that are under `not_wild`"
    if isinstance(spec, Share):
        yield "odd_chip", len(game.file.shares) > 1, "another share"


def _throws_cards_away(step: steps.Step) -> bool:
    if isinstance(step, steps.TableCard):
        return step.then == "discard" or "then" in step.via
    return isinstance(step, steps.Board) and bool(step.discard)


def _may_share(step: steps.Step) -> bool:
    return isinstance(step, steps.Deal) and step.or_shared


def _idle_headings(game: Game, plan: Plan, played: list[steps.Step]) -> Iterator[Unreadable]:
    file = game.file
    if plan.triggers and not any(step.shows_cards or step.cards_shared for step in played):
        yield fault(file.when_turned, "`when_turned` does nothing here. No step turns a card face up.")
    if plan.for_sale and not any(step.has_betting for step in played):
        yield fault(file.for_sale, "`for_sale` does nothing here. Cards are bought during a `bet`.")
    if not is_blank(file.rolled) and not any(isinstance(step, steps.Deal) and step.up for step in played):
        yield fault(file.rolled, "`rolled` does nothing here. No step deals a card face up.")
    own = by_key(mapping(file.rules, "`rules`")) | by_key(mapping(file.locked, "`locked`"))
    if game.own.get("declare") == "yes" and game.usual["split"] != "high_low":
        yield fault(own["declare"], "`declare` does nothing here. It goes with `split: high_low`.")
    ways = {share.way for share in plan.shares if not share.by_card}
    if ways and ways.isdisjoint(game.usual["split"].split("_")):
        yield fault(file.shares, f"No such share is played. Add `rules: {{split: {ways.pop()}}}`.")
