"""The table now: boards, pot, and what comes next."""

from collections.abc import Iterable

from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.table import Table as Grid
from rich.text import Text

from referee.cli.terminal import text
from referee.core.cards import Card, faces, of_rank
from referee.core.money import cash
from referee.core.words import listed
from referee.engine.ask import Ask
from referee.engine.danger import danger
from referee.engine.engine import Engine
from referee.engine.hand import Hand
from referee.engine.player import Player
from referee.notation.writer import write_name


def cards_text(cards: Iterable[Card], wild: frozenset[Card] = frozenset()) -> Text:
    """A star marks a wild card, so that nothing hangs on colour."""
    return Text(" ").join(
        Text(card.face + "*" * (card in wild), ("red" if card.suit in "dh" else "") + " bold" * (card in wild))
        for card in cards
    )


def table_view(engine: Engine) -> RenderableType:
    return _hand_view(engine.hand, engine) if engine.hand else _between_hands(engine)


def _hand_view(hand: Hand, engine: Engine) -> RenderableType:
    layout, currency = hand.layout, engine.currency
    title = (engine.night.call and engine.night.call.title) or hand.rules.game.title
    heading = [f"Hand {hand.number}: {title}", f"pot {cash(hand.pot, currency)}"]
    if hand.deck.stub < len(hand.deck.cards):
        heading.append(f"deck {hand.deck.stub}")
    if wilds := _wild_words(hand):
        heading.append(f"wild* {wilds}")
    parts: list[RenderableType] = [text(" · ".join(heading), "bold")]
    for group, cards in layout.shared.items():
        parts.append(Text.assemble(text(f"  {group}: "), cards_text(cards, layout.wild)))
    if hand.to_beat:
        parts.append(Text.assemble("  to beat: ", cards_text([hand.to_beat], layout.wild)))
    grid = Grid.grid(padding=(0, 2))
    grid.add_column(max_width=16, no_wrap=True, overflow="ellipsis")
    grid.add_column(no_wrap=True, style="dim")
    grid.add_column(overflow="fold")
    grid.add_column(max_width=26)
    grid.add_column(no_wrap=True, style="dim")
    for player in hand.live:
        turn = engine.ask is not None and engine.ask.player is player
        grid.add_row(text(f"{'>' * turn:2}{player.name}", "bold" * turn), *_player_cells(hand, player))
    parts.append(grid)
    if out := [player.name for player in hand.players if not player.live]:
        parts.append(text(f"  out: {', '.join(out)}", "dim"))
    return Group(*parts)


def _player_cells(hand: Hand, player: Player) -> list[Text]:
    way = "low" if hand.toggles.split == "low" else "high"
    board = cards_text(player.up + player.hole * player.shown, hand.layout.board_wild(way))
    board.append(" ??" * player.missed)
    down = 0 if player.shown else player.down
    notes = [
        "deals" * (player is hand.players[-1]),
        f"bet {hand.cash(player.bet)}" * bool(player.bet),
        "" if player.stack is None else f"has {hand.cash(player.stack)}" if player.stack else "all in",
        player.declared,
    ]
    best = hand.layout.best(player, hand.layout.share(way)) if player.shown else hand.layout.board(player, way)
    return [
        text(f"{down} down" * bool(down)),
        board,
        text(best.name if player.up or player.shown else ""),
        text(", ".join(filter(None, notes))),
    ]


def _wild_words(hand: Hand) -> str:
    wild = hand.toggles.wild
    words = [_short(hand.layout.wild), "lowest" * wild.lowest, "low hole" * wild.low_hole]
    words += [f"{_short(share.wild)} for {share.name}" for share in hand.rules.plan.shares if share.wild]
    return ", ".join(filter(None, words))


def _short(cards: Iterable[Card], among: Iterable[Card] | None = None) -> str:
    """A whole rank goes by its letter. With `among`, a rank is whole when none of it there is left out."""
    cards, words = set(cards), []
    for card in sorted(cards, key=lambda card: (card.rank, card.suit)):
        whole = of_rank(card.rank) if among is None else of_rank(card.rank).intersection(among)
        words.append(card.face[:-1] if whole <= cards and len(whole) > 1 else card.face)
    return " ".join(dict.fromkeys(words))


def _between_hands(engine: Engine) -> RenderableType:
    night, currency = engine.night, engine.currency
    if not night.seats:
        return text("Nobody is seated yet.", "bold")
    heading = f"After hand {night.hands}" if night.hands else "No hand yet"
    if night.carried:
        heading += f" · {cash(night.carried.amount, currency)} is carried in {night.carried.game}"
    seats = [
        f"{seat.name} {cash(seat.won, currency, signed=True) * bool(night.hands)}".strip()
        + " (away)" * (not seat.present)
        for seat in night.seats
    ]
    return Group(text(heading, "bold"), Columns(map(text, seats), padding=(0, 3)))


def danger_line(engine: Engine) -> Text | None:
    found = engine.play and danger(engine.play)
    if not (found and engine.hand):
        return None
    unseen = engine.hand.deck.cards - engine.hand.deck.seen
    costs = [f"{cash(price, engine.currency)} for {_short(cards, unseen)}" for price, cards in found.prices.items()]
    parts = [*costs[:3], *["..."] * (len(costs) > 3)] or ["no card costs anything"]
    if found.killers:
        parts.append(f"{_short(found.killers)} is still out")
    elif found.killers_gone:
        parts.append(f"{faces(found.killers_gone)} is gone")
    return text(f"Danger: {' · '.join(parts)}", "yellow")


def next_words(engine: Engine) -> str:
    """What the dealer can type now."""
    night = engine.night
    if engine.ask and engine.hand:
        choices = engine.ask.choices(engine.currency, engine.hand.toggles.raise_means)
        who = engine.ask.player.name if engine.ask.player else "The table"
        return f"{who} {engine.ask.what}: {listed(choices, 'or')}{_also(engine.ask)}"
    if not night.seats:
        return "Seat the players clockwise, ending with the first dealer: seat Ann Bob Cy"
    if night.carried:
        return "Type hand to deal for the carried pot, or chop to share it"
    if night.call:
        return f"Type hand for {night.call.game} again, or hand GAME for another"
    return "Call a game, as in: hand five-card-draw (type games for the list)"


def _also(ask: Ask) -> str:
    """Where several answer at once, how to enter the others."""
    if ask.player is None or len(ask.others) < 2:
        return ""
    first = ask.moves[0]
    if first.verb == "show" and first.most > 1:
        return f", in any order ({write_name(ask.player.name)} As Kd ...)"
    return f", then {', '.join(other.name for other in ask.others if other is not ask.player)}"


def status_view(engine: Engine) -> RenderableType:
    return Group(table_view(engine), *filter(None, [danger_line(engine)]), text(f"{next_words(engine)}.", "bold"))
