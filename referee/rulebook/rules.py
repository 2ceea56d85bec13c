"""The rules of one hand: a game, and every toggle at the value that the most specific layer gives it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from referee.core.cards import Card
from referee.core.entries import Settings
from referee.core.errors import Illegal, Unreadable
from referee.core.money import cash
from referee.ranking import Scale
from referee.rulebook import steps
from referee.rulebook.game import Game
from referee.rulebook.parts import DECKS, Share
from referee.rulebook.plan import Plan, Planner, every_step
from referee.rulebook.toggles import GENERAL, General, Setting

FORMAT = 1
DEFAULT = "the default"
THE_GAME = "the game itself"
LOCKED = "locked by the game"

# These have no part in the plan, and a tournament record gives them new values in every hand.
BY_SEAT = ("stacks", "antes")

_IN_BRACKETS = re.compile(r"(\w+)(?=[\w, ]*\))")


class Layer(NamedTuple):
    source: str
    settings: Settings


@dataclass(frozen=True, eq=False)
class Rules:
    game: Game
    settings: dict[str, Setting]
    toggles: General
    plan: Plan
    deck: frozenset[Card]
    high: Scale
    low: Scale
    cards_each: int  # that the steps deal to one player
    cards_shared: int  # and to the table
    base: "Rules | None" = None  # those that `by_seat` made these from

    def cards_needed(self, players: int) -> int:
        """The least that the deck must hold to start a hand."""
        return self.cards_each * players + self.cards_shared - (self.base or self)._sharable * (players - 1)

    @cached_property
    def _sharable(self) -> int:
        return sum(step.down + step.up for step in self.plan.steps if isinstance(step, steps.Deal) and step.or_shared)

    @cached_property
    def readings(self) -> list[str]:
        """The game's readings, less any whose toggle, named in brackets, has been given another value."""
        if self.base:
            return self.base.readings
        usual = {name: toggle.default for name, toggle in self.game.toggles.items()} | self.game.own
        changed = {name for name, setting in self.settings.items() if setting.text != usual[name]}
        return [line for line in self.game.file.readings if changed.isdisjoint(_IN_BRACKETS.findall(line))]

    def named(self, names: Iterable[str | None]) -> tuple[Setting, ...]:
        """The settings of those toggles that this game has."""
        return tuple(self.settings[name] for name in names if name in self.settings)

    def record(self) -> dict[str, Any]:
        """These rules whole, as plain data."""
        values = {name: [setting.text, setting.source] for name, setting in self.settings.items()}
        return {"format": FORMAT, "name": self.game.name, "game": self.game.data, "values": values}

    def by_seat(self, settings: Iterable[Setting]) -> "Rules":
        """These rules with other `BY_SEAT` values, at a fraction of the cost of settling them again."""
        changed = {setting.name: setting for setting in settings}
        values = {name: GENERAL[name].kind.read(setting.text) for name, setting in changed.items()}
        rules = replace(
            self, settings=self.settings | changed, toggles=self.toggles.model_copy(update=values), base=self
        )
        rules.check_chips(changed)
        return rules

    def check(self) -> None:
        """Refuse values that cannot stand together."""
        _check_once(self.base or self)

    def _check(self) -> None:
        toggles = self.toggles
        limited = toggles.betting in ("spread", "fixed")
        self.check_chips(name for name in self.settings if limited or name not in ("max_bet", "big_bet_once"))
        if toggles.betting == "fixed" and toggles.max_bet is None:
            raise Illegal("betting=fixed needs a max_bet for the big rounds.", "Set one.", rule="max_bet")
        if limited and toggles.max_bet is not None and toggles.min_bet > toggles.max_bet:
            low, high = self.settings["min_bet"], self.settings["max_bet"]
            raise Illegal(f"{low} is more than {high}.", "Lower min_bet or raise max_bet.", rule="min_bet")
        for step in self.plan.steps:
            if isinstance(step, steps.Bet) and step.bring_in and step.bring_in >= toggles.min_bet:
                least = self.settings["min_bet"]
                raise Illegal(
                    f"The bring-in must be below {least}.", "Lower it, or raise min_bet.", rule=step.toggle("bring_in")
                )
            if isinstance(step, steps.Blinds) and step.small_blind > step.big_blind:
                raise Illegal("The small blind is more than the big blind.", "Lower small_blind.", rule="small_blind")
            if isinstance(step, steps.Blinds) and step.straddle and step.straddle <= step.big_blind:
                raise Illegal(
                    "A straddle must be more than the big blind.", "Raise it, or set it to none.", rule="straddle"
                )

    def check_chips(self, names: Iterable[str]) -> None:
        chip = self.toggles.chip
        for name in names:
            kind, setting = self.game.toggles[name].kind, self.settings[name]
            value = kind.read(setting.text) if kind.money else None
            if any(
                isinstance(cents, int) and cents % chip for cents in (value if isinstance(value, tuple) else [value])
            ):
                raise Illegal(
                    f"{setting} ({setting.source}) is not a whole number of {cash(chip, self.toggles.currency)} chips.",
                    f"Change {name} or chip.",
                    rule="chip",
                )


_check_once = lru_cache(maxsize=512)(Rules._check)


def settle(game: Game, general: Iterable[Layer] = (), specific: Iterable[Layer] = ()) -> Rules:
    """Layer the values, least specific first. What the game does not have, or locks, passes it by."""
    settings = {name: Setting(name, toggle.default, DEFAULT) for name, toggle in game.toggles.items()}
    for source, values in (*general, Layer(THE_GAME, tuple(game.own.items())), *specific):
        for name, text in values:
            if name in settings:
                settings[name] = Setting(name, text, source)
    settings |= {name: Setting(name, game.own[name], LOCKED) for name in game.locked}
    settings |= {name: _fitted(game, setting) for name, setting in settings.items() if setting.source != DEFAULT}
    values_of = {name: setting.text for name, setting in settings.items()}
    toggles = General.model_validate({name: values_of[name] for name in GENERAL.keys() - game.options.keys()})
    plan = Planner(game, values_of).plan()
    plan = plan._replace(steps=_with_random_wild(plan, toggles), shares=_shares_played(plan, toggles))
    each, shared = map(sum, zip(*_cards_dealt(plan), strict=True))
    low = toggles.low if plan.hands.low == "house" else plan.hands.low
    deck = frozenset(DECKS[game.file.deck])
    return Rules(
        game, settings, toggles, plan, deck, _scale(plan.hands.high, toggles), _scale(low, toggles), each, shared
    )


def _fitted(game: Game, setting: Setting) -> Setting:
    """A general value was checked against some game, and another may give that name other values."""
    try:
        return setting._replace(text=game.toggles[setting.name].kind.tidy(setting.text, setting.name))
    except Unreadable as refusal:
        mend = f"That value is from {setting.source}. Give this game another."
        raise Unreadable(f"In {game.name}, {refusal.message} {mend}", rule=setting.name) from None


def _scale(way: str, toggles: General) -> Scale:
    return Scale(
        way=way,
        five_of_a_kind=toggles.five_of_a_kind,
        natural_royal_wins=toggles.natural_royal_wins,
        fewer_wilds_win=toggles.fewer_wilds_win,
        double_ace_flush=toggles.double_ace_flush,
    )


def _with_random_wild(plan: Plan, toggles: General) -> tuple[steps.Step, ...]:
    """A random wild is drawn after any passing or trading, else after the deal."""
    if not toggles.wild.random:
        return plan.steps
    swaps = [at for at, step in enumerate(plan.steps) if isinstance(step, steps.Pass | steps.Trade)]
    deals = [at for at, step in enumerate(plan.steps) if isinstance(step, steps.Deal)]
    at = (swaps[-1:] or deals or [-1])[0] + 1
    return (*plan.steps[:at], steps.TableCard(), *plan.steps[at:])


def _shares_played(plan: Plan, toggles: General) -> tuple[Share, ...]:
    shares = plan.shares or (Share(way="high"), Share(way="low"))
    played = tuple(share for share in shares if share.by_card or share.way in toggles.split.split("_"))
    if all(share.by_card for share in played):
        raise Illegal(
            f"This game has no share of the pot for split={toggles.split}.", "Use another split.", rule="split"
        )
    return played


def _cards_dealt(plan: Plan) -> Iterator[tuple[int, int]]:
    for step in every_step(plan.steps):
        each = step.down + step.up if isinstance(step, steps.Deal) else 0
        shared = step.cards * len(step.groups) if isinstance(step, steps.Board) else isinstance(step, steps.TableCard)
        yield each, shared
