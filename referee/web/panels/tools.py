"""The dealer's menu, and getting the other screens going."""

from referee.core.verbs import Verb
from referee.web.buttons import Button, text
from referee.web.dealing import NEW_NIGHT
from referee.web.panels.blocks import Block, Question, buttons, heading, panel, paragraph, rows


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
                Button("Odds", note="Each player's share, from the cards that everyone has seen", panel="odds"),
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
