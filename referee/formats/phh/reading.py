"""Refereeing a PHH file, through the same engine as a typed line."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from referee.core.cores import shared_out
from referee.core.errors import Illegal, Refusal, Unreadable
from referee.core.money import decimal
from referee.core.words import a_few, caseless, counted, printable, quote
from referee.formats.foreign.card_room import card_room
from referee.formats.foreign.session import ImportedTable
from referee.formats.phh.document import FieldError, HandSection, Problem, sections
from referee.formats.phh.history import History, read_history
from referee.formats.phh.playing import Ruled, play, rule_on
from referee.formats.phh.session import PhhSession
from referee.table.view import DEALER, headline, problem, view_of

MAX_NAMES = 100_000

Progress = Callable[[int], None]


class CheckedPhh(NamedTuple):
    status: dict[str, Any]  # as `check --json` gives it, less `file`
    refusal: Refusal | None  # the first


def check_phh(text: str, *, many: bool, progress: Progress | None = None, cores: int = 1) -> CheckedPhh:
    """Referee each hand of a file up to its first refusal. `progress` is told how many characters are done."""
    tally = _Tally()
    hands = _readable_hands(text, many, progress, tally)
    for (number, section, history), ruled in shared_out(rule_on, hands, cores):
        tally.count(number, section, history, ruled)
        if ruled.fault:
            tally.refuse(number, _placed(ruled.fault, section), is_toml=True)
    return CheckedPhh(tally.status(), tally.first)


def _readable_hands(
    text: str, many: bool, progress: Progress | None, tally: "_Tally"
) -> Iterator[tuple[tuple[int, HandSection, History], History]]:
    """Yield each hand that can be read, as a job for `shared_out`. The tally is told of the rest."""
    spellings = dict[str, str]()
    for number, section in _numbered(text, many, progress):
        if isinstance(section, Problem):
            tally.refuse(number, section, is_toml=False)
            continue
        try:
            history = _history(section, spellings)._replace(began=None)  # a time zone of TOML's cannot be sent
        except FieldError as fault:
            tally.refuse(number, _placed(fault, section), is_toml=True)
            continue
        # Parsed TOML can be huge, and a refusal in play quotes only the actions.
        yield (number, section._replace(fields={"actions": section.fields["actions"]}), history), history


def import_phh(text: str, name: str, *, many: bool, progress: Progress | None = None) -> ImportedTable:
    """Return the whole file as one table, or a refusal that says where in the file it went wrong."""
    builder, spellings = None, dict[str, str]()
    currencies, notes, cut_off = set(), [], []
    for _, section in _numbered(text, many, progress):
        if isinstance(section, Problem):
            raise _in_file(section, name)
        try:
            history = _history(section, spellings)
            played = play(history)
            if played.fault:
                raise played.fault
            builder = builder or PhhSession(card_room(history.currency))
            if builder.table.engine.play:
                cut_off.append(str(builder.table.engine.night.hands))
            builder.add(played)
        except FieldError as fault:
            raise _in_file(_placed(fault, section), name) from None
        except Refusal as refusal:
            raise _in_file(_placed(FieldError(refusal), section), name) from None
        currencies.add(history.currency)
        if played.payout.note:
            notes.append(f"{section.label}: {played.payout.note}")
    table = (builder or PhhSession(card_room())).table
    table.book.in_chips = len(currencies) != 1 or "" in currencies
    table.notes = [*notes, *_about_the_session(currencies, cut_off)]
    return table


def _about_the_session(currencies: set[str], cut_off: list[str]) -> Iterator[str]:
    if cut_off:
        which = f"{counted(len(cut_off), 'hand')} before the end: {a_few(cut_off)}"
        yield f"The file cuts off {which}. Such a hand is stored as a misdeal, so its money goes back."
    if len(currencies) > 1:
        yield "The hands do not all name the same currency, so their amounts are chips, and stay off the tab."
    elif any(currencies):
        yield "The file names a currency, so this is a cash night. It counts on the tab and in the standings."


def _numbered(text: str, many: bool, progress: Progress | None) -> Iterator[tuple[int, HandSection | Problem]]:
    for number, section in enumerate(sections(text, many=many), 1):
        if progress and not number % 100 and isinstance(section, HandSection):
            progress(section.end)
        yield number, section


def _history(section: HandSection, spellings: dict[str, str]) -> History:
    """Read one hand. A name keeps the spelling that it was first seen in."""
    history = read_history(section.fields)
    if len(spellings) + sum(caseless(name) not in spellings for name in history.names) > MAX_NAMES:
        cause = f"That is past the limit of {MAX_NAMES:,} names in a file."
        raise FieldError(Unreadable(cause, "Split the file before this hand.", rule="limit"))
    return history._replace(names=tuple([spellings.setdefault(caseless(name), name) for name in history.names]))


class _Tally:
    """What a check keeps of each hand."""

    def __init__(self) -> None:
        self.cut_off: History | None = None  # the last hand dealt, if it is not over
        self.hands: list[dict[str, Any]] = []
        self.net: dict[str, int] = {}
        self.kitty = 0
        self.notes: list[str] = []
        # Each with its hand's number. What is not TOML comes first, since it makes the file unreadable as a whole.
        self.refused: list[tuple[bool, int, Problem]] = []

    def count(self, number: int, section: HandSection, history: History, ruled: Ruled) -> None:
        if ruled.game is None:
            return
        self.cut_off = None if ruled.finished else history
        for name, result in ruled.net:
            self.net[name] = self.net.get(name, 0) + result
        self.kitty += ruled.rake
        net = {name: decimal(result) for name, result in ruled.net}
        self.hands.append({"number": number, "game": ruled.game, "finished": ruled.finished, "net": net})
        if ruled.note:
            self.notes.append(f"{section.label}: {ruled.note}")

    def refuse(self, number: int, found: Problem, *, is_toml: bool) -> None:
        self.refused.append((is_toml, number, found))

    @property
    def first(self) -> Refusal | None:
        return min(self.refused)[-1].refusal if self.refused else None

    def status(self) -> dict[str, Any]:
        problems = [problem(*found) for _, _, found in sorted(self.refused)]
        last = self.cut_off and play(self.cut_off).table.engine
        return {
            "problem": problems[0] if problems else None,
            "pot": decimal(-sum(self.net.values()) - self.kitty),  # of every hand that stops early
            "next": headline(view_of(last, 0, DEALER))["next"] if last and last.play else None,
            "tournament": None,
            "net": {name: decimal(amount) for name, amount in self.net.items()},
            "kitty": decimal(self.kitty),
            "hands": self.hands,
            "problems": problems,
            "notes": self.notes,
        }


def _placed(fault: FieldError, section: HandSection) -> Problem:
    """Return the refusal, naming its hand, its action or field, and the rule that was broken."""
    refusal, where = fault.refusal, section.label
    if fault.item is not None:
        where += f", action {fault.item + 1}, {quote(section.fields[fault.field][fault.item])}"
    elif fault.field and fault.field != refusal.rule:
        where += f", `{fault.field}`"
    if isinstance(refusal, Illegal):
        where += f"{'' if where == section.label else ','} breaks the rule `{refusal.rule}`"
    placed = refusal.at(where)
    placed.hint = ""  # a file cannot take the advice that is meant for a dealer
    return Problem(placed, section.line_of(fault))


def _in_file(found: Problem, name: str) -> Refusal:
    return found.refusal.at(f"{printable(name)}, line {found.line}")
