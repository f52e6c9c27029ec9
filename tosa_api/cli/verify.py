"""`tosa-api verify`: judges a device's dumped tensors by the accuracy rules."""

from __future__ import annotations

import json
from pathlib import Path

import click

from tosa_api import tools
from tosa_api._printable import printable
from tosa_api.cli import common, dumps, scales

NOT_PASSED = 1


@click.command()
@click.argument("model", type=common.PATH)
@click.argument("inputs", nargs=-1)
@click.option(
    "--against", type=common.PATH, required=True, help="The device's tensors: a folder or an .npz."
)
@dumps.names
@dumps.strict
@common.entry
@scales.quantize
@common.threads
@click.option(
    "--plot", type=common.PATH, help="Plot each error against its limit, as .png, .svg or .pdf."
)
@click.option("--extract", type=common.PATH, metavar="FOLDER", help="Write each failure as a test.")
@dumps.failures_only
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(
    model: Path,
    inputs: tuple[str, ...],
    against: Path,
    names: Path | None,
    strict: bool,
    entry: common.Entry,
    quantize: bool,
    threads: int | None,
    plot: Path | None,
    extract: Path | None,
    failures_only: bool,
    as_json: bool,
) -> int:
    """Judge each operator of a device's run of MODEL by TOSA's accuracy rules.

    INPUTS are the files that the device was given, in the graph's order or as NAME=FILE. Exits
    with 0 only if nothing failed, and everything up to the outputs could be judged.
    """
    graph = common.load_model(model, entry)
    if quantize:
        scales.check_inputs(graph.inputs)
    stored = scales.as_stored(graph.inputs, quantize)
    files = [model, *common.files_read(stored, inputs), *filter(None, [names])]
    verdict = tools.verify(
        graph,
        common.read_inputs(stored, inputs),
        against,
        names=dumps.read_names(names),
        strict=strict,
        quantize=quantize,
        threads=threads,
    )
    if as_json:
        click.echo(json.dumps(verdict.to_dict(), indent=2))
    else:
        click.echo(verdict.report(failures_only=failures_only))
    for case in verdict._write(plot, extract, keep=files):
        click.echo(printable(case if isinstance(case, str) else f"Wrote {case}"), err=True)
    return 0 if verdict.passed else NOT_PASSED
