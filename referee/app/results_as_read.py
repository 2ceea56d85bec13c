"""Saying how a file of results was read, for `check` and `import`."""

from collections import Counter

from referee.app.blocks import gain, paragraphs
from referee.app.report import BLANK, Block, Paragraph, Phrase, Report, Subheading, Tabular
from referee.core.errors import Refusal, Unreadable
from referee.core.money import cash, decimal
from referee.core.words import counted, printable
from referee.formats.readers import InputFile
from referee.formats.results.choices import Choices, Undecided
from referee.formats.results.grids import Grid, grids_in
from referee.formats.results.places import read_places
from referee.formats.results.reading import Results, read_results
from referee.formats.results.storing import Imported
from referee.table.table import Table

_MOST_LINES = 10


def check_results(source: InputFile) -> Report:
    """Show how results are read, with no books to hold them against."""
    name = printable(source.name)
    try:
        results = results_in(grids_in(source.data(), name), source.title, Choices())
    except Undecided as undecided:
        advice = "`referee import FILE --dry-run` asks, and stores nothing."
        raise Unreadable(undecided.cause, advice, rule="file").at(name) from None
    except Refusal as refusal:
        raise refusal if name in refusal.cause else refusal.at(name) from None
    status = Table().status()
    read = Imported(results.nights, [], results.currency or "$", results.read, results.left_out, [], status, [], [])
    data = {"file": source.path} | read.data | {"net": {player: decimal(net) for player, net in _nets(read).items()}}
    del data["session"]
    return Report(source.path, as_read(read), data)


def results_in(grids: list[Grid], title: str, choices: Choices) -> Results:
    return read_places(grids, title, choices) or read_results(grids, title, choices)


def as_read(imported: Imported) -> list[Block]:
    nights, currency = imported.nights, imported.currency
    nets, played = _nets(imported), Counter(name for night in nights for name in night.players)
    rows: list[list[Phrase]] = [[name, str(played[name]), gain(net, currency)] for name, net in nets.most_common()]
    gaps = [
        f"{night.started.date()} is {cash(abs(night.gap), currency)} {'over' if night.gap > 0 else 'short'}."
        for night in sorted(nights, key=lambda night: -abs(night.gap))
        if night.gap
    ]
    first, last = nights[0].started.date(), nights[-1].started.date()
    span = f"{counted(len(nights), 'night')}, {first}" + (f" to {last}" if last != first else "")
    return [
        *paragraphs(imported.read),
        *_listing("Left out:", imported.left_out),
        *paragraphs(imported.advice, "hint"),
        *_listing("Replacing:", imported.replaced),
        BLANK,
        Subheading(span),
        Tabular(["Player", "Nights", "Net"], rows, figures=(1, 2)),
        *_listing("These do not add up, and keep their gaps:", gaps),
    ]


def _nets(imported: Imported) -> Counter[str]:
    nets: Counter[str] = Counter()
    for night in imported.nights:
        nets.update({name: figures.net for name, figures in night.players.items()})
    return nets


def _listing(heading: str, lines: list[str]) -> list[Block]:
    if len(lines) > _MOST_LINES + 1:
        lines = [*lines[:_MOST_LINES], f"And {len(lines) - _MOST_LINES} more, which --json lists."]
    return [Paragraph(heading, "warning"), *paragraphs(lines, indent=2)] if lines else []
