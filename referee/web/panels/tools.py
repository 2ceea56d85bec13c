"""The rest of the dealer's desk: judging hands, and getting the other screens going."""

from collections.abc import Iterator
from dataclasses import replace

from referee.analysis import judge as judging
from referee.core.cards import DECK
from referee.core.verbs import Verb
from referee.core.words import listed
from referee.table.table import Table
from referee.web.buttons import Blank, Button, Option, one_of, text
from referee.web.dealing import NEW_NIGHT
from referee.web.panels.blocks import Block, Question, bullets, buttons, form, heading, panel, paragraph, rows
from referee.web.panels.games import rules_of

_APART = "|"
_PLAIN = "other"


def more(question: Question) -> Block:
    four_color = question.keys.four_color
    suits = Button(
        "Two-color suits" if four_color else "Four-color suits", ("2" if four_color else "4",), action="suits"
    )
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
            None if question.pinned else NEW_NIGHT,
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
    """The words are a game, a board and the hands, with a bar between each. They are put back in the form."""
    table, (game, board, *hands) = question.table, [part.strip() for part in f"{question.words}{_APART}".split(_APART)]
    hands, in_play = [hand for hand in hands if hand], rules_of(table)
    games = [
        Option(each.title, each.name) for each in sorted(table.book.listings(), key=lambda each: each.title.lower())
    ]
    as_dealt = [Option(f"{in_play.game.title}, as last dealt", "")] if in_play else []
    blanks: list[str | Blank] = [
        replace(one_of("Game", *as_dealt, Option("Plain poker", _PLAIN), *games), value=game),
        _APART,
        Blank("cards", "Shared cards, if any", value=board, optional=True, cards=DECK),
        *(
            Blank("cards", f"Hand {at}", f"{_APART} ", value=hand, optional=at > 2, cards=DECK)
            for at, hand in enumerate([*hands, "", ""], 1)
        ),
    ]
    verdict = _verdict(table, game, board, hands) if hands else []
    return panel("Judge", *verdict, form(Button("Who wins?", tuple(blanks), panel="judge")))


def _verdict(table: Table, game: str, board: str, hands: list[str]) -> Iterator[Block | None]:
    rules = rules_of(table, game) or table.book.rules(_PLAIN)
    last = table.last_hand_again() if table.engine.night.hands and not (game or board) else None
    named = [hand if ":" in hand else f"Hand {at}: {hand}" for at, hand in enumerate(hands, 1)]
    found = judging.judge(rules, named, board, last.layout if last else None)
    for verdict in found.verdicts:
        winners, verb = listed(hand.name for hand in verdict.winners), "wins" if len(verdict.winners) == 1 else "share"
        prize = verdict.share.name if len(rules.plan.shares) > 1 else "pot"
        yield paragraph(f"{winners} {verb} the {prize}: {verdict.reason()[0]}.", "strong")
    yield bullets(
        f"{hand.name} has {f'{best.name} ({best.spelled})' if best else f'no {share.name}'}."
        for hand in found.hands
        for share, best in found.worth(hand)
    )
