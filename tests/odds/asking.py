"""Questions about odds, for the tests."""

from referee.analysis.odds import ask
from referee.core.cards import faces
from referee.engine.strength import Layout
from referee.odds.to_come import full_deal
from referee.rulebook.book import Rulebook
from referee.rulebook.loading import load_house
from referee.table.view.odds import Asked, odds_view

BOOK = Rulebook(load_house(None))


def rules_of(game, toggles=""):
    return BOOK.rules(game, what_if=tuple(tuple(pair.split("=")) for pair in toggles.split()))


def odds(*hands, game="other", toggles="", board="", dead="", effort=1):
    return odds_view(Asked([ask(rules_of(game, toggles), list(hands), board, dead)]), effort)


def shares(found):
    return [player.share for player in found.players]


def dealt(rules, random, *, players=2, short=0, board_short=0):
    """Random hands and a board as they would be typed, each so many cards short of the end."""
    deal, deck = full_deal(Layout(rules), players), random.sample(rules.deck, len(rules.deck))
    size = deal.cards or 5
    hands = []
    for _ in range(players):
        if rules.plan.division:
            down, up = rules.plan.division.sizes
        else:
            held = max(1, size - short)
            up = min(deal.up, held - 1)
            down = held - up
        hands.append(" / ".join(faces(deck.pop() for _ in range(count)) for count in (down, up)))
    return hands, faces(deck[: max(0, len(deal.shared) - board_short)])
