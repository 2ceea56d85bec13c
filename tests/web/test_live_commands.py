"""`serve`, `play --serve` and `demo --serve`, as real processes."""

import os
import re
import socket
import subprocess
import sys

import pytest
from hosting import Client, Served, command, hosted
from support import environment, run, run_json
from terminal import Terminal

posix = pytest.mark.skipif(os.name != "posix", reason="it needs POSIX signals or terminals")


@posix
def test_a_server_killed_in_mid_hand_loses_nothing_and_keeps_its_keys():
    with command("serve") as served:
        assert served.url.startswith("http://127.0.0.1:")
        served.dealer.play("seat Ann Bob Cy; hand 666; 4s")
        ann = served.phone("Ann")
        first = ann.send("b .10", 3, "tap")
        served.process.kill()
    with command("serve") as again:
        assert (again.dealer.key, again.tv.key) == (served.dealer.key, served.tv.key)
        assert Client(again.url, ann.key).send("b .10", 3, "tap").body == first.body
        assert again.dealer.play("c c").count("calls") == 2
        with again.tv.watching() as views:
            next(views)
            again.process.terminate()
            assert list(views) == []
        assert (again.process.communicate(), again.process.returncode) == (("", ""), 0)
    run("verify")


@pytest.mark.skipif(sys.platform != "linux", reason="it changes a running process's limits")
def test_a_full_disk_stores_and_shows_nothing_and_the_same_tap_works_later():
    import resource

    run("do", "seat Ann Bob Cy; hand five-card-draw")
    with command("serve") as served:
        ann = served.phone("Ann")
        before, usual = ann.view, resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.prlimit(served.process.pid, resource.RLIMIT_FSIZE, (0, usual[1]))
        refused = [ann.send("b .10", 2, "tap"), served.tv.ask("/api/seats", {"name": "Bob"})]
        assert [(each.status, each["problem"]["rule"]) for each in refused] == [(503, "database")] * 2
        assert "full" in refused[0]["problem"]["message"]
        assert ann.view == before
        resource.prlimit(served.process.pid, resource.RLIMIT_FSIZE, usual)
        assert ann.send("b .10", 2, "tap").said == "Ann bets $0.10."
        assert served.phone("Bob").play("c")
    assert run_json("status")["pot"] == "0.35"


@posix
def test_a_database_that_is_moved_away_and_put_back(db):
    with hosted(db, "seat Ann Bob Cy; hand five-card-draw") as served:
        moved = db.rename(db.with_name("elsewhere.db"))
        assert served.dealer.send("x", 2).status == 503
        moved.rename(db)
        assert served.dealer.send("x", 2).said == "Ann checks."


def test_a_port_in_use_and_flags_that_need_serve():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use. Choose another" in run("serve", "--port", port, status=2).stderr
    assert "Add --serve" in run("play", "--lan", status=2).stderr


def test_no_other_command_imports_the_server():
    code = "import sys, referee.cli.app, referee.cli.demo, referee.cli.console.loop; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], env=environment(), text=True).split()
    assert not {"referee.web", "starlette", "uvicorn", "segno", "ifaddr"} & set(loaded)


@posix
def test_the_console_runs_beside_the_phones():
    with Terminal("play", "--serve", "--port", 0, rows=60, columns=100) as console:
        shown = console.wait("start again with --lan", prompt=">")
        assert "█" in shown  # the dealer's code
        served = Served(*re.search(r"(http\S+)/dealer#(\w+).*?/table#(\w+)", shown, re.DOTALL).groups())
        console.type("seat Ann Bob Cy; hand five-card-draw", "Ann to act", "Ann>")
        ann, bob, _ = served.phones()
        ann.play("holds Js Jd", "b .10")
        assert "J♠" not in console.wait("Ann bets $0.10.", "Bob>")

        # The dealer is typing Bob's call as Bob taps it. It must not become Cy's.
        console.press("c", prompt="Bob> c")
        bob.play("c")
        console.wait("From Bob's phone", "Cy> c")
        console.type("", "Refused. The table has moved on", "Cy>")
        console.type("f", "Cy folds.", "Ann>")
        assert served.tv.view["next"]["may"][0] == "draw"
        assert "started for session" in served.dealer.act("night")["problem"]["message"]
        console.press("\x04", "Every line is saved")


def test_the_demo_plays_for_whoever_watches_and_leaves_the_database_alone(db):
    with command("demo", "--serve") as served, served.tv.watching() as views:
        assert next(views)["entry"] == 0
        assert [seat["name"] for seat in next(views)["seats"]] == ["Ann", "Bob", "Cy"]
    assert not db.exists()


@pytest.mark.slow
def test_the_served_demo_ends_as_the_typed_one_does():
    with command("demo", "--serve") as served, served.tv.watching() as views:
        assert any(view["screen"]["kill"] for view in views)
        last = next(view for view in views if not any(seat["present"] for seat in view["seats"]))
    assert last["net"] == run_json("demo")["net"]
