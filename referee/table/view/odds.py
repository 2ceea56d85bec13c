"""Odds as the whole room may see them. They take a moment to work out, so they are no part of a `View`."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from referee.core.cards import Card
from referee.core.errors import Illegal
from referee.engine.engine import Engine
from referee.engine.play import Play
from referee.engine.pots import pots
from referee.odds.in_play import all_face_up, questions_in
from referee.odds.question import USUAL_EFFORT, OddsQuestion, percent

_PLACES = 12  # so that what is certain is 1, and not just under it


@dataclass(frozen=True, slots=True)
class Asked:
    """A position, apart from the table, which may move on while it is being answered."""

    questions: Sequence[OddsQuestion]
    pots: Sequence[tuple[str, int]] = (("the pot", 1),)  # the name and size of each

    @property
    def position(self) -> Hashable:
        return tuple(question.position for question in self.questions), tuple(self.pots) if self.pots[1:] else ()


@dataclass(frozen=True, slots=True)
class ShareView:
    name: str
    cards: tuple[Card, ...]  # those that were counted
    share: float  # of all the pots
    by_pot: tuple[float | None, ...]  # None for one that the player cannot win


@dataclass(frozen=True, slots=True)
class OddsView:
    game: str
    title: str
    shared: tuple[tuple[str, tuple[Card, ...]], ...]  # each group, with its cards
    wilds: tuple[str, ...]  # from the start
    pots: tuple[str, ...]
    players: tuple[ShareView, ...]
    carried: float  # the share that nobody wins
    exact: bool
    deals: int
    margin: float
    method: str
    assumed: tuple[str, ...]

    def in_words(self, player: ShareView) -> str:
        """A share that is from a sample is marked."""
        return ("" if self.exact else "~") + percent(player.share)

    @property
    def in_short(self) -> str:
        return ", ".join(f"{player.name} {self.in_words(player)}" for player in self.players)

    def data(self) -> dict[str, Any]:
        """As `--json` gives it."""
        players: dict[str, dict[str, Any]] = {player.name: {"share": player.share} for player in self.players}
        for player in self.players if len(self.pots) > 1 else ():
            players[player.name]["pots"] = dict(zip(self.pots, player.by_pot, strict=True))
        how = {"exact": self.exact, "deals": self.deals, "margin": self.margin}
        return {"game": self.game, **how, "players": players, "carried": self.carried, "assumed": list(self.assumed)}


def asked_in(play: Play) -> Asked:
    """Pose the odds of a hand in play. Raises `Illegal` where there are none to give."""
    sizes = [(pot.name, pot.amount) for pot in pots(play.hand)]
    return Asked(questions_in(play), sizes) if sizes else Asked(questions_in(play))


def asked_for_the_room(engine: Engine) -> Asked | None:
    """What a screen shows unasked: the odds of hands that are face up, with no betting left and cards to come."""
    if not (engine.play and all_face_up(engine.play.hand)):
        return None
    try:
        asked = asked_in(engine.play)
    except Illegal:
        return None
    return asked if any(question.to_come for question in asked.questions) else None


def odds_view(asked: Asked, effort: float = USUAL_EFFORT, pause: Callable[[], object] = lambda: None) -> OddsView:
    from referee.odds.reckoning import reckon  # and NumPy with it

    odds, question = reckon(asked.questions, effort, pause), asked.questions[0]
    layout, sizes = question.layout, [size for _, size in asked.pots]
    players = []
    for name, hand in question.hands.items():
        by_pot = tuple(pot.get(name) for pot in odds.pots)
        share = fmean([part or 0 for part in by_pot], sizes)
        players.append(ShareView(name, tuple(hand.cards), round(share, _PLACES), by_pot))
    return OddsView(
        game=layout.rules.game.name,
        title=layout.rules.game.title,
        shared=tuple(
            (f"{group} of run {run}" if asked.questions[1:] else group, tuple(cards))
            for run, each in enumerate(asked.questions, 1)
            for group, cards in each.layout.shared.items()
        ),
        wilds=tuple(layout.rules.wilds),
        pots=tuple(name for name, _ in asked.pots),
        players=tuple(players),
        carried=round(max(0.0, 1 - fmean([sum(pot.values()) for pot in odds.pots], sizes)), _PLACES),
        exact=odds.exact,
        deals=odds.deals,
        margin=odds.margin,
        method=odds.method,
        assumed=tuple(odds.assumed),
    )
