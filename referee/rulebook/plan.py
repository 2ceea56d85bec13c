"""A game's steps and parts with one hand's values filled in: `$option`, `if`, `unless` and `repeat`."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, TypeVar

from referee.core.cards import DECK, Card
from referee.core.errors import Unreadable
from referee.core.words import listed, nearest, quote
from referee.rulebook import steps
from referee.rulebook.game import Game, read_setting
from referee.rulebook.kinds import CARDS, is_off
from referee.rulebook.parts import Carry, Change, Hands, Ladder, Payout, Sale, Share, Trigger
from referee.rulebook.source import Items, by_key, fault, is_blank, key_of, mapping, mapping_at, text_at, where_of
from referee.rulebook.spec import Spec
from referee.rulebook.steps import STEPS, Step
from referee.rulebook.toggles import toggles_of

MAX_STEPS = 200
# These keep a showdown quick: every share is ranked on every board, and with `from_hole`, on every choice of cards.
MAX_PARTS = 16
MAX_SHARED = 15

T = TypeVar("T")
S = TypeVar("S", bound=Spec)
_REFERENCE = re.compile(r"\$([^\W\d][\w-]*)")


@dataclass(frozen=True)
class Plan:
    steps: tuple[Step, ...]
    when_alone: tuple[Step, ...]
    triggers: tuple[Trigger, ...]
    shares: tuple[Share, ...]
    hands: Hands
    for_sale: Sale | None
    payout: Payout
    carry: Carry
    also_wild: frozenset[Card]
    has_blinds: bool = False  # even in a bomb pot, where they are not posted

    @property
    def has_showdown(self) -> bool:
        """Whether `showdown` can skip to one."""
        return any(isinstance(step, steps.Showdown | steps.NoPeek | steps.OpenPlay) for step in every_step(self.steps))

    @cached_property
    def toggles_used(self) -> set[str]:
        """The toggles that gave a value to a step or part that is played."""
        parts = *every_step(self.steps), *self.triggers, self.for_sale, self.payout
        return {name for part in parts if part for name in part.via.values()}

    @cached_property
    def cards_each(self) -> int:
        """How many cards the steps deal to one player."""
        return sum(step.cards_each for step in every_step(self.steps))

    @cached_property
    def cards_shared(self) -> int:
        """How many they deal to the middle."""
        return sum(step.cards_shared for step in every_step(self.steps))

    @cached_property
    def cards_sharable(self) -> int:
        """How many of a player's cards a shared card may stand in for, when the deck runs short."""
        return sum(step.cards_each for step in self.steps if isinstance(step, steps.Deal) and step.or_shared)


class Planner:
    def __init__(self, game: Game, values: dict[str, str]) -> None:
        self.game = game
        self.values = values
        self.used: list[str] = []

    def plan(self) -> Plan:
        file = self.game.file
        plan = Plan(
            steps=self.changed(self.step_list(file.steps), file.changes),
            also_wild=self.also_wild(file.also_wild),
            when_alone=self.step_list(file.when_alone),
            triggers=tuple(self.each(file.when_turned, self.trigger)),
            shares=tuple(self.each(file.shares, lambda node: Share.read(self.fill(node), "A share"))),
            hands=self.part(Hands, file.hands, "`hands`") or Hands(),
            for_sale=self.part(Sale, file.for_sale, "`for_sale`"),
            payout=self.part(Payout, file.payout, "`payout`") or Payout(),
            carry=self.part(Carry, file.carry, "`carry`") or Carry(),
        )
        self.check(plan)
        return replace(plan, has_blinds=any(isinstance(step, steps.Blinds) for step in plan.steps))

    def check(self, plan: Plan) -> None:
        file = self.game.file
        endings = (steps.Showdown, steps.NoPeek, steps.OpenPlay, steps.Repeat)
        if not (plan.steps and isinstance(plan.steps[-1], endings)):
            raise fault(file.steps, "Nobody can win this game. End its steps with showdown, no_peek or open_play.")
        if not all(isinstance(step, steps.Showdown) for step in plan.when_alone):
            raise fault(file.when_alone, "One player cannot play on alone. Put only a showdown under `when_alone`.")
        if plan.shares and all(share.by_card for share in plan.shares):
            raise fault(file.shares, "Perhaps nobody will hold such a card. Add a share for a hand, as `- way: high`.")
        if len(plan.triggers) > MAX_PARTS:
            raise fault(file.when_turned, f"That is past the limit of {MAX_PARTS} triggers. Join some.", "limit")
        self.check_boards(plan)

    def check_boards(self, plan: Plan) -> None:
        file = self.game.file
        boards = [step for step in every_step(plan.steps) if isinstance(step, steps.Board)]
        if sum(len(share.boards) or 1 for share in plan.shares) > MAX_PARTS:
            raise fault(file.shares, f"That is past the limit of {MAX_PARTS} shares and boards. Use fewer.", "limit")
        if plan.hands.from_hole and sum(step.cards * len(step.groups) for step in boards) > MAX_SHARED:
            raise fault(file.hands, f"`from_hole` has a limit of {MAX_SHARED} shared cards. Deal fewer.", "limit")
        dealt = {group for step in boards for group in step.groups}
        for group in (group for share in plan.shares for board in share.boards for group in board):
            if group not in dealt:
                hint = nearest(group, dealt, "Name it in a board step's `groups`.")
                raise fault(file.shares, f"No board step deals the group {quote(group)}. {hint}")

    def part(self, model: type[S], node: object, what: str) -> S | None:
        """None if it is left out, or its condition does not hold."""
        if is_blank(node) and not isinstance(node, dict):
            return None
        item, holds = self.conditional(node)
        found = model.read(self.fill(item), what)
        return found if holds else None

    def each(self, node: object, read: Callable[[Any], T]) -> Iterator[T]:
        """The items of a list whose conditions hold. The others are read too, so that their faults show at once."""
        if not (is_blank(node) or isinstance(node, list)):
            raise fault(node, "This takes a list: put each item on a line of its own, after `- `.")
        for item, holds in map(self.conditional, node if isinstance(node, list) else ()):
            found = read(item)
            if holds:
                yield found

    def conditional(self, item: Any) -> tuple[Any, bool]:
        if not isinstance(item, dict):
            return item, True
        rest, holds = mapping_at({}, item), True
        for key, node in item.items():
            if key_of(key) in ("if", "unless"):
                holds &= self.is_so(node) == (key_of(key) == "if")
            else:
                rest[key] = node
        return rest, holds

    def is_so(self, condition: object) -> bool:
        if isinstance(condition, str):
            return not is_off(self.value(condition.removeprefix("$"), condition))
        if not (condition and isinstance(condition, dict)):
            raise fault(condition, "A condition is an option's name, or `{option: value}`.")
        toggles = self.game.toggles
        wanted = dict(read_setting(*pair, toggles, self.game.name) for pair in condition.items())
        found = {name: toggles[name].kind.read(self.value(name, condition)) for name in wanted}
        return found == {name: toggles[name].kind.read(text) for name, text in wanted.items()}

    def value(self, word: str, node: object) -> str:
        name = key_of(word)
        if name not in self.values:
            hint = nearest(name, self.values, "Declare it under `options`.")
            raise fault(node, f"{self.game.name} has no option {quote(word)}. {hint}")
        self.used.append(name)
        return text_at(self.values[name], node, name)

    def fill(self, node: Any) -> Any:
        if isinstance(node, dict):
            return mapping_at({key: self.fill(value) for key, value in node.items()}, node)
        if isinstance(node, list) and all(isinstance(item, str) for item in node):  # not steps, which fill themselves
            filled = Items(map(self.fill, node))
            filled.where = where_of(node)
            return filled
        if isinstance(node, str) and (reference := _REFERENCE.fullmatch(node)):
            return self.value(reference[1], node)
        return node

    def trigger(self, node: object) -> Trigger:
        data = by_key(mapping(self.fill(node), "A trigger"))
        trigger = Trigger.read(data, "A trigger", ladder=self.part(Ladder, data.get("ladder"), "A ladder"))
        if bool(trigger.sum) == ("card" in data):
            raise fault(node, "A trigger needs either `card` or `sum`.")
        if not data.keys() & {"then", "costs", "gets"}:
            raise fault(node, "This trigger does nothing. Give it `then`, `costs` or `gets`.")
        if trigger.then in ("kill", "redeal") and (trigger.costs or trigger.gets):
            raise fault(node, f"Nothing follows `then: {trigger.then}`. Leave out `costs` and `gets`.")
        if trigger.ladder and (trigger.costs == "pot" or trigger.gets != 1):
            raise fault(node, "A ladder prices one card at a time. Give it an amount for `costs`, and `gets: 1`.")
        return trigger

    def also_wild(self, node: object) -> frozenset[Card]:
        words = node if isinstance(node, list) else [] if is_blank(node) else [node]
        try:
            return frozenset().union(*(CARDS.read(self.fill(word), "`also_wild`") for word in words))
        except Unreadable as refusal:
            raise fault(node, refusal.message) from None

    def changed(self, plan: tuple[Step, ...], node: object) -> tuple[Step, ...]:
        for change in self.each(node, self.change):
            plan = _with_change(plan, change, node)
        if len(every_step(plan)) > MAX_STEPS:
            raise fault(node, f"The game runs past the limit of {MAX_STEPS} steps. Add fewer.", "limit")
        return plan

    def change(self, node: object) -> Change:
        data = by_key(mapping(node, "A change", Change.takes()))
        filled = {key: self.fill(value) for key, value in data.items() if key != "steps"}
        change = Change.read(mapping_at(filled, node), "A change", steps=self.step_list(data.get("steps")))
        places = [key_of(name) for name in (change.before, change.after, change.replace) if name]
        if len(places) != 1 or places[0] not in STEPS:
            raise fault(node, "A change takes one of `before`, `after` and `replace`, with the name of a step.")
        return change

    def step_list(self, node: object) -> tuple[Step, ...]:
        found: list[Step] = []
        for step in self.each(node, self.step):
            found += step.steps * step.times if isinstance(step, steps.Repeat) and step.times is not None else [step]
            if len(every_step(tuple(found))) > MAX_STEPS:
                raise fault(node, f"The game runs past the limit of {MAX_STEPS} steps. Repeat less.", "limit")
        return tuple(found)

    def step(self, item: object) -> Step:
        if isinstance(item, str):
            item = {item: text_at("", item)}
        if not isinstance(item, dict) or len(item) != 1:
            raise fault(item, "A step is a name, or `name: {its keys}`. Start each with `- `, and indent its keys.")
        ((word, body),) = item.items()
        name = key_of(word)
        if name not in STEPS:
            hint = nearest(name, STEPS, f"Use {listed(STEPS, 'or')}.")
            raise fault(word, f"There is no step {quote(word)}. {hint}")
        model = STEPS[name]
        if model.short and body != "" and isinstance(body, str):
            body = {text_at(model.short, body): body}
        given = by_key(mapping(self.fill(body), f"The step {name}", model.takes()))
        data = mapping_at(given, word)
        if model is steps.Repeat:
            return self.repeat(data)
        stock = toggles_of(model).keys() - given.keys() - self.game.options.keys()
        step = model.read(data, f"The step {name}", **{key: self.value(key, word) for key in stock})
        if isinstance(step, steps.Deal) and not given.keys() & {"down", "up"}:
            raise fault(word, "This deals nothing. Say how many, as in `deal: {down: 2, up: 1}`.")
        if isinstance(step, steps.Board) and not 0 < len(step.groups) <= len(DECK):
            raise fault(word, f"A board step deals 1 to {len(DECK)} groups. Name them, as in `groups: [top]`.")
        return step

    def repeat(self, data: dict[str, Any]) -> steps.Repeat:
        if is_blank(data.get("steps")):
            raise fault(data, "This repeats nothing. Write it as `repeat: {times: 2, steps: [draw, bet]}`.")
        loop = steps.Repeat.read(data, "The step repeat", steps=self.step_list(data["steps"]))
        if (loop.times is None) == (loop.until is None):
            raise fault(data, "A repeat needs either `times` or `until: won`.")
        if loop.until and not any(isinstance(step, steps.Showdown) and step.needs for step in loop.steps):
            raise fault(data, "This loop could go round for ever. Put a showdown with `needs` in it, or use `times`.")
        return loop


def _with_change(plan: tuple[Step, ...], change: Change, node: object) -> tuple[Step, ...]:
    name = key_of(change.before or change.after or change.replace)
    places = [at for at, step in enumerate(plan) if isinstance(step, STEPS[name])]
    if not places and plan and isinstance(loop := plan[-1], steps.Repeat):
        return *plan[:-1], loop.model_copy(update={"steps": _with_change(loop.steps, change, node)})
    if not places:
        raise fault(node, f"It needs a `{name}` step, and the game has none.")
    places = {"first": places[:1], "last": places[-1:], "each": places}[change.which]
    changed: list[Step] = []
    for at, step in enumerate(plan):
        if at not in places:
            changed.append(step)
        else:
            changed += (
                change.steps if change.replace else [*change.steps, step] if change.before else [step, *change.steps]
            )
    return tuple(changed)


def _has(plan: Plan, *kinds: type[Step]) -> bool:
    return any(isinstance(step, kinds) for step in every_step(plan.steps))


def _deals_up(plan: Plan) -> bool:
    return any(isinstance(step, steps.Deal) and step.up for step in every_step(plan.steps))


# What a modifier may need of a game, in the words of its refusal.
TRAITS: dict[str, Callable[[Plan], bool]] = {
    "a showdown": lambda plan: _has(plan, steps.Showdown),
    "up cards": lambda plan: _deals_up(plan) or _has(plan, steps.Turn, steps.NoPeek),
    "cards dealt face up": _deals_up,
    "a game with no moving wild rank": lambda plan: all(trigger.then != "follow" for trigger in plan.triggers),
}


def every_step(plan: tuple[Step, ...]) -> list[Step]:
    """The steps, with each loop gone round once."""
    return [inner for step in plan for inner in (every_step(step.steps) if type(step) is steps.Repeat else [step])]
