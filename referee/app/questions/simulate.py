"""Play random hands to see what a set of rules costs.

Example: referee simulate 666 --players 5 --hands 1000 --with price_cap=1
"""

import math

from referee.analysis import simulation
from referee.app.question import WITH, Flag, Question, Syntax
from referee.app.records import Records
from referee.app.report import BLANK, Audience, Block, Paragraph, Phrase, Report, Span, Subheading, Tabular
from referee.core.errors import Illegal, Unreadable
from referee.core.money import cash, decimal

SYNTAX = Syntax(
    "GAME",
    "The game to play.",
    (
        Flag("players", "N", "How many are dealt in, up to 40. By default, 5."),
        Flag("hands", "N", "How many to play, up to 100,000. By default, 1,000."),
        Flag("seed", "N", "The same seed plays the same hands. By default, 0."),
        WITH,
    ),
    reads=("house",),
)

_LONGEST_BAR = 40
_CAVEAT = "These players never look at their cards and seldom fold, so a careful table pays less."


def answer(record: Records, viewer: Audience, question: Question) -> Report:
    if not question.words:
        raise Unreadable("`simulate` takes a game, as in `simulate stud`.", rule="usage")
    players, hands = question.number("players", 1, 40) or 5, question.number("hands", 1, 100_000) or 1000
    seed = question.number("seed", least=-(10**11)) or 0
    rules = record.book.rules(" ".join(question.words), what_if=question.what_if)
    game = rules.game
    settings = tuple(dict(game.setting(*pair) for pair in question.what_if).items())
    least, most = game.file.players
    if not least <= players <= most:
        raise Illegal(f"{game.title} takes {least} to {most} players.", "Give --players one of those.", rule="players")
    results: list[simulation.HandCost] = []
    with record.progress(f"Playing {game.title}", hands) as done:
        endless = simulation.simulate(record.book, game.key, settings, players, seed)
        while len(results) < hands:
            results.append(next(endless))
            done(len(results))
    summary = simulation.summarise(results)
    asked = "".join(f", {key}={value}" for key, value in settings)
    heading = Subheading(f"{game.title}: {hands:,} random hands, {players} players, seed {seed}{asked}")
    data = {
        "game": game.name,
        "players": players,
        "hands": hands,
        "seed": seed,
        "pots": {percent: decimal(cents) for percent, cents in summary.pots.items()},
        "losses": {percent: decimal(cents) for percent, cents in summary.losses.items()},
        "histogram": [{"up_to": decimal(top), "hands": count} for top, count in summary.histogram.items()],
    }
    return Report("Simulation", [heading, BLANK, *_costs(summary, rules.toggles.currency)], data, final=True)


def _costs(summary: simulation.CostSummary, currency: str) -> list[Block]:
    rows = [
        ["all" if percent == 100 else f"{percent}%", cash(pot, currency), cash(summary.losses[percent], currency)]
        for percent, pot in summary.pots.items()
    ]
    tallest = max(summary.histogram.values())
    bars: list[list[Phrase]] = [
        [f"up to {cash(top, currency)}", f"{hands:,}", Span("█" * math.ceil(hands * _LONGEST_BAR / tallest), "accent")]
        for top, hands in summary.histogram.items()
    ]
    return [
        Tabular(["Hands", "Pot up to", "Worst loss up to"], rows, figures=(1, 2)),
        BLANK,
        Subheading("Pots"),
        Tabular(["Pot", "Hands", ""], bars, figures=(0, 1), unbroken=(0,), show_head=False),
        BLANK,
        Paragraph(_CAVEAT, "soft"),
    ]
