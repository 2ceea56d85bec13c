"""Who wins each share of one pot, and why."""

from collections.abc import Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from referee.core.verbs import Verb
from referee.engine.player import Holding
from referee.engine.strength import Awarded, Layout, Strength
from referee.ranking import Best, Total, decider
from referee.rulebook.hands import Share

H = TypeVar("H", bound=Holding)


class Verdict(NamedTuple, Generic[H]):
    share: Share
    hands: dict[H, Strength]  # of those who play for it
    winners: list[H]

    def reason(self) -> tuple[str, str | None]:
        """Say why the winner beats the next best hand, and the toggle that decided, if one did."""
        best = self.hands[self.winners[0]]
        if isinstance(best, Awarded):
            return "the table says so", None
        others: list[Any] = [hand for holder, hand in self.hands.items() if holder not in self.winners]
        if not others:
            return "an exact tie" if len(self.winners) > 1 else "no other hand plays for it", None
        if (runner_up := max(others)) > best:
            return f"the {self.share.standing} hand wins, and {runner_up.name} is the best", None
        if isinstance(best, Total):
            return best.reason(runner_up), None
        return decider(best, runner_up) if isinstance(best, Best) else (f"it beats {runner_up.name}", None)


class PotDecision(NamedTuple, Generic[H]):
    verdicts: list[Verdict[H]]  # for the shares that somebody wins
    set_aside: list[H]  # declared both, and did not win both
    beaten: list[tuple[H, Share]]  # by one of those, and kept from backing into that share
    cards_spoke: bool  # the declarations left no winner


def decide(layout: Layout, holdings: Sequence[H]) -> PotDecision[H]:
    """Give each share of one pot to its winners, among these holdings."""
    shares, plan = layout.shares, layout.rules.plan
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
    cards_spoke = not verdicts and any(holder.declared for holder in holdings) and plan.payout.unclaimed == "high"
    if cards_spoke:
        verdicts = _verdicts(layout, shares, holdings, declared=False)
    # Where the table says that nobody wins, the cards do not overrule it.
    all_unwon = all(share.name in layout.unwon for share in shares)
    if not (verdicts or layout.dummy or all_unwon) and plan.payout.unclaimed == "high":
        verdicts = [_verdict(plan.plain["high"], {each: layout.best(each, plan.plain["high"]) for each in holdings})]
    return PotDecision(verdicts, failed, beaten, cards_spoke)


def by_part(verdicts: list[Verdict[H]]) -> list[list[Verdict[H]]]:
    """Group the verdicts by the equal parts of the pot. A part has several only where one share `splits` another."""
    split = {verdict.share.splits for verdict in verdicts}
    parts: dict[str | int, list[Verdict[H]]] = {}
    for at, verdict in enumerate(verdicts):
        name = verdict.share.splits or verdict.share.name
        parts.setdefault(name if name in split else at, []).append(verdict)
    return list(parts.values())


def _closed_shares(layout: Layout, verdicts: list[Verdict[H]], failed: list[H]) -> list[Share]:
    """Return the shares won outright by one who went both ways and failed, where nobody may back in."""
    rule = layout.rules.toggles.backing_in
    ways = [verdict for verdict in verdicts if verdict.share.is_ranked]
    if rule == "not_after_a_tie":
        failed = [holder for holder in failed if all(holder in verdict.winners for verdict in ways)]
    if rule == "yes":
        return []
    return [verdict.share for verdict in ways if all(holder in failed for holder in verdict.winners)]


def _verdicts(layout: Layout, shares: Sequence[Share], holdings: Sequence[H], *, declared: bool) -> list[Verdict[H]]:
    verdicts = []
    for share in shares:
        given = {holder: Awarded(-holder.awarded[share.name]) for holder in holdings if share.name in holder.awarded}
        if given:
            first = max(given.values())
            verdicts.append(Verdict(share, dict(given), [holder for holder in given if given[holder] == first]))
            continue
        if share.name in layout.unwon:
            continue
        hands: dict[H, Any] = {
            holder: strength
            for holder in holdings
            if not declared or share.by_card or holder.plays_for(share.way)
            if (strength := layout.strength(holder, share)) is not None
        }
        if share.loses:
            hands = {holder: hand for holder, hand in hands.items() if share.loses.isdisjoint(holder.cards)} or hands
        if layout.dummy and not share.by_card and (to_beat := layout.strength(layout.dummy, share)):
            hands = {holder: hand for holder, hand in hands.items() if hand > to_beat}
        if not hands:
            continue
        verdict = _verdict(share, hands)
        if len(verdict.winners) == 1 or not share.tie_voids:
            verdicts.append(verdict)
    return verdicts


def _verdict(share: Share, hands: dict[H, Any]) -> Verdict[H]:
    """Find the winners of a share. Tied hands hold one place between them. With too few places, the last one wins."""
    if share.place == 1:
        winning = [max(hands.values())]
    else:
        places = sorted(set(hands.values()), reverse=True)
        middle = places[(len(places) - 1) // 2 : len(places) // 2 + 1]
        winning = middle if share.place == "middle" else places[: share.place][-1:]
    return Verdict(share, hands, [holder for holder, hand in hands.items() if hand in winning])


def _wins_both(layout: Layout, holder: H, verdicts: list[Verdict[H]]) -> bool:
    may_tie = layout.rules.toggles.both_may_tie
    ways = [verdict.winners for verdict in verdicts if verdict.share.is_ranked]
    played = sum(share.is_ranked for share in layout.shares)
    return played == sum(holder in winners and (may_tie or len(winners) == 1) for winners in ways)
