"""The screens, when thumbs slip, networks drop, and names are strange. `.ci/browser` runs these."""

import json

import pytest
from browsing import LAPTOP, PHONE, axe
from hosting import hosted
from playwright.sync_api import expect

from referee import Refusal, Table

pytestmark = pytest.mark.slow

DRAW = "seat Ann Bob Cy; hand five-card-draw"
TEN = "seat Ann Bob Cy Dee Eve Fred Gus Harriet Ike Josephine"


def test_a_double_tap_calls_once_and_a_refusal_appears_where_the_thumb_is(db, room):
    with hosted(db, DRAW, "b .10") as served:
        dealer = room.open(f"{served.url}/dealer#{served.dealer.key}", PHONE)
        assert "#" not in dealer.page.url
        dealer.button("Call").dblclick(delay=20)
        dealer.shows("Cy to act", ".dock")
        dealer.tap("Other amount")
        dealer.fill("Raise by", "1")
        dealer.tap("Raise by")
        dealer.shows("$1.00 is more than the $0.25 that Cy may add", ".dock .refusal")
        assert served.dealer.view["entry"] == 4
        dealer.tap("Let it stand")
        dealer.shows("Cy raises by $1.00")


def test_a_page_says_when_it_is_out_of_touch_and_catches_up_by_itself(db, room):
    with hosted(db, DRAW) as served:
        ann = room.phone(served, "Ann")
        ann.shows("Your turn")
    ann.shows("Out of touch")
    ann.tap("Check")
    ann.shows("that was not sent", ".dock")
    ann.lacks("Ann checks")
    with hosted(db, "b .25", port=served.port) as served:
        ann.shows("Ann bets $0.25.")
        ann.lacks("Out of touch")
        served.dealer.act("release", "Ann")
        ann.shows("Who are you?")


def test_a_tap_whose_answer_is_lost_is_sent_again_and_recorded_once(db, room):
    with hosted(db, DRAW) as served:
        ann, sent = room.phone(served, "Ann"), []

        def lose_the_first_answer(route):
            sent.append(route.request.post_data_json)
            response = route.fetch()
            return route.abort() if len(sent) == 1 else route.fulfill(response=response)

        ann.page.route("**/api/taps", lose_the_first_answer)
        with ann.page.expect_response("**/api/taps"):
            ann.tap("Bet $0.10")
        assert (sent[0], served.tv.view["entry"]) == (sent[1], 3)

        ann.page.unroute("**/api/taps")
        ann.tap("Take back")
        ann.shows("Your turn")
        ann.tap("Check", "Log")
        ann.page.get_by_label("Flag entry 5").click()
        ann.shows("Flagged")
        assert served.dealer.view["screen"]["flags"]


def test_names_stay_text(db, room):
    names = ["<script>alert(1)</script>", "<img src=x onerror=f()>", "&amp; {0} `x`"]
    with hosted(db, "seat " + " ".join(f'"{name}"' for name in names), "hand five-card-draw") as served:
        tv, dealer, phone = room.tv(served), room.dealer(served, LAPTOP), room.phone(served, names[0])
        phone.tap("Bet $0.10")
        dealer.shows(f"{names[1]} to act", ".dock")
        dealer.tap("Call", "Log")
        for screen in (tv, dealer, phone):
            screen.shows(f"{names[1]} calls $0.10.")
            screen.shows(names[2])
            assert screen.page.locator("#page script, #page img").count() == 0


def test_fold_is_never_where_another_move_was(db, room):
    with hosted(db, "seat Ann Bob Cy; hand 666") as served:
        dealer, places = room.dealer(served), {"fold": [], "other": []}
        for line in ("4s", "b .10", "c c", "Jh", "pay", "b .10 f f; hand guts", "in in in", "Bob muck"):
            served.dealer.play(line)
            dealer.shows(served.dealer.view["screen"]["undo"]["note"], ".undo .note")
            for kind, box in dealer.page.evaluate(BOXES, ".dock button:not(.vacant)"):
                places["fold" if "fold" in kind else "other"].append(box)
        assert len({json.dumps(box) for box in places["fold"]}) == 1
        assert not [box for box in places["other"] if overlap(box, places["fold"][0])]


BOXES = """(selector) => [...document.querySelectorAll(selector)]
    .map((each) => [each.getAttribute("class") ?? each.outerHTML, each.getBoundingClientRect().toJSON()])
    .filter(([, box]) => box.width > 0)"""


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    return across > 1 and min(one["bottom"], other["bottom"]) - max(one["top"], other["top"]) > 1


def twenty_cards(seat):
    table, lines = Table(), [seat, "hand 666 price_cap=1"]
    table.enter("; ".join(lines))
    for card in "Ah 2c 3d As 4h 2d 5c 9s Kd 7h Tc 8d Jc Qh 9d 3s 7s 8c Td 6h".split():
        for line in (f"allow Ann up {card}", "pay"):
            try:
                table.enter(line)
                lines.append(line)
            except Refusal:
                assert line == "pay"
    return [";".join(lines), "x; 4s 2h 5d"]


CROWDS = {
    "two": lambda: twenty_cards("seat Ann Bob"),
    "five": lambda: twenty_cards("seat Ann Bob Cy Dee Eve"),
    "ten": lambda: [
        TEN,
        "hand five-card-stud; 2c 3c 4c 5c 6c 7c 8c 9c Tc Jc; x*; 2d 3d 4d 5d 6d 7d 8d 9d Td Jd; b .10 c",
    ],
}


@pytest.mark.parametrize("crowd", CROWDS)
def test_nothing_on_the_tv_is_covered_or_off_the_screen(db, room, crowd):
    with hosted(db, *CROWDS[crowd]()) as served:
        tv = room.tv(served)
        tv.shows("Scan to join")
        assert tv.page.locator(".card:not(.back)").count() >= 20
        assert tv.faults() == []


def test_the_tv_has_the_odds(db, room):
    with hosted(db, "seat Ann Bob; all buyin 5; hand holdem betting=no_limit table_stakes=yes; allin; c") as served:
        tv, dealer = room.tv(served), room.dealer(served)
        served.dealer.play("Ann show As Ah; Bob show Kd Kc")
        tv.shows("81.3%", ".spot:has-text('Ann')")
        dealer.tap("Overrule", "Chop by the odds")
        tv.shows("Ann wins $8.15")
        served.dealer.play("hand 666 next_card_odds=yes")
        tv.shows("1.9% kills")


def test_ending_a_hand_by_overrule_leads_back_to_the_table(db, room):
    with hosted(db, "seat Ann Bob; hand baseball") as served:
        dealer = room.dealer(served)
        dealer.tap("Overrule", "Skip to the showdown")
        dealer.page.get_by_role("form").get_by_role("button", name="Skip to the showdown").click()
        dealer.shows("at the showdown", ".dock")
        dealer.tap("Overrule")
        dealer.page.get_by_role("button", name="Chop", exact=True).click()
        dealer.shows("Choose a game", ".dock")


def test_the_tables_word_is_given_by_taps(db, room):
    with hosted(db, "seat Ann Bob Cy; hand draw; showdown") as served:
        dealer = room.dealer(served)
        dealer.tap("Overrule", "Make a rank wild")
        dealer.page.get_by_role("form").get_by_role("button", name="Make a rank wild").click()
        dealer.shows("wild for the rest of this hand")


def test_a_hand_by_keyboard_is_spoken_to_a_screen_reader(db, room):
    with hosted(db, "seat Ann Bob Cy; hand 666") as served:
        dealer = room.dealer(served, LAPTOP)
        dealer.shows("Ann to turn a card")
        dealer.page.keyboard.type("10d")
        dealer.shows("Ann turns 10♦. Ann leads with ten high (10♦). Ann to act.", "[role=status]")
        expect(dealer.page.get_by_role("img", name="10 of diamonds").first).to_be_visible()
        dealer.ready().button("Bet $0.10").press("Enter")
        dealer.shows("Bob to act", ".dock")
        dealer.ready().button("Call").press("Enter")
        dealer.shows("Cy to act", ".dock")
        dealer.ready().page.keyboard.press("Enter")  # the focus has stayed on Call
        dealer.shows("Cy calls $0.10.", "[role=status]")
        dealer.ready().fill("Any line", "four of spades")
        dealer.page.keyboard.press("Enter")
        dealer.shows("Taken as 4s", ".typing")


def test_every_screen_passes_axe_and_has_targets_that_a_thumb_can_hit(db, room):
    source, faults = axe(), {}

    def check(screen, name, words):
        screen.shows(words)
        screen.page.evaluate(f"window.axe || (() => {{ {source}\n}})() || 0, 0")
        found = screen.page.evaluate("axe.run({resultTypes: ['violations']}).then((all) => all.violations)")
        wrong = [(each["id"], each["nodes"][0]["html"]) for each in found if each["impact"] in ("serious", "critical")]
        targets = screen.page.evaluate(BOXES, "button, input, select, textarea, summary, a")
        wrong += [(kind, box) for kind, box in targets if min(box["width"], box["height"]) < 43.9]
        wrong += ["it scrolls sideways"] if screen.page.evaluate("document.body.scrollWidth > innerWidth") else []
        faults.update({name: wrong} if wrong else {})

    with hosted(db, "seat Ann Bob Cy; all buyin 5; hand holdem; f f; hand 666; 6s; b .10 c f; 2h") as served:
        tv, dealer = room.tv(served), room.dealer(served)
        check(room.open(f"{served.url}/#{served.tv.key}", PHONE), "joining", "Who are you?")
        cy = room.phone(served, "Cy")
        check(tv, "the TV", "Scan to join")
        check(dealer, "the keypad", "Tap 1 card")
        served.dealer.play("2d")
        check(cy, "a seat", "Your turn")
        for tab, words in (("Log", "Last rulings"), ("Rules", "Betting"), ("You", "This phone")):
            cy.tap(tab)
            check(cy, f"a seat's {tab}", words)
        for taps, words in [
            (["Other amount"], "Cancel"),
            (["Log", "Cy turns up 2♦"], "Fix it"),
            (["Money", "Share a bill"], "Paid by"),
            (["More", "Judge"], "Who wins?"),
            (["More", "Games", "666"], "Who plays"),
        ]:
            dealer.tap(*taps)
            check(dealer, taps[-1], words)
    assert faults == {}


def test_the_dealer_starts_over_a_gap_and_goes_back_to_that_night(db, room):
    with hosted(db, "@2020-01-01T20:00 seat Ann Bob; Ann net 5; Bob net -4") as served:
        first = served.tv.view["screen"]["session"]
        dealer = room.dealer(served)
        dealer.tap("Start a new night", "Start a new night")
        dealer.shows("are $1.00 over. Start a new night anyway?")
        dealer.tap("Start it anyway")
        dealer.shows("Welcome")
        served.dealer.act("reopen", first)
        dealer.shows(f"This is {first}, an earlier night")
        dealer.tap("Back to tonight")
        dealer.shows("Welcome")
