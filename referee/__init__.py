"""Keeps the record of a real poker table and rules on it. Only the names in `__all__` are public."""

from typing import TYPE_CHECKING, Any

from referee.core.errors import Refusal
from referee.ranking import rank

if TYPE_CHECKING:
    from referee.table.table import Table

__version__ = "1.0.0"
__all__ = ["Refusal", "Table", "rank"]


def __getattr__(name: str) -> Any:
    # The rulebook takes a moment to import, which `rank` and `referee --help` need not wait for.
    if name == "Table":
        from referee.table.table import Table

        return Table
    raise AttributeError(f"module 'referee' has no attribute {name!r}")
