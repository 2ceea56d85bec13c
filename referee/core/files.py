"""Users' files, read however they were saved."""

import codecs
import warnings
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from io import BytesIO, StringIO
from pathlib import Path
from typing import BinaryIO

from referee.core.errors import Unreadable
from referee.core.words import printable, quote

# UTF-32's mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_LONG_LINE = 2**16
_LONG_PIPE = 2**27
_PIPE = "Standard input"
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
    try:
        return _decode(data, name)
    except UnicodeDecodeError as error:
        tried = "UTF-8 or Windows-1252" if error.encoding == "charmap" else error.encoding.upper()
        cause = f"{printable(name)} is not a text file in {tried}."
        raise Unreadable(cause, "Save it as plain text in UTF-8.", rule="file") from None


def read_lines(stream: BinaryIO) -> Iterator[str]:
    """Each line as soon as it arrives. One that is far too long is cut short, but is still too long to be taken."""
    lines = _LineDecoder(_PIPE)
    for raw in iter(partial(stream.readline, _LONG_LINE), b""):
        # In these, `readline` does not find the end of a line.
        if _marked(raw) not in (None, "utf-8-sig") or (len(raw) == _LONG_LINE and b"\r" in raw):
            yield from read_stream(BytesIO(raw + stream.read(_LONG_PIPE)), _PIPE, _LONG_PIPE).split("\n")
            return
        rest = raw
        while len(rest) == _LONG_LINE and not rest.endswith(b"\n"):
            rest = stream.readline(_LONG_LINE)
        for line in raw.removeprefix(codecs.BOM_UTF8).splitlines():
            try:
                yield lines.decode(line)
            except UnicodeDecodeError:
                yield line.decode(errors="surrogateescape")  # which the notation refuses, and goes on


class _LineDecoder:
    """UTF-8, or Windows-1252 for a line that is not. Nothing in a file can confirm that, so the reader is warned."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.number = 0
        self.warned = False

    def decode(self, raw: bytes) -> str:
        self.number += 1
        with suppress(UnicodeDecodeError):
            return raw.decode()
        line = raw.decode("cp1252")
        if not self.warned:
            self.warned = True
            sample = " ".join(word for word in line[:_LONG_LINE].rstrip("\n").split(" ") if not word.isascii())
            assumed = f"This is not UTF-8, so it and any line like it are read as Windows-1252: {quote(sample)}."
            advice = "If that looks wrong, save the file as UTF-8."
            warnings.warn(f"{printable(self.name)}, line {self.number}: {assumed} {advice}", UnicodeWarning, 2)
        return line


def _decode(data: bytearray, name: str) -> str:
    encoding = _marked(data)
    try:
        return data.decode(encoding or "utf-8").replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError:
        if encoding:
            raise
    # Line by line, so that a line pasted in from an old file does not garble the rest.
    text = StringIO()
    text.writelines(map(_LineDecoder(name).decode, BytesIO(data.replace(b"\r\n", b"\n").replace(b"\r", b"\n"))))
    return text.getvalue()


def _marked(data: bytes | bytearray) -> str | None:
    """The encoding that the first bytes give away, if they do."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    start = data[:200]
    if start.count(0) > len(start) // 4:  # UTF-16 with no mark: every other byte of Latin text is zero
        return "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    return None
