"""The table's own word about a hand. These entries take no turn, and fit any game at any time."""

from collections.abc import Callable

from referee.core.entries import Entry
from referee.core.errors import Illegal
from referee.core.money import share_out
from referee.core.postings import Kind
from referee.core.verbs import Verb
from referee.engine.hand import Ending, Phase
from referee.engine.mechanics.showing import check_once_each, not_among
from referee.engine.night import Night
from referee.engine.payout import by_word
from referee.engine.play import Play
from referee.engine.player import Player
from referee.engine.secrets import Secret


def player_of(play: Play, night: Night, id: str) -> Player:
    if id not in play.players:
        raise play.refusal(f"{night.seat(id).name} was not dealt in")
    return play.players[id]


def _subject(play: Play, night: Night, entry: Entry, *, live: bool = True) -> Player:
    """The player named, or the one who has the turn."""
    player = player_of(play, night, entry.player) if entry.player else play.turn.player
    if player is None:
        example = f"`{play.hand.live[0].name} {entry.verb}`"
        raise Illegal("Nobody has the turn.", f"Say who, as in {example}.", rule="turn")
    if live and not player.live:
        raise Illegal(f"{player.name} is out of this hand.", rule="turn")
    play.hand.outcome.by = player.seat.id
    return player


def _holds(play: Play, night: Night, entry: Entry) -> None:
    hand, player = play.hand, _subject(play, night, entry)
    cards = [card for card in entry.cards if card]
    check_once_each(hand, cards)
    for card in not_among(cards, player.hole + player.up):
        if player.missed and len(player.hole) == player.down:
            hand.deck.name_missed(player, card)
        else:
            hand.deck.note_hole(player, [*player.hole, card])
    hand.announce("holds", secret=Secret(player.seat.id, stand_in="holds_noted"), player=player.name, cards=cards)


def _kill(play: Play, night: Night, entry: Entry) -> None:
    player = _subject(play, night, entry)
    play.hand.drop(player, killed=True)
    play.hand.announce("killed", player=player.name, reason=entry.text)


def _put(play: Play, night: Night, entry: Entry) -> None:
    hand, amount = play.hand, entry.amount or 0
    player = _subject(play, night, entry, live=False)  # even one who has folded may have put money in first
    hand.check_chips(amount)
    hand.check_stack(player, amount)
    hand.pay_in(player, amount, Kind.PUT)
    hand.announce("puts", player=player.name, amount=amount, pot=hand.pot)


def _count_pot(play: Play, night: Night, entry: Entry) -> None:
    hand, counted = play.hand, entry.amount or 0
    hand.check_chips(counted)
    lacking = counted - hand.pot
    if lacking < 0:
        cause = f"The record has more, {hand.cash(hand.pot)}."
        raise Illegal(cause, "Count again, or `amend` the wrong entry.", rule="pot")
    if not lacking:
        hand.announce("pot_agrees", pot=hand.pot)
        return
    if not (payers := hand.can_bet):
        raise Illegal("Everyone still in is all in, so nobody can be charged.", "Count again.", rule="pot")
    parts = list(zip(payers, share_out(lacking, len(payers), hand.toggles.chip), strict=True))
    for player, part in parts:
        hand.check_stack(player, part)
        hand.pay_in(player, part, Kind.ESTIMATE)
    hand.announce("estimate", pot=hand.pot, lacking=lacking, paid=[(player.name, part) for player, part in parts])


def _misdeal(play: Play, night: Night, entry: Entry) -> None:
    hand = play.hand
    for player in hand.players:
        hand.pay_out(player, player.paid, Kind.RETURN)
    hand.ending = Ending.MISDEAL
    hand.announce("misdeal", reason=entry.text)


def _award(play: Play, night: Night, entry: Entry) -> None:
    """`wins` and `chop`."""
    hand, still_in, chop = play.hand, play.mechanic.still_in, entry.verb is Verb.CHOP
    named = {player_of(play, night, id) for id in entry.names}
    winners = sorted(named, key=lambda player: player.place) or still_in
    for player in winners:
        if player not in still_in:
            raise Illegal(f"{player.name} is out of this hand.", "Only a player still in can win it.", rule="wins")
    hand.announce("chop" if chop else "table_says", players=[player.name for player in winners])
    play.mechanic.return_uncalled()
    by_word(hand, winners, at_showdown=hand.phase is Phase.SHOWDOWN and not chop)


def _deal_again(play: Play, night: Night, entry: Entry) -> None:
    hint = "`NAME wins`, `chop` or `misdeal` ends it."
    raise Illegal(f"Hand {play.hand.number} is not over.", play.waiting(), rule="hand", hint=hint)


OVERRIDES: dict[Verb, Callable[[Play, Night, Entry], None]] = {
    Verb.HOLDS: _holds,
    Verb.KILL: _kill,
    Verb.PUT: _put,
    Verb.POT: _count_pot,
    Verb.MISDEAL: _misdeal,
    Verb.WINS: _award,
    Verb.CHOP: _award,
    Verb.HAND: _deal_again,
}
