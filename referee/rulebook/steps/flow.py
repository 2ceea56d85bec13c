"""Steps that hold other steps."""

from typing import Annotated

from pydantic import Field

from referee.rulebook.kinds import SPAN, Cards, choice, or_none, whole
from referee.rulebook.spec import about
from referee.rulebook.steps.step import Step


class Repeat(Step):
    """Steps played a number of times, or until something happens."""

    times: Annotated[int | None, whole(0, 50)] = about(None, "How often.")
    until: Annotated[str | None, choice("won", "all_pass", "someone_bets", "all_up", "once_round")] = about(
        None, "In place of times. all_pass is when nobody takes a card, and once_round when each has had a turn."
    )
    steps: tuple[Step, ...] = Field(description="The steps.")

    @property
    def inner(self) -> tuple[Step, ...]:
        return self.steps


class Branch(Step):
    """Steps that are played only if something has happened."""

    when: Annotated[str, choice("nobody_bet", "nobody_drew", "last_card", "players")] = Field(
        description="Nobody bet in the last round; nobody took a card when last asked; or see the next keys."
    )
    card: Cards = about(frozenset(), "With last_card, what the last card in the middle must be among.")
    players: Annotated[tuple[int, int] | None, or_none(SPAN)] = about(None, "With players, how many must still be in.")
    steps: tuple[Step, ...] = about((), "The steps if it has.")
    otherwise: tuple[Step, ...] = about((), "The steps if not.")

    @property
    def inner(self) -> tuple[Step, ...]:
        return self.steps + self.otherwise


def every_step(steps: tuple[Step, ...]) -> list[Step]:
    """The steps, with each loop gone round once and both sides of each branch."""
    return [
        each for step in steps for each in (every_step(step.inner) if isinstance(step, Repeat | Branch) else [step])
    ]
