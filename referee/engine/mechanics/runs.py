"""Running it twice: the rest of the board is dealt again, and each pot is split between the runs."""

from dataclasses import dataclass, field

from referee.core.errors import Illegal
from referee.engine import facts
from referee.engine.hand import Hand
from referee.engine.mechanics.stub import Dealt
from referee.engine.strength import Layout
from referee.rulebook import steps

MOST_RUNS = 3


@dataclass
class AgreedRuns:
    to_come: int = 0  # after the one being dealt
    start: Layout | None = None  # the table as it was when they agreed
    boards: list[steps.Board] = field(default_factory=list)  # that each run deals


def every_layout(hand: Hand) -> list[Layout]:
    """List the table as it lies, with that of each run before and the one that later runs start from."""
    start = hand.state(AgreedRuns).start
    return [*hand.runs, start] if start else hand.runs


def boards_to_come(hand: Hand, turning: steps.Board) -> list[steps.Board] | None:
    """Return the board being turned and those after it, or None if anything but boards could still change a hand."""
    plan, dealt = hand.rules.plan.steps, 0
    if hand.rules.plan.has(steps.Dummy) or any(board.discard for board in hand.rules.plan.each(steps.Board)):
        return None
    for at, step in enumerate(plan):
        dealt += step.cards_shared
        if step is turning and dealt == hand.state(Dealt).shared:
            rest = [each for each in plan[at:] if not isinstance(each, steps.Bet)]
            *boards, last = rest
            plain = isinstance(last, steps.Showdown) and not last.needs
            only_boards = [each for each in boards if isinstance(each, steps.Board)]
            return only_boards if plain and len(only_boards) == len(boards) else None
    return None


def most_runs(hand: Hand, turning: steps.Board) -> int:
    """Count how often the stub lets the rest be run now. Less than two means that it cannot."""
    boards = boards_to_come(hand, turning)
    if not (boards and hand.betting_is_over) or hand.state(AgreedRuns).start:
        return 1
    each = sum(board.cards_shared + hand.toggles.burn for board in boards)
    return min(MOST_RUNS, (hand.deck.stub + turning.cards_shared) // each)


def agree_to_run(hand: Hand, turning: steps.Board, times: int) -> None:
    boards = boards_to_come(hand, turning)
    if hand.state(AgreedRuns).start:
        raise Illegal("The number of runs is settled already.", hint="`amend` changes it.", rule="run")
    if not hand.betting_is_over:
        raise Illegal("The board can be run again only when nobody can bet any more.", rule="run")
    if not boards:
        raise Illegal("More than shared cards is still to come, so the board cannot be run again.", rule="run")
    if times > most_runs(hand, turning):
        raise Illegal(f"The deck has too few cards to run it {times} times.", rule="deck")
    runs = hand.state(AgreedRuns)
    runs.to_come, runs.start, runs.boards = times - 1, hand.layout.copy(), boards
    hand.announce(facts.RunAgain(times="twice" if times == 2 else "three times"))


def next_run(hand: Hand) -> list[steps.Board]:
    """Set the finished run aside and clear the table for the next, if there is one. Returns the boards to deal."""
    runs = hand.state(AgreedRuns)
    if not (runs.to_come and runs.start):
        return []
    runs.to_come -= 1
    hand.earlier_runs.append(hand.layout)
    hand.layout = runs.start.copy()
    hand.announce("next_run", number=len(hand.earlier_runs) + 1)
    return runs.boards
