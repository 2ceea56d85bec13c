"""The 52 cards, and how people type them."""

import re
from collections.abc import Iterable

from referee.core.errors import Unreadable
from referee.core.words import quote

RANKS = dict(zip("23456789TJQKA", range(2, 15), strict=True))
SUITS = "cdhs"  # lowest first, as a bring-in counts them
ACE = 14
PIPS = dict(zip(SUITS, "♣♦♥♠", strict=True))

_SUIT_LETTERS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f")
_RUN = re.compile(r"(?:(?:10|[2-9tjqka])[cdhs],?|\?\?,?)+")


class Card(str):
    """A card is its own name, such as `As`, so it hashes, compares and serialises as text."""

    rank: int  # 2 to 14
    suit: str

    @property
    def face(self) -> str:
        return self[0].replace("T", "10") + PIPS[self.suit]


def _card(letter: str, suit: str) -> Card:
    card = Card(letter + suit)
    card.rank, card.suit = RANKS[letter], suit
    return card


DECK = tuple(_card(letter, suit) for letter in RANKS for suit in SUITS)
CARDS: dict[str, Card] = {card: card for card in DECK}


def of_rank(rank: int) -> frozenset[Card]:
    return frozenset(DECK[4 * (rank - 2) : 4 * (rank - 1)])


def faces(cards: Iterable[Card | None]) -> str:
    return " ".join(card.face if card else "??" for card in cards)


def cards_in(word: str) -> list[Card | None] | None:
    """The cards that one word spells (`As`, `10♦,`, `AsKd`), or None. A missed card, `??`, is None in the list."""
    if word in CARDS:
        return [CARDS[word]]
    plain = word.lower().translate(_SUIT_LETTERS).lstrip(",")
    if not _RUN.fullmatch(plain):
        return None
    plain = plain.replace("10", "t").replace(",", "")
    return [CARDS.get(plain[at].upper() + plain[at + 1]) for at in range(0, len(plain), 2)]


def read_cards(text: str) -> list[Card]:
    """Known cards: apart, with commas, or run together."""
    cards: list[Card] = []
    for word in text.replace(",", " ").split():
        found = cards_in(word)
        if found is None or None in found:
            raise Unreadable(
                f"{quote(word)} is not a card.", "Write a rank and a suit, as in As, Td or 10♦.", rule="card"
            )
        cards += filter(None, found)
    return cards


def read_card_set(text: str) -> frozenset[Card]:
    """Ranks and single cards, such as `3,9` or `Js,Jh`. `none` is the empty set."""
    cards: set[Card] = set()
    for word in text.replace(",", " ").split():
        if rank := RANKS.get(word.upper().replace("10", "T")):
            cards |= of_rank(rank)
        elif (found := cards_in(word)) and None not in found:
            cards.update(filter(None, found))
        elif word.lower() != "none":
            raise Unreadable(
                f"{quote(word)} is not a rank or a card.", "Write them as in 2 or 3,9 or Js,Jh.", rule="card"
            )
    return frozenset(cards)
