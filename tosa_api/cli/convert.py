from __future__ import annotations

from pathlib import Path

import click

from tosa_api._generated.schema import VERSIONS
from tosa_api.cli import common
from tosa_api.graph import load


@click.command()
@click.argument("source", type=common.PATH)
@click.argument("target", type=common.PATH)
@click.option(
    "--to", "version", type=click.Choice(VERSIONS), help="[default: 1.0, or 1.1 where it is needed]"
)
def command(source: Path, target: Path, version: str | None) -> None:
    """Write SOURCE as a .tosa file of another version, or say why it cannot be."""
    load(source).save(target, version)
