from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

import click

from tosa_api import __version__, npy
from tosa_api.cli import common
from tosa_api.compat import descriptor, encodings
from tosa_api.errors import UnsupportedError
from tosa_api.session import Session

Function = Callable[..., None]

LISTS = [f"{kind}_{part}" for kind in ("ifm", "ofm", "variable") for part in ("name", "file")]
NO_LOG = "nothing is logged; see `tosa-api profile` and --dump_intermediates"

#: Arm's flags that cannot be honoured, and why.
REFUSED = {
    ("-l", "--loglevel"): NO_LOG,
    ("-o", "--logfile"): NO_LOG,
    ("-d", "--debugmask"): NO_LOG,
    ("--fp_format",): NO_LOG,
    ("-i", "--input_tensor_file"): "use --ifm_name and --ifm_file",
    ("--custom_op_lib_path",): "register a Python function with tosa_api.register_custom",
}


class _ArmCommand(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except click.UsageError as error:
            raise click.ClickException(
                error.format_message()
            ) from None  # exits with 1, as Arm's does


def _refuse(_: click.Context, option: click.Parameter, value: str | None) -> None:
    if value is not None and (option.name, value) != ("loglevel", "NONE"):
        raise UnsupportedError(f"--{option.name} is not supported: {REFUSED[tuple(option.opts)]}")


def _other_options(function: Function) -> Function:
    for name in reversed(LISTS):
        function = click.option(f"--{name}", metavar="A,B", help="Replaces the descriptor's.")(
            function
        )
    for names in REFUSED:
        function = click.option(*names, hidden=True, expose_value=False, callback=_refuse)(function)
    return function


def _switch(*names: str, default: bool = False, help: str) -> Callable[[Function], Function]:
    return click.option(*names, type=click.BOOL, default=default, metavar="0|1", help=help)


@click.command(cls=_ArmCommand)
@click.option("--test_desc", type=common.PATH, help="The test's desc.json.")
@click.option("--flatbuffer_dir", type=common.PATH, help="Holds the graph, inputs and variables.")
@click.option("--output_dir", type=common.PATH, help="Both default to the descriptor's folder.")
@click.option("--tosa_file", help="A .tosa or .json graph. Replaces the descriptor's.")
@_other_options
@click.option(
    "--tosa_level", type=click.Choice(["EIGHTK", "NONE"]), default="EIGHTK", show_default=True
)
@_switch("-p", "--precise_mode", help="Compute in float64, and write the bounds.")
@_switch("--validate_only", help="Check the graph, and read no inputs.")
@_switch("--eval", "evaluate", default=True, help="With 0, stop after reading the inputs.")
@_switch("--output_tensors", default=True, help="With 0, write no outputs or variables.")
@_switch("--dump_intermediates", help="Also write every tensor, as <name>.npy.")
@_switch("--initialize_variable_tensor_from_numpy", "resume", help="Read variable_file first.")
@click.option(
    "--terminate_early", is_flag=False, flag_value="1", expose_value=False, help="Always so."
)
@click.option("--operator_fbs", expose_value=False, help="Not needed, even for .json graphs.")
@click.version_option(__version__, "-v", "--version", prog_name="tosa-api reference-model")
def command(
    test_desc: Path | None,
    flatbuffer_dir: Path | None,
    output_dir: Path | None,
    tosa_file: str | None,
    tosa_level: str,
    precise_mode: bool,
    validate_only: bool,
    evaluate: bool,
    output_tensors: bool,
    dump_intermediates: bool,
    resume: bool,
    **lists: str | None,
) -> None:
    """Stand in for Arm's tosa_reference_model.

    Exits with 0 if the graph is valid, 1 if its result is unpredictable, and 2 on an error.
    """
    if test_desc is None and tosa_file is None:
        raise click.ClickException("give --test_desc or --tosa_file")
    content = descriptor.read_json(test_desc) if test_desc else {}
    content |= {key: value.split(",") for key, value in lists.items() if value}
    test = descriptor.parse(content | ({"tosa_file": tosa_file} if tosa_file else {}))
    home = test_desc.parent if test_desc else Path()
    folder, output_dir = flatbuffer_dir or home, output_dir or home

    session = Session(folder / test.tosa_file, level=tosa_level, precise=precise_mode)
    if validate_only:
        return
    inputs = descriptor.read_inputs(session, test, folder)
    variables = descriptor.variable_files(session, test, folder)
    for tensor, path in variables.items() if resume else ():
        session.set_variable(tensor.name, encodings.decode(npy.read(path), tensor))
    if not evaluate:
        return
    bounds = precise_mode and test.wants_bounds
    results = descriptor.results(
        session, test, inputs, bounds=bounds, intermediates=dump_intermediates
    )
    if not output_tensors:
        return
    output_dir.mkdir(parents=True, exist_ok=True)
    for file, array in results.items():
        npy.write(output_dir / file, array)
    for tensor, path in variables.items():
        if (value := session.variables[tensor.name]) is not None:
            npy.write(path, value)
