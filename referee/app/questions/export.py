"""Write a hand, the night or the season out: for a chat, a spreadsheet, a browser or another machine.

--json is the same as --format json.

Example: referee export -o thursday.html
"""

from pathlib import Path

from referee.app import secrecy
from referee.app.question import SINCE, UNTIL, Flag, Question, Syntax
from referee.app.questions.ledger import season_asked
from referee.app.records import Records
from referee.app.report import Attachment, Audience, Paragraph, Report
from referee.core.errors import Unreadable
from referee.core.words import quote
from referee.formats import export as formats

SYNTAX = Syntax(
    "[FORMAT] [FILE]",
    "The same as --format and --output.",
    (
        Flag("format", "FORMAT", "text, csv, xlsx, json, html, sheet or phh. By default, the file's suffix, or text."),
        Flag("output", "FILE", "By default, standard output.", short="-o"),
        Flag(
            "rows",
            "ROWS",
            "For csv: players or tournaments; hands or postings; with --all, nights, games or league.",
        ),
        Flag("hand", "HAND", "One hand, as a page that steps through it."),
        Flag("force", "", "Replace the file if it exists."),
        Flag("all", "", "The season: text, csv, xlsx, json or html."),
        SINCE,
        UNTIL,
    ),
)

_MANY_HANDS = 300  # enough for a wait that is felt
_SUFFIXES = {"text": "txt", "phh": "phhs"}


def answer(record: Records, viewer: Audience, question: Question) -> Report:
    format, path = _destination(question)
    if question.has("json"):
        if (format or "json").lower() != "json":
            cause = "--json asks for another format than --format does."
            raise Unreadable(cause, "Leave one of them out.", rule="usage")
        format = "json"
    hand = question.number("hand")
    if hand is not None and not (format or path):
        format = "html"
    if record.at_the_table and viewer is Audience.TERMINAL and not path:
        format = format or "text"
        if format.lower() != "text":
            advice = "Name a file, as in `export night.html`."
            raise Unreadable("Only the text can be shown here.", advice, rule="usage")
    period = season_asked(record, question)
    order = formats.read_order(format, path, question.value("rows"), season=period is not None)
    if order.format == "xlsx" and viewer is Audience.TERMINAL and not path:
        raise Unreadable("A workbook is not text, so it needs a file.", "Add -o night.xlsx.", rule="usage")
    if hand is not None:
        if order.format != "html" or period is not None:
            advice = f"Ask for it alone, as in `export --hand {hand} -o hand.html`."
            raise Unreadable("--hand makes a web page of one hand.", advice, rule="usage")
        session = record.session
        if hand > session.record.closed:
            secrecy.check_unsealed(session, "An export")
        name, what = f"{session.name}-hand-{hand}", f"hand {hand} of session {session.name}"
        data, warnings = formats.export_hand(session, hand)
    elif period is not None:
        name, what = "season", f"the season{period.words}"
        data, warnings = formats.export_season(record.journal, order, period)
    else:
        session = record.session
        secrecy.check_unsealed(session, "An export")
        if order.format in formats.WHOLE_RECORD:
            secrecy.check_no_cards_from_phones(session.table)
        name, what, hands = session.name, f"session {session.name}", session.record.closed
        with record.progress("Exporting", hands, long=order.format == "html" and hands > _MANY_HANDS) as done:
            data, warnings = formats.export(session, order, done)
    file = Attachment(f"{name}.{_SUFFIXES.get(order.format, order.format)}", data, path, question.has("force"))
    blocks = [Paragraph(f"Wrote {what} to {path}, as {order.format}.")] if path else []
    return Report("Exports", blocks, warnings=warnings, attachment=file)


def _destination(question: Question) -> tuple[str | None, Path | None]:
    """The format and the file that were asked for, by flag or by word."""
    words, format, file = list(question.words), question.value("format"), question.value("output")
    if words and format is None and words[0].lower() in formats.FORMATS:
        format = words.pop(0)
    if words and file is None:
        file = words.pop(0)
    if words:
        advice = "Type `export`, `export night.html` or `export all season.xlsx`."
        raise Unreadable(f"`export` does not take {quote(' '.join(words))}.", advice, rule="usage")
    if file is None or file == "-":
        return format, None
    return format, Path(file)
