"""The engine takes any entry, in a hand or between hands, and rules on it."""

from collections.abc import Callable
from datetime import datetime

from referee.core.entries import ALL, BANK, Entry, Settings
from referee.core.errors import Illegal
from referee.engine import cashier, lifecycle, seating
from referee.engine.ask import Ask
from referee.engine.hand import Hand
from referee.engine.lifecycle import RulesFor, merged
from referee.engine.night import Night
from referee.engine.play import Play
from referee.engine.player import Player
from referee.engine.rulings import Outcome


def _set(night: Night, entry: Entry, outcome: Outcome) -> None:
    if entry.game:
        night.game_settings[entry.game] = merged(night.game_settings.get(entry.game, ()), entry.settings)
    else:
        night.settings = merged(night.settings, entry.settings)
    outcome.announce("set", values=[f"{key}={text}" for key, text in entry.settings], game=entry.game)


_AT_THE_TABLE: dict[str, Callable[[Night, Entry, Outcome], None]] = {
    "seat": seating.seat,
    "rename": seating.rename,
    "away": seating.come_and_go,
    "back": seating.come_and_go,
    "buyin": cashier.buy_in,
    "count": cashier.count,
    "cashout": cashier.count,
    "give": cashier.give,
    "owe": cashier.owe,
    "gap": cashier.close_gap,
    "set": _set,
    "note": lambda _, entry, outcome: outcome.announce("note", text=entry.text),
}


class Engine:
    """It changes in place, and a refusal may leave it half changed: whoever holds it then replays the hand."""

    def __init__(self, night: Night, rules_for: RulesFor, currency_for: Callable[[Settings], str]) -> None:
        self.night = night
        self.rules_for = rules_for
        self.currency_for = currency_for
        self.play: Play | None = None
        self.finished: Hand | None = None  # the last hand that ended on this engine

    @property
    def hand(self) -> Hand | None:
        return self.play.hand if self.play else None

    @property
    def last_hand(self) -> Hand | None:
        """The one in play, or else the last to end on this engine."""
        return self.play.hand if self.play else self.finished

    @property
    def ask(self) -> Ask | None:
        return self.play.ask if self.play else None

    @property
    def pot(self) -> int:
        if self.play:
            return self.play.hand.pot
        return self.night.carried.amount if self.night.carried else 0

    @property
    def currency(self) -> str:
        return self.play.hand.toggles.currency if self.play else self.currency_for(self.night.settings)

    def take(self, entry: Entry, number: int = 0, time: datetime | None = None) -> Outcome:
        play = self.play
        outcome = Outcome(number, play.hand.outcome.currency if play else self.currency)
        if play:
            hand = play.hand
            hand.outcome, hand.time, hand.allowing = outcome, time, entry.allow
        if entry.verb in _AT_THE_TABLE:
            self._at_the_table(entry, outcome)
        elif play:
            self._in_the_hand(play, entry)
        elif entry.verb == "hand":
            hand = lifecycle.begin(self.night, entry, outcome, self.rules_for)
            hand.time = time
            self.play = Play(hand)
        elif entry.verb in ("wins", "chop"):
            lifecycle.award_carried(self.night, entry, outcome)
        else:
            start = "`hand` deals again" if self.night.call else "`hand GAME` starts one"
            raise Illegal("No hand is being played.", f"{start}, and `undo` takes back the last line.", rule="hand")
        self._end_hand()
        return outcome

    def _end_hand(self) -> None:
        if self.play and self.play.hand.ending:
            self.finished, self.play = self.play.hand, None
            lifecycle.end(self.night, self.finished)

    def _in_the_hand(self, play: Play, entry: Entry) -> None:
        if entry.verb == "hand":
            advice = "`NAME wins`, `chop` or `misdeal` ends it."
            raise Illegal(f"Hand {play.hand.number} is not over.", f"{play.waiting()} {advice}", rule="hand")
        if entry.verb in ("wins", "chop"):
            named = [self._player(play, id) for id in entry.names]
            if entry.verb == "wins" and not named:
                raise Illegal("Say who, as in `Ann wins`.", rule="wins")
            play.award(sorted(set(named), key=lambda p: p.place) or play.step.still_in, chop=entry.verb == "chop")
        else:
            play.take(self._player(play, entry.player) if entry.player else None, entry)

    def _player(self, play: Play, id: str) -> Player:
        player = play.players.get(id) or play.players.get(self.night.seat(id).id)
        if player is None:
            raise play.refusal(f"{self.night.seat(id).name} was not dealt in")
        return player

    def _at_the_table(self, entry: Entry, outcome: Outcome) -> None:
        if entry.player and entry.player not in (ALL, BANK):
            outcome.by = self.night.seat(entry.player).id
            if self.play and (player := self.play.players.get(outcome.by)):
                self._take_chips_from_hand(self.play, player, entry)
        _AT_THE_TABLE[entry.verb](self.night, entry, outcome)

    def _take_chips_from_hand(self, play: Play, player: Player, entry: Entry) -> None:
        """Chips cannot be counted or handed over while they are still playing."""
        hand = play.hand
        if player.live and entry.verb == "cashout":
            hand.drop(player)
            hand.announce("folds", player=player.name)
            play.advance()
            self._end_hand()
        elif player.live and entry.verb == "count":
            raise Illegal(
                f"{player.name} is still in the hand.", "Count after it, or `cashout` to fold and leave.", rule="count"
            )
        elif player.live and entry.how == "chips" and player.stack is not None:
            raise hand.refusal("table_stakes", f"{player.name}'s chips are in play", "Hand them over after the hand.")
        if entry.verb in ("count", "cashout"):
            cashier.cover_shortfall(player.seat, hand.outcome)
