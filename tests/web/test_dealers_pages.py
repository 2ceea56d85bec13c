"""The dealer's keypad and forms in a browser, on small screens."""

import pytest
from hosting import hosted
from playwright.sync_api import expect
from test_dealers_screen import HANDS, SKIPPED, nets

pytestmark = pytest.mark.slow

SIX = 'seat Ann Bob Cy Dee "Mary Jo" Christopher'
SIZES = [(360, 640), (360, 560), (640, 360), (844, 390)]
OUT_OF_SIGHT = """(selector) => [...document.querySelectorAll(selector)].filter((each) => {
    const { left, right, top, bottom } = each.getBoundingClientRect();
    return [top + 3, bottom - 3].some((y) => !each.contains(document.elementFromPoint((left + right) / 2, y)));
}).map((each) => each.textContent)"""


def test_an_extra_hole_card_is_tapped_in(db, room):
    with hosted(db, SKIPPED) as served:
        dealer = room.dealer(served, SIZES[0])
        for name, (hole, up) in HANDS.items():
            dealer.shows(name, ".asking strong")
            dealer.ready().cards(hole)
            dealer.page.get_by_text("Next: up cards").click()
            dealer.cards(up)
            assert dealer.faults() == []
            dealer.page.get_by_text("Enter 4").click()
        dealer.shows("Between hands")
        assert nets(served)["Mary Jo"] == "3.20"


def test_the_keypad_cuts_neither_the_next_cards_price_nor_a_cross(db, room):
    with hosted(db, SIX, "hand 666; Kd; x*; 2c 3c 4d 5d 7h 8h") as served:
        dealer = room.dealer(served, (360, 640))
        expect(dealer.page.locator(".danger:visible")).to_be_in_viewport(ratio=1)
        served.dealer.play("misdeal; hand iron-cross; x*; Ks; x*")
        expect(dealer.page.locator(".glance .pip")).to_be_in_viewport(ratio=1)
        expect(dealer.page.locator(".boards")).to_be_hidden()


def test_every_key_and_the_last_card_are_in_sight(db, room):
    with hosted(db, SIX, "hand stud; 2c 3c 4c 5c 6c 7c; x*; 2d 3d 4d 5d 6d 7d; x*; 2h 3h") as served:
        dealer = room.dealer(served)
        for (width, height), card in zip(SIZES, ["4h", "5h", "Th", "7h"], strict=True):
            dealer.page.set_viewport_size({"width": width, "height": height})
            if card == "7h":
                served.dealer.play("7h; x*")
                card = "As"
            dealer.ready().cards(card)
            expect(dealer.page.locator(".glance .fresh").last).to_contain_text(card[0].replace("T", "10"))
            expect(dealer.page.locator(".glance .fresh").last).to_be_in_viewport()
            assert dealer.page.evaluate(OUT_OF_SIGHT, ".key") == []
            assert dealer.faults() == []


def test_a_call_outlasts_a_modifier_and_a_look_at_the_rules(db, room):
    with hosted(db, SIX) as served:
        dealer = room.dealer(served, SIZES[1])
        dealer.tap("Choose a game")
        dealer.fill("Find a game", "7 card stud")
        dealer.shows("Best matches")
        dealer.tap("Seven-Card Stud")
        dealer.fill("Wild", "2")
        dealer.fill("Ante", ".25")
        dealer.page.get_by_text("Modifiers").click()
        dealer.choose("High Spade")
        dealer.tap("Rules")
        dealer.shows("with High Spade", ".panel h2")
        dealer.page.go_back()
        dealer.shows("ante $0.25. Wild: twos.", ".outcome")
        assert dealer.faults() == []
        dealer.fill("Ante", ".50")
        dealer.tap("Deal")  # before the words above it have caught up
        dealer.shows("with High Spade", ".roster h2")
        assert served.dealer.view["pot"] == "3.00"


def test_the_end_of_the_night_on_a_phone(db, room):
    with hosted(db, 'seat Ann "Mary Jo"; all buyin 500; hand holdem; f') as served:
        dealer = room.dealer(served, SIZES[0])
        dealer.tap("Money", "Cash out")
        dealer.fill("Ann's chips", "710")
        dealer.fill("Mary Jo's chips", "289")
        dealer.shows("$1.00 less than the record", ".outcome")
        assert dealer.faults() == []
        dealer.fill("Mary Jo's chips", "290")
        dealer.tap("Record the counts")
        dealer.shows("Mary Jo cashes out $290.00")
        dealer.tap("‹", "Share a bill")
        dealer.fill("Amount", "20")
        dealer.fill("For", "pizza #2; tip")
        dealer.page.get_by_role("group", name="Paid by").get_by_label("Ann").check()
        dealer.tap("Share the bill")
        expect(dealer.page.get_by_label("Amount")).to_have_value("")
        dealer.tap("‹")
        dealer.shows("Mary Jo pays Ann$220.00")
        assert dealer.faults() == []
        dealer.tap("Exports", "Copy for the group chat")
        dealer.shows("Copied.")
        dealer.tap("Type")
        dealer.page.keyboard.press("ControlOrMeta+v")
        assert "Mary Jo pays Ann" in dealer.page.get_by_label("Any line").input_value()


def test_back_closes_a_form_or_a_panel_on_either_page(db, room):
    with hosted(db, "seat Ann Bob Cy; hand five-card-draw") as served:
        dealer, ann = room.dealer(served), room.phone(served, "Ann")
        dealer.tap("More", "Players", "Seat a newcomer")
        for gone, left in (
            ("Sits after", "Seat a newcomer"),
            ("Seat a newcomer", "House rules"),
            ("House rules", "to act"),
        ):
            dealer.shows(gone)
            dealer.page.go_back()
            dealer.lacks(gone)
            dealer.shows(left)
        for tab, words in (("Rules", "Betting"), ("Log", "Last rulings"), ("Other amount", "Cancel")):
            ann.tap(tab)
            ann.shows(words)
            ann.page.go_back()
            ann.lacks(words)
            ann.shows("Your turn")
