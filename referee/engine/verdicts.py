"""Who wins each share of one pot, and why."""

from collections.abc import Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from referee.core.verbs import Verb
from referee.engine.player import Holding
from referee.engine.strength import HIGH, Layout, Strength
from referee.ranking import Best, decider
from referee.rulebook.parts import Share

H = TypeVar("H", bound=Holding)


class Verdict(NamedTuple, Generic[H]):
    share: Share
    hands: dict[H, Strength]  # of those who play for it
    winners: list[H]

    def reason(self) -> tuple[str, str | None]:
        """Why the winner beats the next best hand, and the toggle that decided, if one did."""
        best = self.hands[self.winners[0]]
        beaten: list[Any] = [hand for holder, hand in self.hands.items() if holder not in self.winners]
        if not beaten:
            return "an exact tie" if len(self.winners) > 1 else "no other hand plays for it", None
        runner_up = max(beaten)
        return decider(best, runner_up) if isinstance(best, Best) else (f"it beats {runner_up.name}", None)


class Decision(NamedTuple, Generic[H]):
    verdicts: list[Verdict[H]]  # for the shares that somebody wins
    set_aside: list[H]  # declared both, and did not win both
    beaten: list[tuple[H, Share]]  # by one of those, and kept from backing into that share
    cards_spoke: bool  # the declarations left no winner


def decide(layout: Layout, holdings: Sequence[H]) -> Decision[H]:
    shares = layout.rules.plan.shares
    verdicts = _verdicts(layout, shares, holdings, declared=True)
    failed = [
        holder for holder in holdings if holder.declared is Verb.BOTH and not _wins_both(layout, holder, verdicts)
    ]
    beaten: list[tuple[H, Share]] = []
    if failed:
        closed = _closed_shares(layout, verdicts, failed)
        verdicts = _verdicts(layout, shares, [holder for holder in holdings if holder not in failed], declared=True)
        beaten = [(holder, each.share) for each in verdicts if each.share in closed for holder in each.winners]
        verdicts = [verdict for verdict in verdicts if verdict.share not in closed]
    cards_spoke = not verdicts and any(holder.declared for holder in holdings)
    verdicts = (
        verdicts
        or _verdicts(layout, shares, holdings, declared=False)
        or _verdicts(layout, [HIGH], holdings, declared=False)  # low only, and no low qualifies
    )
    return Decision(verdicts, failed, beaten, cards_spoke)


def _closed_shares(layout: Layout, verdicts: list[Verdict[H]], failed: list[H]) -> list[Share]:
    """The shares that one who went both ways won outright before failing, where the house lets nobody back in."""
    rule = layout.rules.toggles.backing_in
    ways = [verdict for verdict in verdicts if not verdict.share.by_card]
    if rule == "not_after_a_tie":
        failed = [holder for holder in failed if all(holder in verdict.winners for verdict in ways)]
    if rule == "yes":
        return []
    return [verdict.share for verdict in ways if all(holder in failed for holder in verdict.winners)]


def _verdicts(layout: Layout, shares: Sequence[Share], holdings: Sequence[H], *, declared: bool) -> list[Verdict[H]]:
    verdicts = []
    for share in shares:
        hands: dict[H, Any] = {
            holder: strength
            for holder in holdings
            if not declared or share.by_card or holder.plays_for(share.way)
            if (strength := layout.strength(holder, share)) is not None
        }
        if hands:
            best = max(hands.values())
            verdicts.append(Verdict(share, hands, [holder for holder, hand in hands.items() if hand == best]))
    return verdicts


def _wins_both(layout: Layout, holder: H, verdicts: list[Verdict[H]]) -> bool:
    may_tie = layout.rules.toggles.both_may_tie
    ways = [verdict.winners for verdict in verdicts if not verdict.share.by_card]
    played = sum(not share.by_card for share in layout.rules.plan.shares)
    return played == sum(holder in winners and (may_tie or len(winners) == 1) for winners in ways)
