"""The live table: from a tap to the last of twelve screens, memory over a night, and the dealer's taps."""

import json
import socket
import subprocess
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from itertools import count, cycle, islice
from pathlib import Path
from random import Random
from statistics import fmean, quantiles
from typing import Any, BinaryIO

from benchmarks.console import _typed
from benchmarks.measuring import Row, within
from referee import Table
from referee.analysis.random_play import RandomDealer
from referee.cli.console.commands import Commands
from referee.core.verbs import Verb
from referee.journal.journal import Journal
from referee.journal.session import Session

NAMES = ("Ann", "Bob", "Cy", "Dee", "Eve", "Fred", "Gus", "Hal", "Ike", "Jo")
GAMES = ("666", "holdem", "five-card-draw", "seven-card-stud", "guts")
FEW, MANY = 10, 100_000
TAPS = 600
NIGHT = 6 * 3600 // 4  # lines: one every four seconds
TAPS_AIMED_AT = 90


class Screens:
    """A server in a process of its own. Ten phones, the dealer and the TV are connected to it."""

    def __init__(self, server: "subprocess.Popen[bytes]") -> None:
        assert server.stdout
        ready = json.loads(server.stdout.readline())
        self.pid, self.port, self.dealer = server.pid, int(ready["url"].rpartition(":")[2]), ready["dealer_key"]
        self.connection, self.ids = HTTPConnection("127.0.0.1", self.port), count()
        self.keys = [self.post("/api/seats", name=name)["key"] for name in NAMES] + [self.dealer, ready["table_key"]]
        self.streams = [self.watch(key) for key in self.keys]
        self.entry = json.loads(self.next_view(self.streams[0])[5:])["entry"]
        for stream in self.streams[1:]:
            self.next_view(stream)

    def post(self, path: str, **body: object) -> Any:
        self.connection.request("POST", path, json.dumps(body), {"Authorization": f"Bearer {self.dealer}"})
        return json.loads(self.connection.getresponse().read())

    def watch(self, key: str) -> BinaryIO:
        with socket.create_connection(("127.0.0.1", self.port)) as connection:
            connection.sendall(
                f"GET /api/events HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {key}\r\n\r\n".encode()
            )
            return connection.makefile("rb")

    def next_view(self, stream: BinaryIO) -> bytes:
        return next(line for line in stream if line.startswith(b"data:"))

    def reconnect(self, screen: int) -> None:
        self.streams[screen].close()
        self.streams[screen] = self.watch(self.keys[screen])
        self.next_view(self.streams[screen])

    def tap(self, line: str) -> float:
        """Seconds by the clock, until every screen has the whole of the new view."""
        start = time.perf_counter()
        answer = self.post("/api/lines", line=line, after=self.entry, id=next(self.ids))
        views = [self.next_view(stream) for stream in self.streams]
        took = time.perf_counter() - start
        self.entry = answer["view"]["entry"]
        assert all(view.startswith(b'data: {"entry":%d,' % self.entry) for view in views)
        return took

    @property
    def megabytes(self) -> float:
        return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(self.pid)])) / 1024


@contextmanager
def _served(db: Path) -> Iterator[Screens]:
    command = [sys.executable, "-m", "referee", "serve", "--port", "0", "--json", "--db", str(db)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            yield Screens(server)
        finally:
            server.terminate()


def rows(scratch: Path) -> Iterator[Row]:
    yield from _speed(scratch)
    yield from _stalling(scratch)
    yield from _memory(scratch)
    yield from _dealers_taps()


def _speed(scratch: Path) -> Iterator[Row]:
    lines = _lines(TAPS)
    typed_db, short_db, long_db = (
        _filled(scratch / f"live-{name}.db", hands) for name, hands in (("typed", FEW), ("short", FEW), ("long", MANY))
    )
    with Journal(typed_db) as journal, _served(short_db) as short, _served(long_db) as long:
        console = Commands(Session.open(journal, None))
        console_line, few, many = _slow_ends([_typed(console, line), short.tap(line), long.tap(line)] for line in lines)
    yield within("A tap to the last of 12 screens, 95th percentile", few, "a console line", console_line, 10)
    yield within(f"The same after {MANY:,} hands", many, f"after {FEW}", few, 1.5)


def _stalling(scratch: Path) -> Iterator[Row]:
    """A short run, since the server drops a stalled screen after half a minute."""
    lines = _lines(TAPS // 4)
    free_db, held_db = (_filled(scratch / f"live-{name}.db", FEW) for name in ("free", "held"))
    with _served(free_db) as free, _served(held_db) as held, closing(held.watch(held.dealer)):  # and never read
        for screens in (free, held):
            for _ in range(40):  # enough to fill all that the system will hold for it
                screens.tap(f"note {'♠' * 3900}")
            for _ in NAMES:  # the notes go out of sight, and the deal comes round again
                screens.tap("hand holdem; " + "f " * 9)
        without, stalled = _slow_ends([free.tap(line), held.tap(line)] for line in lines)
    yield within("The same with a screen that has stalled", stalled, "without", without, 1.5)


def _slow_ends(times: Iterable[list[float]]) -> list[float]:
    """The 95th percentile of each column."""
    return [quantiles(column, n=20)[-1] for column in zip(*times, strict=True)]


def _memory(scratch: Path) -> Iterator[Row]:
    lines = _lines(NIGHT)
    with _served(_filled(scratch / "live-night.db", FEW)) as screens:
        for number, line in enumerate(lines, 1):
            screens.tap(line)
            if number % 3 == 0:
                screens.reconnect(number // 3 % len(screens.streams))
            if number == NIGHT // 6:
                early = screens.megabytes
        late = screens.megabytes
    work = f"Memory after a night of {NIGHT:,} lines and {NIGHT // 3:,} reconnections"
    yield Row(
        work,
        f"{late:.0f} MB",
        f"after an hour: {early:.0f} MB",
        f"{late / early:.2f}x",
        "at most 1.1x",
        late <= 1.1 * early,
    )


def _dealers_taps() -> Iterator[Row]:
    hands = [_taps_in_a_hand(Random(seed)) for seed in range(200)]
    with_phones, without = (fmean(each) for each in zip(*hands, strict=True))
    most = f"{with_phones:.0f} (most: {max(hand[0] for hand in hands)})"
    against = f"without: {without:.0f} (most: {max(hand[1] for hand in hands)})"
    work = "The dealer's taps in a six-handed hand of 666, with phones"
    yield Row(work, most, against, "", f"under {TAPS_AIMED_AT}", with_phones < TAPS_AIMED_AT)


def _taps_in_a_hand(random: Random) -> tuple[int, int]:
    """One for the deal, and one for each card. Without phones, also one for each move, and never `All call`."""
    table, dealer = Table(), RandomDealer(random)
    table.enter(f"seat {' '.join(NAMES[:6])}; hand 666")
    while table.engine.play:
        table.enter(dealer.line(table))
    entries = [event.entry for event in table.record.events(3)]
    cards = sum(len(entry.cards) for entry in entries if entry.verb is Verb.UP)
    return 1 + cards, 1 + cards + sum(1 for entry in entries if entry.verb is not Verb.UP)


def _seated(hands: int) -> Table:
    table = Table()
    table.enter(f"seat {' '.join(NAMES[:2])}")
    for _ in range(hands):
        table.enter("hand holdem; f")
    table.enter(f"seat {' '.join(NAMES[2:])}")
    return table


def _filled(path: Path, hands: int) -> Path:
    with Journal(path, create=True) as journal:
        Session.store(journal, None, _seated(hands))
    return path


def _lines(how_many: int) -> list[str]:
    """One move to a line, as buttons send them. As many are dealt in as each game takes."""

    def played() -> Iterator[str]:
        table, dealer, games = _seated(FEW), RandomDealer(Random(1)), cycle(GAMES)
        while True:
            line = dealer.line(table) if table.engine.play else _deal(table, next(games))
            table.enter(line)
            yield line

    return list(islice(played(), how_many))


def _deal(table: Table, game: str) -> str:
    if table.engine.pot:
        return "chop"
    left_out = NAMES[min(table.book.game(game).file.players[1], len(NAMES)) :]
    return f"hand {game} without {' '.join(left_out)}" if left_out else f"hand {game}"
