"""List the games, or search them.

They are grouped by family. Those played lately come first, and then those of your house file. `games modifiers`
explains the modifiers.

Example: referee games wild stud --players 7
"""

from collections.abc import Iterable, Iterator

from referee.app.blocks import paragraphs
from referee.app.question import Flag, Question, Syntax
from referee.app.records import Records
from referee.app.report import BLANK, Audience, Block, Flow, Paragraph, Report, Span, Subheading
from referee.core.words import a_few, counted, listed
from referee.journal.recent import games_played
from referee.rulebook.book import Rulebook
from referee.rulebook.finder import OWN, RECENT, Found, Search, find_games, suggestion
from referee.rulebook.game import Listing
from referee.rulebook.modifiers import Modifier

SYNTAX = Syntax(
    "[SEARCH]...",
    "Words from a game's names or its description.",
    (
        Flag("players", "N", "Only games that so many can play."),
        Flag("family", "NAME", "Only one family, such as stud, draw or shared."),
    ),
    reads=("house", "db"),
)

_FEW = 8  # so many can each be explained
_MANY = 30  # more than this would not fit a screen or two, at one to a line
_NAME_WIDTH = 24  # three of them fit 80 columns
_TABLE_SIZES = frozenset(map(str, range(2, 41)))  # any other number, such as 666, is a word to search for


def answer(record: Records, viewer: Audience, question: Question) -> Report:
    search, found = search_games(record, question)
    book = record.book
    recent = {game.name: place for place, game in enumerate(found.groups.get(RECENT, ()), 1)}
    data = [
        game.summary() | {"own": game.name in book.own_names, "recent": recent.get(game.name)}
        for game in sorted(found.games)
    ]
    return Report("Games", games_blocks(book, search, found, on_screen=record.on_screen), data)


def search_games(record: Records, question: Question) -> tuple[Search, Found]:
    """Find games. At the table they are for those who are present, unless a number of players is given."""
    words, players = list(question.words), question.number("players", 1, 40)
    played = games_played(record.db)
    if record.at_the_table:
        night = record.table.engine.night
        present = sum(seat.present for seat in night.seats)
        if players is None and words and words[-1] in _TABLE_SIZES:
            players = int(words.pop())
        elif players is None and present > 1:
            players = present
        played = [*reversed(record.table.record.games()), *played]
        if night.last_game:
            played.insert(0, night.last_game.game)
    search = Search(" ".join(words), players, question.value("family") or "")
    return search, find_games(record.book, search, played)


def games_blocks(book: Rulebook, search: Search, found: Found, *, on_screen: bool) -> list[Block]:
    """On a screen, a long list is names alone. Elsewhere each game keeps a line of its own, to be searched."""
    explained, crowded = len(found.games) <= _FEW, on_screen and len(found.games) > _MANY
    blocks: list[Block] = []
    for heading, games in found.groups.items():
        blocks.append(Subheading(heading.capitalize()))
        if crowded and heading not in (RECENT, OWN):
            blocks.append(_names(game.name for game in games))
        else:
            blocks += (block for game in games for block in _game(book, game, explained=explained))
        blocks.append(BLANK)
    if found.modifiers:
        blocks.append(Paragraph([Span("Modifiers", "strong"), ", as in `hand stud +high-spade`"]))
        if explained and search.words:
            for each in found.modifiers:
                blocks.append(Paragraph(f"+{each.key}", "accent", indent=2))
                blocks.append(Paragraph(_about_modifier(each), "soft", indent=4))
        else:
            blocks.append(_names(f"+{each.name}" for each in found.modifiers))
        blocks.append(BLANK)
    return [*blocks, *paragraphs(_closing(book, search, found))]


def players_of(game: Listing) -> str:
    least, most = game.players
    return str(least) if least == most else f"{least} to {most}"


def _game(book: Rulebook, game: Listing, *, explained: bool) -> Iterator[Block]:
    title = f"{game.title} (your own)" if game.name in book.own_names else game.title
    yield Paragraph([Span(f"{game.name:{_NAME_WIDTH}} ", "accent"), f"{players_of(game):8} {title}"], indent=2)
    if explained and game.about:
        yield Paragraph(game.about, "soft", indent=4)


def _about_modifier(modifier: Modifier) -> str:
    sentences = [modifier.about or modifier.title]
    if modifier.heading.needs:
        sentences.append(f"It needs {listed(modifier.heading.needs)}.")
    if modifier.heading.aliases:
        sentences.append(f"Also {listed(f'+{alias}' for alias in modifier.heading.aliases)}.")
    return " ".join(sentences)


def _names(names: Iterable[str]) -> Flow:
    return Flow([Span(name.ljust(_NAME_WIDTH), "accent") for name in names], indent=2)


def _closing(book: Rulebook, search: Search, found: Found) -> Iterator[str]:
    if search.players and found.wrong_size:
        yield f"Not for {counted(search.players, 'player')}: {a_few([game.name for game in found.wrong_size], 4)}."
    if found.games:
        yield f"{counted(len(found.games), 'game')}. `referee rules GAME` explains one, and `hand GAME` deals it."
    elif found.modifiers and not found.wrong_size:
        yield f"{counted(len(found.modifiers), 'modifier')}, and no game."
    elif not found.wrong_size:
        yield f"No game fits that. {suggestion(book, search)}"
    if len(found.games) > _MANY and not search.words:
        yield "Add words to search, as in `games wild stud`."
