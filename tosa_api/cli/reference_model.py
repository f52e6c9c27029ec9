"""Stand in for Arm's tosa_reference_model.

Exits with 0 if the graph is valid, 1 if its result is unpredictable, and 2 on an error.
"""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from pathlib import Path

from tosa_api import __version__, npy
from tosa_api._npy_blocks import scales_path
from tosa_api.compat import descriptor, encodings
from tosa_api.compat.json_files import Members, read_json
from tosa_api.compat.preparation import prepare
from tosa_api.errors import UnsupportedError
from tosa_api.serial.atomic import all_or_none

BAD_OPTION = 1  # the exit code of Arm's model for a bad option
NO_LOG = "nothing is logged; see `tosa-api profile` and --dump_intermediates"

PATHS = {
    "--test_desc": "the test's desc.json",
    "--flatbuffer_dir": "holds the graph, inputs and variables; by default the descriptor's folder",
    "--output_dir": "by default the descriptor's folder",
    "--operator_fbs": "not needed, even for .json graphs",
}
#: Flags that take 0 or 1, with their defaults.
SWITCHES = {
    ("-p", "--precise_mode"): (False, "compute in float64, and write the bounds"),
    ("--validate_only",): (False, "check the graph, and read no inputs"),
    ("--eval",): (True, "with 0, stop after reading the inputs"),
    ("--output_tensors",): (True, "with 0, write no outputs"),
    ("--dump_intermediates",): (False, "also write every tensor, as <name>.npy"),
    ("--initialize_variable_tensor_from_numpy",): (False, "read variable_file first"),
}
#: Arm's flags that cannot be honoured, and why.
REFUSED = {
    ("-l", "--loglevel"): NO_LOG,
    ("-o", "--logfile"): NO_LOG,
    ("-d", "--debugmask"): NO_LOG,
    ("--fp_format",): NO_LOG,
    ("-i", "--input_tensor_file"): "use --ifm_name and --ifm_file",
    ("--custom_op_lib_path",): "register a Python function with tosa_api.register_custom",
}


def switch(text: str) -> bool:
    return bool(("0", "1", "false", "true").index(text.lower()) % 2)


def parser() -> argparse.ArgumentParser:
    flags = argparse.ArgumentParser(
        "tosa-api reference-model", "%(prog)s [FLAG ...]", __doc__, allow_abbrev=False
    )
    for name, text in PATHS.items():
        flags.add_argument(name, type=Path, metavar="PATH", help=text)
    flags.add_argument("--tosa_file", metavar="PATH", help="replaces the descriptor's graph")
    for name in descriptor.LISTS:
        flags.add_argument(f"--{name}", metavar="A,B", help="replaces the descriptor's")
    flags.add_argument("--tosa_level", choices=["EIGHTK", "NONE"], default="EIGHTK")
    for names, (default, text) in SWITCHES.items():
        flags.add_argument(*names, type=switch, default=default, metavar="0|1", help=text)
    flags.add_argument("--terminate_early", nargs="?", metavar="0|1", help="it always does")
    for names in REFUSED:
        flags.add_argument(*names, help=argparse.SUPPRESS)
    flags.add_argument("-v", "--version", action="version", version=f"%(prog)s {__version__}")
    return flags


def main(arguments: Sequence[str]) -> int:
    flags = parser()
    try:
        options = flags.parse_args(arguments)
        if options.test_desc is None and options.tosa_file is None:
            flags.error("give --test_desc or --tosa_file")
    except SystemExit as stop:
        return BAD_OPTION if stop.code else 0
    for (*_, name), reason in REFUSED.items():
        value = getattr(options, name.removeprefix("--"))
        if value is not None and (name, value) != ("--loglevel", "NONE"):
            raise UnsupportedError(f"{name} is not supported: {reason}")
    run(options)
    return 0


def described(options: argparse.Namespace) -> descriptor.Descriptor:
    """The descriptor, with what the flags replace."""
    content = read_json(options.test_desc) if options.test_desc else Members()
    for key in ("tosa_file", *descriptor.LISTS):
        if value := getattr(options, key):
            content[key] = value if key == "tosa_file" else value.split(",")
    return descriptor.parse(content)


def run(options: argparse.Namespace) -> None:
    test = described(options)
    home = options.test_desc.parent if options.test_desc else Path()
    folder, output_dir = options.flatbuffer_dir or home, options.output_dir or home
    precise = options.precise_mode
    session = prepare(folder / test.tosa_file, options.tosa_level, precise)
    if options.validate_only:
        return
    inputs = descriptor.read_inputs(session, test, folder)
    variables = descriptor.variable_files(session, test, folder)
    for tensor, path in variables.items() if options.initialize_variable_tensor_from_numpy else ():
        session.set_variable(tensor.name, encodings.decode(npy.read(path), tensor))
    if not options.eval:
        return
    bounds, intermediates = precise and test.wants_bounds, options.dump_intermediates
    results = descriptor.results(session, test, inputs, bounds=bounds, intermediates=intermediates)
    if not options.output_tensors:
        return
    sources = [folder / file for file in (test.tosa_file, *test.inputs.values())]
    sources += [scales_path(path) for path in sources[1:]]
    values = session.variables
    with all_or_none(keep=filter(None, [options.test_desc, *sources])) as batch:
        batch.make_folder(output_dir)
        for file, array in results:
            npy.write(output_dir / file, array, batch)
        for tensor, path in variables.items():
            if (value := values[tensor.name]) is not None:
                npy.write(path, value, batch)
