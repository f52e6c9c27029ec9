"""The subcommands. Each is a module, imported only when it is used."""

from __future__ import annotations

import importlib
from collections.abc import Sequence

import click

from tosa_api import __version__

COMMANDS = ("run", "bulk", "inspect", "validate", "convert", "compare", "profile", "infer-shapes")


class _Commands(click.Group):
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
        return error.exit_code
    except click.Abort:
        raise KeyboardInterrupt from None
