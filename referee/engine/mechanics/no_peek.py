"""No-peek: each player turns unseen cards until they lead, and then opens the betting."""

from referee.core.cards import Card
from referee.core.entries import MoveEntry
from referee.core.errors import Illegal
from referee.core.verbs import Verb
from referee.engine import facts
from referee.engine.hand import Hand, Phase
from referee.engine.mechanics.betting import Betting
from referee.engine.mechanics.dealing import effects_of
from referee.engine.mechanics.mechanic import AGAIN, UP_CARDS, Danger, Mechanic, Next, known
from referee.engine.mechanics.prices import Charge, charge_for
from referee.engine.mechanics.shared import CardToBeat, Killers
from referee.engine.mechanics.showdown import ShowingDown
from referee.engine.mechanics.triggers import PotMatches
from referee.engine.moves import FOLD, Cards, Move, Turn
from referee.engine.payout import by_word
from referee.engine.player import Holding, Player
from referee.ranking import Best
from referee.rulebook import steps

_TURN_A_CARD = Cards(Verb.UP, 1, from_hand=True, also=(Verb.CARDS,))
_PLAIN_ROUND = steps.Bet()


def best_boards(hand: Hand) -> tuple[Best, list[Player]]:
    """Return the board to beat, and who has it. Nobody does while a card turned from the deck is as good."""
    to_beat = hand.state(CardToBeat).card
    boards = hand.layout.boards([*hand.live, Holding(up=[to_beat])] if to_beat else hand.live)
    worths = [board.worth for board in boards]
    most = max(worths)
    best = boards[worths.index(most)]
    if to_beat and worths[-1] == most:
        return best, []
    return best, [player for player, worth in zip(hand.live, worths, strict=False) if worth == most]


def leads(hand: Hand, player: Player) -> bool:
    return bool(player.up) and best_boards(hand)[1] == [player]


class PlayingNoPeek(Mechanic):
    verbs = frozenset(UP_CARDS)
    in_turn = True
    phase = Phase.TURNING

    def __init__(self, hand: Hand, spec: steps.NoPeek) -> None:
        super().__init__(hand)
        self.spec = spec
        self.turner: Player | None = None
        self.leader: Player | None = None
        self.place = 0
        self.up_before = self.matches_before = 0  # the turner's, as the turn began

    def advance(self) -> Next:
        hand = self.hand
        best, leaders = best_boards(hand)
        if (player := self.turner) is None:
            return self.next_turn(best, leaders)
        if player.live and leaders == [player] and player.up:
            self.turner = None
            if len(player.up) > self.up_before:
                return self.lead(player, best)
            return AGAIN  # the old leader left before this one turned a card, so there is nothing to turn
        if player.live and player.down:
            return Turn(player, f"to beat {best.name}" if best.ranks else "to turn a card")
        if player.live and self.plays_on(player):
            return self.lead_by_mistake(player)
        self.turner = None
        if player.live:
            self.run_out(player, best, leaders)
        return self.after_bust()

    def next_turn(self, best: Best, leaders: list[Player]) -> Next:
        hand = self.hand
        for player in hand.clockwise(self.place):
            passed_over = (leaders == [player] and player.up) or (player in leaders and not player.down)
            if not passed_over:
                self.begin(player)
                return AGAIN
        hand.announce("tied_out", "tie_stays", players=[player.name for player in hand.live], hand=best.name)
        by_word(hand, list(hand.live), at_showdown=False)
        return None

    def begin(self, player: Player) -> None:
        self.turner, self.place = player, player.place + 1
        self.up_before, self.matches_before = len(player.up), self.hand.state(PotMatches).by[player]

    def lead(self, player: Player, best: Best) -> Mechanic:
        self.hand.announce("leads", player=player.name, board=best)
        return self.open_betting(player)

    def open_betting(self, leader: Player) -> Mechanic:
        hand = self.hand
        hand.state(CardToBeat).card, self.turner, self.leader = None, None, leader
        for other in list(hand.live):
            if not (other is leader or other.down or self.plays_on(other)):
                hand.drop(other)
                hand.announce("beaten_out", player=other.name)
        return LeadersRound(hand, self.spec, leader, self.matches_before)

    def plays_on(self, player: Player) -> bool:
        return player.seat.id in self.hand.as_played.playing_on

    def lead_by_mistake(self, player: Player) -> Mechanic:
        """Open the betting for a player whom the table took for the leader."""
        hand = self.hand
        cause = f"{player.name} does not beat {best_boards(hand)[0].name}"
        if hand.as_played.keeps_its_turn:
            hand.breach("lead", cause)
        else:
            hand.announce(facts.BreachAllowed(broken="lead", cause=cause))
        self.place = player.place + 1
        return self.open_betting(player)

    def run_out(self, player: Player, best: Best, leaders: list[Player]) -> None:
        hand, tied = self.hand, player in leaders
        if tied and self.spec.tie_stays:
            hand.announce("tie_stays", "tie_stays", player=player.name, hand=best.name)
        else:
            hand.drop(player)
            hand.announce("out_of_cards", "tie_stays" if tied else None, player=player.name, hand=best.name)

    def after_bust(self) -> Next:
        hand = self.hand
        if self.spec.bet_after_bust and len(hand.live) > 1:
            _, leaders = best_boards(hand)
            if len(leaders) == 1 and leaders[0].up:
                hand.announce("bet_after_bust", "bet_after_bust", player=leaders[0].name)
                return LeadersRound(hand, self.spec, leaders[0], hand.state(PotMatches).by[leaders[0]])
        return AGAIN

    def play_default(self) -> Mechanic:
        hand = self.hand
        hand.record.lose_track_of_cards()
        return ShowingDown(hand)

    def moves(self, player: Player) -> list[Move]:
        return [_TURN_A_CARD, FOLD]

    def danger(self) -> Danger | None:
        return danger_to(self.hand, self.turner) if self.turner else None

    def judges(self, named: Player | None, entry: MoveEntry) -> bool:
        """Claim a card that the leader turns when the betting should come first."""
        leader = self.leader
        waits = self.turner is None and leader is not None and leader.live
        return entry.verb in UP_CARDS and waits and named in (None, leader)

    def take(self, player: Player, entry: MoveEntry) -> Mechanic:
        if self.turner is None and self.leader:
            player = self.leader
            self.hand.outcome.by = player.seat.id
        elif player is not self.turner and (self.hand.as_played.keeps_its_turn or not leads(self.hand, player)):
            self.begin(player)
        return Turning(self.hand, player, entry)


class Turning(Mechanic):
    """The cards of one entry, each with its effects before the next."""

    def __init__(self, hand: Hand, player: Player, entry: MoveEntry) -> None:
        super().__init__(hand)
        self.player = player
        self.cards: list[Card] = known(entry.cards, "it decides who leads")
        if entry.groups:
            cause = "The cards of one entry never run on to the next player."
            raise Illegal(cause, "Use `;` in place of `/`.", rule="cards")

    def advance(self) -> Mechanic | None:
        hand, player = self.hand, self.player
        if not self.cards:
            return None
        card = self.cards.pop(0)
        if not player.down:
            raise Illegal(f"{player.name} has no card left to turn, so {card.face} is one too many.", rule="cards")
        if leads(hand, player):
            board = hand.layout.board(player).name
            cause = f"{player.up[-1].face} gave {player.name} the lead with {board}, so {card.face} is one too many"
            hand.breach("lead", cause, "The betting comes first.")
        hand.deck.turn_up(player, card)
        hand.announce("turns", player=player.name, card=card.face)
        return effects_of(hand, player, card, self.cards[0] if self.cards else None)


class LeadersRound(Betting):
    """The round that a leader opens, and that the leader's check or fold may end."""

    def __init__(self, hand: Hand, spec: steps.NoPeek, leader: Player, matches_before: int) -> None:
        super().__init__(hand, _PLAIN_ROUND, leader)
        self.ends_when = spec.check_ends_round
        self.leader = leader
        self.matches_before = matches_before

    def advance(self) -> Turn | None:
        leader = self.leader
        if not self.level and leader.killed and not self.acted:
            return None  # no betting follows a kill
        matched = self.hand.state(PotMatches).by[leader] > self.matches_before
        ends = self.ends_when == "always" or (self.ends_when == "after_match" and matched)
        if ends and not self.level and (leader in self.acted or not leader.live):
            self.hand.announce("round_ends", "check_ends_round")
            return None
        return super().advance()


def charges_for(hand: Hand, player: Player, card: Card) -> list[Charge]:
    """Return what a card would set off, if the player turned it next."""
    charges = (charge_for(hand, player, trigger, card, player.up) for trigger in hand.rules.plan.triggers)
    return [charge for charge in charges if charge]


def kills(hand: Hand, card: Card, charges: list[Charge]) -> bool:
    return card in hand.state(Killers).up or any(charge.trigger.then == "kill" for charge in charges)


def danger_to(hand: Hand, player: Player) -> Danger | None:
    """Work out what the player's next card could do, or return None in a game where no card can hurt."""
    triggers, killers = hand.rules.plan.triggers, hand.state(Killers).up
    if not (triggers or killers):
        return None
    fatal = killers.union(*(trigger.card for trigger in triggers if trigger.then == "kill" and not trigger.matching))
    unseen = hand.deck.unseen
    prices: dict[int, list[Card]] = {}
    for card in unseen:
        charges = charges_for(hand, player, card)
        if kills(hand, card, charges):
            fatal |= {card}
        if card not in fatal and (price := sum(charge.total for charge in charges)):
            prices.setdefault(price, []).append(card)
    still_out = [card for card in unseen if card in fatal]
    return Danger(dict(sorted(prices.items(), reverse=True)), still_out, sorted(fatal - set(still_out)))
