"""Show each player's result, and the fewest payments that settle up.

Example: referee ledger --since 2026-03
"""

from collections.abc import Mapping
from dataclasses import replace

from referee.app import secrecy
from referee.app.blocks import paragraphs, tone_of
from referee.app.question import SINCE, UNTIL, Flag, Question, Syntax
from referee.app.records import Records
from referee.app.report import BLANK, Audience, Block, Paragraph, Payments, Phrase, Report, Span, Subheading, Tabular
from referee.core.errors import Unreadable
from referee.core.finishes import TournamentResult
from referee.core.money import cash
from referee.core.results import Result
from referee.core.words import counted
from referee.journal.verification import SHORTEST_SEAL
from referee.ledger import wording
from referee.ledger.league import LeagueRecord
from referee.ledger.ledger import Ledger
from referee.ledger.period import Period
from referee.ledger.standings import ALL_TIME, Standings, standings_data, standings_in

SYNTAX = Syntax(flags=(Flag("all", "", "Standings over every session."), SINCE, UNTIL))


def answer(record: Records, viewer: Audience, question: Question) -> Report:
    period = season_asked(record, question)
    if period is not None:
        standings = standings_in(record.journal, period)
        return Report("The season", _standings(standings, period), standings_data(standings))
    night = secrecy.ledger(record.session)
    shown = night
    if night.seal and viewer is not Audience.TERMINAL:  # its start is enough to check, and fits a phone
        shown = replace(night, seal=night.seal[:SHORTEST_SEAL])
    return Report("Ledger", ledger_blocks(shown), night.data, notes=list(wording.obstacles(night)))


def season_asked(record: Records, question: Question) -> Period | None:
    """The period asked for, or None for one night. A date implies `all`."""
    if not any(map(question.has, ("all", "since", "until"))):
        return None
    if record.session_name is not None:
        cause = "--all, --since and --until add up many sessions, and --session picks one."
        raise Unreadable(cause, "Leave one of them out.", rule="usage")
    return Period.read(question.value("since"), question.value("until"))


def ledger_blocks(ledger: Ledger) -> list[Block]:
    blocks: list[Block] = []
    if ledger.players:
        results = {wording.marked(name, ledger): result for name, result in ledger.players.items()}
        blocks.append(Subheading(f"Ledger of {ledger.session}" if ledger.session else "Ledger"))
        blocks.append(_results(results, wording.telling_figures(ledger.players.values()), ledger.currency))
        blocks += paragraphs(wording.footnotes(ledger), "soft")
        for title, tournament in wording.tournament_titles(ledger):
            if tournament.finished:
                blocks += [BLANK, Subheading(title), _finishes(tournament, ledger.currency)]
    else:
        advice = Span(" Start with `seat Ann Bob Cy`.", "hint")
        blocks.append(Paragraph(["Nobody is seated yet, so the ledger is empty.", advice]))
        if not ledger.earlier:
            return blocks
    blocks += [
        BLANK,
        *paragraphs(wording.other_nights(ledger)),
        Paragraph(wording.verdict(ledger), "strong" if ledger.due else "warning"),
        Payments(wording.payments(ledger)),
        *paragraphs(wording.obstacles(ledger), indent=2),
    ]
    if ledger.earlier and not wording.pays_old_debts(ledger):
        advice = Span("If the earlier nights were paid up, `referee tab --settle earlier` clears them.", "hint")
        blocks.append(Paragraph(advice))
    if ledger.seal:
        blocks += [BLANK, Paragraph(f"Seal: {ledger.seal}", "soft")]
    return blocks


def _standings(standings: list[Standings], period: Period) -> list[Block]:
    if not standings and period != ALL_TIME:
        return [Paragraph([f"There are no nights{period.words}.", Span(" `referee sessions` lists them all.", "hint")])]
    if not standings:
        return [Paragraph(["There are no nights to add up yet.", Span(" `referee play` starts one.", "hint")])]
    blocks: list[Block] = []
    for each in standings:
        which = f" played in {each.currency}" if len(standings) > 1 else ""
        # Nights are settled at the door, often off the record, so a sum of balances would read as a debt.
        figures = [figure for figure in wording.telling_figures(each.players.values()) if figure != "balance"]
        blocks += [
            BLANK,
            Subheading(f"Standings over {counted(len(each.sessions), 'night')}{which}{period.words}"),
            _results(each.played, figures, each.currency, each.nights),
        ]
        if each.league:
            blocks += [BLANK, Subheading("The league"), _league(each.league)]
        blocks += paragraphs(each.notes, "soft")
    return blocks[1:]


def _finishes(tournament: TournamentResult, currency: str) -> Tabular:
    head = ["Place", "Player", "Paid", "Won", "Knockouts", "Points"]
    rows: list[list[Phrase]] = []
    for each in tournament.finishes:
        money = cash(each.paid, currency), cash(each.won, currency)
        rows.append([wording.place_words(each), each.player, *money, str(each.knockouts), f"{each.points:.2f}"])
    return Tabular(head, rows, figures=range(2, len(head)))


def _league(league: Mapping[str, LeagueRecord]) -> Tabular:
    head = ["Player", *map(str.capitalize, LeagueRecord._fields)]
    rows: list[list[Phrase]] = [[name, *map(str, record)] for name, record in league.items()]
    return Tabular(head, rows, figures=range(1, len(head)))


def _results(
    players: Mapping[str, Result], figures: list[str], currency: str, nights: Mapping[str, int] | None = None
) -> Tabular:
    head = ["player", "nights", *figures] if nights else ["player", *figures]
    rows = []
    for name, result in wording.ranked(players):
        row: list[Phrase] = [name, str(nights[name])] if nights else [name]
        for figure in figures:
            tone = tone_of(result.net) if figure == "net" else "plain"
            row.append(Span(wording.figure_text(result, figure, currency), tone))
        rows.append(row)
    return Tabular([each.capitalize() for each in head], rows, figures=range(1, len(head)))
