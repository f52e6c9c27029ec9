"""`tosa-api compare`: finds the first tensor that differs between two runs."""

from __future__ import annotations

import json
from pathlib import Path

import click

from tosa_api import tools
from tosa_api._printable import printable
from tosa_api.analysis.real_values import has_scales
from tosa_api.cli import common, dumps, scales
from tosa_api.graph import Graph
from tosa_api.tools._against_graph import OTHER, blamed
from tosa_api.tools._dumps import is_dump

#: As `cmp` and `diff` exit.
DIFFERENT = 1
TOLERANCE = click.FloatRange(min=0)


@click.command()
@click.argument("model", type=common.PATH)
@click.argument("inputs", nargs=-1)
@click.option(
    "--against", type=common.PATH, help="Another graph, or dumped tensors: a folder or an .npz."
)
@dumps.names
@dumps.strict
@common.entry
@scales.quantize
@click.option(
    "--against-entry", callback=common.as_entry, metavar="NAME|INDEX", help="The other graph's."
)
@click.option("--precise", is_flag=True, help="Compare with MODEL computed in float64.")
@click.option("--atol", type=TOLERANCE, default=0.0, help="The absolute error to allow.")
@click.option("--rtol", type=TOLERANCE, default=0.0, help="The relative error to allow.")
@click.option(
    "--steps", type=TOLERANCE, default=0.0, help="Against a float twin, the steps to allow."
)
@click.option(
    "--outputs-only", is_flag=True, help="Compare outputs and variables, and nothing else."
)
@common.threads
@click.option("--plot", type=common.PATH, help="Plot the errors, as .png, .svg or .pdf.")
@click.option(
    "--extract",
    type=common.PATH,
    metavar="FOLDER",
    help="Write the first differing layer as a test case.",
)
@dumps.failures_only
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(
    model: Path,
    inputs: tuple[str, ...],
    against: Path | None,
    names: Path | None,
    strict: bool,
    entry: common.Entry,
    quantize: bool,
    against_entry: common.Entry,
    precise: bool,
    atol: float,
    rtol: float,
    steps: float,
    outputs_only: bool,
    threads: int | None,
    plot: Path | None,
    extract: Path | None,
    failures_only: bool,
    as_json: bool,
) -> int:
    """Find the first tensor of MODEL that differs from another run's.

    INPUTS are .npy, raw .bin or $readmemh .hex files, in the graph's order or as NAME=FILE, and a
    folder may hold the same. Exits with 1 if a tensor differs, or if a result cannot be compared.

    A graph with scales can be held against its float twin. INPUTS may then be real values.
    """
    if precise == (against is not None):
        raise click.UsageError("Give either --against or --precise.")
    other_model = None if against is None or is_dump(against) else against
    if against_entry is not None and other_model is None:
        raise click.UsageError("--against-entry needs a model for --against.")
    graph = common.load_model(model, entry)
    stored = scales.as_stored(graph.inputs, quantize)
    files = [model, *common.files_read(stored, inputs), *filter(None, [names])]
    other: Graph | Path | None = against
    if other_model:
        with blamed(OTHER):
            other = common.load_model(other_model, against_entry, "--against-entry")
        files.append(other_model)
    # A float twin may come first, and the scales are then the other graph's.
    if quantize and not (isinstance(other, Graph) and any(map(has_scales, other.inputs))):
        scales.check_inputs(graph.inputs)
    found = tools.compare(
        graph,
        common.read_inputs(stored, inputs),
        other or "precise",
        atol=atol,
        rtol=rtol,
        steps=steps,
        threads=threads,
        outputs_only=outputs_only,
        names=dumps.read_names(names),
        strict=strict,
        quantize=quantize,
    )
    if as_json:
        click.echo(json.dumps(found.to_dict(), indent=2))
    else:
        click.echo(found.report(failures_only=failures_only))
    case = found._write(plot, extract, keep=files)
    if case:
        click.echo(printable(case if isinstance(case, str) else f"Wrote {case}"), err=True)
    return DIFFERENT if found.first else 0
