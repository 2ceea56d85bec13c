"""One hand's rules in plain words."""

from collections.abc import Iterator
from typing import NamedTuple

from referee.core.cards import DECK, RANKS, Card, of_rank
from referee.core.money import cash
from referee.core.words import counted, listed
from referee.rulebook import steps
from referee.rulebook.parts import Share, Trigger
from referee.rulebook.plan import every_step
from referee.rulebook.rules import Rules

_RANK_NAMES = "two three four five six seven eight nine ten jack queen king ace"
_RANKS = dict(zip(RANKS.values(), _RANK_NAMES.split(), strict=True))
_SCALES = {
    "short_deck": "A flush beats a full house, and A-6-7-8-9 is a straight.",
    "three_card": "Three cards make a hand. From the top: straight flush, trips, straight, flush, pair.",
}
_LOWS = {
    "ace_to_six": "6-4-3-2-A is best",
    "ace_to_five": "5-4-3-2-A is best",
    "deuce_to_seven": "7-5-4-3-2 is best",
    "badugi": "4-3-2-A in four suits is best",
}
_TABLE_CARDS = {
    "wild": "its rank is wild",
    "discard": "every card of its rank is thrown away",
    "kill": "its rank kills any hand that has it face up",
    "beat": "it is the first board to beat",
}
_LEADERS_CHECK = {
    "always": "If he checks, nobody else may bet.",
    "after_match": "If he has just matched the pot and checks, nobody else may bet.",
    "never": "",
}


class Section(NamedTuple):
    heading: str
    lines: list[str]
    numbered: bool = False


def describe(rules: Rules) -> list[Section]:
    words, plan = _Wording(rules), rules.plan
    sections = [
        Section("The hand", [words.step(step) for step in plan.steps if not words.is_idle(step)], numbered=True),
        Section("When a card comes face up", [words.trigger(trigger) for trigger in plan.triggers]),
        Section("Betting", list(words.betting())),
        Section("Winning", [*words.wilds(), *words.winning(), *words.payments()]),
        Section("Where tables differ", rules.readings),
    ]
    return [section for section in sections if section.lines]


def _sentences(*parts: str | int | None) -> str:
    """Those of the parts that apply, so that each can be written as `condition and "Words."`."""
    return " ".join(part for part in parts if part and isinstance(part, str))


def _cards(cards: frozenset[Card]) -> list[str]:
    ranks = [rank for rank in _RANKS if of_rank(rank) <= cards]
    singles = [card.face for card in DECK if card in cards and card.rank not in ranks]
    return [f"any {_RANKS[rank]}" for rank in ranks] + singles


def _at_least(category: str, rank: int) -> str:
    return f"a pair of {_RANKS[rank].replace('x', 'xe')}s or better" if rank else f"{category} or better"


class _Wording:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.plan = rules.plan
        self.toggles = rules.toggles

    def cash(self, cents: int) -> str:
        return cash(cents, self.toggles.currency)

    def at_most(self, cap: int | None) -> str:
        return "" if cap is None else f" (at most {self.cash(cap)})"

    def price(self, costs: int | str, cap: int | None) -> str:
        return (self.cash(costs) if isinstance(costs, int) else "what is in the pot") + self.at_most(cap)

    def is_idle(self, step: steps.Step) -> bool:
        return isinstance(step, steps.Ante) and not (step.amount or self.toggles.ante or self.toggles.antes)

    def step(self, step: steps.Step) -> str:
        match step:
            case steps.Ante() if self.toggles.antes:
                return f"The antes are {listed(map(self.cash, self.toggles.antes))}."
            case steps.Ante():
                return f"Everyone antes {self.cash(step.amount or self.toggles.ante)}."
            case steps.Blinds():
                blinds = step.blinds or (step.small_blind, step.big_blind, step.straddle)
                return f"Blinds from the dealer's left: {listed(self.cash(blind) for blind in blinds if blind)}."
            case steps.Deal():
                faces = [f"{counted(n, 'card')} face {face}" for n, face in ((step.down, "down"), (step.up, "up")) if n]
                return f"Deal each player {' and '.join(faces) or 'nothing'}."
            case steps.Board():
                groups = listed(f"the {group}" for group in step.groups)
                turned = f"Turn {counted(step.cards, 'shared card')} for {'each of ' * (len(step.groups) > 1)}{groups}."
                return _sentences(turned, {"card": "It is wild.", "rank": "Its rank is wild."}.get(step.wild))
            case steps.TableCard():
                effect = _TABLE_CARDS[step.then] + ", or shows it down" * (step.hole_too and step.then == "kill")
                return f"Turn {step.called or 'a card'} from the deck: {effect}. Nobody plays the card."
            case steps.Bet():
                return self.bet(step)
            case steps.Draw():
                four = step.ace_draws_four and step.max_draw < 4
                return _sentences(
                    f"Each draws up to {counted(step.max_draw, 'card')}.",
                    four and "With fewer than six dealt in, showing an ace draws four.",
                )
            case steps.Pass():
                return f"Each passes {counted(step.cards, 'card')} {step.direction}."
            case steps.Trade():
                return self.trade(step)
            case steps.Keep():
                return f"Each keeps {counted(step.cards, 'card')}."
            case steps.Turn():
                return f"Each turns up {counted(step.cards, 'card')}."
            case steps.NoPeek():
                return _sentences(
                    "In turn, each turns his unseen cards until he beats every board, and then opens a betting round.",
                    _LEADERS_CHECK[step.check_ends_round],
                    f"One who runs out of cards without {'at least a tie' if step.tie_stays else 'the lead'} is out.",
                    step.bet_after_bust and "The best board then opens a round.",
                    "The last player left wins.",
                )
            case steps.Stay():
                return _sentences(
                    f"{'All at once' if step.at_once else 'In turn'}, each says in or out.",
                    step.second_chance and "If only the dealer is in, the others are asked again.",
                    "One player in takes the pot, and with nobody in it is carried.",
                )
            case steps.Showdown():
                return self.showdown(step)
            case steps.Repeat():
                return _sentences("Until someone wins:", *map(self.step, step.steps))
        return "Money goes in and players fold in any order, until the table says who wins."

    def bet(self, step: steps.Bet) -> str:
        fixed = self.toggles.max_bet if step.size == "big" else self.toggles.min_bet
        return _sentences(
            f"Bet, in steps of {self.cash(fixed)}." if self.toggles.betting == "fixed" and fixed else "Bet.",
            step.bring_in and f"The worst up card brings it in for {self.cash(step.bring_in)}.",
            step.opener == "low_board" and not step.bring_in and "The lowest board opens.",
            step.opens_with and f"Only {_at_least(*step.opens_with)} may open, and must.",
            step.nobody == "carry" and "If nobody opens, the pot is carried.",
        )

    def trade(self, step: steps.Trade) -> str:
        payer = "each of the two" if step.payer == "both" else "the one named first"
        return _sentences(
            "Any two players trade unseen cards, until `done`.",
            step.fee and f"A trade costs {payer} {self.cash(step.fee)}.",
            step.most is not None and f"Each has {counted(step.most, 'trade')}.",
            step.seconds is not None and f"Trading lasts {counted(step.seconds, 'second')}.",
        )

    def showdown(self, step: steps.Showdown) -> str:
        declares = self.toggles.declare and self.toggles.split == "high_low"
        return _sentences(
            "Each declares high, low or both, and shows down." if declares else "Show down.",
            step.needs and f"It takes {_at_least(*step.needs)} to win.",
            step.needs and step.claims and "A player may claim that without showing.",
            step.needs and step.nobody == "carry" and "If nobody has it, the pot is carried.",
        )

    def trigger(self, trigger: Trigger) -> str:
        cause = f"each new way for his up cards to add up to {trigger.sum}"
        cause = cause if trigger.sum else listed(_cards(trigger.card) or ["no card"], "or")
        gets = f"{counted(trigger.gets, 'card')} face {trigger.face}"
        follows = "The next up card's rank is wild, in place of the last rank that followed"
        effect = {
            "kill": "His hand is dead.",
            "redeal": "The deal ends, and the pot is carried.",
            "follow": f"{follows}{', which stays wild until then' * trigger.until_next}.",
        }.get(trigger.then)
        if (ladder := trigger.ladder) and trigger.costs:
            deal = _sentences(
                f"He gets {gets}. After {counted(ladder.free, 'free card')}",
                f"{'for each player' if ladder.per == 'player' else 'for the whole table'},",
                f"one costs {self.price(trigger.costs, None)} and each after it {ladder.factor} times the",
                f"last{self.at_most(trigger.cap)}. He pays or {'folds' if trigger.otherwise == 'fold' else 'passes'}.",
            )
        elif trigger.costs:
            otherwise = "folds" if trigger.otherwise == "fold" else "passes and stays in"
            deal = f"He pays {self.price(trigger.costs, trigger.cap)}{f' and gets {gets}' * bool(trigger.gets)},"
            deal += f" or {otherwise}." + " He pays even if the deck is empty." * trigger.with_empty_deck
        else:
            deal = f"He gets {gets}, free." if trigger.gets else ""
        return f"{cause[0].upper()}{cause[1:]}: {_sentences(effect, deal) or 'Nothing happens.'}"

    def betting(self) -> Iterator[str]:
        toggles = self.toggles
        if not any(isinstance(step, steps.Bet | steps.NoPeek) for step in every_step(self.plan.steps)):
            return
        least, most = self.cash(toggles.min_bet), toggles.max_bet
        spread = f"{least} or more" if most is None else f"{least} to {self.cash(most)}"
        adds = {"spread": spread, "fixed": "a fixed amount", "pot_limit": f"from {least} up to the pot"}
        capped = toggles.betting in ("spread", "fixed")
        yield _sentences(
            f"A bet or raise adds {adds.get(toggles.betting, f'{least} or more')}.",
            capped and toggles.max_raises is not None and f"A round has up to {counted(toggles.max_raises, 'raise')}.",
            toggles.betting == "spread"
            and toggles.big_bet_once
            and f"Once in a hand, each may add up to {self.cash(toggles.big_bet_once)}.",
            not toggles.check_raise and "One who has checked may not raise.",
            toggles.table_stakes and "Nobody bets more than the chips in front of him.",
        )
        if sale := self.plan.for_sale:
            yield f"In any round, a player may buy a card face down for {self.price(sale.costs, sale.cap)}."

    def wilds(self) -> Iterator[str]:
        if self.rules.wilds:
            yield f"Wild: {listed(self.rules.wilds)}."

    def winning(self) -> Iterator[str]:
        plan = self.plan
        if plan.hands.from_hole:
            yield f"A hand uses exactly {counted(plan.hands.from_hole, 'hole card')}."
        if plan.hands.high in _SCALES:
            yield _SCALES[plan.hands.high]
        if not any(isinstance(step, steps.Showdown) for step in every_step(plan.steps)):
            return
        part = {1: "The pot", 2: "Half the pot"}.get(len(plan.shares), f"1/{len(plan.shares)} of the pot")
        for share in plan.shares:
            yield f"{part} goes to {self.share(share)}."
        if len(plan.shares) > 1 and not plan.payout.sweep:
            yield "A share that nobody can win goes with the rest."
        for step in plan.when_alone:
            yield f"The last player left goes on alone: {self.step(step)}"

    def share(self, share: Share) -> str:
        if share.by_card:
            return f"the {share.way.removesuffix('_card')}est {share.suit[:-1]} in the hole, with the ace {share.ace}"
        qualifier = self.toggles.low_qualifier if share.way == "low" else None
        return _sentences(
            "the best high hand" if share.way == "high" else f"the best low ({_LOWS[self.rules.low.way]})",
            qualifier and f"that is {_RANKS[qualifier]} high or lower",
            bool(share.boards) and "made with " + " or with ".join(f"the {listed(board)}" for board in share.boards),
            bool(share.wild) and f"with {listed(_cards(share.wild))} wild",
        )

    def payments(self) -> Iterator[str]:
        payout, carry = self.plan.payout, self.plan.carry
        price = self.price("pot", payout.cap)
        if payout.sweep:
            yield "Unless one player wins every share outright, the pot is carried."
        if payout.neighbor:
            yield "Each winner gives half his share to the next player on his left at the showdown."
        if payout.losers_pay == "winner":
            yield f"Each loser pays the winner {price}, and the pot is carried."
        if payout.losers_pay == "pot":
            yield f"Each loser pays {price} into the next one."
        if payout.cap_winnings:
            most = "as much as a loser can pay" if payout.cap is None else self.cash(payout.cap)
            yield f"The winners take at most {most}, and any more is carried."
        if carry.to == "still_in":
            yield "Only those who have not folded play for a carried pot."
        if not carry.ante:
            yield "Nobody antes into a carried pot."
