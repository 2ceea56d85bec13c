"""Which variant a hand is. Whatever is not known to leave the shipped game as it is counts as a change to it."""

from dataclasses import fields

from referee.core.entries import DealEntry
from referee.core.errors import Illegal
from referee.core.money import CHIPS
from referee.core.words import listed
from referee.formats.phh.variants import VARIANTS, Variant
from referee.rulebook.rules import Rules, work_out
from referee.rulebook.shipped import shipped_game

# A field gives each of these, or the actions show what came of it. Reading the hand back finds where they do not.
_STAKES = "ante antes dead_antes small_blind big_blind straddle blinds bomb_pot bring_in stacks table_stakes chip"
_BETTING = "betting min_bet max_bet min_raise max_raises big_bet_once check_raise raise_means bets_follow_blinds"
_PROCEDURE = """button first_raise short_blind_counts short_bring_in short_bet out_of_turn open_pair cap_heads_up
    show_order odd_chip short_stub burn max_draw ace_draws_four ace_table rake rake_cap currency buyin next_card_odds
    stakes_stay latest_word tables_word two_blinds even_ties false_opener low_can_win big_blind_ante ante_first
    short_lows"""
# These matter only beside a wild card or a declaration, and those are changes.
_IDLE = "lowest_ace five_of_a_kind natural_royal_wins fewer_wilds_win double_ace_flush joker both_may_tie backing_in"
_FREE_TOGGLES = frozenset(f"{_STAKES} {_BETTING} {_PROCEDURE} {_IDLE}".split())
_LOW_TOGGLES = frozenset({"low", "low_qualifier", "declare", "declare_first", "both_ways"})

# The keys of a game's file that are only its heading, or whose effect shows in its `Rules`.
_HEADING = "title about aliases family players titled readings"
_PLANNED = "deck rules locked options steps hands shares when_turned for_sale payout carry when_alone"
_KNOWN_KEYS = frozenset(f"{_HEADING} {_PLANNED}".split())


def variant_of(rules: Rules, deal: DealEntry) -> Variant:
    """The variant of the hand that this entry dealt under these rules, or a refusal that says why there is none."""
    game, betting = rules.game, rules.toggles.betting
    variants = {variant.betting: variant for variant in VARIANTS.values() if variant.game == game.name}
    if not variants:
        raise Illegal(f"PHH has no variant for {game.title}.")
    if betting not in variants:
        raise Illegal(f"PHH has {game.title} only with betting={listed(variants, 'or')}, not {betting}.")
    if game.modifiers or deal.modifiers:
        raise Illegal(f"PHH has {shipped_game(game.name).title} only with nothing added to it.")
    usual = _usual(rules)
    for name, setting in rules.settings.items():
        if name in usual.settings and _value(rules, name) != _value(usual, name):
            raise Illegal(f"PHH has no field for {setting}.")
    if not _plays_alike(rules, usual):
        raise Illegal(f"PHH has no variant for {game.title} as this table plays it.")
    return variants[betting]


def _usual(rules: Rules) -> Rules:
    """Return the shipped game, with this hand's value for each toggle that does not change what game it is."""
    shipped = shipped_game(rules.game.name)
    free = _FREE_TOGGLES | _LOW_TOGGLES if shipped.usual["split"] == "high" else _FREE_TOGGLES
    values = tuple((name, setting.text) for name, setting in rules.settings.items() if name in free)
    usual = work_out(shipped, what_if=values)
    return usual.in_chips if rules.toggles.currency == CHIPS else usual


def _value(rules: Rules, name: str) -> object:
    return rules.game.toggles[name].kind.read(rules.settings[name].text)


def _plays_alike(rules: Rules, usual: Rules) -> bool:
    ours, shipped = rules.game.data, usual.game.data
    if any(ours[key] != shipped.get(key) for key in ours.keys() - _KNOWN_KEYS):
        return False
    parts = [part.name for part in fields(Rules) if part.name not in ("game", "settings", "defaults")]
    return all(getattr(rules, part) == getattr(usual, part) for part in parts)
