"""A table's rulebook: the games that it knows by name, and the rules that each hand gets."""

import re
from collections.abc import Iterable
from functools import cached_property

from referee.core.entries import Settings
from referee.core.errors import Refusal, Unreadable
from referee.core.money import read_amount
from referee.core.words import a_few, nearest, quote
from referee.rulebook.game import Game, Listing, name_of, read_setting, unknown_toggle
from referee.rulebook.house import House
from referee.rulebook.modifiers import Modifier, find_modifiers, modified
from referee.rulebook.rules import DEFAULT, Layer, Rules, settle
from referee.rulebook.shipped import game_names, listings, names_in_1_0, shipped_game, shipped_modifiers
from referee.rulebook.source import fault, key_of
from referee.rulebook.toggles import GENERAL, Setting

HAND_LINE = "the hand line"
_BOMB_POT = "bomb_pot"  # a house that set it for all games meant those that had it as an option of their own


class Rulebook:
    def __init__(self, house: House | None = None, stored: Iterable[Game] = ()) -> None:
        self.house = house or House()
        # A game keeps the definition that it was first dealt under for the rest of the session.
        self._games = {game.key: game for game in stored}
        self._stored = [key for key, game in self._games.items() if not game.modifiers]
        self._own = [key for key in self.house.own_games if " +" not in key]

    # Games

    def names(self) -> list[str]:
        return sorted({*game_names(), *self._own, *self._stored})

    def games(self) -> list[Game]:
        """This reads every file. `listings` is quicker."""
        return [self.named(name) for name in self.names()]

    def listings(self) -> list[Listing]:
        own = {name: self.named(name).listing for name in (*self._own, *self._stored)}
        return sorted((listings() | own).values())

    def game(self, word: str) -> Game:
        """The game with this name or alias, or the only one that starts so.

        The house's own games and those of release 1.0 are tried first, so that a word keeps the game that it meant.
        """
        name = name_of(word)
        if name in self._own or name in self._stored or name in names_in_1_0():
            return self.named(name)
        older = names_in_1_0() | {own: list(self.named(own).file.aliases) for own in self._own}
        if len(fits := _meant(name, older)) == 1:
            return self.named(fits[0])
        called = {each.name: list(each.aliases) for each in self.listings()}
        if len(fits := _meant(name, called)) == 1:
            return self.named(fits[0])
        if fits:
            raise fault(word, f"{quote(word)} could be {a_few(fits, last='or')}. Type more of the name.", "game")
        every_name = (name_of(alias) for main, aliases in called.items() for alias in (main, *aliases))
        hint = nearest(name, every_name, "`referee games` lists them, and `hand other` records any other.")
        raise fault(word, f"There is no game {quote(word)}. {hint}", "game")

    def called(self, words: str) -> Game:
        """The game that is called so, with any modifiers, as in `stud +high-spade`."""
        word, *added = re.split(r"\s*\+\s*(?=\w)", words)
        return self.named(self.game(word).name, find_modifiers(added, self.modifiers))

    def named(self, name: str, modifiers: tuple[str, ...] = ()) -> Game:
        """The game with exactly this name, as these modifiers change it."""
        key = " +".join((name, *modifiers))
        if key not in self._games:
            if key in self.house.own_games:
                self._games[key] = Game.read(key, self.house.own_games[key])
            elif modifiers:
                self._games[key] = modified(self.named(name), [self.modifiers[each] for each in modifiers])
            else:
                self._games[key] = shipped_game(name)
        return self._games[key]

    @cached_property
    def modifiers(self) -> dict[str, Modifier]:
        own = {name: Modifier.read(name, data) for name, data in self.house.own_modifiers.items()}
        return shipped_modifiers() | own

    # Toggles

    def toggle_names(self) -> set[str]:
        return {*GENERAL, *(name for each in self.listings() for name in each.toggles)}

    def setting(self, key: str, node: object) -> tuple[str, str]:
        """A toggle and value for every game that has it, in their usual spelling."""
        name = key_of(key)
        own = [game.toggles for game in map(self.named, self._own) if name in game.options]
        if name in GENERAL and not own:
            return read_setting(key, node, GENERAL)
        refusals: list[Refusal] = []
        having = sorted(self.listings(), key=lambda each: each.name not in (*names_in_1_0(), *self._own))
        for listing in (each for each in having if name in each.toggles or name in GENERAL):
            try:
                return read_setting(key, node, self.named(listing.name).toggles)
            except Unreadable as refusal:  # two games may give one name different values
                refusals.append(refusal)
        for modifier in self.modifiers.values():
            if name in modifier.options:
                return read_setting(key, node, modifier.options)
        raise refusals[0] if refusals else unknown_toggle(key, self.toggle_names())

    def currency(self, everywhere: Settings) -> str:
        return dict(everywhere).get("currency") or self.house.toggles.get("currency") or GENERAL["currency"].default

    def usual_buy_in(self, everywhere: Settings) -> int | None:
        text = self.general(everywhere)["buyin"].text
        return None if text == "none" else read_amount(text)

    def general(self, everywhere: Settings) -> dict[str, Setting]:
        """The general toggles, and any other that is given for every game, before a game has its say."""
        defaults = Layer(DEFAULT, tuple((name, toggle.default) for name, toggle in GENERAL.items()))
        layers = (defaults, *self._general_layers(everywhere))
        return {name: Setting(name, text, source) for source, values in layers for name, text in values}

    def _general_layers(self, everywhere: Settings) -> tuple[Layer, ...]:
        return Layer("the house file", tuple(self.house.toggles.items())), Layer("`set`", everywhere)

    def rules(
        self,
        name: str,
        everywhere: Settings = (),
        this_game: Settings = (),
        line: Settings = (),
        what_if: Settings = (),
        *,
        modifiers: tuple[str, ...] = (),
        as_in_1_0: bool = False,
    ) -> Rules:
        """The rules for one hand, given what `set`, `set GAME`, the `hand` line and `--with` have asked for."""
        game = self.named(name, modifiers) if modifiers or name in game_names() else self.called(name)
        for key, text in (*line, *what_if):
            if key not in game.toggles or key in game.locked:
                game.setting(key, text)
        general = tuple(self._reaching(game, layer) for layer in self._general_layers(everywhere))
        specific = (
            Layer(f"the house file's section for {game.name}", tuple(self.house.games.get(game.name, {}).items())),
            Layer(f"`set {game.name}`", this_game),
            Layer(HAND_LINE, line),
        )
        asked = Layer("--with", what_if)
        rules = settle(game, general, (*specific, asked))
        if as_in_1_0 and (then := _as_in_1_0(rules)):
            return settle(game, general, (*specific, Layer("release 1.0, which dealt this hand", then), asked))
        return rules

    def _reaching(self, game: Game, layer: Layer) -> Layer:
        """The values for all games that reach this one. Under a newer toggle's name, they may mean an older option."""
        if not layer.settings:
            return layer
        held_back = set() if _BOMB_POT in game.options else {_BOMB_POT}
        theirs = [name for own in self._own for name in self.named(own).options if name in game.toggles]
        held_back.update(name for name in theirs if game.toggles[name].after_1_0)
        return Layer(layer.source, tuple([pair for pair in layer.settings if pair[0] not in held_back]))


def _as_in_1_0(rules: Rules) -> Settings:
    """Release 1.0 had no toggles for these, and ruled by how the stacks and blinds were typed."""
    then = {"short_blind_counts": "posted"} if rules.toggles.betting == "pot_limit" else {}
    if rules.toggles.stacks:
        then["short_bring_in"] = "posted"
    if "blinds" in rules.settings and rules.settings["blinds"].text != "none":
        then["first_raise"] = "min_bet"
    return tuple((name, text) for name, text in then.items() if name not in rules.game.options)


def _meant(name: str, aliases_of: dict[str, list[str]]) -> list[str]:
    """The games that a word could mean. A whole name comes first, and then a name's start before an alias's."""
    called = {name_of(alias): main for main, aliases in aliases_of.items() for alias in aliases}
    called |= {main: main for main in aliases_of}
    if name in called:
        return [called[name]]
    fits = list(dict.fromkeys(main for alias, main in called.items() if len(name) > 1 and alias.startswith(name)))
    return sorted([main for main in fits if main.startswith(name)] or fits)
