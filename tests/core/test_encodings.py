"""Text is read rightly, or the reader is told which encoding was assumed."""

from io import BytesIO

import pytest
from support import ROOT, run

from referee import Refusal
from referee.core.files import read_lines, read_stream


def as_a_file(data):
    return read_stream(BytesIO(data), "night.txt", 2**20).splitlines()


def as_a_pipe(data):
    return list(read_lines(BytesIO(data)))


@pytest.mark.parametrize("read", [as_a_file, as_a_pipe])
@pytest.mark.parametrize("ending", [b"\n", b"\r\n", b"\r"])
@pytest.mark.parametrize(
    ("saved", "lines", "sample"),
    [
        (["seat José".encode(), b"# caf\xe9", b"# th\xe9"], ["seat José", "# café", "# thé"], "café"),
        ([b"seat Bob", "seat “JOSÉ”".encode("cp1252")], ["seat Bob", "seat “JOSÉ”"], "“JOSÉ”"),
        ([b"", "seat Иван".encode("cp1251")], ["", "seat Èâàí"], "Èâàí"),
        ([b"", "seat José".encode("mac-roman")], ["", "seat JosŽ"], "JosŽ"),
    ],
)
def test_a_line_that_is_not_utf8_is_windows_1252_with_one_warning(read, ending, saved, lines, sample):
    with pytest.warns(UnicodeWarning, match=f"line 2: .*Windows-1252: `{sample}`") as warned:
        assert read(ending.join(saved)) == lines
    assert len(warned) == 1


@pytest.mark.parametrize(
    ("saved", "tried"),
    [
        ("seat François".encode("mac-roman"), "UTF-8 or Windows-1252"),
        ("seat José".encode("utf-8-sig") + b"\xe9", "UTF-8"),
        ("seat José".encode("utf-16")[:-1], "UTF-16-LE"),
    ],
)
def test_what_cannot_be_read_names_what_was_tried(saved, tried):
    with pytest.raises(Refusal, match=f"night.txt is not a text file in {tried}\\. Save it"):
        as_a_file(saved)


def test_a_long_pipe_with_old_mac_line_endings_loses_no_line():
    assert as_a_pipe(b"note a\r" * 20_000).count("note a") == 20_000


def test_the_command_warns_of_each_kind_of_file_and_of_no_utf8_one(tmp_path):
    files = {"night.txt": b"seat Ann", "house.yaml": b"ante: 1", "hand.phh": (ROOT / "examples/hand.phh").read_bytes()}
    for encoding, warned in (("utf-8", []), ("cp1252", list(files))):
        for name, data in files.items():
            (tmp_path / name).write_bytes("# café\n".encode(encoding) + data)
        said = run("check", "night.txt", "hand.phh", "--house", "house.yaml", "--json", cwd=tmp_path).stderr
        assert [line.partition(", line 1: This is not UTF-8")[0] for line in said.splitlines()] == warned
