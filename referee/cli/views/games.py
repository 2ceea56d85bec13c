"""The list of games. The fewer there are, the more is said about each."""

from collections.abc import Iterator

from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.padding import Padding

from referee.cli.terminal import text
from referee.core.words import a_few, counted
from referee.rulebook.book import Rulebook
from referee.rulebook.finder import OWN, RECENT, Found, Search, suggestion
from referee.rulebook.game import Listing
from referee.rulebook.modifiers import Modifier

_FEW = 8  # so many can each be explained
_MANY = 30  # more than this would not fit a screen or two, at one to a line
_NAME_WIDTH = 24  # three of them fit 80 columns


def games_view(book: Rulebook, search: Search, found: Found, *, on_screen: bool) -> RenderableType:
    """On a screen, a long list is names alone. Elsewhere each game keeps a line of its own, to be searched."""
    explained, crowded = len(found.games) <= _FEW, on_screen and len(found.games) > _MANY
    parts: list[RenderableType] = []
    for heading, games in found.groups.items():
        parts.append(text(heading.capitalize(), "bold"))
        if crowded and heading not in (RECENT, OWN):
            parts.append(_columns([game.name for game in games]))
        else:
            parts += (line for game in games for line in _game(book, game, explained=explained))
        parts.append(text(""))
    if found.modifiers:
        parts.append(text("Modifiers", "bold") + text(", as in `hand stud +high-spade`"))
        parts += [*_modifiers(found.modifiers, explained=explained and bool(search.words)), text("")]
    return Group(*parts, *map(text, _closing(book, search, found)))


def players_of(game: Listing) -> str:
    least, most = game.players
    return str(least) if least == most else f"{least} to {most}"


def _game(book: Rulebook, game: Listing, *, explained: bool) -> Iterator[RenderableType]:
    title = f"{game.title} (your own)" if game.name in book.house.own_games else game.title
    yield text(f"  {game.name:{_NAME_WIDTH}} ", "cyan") + text(f"{players_of(game):8} {title}", "default")
    if explained and game.about:
        yield _indented(text(game.about, "dim"), 4)


def _modifiers(modifiers: list[Modifier], *, explained: bool) -> Iterator[RenderableType]:
    if not explained:
        yield _columns([f"+{each.name}" for each in modifiers])
        return
    for each in modifiers:
        yield text(f"  +{each.name}", "cyan")
        yield _indented(text(each.heading.about or each.title, "dim"), 4)


def _columns(names: list[str]) -> RenderableType:
    return _indented(Columns([text(name.ljust(_NAME_WIDTH), "cyan") for name in names], column_first=True), 2)


def _indented(body: RenderableType, columns: int) -> RenderableType:
    return Padding(body, (0, 0, 0, columns), expand=False)


def _closing(book: Rulebook, search: Search, found: Found) -> Iterator[str]:
    if search.players and found.wrong_size:
        yield f"Not for {counted(search.players, 'player')}: {a_few([game.name for game in found.wrong_size], 4)}."
    if found.games:
        count = counted(len(found.games), "game")
        yield f"{count}. `referee rules GAME` explains one, and `hand GAME` deals it."
    elif not found.wrong_size:
        yield "No game fits that." if found.modifiers else f"No game fits that. {suggestion(book, search)}"
    if len(found.games) > _MANY and not search.words:
        yield "Add words to search, as in `games wild stud`."
