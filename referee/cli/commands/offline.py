"""Commands that need no database."""

from collections.abc import Callable
from typing import Annotated

import typer

from referee.cli.options import HouseFile, Json, NoDb, WhatIf, complete_game, pairs
from referee.cli.terminal import progress, show, show_json
from referee.core.errors import Illegal


def check(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="Sheets or PHH files. - is standard input.")],
    house: HouseFile = None,
    rulings: Annotated[bool, typer.Option("--rulings", help="Print every ruling on a sheet.")] = False,
    as_json: Json = False,
    _db: NoDb = None,
) -> None:
    """Referee sheets or PHH files, and store nothing.

    A sheet stops at its first refusal, and a PHH file goes on to its next hand.

    Example: referee check examples/evening.txt
    """
    from referee.cli.checking import check_file

    worst = 0
    for file in files:
        refusal = check_file(file, house, as_json=as_json, rulings=rulings and not as_json)
        worst = max(worst, refusal.status if refusal else 0)
    raise typer.Exit(worst)


def judge(
    hands: Annotated[list[str], typer.Argument(metavar="HAND...", help='As in "Ann: As Kd 7h 7c 2s".')],
    game: Annotated[
        str, typer.Option("--game", metavar="GAME", autocompletion=complete_game, help="Use its wilds and its split.")
    ] = "other",
    board: Annotated[str, typer.Option("--board", metavar="CARDS", help="Shared cards, in the order dealt.")] = "",
    what_if: WhatIf = None,
    house: HouseFile = None,
    as_json: Json = False,
    _db: NoDb = None,
) -> None:
    """Say who wins, and why.

    Where it matters, put hole cards before a / and up cards after it.

    Example: referee judge "Ann: 6s 6h Kd Ks 2c" "Bob: As Ad Ah Ac 9d" --game 666
    """
    from referee.analysis import judge as judging
    from referee.rulebook.book import Rulebook
    from referee.rulebook.loading import load_house

    rules = Rulebook(load_house(house)).rules(game, what_if=pairs(what_if))
    judgement = judging.judge(rules, hands, board)
    if as_json:
        return show_json(judgement.data())
    from referee.cli.views.judge import judgement_view

    return show(judgement_view(judgement))


def simulate(
    game: Annotated[str, typer.Argument(metavar="GAME", autocompletion=complete_game, help="The game to play.")],
    players: Annotated[int, typer.Option("--players", metavar="N", min=1, max=40, help="How many are dealt in.")] = 5,
    hands: Annotated[int, typer.Option("--hands", metavar="N", min=1, max=100_000, help="How many to play.")] = 1000,
    seed: Annotated[int, typer.Option("--seed", metavar="N", help="The same seed plays the same hands.")] = 0,
    what_if: WhatIf = None,
    house: HouseFile = None,
    as_json: Json = False,
    _db: NoDb = None,
) -> None:
    """Play random hands to see what a set of rules costs.

    Example: referee simulate 666 --players 5 --hands 1000 --with price_cap=1
    """
    from referee.analysis import simulation
    from referee.cli.views.simulation import simulation_view
    from referee.core.money import decimal
    from referee.rulebook.book import Rulebook
    from referee.rulebook.loading import load_house

    book = Rulebook(load_house(house))
    rules = book.rules(game, what_if=pairs(what_if))
    settings = tuple(dict(rules.game.setting(*pair) for pair in pairs(what_if)).items())
    least, most = rules.game.file.players
    if not least <= players <= most:
        raise Illegal(
            f"{rules.game.title} takes {least} to {most} players.", "Give --players one of those.", rule="players"
        )
    results: list[simulation.Result] = []
    with progress(f"Playing {rules.game.title}", hands) as done:
        endless = simulation.simulate(book, rules.game.key, settings, players, seed)
        while len(results) < hands:
            results.append(next(endless))
            done(len(results))
    summary = simulation.summarise(results)
    if not as_json:
        asked = "".join(f", {key}={value}" for key, value in settings)
        heading = f"{rules.game.title}: {hands:,} random hands, {players} players, seed {seed}{asked}"
        return show(simulation_view(heading, summary, rules.toggles.currency))
    return show_json(
        {"game": rules.game.name, "players": players, "hands": hands, "seed": seed}
        | {"pots": {percent: decimal(cents) for percent, cents in summary.pots.items()}}
        | {"losses": {percent: decimal(cents) for percent, cents in summary.losses.items()}}
        | {"histogram": [{"up_to": decimal(top), "hands": count} for top, count in summary.histogram.items()]}
    )


COMMANDS: dict[str, Callable[..., None]] = {"judge": judge, "check": check, "simulate": simulate}
