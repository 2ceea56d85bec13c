"""A whole night on five screens, with no console."""

from hosting import hosted
from support import run, run_json

TYPED = """\
seat Ann Bob Cy; all buyin 5; Bob buyin 3; Cy buyin 10
hand 666
4s; b .10 c c; 2h 4d; x; Jh; pay; x; 2c 2d; pay; b .25 f c; Qs
hand three-card-guts
Ann in; Bob out; Cy out
hand five-card-draw split=high_low declare=yes
x x x; d 0 2 1; x x x
Ann high; Bob low; Cy high
Cy muck; Ann show Ks Kd Kh 9c 8c; Bob show 2s 3d 4h 5c 7d
hand holdem betting=no_limit table_stakes=yes
raise to 12; allin; allin
2c 7d 9h; Js; 3d
Ann show As Ad; Bob show Ks Kd; Cy show Qs Qd
"""


def deal(dealer, search, title, **toggles):
    dealer.tap("Choose a game")
    dealer.fill("Find a game", search)
    dealer.tap(title)
    dealer.shows(title, ".panel h2")
    dealer.page.get_by_text("Other rules").click()
    for toggle, value in toggles.items():
        dealer.page.get_by_role("group", name=toggle.replace("_", " ")).get_by_label(value, exact=True).first.check()
    dealer.page.locator(".panel form").get_by_role("button", name="Deal").click()
    dealer.shows(title, ".roster h2")


def buy_in(dealer, *buttons, amount):
    dealer.tap(*buttons)
    dealer.fill("Amount", amount)
    dealer.ready().page.keyboard.press("Enter")
    dealer.shows(f"buys ${amount}.00 of chips", ".panel")


def play_666(dealer, tv, ann, bob, cy):
    dealer.cards("4s")
    ann.tap("Bet $0.10")
    bob.tap("Call $0.10")
    cy.tap("Call $0.10")
    dealer.cards("2h 4d")
    bob.tap("Check")
    tv.shows("$0.45", ".danger")
    dealer.cards("Jh")
    cy.tap("Pay $0.45", "Check")
    dealer.cards("2c 2d")
    ann.tap("Pay $0.25", "Bet $0.20")  # it was a quarter, which is fixed at the end of the night
    bob.tap("Fold")
    cy.tap("Call $0.20")
    dealer.cards("Qs")
    tv.shows("Cy's hand is dead", ".killing")
    tv.shows("Ann wins $1.55")


def play_guts(dealer, tv, ann, bob, cy):
    ann.tap("In")
    cy.tap("Out")
    for screen in (tv, dealer, bob):
        screen.shows("Cy has answered")
        assert screen.page.locator(".tag.answer").count() == 0
    dealer.page.get_by_role("group", name="Bob").get_by_role("button", name="Out").click()
    tv.shows("Everyone has answered")


def play_a_declare_game(dealer, tv, ann, bob, cy):
    for phone in (cy, ann, bob):
        phone.tap("Check")
    cy.tap("Stand pat")
    ann.tap("Draw 2")
    bob.tap("Draw 1")
    dealer.tap("All check")
    bob.tap("Low")
    ann.tap("High")
    cy.tap("High", "Muck")
    tv.shows("Cy mucks")
    ann.tap("Show the hand")
    ann.cards("Ks Kd Kh 9c 8c")
    dealer.shows("Bob at the showdown")
    dealer.cards("2s 3d 4h 5c 7d")
    tv.shows("Bob wins $0.05")


def play_holdem(dealer, tv, ann, bob, cy):
    cy.tap("Other amount")
    cy.fill("Raise to", "12")
    cy.tap("Raise to", "Yes")  # so large a raise is asked about
    ann.tap("All in")
    bob.tap("All in")
    tv.shows("Side pot", ".pot")
    dealer.cards("2c 7d 9h Js 3d As Ad Ks Kd Qs Qd")
    tv.shows("Ann wins $18.30")
    tv.shows("Bob wins $3.40")


def fix_the_bet(dealer, tv):
    dealer.tap("Log")
    dealer.fill("Find an entry", "ann bets 0.20")
    dealer.tap("Ann bets $0.20")
    dealer.shows("Ann bets $0.20.", ".panel")
    dealer.tap("Bet $0.25")
    tv.shows("The dealer has corrected the record.")


def replay_the_kill(dealer, tv):
    dealer.tap("More", "Replay a hand", "Hand 1", "Step through it")
    tv.shows("Replay · 1 of")
    dealer.tap("Next")
    tv.shows("Ann leads with four high")
    dealer.tap("End")
    tv.shows("Ann wins $1.65")
    dealer.tap("Stop")
    tv.lacks("Replay")


def test_three_phones_a_dealer_and_a_tv_come_to_the_ledger_of_the_same_night_typed(db, room, tmp_path):
    typed = ("--db", tmp_path / "typed.db")
    run("play", *typed, stdin=TYPED)
    wanted = run_json("ledger", *typed)
    with hosted(db) as served:
        dealer, tv = room.dealer(served), room.tv(served, (640, 360))
        dealer.tap("Seat the players")
        dealer.fill("Names", "Ann\nBob\nCy")
        dealer.tap("Seat them")
        buy_in(dealer, "Everyone buys in", amount="5")
        buy_in(dealer, "Bob", "Buy in", amount="3")
        buy_in(dealer, "‹", "Cy", "Buy in", amount="10")
        dealer.tap("Table")
        ann, bob, cy = (room.phone(served, name) for name in ("Ann", "Bob", "Cy"))
        screens = dealer, tv, ann, bob, cy

        deal(dealer, "six", "666")
        play_666(*screens)
        deal(dealer, "three guts", "Three-Card Guts")
        play_guts(*screens)
        deal(dealer, "five-card draw", "Five-Card Draw", Split="high low", Declare="yes")
        play_a_declare_game(*screens)
        deal(dealer, "texas", "Texas Hold'em", Betting="no limit", Table_stakes="yes")
        play_holdem(*screens)
        fix_the_bet(dealer, tv)
        replay_the_kill(dealer, tv)

        ledger = run_json("ledger", timeout=60)
        assert (ledger["players"], ledger["transfers"]) == (wanted["players"], wanted["transfers"])
        dealer.tap("Money")
        bob.tap("You")
        for payment in wanted["transfers"]:
            dealer.shows(f"{payment['from']} pays {payment['to']}${payment['amount']}", ".panel")
        bob.shows("Bob pays Ann")
        dealer.tap("Exports")
        with dealer.page.expect_download() as download:
            dealer.tap("The recap page")
        assert download.value.suggested_filename == "thursday.html"
        assert "Texas Hold" in download.value.path().read_text(encoding="utf-8")
        dealer.tap("‹", "The tab")
        dealer.shows("over 1 night")
        dealer.tap("Everyone has paid")
        dealer.shows("Nobody owes anything.", ".panel")
    run("verify")
