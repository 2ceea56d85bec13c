"""`chop odds`: each pot is split in the amounts that the entry holds. They were worked out as it was made."""

from referee.core.entries import Amounts
from referee.core.errors import Illegal
from referee.core.postings import Kind
from referee.core.words import counted, listed
from referee.engine import facts
from referee.engine.assumptions import assumptions_in
from referee.engine.hand import Ending, Hand
from referee.engine.kitty import take_rake
from referee.engine.play import Play
from referee.engine.pots import Pot, pots


def close_the_pots(play: Play) -> list[Pot]:
    """Return the pots to split, without an uncalled bet, the rake, or anyone who said `out`."""
    hand = play.hand
    hand.drop_all_but(play.mechanic.still_in)
    hand.return_uncalled()
    take_rake(hand)
    return pots(hand)


def chop_by_the_odds(play: Play, amounts: tuple[Amounts, ...]) -> None:
    hand, found = play.hand, close_the_pots(play)
    if len(found) != len(amounts):
        raise _misfit(hand, f"The chop is for {counted(len(amounts), 'pot')}, but the hand has {len(found)}.")
    hand.announce("chop_odds", players=[player.name for player in hand.live])
    if assumed := assumptions_in(hand):
        hand.announce("odds_assume", assumed=" ".join(assumed))
    for pot, parts in zip(found, amounts, strict=True):
        _check(hand, pot, parts)
        for player in pot.claimants:
            if amount := dict(parts).get(player.seat.id):
                hand.pay_out(player, amount, Kind.WIN)
                hand.announce(facts.Won(player.name, amount=amount, pot=pot.name))
    hand.ending = Ending.WON


def _check(hand: Hand, pot: Pot, parts: Amounts) -> None:
    """Refuse amounts that do not fit the pot, which a correction may have changed."""
    if (total := sum(amount for _, amount in parts)) != pot.amount:
        raise _misfit(hand, f"The chop gives out {hand.cash(total)}, but {pot.name} is {hand.cash(pot.amount)}.")
    if sorted(id for id, _ in parts) != sorted(player.seat.id for player in pot.claimants):
        names = listed(player.name for player in pot.claimants)
        raise _misfit(hand, f"The chop is among other players than {names}, who can win {pot.name}.")
    for _, amount in parts:
        hand.check_chips(amount)


def _misfit(hand: Hand, cause: str) -> Illegal:
    again = f"After a correction, add `; amend {hand.outcome.entry} chop odds` to its line."
    return Illegal(cause, f"`chop odds` alone works out the amounts. {again}", rule="odds")
