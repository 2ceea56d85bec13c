"""The odds of some hands that are typed in, with no session."""

from collections import Counter

from referee.analysis.judge import Shown, read_hands
from referee.core.cards import read_cards
from referee.core.errors import Unreadable
from referee.core.words import counted, listed
from referee.engine.assumptions import about_the_play, about_the_showdown
from referee.engine.player import Holding
from referee.engine.strength import Layout
from referee.odds import to_come
from referee.odds.question import OddsQuestion, ToMiddle
from referee.odds.to_come import FullDeal, Unfinished
from referee.rulebook import steps
from referee.rulebook.rules import Rules

MOST_HANDS = 23  # as many as one deck can deal two cards and a board


def ask(rules: Rules, typed: list[str], board: str = "", dead: str = "") -> OddsQuestion:
    """Pose the odds of hands written as `judge` takes them. Each is dealt up to what the game gives it."""
    to_come.check_has_odds(rules)
    least = 1 if rules.plan.has(steps.Dummy) else 2
    if not least <= len(typed) <= MOST_HANDS:
        advice = 'A hand that is not known is `??`, as in "Ann: As Ah" "Bob: ??".'
        raise Unreadable(f"Odds are for 2 to {MOST_HANDS} hands.", advice, rule="usage")
    layout, gone = Layout(rules), read_cards(dead)
    layout.playing_for = next((step.shares for step in rules.plan.each(steps.PlayFor)), ())
    hands = read_hands(layout, typed, board, gone, unfinished=True)
    deal = to_come.full_deal(layout, len(hands))
    assumed = _guess_the_deal(deal, layout, hands) if rules.plan.has(steps.OpenPlay) else _odd_sizes(deal, rules, hands)
    middle = to_come.shared_to_come(layout, deal) + _table_cards(deal, layout, hands, assumed)
    unfinished = {hand.name: _unfinished(rules, deal, hand) for hand in hands}
    if rules.plan.has(steps.Draw) and any(hand.down + hand.up for hand in unfinished.values()):
        assumed.append(f"The cards given are kept, and each hand is dealt up to {deal.cards}.")
    named = Counter([*layout.shared_cards, *gone, *(card for hand in hands for card in hand.cards)])
    return to_come.question_of(
        layout,
        unfinished,
        middle,
        list((rules.copies - named).elements()),
        dummy=Unfinished(Holding(), deal.dummy, 0) if deal.dummy else None,
        pots=[tuple(unfinished)],
        assumed=[*assumed, *about_the_play(layout), *about_the_showdown(layout)],
    )


def _guess_the_deal(deal: FullDeal, layout: Layout, hands: list[Shown]) -> list[str]:
    """With no game to go by, the cards suggest one. Returns what was taken for granted."""
    longest = max(len(hand.cards) for hand in hands)
    if not layout.shared and any(hand.up for hand in hands):
        deal.cards, deal.up = max(7, longest), 4
        guess = f"stud: each hand ends with {deal.cards} cards"
    elif layout.shared or longest <= 2:
        deal.cards, deal.shared = max(2, longest), [ToMiddle(steps.Board(), "board")] * 5
        like = "hold'em" if deal.cards == 2 else f"hold'em with {deal.cards} hole cards"
        guess = f"{like}: five cards are shared"
    else:
        deal.cards = max(5, longest)
        guess = f"plain poker: each hand ends with {deal.cards} cards"
    return [f"No game was named, so this is {guess}, and any five play."]


def _odd_sizes(deal: FullDeal, rules: Rules, hands: list[Shown]) -> list[str]:
    for hand in hands:
        to_come.check_discarded(rules, deal, hand.name, len(hand.cards))
    if to_come.gains_cards(rules.plan):
        return []
    return [
        f"{hand.name} plays all {len(hand.cards)} cards, although the game deals {deal.cards}."
        for hand in hands
        if len(hand.cards) > deal.cards
    ]


def _table_cards(deal: FullDeal, layout: Layout, hands: list[Shown], assumed: list[str]) -> list[ToMiddle]:
    """Those that are still to be turned. The cards given may show that some were turned already."""
    held, shared = min(deal.cards, max(len(hand.cards) for hand in hands)), len(layout.shared_cards)
    later = [card for card in deal.table_cards if card.held >= held and card.shared >= shared]
    if layout.rules.plan.has(steps.OpenPlay):
        later = deal.table_cards
    for cards, words in (
        ([card for card in deal.table_cards if card not in later], "turned already, and left out here"),
        (later, "still to be turned"),
    ):
        if places := to_come.with_effect(cards):
            effects = dict.fromkeys("discarded" if place.discards else "wild" for place in places)
            what = f"{counted(len(places), 'card')} whose rank is {listed(effects, 'or')}"
            assumed.append(f"The table has {what}, {words}.")
    return to_come.with_effect(later)


def _unfinished(rules: Rules, deal: FullDeal, hand: Shown) -> Unfinished:
    thrown = sum(draw.fewer for draw in rules.plan.each(steps.Draw))  # and never replaced
    more = max(0, deal.cards - len(hand.cards))
    if more <= thrown:
        more = 0
    up = min(more, max(0, deal.up - len(hand.up)))
    return Unfinished(hand, more - up, up)
