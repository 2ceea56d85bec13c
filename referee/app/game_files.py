"""`add game FILE`, which only the host's own terminal may ask for. A page's lines never come here."""

import os
import re
from pathlib import Path

from referee.core.entries import SaveEntry
from referee.core.errors import Unreadable
from referee.core.verbs import Verb
from referee.notation.writer import write_entry
from referee.rulebook.book import Rulebook
from referee.rulebook.loading import load_game
from referee.rulebook.saving import as_one_line

_ADD_GAME = re.compile(r"(allow\s+)?add\s+game(?:\s+(\S.*))?", re.IGNORECASE)


def with_the_file_read(line: str, book: Rulebook) -> str:
    """Turn `add game FILE` into the line that saves what the file holds. Any other line is left as it is."""
    found = _ADD_GAME.fullmatch(line.strip())
    if not found:
        return line
    if not found[2] or "\0" in found[2]:
        raise Unreadable("Say which file, as in `add game woolworth.yaml`.", rule="usage")
    path = Path(os.path.expanduser(found[2].strip("\"'")))  # noqa: PTH111 - Path.expanduser raises on an unknown user
    game = load_game(path, book)
    entry = SaveEntry(Verb.SAVE, name=game.name, definition=as_one_line(game.data), allow=bool(found[1]))
    return write_entry(entry, {}, canonical=True)
