"""Answers to questions, each a panel of text and buttons. They only read the session."""

from collections.abc import Callable

from referee.web.panels import club, disputes, games, judging, money, players, tools
from referee.web.panels.blocks import Block, Question

Panels = dict[str, Callable[[Question], Block]]

SEATS_PANELS: Panels = {"rules": games.rules, "money": money.own}

DEALERS_PANELS: Panels = {
    "games": games.choose,
    "game": games.deal,
    "rules": games.rules,
    "house": games.house,
    "players": players.everyone,
    "player": players.one,
    "hand": players.overrule,
    "log": disputes.log,
    "entry": disputes.entry,
    "hands": disputes.hands,
    "replay": disputes.replay,
    "what-if": disputes.what_if,
    "judge": judging.judge,
    "odds": judging.odds,
    "more": tools.more,
    "screens": tools.screens,
    "ledger": club.ledger,
    "tab": club.tab,
    "statement": club.statement,
    "season": club.season,
    "exports": money.exports,
}
