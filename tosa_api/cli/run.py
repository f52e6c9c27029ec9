from __future__ import annotations

from pathlib import Path
from typing import Literal

import click

from tosa_api import npy
from tosa_api._printable import printable
from tosa_api.cli import common
from tosa_api.serial.atomic import all_or_none
from tosa_api.session import Session


@click.command()
@click.argument("model", type=common.PATH)
@click.argument("inputs", nargs=-1)
@click.option(
    "--output-dir", type=common.PATH, default=".", show_default=True, help="Made if missing."
)
@click.option(
    "--output",
    "names",
    multiple=True,
    metavar="NAME",
    help="Write this tensor instead; repeatable.",
)
@common.threads
@common.level
@common.kernels
@click.option(
    "--precise", is_flag=True, help="Compute in float64, and write bounds_<name>.npy too."
)
@click.option("--timeout", type=click.FloatRange(min=0, min_open=True), metavar="SECONDS")
def command(
    model: Path,
    inputs: tuple[str, ...],
    output_dir: Path,
    names: tuple[str, ...],
    threads: int | None,
    level: str | None,
    kernels: Literal["tuned", "reference"],
    precise: bool,
    timeout: float | None,
) -> None:
    """Run MODEL once, and write each output as <name>.npy.

    INPUTS are .npy files, in the graph's order or as NAME=FILE.
    """
    session = Session(model, threads=threads, level=level, kernels=kernels, precise=precise)
    arrays = common.read_inputs(session, inputs)
    names = tuple(dict.fromkeys(names)) or tuple(tensor.name for tensor in session.outputs)
    if precise:
        results, bounds = session.run_with_bounds(arrays, names, timeout=timeout)
    else:
        results, bounds = session.run(arrays, names, timeout=timeout), []
    written = dict(zip(names, results, strict=True))
    for name, bound in zip(names, bounds, strict=False):
        if bound is not None:
            while name in written:
                name = f"bounds_{name}"
            written[name] = bound
    files = {output_dir / file: written[name] for name, file in npy.file_names(written).items()}
    with all_or_none(keep=[model, *common.input_files(session, inputs)]) as batch:
        batch.make_folder(output_dir)
        for path, array in files.items():
            npy.write(path, array, batch)
    for path, array in files.items():
        click.echo(printable(f"{path}: {array.dtype} {list(array.shape)}"))
