"""Filling in the pages' templates."""

import re
from collections.abc import Callable
from functools import partial

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from referee.core.money import CHIPS, cash
from referee.core.words import counted, printable
from referee.formats.page.beats import worst_beat
from referee.formats.page.chart import chart_of, season_chart
from referee.formats.page.luck import worst_luck
from referee.formats.page.steps import steps_of
from referee.formats.page.stories import allows_a_breach, stories_of
from referee.formats.report import SessionBooks
from referee.formats.season import league_words, season_span
from referee.journal.journal import Journal
from referee.ledger import wording
from referee.ledger.pay_handles import linked_payments
from referee.ledger.season import Season
from referee.ledger.tab import tabs_in
from referee.rulebook.book import Rulebook
from referee.table.view.result import award_words

_RED_CARD = re.compile(r"\b(?:10|[2-9JQKA])[♥♦]")
_TYPED = re.compile("`([^`]+)`")


def write_html(report: SessionBooks, progress: Callable[[int], None] = lambda _: None) -> str:
    """`progress` is told how many hands have been replayed."""
    stories = []
    for story in stories_of(report):
        stories.append(story)
        progress(len(stories))
    for_money = [story for story in stories if story.currency != CHIPS]
    told = {"luck": worst_luck(for_money), "beat": worst_beat(report, for_money), "stories": stories}
    return _page("night.html", report=report, ledger=report.ledger, wording=wording, chart=chart_of(report), **told)


def write_hand_html(report: SessionBooks, number: int) -> str:
    """One hand, to send around. It has no script, since a chat's preview runs none."""
    session = report.session
    (story,) = stories_of(report, number)
    steps = steps_of(story, Rulebook(session.house, session.dealt_games()), session.whole_record(), number)
    return _page("hand.html", story=story, steps=steps, session=session.name, currency=story.currency)


def write_season_html(seasons: list[Season], journal: Journal) -> str:
    """The payments are what is owed today, whichever nights the seasons take in."""
    tabs = {tab.currency: tab for tab in tabs_in(journal)}
    owed = {"tabs": tabs, "payments": partial(linked_payments, journal)}
    return _page(
        "season.html", seasons=seasons, span=season_span, league_words=league_words, chart_of=season_chart, **owed
    )


def _page(template: str, **values: object) -> str:
    pages = Environment(
        loader=PackageLoader(__package__, "."),
        autoescape=True,
        finalize=_without_controls,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    pages.tests["allowing_a_breach"] = allows_a_breach
    pages.filters.update(cash=cash, signed=partial(cash, signed=True), counted=counted, prose=_prose)
    pages.filters["award_words"] = award_words
    return pages.get_template(template).render(values)


def _without_controls(value: object) -> object:
    return printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value


def _prose(words: str) -> Markup:
    """A sentence with its red cards in red, and what one types as code. It is escaped before any tag is added."""
    safe = str(escape(printable(words)))
    return Markup(_TYPED.sub(r"<code>\1</code>", _RED_CARD.sub(r'<span class="red">\g<0></span>', safe)))
