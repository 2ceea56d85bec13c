"""The panels of the dealer's screen and the phones. A question's is its report, with any controls that go with it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from referee.app import Question, Report, answer, parse_question
from referee.app.live.panels import calling, club, counting, disputes, games, judging, money, players, tools, tournament
from referee.app.live.panels.blocks import Panel, PanelRequest, Piece, panel
from referee.app.live.panels.tournament_setup import change_terms
from referee.app.live.plain import plain
from referee.app.report import Bullets, Paragraph
from referee.core.errors import Refusal

_CONTROLS: dict[str, Callable[[PanelRequest, Question, Report], list[Piece]]] = {
    "log": disputes.with_more_entries,
    "why": disputes.with_fixes,
    "replay": disputes.with_what_if,
    "judge": judging.with_hands_form,
    "odds": judging.with_hands_form,
    "games": games.with_games_found,
    "ledger": money.with_ledger_buttons,
    "tab": money.with_tab_buttons,
}
_LOG_PAGE = "100"


def typed(request: PanelRequest) -> Panel:
    """Answer a line from the dealer's text box. One that has a better panel than its answer gets that."""
    question = parse_question(request.words)
    if question is None:
        return tools.more(request)
    if question.name == "export":
        return money.exports(request)
    if question.name == "games" and question.is_bare:
        return games.choose(request)
    return _answered(request, question)


def _tapped(name: str, request: PanelRequest, usual_words: str = "") -> Panel:
    """Answer the question of a button or a form. Each field is a flag, apart from `words` and each `hand`."""
    question = parse_question(f"{name} {request.words or usual_words}")
    assert question
    flags = dict(request.fields)
    words = [*question.words, *flags.pop("words", ())]
    for at, hand in enumerate(flags.pop("hand", ()), 1):
        words.append(hand if ":" in hand else f"Hand {at}: {hand}")
    return _answered(request, replace(question, words=words, flags={**question.flags, **flags}))


def _answered(request: PanelRequest, question: Question) -> Panel:
    report = _report(request, question)
    if report.refusal:
        report = replace(report, blocks=[*report.blocks, Paragraph(report.refusal.message, "warning")])
    pieces: list[Piece] = list(report.blocks)
    if question.name in _CONTROLS:
        pieces = _CONTROLS[question.name](request, question, report)
    return panel(report.title, *pieces)._replace(final=report.final)


def _report(request: PanelRequest, question: Question) -> Report:
    """With no hands, `judge` and `odds` still open, since their form is where hands are given."""
    if question.name == "judge" and question.is_bare:
        return Report("Judge")
    try:
        return answer(request.record, request.audience, question)
    except Refusal as refusal:
        if not (question.name == "odds" and question.is_bare):
            raise
        return Report("Odds", [Paragraph(refusal.cause)])


def _rules_in_words(request: PanelRequest) -> Panel:
    """The rules in words alone, without the toggles that made them."""
    report = _report(request, Question("rules", request.words.split(), dict(request.fields)))
    sections = [each for each in report.blocks if isinstance(each, Bullets) and each.compact]
    in_words = [replace(each, lines=list(map(plain, each.lines))) for each in sections]
    return panel(report.title, *(in_words or report.blocks))


Panels = dict[str, Callable[[PanelRequest], Panel]]

SEATS_PANELS: Panels = {"rules": _rules_in_words, "money": money.own}

DEALERS_PANELS: Panels = {
    "typed": typed,
    "log": partial(_tapped, "log", usual_words=_LOG_PAGE),
    "entry": partial(_tapped, "why"),
    **{name: partial(_tapped, name) for name in ("replay", "judge", "odds", "ledger", "tab")},
    "rules": _rules_in_words,
    "games": games.choose,
    "game": calling.deal,
    "cashout": counting.cash_out,
    "bill": money.bill,
    "house": games.house,
    "players": players.everyone,
    "player": players.one,
    "hand": players.overrule,
    "hands": disputes.hands,
    "more": tools.more,
    "screens": tools.screens,
    "exports": money.exports,
    "handles": club.handles,
    "nights": club.nights,
    "night": club.night,
    "payments": club.payments,
    "tournament": tournament.menu,
    "terms": change_terms,
    "entrants": tournament.entrants,
    "entrant": tournament.entrant,
    "knockout": tournament.knockout,
    "mover": tournament.mover,
    "addons": tournament.add_ons,
    "late": tournament.late_entry,
    "tables": tournament.tables,
    "deals": tournament.deals,
}
