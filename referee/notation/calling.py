"""What follows `hand`, `set` and `tournament`: a game, its modifiers and toggles, and who is dealt in."""

from collections.abc import Sequence
from dataclasses import replace

from referee.core.entries import DealEntry, Entry, SetEntry, Settings, TournamentEntry
from referee.core.errors import Unreadable
from referee.core.words import quote
from referee.engine.night import Seat
from referee.notation import names
from referee.notation.scanner import Scanner
from referee.rulebook.book import Rulebook
from referee.rulebook.game import Game
from referee.rulebook.modifiers import find_modifiers
from referee.tournament.structure import key_called


class GameCall:
    def __init__(self, words: Scanner, seats: Sequence[Seat], book: Rulebook) -> None:
        self.words = words
        self.seats = seats
        self.book = book

    def player(self) -> str:
        return names.read_player(self.words, self.seats)

    def set(self, entry: SetEntry) -> Entry:
        game = None if self.at_setting() or not self.words.peek() else self.game()
        settings = [self.setting(game)]
        while self.words.peek():
            settings.append(self.setting(game))
        return replace(entry, game=game.name if game else None, settings=_once_each(settings))

    def tournament(self, entry: TournamentEntry) -> Entry:
        """Read a structure's name and keys. The table checks them as it spells them out."""
        structure = "" if self.at_setting() or not self.words.peek() else self.words.word("a structure").text
        settings = []
        while self.words.peek():
            key, value = self.key_and_value("key", "buyin=20")
            if key_called(key) == "game":
                value = " ".join([value, *self.rest_of_the_game()])
            settings.append((key.lower(), value))
        return replace(entry, structure=structure, settings=_once_each(settings))

    def rest_of_the_game(self) -> list[str]:
        """Take the clauses and toggles after `game=NAME`, up to the tournament's next key."""
        said = []
        while (word := self.words.peek()) and not (self.at_setting() and self.is_tournament_key(word.text)):
            said.append(self.words.word("a clause").text)
        return said

    def is_tournament_key(self, text: str) -> bool:
        """A misspelled key counts as one, so that the refusal is about the tournament's keys."""
        key = text.partition("=")[0]
        return key_called(key) is not None or key.lower() not in self.book.toggle_names()

    def game(self) -> Game:
        word = self.words.word("a game")
        try:
            return self.book.game(word.text)
        except Unreadable:
            if word.key in self.book.toggle_names():
                raise Unreadable(f"Join a toggle and its value with =, as in {word.key}=VALUE.") from None
            raise

    def hand(self, entry: DealEntry) -> Entry:
        words = self.words
        game = None if self.at_clause() or self.at_with() or self.at_modifier() else self.game()
        if not (game and game.file.titled):
            entry = replace(entry, modifiers=self.modifiers())
            game = game and self.book.named(game.name, entry.modifiers)
        title = []
        while game and game.file.titled and not self.at_clause():
            title.append(words.word("a title").text)
        settings, without = [], []
        while words.peek():
            if entry.dealer is None and words.accept("dealer"):
                entry = replace(entry, dealer=self.player())
            elif words.accept("without"):
                without.append(self.player())
                without += self.more_players()
            elif self.at_with() and words.accept("with"):
                entry = replace(entry, joining=(*entry.joining, self.player(), *self.more_players()))
            else:
                settings.append(self.setting(game))
        return replace(
            entry,
            game=game.name if game else None,
            title=" ".join(title),
            without=tuple(without),
            settings=_once_each(settings),
        )

    def at_modifier(self) -> bool:
        word = self.words.peek()
        return word is not None and word.key.startswith("+")

    def modifiers(self) -> tuple[str, ...]:
        """Take each `+NAME` out of the rest of the entry, since the toggles before it may be its own."""
        words, start, found = self.words, self.words.at, []
        while word := words.peek():
            if not self.at_modifier() or (words.at > start and names.could_mean_a_player(word, self.seats)):
                words.at += 1
                continue
            name = words.words.pop(words.at).text.removeprefix("+")
            if not name and words.peek():
                name = words.words.pop(words.at).text
            found.append(name)
        words.at = start
        return find_modifiers(found, self.book.modifiers)

    def more_players(self) -> list[str]:
        """The names up to the next clause of a `hand` line."""
        named = []
        while word := self.words.peek():
            is_name = names.exactly(word, self.seats) and not self.words.before_quotes()
            if (self.at_clause() or self.at_with()) and not is_name:
                break
            named.append(self.player())
        return named

    def at_with(self) -> bool:
        words = self.words.ahead()
        return len(words) > 1 and words[0].key == "with" and "=" not in words[1].key

    def at_clause(self) -> bool:
        word = self.words.peek()
        return word is None or word.key in ("dealer", "without") or self.at_setting()

    def at_setting(self) -> bool:
        words = self.words.ahead()
        if not words:
            return False
        return "=" in words[0].key or (len(words) > 1 and words[1].key.startswith("="))

    def setting(self, game: Game | None) -> tuple[str, str]:
        return (game or self.book).setting(*self.key_and_value("toggle", "ante=0.10"))

    def key_and_value(self, kind: str, example: str) -> tuple[str, str]:
        words, found = self.words, self.at_setting()
        text = words.word(f"a {kind} and its value, such as {example}").text
        if not found:
            raise Unreadable(f"{quote(text)} does not fit here.", f"Write a {kind} as KEY=VALUE, as in {example}.")
        while "=" not in text or text.endswith("="):
            text += words.word("its value").text
        while words.line[words.words[words.at - 1].end - 1] == "," and not self.at_clause():
            text += "," + words.word("its value").text
        key, value = text.split("=", 1)
        return key, value.strip('"')


def _once_each(settings: list[tuple[str, str]]) -> Settings:
    keys = [key for key, _ in settings]
    for key in keys:
        if keys.count(key) > 1:
            raise Unreadable(f"{quote(key)} is given twice.", "Keep one of them.", rule="key")
    return tuple(settings)
