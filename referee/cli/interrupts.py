"""Ctrl-C, wherever it lands."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from referee.cli import INTERRUPTED


@contextmanager
def interruptible() -> Iterator[None]:
    """Ctrl-C leaves this block as a `KeyboardInterrupt`. After the block, it ends the process at once.

    Left alone, one that lands in an import may come out as a library's own error, or be printed and ignored.
    """
    if signal.getsignal(signal.SIGINT) is not signal.default_int_handler:  # as in a script's background job
        yield
        return
    pressed = False

    def interrupt(*_: object) -> None:
        nonlocal pressed
        pressed = True
        raise KeyboardInterrupt

    signal.signal(signal.SIGINT, interrupt)
    sys.unraisablehook = _unraisable
    try:
        yield
    except Exception:
        if pressed:
            raise KeyboardInterrupt from None
        raise
    finally:
        signal.signal(signal.SIGINT, signal.SIG_DFL)


def _unraisable(caught: "sys.UnraisableHookArgs") -> None:
    """No exception can leave a finalizer. Stopping dead is safe, since the record and every file are written whole."""
    if issubclass(caught.exc_type, KeyboardInterrupt):
        os._exit(INTERRUPTED)
    sys.__unraisablehook__(caught)
