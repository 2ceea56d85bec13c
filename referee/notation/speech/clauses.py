"""The clauses of a call, as the modifiers' own files say that they are spoken."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from referee.core.cards import JOKER
from referee.core.errors import Illegal, Refusal
from referee.notation.speech.amounts import Spoken
from referee.notation.speech.cards import BOTH_JOKERS
from referee.notation.speech.patterns import Found, Utterance, slot
from referee.rulebook.book import Rulebook
from referee.rulebook.game import Game
from referee.rulebook.kinds import TOP_BET
from referee.rulebook.modifiers import Modifier, find_modifier, modified
from referee.rulebook.parameters import SLOT, filled
from referee.rulebook.plan import TRAITS
from referee.rulebook.planner import Planner
from referee.rulebook.source import mapping

_SUITS = {"s": "spades", "h": "hearts", "d": "diamonds", "c": "clubs"}
_NO_FIXED_CARD = frozenset({JOKER, BOTH_JOKERS, "lowest", "low_hole", "random"})
_TAKES_HALF = "[(takes|gets|wins) half [[of] the pot]|splits [the pot|it]]"

_Rules = dict[str, Callable[..., str | Spoken | None]]

# How each kind of parameter is said.
_CARDS: _Rules = {
    "[any|every|each|a|an] [up|exposed|face up|open] <wilds>": lambda wilds: (
        ",".join(wilds) if _NO_FIXED_CARD.isdisjoint(wilds) else None
    ),
    "black (mariah|maria|lady)": lambda: "Qs",
}
_RANK: _Rules = {"<rank> | <rank:ranks>": lambda rank: rank, "lady": lambda: "Q", "cowboy": lambda: "K"}
_SUIT: _Rules = {"<suit>": lambda suit: _SUITS[suit]}
_AMOUNT: _Rules = {"<amount>": lambda amount: amount}
_PRICE: _Rules = {
    "[the] pot": lambda: "pot",
    "the (top bet|max|maximum|limit|max bet)": lambda: TOP_BET,
    "free | nothing": lambda: "0",
}
_NUMBER: _Rules = {"<count>": lambda count: str(count)}
_DIRECTION: _Rules = {"left": lambda: "left", "right": lambda: "right"}
_FACE: _Rules = {"[face] up": lambda: "up", "[face] down | in the hole": lambda: "down"}
_WAY: _Rules = {"high | hi | highest": lambda: "high", "low | lo | lowest": lambda: "low"}


def _add_slot(kind: str, rules: _Rules) -> None:
    def read(said: Utterance, at: int) -> Found[str | Spoken]:
        return said.apply(rules, at)

    read.__name__ = f"clause_{kind}"
    slot(read)


_add_slot("cards", _CARDS)
_add_slot("rank", _RANK)
_add_slot("suit", _SUIT)
_add_slot("price", _AMOUNT | _PRICE)
_add_slot("amount", _AMOUNT)
_add_slot("number", _NUMBER)
_add_slot("direction", _DIRECTION)
_add_slot("face", _FACE)
_add_slot("way", _WAY)


class Heard(NamedTuple):
    """A modifier, with the values that were said for its parameters and its toggles."""

    modifier: Modifier
    values: Mapping[str, str | Spoken]
    by_name: bool = False
    needs: str = ""  # of the game, for the words that were used


Clause = tuple[Heard, ...]  # all that some words could be. The first that suits the game is meant


@slot
def clause(said: Utterance, at: int) -> Found[Clause]:
    found: dict[int, list[Heard]] = {}
    for key, end in said.read("modifier", at):
        named = find_modifier(key, said.book.modifiers)
        for last in said.ends(_TAKES_HALF, end) if "shares" in named.parts else [end]:
            found.setdefault(last, []).append(Heard(named, {}, by_name=True))
    for modifier in sorted(said.book.modifiers.values(), key=lambda each: bool(each.parameters)):
        for saying in modifier.sayings:
            for values, end in said.match(SLOT.sub(r"<\1:clause_\2>", saying.pattern), at):
                if end > at:
                    found.setdefault(end, []).append(Heard(modifier, saying.values | values, needs=saying.needs))
    return ((tuple(heard), end) for end, heard in found.items())


class GameWithClauses:
    """A game, as the clauses that were said with it leave it."""

    def __init__(self, book: Rulebook, game: Game, in_figures: Callable[[str | Spoken], str]) -> None:
        self.book = book
        self.game = game
        self.in_figures = in_figures
        self.settings: list[tuple[str, str]] = []

    def switch_games(self, clauses: list[Clause]) -> list[Clause]:
        """Take up a game that has one of the clauses built in, and return the other clauses."""
        for each in clauses:
            for heard in each:
                other = mapping(heard.modifier.heading.games, "`games`").get(self.game.name)
                if other and self._meant(heard).key == heard.modifier.key:
                    self.game = self.book.game(other)
                    return [rest for rest in clauses if rest is not each]
        return clauses

    def add(self, clauses: list[Clause]) -> None:
        """Add every clause, or refuse. One that leans on another may be said before it."""
        waiting = []
        for each in clauses:
            try:
                self._add(each)
            except Illegal:
                waiting.append(each)
        for each in waiting:
            self._add(each)

    def _add(self, clause: Clause) -> None:
        refusals = []
        for heard in clause:
            try:
                self._check_needs(heard)
                self._add_modifier(self._meant(heard))
            except Illegal as refusal:
                refusals.append(refusal)
            else:
                toggles = heard.values.keys() - heard.modifier.parameters.keys()
                self.settings += [(name, self.in_figures(heard.values[name])) for name in sorted(toggles)]
                return
        raise refusals[0]

    def _check_needs(self, heard: Heard) -> None:
        game = self.game
        if heard.needs and not TRAITS[heard.needs](Planner(game, game.usual).plan()):
            advice = f"Say `{heard.modifier.example}`, or leave it out."
            raise Illegal(
                f"Those words are for a game with {heard.needs}, and not {game.title}.", advice, rule="modifier"
            )

    def _meant(self, heard: Heard) -> Modifier:
        said = {name: value for name, value in heard.values.items() if name in heard.modifier.parameters}
        return heard.modifier.given({name: self.in_figures(value) for name, value in said.items()})

    def _add_modifier(self, modifier: Modifier) -> None:
        game = self.game
        if self._is_built_in(modifier):
            return
        changed = self.book.named(game.name, (*game.modifiers, modifier.key))
        if (settings := self._as_toggles(modifier)) is None:
            self.game = changed
        else:
            self.settings += settings.items()

    def _is_built_in(self, modifier: Modifier) -> bool:
        """A dealer may spell out a game's own rule. A modifier that goes by the game's name is that rule."""
        names = (modifier.name, *modifier.heading.aliases, *mapping(modifier.heading.games, "`games`").values())
        is_this_game = self.game.name in names and modifier.key == self.book.modifiers[modifier.name].key
        return is_this_game or modifier.key in self.game.file.modifiers

    def _as_toggles(self, modifier: Modifier) -> dict[str, str] | None:
        """Return the game's own toggles that do just what the modifier does, or None if there are none such."""
        game = self.game
        changed = modified(game, [modifier])
        offered = filled(mapping(modifier.heading.or_set, "`or_set`"), modifier.values)
        try:
            settings = dict(game.setting(name, text) for name, text in offered.items() if name in game.toggles)
        except Refusal:
            return None
        if any((game.own | settings).get(name) != text for name, text in changed.own.items()):
            return None
        by_toggles, by_modifier = Planner(game, game.usual | settings).plan(), Planner(changed, changed.usual).plan()
        return settings if repr(by_toggles) == repr(by_modifier) else None  # repr leaves out which toggle gave what
