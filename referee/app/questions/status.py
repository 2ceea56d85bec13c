"""Show the table: boards, pot, whose turn it is and the legal moves.

Example: referee status
"""

from collections.abc import Iterable
from datetime import UTC, datetime

from referee.app.blocks import paragraphs
from referee.app.question import Question, Syntax
from referee.app.records import Records
from referee.app.report import Audience, Block, Flow, Paragraph, Phrase, Report, Span, Subheading, Tabular
from referee.app.tournament_blocks import clock_words, standing_blocks, what_next
from referee.core.money import cash
from referee.core.verbs import Verb
from referee.core.words import counted, listed
from referee.notation.writer import write_name
from referee.table.view import HandView, PlayerView, TurnView, View
from referee.table.view.model import CardView
from referee.table.view.result import award_words

SYNTAX = Syntax()

_PRICES_SHOWN = 3
_LONGEST_NAME = 14


def answer(record: Records, viewer: Audience, question: Question) -> Report:
    return Report("The table", status_blocks(record.table.view()), record.table.status(datetime.now(UTC)))


def status_blocks(view: View) -> list[Block]:
    return [*table_blocks(view), *next_card_blocks(view), Paragraph(f"{next_words(view)}.", "strong")]


def table_blocks(view: View) -> list[Block]:
    tournament = view.tournament
    if not tournament:
        return _in_a_hand(view, view.hand) if view.hand else _between_hands(view)
    if tournament.finished:
        return standing_blocks(tournament)
    clock = Subheading(clock_words(tournament.clock, datetime.now(UTC)))
    if view.hand:
        return [clock, *_in_a_hand(view, view.hand)]
    return [clock, *_awards(view), *standing_blocks(tournament)]


def _cards(cards: Iterable[CardView]) -> list[Span]:
    """A star marks a wild card, so that nothing depends on color."""
    phrase: list[Span] = []
    for each in cards:
        is_red = each.card.suit in ("d", "h")
        if each.wild:
            face = Span(f"{each.card.face}*", "bad" if is_red else "strong")
        else:
            face = Span(each.card.face, "red" if is_red else "plain")
        phrase += [Span(" "), face]
    return phrase[1:]


def _in_a_hand(view: View, hand: HandView) -> list[Block]:
    heading = [f"Hand {hand.number}: {hand.title}", f"pot {cash(view.pot, view.currency)}"]
    if hand.stub is not None:
        heading.append(f"deck {hand.stub}")
    if hand.wilds:
        heading.append(f"wild* {', '.join(hand.wilds)}")
    blocks: list[Block] = [Subheading(" · ".join(heading))]
    groups = [*hand.shared, *hand.table_cards]
    if groups:
        blocks.append(Flow([[Span(f"{group.name}: "), *_cards(group.cards)] for group in groups], indent=2))
    rows = [_player_row(view, player) for player in hand.players if player.live]
    blocks.append(Tabular(["Player", "Down", "Up", "Shows", "Notes"], rows, unbroken=(0, 1, 4), show_head=False))
    out = [player.name for player in hand.players if not player.live]
    if out:
        blocks.append(Paragraph(f"out: {', '.join(out)}", "soft", indent=2))
    return blocks


def _player_row(view: View, player: PlayerView) -> list[Phrase]:
    name = player.name
    if len(name) > _LONGEST_NAME:
        name = f"{name[: _LONGEST_NAME - 1]}…"
    has_turn = view.turn is not None and view.turn.seat == player.seat
    notes = ["deals"] if player.deals else []
    if player.bet:
        notes.append(f"bet {cash(player.bet, view.currency)}")
    if player.stack is not None:
        notes.append(f"has {cash(player.stack, view.currency)}" if player.stack else "all in")
    if player.legs:
        notes.append(counted(player.legs, "leg"))
    if player.answered:
        notes.append(player.answer or "answered")
    return [
        Span(f"> {name}", "strong") if has_turn else f"  {name}",
        Span(f"{player.down} down" if player.down else "", "soft"),
        [*_cards(player.board), Span(" ??" * player.missed)],
        " / ".join(best.name for best in player.best),
        Span(", ".join(notes), "soft"),
    ]


def _between_hands(view: View) -> list[Block]:
    if not view.seats:
        return [Subheading("Nobody is seated yet.")]
    heading = f"After hand {view.hands_dealt}" if view.hands_dealt else "No hand yet"
    if view.carried:
        heading += f" · {cash(view.carried.amount, view.currency)} is carried in {view.carried.game}"
    has_results = view.hands_dealt or any(seat.net for seat in view.seats)
    seats = []
    for seat in view.seats:
        result = f" {cash(seat.net, view.currency, signed=True)}" if has_results else ""
        seats.append(f"{seat.name}{result}{'' if seat.present or view.is_over else ' (away)'}")
    return [Subheading(heading), *_awards(view), Flow(seats)]


def _awards(view: View) -> list[Block]:
    awards = view.result.awards if view.result else ()
    return list(paragraphs([award_words(each, view.currency) for each in awards], "good"))


def next_card_blocks(view: View) -> list[Block]:
    """What the next card turned could cost, and its chances if the table wants them."""
    turn = view.turn
    lines = []
    if turn and turn.danger:
        danger = turn.danger
        parts = [f"{cash(price.cost, view.currency)} for {price.cards}" for price in danger.prices[:_PRICES_SHOWN]]
        if len(danger.prices) > _PRICES_SHOWN:
            parts.append("...")
        parts = parts or ["no card costs anything"]
        if danger.killers:
            parts.append(f"{danger.killers} is still out")
        elif danger.killers_gone:
            parts.append(f"{danger.killers_gone} is gone")
        lines.append(f"Danger: {' · '.join(parts)}")
    if turn and turn.next_card:
        lines.append("Next card: " + " · ".join(f"{each.percent} {each.what}" for each in turn.next_card))
    return list(paragraphs(lines, "warning"))


def next_words(view: View) -> str:
    """Say what the dealer can type now."""
    if turn := view.turn:
        choices = dict.fromkeys(move.words(view.currency) for move in turn.moves)
        return f"{turn.player or 'The table'} {turn.what}: {listed(choices, 'or')}{_the_others(turn)}"
    if not view.seats:
        return "Seat the players clockwise, ending with the first dealer: seat Ann Bob Cy"
    if view.is_over:
        return "Everyone has cashed out. Type ledger to settle up"
    if view.carried:
        return "Type hand to deal for the carried pot, or chop to share it"
    if view.tournament and not view.tournament.finished:
        return what_next(view.tournament)
    if view.last_game:
        return f"Type hand for {view.last_game} again, or hand GAME for another"
    return "Call a game, as in: hand five-card-draw (type games for the list)"


def _the_others(turn: TurnView) -> str:
    """Say how to enter the others, where several answer at once."""
    if not (turn.player and turn.then):
        return ""
    if turn.moves[0].verb is Verb.SHOW:
        return f", in any order ({write_name(turn.player)} As Kd ...)"
    return f", then {', '.join(turn.then)}"
