"""Money that moved. Each posting leaves one account and reaches another, so the books always sum to zero."""

from typing import NamedTuple

POT = "pot"
GAP = "gap"  # where counted chips came from, or went, that no hand explains


class Posting(NamedTuple):
    """An account is a seat's id, `POT`, `GAP` or the bank. A negative amount reverses an earlier posting.

    To or from the pot: ante, blind, bet, charge, fee, put, estimate, match; win, gift, return.
    buyin: chips from the bank. cashout: chips to it. count, gap: to or from `GAP`, with and without chips.
    cash: real money handed over. owe: a debt of the payer's.
    """

    entry: int  # the entry that moved it, even when a later correction books it
    hand: int | None
    kind: str
    payer: str
    payee: str
    amount: int
