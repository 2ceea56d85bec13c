"""Who wins among any hands, and their odds. Both are asked in one form."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from referee.analysis import judge as judging
from referee.analysis.odds import ask
from referee.core.cards import DECK, faces
from referee.core.errors import Illegal
from referee.core.words import listed
from referee.odds.question import percent
from referee.rulebook.rules import Rules
from referee.table import history
from referee.table.course import course_of
from referee.table.log import said
from referee.table.table import Table
from referee.table.view.odds import Asked, OddsView, asked_in, odds_view
from referee.web.buttons import Blank, Button, Option, one_of
from referee.web.panels.blocks import Block, Question, bullets, form, grid, heading, panel, paragraph
from referee.web.panels.games import rules_of

_APART = "|"
_PLAIN = "other"


class _Typed(NamedTuple):
    """The form's words are a game, a board and the hands, with a bar between each."""

    game: str
    board: str
    hands: list[str]

    @classmethod
    def read(cls, words: str) -> "_Typed":
        game, board, *hands = (part.strip() for part in f"{words}{_APART}".split(_APART))
        return cls(game, board, [hand for hand in hands if hand])

    @property
    def named(self) -> list[str]:
        return [hand if ":" in hand else f"Hand {at}: {hand}" for at, hand in enumerate(self.hands, 1)]

    def rules(self, table: Table) -> Rules:
        return rules_of(table, self.game) or table.book.rules(_PLAIN)


def judge(question: Question) -> Block:
    table, typed = question.table, _Typed.read(question.words)
    return panel("Judge", *(_verdict(table, typed) if typed.hands else ()), _form(table, typed, "Who wins?", "judge"))


def odds(question: Question) -> Block:
    """Of the hands in the form, or else of the table's."""
    table, typed = question.table, _Typed.read(question.words)
    if typed.hands:
        answer = _shares(odds_view(Asked([ask(typed.rules(table), typed.named, typed.board)])))
    else:
        answer = _odds_at_the_table(table)
    return panel("Odds", *answer, heading("Any hands"), _form(table, typed, "What are the odds?", "odds"))


def _form(table: Table, typed: _Typed, label: str, answered_by: str) -> Block:
    in_play, listings = rules_of(table), sorted(table.book.listings(), key=lambda each: each.title.lower())
    as_dealt = [Option(f"{in_play.game.title}, as last dealt", "")] if in_play else []
    games = [*as_dealt, Option("Plain poker", _PLAIN), *(Option(each.title, each.name) for each in listings)]
    blanks: list[str | Blank] = [
        replace(one_of("Game", *games), value=typed.game),
        _APART,
        Blank("cards", "Shared cards, if any", value=typed.board, optional=True, cards=DECK),
        *(
            Blank("cards", f"Hand {at}", f"{_APART} ", value=hand, optional=at > 2, cards=DECK)
            for at, hand in enumerate([*typed.hands, "", ""], 1)
        ),
    ]
    return form(Button(label, tuple(blanks), panel=answered_by))


def _odds_at_the_table(table: Table) -> Iterator[Block | None]:
    if play := table.engine.play:
        try:
            yield from _shares(odds_view(asked_in(play)))
        except Illegal as refusal:
            yield paragraph(refusal.cause)
    elif table.engine.night.hands and (moments := course_of(table, history.replay(table)).moments):
        moments = [moment for moment in moments if moment.odds.deals] or moments[-1:]  # before any card, all are equal
        yield heading("How they went in the last hand")
        yield bullets(f"{said(table, after.number, after.entry, None)}: {found.in_short}" for after, found in moments)
        yield _assumed(moments[0].odds)


def _shares(found: OddsView) -> Iterator[Block | None]:
    lines = [[each.name, faces(each.cards) or "??", percent(each.share)] for each in found.players]
    yield grid(["Player", "Cards", "Share"], lines)
    yield paragraph(found.method, "soft")
    yield _assumed(found)


def _assumed(found: OddsView) -> Block | None:
    return paragraph(f"Assumed: {' '.join(found.assumed)}" if found.assumed else "", "warning")


def _verdict(table: Table, typed: _Typed) -> Iterator[Block | None]:
    rules = typed.rules(table)
    last = table.last_hand_again() if table.engine.night.hands and not (typed.game or typed.board) else None
    found = judging.judge(rules, typed.named, typed.board, last.layout if last else None)
    for verdict in found.verdicts:
        winners, verb = listed(hand.name for hand in verdict.winners), "wins" if len(verdict.winners) == 1 else "share"
        prize = verdict.share.name if len(rules.plan.shares) > 1 else "pot"
        yield paragraph(f"{winners} {verb} the {prize}: {verdict.reason()[0]}.", "strong")
    yield bullets(
        f"{hand.name} has {f'{best.name} ({best.spelled})' if best else f'no {share.name}'}."
        for hand in found.hands
        for share, best in found.worth(hand)
    )
