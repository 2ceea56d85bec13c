"""What wins and who pays, in words."""

from collections.abc import Iterator

from referee.core.cards import ACE
from referee.core.words import counted, listed, ordinal
from referee.ranking.names import plural
from referee.rulebook import steps
from referee.rulebook.hands import Counting, Hands, Share
from referee.rulebook.wording import Wording
from referee.rulebook.words import RANK_NAMES, any_card, card_words, least_hand, sentences

_SCALES = {
    "short_deck": "A flush beats a full house, and A-6-7-8-9 is a straight.",
    "three_card": "Three cards make a hand. From the top: straight flush, trips, straight, flush, pair.",
}
_LOWS = {
    "ace_to_six": "6-4-3-2-A is best",
    "ace_to_five": "5-4-3-2-A is best",
    "deuce_to_seven": "7-5-4-3-2 is best",
    "badugi": "4-3-2-A in four suits is best",
    "badugi_ace_high": "5-4-3-2 in four suits is best",
}
_USES = {"own": "No shared cards play.", "hole": "Only hole cards play.", "up": "Only up cards play."}


def winning(words: Wording) -> Iterator[str]:
    plan, shares = words.plan, words.plan.shares
    if missing := set(range(2, ACE + 1)) - {card.rank for card in words.rules.deck}:
        yield f"The deck has no {listed(map(plural, sorted(missing)), 'or')}."
    if words.rules.wilds:
        yield f"Wild: {listed(words.rules.wilds)}."
    yield from _making(plan.hands)
    if not plan.has(steps.Showdown, steps.Leg):
        return
    one_way = plan.has(steps.PlayFor)
    parts = sum(share.splits not in [other.name for other in shares] for share in shares)
    part = {1: "The pot", 2: "Half the pot"}.get(parts, f"1/{parts} of the pot")
    for share in shares:
        own = [line for line in _making(share) if line not in _making(plan.hands)]
        prize = f"The {share.name} share" if one_way else part
        if share.splits and parts < len(shares):
            prize = f"Half of the {share.splits} share"
        yield sentences(
            f"{prize} goes to {_winner(words, share)}.",
            *own,
            share.points and _counting(share.points),
            share.odd_chip and len(shares) > 1 and "This share takes the odd chip.",
        )
    if len(shares) > 1 and not (plan.payout.sweep or one_way):
        yield "A share that nobody can win goes with the rest."


def _making(hands: Hands) -> list[str]:
    rank, count = hands.beats_all or (0, 0)
    lines = (
        hands.from_hole and f"A hand uses {_hole_cards(hands.from_hole)}.",
        _USES.get(hands.uses),
        hands.fills_to and f"Shared cards, from the first, only fill a hand up to {hands.fills_to}.",
        hands.dead and f"Dead: {listed(card_words(hands.dead))}.",
        hands.loses and f"A hand with {any_card(hands.loses)} loses to every other.",
        _SCALES.get(hands.high),
        hands.size and f"A hand is {counted(hands.size, 'card')}.",
        hands.order and f"From the top: {', '.join(reversed(hands.order))}.",
        hands.without and f"A {listed(hands.without, 'or')} does not count.",
        hands.close_gaps and "A straight runs across the missing ranks.",
        hands.around_the_corner and "A straight may run through the ace.",
        count and f"Exactly {count} natural {plural(rank)} beat every hand.",
        count and hands.more_lose and "More of them lose to every hand.",
    )
    return [line for line in lines if isinstance(line, str)]


def _hole_cards(counts: tuple[int, ...]) -> str:
    most = counted(counts[-1], "hole card")
    return (
        f"at most {most}" if counts == tuple(range(counts[-1] + 1)) else f"exactly {listed([*counts[:-1], most], 'or')}"
    )


def _winner(words: Wording, share: Share) -> str:
    best = share.standing
    if share.way == "table":
        return f"whoever the table says wins {share.called or 'it'}"
    if share.by_card:
        return _single_card(share)
    if share.points:
        extreme = "highest" if share.way == "high" else "lowest"
        what = f"the {extreme} total" if share.points.nearest is None else f"the total nearest {share.points.nearest:g}"
    elif share.way == "high" and words.rules.scale(share).terms.by_length:
        what = f"the {best} straight flush (a longer one beats a shorter)"
    elif share.way == "high":
        what = f"the {best} high hand"
    else:
        what = f"the {best} low ({_best_low(words, share)})"
    qualifier = words.rules.qualifier(share)
    boards = (listed(f"the {group}" for group in board) if board else "no shared cards" for board in share.boards)
    return sentences(
        what,
        share.part and f"among the {ordinal(share.part)} hands",
        qualifier and f"that is {RANK_NAMES[qualifier]} high or lower",
        share.needs and f"that is {least_hand(*share.needs)} or better",
        share.least_cards and f"that has {counted(share.least_cards, 'live card')}",
        share.tie_voids and "unless it is tied",
        share.boards and "made with " + " or with ".join(boards),
        share.wild and f"with {any_card(share.wild)} wild",
    )


def _best_low(words: Wording, share: Share) -> str:
    """Name the best low, or just the ace's place where a hand is too short to make it."""
    way = words.rules.scale(share).way
    if words.plan.cards_each + words.plan.cards_shared < 5 and "badugi" not in way:
        return f"the ace is {'high' if way == 'deuce_to_seven' else 'low'}"
    return _LOWS[way]


def _single_card(share: Share) -> str:
    card = "card" if share.suit == "any" else share.suit[:-1]
    if share.only or share.suit_of:
        card = f"of {listed(card_words(share.only))}" if share.only else f"card of the {share.suit_of}'s suit"
    place = {"own": "in a hand", "up": "face up"}.get(share.uses, "in the hole")
    return f"the {share.way.removesuffix('_card')}est {card} {place}, with the ace {share.ace}"


def _counting(points: Counting) -> str:
    faces, aces = (listed((f"{value:g}" for value in values), "or") for values in (points.faces, points.aces))
    return sentences(
        "A card counts the suit symbols down its middle." if points.dots else f"Faces count {faces} and aces {aces}.",
        points.ties != "split" and f"At the same distance, {points.ties} wins.",
        points.bust != "never" and f"A total that is {points.bust} loses to any other.",
    )


def payments(words: Wording) -> Iterator[str]:
    payout, carry = words.plan.payout, words.plan.carry
    price, loser = words.price("pot", payout.cap), "An opener who does not win" if payout.only_opener else "Each loser"
    most = "as much as a loser can pay" if payout.cap is None else words.cash(payout.cap)
    lines = (
        words.plan.has(steps.Dummy) and "A winner must beat the dummy too. If nobody does, the pot is carried.",
        payout.unclaimed == "share" and "If no hand qualifies, the pot is shared.",
        payout.unclaimed == "carry" and "If no hand qualifies, the pot is carried.",
        payout.empty_hand_wins and "A player who has to discard every card wins at once.",
        payout.legs and f"A sole winner gets a leg, and the pot stays until someone has {payout.legs}.",
        payout.sweep and "Unless one player wins every share outright, the pot is carried.",
        payout.neighbor and "Each winner gives half to the next player to the left at the showdown.",
        payout.losers_pay == "winner" and f"{loser} pays the winner {price}, and the pot is carried.",
        payout.losers_pay == "pot" and f"{loser} pays {price} into the next one.",
        payout.cap_winnings and f"The winners take at most {most}, and any more is carried.",
        carry.to == "still_in" and "Only those who have not folded play for a carried pot.",
        not carry.ante and "Nobody antes into a carried pot.",
    )
    yield from (line for line in lines if isinstance(line, str))
