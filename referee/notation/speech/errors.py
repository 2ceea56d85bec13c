"""The ways in which table talk comes to nothing."""

from collections.abc import Collection

from referee.core.errors import Refusal, Unreadable
from referee.notation.names import NotSeated


class NotTableTalk(Unreadable):
    """The line is nothing that this layer knows, so the notation's own refusal stands."""

    def __init__(self, hint: str = "", everyday_words: Collection[str] = ()) -> None:
        super().__init__("That was not understood, so nothing was recorded.", hint=hint)
        self.everyday_words = everyday_words  # of the line

    def or_else(self, refusal: Refusal) -> Refusal:
        """The refusal to give. Of "nice bet Ann", the notation would advise seating `nice`."""
        if isinstance(refusal, NotSeated) and refusal.word.text in self.everyday_words:
            return self
        if self.hint:
            refusal.add_hint(self.hint)
        return refusal


class Unclear(Unreadable):
    """The words are table talk, but they say too little, or two things, or nothing that fits now."""


class DoesNotFit(Exception):
    """One reading of some words would do at another moment, but not now."""
