"""One showdown at a time, ruled on as at the table. It fits any game, and is far slower than a batch."""

from collections.abc import Sequence

import numpy as np

from referee.core.cards import Card, of_rank
from referee.engine.player import Holding
from referee.engine.strength import Layout
from referee.engine.verdicts import by_part, decide
from referee.odds.deals import Deals, Parts
from referee.odds.question import OddsQuestion, ToHand
from referee.odds.to_come import copy_of
from referee.ranking import at_least
from referee.rulebook import steps
from referee.rulebook.hands import Share


def _throw_away(layout: Layout, hands: list[Holding], step: steps.TableCard, rank: int) -> None:
    """Take a rank out of the cards that are dealt before this step. Those that come after it play."""
    played = layout.rules.plan.every_step
    before = played[: played.index(step)]
    deals = [each for each in before if isinstance(each, steps.Deal)]
    down, up = sum(deal.down for deal in deals), sum(deal.up for deal in deals)
    for hand in hands:
        hand.hole[:down] = [card for card in hand.hole[:down] if card.rank != rank]
        hand.up[:up] = [card for card in hand.up[:up] if card.rank != rank]
    if step.discard_shared:
        shared = sum(each.cards_shared for each in before if isinstance(each, steps.Board))
        layout.off_the_board |= of_rank(rank).intersection(layout.shared_cards[:shared])


class OneByOne:
    at_once = 16  # deals, between which the work can pause

    def __init__(self, question: OddsQuestion) -> None:
        self.question = question
        self.places = question.places
        plan = question.layout.rules.plan
        self.needs = None if plan.high_needs else next((each.needs for each in plan.each(steps.Showdown)[-1:]), None)

    @property
    def cost(self) -> float:
        """Roughly, in microseconds for each deal."""
        question = self.question
        hands = sum(len(pot) + bool(question.layout.dummy) for pot in question.contested)
        return 20 + hands * sum(map(self._cost_of, question.layout.shares))

    def _cost_of(self, share: Share) -> float:
        layout, choices = self.question.layout, self.question.choices(share)
        cost = 100 + 2.5 * choices if share.from_hole else 25.0 * choices
        if share.adds_to:
            cost *= 5
        if layout.rules.toggles.fewer_wilds_win:
            cost *= 3
        if any(rule.which.startswith("any") for rule in layout.rules.plan.wilds):
            cost *= 6
        return cost

    def parts(self, deals: Deals) -> list[Parts]:
        question, rows = self.question, []
        for deal in deals.T.tolist():
            layout, hands = self._dealt([question.stub[at] for at in deal])
            rows.append(
                [self._showdown(layout, [hands[question.hands[name]] for name in pot]) for pot in question.contested]
            )
        return [np.array(pot).T for pot in zip(*rows, strict=True)]

    def _dealt(self, cards: list[Card]) -> tuple[Layout, dict[Holding, Holding]]:
        """The table with these cards dealt, and what became of each holding."""
        layout = self.question.layout.copy()
        hands = {hand: copy_of(hand, hand.hole) for hand in (*self.question.hands.values(), layout.dummy) if hand}
        layout.dummy = layout.dummy and hands[layout.dummy]
        thrown_once = []
        for place, card in zip(self.places, cards, strict=True):
            if isinstance(place, ToHand):
                hand = hands[place.holding]
                (hand.up if place.face_up else hand.hole).append(card)
            elif isinstance(place.step, steps.Board):
                layout.add_shared(card, place.group, place.step)
            elif isinstance(place.step, steps.TableCard) and place.discards and not place.step.lasts:
                thrown_once.append((place.step, card.rank))
            elif isinstance(place.step, steps.TableCard) and place.discards:
                layout.barred |= of_rank(card.rank)
                layout.off_the_board |= of_rank(card.rank) if place.step.discard_shared else frozenset()
            else:
                layout.named_wild |= of_rank(card.rank)
        for step, rank in thrown_once:
            _throw_away(layout, list(hands.values()), step, rank)
        return layout, hands

    def _showdown(self, layout: Layout, hands: Sequence[Holding]) -> list[float]:
        """Each hand's part of one pot. They are all nothing if the pot stays."""
        payout, parts = layout.rules.plan.payout, dict.fromkeys(hands, 0.0)
        if self.needs and not any(at_least(layout.high(hand), *self.needs) for hand in hands):
            return list(parts.values())
        verdicts = decide(layout, hands).verdicts
        if not verdicts and payout.unclaimed == "share":
            return [1 / len(hands)] * len(hands)
        equal_parts = by_part(verdicts)
        for part in equal_parts:
            for verdict in part:
                for winner in verdict.winners:
                    parts[winner] += 1 / (len(equal_parts) * len(part) * len(verdict.winners))
        if payout.sweep and (sum(map(bool, parts.values())) > 1 or len(verdicts) < len(layout.shares)):
            return [0.0] * len(hands)
        return list(parts.values())
