"""The kinds of file that `check` and `import` take, each known by what it holds."""

import re
import sys
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from typing import BinaryIO, NamedTuple

from referee.core.errors import Unreadable
from referee.core.files import read_stream
from referee.core.words import listed, printable
from referee.formats import sheets
from referee.formats.phh.document import looks_like_phh

_GLANCE = 2**20  # bytes
_HEADINGS = 4096  # characters, within which a file's headings or its first hand begin
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_SPREADSHEETS = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods", ".numbers")
_SHEET = re.compile(r"(?:\s*+#(?!\|).*+)*+\s*+(?:#\| house rules|seat [^,;|\t\n]++\n)")
_LOG = re.compile(r'^"?entry *"?[,;\t] *"?at\b', re.IGNORECASE | re.MULTILINE)

# Other sites' hand histories, by how a line near the top begins.
_NOT_READ = {
    "a PokerStars": r"PokerStars (?:[\w ]{1,20} )?(?:Hand|Game|Tournament) #",
    "a GGPoker": r"(?:GG)?Poker Hand #\w+:",
    "a Full Tilt": r"Full ?Tilt ?Poker Game #",
    "an 888poker": r"\*{5} (?:888|Pacific|Cassava)[\w. ]{0,20} Hand History",
    "a partypoker": r"\*{5} Hand History [Ff]or Game",
    "a Winamax": r"Winamax Poker - ",
    "an Ignition or Bovada": r"(?:Ignition|Bovada|Bodog)[\w.]{0,10} Hand #",
    "an Americas Cardroom": r"Game started at: \d|(?:Game )?Hand #\d+ - (?:Tournament|Holdem|Omaha)",
    "a CoinPoker": r"CoinPoker Hand #",
    "a Unibet": r"Unibet Hand #|Game #\d+: Table ",
    "an iPoker": r"(?:<\?xml[^>]{0,80}>)?<session sessioncode=|GAME #\d+:? (?:Version|Texas|Omaha)",
    "a Poker Mavens": r"Hand #\d+-\d+ - \d{4}-",
    "an Open Hand History": r'\{?\s{0,20}"ohh"\s{0,5}:',
    "a PokerNow JSON": r'\{?\s{0,20}"generatedAt"\s{0,5}:',
}


class Glance(NamedTuple):
    """The start of a file."""

    name: str  # in lower case
    data: bytes
    text: str  # good enough to know the format by, whatever its encoding


class Reader(NamedTuple):
    title: str
    knows: Callable[[Glance], bool]
    limit: int  # bytes


def _is_phh(start: Glance) -> bool:
    return looks_like_phh(start.text) or start.name.endswith((".phh", ".phhs"))


def _is_log(start: Glance) -> bool:
    return bool(_LOG.search(start.text[:_HEADINGS]))


def _is_results(start: Glance) -> bool:
    if _SHEET.match(start.text):
        return False
    if start.data.startswith((_ZIP, _OLD_OFFICE)) or start.name.endswith(_SPREADSHEETS):
        return True
    rows = start.text[:_HEADINGS].rpartition("\n")[0]
    if not re.search("[,;|\t]", rows):
        return False
    # These are slow to load, and most files that are checked are sheets.
    from referee.formats.results.places import look_like_places
    from referee.formats.results.reading import look_like_results

    try:
        return look_like_results(rows) or look_like_places(rows)
    except Unreadable:
        return False


POKER_NOW = Reader("PokerNow logs", _is_log, 50 * 2**20)
PHH = Reader("PHH hand histories", _is_phh, sheets.MAX_BYTES)
RESULTS = Reader("CSV or xlsx results", _is_results, 20 * 2**20)
SHEET = Reader("Referee's own sheets", lambda _: True, sheets.MAX_BYTES)

READERS = (POKER_NOW, PHH, RESULTS, SHEET)  # the first that knows a file reads it


class InputFile(NamedTuple):
    """A file whose reader is chosen, and which is within that reader's limit."""

    path: str  # as it was given, or `-`
    reader: Reader
    stream: BinaryIO

    @property
    def name(self) -> str:
        return name_of(self.path)

    @property
    def title(self) -> str:
        """Its name with no folder or ending, which may give a night its name or its date."""
        return "" if self.path == "-" else Path(self.path).stem

    def data(self) -> bytes:
        with self.stream:
            return self.stream.read(self.reader.limit + 1)

    def text(self) -> str:
        with self.stream:
            return read_stream(self.stream, self.name, self.reader.limit)


def name_of(path: str) -> str:
    return "Standard input" if path == "-" else path


def open_input(path: str) -> InputFile:
    """Open a file, or standard input for `-`, and choose its reader. Only its start is read."""
    name = printable(name_of(path))
    try:
        stream = _rewindable(path)
        data = stream.read(_GLANCE)
        size = stream.seek(0, 2)
        stream.seek(0)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise Unreadable(f"Cannot read {name}: {cause}.", "Check the file's name.", rule="file") from None
    text = data.replace(b"\0", b"").decode(errors="ignore").replace("\r\n", "\n").replace("\r", "\n")
    try:
        reader = _reader_for(Glance(path.lower(), data, text.lstrip("\ufeff")), name)
        if size > reader.limit:
            cause = f"{name} is past the limit of {reader.limit // 2**20} MB for {reader.title}."
            raise Unreadable(cause, "Split it up.", rule="limit")
    except Unreadable:
        stream.close()
        raise
    return InputFile(path, reader, stream)


def _rewindable(path: str) -> BinaryIO:
    most = max(reader.limit for reader in READERS) + 1
    if path == "-":
        return BytesIO(sys.stdin.buffer.read(most))
    if Path(path).is_file():
        return Path(path).open("rb")
    with Path(path).open("rb") as pipe:
        return BytesIO(pipe.read(most))


def _reader_for(start: Glance, name: str) -> Reader:
    reader = next(reader for reader in READERS if reader.knows(start))
    if reader not in (RESULTS, SHEET) or _SHEET.match(start.text):
        return reader
    for site, opening in _NOT_READ.items():
        if re.search(rf"^[ \t]*+(?:{opening})", start.text[:_HEADINGS], re.MULTILINE):
            cause = f"{name} is {site} hand history, which Referee does not read."
            raise Unreadable(cause, f"It reads {listed(each.title for each in READERS)}.", rule="file")
    return reader
