"""The shared cards as they lie on the table, with the places that are still face down."""

from collections import Counter
from collections.abc import Iterator

from referee.engine.hand import Ending, Hand
from referee.engine.strength import Layout
from referee.ranking import is_wild
from referee.rulebook.picture import Picture, spread
from referee.table.view.model import BoardView, CardView, PlaceView


def board_views(hand: Hand) -> Iterator[BoardView]:
    """Yield the game's picture, and a plain row for each group that it leaves out, once for each run."""
    for run, layout in enumerate(hand.runs, 1):
        if hand.ending and not layout.shared:
            continue
        planned = Counter(group for group, _ in hand.rules.plan.places)
        sizes = planned | Counter({group: len(cards) for group, cards in layout.shared.items()})
        for name, picture in _pictures(hand.rules.game.file.picture, sizes):
            rows = tuple(
                tuple(_place(hand, layout, *place) if place else None for place in row)
                for row in spread(picture, sizes)
            )
            yield BoardView(f"{name}, run {run}" if hand.earlier_runs else name, rows)


def _pictures(picture: Picture, sizes: Counter[str]) -> Iterator[tuple[str, Picture]]:
    drawn = {group for row in picture for group in row if group in sizes}
    if drawn:
        yield "board", picture
    for group in sizes:
        if group not in drawn:
            yield group, ((group,),)


def _place(hand: Hand, layout: Layout, group: str, index: int) -> PlaceView:
    cards = layout.shared.get(group, [])
    if index >= len(cards):
        return PlaceView(group, None, dead=False, won=())
    card = cards[index]
    won = [share for share, groups in layout.winning_lines if group in groups and hand.ending is Ending.WON]
    return PlaceView(
        group,
        CardView(card, is_wild(card, layout.wild)),
        dead=card in layout.off_the_board,
        won=tuple(dict.fromkeys(won)),
    )
