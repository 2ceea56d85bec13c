"""Show the tournament: its level, prizes, and each player's chips, place and money. With keys, start one.

Example: referee tournament buyin=20 bounty=5
"""

from datetime import datetime

from referee.app.question import Question, Syntax
from referee.app.recording import record_words
from referee.app.records import Records
from referee.app.report import BLANK, Audience, Block, Paragraph, Phrase, Report, Subheading, Tabular
from referee.core.errors import Unreadable
from referee.core.money import cash
from referee.core.words import counted, listed, minutes_and_seconds, ordinal
from referee.engine.tournament.state import Tournament
from referee.table.standings import tournament_data

SYNTAX = Syntax("[KEYS]", "A structure's name and KEY=VALUE pairs, which start a tournament.")


def answer(record: Records, viewer: Audience, question: Question) -> Report:
    if question.words and record.at_the_table:
        raise Unreadable("That starts a tournament, and is no question.", "Enter it as a line.", rule="usage")
    if question.words:
        return record_words(record, ["tournament", *question.words])
    engine, now = record.table.engine, datetime.now().astimezone()
    tournament = engine.night.tournament
    if tournament is None:
        return Report("Tournament", [Paragraph("There is no tournament tonight. `tournament buyin=20` starts one.")])
    prizes = [f"{ordinal(place)} {cash(prize, engine.currency)}" for place, prize in enumerate(tournament.prizes, 1)]
    pool = f"The prize pool is {cash(tournament.pool, engine.currency)}"
    blocks: list[Block] = [
        Subheading(_heading(tournament, now)),
        Paragraph(f"{pool}." if tournament.finished or not tournament.pool else f"{pool}: {listed(prizes)}."),
    ]
    if tournament.entrants:
        blocks += [BLANK, _standings(tournament, engine.night.names, engine.currency)]
    return Report("Tournament", blocks, tournament_data(engine.night, now))


def _heading(tournament: Tournament, now: datetime) -> str:
    entries = counted(len(tournament.entrants), "player")
    if tournament.finished:
        return f"Finished · {entries}"
    at, left = tournament.clock.read(tournament.structure, now)
    level = tournament.structure.levels[at]
    parts = ["Break" if level.is_break else f"Level {tournament.level_number(now)}: {level.blinds}"]
    if left is not None:
        parts.append(f"{minutes_and_seconds(left)} left")
    if not tournament.clock.running:
        parts.append("the clock is stopped")
    return " · ".join([*parts, f"{len(tournament.still_in)} of {entries} in"])


def _standings(tournament: Tournament, names: dict[str, str], currency: str) -> Tabular:
    places = tournament.places
    rows: list[list[Phrase]] = []
    for each in sorted(tournament.entrants.values(), key=lambda each: (places.get(each.id, 0), -each.chips)):
        standing = f"table {each.chair.table}, seat {each.chair.seat}" if each.chair else "in"
        if each.id in places:
            standing = ordinal(places[each.id])
        money = [cash(cents, currency) for cents in (each.paid, each.prize + each.bounties)]
        rows.append([names[each.id], standing, f"{each.chips:,}", str(each.knockouts), *money])
    return Tabular(["Player", "Place", "Chips", "Knockouts", "Paid", "Won"], rows, figures=range(2, 6))
