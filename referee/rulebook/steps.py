"""The steps of a game, as its file writes them. Each has a twin in `engine/mechanics` that plays it."""

from typing import Annotated, ClassVar

from pydantic import Field

from referee.core.cards import RANKS
from referee.ranking import CATEGORIES
from referee.rulebook.kinds import (
    SEATS,
    Amounts,
    Cap,
    Few,
    Flag,
    Kind,
    Money,
    Most,
    Phrases,
    Words,
    choice,
    or_none,
    whole,
)
from referee.rulebook.source import key_of
from referee.rulebook.spec import Spec, about
from referee.rulebook.toggles import newer, toggle


def _least_hand(text: str) -> tuple[str, int]:
    if len(text) == 2 and text[0].upper() == text[1].upper() in RANKS:
        return "one pair", RANKS[text[0].upper()]
    words = key_of(text).replace("_", " ")
    category = {"pair": "one pair", "trips": "three of a kind"}.get(words, words)
    if category not in CATEGORIES:
        raise ValueError
    return category, 0


LeastHand = Annotated[
    tuple[str, int] | None, or_none(Kind("a kind of hand, or a pair such as JJ", _least_hand, ("JJ", *CATEGORIES)))
]
Some = Annotated[int, whole(1, 52)]
Nobody = Annotated[str, choice("next", "carry")]


class Step(Spec):
    short: ClassVar[str] = ""  # the key that a bare value fills: `keep: 5` is `keep: {cards: 5}`
    has_betting: ClassVar[bool] = False

    @property
    def cards_each(self) -> int:
        """How many cards it takes from the deck for each player."""
        return 0

    @property
    def cards_shared(self) -> int:
        """How many it takes for the middle of the table."""
        return 0


class Ante(Step):
    """Everyone dealt in antes."""

    short = "amount"
    amount: Cap = about(None, "What each puts up, in place of the `ante` toggle.")


class Blinds(Step):
    """The players left of the dealer post the blinds, which are the first round's bet."""

    small_blind: Money = toggle("0.05", "Posted on the dealer's left, or heads-up by the dealer.")
    big_blind: Money = toggle("0.10", "Posted next. It is the first round's bet, and keeps its option.")
    straddle: Cap = toggle("none", "A third, larger blind, posted next after the big blind.")
    blinds: Amounts = toggle("none", "Each player's own blind, from the dealer's left, in place of those three.")
    bomb_pot: Cap = newer(
        "none", "What everyone antes in place of the blinds and the first round. Give it for one game."
    )

    @property
    def largest(self) -> int:
        """The big blind, however the blinds were given."""
        return max([blind for blind in self.blinds if blind][:2], default=0) if self.blinds else self.big_blind


class Deal(Step):
    """Everyone still in gets cards."""

    short = "down"
    down: Few = about(0, "Cards face down.")
    up: Few = about(0, "Cards face up.")
    or_shared: Flag = about(False, "The deck need not hold this street: if it is short, one shared card stands in.")

    @property
    def cards_each(self) -> int:
        return self.down + self.up


class Board(Step):
    """Shared cards are turned."""

    short = "cards"
    cards: Some = about(1, "How many, for each group.")
    groups: Phrases = about(("board",), "The groups that get them, in order.")
    wild: Annotated[str, choice("no", "card", "rank")] = about("no", "The card is wild, or all of its rank are.")

    @property
    def cards_shared(self) -> int:
        return self.cards * len(self.groups)


class Bet(Step):
    """A betting round."""

    short = "size"
    has_betting = True
    size: Annotated[str, choice("small", "big")] = about("small", "Which bet it uses under `betting: fixed`.")
    opener: Annotated[str, choice("high_board", "low_board")] = about("high_board", "Who opens when cards show.")
    bring_in: Cap = about(None, "What the worst up card must open for.")
    opens_with: LeastHand = about(None, "A player may open only with this or better, and then must.")
    nobody: Nobody = about("next", "What follows if nobody bets. With carry, the same player deals again.")


class Draw(Step):
    """Each player in turn exchanges cards."""

    max_draw: Few = toggle("3", "The most cards that a player may draw.")
    ace_draws_four: Flag = toggle("yes", "With fewer than six dealt in, a player who shows an ace may draw four.")


class Pass(Step):
    """Everyone passes cards face down."""

    short = "cards"
    cards: Some = Field(description="How many.")
    to: Annotated[int, SEATS] = about(1, "Who gets them.")

    @property
    def direction(self) -> str:
        return {1: "to the left", -1: "to the right"}.get(self.to, f"{self.to} seats to the left")


class Trade(Step):
    """Players trade unseen cards until `done`."""

    fee: Money = about(0, "What a trade puts in the pot from each who pays.")
    payer: Annotated[str, choice("both", "first")] = about("both", "Who pays and uses up a trade.")
    most: Most = about(None, "The trades that each player has.")
    seconds: Most = about(None, "How long trading lasts.")


class Keep(Step):
    """Everyone discards down to a number of cards."""

    short = "cards"
    cards: Some = Field(description="How many each keeps.")


class Turn(Step):
    """Everyone turns up cards that he holds."""

    short = "cards"
    cards: Some = about(1, "How many each turns.")


class TableCard(Step):
    """A card from the deck, which nobody holds or plays, is turned for its effect."""

    short = "then"
    then: Annotated[str, choice("wild", "discard", "kill", "beat")] = about(
        "wild", "Its rank is wild; is discarded; kills a hand that shows it; or it is the first board to beat."
    )
    hole_too: Flag = about(False, "With kill, a hand that shows the rank only at the showdown is dead too.")
    called: Words = about("", "The table's name for it.")

    @property
    def cards_shared(self) -> int:
        return 1


class NoPeek(Step):
    """In turn, each player turns unseen cards until they lead, and then opens a betting round."""

    has_betting = True
    check_ends_round: Annotated[str, choice("always", "after_match", "never")] = toggle(
        "always", "When the leader's check ends the round: always, only if he matched the pot in this turn, or never."
    )
    bet_after_bust: Flag = toggle("no", "When a turn ends without a new leader, the best board opens a round.")
    tie_stays: Flag = toggle("no", "A player out of cards who ties the best board stays in until he is beaten.")


class Stay(Step):
    """Each says `in` or `out`. One player in takes the pot, and with nobody in it is carried."""

    at_once: Flag = about(False, "They answer together, not in turn.")
    second_chance: Flag = about(False, "If only the dealer is in, the others are asked again.")


class Showdown(Step):
    """Players show or muck, and the pots are paid."""

    needs: LeastHand = about(None, "The least hand that can win.")
    claims: Flag = about(False, "A player may claim such a hand without showing it.")
    nobody: Nobody = about("next", "What follows if nobody has it. With carry, the same player deals again.")


class Repeat(Step):
    """Steps played a number of times, or until the pot is won."""

    times: Annotated[int | None, whole(0, 50)] = about(None, "How often.")
    until: Annotated[str | None, choice("won")] = about(None, "In place of times.")
    steps: tuple[Step, ...] = Field(description="The steps.")


class OpenPlay(Step):
    """Money goes in and players fold in any order, until the table says who wins."""

    has_betting = True


STEPS: dict[str, type[Step]] = {
    "ante": Ante,
    "blinds": Blinds,
    "deal": Deal,
    "board": Board,
    "bet": Bet,
    "draw": Draw,
    "pass": Pass,
    "trade": Trade,
    "keep": Keep,
    "turn": Turn,
    "table_card": TableCard,
    "no_peek": NoPeek,
    "stay": Stay,
    "showdown": Showdown,
    "repeat": Repeat,
    "open_play": OpenPlay,
}
