"""How a hand is made, what is wild in it, and which share of the pot it plays for."""

from typing import Annotated, Literal

from referee.core.cards import Card
from referee.core.words import ordinal
from referee.ranking import ALL_CATEGORIES
from referee.rulebook.kinds import (
    CARDS,
    COUNTS,
    HALVES,
    PLACE,
    RANK,
    SAME_RANK,
    WORDS,
    Cards,
    Flag,
    LeastHand,
    Phrases,
    Words,
    choice,
    or_none,
    several,
    whole,
)
from referee.rulebook.spec import Spec, about

_Categories = Annotated[tuple[str, ...], several(choice(*ALL_CATEGORIES))]
_Values = Annotated[tuple[float, ...], several(HALVES)]
_HIGHS = choice("high", "short_deck", "three_card", "longest_straight_flush")
_LOWS = choice("house", "ace_to_five", "ace_to_six", "deuce_to_seven", "badugi", "badugi_ace_high")


class Hands(Spec):
    """How a hand is made."""

    from_hole: Annotated[tuple[int, ...], COUNTS] = about((), "How many of a player's own cards play. 0 is any number.")
    uses: Annotated[str, choice("all", "own", "hole", "up")] = about("all", "The cards that may play.")
    fills_to: Annotated[int, whole(0, 15)] = about(0, "Shared cards, from the first, only fill a hand up to this many.")
    dead: Cards = about(frozenset(), "Ranks and cards that count for nothing.")
    bugs: Cards = about(frozenset(), "Limited wilds, good only for aces, straights and flushes. For low they are wild.")
    high: Annotated[str, _HIGHS] = about("high", "The scale for high hands.")
    low: Annotated[str, _LOWS] = about("house", "The scale for lows. house is the `low` toggle.")
    size: Annotated[int, whole(0, 5)] = about(0, "The most cards that play, if fewer than five.")
    short_runs: Flag = about(False, "With size, that many cards make a straight or a flush.")
    order: _Categories = about((), "The kinds of high hand that count, from the least.")
    without: _Categories = about((), "Kinds of high hand that do not count.")
    close_gaps: Flag = about(False, "A straight runs across ranks that are out of the deck.")
    around_the_corner: Flag = about(False, "A straight runs through the ace.")
    low_ace: Flag = about(True, "An ace may be low in a high hand's straight, as in A-2-3-4-5.")
    beats_all: Annotated[tuple[int, int] | None, or_none(SAME_RANK)] = about(
        None, "Exactly these natural cards beat every other hand."
    )
    more_lose: Flag = about(False, "More of that rank lose to every other hand.")
    loses: Cards = about(frozenset(), "A player who holds any of these loses to every player who does not.")
    adds_to: Annotated[int, whole(0, 30)] = about(0, "Cards that add up to this are one wild card.")
    adds_from: Annotated[tuple[int, ...], COUNTS] = about((2, 3), "How many cards make that sum: 2, 3 or either.")


class Counting(Spec):
    """A hand that is added up. The highest total wins a high share and the lowest a low one, unless it has a target."""

    nearest: Annotated[float | None, or_none(HALVES)] = about(None, "The target.")
    ties: Annotated[str, choice("split", "under", "over")] = about("split", "Which wins at the same distance from it.")
    bust: Annotated[str, choice("never", "over", "under")] = about("never", "A total on this side loses to all others.")
    faces: _Values = about((10,), "What a face card may count.")
    aces: _Values = about((1,), "What an ace may count.")
    dots: Flag = about(False, "A card counts the suit symbols down its middle.")


class Share(Hands):
    """An equal part of each pot, and what wins it. `split` says whether the high and the low shares are played."""

    way: Annotated[str, choice("high", "low", "high_card", "low_card", "table")] = about(
        "high",
        "The best high or low hand; the highest or lowest hole card of a suit; or whoever the table says.",
    )
    called: Words = about("", "The table's name for it.")
    wild: Cards = about(frozenset(), "Wild for this share alone.")
    boards: Annotated[tuple[tuple[str, ...], ...], several(several(WORDS))] = about(
        (), "The boards that a player chooses from, each a list of groups. By default, all shared cards are one."
    )
    part: Annotated[int, whole(0, 2)] = about(0, "Which of a divided hand's two parts plays. 0 is the better.")
    points: Counting | None = about(None, "The hand is added up, and not ranked.")
    needs: LeastHand = about(None, "The least high hand that can win it.")
    qualifier: Annotated[int | None, or_none(RANK)] = about(None, "For a low, in place of `low_qualifier`.")
    least_cards: Annotated[int, whole(0, 15)] = about(0, "A hand with fewer live cards than this cannot win it.")
    place: Annotated[int | Literal["middle"], PLACE] = about(1, "With 2, the second-best hand wins it.")
    tie_voids: Flag = about(False, "If the winners tie, nobody wins it.")
    splits: Words = about("", "Another share, whose part it splits. That share keeps it all if nobody wins this one.")
    odd_chip: Flag = about(False, "It takes the odd chip between the shares, in place of the first share.")
    suit: Annotated[str, choice("clubs", "diamonds", "hearts", "spades", "any")] = about(
        "spades", "The suit, for high_card and low_card."
    )
    suit_of: Words = about("", "In place of suit, that of the shared card in this group.")
    only: Cards = about(frozenset(), "In place of suit, the cards that can win it.")
    ace: Annotated[str, choice("high", "low")] = about("high", "Where the ace stands, for high_card and low_card.")

    @property
    def by_card(self) -> bool:
        return self.way.endswith("_card")

    @property
    def is_ranked(self) -> bool:
        """Whether it goes to a high or a low hand."""
        return self.way in ("high", "low")

    @property
    def name(self) -> str:
        if self.called or not self.by_card:
            return self.called or self.way
        by_suit = not (self.suit == "any" or self.suit_of or self.only)
        return f"{self.way.removesuffix('_card')} {self.suit[:-1] if by_suit else 'card'}"

    @property
    def standing(self) -> str:
        """Where the hand that wins it stands among the others."""
        return "middle" if self.place == "middle" else "best" if self.place == 1 else f"{ordinal(self.place)}-best"

    @property
    def scale_toggle(self) -> str | None:
        """The toggle that chose its scale, if one did."""
        return "low" if self.way == "low" and self.low == "house" and not self.points else None

    def under(self, hands: Hands) -> "Share":
        """Return the share, with the game's way of making a hand wherever it has none of its own."""
        keys = hands.model_fields_set - self.model_fields_set - {"via"}
        return self.model_copy(update={key: getattr(hands, key) for key in keys}) if keys else self


_WHICH = "none lowest highest first last paired split_pair suited_connectors any_rank any_card card_count"


class WildRule(Spec):
    """Cards that are wild for some players and not for others."""

    card: Cards = about(frozenset(), "The ranks or cards. With `which`, only these are looked at.")
    which: Annotated[str, choice(*_WHICH.split())] = about(
        "none", "In place of card: the rank that stands so among some cards. A split pair is one up and one down."
    )
    among: Annotated[str, choice("own", "hole", "up", "shared")] = about("own", "The cards that `which` looks at.")
    groups: Phrases = about((), "With `among: shared`, it looks at these groups, whichever board a hand plays.")
    where: Annotated[str, choice("anywhere", "own", "hole", "up", "shared")] = about(
        "anywhere", "They are wild only here."
    )
    at_least: Annotated[int, whole(1, 13)] = about(1, "They are wild only for a player who has this many of them.")
    holding: Annotated[tuple[frozenset[Card], ...], several(CARDS)] = about((), "Only for one who has each of these.")
    without: Cards = about(frozenset(), "Only for one who has none of these.")
    way: Annotated[str, choice("both", "high", "low")] = about("both", "Only for this way.")

    @property
    def shows_on_a_board(self) -> bool:
        """Whether everyone can see what it makes wild among some up cards."""
        in_sight = self.which == "none" or (self.among in ("up", "shared") and self.which != "split_pair")
        return in_sight and not self.without
