"""Stand-ins for Arm's reference model, each wrong in one way that a public report describes.

Usage: python tests/support/faulty_devices.py NAME --test_desc desc.json [FLAG ...]
"""

import argparse
import sys
from pathlib import Path

import numpy as np

if not __package__:
    sys.path[0] = str(Path(__file__).parents[1])

from support.faults import casts, floats, graphs, integers, windows
from support.faults.device import Device, Fault
from tosa_api import Session, TosaError, load, npy
from tosa_api.compat import descriptor, encodings
from tosa_api.compat.json_files import read_json
from tosa_api.graph import block_of

FAULTS: dict[str, Fault] = {
    name: value
    for module in (casts, floats, graphs, integers, windows)
    for name, value in vars(module).items()
    if isinstance(value, Fault)
}


def parser():
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("--test_desc", type=Path, required=True)
    flags.add_argument("--output_dir", type=Path)
    flags.add_argument("--tosa_level", choices=["EIGHTK", "NONE"], default="EIGHTK")
    flags.add_argument("--operator_fbs", help="not needed")
    return flags


def run(fault: Fault | None, arguments: list[str]) -> int:
    """Run one test and return Arm's exit code.

    An exception in a fault's own code is raised, so that it cannot pass for a caught fault.
    """
    options = parser().parse_args(arguments)
    folder = options.test_desc.parent
    output_dir = options.output_dir or folder
    test = descriptor.parse(read_json(options.test_desc))
    graph = None
    try:
        graph = load(folder / test.tosa_file)
        session = Session(graph, level=options.tosa_level, threads=1)
        inputs = descriptor.read_inputs(session, test, folder)
        files = descriptor.variable_files(session, test, folder)
        names = [tensor.name for tensor in session.outputs]
        results, variables = session.run(inputs), session.variables
    except TosaError as error:
        if not (concerns(fault, graph) and fault.overlooks and fault.overlooks == error.rule):
            return error.exit_code
        if any(size < 1 for tensor in graph.outputs for size in tensor.shape):
            return error.exit_code  # it has the check of sizes
        for name, file in test.outputs:
            tensor = graph.tensors[name]
            npy.write(output_dir / file, np.zeros(tensor.shape, tensor.dtype))
        return 0
    if concerns(fault, graph) and fault.behaviour:
        device = Device(fault)
        arrays = [encodings.signed(inputs[tensor.name]) for tensor in session.inputs]
        results = device.start(block_of(graph), arrays)
        variables = device.variables
    for name, file in test.outputs:
        npy.write(output_dir / file, encodings.signed(results[names.index(name)]))
    for tensor, path in files.items():
        if variables[tensor.name] is not None:
            npy.write(path, variables[tensor.name])
    return 0


def concerns(fault, graph):
    if fault is None or graph is None:
        return False
    blocks = block_of(graph).walk()
    return any(one.op.name.lower() in fault.ops for block in blocks for one in block.operators)


if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1] not in FAULTS:
        sys.exit(f"{__doc__}\nNAME is one of: {', '.join(FAULTS)}")
    sys.exit(run(FAULTS[sys.argv[1]], sys.argv[2:]))
