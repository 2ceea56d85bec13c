"""The variants of the format, and the house that they are played in."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

import rtoml

from referee.formats.phh.document import Section
from referee.rulebook.book import Rulebook
from referee.rulebook.house import House
from referee.rulebook.shipped import shipped_game

# Every stake comes from the hand itself, so the house's own are all zero.
_CARD_ROOM = {
    "table_stakes": "yes",
    "max_raises": "none",
    "raise_means": "to",
    "burn": "yes",
    "short_bring_in": "posted",
    "short_blind_counts": "posted",
    "first_raise": "min_bet",
    "ante": "0.00",
    "small_blind": "0.00",
    "big_blind": "0.00",
}


class Variant(NamedTuple):
    code: str
    game: str
    betting: str
    bring_in: bool = False  # in place of blinds
    players: int = 0

    @property
    def stakes(self) -> dict[str, str]:
        """The fields that give its stakes as single amounts, and the toggle that each sets."""
        bets = {"small_bet": "min_bet", "big_bet": "max_bet"} if self.betting == "fixed" else {"min_bet": "min_bet"}
        return {"bring_in": "bring_in", **bets} if self.bring_in else bets


VARIANTS = {
    code: Variant(code, **fields)
    for code, fields in rtoml.loads(Path(__file__).with_suffix(".toml").read_text("utf-8")).items()
}
_WIDER = [variant for variant in VARIANTS.values() if variant.players]


def card_room(hands: Iterable[Section]) -> Rulebook:
    """The rulebook for these hands."""
    codes = [hand.fields.get("variant") for hand in hands]
    return _card_room(tuple([variant for variant in _WIDER if variant.code in codes]))


@cache
def _card_room(wider: tuple[Variant, ...]) -> Rulebook:
    games = {each.game: {**shipped_game(each.game).data, "players": f"2-{each.players}"} for each in wider}
    return Rulebook(House(dict(_CARD_ROOM), own_games=games))
