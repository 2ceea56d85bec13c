"""Show what is still owed over every night, and the fewest payments.

`referee do paid` records that they were made. --since and --until narrow --settle and --reopen.

Example: referee tab Ann
"""

from referee.app.blocks import gain, paragraphs
from referee.app.question import SINCE, UNTIL, Flag, Question, Syntax
from referee.app.records import Records
from referee.app.report import BLANK, Audience, Block, Paragraph, Payments, Phrase, Report, Span, Subheading, Tabular
from referee.core.errors import Unreadable
from referee.core.money import cash
from referee.core.words import counted, typed_name
from referee.ledger.marks import mark
from referee.ledger.parties import party_name, payment_words
from referee.ledger.period import Period
from referee.ledger.tab import Statement, Tab, statement_data, statements_in, tab_data, tabs_in
from referee.ledger.wording import standing

_NIGHTS = "`earlier` (all but the latest session), `all`, or a session's name"

SYNTAX = Syntax(
    "[NAME]",
    "One player's statement.",
    (
        Flag("settle", "NIGHTS", f"Mark nights as paid up: {_NIGHTS}."),
        Flag("reopen", "NIGHTS", "Put such nights back on the tab."),
        SINCE,
        UNTIL,
    ),
    reads=("db",),
)

NO_NIGHTS = Paragraph(["There are no nights on the books yet.", Span(" `referee play` starts one.", "hint")])


def answer(record: Records, viewer: Audience, question: Question) -> Report:
    marking = [flag for flag in ("settle", "reopen") if question.has(flag)]
    if len(marking) + bool(question.words) > 1:
        advice = "To record one player's payments, enter `paid NAME`."
        raise Unreadable("`tab` takes only one of a name, --settle and --reopen.", advice, rule="usage")
    if not marking and (question.has("since") or question.has("until")):
        advice = "`referee ledger --all` takes --since and --until."
        raise Unreadable("The tab is what is open now, so it has no dates of its own.", advice, rule="usage")
    if question.words:
        statements = statements_in(record.journal, " ".join(question.words))
        return Report(f"{statements[0].player}'s tab", _statements(statements), statement_data(statements))
    done = [_mark(record, question, flag) for flag in marking]
    tabs = tabs_in(record.journal)
    notes = [*done, *dict.fromkeys(note for each in tabs for note in each.notes)]
    return Report("The tab", [*paragraphs(done), *_tabs(tabs)], tab_data(tabs), notes, final=bool(done))


def _mark(record: Records, question: Question, flag: str) -> str:
    """Settle or reopen nights, and say what was done."""
    period = Period.read(question.value("since"), question.value("until"))
    nights = mark(record.journal, question.value(flag) or "", period, settled=flag == "settle")
    which = nights[0]
    if len(nights) > 1:
        which = f"{counted(len(nights), 'night')}, {nights[0]} to {nights[-1]},"
    if flag == "reopen":
        return f"Put {which} back on the tab."
    return f"Marked {which} as settled. What was paid stays paid. --reopen takes this back."


def _tabs(tabs: list[Tab]) -> list[Block]:
    if not (tabs[0].nights or tabs[0].reckoning.payments):
        return [NO_NIGHTS, *paragraphs(tabs[0].notes, "warning")]
    blocks: list[Block] = []
    for tab in tabs:
        which = f" in {tab.currency}" if len(tabs) > 1 else ""
        blocks += [BLANK, Subheading(f"The tab{which}, over {counted(len(tab.nights), 'night')}")]
        rows: list[list[Phrase]] = [
            [party_name(party, first=True), gain(cents, tab.currency)] for party, cents in tab.balances.items() if cents
        ]
        if rows:
            blocks.append(Tabular(["Player", "Balance"], rows, figures=(1,)))
            blocks += [Paragraph("Balance is still to be received (+) or paid (-).", "soft"), BLANK]
        blocks += paragraphs(tab.notes, "warning")
        blocks.append(Paragraph(tab.verdict, "strong"))
        blocks.append(Payments(payment_words(tab.settlement, tab.currency)))
        if tab.settlement and tab.settlement.transfers:
            blocks += [BLANK, Paragraph(_how_to_record(tab, is_tonights=tab is tabs[0]), "hint")]
    return blocks[1:]


def _how_to_record(tab: Tab, *, is_tonights: bool) -> str:
    """`paid` clears the tab in the currency of the night that it is entered on."""
    if is_tonights or not tab.nights:
        return "Once they are made, enter `paid`, or `paid NAME` for one player's."
    return f"Once they are made, run `referee do paid --session {typed_name(tab.nights[-1].name)}`."


def _statements(statements: list[Statement]) -> list[Block]:
    blocks: list[Block] = []
    for statement in statements:
        player, currency, lines = statement.player, statement.tab.currency, statement.lines
        figures = [
            "net",
            *(each for each in ("bills", "paid", "settled", "held") if any(line.figures[each] for line in lines)),
        ]
        head = ["Date", "Night", *(each.capitalize() for each in figures), "Balance"]
        rows: list[list[Phrase]] = []
        for line in lines:
            amounts = [cash(line.figures[figure], currency, signed=True) for figure in figures]
            rows.append([str(line.date), line.session, *amounts, gain(line.balance, currency)])
        which = f" in {currency}" if len(statements) > 1 else ""
        blocks += [BLANK, Subheading(f"{player}'s tab{which}"), Tabular(head, rows, figures=range(2, len(head)))]
        if "paid" in figures:
            blocks.append(Paragraph("Paid is real money handed over (+) or received (-).", "soft"))
        if "settled" in figures:
            blocks.append(Paragraph("Settled is what came off when the night was marked as paid up.", "soft"))
        if "held" in figures:
            blocks.append(Paragraph("Held is what is kept out until that night's money adds up.", "soft"))
        caveat = ", if the estimates stand" if statement.tab.estimated else ""
        blocks += [
            BLANK,
            *paragraphs(statement.tab.notes, "warning"),
            Paragraph(f"{player} {standing(statement.balance, currency)}{caveat}.", "strong"),
            Payments(payment_words(statement.settlement, currency)),
        ]
    return blocks[1:]
