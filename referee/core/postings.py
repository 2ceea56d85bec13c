"""Money that moved. Each posting leaves one account and reaches another, so the books always sum to zero."""

from enum import StrEnum
from typing import NamedTuple

POT = "pot"
KITTY = "(kitty)"
GAP = "gap"  # where counted chips came from, or went, that no hand explains


class Kind(StrEnum):
    """Why money moved. Its value is the stored text."""

    # Into the pot
    ANTE = "ante"
    BLIND = "blind"
    BET = "bet"
    CHARGE = "charge"
    FEE = "fee"
    PUT = "put"
    ESTIMATE = "estimate"
    MATCH = "match"
    # Out of the pot
    WIN = "win"
    GIFT = "gift"
    RETURN = "return"
    TAKE = "take"  # part of a pot
    KITTY = "kitty"
    # Outside any pot
    COLLECT = "collect"  # a bounty or a side bet, which counts as winnings
    BUY_IN = "buyin"  # chips from the bank
    CASH_OUT = "cashout"  # chips to the bank
    COUNT = "count"  # chips to or from `GAP`
    GAP = "gap"  # a share of the gap, without chips
    NET = "net"  # a bare result, to or from `GAP`
    CASH = "cash"  # real money handed over
    OWE = "owe"  # a debt of the payer's


class Posting(NamedTuple):
    """An account is a seat's id, `POT`, `GAP` or the bank. A negative amount reverses an earlier posting."""

    entry: int  # the entry that moved it, even when a later correction books it
    hand: int | None
    kind: Kind
    payer: str
    payee: str
    amount: int
