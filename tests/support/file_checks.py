"""Arm's tools as the judge of the files that we read and write."""

import json
import os
import subprocess
import tempfile
from pathlib import Path

import numpy as np
import pytest

import tosa_api as tosa

VERSIONS = ("0.80", "0.90", "1.0", "1.1")
_DESCRIPTIONS = {"bfloat16": "<V2", "float8_e4m3fn": "<V1", "float8_e5m2": "|u1"}


def arm_file(name):
    return Path(next(iter(pytest.importorskip("tosa_tools").__path__)), "bin", name)


def flatc_json(data, folder):
    """A file's contents, as flatc reads them with Arm's schema."""
    (folder / "read.tosa").write_bytes(data)
    flags = ["--json", "--strict-json", "--raw-binary", "-o", folder, arm_file("tosa.fbs")]
    subprocess.run([arm_file("flatc"), *flags, "--", folder / "read.tosa"], check=True)
    return json.loads((folder / "read.json").read_text())


def flatc_binary(tree, folder, schema=None):
    """The file that flatc makes of a graph's JSON form."""
    (folder / "made.json").write_text(json.dumps(tree))
    flags = ["--binary", "--no-warnings", "-o", folder, schema or arm_file("tosa.fbs")]
    subprocess.run([arm_file("flatc"), *flags, folder / "made.json"], check=True)
    return (folder / "made.tosa").read_bytes()


def _save(path, array):
    array = array.astype(np.int8) if array.dtype.name == "int4" else array
    description = _DESCRIPTIONS.get(array.dtype.name, array.dtype.str)
    with open(path, "wb") as file:
        header = {"descr": description, "fortran_order": False, "shape": array.shape}
        np.lib.format.write_array_header_1_0(file, header)
        file.write(array.tobytes())


def load_as(path, tensor):
    """One of Arm's .npy files, of any age, as an array for a tensor."""
    array = np.load(path)
    if array.dtype.kind == "V" or tensor.dtype.name.startswith("float8"):
        array = array.view(tensor.dtype)
    return array.astype(tensor.dtype).reshape([size or -1 for size in tensor.shape])


def arm_results(data, inputs, like=None):
    """What Arm's reference model makes of a file. Its binding lacks several types.

    For a file that we cannot load, `like` is a graph with the same inputs and outputs.
    """
    graph = like or tosa.load(data)
    description = {"tosa_file": "graph.tosa"}
    for key, tensors in (("ifm", graph.inputs), ("ofm", graph.outputs)):
        description[f"{key}_name"] = [tensor.name for tensor in tensors]
        description[f"{key}_file"] = [f"{key}{index}.npy" for index in range(len(tensors))]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "graph.tosa").write_bytes(data)
        (folder / "desc.json").write_text(json.dumps(description))
        for file, array in zip(description["ifm_file"], inputs, strict=True):
            _save(folder / file, np.asarray(array))
        flags = ["--test_desc", folder / "desc.json", "--tosa_level", "NONE"]
        done = subprocess.run(
            [arm_file("tosa_reference_model"), *flags],
            env=os.environ | {"TOSA_MODEL_NO_BACKTRACE": "1"},
            capture_output=True,
            text=True,
            errors="replace",
        )
        assert done.returncode == 0, f"Arm's model fails: {(done.stdout + done.stderr)[:600]}"
        files = zip(description["ofm_file"], graph.outputs, strict=True)
        return [load_as(folder / file, tensor) for file, tensor in files]


def our_results(source, inputs):
    return tosa.Session(source, threads=1, kernels="reference").run(list(inputs))


def assert_same(found, expected, units=0):
    """Equal values, or floats within some units of rounding of the largest."""
    assert len(found) == len(expected)
    for one, other in zip(found, expected, strict=True):
        assert (one.dtype, one.shape) == (other.dtype, other.shape)
        if "float" not in one.dtype.name:
            np.testing.assert_array_equal(one.astype(np.int64), other.astype(np.int64))
            continue
        with np.errstate(invalid="ignore"):
            one, wide = one.astype(np.float64), other.astype(np.float64)
        epsilon = {"float32": 2.0**-23, "float16": 2.0**-10}.get(other.dtype.name, 2.0**-7)
        largest = np.abs(wide[np.isfinite(wide)]).max(initial=1)
        np.testing.assert_allclose(one, wide, rtol=0, atol=units * epsilon * largest)


def check_case(folder):
    """Write a test of Arm's as every version. Give the refusals, by version; None if it is invalid.

    Each file, and its conversion back, must give us the original's results. Arm's model must give
    unchanged results for a new file, and the stored ones for an old file converted to 1.0.
    """
    description = json.loads((folder / "desc.json").read_text())
    if description.get("expected_failure") or description.get("expected_return_code"):
        return None
    original = (folder / description["tosa_file"]).read_bytes()
    graph = tosa.load(original)
    files = dict(zip(description["ifm_name"], description["ifm_file"], strict=True))
    inputs = [load_as(folder / files[tensor.name], tensor) for tensor in graph.inputs]
    expected, refusals = our_results(graph, inputs), {}
    for version in VERSIONS:
        try:
            data = graph.to_bytes(version)
        except tosa.UnsupportedError as refusal:
            refusals[version] = str(refusal)
            continue
        for again in (data, tosa.load(data).to_bytes(graph.version)):
            found = our_results(again, inputs)
            if graph.outputs[0].tosa_dtype == tosa.DType.SHAPE:  # DIM has rank 0 only in 0.80
                found = [
                    one.reshape(other.shape) for one, other in zip(found, expected, strict=True)
                ]
            assert_same(found, expected)
        if version == graph.version and version in VERSIONS[2:]:
            assert_same(arm_results(data, inputs), arm_results(original, inputs))
        elif version == "1.0" and graph.version in VERSIONS[:2]:
            names = description["ofm_name"]
            stored = [
                load_as(folder / f"expected_{names.index(t.name)}.npy", t) for t in graph.outputs
            ]
            assert_same(arm_results(data, inputs), stored, units=16)
    assert graph.version not in refusals, refusals
    return refusals


def tensor(name, shape, dtype, values=None, **more):
    """A tensor in the JSON form; `values` is an array that has the stored bytes."""
    data = {} if values is None else {"data": list(np.asarray(values).tobytes())}
    return {"name": name, "shape": list(shape), "type": dtype, **data, **more}


def operator(op, inputs, outputs, table=None, /, **attribute):
    """An operator in the JSON form, with its tensors' names separated by spaces."""
    stated = {"attribute_type": f"{table}Attribute", "attribute": attribute} if table else {}
    return {"op": op, **stated, "inputs": inputs.split(), "outputs": outputs.split()}


def block(operators, tensors, inputs, outputs, name="main"):
    ports = {"inputs": inputs.split(), "outputs": outputs.split()}
    return {"name": name, "operators": operators, "tensors": tensors, **ports}


def graph_tree(version, *blocks):
    """A graph in the JSON form, with a region for each block."""
    major, minor = map(int, version.split("."))
    return {
        "version": {"_major": major, "_minor": minor, "_patch": 0, "_draft": version == "1.1"},
        "regions": [{"name": one["name"], "blocks": [one]} for one in blocks],
    }


def load_tree(tree):
    return tosa.load(json.dumps(tree).encode())


def one_operator(version, stated, tensors):
    """The graph of one operator, whose inputs are constants where they have data."""
    inputs = [
        one["name"] for one in tensors if "data" not in one and one["name"] in stated["inputs"]
    ]
    main = block([stated], tensors, " ".join(inputs), " ".join(stated["outputs"]))
    return load_tree(graph_tree(version, main))


def small_network():
    """A traced graph with most kinds of attribute, a branch and a variable, and its inputs."""
    random = np.random.default_rng(0)
    weight = random.integers(-128, 128, (3, 2, 2, 2), dtype=np.int8)

    def network(x, choice):
        tosa.variable("last", (1, 12), np.int8, initial_value=np.ones((1, 12), np.int8))
        y = tosa.pad(x, (0, 0, 1, 0, 1, 0, 0, 0), pad_const=-3)
        y = tosa.conv2d(y, weight, np.int32([5, -6, 7]), input_zp=-3)
        y = tosa.rescale(y, [1 << 30] * 3, [38, 39, 40], np.int8, output_zp=4)
        y = tosa.reshape(tosa.clamp(y, -100, 90), (1, -1))
        before = tosa.variable_read("last")
        tosa.variable_write(y, "last")
        return tosa.cond_if(choice, [y, before], tosa.bitwise_xor, tosa.bitwise_and)

    inputs = [random.integers(-128, 128, (1, 2, 2, 2), dtype=np.int8), np.array(True)]
    return tosa.trace(network, *inputs), inputs
