"""The club's books, from the dealer's screen alone."""

import json

from hosting import buttons_in, hosted


def words_of(panel, label):
    return next(button["words"] for button in buttons_in(panel.body) if button["label"] == label)


def test_a_name_like_a_regulars_is_asked_about_and_the_merge_can_be_taken_back(db):
    with hosted(db, "seat Ann Michael; Ann net 5; Michael net -5") as served:
        dealer = served.dealer
        dealer.act("night", name="friday")
        dealer.play("seat Ann Mike Cy; Ann net 2; Mike net -2")
        (same,) = (button for button in buttons_in(dealer.panel("players").body) if button.get("action") == "merge")
        assert same["fields"] == {"alias": "Mike", "player": "Michael"}
        assert dealer.act("merge", **same["fields"]).status == 200
        assert "same person" not in json.dumps(dealer.panel("players").body)
        assert b"Michael,$,2,0.00,0.00,-7.00" in dealer.file("season-csv").body

        (names,) = words_of(dealer.panel("tab"), "Take back a merge")
        assert dealer.act("unmerge", alias=names["options"][0][1]).status == 200
        _, standings = dealer.panel("ledger", "all")["blocks"]
        assert {row[0]: row[-1] for row in standings["rows"]}["Mike"] == "-$2.00"
        assert dealer.panel("ledger", "banana").status == 422


def test_typed_questions_take_the_words_that_the_console_does(db):
    with hosted(db, "seat Ann Bob Cy; hand five-card-stud; Kd 2c 9h; b .25 f") as served:
        served.phone("Ann").play("Ann holds As")
        found = served.dealer.panel("log", "Bob fold")
        assert [button["label"] for button in buttons_in(found.body)] == ["Bob folds"]
        assert not list(buttons_in(served.dealer.panel("log", "As").body))
        assert served.dealer.panel("replay", "with wild=2")["title"] == "Hand 1 with wild=2"


def test_the_dealer_accepts_an_estimate_with_one_button(db):
    with hosted(db, "seat Ann Bob Cy; hand other; pot 9; Ann wins") as served:
        before = str(served.dealer.panel("ledger").body)
        assert "Accept the estimates" in before
        assert "Bob pays Ann" not in before
        served.dealer.play("accept")
        assert "Bob pays Ann" in str(served.dealer.panel("ledger").body)


def test_a_new_night_keeps_what_was_set_and_says_so(db):
    with hosted(db, "set currency=€; seat Ann Bob") as served:
        served.dealer.act("night", name="next")
        view = served.dealer.view
        assert view["currency"] == "€"
        assert "currency €" in view["screen"]["rulings"][0]["text"]


def owed(dealer):
    return [
        row
        for block in dealer.panel("tab")["blocks"]
        if block.get("head", [""])[0] == "Payment"
        for row in block["rows"]
    ]


def test_a_night_with_a_gap_is_asked_about_and_can_be_reopened_for_the_dealer_alone(db):
    with hosted(db, "seat Ann Bob; all buyin 10; Ann cashout 15; Bob cashout 4") as served:
        dealer, first = served.dealer, served.tv.view["screen"]["session"]
        asked = dealer.act("night", name="friday")
        assert "$1.00 short. Start a new night anyway?" in asked["problem"]["message"]
        assert dealer.act("night", **asked["anyway"]["fields"]).status == 200
        dealer.play("seat Cy Dee Eve; hand draw")
        cy = served.phone("Cy")

        assert words_of(dealer.panel("night", first), "Open this night") == [first]
        dealer.act("reopen", first)
        assert [each.view["screen"]["session"] for each in (dealer, served.tv, cy)] == [first, "friday", "friday"]
        dealer.play("amend 4 Bob cashout 5")
        assert cy.send("x").status == 200
        assert dealer.act("night").status == dealer.act("reopen", "nope").status == 422

        dealer.act("reopen")
        assert dealer.view["entry"] == served.tv.view["entry"]
        dealer.play("misdeal")
        assert ["Bob pays Ann", "$5.00"] in owed(dealer)


def test_a_payment_and_a_void_can_each_be_taken_back(db):
    with hosted(db, "seat Ann Bob; Ann net 5; Bob net -5") as served:
        dealer, first = served.dealer, served.tv.view["screen"]["session"]
        dealer.act("night", name="friday")
        assert dealer.act("pay", payer="Bob", payee="Ann", amount="2", on="soon").status == 422
        assert served.tv.act("pay", payer="Bob", payee="Ann", amount="2").status == 403
        dealer.act("pay", payer="Bob", payee="Ann", amount="2", on="2020-03-05", note="Zelle")
        assert owed(dealer) == [["Bob pays Ann", "$3.00"]]
        (which,) = words_of(dealer.panel("payments"), "Take one back")
        assert which["options"] == [["Bob paid Ann $2.00 on 2020-03-05 (Zelle)", "1"]]
        dealer.act("unpay", payment="1")
        dealer.act("void", night=first)
        assert owed(dealer) == []
        assert "void" in json.dumps(dealer.panel("nights").body)
        dealer.act("unvoid", night=first)
        assert owed(dealer) == [["Bob pays Ann", "$5.00"]]


def test_only_the_paying_players_phone_has_the_link(db):
    with hosted(db, "seat Ann Bob; Ann net 5; Bob net -5") as served:
        assert "Set a handle" in json.dumps(served.dealer.panel("handles").body)
        assert served.dealer.act("handle", player="Ann", service="cashapp", handle="$annlee").status == 200
        ann, bob = served.phone("Ann"), served.phone("Bob")
        link = {"kind": "link", "url": "https://cash.app/$annlee/5.00", "label": "Pay Ann $5.00 on Cash App"}
        assert link in bob.panel("money")["blocks"]
        assert link not in ann.panel("money")["blocks"]
        served.dealer.act("handle", player="Ann", service="cashapp")
        assert link not in bob.panel("money")["blocks"]
