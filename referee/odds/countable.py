"""The rules that can be counted in batches. A hand with any other rule in force is ruled one deal at a time.

Add a name here only if `InBatches` follows that rule, or if it cannot change who wins a showdown.
"""

from dataclasses import fields

from referee.core.cards import of_rank
from referee.engine.strength import EXTRA, Layout
from referee.engine.suits import is_suitless
from referee.odds.question import OddsQuestion
from referee.rulebook import steps
from referee.rulebook.hands import Share
from referee.rulebook.plan import Plan
from referee.rulebook.spec import Spec
from referee.rulebook.toggles import General, default_toggles

_MOST_CHOICES = 500  # of hole cards and shared cards, beyond which one deal at a time is the quicker


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


_HAND_TOGGLES = _names("""
    wild lowest_ace jokers joker five_of_a_kind natural_royal_wins double_ace_flush split low low_qualifier short_lows
""")
# Declarations count only once they are made, and `fits_batches` looks for those.
_PROCEDURE_TOGGLES = _names("""
    currency chip ante antes dead_antes buyin stacks table_stakes rake rake_cap odd_chip even_ties
    betting min_bet max_bet min_raise max_raises big_bet_once check_raise raise_means bets_follow_blinds first_raise
    short_blind_counts short_bring_in short_bet open_pair cap_heads_up out_of_turn false_opener
    burn short_stub button show_order next_card_odds stakes_stay latest_word tables_word
    declare declare_first both_ways both_may_tie backing_in
""")
_WILDS = _names("cards lowest low_hole random")  # what the `wild` toggle may say

# A plan's `wilds`, which are wild for some players only, are not counted at all.
_PLAN_PARTS = _names("steps when_alone triggers shares hands for_sale payout carry also_wild not_wild stripped blinds")
_LAYOUT_PARTS = _names("rules shared table_cards named_wild following cancelled off_the_board last_card playing_for")
_PAYOUT_KEYS = _names("neighbor losers_pay only_opener killed_pay cap cap_winnings unclaimed legs empty_hand_wins")
_SHARE_KEYS = _names("""
    way called wild boards qualifier from_hole uses suit only ace
    high low size order without close_gaps around_the_corner bugs
""")
_SCALES = _names("high short_deck three_card ace_to_five ace_to_six deuce_to_seven")

# These move money or cards, or steer the play. The question already holds their effect, whatever their keys.
_STEPS_OF_PLAY = _names("""
    Ante Blinds Bet Stay Leg Declare PlayFor Redeal Repeat Branch OpenPlay NoPeek
    Deal Draw Pass TradeCards Keep TurnUp Offer Hit UpOrDown Display Auction
    PickShared ReplaceShared NameWild Swap Dummy
""")
_STEP_KEYS = {
    "Board": _names("cards groups wild discard"),
    "TableCard": _names("then cards hole_too called lasts discard_shared"),
    "Showdown": _names("claims nobody low_can_win"),
}


def fits_batches(question: OddsQuestion) -> bool:
    """Say whether every rule in force can be counted in batches, and some share always has a winner."""
    layout = question.layout
    rules = layout.rules
    for hand in question.hands.values():
        if hand.declared or hand.counts_as or hand.awarded or any(map(is_suitless, hand.cards)):
            return False
    if EXTRA in layout.shared or any(place.discards for place in question.middle):
        return False
    return (
        _parts_in_use(layout) <= _LAYOUT_PARTS
        and _counts_toggles(rules.toggles)
        and _counts_plan(rules.plan)
        and all(_counts_share(question, share) for share in layout.shares)
        and any(not share.by_card and not rules.qualifier(share) for share in layout.shares)
    )


def _counts_toggles(toggles: General) -> bool:
    defaults = dict(default_toggles())
    changed = {name for name, value in toggles if value != defaults.get(name)} - {"via"}
    wilds = {name for name, value in toggles.wild._asdict().items() if value}
    return changed <= _HAND_TOGGLES | _PROCEDURE_TOGGLES and wilds <= _WILDS


def _counts_plan(plan: Plan) -> bool:
    return (
        _parts_in_use(plan) <= _PLAN_PARTS
        and _keys_in_use(plan.payout) <= _PAYOUT_KEYS
        and all(map(_counts_step, plan.every_step))
    )


def _counts_step(step: steps.Step) -> bool:
    kind = type(step).__name__
    if kind in _STEP_KEYS:
        return _keys_in_use(step) <= _STEP_KEYS[kind]
    return kind in _STEPS_OF_PLAY


def _counts_share(question: OddsQuestion, share: Share) -> bool:
    """The share has taken on the keys of the game's `hands`, so those are checked with it."""
    if not _keys_in_use(share) <= _SHARE_KEYS:
        return False
    scale = question.layout.rules.scale(share)
    # Where only some of a rank are bugs, one may do better as itself, and a batch does not try that.
    if scale.bugs & question.layout.cancelled or not all(of_rank(bug.rank) <= scale.bugs for bug in scale.bugs):
        return False
    return scale.way in _SCALES and not scale.terms.has_fours and question.choices(share) <= _MOST_CHOICES


def _keys_in_use(spec: Spec) -> set[str]:
    """List the keys that are not at their defaults."""
    declared = type(spec).model_fields
    return {key for key, value in spec if value != declared[key].default} - {"via"}


def _parts_in_use(whole: Plan | Layout) -> set[str]:
    """List the fields that are not empty."""
    return {field.name for field in fields(whole) if getattr(whole, field.name)}
