"""Write every valid test of one of Arm's suites as MLIR and as JSON, and read each again.

python tests/long/round_trip.py SUITE_DIR. Arm's tosa-opt must accept the MLIR, and its model must
give the same results for the JSON as for a FlatBuffer.
"""

import json
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from importlib import metadata
from pathlib import Path

import tosa_api as tosa
from tosa_api import npy

SCHEMA = metadata.distribution("tosa-tools").locate_file("tosa_tools/bin/tosa.fbs")
TOOLS = Path(SCHEMA).parent


def results(graph, inputs):
    try:
        return [(one.dtype, one.shape, one.tobytes()) for one in tosa.Session(graph).run(inputs)]
    except tosa.UnpredictableError as error:
        return error.rule


def arms_results(test, description, graph, scratch):
    flags = ["--test_desc", test / "desc.json", "--tosa_file", graph, "--output_dir", scratch]
    flags += ["--operator_fbs", SCHEMA]
    environment = os.environ | {"TOSA_MODEL_NO_BACKTRACE": "1"}
    command = [TOOLS / "tosa_reference_model", *flags]
    if subprocess.run(command, capture_output=True, env=environment).returncode:
        return None
    files = [scratch / name for name in description["ofm_file"]]
    found = [file.read_bytes() for file in files]
    for file in files:
        file.unlink()
    return found


def faults(test):
    description = json.loads((test / "desc.json").read_bytes())
    graph = tosa.load(test / description["tosa_file"])
    files = dict(zip(description["ifm_name"], description["ifm_file"], strict=True))
    inputs = [npy.as_input(npy.read(test / files[one.name]), one) for one in graph.inputs]
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        for format in ("tosa", "mlir", "json"):
            graph.save(scratch / f"model.{format}", format=format)
            again = tosa.load(scratch / f"model.{format}")
            if (again.inputs, again.outputs) != (graph.inputs, graph.outputs):
                yield f"its ports differ in {format}"
            elif results(again, inputs) != results(graph, inputs):
                yield f"its results differ in {format}"
        done = subprocess.run([TOOLS / "tosa-opt", scratch / "model.mlir"], capture_output=True)
        if done.returncode:
            yield f"tosa-opt: {done.stderr[:300]!r}"
        binary, text = (
            arms_results(test, description, scratch / f"model.{format}", scratch)
            for format in ("tosa", "json")
        )
        if binary != text or not binary:
            yield "Arm's model " + ("differs for the JSON" if binary else "refuses the FlatBuffer")


def main():
    descriptions = sorted(Path(sys.argv[1]).resolve().rglob("desc.json"))
    tests = [
        one.parent for one in descriptions if not json.loads(one.read_bytes())["expected_failure"]
    ]
    failed = 0
    with ThreadPoolExecutor(2) as pool:
        for test, found in zip(tests, pool.map(lambda one: list(faults(one)), tests), strict=True):
            failed += bool(found)
            for fault in found:
                print(f"{test.name}: {fault}", flush=True)
    print(f"{len(tests) - failed} passed, {failed} failed")
    return int(failed > 0 or not tests)


if __name__ == "__main__":
    sys.exit(main())
