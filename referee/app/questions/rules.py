"""Explain a game or a toggle, or check a house file.

With a game: its rules in plain words, and each toggle with its value and where that came from. With a toggle: what it
does, what it takes and which games have it. With neither: the general toggles. Values come from --house, else from the
session, else from the defaults.

Example: referee rules 666 --house gentle
"""

import os
from typing import Any, NamedTuple

from referee.app.question import WITH, Flag, Question, Syntax
from referee.app.questions.games import players_of
from referee.app.records import Records
from referee.app.report import (
    BLANK,
    Audience,
    Block,
    Bullets,
    Paragraph,
    Phrase,
    Report,
    Span,
    Subheading,
    Tabular,
    ToCopy,
)
from referee.app.subjects import rules_at
from referee.core.entries import Settings
from referee.core.errors import Unreadable
from referee.core.words import a_few, listed
from referee.journal.location import located
from referee.rulebook import review
from referee.rulebook.book import Rulebook
from referee.rulebook.describe import describe
from referee.rulebook.layers import DEFAULT
from referee.rulebook.rules import Rules
from referee.rulebook.saving import as_a_file, as_yaml
from referee.rulebook.source import key_of
from referee.rulebook.terms import Terms, for_a_new_call, set_for
from referee.rulebook.toggles import GENERAL, Setting

YAML = Flag("yaml", "", "Print the game as a game file.")
SYNTAX = Syntax(
    "[GAME]",
    "The game to explain, and any +modifiers. Or a toggle.",
    (WITH, YAML),
    reads=("house", "session", "db"),
    for_phones=True,
)
_GAMES_NAMED = 20  # of those that have a toggle


class _InForce(NamedTuple):
    source: str  # follows "under"
    book: Rulebook
    terms: Terms


def answer(record: Records, viewer: Audience, question: Question) -> Report:
    game, what_if = " ".join(question.words), question.what_if
    if question.has(YAML.name) and viewer is not Audience.PHONE:
        return _as_a_file(record, game, what_if)
    if game and not what_if and _is_a_toggle(_in_force(record).book, game):
        return _of_a_toggle(_in_force(record).book, key_of(game))
    if record.at_the_table and (game or record.table.engine.night.repeated):
        return _in_brief(rules_at(record.table, game, what_if))
    if viewer is Audience.PHONE:
        return Report("Rules", [Paragraph("No game has been dealt yet.")])
    if game:
        return _of_a_game(_in_force(record), game, what_if)
    if what_if:
        raise Unreadable("--with goes with a game, as in `referee rules 666 --with price_cap=1`.", rule="usage")
    return _of_the_house(_in_force(record))


def _in_force(record: Records) -> _InForce:
    if record.house_file:
        return _InForce(f"the house file {record.house_file}", record.book, ())
    if not _has_a_session(record):
        return _InForce("the default rules", record.book, ())
    terms = for_a_new_call(record.table.engine.night.terms)
    return _InForce(f"the rules of session {record.session.name}", record.table.book, terms)


def _has_a_session(record: Records) -> bool:
    if record.at_the_table or record.session_name is not None:
        return True
    if not os.path.exists(located(record.db)):  # noqa: PTH110 - Path.exists raises on a name too long
        return False
    from referee.journal import catalog

    return bool(catalog.find(record.journal, None))


def _rules_of(in_force: _InForce, word: str, what_if: Settings) -> Rules:
    game = in_force.book.called(word)
    return in_force.book.rules(game.key, in_force.terms, what_if=tuple(game.setting(*pair) for pair in what_if))


def _as_a_file(record: Records, word: str, what_if: Settings) -> Report:
    if not word:
        raise Unreadable("--yaml goes with a game, as in `referee rules 666 --yaml`.", rule="usage")
    rules = _rules_of(_in_force(record), word, what_if)
    data = as_a_file(rules, rules.game.title, rules.game.file.about)
    return Report(rules.game.title, [ToCopy(line) for line in as_yaml(data).splitlines()], data)


def _of_a_game(in_force: _InForce, word: str, what_if: Settings) -> Report:
    rules = _rules_of(in_force, word, what_if)
    game = rules.game
    trouble = review.trouble_with(rules)
    warnings = [trouble] if trouble else []
    words = {section.heading: section.lines for section in describe(rules)}
    data = game.listing.summary() | {"rules": words} | _data(in_force, rules.settings, warnings)
    blocks = [*game_blocks(rules), BLANK, Paragraph(f"This is under {in_force.source}.")]
    return Report(game.title, blocks, data, asides=[f"Warning: {each}" for each in warnings])


def _is_a_toggle(book: Rulebook, word: str) -> bool:
    """Say whether a word names a toggle and no game. `jokers` is the start of a game's name, and so is that game."""
    if key_of(word) not in book.toggle_names():
        return False
    try:
        book.game(word)
    except Unreadable:
        return True
    return False


def _of_a_toggle(book: Rulebook, name: str) -> Report:
    """Explain a toggle once for each meaning that games give it."""
    meanings: dict[tuple[str, str], list[str]] = {}
    if name in GENERAL:
        meanings[GENERAL[name].about, GENERAL[name].kind.takes] = []
    for game in (book.named(each.name) for each in book.listings() if name in each.toggles):
        games = meanings.setdefault((game.toggles[name].about, game.toggles[name].kind.takes), [])
        if name not in game.locked:
            games.append(game.name)
    blocks: list[Block] = [Subheading(name)]
    for (about, takes), games in meanings.items():
        blocks.append(Paragraph(f"{about} It takes {takes}.".lstrip()))
        if games:
            blocks.append(Paragraph(f"In {a_few(games, _GAMES_NAMED)}.", "soft", indent=2))
    data = [{"about": about, "takes": takes, "games": games} for (about, takes), games in meanings.items()]
    return Report(name, blocks, {"toggle": name, "meanings": data})


def _of_the_house(in_force: _InForce) -> Report:
    book, everywhere = in_force.book, set_for(in_force.terms)
    warnings = review.warnings(book, in_force.terms)
    data = _data(in_force, book.general(everywhere), warnings)
    data |= {"games": book.house.games, "own_games": book.own_names}
    verdict = "" if warnings else " Every game can be dealt."
    blocks = [*house_blocks(book, everywhere), BLANK, Paragraph(f"This is under {in_force.source}.{verdict}")]
    return Report("House rules", blocks, data, asides=[f"Warning: {each}" for each in warnings])


def _data(in_force: _InForce, settings: dict[str, Setting], warnings: list[str]) -> dict[str, Any]:
    toggles = {name: {"value": setting.text, "source": setting.source} for name, setting in settings.items()}
    return {"under": in_force.source, "toggles": toggles, "warnings": warnings}


def game_blocks(rules: Rules) -> list[Block]:
    game = rules.game
    names = [game.key] if game.modifiers else [game.key, *game.file.aliases]
    calls = listed((f"`hand {name}`" for name in names), "or")
    blocks: list[Block] = [
        Subheading(f"{game.title}, for {players_of(game.listing)} players"),
        Paragraph(f"{game.file.about} Call it with {calls}.".lstrip()),
    ]
    for section in describe(rules):
        blocks += [BLANK, Bullets(section.heading, section.lines, section.numbered)]
    own = [setting for name, setting in rules.settings.items() if name not in GENERAL or name in game.options]
    if own:
        rows = [_explained(setting, game.toggles[setting.name].about) for setting in own]
        blocks += [BLANK, Subheading("This game's toggles"), _toggles(rows)]
    rows = [[_value(each), Span(each.origin, "soft")] for each in rules.settings.values() if each not in own]
    return [*blocks, BLANK, Subheading("General toggles (`referee rules` explains them)"), _toggles(rows)]


def _in_brief(rules: Rules) -> Report:
    """The rules of a game, short enough to read in the middle of it."""
    game = rules.game
    blocks: list[Block] = [Bullets(each.heading, each.lines, each.numbered, compact=True) for each in describe(rules)]
    shown = [each for name, each in rules.settings.items() if name not in GENERAL or each.source != DEFAULT]
    blocks.append(Paragraph([span for each in shown for span in (_value(each), Span(" "))]))
    blocks.append(Paragraph(f"`referee rules {game.key}` explains every toggle.", "hint"))
    return Report(game.title, blocks)


def house_blocks(book: Rulebook, settings: Settings = ()) -> list[Block]:
    house = book.house
    rows = [_explained(setting, _about(book, name)) for name, setting in book.general(settings).items()]
    blocks: list[Block] = [Subheading("Toggles for every game that has them"), _toggles(rows)]
    if house.games:
        lines = [f"{name}: {' '.join(map('='.join, section.items()))}" for name, section in house.games.items()]
        blocks += [BLANK, Bullets("Single games", lines)]
    if book.own_names:
        blocks += [BLANK, Bullets("Your own games", book.own_names)]
    return blocks


def _about(book: Rulebook, name: str) -> str:
    """Say what a toggle does, in the words of the first game or modifier that has it."""
    if name in GENERAL:
        return GENERAL[name].about
    for game in book.listings():
        if name in game.toggles:
            return book.named(game.name).toggles[name].about
    return next((each.options[name].about for each in book.modifiers.values() if name in each.options), "")


def _value(setting: Setting) -> Span:
    return Span(str(setting), "plain" if setting.source == DEFAULT else "warning")


def _explained(setting: Setting, about: str) -> list[Phrase]:
    return [_value(setting), [f"{about} ".lstrip(), Span(f"({setting.origin})", "soft")]]


def _toggles(rows: list[list[Phrase]]) -> Tabular:
    return Tabular(["Toggle", "About"], rows, show_head=False, indent=2)
