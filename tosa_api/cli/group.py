"""The subcommands. Each is a module, imported only when it is used."""

from __future__ import annotations

import importlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import click

from tosa_api import __version__
from tosa_api.errors import TosaError

COMMANDS = (
    *("run", "bulk", "inspect", "validate", "convert", "compare", "profile"),
    *("verify", "make-tests", "conformance", "config", "infer-shapes"),
)


class _HiddenError(Exception):
    """Carries an error past click, which would exit with 1 or take it for Ctrl-C."""


@contextmanager
def _hidden_from_click() -> Iterator[None]:
    try:
        yield
    except (OSError, EOFError) as error:
        raise _HiddenError(error) from None


class _Commands(click.Group):
    def make_context(self, *arguments: Any, **options: Any) -> click.Context:
        with _hidden_from_click():  # --help and --version print here
            return super().make_context(*arguments, **options)

    def invoke(self, ctx: click.Context) -> Any:
        with _hidden_from_click():
            return super().invoke(ctx)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*COMMANDS, *self.commands]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return self.commands.get(cmd_name)
        module = importlib.import_module(f"tosa_api.cli.{cmd_name.replace('-', '_')}")
        command: click.Command = module.command
        command.name = cmd_name
        return command


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="tosa-api")
def group() -> None:
    """Run, check and convert TOSA graphs, bit-exactly."""


@group.command(
    "reference-model", context_settings={"ignore_unknown_options": True}, add_help_option=False
)
@click.argument("flags", nargs=-1, type=click.UNPROCESSED)
def _reference_model(flags: tuple[str, ...]) -> int:
    """Stand in for Arm's tosa_reference_model."""
    from tosa_api.cli import reference_model

    return reference_model.main(flags)


def main(arguments: Sequence[str]) -> int:
    try:
        return int(group.main(arguments, prog_name="tosa-api", standalone_mode=False) or 0)
    except click.ClickException as error:
        error.show()
        return TosaError.exit_code
    except _HiddenError as hidden:
        raise hidden.args[0] from None
    except click.Abort:
        raise KeyboardInterrupt from None
