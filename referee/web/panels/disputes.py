"""The log, one entry with its reasons and its fixes, and a hand under other rules."""

from collections.abc import Iterator
from dataclasses import replace

from referee.core.errors import Refusal
from referee.core.money import cash
from referee.core.verbs import CORRECTIONS, Role, Verb
from referee.core.words import caseless
from referee.engine.rulings import Ruling, seen_by
from referee.table import history
from referee.table import log as logging
from referee.table.history import Replay, Why
from referee.table.table import Table
from referee.table.view import ROOM
from referee.web.buttons import Blank, Button, Option, one_of, text
from referee.web.live import check_unsealed
from referee.web.moves import Mover, buttons_for
from referee.web.panels.blocks import (
    Block,
    Question,
    bullets,
    buttons,
    finder,
    form,
    grid,
    heading,
    number_in,
    panel,
    paragraph,
    rows,
)
from referee.web.panels.games import toggles_of
from referee.web.story import is_private, overheard

_PAGE = 100  # entries, or hands
_MOST = 10_000


def log(question: Question) -> Block:
    """The words are how many entries to show, or what to look for."""
    table, words = question.table, question.words.split()
    if words and not question.words.isdigit():
        return _search(table, words)
    count = min(_MOST, number_in(question.words or str(_PAGE)))
    hands: dict[str, list[tuple[Button, str]]] = {}
    hand = None
    for each in logging.log(table, count):
        event = each.event
        hand = event.closed + 1 if event.entry.verb is Verb.HAND and not each.fate else hand
        row = _row(table, each)
        hands.setdefault(f"Hand {hand}" if hand else "Earlier", []).insert(
            0, (row, caseless(f"{row.label} {row.note}"))
        )
    more = count < min(_MOST, len(table.record))
    return panel(
        "Log",
        finder("Find an entry", dict(reversed(hands.items()))) if hands else paragraph("Nothing has been entered yet."),
        buttons(Button("Show more", (str(count * 4),), panel="log") if more else None),
    )


def _search(table: Table, words: list[str]) -> Block:
    """A private entry is left out, or looking for a card would say who holds it."""
    found = [_row(table, each) for each in logging.search(table, words)[-_MOST:] if not is_private(table, each.event)]
    return panel("Log", rows(reversed(found)) if found else paragraph("No entry fits that."))


def _row(table: Table, logged: logging.Logged) -> Button:
    event = logged.event
    words = overheard(table, event) if is_private(table, event) else logged.words
    phone = event.entry.phone and f"from {table.names.get(event.entry.phone, event.entry.phone)}'s phone"
    notes = [str(event.number), f"{event.time:%H:%M}" if event.time else "", phone, logged.fate]
    return Button(words, (str(event.number),), " · ".join(filter(None, notes)), panel="entry")


def entry(question: Question) -> Block:
    table = question.table
    found = history.why(table, number_in(question.words) if question.words else None)
    event, private = found.event, is_private(table, found.event)
    said = overheard(table, event)
    in_force = said if private or not found.in_force else logging.said(table, event.number, found.in_force, found.by)
    rulings = seen_by(ROOM, found.rulings) if private else found.rulings
    stands = found.in_force is not None
    return panel(
        f"Entry {event.number}",
        paragraph(said, "strong"),
        paragraph(f"It was amended to: {in_force}" if in_force != said else "", "warning"),
        paragraph("" if stands or event.entry.verb in CORRECTIONS else "It no longer counts.", "warning"),
        *_reasons(found, rulings),
        *(_fixes(table, event.number, "" if private else in_force) if stands else ()),
    )


def _reasons(found: Why, rulings: list[Ruling]) -> Iterator[Block | None]:
    for ruling in rulings:
        yield paragraph(ruling.text)
        yield from (paragraph(f"{each}, {each.origin}. {found.about(each.name)}", "soft") for each in ruling.settings)
    if found.limits:
        yield paragraph("Under " + "; ".join(f"{each}, {each.origin}" for each in found.limits) + ".", "soft")


def _fixes(table: Table, number: int, said: str) -> Iterator[Block | None]:
    later = one_of("Later actions", Option("Stay with their players", "only"), Option("Are read again in turn", ""))
    yield heading("Fix it")
    yield buttons(
        Button("Amend", (later, f"{Verb.AMEND} {number}", Blank("text", "What really happened", value=said))),
        Button("Strike", (later, f"{Verb.STRIKE} {number}")),
        Button("Insert before", (later, f"{Verb.INSERT} {number}", text("What was left out", optional=False))),
        Button("Replay from here", (str(number),), action="replay") if table.engine.night.hands else None,
    )
    if instead := [button for button in _other_moves(table, number) if button.words != (said,)]:
        amend = f"only {Verb.AMEND} {number}"
        yield heading("It should have been")
        yield buttons(*(replace(each, words=(amend, *each.words), place="more") for each in instead))


def _other_moves(table: Table, number: int) -> list[Button]:
    """What its player could have done in its place."""
    up_to = history.replay(table, until=number) if table.engine.night.hands else None
    if not up_to or len(up_to.taken) < 2 or up_to.stopped:
        return []
    before = history.replay(table, until=up_to.taken[-2].recorded.number).view()
    was = up_to.taken[-1]
    is_a_move = before.hand and was.recorded.entry.verb.usage.role is Role.MOVE
    return buttons_for(Mover(before, was.outcome.by)) if is_a_move else []


def hands(question: Question) -> Block:
    table = question.table
    last = table.engine.night.hands
    numbers = range(last, max(0, last - _PAGE), -1)
    playing = table.engine.hand.rules.game.name if table.engine.hand else ""
    titles = {game.name: game.title for game in table.book.listings()}
    games = {hand: table.record.checkpoint(hand).game if hand <= table.record.closed else playing for hand in numbers}
    listed = [Button(f"Hand {hand}", (str(hand),), titles.get(games[hand], ""), panel="replay") for hand in numbers]
    return panel("Replay a hand", rows(listed) if listed else paragraph("No hand has been dealt yet."))


def replay(question: Question) -> Block:
    table = question.table
    if "=" in question.words:  # typed as in the console: `replay 3 with wild=2`
        words = [word for word in question.words.split() if word.lower().lstrip("-") != "with"]
        last = [str(table.engine.night.hands)] if "=" in words[0] else []
        return what_if(question._replace(words=" ".join([*last, *words])))
    check_unsealed(table, "A replay")
    found = history.replay(table, number_in(question.words) if question.words else None)
    dealt = next((at for at, each in enumerate(found.taken) if each.dealt), None)
    if dealt is None or found.rules is None:
        raise found.stopped.refusal if found.stopped else Refusal("That hand was taken off the record.", rule="hand")
    hand, toggles = found.source.hand, toggles_of(found.rules)
    return panel(
        f"Hand {hand}: {found.rules.game.title}",
        buttons(Button("Step through it on the TV", (str(found.taken[dealt].recorded.number),), action="replay")),
        _results(table, {"Result": found}),
        heading("What if the rules had been different?"),
        form(Button("See what it changes", (str(hand), *toggles), panel="what-if")),
        heading("Rulings"),
        bullets(ruling.text for each in found.taken[dealt:] for ruling in seen_by(ROOM, each.outcome.rulings)),
    )


def what_if(question: Question) -> Block:
    table, (number, *asked) = question.table, question.words.split() or [""]
    check_unsealed(table, "A replay")
    hand, settings = number_in(number), tuple((key, value) for key, _, value in (each.partition("=") for each in asked))
    if not settings:
        return panel(f"Hand {hand}", paragraph("Change a toggle first, to see what it would have done."))
    actual, other = history.replay(table, hand), history.replay(table, hand, what_if=settings)
    before = {each.recorded.number: _said(each.outcome.rulings) for each in actual.taken}
    changed = [
        said for each in other.taken if (said := _said(each.outcome.rulings)) != before.get(each.recorded.number)
    ]
    return panel(
        f"Hand {hand} with {' '.join(asked)}",
        paragraph(history.verdict(actual, other), "strong"),
        paragraph(other.obstacle.message, "warning") if other.obstacle else None,
        None if other.stopped else _results(table, {"As played": actual, "What if": other}),
        paragraph("The record is not changed.", "soft"),
        *(
            (heading("What would read differently"), bullets(line for said in changed for line in said))
            if changed
            else ()
        ),
    )


def _said(rulings: list[Ruling]) -> list[str]:
    return [ruling.text for ruling in seen_by(ROOM, rulings)]


def _results(table: Table, replays: dict[str, Replay]) -> Block:
    results, currency = [each.results for each in replays.values()], table.engine.currency
    lines = [
        [table.names.get(seat, seat), *(cash(result.get(seat, 0), currency, signed=True) for result in results)]
        for seat in results[0]
    ]
    if any(each.engine.pot for each in replays.values()):
        lines.append(["In the pot", *(cash(each.engine.pot, currency) for each in replays.values())])
    return grid(["Player", *replays], lines)
