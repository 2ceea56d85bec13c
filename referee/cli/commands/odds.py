"""The odds of some hands, with no database."""

from collections.abc import Callable
from typing import Annotated

import typer

from referee.cli.options import HouseFile, Json, NoDb, WhatIf, complete_game, pairs
from referee.cli.terminal import show, show_json


def odds(
    hands: Annotated[list[str], typer.Argument(metavar="HAND...", help='The cards so far, as in "Ann: As Ah".')],
    game: Annotated[
        str, typer.Option("--game", metavar="GAME", autocompletion=complete_game, help="Use its deal, wilds and split.")
    ] = "other",
    board: Annotated[str, typer.Option("--board", metavar="CARDS", help="Shared cards, in the order dealt.")] = "",
    dead: Annotated[str, typer.Option("--dead", metavar="CARDS", help="Cards that cannot come.")] = "",
    what_if: WhatIf = None,
    house: HouseFile = None,
    as_json: Json = False,
    _db: NoDb = None,
) -> None:
    """Give each hand's share of the pot, over the cards still to come.

    Hands are as for `judge`, and ?? is a hand that is not known. With no game, two cards each are hold'em.

    Example: referee odds "Ann: As Ah" "Bob: Kd Kc" --game holdem --with wild=2
    """
    from referee.analysis.odds import ask
    from referee.rulebook.book import Rulebook
    from referee.rulebook.loading import load_house
    from referee.table.view.odds import Asked, odds_view

    rules = Rulebook(load_house(house)).rules(game, what_if=pairs(what_if))
    found = odds_view(Asked([ask(rules, hands, board, dead)]))
    if as_json:
        return show_json(found.data())
    from referee.cli.views.odds import shares_view

    return show(shares_view(found))


COMMANDS: dict[str, Callable[..., None]] = {"odds": odds}
