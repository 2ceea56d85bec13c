"""The games that a database has seen lately.

They only put a list in order, which is not worth a wait, a refusal or the time that a `Journal` takes to load.
So the file is opened read-only by SQLite alone, and one that cannot be read at once has no recent games.
"""

import sqlite3
from contextlib import closing
from pathlib import Path

from referee.journal.location import located

_PATIENCE = 0.2  # seconds to wait for a writer
_LAST_HANDS = "SELECT game FROM closing ORDER BY session DESC, event DESC, hand DESC LIMIT 500"


def games_played(db: Path | None) -> list[str]:
    """The game of each of the last few hundred hands, the latest first. No file is made or changed."""
    path = located(db)
    try:
        if not path.is_file() or Path(f"{path}-wal").exists():  # Referee keeps no write-ahead log
            return []
        uri = f"{path.absolute().as_uri()}?mode=ro"
        with closing(sqlite3.connect(uri, uri=True, timeout=_PATIENCE)) as connection:
            return [str(game) for (game,) in connection.execute(_LAST_HANDS)]
    except (OSError, sqlite3.Error):
        return []
