"""Entries in a hand that take no turn."""

from referee.core.cards import faces
from referee.core.entries import Entry
from referee.core.errors import Illegal
from referee.core.money import share_out
from referee.engine.hand import Hand
from referee.engine.mechanics.mechanic import known
from referee.engine.mechanics.showdown import expose
from referee.engine.player import Player
from referee.engine.prices import price_of

VERBS = frozenset({"holds", "discard", "buy", "kill", "put", "pot", "misdeal"})


def take(hand: Hand, player: Player | None, entry: Entry, *, betting: bool) -> None:
    verb = entry.verb
    if verb in ("pot", "misdeal"):
        hand.outcome.by = None
        return _count_pot(hand, entry.amount or 0) if verb == "pot" else _misdeal(hand, entry.text)
    if player is None:
        raise Illegal(f"Nobody has the turn, so say who, as in `{hand.live[0].name} {verb}`.", rule="turn")
    if verb == "put":  # even one who has folded may have put money in first
        return _put(hand, player, entry.amount or 0)
    if not player.live:
        raise Illegal(f"{player.name} is out of this hand.", rule="turn")
    match verb:
        case "holds":
            _holds(hand, player, entry)
        case "discard":
            _discard(hand, player, entry)
        case "buy":
            _buy(hand, player, entry, betting=betting)
        case "kill":
            hand.drop(player, killed=True)
            hand.announce("killed", player=player.name, reason=entry.text)
    return None


def show_early(hand: Hand, player: Player, entry: Entry) -> None:
    expose(hand, player, entry.cards)
    hand.announce("shows_early", player=player.name, cards=player.up + player.hole)


def _holds(hand: Hand, player: Player, entry: Entry) -> None:
    cards = list(filter(None, entry.cards))
    if len(set(cards)) < len(cards):
        raise Illegal(f"{faces(cards)} names a card twice.", "Check the cards.", rule="card")
    for card in cards:
        if player.missed and len(player.hole) == player.down and card not in player.hole + player.up:
            hand.deck.name_missed(player, card)
        elif card not in player.up:
            hand.deck.tell(player, card)
    hand.announce("holds", player=player.name, cards=cards)


def _discard(hand: Hand, player: Player, entry: Entry) -> None:
    cards = known(entry.cards, "only certain cards may go")
    for card in cards:
        if card not in hand.layout.barred:
            raise Illegal(f"Nothing calls for {card.face} to be discarded now.", "Check the card.", rule="turn")
        hand.deck.discard(player, card)
    hand.announce("discards", player=player.name, cards=cards)


def _buy(hand: Hand, player: Player, entry: Entry, *, betting: bool) -> None:
    sale = hand.rules.plan.for_sale
    if sale is None:
        raise Illegal(
            f"{hand.rules.game.title} has no cards to buy.", f"For chips, type `{player.name} buyin 20`.", rule="buy"
        )
    if not betting:
        raise Illegal("A card can be bought only during a betting round.", rule="buy")
    if not hand.spare:
        raise Illegal("The deck has no card beyond those still to be dealt, so none is for sale.", rule="deck")
    price = price_of(hand, sale.costs, sale.cap)
    if entry.amount not in (None, price):
        raise Illegal(f"The card costs {hand.cash(price)}.", "`buy` alone pays it.", rule="owes")
    hand.check_stack(player, price)
    hand.pay_in(player, price, "charge", dead=True)
    hand.deck.stub -= 1
    player.down += 1
    hand.announce("buys", player=player.name, amount=price)


def _put(hand: Hand, player: Player, amount: int) -> None:
    hand.check_chips(amount)
    hand.check_stack(player, amount)
    hand.pay_in(player, amount, "put")
    hand.announce("puts", player=player.name, amount=amount, pot=hand.pot)


def _count_pot(hand: Hand, counted: int) -> None:
    hand.check_chips(counted)
    lacking = counted - hand.pot
    if lacking < 0:
        raise Illegal(
            f"The record has more, {hand.cash(hand.pot)}.", "Count again, or `amend` the wrong entry.", rule="pot"
        )
    if not lacking:
        return hand.announce("pot_agrees", pot=hand.pot)
    payers = [player for player in hand.live if not player.all_in]
    if not payers:
        raise Illegal("Everyone still in is all in, so nobody can be charged.", "Count again.", rule="pot")
    parts = list(zip(payers, share_out(lacking, len(payers), hand.toggles.chip), strict=True))
    for player, part in parts:
        hand.check_stack(player, part)
        hand.pay_in(player, part, "estimate")
    return hand.announce(
        "estimate", pot=hand.pot, lacking=lacking, paid=[(player.name, part) for player, part in parts]
    )


def _misdeal(hand: Hand, reason: str) -> None:
    for player in hand.players:
        hand.pay_out(player, player.paid, "return")
    hand.ending = "void"
    hand.announce("misdeal", reason=reason)
