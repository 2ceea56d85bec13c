"""From the one thread that keeps the table to any number of screens, none of which can hold up another."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import TypeVar

from referee.app.handles import Asked, Viewer, odds_view
from referee.app.live.table import LiveTable
from referee.core.errors import Refusal

T = TypeVar("T")

_POLL = 0.2  # seconds between looks for entries from elsewhere
HEARTBEAT = 4  # seconds. A page that hears nothing for much longer knows that it is out of touch.


class _Outdated(Exception):
    """The table has moved on from the odds that are being worked out."""


class Broadcast:
    """There are no queues. A screen is sent the latest view when it is ready for one, and misses those between."""

    def __init__(self, live: LiveTable) -> None:
        self.live = live
        self.closed = False
        self.stuck = False  # a fault keeps the views behind the record, so no screen may take them for current
        self._keeper = ThreadPoolExecutor(1, "table")
        self._announced = live.views
        self._changed = asyncio.Event()

    def viewer(self, key: str) -> Viewer | None:
        """A seat's key is no good once the seat is released, or taken off the record."""
        viewer = self.live.keys.viewer(key)
        return viewer if viewer in self.live.views else None

    async def run(self, work: Callable[[], T]) -> T:
        """Work on the table in turn with all other work, and then tell the screens of any change."""
        try:
            return await asyncio.get_running_loop().run_in_executor(self._keeper, work)
        finally:
            if self.live.views is not self._announced:
                self._announced = self.live.views
                self._wake()

    def _wake(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    async def watch_the_file(self) -> None:
        while not self.closed:
            try:
                with suppress(Refusal):  # the next request meets the same one, and its sender is told
                    await self.run(self.live.refresh)
                self.stuck = False
            except Exception:
                self.stuck = True
                self._wake()
            await asyncio.sleep(_POLL)

    async def work_out_odds(self) -> None:
        """On a thread of their own, so that no tap waits for them."""
        while not self.closed:
            changed = self._changed
            if asked := self.live.odds_wanted:
                with suppress(Exception):  # the screens do without
                    odds = await asyncio.to_thread(odds_view, asked, pause=partial(self._give_way, asked))
                    await self.run(partial(self.live.show_odds, asked, odds))
            await changed.wait()

    def _give_way(self, asked: Asked) -> None:
        if self.closed or self.live.odds_wanted is not asked:
            raise _Outdated
        self._keeper.submit(lambda: None).result()  # waits for any line that is being entered

    async def events(self, key: str) -> AsyncIterator[bytes]:
        """Server-sent events, for as long as the key is good. Each comment is the server's clock, for timers."""
        sent, beat = b"", -float(HEARTBEAT)
        while not (self.closed or self.stuck) and (viewer := self.viewer(key)):
            changed, view = self._changed, self.live.views.get(viewer, sent)
            if view != sent:
                sent = view
                yield b"data: %b\n\n" % view
            if time.monotonic() - beat >= HEARTBEAT:
                beat = time.monotonic()
                yield b": %.3f\n\n" % time.time()
            with suppress(TimeoutError):
                async with asyncio.timeout(beat + HEARTBEAT - time.monotonic()):
                    await changed.wait()

    def close(self) -> None:
        self.closed = True
        self._wake()

    def join(self) -> None:
        """Wait for a line that is being stored."""
        self._keeper.shutdown(cancel_futures=True)
