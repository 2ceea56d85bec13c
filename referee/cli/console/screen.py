"""The prompt, with the table above it."""

import asyncio
import math
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

from prompt_toolkit import ANSI, PromptSession
from prompt_toolkit.application import get_app, get_app_session
from prompt_toolkit.document import Document
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.shortcuts import CompleteStyle
from rich.console import Group, RenderableType
from rich.rule import Rule

from referee.app.handles import ClockView, Table
from referee.app.questions.status import next_card_blocks, next_words, table_blocks
from referee.app.report import Block, Paragraph
from referee.app.secrecy import dealers_lines
from referee.cli.console.completion import Legal
from referee.cli.render import render
from referee.cli.terminal import console, show
from referee.core.words import printable

_RECALLED = 200
_POLL = 0.2  # seconds between looks for entries from elsewhere
_TIME_TO_NOTICE = 1.5  # seconds. A line that is begun sooner after such an entry was meant for the table before it.


class _News(Exception):
    """Leaves the prompt for a moment, so that these can be printed above it."""


@contextmanager
def keyboard() -> Iterator[None]:
    """Hold the keyboard between prompts too, so that keys typed ahead are neither echoed twice nor lost."""
    os.environ.setdefault("PROMPT_TOOLKIT_NO_CPR", "1")  # some terminals never say where the cursor is
    with get_app_session().input.raw_mode():
        yield


class Screen:
    def __init__(self, table: Callable[[], Table], news: Callable[[], list[Block]] = list) -> None:
        """`news` takes in what was entered from elsewhere, and gives the words for it."""
        self.table = table
        self.news = news
        self.overtaken = False  # the table moved while the last line was being typed, or just before
        self.view = table().view()
        typed = map(printable, dealers_lines(table(), _RECALLED))
        # The table is wiped once a line is typed, so only lines and rulings scroll by.
        self.session: PromptSession[str] = PromptSession(
            history=InMemoryHistory(list(typed)),
            completer=Legal(table),
            complete_style=CompleteStyle.READLINE_LIKE,
            erase_when_done=True,
        )
        self.drawn: dict[tuple[int, int, int | None], ANSI] = {}
        self.rang_for: datetime | None = None
        self.ticked: tuple[int, int] | None = None  # the level and the second that were last drawn

    def read(self) -> str:
        """A line. News from elsewhere is shown as it comes, and whatever was half typed is kept."""
        typed, self.overtaken = Document(), False
        while True:
            self.view = self.table().view()
            self.drawn.clear()
            try:
                return self.session.prompt(
                    self.message,
                    default=typed,
                    refresh_interval=0.25 if self.deadline or self.clock else 0,
                    pre_run=self.start_watching,
                )
            except _News as news:
                typed = self.session.default_buffer.document
                self.overtaken = True
                show(*news.args)

    def start_watching(self) -> None:
        app, began = self.session.app, time.monotonic()

        async def watch() -> None:
            while True:
                await asyncio.sleep(_POLL)
                if not app.is_done and (news := self.news()):
                    app.exit(exception=_News(*news))
                elif not app.current_buffer.text and time.monotonic() - began > _TIME_TO_NOTICE:
                    self.overtaken = False

        app.create_background_task(watch())

    @property
    def deadline(self) -> datetime | None:
        return self.view.turn.deadline if self.view.turn else None

    @property
    def clock(self) -> ClockView | None:
        """A tournament's clock, while it runs."""
        tournament = self.view.tournament
        return tournament.clock if tournament and tournament.clock.since else None

    def keep_time(self) -> None:
        """Draw again at each second of a tournament's clock, and ring at a new level."""
        if not self.clock:
            return
        level, spent = self.clock.reading(datetime.now(UTC))
        if self.ticked and level > self.ticked[0]:
            get_app().output.bell()
        if self.ticked != (level, int(spent)):
            self.ticked = level, int(spent)
            self.drawn.clear()

    def message(self) -> ANSI:
        self.keep_time()
        output, left = get_app().output, None
        if deadline := self.deadline:
            left = max(0, math.ceil((deadline - datetime.now(UTC)).total_seconds()))
            if not left and self.rang_for != deadline:
                self.rang_for = deadline
                output.bell()
        key = (*output.get_size(), left)
        if key not in self.drawn:
            self.drawn[key] = self.draw(*key)
        return self.drawn[key]

    def draw(self, rows: int, columns: int, seconds_left: int | None) -> ANSI:
        view = self.view
        below = next_card_blocks(view)
        if seconds_left is not None:
            below.append(Paragraph(f"{seconds_left} s left to trade" if seconds_left else "Time is up", "warning"))
        below.append(Paragraph(next_words(view), "strong"))
        table, asking = _lines(columns, Rule(style="dim"), render(*table_blocks(view))), _lines(columns, render(*below))
        room = max(2, rows - len(asking) - 2)
        if len(table) > room:
            table = [*table[: room - 1], "  ... `status` shows the rest"]
        who = view.turn.player[:14] if view.turn and view.turn.player else ""
        return ANSI("\n".join([*table, *asking, f"{printable(who)}> "]))


def confirm(question: str) -> str:
    """Ctrl-C and Ctrl-D answer no."""
    try:
        return PromptSession[str]().prompt(printable(question)).strip().lower()
    except (KeyboardInterrupt, EOFError):
        return "n"


def _lines(columns: int, *things: RenderableType) -> list[str]:
    with console().capture() as captured:
        console().print(Group(*things), width=max(20, columns - 1))
    return captured.get().rstrip("\n").split("\n")
