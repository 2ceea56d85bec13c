"""Many files in one `check` are shared among the cores, and come out as they do one at a time."""

import subprocess

import pytest
from support import REFEREE, ROOT, environment, run

from referee.app.checking import FOR_A_CORE

HAND = (ROOT / "examples/hand.phh").read_text("utf-8")
TEXTS = {"hand.phh": HAND, "broken.phh": "variant = 'NT'\n", "sheet.txt": "seat Ann Bob\nhand draw\nAnn fold\n"}
PADDING = "# so that the files are worth sharing\n" * (FOR_A_CORE // 100)


@pytest.fixture
def files(tmp_path):
    for name, text in TEXTS.items():
        (tmp_path / name).write_text(text + PADDING, "utf-8")
    (tmp_path / "results.csv").write_text("date,player,net\n2024-03-07,Ann,5\n2024-03-07,Bob,-5\n")
    return [tmp_path / name for name in (*TEXTS, "missing.txt", "results.csv")]


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_each_file_is_reported_in_its_turn(files, flags):
    alone = [run("check", *flags, file, status=None) for file in files]
    together = run("check", *flags, *files, status=2, timeout=120)
    assert together.stdout == "".join(each.stdout for each in alone)
    assert together.stderr == "".join(each.stderr for each in alone)


def test_standard_input_may_be_among_them(files):
    assert "-: 1 hand" in run("check", *files, "-", stdin=HAND, status=2).stdout


def test_a_reader_who_leaves_early_strands_nobody(files):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*REFEREE, "check", *[files[0]] * 4], env=environment(), **pipes) as checking:
        checking.stdout.close()
        assert checking.stderr.read() == b""
