"""`tosa-api convert`: writes a model in another version or format."""

from __future__ import annotations

from pathlib import Path

import click

from tosa_api import saving
from tosa_api._generated.schema import VERSIONS
from tosa_api.cli import common
from tosa_api.graph import Format


@click.command()
@click.argument("source", type=common.PATH)
@click.argument("target", type=common.PATH)
@click.option(
    "--to", "version", type=click.Choice(VERSIONS), help="[default: 1.0, or 1.1 where it is needed]"
)
@click.option("--format", type=click.Choice(saving.FORMATS), help="[default: tosa, a FlatBuffer]")
@common.entry
def command(
    source: Path, target: Path, version: str | None, format: Format | None, entry: common.Entry
) -> None:
    """Write SOURCE in another version or format, or say why it cannot be."""
    common.load_model(source, entry).save(target, version, format=format or "tosa")
    if format is None and (warning := saving.surprise_in(target, "--format {}")):
        click.echo(f"tosa-api: {warning}", err=True)
