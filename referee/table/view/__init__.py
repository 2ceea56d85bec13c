"""The table as one viewer may see it. Every front end draws from this, and decides nothing."""

from referee.engine.secrets import DEALER, ROOM, Viewer
from referee.table.view.building import hand_view, view_of
from referee.table.view.data import as_data, headline, problem, status
from referee.table.view.model import HandView, PlayerView, SeatView, TurnView, View

__all__ = [
    "DEALER",
    "ROOM",
    "HandView",
    "PlayerView",
    "SeatView",
    "TurnView",
    "View",
    "Viewer",
    "as_data",
    "hand_view",
    "headline",
    "problem",
    "status",
    "view_of",
]
