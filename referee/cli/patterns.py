"""What a Windows shell leaves to each program: `*.phh`, `~` and `%TEMP%`."""

import glob
import os
from itertools import pairwise

_FILE_COMMANDS = ("check", "import", "backup")
_FILE_FLAGS = ("--db", "--house", "-o", "--output")


def expand_files(args: list[str]) -> list[str]:
    """Expands only the names of files. Typer would expand every word, though `c*` is a call and `??` is a card."""
    expanded = args[:1]
    for before, word in pairwise(args):
        is_file = before in _FILE_FLAGS or (args[0] in _FILE_COMMANDS and before != "--session")
        expanded += _matches(word) if is_file and not word.startswith("-") else [word]
    return expanded


def _matches(word: str) -> list[str]:
    if os.path.lexists(word):  # such as `night [2].txt`
        return [word]
    pattern = os.path.expandvars(os.path.expanduser(word))  # noqa: PTH111 - Path.expanduser raises on an unknown user
    return sorted(glob.glob(pattern, recursive=True)) or [pattern]  # noqa: PTH207 - Path.glob takes no absolute pattern
