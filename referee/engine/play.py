"""A hand in play: lists the legal moves, gives each entry to the mechanic that offers it, and moves on."""

from collections.abc import Iterator

from referee.core.entries import MoveEntry
from referee.core.errors import Breach, Illegal
from referee.core.verbs import Verb
from referee.engine import facts, table_word
from referee.engine.drivers import MAY_BE_MOOT, catch_up, skip_turn
from referee.engine.hand import Ending, Hand, Phase
from referee.engine.mechanics.betting import Betting
from referee.engine.mechanics.dealing import effects_of
from referee.engine.mechanics.mechanic import UP_CARDS, Again, Mechanic, known, one_card
from referee.engine.mechanics.sequence import Sequence, standing_mechanics
from referee.engine.mechanics.shared import TurningTableCard
from referee.engine.moves import Move, Turn, Unlisted
from referee.engine.payout import by_word, nobody_wins
from referee.engine.player import Player
from referee.engine.suits import is_suitless


class Play:
    """Runs a stack of mechanics, so that one can start another: a card turned starts a charge, and then betting."""

    turn: Turn  # what the top mechanic waits for, until the hand ends

    def __init__(self, hand: Hand) -> None:
        self.hand = hand
        self.players = {player.seat.id: player for player in hand.players}
        self._stack: list[Mechanic] = [Sequence(hand, hand.rules.plan.steps)]
        self._standing = standing_mechanics(hand)
        self._alone = False  # one player is left, and is going through the game's `when_alone`
        self.advance()

    @property
    def mechanic(self) -> Mechanic:
        return self._stack[-1]

    @property
    def round(self) -> Betting | None:
        """The betting round that is waiting, if one is."""
        top = self._stack[-1] if self._stack else None
        return top if isinstance(top, Betting) and self.hand.phase is top.phase else None

    def advance(self) -> None:
        """Play on until the table must be asked, or the hand ends."""
        hand, stack = self.hand, self._stack
        hand.phase = Phase.OTHER
        while not hand.ending:
            if not hand.live and hand.plays_on_alone:  # giving up loses as showing a bad hand does
                nobody_wins(hand)
            elif not hand.live:
                hand.announce("nobody_in")
                hand.ending = Ending.REDEALT if self._alone else Ending.CARRIED
            elif len(hand.live) == 1 and not self._alone and not self._outlasts_folds:
                self._alone = True
                hand.return_uncalled()
                stack[:] = [Sequence(hand, hand.rules.plan.when_alone)]
            elif not stack:
                self._run_out()
            elif self._waits_for_entry():
                return

    def _waits_for_entry(self) -> bool:
        """Move the top mechanic on by one step, and say whether it now waits for the table."""
        top = self._stack[-1]
        needs = top.advance()
        if needs is None:
            self._stack.pop()
        elif not isinstance(needs, Turn):
            self._start(needs)
        elif self.hand.record.skipping and not top.needed_for_showdown:
            self._start(skip_turn(top))
        else:
            self.turn, self.hand.phase = needs, top.phase
            return True
        return False

    def _start(self, follows: Mechanic | Again | None) -> None:
        if isinstance(follows, Mechanic):
            self._stack.append(follows)

    @property
    def _outlasts_folds(self) -> bool:
        return self.hand.plays_on_alone or (bool(self._stack) and self.mechanic.outlasts_folds)

    def _run_out(self) -> None:
        hand = self.hand
        if self._alone:
            hand.announce("last_left", player=hand.live[0].name)
            by_word(hand, hand.live, at_showdown=len(hand.contenders) > 1)
        else:
            hand.ending = Ending.CARRIED

    # Legal moves

    def moves(self, player: Player | None) -> list[Move]:
        """List every legal move of one player, or with None, those that are the table's as a whole."""
        return [move for move in self._listed(player) if not move.barred_by_hole_cards]

    def apparent_moves(self, player: Player) -> list[Move]:
        """List the moves that look legal to someone who has not seen the player's hole cards."""
        return [move.as_others_see_it() for move in self._listed(player)]

    def _listed(self, player: Player | None) -> list[Move]:
        return [move for _, move in self._offers(player) if not isinstance(move, Unlisted)]

    def _offers(self, player: Player | None) -> Iterator[tuple[Mechanic, Move]]:
        top = self._stack[-1]
        if player and not player.live:
            return
        if self.turn.asks(player):
            for move in top.moves(player) if player else top.table_moves():
                yield top, move
        for mechanic in (*self._standing.first, *reversed(self._stack), *self._standing.last):
            for move in mechanic.side_moves(player):
                yield mechanic, move

    def waiting(self) -> str:
        """Say whose turn it is and what would be legal."""
        return self.mechanic.waiting(self.turn)

    def refusal(self, cause: str) -> Illegal:
        return Illegal(f"{cause}.", self.waiting(), rule="turn")

    # Taking a move

    def take(self, named: Player | None, entry: MoveEntry) -> None:
        """Take a move of play. With no name it is the move of whoever has the turn, or else the table's."""
        if entry.counts_as and self._takes_cards_as_others(named, entry):
            return
        if self.turn.optional:
            self._pass_over_optional_turns(named, entry)
        if entry.allow and self.hand.is_tables_word and self._is_the_tables_word(named, entry):
            self._take_the_tables_word(named, entry)
            return
        player = named or self.turn.player
        self.hand.outcome.by = player.seat.id if player else None
        if player and not player.live:
            raise self.refusal(f"{player.name} is out of this hand")
        mechanic = self._offering(player, entry)
        if mechanic is None and named is None:
            mechanic = self._offering(None, entry)
            if mechanic:
                player = None
        mechanic = mechanic or self._judging(named, player, entry)
        if mechanic is None:
            self._take_as_played(named, entry)
            return
        if player is None:
            follows = mechanic.take_for_table(entry)
        elif entry.verb in (Verb.FOLD, Verb.MUCK):
            follows = self.mechanic.fold(player)
        else:
            follows = mechanic.take(player, entry)
        self._start(follows)
        self.advance()

    def _takes_cards_as_others(self, named: Player | None, entry: MoveEntry) -> bool:
        """Note the cards that count as others, and say whether that is all that the entry has to tell."""
        hand = self.hand
        if named is None:
            raise Illegal("That does not say whose cards they are.", "Type it as in `allow Ann 9c=Tc`.", rule="cards")
        if not named.live:
            raise self.refusal(f"{named.name} is out of this hand")
        if not entry.allow:
            advice = "If the table says that it does, put `allow` first."
            raise Breach("No rule of this game lets a card count as another.", advice, rule="cards")
        hand.outcome.by = named.seat.id
        table_word.count_as(hand, named, entry.counts_as)
        in_sight = [*named.up, *hand.deck.exposed(named), *hand.layout.shared_cards]
        return all(card in in_sight for card in entry.cards)

    def _is_the_tables_word(self, named: Player | None, entry: MoveEntry) -> bool:
        """Say whether an entry names a wild or deals a card that no step is waiting for."""
        due = {
            move.verb for player in (named, None, *self.turn.at_once, self.turn.player) for move in self._listed(player)
        }
        if entry.verb is Verb.WILD:
            is_a_rank = any(card and is_suitless(card) for card in entry.cards)
            is_turning = isinstance(self.mechanic, TurningTableCard)  # which takes a card, and never a rank
            if is_a_rank:
                return named is None and (is_turning or Verb.WILD not in due)
            return named is None and Verb.WILD not in due and Verb.WILD not in self.mechanic.verbs
        if entry.verb is Verb.BOARD:
            return due.isdisjoint((Verb.BOARD, Verb.WILD)) and Verb.BOARD not in self.mechanic.verbs
        if not (named and named.live):
            return False
        if entry.verb is Verb.DOWN:
            return Verb.DOWN not in due
        if entry.verb not in UP_CARDS or len(entry.cards) != 1 or entry.counts_as:
            return False
        if any(mechanic.judges(named, entry) for mechanic in self._stack):  # as a no-peek card that is one too many
            return False
        if Verb.SHOW in due and self._offering(named, entry):  # it may be the one card left to show
            return entry.verb is Verb.UP and Verb.UP not in due and named.unknown != 1
        return not (self._offering(named, entry) or (entry.verb in self.mechanic.verbs and Verb.SHOW not in due))

    def _take_the_tables_word(self, named: Player | None, entry: MoveEntry) -> None:
        hand = self.hand
        hand.outcome.by = named.seat.id if named else None
        if entry.verb is Verb.WILD:
            table_word.make_wild(hand, entry)
        elif named is None:
            table_word.add_shared(hand, known(entry.cards, "everyone's hand depends on it"))
        elif entry.verb is Verb.DOWN:
            table_word.deal_down(hand, named)
        else:
            card = one_card(entry)
            table_word.deal_up(hand, named, card)
            self._start(effects_of(hand, named, card))
        self.advance()

    def _pass_over_optional_turns(self, named: Player | None, entry: MoveEntry) -> None:
        while self.turn.optional and entry.verb is not Verb.FOLD:
            if self._offering(named or self.turn.player, entry) or self.mechanic.judges(named, entry):
                return
            self._start(self.mechanic.play_default())
            self.advance()
            if self.hand.ending:
                raise Illegal("The hand would have ended before this.", "Enter `keep` first.", rule="hand")

    def _offering(self, player: Player | None, entry: MoveEntry) -> Mechanic | None:
        for mechanic, move in self._offers(player):
            if move.fits(entry):
                return mechanic
        return None

    def _judging(self, named: Player | None, player: Player | None, entry: MoveEntry) -> Mechanic | None:
        """Find the mechanic that will say why an entry is no legal move, or let it stand under `allow`."""
        top, verb = self.mechanic, entry.verb
        asked = self.turn.asks(player)
        if verb is Verb.FOLD and player is None:
            raise self.refusal("Say who folds, as in `Ann fold`")
        if verb is Verb.FOLD or (verb in top.verbs and (asked or top.in_turn)):
            if player and not (asked or top.judges(named, entry)):
                self.hand.breach("turn", f"It is not {player.name}'s turn", self.waiting())
            return top
        for mechanic in (*reversed(self._stack[:-1]), *self._standing.first):
            if mechanic.judges(named, entry):
                return mechanic
        return None

    def _take_as_played(self, named: Player | None, entry: MoveEntry) -> None:
        """Refuse an entry that nothing waits for, unless it is being read again and the hand can follow it."""
        hand, verb = self.hand, entry.verb
        if hand.as_played.keeps_its_turn and (way := catch_up(self.mechanic, named, entry)):
            self._start(way)
            self.advance()
            if hand.ending:
                raise Illegal("The hand would have ended before this.", rule="hand")
            self.take(named, entry)
        elif hand.as_played.keeps_its_turn and verb in MAY_BE_MOOT and self.turn.player and not self.turn.owes:
            hand.outcome.by = named.seat.id if named else None
            hand.announce(facts.PassedOver(verb=verb))
        elif verb in self.mechanic.verbs and named:
            raise self.refusal(f"{named.name} is not asked for that now")
        else:
            refusal = self.refusal("No cards are due now" if verb in UP_CARDS else f"`{verb}` does not fit now")
            if hand.toggles.tables_word and self._is_the_tables_word(named, entry):
                refusal.add_hint(table_word.what_would_work(named, entry))
            raise refusal
