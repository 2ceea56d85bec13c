"""Paying the pots: by the cards, by the table's word, or to the last player left."""

from collections.abc import Sequence

from referee.core.cards import SUITS
from referee.core.money import share_out
from referee.core.postings import Kind
from referee.engine.hand import Ending, Hand
from referee.engine.kitty import take_rake
from referee.engine.player import Player
from referee.engine.pots import Pot, pots
from referee.engine.strength import Layout, height
from referee.engine.verdicts import Decision, Verdict, decide

# A pot, and those who divide one equal share of it.
Award = tuple[Pot, int, Sequence[Player]]


def by_the_cards(hand: Hand) -> None:
    _rake(hand, at_showdown=True)
    if not hand.pot:
        hand.ending = Ending.WON
        return hand.announce("empty_pot")
    awards: list[Award] = []
    for pot in pots(hand):
        if len(claimants := pot.claimants) == 1:
            hand.announce("only_claimant", player=claimants[0].name, pot=pot.name)
            awards.append((pot, pot.amount, claimants))
            continue
        for layout, part in _by_run(hand, pot):
            decision = decide(layout, claimants)
            _announce(hand, part, decision)
            if hand.rules.plan.payout.sweep and not _is_sweep(hand, decision):
                hand.announce("no_sweep", hand.rules.plan.payout.toggle("sweep"))
                hand.ending = Ending.CARRIED
                return None
            amounts = share_out(part.amount, len(decision.verdicts), hand.toggles.chip)
            for amount, verdict in zip(amounts, decision.verdicts, strict=True):
                awards.append((part, amount, _odd_chip_first(hand, verdict)))
    return _settle(hand, awards, at_showdown=True)


def _rake(hand: Hand, *, at_showdown: bool) -> None:
    if not (at_showdown and hand.rules.plan.payout.losers_pay == "winner"):  # there, the pot itself is not paid
        take_rake(hand)


def _by_run(hand: Hand, pot: Pot) -> list[tuple[Layout, Pot]]:
    layouts = [*hand.earlier_runs, hand.layout]
    if len(layouts) == 1:
        return [(hand.layout, pot)]
    amounts = share_out(pot.amount, len(layouts), hand.toggles.chip)
    parts = (pot._replace(name=f"run {run} of {pot.name}", amount=amount) for run, amount in enumerate(amounts, 1))
    return list(zip(layouts, parts, strict=True))


def _odd_chip_first(hand: Hand, verdict: Verdict[Player]) -> list[Player]:
    """The winners, in the order that odd chips go to them."""
    if hand.toggles.odd_chip == "left" or hand.rules.plan.has_blinds or len(verdict.winners) == 1:
        return verdict.winners
    low = verdict.share.way == "low"

    def cards(player: Player) -> list[tuple[int, int]]:
        return [(height(card, "low" if low else "high"), SUITS.find(card.suit)) for card in player.hole + player.up]

    hand.announce("odd_chip", "odd_chip", card="lowest" if low else "highest")
    return sorted(
        verdict.winners, key=lambda player: min(cards(player)) if low else max(cards(player)), reverse=not low
    )


def _is_sweep(hand: Hand, decision: Decision[Player]) -> bool:
    winners = {winner for verdict in decision.verdicts for winner in verdict.winners}
    return len(winners) == 1 and len(decision.verdicts) == len(hand.rules.plan.shares)


def _announce(hand: Hand, pot: Pot, decision: Decision[Player]) -> None:
    for player in decision.set_aside:
        hand.announce("set_aside", "both_may_tie", player=player.name, pot=pot.name)
    for player, share in decision.beaten:
        hand.announce("no_backing_in", "backing_in", player=player.name, share=share.name)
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


def by_word(hand: Hand, winners: Sequence[Player], *, at_showdown: bool, chop: bool = False) -> None:
    """These players share every pot that any of them can win. A side pot beyond them stays to be decided."""
    hand.return_uncalled()
    _rake(hand, at_showdown=at_showdown)
    awards: list[Award] = []
    for pot in pots(hand):
        claimants = pot.claimants
        takers = [player for player in claimants if player in winners]
        if not takers and len(claimants) > 1:
            _pay(hand, awards, gifts=at_showdown)
            if awards:  # the hand goes on with what is left of each stake
                hand.dead_money = hand.taken_out = 0
                for player in hand.players:
                    player.stake = max(0, player.stake - awards[-1][0].level)
            for player in [player for player in hand.live if player not in claimants]:
                hand.drop(player)
            return hand.announce("side_pot_stays", amount=hand.pot, players=[player.name for player in claimants])
        if not takers:
            hand.announce("only_claimant", player=claimants[0].name, pot=pot.name)
        awards.append((pot, pot.amount, takers or claimants))
    if chop:
        hand.ending = Ending.WON
        return _pay(hand, awards, gifts=False)
    return _settle(hand, awards, at_showdown=at_showdown)


def _settle(hand: Hand, awards: list[Award], *, at_showdown: bool) -> None:
    terms = hand.rules.plan.payout
    if terms.cap_winnings and terms.cap is not None and hand.pot > terms.cap:
        hand.announce("winnings_capped", terms.toggle("cap_winnings"), terms.toggle("cap"), amount=terms.cap)
        awards = _shared(terms.cap, awards, hand.toggles.chip)
    if at_showdown and awards and terms.losers_pay != "none":
        _losers_match(hand, awards)
    else:
        _pay(hand, awards, gifts=at_showdown)
    hand.ending = Ending.CARRIED if hand.pot else Ending.WON


def _shared(amount: int, awards: list[Award], chip: int, called: str = "") -> list[Award]:
    """Another amount, divided equally among the same awards."""
    parts = zip(share_out(amount, len(awards), chip), awards, strict=True)
    return [(pot._replace(name=called or pot.name), part, winners) for part, (pot, _, winners) in parts]


def _losers_match(hand: Hand, awards: list[Award]) -> None:
    terms = hand.rules.plan.payout
    winners = {winner for _, _, takers in awards for winner in takers}
    size = hand.pot
    price = size if terms.cap is None else min(size, terms.cap)
    if terms.losers_pay == "pot":
        _pay(hand, awards, gifts=True)
    paid = 0
    for loser in (player for player in hand.contenders if player not in winners):
        amount = loser.within_stack(price)
        if terms.losers_pay == "pot":
            hand.pay_in(loser, amount, Kind.MATCH, dead=True)
        else:  # it only passes through the pot, so the pot's limit does not apply
            hand.pay_out(loser, -amount, Kind.MATCH)
        paid += amount
        hand.announce("loser_pays", terms.toggle("cap") if price < size else None, player=loser.name, amount=amount)
    if terms.losers_pay == "winner":
        _pay(hand, _shared(paid, awards, hand.toggles.chip, "the losers"), gifts=True)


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
