"""`tosa-api run`: runs a model once, and writes its tensors to files."""

from __future__ import annotations

from pathlib import Path
from typing import Literal

import click

from tosa_api import _npy_blocks, _tensor_files, npy
from tosa_api._generated.enums import DType
from tosa_api._printable import printable
from tosa_api._typing import Array, Level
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
@click.option(
    "--all",
    "everything",
    is_flag=True,
    help="Write every tensor, with inputs, constants and variables.",
)
@click.option(
    "--format",
    "suffix",
    type=click.Choice(_tensor_files.FORMATS, case_sensitive=False),
    default="npy",
    show_default=True,
    help="`bin` is raw and little-endian, and `hex` is for $readmemh.",
)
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
    everything: bool,
    suffix: str,
    entry: common.Entry,
    quantize: bool,
    dequantize: bool,
    threads: int | None,
    level: Level | None,
    kernels: Literal["tuned", "reference"],
    precise: bool,
    timeout: float | None,
) -> None:
    """Run MODEL once, and write each output as <name>.npy, .bin or .hex.

    INPUTS are .npy, raw .bin or $readmemh .hex files, in the graph's order or as NAME=FILE.
    """
    if everything and names:
        raise click.UsageError("Give either --all or --output.")
    graph = common.load_model(model, entry)
    session = Session(graph, threads=threads, level=level, kernels=kernels, precise=precise)
    stored = scales.as_stored(session.inputs, quantize)
    arrays = _arrays(session, common.read_inputs(stored, inputs), quantize)
    tensors, variables = (
        outputs.everything(session) if everything else (outputs.chosen(session, names), {})
    )
    if dequantize:
        scaled = {key: one for key, one in tensors.items() if real_values.has_scales(one)}
        scales.check_outputs(scaled if everything and scaled else tensors)
    # Programs rely on the names of --output's .npy files, so those never get a digest.
    has_keys = everything or (bool(names) and suffix != "npy")
    if has_keys and names:
        tensors = outputs.by_key(session, tensors)
    wanted = [tensor.name for tensor in tensors.values()]
    if precise:
        results, bounds = session.run_with_bounds(arrays, wanted, timeout=timeout)
    else:
        results, bounds = session.run(arrays, wanted, timeout=timeout), []
    if dequantize:
        results = list(map(real_values.dequantized, tensors.values(), results))
    written = dict(zip(tensors, results, strict=True))
    final = session.variables if variables else {}
    for key, variable in variables.items():
        if (value := final[variable.name]) is not None:
            written[key] = value
    for name, bound in zip(tensors, bounds, strict=False):
        if bound is not None:
            while name in written:
                name = f"bounds_{name}"
            written[name] = bound
    stems = list(written) if has_keys else npy.file_stems(list(written))
    paths = {key: output_dir / f"{stem}.{suffix}" for key, stem in zip(written, stems, strict=True)}
    files = common.input_files(session.inputs, inputs)
    is_as_given = everything and not (quantize or dequantize or precise)
    given = {one.name: file for one, file in zip(session.inputs, files, strict=True) if is_as_given}
    declared = tensors | variables
    held = {paths[key]: one for key, one in declared.items() if key in written}
    if not dequantize:
        _npy_blocks.check_apart(held)
    lines = []
    with all_or_none(keep=[model, *common.files_read(stored, inputs)]) as batch:
        batch.make_folder(output_dir)
        for key, values in written.items():
            is_there = key in tensors and _is_same(paths[key], given.get(tensors[key].name))
            likely = declared[key].tosa_dtype if key in declared else DType.FP64
            for path, array, dtype in _npy_blocks.files_of(paths[key], values, likely):
                lines.append(f"{path}: {array.dtype} {list(array.shape)}")
                if not is_there:
                    _tensor_files.write(path, array, dtype, batch)
    for line in lines:
        click.echo(printable(line))


def _is_same(path: Path, given: str | None) -> bool:
    """Whether an input was read from the very file that it would be written to."""
    return given is not None and path.exists() and path.samefile(given)


def _arrays(session: Session, arrays: list[Array], quantize: bool) -> list[Array]:
    if quantize:
        scales.check_inputs(session.inputs)
        return list(map(real_values.quantized, session.inputs, arrays))
    for tensor, array in zip(session.inputs, arrays, strict=True):
        real_values.check_codes(tensor, array)
    return arrays
