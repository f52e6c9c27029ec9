import json
import math
import os
import shutil
import subprocess
import sys

import ml_dtypes
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import SHARED, with_unknown_batch
from support.bulk_support import (
    HOSTILE,
    accumulator,
    images,
    mapped,
    network,
    renamed,
    with_weight_changed,
)

import tosa_api as tosa
from tosa_api import npy, tools
from tosa_api.cli import main
from tosa_api.ir.locations import location_names

GRAPH = network()
(X,) = images(GRAPH, 1)
NAMES = [one.outputs[0] for one in GRAPH.operators if one.inputs]
MOBILENET = SHARED / "models/et_mobilenetv2_int8"


def convolutions(graph):
    return [one for one in graph.operators if one.op is tosa.Op.CONV2D]


CHANGED = with_weight_changed(GRAPH, convolutions(GRAPH)[1])


def dump(graph, names=NAMES):
    return dict(zip(names, tosa.Session(graph).run([X], names), strict=True))


def identity(ours, theirs, **options):
    graph = tosa.trace(tosa.identity, ours, output_names=["y"])
    (layer,) = tools.compare(graph, [ours], {"y": theirs}, **options).layers
    return layer


def check_in_arms_model(description):
    """Arm's model gives the case's expected results. Returns its operators, constants aside."""
    if not shutil.which("tosa_reference_model"):
        pytest.skip("needs tosa-tools")
    subprocess.run(["tosa_reference_model", "--test_desc", description], check=True)
    folder = description.parent
    assert (
        np.load(folder / "result_0.npy").tobytes() == np.load(folder / "expected_0.npy").tobytes()
    )
    return [one.op.name for one in tosa.load(folder / "model.tosa").operators if one.inputs]


def test_a_graph_equals_itself(tmp_path):
    found = tools.compare(GRAPH, [X], GRAPH.to_bytes())
    assert [layer.name for layer in found.layers] == NAMES
    assert (found.first, found.constants, found.unpaired, found.unchecked) == (None, (), {}, ())
    assert str(found).endswith("No difference in 9 paired tensors")
    with pytest.raises(tosa.ValidationError, match="no layer differs"):
        found.extract(tmp_path)


@pytest.mark.parametrize("graph", [GRAPH, with_unknown_batch(GRAPH)], ids=["static", "dynamic"])
def test_a_changed_weight_names_its_layer(graph, tmp_path):
    found = tools.compare(graph, {"image": X}, CHANGED)
    assert (found.first.name, found.first.op) == ("conv1", "CONV2D")
    assert [(one.name, one.differing) for one in found.constants] == [
        (convolutions(GRAPH)[1].inputs[1], 1)
    ]
    ours, theirs = dump(GRAPH), dump(CHANGED)
    for layer in found.layers[3:]:
        signal = theirs[layer.name].astype(float)
        error = ours[layer.name] - signal
        assert (layer.differing, layer.max_error) == (np.count_nonzero(error), abs(error).max())
        assert layer.sqnr == pytest.approx(10 * np.log10((signal**2).sum() / (error**2).sum()))
    assert check_in_arms_model(found.extract(tmp_path)) == ["CONV2D"]
    np.testing.assert_array_equal(np.load(tmp_path / "input_0.npy"), ours["clamped0"])
    np.testing.assert_array_equal(np.load(tmp_path / "other_0.npy"), theirs["conv1"])


@pytest.mark.skipif(not MOBILENET.exists(), reason="needs the networks")
def test_a_changed_weight_in_mobilenet(tmp_path):
    graph = tosa.load(MOBILENET / "model.tosa")
    layer = convolutions(graph)[20]
    changed = with_weight_changed(graph, layer)
    found = tools.compare(graph, [np.load(MOBILENET / "input_0.npy")], changed)
    assert found.first.name == layer.outputs[0]
    assert check_in_arms_model(found.extract(tmp_path)) == ["CONV2D"]


def test_a_location_means_the_last_operator_that_has_it(tmp_path):
    theirs = dump(CHANGED)
    layers = {f"net/block{index}": theirs[f"clamped{index}"] for index in range(3)}
    found = tools.compare(GRAPH, [X], layers | {"net.tflite": X, "stray": X})
    assert [layer.name for layer in found.layers] == ["clamped0", "clamped1", "clamped2"]
    assert (found.first.key, list(found.unpaired)) == ("net/block1", ["net.tflite", "stray"])
    assert "conv1" in found.unchecked
    assert "Unpaired: 'stray'" in str(found)
    assert check_in_arms_model(found.extract(tmp_path)) == ["CONV2D", "RESCALE", "CLAMP"]


def test_exports_that_number_their_tensors_differently_pair_by_location():
    shifted = renamed(GRAPH, dict(zip(NAMES, NAMES[3:] + NAMES[:3], strict=True)))
    found = tools.compare(GRAPH, [X], shifted)
    assert (len(found.layers), found.first) == (3, None)


def test_outputs_pair_by_position():
    other = mapped(CHANGED, lambda one: one._replace(location=None))
    other = renamed(other, {name: f"other_{name}" for name in other.tensors})
    assert [one.key for one in tools.compare(GRAPH, [X], other).layers] == ["other_clamped2"]


@pytest.mark.parametrize(
    ("location", "names"),
    [
        ('loc("model.mlir":86:11)', []),
        ("loc(unknown)", []),
        ('loc(fused["a;b"("m.tflite":0:0), "c"])', ["a;b", "c"]),
        (r'loc("q\22\\ \C3\A9")', ['q"\\ é']),
        ("features.0", ["features.0"]),
    ],
)
def test_names_in_locations(location, names):
    assert location_names(location) == names


@pytest.mark.parametrize("form", ["folder", "npz"])
def test_dumps_on_disk_with_hostile_names(form, tmp_path):
    graph = renamed(GRAPH, names := dict(zip(NAMES, HOSTILE, strict=True)))
    theirs = {names[name]: array for name, array in dump(CHANGED).items()}
    if form == "npz":
        np.savez_compressed(path := tmp_path / "dump.npz", **theirs)
    else:
        (path := tmp_path / "dump").mkdir()
        for name, file in npy.file_names(theirs).items():
            np.save(path / file, theirs[name])
    found = tools.compare(graph, [X], path)
    assert [(one.name, bool(one.differing)) for one in found.layers] == [
        (name, index >= 3) for index, name in enumerate(HOSTILE)
    ]
    assert len(str(found).splitlines()) == 2 + 9 + 2
    assert check_in_arms_model(found.extract(tmp_path / "case")) == ["CONV2D"]
    assert sorted(os.listdir(tmp_path)) == ["case", path.name]
    pytest.importorskip("matplotlib")
    found.plot(tmp_path / "plot.svg")
    assert "$^$" in (tmp_path / "plot.svg").read_text()


@pytest.mark.parametrize(
    ("theirs", "reason"),
    [
        ({}, "none was given"),
        ({"image": X}, "none was given"),
        ({"stray": X}, "'stray' has no counterpart"),
        ({"clamped0": X.transpose(0, 3, 1, 2)}, r"has shape \[1, 4, 8, 8\]"),
        ({"clamped0": X / 2}, "is float64"),
        ({"clamped0": X.astype(str)}, "is <U4"),
    ],
)
def test_pairing_nothing_is_an_error(theirs, reason):
    with pytest.raises(tosa.ValidationError, match=reason):
        tools.compare(GRAPH, [X], theirs)


def test_a_differing_input_is_named(tmp_path):
    found = tools.compare(GRAPH, [X], dump(GRAPH) | {"image": ~X})
    assert (found.first.name, found.first.op) == ("image", None)
    with pytest.raises(tosa.ValidationError, match="no operator to extract"):
        found.extract(tmp_path)


def test_encodings_of_the_same_values_agree():
    assert not identity(X, X.view(np.uint8)).differing
    assert not identity(X, X.astype(">i4").ravel()).differing
    assert not identity(X, X[0]).differing
    half = X.astype(ml_dtypes.bfloat16)
    for theirs in (half, half.view("V2"), half.view(np.uint16), X.astype(np.float64)):
        assert not identity(half, theirs).differing


def test_special_values_and_tolerances():
    ours = np.float32([np.nan, np.inf, 0.0, 1, 100])
    assert identity(ours, np.float32([np.nan, np.inf, -0.0, 1, 100])).sqnr == math.inf
    layer = identity(ours, np.float32([1, -np.inf, np.nan, np.inf, 100]), atol=9, rtol=9)
    assert (layer.differing, layer.max_error) == (4, math.inf)
    assert layer.to_dict()["max_error"] is None
    near = np.float32([np.nan, np.inf, 0.25, 1, 101])
    bounds = [{}, {"atol": 0.5}, {"rtol": 0.01}, {"atol": 0.5, "rtol": 0.01}]
    assert [identity(ours, near, **bound).differing for bound in bounds] == [2, 1, 1, 0]
    with pytest.raises(tosa.ValidationError, match="atol"):
        identity(ours, near, atol=-1)


@settings(derandomize=True, deadline=None, max_examples=30)
@given(st.integers(-(2**31), 2**31 - 1), st.integers(-(2**63), 2**63 - 1))
def test_integer_errors_do_not_wrap(a, b):
    layer = identity(np.array(a, np.int32), np.array(b, np.int64))
    assert (layer.differing, layer.max_error) == (a != b, float(abs(a - b)))


def test_precise_mode_finds_the_cancellation(tmp_path):
    x = np.float32([1e-9, 2e-9])
    graph = tosa.trace(lambda x: tosa.sub(tosa.add(x, 1.0), 1.0), x)
    found = tools.compare(graph, [x], "precise", rtol=1e-3)
    assert [(one.op, one.differing) for one in found.layers] == [("ADD", 0), ("SUB", 2)]
    assert found.first.max_error == pytest.approx(2e-9)
    assert check_in_arms_model(found.extract(tmp_path)) == ["SUB"]


@pytest.mark.parametrize(
    ("function", "x", "op"),
    [
        (lambda x: tosa.rescale(x, 1 << 30, 30, np.uint8, output_zp=128), X, "RESCALE"),
        (lambda x: tosa.rescale(x, 1 << 30, 31, np.int8, input_zp=128), X.view("u1"), "RESCALE"),
        (lambda x: tosa.reshape(x, (-1, 4)), X, "RESHAPE"),
        (lambda x: tosa.mul(x, x), X.astype(ml_dtypes.bfloat16), "MUL"),
    ],
)
def test_cases_are_in_arms_encodings(function, x, op, tmp_path):
    graph = tosa.trace(function, x, output_names=["y"])
    found = tools.compare(graph, [x], {"y": np.zeros_like(function(x))})
    assert check_in_arms_model(found.extract(tmp_path)) == [op]


def test_a_variable_becomes_an_input_of_the_case(tmp_path):
    x = np.ones((1, 4), np.int32)
    found = tools.compare(accumulator(), [x], {"y": np.zeros((1, 4))})
    assert check_in_arms_model(found.extract(tmp_path)) == ["CAST", "ADD"]
    np.testing.assert_array_equal(np.load(tmp_path / "expected_0.npy"), x)


def test_the_command(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    GRAPH.save("a.tosa")
    CHANGED.save("b.tosa")
    np.save("x.npy", X)
    command = ["compare", "a.tosa", "x.npy"]
    assert main([*command, "--against", "b.tosa", "--json", "--extract", "case"]) == 1
    report = json.loads(capsys.readouterr().out, parse_constant=pytest.fail)
    assert (report["first"], report["layers"][0]["sqnr"]) == ("conv1", None)
    assert os.path.exists("case/desc.json")
    assert main([*command, "--precise"]) == 0
    assert main(command) == 2
    monkeypatch.setitem(sys.modules, "matplotlib.figure", None)
    assert main([*command, "--precise", "--plot", "plot.png"]) == 2
    assert 'pip install ".[plot]"' in capsys.readouterr().err
