"""A session's hands as a `.phhs` file, as far as the format can hold them."""

import json
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import dropwhile

from referee.core.errors import Illegal, Refusal
from referee.core.money import decimal
from referee.core.postings import POT, Kind
from referee.core.words import listed, printable
from referee.engine.hand import Hand
from referee.formats.phh.actions import number
from referee.formats.phh.reading import check_phh
from referee.formats.phh.transcript import Transcript
from referee.formats.phh.variants import VARIANTS, Variant
from referee.rulebook import steps
from referee.rulebook.rules import Rules, settle
from referee.rulebook.shipped import shipped_game
from referee.table.history import replay
from referee.table.playback import Applied
from referee.table.table import Table

# The parts of a game's file, and the toggles, that no field of the format can vary.
_PARTS = ("deck", "steps", "hands", "shares", "when_turned", "for_sale", "payout", "when_alone")
_TOGGLES = ("wild", "split")
_LOW_TOGGLES = ("low", "low_qualifier", "declare")

_NO_ACTION_FOR = {
    "misdeal": "a misdeal",
    "killed": "a dead hand",
    "puts": "money that is no bet",
    "estimate": "money that is no bet",
    "table_says": "a pot given by the table's word",
    "chop": "a chopped pot",
}


def write_phh(table: Table) -> tuple[str, list[str]]:
    """The text, and a sentence for each hand that is left out."""
    written: list[str] = []
    left_out = []
    for count in range(1, table.engine.night.hands + 1):
        try:
            written.append(f"[{len(written) + 1}]\n{_hand(table, count)}")
        except Refusal as refusal:
            left_out.append(printable(f"Hand {count} is left out: {refusal.message}"))
    return "\n".join(written), left_out


def _hand(table: Table, count: int) -> str:
    replayed = replay(table, count)
    if replayed.stopped:
        raise replayed.stopped.refusal
    hand = replayed.engine.last_hand
    assert hand
    taken = list(dropwhile(lambda each: not each.dealt, replayed.taken))
    text = "".join(f"{key} = {value}\n" for key, value in _fields(hand, _variant(hand.rules), taken))
    # House rules can part from a card room's in many small ways. Reading the hand back catches them all.
    checked = check_phh(text, many=False)
    if checked.refusal:
        reason = checked.refusal.message.partition(": ")[2]
        raise Illegal("it cannot be played so by the card-room rules of PHH.", reason)
    if list(checked.status["hands"][0]["net"].values()) != [decimal(-player.paid) for player in hand.players]:
        raise Illegal("the card-room rules of PHH would move other money.")
    return text


def _variant(rules: Rules) -> Variant:
    game, betting = rules.game, rules.toggles.betting
    variants = {variant.betting: variant for variant in VARIANTS.values() if variant.game == game.name}
    if not variants or any(game.data.get(part) != shipped_game(game.name).data.get(part) for part in _PARTS):
        raise Illegal(f"PHH has no variant for {game.title}.")
    if betting not in variants:
        raise Illegal(f"PHH has {game.title} only with betting={listed(variants, 'or')}, not {betting}.")
    usual = _usual(game.name)
    for name in _TOGGLES if usual.toggles.split == "high" else _TOGGLES + _LOW_TOGGLES:
        if getattr(rules.toggles, name) != getattr(usual.toggles, name):
            raise Illegal(f"PHH has no field for {rules.settings[name]}.")
    return variants[betting]


@cache
def _usual(game: str) -> Rules:
    return settle(shipped_game(game))


def _fields(hand: Hand, variant: Variant, taken: list[Applied]) -> Iterator[tuple[str, str]]:
    toggles, players = hand.toggles, hand.players
    order = -1 if len(players) == 2 else 1
    antes = toggles.antes or (toggles.ante,) * len(players)
    yield "variant", _string(variant.code)
    yield "ante_trimming_status", json.dumps(not toggles.dead_antes and len(set(antes)) == 1)
    yield "antes", _amounts(antes[::order])
    if not variant.bring_in:
        yield "blinds_or_straddles", _amounts(_blinds(hand)[::order])
    for key, toggle in variant.stakes.items():
        amount = hand.rules.game.toggles[toggle].kind.read(hand.rules.settings[toggle].text)
        if amount is None:
            raise Illegal(f"PHH has {hand.rules.game.title} only with a {toggle}.")
        yield key, number(amount)
    stacks = _stacks(hand, taken)
    yield "starting_stacks", _amounts(stacks)
    yield "actions", "[\n" + "".join(f"  {_string(action)},\n" for action in _actions(taken)) + "]"
    yield "hand", str(hand.number)
    yield "players", f"[{', '.join(_string(player.name) for player in players)}]"
    if hand.ending:
        yield "finishing_stacks", _amounts(stack - player.paid for stack, player in zip(stacks, players, strict=True))
    yield "_chip", number(toggles.chip)
    if not toggles.table_stakes:
        yield "_open_stakes", "true"


def _blinds(hand: Hand) -> tuple[int, ...]:
    """From the dealer's left."""
    spec = next(step for step in hand.rules.plan.steps if isinstance(step, steps.Blinds))
    if spec.blinds:
        return spec.blinds
    if len(hand.players) == 2:
        return spec.big_blind, spec.small_blind
    return spec.small_blind, spec.big_blind, spec.straddle or 0, *[0] * (len(hand.players) - 3)


def _stacks(hand: Hand, taken: list[Applied]) -> list[int]:
    postings = [posting for each in taken for posting in each.outcome.postings if posting.hand]
    if not hand.toggles.table_stakes:  # the format needs stacks, so everyone gets one that never runs out
        return [hand.toggles.min_bet + sum(each.amount for each in postings if each.payee == POT)] * len(hand.players)
    won = [
        sum(each.amount for each in postings if each.kind is Kind.WIN and each.payee == p.seat.id) for p in hand.players
    ]
    return [(player.stack or 0) + player.paid + prize for player, prize in zip(hand.players, won, strict=True)]


def _actions(taken: list[Applied]) -> list[str]:
    transcript = Transcript(taken[0].outcome.rulings[0].facts["players"])
    for each in taken:
        for ruling in each.outcome.rulings:
            if ruling.rule in _NO_ACTION_FOR:
                raise Illegal(f"PHH has no action for {_NO_ACTION_FOR[ruling.rule]}.")
            transcript.take(ruling, each.recorded.entry)
    return transcript.actions()


def _amounts(amounts: Iterable[int]) -> str:
    return f"[{', '.join(map(number, amounts))}]"


def _string(text: str) -> str:
    """With its control characters spelled out, a JSON string is a TOML string too."""
    return json.dumps(printable(text), ensure_ascii=False)
