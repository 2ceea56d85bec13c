"""No-peek: each turns his unseen cards until he leads."""

from referee.core.cards import Card
from referee.core.entries import Entry
from referee.core.errors import Illegal
from referee.engine.ask import FOLD, Ask, Move
from referee.engine.hand import Hand
from referee.engine.mechanics.betting import Betting
from referee.engine.mechanics.dealing import set_off
from referee.engine.mechanics.mechanic import Step, known
from referee.engine.payout import by_word
from referee.engine.player import Holding, Player
from referee.ranking import Best
from referee.rulebook import steps


def best_boards(hand: Hand) -> tuple[Best, list[Player]]:
    """The board to beat, and who has it. A card turned from the deck may have it, or share it, with them."""
    boards = {player: hand.layout.board(player) for player in hand.live}
    rivals = [hand.layout.board(Holding(up=[hand.to_beat]))] if hand.to_beat else []
    best = max([*boards.values(), *rivals])
    return best, [] if best in rivals else [player for player, board in boards.items() if board == best]


def leads(hand: Hand, player: Player) -> bool:
    return bool(player.up) and best_boards(hand)[1] == [player]


class NoPeek(Step):
    verbs = frozenset({"up", "cards"})
    in_turn = True

    def __init__(self, hand: Hand, spec: steps.NoPeek) -> None:
        super().__init__(hand)
        self.spec = spec
        self.turner: Player | None = None
        self.leader: Player | None = None
        self.place = 0
        self.up_before = self.matches_before = 0  # the turner's, as his turn began

    def advance(self) -> Ask | Step | None:
        hand = self.hand
        best, leaders = best_boards(hand)
        if (player := self.turner) is None:
            return self.next_turn(best, leaders)
        if player.live and leaders == [player] and player.up:
            self.turner = None
            if len(player.up) > self.up_before:
                return self.lead(player, best)
            return Step(hand)  # the old leader went before he turned a card, so he is passed over
        if player.live and player.down:
            what = f"to beat {best.name}" if best.ranks else "to turn a card"
            return Ask(player, what, (Move("up", 1, 1), FOLD))
        self.turner = None
        if player.live:
            self.run_out(player, best, leaders)
        return self.after_bust()

    def next_turn(self, best: Best, leaders: list[Player]) -> Step | None:
        hand = self.hand
        for player in hand.clockwise(self.place):
            passed_over = (leaders == [player] and player.up) or (player in leaders and not player.down)
            if not passed_over:
                self.begin(player)
                return Step(hand)
        hand.announce("tied_out", "tie_stays", players=[player.name for player in hand.live], hand=best.name)
        by_word(hand, list(hand.live), at_showdown=False)
        return None

    def begin(self, player: Player) -> None:
        self.turner, self.place = player, player.place + 1
        self.up_before, self.matches_before = len(player.up), player.matches

    def lead(self, player: Player, best: Best) -> Step:
        hand = self.hand
        hand.to_beat, self.leader = None, player
        hand.announce("leads", player=player.name, hand=best.name, cards=best.spelled)
        for beaten in [other for other in hand.live if other is not player and not other.down]:
            hand.drop(beaten)
            hand.announce("beaten_out", player=beaten.name)
        return LeadersRound(hand, self.spec, player, self.matches_before)

    def run_out(self, player: Player, best: Best, leaders: list[Player]) -> None:
        if player in leaders and self.spec.tie_stays:
            self.hand.announce("tie_stays", "tie_stays", player=player.name, hand=best.name)
        else:
            self.hand.drop(player)
            self.hand.announce(
                "out_of_cards", "tie_stays" if player in leaders else None, player=player.name, hand=best.name
            )

    def after_bust(self) -> Step:
        hand = self.hand
        if self.spec.bet_after_bust and len(hand.live) > 1:
            _, leaders = best_boards(hand)
            if len(leaders) == 1 and leaders[0].up:
                hand.announce("bet_after_bust", "bet_after_bust", player=leaders[0].name)
                return LeadersRound(hand, self.spec, leaders[0], leaders[0].matches)
        return Step(hand)

    def take(self, player: Player, entry: Entry) -> Step:
        if player is not self.turner and not leads(self.hand, player):
            self.begin(player)
        return Turning(self.hand, player, entry)

    def aside(self, player: Player | None, entry: Entry) -> Step | None:
        leader = self.leader
        if self.turner is None and leader and leader.live and player in (None, leader):
            self.hand.outcome.by = leader.seat.id
            return Turning(self.hand, leader, entry)
        return None


class Turning(Step):
    """The cards of one entry, each with its effects before the next."""

    def __init__(self, hand: Hand, player: Player, entry: Entry) -> None:
        super().__init__(hand)
        self.player = player
        self.cards: list[Card] = known(entry.cards, "who leads hangs on it")
        if entry.numbers:
            raise Illegal(
                "The cards of one entry never run on to the next player.", "Use `;` in place of `/`.", rule="cards"
            )

    def advance(self) -> Step | None:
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
        hand.deck.turn(player, card)
        hand.announce("turns", player=player.name, card=card.face)
        return set_off(hand, player, card, self.cards[0] if self.cards else None)


class LeadersRound(Betting):
    """The round that a leader opens, and that his check or fold may end."""

    def __init__(self, hand: Hand, spec: steps.NoPeek, leader: Player, matches_before: int) -> None:
        super().__init__(hand, _BET, leader)
        self.ends_when = spec.check_ends_round
        self.leader = leader
        self.matches_before = matches_before

    def advance(self) -> Ask | None:
        leader = self.leader
        if not self.level and leader.killed and not self.acted:
            return None  # no betting follows a kill
        matched = leader.matches > self.matches_before
        ends = self.ends_when == "always" or (self.ends_when == "after_match" and matched)
        if ends and not self.level and (leader in self.acted or not leader.live):
            self.hand.announce("round_ends", "check_ends_round")
            return None
        return super().advance()


_BET = steps.Bet()
