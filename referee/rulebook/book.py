"""A table's rulebook: the games that it knows by name, and the rules that each hand gets."""

import re
from collections.abc import Iterable
from functools import cached_property

from referee.core.entries import Settings
from referee.core.errors import Refusal, Unreadable
from referee.core.money import CHIPS, read_amount
from referee.core.words import a_few, nearest, quote
from referee.rulebook.game import Game, Listing, name_of, read_setting, unknown_toggle
from referee.rulebook.house import House
from referee.rulebook.layers import DEFAULT, HOUSE, SET
from referee.rulebook.modifiers import Modifier, find_modifier, find_modifiers, modified
from referee.rulebook.rules import Rules, work_out
from referee.rulebook.saving import from_one_line
from referee.rulebook.shipped import game_names, listings, shipped_game, shipped_modifiers
from referee.rulebook.source import fault, key_of
from referee.rulebook.terms import Said, Terms, with_settings
from referee.rulebook.toggles import GENERAL, Setting


class Rulebook:
    def __init__(self, house: House | None = None, stored: Iterable[Game] = (), *, in_chips: bool = False) -> None:
        self.in_chips = in_chips  # every amount is, as in a tournament that was imported without its money
        self.house = house or House()
        # A game keeps the definition that it was first dealt under for the rest of the session.
        self._games = {game.key: game for game in stored}
        self._stored = [key for key, game in self._games.items() if not game.modifiers]
        self._own_games = self.house.every_game
        self.saved: dict[str, str] = {}  # tonight's, each as its entry defines it. A removed one is blank

    # Games

    @property
    def own_names(self) -> list[str]:
        return [key for key in self._own_games if " +" not in key]

    def learn(self, saved: dict[str, str]) -> None:
        """Take these as the games that have been saved tonight, in place of those that were."""
        if saved == self.saved:
            return
        changed = {name for name, _ in saved.items() ^ self.saved.items()}.difference(self._stored)
        self.saved = saved
        self._own_games = {name: data for name, data in self.house.every_game.items() if name not in saved}
        self._own_games |= {name: from_one_line(text) for name, text in saved.items() if text}
        self._games = {key: game for key, game in self._games.items() if game.name not in changed}

    def names(self) -> list[str]:
        return sorted({*game_names(), *self.own_names, *self._stored})

    def games(self) -> list[Game]:
        """Read every game file. `listings` is quicker."""
        return [self.named(name) for name in self.names()]

    def listings(self) -> list[Listing]:
        own = {name: self.named(name).listing for name in (*self.own_names, *self._stored)}
        return sorted((listings() | own).values())

    def game(self, word: str) -> Game:
        """Return the game with this name or alias, or the only one that starts so.

        Where several start so, the house's own games come first.
        """
        name = name_of(word)
        if name in game_names() or name in self.own_names or name in self._stored:
            return self.named(name)
        called = {each.name: list(each.aliases) for each in self.listings()}
        for shipped in listings().values():  # a night's own copy of a game still answers to the shipped one's names
            called[shipped.name] += shipped.aliases
        fits = _meant(name, called)
        fits = [each for each in fits if each in self.own_names] or fits
        if len(fits) == 1:
            return self.named(fits[0])
        if fits:
            raise fault(word, f"{quote(word)} could be {a_few(fits, last='or')}. Type more of the name.", "game")
        every_name = (name_of(alias) for main, aliases in called.items() for alias in (main, *aliases))
        hint = nearest(name, every_name, "`referee games` lists them, and `hand other` records any other.")
        raise fault(word, f"There is no game {quote(word)}. {hint}", "game")

    def called(self, words: str) -> Game:
        """Return the game that is called so, with any modifiers, as in `stud +high-spade`."""
        word, *added = re.split(r"\s*\+\s*(?=\w)", words)
        return self.named(self.game(word).name, find_modifiers(added, self.modifiers))

    def named(self, name: str, modifiers: tuple[str, ...] = ()) -> Game:
        """Return the game with exactly this name, as these modifiers change it."""
        key = " +".join((name, *modifiers))
        if key not in self._games:
            if key in self._own_games:
                self._games[key] = Game.read(key, self._own_games[key])
            elif modifiers:
                called = [find_modifier(each, self.modifiers) for each in modifiers]
                self._games[key] = modified(self.named(name), called)
            elif name in game_names():
                self._games[key] = shipped_game(name)
            else:
                raise fault(name, f"{quote(name)} is no longer a saved game. Call another.", "game")
        return self._games[key]

    @cached_property
    def modifiers(self) -> dict[str, Modifier]:
        own = {name: Modifier.read(name, data) for name, data in self.house.own_modifiers.items()}
        return shipped_modifiers() | own

    # Toggles

    def toggle_names(self) -> set[str]:
        return {*GENERAL, *(name for each in self.listings() for name in each.toggles)}

    def setting(self, key: str, node: object) -> tuple[str, str]:
        """Return a toggle and value for every game that has it, in their usual spelling."""
        name = key_of(key)
        own = [game.toggles for game in map(self.named, self.own_names) if name in game.options]
        if name in GENERAL and not own:
            return read_setting(key, node, GENERAL)
        refusals: list[Refusal] = []
        having = sorted(self.listings(), key=lambda each: each.name not in self.own_names)
        for listing in (each for each in having if name in each.toggles or name in GENERAL):
            try:
                return read_setting(key, node, self.named(listing.name).toggles)
            except Unreadable as refusal:  # two games may give one name different values
                refusals.append(refusal)
        for modifier in self.modifiers.values():
            if name in modifier.options:
                return read_setting(key, node, modifier.options)
        raise refusals[0] if refusals else unknown_toggle(key, self.toggle_names())

    def currency(self, terms: Terms) -> str:
        if self.in_chips:
            return CHIPS
        for term in reversed(terms):
            if term.name == "currency" and term.game is None:
                return term.text
        return self.house.toggles.get("currency") or GENERAL["currency"].default

    def usual_buy_in(self, everywhere: Settings) -> int | None:
        text = self.general(everywhere)["buyin"].text
        return None if text == "none" else read_amount(text)

    def general(self, everywhere: Settings) -> dict[str, Setting]:
        """Return the general toggles, and any other that is given for every game, before a game has its say."""
        layers = {
            DEFAULT: tuple((name, toggle.default) for name, toggle in GENERAL.items()),
            HOUSE: tuple(self.house.toggles.items()),
            SET: everywhere,
        }
        return {name: Setting(name, text, source) for source, values in layers.items() for name, text in values}

    def rules(
        self,
        name: str,
        terms: Terms = (),
        line: Settings = (),
        what_if: Settings = (),
        *,
        modifiers: tuple[str, ...] = (),
        defaults: Settings = (),
    ) -> Rules:
        """Work out the rules for one hand, from the table's terms, any more on its `hand` line, and `--with`."""
        game = self.named(name, modifiers) if modifiers or name in game_names() else self.called(name)
        terms = with_settings(terms, line, game.name, Said.CALLED)
        terms = tuple([term for term in terms if term.game in (None, game.name)])
        called = [(term.name, term.text) for term in terms if term.said is Said.CALLED]
        for key, text in (*called, *what_if):
            if key not in game.toggles or key in game.locked:
                game.setting(key, text)
        house, section = tuple(self.house.toggles.items()), tuple(self.house.games.get(game.name, {}).items())
        return work_out(game, defaults=defaults, house=house, section=section, terms=terms, what_if=what_if)


def _meant(name: str, aliases_of: dict[str, list[str]]) -> list[str]:
    """List the games that a word could mean: a whole name first, then a name's start, then an alias's."""
    called = {name_of(alias): main for main, aliases in aliases_of.items() for alias in aliases}
    called |= {main: main for main in aliases_of}
    if name in called:
        return [called[name]]
    fits = list(dict.fromkeys(main for alias, main in called.items() if len(name) > 1 and alias.startswith(name)))
    return sorted([main for main in fits if main.startswith(name)] or fits)
