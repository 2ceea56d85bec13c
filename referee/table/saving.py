"""`save game` and `remove game`: what is saved, and which names it may have."""

from dataclasses import replace
from string import capwords
from typing import Any

from referee.core.entries import DealEntry, SaveEntry, unwrapped
from referee.core.errors import Breach, Illegal, Refusal, Unreadable
from referee.core.words import a_few, caseless, quote
from referee.engine.engine import Engine
from referee.notation.parsing import LineParser
from referee.notation.remembering import PartReader
from referee.notation.vocabulary import TWO_WORDS, is_reserved, reads_as
from referee.rulebook.game import name_of
from referee.rulebook.loading import MAX_OWN_GAMES, read_game
from referee.rulebook.saving import as_a_file, as_one_line, from_one_line, is_defined_as
from referee.table.club import Club
from referee.table.state import TableState


def with_definition(entry: SaveEntry, table: TableState) -> SaveEntry:
    """Return the entry with the whole game in it, so that it reads the same whatever changes later."""
    book, name = table.book, entry.name
    data = from_one_line(entry.definition) if entry.definition else _last_called(table, name)
    game = read_game(name, data, book)
    entry = replace(entry, definition=as_one_line(game.data))
    if name in book.names() and is_defined_as(book.named(name), game.data):
        return entry
    if _was_dealt(table, name):
        advice = f"Choose another name, such as {name}-2."
        raise Illegal(f"{quote(name)} was dealt tonight, and keeps its rules for the night.", advice, rule="game")
    if len(book.own_names) >= MAX_OWN_GAMES and name not in book.own_names:
        advice = "Save it in place of one of them."
        raise Unreadable(f"That is past the limit of {MAX_OWN_GAMES} games of your own.", advice, rule="limit")
    for word in () if entry.allow else (name, *game.file.aliases):
        if meaning := _meaning_of(word, name, table):
            raise Breach(f"{quote(word)} is already {meaning}.", "Choose another name.", rule="game")
    return entry


def as_removed(entry: SaveEntry, table: TableState) -> SaveEntry:
    """Return the entry of `remove game`. It holds a game that was dealt tonight, which a correction may deal again."""
    book, name = table.book, entry.name
    saved = [each for each in book.own_names if each in book.saved or each not in book.house.own_games]
    if name not in book.own_names:
        advice = f"Saved games: {a_few(saved)}." if saved else "No game has been saved."
        raise Illegal(f"{quote(name)} is not a saved game.", advice, rule="game")
    if name not in saved and not entry.allow:
        raise Breach(f"{quote(name)} comes from the house file.", "Take it out of that file.", rule="game")
    return replace(entry, definition=as_one_line(book.named(name).data) if _was_dealt(table, name) else "")


def _last_called(table: TableState, name: str) -> dict[str, Any]:
    night = table.engine.night
    call = night.repeated
    if not call:
        raise Illegal("No game has been called yet.", "Call the game first, and then save it.", rule="game")
    terms = night.running.terms if night.running else night.terms
    rules = table.book.rules(call.game, terms, modifiers=call.modifiers)
    about = f"{call.title or rules.game.title}. {rules.game.file.about}".strip()
    data = as_a_file(rules, capwords(name.replace("-", " ")), about)
    data.pop("titled", None)  # its name is its title now
    return data


def _was_dealt(table: TableState, name: str) -> bool:
    """Say whether the record holds a hand of this game, even one that was taken back."""
    entries = (unwrapped(event.entry) for event in table.record.events())
    return any(isinstance(entry, DealEntry) and entry.game == name for entry in entries)


def _meaning_of(word: str, name: str, table: TableState) -> str | None:
    """Say what else a word for the game of this name means at the table."""
    from referee.notation.speech import titles  # most lines never need the grammar, so it loads here

    book, spelled = table.book, name_of(word)
    spoken = spelled.replace("-", " ")
    if any(caseless(seat.name) in (spelled, spoken) for seat in table.engine.night.seats):
        return "a player's name"
    if is_reserved(spelled) or tuple(spoken.split()) in TWO_WORDS:
        return "a word of the notation"
    if not spelled.isdigit() and (kind := reads_as(spelled)):
        return kind
    try:
        other = book.game(spelled).name
    except Unreadable:
        other = titles.game_called(book, spoken) or ""
    if other == name != word:  # an alias that it had before
        return None
    if other:
        return f"a name for {book.named(other).title}"
    for modifier in book.modifiers.values():
        if spelled in map(name_of, (modifier.name, *modifier.heading.aliases)):
            return "something that is added to a game"
    return "table talk" if _is_table_talk(spoken, table) else None


def _is_table_talk(words: str, table: TableState) -> bool:
    """Say whether the words alone would be taken for something between hands, as "again" is."""
    engine = Engine(table.engine.night.copy(), table.engine.source)
    try:
        return any(LineParser(lambda: engine, PartReader(table.book), Club().regular, None).entries(words))
    except Refusal:
        return False
