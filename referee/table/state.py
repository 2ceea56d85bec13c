"""A table as it stands, which is all that a question or a check of a new entry needs."""

from referee.engine.engine import Engine
from referee.rulebook.book import Rulebook
from referee.table.record import Record


class TableState:
    """The rulebook, the record, and the engine after the record's last entry. `Table` adds to it."""

    book: Rulebook
    record: Record
    engine: Engine

    @property
    def names(self) -> dict[str, str]:
        return self.engine.night.names
