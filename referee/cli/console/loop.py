"""Reading lines, from the dealer or from a pipe, until there are no more."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import TYPE_CHECKING

from referee.app.cautions import YES
from referee.app.handles import IDLE, Journal, Moved, Session, Unusable, problem
from referee.app.opening import START_ANYWAY, idle_words, start, stored, to_write, unfinished
from referee.app.recording import hangs_on_the_turn, last_entries, news_blocks
from referee.app.report import Block, Paragraph
from referee.cli.console import asking
from referee.cli.console.commands import Commands
from referee.cli.console.screen import Screen, confirm, keyboard
from referee.cli.terminal import paging, say, show, show_json, warn
from referee.core.errors import Refusal
from referee.core.files import read_lines
from referee.core.words import counted

if TYPE_CHECKING:
    from referee.cli.serving import Serve


def run_console(
    journal: Journal, name: str | None, house: str | None, *, as_json: bool, serve: "Serve | None" = None
) -> int:
    """Returns the exit status."""
    piped = as_json or not (sys.stdin.isatty() and sys.stdout.isatty())
    session, started = to_write(journal, name, house)
    if piped:
        if started:
            (warn if as_json else say)(f"Started session {session.name}.")
        with _beside(session, serve) as session:
            return _from_pipe(Commands(session, as_json=as_json))
    with keyboard():
        if name is None and _wants_a_new_night(session):
            session, rules = start(journal, None, house, warn)
            _greet(session, started=True)
            say(rules)
        else:
            _greet(session, started=started)
        with _beside(session, serve) as session:
            commands = Commands(session)
            _at_the_table(commands, Screen(lambda: commands.session.table, lambda: _look_for_news(commands.session)))
    say("Every line is saved. `referee play` goes on from here, and `referee ledger` settles up.")
    return 0


@contextmanager
def _beside(session: Session, serve: "Serve | None") -> Iterator[Session]:
    """The session to type into, with the live table running beside it if that was asked for."""
    if serve is None:
        yield session
        return
    from referee.cli.serving import served

    session = stored(session)
    with served(session, serve, pinned=True):
        yield session


def _look_for_news(session: Session) -> list[Block]:
    try:
        missed = session.catch_up()
    except Unusable:  # it is looked at again in a moment, and the next line is told what is wrong
        return []
    return news_blocks(session.table, missed) if missed else []


def _wants_a_new_night(session: Session) -> bool:
    idle = datetime.now(UTC) - (session.table.time or session.started)
    if not len(session.table.record) or idle <= IDLE:
        return False
    since = f"Session {session.name} has been idle for {idle_words(idle)}."
    if trouble := unfinished(session):
        say(f"{since} {trouble}")
        return confirm(f"{START_ANYWAY} (y/N) ") in YES
    return confirm(f"{since} Start a new one? (Y/n) ") in ("", *YES)


def _greet(session: Session, *, started: bool) -> None:
    hint = "`help` lists the entries, Tab completes, Ctrl-D leaves."
    say(f"{'Started' if started else 'Resumed'} session {session.name}. {hint}")
    if record := session.table.record:
        say("The last line stored:")
        show(last_entries(session.table, len(record) - record.event(len(record)).line + 1))


def _at_the_table(commands: Commands, screen: Screen) -> None:
    offered = asking.offer_last_seats(commands.session)
    while True:
        try:
            lines = [line for line in screen.read().splitlines() if line.strip()]  # a paste may hold several
            if offered and commands.is_at_the_start and " ".join(lines).strip().lower() in YES:
                lines = [offered]
            while lines:
                line = lines.pop(0)
                if commands.leaves(line):
                    return
                if not _take(commands, line, overtaken=screen.overtaken):
                    break
            if lines:
                say(f"Not taken: the {counted(len(lines), 'line')} pasted after it. Up recalls the paste.")
        except KeyboardInterrupt:
            continue
        except EOFError:
            return


def _take(commands: Commands, line: str, *, overtaken: bool) -> bool:
    show(Paragraph(f"> {line}", "strong"))
    session = commands.session
    try:
        if overtaken and not commands.question(line) and hangs_on_the_turn(session.table, line):
            raise Moved([])
        if commands.question(line):
            with paging():
                commands.take(line)
        elif line := asking.as_meant(session, line):
            seated = list(session.table.names.values())
            commands.record(line)
            asking.about_newcomers(session, seated)
        else:
            say("Nothing was recorded.")
    except Refusal as refusal:
        if isinstance(refusal, Moved):
            refusal.add_hint("Up recalls it.")
        show(Paragraph(f"Refused. {refusal.message}", "red"))
        return False
    return bool(line)


def _from_pipe(commands: Commands) -> int:
    worst = 0
    for number, line in enumerate(read_lines(sys.stdin.buffer), 1):
        if commands.leaves(line):
            break
        try:
            if line.strip():
                commands.take(line)
        except Refusal as refusal:
            worst = max(worst, refusal.status)
            warn(f"Line {number}: {refusal.message}")
            if commands.as_json:
                show_json(commands.session.table.status() | {"problem": problem(refusal, number)})
            if refusal.rule == "rules_file":  # the rest would be played under the wrong rules
                break
        sys.stdout.flush()
    return worst
