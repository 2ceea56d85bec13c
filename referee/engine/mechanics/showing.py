"""Showing hidden cards: a whole hand, a hand with cards still to come, and up cards that the dealer missed."""

from collections.abc import Sequence
from dataclasses import replace

from referee.core.cards import JOKER, SUITLESS, Card, faces, not_among
from referee.core.entries import MoveEntry
from referee.core.errors import Illegal
from referee.core.verbs import Verb
from referee.core.words import counted, listed
from referee.engine import facts, table_word
from referee.engine.hand import Ending, Hand, Phase
from referee.engine.mechanics.dividing import divide_as_shown
from referee.engine.mechanics.mechanic import UP_CARDS, Mechanic, known
from referee.engine.mechanics.shared import Killers, discard_held_then
from referee.engine.moves import Cards, MissedCards, Move, Unlisted
from referee.engine.player import Player
from referee.engine.secrets import Secret
from referee.engine.suits import check_suits, is_suitless

_DEALT_MORE = "If the table dealt more cards than the game does, put `allow` first."


def check_once_each(hand: Hand, cards: Sequence[Card]) -> None:
    suited = [card for card in cards if not is_suitless(card)]
    if len(set(suited)) < len(suited) and any(cards.count(card) > max(1, hand.rules.copies[card]) for card in suited):
        raise Illegal(f"{faces(cards)} names a card twice.", "Check the cards.", rule="card")


def announce_told(hand: Hand, player: Player, cards: list[Card]) -> None:
    """Rule that the referee alone has been told these cards."""
    player.told_by_phone |= hand.entry.phone is not None
    hand.announce(facts.ToldPrivately(player.name, cards=cards), secret=Secret(player.seat.id, stand_in="holds_noted"))


def unrepeated(cards: list[Card], known: list[Card], expected: int) -> list[Card]:
    """Drop the cards that repeat known ones. A rank alone is a repeat unless the count is right with it."""
    new = not_among(cards, known)
    if len(new) == expected:
        return new
    if len(cards) == expected and not_among(cards, new) == [JOKER]:  # the other joker
        return cards
    return not_among(new, (SUITLESS[card[0]] for card in not_among(known, cards) if card.rank))


def show_hand(hand: Hand, player: Player, entry: MoveEntry) -> None:
    """Put a player's whole hand on the table. Cards that are known already may be repeated or left out."""
    cards, deck = known(entry.cards, "a hand is shown whole", suitless=True), hand.deck
    check_once_each(hand, cards)
    new = unrepeated(cards, player.up + player.hole, player.unknown)
    if len(new) > player.unknown:
        new = unrepeated(new, hand.layout.shared_cards, player.unknown)
    if hand.is_tables_word and len(new) > player.unknown and hand.record.card_count_is_certain and not player.shown:
        table_word.deal_down(hand, player, len(new) - player.unknown)
    _throw_away_the_rest(hand, player, new)
    if hand.record.partial:
        new = fit_to_shown(hand, player, new, entry)
    elif len(new) != player.unknown:
        besides = f" besides {_on_record(player)}" if player.cards else ""
        cause = f"{player.name} has {counted(player.unknown, 'card')} to show{besides}, not {len(new)}."
        advice = "`discard` records a card thrown away." if hand.layout.barred else ""
        raise Illegal(cause, advice or (_DEALT_MORE if len(new) > player.unknown else ""), rule="cards")
    elif must_name_missed(hand, player):
        advice = f"First name it: `{player.name} up CARD`."
        raise Illegal("It matters here which card was face up.", advice, rule="missed_card")
    missed = player.missed
    for card in new[:missed]:
        deck.name_missed(player, card)
    deck.note_hole(player, player.hole + new[missed:], seen=True)
    player.shown = True
    discard_held_then(hand, player)
    divide_as_shown(hand, player, entry, new)
    if any(map(is_suitless, new)):
        check_suits(hand.layout, player.name, player, deck.unseen, hand.state(Killers).in_hole)


def _on_record(player: Player) -> str:
    """Name a player's known cards for a refusal, unless some came from a phone and are kept from the dealer."""
    return "those on record" if player.told_by_phone else faces(player.cards)


def _throw_away_the_rest(hand: Hand, player: Player, new: list[Card]) -> None:
    """Discard the unnamed cards of a rank that had to go, where every card is in the hole."""
    missing, barred = player.unknown - len(new), hand.layout.barred
    if hand.rules.plan.shows_cards or hand.record.partial or not new:
        return
    if 0 < missing <= len(barred.intersection(hand.deck.unplaced).difference(new)):
        hand.deck.discard_untold(player, missing)
        hand.announce("rest_thrown", player=player.name, count=missing)


def must_name_missed(hand: Hand, player: Player) -> bool:
    """Say whether nobody could tell, among the cards shown, which had been face up."""
    return player.missed > 0 and len(player.hole) < player.down and hand.layout.hole_matters


def as_counted(hand: Hand, player: Player, move: Cards) -> Cards:
    """Mark a move that shows a hand, if the record cannot say how many cards that is."""
    if not hand.record.partial or hand.record.card_count_is_certain:
        return move
    by_place = player.missed > 0 and hand.layout.hole_changes_worth
    return replace(move, may_be_more=by_place or move.verb is Verb.SHOW, by_place=by_place)


def name_missed(hand: Hand, player: Player, cards: Sequence[Card | None]) -> None:
    for card in known(cards, "it is the missed card that is being named"):
        hand.deck.name_missed(player, card)
    hand.announce(facts.MissedCardNamed(player.name, cards=cards))


def moves_after(hand: Hand, player: Player) -> list[Move]:
    """List a player's moves after the hand: one who won without showing may still show."""
    if hand.ending is Ending.WON and player.live and player.down and not player.shown:
        return [Cards(Verb.SHOW, player.down, from_hand=True)]
    return []


def show_after(hand: Hand, entry: MoveEntry) -> MoveEntry:
    """Check a show against a copy of a hand that has ended. Returns the entry with its player and cards."""
    able = [player for player in hand.live if moves_after(hand, player) and entry.player in (None, player.seat.id)]
    if len(able) != 1:
        raise Illegal("No hand is being played.", "Only a winner who has not shown yet may show now.", rule="hand")
    player, hand.entry = able[0], entry
    cards = known(entry.cards, "the cards are shown", suitless=True) or list(player.hole)
    if not cards:
        raise Illegal("The referee was not told these cards.", f"Name them: `{player.name} show As Kd`.", rule="cards")
    check_once_each(hand, cards)
    hand.deck.note_hole(player, not_among(cards, player.up), seen=True)
    return replace(entry, player=player.seat.id, cards=tuple(cards))


class MissedUpCards(Mechanic):
    """An up card that was entered as `??` can be named at any time."""

    def side_moves(self, player: Player | None) -> list[Move]:
        if player and player.missed and not self.hand.record.partial:
            return [MissedCards(Verb.UP, player.missed, also=(Verb.CARDS,), needs_name=True)]
        return []

    def take(self, player: Player, entry: MoveEntry) -> None:
        name_missed(self.hand, player, entry.cards)


class EarlyShow(Mechanic):
    """Once nobody can bet any more, a player may show or muck with cards still to come."""

    def side_moves(self, player: Player | None) -> list[Move]:
        hand = self.hand
        if not (player and hand.betting_is_over) or hand.phase is Phase.SHOWDOWN:
            return []
        muck = Move(Verb.MUCK)
        if must_name_missed(hand, player):
            return [muck]
        also = () if hand.phase is Phase.TURNING else UP_CARDS  # there, bare cards are cards being turned
        if player.shown and not player.unknown:
            return [Unlisted(Verb.SHOW, also=also, needs_name=True), Unlisted(Verb.MUCK)]
        show = Cards(Verb.SHOW, player.unknown, player.unknown, from_hand=True, also=also, needs_name=True)
        return [as_counted(hand, player, show), muck]

    def take(self, player: Player, entry: MoveEntry) -> None:
        show_hand(self.hand, player, entry)
        self.hand.announce(facts.ShownEarly(player.name, cards=player.up + player.hole))


def fit_to_shown(hand: Hand, player: Player, new: list[Card], entry: MoveEntry) -> list[Card]:
    """Take the cards shown as the player's whole hand, where the record cannot say exactly how many that is.

    Returns them with any that were face up first.
    """
    known = len(player.hole) + len(player.up)
    _check_repeats_are_clear(hand, player, entry)
    if hand.layout.hole_changes_worth and (player.missed or not hand.record.card_count_is_certain):
        return _split_at_slash(hand, player, new, entry)
    allowed = _counts_allowed(hand, player)
    if known + len(new) not in allowed:
        counts = f"at least {counted(allowed[0], 'card')}" if len(allowed) > 2 else f"{listed(allowed, 'or')} cards"
        besides = f", counting {_on_record(player)}" if known else ""
        advice = "Give them all, or the best five." if len(allowed) == 2 else ""
        if known + len(new) > allowed[-1]:
            advice = f"{advice} {_DEALT_MORE}".strip()
        raise Illegal(f"{player.name} has {counts} to show{besides}, not {known + len(new)}.", advice, rule="cards")
    missed = min(player.missed, len(new))
    hand.deck.recount(player, down=len(player.hole) + len(new) - missed, missed=missed)
    return new


def _check_repeats_are_clear(hand: Hand, player: Player, entry: MoveEntry) -> None:
    """Refuse a rank alone that may repeat a known card, where the count of cards cannot tell."""
    if hand.record.card_count_is_certain and not len(entry.cards) == player.unknown == 5:
        return
    ranks = {card.rank: card for card in entry.cards if card and is_suitless(card)}
    for held in player.up + player.hole:
        if held in entry.cards or held.rank not in ranks:
            continue
        card = ranks[held.rank]
        if player.told_by_phone and held in player.hole:
            raise Illegal(f"That {card.face} could be on record already.", "Give its suit.", rule="card")
        cause = f"That {card.face} could be {player.name}'s {held.face}, or another."
        raise Illegal(cause, f"Name the {held.face} with its suit as well, or give this one's suit.", rule="card")


def _counts_allowed(hand: Hand, player: Player) -> Sequence[int]:
    held, layout = player.card_count, hand.layout
    if not hand.record.card_count_is_certain:
        return range(1, hand.deck.size)
    return [5, held] if held > 5 and not (layout.every_card_counts or layout.shared) else [held]


def _split_at_slash(hand: Hand, player: Player, new: list[Card], entry: MoveEntry) -> list[Card]:
    all_were_up = len(player.hole) == player.down and len(new) == player.missed
    if len(entry.groups) != 2 and all_were_up:
        return new
    if len(entry.groups) != 2 and player.missed:
        example = f"`{player.name} 4h 9c Kd / 4c 4d 9s 2d`"
        advice = f"Put them first, before a /, as in {example}."
        raise Illegal("It matters here which cards were face down.", advice, rule="missed_card")
    typed_down = list(entry.cards[: entry.groups[0]] if entry.groups else entry.cards)
    down, up = [], []
    for card in new:
        if card in typed_down:
            typed_down.remove(card)
            down.append(card)
        else:
            up.append(card)
    if hand.record.card_count_is_certain and (len(player.hole) + len(down), len(up)) != (player.down, player.missed):
        counts = f"{counted(player.down, 'card')} face down and {len(player.up) + player.missed} face up"
        raise Illegal(f"{player.name} has {counts}.", "Check the cards on each side of the /.", rule="cards")
    hand.deck.recount(player, down=len(player.hole) + len(down), missed=len(up))
    return up + down
