"""The `referee` command. Nothing is imported until `main` is ready for Ctrl-C."""

import sys

__all__ = ["main"]

INTERRUPTED = 130  # the status that a shell gives a command stopped by Ctrl-C


def main() -> None:
    try:
        from referee.cli.interrupts import interruptible

        with interruptible():
            from referee.cli.app import run

            run()
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
