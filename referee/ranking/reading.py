"""Ranking a hand that is given as text."""

from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache

from referee.core.cards import RANKS, Card, read_card_set, read_cards
from referee.core.errors import Illegal, Unreadable
from referee.core.words import listed, quote
from referee.ranking.best import Best, Valuer, best_in, valuer
from referee.ranking.bits import BIT, EVERY_SUIT, card_set, suits_of
from referee.ranking.scales import Scale

PUBLIC_WAYS = ("high", "ace_to_five", "ace_to_six", "deuce_to_seven")
_bit = BIT.__getitem__
_LETTERS = {number: letter for letter, number in RANKS.items()}


def rank(cards: str | Iterable[str], wild: str | int | Iterable[str | int] | None = None, way: str = "high") -> Best:
    """The best hand in any number of cards. The better hand is the greater, for lows too.

    `wild` names ranks and cards, as in `"6"`, `"3,9"`, `"Js,Jh"` or `[2, "Kh"]`, and `"lowest"` is the hand's own
    lowest rank. `way` is `high`, `ace_to_five`, `ace_to_six` or `deuce_to_seven`.

    >>> rank("6s 6h Kd Ks 2c", wild="6").name
    'four kings'
    """
    try:
        wilds, lowest, scale, value_of = _terms(wild, way)  # type: ignore[arg-type]
    except TypeError:  # a list cannot be remembered
        wilds, lowest, scale, value_of = _terms(_as_text(wild), str(way))

    # Cards are nearly always spelled as `As`, and those need no reading. One given twice carries, and loses a bit.
    names: Sequence[str] = ()
    try:
        names = cards.split() if isinstance(cards, str) else tuple(cards)
        held = sum(map(_bit, names))
    except (KeyError, TypeError):
        names = _read(names or [cards])
        held = card_set(names)
    if held.bit_count() != len(names):
        raise _given_twice(names)

    if lowest:
        c, d, h, s = suits_of(held)
        ranks = c | d | h | s
        wilds |= (ranks & -ranks) * EVERY_SUIT
    return best_in(names, held, held & wilds, scale, value_of)


def _given_twice(names: Sequence[str]) -> Illegal:
    twice = next(name for place, name in enumerate(names) if name in names[:place])
    return Illegal(
        f"{quote(twice)} is in the hand twice, and a deck has only one.", "Give each card once.", rule="card"
    )


def _read(words: Iterable[object]) -> list[Card]:
    cards = []
    for word in words:
        if not isinstance(word, str):
            raise Unreadable(
                f"{quote(repr(word))} is not a card.", "Give cards as text, as in As, Td or 10♦.", rule="card"
            )
        cards += read_cards(word)
    return cards


def _as_text(wild: object) -> str:
    if wild is None:
        return ""
    parts = wild if isinstance(wild, Iterable) and not isinstance(wild, str | bytes) else [wild]
    return ",".join(_LETTERS.get(part, str(part)) if isinstance(part, int) else str(part) for part in parts)


@lru_cache(maxsize=256)
def _terms(wild: Hashable, way: str) -> tuple[int, bool, Scale, Valuer]:
    """The set of wild cards, whether the hand's lowest rank joins them, and the scale with its valuer."""
    if way not in PUBLIC_WAYS:
        raise Unreadable(
            f"{quote(str(way))} is not a way to rank hands.", f"Use {listed(PUBLIC_WAYS, 'or')}.", rule="way"
        )
    cards: set[Card] = set()
    lowest = False
    for word in _as_text(wild).replace(",", " ").split():
        if word.lower() == "lowest":
            lowest = True
            continue
        try:
            cards |= read_card_set(word)
        except Unreadable:
            advice = "Name ranks or cards, as in 2 or 3,9 or Js,Jh, or say lowest or none."
            raise Unreadable(
                f"{quote(word)} is not a rank or a card, so it cannot be wild.", advice, rule="wild"
            ) from None
    return card_set(cards), lowest, Scale(way), valuer(Scale(way))
