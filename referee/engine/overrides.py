"""The table's own word about a hand. These entries take no turn, and fit any game at any time."""

from collections.abc import Callable
from typing import Any

from referee.core.cards import not_among
from referee.core.entries import ALL, AwardEntry, DealEntry, Entry, MoveEntry, RemarkEntry
from referee.core.errors import Breach, Illegal
from referee.core.money import share_out
from referee.core.postings import Kind
from referee.core.verbs import Verb
from referee.core.words import counted
from referee.engine import facts, table_word
from referee.engine.chopping import chop_by_the_odds
from referee.engine.hand import Ending, Hand, Phase
from referee.engine.kitty import Cut, cut_for_kitty
from referee.engine.mechanics.asking import AskingWhoWins, give_share, left_to_ask, share_called, still_open
from referee.engine.mechanics.comparing import Comparing
from referee.engine.mechanics.mechanic import known
from referee.engine.mechanics.showing import announce_told, check_once_each
from referee.engine.night import Night
from referee.engine.payout import by_the_cards, by_word
from referee.engine.play import Play
from referee.engine.player import Player
from referee.rulebook import steps


def player_of(play: Play, night: Night, id: str) -> Player:
    if id not in play.players:
        raise play.refusal(f"{night.seat(id).name} was not dealt in")
    return play.players[id]


def _subject(play: Play, night: Night, entry: Entry, *, live: bool = True) -> Player:
    """Return the player named, or the one who has the turn."""
    player = player_of(play, night, entry.player) if entry.player else play.turn.player
    if player is None:
        example = f"`{play.hand.live[0].name} {entry.verb}`"
        raise Illegal("Nobody has the turn.", f"Say who, as in {example}.", rule="turn")
    if live and not player.live:
        raise Illegal(f"{player.name} is out of this hand.", rule="turn")
    play.hand.outcome.by = player.seat.id
    return player


def _holds(play: Play, night: Night, entry: MoveEntry) -> None:
    hand, player = play.hand, _subject(play, night, entry)
    cards = [card for card in entry.cards if card]
    check_once_each(hand, cards)
    names_them_all = len(not_among(cards, player.up)) == player.down
    if names_them_all and len(not_among(cards, player.hole + player.up)) > player.unknown:  # so it is a correction
        hand.deck.forget_told(player)
    for card in not_among(cards, player.hole + player.up):
        if player.missed and len(player.hole) == player.down:
            hand.deck.name_missed(player, card)
        else:
            hand.deck.note_hole(player, [*player.hole, card])
    announce_told(hand, player, cards)


def _kill(play: Play, night: Night, entry: RemarkEntry) -> None:
    player = _subject(play, night, entry)
    play.hand.drop(player, killed=True)
    play.hand.announce(facts.HandKilled(player.name, reason=entry.text))


def _put(play: Play, night: Night, entry: MoveEntry) -> None:
    hand, amount = play.hand, entry.amount or 0
    hand.check_chips(amount)
    # Even one who has folded may have put money in first.
    for player in hand.can_bet if entry.player == ALL else [_subject(play, night, entry, live=False)]:
        if entry.player != ALL:
            hand.check_stack(player, amount)
        hand.announce(facts.PutIn(player.name, amount=hand.pay_in(player, amount, Kind.PUT), pot=hand.pot))


def _check_in_pot(hand: Hand, amount: int) -> None:
    hand.check_chips(amount)
    if amount > hand.pot:
        raise Illegal(f"The pot has only {hand.cash(hand.pot)}.", "`pot AMOUNT` records a count.", rule="pot")


def _take(play: Play, night: Night, entry: MoveEntry) -> None:
    hand, amount = play.hand, entry.amount or 0
    player = _subject(play, night, entry, live=False)
    if not player.live:
        hand.breach("wins", f"{player.name} is out of this hand")
    _check_in_pot(hand, amount)
    hand.taken_out += amount
    hand.pay_out(player, amount, Kind.TAKE)
    hand.announce(facts.Won(player.name, amount=amount, pot="the pot"))
    if not hand.pot:
        hand.ending = Ending.WON


def _kitty(play: Play, night: Night, entry: MoveEntry) -> None:
    hand, amount = play.hand, entry.amount or 0
    _check_in_pot(hand, amount)
    cut_for_kitty(hand, amount)
    hand.announce("kitty", amount=amount, pot=hand.pot)


def _burn(play: Play, night: Night, entry: MoveEntry) -> None:
    """Burn cards that were exposed and replaced, so that as many more have left the stub."""
    hand, cards = play.hand, known(entry.cards, "a burned card is one that everyone saw")
    if len(cards) > hand.deck.stub:
        advice = "`NAME exposed CARD` records one that stays in a hand."
        raise Illegal(f"The deck has only {counted(hand.deck.stub, 'card')} to replace them.", advice, rule="deck")
    for card in cards:
        hand.deck.burn(card)
    hand.announce(facts.Burned(cards=cards, stub=hand.deck.stub))


def _exposed(play: Play, night: Night, entry: MoveEntry) -> None:
    hand, player = play.hand, _subject(play, night, entry)
    cards = known(entry.cards, "an exposed card is one that everyone saw")
    if hand.rules.plan.has(steps.OpenPlay):  # no deal was counted, so there is room for any card
        hand.deck.recount(player, down=max(player.down, len({*player.hole, *cards})), missed=player.missed)
    hand.deck.note_hole(player, cards, seen=True)
    hand.announce(facts.Exposed(player.name, cards=cards))


def _skip_to_showdown(play: Play, night: Night, entry: AwardEntry) -> None:
    hand = play.hand
    staying = _among_those_still_in(play, night, entry)
    hand.drop_all_but(staying)
    if hand.phase is not Phase.SHOWDOWN:
        hand.record.skipping = hand.record.partial = True
    showdown = facts.SkippedToShowdown if hand.record.skipping else facts.ShowdownCalled
    hand.announce(showdown([player.name for player in staying]))


def _among_those_still_in(play: Play, night: Night, entry: AwardEntry) -> list[Player]:
    """Return those whom the entry names, from the dealer's left, or everyone still in."""
    still_in, named = play.mechanic.still_in, {player_of(play, night, id) for id in entry.players}
    for player in sorted(named, key=lambda player: player.place):
        if player not in still_in:
            raise Illegal(f"{player.name} is out of this hand.", "Only a player still in can win it.", rule="wins")
    return [player for player in still_in if player in named or not named]


def _count_pot(play: Play, night: Night, entry: MoveEntry) -> None:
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
    hand.announce(
        facts.PotEstimated(pot=hand.pot, lacking=lacking, paid=[(player.name, part) for player, part in parts])
    )


def _misdeal(play: Play, night: Night, entry: RemarkEntry) -> None:
    hand = play.hand
    cut_for_kitty(hand, -hand.state(Cut).amount)
    for player in hand.players:
        hand.pay_out(player, player.paid, Kind.RETURN)
    hand.ending = Ending.MISDEAL
    hand.announce(facts.Misdealt(reason=entry.text))


def _award(play: Play, night: Night, entry: AwardEntry) -> None:
    """Give the pot as the table says, for `wins` and `chop`."""
    if entry.by_odds:
        chop_by_the_odds(play, entry.amounts)
        return
    if entry.share:
        _award_share(play, night, entry)
        return
    hand, winners, chop = play.hand, _among_those_still_in(play, night, entry), entry.verb is Verb.CHOP
    if isinstance(play.mechanic, Comparing):
        play.mechanic.take_the_tables_word([] if chop else winners)
        return
    is_partly_given = hand.layout.unwon or any(player.awarded for player in hand.live)
    is_asked = isinstance(play.mechanic, AskingWhoWins) and len(hand.layout.shares) > 1
    if not chop and (is_partly_given or is_asked) and (left := left_to_ask(hand) or still_open(hand)):
        advice = f"Say which, as in `{winners[0].name} wins {left[0][1].name}`."
        raise Illegal("This pot is being given out one share at a time.", advice, rule="wins")
    decided = facts.Chopped if chop else facts.GivenByWord
    hand.announce(decided([player.name for player in winners]))
    if play.round:  # it may go on for a side pot
        play.round.return_uncalled()
    by_word(hand, winners, at_showdown=hand.phase is Phase.SHOWDOWN and not chop, chop=chop)


def _award_share(play: Play, night: Night, entry: AwardEntry) -> None:
    """Give one share as the table says. With none left for the cards to decide, the pots are paid."""
    hand = play.hand
    if isinstance(play.mechanic, Comparing):
        raise Illegal("These hands are compared whole.", "Say who `wins`, with no share.", rule="wins")
    winners = _among_those_still_in(play, night, entry) if entry.players else []
    give_share(hand, share_called(hand, entry.share), winners)
    if not still_open(hand):
        hand.drop_all_but(play.mechanic.still_in)
        hand.contenders = hand.contenders or list(hand.live)
        hand.return_uncalled()
        by_the_cards(hand)


def _dead(play: Play, night: Night, entry: MoveEntry) -> None:
    if not entry.allow:
        cards = " ".join(card or "??" for card in entry.cards)
        advice = f"If the table has made it dead, enter `allow dead {cards}`."
        raise Breach("No rule of this game makes that dead now.", advice, rule="cards")
    table_word.make_dead(play.hand, entry)


def _deal_again(play: Play, night: Night, entry: DealEntry) -> None:
    hint = "`NAME wins`, `chop` or `misdeal` ends it."
    raise Illegal(f"Hand {play.hand.number} is not over.", play.waiting(), rule="hand", hint=hint)


# Each takes its own verb's family of entry.
OVERRIDES: dict[Verb, Callable[[Play, Night, Any], None]] = {
    Verb.HOLDS: _holds,
    Verb.DEAD: _dead,
    Verb.KILL: _kill,
    Verb.PUT: _put,
    Verb.TAKES: _take,
    Verb.KITTY: _kitty,
    Verb.BURN: _burn,
    Verb.EXPOSED: _exposed,
    Verb.SHOWDOWN: _skip_to_showdown,
    Verb.POT: _count_pot,
    Verb.MISDEAL: _misdeal,
    Verb.WINS: _award,
    Verb.CHOP: _award,
    Verb.HAND: _deal_again,
}
