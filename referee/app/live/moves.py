"""Legal moves as buttons. A new class of move needs one function here, and a new verb needs none."""

from collections.abc import Iterator
from dataclasses import replace
from functools import singledispatch
from math import gcd
from typing import Any, NamedTuple

from referee.app.live.buttons import Blank, Button, Pick, capital, one_of
from referee.core.cards import ACE, RANKS, Card
from referee.core.entries import AwardEntry, How, blank_entry
from referee.core.money import CHIP, CHIPS, cash, decimal
from referee.core.verbs import Role, Verb
from referee.core.words import counted
from referee.engine.moves import (
    NO_LIMIT,
    Amount,
    Award,
    Cards,
    Choice,
    Exchange,
    Move,
    Payment,
    Rank,
    Tally,
    Target,
    Trade,
)
from referee.notation.writer import write_entry, write_name
from referee.table.view import HandView, PlayerView, View

_SIZES = 5  # as many as fit across a phone
_FEW_CARDS = 8  # to pick one of so few takes no keypad
_CARD_LABELS = {Verb.UP: "Name the card", Verb.SHOW: "Show the hand"}
_GIVING_UP = (Verb.FOLD, Verb.MUCK)


class Mover(NamedTuple):
    """Whose moves they are: a seat's, or with None, the table's."""

    view: View
    seat: str | None

    @property
    def hand(self) -> HandView:
        hand = self.view.hand or self.view.last_hand
        assert hand, "there are no moves before the first hand"
        return hand

    @property
    def player(self) -> PlayerView | None:
        return next((player for player in self.hand.players if player.seat == self.seat), None)

    @property
    def names(self) -> dict[str, str]:
        return {seat.id: seat.name for seat in self.view.seats}

    @property
    def moves(self) -> tuple[Move, ...]:
        """A phone is not offered the table's own word, such as who wins, even where a game waits for it."""
        moves = next((seat.moves for seat in self.view.seats if seat.id == self.seat), self.view.table_moves)
        return tuple(move for move in moves if move.verb.usage.role is Role.MOVE or not self.view.seat)

    @property
    def is_asked(self) -> bool:
        turn = self.view.turn
        return turn is not None and (turn.seat == self.seat or self.names.get(self.seat or "") in turn.then)

    @property
    def must_act(self) -> bool:
        """A card that is dealt face up is asked of its player, but it is the dealer who names it."""
        own = [move for move in self.moves if move.verb in self.awaited and move.verb not in _GIVING_UP]
        return any(not (isinstance(move, Cards) and move.is_dealt and not move.by_place) for move in own)

    @property
    def awaited(self) -> set[Verb]:
        """The verbs that the turn waits for from this mover. Any other move is on the side."""
        turn = self.view.turn
        return {move.verb for move in turn.moves} if turn and self.is_asked else set()

    def begins(self, verb: Verb) -> str:
        """The start of an entry whose rest is still to be filled in."""
        return f"{write_name(self.names[self.seat])} {verb}" if self.seat else verb

    def says(self, verb: Verb, **details: Any) -> str:
        """Always with the player's name, so that a late tap can never be taken for someone else's."""
        return write_entry(replace(blank_entry(verb, self.seat), **details), self.names)

    def cash(self, cents: int) -> str:
        return cash(cents, self.view.currency)


def buttons_for(mover: Mover) -> list[Button]:
    """Every legal move. What the turn waits for is under the thumb, and the rest is out of the way."""
    awaited = mover.awaited
    one_word = [move for move in mover.moves if type(move) is Move and move.verb in awaited - set(_GIVING_UP)]
    taken = {"main"} if len(one_word) > 1 else set()  # no answer, such as high or low, is favored over another
    buttons: list[Button] = []
    for move in mover.moves:
        for button in _buttons(move, mover):
            if move.verb in _GIVING_UP and mover.is_asked and "fold" not in taken:
                button = replace(button, place="fold")
            elif move.verb not in awaited or move.verb in _GIVING_UP:
                button = replace(button, place="more")
            elif button.place == "main" and "main" in taken:
                button = replace(button, place="choice")
            taken.add(button.place)
            if button.words not in (other.words for other in buttons):
                buttons.append(button)
    return buttons


def own_cards(mover: Mover) -> list[Button]:
    """Telling the referee one's hole cards, which is never asked for."""
    player = mover.player if mover.view.hand else None
    if not (player and player.live and player.down > len(player.hole)):
        return []
    untold = player.down - len(player.hole)
    cards = Blank("cards", "Hole cards", least="1", most=str(untold), cards=_not_held(mover))
    return [Button("Hole cards", (mover.begins(Verb.HOLDS), cards))]


@singledispatch
def _buttons(move: Move, mover: Mover) -> Iterator[Button]:
    yield Button(capital(move.words(mover.view.currency)), (mover.says(move.verb),), place="main")


@_buttons.register
def _payment(move: Payment, mover: Mover) -> Iterator[Button]:
    label = "All in" if move.verb is Verb.ALL_IN else capital(move.verb)
    yield Button(label, (mover.says(move.verb),), mover.cash(move.cost), "main")


@_buttons.register
def _amount(move: Amount, mover: Mover) -> Iterator[Button]:
    how = (How.TO if move.said_as_total else How.BY) if move.verb is Verb.RAISE else How.PLAIN
    label, (least, most) = capital(f"{move.verb} {how}".strip()), move.bounds_as_said
    awaited = move.verb in mover.awaited
    for size in usual_sizes(move, mover) if awaited else ():
        said = size + least - move.least
        yield Button(label, (mover.says(move.verb, amount=said, how=how),), mover.cash(said), "size")
    if least < most or not awaited:
        top = f"to {mover.cash(most)}" if move.most < NO_LIMIT else "or more"
        bounds = f"{mover.cash(least)} {top}"
        in_chips = mover.view.currency == CHIPS and not move.chip % CHIP
        written = _whole_chips if in_chips else decimal
        blank = Blank("count" if in_chips else "amount", label, value=written(move.usual or least), about=bounds)
        blank = replace(blank, least=written(least), most=written(most), step=written(move.chip))
        yield Button("Other amount" if awaited else label, (mover.says(move.verb, how=how), blank))


def _whole_chips(amount: int) -> str:
    return decimal(amount).removesuffix(".00")


def usual_sizes(move: Amount, mover: Mover) -> list[int]:
    """Every size if there are few. Otherwise the least, twice that, half the pot, the pot, and the house's most."""
    every = range(move.least, move.most + 1, move.chip)
    if len(every) <= _SIZES:
        return list(every)
    player = mover.player
    pot = mover.view.pot + max(0, move.level - (player.bet if player else 0))  # after calling
    step = move.chip
    if mover.view.currency == CHIPS:  # a tournament counts single chips, but the table may have none under 25
        step = max(step, gcd(pot, move.least, 25 * CHIP))
    sizes = {size - size % step for size in (move.least, 2 * move.least or move.chip, pot // 2, pot)}
    if move.most < NO_LIMIT and not any(other.verb is Verb.ALL_IN for other in mover.moves):
        sizes.add(move.most)
    return sorted(size for size in sizes if size in every)


@_buttons.register
def _exchange(move: Exchange, mover: Mover) -> Iterator[Button]:
    for count in range(move.least, move.most + 1):
        said = mover.says(move.verb, numbers=(count,))
        if move.showing_an_ace:
            aces = tuple(card for card in _could_hold(mover) if card.rank == ACE)
            ace = Blank("cards", "The ace that is shown", least="1", most="1", cards=aces)
            if aces:
                yield Button(capital(move.words(mover.view.currency)), (said, ace))
        elif count:
            yield Button(capital(move.verb), (said,), str(count), "choice")
        else:
            yield Button("Stand pat", (said,), place="main")


@_buttons.register
def _cards(move: Cards, mover: Mover) -> Iterator[Button]:
    said, showing = mover.begins(move.verb), move.verb is Verb.SHOW
    if move.may_be_more:
        yield from _uncounted_hand(move, mover)
        return
    if not move.due:
        yield Button(capital(move.verb), (said,), place="main")
        return
    if move.due == 1 and 0 < len(move.among) <= _FEW_CARDS:
        yield from (Button(capital(move.verb), (said, card), card.face, "choice") for card in move.among)
        return
    hidden = _not_held(mover) if showing else _could_hold(mover)
    cards = move.among or (hidden if move.from_hand else mover.hand.unseen)
    least = 1 if showing and mover.hand.partly_recorded else move.least  # the best five may do
    blank = Blank("cards", counted(move.due, "card"), least=str(least), most=str(move.due), cards=cards)
    blank = replace(blank, may_miss=move.verb is Verb.UP and mover.seat is not None and move.is_dealt)
    yield Button(_CARD_LABELS.get(move.verb, capital(move.verb)), (said, blank), place="main")


def _uncounted_hand(move: Cards, mover: Mover) -> Iterator[Button]:
    """Its blanks have no most, so the keypad waits to be told that the hand is all there."""
    said = mover.begins(Verb.SHOW)
    if not move.due:
        yield Button("Show", (said,), place="main")
    blanks = [Blank("cards", "Every card", least="1", cards=_not_held(mover))]
    if move.by_place:
        hole = Blank("cards", "Hole cards", least="1", cards=mover.hand.unseen)
        blanks = [hole, replace(hole, label="Up cards", before="/ ")]
    yield Button("Show the hand" if move.due else "Show more cards", (said, *blanks), place="main")


def _could_hold(mover: Mover) -> tuple[Card, ...]:
    """Each card that may be among the mover's hidden ones. Only their own phone is told which are known to be."""
    player, unseen = mover.player, mover.hand.unseen
    if player is None:
        return unseen
    if not player.down:  # the hand is on the table
        return tuple(each.card for each in player.board)
    hole = tuple(each.card for each in player.hole)
    if mover.view.seat and len(hole) == player.down:
        return hole
    return (*unseen, *(card for card in hole if card not in unseen))


def _not_held(mover: Mover) -> tuple[Card, ...]:
    """The unseen cards, less those that this phone has told. On any other screen, a gap would give them away."""
    cards = list(mover.hand.unseen)
    for held in mover.player.hole if mover.player and mover.view.seat else ():
        if held.card in cards:
            cards.remove(held.card)
    return tuple(cards)


@_buttons.register
def _rank(move: Rank, mover: Mover) -> Iterator[Button]:
    for letter in RANKS:
        yield Button(letter.replace("T", "10"), (mover.begins(move.verb), letter), place="choice")
    if move.may_be_none:
        yield Button("None", (mover.begins(move.verb), "none"), place="main")


@_buttons.register
def _choice(move: Choice, mover: Mover) -> Iterator[Button]:
    note = f"{move.label} for {mover.cash(move.cost)}" if move.cost else move.label
    yield Button(capital(move.verb), (mover.says(move.verb, numbers=(move.number,)),), note, "choice")


@_buttons.register
def _target(move: Target, mover: Mover) -> Iterator[Button]:
    yield Button(f"{capital(move.verb)} from", (mover.says(move.verb, other=move.seat),), move.label, "choice")


@_buttons.register
def _trade(move: Trade, mover: Mover) -> Iterator[Button]:
    counts = one_of("How many cards", *(Pick(str(count), str(count)) for count in range(1, move.most + 1)))
    said = mover.says(move.verb, other=move.partner)
    yield Button("Trade with", (said, counts), mover.names[move.partner], "choice")


@_buttons.register
def _tally(move: Tally, mover: Mover) -> Iterator[Button]:
    live = [player for player in mover.hand.players if player.live]
    totals = [
        Blank("count", player.name, value=str(entered), least=str(entered), step="1")
        for player, entered in zip(live, move.entered, strict=True)
    ]
    yield Button("Enter totals", (mover.says(move.verb), *totals), place="choice")


@_buttons.register
def _award(move: Award, mover: Mover) -> Iterator[Button]:
    entry = AwardEntry(move.verb, players=(mover.seat or "",), share=move.share)
    yield Button("Wins", (write_entry(entry, mover.names),), move.share, "main")
