"""The rules of one hand: a game, and every toggle at the value that the most specific layer gives it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import Any, NamedTuple

from referee.core.cards import JOKER, Card
from referee.core.entries import Settings
from referee.core.errors import Illegal, Unreadable
from referee.core.money import cash, decimal
from referee.core.words import listed
from referee.ranking import Points, Scale
from referee.rulebook import steps
from referee.rulebook.game import Game
from referee.rulebook.hands import Counting, Share
from referee.rulebook.inheriting import toggles_named
from referee.rulebook.kinds import Kind
from referee.rulebook.parts import DECKS
from referee.rulebook.plan import Plan
from referee.rulebook.planner import Planner
from referee.rulebook.scales import points_for, scale_for
from referee.rulebook.toggles import GENERAL, General, Setting, default_toggles
from referee.rulebook.variations import as_called
from referee.rulebook.words import card_words, wild_rule_words

FORMAT = 1
DEFAULT = "the default"
THE_GAME = "the game itself"
LOCKED = "locked by the game"


class Layer(NamedTuple):
    source: str
    settings: Settings


@dataclass(frozen=True, eq=False)
class Rules:
    game: Game
    settings: dict[str, Setting]
    toggles: General
    plan: Plan
    deck: tuple[Card, ...]

    @cached_property
    def _scales(self) -> dict[int, Scale]:
        shares = *self.plan.shares, *self.plan.plain.values()
        return {id(share): scale_for(share, self.toggles, self.plan.stripped) for share in shares}

    def scale(self, share: Share) -> Scale:
        """For one of the plan's shares."""
        return self._scales[id(share)]

    def points(self, share: Share, counting: Counting) -> Points:
        return points_for(share, counting, self.toggles, self.plan.stripped)

    def qualifier(self, share: Share) -> int | None:
        """The highest card that a low may have, to win this share."""
        return (share.qualifier or self.toggles.low_qualifier) if share.way == "low" and not share.points else None

    @cached_property
    def copies(self) -> Counter[Card]:
        """How many of each card the deck holds."""
        return _copies(self.deck)

    def cards_needed(self, players: int) -> int:
        """The least that the deck must hold to start a hand."""
        plan = self.plan
        return plan.cards_each * players + plan.cards_shared - plan.cards_sharable * (players - 1)

    @cached_property
    def always_wild(self) -> frozenset[Card]:
        return self.toggles.wild.cards | self.plan.also_wild

    @cached_property
    def wilds(self) -> list[str]:
        """What is wild from the start, in words."""
        wild = self.toggles.wild
        words = card_words(self.always_wild)
        if jokers := self.toggles.jokers:
            one, two = ("the bug", "two bugs") if self.toggles.joker == "bug" else ("the joker", "two jokers")
            words.append(one if jokers == 1 else two)
        if wild.lowest:
            words.append("each player's lowest rank")
        if wild.low_hole:
            words.append("each player's lowest hole rank")
        words += map(wild_rule_words, self.plan.wilds)
        if total := self.plan.hands.adds_to:
            words.append(f"any two or three cards that add up to {total}, as one card")
        return words + [
            f"{listed(card_words(share.wild))} for {share.name}" for share in self.plan.shares if share.wild
        ]

    @cached_property
    def readings(self) -> list[str]:
        """The game's readings, less any whose toggle, named in brackets, has been given another value."""
        if not self.game.file.readings:
            return []
        changed = {name for name, setting in self.settings.items() if setting.text != self.game.usual[name]}
        return [line for line in self.game.file.readings if changed.isdisjoint(toggles_named(line))]

    def named(self, names: Iterable[str | None]) -> tuple[Setting, ...]:
        """The settings of those toggles that this game has."""
        return tuple([self.settings[name] for name in names if name in self.settings])

    def record(self) -> dict[str, Any]:
        """These rules whole, as plain data."""
        values = {name: [setting.text, setting.source] for name, setting in self.settings.items()}
        return {"format": FORMAT, "name": self.game.key, "game": self.game.data, "values": values}

    def check(self) -> None:
        """Refuse values that cannot stand together."""
        toggles = self.toggles
        limited = toggles.betting in ("spread", "fixed")
        self.check_chips(name for name in _money_toggles(self.game) if name not in self._unused)
        blinds = [step for step in self.plan.steps if isinstance(step, steps.Blinds) and not step.blinds]
        for each in blinds:
            if each.small_blind > each.big_blind:
                raise Illegal("The small blind is more than the big blind.", "Lower small_blind.", rule="small_blind")
            if each.straddle and each.straddle <= each.big_blind:
                advice = "Raise it, or set it to none."
                raise Illegal("A straddle must be more than the big blind.", advice, rule="straddle")
        if not any(step.has_betting for step in self.plan.every_step):
            return
        if toggles.betting == "fixed" and toggles.max_bet is None:
            raise Illegal("betting=fixed needs a max_bet for the big rounds.", "Set one.", rule="max_bet")
        if limited and toggles.max_bet is not None and toggles.min_bet > toggles.max_bet:
            low, high = self.settings["min_bet"], self.settings["max_bet"]
            raise Illegal(f"{low} is more than {high}.", "Lower min_bet or raise max_bet.", rule="min_bet")
        for step in self.plan.each(steps.Bet):
            if step.bring_in and step.bring_in >= toggles.min_bet:
                least = self.settings["min_bet"]
                raise Illegal(
                    f"The bring-in must be below {least}.", "Lower it, or raise min_bet.", rule=step.toggle("bring_in")
                )

    @cached_property
    def _unused(self) -> set[str]:
        """The amounts that this hand never uses, which therefore need not fit its chips or each other."""
        toggles, plan = self.toggles, self.plan
        played = plan.every_step
        unused = {"buyin", "rake_cap", *(name for name in self.settings if name not in GENERAL)} - plan.toggles_used
        if toggles.betting not in ("spread", "fixed"):
            unused.add("max_bet")
        if toggles.betting != "spread":
            unused.add("big_bet_once")
        if not toggles.table_stakes:
            unused.add("stacks")
        if toggles.antes or not any(isinstance(step, steps.Ante) and not step.amount for step in played):
            unused.add("ante")
        if not any(step.has_betting for step in played):
            unused |= {"min_bet", "max_bet", "big_bet_once"}
        unused -= plan.toggles_used
        if any(isinstance(step, steps.Blinds) and step.blinds for step in played):
            unused |= {"small_blind", "big_blind", "straddle"}
        return unused

    @cached_property
    def stakes_warning(self) -> str:
        """Why the blinds and the bets make no sense together, if they do not."""
        toggles, blind = self.toggles, self.plan.big_blind
        most = toggles.max_bet if toggles.betting in ("spread", "fixed") else None
        if most is not None and blind > most:
            limit = f"no bet can be more than {cash(most, toggles.currency)}"
        elif blind > 2 * toggles.min_bet and toggles.betting != "spread":
            limit = f"a bet can be as little as {cash(toggles.min_bet, toggles.currency)}"
        else:
            return ""
        fix = "`set bets_follow_blinds=yes` sizes the bets by the blinds."
        return f"The big blind is {cash(blind, toggles.currency)}, but {limit}. {fix}"

    def check_chips(self, names: Iterable[str]) -> None:
        chip = self.toggles.chip
        for name in names:
            kind, setting = self.game.toggles[name].kind, self.settings[name]
            if kind.money and any(cents % chip for cents in _amounts(_value(kind, setting.text))):
                raise Illegal(
                    f"{setting} ({setting.source}) is not a whole number of {cash(chip, self.toggles.currency)} chips.",
                    f"Change {name} or chip.",
                    rule="chip",
                )


@lru_cache(maxsize=512)
def _money_toggles(game: Game) -> list[str]:
    return [name for name, toggle in game.toggles.items() if toggle.kind.money]


@cache
def _copies(deck: tuple[Card, ...]) -> Counter[Card]:
    return Counter(deck)


def _amounts(value: object) -> tuple[int, ...]:
    return value if isinstance(value, tuple) else (value,) if isinstance(value, int) else ()


@lru_cache(maxsize=512)  # most hands are dealt under the same rules as an earlier one
def settle(game: Game, general: tuple[Layer, ...] = (), specific: tuple[Layer, ...] = ()) -> Rules:
    """Layer the values, least specific first. What the game does not have, or locks, passes it by."""
    layers = (*general, Layer(THE_GAME, tuple(game.own.items())), *specific)
    asked = {name: (text, source) for source, values in layers for name, text in values if name in game.toggles}
    asked |= {name: (game.own[name], LOCKED) for name in game.locked}
    given = {name: _fitted(game, name, text, source) for name, (text, source) in asked.items()}
    toggles, plan = _toggles_and_plan(game, given)
    if toggles.bets_follow_blinds and (blind := plan.big_blind):
        own = {name for _, values in specific for name, _ in values} | game.locked | game.options.keys()
        following = {name: text for name, text in _bets_for(blind, toggles).items() if name not in own}
        given |= {name: Setting(name, text, "the big blind") for name, text in following.items()}
        toggles, plan = _toggles_and_plan(game, given)
    deck = tuple(card for card in DECKS[game.file.deck] if card.rank not in plan.stripped)
    return Rules(game, _defaults(game) | given, toggles, plan, deck + (JOKER,) * toggles.jokers)


def _toggles_and_plan(game: Game, given: dict[str, Setting]) -> tuple[General, Plan]:
    general = [name for name in given if name in GENERAL and name not in game.options]
    toggles = default_toggles().model_copy(
        update={name: _value(GENERAL[name].kind, given[name].text) for name in general}
    )
    planned = tuple((name, given[name].text if name in given else game.usual[name]) for name in _planned_with(game))
    return toggles, _plan(game, planned, toggles.split, toggles.wild.random, toggles.declare and toggles.declare_first)


def _bets_for(blind: int, toggles: General) -> dict[str, str]:
    if toggles.betting == "fixed" or (toggles.max_bet is not None and toggles.max_bet < blind):
        return {"min_bet": decimal(blind), "max_bet": decimal(2 * blind)}
    return {"min_bet": decimal(blind)}


@lru_cache(maxsize=512)
def _defaults(game: Game) -> dict[str, Setting]:
    return {name: Setting(name, toggle.default, DEFAULT) for name, toggle in game.toggles.items()}


@lru_cache(maxsize=4096)
def _value(kind: Kind, text: str) -> Any:
    return kind.read(text)


@lru_cache(maxsize=4096)
def _fitted(game: Game, name: str, text: str, source: str) -> Setting:
    """A general value was checked against some game, and another may give that name other values."""
    try:
        return Setting(name, game.toggles[name].kind.tidy(text, name), source)
    except Unreadable as refusal:
        advice = f"That value is from {source}. Give this game another."
        raise Unreadable(f"In {game.name}, {refusal.message}", advice, rule=name) from None


@lru_cache(maxsize=512)
def _planned_with(game: Game) -> tuple[str, ...]:
    """The toggles that the game's steps and parts refer to. They are the same whatever their values."""
    planner = Planner(game, game.usual)
    planner.plan()
    return tuple(dict.fromkeys(planner.used))


@lru_cache(maxsize=512)
def _plan(game: Game, values: Settings, split: str, random_wild: bool, declare_first: bool) -> Plan:
    plan = Planner(game, dict(values)).plan()
    return as_called(plan, split, random_wild=random_wild, declare_first=declare_first and split == "high_low")
