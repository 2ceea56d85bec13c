"""The names from below this layer that a front end may hold, catch or pass back in."""

from referee.journal.failures import Unusable
from referee.journal.journal import Journal
from referee.journal.session import Moved, Session
from referee.journal.tonight import IDLE
from referee.notation.reader import MAX_LINE
from referee.table.senders import NotYourMove
from referee.table.table import Table
from referee.table.view import ROOM, Viewer, problem
from referee.table.view.odds import Asked, odds_view
from referee.table.view.standings import ClockView

__all__ = [
    "IDLE",
    "MAX_LINE",
    "ROOM",
    "Asked",
    "ClockView",
    "Journal",
    "Moved",
    "NotYourMove",
    "Session",
    "Table",
    "Unusable",
    "Viewer",
    "odds_view",
    "problem",
]
