"""What each place is paid. Every list of cents adds up to what was shared."""

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction

from referee.core.errors import Illegal
from referee.core.money import share_out
from referee.core.words import counted

# The most entries for each set of shares. A small game pays about a third of its players, and a large one a tenth.
_USUAL_SHARES = {
    4: "100",
    6: "65 35",
    12: "50 30 20",
    18: "45 27 18 10",
    27: "40 25 16 11 8",
    45: "35 22 15 10 7.5 6 4.5",
    70: "30 20 14 10 7.5 6 5 4 3.5",
    100: "27 18 12 9 7 5.5 4.5 4 3.5 3.5 3 3",
    150: "25 16 11 8 6.5 5.5 4.5 4 3.5 3 3 2.5 2.5 2.5 2.5",
    200: "23 15 10 7.5 6 5 4 3.5 3 2.5 2.5 2.5 2 2 2 2 2 2 1.75 1.75",
}


def default_shares(entries: int) -> tuple[Decimal, ...]:
    """Return the usual percentages for this many players."""
    size = min((most for most in _USUAL_SHARES if entries <= most), default=max(_USUAL_SHARES))
    return tuple(map(Decimal, _USUAL_SHARES[size].split()))


def prizes(pool: int, entries: int, shares: Sequence[Decimal] = (), round_to: int = 100) -> list[int]:
    """Return the prizes from first place down. Each but the first is rounded down, and first place gets the rest."""
    weights = [Fraction(share) for share in shares or default_shares(entries)]
    total = sum(weights)
    lower = [pool * weight // (total * round_to) * round_to for weight in weights[1:]]
    return [pool - sum(lower), *lower]


def check_enough_players(shares: Sequence[Decimal], players: int) -> None:
    """Refuse more prizes than there are players to win them."""
    if len(shares) > players:
        cause = f"There are {len(shares)} prizes and only {counted(players, 'player')}."
        raise Illegal(cause, "Enter more players, or give fewer shares in `prizes`.", rule="tournament")


def for_places(prizes: Sequence[int], first: int, count: int) -> list[int]:
    """Return the prizes for `count` places from place `first` down, with 0 for a place that is not paid."""
    paid = list(prizes[first - 1 : first - 1 + count])
    return paid + [0] * (count - len(paid))


def tied(prizes: Sequence[int], place: int, ways: int) -> list[int]:
    """Split the prizes of the places that a tie takes up. Odd cents go one each from the first player."""
    return share_out(sum(for_places(prizes, place, ways)), ways)
