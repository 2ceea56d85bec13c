"""What can happen at a table."""

from typing import NamedTuple

from referee.core.cards import Card

Settings = tuple[tuple[str, str], ...]  # (toggle, value as text)

ALL = "all"
BANK = "bank"

BETTING = frozenset({"check", "call", "bet", "raise", "allin", "fold", "pass"})
CORRECTIONS = frozenset({"undo", "amend", "strike", "insert"})


class Entry(NamedTuple):
    """One thing that the dealer said. Fields and verbs are stored in the journal, so they are only ever added to.

    A player is named by the id of his seat, which a later `rename` leaves alone.
    """

    verb: str  # `cards` is cards typed alone
    player: str | None = None  # None is whoever has the turn
    amount: int | None = None
    how: str = ""  # to, by, pot; cash, chips
    cards: tuple[Card | None, ...] = ()
    numbers: tuple[int, ...] = ()  # cards drawn or traded; group sizes between slashes; the entries corrected
    other: str | None = None  # the second party, the dealer, the player to sit after
    names: tuple[str, ...] = ()  # those seated, left out or winning
    text: str = ""  # a note, reason, title or new name
    game: str | None = None
    settings: Settings = ()
    allow: bool = False
    instead: "Entry | None" = None  # what `amend` or `insert` puts in
