"""The command, the console and the dealer's screen give one answer to each question, and share the cautions."""

import re
import shlex

import pytest
from hosting import hosted
from support import run, run_json

from referee.app import QUESTIONS

NIGHT = (
    "seat Ann Bob Cy; all buyin 20",
    "hand five-card-stud; Kd 2c 9h; b .25 f f",
    "hand five-card-stud; As 3c 9d; b .10 c",
)
HANDS = '"Ann: 2s Ah Ad 9c 8d" "Bob: Ks Kh Kd 4c 3d"'

# Each as it is typed at the table, and as a command.
ASKED = {
    "status": "status",
    "why 7": "why 7",
    "log last 2": "log --last 2",
    "log Bob fold": "log Bob fold",
    "replay 1": "replay 1",
    "replay until 6": "replay --until 6",
    "replay 1 with wild=2": "replay 1 --with wild=2",
    f"judge {HANDS} game five-card-draw with wild=2": f"judge {HANDS} --game five-card-draw --with wild=2",
    "judge As 4s Jd Jc vs Kd Kh 9c 9d game omaha hi lo board 2h 3d 7h Kc Qs": (
        'judge "As 4s Jd Jc" "Kd Kh 9c 9d" --game "omaha hi lo" --board "2h 3d 7h Kc Qs"'
    ),
    "odds As Ah vs Kd Kc game holdem board 2c7d9h": 'odds "As Ah" "Kd Kc" --game holdem --board 2c7d9h',
    "games baseball players 3": "games baseball --players 3",
    "ledger": "ledger",
    "ledger since 2020": "ledger --since 2020",
    "tab": "tab",
    "tab Ann": "tab Ann",
    "players": "players",
    "handle": "handle",
    "sessions": "sessions",
    "verify": "verify",
    "simulate guts hands 3": "simulate guts --hands 3",
    "structure players 6 hours 2": "structure --players 6 --hours 2",
    "tournament": "tournament",
    "export": "export --format text",
    "rules guts": "rules guts",
}


def words_of(text):
    return re.findall(r"[-+$]*\w+(?:[.:]\d+)*", text)


def on_the_page(panel):
    """The words of an answer, without its buttons and the headings that only a page has."""
    texts = []
    for block in panel["blocks"]:
        texts += [block["text"]] if block["kind"] in ("paragraph", "copy") else block.get("lines", [])
        texts += [str(cell) for row in block.get("rows", ()) for cell in row if cell]
        if block["kind"] == "finder":
            texts += reversed([button["label"] for _, rows in block["groups"] for button, _ in rows])
    return words_of(" ".join(texts))


def is_among(some, others):
    """Whether they all come among the others, in the same order."""
    remaining = iter(others)
    return all(word in remaining for word in some)


def test_every_question_is_asked_here():
    change_the_books = {"pay", "void"}  # so no two front ends would find the same
    assert {line.split()[0] for line in ASKED} == set(QUESTIONS) - change_the_books


def test_every_front_end_gives_the_same_answer(db, monkeypatch):
    monkeypatch.setenv("COLUMNS", "500")  # so that no cell is folded
    with hosted(db, *NIGHT) as served:
        for line, command in ASKED.items():
            console = words_of(run("play", stdin=f"{line}\n").stdout)
            commanded = words_of(run(*shlex.split(command)).stdout)
            panel = served.dealer.type(line)
            assert panel.status == 200, (line, panel.body)
            page = on_the_page(panel.body)
            assert page, line
            if not line.startswith(("log", "why")):  # a page gives an entry in words, and not in notation
                seals_cut_short = [word[:16] if len(word) == 64 else word for word in console]
                assert is_among(page, seals_cut_short), line
            assert {word for word in console if "$" in word} <= set(words_of(str(panel.body))), line
            if line.startswith(("judge", "odds")):  # the table says which game it took
                assert (console[:2], console[-len(commanded) :]) == (["As", "in"], commanded), line
            elif line.startswith("rules"):  # the table leaves out what each toggle is for
                assert set(console) - {"every", "toggle"} <= set(commanded), line
            else:
                assert console == commanded, line
        assert served.dealer.view["entry"] == len(run_json("log"))


def test_a_player_named_like_a_question_still_plays_from_the_text_box(db):
    with hosted(db, "seat Tab Bob Cy; hand five-card-draw") as served:
        assert served.dealer.type("Tab bet .10").said == "Tab bets $0.10."
        assert served.dealer.type("tab")["title"] == "The tab"


@pytest.mark.parametrize(("reply", "pot"), [("Yes, $25.00", "25.15"), ("Make it $0.25", "0.40")])
def test_a_page_is_asked_about_a_large_amount_before_it_is_recorded(db, reply, pot):
    with hosted(db, "seat Ann Bob Cy; hand five-card-draw betting=no_limit") as served:
        ann = served.phone("Ann")
        doubted = ann.tap("Ann bet", {"kind": "amount", "values": ["25"]})
        assert (doubted.status, ann.view["pot"]) == (422, "0.15")
        line = {each["label"]: each["line"] for each in doubted["replies"]}[reply]
        assert ann.tap(line, sure=True)["view"]["pot"] == pot


def test_do_records_a_large_amount_and_warns_of_it():
    run("do", "seat Ann Bob Cy; hand five-card-draw betting=no_limit")
    assert run("do", "b 25").stderr.startswith("25 is $25.00, far above the usual")
    assert run_json("status")["pot"] == "25.15"


def test_names_from_a_form_stay_names(db):
    with hosted(db) as served:
        served.dealer.tap("seat", {"kind": "names", "values": ['Big Tom\n"Ann"; hand other, Cy']})
        assert served.dealer.view["hand"] is None
        served.dealer.tap("seat", {"kind": "names", "values": ["Dee Dee\nEve"]})
        assert list(served.dealer.view["net"])[-2:] == ["Dee Dee", "Eve"]
