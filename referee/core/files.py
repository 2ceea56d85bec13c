"""Users' files: read however they were saved, and written whole or not at all."""

import codecs
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

from referee.core.errors import Unreadable
from referee.core.words import printable

# UTF-32's mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_LONG_LINE = 2**16
_PLAIN = str.maketrans("“”„«»‘’\u00a0\u202f\u2007", '"""""\'\'   ', "\ufeff\u200b")


def plain(text: str) -> str:
    """The text without the curly quotes and odd spaces that phones and word processors put in."""
    return text if text.isascii() else text.translate(_PLAIN)


def read_text(path: Path, limit: int) -> str:
    try:
        with path.open("rb") as stream:
            return read_stream(stream, str(path), limit)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise Unreadable(
            f"Cannot read {printable(str(path))}: {cause}.", "Check the file's name.", rule="file"
        ) from None


def read_stream(stream: BinaryIO, name: str, limit: int) -> str:
    """At most `limit` bytes as text, with every line ending in a plain newline."""
    data = bytearray()
    while len(data) <= limit and (chunk := stream.read(2**20)):
        data += chunk
    if len(data) > limit:
        size = f"{limit // 2**20} MB" if limit >= 2**20 else f"{limit // 2**10} KB"
        raise Unreadable(
            f"{printable(name)} is past the limit of {size} for such a file.", "Make it shorter.", rule="limit"
        )
    return decode(data, name).replace("\r\n", "\n").replace("\r", "\n")


@contextmanager
def drafting(target: Path, *, replace: bool) -> Iterator[Path]:
    """Yields a file to write, which becomes the target only when it is whole."""
    with TemporaryDirectory(prefix=".referee-", dir=target.parent) as folder:
        draft = Path(folder, "draft")
        yield draft
        if not replace:
            target.touch(exist_ok=False)  # fails if another took the name meanwhile
        with suppress(OSError):  # there may be no file yet, and not every disk has modes
            shutil.copymode(target, draft)
        draft.replace(target)


def read_lines(stream: BinaryIO) -> Iterator[str]:
    """Each line as soon as it arrives. One that is far too long is cut short, but is still too long to be taken."""
    for raw in iter(partial(stream.readline, _LONG_LINE), b""):
        if _encodings(raw)[0].startswith(("utf-16", "utf-32")):  # a newline is more than one byte there
            yield from read_stream(BytesIO(raw + stream.read(2**27)), "The input", 2**27).split("\n")
            return
        rest = raw
        while len(rest) == _LONG_LINE and not rest.endswith(b"\n"):
            rest = stream.readline(_LONG_LINE)
        try:
            line = decode(raw, "")
        except Unreadable:
            line = raw.decode(errors="surrogateescape")  # which the notation refuses, and goes on
        yield from line.rstrip("\r\n").split("\r")


def decode(data: bytes | bytearray, name: str) -> str:
    for encoding in _encodings(data):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise Unreadable(f"{printable(name)} is not a text file.", "Save it as plain text in UTF-8.", rule="file")


def _encodings(data: bytes | bytearray) -> list[str]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return [encoding]
    start = data[:200]
    if start.count(0) > len(start) // 4:  # UTF-16 with no mark: every other byte of Latin text is zero
        return ["utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"]
    return ["utf-8", "cp1252"]
