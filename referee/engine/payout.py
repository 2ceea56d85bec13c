"""Paying the pots: by the cards, by the table's word, or to the last player left."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from referee.core.cards import SUITS
from referee.core.money import in_proportion, share_out
from referee.core.postings import Kind
from referee.engine import facts
from referee.engine.hand import Ending, Hand, Payouts
from referee.engine.kitty import take_rake
from referee.engine.legs import award_leg
from referee.engine.mechanics.opener import Rounds
from referee.engine.player import Player
from referee.engine.pots import Pot, pots
from referee.engine.strength import Awarded, Layout, Strength
from referee.engine.verdicts import PotDecision, Verdict, by_part, decide
from referee.engine.wilds import height
from referee.ranking import Best, Total
from referee.rulebook import steps
from referee.rulebook.hands import Share


class Prize(NamedTuple):
    """All or part of a pot, and those who divide it equally."""

    pot: Pot
    amount: int
    winners: Sequence[Player]
    run: int | None = None
    share: str | None = None
    hands: Mapping[Player, facts.WinningHand] = {}


def by_the_cards(hand: Hand) -> None:
    _rake(hand, at_showdown=True)
    if not hand.pot:
        hand.ending = Ending.WON
        return hand.announce("empty_pot")
    prizes: list[Prize] = []
    for pot in pots(hand):
        claimants = pot.claimants
        if len(claimants) == 1 and not (hand.plays_on_alone and len(hand.live) == 1):
            hand.announce("only_claimant", player=claimants[0].name, pot=pot.name)
            prizes.append(Prize(pot, pot.amount, claimants))
            continue
        for run, layout, amount in _by_run(hand, pot):
            part = pot._replace(name=facts.run_of(pot.name, run), amount=amount)
            decision = decide(layout, claimants)
            _announce(hand, part, decision)
            if hand.rules.plan.payout.sweep and not _is_sweep(hand, decision):
                hand.announce("no_sweep", hand.rules.plan.payout.toggle("sweep"))
                hand.ending = Ending.CARRIED
                return None
            if not decision.verdicts and hand.rules.plan.payout.unclaimed != "share":
                return nobody_wins(hand)
            if not decision.verdicts:
                hand.announce("all_share", pot=part.name)
                prizes.append(Prize(pot, amount, claimants, run))
                continue
            prizes += _by_share(hand, layout, Prize(pot, amount, claimants, run), decision.verdicts)
    return _settle(hand, prizes, at_showdown=True)


def nobody_wins(hand: Hand) -> None:
    hand.announce("dummy_wins" if hand.layout.dummy else "nobody_wins")
    if hand.rules.plan.payout.losers_pay == "pot":
        match_the_pot(hand, _losers(hand, [], at_showdown=True), hand.pot)
    hand.ending = Ending.CARRIED


def _rake(hand: Hand, *, at_showdown: bool) -> None:
    terms = hand.rules.plan.payout
    pot_stays = at_showdown and terms.losers_pay == "winner"
    if terms.legs:
        pot_stays = all(hand.legs.count(player.seat.id) + 1 < terms.legs for player in hand.live)
    if not pot_stays:
        take_rake(hand)


def _by_run(hand: Hand, pot: Pot) -> list[tuple[int | None, Layout, int]]:
    """List each run's number, its cards and its part of the pot. A lone run has no number."""
    layouts = hand.runs
    if len(layouts) == 1:
        return [(None, hand.layout, pot.amount)]
    amounts = share_out(pot.amount, len(layouts), hand.toggles.chip)
    return [(at + 1, layout, amounts[at]) for at, layout in enumerate(layouts)]


def _by_share(hand: Hand, layout: Layout, whole: Prize, verdicts: list[Verdict[Player]]) -> list[Prize]:
    """Divide a pot between its shares. Players who tie for several of them take turns at the odd chips."""
    chip = hand.toggles.chip
    parts = by_part(sorted(verdicts, key=lambda verdict: not verdict.share.odd_chip))
    shared_out: list[tuple[int, Verdict[Player]]] = []
    for amount, part in zip(share_out(whole.amount, len(parts), chip), parts, strict=True):
        shared_out += zip(share_out(amount, len(part), chip), part, strict=True)
    prizes: list[Prize] = []
    next_in_line: dict[frozenset[Player], list[Player]] = {}
    for amount, verdict in shared_out:
        tied = frozenset(verdict.winners)
        winners = next_in_line.get(tied) or _odd_chip_first(hand, verdict)
        hands = {winner: _winning_hand(layout, verdict.share, verdict.hands[winner]) for winner in winners}
        for best in hands.values():
            if set(best.cards).intersection(layout.shared_cards):
                layout.winning_lines += ((verdict.share.name, best.board),)
        prizes.append(Prize(whole.pot, amount, winners, whole.run, verdict.share.name, hands))
        if hand.toggles.even_ties:
            odd_chips = amount // chip % len(winners)
            next_in_line[tied] = winners[odd_chips:] + winners[:odd_chips]
    return prizes


def _winning_hand(layout: Layout, share: Share, strength: Strength) -> facts.WinningHand:
    if isinstance(strength, Best):
        cards = tuple(played.card for played in strength.played)
        plays_as = tuple(played.stands_for for played in strength.played)
    elif isinstance(strength, Total):
        cards = plays_as = tuple(card for card, _ in strength.counted)
    elif isinstance(strength, Awarded):
        cards = plays_as = ()
    else:
        cards = plays_as = (strength.card,)
    return facts.WinningHand(strength.name, cards, plays_as, layout.board_with(cards, share))


def _odd_chip_first(hand: Hand, verdict: Verdict[Player]) -> list[Player]:
    """Return the winners, in the order that odd chips go to them."""
    if hand.toggles.odd_chip == "left" or hand.rules.plan.blinds or len(verdict.winners) == 1:
        return verdict.winners
    if isinstance(verdict.hands[verdict.winners[0]], Awarded):  # their cards may never have been shown
        return verdict.winners
    low = verdict.share.way == "low"

    def cards(player: Player) -> list[tuple[int, int]]:
        return [(height(card, "low" if low else "high"), SUITS.find(card.suit)) for card in player.hole + player.up]

    hand.announce("odd_chip", "odd_chip", card="lowest" if low else "highest")
    return sorted(
        verdict.winners, key=lambda player: min(cards(player)) if low else max(cards(player)), reverse=not low
    )


def _is_sweep(hand: Hand, decision: PotDecision[Player]) -> bool:
    winners = {winner for verdict in decision.verdicts for winner in verdict.winners}
    return len(winners) == 1 and len(decision.verdicts) == len(hand.layout.shares)


def _announce(hand: Hand, pot: Pot, decision: PotDecision[Player]) -> None:
    for player in decision.set_aside:
        hand.announce("set_aside", "both_may_tie", player=player.name, pot=pot.name)
    for player, share in decision.beaten:
        hand.announce("no_backing_in", "backing_in", player=player.name, share=share.name)
    if decision.cards_spoke:
        hand.announce("cards_speak", "declare", pot=pot.name)
    shares = hand.layout.shares
    for share in shares if decision.verdicts else ():
        if share.name not in hand.layout.unwon and all(verdict.share is not share for verdict in decision.verdicts):
            by_the_house = share.way == "low" and not (share.qualifier or share.points)
            toggle = "low_qualifier" if by_the_house else None
            if hand.toggles.declare:
                toggle = "declare"
            hand.announce("share_unclaimed", toggle, share=share.name, pot=pot.name)
    for verdict in decision.verdicts:
        share = verdict.share
        reason, toggle = verdict.reason()
        best = verdict.hands[verdict.winners[0]]
        prize = f"the {share.name} share of {pot.name}" if len(shares) > 1 else pot.name
        if isinstance(best, Awarded):
            hand.announce("share_by_word", prize=prize, players=[winner.name for winner in verdict.winners])
            continue
        hand.announce(
            "best_hand" if len(verdict.winners) == 1 else "tied_hands",
            share.scale_toggle,
            toggle,
            players=[winner.name for winner in verdict.winners],
            prize=prize,
            hand=best.name,
            cards=best.spelled,
            reason=reason,
        )


def by_word(hand: Hand, winners: Sequence[Player], *, at_showdown: bool, chop: bool = False) -> None:
    """Share among these players every pot that any of them can win. A side pot beyond them stays open."""
    plan = hand.rules.plan
    binds = plan.payout.losers_pay != "none" and all(stay.in_binds for stay in plan.each(steps.Stay))
    if binds and len(hand.contenders) > 1 and not chop:
        at_showdown = True  # saying `in` bound them, even with cards still to come
    hand.return_uncalled()
    _rake(hand, at_showdown=at_showdown)
    prizes: list[Prize] = []
    for pot in pots(hand):
        claimants = pot.claimants
        takers = [player for player in claimants if player in winners]
        if not takers and len(claimants) > 1:
            _pay(hand, prizes, gifts=at_showdown)
            if prizes:  # the hand goes on with what is left of each stake
                hand.dead_money = hand.taken_out = 0
                for player in hand.players:
                    player.stake = max(0, player.stake - prizes[-1].pot.level)
            hand.drop_all_but(claimants)
            return hand.announce("side_pot_stays", amount=hand.pot, players=[player.name for player in claimants])
        if not takers:
            hand.announce("only_claimant", player=claimants[0].name, pot=pot.name)
        prizes.append(Prize(pot, pot.amount, takers or claimants))
    if chop:
        hand.ending = Ending.WON
        return _pay(hand, prizes, gifts=False)
    return _settle(hand, prizes, at_showdown=at_showdown)


def pay_the_pot(hand: Hand, winner: Player) -> None:
    """Pay the whole pot to one player, with nothing more for anyone to pay."""
    take_rake(hand)
    _pay(hand, [Prize(pot, pot.amount, [winner]) for pot in pots(hand)], gifts=False)
    hand.ending = Ending.WON


def _settle(hand: Hand, prizes: list[Prize], *, at_showdown: bool) -> None:
    terms = hand.rules.plan.payout
    if terms.cap_winnings and terms.cap is not None and hand.pot > terms.cap:
        hand.announce("winnings_capped", terms.toggle("cap_winnings"), terms.toggle("cap"), amount=terms.cap)
        prizes = _shared(terms.cap, prizes, hand.toggles.chip)
    winners = list(dict.fromkeys(winner for prize in prizes for winner in prize.winners))
    losers, size = _losers(hand, winners, at_showdown=at_showdown), hand.pot
    pays_the_winner = terms.losers_pay == "winner" and at_showdown
    if prizes and pays_the_winner:
        _pay(hand, _shared(match_the_pot(hand, losers, size), prizes, hand.toggles.chip, "the losers"), gifts=True)
    takes_the_pot = award_leg(hand, winners) if terms.legs else not pays_the_winner
    if takes_the_pot:
        _pay(hand, prizes, gifts=at_showdown)
    if prizes and terms.losers_pay == "pot" and not (terms.legs and takes_the_pot):
        match_the_pot(hand, losers, size)
    hand.ending = Ending.CARRIED if hand.pot else Ending.WON


def _shared(amount: int, prizes: list[Prize], chip: int, called: str = "") -> list[Prize]:
    """Another amount for the same prizes: divided among the pots by their size, and within each one equally."""
    by_pot = [list(of_a_pot) for _, of_a_pot in groupby(prizes, key=lambda prize: prize.pot.name)]
    chips, dust = divmod(amount, chip)
    for_pots = [count * chip for count in in_proportion(chips, [of_a_pot[0].pot.amount for of_a_pot in by_pot])]
    for_pots[0] += dust
    shared = []
    for for_pot, of_a_pot in zip(for_pots, by_pot, strict=True):
        for part, prize in zip(share_out(for_pot, len(of_a_pot), chip), of_a_pot, strict=True):
            shared.append(prize._replace(amount=part))
    if called:
        return [prize._replace(pot=prize.pot._replace(name=called), run=None) for prize in shared]
    return shared


def _losers(hand: Hand, winners: list[Player], *, at_showdown: bool) -> list[Player]:
    bound = hand.contenders if at_showdown else []
    if hand.rules.plan.payout.only_opener:
        bound = hand.state(Rounds).bettors[:1]
    return [player for player in bound if player not in winners]


def match_the_pot(hand: Hand, losers: Sequence[Player], size: int, rule: str = "") -> int:
    """Charge each the size of the pot, into it or through it to the winner. Returns the total."""
    terms, paid = hand.rules.plan.payout, 0
    price = size if terms.cap is None else min(size, terms.cap)
    for loser in losers:
        if loser.killed and not terms.killed_pay:
            hand.announce("killed_is_excused", terms.toggle("killed_pay"), player=loser.name)
            continue
        amount = loser.within_stack(price)
        if terms.losers_pay == "winner" and not rule:
            hand.pay_to_stack(loser, -amount, Kind.MATCH)  # it only passes through the pot, whose limit is no bar
        else:
            hand.pay_in(loser, amount, Kind.MATCH, dead=True)
        paid += amount
        cap = terms.toggle("cap") if price < size else None
        if rule or terms.only_opener:
            hand.announce(rule or "opener_pays", cap, player=loser.name, amount=amount)
        else:
            hand.announce(facts.MatchedForLosing(loser.name, amount), cap)
    return paid


def _pay(hand: Hand, prizes: list[Prize], *, gifts: bool) -> None:
    terms, chip = hand.rules.plan.payout, hand.toggles.chip
    for pot, amount, winners, run, share, hands in prizes:
        hand.state(Payouts).pots.append((pot.eligible, list(winners)))
        for winner, part in zip(winners, share_out(amount, len(winners), chip), strict=True):
            neighbor = _neighbor(hand, pot, winner) if gifts and terms.neighbor else None
            gift = share_out(part, 2, chip)[1] if neighbor else 0
            hand.pay_out(winner, part - gift, Kind.WIN)
            if part:
                hand.announce(facts.Won(winner.name, part, pot.name, run, share, hands.get(winner)))
            if neighbor and gift:
                hand.pay_out(neighbor, gift, Kind.GIFT)
                hand.announce(
                    facts.GaveToNeighbor(winner.name, neighbor=neighbor.name, amount=gift), terms.toggle("neighbor")
                )


def _neighbor(hand: Hand, pot: Pot, winner: Player) -> Player | None:
    others = [player for player in hand.contenders if player is not winner and player in pot.eligible]
    return min(others, key=lambda player: (player.place - winner.place) % len(hand.players), default=None)
