"""`rank` beside two evaluators that know no wild cards. All are handed the same cards, as strings."""

from collections.abc import Iterator
from random import Random

from benchmarks.measuring import Row, cpu_each, faster, within
from referee import rank
from referee.core.cards import DECK

ROUNDS, HANDS = 30, 2000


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
                cpu_each(lambda cards: rank(cards, wild="2"), sevens),
                cpu_each(lambda cards: evaluate(list(map(card, cards)), []), sevens),
                cpu_each(lambda cards: phevaluator.evaluate_cards(*cards), sevens),
                cpu_each(lambda cards: rank(cards, wild="2"), forties),
            )
        )
    seven, by_treys, by_phevaluator, forty = map(min, zip(*rounds, strict=True))
    yield faster("`rank`, 7 cards, deuces wild", seven, "treys", by_treys, 5)
    yield faster("`rank`, 7 cards, deuces wild", seven, "phevaluator", by_phevaluator, None)
    yield within("`rank`, 40 cards", forty, "7 cards", seven, 4)
