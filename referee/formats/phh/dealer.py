"""Enters one hand's actions, as its dealer would have.

The engine deals face down by itself, and a record names every card, so the dealer keeps count of what the record has
dealt so far. All else is the engine's to rule on.
"""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache

from referee.core.cards import Card, faces
from referee.core.entries import AwardEntry, Entry, How, MoveEntry
from referee.core.errors import Illegal
from referee.core.verbs import Verb
from referee.core.words import counted
from referee.engine.hand import Phase
from referee.engine.mechanics.betting import Betting
from referee.engine.mechanics.stub import still_to_come
from referee.engine.moves import Amount, Cards
from referee.engine.play import Play
from referee.engine.player import Player
from referee.engine.pots import pots
from referee.formats.phh.actions import Action
from referee.formats.phh.history import History
from referee.rulebook import steps
from referee.rulebook.game import Game
from referee.rulebook.rules import work_out

Dealt = tuple[Card | None, ...]

_move = lru_cache(maxsize=1024)(MoveEntry)  # most of a file is the same few folds, calls and bets from the same seats


class HistoryDealer:
    def __init__(self, play: Play, enter: Callable[[Entry], object]) -> None:
        self.enter = enter
        self.play = play
        self.hand = play.hand
        self.face_up = _face_up(self.hand.rules.game)
        self.held: dict[Player, list[Card | None]] = {player: [] for player in self.hand.players}
        self.tabled: set[Player] = set()  # showed what they had, with more to come
        self.declined: set[Player] = set()  # came to their turn at the showdown with cards unknown
        self.idle: Player | None = None  # had a turn still to come when the last opponent went all in
        self.round: object = None  # the last that anyone acted in
        self.acted: set[Player] = set()  # in that round, since the last bet or raise
        self.opened = False  # that round has a bet or a blind, so the next wager is a raise
        self.opener_unknown = False

    def take(self, action: Action) -> None:
        verb, place, cards, amount = action
        if not verb:
            return
        player = self.hand.players[place]
        idle, self.idle = self.idle, None
        if verb == "sm":
            self.show(player, cards)
        elif self.hand.ending:
            if not (verb == "muck" and player.live):
                raise Illegal("The hand is over.", rule="hand")
        elif verb == "dh":
            self.deal(player, cards)
        elif verb == "db":
            self.check_all_dealt()
            self.enter(MoveEntry(Verb.BOARD, cards=cards))
        elif verb == "sd":
            self.draw(player, cards)
        elif verb == "muck" or (verb == "f" and player is idle):
            self.say(player, Verb.MUCK)
        elif not (verb == "cc" and player is idle):  # some records give that turn, though it can change nothing
            self.bet(player, verb, amount)

    def post(self, posts: tuple[int, ...]) -> None:
        for player, blind in zip(self.hand.players, posts, strict=False):
            if amount := player.within_stack(blind):
                self.enter(MoveEntry(Verb.POST, player.seat.id, amount))

    def finish(self, history: History) -> str:
        """End the hand if the record tells how it ended. Returns a note if that takes the file's word."""
        hand = self.hand
        if hand.ending:
            return ""
        won = {player: history.says_won(player.place, player.paid) for player in hand.live}
        if hand.phase is Phase.SHOWDOWN:
            self.finish_showdown(won)
        elif hand.phase is Phase.BETTING and history.winnings:
            return self.finish_betting([player for player in hand.live if won[player]])
        return ""

    def finish_showdown(self, won: dict[Player, bool | None]) -> None:
        """Hands that are known speak for themselves, and the rest are mucked, if that settles every pot."""
        hand = self.hand
        known = [player for player in hand.live if None not in self.held[player] and not self.due(player)]
        unknown = [player for player in hand.live if player not in known]
        contests = [pot.claimants for pot in pots(hand) if not any(player in known for player in pot.claimants)]
        settled = (
            set(won.values()) != {False}
            and all(player in self.declined or won[player] is not None for player in unknown)
            and all(len(rivals) == 1 or sum(bool(won[player]) for player in rivals) == 1 for rivals in contests)
        )
        for player in known:
            if settled or player in self.tabled:  # a hand that was tabled early stays on the table
                self.show(player, ())
        for player in sorted(unknown, key=lambda player: bool(won[player])):  # a pot stays with the last to go
            if settled and not hand.ending:
                self.say(player, Verb.MUCK)

    def finish_betting(self, winners: list[Player]) -> str:
        """Finish the round, since a site may leave out the fold of a player who lost the connection."""
        others = [player for player in self.hand.live if player not in winners]
        if len(winners) != 1 or any(other.all_in or other.bet >= winners[0].bet for other in others):
            return ""
        self.enter(AwardEntry(Verb.WINS, players=(winners[0].seat.id,)))
        return f"The actions stop at a bet that nobody has called, and the file gives the pot to {winners[0].name}."

    def say(self, player: Player, verb: Verb, *, allow: bool = False) -> None:
        self.enter(_move(verb, player.seat.id, allow=allow))

    def name(self, player: Player, verb: Verb, cards: Iterable[Card | None]) -> None:
        self.enter(MoveEntry(verb, player.seat.id, cards=tuple(cards)))

    def due(self, player: Player) -> int:
        """Return the cards that the player has by now, and that the record has yet to deal."""
        due = player.hidden + len(player.up) - len(self.held[player])
        if player in self.play.turn.at_once:
            moves = self.play.mechanic.moves(player)
            due += sum(move.due for move in moves if isinstance(move, Cards) and move.verb is Verb.UP)
        return due

    def check_dealt(self, player: Player) -> None:
        if count := self.due(player):
            raise Illegal(f"{player.name} has yet to be dealt {counted(count, 'card')}.", rule="cards")

    def check_all_dealt(self) -> None:
        for player in self.hand.live:
            self.check_dealt(player)

    def deal(self, player: Player, cards: Dealt) -> None:
        held, due = self.held[player], self.due(player) if player.live else 0
        if len(cards) > due:
            raise Illegal(f"{player.name} is due {counted(due, 'card')} now, not {len(cards)}.", rule="cards")
        down, up = [], []
        for card in cards:
            if card and card in held:
                raise Illegal(f"{card.face} is already in {player.name}'s hand.", rule="card")
            if self.face_up[len(held)]:
                up.append(card)
            elif card:
                down.append(card)
            held.append(card)
        if down:
            self.name(player, Verb.HOLDS, down)
        if up:
            self.name(player, Verb.UP, up)

    def draw(self, player: Player, cards: Dealt) -> None:
        self.check_dealt(player)
        kept = list(self.held[player])
        for card in cards:
            if card not in kept and None not in kept:
                raise Illegal(f"{player.name} holds {faces(self.held[player])}, so cannot discard that.", rule="cards")
            kept.remove(card if card in kept else None)
        if cards:
            self.name(player, Verb.DISCARD, cards)
        else:
            self.enter(MoveEntry(Verb.DRAW, player.seat.id, numbers=(0,)))
        if None in cards and any(kept):  # the engine cannot tell which cards went, and has forgotten them all
            self.name(player, Verb.HOLDS, filter(None, kept))
        self.held[player] = kept

    def bet(self, player: Player, verb: str, amount: int) -> None:
        play = self.play
        if not (round := play.round):
            raise play.refusal("There is no betting now")
        if round is not self.round:
            self.check_all_dealt()
            self.round, self.acted = round, set()
            self.opener_unknown = any(other.missed for other in self.hand.live)
            self.opened = any(other.bet for other in self.hand.players)
        bring_in = isinstance(round, Betting) and round.bring_in > 0
        if verb == "pb" and not bring_in:
            raise Illegal("No bring-in is due.", play.waiting(), rule="bring_in")
        if verb == "cc" and bring_in:
            raise Illegal("The round opens with the bring-in, `pb`, or a full bet.", rule="bring_in")
        # With an up card unknown, the engine can only guess who opens, and the record knows.
        allow = self.opener_unknown and player is not play.turn.player
        if verb == "f":
            self.say(player, Verb.FOLD, allow=allow and not bring_in)
        elif verb == "cbr":
            self.wager(player, amount, allow=allow)
        else:
            self.say(player, Verb.CALL if play.turn.owes else Verb.CHECK, allow=allow)
        self.acted.add(player)
        self.opener_unknown &= verb == "f"
        if play.round is not round:
            with_chips = self.hand.can_bet
            self.idle = with_chips[0] if len(with_chips) == 1 and with_chips[0] not in self.acted else None

    def wager(self, player: Player, total: int, *, allow: bool) -> None:
        if allow and total != player.stack:
            self.check_size(player, total)
        verb, how = (Verb.RAISE, How.TO) if self.opened else (Verb.BET, How.PLAIN)
        self.enter(_move(verb, player.seat.id, total, how, allow=allow))
        self.opened, self.acted = True, set()

    def check_size(self, player: Player, total: int) -> None:
        """Check a bet's size, since `allow` is meant for the turn alone and would let any size stand."""
        sizes = [move for move in self.play.mechanic.moves(player) if isinstance(move, Amount)]
        if not any(move.least <= total <= move.most for move in sizes):
            toggles = self.hand.toggles
            rule = "max_bet" if toggles.betting != "fixed" and total > toggles.min_bet else "min_bet"
            raise self.hand.refusal(rule, f"{player.name} may not bet {self.hand.cash(total)}", self.play.waiting())

    def show(self, player: Player, cards: Dealt) -> None:
        held, play = self.held[player], self.play
        if not player.live:
            raise Illegal(f"{player.name} is out of this hand.", rule="turn")
        if not (self.hand.ending or self.hand.phase is Phase.SHOWDOWN or self.hand.betting_is_over):
            raise play.refusal("Hands are shown only when the betting is over")
        named = list(filter(None, cards))
        new = [card for card in named if card not in held]
        if len(cards) > len(held) or len(new) > held.count(None) or len(set(named)) < len(named):
            raise Illegal(
                f"{player.name} was dealt {faces(held) or 'nothing'}, so cannot show {faces(cards)}.", rule="cards"
            )
        for card in new:
            held[held.index(None)] = card
        if self.hand.ending:
            if new and not player.missed:
                self.name(player, Verb.SHOW, new)
        elif None in held or self.due(player) or still_to_come(self.hand):
            self.tabled.add(player)
            if self.hand.phase is Phase.SHOWDOWN:
                self.declined.add(player)
            if new:
                self.name(player, Verb.HOLDS, new)
        elif new or not player.shown:
            self.name(player, Verb.SHOW, held)


@cache
def _face_up(game: Game) -> list[bool]:
    """For each card that a player is dealt."""
    deals = [step for step in work_out(game).plan.steps if type(step) is steps.Deal]
    return [up for deal in deals for up in [False] * deal.down + [True] * deal.up]
