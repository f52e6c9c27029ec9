"""`tosa-api validate`: lists a model's faults, and what it needs of a target."""

from __future__ import annotations

import json
from pathlib import Path

import click

from tosa_api._printable import printable
from tosa_api._typing import Level
from tosa_api.cli import common
from tosa_api.errors import TosaError
from tosa_api.ir.versions import FORKS
from tosa_api.validation import validate


def _record(fault: TosaError) -> dict[str, object]:
    place = fault.place
    return {
        "error": type(fault).__name__,
        "rule": fault.rule,
        "operator": place and place.operator.op.name,
        "block": place and place.block.name,
        "index": place and place.position,
        "location": place and place.operator.location,
        "message": str(fault),
    }


@click.command()
@click.argument("model", type=common.PATH)
@common.profiles
@common.extensions
@common.level
@common.entry
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
@click.pass_context
def command(
    context: click.Context,
    model: Path,
    profiles: tuple[str, ...],
    extensions: tuple[str, ...],
    level: Level | None,
    entry: common.Entry,
    as_json: bool,
) -> None:
    """List MODEL's faults, and the profiles, extensions and level that it needs.

    Exits with 0 if it is valid, 1 if its only faults are REQUIREs or level limits, and else 2.
    """
    graph = common.load_model(model, entry)
    fork = {"version": graph.version} if graph.version in FORKS else {}
    faults, needs = validate(
        graph, profiles=common.listed(profiles), extensions=common.listed(extensions), level=level
    )
    if as_json:
        report = {"valid": not faults, "faults": list(map(_record, faults)), **needs._asdict()}
        click.echo(json.dumps(report | fork, indent=2))
    else:
        for fault in faults:
            click.echo(printable(f"{type(fault).__name__}: {fault}"))
        click.echo(f"{len(faults)} fault{'s' * (len(faults) > 1)}" if faults else "valid")
        click.echo(f"profiles: {', '.join(needs.profiles) or 'PRO-INT or PRO-FP'}")
        click.echo(f"extensions: {', '.join(needs.extensions) or 'none'}")
        click.echo(f"level: {needs.level}")
        if fork:
            click.echo(f"version: {graph.version}, which is a vendor's")
    context.exit(max((fault.exit_code for fault in faults), default=0))
