"""The rest of the dealer's desk: judging hands, and getting the other screens going."""

from referee.analysis import judge as judging
from referee.core.cards import DECK
from referee.core.verbs import Verb
from referee.core.words import listed
from referee.table import history
from referee.web.buttons import Blank, Button, Option, one_of, text
from referee.web.panels.blocks import Block, Question, buttons, form, grid, heading, panel, paragraph, rows
from referee.web.panels.games import rules_of

_APART = "|"
_HANDS = 4
_PLAIN = "other"


def more(question: Question) -> Block:
    four_color = question.keys.four_color
    suits = Button(
        "Two-color suits" if four_color else "Four-color suits", ("2" if four_color else "4",), action="suits"
    )
    new_night = Button("Start a new night", (text("Its name, or else the date"),), action="night")
    return panel(
        f"Session {question.session.name}",
        rows(
            [
                Button("Players", note="Seats, buy-ins, cash-outs and phones", panel="players"),
                Button("Games", note="Search them all, and set their toggles", panel="games"),
                Button("Rules", note="Of the game in play", panel="rules"),
                Button("House rules", note="Stakes, wilds and splits for every game", panel="house"),
                Button("Replay a hand", note="On the TV, or under other rules", panel="hands"),
                Button("Judge", note="Who wins, among any hands", panel="judge"),
                Button("TV and phones", note="The link for the TV, and the code to join", panel="screens"),
            ]
        ),
        buttons(
            suits,
            Button("Add a note", (Verb.NOTE, text("Note", optional=False))),
            None if question.pinned else new_night,
        ),
    )


def screens(question: Question) -> Block:
    address, key = question.address, question.keys.table
    return panel(
        "TV and phones",
        heading("The TV"),
        paragraph("Open this address on it."),
        {"kind": "link", "url": address.link("table", key)},
        heading("Phones"),
        paragraph("Each player scans this code, here or on the TV, and picks a seat."),
        {"kind": "code", "invitation": address.invitation(key)},
    )


def judge(question: Question) -> Block:
    table = question.table
    in_play = rules_of(table)
    games = [Option(game.title, game.name) for game in sorted(table.book.games(), key=lambda game: game.title.lower())]
    as_dealt = [Option(f"{in_play.game.title}, with its board and wilds", "")] if in_play else []
    hands = [Blank("cards", f"Hand {at + 1}", f"{_APART} ", optional=at > 1, cards=DECK) for at in range(_HANDS)]
    board = Blank("cards", "Shared cards, if any", optional=True, cards=DECK)
    words: tuple[str | Blank, ...] = (
        one_of("Game", *as_dealt, Option("Plain poker", _PLAIN), *games),
        _APART,
        board,
        *hands,
    )
    verdict = _verdict(question) if _APART in question.words else []
    return panel("Judge", *verdict, form(Button("Who wins?", words, panel="judge")))


def _verdict(question: Question) -> list[Block | None]:
    table, (game, board, *hands) = question.table, [part.strip() for part in question.words.split(_APART)]
    rules = rules_of(table, game) or table.book.rules(_PLAIN)
    last = history.replay(table).engine.last_hand if table.engine.night.hands and not (game or board) else None
    named = [hand if ":" in hand else f"Hand {at}: {hand}" for at, hand in enumerate(hands, 1)]
    found = judging.judge(rules, named, board, last.layout if last else None)
    several = len(rules.plan.shares) > 1
    verdicts = [
        f"{listed(hand.name for hand in verdict.winners)} {'wins' if len(verdict.winners) == 1 else 'share'} "
        f"{f'the {verdict.share.name}' if several else 'the pot'}: {verdict.reason()[0]}."
        for verdict in found.verdicts
    ]
    worth = [
        [hand.name, f"{best.name} ({best.spelled})" if best else f"no {share.name}"]
        for hand in found.hands
        for share, best in found.worth(hand)
    ]
    return [*(paragraph(verdict, "strong") for verdict in verdicts), grid(["Hand", "Makes"], worth)]
