"""compare, on a graph with scales and its float twin."""

import json
from pathlib import Path

import numpy as np
import pytest
from support import command
from support.scaled_models import (
    SCALE,
    codes_type,
    dequantize,
    function,
    layers,
    quantize,
    reals,
)

import tosa_api as tosa
from tosa_api import tools

X = np.array([[-50, -1.1, 0.1, 1.0, 2.2, 4.4, 5.9, 11.3]])
TAME = np.clip(X, -30, 30)
CODED, FLOAT = layers().encode(), layers(False).encode()
CODES, FLOATS = codes_type("1x8"), "tensor<1x8xf32>"


def pairs(found):
    return [(one.name, one.key) for one in found.layers]


@pytest.mark.parametrize("graphs", [(CODED, FLOAT), (FLOAT, CODED)])
def test_each_layer_has_its_errors(graphs):
    found = tools.compare(graphs[0], {"x": X}, graphs[1])
    assert pairs(found) == [("x", "x"), ("1", "1"), ("output_0", "output_0")]
    assert found.unchecked == ("0",)
    ours, theirs = dequantize(quantize(X)).astype(float), np.float32(X).astype(float)
    stages = [(ours, theirs), *[(ours.clip(0, 6), theirs.clip(0, 6))] * 2]
    for layer, (a, b), clipped in zip(found.layers, stages, (1, 0, 0), strict=True):
        steps = (a - b) / SCALE
        assert (layer.differing, layer.clipped) == (np.count_nonzero(steps), clipped)
        measured = layer.max_error, layer.max_steps, layer.rms_steps, layer.mean_steps, layer.sqnr
        sqnr = 10 * np.log10((b**2).sum() / ((a - b) ** 2).sum())
        expected = abs(a - b).max(), abs(steps).max(), (steps**2).mean() ** 0.5, steps.mean(), sqnr
        assert measured == pytest.approx(expected, rel=1e-5)


def test_tolerances_find_the_layer_that_strays():
    assert tools.compare(CODED, [TAME], FLOAT).first.name == "x"
    for allowed in ({"steps": 0.5}, {"atol": SCALE / 2}):
        assert tools.compare(CODED, [TAME], FLOAT, **allowed).first is None
        first = tools.compare(CODED, [TAME], layers(False, top=5.1).encode(), **allowed).first
        assert (first.name, first.differing, first.max_steps) == ("1", 2, pytest.approx(3, 1e-5))
    only = tools.compare(CODED, [X], FLOAT, steps=0.5, outputs_only=True)
    assert (pairs(only), only.first) == ([("output_0", "output_0")], None)


def test_codes_are_dequantised_for_the_twin():
    assert tools.compare(CODED, [quantize(X)], FLOAT, atol=1e-6).first is None
    with pytest.raises(tosa.ValidationError, match="is uint8, but the graph takes int8"):
        tools.compare(CODED, [quantize(X).view(np.uint8)], FLOAT)


def test_each_channel_has_its_own_step():
    coded = function("tensor<1x2x!quant.uniform<i8:f32:1, {0.5, 8.0}>>").encode()
    found = tools.compare(
        coded, [np.array([[0.2, 1]])], function("tensor<1x2xf32>").encode(), steps=0.2
    )
    assert (found.first.differing, found.first.max_steps) == (1, pytest.approx(0.4))


def test_a_graph_that_ends_early_meets_the_twins_inner_tensor():
    found = tools.compare(layers(ends_early=True).encode(), [TAME], FLOAT, steps=0.5)
    assert (pairs(found)[-1], found.first) == (("output_0", "1"), None)
    assert list(found.unpaired) == ["output_0"]
    assert str(found).endswith("No difference in 2 paired tensors, but 2 above were not compared")


def test_chosen_names_pair_and_serial_ones_do_not():
    def bare(text, name):
        return text.replace(b' loc("net/relu")', b"").replace(b"%1", name)

    for name, is_paired in ((b"%hidden", True), (b"%layer_1", False), (b"%1", False)):
        found = tools.compare(bare(CODED, name), [X], bare(FLOAT, name))
        assert (name[1:].decode() in dict(pairs(found))) == is_paired
        assert (name[1:].decode() in found.unchecked) != is_paired


def giving(element, *types):
    """An output of each type: the input itself, or its largest value."""
    body = "".join(
        f"%{i} = tosa.{'reduce_max %x {axis = 1 : i32}' if '1x1x' in one else 'identity %x'}"
        f" : ({element}) -> {one}\n"
        for i, one in enumerate(types)
    )
    results, listed = ", ".join(f"%{i}" for i in range(len(types))), ", ".join(types)
    ending = f"return {results} : {listed}"
    return f"func.func @main(%x: {element}) -> ({listed}) {{ {body} {ending} }}".encode()


@pytest.mark.parametrize(
    ("ours", "theirs", "problem"),
    [
        ([CODES, CODES], [FLOATS], "no output left"),
        ([CODES], [FLOATS, FLOATS], "has no counterpart"),
        (["tensor<1x8xi8>"], [FLOATS], "is float32, but 'output_0' is int8"),
        ([CODES], ["tensor<1x1xf32>"], "has shape [1, 1]"),
    ],
)
def test_an_output_that_was_not_compared_fails(ours, theirs, problem):
    found = tools.compare(giving(CODES, *ours), [X], giving(FLOATS, *theirs), steps=1e9)
    assert problem in found.first.problem
    assert "could not be compared" in str(found)


def test_a_copy_without_scales_is_no_twin():
    copy = tosa.load(CODED).to_bytes()
    found = tools.compare(CODED, [quantize(X)], copy)
    assert (found.first, found.unchecked, found.layers[0].max_steps) == (None, (), None)
    with pytest.raises(tosa.ValidationError, match="only for a graph with scales"):
        tools.compare(CODED, [quantize(X)], copy, steps=1)


def test_the_command(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("coded.mlir").write_bytes(CODED)
    Path("float.mlir").write_bytes(FLOAT)
    np.save("x.npy", reals(1, 8))
    start = "compare", "coded.mlir", "x.npy", "--against", "float.mlir"
    code, out, _ = command(*start)
    assert (code, "RMS steps" in out) == (1, True)
    code, out, _ = command(*start, "--steps", "0.5", "--json")
    error = abs(dequantize(quantize(reals(1, 8))) - reals(1, 8)).max() / SCALE
    assert (code, json.loads(out)["layers"][0]["max_steps"]) == (0, pytest.approx(error, 1e-4))
