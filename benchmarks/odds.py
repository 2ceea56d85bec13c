"""Odds beside a compiled evaluator, beside PokerKit's sampling, and beside the least that a command can cost."""

import json
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from itertools import combinations
from pathlib import Path
from typing import TypeVar

from benchmarks.measuring import Row, faster, process, within
from referee.analysis.odds import ask
from referee.core.cards import DECK
from referee.odds.reckoning import reckon, sampled, showdowns_for
from referee.rulebook.book import Rulebook

T = TypeVar("T")

ROUNDS, DEALS = 3, 10_000
ACES, KINGS = "As Ah", "Kd Kc"
OMAHA = ("As Ah 2s 3h", "Kd Kc Qd Jc", "7s 8s 9h Th", "Ad 4d 5c 6c", "--game", "omaha-8")
JUDGE = ("6s 6h Kd Ks 2c", "As Ad Ah Ac 9d", "--game", "666")


def rows(scratch: Path) -> Iterator[Row]:
    yield from _exact()
    yield _sampled()
    yield _omaha(scratch)


def _timed(work: Callable[[], T]) -> tuple[float, T]:
    start = time.process_time()
    result = work()
    return time.process_time() - start, result


def _exact() -> Iterator[Row]:
    def ours(wild: str) -> float:
        rules = Rulebook().rules("holdem", what_if=(("wild", wild),))
        return reckon([ask(rules, [ACES, KINGS])]).pots[0]["1"]

    rounds = []
    for _ in range(ROUNDS):
        (plain, share), (theirs, their_share) = _timed(lambda: ours("none")), _timed(_by_eval7)
        assert abs(share - their_share) < 1e-9
        rounds.append((plain, _timed(lambda: ours("2"))[0], theirs))
    plain, deuces, theirs = map(min, zip(*rounds, strict=True))
    yield faster("Exact odds, hold'em before the flop, 1,712,304 boards", plain, "a loop over eval7", theirs, 10)
    yield within("The same with deuces wild", deuces, "nothing wild", plain, 3)


def _by_eval7() -> float:
    from eval7 import Card, evaluate

    aces, kings = (tuple(map(Card, hand.split())) for hand in (ACES, KINGS))
    stub = [Card(f"{card}") for card in DECK if card not in f"{ACES} {KINGS}".split()]
    halves = boards = 0
    for board in combinations(stub, 5):
        first, second = evaluate(aces + board), evaluate(kings + board)
        halves += 2 if first > second else 1 if first == second else 0
        boards += 1
    return halves / boards / 2


def _sampled() -> Row:
    from pokerkit import Deck, StandardHighHand, calculate_equities, parse_range

    def ours() -> float:
        return sampled(showdowns_for(ask(Rulebook().rules("holdem"), [ACES, KINGS])), DEALS).pots[0]["1"]

    ranges = [parse_range(hand.replace(" ", "")) for hand in (ACES, KINGS)]
    theirs, equities = _timed(
        lambda: calculate_equities(ranges, (), 2, 5, Deck.STANDARD, (StandardHighHand,), sample_count=DEALS)
    )
    seconds, share = min(_timed(ours) for _ in range(ROUNDS))
    assert abs(share - equities[0]) < 0.03
    return faster(f"Sampled odds, {DEALS:,} deals of hold'em", seconds, "PokerKit", theirs, 200)


def _omaha(scratch: Path) -> Row:
    printed = subprocess.check_output([sys.executable, "-m", "referee", "odds", *OMAHA, "--json"])
    assert json.loads(printed)["margin"] <= 0.005
    commands = ("judge", *JUDGE), ("odds", *OMAHA)
    runs = [[process(scratch, "-m", "referee", *words).cpu for words in commands] for _ in range(7)]
    judge, odds = map(min, zip(*runs, strict=True))
    return within("`referee odds`, Omaha eight-or-better, four hands", odds, "a plain `judge`", judge, 3)
