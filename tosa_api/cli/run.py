from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Literal

import click

from tosa_api import npy
from tosa_api._printable import printable
from tosa_api._typing import Array
from tosa_api.analysis import real_values
from tosa_api.cli import common, outputs, scales
from tosa_api.serial.atomic import all_or_none
from tosa_api.session import Session


@click.command()
@click.argument("model", type=common.PATH)
@click.argument("inputs", nargs=-1)
@click.option(
    "--output-dir", type=common.PATH, default=".", show_default=True, help="Made if missing."
)
@common.outputs
@common.entry
@scales.quantize
@scales.dequantize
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
    entry: common.Entry,
    quantize: bool,
    dequantize: bool,
    threads: int | None,
    level: str | None,
    kernels: Literal["tuned", "reference"],
    precise: bool,
    timeout: float | None,
) -> None:
    """Run MODEL once, and write each output as <name>.npy.

    INPUTS are .npy files, in the graph's order or as NAME=FILE.
    """
    graph = common.load_model(model, entry)
    session = Session(graph, threads=threads, level=level, kernels=kernels, precise=precise)
    arrays = _arrays(session, inputs, quantize)
    tensors = outputs.chosen(session, names)
    if dequantize:
        scales.check_outputs(tensors)
    wanted = [tensor.name for tensor in tensors.values()]
    if precise:
        results, bounds = session.run_with_bounds(arrays, wanted, timeout=timeout)
    else:
        results, bounds = session.run(arrays, wanted, timeout=timeout), []
    if dequantize:
        results = list(map(real_values.dequantized, tensors.values(), results))
    written = dict(zip(tensors, results, strict=True))
    for name, bound in zip(tensors, bounds, strict=False):
        if bound is not None:
            while name in written:
                name = f"bounds_{name}"
            written[name] = bound
    files = {output_dir / file: written[name] for name, file in npy.file_names(written).items()}
    with all_or_none(keep=[model, *common.input_files(session.inputs, inputs)]) as batch:
        batch.make_folder(output_dir)
        for path, array in files.items():
            npy.write(path, array, batch)
    for path, array in files.items():
        click.echo(printable(f"{path}: {array.dtype} {list(array.shape)}"))


def _arrays(session: Session, arguments: Sequence[str], quantize: bool) -> list[Array]:
    arrays = common.read_inputs(session.inputs, arguments)
    if quantize:
        scales.check_inputs(session.inputs)
        return list(map(real_values.quantized, session.inputs, arrays))
    for tensor, array in zip(session.inputs, arrays, strict=True):
        real_values.check_codes(tensor, array)
    return arrays
