"""What a question about a game or some hands is about, where its words leave that to the table."""

from collections.abc import Sequence
from datetime import datetime
from itertools import groupby
from typing import TYPE_CHECKING

from referee.app.question import Flag, Question
from referee.app.records import Records
from referee.core.cards import cards_in
from referee.core.entries import Settings
from referee.core.errors import Unreadable
from referee.rulebook.rules import Rules

if TYPE_CHECKING:
    from referee.table.table import Table

GAME = Flag("game", "GAME", "Use its deal, wilds and split.", repeats=True, runs_on=True)
BOARD = Flag("board", "CARDS", "Shared cards, in the order dealt.", repeats=True, runs_on=True)
PLAIN_POKER = "other"


def rules_at(table: "Table", name: str = "", what_if: Settings = ()) -> Rules:
    """A game as it would be dealt now. With no name, the game in play or last played."""
    from referee.engine.tournament.hands import terms_at

    night = table.engine.night
    if table.engine.hand and not (name or what_if):
        return table.engine.hand.rules
    if night.running:
        last = night.running
        game = table.book.called(name) if name else table.book.named(last.game, last.modifiers)
        return table.book.rules(game.key, terms_at(night, game.name, datetime.now().astimezone()), what_if=what_if)
    if night.last_game and not name:
        game = table.book.named(night.last_game.game, night.last_game.modifiers)
        return table.book.rules(game.key, night.terms_for(None), what_if=what_if)
    game = table.book.called(name or PLAIN_POKER)
    return table.book.rules(game.key, night.terms_for(game.name), what_if=what_if)


def rules_asked(record: Records, question: Question) -> Rules:
    if record.at_the_table:
        return rules_at(record.table, question.joined("game"), question.what_if)
    return record.book.rules(question.joined("game") or PLAIN_POKER, what_if=question.what_if)


def hands_in(words: Sequence[str]) -> list[str]:
    """Find the hands among words. Each is in quotes, or they have `vs` between them."""
    if "vs" not in words and any(" " in word for word in words):
        return list(words)
    return [" ".join(group) for is_vs, group in groupby(words, lambda word: word == "vs") if not is_vs]


def _refuse_loose_cards(question: Question) -> None:
    """Refuse `--board 2h 7d 9c`, where the flag got one card and the rest would be taken for hands."""
    for flag in ("board", "dead"):
        if _is_one_card(question.joined(flag)) and any(map(_is_one_card, question.words)):
            advice = f'Put its cards in quotes, as in --{flag} "2h 7d 9c", and each hand too.'
            raise Unreadable(f"It is not clear where the cards of `{flag}` end.", advice, rule="usage")


def _is_one_card(word: str) -> bool:
    return len(cards_in(word) or ()) == 1


def hands_asked(record: Records, question: Question, example: str) -> list[str]:
    _refuse_loose_cards(question)
    if question.words and not record.at_the_table and "vs" not in question.words:
        return list(question.words)  # the shell has told them apart
    hands = hands_in(question.words)
    if len(hands) < 2:
        raise Unreadable(f"`{question.name}` takes two hands or more, as in: {example}", rule="usage")
    return hands
