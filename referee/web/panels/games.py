"""Choosing a game, setting its toggles, and reading its rules."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from referee.core.entries import Settings
from referee.core.verbs import Verb
from referee.rulebook.describe import describe
from referee.rulebook.game import Game
from referee.rulebook.rules import DEFAULT, Rules
from referee.rulebook.toggles import GENERAL, Setting, Toggle
from referee.table.table import Table
from referee.web.buttons import Blank, Button, Option, capital, one_of, players, some_of, text
from referee.web.panels.blocks import Block, Question, bullets, buttons, finder, form, heading, panel, paragraph


def rules_of(table: Table, name: str = "") -> Rules | None:
    """A game as it would be dealt now. With no name, the one in play or last played."""
    night = table.engine.night
    if table.engine.hand and not name:
        return table.engine.hand.rules
    if name:
        name, line = table.book.game(name).name, Settings()
    elif night.last_game:
        name, line = night.last_game.game, night.last_game.settings
    else:
        return None
    return table.book.rules(name, night.settings, night.game_settings.get(name, ()), line)


def choose(question: Question) -> Block:
    table = question.table
    playing = sum(seat.present for seat in question.view.seats)
    groups: dict[str, list[Game]] = {"Tonight": [table.book.game(name) for name in reversed(table.engine.night.games)]}
    fitting = groups.setdefault("All games", [])
    others = groups.setdefault(f"Not for {playing} players", [])
    for game in sorted(table.book.games(), key=lambda game: game.title.lower()):
        least, most = game.file.players
        (fitting if least <= playing <= most or playing < 2 else others).append(game)
    return panel("Choose a game", finder("Find a game", {name: list(map(_row, each)) for name, each in groups.items()}))


def _row(game: Game) -> tuple[Button, str]:
    found_by = " ".join([game.name, game.title, *game.file.aliases])
    return Button(game.title, (game.name,), game.file.about.split(". ")[0].rstrip("."), panel="game"), found_by


def deal(question: Question) -> Block:
    rules = rules_of(question.table, question.words)
    if rules is None:
        return choose(question)
    view = question.view
    game, present = rules.game, players(seat for seat in view.seats if seat.present)
    who = (
        one_of("Dealer", Option("Next in turn", ""), *present, before="dealer "),
        some_of("Leave out", present, before="without ", optional=True),
        *([some_of("Deal in, for the carried pot", present, before="with ", optional=True)] if view.carried else []),
    )
    blanks = [
        *([text("What it is called")] if game.file.titled else []),
        *(replace(blank, group="Who plays") for blank in who),
        *toggles_of(rules),
    ]
    return panel(
        game.title,
        paragraph(game.file.about),
        form(Button("Deal", (Verb.HAND, game.name, *blanks), game.title, "main")),
        buttons(
            Button("Rules", (game.name,), panel="rules"),
            Button("Set for the night", (Verb.SET, game.name, *toggles_of(rules))),
        ),
    )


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
    for name, value, _ in settings:
        toggle = toggles[name]
        options = tuple(Option(word.replace("_", " "), word) for word in toggle.kind.suggestions)
        yield Blank(
            "one" if toggle.kind.closed else "text",
            capital(name.replace("_", " ")),
            before=f"{name}=",
            value=value,
            usual=value,
            optional=True,
            about=toggle.about if toggle.kind.closed else f"{toggle.about} It takes {toggle.kind.takes}.",
            group=group,
            options=options if toggle.kind.closed else (),
        )


def house(question: Question) -> Block:
    table = question.table
    settings = [each for name, each in table.book.general(table.engine.night.settings).items() if name in GENERAL]
    return panel(
        "House rules",
        paragraph("These reach every game, from the next hand.", "soft"),
        form(Button("Set", (Verb.SET, *_blanks(settings, GENERAL)), place="main")),
    )


def rules(question: Question) -> Block:
    found = rules_of(question.table, question.words)
    if found is None:
        return panel("Rules", paragraph("No game has been dealt yet."))
    sections = [(heading(each.heading), bullets(each.lines, numbered=each.numbered)) for each in describe(found)]
    changed = [f"{each}, {each.origin}" for each in found.settings.values() if each.source != DEFAULT]
    return panel(
        found.game.title,
        paragraph(found.game.file.about),
        *(block for section in sections for block in section),
        *((heading("Toggles"), bullets(changed)) if changed else ()),
    )
