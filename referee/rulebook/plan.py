"""A game's steps and parts, with one hand's values filled in."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import TypeVar

from referee.core.cards import Card
from referee.rulebook import steps
from referee.rulebook.hands import Hands, Share, WildRule
from referee.rulebook.parts import MOVES_THE_WILDS, Carry, Payout, Sale, Trigger
from referee.rulebook.steps import Blinds, Board, Divide, Step, every_step

S = TypeVar("S", bound=Step)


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
    not_wild: frozenset[Card]
    wilds: tuple[WildRule, ...]
    stripped: frozenset[int]  # ranks
    blinds: Blinds | None = None  # even in a bomb pot, where they are not posted

    @property
    def big_blind(self) -> int:
        return self.blinds.largest if self.blinds else 0

    @cached_property
    def every_step(self) -> list[Step]:
        return every_step(self.steps)

    def has(self, *kinds: type[Step]) -> bool:
        return any(isinstance(step, kinds) for step in self.every_step)

    def each(self, kind: type[S]) -> list[S]:
        return [step for step in self.every_step if isinstance(step, kind)]

    @cached_property
    def shows_cards(self) -> bool:
        return any(step.shows_cards for step in self.every_step)

    @cached_property
    def up_cards_have_effects(self) -> bool:
        strikes = (step.then in ("discard", "kill") for step in self.each(steps.TableCard))
        return bool(self.triggers) or any(strikes) or any(board.discard for board in self.each(steps.Board))

    @cached_property
    def division(self) -> Divide | None:
        return next(iter(self.each(steps.Divide)), None)

    @cached_property
    def plain(self) -> dict[str, Share]:
        """A high and a low share with nothing of their own."""
        return {way: Share(way=way).under(self.hands) for way in ("high", "low")}

    def share(self, way: str) -> Share:
        """Return the share by which boards and openers are ranked this way."""
        return self._first_shares[way]

    @cached_property
    def _first_shares(self) -> dict[str, Share]:
        return self.plain | {share.way: share for share in reversed(self.shares) if not share.points}

    @cached_property
    def high_needs(self) -> tuple[str, int] | None:
        """What the last showdown asks of a high hand, where a low can win without it."""
        last, ways = self.steps[-1], {share.way for share in self.shares}
        if isinstance(last, steps.Showdown) and last.low_can_win and {"high", "low"} <= ways:
            return last.needs
        return None

    @cached_property
    def winner_must_qualify(self) -> bool:
        """Whether a player who is alone after saying `in`, or at the showdown, must still show a hand."""
        if any(showdown.needs for showdown in self.each(steps.Showdown)):
            return False
        return self.has(steps.Dummy) or self.payout.unclaimed == "carry"

    @cached_property
    def wilds_move(self) -> bool:
        """Whether up cards change what is wild."""
        return any(trigger.then in MOVES_THE_WILDS for trigger in self.triggers)

    @cached_property
    def toggles_used(self) -> set[str]:
        """The toggles that gave a value to a step or part that is played."""
        parts = *self.every_step, *self.triggers, self.for_sale, self.payout
        return {name for part in parts if part for name in part.toggles}

    @cached_property
    def cards_each(self) -> int:
        """How many cards the steps deal to one player."""
        return sum(step.cards_each for step in self.every_step)

    @cached_property
    def cards_shared(self) -> int:
        """How many they deal to the middle."""
        on_display = max((display.cards for display in self.each(steps.Display)), default=0)
        copied = self.cards_each if any(dummy.like_a_player for dummy in self.each(steps.Dummy)) else 0
        return sum(step.cards_shared for step in self.every_step) + on_display + copied

    @cached_property
    def cards_sharable(self) -> int:
        """How many of a player's cards a shared card may stand in for, when the deck runs short."""
        return sum(step.cards_each for step in self.steps if isinstance(step, steps.Deal) and step.or_shared)

    @cached_property
    def places(self) -> list[tuple[str, Board]]:
        """The group of each shared card, in the order dealt, and the step that turns it."""
        places: list[tuple[str, steps.Board]] = []
        for step in self.every_step:
            if isinstance(step, steps.Board):
                places += [(group, step) for group in step.groups for _ in range(step.cards)]
            elif isinstance(step, steps.PickShared):
                places += [(group, steps.Board()) for group in step.groups if group not in dict(places)]
        return places

    @cached_property
    def middle(self) -> list[str]:
        """The group of each card in the middle that a showdown depends on, shared or not, in the order dealt."""
        groups: list[str] = []
        for step in self.every_step:
            if isinstance(step, steps.Board):
                groups += [group for group in step.groups for _ in range(step.cards)]
            elif isinstance(step, steps.PickShared):
                groups += [group for group in step.groups if group not in groups]
            elif isinstance(step, steps.TableCard) and step.changes_the_showdown:
                groups += [step.label] * step.cards
        return groups

    @cached_property
    def rows(self) -> list[list[tuple[str, ...]]]:
        """The ways to read those cards off the table: group by group, or by the boards that do not cross."""
        boards: list[tuple[str, ...]] = []
        for board in (board for share in self.shares for board in share.boards):
            if all(set(board).isdisjoint(other) for other in boards):
                boards.append(board)
        return [[(group,) for group in dict.fromkeys(self.middle)], boards]

    def turns_more_after(self, step: Step) -> bool:
        """Say whether more cards are always turned in the middle straight after this step."""
        following = [after for before, after in pairwise(self.steps) if before is step]
        return bool(following) and all(isinstance(after, steps.TableCard) for after in following)


def _plain_showdown(plan: Plan) -> bool:
    return plan.has(steps.Showdown) and not any(showdown.needs for showdown in plan.each(steps.Showdown))


def _last_card_comes_alone(plan: Plan) -> bool:
    deals = plan.each(steps.Deal)
    return len(deals) > 1 and deals[-1].cards_each == 1


def _last_shared_card_comes_alone(plan: Plan) -> bool:
    """Each board may have its own."""
    return any(last.cards == 1 and not last.discard for last in plan.each(steps.Board)[-1:])


# What a modifier may need of a game, in the words of its refusal.
TRAITS: dict[str, Callable[[Plan], bool]] = {
    "a showdown": lambda plan: plan.has(steps.Showdown),
    "a showdown that any hand can win": _plain_showdown,
    "hands that are ranked": lambda plan: not plan.has(steps.Between),
    "betting": lambda plan: plan.has(steps.Bet),
    "up cards": lambda plan: plan.shows_cards and not plan.has(steps.Between),
    "hole cards": lambda plan: any(deal.down for deal in plan.each(steps.Deal)),
    "cards dealt face up": lambda plan: any(deal.up for deal in plan.each(steps.Deal)),
    "hands that are not divided": lambda plan: plan.division is None,
    "a game with no moving wild rank": lambda plan: not plan.wilds_move,
    "a game that is played one way throughout": lambda plan: not plan.has(steps.PlayFor),
    "a game that ends with one pot": lambda plan: not (plan.has(steps.Between) or plan.payout.legs),
    "a last card that is dealt by itself": _last_card_comes_alone,
    "five cards each": lambda plan: plan.cards_each == 5,
    "six cards each": lambda plan: plan.cards_each == 6,
    "seven cards each": lambda plan: plan.cards_each == 7,
    "a card that brings another": lambda plan: any(trigger.gets for trigger in plan.triggers),
    "one draw": lambda plan: len(plan.each(steps.Draw)) == 1,
    "a game with no pass": lambda plan: not plan.has(steps.Pass),
    "one pass": lambda plan: len(plan.each(steps.Pass)) == 1,
    "one board": lambda plan: {board.groups for board in plan.each(steps.Board)} == {("board",)},
    "shared cards that are turned one at a time": lambda plan: {step.cards_shared for step in plan.each(Board)} == {1},
    "a last shared card that is turned by itself": _last_shared_card_comes_alone,
    "a pot that the best hand takes": lambda plan: not plan.shares,
    "a game with no dummy hand": lambda plan: not plan.has(steps.Dummy),
}
