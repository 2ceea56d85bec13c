"""Paying the pots: by the cards, by the table's word, or to the last player left."""

from collections.abc import Sequence

from referee.core.money import share_out
from referee.core.postings import Kind
from referee.engine.hand import Ending, Hand
from referee.engine.player import Player
from referee.engine.pots import Pot, pots
from referee.engine.verdicts import Decision, decide

# A pot, and those who divide one equal share of it.
Award = tuple[Pot, int, Sequence[Player]]


def by_the_cards(hand: Hand) -> None:
    if not hand.pot:
        hand.ending = Ending.WON
        return hand.announce("empty_pot")
    awards: list[Award] = []
    for pot in pots(hand):
        if len(claimants := pot.claimants) == 1:
            hand.announce("only_claimant", player=claimants[0].name, pot=pot.name)
            awards.append((pot, pot.amount, claimants))
            continue
        decision = decide(hand.layout, claimants)
        _announce(hand, pot, decision)
        if hand.rules.plan.payout.sweep and not _is_sweep(hand, decision):
            hand.announce("no_sweep", hand.rules.plan.payout.toggle("sweep"))
            hand.ending = Ending.CARRIED
            return None
        parts = share_out(pot.amount, len(decision.verdicts), hand.toggles.chip)
        awards += [(pot, part, verdict.winners) for part, verdict in zip(parts, decision.verdicts, strict=True)]
    return _settle(hand, awards, at_showdown=True)


def _is_sweep(hand: Hand, decision: Decision[Player]) -> bool:
    winners = {winner for verdict in decision.verdicts for winner in verdict.winners}
    return len(winners) == 1 and len(decision.verdicts) == len(hand.rules.plan.shares)


def _announce(hand: Hand, pot: Pot, decision: Decision[Player]) -> None:
    for player in decision.set_aside:
        hand.announce("set_aside", "both_may_tie", player=player.name, pot=pot.name)
    if decision.cards_spoke:
        hand.announce("cards_speak", "declare", pot=pot.name)
    shares = hand.rules.plan.shares
    for share in shares:
        if all(verdict.share is not share for verdict in decision.verdicts):
            toggle = "declare" if hand.toggles.declare else "low_qualifier" if share.way == "low" else None
            hand.announce("share_unclaimed", toggle, share=share.name, pot=pot.name)
    for verdict in decision.verdicts:
        share = verdict.share
        reason, toggle = verdict.reason()
        best = verdict.hands[verdict.winners[0]]
        hand.announce(
            "best_hand" if len(verdict.winners) == 1 else "tied_hands",
            "low" if share.way == "low" and hand.rules.plan.hands.low == "house" else None,
            toggle,
            players=[winner.name for winner in verdict.winners],
            prize=f"the {share.name} share of {pot.name}" if len(shares) > 1 else pot.name,
            hand=best.name,
            cards=best.spelled,
            reason=reason,
        )


def by_word(hand: Hand, winners: Sequence[Player], *, at_showdown: bool) -> None:
    """These players share every pot that any of them can win. A side pot beyond them stays to be decided."""
    hand.return_uncalled()
    awards: list[Award] = []
    for pot in pots(hand):
        claimants = pot.claimants
        takers = [player for player in claimants if player in winners]
        if not takers and len(claimants) > 1:
            _pay(hand, awards, gifts=at_showdown)
            if awards:  # the hand goes on with what is left of each stake
                hand.dead_money = 0
                for player in hand.players:
                    player.stake = max(0, player.stake - awards[-1][0].level)
            for player in [player for player in hand.live if player not in claimants]:
                hand.drop(player)
            return hand.announce("side_pot_stays", amount=hand.pot, players=[player.name for player in claimants])
        if not takers:
            hand.announce("only_claimant", player=claimants[0].name, pot=pot.name)
        awards.append((pot, pot.amount, takers or claimants))
    return _settle(hand, awards, at_showdown=at_showdown)


def _settle(hand: Hand, awards: list[Award], *, at_showdown: bool) -> None:
    terms = hand.rules.plan.payout
    hand.ending = Ending.WON
    if not (at_showdown and awards and terms.losers_pay != "none"):
        return _pay(hand, awards, gifts=at_showdown)
    winners = {winner for _, _, takers in awards for winner in takers}
    size = hand.pot
    price = size if terms.cap is None else min(size, terms.cap)
    if terms.losers_pay == "pot":
        _pay(hand, awards, gifts=True)
    paid = 0
    for loser in (player for player in hand.contenders if player not in winners):
        amount = min(price, loser.stack) if loser.stack is not None else price
        if terms.losers_pay == "pot":
            hand.pay_in(loser, amount, Kind.MATCH, dead=True)
        else:  # it only passes through the pot, so the pot's limit does not apply
            hand.pay_out(loser, -amount, Kind.MATCH)
        paid += amount
        hand.announce("loser_pays", terms.toggle("cap") if price < size else None, player=loser.name, amount=amount)
    if terms.losers_pay == "winner":
        parts = share_out(paid, len(awards), hand.toggles.chip)
        payments = [
            (pot._replace(name="the losers"), part, to) for part, (pot, _, to) in zip(parts, awards, strict=True)
        ]
        _pay(hand, payments, gifts=True)
    if hand.pot:
        hand.ending = Ending.CARRIED
    return None


def _pay(hand: Hand, awards: list[Award], *, gifts: bool) -> None:
    terms, chip = hand.rules.plan.payout, hand.toggles.chip
    for pot, amount, winners in awards:
        for winner, part in zip(winners, share_out(amount, len(winners), chip), strict=True):
            neighbor = _neighbor(hand, pot, winner) if gifts and terms.neighbor else None
            gift = share_out(part, 2, chip)[1] if neighbor else 0
            hand.pay_out(winner, part - gift, Kind.WIN)
            if part:
                hand.announce("takes", player=winner.name, amount=part, pot=pot.name)
            if neighbor and gift:
                hand.pay_out(neighbor, gift, Kind.GIFT)
                hand.announce("gift", terms.toggle("neighbor"), player=winner.name, neighbor=neighbor.name, amount=gift)


def _neighbor(hand: Hand, pot: Pot, winner: Player) -> Player | None:
    others = [player for player in hand.contenders if player is not winner and player in pot.eligible]
    return min(others, key=lambda player: (player.place - winner.place) % len(hand.players), default=None)
