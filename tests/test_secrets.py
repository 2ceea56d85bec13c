"""Two nights that differ only in a secret must look the same to everyone who is not in on it."""

import io
import re
from random import Random
from zipfile import ZipFile

import pytest
from support import play, refused, run

from referee import Refusal
from referee.app import QUESTIONS, Audience, Records, answer, parse_question
from referee.app.cautions import scratch_table, two_readings
from referee.app.live.screens import Room, screens
from referee.core.cards import DECK
from referee.formats.export import FORMATS
from referee.journal.journal import Journal
from referee.journal.session import Session
from referee.rulebook.house import House
from referee.table.senders import Sender
from referee.table.view import DEALER, ROOM, Viewer

WHOLE_RECORD = ("sheet", "json", "phh")
OTHERS = (ROOM, Viewer("Bob"), Viewer("Cy"))
DECLARE = "hand five-card-draw split=high_low declare=yes"
TIME = re.compile(r"(\d{4}-\d\d-\d\d.)?\d\d:\d\d(:\d\d(\.\d+)?)?")
SEAL = re.compile(r"\b([0-9a-f]{64}|[0-9a-f]{16})\b")


@pytest.fixture
def night(tmp_path_factory):
    """Plays lines into a new database. One that starts with @ comes from Ann's phone."""
    journals = []

    def played(lines):
        journals.append(Journal(tmp_path_factory.mktemp("night") / "referee.db", create=True))
        session = Session.create(journals[-1].__enter__(), "thursday", House())
        for line in ["seat Ann Bob Cy", *lines]:
            sender = Sender("Ann" if line.startswith("@") else None)
            session.enter(f"@2026-03-05T20:00 {line.removeprefix('@')}", sender=sender)
        return session

    yield played
    for journal in journals:
        journal.__exit__(None, None, None)


def asked(session, line):
    try:
        report = answer(Records.at(session), Audience.TERMINAL, parse_question(line))
    except Refusal as refusal:
        return f"{refusal.rule}: {refusal.message}"
    file = report.attachment.data if report.attachment else b""
    if file.startswith(b"PK"):
        with ZipFile(io.BytesIO(file)) as book:
            file = b"".join(book.read(name) for name in book.namelist() if name.startswith("xl/"))
    said = report.blocks, report.data, report.notes, report.warnings, str(report.refusal), file.decode()
    return TIME.sub("", repr(said))


def tried(session, line):
    """What the dealer would be asked, be told, and then see in the log."""
    try:
        return two_readings(session, line), [ruling.text for ruling in scratch_table(session).enter(line)]
    except Refusal as refusal:
        return refusal.rule, refusal.message


def for_showing_around(session, what_ifs=()):
    entries = range(2, len(session.record) + 1)
    lines = [f"export {format} night.out" for format in FORMATS if format not in WHOLE_RECORD]
    lines += ["export csv night.out rows postings", "export all html night.out", "replay", "replay 1"]
    lines += [f"replay until {entry}" for entry in entries] + [f"replay {each}" for each in ("wild=2", *what_ifs)]
    got = {line: asked(session, line) for line in lines}
    got["screens"] = screens(session.table, Room("thursday"), OTHERS)
    return got


def for_the_dealer(session, searches):
    entries = range(1, len(session.record) + 1)
    lines = [name for name in QUESTIONS if name not in ("simulate", "odds")]
    lines += [f"why {entry}" for entry in entries] + [f"log {word}" for word in ("all", "Ann", "hand 1", *searches)]
    got = {line: asked(session, line) for line in lines}
    got["dealer's screen"] = screens(session.table, Room("thursday"), [DEALER])
    fixes = ["undo", "undo; undo", "amend 2 hand stud", "only amend 2 hand stud", "amend 1 seat Bob Cy Dee"]
    fixes += [f"{fix} {entry}" for entry in entries for fix in ("strike", "only strike")]
    fixes += [f"insert {entry} {what}" for entry in entries for what in ("misdeal", "Ann fold", "note late")]
    return got | {line: tried(session, line) for line in fixes}


def assert_same(one, other):
    for key in one:
        assert one[key] == other[key], key


SEALED = {
    "guts": (["hand guts"], ["in", "out"], "hand guts at_once=no"),
    "declare": ([DECLARE, "x*; d 0 0 0; x*"], ["high", "low", "both"], f"{DECLARE} both_ways=no"),
    "bid": (["hand auction", "2c 3c 4c"], ["bid .05", "bid .10", "bid .25"], "hand auction chip=.10 ante=.10"),
}
WAYS_TO_ANSWER = [
    ["Ann {0}"],
    ["@{0}", "undo"],
    ["Ann {0}", "undo", "@{1}", "Bob {said}"],
    ["@{0}", "amend {entry} Ann {1}"],
    ["Ann {0}", "strike {entry}", "Bob {said}", "insert {entry} Ann {1}"],
]


@pytest.mark.parametrize(("kind", "way"), [*(("guts", way) for way in range(5)), ("declare", 0), ("bid", 2)])
def test_nothing_that_anyone_can_ask_for_depends_on_a_sealed_answer(night, kind, way):
    opening, answers, other_rules = SEALED[kind]
    entry, random = len(night(opening).record) + 1, Random(f"{kind} {way}")
    first, second = answers[-1], random.choice(answers[:-1])
    got = []
    for pair in ((first, second), (second, second if way % 2 else first)):
        session = night(opening + [line.format(*pair, said=answers[0], entry=entry) for line in WAYS_TO_ANSWER[way]])
        got.append(for_showing_around(session, other_rules.split()[-1:]) | for_the_dealer(session, answers))
        got[-1] |= {format: asked(session, f"export {format} night.out") for format in WHOLE_RECORD}
        fixes = [f"amend 2 {other_rules}", f"only amend 2 {other_rules}"]
        fixes += [f"{fix} {entry} Ann {each}" for fix in ("amend", "insert") for each in answers]
        got[-1] |= {line: tried(session, line) for line in fixes}
    assert_same(*got)


CARDS_TOLD = {
    "live": ["hand holdem", "{by}holds {two}", "c"],
    "folded": ["hand holdem", "{by}holds {two}", "f", "f"],
    "undone": ["hand holdem", "{by}holds {two}", "undo"],
    "struck": ["hand holdem", "{by}holds {two}", "strike 3"],
    "amended": ["hand holdem", "{by}holds {two}", "amend 3 Ann holds 2c 3c"],
    "for a leg": ["hand three-five-seven", "in in out", "{by}show {three}", "Bob show As Ah Ad"],
    "openers": ["hand jacks-trips", "{by}holds {five}"],
    "mucked": ["hand holdem", "{by}holds {two}", "c*", "2c 3d 9h; x*; Ts; x*; Kd; x*", "Ann muck; Bob As Ah; Cy Kh Qh"],
}


def two_nights(night, lines, by):
    """Ann has a pair of jacks in one, and random cards in the other."""
    unused = [card for card in DECK if card[0] in "45678"]
    for cards in ("Js Jd 4c 5c 6h".split(), Random(str(lines)).sample(unused, 5)):
        yield (
            night(
                [
                    line.format(by=by, two=" ".join(cards[:2]), three=" ".join(cards[:3]), five=" ".join(cards))
                    for line in lines
                ]
            ),
            cards,
        )


@pytest.mark.parametrize(("story", "by"), [*((story, "Ann ") for story in CARDS_TOLD), ("live", "@"), ("mucked", "@")])
def test_cards_that_were_never_shown_are_in_nothing_made_to_be_shared(night, story, by):
    got = []
    for session, cards in two_nights(night, CARDS_TOLD[story], by):
        shown = for_showing_around(session)
        got.append({key: SEAL.sub("", repr(value)) for key, value in shown.items()})  # it covers the whole record
        whole_record = "Wait for the hand to end" if (story, by) == ("live", "@") else " ".join(cards[:2])
        for format in ("sheet", "json"):
            assert whole_record in asked(session, f"export {format} night.out")
    assert_same(*got)


@pytest.mark.parametrize("story", ["live", "undone", "struck", "amended", "openers"])
def test_cards_from_a_phone_are_kept_from_the_dealer_during_the_hand(night, story):
    got = []
    for session, _ in two_nights(night, CARDS_TOLD[story], "@"):
        shown = for_the_dealer(session, ["Js", "holds"]) | {"more": tried(session, "Ann holds Qc")}
        got.append({key: SEAL.sub("", repr(value)) for key, value in shown.items()})
    assert_same(*got)


@pytest.mark.parametrize(
    ("lines", "secrets"),
    [
        (["hand guts; Ann {}", "undo"], ("in", "out")),
        ([DECLARE, "x*; d 0 0 0", "x*; Ann {}", "undo"], ("high", "low")),
        (["hand weenie-guts at_once=yes", "Ann {}"], ("in", "fold")),  # a fold is taken as `out`
    ],
)
def test_an_answer_stays_out_of_the_log_when_it_is_undone_with_its_question_or_given_as_a_fold(night, lines, secrets):
    got = []
    for secret in secrets:
        session = night([line.format(secret) for line in lines])
        questions = ["log all", "replay", *(f"why {entry + 1}" for entry in range(len(session.record)))]
        got.append({line: asked(session, line) for line in questions})
    assert_same(*got)


def test_the_commands_wait_for_the_last_answer_but_a_backup_does_not(tmp_path):
    run("do", "seat Ann Bob Cy; hand guts")
    assert "hand guts" in run("export", "--format", "sheet").stdout
    run("do", "Ann in")
    assert "sealed answer" in run("export", "--format", "sheet", status=1).stderr
    run("backup", str(tmp_path / "copy.db"))
    run("do", "Bob out; Cy out", "--db", str(tmp_path / "copy.db"))
    assert '"Ann" in' in run("export", "--format", "sheet", "--db", str(tmp_path / "copy.db")).stdout
    assert "Ann says in." in run("replay", "--db", str(tmp_path / "copy.db")).stdout


def test_a_correction_that_leaves_the_question_alone_goes_ahead():
    table = play("seat Ann Bob Cy\nAnn buyin 5\nhand guts\nAnn in\namend 2 Ann buyin 10\namend 3 hand guts ante=.25")
    refused(table, "amend 3 hand stud", "turn", "could give away a sealed answer")
    table.enter("strike 4; amend 3 hand stud")
    assert table.status()["hands"][0]["game"] != "guts"


@pytest.mark.parametrize(
    "line",
    [
        "Ann wins",
        "Ann wins high",
        "chop",
        "chop odds",
        "showdown",
        "showdown Ann Bob",
        "insert 4 Ann wins",
        "amend 4 Ann wins",
        "insert 4 Cy in; Ann show As Ks; Bob show As Qd",
        "amend 4 Bob fold; Cy fold; Ann show As As",
        "Cy in; Ann show As Ks; Bob show As Qd",
        "Cy fold; Ann show As Ks; Bob show As Qd",
    ],
)
def test_the_dealer_cannot_try_a_line_to_learn_a_phones_answer(line):
    messages = []
    for said in ("in", "out"):
        table = play("seat Ann Bob Cy; hand guts")
        table.enter(said, sender=Sender("Ann", request="tap"))
        table.enter("Bob in")
        messages.append(refused(table, line).message)
    assert messages[0] == messages[1]


def test_the_dealer_goes_on_once_the_answers_are_open_and_needs_none_when_they_are_all_typed():
    table = play("seat Ann Bob Cy; hand guts")
    table.enter("in", sender=Sender("Ann", request="tap"))
    table.enter("Bob in; Cy out")
    table.enter("Ann wins")
    assert table.status()["net"] == play("seat Ann Bob Cy; hand guts; in in out; Ann wins").status()["net"]
