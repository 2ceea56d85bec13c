"""What the console does with a line: answers it as a question, or records it."""

from referee.app import Audience, Records, answer, parse_question
from referee.app.blocks import rulings_block
from referee.app.game_files import with_the_file_read
from referee.app.handles import Moved, Session
from referee.app.opening import reopened, unfinished
from referee.app.recording import asked_by, news_blocks
from referee.cli.console.help import help_card
from referee.cli.terminal import progress, say, show, show_json, tell
from referee.core.errors import Unreadable

_LEAVE = ("quit", "exit")
_HELP = ("help", "?")
_COMMANDS = ("backup", "import", "new")
_NIGHTS = ("reopen", "tonight")


class Commands:
    def __init__(self, session: Session, *, as_json: bool = False) -> None:
        self.tonight = session
        self.session = session  # or an earlier night, while one is reopened
        self.as_json = as_json

    @property
    def is_at_the_start(self) -> bool:
        return self.session is self.tonight and not len(self.session.table.record)

    def question(self, line: str) -> str | None:
        """The console's own word that starts the line, unless the line is play."""
        return asked_by(self.session, line, also=(*_LEAVE, *_HELP, *_COMMANDS, *_NIGHTS))

    def leaves(self, line: str) -> bool:
        """`quit` alone must work even when the database does not."""
        return line.strip().lower() in _LEAVE

    def take(self, line: str) -> None:
        word = self.question(line)
        if word is None:
            return self.record(line)
        if word in _LEAVE:
            raise Unreadable(f"`{word}` takes no words.", "Type it alone to leave.", rule="usage")
        if word in _COMMANDS:
            advice = f"Leave with Ctrl-D, and run `referee {word}`."
            raise Unreadable("That is a command of its own.", advice, rule="usage")
        if self.as_json:
            advice = "Ask with a command, as in `referee why --json`."
            raise Unreadable("With --json the console only records.", advice, rule="usage")
        if word in _NIGHTS:
            return self._go_to(word, "".join(line.split(maxsplit=1)[1:]).strip().strip('"'))
        if missed := self.session.catch_up():
            show(*news_blocks(self.session.table, missed))
        question = parse_question(line)
        if question is None:
            return show(help_card(" ".join(line.partition("#")[0].split()[1:])))
        return tell(answer(Records.at(self.session, progress), Audience.TERMINAL, question))

    def _go_to(self, word: str, name: str) -> None:
        """Reopen an earlier night, or come back. The TV and the phones stay with tonight."""
        if (word == "reopen") != bool(name):
            advice = "`sessions` lists the nights."
            raise Unreadable("Type `reopen` and a night's name, or `tonight` alone.", advice, rule="usage")
        self.session = reopened(self.tonight, name) if name else self.tonight
        self.session.catch_up()
        if self.session is self.tonight:
            say(f"This is tonight's session, {self.session.name}.")
        else:
            sentences = f"Reopened {self.session.name}.", unfinished(self.session), self._way_back()
            say(" ".join(filter(None, sentences)))

    def _way_back(self) -> str:
        return f"`tonight` goes back to {self.tonight.name}."

    def record(self, line: str) -> None:
        try:
            line = with_the_file_read(line, self.session.table.book)
            rulings = self.session.enter(line, if_unchanged=True)
        except Moved as moved:
            if moved.missed and not self.as_json:
                show(*news_blocks(self.session.table, moved.missed))
            raise
        if self.as_json:
            show_json(self.session.table.status())
        elif rulings:
            show(rulings_block(rulings))
            if self.session is not self.tonight:
                say(f"That went into {self.session.name}. {self._way_back()}")
