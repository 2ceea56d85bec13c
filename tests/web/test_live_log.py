"""The dealer's screen speaks in words: its log, its refusals and its seal."""

import re

from hosting import buttons_in, hosted

NIGHT = (
    'seat Ann Bob "Mary Jo"',
    "Ann buyin 20 cash; hand five-card-draw; b .10; r to .25; f; Ann f",
    "tournament buyin=20 bounty=5 stack=1000 levels=5/10; all buyin; clock start",
    "hand; r to 150; f; f",
    'Ann count 900; "Mary Jo" busts by Bob',
    "undo",
)


def log_of(served):
    return str([each["label"] for each in buttons_in(served.dealer.panel("log").body)])


def test_the_log_is_in_words(db):
    with hosted(db, *NIGHT) as served:
        log = log_of(served)
        for words in (
            "Seated: Ann, Bob and Mary Jo",
            "Ann buys in $20.00 in cash",
            "A new hand: Five-Card Draw",
            "Bob raises to $0.25",
            "A tournament, with a buy-in of $20.00",
            "Everyone buys in",
            "raises to 150'",
            "Ann has 900'",
            "Mary Jo is knocked out by Bob",
            "Takes back entries",
        ):
            assert words in log
        assert "=" not in log


def test_the_log_gives_a_modifier_by_its_title(db):
    with hosted(db, "seat Ann Bob; hand five-card-stud +buys:4:0.00:down") as served:
        assert "Five-Card Stud, Fours Buying a Card for Nothing" in log_of(served)


def test_a_refused_tap_says_nothing_of_typing(db):
    with hosted(db, *NIGHT, "Bob busts by Ann") as served:
        refused = served.dealer.tap("Bob busts by Ann").body["problem"]["message"]
        assert refused == "Bob is out already."
        refused = served.dealer.tap("strike 1").body["problem"]["message"]
        assert refused.startswith("Entry 2 would then be refused: Ann is not seated")
        assert "`" not in refused


def test_the_form_names_a_field_by_its_label(db):
    with hosted(db) as served:
        panel = served.dealer.panel("tournament", names="Ann, Bob", buyin="10", prizes="30/70")
        assert panel["blocks"][0]["says"].startswith('Shares by place: "30/70" gives a lower place more')


def test_the_seal_fits_a_phone(db):
    with hosted(db, "seat Ann Bob") as served:
        assert re.search("Seal: [0-9a-f]{16}'", str(served.dealer.panel("ledger").body))
