"""The question that a hand in play poses, from the cards that everyone has seen."""

from referee.core.verbs import Verb
from referee.engine.assumptions import assumptions_in
from referee.engine.hand import Hand, Phase
from referee.engine.mechanics.answers import Answers
from referee.engine.mechanics.asking import left_to_ask
from referee.engine.mechanics.dividing import must_divide
from referee.engine.mechanics.dummy import DummyHand
from referee.engine.mechanics.runs import AgreedRuns
from referee.engine.mechanics.shared import TurningBoard
from referee.engine.mechanics.stub import still_to_come
from referee.engine.moves import Cards, MissedCards
from referee.engine.play import Play
from referee.engine.player import Holding, Player
from referee.engine.pots import pots
from referee.engine.strength import EXTRA, Layout
from referee.odds import to_come
from referee.odds.question import OddsQuestion, ToMiddle
from referee.odds.to_come import FullDeal, Unfinished, no_odds
from referee.rulebook import steps


def questions_in(play: Play) -> list[OddsQuestion]:
    """One for each time that the board is run. Raises `Illegal` where there are no odds to give."""
    hand = play.hand
    if hand.phase is not Phase.SHOWDOWN:
        to_come.check_has_odds(hand.rules)
        if hand.rules.plan.has(steps.OpenPlay):
            raise no_odds("The referee does not know this game, so it cannot give odds.")
    if hand.rules.plan.division and any(must_divide(hand, player) or player.unknown for player in hand.live):
        raise no_odds("The odds hang on how each hand is divided.", "Ask once every hand is shown in its two parts.")
    for _, share in left_to_ask(hand):
        raise no_odds(f"Only the table can judge the {share.name} share.", "Ask once it has said who wins that.")
    runs = hand.state(AgreedRuns)
    later = [runs.start] * runs.to_come if runs.start else []
    return [_question(play, layout.copy()) for layout in (*hand.runs, *later)]


def all_face_up(hand: Hand) -> bool:
    """Whether the betting is over and everyone has seen every hand."""
    seen = all(player.hidden == len(hand.deck.exposed(player)) for player in hand.live)
    dealt = all(player.cards for player in hand.live)
    return seen and dealt and len(hand.live) > 1 and (hand.betting_is_over or hand.phase is Phase.SHOWDOWN)


def _question(play: Play, layout: Layout) -> OddsQuestion:
    hand = play.hand
    players = hand.live if hand.state(Answers).unheard else play.mechanic.still_in
    claims = [[each for each in pot.claimants if each in players] or pot.claimants[-1:] for pot in pots(hand)]
    deal = to_come.full_deal(layout, len(players))
    middle: list[ToMiddle] = []
    if hand.phase is not Phase.SHOWDOWN or hand.state(AgreedRuns).start:
        middle = to_come.shared_to_come(layout, deal) + to_come.with_effect(deal.table_cards[len(layout.table_cards) :])
    # In a short deck, a shared card stands in for one to each player.
    board = play.mechanic
    if isinstance(board, TurningBoard) and board.spec not in hand.rules.plan.every_step and not deal.shared:
        middle.append(ToMiddle(board.spec, board.groups[0]))
    shared = len(layout.shared_cards) + sum(isinstance(place.step, steps.Board) for place in middle)
    deal.cards -= max(0, shared - len(layout.shared.get(EXTRA, ())) - len(deal.shared))
    return to_come.question_of(
        layout,
        {player.name: _unfinished(play, player, deal) for player in players},
        middle,
        hand.deck.unseen,
        dummy=_dummy(hand, deal),
        pots=[tuple(player.name for player in pot) for pot in claims or [players]],
        assumed=assumptions_in(hand),
    )


def _unfinished(play: Play, player: Player, deal: FullDeal) -> Unfinished:
    hand, held = play.hand, player.card_count
    known = to_come.copy_of(player, hand.deck.exposed(player))
    size = held
    if hand.phase is not Phase.SHOWDOWN:
        to_come.check_discarded(hand.rules, deal, player.name, len(known.cards) - player.extra)
        size = _size_at_the_end(play, player, deal)
    unknown = max(0, size - len(known.cards))
    up_to_come = deal.up + player.extra_up - len(player.up) - player.missed
    up = min(unknown, player.missed + max(0, min(size - held, up_to_come)))
    return Unfinished(known, unknown - up, up)


def _size_at_the_end(play: Play, player: Player, deal: FullDeal) -> int:
    hand, plan = play.hand, play.hand.rules.plan
    steals = any(trigger.then == "steal" for trigger in plan.triggers)
    has_lost = steals or bool(hand.layout.barred) or any(draw.fewer for draw in plan.each(steps.Draw))
    size = player.card_count + _up_cards_due(play, player) + still_to_come(hand)
    if has_lost:
        return size
    if size > deal.cards + player.extra and not to_come.gains_cards(plan):  # so some have yet to be thrown away
        if player.shown:
            raise to_come.yet_to_discard(player.name)
        return deal.cards + player.extra
    return max(size, deal.cards + player.extra)


def _up_cards_due(play: Play, player: Player) -> int:
    """Those of the street being dealt that have yet to be named."""
    moves = (move for move in play.moves(player) if isinstance(move, Cards) and not isinstance(move, MissedCards))
    dealt = (move.due for move in moves if move.verb is Verb.UP and move.is_dealt)
    return 0 if play.hand.rules.plan.has(steps.Hit) else max(dealt, default=0)


def _dummy(hand: Hand, deal: FullDeal) -> Unfinished | None:
    dummy = hand.state(DummyHand)
    size = dummy.count if hand.phase is Phase.SHOWDOWN else max(dummy.count, deal.dummy)
    return Unfinished(Holding(hole=list(dummy.seen)), size - len(dummy.seen), 0) if size else None
