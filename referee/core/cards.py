"""The 52 cards, the joker and ranks without suits, and how people type them."""

import re
from collections.abc import Iterable

from referee.core.errors import Unreadable
from referee.core.words import quote

RANKS = dict(zip("23456789TJQKA", range(2, 15), strict=True))
SUITS = "cdhs"  # lowest first, as a bring-in counts them
ACE = 14
PIPS = dict(zip(SUITS, "♣♦♥♠", strict=True))

_SUIT_LETTERS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f")
_RUN = re.compile(r"(?:(?:10|[2-9tjqka])[cdhs],?|\?\?,?|jk,?)+")
_RUN_OF_RANKS = re.compile(r"(?:(?:10|[2-9tjqka]),?)+")


class Card(str):
    """A card is its own name, such as `As`, so it hashes, compares and serializes as text."""

    rank: int  # 2 to 14, or 0 for a joker
    suit: str  # empty for a joker, and for a card told by its rank alone
    face: str  # as people read it, such as `10♦`


def new_card(name: str, rank: int, suit: str, face: str) -> Card:
    card = Card(name)
    card.rank, card.suit, card.face = rank, suit, face
    return card


def _card(letter: str, suit: str = "") -> Card:
    return new_card(letter + suit, RANKS[letter], suit, letter.replace("T", "10") + PIPS.get(suit, ""))


DECK = tuple(_card(letter, suit) for letter in RANKS for suit in SUITS)
JOKER = new_card("Jk", 0, "", "Joker")
MOST_JOKERS = 2
SUITLESS: dict[str, Card] = {letter: _card(letter) for letter in RANKS}  # for when nobody said the suit
CARDS: dict[str, Card] = {card: card for card in (*DECK, JOKER, *SUITLESS.values())}

_OF_RANK = {rank: frozenset(card for card in (*DECK, JOKER) if card.rank == rank) for rank in (0, *RANKS.values())}


def of_rank(rank: int) -> frozenset[Card]:
    """The four cards of a rank. The joker is alone in its own."""
    return _OF_RANK[rank]


def faces(cards: Iterable[Card | None]) -> str:
    return " ".join(card.face if card else "??" for card in cards)


def not_among(cards: Iterable[Card], others: Iterable[Card]) -> list[Card]:
    """The cards, less one copy for each of the others."""
    rest = list(cards)
    for card in others:
        if card in rest:
            rest.remove(card)
    return rest


def cards_in(word: str, *, jokers: bool = False) -> list[Card | None] | None:
    """The cards that one word spells (`As`, `10♦,`, `AsKd`), or None. A missed card, `??`, is None in the list.

    `Jk` and `joker` are read only with `jokers`, since either may be a player's name.
    """
    if word in CARDS and CARDS[word].suit:
        return [CARDS[word]]
    plain = word.lower().translate(_SUIT_LETTERS).lstrip(",").replace("joker", "jk")
    if not _RUN.fullmatch(plain) or ("jk" in plain and not jokers):
        return None
    plain = plain.replace("10", "t").replace(",", "")
    return [CARDS.get(plain[at].upper() + plain[at + 1]) for at in range(0, len(plain), 2)]


def suitless_in(word: str) -> list[Card] | None:
    """The cards that one word spells by rank alone (`K`, `10`, `KKK72`), or None. `Jk` is a joker, so it is None."""
    plain = word.lower().lstrip(",")
    if not _RUN_OF_RANKS.fullmatch(plain) or cards_in(word, jokers=True):
        return None
    return [SUITLESS[letter] for letter in plain.replace("10", "t").replace(",", "").upper()]


def read_cards(text: str, *, suitless: bool = False) -> list[Card]:
    """Known cards and jokers: apart, with commas, or run together. With `suitless`, a rank alone is a card too."""
    cards: list[Card] = []
    for word in text.replace(",", " ").split():
        if (found := cards_in(word, jokers=True)) and None not in found:
            cards += filter(None, found)
        elif suitless and (ranks := suitless_in(word)):
            cards += ranks
        else:
            raise Unreadable(
                f"{quote(word)} is not a card.", "Write a rank and a suit, as in As, Td or 10♦.", rule="card"
            )
    return cards


def read_card_set(text: str) -> frozenset[Card]:
    """Ranks and single cards, such as `3,9` or `Js,Jh`. `none` is the empty set."""
    cards: set[Card] = set()
    for word in text.replace(",", " ").split():
        if rank := RANKS.get(word.upper().replace("10", "T")):
            cards |= of_rank(rank)
        elif (found := cards_in(word, jokers=True)) and None not in found:
            cards.update(filter(None, found))
        elif word.lower() != "none":
            raise Unreadable(
                f"{quote(word)} is not a rank or a card.", "Write them as in 2 or 3,9 or Js,Jh.", rule="card"
            )
    return frozenset(cards)
