"""The `tosa-api` command. Each subcommand is a module, imported only when it is used."""

from __future__ import annotations

import gc
import importlib
from collections.abc import Sequence

import click

from tosa_api import __version__
from tosa_api.cli.common import printable
from tosa_api.errors import LimitError, TosaError

COMMANDS = (
    *("run", "bulk", "inspect", "validate", "convert", "compare", "profile"),
    *("reference-model", "infer-shapes"),
)
INTERRUPTED = 130  # as a shell reports SIGINT


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = importlib.import_module(
            f"{__name__}.{cmd_name.replace('-', '_')}"
        ).command
        command.name = cmd_name
        return command


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="tosa-api")
def group() -> None:
    """Run, check and convert TOSA graphs, bit-exactly."""


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and return 0, or 1 if a result is unpredictable, or 2 on an error."""
    try:
        return int(group.main(arguments, prog_name="tosa-api", standalone_mode=False) or 0)
    except click.ClickException as error:
        error.show()
        return error.exit_code
    except click.Abort:
        return INTERRUPTED
    except TosaError as error:
        return _fail(str(error), error.exit_code)
    except MemoryError:
        return _fail("out of memory", LimitError.exit_code)
    except OSError as error:
        named = error.filename is not None and error.strerror
        return _fail(
            f"{error.filename}: {error.strerror}" if named else str(error), TosaError.exit_code
        )


def program() -> int:
    """`main`, for a process that ends with it.

    The drop-in starts once for each of thousands of tests, and searching the imported modules for
    garbage, as it starts and again as it ends, would be a third of what it adds to NumPy's import.
    """
    gc.freeze()
    try:
        return main()
    finally:
        gc.freeze()


def _fail(message: str, exit_code: int) -> int:
    click.echo("tosa-api: " + "\n".join(map(printable, message.split("\n"))), err=True)
    return exit_code
