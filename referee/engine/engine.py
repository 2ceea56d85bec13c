"""The engine takes any entry, in a hand or between hands, and rules on it."""

from dataclasses import replace
from datetime import datetime

from referee.core.entries import PARTIES, AwardEntry, DealEntry, Entry, How, MoneyEntry, MoveEntry
from referee.core.errors import Illegal
from referee.core.money import CHIPS
from referee.core.verbs import Verb
from referee.engine import cashier, facts, lifecycle, seating
from referee.engine.button import announce_missed_blinds
from referee.engine.drivers import MAY_BE_MOOT
from referee.engine.hand import AS_RULED, AsPlayed, Hand
from referee.engine.kitty import Cut
from referee.engine.lifecycle import RuleSource
from referee.engine.moves import Turn
from referee.engine.night import Night
from referee.engine.overrides import OVERRIDES, player_of
from referee.engine.play import Play
from referee.engine.player import Player
from referee.engine.rulings import Outcome
from referee.engine.tournament import entries as tournament_entries
from referee.engine.tournament.hands import knock_out_after, knock_out_after_carried

_OUTSIDE_THE_HAND = seating.ENTRIES | cashier.ENTRIES


class Engine:
    """It changes in place, and a refusal may leave it half changed: whoever holds it then replays the hand."""

    def __init__(self, night: Night, source: RuleSource) -> None:
        self.night = night
        self.source = source
        self.names = night.names  # kept up, since every line is read with them
        self.play: Play | None = None
        self.finished: Hand | None = None  # the last hand that ended since this engine was made
        self.payouts: list[tuple[str, facts.Payoff]] = []  # since the last deal, each with the id of its seat

    @property
    def hand(self) -> Hand | None:
        return self.play.hand if self.play else None

    @property
    def last_hand(self) -> Hand | None:
        """The one in play, or else the last to end."""
        return self.play.hand if self.play else self.finished

    @property
    def turn(self) -> Turn | None:
        return self.play.turn if self.play else None

    @property
    def pot(self) -> int:
        if self.play:
            return self.play.hand.pot
        return self.night.carried.amount if self.night.carried else 0

    @property
    def kitty(self) -> int:
        """All that has been cut from the pots tonight."""
        return self.night.kitty + (self.play.hand.state(Cut).amount if self.play else 0)

    @property
    def currency(self) -> str:
        return self.play.hand.toggles.currency if self.play else self.source.currency(self.night)

    @property
    def pot_currency(self) -> str:
        """The sign for amounts in the pot, which is `CHIPS` while a tournament runs."""
        if self.play:
            return self.play.hand.rules.sign
        return CHIPS if self.night.running else self.currency

    def take(
        self, entry: Entry, number: int = 0, time: datetime | None = None, as_played: AsPlayed = AS_RULED
    ) -> Outcome:
        play, outcome = self.play, Outcome(number, self.pot_currency, time)
        if time:
            self._note_time(time)
        if play:
            hand = play.hand
            hand.entry, hand.outcome, hand.time, hand.as_played = entry, outcome, time, as_played
        if entry.verb in _OUTSIDE_THE_HAND or tournament_entries.is_for_tournament(self.night, entry):
            self._take_outside_the_hand(entry, outcome)
            self.names = self.night.names
        elif play and entry.verb in OVERRIDES:
            OVERRIDES[entry.verb](play, self.night, entry)
            play.advance()
        elif play:
            assert isinstance(entry, MoveEntry)
            play.take(player_of(play, self.night, entry.player) if entry.player else None, entry)
        else:
            self._take_between_hands(entry, outcome, as_played)
        self._end_hand()
        for ruling in outcome.rulings:
            if isinstance(ruling.fact, facts.Payoff):
                self.payouts += [(id, ruling.fact) for id, name in self.names.items() if name == ruling.fact.paid_to]
        return outcome

    def _take_between_hands(self, entry: Entry, outcome: Outcome, as_played: AsPlayed) -> None:
        """Take an entry about a hand while none is being played: a deal, a late show, or word on a carried pot."""
        night = self.night
        match entry:
            case DealEntry():
                hand = lifecycle.begin(night, entry, outcome, self.source)
                hand.time = outcome.time
                self.play, self.payouts = Play(hand), []
                announce_missed_blinds(night, hand)
            case MoveEntry(verb=Verb.SHOW, player=str(id), counts_as=()) if night.hands:
                outcome.by = id
                outcome.announce(facts.ShownAfter(night.seat(id).name, cards=entry.cards))
            case MoveEntry(verb=Verb.TAKES):
                lifecycle.take_from_carried(night, entry, outcome)
                self._end_carried_pot(outcome)
            case AwardEntry(by_odds=True):
                advice = "`chop` shares a carried pot."
                raise Illegal("No hand is being played, so there are no odds.", advice, rule="hand")
            case AwardEntry(verb=Verb.WINS | Verb.CHOP, share=""):
                lifecycle.award_carried(night, entry, outcome)
                self._end_carried_pot(outcome)
            case _ if as_played.keeps_its_turn and entry.verb in MAY_BE_MOOT:
                outcome.announce(facts.PassedOver(verb=entry.verb))
            case _:
                start = "`hand` deals again" if night.repeated else "`hand GAME` starts one"
                hint = f"{start}, and `undo` takes back the last line."
                if entry.verb in (Verb.POT, Verb.KITTY) and night.hands:
                    hint = f"`undo` takes back the line that ended it, and `{entry.verb}` can then go first."
                raise Illegal("No hand is being played.", hint=hint, rule="hand")

    def _end_hand(self) -> None:
        if self.play and self.play.hand.ending:
            self.finished, self.play = self.play.hand, None
            lifecycle.end(self.night, self.finished)
            if self.finished.in_chips and not self.night.carried:
                self.finished.outcome.currency = self.currency  # for the bounties and prizes
                knock_out_after(self.night, self.finished)

    def _end_carried_pot(self, outcome: Outcome) -> None:
        if self.night.running and not self.night.carried:
            outcome.currency = self.currency
            knock_out_after_carried(self.night, outcome)

    def _note_time(self, time: datetime) -> None:
        """Run a clock that was started on a line with no time from the first line that has one."""
        tournament = self.night.running
        if tournament and tournament.clock.running and not tournament.clock.since:
            tournament.clock = replace(tournament.clock, since=time)

    def _take_outside_the_hand(self, entry: Entry, outcome: Outcome) -> None:
        outcome.currency = self.currency
        if entry.player and entry.player not in PARTIES:
            outcome.by = self.night.seat(entry.player).id
        if tournament_entries.is_for_tournament(self.night, entry):
            tournament_entries.take(self.night, self.hand, entry, outcome)
            return
        player = self.play.players.get(outcome.by or "") if self.play else None
        if self.play and player and not player.entrant and isinstance(entry, MoneyEntry):
            self._take_chips_from_hand(self.play, player, entry)
        if entry.verb is Verb.COLLECT and self.hand and any(player.stack is not None for player in self.hand.live):
            raise self.hand.refusal("table_stakes", "The chips are in play", "Collect after the hand.")
        _OUTSIDE_THE_HAND[entry.verb](self.night, entry, outcome)

    def _take_chips_from_hand(self, play: Play, player: Player, entry: MoneyEntry) -> None:
        """Fold a player who cashes out, and refuse to count or hand over chips that are still playing."""
        hand = play.hand
        if player.live and entry.verb is Verb.CASH_OUT:
            hand.drop(player)
            hand.announce(facts.Folded(player.name))
            play.advance()
            self._end_hand()
        elif player.live and entry.verb is Verb.COUNT:
            advice = "Count after it, or `cashout` to fold and leave."
            raise Illegal(f"{player.name} is still in the hand.", advice, rule="count")
        elif player.live and entry.how is How.CHIPS and player.stack is not None:
            raise hand.refusal("table_stakes", f"{player.name}'s chips are in play", "Hand them over after the hand.")
        if entry.verb in (Verb.COUNT, Verb.CASH_OUT):
            cashier.cover_shortfall(player.seat, hand.outcome)
