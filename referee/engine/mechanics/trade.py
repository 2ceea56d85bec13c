"""Trading unseen cards."""

from collections import Counter
from datetime import datetime, timedelta

from referee.core.entries import Entry
from referee.core.errors import Illegal
from referee.core.words import counted, listed
from referee.engine.ask import Ask, Move
from referee.engine.hand import Hand
from referee.engine.mechanics.mechanic import Step
from referee.engine.player import Player
from referee.rulebook import steps


class Trading(Step):
    verbs = frozenset({"trade", "trades", "done"})

    def __init__(self, hand: Hand, spec: steps.Trade) -> None:
        super().__init__(hand)
        self.spec = spec
        self.used: Counter[Player] = Counter()
        self.done = False
        self.began = hand.time
        hand.announce("trading", *(spec.toggle(key) for key in ("fee", "most", "seconds") if getattr(spec, key)))

    @property
    def deadline(self) -> datetime | None:
        if self.began is None or self.spec.seconds is None:
            return None
        return self.began + timedelta(seconds=self.spec.seconds)

    @property
    def traders(self) -> list[Player]:
        """Those with a trade left, and the means to make it."""
        fee, most = self.spec.fee, self.spec.most
        return [
            player
            for player in self.hand.live
            if player.down and (most is None or self.used[player] < most)
            if (player.stack is None or player.stack >= fee) and self.hand.affords(2 * fee)
        ]

    def advance(self) -> Ask | None:
        if self.done:
            return None
        moves = [Move("trade")] * (len(self.traders) > (self.spec.payer == "both")) + [Move("trades"), Move("done")]
        return Ask(None, "to trade", tuple(moves), others=tuple(self.hand.live))

    def tell(self, entry: Entry) -> None:
        hand = self.hand
        if entry.verb == "trade":
            return self.trade(entry)
        if entry.verb == "trades":
            self.tally(entry.numbers)
        elif not self.spec.fee:  # free trades need not be entered, so any hand may have changed
            for player in hand.live:
                hand.deck.forget(player)
        self.done = True
        return hand.announce("trading_ends")

    def trade(self, entry: Entry) -> None:
        hand, spec, count = self.hand, self.spec, entry.numbers[0]
        pair = [player for id in (entry.player, entry.other) for player in hand.live if player.seat.id == id]
        if len(set(pair)) != 2:
            raise Illegal(
                "A trade takes two different players who are still in, as in `Ann trade Bob 2`.", rule="trade"
            )
        most = min(player.down for player in pair)
        if not 1 <= count <= most:
            raise Illegal(f"A trade is of 1 to {most} cards, not {count}.", rule="cards")
        if self.deadline and hand.time and hand.time > self.deadline:
            late = counted(round((hand.time - self.deadline).total_seconds()), "second")
            hand.breach(spec.toggle("seconds"), f"This trade is {late} late", "Type `done`.")
        paid = [self.charge(player, 1) for player in (pair if spec.payer == "both" else pair[:1])]
        for player in pair:
            hand.deck.forget(player)
        hand.announce("trades", players=[player.name for player in pair], cards=count)
        if spec.fee:
            hand.announce("fees", spec.toggle("payer"), paid=paid)

    def tally(self, totals: tuple[int, ...]) -> None:
        hand, spec = self.hand, self.spec
        if len(totals) != len(hand.live):
            names = listed(player.name for player in hand.live)
            raise Illegal(f"`trades` takes {len(hand.live)} numbers, for {names}, not {len(totals)}.", rule="trade")
        for player, total in zip(hand.live, totals, strict=True):
            if total < self.used[player]:
                entered = counted(self.used[player], "trade")
                raise Illegal(
                    f"{player.name} has {entered} entered already.", "Give each player's total.", rule="trade"
                )
        paid = [self.charge(player, total - self.used[player]) for player, total in zip(hand.live, totals, strict=True)]
        if spec.payer == "both" and (self.used.total() % 2 or 2 * max(totals) > self.used.total()):
            hand.breach(
                spec.toggle("payer"), "Each trade counts for two players, and these do not pair up", "Count again."
            )
        for player, total in zip(hand.live, totals, strict=True):
            if total or (spec.payer == "first" and any(totals)):
                hand.deck.forget(player)
        if owing := [(name, amount) for name, amount in paid if amount]:
            hand.announce("fees", spec.toggle("fee"), paid=owing)

    def charge(self, player: Player, trades: int) -> tuple[str, int]:
        hand, spec = self.hand, self.spec
        self.used[player] += trades
        if trades and spec.most is not None and self.used[player] > spec.most:
            cause = f"That makes {counted(self.used[player], 'trade')} for {player.name}"
            hand.breach(spec.toggle("most"), cause, f"Each player has {spec.most}.")
        hand.check_stack(player, spec.fee * trades)
        return player.name, hand.pay_in(player, spec.fee * trades, "fee", dead=True)
