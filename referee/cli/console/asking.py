"""What the console asks the dealer, where a line could well mean something else."""

from collections.abc import Collection

from referee.cli.console.caution import doubt
from referee.cli.console.screen import confirm
from referee.cli.terminal import say, show, text
from referee.cli.views.rulings import rulings_view
from referee.core.errors import Illegal, Refusal
from referee.core.money import cash
from referee.core.postings import Kind
from referee.core.verbs import CORRECTIONS, Verb
from referee.core.words import listed
from referee.engine.rulings import Ruling
from referee.journal.session import Session
from referee.ledger.ledger import ledger_of
from referee.ledger.regulars import last_seats, merge, similar_regulars
from referee.ledger.wording import obstacles
from referee.notation.scanner import Scanner
from referee.notation.writer import write_name
from referee.table.table import Table

YES = ("y", "yes")
_LARGE_GAP = 20  # one part in this many of the chips bought


def _scratch(session: Session) -> Table:
    table = Table.over(session.table.book, session.record)
    table.club = session.table.club
    return table


def _trial(session: Session, line: str) -> list[Ruling] | Refusal:
    try:
        return _scratch(session).enter(line)
    except Refusal as refusal:
        return refusal


def as_meant(session: Session, line: str) -> str:
    """The line to record, or nothing if the dealer thinks better of it."""
    if unsure := doubt(line, lambda: _scratch(session)):
        line = {"y": line, "yes": line, "c": unsure.in_cents}.get(confirm(unsure.question), "")
    return _which_correction(session, line) if _may_share_the_gap(session, line) else ""


def _which_correction(session: Session, line: str) -> str:
    """A correction that would hand later actions to other players has two readings."""
    if (only := _with_only(line)) == line:
        return line
    plain = _trial(session, line)
    moves_actions = isinstance(plain, list) and any(ruling.rule == "reassigned" for ruling in plain)
    if not (moves_actions or isinstance(plain, Illegal)) or isinstance(alone := _trial(session, only), Refusal):
        return line
    show(text("1. Only that entry was wrong, and everyone did as the record says:", "bold"), rulings_view(alone))
    show(text("2. The later actions belong to whoever then has the turn:", "bold"))
    if isinstance(plain, Refusal):
        show(text(f"     That cannot be. {plain.cause}", "red"))
        return only if confirm("Is 1 what happened? (y/N) ") in ("1", *YES) else ""
    show(rulings_view(plain))
    return {"1": only, "2": line}.get(confirm("Which happened? (1, 2, or n for neither) "), "")


def _with_only(line: str) -> str:
    words, starts = Scanner(line), []
    while words.next_entry() and (entry := words.ahead())[0].key != Verb.NOTE:
        if entry[0].key in CORRECTIONS - {Verb.UNDO}:
            starts.append(entry[0].start)
        words.at += len(entry)
    for start in reversed(starts):
        line = f"{line[:start]}only {line[start:]}"
    return line


def _may_share_the_gap(session: Session, line: str) -> bool:
    """A large gap is more likely a slip in the record than chips on the floor."""
    rulings = _trial(session, line) if Verb.GAP in line.lower() else []
    shared = [each for each in rulings if each.rule == "gap_closed"] if isinstance(rulings, list) else []
    if not shared or len(shared[0].facts["parts"]) < 2:
        return True
    gap = abs(shared[0].facts["amount"])
    if gap * _LARGE_GAP < sum(posting.amount for posting in session.postings() if posting.kind is Kind.BUY_IN):
        return True
    for obstacle in obstacles(ledger_of(session)):
        say(obstacle)
    return confirm(f"{cash(gap, session.currency)} is a large gap. Share it among everyone? (y/N) ") in YES


def about_newcomers(session: Session, seated_before: Collection[str]) -> None:
    for name in [name for name in session.table.names.values() if name not in seated_before]:
        for regular in similar_regulars(session, name)[:3]:
            if confirm(f"Is {name} the same person as {regular}? (y/N) ") in YES:
                merge(session.journal, name, regular)
                say(f"{name} is on the books as {regular}. `players unmerge {write_name(name)}` takes this back.")
                break


def offer_last_seats(session: Session) -> str:
    """The line that seats them, at the start of a night. It asks no question, so any other line goes ahead."""
    names = [] if len(session.record) else last_seats(session.journal, session.id)
    if not names:
        return ""
    say(f"Last time it was {listed(names)}. Type `y` to seat them again.")
    return f"seat {' '.join(map(write_name, names))}"
