"""A tournament as the server gives it to the screens."""

from datetime import UTC, datetime, timedelta

from hosting import buttons_in, hosted

from referee.app.questions.status import status_blocks
from referee.app.report import Subheading
from referee.journal.journal import Journal
from referee.journal.session import Session
from referee.table.table import Table

START = "tournament buyin=20 stack=5000 levels=25/50,50/100,100/200 minutes=10"


def draft(panel):
    return next(block for block in panel["blocks"] if block["kind"] == "draft")


def taps(served, name):
    row = next(row for row in served.dealer.view["screen"]["field"] if row["player"]["label"] == name)
    return [button["label"] for button in row["buttons"]]


def test_the_form_enters_those_ticked_and_seats_newcomers(db):
    with hosted(db, "seat Ann Bob Cy") as served:
        fields = {"seated": ["Ann", "Cy"], "names": "Mary Jo, Out", "buyin": "10", "levels": "25/50, break, 50/100"}
        form = draft(served.dealer.panel("tournament", paid="cash", **fields))
        assert form["says"].startswith("4 players pay $10.00")
        assert "in cash" in served.dealer.tap(*form["main"]["words"]).said
        assert set(served.tv.view["tournament"]["players"]) == {"Ann", "Cy", "Mary Jo", "Out"}


def test_the_form_draws_seats_only_when_asked_or_when_one_table_is_not_enough(db):
    with hosted(db, "seat Ann Bob Cy Dee") as served:
        choices = ({}, {"draw": "tables"}, {"table_size": "3"})
        forms = [draft(served.dealer.panel("tournament", buyin="10", **fields)) for fields in choices]
        assert ["; tables" in form["main"]["words"][0] for form in forms] == [False, True, True]


def test_a_field_of_the_form_cannot_add_an_entry(db):
    with hosted(db) as served:
        form = draft(served.dealer.panel("tournament", names="Ann, Bob", buyin="10; Ann owes Bob 5"))
        assert not form["ready"]
        assert "not an amount" in form["says"]


def test_rebuys_are_offered_until_they_close(db):
    with hosted(db, f"seat Ann Bob Cy; {START} rebuy=20 rebuy_until=1; all buyin; Cy busts") as served:
        assert taps(served, "Cy") == ["Rebuy", "Rebuy"]
        served.dealer.play("clock next")
        assert taps(served, "Cy") == []


def test_the_loser_of_heads_up_may_rebuy_in_time(db):
    with hosted(db, f"seat Ann Bob; {START} rebuy=20 rebuy_until=1; all buyin; Bob busts") as served:
        assert (taps(served, "Ann"), taps(served, "Bob")) == ([], ["Rebuy", "Rebuy"])


def test_a_tournament_that_was_paused_overnight_can_go_on(db):
    with hosted(db) as served, Journal(db) as journal:
        line = f"seat Ann Bob; {START}; all buyin; clock start; clock pause"
        Session.open(journal, None).enter(line, datetime.now(UTC) - timedelta(days=1))
        labels = [button["label"] for button in served.dealer.view["screen"]["buttons"]]
        assert (labels, taps(served, "Ann")) == (["Start a new night", "Resume", "Manage"], ["Out"])


def test_a_late_entry_gets_a_seat(db):
    with hosted(db, f"seat Ann Bob; {START}; all buyin; tables") as served:
        form = draft(served.dealer.panel("late", name="Cy"))
        assert "seat 3 at table 1" in served.dealer.tap(*form["main"]["words"]).said


def test_the_dealer_says_who_was_due_the_big_blind(db):
    lines = f"seat Ann Bob Cy Dee Eve Fred Gus; {START} table_size=4; all buyin", "tables Ann Bob Cy Dee / Eve Fred Gus"
    with hosted(db, *lines, "Gus busts") as served:
        (move,) = served.dealer.view["screen"]["seat_moves"]
        assert move["label"] == "The next big blind at table 1 moves to table 2"
        bob = next(
            each for each in buttons_in(served.dealer.panel("mover", *move["words"]).body) if each["label"] == "Bob"
        )
        served.dealer.tap(*bob["words"])
        assert served.phone("Bob").view["screen"]["tournament"]["entrants"][0]["standing"] == "Table 2, seat 3"
        assert served.dealer.view["screen"]["seat_moves"] == []


def test_a_cash_hand_is_never_drawn_as_chips_nor_chips_as_cash(db):
    with hosted(db, "seat Ann Bob; hand holdem; Ann wins", f"{START}; all buyin") as served:
        view = served.phone("Ann").view
        assert (view["currency"], view["last_hand"], view["result"]) == ("", None, None)
        served.dealer.play("hand; allin; call; Ann wins")
        view = served.tv.view
        assert view["screen"]["tournament"]["finished"]
        assert (view["currency"], view["screen"]["tournament"]["currency"]) == ("", "$")
        served.dealer.play("hand holdem")
        assert (served.tv.view["currency"], served.tv.view["screen"]["tournament"]) == ("$", None)


def test_every_panel_opens_at_every_stage(db):
    with hosted(db, "seat Ann Bob Cy") as served:
        for line in f"{START} bounty=5 addon=5", "all buyin; tables", "hand", "Ann wins; Cy busts by Ann", "chop even":
            served.dealer.play(line)
            waiting = [*buttons_in(served.dealer.view), {"panel": "more"}]
            seen = set()
            while waiting:
                button = waiting.pop()
                words = next((word for word in button.get("words", ()) if isinstance(word, str)), "")
                name = button.get("panel")
                if name in (None, "games", "game", "house", "nights") or (name, words) in seen:
                    continue
                seen.add((name, words))
                answer = served.dealer.panel(name, words)
                assert "fault of its own" not in str(answer.body), (line, name)
                waiting += buttons_in(answer.body)


def test_the_console_shows_the_clock():
    table = Table()
    table.enter(f"seat Ann Bob; {START}; all buyin; clock next")
    assert status_blocks(table.view())[0] == Subheading(
        "Level 2 · 50 / 100 · 10:00 left · next 100 / 200 · not started"
    )


def test_the_usual_bets_can_be_made_with_the_chips_on_the_table(db):
    with hosted(db, "seat Ann Bob Cy Dee", f"{START}; all buyin", "hand holdem") as served:
        buttons = buttons_in(served.dealer.view)
        assert [each["note"] for each in buttons if each["place"] == "size"] == ["100", "150", "175"]


def test_the_dealer_opens_rebuys_again_and_takes_a_deal_that_the_players_name(db):
    with hosted(db, f"seat Ann Bob Cy; {START} rebuy=20 rebuy_until=1; all buyin; Cy busts; clock next") as served:
        form = draft(served.dealer.panel("terms", rebuy_until="2"))
        assert "late entry from 1 to 2" in form["says"]
        served.dealer.tap(*form["main"]["words"])
        assert taps(served, "Cy") == ["Rebuy", "Rebuy"]
        agreed = next(each for each in buttons_in(served.dealer.panel("deals").body) if "Other" in each["label"])
        assert agreed["note"] == "$60.00 in all"
        amounts = iter(["35", "25"])
        words = [
            word if isinstance(word, str) else {"kind": "amount", "values": [next(amounts)]} for word in agreed["words"]
        ]
        assert "Ann $35.00 and Bob $25.00" in served.dealer.tap(*words).said


def test_several_add_on_at_once(db):
    with hosted(db, f"seat Ann Bob Cy; {START} addon=10; all buyin") as served:
        form = draft(served.dealer.panel("addons", who=["Ann", "Cy"], paid="cash"))
        assert form["says"] == "The prize pool will be $80.00."
        served.dealer.tap(*form["main"]["words"])
        assert [taps(served, name) for name in ("Ann", "Bob")] == [["Out"], ["Add on", "Out"]]


def test_the_tv_has_no_ruling_that_the_clock_will_outrun(db):
    with hosted(db, f"seat Ann Bob; {START}; all buyin; clock start") as served:
        assert served.tv.view["screen"]["rulings"][-1]["text"] == "The prize pool is $40.00."
