"""The ways in which table talk comes to nothing."""

from referee.core.errors import Unreadable


class NotTableTalk(Unreadable):
    """The line is nothing that this layer knows, so the notation's own refusal stands. It gains any hint."""

    def __init__(self, hint: str = "") -> None:
        super().__init__("That is not table talk.", hint=hint)


class Unclear(Unreadable):
    """The words are table talk, but they say too little, or two things, or nothing that fits now."""


class DoesNotFit(Exception):
    """One reading of some words would do at another moment, but not now."""
