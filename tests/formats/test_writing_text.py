"""MLIR and JSON hold all that a FlatBuffer does, and Arm's tools read them."""

import json
import random
import subprocess
from importlib import metadata

import ml_dtypes
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import command, needs_arm
from support.any_calls import Caller, traced
from support.file_checks import flatc_binary, small_network
from support.spec_calls import WITH_EXAMPLES

import tosa_api as tosa
from tosa_api._generated.schema import SCHEMAS

FORMATS = ["mlir", "json"]
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=60)


def check_round_trip(graph, format, version=None):
    """Both sides go through a FlatBuffer, which puts them in the same terms."""
    expected = tosa.load(graph.to_bytes(version))
    found = tosa.load(graph.to_bytes(version, format=format))
    assert (found.version, found.inputs, found.outputs) == (
        expected.version,
        expected.inputs,
        expected.outputs,
    )
    if not any(one.regions for one in expected.operators):
        assert found.operators == expected.operators
    return found


def tosa_opt(text, *options):
    program = metadata.distribution("tosa-tools").locate_file("tosa_tools/bin/tosa-opt")
    done = subprocess.run([program, *options], input=text, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize(
    "op", [op for op in WITH_EXAMPLES if SCHEMAS[op].meaning != "hook"], ids=lambda op: op.name
)
def test_every_operator(op, format):
    source, written = random.Random(op.value), 0
    for _ in range(40):
        try:
            graph, _ = traced(op, Caller(source, op).valid(), source)
            graph.to_bytes()
        except tosa.TosaError:
            continue
        check_round_trip(graph, format)
        if (written := written + 1) == 3:
            break
    assert written


@pytest.mark.parametrize("format", FORMATS)
def test_a_network_with_regions_and_a_variable(format):
    graph, inputs = small_network()
    found, expected = (
        tosa.Session(one).run(inputs) for one in (check_round_trip(graph, format), graph)
    )
    assert [one.tobytes() for one in found] == [one.tobytes() for one in expected]


@pytest.mark.parametrize("format", FORMATS)
def test_a_custom_operator_keeps_its_bytes(format):
    builder = tosa.Builder()
    builder.input("x", (2,), np.int32)
    stated = tosa.attributes.CustomAttribute("top k", "acme", bytes(range(256)))
    builder.add(tosa.Op.CUSTOM, ["x"], {"y": ((2,), np.int32), "z": ((), np.int8)}, stated)
    assert check_round_trip(builder.build(["z"]), format).operators[0].attribute == stated


@pytest.mark.parametrize("size", [5, 100, 4000])
@pytest.mark.parametrize(
    "dtype",
    [
        bool,
        ml_dtypes.int4,
        np.int8,
        np.int64,
        np.float16,
        ml_dtypes.bfloat16,
        np.float32,
        ml_dtypes.float8_e5m2,
    ],
)
def test_constants_keep_their_bits(dtype, size):
    raw = np.random.default_rng(size).integers(0, 256, size * np.dtype(dtype).itemsize, np.uint8)
    values = (raw & {bool: 1, ml_dtypes.int4: 15}.get(dtype, 255)).view(dtype)
    graph = tosa.load(tosa.trace(lambda: tosa.identity(values)).to_bytes(format="mlir"))
    assert graph()[0].tobytes() == values.tobytes()


def with_texts(name, location):
    builder = tosa.Builder()
    builder.input(f"{name}.in", (2,), np.int32)
    builder.add(tosa.Op.ABS, [f"{name}.in"], {name: ((2,), np.int32)}, location=location)
    builder.add(tosa.Op.CLZ, [name], {f"{name}.out": ((2,), np.int32)})
    return builder.build([f"{name}.out"])


HOSTILE = [
    'a"} : () -> ()\n',
    "0",
    "007",
    "%x#1",
    "é \\22\\",
    "// -----",
    "loc(",
    'loc("a") loc("b")',
    "loc(#gone)",
    "loc(L)",
    'loc("a\\q")',
]


@seeded
@given(
    st.sampled_from(HOSTILE) | st.text(min_size=1), st.sampled_from(HOSTILE) | st.text(min_size=1)
)
def test_names_and_locations_stay_text(name, location):
    graph = with_texts(name, location)
    assert check_round_trip(graph, "json").operators[0].location == location
    again = tosa.load(graph.to_bytes(format="mlir"))
    assert [one[:3] for one in again.operators] == [one[:3] for one in graph.operators]
    assert again.operators[0].location == location or location.startswith("loc(")


@needs_arm
@pytest.mark.parametrize("options", [[], ["--mlir-print-op-generic"]])
def test_tosa_opt_reads_it_and_we_read_what_it_prints(options):
    location = 'loc(fused["relu"("net.py":3:4), callsite("f" at unknown)])'
    graphs = [with_texts(one, one) for one in HOSTILE] + [
        with_texts("y", location),
        small_network()[0],
    ]
    for graph in graphs:
        again = tosa.load(
            tosa_opt(graph.to_bytes(format="mlir"), "--mlir-print-debuginfo", *options)
        )
        assert (again.inputs, again.outputs) == (graph.inputs, graph.outputs)
        assert [one.op for one in again.operators] == [
            one.op for one in tosa.load(graph.to_bytes()).operators
        ]
    assert tosa.load(graphs[-2].to_bytes(format="mlir")).operators[0].location == location


@needs_arm
def test_tosa_opt_reads_a_variable_named_main():
    def function(x):
        tosa.variable("main", x.shape, np.float32, initial_value=np.float32([2]))
        return tosa.add(x, tosa.variable_read("main"))

    text = tosa_opt(tosa.trace(function, np.float32([1])).to_bytes(format="mlir"))
    assert tosa.Session(text).run([np.float32([1])])[0] == 3


def test_flatc_reads_the_json(tmp_path):
    graph, _ = small_network()
    binary = flatc_binary(json.loads(graph.to_bytes(format="json")), tmp_path)
    assert tosa.load(binary).to_bytes() == tosa.load(graph.to_bytes()).to_bytes()


def test_old_versions_are_json_but_not_mlir():
    graph = tosa.trace(lambda x: tosa.clamp(x, -1, 1), np.int8([1]))
    check_round_trip(graph, "json", "0.80")
    with pytest.raises(tosa.UnsupportedError, match=r"only for TOSA 1\.0 and later"):
        graph.to_bytes("0.80", format="mlir")
    with pytest.raises(tosa.ValidationError, match="format must be"):
        graph.to_bytes(format="onnx")


def test_a_suffix_chooses_nothing_but_gets_a_warning(tmp_path):
    graph, path = tosa.trace(tosa.abs, np.int32([1])), tmp_path / "out.mlir"
    with pytest.warns(UserWarning, match='format="mlir"'):
        graph.save(path)
    assert path.read_bytes() == graph.to_bytes()
    assert "--format json" in command("convert", path, tmp_path / "out.json")[2]
    assert not command("convert", path, tmp_path / "out.txt", "--format", "mlir")[2]
    assert b'"tosa.abs"(%input_0)' in (tmp_path / "out.txt").read_bytes()
