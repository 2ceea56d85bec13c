"""Random, legal play, to show what a set of rules costs before the night."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from math import ceil
from random import Random
from typing import NamedTuple

from referee.analysis.random_play import RandomDealer
from referee.core.entries import DealEntry, Settings
from referee.core.errors import PotTooLarge
from referee.core.money import LIMIT, decimal
from referee.core.postings import POT, Kind
from referee.core.verbs import Verb
from referee.notation.writer import write_entry
from referee.rulebook.book import Rulebook
from referee.table.table import Table


class HandCost(NamedTuple):
    pot: int  # all that was played for, with any pot carried in
    worst_loss: int


def simulate(book: Rulebook, game: str, settings: Settings, players: int, seed: int) -> Iterator[HandCost]:
    """The result of one random hand after another, without end."""
    table, dealer = Table.over(book), RandomDealer(Random(seed))
    rules = book.rules(game, line=settings)
    toggles = rules.toggles
    stack = 40 * max(toggles.max_bet or 0, toggles.min_bet, toggles.ante)
    table.enter("seat " + " ".join(f"P{place}" for place in range(1, players + 1)))
    call = write_entry(
        DealEntry(Verb.HAND, game=rules.game.name, modifiers=rules.game.modifiers, settings=settings), {}
    )
    while True:
        for seat in table.engine.night.seats if toggles.table_stakes else ():
            if seat.chips < toggles.chip:
                table.enter(f"{seat.name} buyin {decimal(min(stack, LIMIT))}")
        first = len(table.record) + 1
        play_within_limits(table, call)
        while table.engine.play:
            play_within_limits(table, dealer.line(table))
        yield _result(table, first)


def play_within_limits(table: Table, line: str) -> None:
    """A pot that doubles from hand to hand can reach the limit on any amount, and is then chopped."""
    try:
        table.enter(line)
    except PotTooLarge:
        table.enter("chop" if table.engine.play else f"chop; {line}")


def _result(table: Table, first: int) -> HandCost:
    hand = table.engine.finished
    assert hand
    postings = [posting for event in table.record.events(first) for posting in event.postings]
    paid_in = sum(posting.amount for posting in postings if posting.payee == POT and posting.kind is not Kind.MATCH)
    returned = sum(posting.amount for posting in postings if posting.kind is Kind.RETURN)
    return HandCost(hand.carried + paid_in - returned, max(0, *(player.paid for player in hand.players)))


class CostSummary(NamedTuple):
    pots: dict[int, int]  # by percentile
    losses: dict[int, int]
    histogram: dict[int, int]  # hands, by the top of their pot's band


def summarise(results: list[HandCost]) -> CostSummary:
    pots, losses = (sorted(column) for column in zip(*results, strict=True))
    tops = [step * 10**power for power in range(16) for step in (1, 2, 5)]
    if bisect_left(tops, pots[-1]) - bisect_left(tops, pots[0]) > 12:
        tops = tops[::3]
    bands = Counter(bisect_left(tops, pot) for pot in pots)
    histogram = {tops[band]: bands[band] for band in range(min(bands), max(bands) + 1)}
    return CostSummary(_percentiles(pots), _percentiles(losses), histogram)


def _percentiles(ordered: list[int]) -> dict[int, int]:
    return {percent: ordered[ceil(percent * len(ordered) / 100) - 1] for percent in (50, 75, 90, 99, 100)}
