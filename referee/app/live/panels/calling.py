"""A game's page: what the dealer calls, the call in words, and the button that deals it."""

from collections.abc import Iterator
from dataclasses import replace

from referee.app.live.buttons import Blank, Button, Pick, capital
from referee.app.live.calls import in_words, last_call
from referee.app.live.panels.blocks import Panel, PanelRequest, panel
from referee.app.live.panels.drafts import Draft
from referee.app.live.panels.games import choose, toggle_blank
from referee.app.live.plain import reworded
from referee.app.question import WITH
from referee.app.report import Paragraph
from referee.app.subjects import rules_at
from referee.core.entries import DealEntry, SetEntry, Settings
from referee.core.errors import Refusal
from referee.core.verbs import Verb
from referee.notation.writer import write_entry
from referee.rulebook.describe.terms import terms_line
from referee.rulebook.game import Game
from referee.rulebook.modifiers import Modifier, find_modifier, find_modifiers, suited_to
from referee.rulebook.parameters import KINDS
from referee.rulebook.rules import Rules
from referee.rulebook.terms import Said, for_a_new_call, with_settings
from referee.rulebook.toggles import GENERAL
from referee.table.table import Table
from referee.table.view import View

# What a dealer says in calling a game. The call in words always covers these.
_CALLED = ("ante", "small_blind", "big_blind", "min_bet", "max_bet", "betting", "wild", "split")
_DEAL = Button("Deal", place="main")


def deal(request: PanelRequest) -> Panel:
    """With no game named, it starts from the last call."""
    table, draft = request.table, Draft(request.fields)
    if request.words:
        named = table.book.called(request.words)
        call = DealEntry(Verb.HAND, game=named.name, modifiers=named.modifiers)
    elif table.engine.night.last_game:
        call = last_call(table, table.engine.night)
    else:
        return choose(request)
    game, trouble = table.book.named(call.game or ""), None
    about = Paragraph(game.file.about, "soft")
    extras = Draft(request.fields)
    if game.file.titled:
        call = replace(call, title=draft.one(Blank("text", "What it is called", "title", value=call.title)))
    else:
        call = replace(call, modifiers=_modifiers(extras, table, game, call.modifiers))
    try:
        call = replace(call, modifiers=find_modifiers(call.modifiers, table.book.modifiers))
        usual = rules_at(table, " +".join((game.name, *call.modifiers)))
    except Refusal as refusal:
        usual, trouble = rules_at(table, game.name), refusal
    changed = tuple(_toggles(draft, usual, dict(call.settings), extras.blanks))
    call = _who_plays(draft, request.view, call)
    try:
        if trouble:
            raise trouble
        call = replace(call, settings=tuple(usual.game.setting(name, value) for name, value in changed))
        says = _call_in_words(table, call, usual.game)
    except Refusal as refusal:
        return panel(game.title, about, draft.form(_DEAL, reworded(refusal), ready=False))
    main = replace(_DEAL, words=(write_entry(call, table.names),))
    return panel(game.title, about, draft.form(main, says, others=_other_buttons(call, usual.game, game)))


def _modifiers(draft: Draft, table: Table, game: Game, called: tuple[str, ...]) -> tuple[str, ...]:
    """Add a tick for each modifier and a blank for each parameter of those ticked, and return what they come to."""
    known = table.book.modifiers
    offered = {each.name: each for each in suited_to(game, known.values())}
    ticked = []
    for each in (find_modifier(key, known) for key in called):
        tick = each.key if each.name in ticked else each.name  # one of a kind may be called twice
        offered[tick] = each
        ticked.append(tick)
    options = tuple(Pick(each.title, tick) for tick, each in offered.items())
    blank = Blank("some", "Add to the game", "modifiers", group="Modifiers", options=options, ticked=tuple(ticked))
    # The call keeps its order. One that only sets toggles comes last, since they may be another modifier's.
    chosen = sorted(draft.several(blank), key=lambda tick: (*ticked, tick).index(tick))
    chosen.sort(key=lambda tick: offered[tick].template.keys() == {"rules"})
    return tuple(":".join((offered[tick].name, *_values(draft, tick, offered[tick]))) for tick in chosen)


def _values(draft: Draft, tick: str, modifier: Modifier) -> Iterator[str]:
    for name, parameter in modifier.parameters.items():
        kind, label = KINDS[parameter.kind].value, parameter.about or capital(name)
        blank = Blank("text", label, f"modifier {tick} {name}", value=modifier.values[name], group="Modifiers")
        if kind.closed:
            blank = replace(blank, kind="one", options=tuple(Pick(capital(word), word) for word in kind.suggestions))
        else:
            blank = replace(blank, about=f"{capital(kind.takes.replace('top_bet', 'top bet'))}.")
        yield draft.one(blank)


def _toggles(draft: Draft, usual: Rules, start: dict[str, str], extras: list[Blank]) -> Iterator[tuple[str, str]]:
    """Add each toggle that the game leaves free, and yield those that were changed. `extras` follow the first few."""
    game = usual.game
    free = [name for name in usual.settings if name not in game.locked]
    unused = usual.unused | ({"betting"} if "min_bet" in usual.unused else set())
    first = [name for name in _CALLED if name in free and name not in unused]
    own = [name for name in free if name not in first and (name not in GENERAL or name in game.options)]
    rest = [name for name in free if name not in first + own]
    for group, names in (("", first), ("This game's own rules", own), ("Other rules", rest)):
        for name in names:
            blank = toggle_blank(usual.settings[name], game.toggles[name], group)
            blank = replace(blank, name=f"toggle {name}", before="", value=start.get(name, blank.value))
            if not group:
                blank = replace(blank, about="Ranks or cards, as in 2 or 3, 9, Qs." if name == "wild" else "")
                if game.toggles[name].kind.money:
                    blank = replace(blank, kind="amount")
            value = draft.one(blank)
            if value and value != blank.usual:
                yield name, value
        if not group:
            draft.blanks += extras


def _who_plays(draft: Draft, view: View, call: DealEntry) -> DealEntry:
    present = tuple(Pick(seat.name, seat.id) for seat in view.seats if seat.present)
    blank = Blank("some", "Leave out", "without", group="Who plays", options=present)
    dealer = draft.one(
        replace(blank, kind="one", label="Dealer", name="dealer", options=(Pick("Next in turn", ""), *present))
    )
    call = replace(call, dealer=dealer if dealer in dict(present).values() else None, without=draft.several(blank))
    if view.carried:
        call = replace(call, joining=draft.several(replace(blank, label="Deal in, for the carried pot", name="with")))
    return call


def _call_in_words(table: Table, call: DealEntry, game: Game) -> str:
    terms = with_settings(for_a_new_call(table.engine.night.terms), call.settings, game.name, Said.CALLED)
    rules, names = table.book.rules(game.key, terms), table.names
    rules.check()
    unsaid: Settings = tuple(each for each in call.settings if each[0] not in _CALLED)
    sentences = [
        f"{call.title or game.title}.",
        terms_line(rules),
        *game.file.taken_as,
        "High and low split the pot." if rules.toggles.split == "high_low" else "",
        *(f"{capital(words)}." for words in in_words(unsaid)),
        f"{names[call.dealer]} deals." if call.dealer else "",
        *(f"{names[seat]} is left out." for seat in call.without),
        *(f"{names[seat]} is dealt in." for seat in call.joining),
    ]
    return " ".join(filter(None, sentences))


def _other_buttons(call: DealEntry, game: Game, bare: Game) -> Iterator[Button]:
    what_if = [f"{name}={value}" for name, value in call.settings]
    yield Button("Rules", (game.key,), panel="rules", fields={WITH.name: what_if})
    # A modifier is called with each hand, so its own toggles cannot be set for the plain game.
    if lasting := tuple(each for each in call.settings if each[0] in bare.toggles):
        yield Button("Set for the night", (write_entry(SetEntry(Verb.SET, game=bare.name, settings=lasting), {}),))
