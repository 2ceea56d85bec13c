"""The rules of one hand: a game, and every toggle at its value."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from typing import Any

from referee.core.cards import JOKER, Card
from referee.core.entries import Settings
from referee.core.errors import Illegal
from referee.core.money import CHIPS, cash
from referee.core.words import listed
from referee.ranking import Points, Scale
from referee.ranking.names import NUMBERS
from referee.rulebook import steps
from referee.rulebook.card_counts import cards_needed
from referee.rulebook.customs import SMALL_BET, follow_the_game, follow_the_plan
from referee.rulebook.game import Game
from referee.rulebook.hands import Counting, Share
from referee.rulebook.inheriting import toggles_named
from referee.rulebook.kinds import AUTO, ValueKind
from referee.rulebook.layers import DEFAULT, LEVEL, layered
from referee.rulebook.parts import DECKS
from referee.rulebook.plan import Plan
from referee.rulebook.planner import Planner
from referee.rulebook.scales import points_for, scale_in_play
from referee.rulebook.terms import Terms
from referee.rulebook.toggles import GENERAL, General, Setting, default_toggles
from referee.rulebook.variations import as_called
from referee.rulebook.words import bug_words, card_words, wild_rule_words

FORMAT = 2  # of `Rules.record`


@dataclass(frozen=True, eq=False)
class Rules:
    game: Game
    settings: dict[str, Setting]
    toggles: General
    plan: Plan
    deck: tuple[Card, ...]
    defaults: Settings = ()  # those of its day that are not today's, for when it is worked out again

    @cached_property
    def _scales(self) -> dict[int, Scale]:
        shares = *self.plan.shares, *self.plan.plain.values()
        return {id(share): scale_in_play(share, self.toggles, self.plan) for share in shares}

    @cached_property
    def sign(self) -> str:
        """The currency's sign, or `CHIPS` for a tournament's hand."""
        return CHIPS if self.settings["chip"].source == LEVEL else self.toggles.currency

    @cached_property
    def in_chips(self) -> "Rules":
        """The same rules, with no currency."""
        return replace(self, toggles=self.toggles.model_copy(update={"currency": CHIPS}))

    def scale(self, share: Share) -> Scale:
        """Return the scale that ranks one of the plan's shares."""
        return self._scales[id(share)]

    def points(self, share: Share, counting: Counting) -> Points:
        return points_for(share, counting, self.toggles, self.plan.stripped)

    def qualifier(self, share: Share) -> int | None:
        """Return the highest card that a low may have, to win this share."""
        return (share.qualifier or self.toggles.low_qualifier) if share.way == "low" and not share.points else None

    @cached_property
    def copies(self) -> Counter[Card]:
        """How many of each card the deck holds."""
        return _copies(self.deck)

    @lru_cache(maxsize=512)  # noqa: B019 - as for `check`
    def cards_needed(self, players: int) -> int:
        """Return the least that the deck must hold to start a hand."""
        return cards_needed(self.plan, players)

    @cached_property
    def always_wild(self) -> frozenset[Card]:
        return (self.toggles.wild.cards | self.plan.also_wild) - self.plan.not_wild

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
        hands = self.plan.hands
        if hands.bugs:
            words.append(bug_words(hands.bugs))
        words += [f"{bug_words(each.bugs)} for {each.name}" for each in self.plan.shares if each.bugs - hands.bugs]
        if hands.adds_to:
            so_many = listed((NUMBERS[count] for count in hands.adds_from), "or")
            words.append(f"any {so_many} cards that add up to {hands.adds_to}, as one card")
        return words + [
            f"{listed(card_words(share.wild))} for {share.name}" for share in self.plan.shares if share.wild
        ]

    @cached_property
    def readings(self) -> list[str]:
        """The game's readings, less any whose toggle, named in brackets, has been given another value."""
        if not self.game.file.readings:
            return []
        changed = set(filter(self._is_changed, self.settings))
        return [line for line in self.game.file.readings if changed.isdisjoint(toggles_named(line))]

    def _is_changed(self, name: str) -> bool:
        usual, setting = self.game.usual[name], self.settings[name]
        return setting.source != DEFAULT if usual == AUTO else setting.text != usual

    def named(self, names: Iterable[str | None]) -> tuple[Setting, ...]:
        """Return the settings of those toggles that this game has."""
        return tuple([self.settings[name] for name in names if name in self.settings])

    def record(self) -> dict[str, Any]:
        """Return these rules whole, as plain data."""
        values = {name: [setting.text, setting.source] for name, setting in self.settings.items()}
        defaults = {"defaults": dict(self.defaults)} if self.defaults else {}
        return {"format": FORMAT, "name": self.game.key, "game": self.game.data, "values": values} | defaults

    @lru_cache(maxsize=512)  # noqa: B019 - `work_out` keeps as many, and most hands are dealt under one of them
    def check(self) -> None:
        """Refuse values that cannot stand together."""
        toggles = self.toggles
        limited = toggles.betting in ("spread", "fixed")
        self.check_chips(name for name in _money_toggles(self.game) if name not in self.unused)
        self._check_wilds()
        blinds = [step for step in self.plan.steps if isinstance(step, steps.Blinds) and not step.blinds]
        for each in blinds:
            if each.small_blind > each.big_blind:
                raise Illegal("The small blind is more than the big blind.", "Lower small_blind.", rule="small_blind")
            if each.big_blind_ante and not each.big_blind:
                raise Illegal("There is no big blind to pay the ante.", "Set big_blind.", rule="big_blind_ante")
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
            if step.bring_in and step.bring_in >= toggles.min_bet and not self._bring_in_is_worked_out:
                least = self.settings["min_bet"]
                raise Illegal(
                    f"The bring-in must be below {least}.", "Lower it, or raise min_bet.", rule=step.toggle("bring_in")
                )

    def _check_wilds(self) -> None:
        """Refuse cards that are wild only for a half that is not played."""
        played = {"both", *(share.way for share in self.plan.shares)}
        for rule in self.plan.wilds:
            if rule.card & self.plan.not_wild and rule.way not in played:
                cause = f"No {rule.way} hand wins this game, so nothing can be wild for {rule.way}."
                raise Illegal(cause, f"Call it high-low, or {rule.way} only.", rule="split")

    @property
    def _bring_in_is_worked_out(self) -> bool:
        """Such a bring-in is the whole small bet, where that is a single chip."""
        return any(setting.source == SMALL_BET for setting in self.named(["bring_in"]))

    @cached_property
    def unused(self) -> set[str]:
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

    def check_chips(self, names: Iterable[str]) -> None:
        chip = self.toggles.chip
        for name in names:
            kind, setting = self.game.toggles[name].kind, self.settings[name]
            if kind.money and any(cents % chip for cents in _amounts(_value(kind, setting.text))):
                raise Illegal(
                    f"{setting} ({setting.source}) is not a whole number of {cash(chip, self.sign)} chips.",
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
def work_out(
    game: Game,
    *,
    defaults: Settings = (),
    house: Settings = (),
    section: Settings = (),
    terms: Terms = (),
    what_if: Settings = (),
) -> Rules:
    """Work out a game's rules afresh, from all that has been said about them."""
    values = layered(game, defaults, house, section, terms, what_if)
    follow_the_game(game, values)
    follow_the_plan(game, values, _toggles_and_plan(game, values)[1])
    return rules_with(game, values, defaults)


def rules_with(game: Game, values: dict[str, Setting], defaults: Settings = ()) -> Rules:
    """Build the rules that these very values give. Any toggle without one is at its default."""
    settings = {
        name: values.get(name) or Setting(name, toggle.default, DEFAULT) for name, toggle in game.toggles.items()
    }
    toggles, plan = _toggles_and_plan(game, settings)
    deck = tuple(card for card in DECKS[game.file.deck] if card.rank not in plan.stripped)
    return Rules(game, settings, toggles, plan, deck + (JOKER,) * toggles.jokers, defaults)


def _toggles_and_plan(game: Game, given: dict[str, Setting]) -> tuple[General, Plan]:
    general = [name for name in given if name in GENERAL and name not in game.options]
    toggles = default_toggles().model_copy(
        update={name: _value(GENERAL[name].kind, given[name].text) for name in general}
    )
    planned = tuple((name, given[name].text) for name in _planned_with(game))
    return toggles, _plan(game, planned, toggles.split, toggles.wild.random, toggles.declare and toggles.declare_first)


@lru_cache(maxsize=4096)
def _value(kind: ValueKind, text: str) -> Any:
    return kind.read(text)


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
