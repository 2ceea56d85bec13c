"""`rank` beside two evaluators that know no wild cards. All are handed the same cards, as strings.

Also `judge` at its hardest: many hole cards, many shared cards and most of the deck wild.
"""

from collections.abc import Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.measuring import Row, cpu_each, faster, process, within
from referee import rank
from referee.core.cards import DECK

ROUNDS, HANDS = 30, 2000
CROWDED_GAME = """
title: Crowded
players: 2
rules: {wild: [2, 3, 4, 5, 6, 7, 8, 9, 10]}
hands: {from_hole: 3}
steps: [ante, deal: 18, board: 15, showdown]
"""


def rows() -> Iterator[Row]:
    import phevaluator
    import treys

    evaluate, card = treys.Evaluator().evaluate, treys.Card.new
    random, deck = Random(1), [f"{card}" for card in DECK]
    rounds = []
    for _ in range(ROUNDS):
        sevens, forties = ([random.sample(deck, size) for _ in range(HANDS)] for size in (7, 40))
        rounds.append(
            (
                cpu_each(lambda cards: rank(cards, wild="2").category, sevens),
                cpu_each(lambda cards: evaluate(list(map(card, cards)), []), sevens),
                cpu_each(lambda cards: phevaluator.evaluate_cards(*cards), sevens),
                cpu_each(lambda cards: rank(cards, wild="2").category, forties),
            )
        )
    seven, by_treys, by_phevaluator, forty = map(min, zip(*rounds, strict=True))
    yield faster("`rank`, 7 cards, deuces wild", seven, "treys", by_treys, 3)
    yield faster("`rank`, 7 cards, deuces wild", seven, "phevaluator", by_phevaluator, None)
    yield within("`rank`, 40 cards", forty, "7 cards", seven, 4)
    yield _crowded_judge()


def _crowded_judge() -> Row:
    cards = Random(1).sample(DECK, 51)
    first, second, board = (" ".join(part) for part in (cards[:18], cards[18:36], cards[36:]))
    with TemporaryDirectory() as folder:
        scratch = Path(folder)
        (scratch / "crowded.yaml").write_text(CROWDED_GAME, "utf-8")
        (scratch / "house.yaml").write_text("own_games: [crowded.yaml]", "utf-8")
        commands: list[tuple[str | Path, ...]] = [
            ("6s 6h Kd Ks 2c", "As Ad Ah Ac 9d", "--game", "666"),
            (first, second, "--board", board, "--game", "crowded", "--house", scratch / "house.yaml"),
        ]
        runs = [[process(scratch, "-m", "referee", "judge", *words).cpu for words in commands] for _ in range(5)]
    plain, crowded = map(min, zip(*runs, strict=True))
    return within("`judge`, 3 of 18 hole cards, 15 shared, nine wild ranks", crowded, "a plain `judge`", plain, 3)
