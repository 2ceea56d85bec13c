"""Refereeing a PHH file, through the same engine as a typed line."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from referee.core.entries import Entry
from referee.core.errors import Illegal, Refusal
from referee.core.money import LIMIT, decimal
from referee.core.verbs import Verb
from referee.core.words import caseless, printable, quote
from referee.engine.hand import Hand
from referee.formats.phh.actions import number
from referee.formats.phh.dealer import HistoryDealer
from referee.formats.phh.document import Fault, Section, sections
from referee.formats.phh.history import History, read_history
from referee.formats.phh.variants import card_room
from referee.notation.writer import write_entry
from referee.rulebook.book import Rulebook
from referee.table.table import Table
from referee.table.view import headline, problem

Progress = Callable[[int], None]


class CheckedPhh(NamedTuple):
    status: dict[str, Any]  # as `check --json` gives it, less `file`
    refusal: Refusal | None


def check_phh(text: str, *, many: bool, progress: Progress | None = None) -> CheckedPhh:
    """Referee a file up to its first refusal. `progress` is told now and then how many characters are done."""
    checker, refusal, line = _Checker(), None, None
    try:
        found = sections(text, many=many)
        _play_all(text, found, partial(checker.play, card_room(found)), progress)
    except Fault as fault:
        refusal, line = fault.refusal, fault.line
    return CheckedPhh({"problem": refusal and problem(refusal, line), **checker.status()}, refusal)


def import_phh(text: str, name: str, *, many: bool, progress: Progress | None = None) -> Table:
    """The whole file as one table, or a refusal that says where in the file it went wrong."""
    try:
        found = sections(text, many=many)
        table = Table.over(card_room(found))
        _play_all(text, found, partial(_record, table), progress)
    except Fault as fault:
        raise fault.refusal.at(printable(name) + (f", line {fault.line}" if fault.line else "")) from None
    return table


def _play_all(text: str, found: list[Section], play: Callable[[History], Hand], progress: Progress | None) -> None:
    for done, section in enumerate(found):
        if progress and not done % 100:
            progress(len(text) * done // len(found))
        try:
            history = read_history(section.fields)
            _compare(history, play(history))
        except Fault as fault:
            raise Fault(_placed(fault, section), line=section.line_of(text, fault)) from None


class _Checker:
    """A check keeps nothing, so each hand has a table to itself, and any hand may stop early."""

    def __init__(self) -> None:
        self.last: Table | None = None
        self.hands: list[dict[str, Any]] = []
        self.net: dict[str, int] = {}
        self.spellings: dict[str, str] = {}  # of each name, as first seen

    def play(self, book: Rulebook, history: History) -> Hand:
        table = Table.over(book)
        names = tuple(self.spellings.setdefault(caseless(name), name) for name in history.names)
        try:
            return _record(table, history._replace(names=names))
        finally:
            if hand := table.engine.last_hand:  # as far as it got
                self.count(table, hand)

    def count(self, table: Table, hand: Hand) -> None:
        self.last = table
        for player in hand.players:
            self.net[player.name] = self.net.get(player.name, 0) - player.paid
        net = {player.name: decimal(-player.paid) for player in hand.players}
        game, finished = hand.rules.game.name, hand.ending is not None
        self.hands.append({"number": len(self.hands) + 1, "game": game, "finished": finished, "net": net})

    def status(self) -> dict[str, Any]:
        pot = decimal(-sum(self.net.values()))  # of every hand that stops early
        net = {name: decimal(amount) for name, amount in self.net.items()}
        waiting = headline(self.last.view())["next"] if self.last else None
        return {"pot": pot, "next": waiting, "net": net, "hands": self.hands}


def _record(table: Table, history: History) -> Hand:
    """Enter a hand at a table, with the line that a dealer would have typed for each entry."""
    if table.engine.play:
        cause = "The hand before it stops early, and in a session only the last hand can be unfinished."
        raise Fault(Illegal(cause, "Complete that hand, or take it out.", rule="hand"))
    try:
        ids = _seat(table, history.names)
        without = tuple(id for id in table.names if id not in ids)
        _enter(
            table, Entry(Verb.HAND, other=ids[-1], names=without, game=history.variant.game, settings=history.settings)
        )
    except Refusal as refusal:
        raise Fault(refusal) from None
    assert table.engine.play
    names, at = table.names, None
    dealer = HistoryDealer(table.engine.play, lambda entry: table.take((entry,), write_entry(entry, names)))
    try:
        for at, action in enumerate(history.actions):  # noqa: B007 - a refusal names it
            dealer.take(action)
        dealer.finish()
    except Refusal as refusal:
        raise Fault(refusal, "actions", at) from None
    return dealer.hand


def _enter(table: Table, entry: Entry) -> None:
    table.take((entry,), write_entry(entry, table.names))


def _seat(table: Table, names: tuple[str, ...]) -> list[str]:
    """Have these players sit in this order, moving them only if need be. Returns their seats' ids."""
    seats = {caseless(seat.name): seat.id for seat in table.engine.night.seats}
    ids = [seats[key] for key in map(caseless, names) if key in seats]
    order = [id for id in seats.values() if id in ids]
    if len(ids) == len(names) and order[(at := order.index(ids[0])) :] + order[:at] == ids:
        return ids
    if first := seats.get(caseless(names[0])):
        _enter(table, Entry(Verb.SEAT, names=names[1:], other=first))
    else:
        _enter(table, Entry(Verb.SEAT, names=names[:1] if ids else names))
    return _seat(table, names)


def _compare(history: History, hand: Hand) -> None:
    chip = history.chip
    for player, stack, recorded in zip(hand.players, history.stacks, history.finishing, strict=True):
        if recorded is not None and stack < LIMIT and not -chip < stack - player.paid - recorded < chip:
            cause = f"The {'actions' if hand.ending else 'hand is unfinished, and its actions'} leave {player.name}"
            sums = f"{number(stack - player.paid)}, and the file says {number(round(recorded))}"
            raise Fault(Illegal(f"{cause} with {sums}.", rule="finishing_stacks"), "finishing_stacks")


def _placed(fault: Fault, section: Section) -> Refusal:
    """The refusal, naming its hand, its action or field, and the rule that was broken."""
    refusal, where = fault.refusal, section.label
    if fault.item is not None:
        where += f", action {fault.item + 1}, {quote(section.fields[fault.field][fault.item])}"
    elif fault.field and fault.field != refusal.rule:
        where += f", `{fault.field}`"
    if isinstance(refusal, Illegal):
        where += (
            f", breaks the rule `{refusal.rule}`" if fault.item is not None else f" breaks the rule `{refusal.rule}`"
        )
    placed = refusal.at(where)
    placed.hint = ""  # a file cannot take the advice that is meant for a dealer
    return placed
