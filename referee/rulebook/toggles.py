"""The house rules that every game has. To change a default, put the old one in `journal/upcasting.py`."""

from functools import cache
from typing import Annotated, Any, NamedTuple

from pydantic import BaseModel, Field

from referee.core.cards import MOST_JOKERS
from referee.rulebook.kinds import (
    AUTO,
    RAKE,
    RANK,
    SIGN,
    STAKE,
    TABLE_STAKES,
    WILDS,
    WORDS,
    Amounts,
    Cap,
    Flag,
    Money,
    Most,
    Rake,
    Stake,
    ValueKind,
    Wilds,
    choice,
    or_none,
    whole,
)
from referee.rulebook.spec import Spec


class Toggle(NamedTuple):
    name: str
    kind: ValueKind
    default: str
    about: str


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


def toggle(default: str, about: str) -> Any:
    """Return a field that the house can set by its name."""
    return Field(default, description=about, validate_default=True)


@cache
def toggles_of(model: type[BaseModel]) -> dict[str, Toggle]:
    return {
        name: Toggle(name, field.metadata[0], field.default, field.description or "")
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
    raise_means: Annotated[str, choice("by", "to", AUTO)] = toggle(
        AUTO,
        "How a bare `raise 6` is read. Auto is `to` in no-limit and pot-limit with blinds, and else `by`.",
    )
    table_stakes: Annotated[bool | str, TABLE_STAKES] = toggle(
        AUTO,
        "Players bet only the chips in front of them, with all-ins and side pots. With if_bought_in, only those who "
        "bought in do. Auto is if_bought_in in no-limit and pot-limit with blinds, and else no.",
    )
    stacks: Amounts = toggle(
        "none", "Under table stakes, each player's stack from the dealer's left, in place of the chips on record."
    )
    antes: Amounts = toggle("none", "Each player's own ante, from the dealer's left, in place of ante.")
    dead_antes: Flag = toggle("no", "Antes go whole to the main pot, even past what an all-in player put in.")
    burn: Flag = toggle("no", "A card is burned before each street and draw, so the stub runs short sooner.")
    wild: Annotated[Wilds, WILDS] = toggle(
        "none", "Wild ranks and cards; each player's lowest rank or lowest hole rank; or a rank drawn from the deck."
    )
    lowest_ace: Annotated[str, choice("high", "low")] = toggle("high", "Where the ace stands for lowest and low_hole.")
    five_of_a_kind: Flag = toggle("yes", "Five of a kind is a hand, and beats a straight flush.")
    natural_royal_wins: Flag = toggle("no", "A royal flush with no wild card beats five of a kind.")
    fewer_wilds_win: Flag = toggle("no", "The hand with fewer wild cards wins an exact tie.")
    double_ace_flush: Flag = toggle("no", "A wild card in a flush is an ace, even beside the real one.")
    split: Annotated[str, choice("high", "low", "high_low")] = toggle(
        "high", "The pot goes to the best high hand, the best low, or half to each."
    )
    low: Annotated[str, choice("ace_to_six", "ace_to_five", "deuce_to_seven", AUTO)] = toggle(
        AUTO,
        "The scale for lows, whose best hands are 6-4-3-2-A, 5-4-3-2-A and 7-5-4-3-2. "
        "With auto, it is ace_to_five under a qualifier, and else ace_to_six.",
    )
    low_qualifier: Annotated[int | None, or_none(RANK)] = toggle("none", "A low must be this high or lower to win.")
    short_lows: Flag = toggle("yes", "Where a hand never has five cards, a low of all that it has can qualify.")
    declare: Flag = toggle("no", "Under high_low, each says high, low or both before the showdown.")
    both_may_tie: Flag = toggle("no", "A player who declares both survives a tie.")
    backing_in: Annotated[str, choice("yes", "not_after_a_tie", "no")] = toggle(
        "yes", "When a player who declared both fails, someone whom that player beat may still win that half."
    )
    declare_first: Flag = toggle("no", "The declaration comes before the last betting round.")
    both_ways: Flag = toggle("yes", "A player may declare both.")
    jokers: Annotated[int, whole(0, MOST_JOKERS)] = toggle("0", "How many jokers are in the deck.")
    joker: Annotated[str, choice("wild", "bug")] = toggle(
        "wild", "A joker is fully wild, or is the bug: an ace, or a card that fills a straight or a flush."
    )
    banker: Annotated[str | None, or_none(WORDS)] = toggle("none", "The regular with whom everyone settles up.")
    round_payments: Annotated[int | None, or_none(STAKE)] = toggle(
        "none", "Each payment is rounded to the nearest multiple of this, and the odd cents stay on the tab."
    )
    buyin: Cap = toggle("none", "The usual buy-in, which `buyin` with no amount records.")
    rake: Annotated[Rake | None, or_none(RAKE)] = toggle("none", "What the kitty takes from each pot, in whole chips.")
    rake_cap: Cap = toggle("none", "The most that the rake takes from one pot.")
    next_card_odds: Flag = toggle("no", "In a no-peek game, the screens give the chances for the next card turned.")

    stakes_stay: Flag = toggle("yes", "The stakes that a game was called with stand for that game for the night.")
    latest_word: Flag = toggle(
        "yes", "A `set` beats the hand line that is repeated, and any earlier word on the stakes. With no, it does not."
    )
    tables_word: Flag = toggle(
        "yes", "`allow` can make a rank wild, or add a card that no step deals. With no, it only lets a breach stand."
    )
    even_ties: Flag = toggle("yes", "Hands that tie for both halves take turns at the odd chips, and so end level.")
    false_opener: Annotated[str, choice("dead", "plays")] = toggle(
        "dead", "Where it takes openers, what becomes of an opener who shows less."
    )

    # Card-room procedure
    button: Annotated[str, choice("moving", "dead")] = toggle(
        "moving", "The deal moves on one player each hand, or the big blind does and missed blinds are owed."
    )
    bets_follow_blinds: Annotated[str, choice("yes", "no", AUTO)] = toggle(
        AUTO,
        "The least bet is the big blind, and under fixed the big bet is twice that. "
        "With auto, limits that were given hold until the blinds outgrow them, and a spread keeps its least bet.",
    )
    first_raise: Annotated[str, choice("largest_blind", "min_bet")] = toggle(
        "largest_blind", "What a raise over the blinds and straddles adds at least."
    )
    short_blind_counts: Annotated[str, choice("full", "posted")] = toggle(
        "full", "How a blind that is all in for less counts toward a pot-sized raise."
    )
    short_bring_in: Annotated[str, choice("full", "posted")] = toggle(
        "full", "When the bring-in is all in for less, the others call the full amount or what was posted."
    )
    short_bet: Annotated[str, choice("complete_or_raise", "complete")] = toggle(
        "complete_or_raise", "Under fixed, an all-in of less than half a bet may be completed, or also raised."
    )
    out_of_turn: Annotated[str, choice("stands", "backs_up")] = toggle(
        "stands", "An allowed action out of turn happens at once, or waits and binds unless the action changes."
    )
    open_pair: Flag = toggle("no", "In fixed-limit high stud, a pair on fourth street lets anyone make the big bet.")
    cap_heads_up: Flag = toggle("yes", "max_raises still holds when only two players are left.")
    show_order: Annotated[str, choice("left", "last_bettor")] = toggle(
        "left", "Who is asked to show first: the dealer's left, or whoever bet last or opened the last round."
    )
    odd_chip: Annotated[str, choice("left", "suit")] = toggle(
        "left", "In games without blinds, a tie's odd chip goes to the dealer's left, or to the best card by suit."
    )
    short_stub: Annotated[str, choice("discards", "burn_cards")] = toggle(
        "discards", "What goes back into a deck that is too short for a street. A draw always takes the discards."
    )


GENERAL = toggles_of(General)

BLINDS = frozenset({"small_blind", "big_blind", "blinds"})
LIMITS = frozenset({"min_bet", "max_bet"})
# What a game is played for, as against how it is played.
STAKES = BLINDS | LIMITS | {"betting", "ante", "bring_in", "chip", "max_raises", "min_raise", "big_bet_once"}
STAKES |= {"table_stakes", "raise_means", "bets_follow_blinds", "big_blind_ante"}


@cache
def default_toggles() -> General:
    """Those of a game with no blinds and no qualifier."""
    return General.model_validate({"low": "ace_to_six", "raise_means": "by", "table_stakes": "no"})
