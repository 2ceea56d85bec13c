"""Table talk: a layer in front of the notation, for lines that the notation itself cannot read."""

from collections.abc import Callable, Iterator

from referee.core.errors import Unreadable
from referee.engine.engine import Engine
from referee.rulebook.book import Rulebook


class NotTableTalk(Unreadable):
    """The line is nothing that this layer knows, so the notation's own refusal stands."""


def translate(text: str, engine: Callable[[], Engine], book: Rulebook) -> Iterator[str]:
    """The line as notation, a piece at a time. Each piece is entered before the next is asked for."""
    raise NotTableTalk("That is not table talk.")
