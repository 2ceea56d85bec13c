"""`undo`, `amend`, `strike` and `insert`: what each reaches, and the words for what it did."""

from collections import Counter
from collections.abc import Callable, Iterable

from referee.core.entries import CorrectionEntry, Entry, TournamentEntry
from referee.core.errors import Illegal
from referee.core.postings import POT, Kind, Posting
from referee.core.verbs import Verb
from referee.engine import facts
from referee.engine.rulings import Outcome
from referee.engine.secrets import Secret
from referee.table.in_force import EntryInForce, anchor_of, in_force
from referee.table.record import Record
from referee.tournament.structure import changes_in_words


def last_line_in_force(record: Record) -> tuple[int, int]:
    """Find the first and last number of the line to undo. An `undo` is never undone, so each reaches further back."""
    last = len(record)
    while last:
        event = record.event(last)
        if not isinstance(event.entry, CorrectionEntry) or event.entry.verb is not Verb.UNDO:
            break
        last = event.entry.target - 1
    if not last:
        raise Illegal("There is nothing to undo.", rule="correction")
    return next(e.number for e in record.events(event.line, last) if e.entry.verb is not Verb.UNDO), last


def target_of(record: Record, entry: CorrectionEntry) -> EntryInForce:
    number = entry.target
    if not 1 <= number <= len(record):
        raise Illegal(f"There is no entry {number}: the last is {len(record)}.", "`log` lists them.", rule="correction")
    said = record.event(number).entry
    if isinstance(said, CorrectionEntry) and said.verb is not Verb.INSERT:
        advice = "Type the line again." if said.verb is Verb.UNDO else f"Correct entry {said.target} itself, or `undo`."
        raise Illegal(f"Entry {number} is a correction.", advice, rule="correction")
    anchor = anchor_of(record, number)
    entries = in_force(record.events(anchor, anchor) + record.corrections_to(anchor, anchor))
    recorded = next((recorded for recorded in entries if recorded.number == number), None)
    if recorded is None or (recorded.struck and entry.verb is not Verb.INSERT):
        raise Illegal(
            f"Entry {number} is no longer in force.", "`insert` puts one in, and `log` lists them.", rule="correction"
        )
    return recorded


def describe(record: Record, entry: CorrectionEntry, outcome: Outcome, written: Callable[[int, Entry], str]) -> None:
    """Check what a correction reaches, and say it to the dealer. `written` gives the words for a numbered entry."""
    secret = Secret(stand_in="corrected")
    if entry.verb is Verb.UNDO:
        events = record.events(*entry.targets)
        gone = ", ".join(f"{event.number} `{written(event.number, event.entry)}`" for event in events)
        outcome.announce(facts.TakenBack(entries=gone), secret=secret)
        return
    target = target_of(record, entry)
    was, now = target.entry, entry.instead
    if entry.verb is Verb.AMEND and isinstance(was, TournamentEntry) and isinstance(now, TournamentEntry):
        changes = changes_in_words(was.settings, now.settings)
        outcome.announce("terms_amended", secret=secret, target=target.number, changes=changes or ["nothing"])
        return
    rule = {Verb.AMEND: "amended", Verb.STRIKE: "struck", Verb.INSERT: "inserted"}[entry.verb]
    new = written(target.number, entry.instead) if entry.instead else ""
    outcome.announce(rule, secret=secret, target=target.number, old=written(target.number, target.entry), new=new)


# What a player calls each kind of money outside a pot, and -1 where it grows as the player's account pays.
_FIGURES = {
    Kind.BUY_IN: ("buy-in", 1),
    Kind.CASH_OUT: ("cash-out", -1),
    Kind.GAP: ("share of the gap", 1),
    Kind.NET: ("result", 1),
    Kind.COLLECT: ("winnings", 1),
    Kind.CASH: ("cash paid", -1),
    Kind.OWE: ("debt", -1),
    Kind.ENTRY: ("entry", -1),
    Kind.ENTRY_FEE: ("entry", -1),
}


def announce_money(postings: Iterable[Posting], names: dict[str, str], outcome: Outcome) -> None:
    """Say what a correction's postings did to each player's results, and to their other money."""
    results: Counter[str] = Counter()
    others: Counter[tuple[str, str]] = Counter()
    for posting in postings:
        for account, amount in ((posting.payer, -posting.amount), (posting.payee, posting.amount)):
            if posting.hand is not None:
                results[account] += amount
            elif account in names:
                figure, sign = _FIGURES.get(posting.kind, (posting.kind, 1))
                others[account, figure] += sign * amount
    parts = [
        (names.get(account, "the pot" if account == POT else account), amount) for account, amount in results.items()
    ]
    parts += [(f"{names[account]}'s {figure}", amount) for (account, figure), amount in others.items()]
    parts = [(name, amount) for name, amount in parts if amount]
    outcome.announce("money_moved" if parts else "no_money_moved", parts=parts)
