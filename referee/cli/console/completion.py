"""Tab offers only what is legal now."""

import re
from collections.abc import Callable, Iterable, Iterator

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from referee.cli.console.commands import QUESTIONS
from referee.core.cards import DECK, cards_in
from referee.core.errors import Refusal
from referee.core.money import decimal
from referee.core.words import caseless, printable
from referee.engine.ask import NO_LIMIT, Ask
from referee.engine.hand import Hand
from referee.notation.vocabulary import TAKE_CARDS, VERBS
from referee.notation.writer import write_name
from referee.table.table import Table

_ANY_TIME = ("seat", "set", "note", "rename", *QUESTIONS)
_CORRECTIONS = ("undo", "amend", "strike", "insert")
_IN_A_HAND = ("allow", "kill", "pot", "chop", "misdeal")
_ANYONE = ("buyin", "cashout", "give", "owe")


class Legal(Completer):
    def __init__(self, table: Callable[[], Table]) -> None:
        self.table = table

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        *earlier, entry = document.text_before_cursor.split(";")
        *before, word = re.findall(r'"[^"]*"?|\S+', entry) + [""] * (not entry or entry[-1].isspace())
        if earlier:  # the table will have moved on by then
            return
        for option in dict.fromkeys(offers(self.table(), before, started=bool(word))):
            if caseless(option).lstrip('"').startswith(caseless(word).lstrip('"')) and option == printable(option):
                yield Completion(option, -len(word))


def offers(table: Table, before: list[str], *, started: bool) -> Iterable[str]:
    """The words that may follow these. With nothing typed, only what the table waits for."""
    engine = table.engine
    hand, ask, night = engine.hand, engine.ask, engine.night
    names = [write_name(seat.name) for seat in night.seats]
    if not before:
        dealing = ["hand"] + ["chop"] * bool(night.carried) if len(night.seats) > 1 else ["seat"]
        awaited = [move.verb for move in ask.moves] if ask else dealing
        if not started:
            return awaited
        others = [
            *_ANY_TIME,
            *_CORRECTIONS * bool(len(table.record)),
            *_IN_A_HAND * bool(hand),
            *["gap"] * bool(night.gap),
        ]
        return [*awaited, *names, *others, *_cards(hand, ask)]
    seat = night.named(before[0].strip('":'))
    if seat and len(before) == 1:
        return _for_player(table, seat.id)
    verb, rest = VERBS.get(caseless(before[bool(seat)]), caseless(before[bool(seat)])), before[1 + bool(seat) :]
    if verb in TAKE_CARDS or cards_in(before[-1]):
        return _cards(hand, ask) if started else ()
    if verb in ("hand", "set", "rules"):
        return _for_game(table, verb, rest, names)
    if verb in ("bet", "raise") and ask and hand and not rest:
        to = ask.level * (verb == "raise" and hand.toggles.raise_means == "to")
        bounds = [cents for move in ask.moves if move.verb == verb for cents in (move.least, move.most)]
        return [decimal(cents + to) for cents in bounds if cents < NO_LIMIT]
    if verb in ("kill", "trade") and hand and not rest:
        return [write_name(player.name) for player in hand.live if player.seat is not seat]
    return names if verb in ("rename", "give", "owe", "gap") and not rest else ()


def _cards(hand: Hand | None, ask: Ask | None) -> list[str]:
    if not (hand and ask and any(move.verb in TAKE_CARDS for move in ask.moves)):
        return []
    return [card for card in DECK if card in hand.deck.cards and card not in hand.deck.seen]


def _for_player(table: Table, id: str) -> list[str]:
    play, ask, seat = table.engine.play, table.engine.ask, table.engine.night.seat(id)
    player = play.players.get(id) if play else None
    verbs = [*_ANYONE, "away" if seat.present else "back"]
    if not (ask and player and player.live):
        return [*verbs, "count"]
    asked = [move.verb for move in ask.moves if move.verb not in ("done", "trades", "chop")]
    return asked * (player is ask.player or player in ask.others) + ["holds", "put", "wins", *verbs]


def _for_game(table: Table, verb: str, rest: list[str], names: list[str]) -> list[str]:
    book, night = table.book, table.engine.night
    if verb == "hand" and table.engine.hand:
        return []
    if not rest:
        games = book.games()
        if verb != "hand":
            return [game.name for game in games] + [f"{key}=" for game in games for key in game.toggles] * (
                verb == "set"
            )
        present = sum(seat.present for seat in night.seats)
        return (
            [night.carried.game] if night.carried else [game.name for game in games if game.file.players[0] <= present]
        )
    if rest[-1] in ("dealer", "without"):
        return names
    try:
        game = book.game(rest[0])
    except Refusal:
        return []
    toggles = [toggle for toggle in game.toggles.values() if toggle.name not in game.locked]
    return [f"{toggle.name}=" for toggle in toggles] + ["dealer", "without"] * (verb == "hand")
