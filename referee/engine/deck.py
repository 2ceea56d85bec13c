"""Where the cards are, as far as the referee has been told."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum

from referee.core.cards import CARDS, Card, not_among, of_rank
from referee.core.errors import Illegal
from referee.engine.player import Player
from referee.ranking.names import plural

_AMEND = "`amend` corrects an earlier entry."


class Pile(Enum):
    TABLE = "on the table"
    DEAD = "among the dead cards"
    BURNED = "among the burned cards"


@dataclass(slots=True)
class _Place:
    holder: Player | Pile
    seen: bool  # by everyone, unlike a card that was only told to the referee

    def __str__(self) -> str:
        return self.holder.value if isinstance(self.holder, Pile) else f"in {self.holder.name}'s hand"


class Deck:
    """Every change to the stub, the muck or a player's cards goes through here.

    A deck may hold more than one of a card, as it does with two jokers. `secret_clash` is called with the cause when
    a card can only be ruled out by what the referee was told in private. It raises, or else the card stands.
    """

    def __init__(self, copies: Counter[Card], secret_clash: Callable[[str], None]) -> None:
        self._copies = copies
        self._secret_clash = secret_clash
        self._places: dict[Card, list[_Place]] = {}
        self.size = copies.total()
        self.stub = self.size  # how many are left to deal
        self.muck = 0  # how many are dead: discards, folded hands and burn cards
        self.burned = 0  # of those in the muck
        self.shuffles = 0

    @property
    def unseen(self) -> list[Card]:
        """The cards that could be anywhere, for all that the table as a whole has seen."""
        seen = Counter(card for card, places in self._places.items() for place in places if place.seen)
        return list((self._copies - seen).elements())

    @property
    def unplaced(self) -> list[Card]:
        """The same, less those that the referee was told in private."""
        return list((self._copies - Counter({card: len(places) for card, places in self._places.items()})).elements())

    # The stub

    def take(self, count: int) -> None:
        """Take cards off the stub that will be named as they are turned."""
        self.stub -= count

    def deal_down(self, player: Player, count: int) -> None:
        self.take(count)
        player.down += count

    def burn(self, card: Card | None = None) -> None:
        """Take one card out of play. If it is named, everyone saw it."""
        if card:
            self._place(card, Pile.BURNED, seen=True)
        self.stub -= 1
        self.muck += 1
        self.burned += 1

    def shuffle(self, *, only_burned: bool = False) -> None:
        """Shuffle the dead cards back into the stub."""
        back = self.burned if only_burned else self.muck
        self.stub, self.muck, self.burned = self.stub + back, self.muck - back, 0
        self.shuffles += 1
        piles = (Pile.BURNED,) if only_burned else (Pile.BURNED, Pile.DEAD)
        for places in self._places.values():
            places[:] = [place for place in places if place.holder not in piles]

    # Cards that everyone sees

    def lay(self, card: Card) -> None:
        """Name a card that was taken for the middle of the table."""
        self._place(card, Pile.TABLE, seen=True)

    def deal_up(self, player: Player, card: Card | None) -> None:
        """Name a card that was taken for a player's board. None is one that the dealer missed."""
        if card is None:
            player.missed += 1
        else:
            self._place(card, player, seen=True)
            player.up.append(card)

    def name_missed(self, player: Player, card: Card) -> None:
        self.deal_up(player, card)
        player.missed -= 1

    def turn_up(self, player: Player, card: Card | None) -> None:
        """Move a card from the hole to the board."""
        if card is None:
            self.forget_hole(player)  # it may have been any of them
            player.missed += 1
        else:
            self.note_hole(player, [card], seen=True)
            player.hole.remove(card)
            player.up.append(card)
        player.down -= 1

    # Hole cards

    def note_hole(self, player: Player, cards: Iterable[Card], *, seen: bool = False) -> None:
        """Record that these are among the player's hole cards. Some may be on record already."""
        known = list(player.hole)
        for card in cards:
            if card in known:
                known.remove(card)
                if seen:
                    self._mark_seen(card, player)
                continue
            self._place(card, player, seen=seen)
            if len(player.hole) == player.down:
                held = "are all on record already" if player.down else "are none"
                raise Illegal(f"{player.name} cannot hold {card.face}: the hidden cards {held}.", rule="cards")
            player.hole.append(card)

    def exposed(self, player: Player) -> list[Card]:
        """Return those of the player's hole cards that everyone has seen."""
        return [card for card in player.hole if self._place_of(card, player).seen]

    def recount(self, player: Player, *, down: int, missed: int) -> None:
        """Set how many unseen cards a player holds, in a hand whose deals were not all recorded."""
        player.down, player.missed = down, missed

    def forget_hole(self, player: Player) -> None:
        """Forget a player's hole cards, since some have changed and nobody knows which."""
        for card in player.hole:
            self._places[card].remove(self._place_of(card, player))
        player.hole.clear()
        player.shown = False

    def forget_told(self, player: Player) -> None:
        """Forget those of a player's hole cards that only the referee was told."""
        for card in not_among(player.hole, self.exposed(player)):
            self._places[card].remove(self._place_of(card, player))
            player.hole.remove(card)

    def forget_board(self, player: Player) -> None:
        """Forget a player's up cards, which then count as missed."""
        for card in player.up:
            self._places[card].remove(self._place_of(card, player))
        player.missed += len(player.up)
        player.up.clear()

    # Cards that change hands

    def hand_over(self, card: Card, giver: Player | None, taker: Player, *, face_up: bool = True) -> None:
        """Move an up card, or with no giver, one that lies on the table."""
        place = next(place for place in self._places[card] if place.holder is (giver or Pile.TABLE) and place.seen)
        place.holder = taker
        if giver:
            giver.up.remove(card)
        if face_up:
            taker.up.append(card)
        else:
            taker.hole.append(card)
            taker.down += 1

    def hand_over_unseen(self, giver: Player, taker: Player | None, count: int) -> None:
        """Move hole cards that nobody names, to another player or to the table."""
        self.forget_hole(giver)
        giver.down -= count
        if taker:
            taker.down += count
            taker.shown = False

    def lay_down(self, player: Player, card: Card) -> None:
        """Move an up card to the table."""
        player.up.remove(card)
        next(place for place in self._places[card] if place.holder is player and place.seen).holder = Pile.TABLE

    def put_back(self, card: Card) -> None:
        """Forget a card on the table that went to some player, since nobody said which."""
        self._places[card].remove(next(place for place in self._places[card] if place.holder is Pile.TABLE))
        self.stub += 1

    # Dead cards

    def clear_from_table(self, card: Card) -> None:
        next(place for place in self._places[card] if place.holder is Pile.TABLE).holder = Pile.DEAD
        self.muck += 1

    def is_dead(self, card: Card) -> bool:
        """Say whether everyone saw every copy of it go."""
        dead = sum(place.holder is Pile.DEAD and place.seen for place in self._places.get(card, ()))
        return 0 < dead == self._copies[card]

    def discard_missed(self, player: Player) -> None:
        player.missed -= 1
        self.muck += 1

    def discard(self, player: Player, card: Card, *, seen: bool = False) -> None:
        """Throw away one named card, from the board or the hole."""
        if card in player.up:
            player.up.remove(card)
        else:
            self.note_hole(player, [card], seen=seen)
            player.hole.remove(card)
            player.down -= 1
        self._place_of(card, player).holder = Pile.DEAD
        self.muck += 1

    def discard_unseen(self, player: Player, count: int) -> None:
        """Throw away hole cards that nobody names."""
        if count:
            self.forget_hole(player)
            self.discard_untold(player, count)

    def discard_untold(self, player: Player, count: int) -> None:
        """Throw away hole cards that are not among those that the referee was told."""
        player.down -= count
        self.muck += count

    def muck_hand(self, player: Player) -> None:
        self.muck += player.card_count
        for card in player.hole + player.up:
            self._place_of(card, player).holder = Pile.DEAD

    def _place_of(self, card: Card, player: Player) -> _Place:
        """Find where a card is. A hidden copy comes before one that is face up."""
        copies = [place for place in self._places[card] if place.holder is player]
        return copies[0] if len(copies) == 1 else min(copies, key=lambda place: place.seen)

    def _check_rank(self, card: Card) -> None:
        """Refuse more cards of a rank than the deck has, counting those told by rank alone."""
        rank = of_rank(card.rank)
        places = [place for each in (*rank, CARDS[card[0]]) for place in self._places.get(each, ())]
        copies = sum(self._copies[each] for each in rank)
        if sum(place.seen for place in places) >= copies:
            cause = f"That makes more {plural(card.rank)} than the {copies} in the deck."
            raise Illegal(cause, "Check the cards.", rule="card", hint=_AMEND)
        if len(places) >= copies:
            self._secret_clash(f"All the {plural(card.rank)} are already somewhere else")

    def _place(self, card: Card, holder: Player | Pile, *, seen: bool) -> None:
        if card.rank and (not card.suit or card[0] in self._places):
            self._check_rank(card)
        if card.rank and not card.suit:
            self._places.setdefault(card, []).append(_Place(holder, seen))
            return
        copies, places = self._copies[card], self._places.setdefault(card, [])
        if not copies:
            raise Illegal(
                f"{card.face} is not in this game's deck.",
                "Check the card." if card.rank else "`jokers=1` on the hand line adds one.",
                rule="card",
            )
        if len(places) >= copies:
            known = [place for place in places if place.seen or place.holder is holder]
            if len(known) >= copies:
                raise Illegal(f"{card.face} is already {known[-1]}.", "Check the card.", rule="card", hint=_AMEND)
            self._secret_clash(f"{card.face} is already {next(place for place in places if not place.seen)}")
        places.append(_Place(holder, seen=False))
        if seen:
            self._mark_seen(card, holder)

    def _mark_seen(self, card: Card, holder: Player | Pile) -> None:
        """Note that everyone saw a card, which outranks a claim to it that was made in private."""
        places = self._places[card]
        for place in places:
            if place.holder is holder and not place.seen:
                place.seen = True
                break
        if len(places) > 1 and sum(place.seen for place in places) == self._copies[card]:
            for claim in [place for place in places if not place.seen]:
                places.remove(claim)
                if isinstance(claim.holder, Player):
                    claim.holder.hole.remove(card)
