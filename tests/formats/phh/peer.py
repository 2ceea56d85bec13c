"""Seeded random hands, played by PokerKit."""

import random
import warnings

from pokerkit import Automation, HandHistory, Mode

MOST_PLAYERS = {
    "FT": 10,
    "NT": 10,
    "NS": 9,
    "PO": 9,
    "FO/8": 9,
    "F7S": 8,
    "F7S/8": 8,
    "FR": 8,
    "N2L1D": 7,
    "F2L3D": 6,
    "FB": 8,
}
# Half of any pot made of these divides among up to eight winners, so no odd chip comes between the two programs.
UNIT = 1680

_BY_ITSELF = tuple(set(Automation) - {Automation.HOLE_CARDS_SHOWING_OR_MUCKING, Automation.CHIPS_PUSHING})


def random_hand(code: str, seed: int) -> tuple[str, list[int]] | None:
    """The hand's PHH text, and what each player won. None if it met a rule on which the programs part on purpose."""
    random.seed(f"{code} {seed}")  # PokerKit shuffles with the module's own generator
    count = random.choice([2, 3, MOST_PLAYERS[code], random.randint(2, MOST_PLAYERS[code])])
    game = _game(code, count)
    deepest = random.choice([12, 40, 200])
    stacks = [UNIT * random.randint(1, deepest) for _ in range(count)]
    folding = random.choice([0, 0.1, 0.3])
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # it warns of every reshuffle
        state = game(stacks, count)
        acted = set()
        while state.status:
            if not state.can_push_chips():
                _act(state, code, folding, acted)
            elif _has_a_pot_without_the_low(state):
                return None
            else:
                while state.can_push_chips():
                    state.push_chips()
    history = HandHistory.from_game_state(
        game,
        state,
        random.random() < 0.8,
        ante_trimming_status=game.ante_trimming_status,
        finishing_stacks=state.stacks,
    )
    return history.dumps(), [end - start for start, end in zip(stacks, state.stacks, strict=True)]


def replayed(text):
    """What each player wins in each hand of a `.phhs`, as PokerKit sees it."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        for history in HandHistory.loads_all(text):
            *_, state = history
            assert not state.status
            yield [end - start for start, end in zip(history.starting_stacks, state.stacks, strict=True)]


def _game(code, count):
    needs = HandHistory.required_field_names[code]
    antes = random.choice([[0] * count, [UNIT] * count, [2 * UNIT] * count, [0, 3 * UNIT] + [0] * (count - 2)])
    blinds = [UNIT * random.choice([2, 2, 4]), UNIT * 4] + [0] * (count - 2)
    if count > 2 and random.random() < 0.3:
        blinds[2] = 8 * UNIT
    stakes = {"bring_in": UNIT} if "bring_in" in needs else {"raw_blinds_or_straddles": blinds}
    stakes |= {"min_bet": 4 * UNIT} if "min_bet" in needs else {"small_bet": 4 * UNIT, "big_bet": 8 * UNIT}
    trimming = len(set(antes)) == 1 and random.random() < 0.5
    return HandHistory.game_types[code](_BY_ITSELF, trimming, antes, **stakes, mode=Mode.TOURNAMENT)


def _act(state, code, folding, acted):
    turn = state.street_index, state.actor_index
    if state.stand_patter_or_discarder_index is not None:
        cards = state.hole_cards[state.stand_patter_or_discarder_index]
        state.stand_pat_or_discard(random.sample(cards, random.randint(0, len(cards))))
    elif state.can_show_or_muck_hole_cards():
        state.show_or_muck_hole_cards()
    elif state.can_fold() and random.random() < folding:
        state.fold()
    elif random.random() < 0.3 and state.can_complete_bet_or_raise_to() and not (turn in acted and _faces_less(state)):
        least = state.min_completion_betting_or_raising_to_amount
        # PokerKit lets FO/8 bet up to the pot, though its name says fixed limit.
        most = least if code[0] == "F" else state.max_completion_betting_or_raising_to_amount
        state.complete_bet_or_raise_to(random.choice([least, least, most, random.randrange(least, most + 1, UNIT)]))
    elif state.can_post_bring_in():
        state.post_bring_in()
    else:
        state.check_or_call()
    acted.add(turn)


def _faces_less(state):
    """An all-in short of a full bet reopens the betting there when it is a round's first wager, and never here."""
    faces = max(state.bets) - state.bets[state.actor_index]
    return not all(state.stacks) and faces < state.street.min_completion_betting_or_raising_amount


def _has_a_pot_without_the_low(state):
    """PokerKit looks for a qualifying low over the whole table, not pot by pot."""
    if state.hand_type_count == 1 or sum(state.statuses) == 1:
        return False
    lows = {place for place, low in enumerate(state.get_up_hands(0, 1)) if low}
    return bool(lows) and any(len(pot.player_indices) > 1 and lows.isdisjoint(pot.player_indices) for pot in state.pots)
