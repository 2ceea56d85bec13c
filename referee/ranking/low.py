"""The best low hand, and the best badugi. For low, a bug is as good as any wild card."""

from collections.abc import Iterator
from itertools import combinations, permutations

from referee.ranking.bits import Ranks, aces_low, card_rank, descending, lowest, rank_set
from referee.ranking.categories import BADUGI, FLUSH, GROUPS, HIGH_CARD, STRAIGHT, STRAIGHT_FLUSH, Hand
from referee.ranking.held import Held
from referee.ranking.ways import Way


def best_low(held: Held, way: Way) -> Hand:
    """The lowest hand. Every card must play, up to a full hand."""
    size = min(held.size(), way.size)
    hands = []
    for ranks in _unpaired(held, size, way):
        category = _category(ranks, held, way)
        if category == HIGH_CARD:
            return category, ranks
        hands.append((category, ranks))
    # Every unpaired hand is a straight or a flush, so a pair may be better.
    if paired := _lowest_paired(held, size, way):
        hands.append(paired)
    return max(hands, key=way.worth)


def best_badugi(held: Held, way: Way) -> Hand:
    """The most cards with no two of a rank or of a suit, and of those the lowest."""
    wilds = min(held.wilds + held.bugs, way.size)
    choices = {0}
    for suit in held.suits:
        # The other suits take three ranks at most, so one of a suit's lowest four is always free.
        cards = [1 << rank for rank in descending(lowest(_as_played(suit, way), way.size))]
        choices |= {ranks | card for ranks in choices for card in cards}
    hands = [ranks | lowest(way.deck & ~ranks, wilds) for ranks in choices if ranks.bit_count() + wilds <= way.size]
    # Of two sets of the same size, the lower number is the lower hand.
    return BADUGI, descending(min(hands, key=lambda ranks: (-ranks.bit_count(), ranks)))


def _as_played(ranks: int, way: Way) -> int:
    return aces_low(ranks) if way.ace_low else ranks


def _unpaired(held: Held, size: int, way: Way) -> Iterator[Ranks]:
    """Hands of different ranks that the cards can make, from the lowest."""
    naturals, wilds = _as_played(held.ranks, way), held.wilds + held.bugs
    # A wild card is one of the lowest ranks missing. It may pass over two of them, to get out of a straight.
    pool = naturals | lowest(way.deck & ~naturals, wilds + 2) if wilds else naturals
    for ranks in reversed(list(combinations(descending(pool), size))):
        if not wilds or (rank_set(ranks) & ~naturals).bit_count() <= wilds:
            yield ranks


def _category(ranks: Ranks, held: Held, way: Way) -> str:
    """What these different ranks count as, in mixed suits if that can be done."""
    if STRAIGHT not in way.counts or len(ranks) < way.size:
        return HIGH_CARD
    cards = rank_set(map(card_rank, ranks))
    has_choice = held.wilds or held.bugs or cards & held.pairs
    flush = not has_choice and any(cards & suit == cards for suit in held.suits)
    if cards in way.straights.needing:
        return STRAIGHT_FLUSH if flush else STRAIGHT
    return FLUSH if flush else HIGH_CARD


def _lowest_paired(held: Held, size: int, way: Way) -> Hand | None:
    """The least hand that repeats a rank, if the cards make one."""
    naturals, wilds = _as_played(held.ranks, way), held.wilds + held.bugs
    pool = naturals | way.deck if wilds else _as_played(held.pairs, way)
    counts = {rank: held.count(card_rank(rank)) for rank in reversed(descending(pool))}
    for category, groups in GROUPS.items():
        if not groups or sum(groups) > size:
            continue
        for chosen in permutations(counts, len(groups)):  # from the lowest
            if groups == (2, 2) and chosen[0] < chosen[1]:
                continue  # two pair is read from the higher pair
            sets = list(zip(chosen, groups, strict=True))
            spare = wilds - sum(max(0, group - counts[rank]) for rank, group in sets)
            if spare < 0:
                continue
            free = ~rank_set(chosen)
            kickers = lowest(naturals & free | lowest(way.deck & ~naturals & free, spare), size - sum(groups))
            ranks = tuple(rank for rank, group in sets for _ in range(group)) + descending(kickers)
            if len(ranks) == size:
                return category, ranks
    return None
