"""Who wins among some hands, with no session."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from referee.core.cards import JOKER, Card, of_rank, read_cards
from referee.core.errors import Illegal, Unreadable
from referee.core.files import plain
from referee.core.words import caseless, counted, quote
from referee.engine.player import Holding
from referee.engine.strength import Layout, Strength
from referee.engine.suits import check_suits, is_suitless
from referee.engine.verdicts import Verdict, decide
from referee.ranking import Best
from referee.rulebook import steps
from referee.rulebook.hands import Share
from referee.rulebook.rules import Rules

_UNKNOWN = "??"


@dataclass(eq=False, kw_only=True)
class Shown(Holding):
    name: str


class Judgement(NamedTuple):
    layout: Layout
    hands: list[Shown]
    verdicts: list[Verdict[Shown]]

    def worth(self, hand: Shown) -> list[tuple[Share, Strength | None]]:
        return [(share, self.layout.strength(hand, share)) for share in self.layout.rules.plan.shares]

    def data(self) -> dict[str, Any]:
        def winners(way: str) -> list[str]:
            won = {hand for verdict in self.verdicts if verdict.share.way == way for hand in verdict.winners}
            return [hand.name for hand in self.hands if hand in won]

        return {
            "high": winners("high"),
            "low": winners("low"),
            "hands": {hand.name: {share.name: _data(best) for share, best in self.worth(hand)} for hand in self.hands},
            "shares": [
                {"share": verdict.share.name, "winners": [hand.name for hand in verdict.winners]}
                | dict(zip(("reason", "toggle"), verdict.reason(), strict=True))
                for verdict in self.verdicts
            ],
        }


def _data(best: Strength | None) -> dict[str, Any] | None:
    if not isinstance(best, Best):
        return {"name": best.name} if best else None
    played = [{"card": card, "plays_as": stands_for} for card, stands_for in best.played]
    return {"name": best.name, "category": best.category, "ranks": list(best.ranks), "played": played}


def judge(rules: Rules, typed: list[str], board: str = "", on_table: Layout | None = None) -> Judgement:
    """Rule on hands that are typed in. The shared cards and named wilds are those on the table, if there is one."""
    layout = replace(on_table, rules=rules) if on_table else Layout(rules)
    if rules.toggles.wild.random and not layout.named_wild:
        raise Unreadable("Say which rank was drawn, as in --with wild=9.", rule="wild")
    hands = read_hands(layout, typed, board)
    if not layout.shared and any(share.from_hole for share in rules.plan.shares):
        raise _wrong_board(rules)
    return Judgement(layout, hands, decide(layout, hands).verdicts)


def read_hands(
    layout: Layout, typed: list[str], board: str, dead: Sequence[Card] = (), *, unfinished: bool = False
) -> list[Shown]:
    """Each is `NAME: HOLE CARDS / UP CARDS`, where the name and the slash may be left out.

    The board is laid out, unless there is one already. An `unfinished` hand may have `??` for a card.
    """
    rules = layout.rules
    hands = [_read_hand(layout, plain(text), str(place), unfinished) for place, text in enumerate(typed, 1)]
    if len({caseless(hand.name) for hand in hands}) < len(hands):
        raise Unreadable("Two hands have the same name.", "Give each its own.", rule="name")
    if not layout.shared:
        layout.shared = {}  # the table's own is not to be filled in
        _lay_out(layout, read_cards(board.replace("/", " ")) or _common_cards(rules, hands, unfinished))
    named = Counter([*layout.shared_cards, *dead, *(card for hand in hands for card in hand.hole + hand.up)])
    _check_cards(rules, named)
    for hand in hands:
        check_suits(layout, hand.name, hand, rules.copies - named)
    return hands


def _check_cards(rules: Rules, named: Counter[Card]) -> None:
    advice = "Check the cards; shared ones go after --board."
    for card, count in named.items():
        copies = rules.copies[card]
        if is_suitless(card):
            count, copies = (
                sum(cards[each] for each in (card, *of_rank(card.rank))) for cards in (named, rules.copies)
            )
        if count <= copies:
            continue
        if card is JOKER:
            raise Illegal(
                f"The deck has {counted(copies, 'joker')}.", f"Add --with jokers={min(count, 2)}.", rule="card"
            )
        if not copies:
            raise Illegal(f"{card.face} is not in this game's deck.", advice, rule="card")
        fault = "is in two places" if copies == 1 else f"is named {count} times"
        raise Illegal(f"{card.face} {fault}.", advice, rule="card")


def _read_hand(layout: Layout, text: str, place: str, unfinished: bool) -> Shown:
    name, _, cards = text.rpartition(":")
    has_unknown = unfinished and _UNKNOWN in cards
    hole, slash, up = (cards.replace(_UNKNOWN, " ") if has_unknown else cards).partition("/")
    hand = Shown(
        hole=read_cards(hole, suitless=True), up=read_cards(up, suitless=True), name=name.strip().strip('"') or place
    )
    if not (hand.cards or has_unknown):
        raise Unreadable(f"{quote(text)} has no cards.", 'Write a hand as in "Ann: As Kd 7h 7c 2s".', rule="card")
    if division := layout.rules.plan.division:
        if (len(hand.hole), len(hand.up)) != division.sizes:
            sizes = " / ".join(counted(size, "card") for size in division.sizes)
            raise Unreadable("Each hand is divided in two here.", f"Write it as {sizes}.", rule="card")
        return Shown(hole=hand.cards, second_hand=tuple(hand.up), name=hand.name)
    if layout.hole_matters and layout.rules.plan.shows_cards and hand.cards and not slash:
        example = '"Ann: 4h / 4c 4d 9s 9d"'
        raise Unreadable(
            "It matters here which cards are face down.", f"Put them first, before a /, as in {example}.", rule="card"
        )
    return hand


def _common_cards(rules: Rules, hands: list[Shown], unfinished: bool) -> list[Card]:
    """In a game with one board, cards that are written in every hand are that board."""
    if len(hands) < 2 or len({(group, step.wild) for group, step in rules.plan.places}) != 1:
        return []
    common = [card for card in hands[0].hole if card.suit and all(card in hand.hole for hand in hands)]
    if unfinished and any(len(hand.cards) - len(common) < rules.plan.cards_each for hand in hands):
        return []  # more likely a slip than a board
    for hand in hands:
        hand.hole = [card for card in hand.hole if card not in common]
    return common


def _lay_out(layout: Layout, shared: list[Card]) -> None:
    plan = layout.rules.plan
    places = plan.places or [("board", steps.Board())] * len(shared)
    if len(shared) > len(places):
        raise _wrong_board(layout.rules)
    for card, (group, step) in zip(shared, places, strict=False):
        layout.add_shared(card, group, step)


def _wrong_board(rules: Rules) -> Unreadable:
    takes = counted(len(rules.plan.places), "shared card")
    return Unreadable(f"{rules.game.title} has {takes}.", "Give them after --board, in the order dealt.", rule="card")
