"""Short ways to write a hand history and to referee it."""

import json

from referee.formats.phh.reading import check_phh

HOLDEM = {"variant": "NT", "blinds_or_straddles": [1, 2, 0], "min_bet": 2}
STUD = {"variant": "F7S", "bring_in": 1, "small_bet": 4, "big_bet": 8}
DRAW = {**HOLDEM, "variant": "N2L1D"}

DEAL = "d dh p1 AsAh; d dh p2 KsKh; d dh p3 7c2d"
FOLDED = f"{DEAL}; p3 f; p1 f"
UNSEEN_DEAL = "d dh p1 ????; d dh p2 ????; d dh p3 ????"


def history(actions, game=HOLDEM, **fields):
    """One hand for three players, unless the fields say otherwise. Action N is on line N + 1."""
    fields = {"antes": [0, 0, 0], "starting_stacks": [100, 100, 100], **game, **fields}
    lines = [f"  {json.dumps(action.strip())}," for action in actions.split(";")]
    rest = [f"{key} = {json.dumps(value)}" for key, value in fields.items() if value is not None]
    return "\n".join(["actions = [", *lines, "]", *rest, ""])


def several(*hands):
    return "".join(f"[{number}]\n{hand}" for number, hand in enumerate(hands, 1))


def checked(text, many=False):
    return check_phh(text, many=many).status


def nets(text):
    """For each hand of a file that must be legal and whole, what each player won."""
    status = checked(text)
    assert status["problem"] is None
    assert all(hand["finished"] for hand in status["hands"])
    return [[float(net) for net in hand["net"].values()] for hand in status["hands"]]
