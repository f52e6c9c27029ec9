from __future__ import annotations

import json
from pathlib import Path

import click

from tosa_api import tools
from tosa_api._printable import printable
from tosa_api.cli import common
from tosa_api.session import Session

#: As `cmp` and `diff` exit.
DIFFERENT = 1
TOLERANCE = click.FloatRange(min=0)


@click.command()
@click.argument("model", type=common.PATH)
@click.argument("inputs", nargs=-1)
@click.option(
    "--against", type=common.PATH, help="Another graph, or dumped tensors: a folder or an .npz."
)
@click.option("--precise", is_flag=True, help="Compare with MODEL computed in float64.")
@click.option("--atol", type=TOLERANCE, default=0.0, help="The absolute error to allow.")
@click.option("--rtol", type=TOLERANCE, default=0.0, help="The relative error to allow.")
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
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(
    model: Path,
    inputs: tuple[str, ...],
    against: Path | None,
    precise: bool,
    atol: float,
    rtol: float,
    outputs_only: bool,
    threads: int | None,
    plot: Path | None,
    extract: Path | None,
    as_json: bool,
) -> int:
    """Find the first tensor of MODEL that differs from another run's.

    INPUTS are .npy files, in the graph's order or as NAME=FILE. Exits with 1 if a tensor differs,
    or if a result cannot be compared.
    """
    if precise == (against is not None):
        raise click.UsageError("Give either --against or --precise.")
    session = Session(model, kernels="reference")  # for its inputs; plain kernels pack nothing
    files = common.input_files(session, inputs)
    arrays = common.read_inputs(session, inputs)
    found = tools.compare(
        session.graph,
        arrays,
        against or "precise",
        atol=atol,
        rtol=rtol,
        threads=threads,
        outputs_only=outputs_only,
    )
    click.echo(json.dumps(found.to_dict(), indent=2) if as_json else found)
    case = found._write(plot, extract, keep=[model, *files])
    if case:
        click.echo(printable(case if isinstance(case, str) else f"Wrote {case}"), err=True)
    return DIFFERENT if found.first else 0
