"""Refereeing a PHH file, through the same engine as a typed line."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, NamedTuple

from referee.core.entries import Entry
from referee.core.errors import Illegal, Refusal
from referee.core.money import LIMIT, decimal
from referee.core.words import caseless, printable, quote
from referee.engine.ask import Ask
from referee.engine.hand import Hand
from referee.engine.lifecycle import begin
from referee.engine.night import Night, Seat
from referee.engine.play import Play
from referee.engine.player import Player
from referee.engine.rulings import Outcome
from referee.formats.phh.actions import Action, number
from referee.formats.phh.dealer import HistoryDealer
from referee.formats.phh.document import Fault, Section, sections
from referee.formats.phh.history import History, read_history
from referee.formats.phh.variants import card_room
from referee.notation.writer import write_entry
from referee.rulebook.book import Rulebook
from referee.table.status import problem, waiting
from referee.table.table import Table

Progress = Callable[[int], None]

# A file cannot take the advice that is meant for a dealer.
_FOR_THE_DEALER = (" `allow` before the entry lets it stand.", ", or `amend` the entry that named it")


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
        refusal, where = fault.refusal, printable(name) + f", line {fault.line}" * (fault.line is not None)
        raise refusal.at(where) from None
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


def _play(deal: Callable[[], HistoryDealer], actions: Iterable[Action]) -> Play:
    try:
        dealer, at = deal(), None
    except Refusal as refusal:
        raise Fault(refusal) from None
    try:
        for at, action in enumerate(actions):  # noqa: B007 - a refusal names it
            dealer.take(action)
        dealer.finish()
    except Refusal as refusal:
        raise Fault(refusal, "actions", at) from None
    return dealer.play


class _Checker:
    """A check keeps no record, so each hand has a night to itself, and a file may have any number of names."""

    def __init__(self) -> None:
        self.ask: Ask | None = None
        self.hands: list[dict[str, Any]] = []
        self.net: dict[str, int] = {}
        self.spellings: dict[str, str] = {}  # of each name, as first seen

    def play(self, book: Rulebook, history: History) -> Hand:
        try:
            play = _play(partial(self.deal, book, history), history.actions)
        except Fault as fault:
            if fault.item is not None:  # a refusal may leave the hand half changed, so it is played again up to there
                self.play(book, history._replace(actions=history.actions[: fault.item]))
            raise
        hand, self.ask, net = play.hand, play.ask, {}
        for player in hand.players:
            name, won = player.seat.name, player.seat.won
            net[name], self.net[name] = decimal(won), self.net.get(name, 0) + won
        self.hands.append(
            {"number": len(self.hands) + 1, "game": history.variant.game, "finished": bool(hand.ending), "net": net}
        )
        return hand

    def deal(self, book: Rulebook, history: History) -> HistoryDealer:
        names = list(map(self.spellings.setdefault, map(caseless, history.names), history.names))
        call = Entry("hand", game=history.variant.game, settings=history.settings)
        play = Play(begin(Night(list(map(Seat, names, names))), call, Outcome(0, "", kept=False), book.rules))

        def enter(player: Player | None, entry: Entry) -> None:
            play.hand.allowing = entry.allow
            play.take(player, entry)

        return HistoryDealer(play, enter)

    def status(self) -> dict[str, Any]:
        pot = decimal(-sum(self.net.values()))  # of every hand that stops early
        net = {name: decimal(amount) for name, amount in self.net.items()}
        return {"pot": pot, "next": waiting(self.ask), "net": net, "hands": self.hands}


def _record(table: Table, history: History) -> Hand:
    """Enter a hand at a table that keeps it, with the line that a dealer would have typed for each entry."""
    if table.engine.play:
        cause = "The hand before it stops early, and in a session only the last hand can be unfinished."
        raise Fault(Illegal(f"{cause} Complete that hand, or take it out.", rule="hand"))

    def enter(entry: Entry) -> None:
        table.take((entry,), write_entry(entry, table.names))

    def deal() -> HistoryDealer:
        ids = _seat(table.engine.night, enter, history.names)
        without = tuple(id for id in table.names if id not in ids)
        enter(Entry("hand", other=ids[-1], names=without, game=history.variant.game, settings=history.settings))
        assert table.engine.play
        return HistoryDealer(table.engine.play, lambda _, entry: enter(entry))

    return _play(deal, history.actions).hand


def _seat(night: Night, enter: Callable[[Entry], None], names: tuple[str, ...]) -> list[str]:
    """Have these players sit in this order, moving them only if need be. Returns their seats' ids."""
    seats = {caseless(seat.name): seat.id for seat in night.seats}
    ids = [seats[key] for key in map(caseless, names) if key in seats]
    order = [id for id in seats.values() if id in ids]
    if len(ids) == len(names) and order[(at := order.index(ids[0])) :] + order[:at] == ids:
        return ids
    if first := seats.get(caseless(names[0])):
        enter(Entry("seat", names=names[1:], other=first))
    else:
        enter(Entry("seat", names=names[:1] if ids else names))
    return _seat(night, enter, names)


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
    message = refusal.message
    for advice in _FOR_THE_DEALER:
        message = message.replace(advice, "")
    return type(refusal)(f"{where}: {message}", rule=refusal.rule)
