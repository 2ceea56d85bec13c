"""The list of commands, and the one place where a refusal becomes an exit status."""

import atexit
import gc
import sys

import typer

from referee import __version__
from referee.cli.commands import disputes, importing, keeping, odds, offline, playing, recording, rulebook, settling
from referee.cli.options import Version
from referee.cli.patterns import expand_files
from referee.cli.terminal import paging, steady_streams, warn
from referee.core.errors import Refusal

app = typer.Typer(
    help="Keeps the record of a real poker table and rules on it. New here? Try `referee demo`, then `referee play`.",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)

_NEVER_PAGED = "play", "serve"  # these run all night, and must not stop to wait for a key
_MODULES = playing, recording, disputes, offline, odds, importing, settling, rulebook, keeping
_COMMANDS = {name: command for module in _MODULES for name, command in module.COMMANDS.items()}
for _name, _command in _COMMANDS.items():
    # A line for `do` may hold a word such as -5, which the notation has a better answer to.
    _settings = {"ignore_unknown_options": _name == "do"}
    app.command(_name, short_help=(_command.__doc__ or "").split("\n")[0], context_settings=_settings)(_command)


@app.callback(invoke_without_command=True)
def _root(context: typer.Context, version: Version = False) -> None:
    if version:
        print(f"referee {__version__}")
        raise typer.Exit
    if context.invoked_subcommand not in _NEVER_PAGED:
        context.with_resource(paging())


def run() -> None:
    # Importing makes many objects and little garbage, and sweeping them takes a fifth of a short command's time.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    steady_streams()
    try:
        app(expand_files(sys.argv[1:]) if sys.platform == "win32" else sys.argv[1:], prog_name="referee")
    except Refusal as refusal:
        warn(refusal.message)
        sys.exit(refusal.status)
    except OSError as error:
        warn(f"{error.filename or 'The output'} could not be used: {error.strerror}. What was recorded is safe.")
        sys.exit(2)
