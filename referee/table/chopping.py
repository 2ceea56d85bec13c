"""Working out the amounts of a `chop odds`, once, so that they can be stored with it."""

from dataclasses import replace
from fractions import Fraction

from referee.core.entries import AwardEntry, Entry
from referee.core.errors import Illegal
from referee.engine.chopping import close_the_pots
from referee.odds.in_play import questions_in
from referee.table.history import engine_before, hand_entries, replay_entries
from referee.table.state import TableState


def with_amounts(entry: AwardEntry, table: TableState, before: int | None = None) -> Entry:
    """Work out the amounts of a chop that is made now, or that a correction puts `before` an earlier entry."""
    if not entry.by_odds or entry.amounts:
        return entry
    record = table.record
    if before is None:
        engine = replay_entries(table.book, record, hand_entries(record, record.closed + 1)).engine
    else:
        engine = engine_before(table, before)
    play = engine.play  # a copy, to close its pots
    if play is None:
        return entry
    pots = close_the_pots(play)
    try:
        questions = questions_in(play)
    except Illegal as refusal:
        refusal.add_hint("`chop` alone shares the pot equally.")
        raise
    from referee.odds.reckoning import reckon  # and NumPy with it

    amounts = []
    for pot, shares in zip(pots, reckon(questions).pots, strict=False):
        parts = in_chips(pot.amount, [shares[player.name] for player in pot.claimants], play.hand.toggles.chip)
        amounts.append(tuple(zip((player.seat.id for player in pot.claimants), parts, strict=True)))
    return replace(entry, amounts=tuple(amounts))


def in_chips(cents: int, shares: list[float], chip: int) -> list[int]:
    """Whole chips, as near to the shares as can be. Whatever nobody would win is shared equally.

    Odd chips go to those who are nearest to one more, and after that from the first.
    """
    fractions = [Fraction(share).limit_denominator(10**9) for share in shares]
    unwon = max(0, 1 - sum(fractions))
    weights = [fraction + Fraction(unwon, len(shares)) for fraction in fractions]
    chips, dust = divmod(cents, chip)
    due = [chips * weight / sum(weights) for weight in weights]
    parts = [int(each) for each in due]
    for at in sorted(range(len(due)), key=lambda at: parts[at] - due[at])[: chips - sum(parts)]:
        parts[at] += 1
    amounts = [part * chip for part in parts]
    amounts[weights.index(max(weights))] += dust
    return amounts
