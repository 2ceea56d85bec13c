"""Modifiers: small files that add to whatever game they are called with."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Any

from pydantic import Field

from referee.core.errors import Illegal, Refusal, Unreadable
from referee.core.words import nearest, quote
from referee.rulebook.game import Game, GameFile, name_of, read_options
from referee.rulebook.inheriting import LISTS, TOGGLE_SECTIONS, append
from referee.rulebook.kinds import CARDS, TOP_BET, Phrases, Words, choice, several
from referee.rulebook.parameters import Parameter, Saying, filled, read_parameters, read_saying
from referee.rulebook.plan import TRAITS
from referee.rulebook.planner import Planner
from referee.rulebook.source import by_key, fault, is_blank, mapping, mapping_at
from referee.rulebook.spec import Spec
from referee.rulebook.toggles import Toggle

MOST_AT_ONCE = 10
_ANNOUNCED = frozenset({"split", "declare"})
_GAMES_OWN = frozenset({"extends", "with", "add", "steps", "players", "family", "titled", "modifiers"})


class ModifierHeading(Spec):
    """A modifier. Its other keys are a game's: lists add to the game's own, and `changes` adds steps."""

    title: Words = Field("", description="Its name for people.")
    about: Words = Field("", description="What it adds, in a sentence or two.")
    aliases: Phrases = Field((), description="Other names that it is called by, after + or aloud.")
    needs: Annotated[tuple[str, ...], several(choice(*TRAITS))] = Field((), description="What the game must have.")
    not_with: Phrases = Field((), description="Modifiers that it cannot be played with.")
    parameters: Any = Field("", description="What the dealer fills in, in the order of `+name:first:second`.")
    said: Any = Field((), description="Patterns for the ways in which a dealer says it.")
    example: Words = Field("", description="One way to say it, for a refusal to suggest. By default, its title.")
    taken_as: Words = Field("", description="Where tables differ, the reading that is announced at the deal.")
    replaces: Annotated[tuple[str, ...], several(choice(*LISTS))] = Field(
        (), description="Lists of the game's that it replaces, and does not add to."
    )
    or_set: Any = Field("", description="Toggles that a spoken call sets instead, where they make the very same game.")
    games: Any = Field("", description="For a game, the one that a spoken call means instead.")
    alone: Words = Field("", description="The game that is meant when a dealer says this and names none.")


@dataclass(frozen=True, eq=False)
class Modifier:
    name: str
    heading: ModifierHeading
    template: dict[str, Any]  # its keys that are a game's, with `<name>` for each parameter
    data: dict[str, Any]
    parameters: dict[str, Parameter]
    sayings: tuple[Saying, ...]
    values: dict[str, str]

    @property
    def key(self) -> str:
        """How it is written after the +, as in `pays:3:pot`."""
        return ":".join((self.name, *self.values.values()))

    @property
    def title(self) -> str:
        words = {name: _title_case(text) for name, text in self._values_in_words.items()}
        return str(filled(self.heading.title, words)) or self.key

    @property
    def about(self) -> str:
        return str(filled(self.heading.about, self._values_in_words))

    @property
    def example(self) -> str:
        return self.heading.example or self.title.lower()

    @property
    def is_only_toggles(self) -> bool:
        """Whether it is another way to set toggles, which the deal announces, so that it need not be in the title."""
        return self.template.keys() == {"rules"} and mapping(self.template["rules"], "`rules`").keys() <= _ANNOUNCED

    @property
    def taken_as(self) -> str:
        return str(filled(self.heading.taken_as, self._values_in_words))

    @property
    def _values_in_words(self) -> dict[str, str]:
        return {name: self.parameters[name].in_words(text) for name, text in self.values.items()}

    @cached_property
    def parts(self) -> dict[str, Any]:
        values = {name: f"${text}" if text == TOP_BET else text for name, text in self.values.items()}
        return {key: filled(node, values) for key, node in self.template.items()}

    def given(self, values: Mapping[str, str]) -> "Modifier":
        """Return it with these values for its parameters."""
        spelled = {name: self.parameters[name].spelled(text, f"+{self.name}") for name, text in values.items()}
        return replace(self, values=self.values | spelled)

    @cached_property
    def options(self) -> dict[str, Toggle]:
        return read_options(self.parts.get("options", ""))

    @classmethod
    def read(cls, name: str, data: dict[str, Any]) -> "Modifier":
        keyed, own = by_key(data), ModifierHeading.file_keys()
        parts = {key: node for key, node in keyed.items() if key not in own}
        allowed = GameFile.file_keys().keys() - _GAMES_OWN
        for key in parts:
            if key not in allowed:
                hint = "Add steps under `changes`." if key == "steps" else nearest(key, {*allowed, *own})
                raise fault(key, f"A modifier has no key {quote(key)}. {hint}".strip())
        if not parts:
            raise fault(data, "This modifier changes nothing. Give it `rules`, `shares`, `when_turned` or `changes`.")
        heading = ModifierHeading.read(mapping_at({key: keyed[key] for key in keyed if key in own}, data), "A modifier")
        parameters = read_parameters(heading.parameters)
        said = heading.said if isinstance(heading.said, list) else [heading.said] if heading.said else []
        sayings = tuple(read_saying(node, parameters) for node in said)
        for key in ("or_set", "games"):
            if not all(isinstance(node, str) for node in mapping(getattr(heading, key), f"`{key}`").values()):
                raise fault(getattr(heading, key), f"Each name under `{key}` takes one value.")
        defaults = {name: parameter.default for name, parameter in parameters.items()}
        return cls(name, heading, parts, data, parameters, sayings, defaults)


def _title_case(words: str) -> str:
    return " ".join(word if word in ("the", "of", "and") else word.capitalize() for word in words.split())


def find_modifiers(words: Sequence[str], known: dict[str, Modifier]) -> tuple[str, ...]:
    if len(words) > MOST_AT_ONCE:
        raise Unreadable(f"That is past the limit of {MOST_AT_ONCE} modifiers.", "Call fewer.", rule="limit")
    return tuple(find_modifier(word, known).key for word in words)


def find_modifier(word: str, known: dict[str, Modifier]) -> Modifier:
    """Return the one with this name or alias, or the only one that starts so, with any values after colons."""
    start, *values = word.split(":")
    name = name_of(start)
    called = {name_of(alias): each for each in known.values() for alias in each.heading.aliases} | known
    fits = {each for alias, each in called.items() if len(name) > 1 and alias.startswith(name)}
    fits = {each for each in fits if bool(each.parameters) == bool(values)} or fits
    if name not in called and len(fits) != 1:
        hint = nearest(name, called, "`referee games` lists them.")
        raise fault(word, f"There is no modifier {quote(start)}. {hint}", "game")
    found = called.get(name) or fits.pop()
    if len(values) > len(found.parameters):
        raise fault(word, f"{quote(word)} has too many values. Write it as in `+{found.key}`.", "game")
    return found.given(dict(zip(found.parameters, values, strict=False))) if values else found


def with_named_modifiers(name: str, data: dict[str, Any], known: Callable[[], dict[str, Modifier]]) -> dict[str, Any]:
    """Return a game file with the modifiers under its `with` worked in. It keeps its own title and words."""
    if "with" not in by_key(data):
        return data
    data = by_key(data)
    node = data.pop("with")
    for word in [] if is_blank(node) else node if isinstance(node, list) else [node]:
        if not isinstance(word, str):
            raise fault(node, "`with` takes the names of modifiers, as in `with: [high-spade, twist]`.")
        try:
            game = Game.read(name, data)
            data = _added(game, find_modifier(word, known()), game)
        except Illegal as refusal:
            raise fault(node, refusal.message) from None
    return data


def modified(game: Game, modifiers: Sequence[Modifier]) -> Game:
    """Return the game as it is called with these modifiers, or a refusal that says why they cannot work together."""
    plain = game
    for modifier in modifiers:
        data = _added(game, modifier, plain)
        if not modifier.is_only_toggles:
            data["title"] = f"{game.title}{' with' if game.title == plain.title else ','} {modifier.title}"
        data["about"] = f"{game.file.about} {modifier.about}".strip() or modifier.title
        if modifier.taken_as:
            append(data, "taken_as", modifier.taken_as)
        game = Game.read(f"{game.key} +{modifier.key}", data)
    return game


def suited_to(game: Game, modifiers: Iterable[Modifier]) -> list[Modifier]:
    """Return those whose needs the game meets, and that it does not have already."""
    plan = Planner(game, game.usual).plan()
    new = (each for each in modifiers if each.name not in game.file.modifiers)
    return [each for each in new if all(TRAITS[trait](plan) for trait in each.heading.needs)]


def _added(game: Game, modifier: Modifier, plain: Game) -> dict[str, Any]:
    try:
        _check_fit(game, modifier)
        data = _merged(game, modifier, plain)
        trial = Game.read(game.name, data)
        shares = Planner(trial, trial.usual).plan().shares
        if "shares" in modifier.parts and len({share.name for share in shares}) < len(shares):
            raise Illegal("It has such a share already.")
    except Refusal as refusal:
        reason = refusal.cause.rpartition(", line ")[2].partition(": ")[2] or refusal.cause
        raise Illegal(f"+{modifier.key} cannot be played in {game.title}. {reason}", rule="modifier") from None
    return data


def _check_fit(game: Game, modifier: Modifier) -> None:
    if modifier.key in game.file.modifiers:
        raise Illegal("It has that already.")
    for other in game.file.modifiers:
        if other.partition(":")[0] in map(name_of, modifier.heading.not_with):
            raise Illegal(f"It does not go with +{other}.")
    plan = Planner(game, game.usual).plan()
    for trait in modifier.heading.needs:
        if not TRAITS[trait](plan):
            raise Illegal(f"It needs {trait}.")
    for name in by_key(mapping(modifier.parts.get("rules", ""), "`rules`")):
        if name not in game.toggles | modifier.options:
            raise Illegal(f"It has no {name.replace('_', ' ')}. Call the game without that clause.")
    if modifier.parts.keys() & {"also_wild", "not_wild"} and "wild" in game.locked:
        raise Illegal("That game's wild cards are fixed.")


def _merged(game: Game, modifier: Modifier, plain: Game) -> dict[str, Any]:
    data = by_key(game.data)
    for key, node in modifier.parts.items():
        if key in modifier.heading.replaces:
            data[key] = node
        elif key in _SAME_RULE and modifier.parameters and isinstance(node, list):
            for item in node:
                _put(data, key, item, by_key(plain.data).get(key) or [])
        elif key in LISTS:
            append(data, key, node)
        elif key not in TOGGLE_SECTIONS:
            data[key] = _joined(key, data.get(key), node)
    _merge_toggles(data, game, modifier)
    append(data, "modifiers", modifier.key)
    return data


def _same_trigger(own: dict[str, Any], called: dict[str, Any]) -> bool:
    """Say whether two triggers do the same kind of thing, and the called one covers all of the other's cards."""
    if any(own.get(key) != called.get(key) for key in ("then", "whose", "matching", "sum", "everyone")):
        return False
    if ("gets" in own) != ("gets" in called) or str(own.get("card", "$")).startswith("$"):
        return False
    return own.get("then") == "follow" or bool(CARDS.read(own["card"]) <= CARDS.read(called.get("card", "")))


def _same_share(own: dict[str, Any], called: dict[str, Any]) -> bool:
    return own.get("way") == called.get("way") and "suit" in own and "suit" in called


_SAME_RULE = {"when_turned": _same_trigger, "shares": _same_share}


def _put(data: dict[str, Any], key: str, item: object, games_own: list[Any]) -> None:
    """Put a rule in place of the game's own rule for the same thing, or else add it."""
    items = data.get(key) or []
    for at, own in enumerate(items):
        are_rules = isinstance(own, dict) and isinstance(item, dict) and own in games_own
        if are_rules and _SAME_RULE[key](by_key(own), by_key(mapping(item, key))):
            data[key] = [*items[:at], item, *items[at + 1 :]]
            return
    append(data, key, [item])


def _joined(key: str, own: object, added: object) -> object:
    """Merge a part that both have, refusing two values for one key."""
    if is_blank(own):
        return added
    if isinstance(own, dict) and isinstance(added, dict) and "if" not in {*own, *added}:
        own, added = by_key(own), by_key(added)
        if all(own[each] == added[each] for each in own.keys() & added.keys()):
            return own | added
    raise Illegal(f"Each has its own rule for `{key}`.")


def _merge_toggles(data: dict[str, Any], game: Game, modifier: Modifier) -> None:
    own, added = (
        {part: by_key(mapping(source.get(part, ""), f"`{part}`")) for part in TOGGLE_SECTIONS}
        for source in (data, modifier.parts)
    )
    asked = added["rules"] | added["locked"]
    for name, node in asked.items():
        if name in game.locked:
            game.setting(str(name), node)
    for name, node in added["locked"].items():
        if name in game.own and game.setting(str(name), node)[1] != game.own[name]:
            raise Illegal(f"Each has its own rule for `{name}`.")
    data["options"] = added["options"] | own["options"]
    data["locked"] = added["locked"] | own["locked"]
    data["rules"] = {name: node for name, node in (own["rules"] | added["rules"]).items() if name not in data["locked"]}
