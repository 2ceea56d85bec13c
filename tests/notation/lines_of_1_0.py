"""Writes `lines_of_1_0.jsonl`: random nights under awkward names, with the entries that each line came to.

It is run once, by a Python that has release 1.0, from outside this checkout:

    python lines_of_1_0.py NIGHTS SEED > lines_of_1_0.jsonl
"""

import json
import random
import sys

import referee

# Names that are words of later notation or of table talk, and names whose starts are.
NAMES = (
    "Stand Post Joker Kitty Net Paid Run Burn Only Takes Will Bill Pat May Jack Ace Rest Deal Jo JK Joan Showdown "
    "Exposed Straddle Collect With From Dead Twice Everyone Nobody Dealer Flop Turn River King Queen Penny Buck Hi Lo "
    "I He She And The Two Again Same Cash Share After Without Chips Burns Posts Nettie Paige Runa Burnett Olly Tak "
    "Kit Jokerman KQ AJ TJ Q K Kat Ann Bob Cy Zoë Stud Kings Scratch Away Sits"
).split()
GAMES = "draw stud 666 holdem guts kings trees baseball other jacks anaconda buy-a-card".split()
HANDS = ["hand {game}", "hand {game}", "hand", "hand {game} dealer {a}", "hand {game} without {a} {b}"]
HANDS += ["hand draw split=high_low declare=yes", "hand other {a} with {b}", "hand stud wild=2, J", "hand other +1"]
ANY_TIME = (
    "{a} buyin {money}|{a} buys in {money} cash|all buyin {money}|{a} count {money}|{a} give {b} {money}"
    "|{a} lends {b} {money} chips|bank give {a} {money}|{a} owe {b} {money}|{a} owes {b} {money} {word} {word}"
    "|all owe {a} {money} {word} {word}|all owe {a} {money} pizza {word} {b}|{a} away|{a} back|all back|all back"
    "|seat {name}|seat {name} {name}|seat {name} after {a}|seat {name} {word}|rename {a} {name}|note {word} {a} {word}"
    "|gap {a}|undo|{word} {word}|{a} {word}|{a} {word} {word}|{word} {a}|{word} {word} {word}|{a} {b} {word}"
).split("|")
IN_A_HAND = (
    "{a} wins|{a} {b} win|{a} and {b} win|wins {a} {b}|kill {a} {word}|{a} kill {word}|{a} put {bet}|{a} holds {card}"
    "|{a} trade {b} 2|{a} buy|{a} {cards}|{a} show {cards}|misdeal {word}|chop"
    "|amend {entry} {a} {move}|allow {a} {move}"
).split("|")
MOVES = {
    "check": ["x", "checks", "pass", "x*"],
    "call": ["c", "calls", "c*"],
    "bet": ["b {bet}", "bets {bet}"],
    "raise": ["r {bet}", "raises by {bet}"],
    "fold": ["f", "folds"],
    "draw": ["d 2", "draws 1", "pat", "stands pat", "stand pat", "d 3 2"],
    "up": ["{card}", "up {card}"],
    "board": ["{card}"],
    "show": ["{cards}", "shows {cards}"],
}
WORDS = [*map(str.lower, NAMES), *"for to a cents dollars in out high call fold pot hand wins 2 5 .25 K 10".split()]
DECK = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]


def entries_after(table, count):
    """Each entry's fields that 1.0 had, less those that are empty."""
    fields = "verb player amount how cards numbers other names text game settings allow instead".split()

    def plain(entry):
        found = {name: getattr(entry, name) for name in fields if getattr(entry, name) not in (None, "", (), False)}
        if entry.verb == "rename":
            found.pop("names", None)  # later releases also keep the old name
        return found | ({"instead": plain(entry.instead)} if entry.instead else {})

    numbers = range(count + 1, len(table.record) + 1)
    return json.loads(json.dumps([plain(table.record.event(number).entry) for number in numbers]))


def spelled(name, chance):
    start = name[: chance.randint(2, 5)]
    return chance.choice([name, name, name, name.lower(), name.upper(), start, start.lower(), f"{name}:", f'"{name}"'])


def a_line(table, chance):
    status = table.status()
    a, b = chance.sample([*status["net"]], 2)
    turn, template = status["next"], chance.choice(ANY_TIME)
    verb = chance.choice(turn["may"]) if turn else "fold"
    move = chance.choice(MOVES.get(verb, [verb]))
    if turn and chance.random() < 0.7:
        a, template = turn["player"] or a, chance.choice(["{a} {move}", "{a} {move}", "{move}", "{a} {move} {word}"])
    elif chance.random() < 0.4:
        template = chance.choice(IN_A_HAND if turn else HANDS)
    line = template.replace("{move}", move)
    for blank, values in (("{word}", WORDS), ("{name}", NAMES), ("{card}", DECK)):
        while blank in line:
            line = line.replace(blank, chance.choice(values), 1)
    return line.format(
        a=spelled(a, chance),
        b=spelled(b, chance),
        game=chance.choice(GAMES),
        money=chance.choice(["5", "20", "2.50", "quarter", "50c"]),
        bet=chance.choice([".10", "quarter", "20c"]),
        cards=" ".join(chance.sample(DECK, chance.choice([2, 3, 5]))),
        entry=max(1, len(table.record) - chance.randrange(2)),
    )


def a_night(chance):
    table, lines = referee.Table(), []

    def enter(line):
        count = len(table.record)
        try:
            table.enter(line)
        except referee.Refusal:
            return False
        lines.append([line, entries_after(table, count)])
        return True

    names = chance.sample(NAMES, 4)
    enter(f"seat {' '.join(names)}") or enter("seat " + " ".join(f'"{name}"' for name in names))
    while len(lines) < 25 and len(table.names) > 1:
        enter(a_line(table, chance))
    return lines


if __name__ == "__main__":
    seeded = random.Random(int(sys.argv[2]))
    for _ in range(int(sys.argv[1])):
        print(json.dumps(a_night(seeded), ensure_ascii=False, separators=(",", ":")))
