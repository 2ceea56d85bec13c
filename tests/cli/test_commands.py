"""The real command, in a process of its own."""

import codecs
import json
import os
import subprocess
import sys

import pytest
from support import REFEREE, ROOT, environment, play, run, run_json

import referee
from referee.app import QUESTIONS
from referee.app.blocks import ruling_phrase
from referee.cli.app import app

EVENING = ROOT / "examples/evening.txt"


def test_version():
    assert run("--version").stdout == f"referee {referee.__version__}\n"


def test_the_demo_shows_rulings_and_a_ledger_and_leaves_no_database(db):
    shown = run("demo").stdout
    assert "Q♠ kills Cy's hand" in shown
    assert shown.count("Refused.") == 1
    assert "Cy pays Ann $1.20" in shown
    assert not db.exists()


def test_a_hand_typed_with_do_is_in_status_replay_and_the_ledger():
    assert "Started session" in run("do", "seat", "Ann", "Big Tom", "Cy").stdout
    now = run_json("do", "hand 666; As; x; Jh")
    assert now["next"] == {"player": "Big Tom", "may": ["pay", "fold"], "owes": "0.15"}
    assert run_json("status") == run_json("replay") == now
    run("do", "pay; Qs; fold")
    assert "Q♠ kills Big Tom's hand" in run("replay").stdout
    assert run_json("replay", "--until", 5)["next"]["owes"] == "0.15"
    assert run_json("ledger")["players"]["Ann"]["won"] == "0.25"
    assert [(each["hands"], each["players"]) for each in run_json("sessions")] == [(1, ["Ann", "Big Tom", "Cy"])]


def test_a_refused_line_has_its_status_and_stores_nothing(db):
    assert "Did you mean `seat`?" in run("do", "saet Ann", status=2).stderr
    assert "Cannot read nowhere.yaml" in run("do", "seat Ann", "--house", "nowhere.yaml", status=2).stderr
    assert not db.exists()
    run("do", "seat Ann Bob; hand 666; As")
    stored = db.read_bytes()
    problem = run_json("do", "b 1", status=1)["problem"]
    assert (problem["kind"], problem["rule"]) == ("illegal", "max_bet")
    assert "not an amount" in run("do", "b", "-5", status=2).stderr
    assert db.read_bytes() == stored


def test_new_warns_of_money_left_in_a_pot():
    run("do", "seat Ann Bob; hand 666", "--session", "first")
    assert "first still has $0.10 in the pot" in run("new", "second", "--house", "nickel-club").stderr
    assert run_json("status")["net"] == {}
    assert run_json("status", "--session", "first")["pot"] == "0.10"


def test_check_answers_for_each_file_in_order(tmp_path, db):
    bad = tmp_path / "bad.txt"
    bad.write_text("seat Ann Bob\n\nhand 666\nAs\nb 9\nx\n")
    done = run("check", "--json", bad, tmp_path / "missing.txt", "-", EVENING, stdin="seat Ann", status=2)
    illegal, missing, piped, evening = map(json.loads, done.stdout.splitlines())
    assert (illegal["problem"]["line"], illegal["problem"]["kind"], illegal["pot"]) == (5, "illegal", "0.10")
    assert missing["problem"]["kind"] == "unreadable"
    assert piped["net"] == {"Ann": "0.00"}
    assert evening == {"file": str(EVENING)} | play(EVENING.read_text()).status()
    assert "bad.txt, line 5: $9.00 is more than" in done.stderr
    assert not db.exists()


def test_import_is_whole_or_not_at_all(tmp_path, db):
    bad = tmp_path / "bad.txt"
    bad.write_text(EVENING.read_text() + "hand 666\n")
    run("import", bad, status=1)
    assert not db.exists()
    assert run_json("import", EVENING)["session"] == "evening"


def test_sheets_as_people_save_them(tmp_path):
    clean = 'seat Zoë "Big Tom"\nhand 666\nAs\nb 10¢\n"Big Tom" calls\n'
    saved = [
        clean.encode(),
        clean.replace("\n", "\r\n").encode(),
        clean.replace("\n", "\r").encode(),
        clean.encode("utf-8-sig"),
        clean.replace("\n", "\r\n").encode("utf-16"),
        codecs.BOM_UTF16_BE + clean.encode("utf-16-be"),
        clean.encode("utf-16-le"),
        clean.replace('"Big Tom"', "“Big Tom”").encode("cp1252"),
        clean.replace(" ", "\t").encode(),
        clean.replace(" ", "\u00a0").encode(),
        ("\n \n" + clean.replace("\n", " \n\n")).rstrip().encode(),
    ]
    for at, data in enumerate(saved):
        (tmp_path / f"{at}.txt").write_bytes(data)
    answers = run("check", "--json", *(tmp_path / f"{at}.txt" for at in range(len(saved)))).stdout.splitlines()
    assert [json.loads(line)["net"] for line in answers] == [{"Zoë": "-0.15", "Big Tom": "-0.15"}] * len(saved)


@pytest.mark.skipif(sys.platform != "linux", reason="caps a process's memory as Linux does")
def test_the_limits_are_refused_under_a_cap_on_memory_and_time(tmp_path):
    import resource

    def capped():
        resource.setrlimit(resource.RLIMIT_AS, (600 * 2**20,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (20, 20))

    files = {
        "huge.txt": ("", "100 MB"),
        "line.txt": ("note " + "a" * 30_000_000, "4,000 characters"),
        "names.txt": ("\n".join(f"seat P{n}" for n in range(50_000)), "2,000 names"),
        "amount.txt": ("seat Ann; Ann buyin " + "9" * 3900, "1,000,000,000,000"),
        "pot.txt": ("seat Ann Bob; hand 666 ante=600000000000", "1,000,000,000,000"),
    }
    for name, (text, _) in files.items():
        (tmp_path / name).write_text(text)
    with (tmp_path / "huge.txt").open("wb") as huge:
        huge.truncate(5 * 2**30)
    answers = run("check", "--json", *files, cwd=tmp_path, preexec_fn=capped, status=2).stdout.splitlines()
    for line, (_, limit) in zip(answers, files.values(), strict=True):
        assert limit in json.loads(line)["problem"]["message"]
    assert "256 KB" in run("new", "--house", "huge.txt", cwd=tmp_path, preexec_fn=capped, status=2).stderr


def test_play_from_a_pipe_goes_on_after_a_refusal_and_exits_with_the_worst():
    lines = "seat Ann Bob\nhand 666\nx\nAs\nwhy\nb .05 f\nlog\nledger\nrules\nhelp\njudge As Ad vs 6s 2c\n"
    done = run("play", stdin=lines, status=1)
    assert done.stderr.startswith("Line 3: `check` does not fit now.")
    for answer in ("Entry 3", "Ann takes $0.10", "Bob pays Ann $0.05", "first_price", "Ctrl-D", "1 wins the pot"):
        assert answer in done.stdout
    run("play", stdin="x\njump\n", status=2)


def test_disputes():
    run("import", EVENING)
    why = run("why", 22).stdout
    assert "2♥+2♦+2♣" in why
    assert "$0.50 + $1.00" in why
    assert "first_price=0.25, from the default" in why
    assert "It was typed as: fold" in run("replay", 2).stdout
    assert "Allowed by the table" in run("replay", 6).stdout
    assert run_json("log")[25] | {"time": ""} == {
        "entry": 26,
        "time": "",
        "text": "Cy fold",
        "fate": "amended to Cy call",
    }
    side_by_side = run("replay", 3, "--with", "low=ace_to_five").stdout
    assert ["Ann", "-$0.30", "-$0.10"] in [line.split() for line in side_by_side.splitlines()]
    assert "stops at entry 8" in run("replay", 1, "--with", "max_bet=.05", status=1).stderr
    assert "the last is 7" in run("replay", 8, status=2).stderr


def test_judge():
    hands = "Ann: 6s 6h Kd Ks 2c", "Bob: As Ad Ah Ac 9d"
    shown = run("judge", *hands, "--game", 666).stdout
    assert "6♠=K" in shown
    assert "Bob wins the pot" in shown
    both_ways = run_json("judge", "3s 3h 9s 9d Jc", "Ks Kh Ac 2c 4d", "--game", "howdy")
    assert (both_ways["high"], both_ways["low"]) == (["1"], ["2"])
    royal = "--with", "wild=2", "--with", "natural_royal_wins=yes"
    assert run_json("judge", "As Ks Qs Js Ts", "7s 7d 7c 2h 2d", *royal)["shares"][0]["toggle"] == "natural_royal_wins"
    assert run_json("judge", "Ah 2c 3c 4d", "9s 9d 5c 6c", "--game", "omaha", "--board", "Kh Qh Jh Th 2s")["high"] == [
        "2"
    ]
    assert run_json("judge", "4h / 4c 4d 9s 9d", "2c / Qs Qd Qh Kc", "--game", "anaconda", "--with", "wild=low_hole")[
        "high"
    ] == ["1"]
    assert "two places" in run("judge", "As Kd", "As 2c", status=1).stderr


def test_simulate_is_seeded_and_shows_what_a_rule_costs():
    args = "simulate", 666, "--players", 2, "--hands", 150, "--seed", 1
    free = run_json(*args)
    assert run_json(*args) == free
    assert sum(band["hands"] for band in free["histogram"]) == 150
    assert float(run_json(*args, "--house", "gentle")["pots"]["100"]) < float(free["pots"]["100"])
    assert "█" in run(*args).stdout
    assert "2 to 7 players" in run("simulate", 666, "--players", 9, status=1).stderr


def test_names_stay_text_in_a_terminal():
    lines = 'seat [/x] "[red]A" "E\x1b[2Jve" :cat:x\n'
    lines += "hand stud\nAs Kd 2c 3c\nstatus\nwhy\nlog\nreplay\nchop\nledger\nE\x1bq\n"
    done = run("play", stdin=lines, status=2)
    assert "\x1b" not in done.stdout + done.stderr + run("sessions").stdout
    assert "[/x], [red]A, E\\x1b[2Jve and :cat:x" in done.stdout


def test_a_console_without_suit_signs_still_gets_its_answer():
    done = subprocess.run(
        [*REFEREE, "demo"], capture_output=True, env=environment(PYTHONIOENCODING="cp1252"), check=True
    )
    assert b"Qs kills Cy's hand" in done.stdout
    assert b"Cy pays Ann $1.20" in done.stdout


def test_the_shell_completes_commands_and_games():
    def completions(words):
        asking = {"_REFEREE_COMPLETE": "complete_bash", "COMP_WORDS": words, "COMP_CWORD": str(words.count(" "))}
        return subprocess.check_output(REFEREE, env=environment(**asking), text=True).split()

    assert completions("referee le") == ["ledger"]
    assert completions("referee simulate ana") == ["anaconda"]
    assert completions("referee judge --game ho") == ["holdem", "howdy-doody"]


@pytest.mark.parametrize("name", [*(command.name for command in app.registered_commands), *QUESTIONS])
def test_every_command_has_an_example_and_is_in_the_manual(name):
    assert f"Example: referee {name}" in run(name, "--help").stdout
    assert f"`referee {name}" in (ROOT / "docs/commands.md").read_text(encoding="utf-8")


def test_judge_in_the_console_keeps_the_board_after_the_hand():
    run("do", "seat Ann Bob; hand holdem; c x; As Kd 7h; x x; 7c; x x; 2s; x x; Ann wins")
    assert "1 and 2 share the pot" in run("play", stdin="judge Ah Qd vs Ac Jd\n").stdout


def test_a_mistyped_flag_is_not_recorded(db):
    assert "Did you mean `--session`?" in run("do", "seat", "Ann", "--sesion", "friday", status=2).stderr
    assert not db.exists()


@pytest.mark.skipif(sys.platform == "win32", reason="closes descriptors as POSIX does")
def test_closed_streams_are_empty_ones():
    assert run_json("check", "-", preexec_fn=lambda: os.close(0))["problem"] is None
    run("do", "seat Ann Bob", preexec_fn=lambda: os.close(1))
    assert run_json("status")["net"] == {"Ann": "0.00", "Bob": "0.00"}


def test_a_ruling_has_the_tone_of_its_phrase():
    rulings = play("seat Ann Bob\nhand holdem").enter("f")
    tones = {span.text: span.tone for ruling in rulings for span in ruling_phrase(ruling)}
    assert (tones["Bob folds."], tones["Ann takes $0.10 from the pot."]) == ("plain", "good")
