"""A command's work grows in step with a graph's inputs, outputs and variables."""

import json
import os
import sys

import numpy as np
import pytest
from support.bulk_support import save

import tosa_api as tosa
from tosa_api.cli import main

PACKAGE = os.path.dirname(tosa.__file__)


def commands(count):
    """For a graph with this many of each, whose inputs all differ in shape."""
    arrays = {f"in{index}": np.ones((1, index + 3), np.float32) for index in range(count)}
    outputs, variables = ([f"{stem}{index}" for index in range(count)] for stem in ("out", "var"))

    def step(*inputs):
        for name, x in zip(variables, inputs, strict=True):
            tosa.variable(name, x.shape, np.float32)
            tosa.variable_write(x, name)
        return [tosa.abs(x) for x in inputs]

    tosa.trace(step, *arrays.values(), names=list(arrays), output_names=outputs).save("m.tosa")
    stacks = {name: np.stack([x, x]) for name, x in arrays.items()}
    notes = {f"note{index}": np.zeros((5, 5, 5, 5)) for index in range(count)}
    for name, x in arrays.items():
        save(f"one/{name}.npy", x)
        save(f"folders/{name}/s0.npy", x)
        save(f"{name.replace('in', 'var')}.npy", x)
    for name, array in (stacks | notes).items():
        save(f"stacks/{name}.npy", array)
    np.savez("all.npz", **stacks, **notes)
    description = {"tosa_file": "m.tosa"}
    for kind, names in (("ifm", list(arrays)), ("ofm", outputs), ("variable", variables)):
        description[f"{kind}_name"] = names
        description[f"{kind}_file"] = [f"{'one/' * (kind == 'ifm')}{name}.npy" for name in names]
    with open("desc.json", "w") as file:
        json.dump(description, file)
    options = ["m.tosa", "--threads", "1", "--output-dir"]
    return {
        "run": ["run", *options, "a", *(f"{name}=one/{name}.npy" for name in arrays)],
        "reference-model": [
            *("reference-model", "--test_desc", "desc.json"),
            *("--initialize_variable_tensor_from_numpy", "1"),
        ],
        "archive": ["bulk", *options, "b", "all.npz"],
        "stacks": ["bulk", *options, "c", "stacks"],
        "folders": ["bulk", *options, "d", "folders"],
        "paths": ["bulk", *options, "e", *(f"stacks/{name}.npy" for name in arrays)],
    }


def lines_run(arguments):
    """Of this package's Python."""
    count = 0

    def trace(frame, *_):
        nonlocal count
        count += 1
        return trace if frame.f_code.co_filename.startswith(PACKAGE) else None

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        assert main(arguments) == 0
    finally:
        sys.settrace(before)
    return count


@pytest.fixture(scope="module")
def work(tmp_path_factory):
    found = []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("tosa_api.bulk.job.CHECKPOINT_SECONDS", float("inf"))  # for a fixed count
        patch.setattr("os.fsync", lambda _: None)
        for count in (2, 30, 300):  # the first imports what is needed
            patch.chdir(tmp_path_factory.mktemp("scaling"))
            found.append({name: lines_run(words) for name, words in commands(count).items()})
    return found[1:]


@pytest.mark.parametrize(
    "name", ["run", "reference-model", "archive", "stacks", "folders", "paths"]
)
def test_ten_times_the_tensors_take_ten_times_the_work(name, work):
    few, many = work
    assert many[name] < 10.5 * few[name]
