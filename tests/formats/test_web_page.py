"""The night as a web page."""

import re
from html import unescape

from nights import EVENING, exported


def page(sheet):
    return exported(sheet, "html").decode()


def words(sheet, section):
    html = re.search(f'<section id="{section}">(.*?)</section>', page(sheet), re.DOTALL)[1]
    return " ".join(unescape(re.sub("<[^>]*>", "", html)).split())


def test_results_and_payments():
    assert "Bob pays Ann $1.00 Zoë pays Ann $0.50 The bank pays Ann $20.00" in words(EVENING, "payments")
    assert re.findall(r"(Ann|Bob|Zoë) (\S+)", words(EVENING, "results")) == [
        ("Ann", "+$4.50"),
        ("Zoë", "+$2.50"),
        ("Bob", "-$7.00"),
    ]
    assert "$0.10 is still in the pot" in words("seat Ann Bob; hand other", "payments")


def test_the_chart_follows_each_hand_and_then_the_counts():
    # Ann stands at 0, +5, +4 and +4.50, on a scale from +5 at 4 down to Bob's -7 at 96.
    assert re.findall('<polyline points="([^"]*)"', page(EVENING))[0] == "0.00,42.3 33.33,4.0 66.67,11.7 100.00,7.8"
    assert "Bob -$7.00 high $0.00 low -$7.00" in words(EVENING, "chart")


def test_hands_show_rulings_corrections_and_what_was_allowed():
    told = words(EVENING + "all back; hand 666; As; allow bet 5\nnote oops\nstrike 29", "hands")
    for said in (
        "Bob matches the pot for J♥: $3.00.",
        "Hand 2: Baseball corrected",
        "first entered as Bob put 7.00",
        "Taken back: 17 Ann put 9.00",
        "Hand 3: 666 corrected breach allowed unfinished",
        "Allowed by the table: $5.00 is more than",
        "note oops struck",
    ):
        assert said in told


def test_the_worst_luck_of_each_kind():
    more = """
    all back; hand 666 dealer Zoë; Qs; Bob fold
    hand 666 dealer Zoë; As; x; 4h 2h 2d; fold; fold
    hand 666 dealer Zoë ante=50; Qs; misdeal
    rename Bob Robert
    """
    luck = words(EVENING + more, "luck")
    assert "The most expensive Q♠ Robert $4.00" in luck
    assert "The biggest fold to the price of cards Robert $0.25" in luck
    assert "The worst pot matched Robert $3.00" in luck


def test_a_loser_who_matches_the_pot_is_bad_luck_too():
    sheet = "seat Ann Bob Cy; hand kings; x*; d 0 0 0; in in out; Ann Ks Kh Kd Kc 2s; Bob 3s 5h 7d 9c Js"
    assert "The worst pot matched Bob $0.15" in words(sheet, "luck")


def test_it_needs_nothing_else_and_users_words_stay_text():
    html = page('set currency=<u>; seat "<script>" "`<img>`"; hand other <img>; "<script>" wins\nnote <script>')
    assert "&lt;script&gt;" in html
    assert not re.search(r"<(script|img|link|u)\b|url\(|@import|href=\"[^#]", html)
