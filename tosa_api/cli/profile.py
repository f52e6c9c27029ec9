"""`tosa-api profile`: times each step of a model."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Literal

import click

from tosa_api import tools
from tosa_api.cli import common
from tosa_api.serial.atomic import check_targets


@click.command()
@click.argument("model", type=common.PATH)
@click.argument("inputs", nargs=-1)
@click.option("--runs", type=click.IntRange(min=1), default=20, show_default=True)
@common.entry
@common.threads
@common.kernels
@click.option("--trace", type=common.PATH, help="Write a trace for ui.perfetto.dev.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(
    model: Path,
    inputs: tuple[str, ...],
    runs: int,
    entry: common.Entry,
    threads: int | None,
    kernels: Literal["tuned", "reference"],
    trace: Path | None,
    as_json: bool,
) -> None:
    """Time each step of MODEL.

    INPUTS are files as for `run`. Without them it runs on zeros.
    """
    graph = common.load_model(model, entry)
    arrays = common.read_inputs(graph.inputs, inputs) if inputs else None
    if trace:
        files = common.files_read(graph.inputs, inputs) if inputs else []
        check_targets([trace], keep=[model, *files])
    measured = tools.profile(graph, arrays, runs=runs, threads=threads, kernels=kernels)
    if trace:
        measured.write_trace(trace)
    click.echo(json.dumps(measured.to_dict(), indent=2) if as_json else measured)
