"""A tournament on the three screens, in a browser."""

from datetime import UTC, datetime, timedelta

import pytest
from browsing import axe
from hosting import hosted
from playwright.sync_api import expect

from referee.journal.journal import Journal
from referee.journal.session import Session

pytestmark = pytest.mark.slow

NINE = "Ann Bob Cy Dee Eve Fred Gus Hal Christopher".split()
THREE = "seat Ann Bob Cy; tournament buyin=20 stack=5000 levels=25/50,50/100/100,break,100/200 minutes=10 prizes=70/30"
COUNT_NOTES = """() => {
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {
        document.body.dataset.notes = Number(document.body.dataset.notes ?? 0) + 1;
        start.call(this, when);
    };
}"""


def tap_beside(dealer, name, label):
    row = dealer.ready().page.locator(".entrant", has=dealer.page.get_by_text(name, exact=True))
    row.locator("button.more", has_text=label).click()


def money(served):
    return {name: player["money"] for name, player in served.tv.view["tournament"]["players"].items()}


def test_one_form_puts_a_clock_on_the_tv(db, room):
    with hosted(db) as served:
        tv, dealer = room.tv(served), room.dealer(served)
        dealer.tap("A tournament")
        dealer.fill("Names", ", ".join(NINE))
        dealer.fill("Buy-in", "20")
        dealer.shows("9 players pay $20.00")
        dealer.choose("Draw for them")
        dealer.shows("The seats will be drawn.")
        assert dealer.faults() == []
        dealer.tap("Start the clock")
        tv.shows("Level 1", ".dial")
        tv.shows("$180.00")
        tap_beside(dealer, "Christopher", "Out")
        tv.shows("8 of 9")
        dealer.ready().tap("Pause")
        tv.shows("Paused", ".dial")
        phone = room.phone(served, "Ann")
        phone.shows("Table 1, seat")
        phone.shows("Paid$20.00")
        assert len({each.page.inner_text(".time") for each in (tv, dealer, phone)}) == 1
        assert [each.faults() for each in (tv, dealer, phone)] == [[], [], []]


def test_knockouts_rebuys_and_a_deal_by_taps(db, room):
    with hosted(db, f"{THREE} bounty=5 rebuy=20 addon=10; all buyin; clock start") as served:
        tv, dealer = room.tv(served), room.dealer(served)
        tap_beside(dealer, "Cy", "Out")
        dealer.shows("Who knocked out Cy?")
        dealer.page.locator(".panel button", has_text="Ann").click()
        tap_beside(dealer, "Cy", "in cash")
        tap_beside(dealer, "Bob", "Add on")
        dealer.tap("Add on on credit")
        tv.shows("$90.00")
        dealer.ready().tap("Chop")
        for name, chips in {"Ann": "15000", "Bob": "5000", "Cy": "4000"}.items():
            dealer.fill(f"{name}'s chips", chips)
        dealer.shows("24,000")
        expect(dealer.button("Chop: ICM")).to_have_count(0)
        dealer.fill("Cy's chips", "5000")
        dealer.shows("Ann$45.90$54.00$30.00", ".grid")
        assert dealer.faults() == []
        dealer.tap("Chop: Chips")
        tv.shows("Ann$64.00", ".podium .first")
        assert money(served) == {"Ann": "39.00", "Bob": "-12.00", "Cy": "-27.00"}
        assert tv.faults() == dealer.faults() == []


@pytest.mark.parametrize(("seconds_left", "notes", "level"), [(65, 2, "Level 1"), (5, 6, "Level 2")])
def test_the_clock_goes_on_and_sounds_with_no_entry(db, room, seconds_left, notes, level):
    with hosted(db, f"{THREE}; all buyin") as served, Journal(db) as journal:
        tv = room.tv(served)
        tv.shows("Not started")
        tv.page.keyboard.press("Enter")
        tv.lacks("for sound")
        tv.page.evaluate(COUNT_NOTES)
        Session.open(journal, None).enter("clock start", datetime.now(UTC) - timedelta(seconds=600 - seconds_left))
        expect(tv.page.locator("body")).to_have_attribute("data-notes", str(notes))
        tv.shows(level, ".dial")


def test_a_hand_is_in_chips_with_the_clock_in_a_corner(db, room):
    with hosted(db, f"{THREE}; all buyin; clock start; clock next; hand") as served:
        screens = tv, dealer, phone = room.tv(served), room.dealer(served), room.phone(served, "Cy")
        tv.shows("Level 2", "header .corner")
        for screen in screens:
            screen.shows("250", ".pot")
            assert "$" not in screen.page.inner_text("#page").replace(screen.page.inner_text(".rulings"), "")
            screen.lacks(".00", ".pot")
            assert screen.faults() == []
        phone.tap("Fold")
        dealer.shows("Ann", ".asking strong")
        dealer.ready().tap("Fold")
        tv.shows("Bob wins")
        tv.lacks("$", ".stage")
        assert tv.faults() == []


def test_two_hundred_players(db, room):
    names = [f"Christopher{first}{second}" for first in "abcdefghij" for second in "abcdefghijklmnopqrst"]
    start = "tournament buyin=1000 stack=1000000 levels=250000/500000/500000:90,500000/1000000/1000000 table_size=8"
    with hosted(db, f"seat {' '.join(names)}", f"{start}; all buyin; tables; clock start") as served:
        tv, dealer = room.tv(served), room.dealer(served)
        tv.shows("200 of 200")
        assert tv.faults() == []
        dealer.fill("Find a player", "pherjt")
        tap_beside(dealer, names[-1], "Out")
        tv.shows("199 of 200")
        assert dealer.faults() == []
        for first in range(1, 199, 66):
            served.dealer.play("; ".join(f"{name} busts" for name in names[first : first + 66]))
            tv.shows(f"{133 - first + 1} of 200" if first < 133 else "Results")
            assert tv.faults() == []


def test_a_screen_reader_can_follow(db, room):
    with hosted(db, f"{THREE}; all buyin; tables") as served:
        for screen in room.tv(served), room.dealer(served), room.phone(served, "Ann"):
            screen.shows("Not started")
            screen.page.evaluate(axe())
            assert [each["id"] for each in screen.page.evaluate("axe.run()")["violations"]] == []


def test_the_tv_ends_the_night_with_results_that_count_the_tournament(db, room):
    sheet = "seat Ann Bob Cy Dee Eve; tournament buyin=20 prizes=100; all buyin"
    sheet += "; Bob busts; Cy busts; Dee busts; Eve busts; all buyin 10; hand holdem; f f f f"
    with hosted(db, sheet) as served:
        tv, phone = room.tv(served), room.phone(served, "Ann")
        tv.shows("Ann+$79.95", ".standings")
        served.dealer.play("Ann cashout 9.95; Bob cashout 10.05; Cy cashout 10; Dee cashout 10; Eve cashout 10")
        tv.shows("Ann+$79.95", ".podium .first")
        phone.shows("Everyone has cashed out.")
        assert tv.faults() == phone.faults() == []
