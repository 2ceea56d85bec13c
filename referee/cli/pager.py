"""Long output, a screen at a time. It stays in the scrollback, and needs no other program."""

import os

from prompt_toolkit import Application
from prompt_toolkit.application import get_app_session
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import FormattedTextControl, Layout, Window
from rich.console import Console
from rich.text import Text

from referee.core.words import counted


def page(lines: list[str], console: Console) -> None:
    """Print lines that this console has rendered, until they end or the reader has had enough."""
    os.environ.setdefault("PROMPT_TOOLKIT_NO_CPR", "1")  # some terminals never say where the cursor is
    shown, wanted = 0, _screenful(console)
    with get_app_session().input.raw_mode():  # between screens too, so that a key held down is not echoed
        while wanted:
            for line in lines[shown : shown + wanted]:
                console.print(Text.from_ansi(line), soft_wrap=True)
            shown += wanted
            wanted = _ask(len(lines) - shown, console) if shown < len(lines) else 0


def _screenful(console: Console) -> int:
    return max(1, console.height - 1)


def _ask(left: int, console: Console) -> int:
    """How many more lines to show. It reads keys as the dealer's prompt does, so none is lost between the two."""
    keys = KeyBindings()

    @keys.add(" ")
    @keys.add("pagedown")
    def _screen(event: KeyPressEvent) -> None:
        event.app.exit(result=_screenful(console))

    @keys.add("enter")
    @keys.add("c-j")
    @keys.add("down")
    def _line(event: KeyPressEvent) -> None:
        event.app.exit(result=1)

    @keys.add("q")
    @keys.add("escape", eager=True)
    @keys.add("c-c")
    @keys.add("c-d")
    @keys.add("<sigint>")
    def _stop(event: KeyPressEvent) -> None:
        event.app.exit(result=0)

    @keys.add("<any>")
    @keys.add("<bracketed-paste>")
    def _start_typing(event: KeyPressEvent) -> None:
        """A dealer who goes straight on to the next entry keeps its first letter."""
        event.app.key_processor.feed_multiple(event.key_sequence, first=True)
        event.app.exit(result=0)

    words = f" {counted(left, 'more line')}. Space goes on, and q stops. "
    prompt = Window(FormattedTextControl([("reverse", words)], show_cursor=False), height=1)
    asking: Application[int] = Application(Layout(prompt), key_bindings=keys, erase_when_done=True)
    try:
        return asking.run()
    except EOFError:
        return 0
