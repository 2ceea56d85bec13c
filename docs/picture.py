"""Draws console.svg by typing a hand into the real console, in a pseudo-terminal."""

import io
import os
import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from rich.console import Console
from rich.terminal_theme import MONOKAI
from rich.text import Text

HERE = Path(__file__).parent
sys.path.insert(0, str(HERE.parent / "tests"))

from terminal import Terminal  # noqa: E402

# Each line, and words that show that it has been answered.
LINES = {
    "seat Ann Bob Cy Dee; hand 666": "Hand 1",
    "9s": "Ann leads",
    "b .10 c c f": "Dee folds",
    "6h": "Bob leads",
    "x": "Bob checks",
    "4s 2h 2d": "Card 2 costs",
    "pay": "Cy pays",
    "x; Kd 9d; x": "Ann checks",
}


def styled(terminal: Terminal) -> Text:
    screen, text = terminal.screen, Text()
    for row in range(screen.cursor.y + 1):
        for cell in (screen.buffer[row][column] for column in range(screen.columns)):
            color = {"default": "", "brown": "yellow"}.get(cell.fg, cell.fg)
            text.append(cell.data, f"{color} {'bold' if cell.bold else ''}".strip())
        text.rstrip()
        text.append("\n")
    text.rstrip()
    return text


def main() -> None:
    os.environ.pop("REFEREE_HOUSE", None)
    with TemporaryDirectory() as scratch, Terminal("play", "--db", Path(scratch) / "night.db") as terminal:
        terminal.wait(prompt=">")
        for line, answer in LINES.items():
            terminal.type(line, answer)
        terminal.wait(prompt="Bob>")
        console = Console(record=True, width=80, file=io.StringIO())
        console.print(styled(terminal))
    svg = console.export_svg(title="referee play", theme=MONOKAI)
    # Without the web fonts, the picture fetches nothing.
    (HERE / "console.svg").write_text(re.sub(r"@font-face \{.*?\}", "", svg, flags=re.DOTALL), encoding="utf-8")


if __name__ == "__main__":
    main()
