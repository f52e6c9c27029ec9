"""`tosa-api inspect`: summarises or draws a model."""

from __future__ import annotations

import json
from pathlib import Path

import click

from tosa_api import tools
from tosa_api.cli import common
from tosa_api.serial.atomic import check_targets
from tosa_api.tools._inspect import operator_listing


def _shape(text: str) -> tuple[str, list[int]]:
    name, equals, sizes = text.rpartition("=")
    if not equals or not all(size.strip().isdecimal() for size in sizes.split(",")):
        raise click.BadParameter(f"{text!r} is not like input=1,49,10,1", param_hint="--shape")
    return name, [int(size) for size in sizes.split(",")]


def _shapes(texts: tuple[str, ...]) -> dict[str, list[int]]:
    shapes: dict[str, list[int]] = {}
    for name, sizes in map(_shape, texts):
        if shapes.setdefault(name, sizes) != sizes:
            raise click.BadParameter(f"{name!r} is given two shapes", param_hint="--shape")
    return shapes


@click.command()
@click.argument("model", type=common.PATH)
@click.option("--operators", is_flag=True, help="List every operator, with its results' names.")
@click.option("--draw", type=common.PATH, help="Draw the graph, as .svg, .png, .pdf or .dot.")
@click.option(
    "--shape", "shapes", multiple=True, metavar="NAME=N,H,...", help="An input's sizes; repeatable."
)
@common.entry
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(
    model: Path,
    operators: bool,
    draw: Path | None,
    shapes: tuple[str, ...],
    entry: common.Entry,
    as_json: bool,
) -> None:
    """Show MODEL's inputs, outputs, operators, costs and needs."""
    sizes = _shapes(shapes)
    summary = tools.inspect(common.load_model(model, entry), shapes=sizes)
    if draw:
        check_targets([draw], keep=[model])
        summary.draw(draw)
    if as_json:
        click.echo(json.dumps(summary.to_dict(operators=operators), indent=2))
    else:
        click.echo(f"{summary}\n\n{operator_listing(summary.graph)}" if operators else summary)
