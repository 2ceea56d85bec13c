"""The real console in a real pseudo-terminal, and the screen that it draws."""

import time

import pexpect
import pyte
from support import REFEREE, environment


class Terminal:
    def __init__(self, *args, rows=24, columns=80):
        env = environment(TERM="xterm-256color", COLUMNS=str(columns), LINES=str(rows))
        env.pop("NO_COLOR", None)
        self.child = pexpect.spawn(REFEREE[0], [*REFEREE[1:], *map(str, args)], env=env, dimensions=(rows, columns))
        self.screen = pyte.Screen(columns, rows)
        self.stream = pyte.ByteStream(self.screen)
        self.raw = b""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.child.close(force=True)

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display).rstrip()

    def wait(self, words="", prompt=None):
        """Until the screen has these words, and ends with this prompt."""
        give_up = time.monotonic() + 60
        while not (words in self.text and (prompt is None or self.text.split("\n")[-1] == prompt)):
            assert time.monotonic() < give_up, f"no {words!r} and {prompt!r} on:\n{self.text}"
            try:
                data = self.child.read_nonblocking(65536, 0.1)
            except pexpect.TIMEOUT:
                continue
            self.raw += data
            self.stream.feed(data)
        return self.text

    def press(self, keys, words="", prompt=None):
        self.child.send(keys)
        return self.wait(words, prompt)

    def type(self, line, words, prompt=None):
        return self.press(line + "\r", words, prompt)
