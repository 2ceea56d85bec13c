"""Making a view. This is the one place where secrets are kept from the table's state."""

from collections.abc import Iterable, Mapping
from itertools import groupby

from referee.core.cards import RANKS, Card, faces, of_rank
from referee.core.money import CHIPS
from referee.engine.engine import Engine
from referee.engine.hand import Hand
from referee.engine.mechanics.answers import Answers
from referee.engine.mechanics.display import OnDisplay
from referee.engine.mechanics.dividing import must_divide
from referee.engine.mechanics.dummy import DummyHand
from referee.engine.mechanics.next_card import next_card
from referee.engine.mechanics.showing import moves_after
from referee.engine.moves import Move
from referee.engine.play import Play
from referee.engine.player import Player
from referee.engine.pots import pots
from referee.engine.secrets import Viewer
from referee.engine.strength import Strength
from referee.odds.question import percent
from referee.ranking import is_wild
from referee.rulebook.hands import WildRule
from referee.rulebook.steps import Between
from referee.rulebook.words import wild_rule_words
from referee.table.view.boards import board_views
from referee.table.view.model import (
    BestHand,
    CardGroup,
    CardView,
    CarriedView,
    Chance,
    DangerView,
    HandView,
    PlayerView,
    PotView,
    Price,
    SeatView,
    TurnView,
    View,
)
from referee.table.view.result import result_of
from referee.table.view.tournament import tournament_view


def view_of(
    engine: Engine,
    entry: int,
    viewer: Viewer,
    finished: Iterable[str] = (),
    unrecorded: Mapping[str, int] | None = None,
) -> View:
    """Make one viewer's view. `unrecorded` has each seat's result beyond the recorded hands, by its id."""
    unrecorded = unrecorded or {}
    night, play = engine.night, engine.play
    tournament = tournament_view(night, engine.currency)
    is_cleared = tournament and not (engine.last_hand and engine.last_hand.in_chips)  # of the cash game's last hand
    seats = tuple(
        SeatView(
            id=seat.id,
            name=seat.name,
            present=seat.present,
            won=seat.won,
            net=seat.won + unrecorded.get(seat.id, 0) + night.won_in_tournaments(seat.id),
            chips=seat.chips if seat.bought_in else None,
            moves=() if is_cleared else _moves_of(engine, seat.id, viewer),
        )
        for seat in night.seats
        if not seat.visitor
    )
    return View(
        entry=entry,
        viewer="dealer" if viewer.is_dealer else "seat" if viewer.seat else "room",
        seat=viewer.seat,
        currency=CHIPS if tournament else engine.currency,
        pot=engine.pot,
        hands_dealt=night.hands,
        last_game=night.last_game.game if night.last_game else None,
        carried=CarriedView(night.carried.game, night.carried.amount) if night.carried else None,
        gap=night.gap,
        kitty=engine.kitty,
        seats=seats,
        hand=hand_view(play.hand, viewer) if play else None,
        last_hand=hand_view(engine.finished, viewer) if engine.finished and not play and not is_cleared else None,
        result=None if is_cleared else result_of(engine),
        turn=_turn_view(play, viewer) if play else None,
        table_moves=tuple(play.moves(None)) if play and viewer.is_dealer else (),
        finished=tuple(finished),
        tournament=tournament,
        is_over=night.all_cashed_out and not (play or engine.pot or tournament),
    )


def _moves_of(engine: Engine, seat: str, viewer: Viewer) -> tuple[Move, ...]:
    hand = engine.last_hand
    player = next((player for player in hand.players if player.seat.id == seat), None) if hand else None
    if not (hand and player and (viewer.is_dealer or viewer.seat == seat)):
        return ()
    if not engine.play:
        return tuple(moves_after(hand, player))
    if _knows_hole_cards(viewer, player):
        return tuple(engine.play.moves(player))
    return tuple(engine.play.apparent_moves(player))


def _knows_hole_cards(viewer: Viewer, player: Player) -> bool:
    return viewer.seat == player.seat.id or (viewer.is_dealer and not player.told_by_phone)


def _turn_view(play: Play, viewer: Viewer) -> TurnView:
    turn, player = play.turn, play.turn.player
    moves = play.mechanic.awaited(turn)
    if player and _knows_hole_cards(viewer, player):
        moves = [move for move in moves if not move.barred_by_hole_cards]
    else:
        moves = [move.as_others_see_it() for move in moves]
    return TurnView(
        seat=player.seat.id if player else None,
        player=player.name if player else None,
        what=turn.what,
        owes=turn.owes,
        moves=tuple(moves),
        then=tuple(other.name for other in turn.at_once if other is not player),
        sealed=turn.sealed,
        danger=_danger_view(play),
        next_card=_chances(play),
        deadline=turn.deadline,
    )


def _danger_view(play: Play) -> DangerView | None:
    if not (danger := play.mechanic.danger()):
        return None
    unseen = play.hand.deck.unseen
    prices = tuple(Price(cost, in_short(cards, unseen)) for cost, cards in danger.prices.items())
    return DangerView(prices, in_short(danger.killers), faces(danger.killers_gone))


def _chances(play: Play) -> tuple[Chance, ...]:
    if not (play.hand.toggles.next_card_odds and (card := next_card(play))):
        return ()
    counts = {
        "kills": card.kills,
        "matches the pot": card.matches,
        "costs money": card.costs,
        "takes the lead": card.leads,
    }
    return tuple(
        Chance(what, count, card.unseen, percent(count / card.unseen))
        for what, count in counts.items()
        if count is not None and card.unseen
    )


def hand_view(hand: Hand, viewer: Viewer) -> HandView:
    """A hand in play, or one that has ended."""
    layout, deck, toggles = hand.layout, hand.deck, hand.toggles
    return HandView(
        number=hand.number,
        game=hand.rules.game.name,
        title=hand.title,
        partly_recorded=hand.record.partial,
        stub=deck.stub if deck.stub < deck.size else None,
        wilds=_wilds_in_short(hand),
        shared=tuple(_shared(hand)),
        boards=tuple(board_views(hand)),
        table_cards=tuple(CardGroup(name, _cards(cards, layout.wild)) for name, cards in _table_cards(hand) if cards),
        players=tuple(_player_view(hand, player, viewer) for player in hand.players),
        pots=() if hand.ending else tuple(_pot_views(hand)),
        unseen=tuple(deck.unseen),
        chip=toggles.chip,
        usual_bet=max(toggles.min_bet, toggles.max_bet or 0, toggles.ante, *(player.bet for player in hand.players)),
    )


def _table_cards(hand: Hand) -> Iterable[tuple[str, list[Card]]]:
    for name, turned in groupby(hand.layout.table_cards, key=lambda pair: pair[0]):
        yield name, [card for _, card in turned]
    yield "the display", hand.state(OnDisplay).cards
    yield "the dummy", hand.state(DummyHand).seen


def _shared(hand: Hand) -> Iterable[CardGroup]:
    for run, layout in enumerate(hand.runs, 1):
        for name, cards in layout.shared.items():
            playing = _cards((card for card in cards if card not in layout.off_the_board), layout.wild)
            yield CardGroup(f"{name}, run {run}" if hand.earlier_runs else name, playing)


def _pot_views(hand: Hand) -> Iterable[PotView]:
    return (PotView(pot.name, pot.amount, tuple(player.name for player in pot.claimants)) for pot in pots(hand))


def _player_view(hand: Hand, player: Player, viewer: Viewer) -> PlayerView:
    answers, layout = hand.state(Answers), hand.layout
    wild = layout.board_wild(player, "low" if hand.toggles.split == "low" else "high")
    exposed = hand.deck.exposed(player) if player.live else []
    hole = player.hole if _knows_hole_cards(viewer, player) else exposed
    knows_answer = not answers.unheard or viewer.seat == player.seat.id
    return PlayerView(
        seat=player.seat.id,
        name=player.name,
        live=player.live,
        killed=player.killed,
        deals=player is hand.players[-1],
        board=_cards(player.up + player.hole if player.shown else player.up, wild),
        missed=player.missed,
        down=player.down - len(player.hole) if player.shown else player.down,
        hole=() if player.shown else _cards(hole, wild),
        best=_best_hands(hand, player),
        bet=player.bet,
        paid=player.paid,
        stack=player.stack,
        legs=hand.legs.count(player.seat.id),
        answered=player in answers.said,
        answer=answers.said.get(player, "") if knows_answer else "",
    )


def _best_hands(hand: Hand, player: Player) -> tuple[BestHand, ...]:
    layout, shares = hand.layout, hand.layout.shares
    found: list[tuple[str, Strength | None]]
    if hand.rules.plan.has(Between):
        found = []
    elif player.shown and not must_divide(hand, player):
        found = [(share.name, layout.strength(player, share)) for share in shares]
    else:
        ways = dict.fromkeys(share.way for share in shares if share.is_ranked) if player.up else {}
        found = [(way, layout.showing([player], way)[0]) for way in ways]
    return tuple(BestHand(share, best.name, best.spelled) for share, best in found if best)


def _cards(cards: Iterable[Card], wild: frozenset[Card]) -> tuple[CardView, ...]:
    return tuple(CardView(card, is_wild(card, wild)) for card in cards)


def _wilds_in_short(hand: Hand) -> tuple[str, ...]:
    wild = hand.toggles.wild
    words = [in_short(hand.layout.wild), "lowest" if wild.lowest else "", "low hole" if wild.low_hole else ""]
    words += [f"{in_short(share.wild)} for {share.name}" for share in hand.rules.plan.shares if share.wild]
    bugs = frozenset[Card]().union(*(share.bugs for share in hand.rules.plan.shares))
    if bugs := bugs - hand.layout.wild - hand.layout.cancelled:
        words.append(f"{in_short(bugs)} for aces, straights and flushes")
    words += [_rule_in_short(hand, rule) for rule in hand.rules.plan.wilds]
    words += [f"{in_short(player.wild)} for {player.name}" for player in hand.live if player.wild]
    return tuple(filter(None, words))


def _rule_in_short(hand: Hand, rule: WildRule) -> str:
    """A rank that goes by the number of cards is named, while everyone has as many."""
    counts = {player.card_count for player in hand.live}
    if rule == WildRule(which="card_count") and len(counts) == 1 and counts <= set(RANKS.values()):
        return in_short(of_rank(*counts))
    return wild_rule_words(rule)


def in_short(cards: Iterable[Card], among: Iterable[Card] | None = None) -> str:
    """A whole rank goes by its letter. With `among`, a rank is whole when none of it there is left out."""
    cards, words = set(cards), []
    for card in sorted(cards, key=lambda card: (card.rank, card.suit)):
        whole = of_rank(card.rank) if among is None else of_rank(card.rank).intersection(among)
        words.append(card.face[:-1] if whole <= cards and len(whole) > 1 else card.face)
    return " ".join(dict.fromkeys(words))
