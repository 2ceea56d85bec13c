"""A table's rulebook: the games that it knows by name, and the rules that each hand gets."""

from collections.abc import Iterable

from referee.core.entries import Settings
from referee.core.errors import Refusal, Unreadable
from referee.core.money import read_amount
from referee.core.words import listed, nearest, quote
from referee.rulebook.game import Game, read_setting
from referee.rulebook.house import House
from referee.rulebook.rules import DEFAULT, Layer, Rules, settle
from referee.rulebook.shipped import game_names, shipped_game
from referee.rulebook.source import fault, key_of
from referee.rulebook.toggles import GENERAL, Setting, Toggle

HAND_LINE = "the hand line"
_BOMB_POT = "bomb_pot"  # a house that set it for all games meant those that had it as an option of their own


def name_of(word: str) -> str:
    return key_of(word).replace("_", "-")


class Rulebook:
    def __init__(self, house: House | None = None, stored: Iterable[Game] = ()) -> None:
        self.house = house or House()
        # A game keeps the definition that it was first dealt under for the rest of the session.
        self._games = {game.name: game for game in stored}

    def names(self) -> list[str]:
        return sorted({*game_names(), *self.house.own_games, *self._games})

    def games(self) -> list[Game]:
        return [self._named(name) for name in self.names()]

    def game(self, word: str) -> Game:
        """The game with this name or alias, or the only one that starts so."""
        name = name_of(word)
        if name in self._games or name in self.house.own_games or name in game_names():
            return self._named(name)
        shipped_first = sorted(self.games(), key=lambda game: game.name in self.house.own_games)
        called = {name_of(alias): game for game in shipped_first for alias in (game.name, *game.file.aliases)}
        fits = {game.name: game for alias, game in called.items() if len(name) > 1 and alias.startswith(name)}
        fits = {main: game for main, game in fits.items() if main.startswith(name)} or fits  # aliases give way
        if name in called or len(fits) == 1:
            return called.get(name) or fits.popitem()[1]
        if fits:
            raise fault(word, f"{quote(word)} could be {listed(fits, 'or')}. Type more of the name.", "game")
        hint = nearest(name, called, "`referee games` lists them, and `hand other` records any other.")
        raise fault(word, f"There is no game {quote(word)}. {hint}", "game")

    def _named(self, name: str) -> Game:
        if name not in self._games:
            own = self.house.own_games.get(name)
            self._games[name] = shipped_game(name) if own is None else Game.read(name, own)
        return self._games[name]

    def setting(self, key: str, node: object) -> tuple[str, str]:
        """A toggle and value for every game that has it, in their usual spelling."""
        name = key_of(key)
        if name in GENERAL and not self.house.own_games:
            return read_setting(key, node, GENERAL)
        refusals: list[Refusal] = []
        known: dict[str, Toggle] = {}
        for game in self.games():
            known |= game.toggles
            if name in game.toggles:
                try:
                    return read_setting(key, node, game.toggles)
                except Unreadable as refusal:  # two games may give one name different values
                    refusals.append(refusal)
        if refusals:
            raise refusals[0]
        return read_setting(key, node, known)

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
        as_in_1_0: bool = False,
    ) -> Rules:
        """The rules for one hand, given what `set`, `set GAME`, the `hand` line and `--with` have asked for."""
        game = self.game(name)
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
        held_back = set() if _BOMB_POT in game.options else {_BOMB_POT}
        theirs = {name for own in self.house.own_games for name in self._named(own).options}
        held_back |= {name for name in theirs & game.toggles.keys() if game.toggles[name].after_1_0}
        return layer._replace(settings=tuple(pair for pair in layer.settings if pair[0] not in held_back))


def _as_in_1_0(rules: Rules) -> Settings:
    """Release 1.0 had no toggles for these, and ruled by how the stacks and blinds were typed."""
    then = {"short_blind_counts": "posted"} if rules.toggles.betting == "pot_limit" else {}
    if rules.toggles.stacks:
        then["short_bring_in"] = "posted"
    if "blinds" in rules.settings and rules.settings["blinds"].text != "none":
        then["first_raise"] = "min_bet"
    return tuple((name, text) for name, text in then.items() if name not in rules.game.options)
