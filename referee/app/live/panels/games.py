"""Finding a game, and toggles as blanks."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from referee.app import Question, Report
from referee.app.live.buttons import Blank, Button, Pick, capital
from referee.app.live.panels.blocks import Panel, PanelRequest, Piece, finder, form, panel, rows
from referee.app.question import WITH
from referee.app.questions.games import search_games
from referee.app.report import Paragraph
from referee.core.verbs import Verb
from referee.rulebook.finder import MOST_WORDS, best_first, betting_in, find_games
from referee.rulebook.game import Listing
from referee.rulebook.rules import Rules
from referee.rulebook.toggles import GENERAL, Setting, Toggle


def choose(request: PanelRequest) -> Panel:
    """The recent ones first, then by family, and last those that do not take this many players."""
    words = " ".join(request.fields.get("search", ()))
    everything, found = search_games(request.record, Question("games"))
    groups = found.groups
    if words:
        found = find_games(request.table.book, everything._replace(words=" ".join(words.split()[:MOST_WORDS])))
        groups = {"best matches first": best_first(found.games, words)}
    groups = groups | {f"not for {everything.players} players": found.wrong_size}
    kind = betting_in(words)
    betting = {"toggle betting": kind} if kind else None
    listed = {
        capital(name): [(replace(_row(game), fields=betting), "") for game in games] for name, games in groups.items()
    }
    return panel("Choose a game", finder("Find a game", listed) | {"field": "search"})


def _row(game: Listing) -> Button:
    return Button(game.title, (game.name,), game.about.split(". ")[0].rstrip("."), panel="game")


def toggles_of(rules: Rules) -> list[Blank]:
    """Those that the game does not lock, with its own first."""
    game = rules.game
    free = [setting for name, setting in rules.settings.items() if name not in game.locked]
    own = [setting for setting in free if setting.name not in GENERAL or setting.name in game.options]
    general = [setting for setting in free if setting not in own]
    return [
        *_blanks(own, game.toggles, "This game's toggles"),
        *_blanks(general, game.toggles, "Stakes, wilds and splits"),
    ]


def _blanks(settings: Iterable[Setting], toggles: dict[str, Toggle], group: str = "") -> Iterator[Blank]:
    return (toggle_blank(setting, toggles[setting.name], group) for setting in settings)


def toggle_blank(setting: Setting, toggle: Toggle, group: str) -> Blank:
    options = tuple(Pick(word.replace("_", " "), word) for word in toggle.kind.suggestions)
    return Blank(
        "one" if toggle.kind.closed else "text",
        capital(setting.name.replace("_", " ")),
        name=WITH.name,
        before=f"{setting.name}=",
        value=setting.text,
        usual=setting.text,
        optional=True,
        about=toggle.about if toggle.kind.closed else f"{toggle.about} It takes {toggle.kind.takes}.",
        group=group,
        options=options if toggle.kind.closed else (),
    )


def house(request: PanelRequest) -> Panel:
    table = request.table
    settings = [each for name, each in table.book.general(table.engine.night.settings).items() if name in GENERAL]
    return panel(
        "House rules",
        Paragraph("These reach every game, from the next hand.", "soft"),
        form(Button("Set", (Verb.SET, *_blanks(settings, GENERAL)), place="main")),
    )


def with_games_found(request: PanelRequest, question: Question, report: Report) -> list[Piece]:
    _, found = search_games(request.record, question)
    return [*report.blocks, rows(_row(game) for game in found.games)]
