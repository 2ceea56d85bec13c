"""The house rules that every game has. Stored hands lean on these defaults, so a default never changes."""

from functools import cache
from typing import Annotated, Any, NamedTuple

from pydantic import BaseModel, Field

from referee.rulebook.kinds import (
    RANK,
    SIGN,
    STAKE,
    WILDS,
    Amounts,
    Cap,
    Flag,
    Kind,
    Money,
    Most,
    Stake,
    Wilds,
    choice,
    or_none,
)
from referee.rulebook.spec import Spec


class Toggle(NamedTuple):
    name: str
    kind: Kind
    default: str
    about: str
    after_1_0: bool = False  # a house may have been using its name for an option of its own


class Setting(NamedTuple):
    """A toggle's value in one hand, and where it came from."""

    name: str
    text: str
    source: str

    def __str__(self) -> str:
        return f"{self.name}={self.text}"

    @property
    def origin(self) -> str:
        return self.source if self.source.startswith("locked") else f"from {self.source}"


def toggle(default: str, about: str, *, after_1_0: bool = False) -> Any:
    """A field that the house can set by its name."""
    return Field(
        default, description=about, validate_default=True, json_schema_extra={"new": True} if after_1_0 else None
    )


@cache
def toggles_of(model: type[BaseModel]) -> dict[str, Toggle]:
    return {
        name: Toggle(name, field.metadata[0], field.default, field.description or "", bool(field.json_schema_extra))
        for name, field in model.model_fields.items()
        if field.validate_default
    }


class General(Spec):
    currency: Annotated[str, SIGN] = toggle("$", "The sign written before money.")
    chip: Stake = toggle("0.05", "The smallest chip. Every amount in a hand is a whole number of them.")
    ante: Money = toggle("0.05", "What each player dealt in puts up. It is no bet.")
    betting: Annotated[str, choice("spread", "fixed", "pot_limit", "no_limit")] = toggle(
        "spread", "What a bet or raise may add: min_bet to max_bet, exactly one of the two, up to the pot, or anything."
    )
    min_bet: Stake = toggle("0.05", "The least bet, and the small bet under fixed.")
    max_bet: Annotated[int | None, or_none(STAKE)] = toggle(
        "0.25", "The most that a bet or raise adds under spread, and the big bet under fixed."
    )
    min_raise: Annotated[str, choice("last", "min_bet")] = toggle(
        "last", "A raise adds at least the round's last full bet or raise, or only min_bet."
    )
    max_raises: Most = toggle("3", "Raises after the bet in each round, under spread and fixed.")
    big_bet_once: Cap = toggle("none", "Under spread, each player may bet or raise by up to this once in a hand.")
    check_raise: Flag = toggle("yes", "A player who has checked may raise in the same round.")
    raise_means: Annotated[str, choice("by", "to")] = toggle("by", "How a bare `raise 0.25` is read.")
    table_stakes: Flag = toggle("no", "Players bet only the chips in front of them, with all-ins and side pots.")
    stacks: Amounts = toggle(
        "none", "Under table stakes, each player's stack from the dealer's left, in place of his chips on record."
    )
    antes: Amounts = toggle("none", "Each player's own ante, from the dealer's left, in place of ante.")
    dead_antes: Flag = toggle("no", "Antes go whole to the main pot, even past what an all-in player put in.")
    burn: Flag = toggle("no", "A card is burnt before each street and draw, so the stub runs short sooner.")
    wild: Annotated[Wilds, WILDS] = toggle(
        "none", "Wild ranks and cards; each player's lowest rank; his lowest hole rank; or a rank drawn from the deck."
    )
    lowest_ace: Annotated[str, choice("high", "low")] = toggle("high", "Where the ace stands for lowest and low_hole.")
    five_of_a_kind: Flag = toggle("yes", "Five of a kind is a hand, and beats a straight flush.")
    natural_royal_wins: Flag = toggle("no", "A royal flush with no wild card beats five of a kind.")
    fewer_wilds_win: Flag = toggle("no", "The hand with fewer wild cards wins an exact tie.")
    double_ace_flush: Flag = toggle("no", "A wild card in a flush is an ace, even beside the real one.")
    split: Annotated[str, choice("high", "low", "high_low")] = toggle(
        "high", "The pot goes to the best high hand, the best low, or half to each."
    )
    low: Annotated[str, choice("ace_to_six", "ace_to_five", "deuce_to_seven")] = toggle(
        "ace_to_six", "The scale for lows, whose best hands are 6-4-3-2-A, 5-4-3-2-A and 7-5-4-3-2."
    )
    low_qualifier: Annotated[int | None, or_none(RANK)] = toggle("none", "A low must be this high or lower to win.")
    declare: Flag = toggle("no", "Under high_low, each says high, low or both before the showdown.")
    both_may_tie: Flag = toggle("no", "A player who declares both survives a tie.")
    short_bring_in: Annotated[str, choice("full", "posted")] = toggle(
        "full",
        "When the bring-in is all in for less, the others call the full amount or what was posted.",
        after_1_0=True,
    )


GENERAL = toggles_of(General)
