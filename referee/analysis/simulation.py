"""Random, legal play, to show what a set of rules costs before the night."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from referee.core.cards import DECK, Card
from referee.core.entries import Entry, Settings
from referee.core.errors import Illegal
from referee.core.money import LIMIT, decimal
from referee.core.postings import POT
from referee.engine.ask import Ask, Move
from referee.engine.hand import Hand
from referee.engine.mechanics.dealing import UpCards
from referee.engine.mechanics.no_peek import NoPeek
from referee.engine.mechanics.trade import Trading
from referee.engine.play import Play
from referee.notation.writer import write_entry
from referee.rulebook.book import Rulebook
from referee.table.table import Table

# A loose table that never looks at its cards. Any other move has a weight of 10.
_WEIGHTS = {"bet": 6, "raise": 2, "allin": 0.5, "fold": 2, "muck": 0.5, "pass": 3, "claim": 2, "buy": 0.3, "chop": 1}
_RARELY = 0.05  # folding when it costs nothing to go on


class RandomDealer:
    """Types a line that the table will take, from what the table says it waits for."""

    def __init__(self, random: Random) -> None:
        self.random = random

    def line(self, table: Table) -> str:
        ask = table.engine.ask
        assert ask, "no hand is being played"
        weights = [
            _RARELY if move.verb == "fold" and not ask.owes else _WEIGHTS.get(move.verb, 10) for move in ask.moves
        ]
        return self.make(table, self.random.choices(ask.moves, weights)[0])

    def make(self, table: Table, move: Move) -> str:
        play, ask = table.engine.play, table.engine.ask
        assert play
        assert ask
        return write_entry(self._entry(play, ask, move), table.names)

    def _entry(self, play: Play, ask: Ask, move: Move) -> Entry:
        hand, step, random, chip = play.hand, play.step, self.random, play.hand.toggles.chip
        player = ask.player or random.choice(hand.live)
        entry = Entry(move.verb, player.seat.id)
        match move.verb:
            case "bet" | "raise":
                most = min(move.most, move.least + hand.pot)
                amount = random.randrange(move.least, most + 1, chip)
                return entry._replace(amount=amount, how="by" * (move.verb == "raise"))
            case "draw":
                return entry._replace(numbers=(random.randint(0, move.most),))
            case "up":
                turning = isinstance(step, NoPeek) or (isinstance(step, UpCards) and step.from_hole)
                told = player.hole[: move.most] if turning else []
                return entry._replace(cards=(*told, *self._unseen(hand, move.most - len(told))))
            case "show":
                return entry._replace(cards=(*player.hole, *self._unseen(hand, move.least)))
            case "board" | "wild":
                return Entry(move.verb, cards=self._unseen(hand, move.most))
            case "trade" if isinstance(step, Trading):
                first = random.choice(step.traders)
                others = step.traders if step.spec.payer == "both" else hand.live
                second = random.choice([other for other in others if other is not first])
                cards = random.randint(1, min(first.down, second.down))
                return Entry("trade", first.seat.id, other=second.seat.id, numbers=(cards,))
            case "trades" if isinstance(step, Trading):
                return Entry("trades", numbers=tuple(step.used[each] for each in hand.live))
            case "put":
                return entry._replace(amount=chip)
            case "wins":
                return Entry("wins", names=(player.seat.id,))
            case "done" | "chop":
                return Entry(move.verb)
        return entry

    def _unseen(self, hand: Hand, count: int) -> tuple[Card, ...]:
        """Nobody has looked at a hidden card, so it may as well be chosen when it is shown."""
        deck = hand.deck
        return tuple(
            self.random.sample([card for card in DECK if card in deck.cards and card not in deck.places], count)
        )


class Result(NamedTuple):
    pot: int  # all that was played for, with any pot carried in
    worst_loss: int


def simulate(book: Rulebook, game: str, settings: Settings, players: int, seed: int) -> Iterator[Result]:
    """The result of one random hand after another, without end."""
    table, dealer = Table.over(book), RandomDealer(Random(seed))
    toggles = book.rules(game, line=settings).toggles
    stack = 40 * max(toggles.max_bet or 0, toggles.min_bet, toggles.ante)
    table.enter("seat " + " ".join(f"P{place}" for place in range(1, players + 1)))
    call = write_entry(Entry("hand", game=game, settings=settings), {})
    while True:
        for seat in table.engine.night.seats if toggles.table_stakes else ():
            if seat.chips < toggles.chip:
                table.enter(f"{seat.name} buyin {decimal(min(stack, LIMIT))}")
        first = len(table.record) + 1
        play_within_limits(table, call)
        while table.engine.play:
            play_within_limits(table, dealer.line(table))
        yield _result(table, first)


def play_within_limits(table: Table, line: str) -> None:
    """A pot that doubles from hand to hand can reach the limit on any amount, and is then chopped."""
    try:
        table.enter(line)
    except Illegal as refusal:
        if refusal.rule != "limit":
            raise
        table.enter("chop" if table.engine.play else f"chop; {line}")


def _result(table: Table, first: int) -> Result:
    hand = table.engine.finished
    assert hand
    postings = [posting for event in table.record.events(first) for posting in event.postings]
    paid_in = sum(posting.amount for posting in postings if posting.payee == POT and posting.kind != "match")
    returned = sum(posting.amount for posting in postings if posting.kind == "return")
    return Result(hand.carried + paid_in - returned, max(0, *(player.paid for player in hand.players)))


class Summary(NamedTuple):
    pots: dict[int, int]  # by percentile
    losses: dict[int, int]
    histogram: dict[int, int]  # hands, by the top of their pot's band


def summarise(results: list[Result]) -> Summary:
    pots, losses = (sorted(column) for column in zip(*results, strict=True))
    tops = [step * 10**power for power in range(16) for step in (1, 2, 5)]
    if bisect_left(tops, pots[-1]) - bisect_left(tops, pots[0]) > 12:
        tops = tops[::3]
    bands = Counter(bisect_left(tops, pot) for pot in pots)
    histogram = {tops[band]: bands[band] for band in range(min(bands), max(bands) + 1)}
    return Summary(_percentiles(pots), _percentiles(losses), histogram)


def _percentiles(ordered: list[int]) -> dict[int, int]:
    return {percent: ordered[-(-percent * len(ordered) // 100) - 1] for percent in (50, 75, 90, 99, 100)}
