"""From a share and the house's toggles to the scale that ranks hands for it."""

from dataclasses import replace

from referee.ranking import Points, Scale, Special
from referee.rulebook.card_counts import most_in_a_hand
from referee.rulebook.hands import Counting, Share
from referee.rulebook.plan import Plan
from referee.rulebook.toggles import General


def scale_for(share: Share, toggles: General, stripped: frozenset[int]) -> Scale:
    high = share.way != "low"
    low = toggles.low if share.low == "house" else share.low
    return Scale(
        way=share.high if high else low,
        five_of_a_kind=toggles.five_of_a_kind,
        natural_royal_wins=toggles.natural_royal_wins,
        fewer_wilds_win=toggles.fewer_wilds_win,
        double_ace_flush=toggles.double_ace_flush,
        joker=toggles.joker,
        bugs=share.bugs,
        order=_order(share) if high else (),
        size=share.size,
        short_runs=share.short_runs and high,
        stripped=stripped,
        close_gaps=share.close_gaps,
        around_the_corner=share.around_the_corner and high,
        low_ace=share.low_ace or not high,
        special=Special(*share.beats_all, share.more_lose) if share.beats_all and high else None,
        adds_to=share.adds_to,
        adds_from=share.adds_from,
    )


def scale_in_play(share: Share, toggles: General, plan: Plan) -> Scale:
    """Return a share's scale. A low that must qualify is no longer than the hands that the game deals."""
    scale = scale_for(share, toggles, plan.stripped)
    must_qualify = share.way == "low" and (share.qualifier or toggles.low_qualifier)
    if must_qualify and toggles.short_lows:
        most = most_in_a_hand(plan, share)
        if 0 < most < scale.terms.size:
            return replace(scale, size=most)
    return scale


def _order(share: Share) -> tuple[str, ...]:
    if not share.without:
        return share.order
    left_out = {*share.without, "straight flush"} if {"straight", "flush"} & set(share.without) else share.without
    return tuple(category for category in share.order or Scale(share.high).terms.order if category not in left_out)


def points_for(share: Share, counting: Counting, toggles: General, stripped: frozenset[int]) -> Points:
    untargeted = "highest" if share.way == "high" else "lowest"
    return Points(
        best=untargeted if counting.nearest is None else "nearest",
        target=counting.nearest,
        ties=counting.ties,
        bust=counting.bust,
        faces=counting.faces,
        aces=counting.aces,
        dots=counting.dots,
        stripped=stripped,
        joker=toggles.joker,
        bugs=share.bugs,
    )
