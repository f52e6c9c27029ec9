"""The commands on other formats: entries, scales, and the source's names."""

import importlib.util
import json
import os
from pathlib import Path

import numpy as np
import pytest
from support import command
from support.bulk_support import check
from support.foreign_models import BIAS, WEIGHT, tflite_classifier
from support.scaled_models import codes_type, dequantize, function, layers, quantize, reals

from tosa_api.formats import opening

X = reals(1, 8)
MODEL = Path("model.mlir")
PER_AXIS = "tensor<1x2x!quant.uniform<i8:f32:1, {0.5:1, 2.0:1}>>"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    MODEL.write_text(layers())
    np.save("x.npy", X)
    np.save("codes.npy", quantize(X))


def run(*arguments):
    return command("run", MODEL, *arguments, "--output-dir", "out")


@pytest.mark.parametrize(
    "arguments",
    [
        "run codes.npy",
        "bulk codes.npy --output-dir out",
        "inspect",
        "validate",
        "convert new.tosa",
        "compare codes.npy --precise",
        "profile codes.npy --runs 1",
    ],
)
def test_each_command_loads_the_chosen_entry_once(arguments, monkeypatch):
    broken = "func.func @first(%x: tensor<1xf32>) { other.thing }\n"
    MODEL.write_text(broken + function(codes_type("1x8"), name="second"))
    name, *rest = arguments.split()
    code, _, err = command(name, MODEL, *rest)
    assert code == 2
    assert "several entries; --entry takes a name or an index among 'first', 'second'" in err
    assert "has no entry 2; --entry" in command(name, MODEL, *rest, "--entry", "2")[2]
    opened, real = [], opening._opened
    monkeypatch.setattr(opening, "_opened", lambda source: opened.append(1) or real(source))
    assert [command(name, MODEL, *rest, "--entry", one)[0] for one in ("second", "1")] == [0, 0]
    assert len(opened) == 2


def test_compare_takes_an_entry_for_each_side():
    MODEL.write_text(layers().replace("@main", "@a") + layers(top=3.0).replace("@main", "@b"))
    start = "compare", MODEL, "codes.npy", "--entry", "a", "--against", MODEL
    assert [command(*start, "--against-entry", one)[0] for one in "ab"] == [0, 1]
    assert "--against-entry takes a name" in command(*start)[2]
    assert "needs a model" in command(*start[:-1], ".", "--against-entry", "a")[2]


def test_inspect_shows_scales():
    MODEL.write_text(function(codes_type("1x8"), PER_AXIS, "tensor<1xi32>"))
    text = command("inspect", MODEL, "--operators")[1]
    assert text.count("scale 0.3, zero point -3") == 3
    assert text.count("2 scales, 0.5 to 2.0 along axis 1, zero point 1") == 3
    found = json.loads(command("inspect", MODEL, "--operators", "--json")[1])
    expected = [
        {"scale": pytest.approx(0.3), "zero_point": -3, "axis": None, "dtype": "int8"},
        {"scale": [0.5, 2.0], "zero_point": 1, "axis": 1, "dtype": "int8"},
        None,
    ]
    results = [one["outputs"][0] for one in found["operators"]]
    for tensors in (found["inputs"], found["outputs"], results):
        assert [one.get("quantization") for one in tensors] == expected


@pytest.mark.parametrize("dtype", ["f8", "f4", ">f4", "f2"])
def test_run_takes_and_gives_real_values(dtype):
    np.save("x.npy", X.astype(dtype))
    codes = np.clip(quantize(X.astype(dtype)), -3, 17)[:, ::-1]
    assert run("x.npy", "--quantize")[0] == 0
    check("out/output_0.npy", codes)
    assert run("x.npy", "--quantize", "--dequantize")[0] == 0
    check("out/output_0.npy", dequantize(codes))


@pytest.mark.parametrize("name", ["run", "bulk"])
def test_each_kind_of_port(name):
    types = codes_type("1x2", 0.5, 200, "u8"), codes_type("1x2", 0.01, 0, "i16"), PER_AXIS
    MODEL.write_text(function(*types, "tensor<1x2xf32>", "tensor<1x2xi32>"))
    x, index = np.array([[-7.3, 31.9]]), np.int32([[4, 1]])
    np.save("x.npy", x)
    np.save("i.npy", index)
    start = name, MODEL, *["x.npy"] * 4, "i.npy", "--output-dir", "out", "--quantize"
    meanings = [(0.5, 200, np.uint8), (0.01, 0, np.int16), ([0.5, 2], 1, np.int8)]
    code, _, err = command(*start, "--dequantize")
    assert (code, err) == (0, "tosa-api: 'output_4' has no scale, and so stays int32\n")
    expected = [dequantize(quantize(x, *one), *one[:2]) for one in meanings]
    for number, values in enumerate([*expected, np.float32(x), index]):
        check(f"out/output_{number}.npy", values)


@pytest.mark.parametrize("name", ["run", "bulk"])
@pytest.mark.parametrize(
    ("types", "arguments", "message"),
    [
        ([codes_type("1x8")], "x.npy", "--quantize converts real values"),
        ([codes_type("1x8")], "codes.npy --quantize", "only floats can be quantised"),
        ([codes_type("1x8")], "nan.npy --quantize", "input 'x0': a NaN has no code"),
        ([codes_type("1x7")], "x.npy --quantize", "has shape [1, 8]"),
        (["tensor<1x8xi8>"], "x.npy --quantize", "states none for 'x0'"),
        (["tensor<1x8xi8>"], "codes.npy --dequantize", "states none for 'output_0'"),
        (["tensor<1x8xf32>"], "x.npy --quantize", "floats need none"),
        ([codes_type("1x8"), "tensor<1x8xi8>"], "x.npy x.npy --quantize", "states no scale"),
        (["tensor<1x8xi8>"], "codes.npy --output net", "no tensor named 'net'"),
        (["tensor<1x8xi8>"], "codes.npy --output output", "did you mean 'output_0'"),
    ],
)
def test_what_cannot_be_done_is_refused(name, types, arguments, message):
    MODEL.write_text(function(*types))
    np.save("nan.npy", np.where(X > 0, np.nan, X)[np.newaxis] if name == "bulk" else X * np.nan)
    np.save("x.npy", X[np.newaxis] if name == "bulk" else X)
    code, _, err = command(name, MODEL, *arguments.split(), "--output-dir", "out")
    assert (code, message in err) == (2, True), err
    assert not list(Path("out").glob("*.npy"))


@pytest.mark.parametrize("name", ["run", "bulk"])
def test_an_output_may_have_its_name_in_the_source(name):
    wanted = [word for one in ("net/relu", "net/flip", "0", "1") for word in ("--output", one)]
    assert command(name, MODEL, "codes.npy", *wanted, "--output-dir", "out")[0] == 0
    assert sorted(os.listdir("out")) == ["0.npy", "1.npy", "net_flip.npy", "net_relu.npy"]
    relu = np.clip(quantize(X), -3, 17)
    check("out/0.npy", np.maximum(quantize(X), -3))
    check("out/1.npy", relu)
    check("out/net_relu.npy", relu)
    check("out/net_flip.npy", relu[:, ::-1])


@pytest.mark.skipif(not importlib.util.find_spec("tosa_converter_for_tflite"), reason="no extra")
def test_a_tflite_model_rounds_ties_away_from_zero():
    MODEL.write_bytes(tflite_classifier())
    np.save("x.npy", np.array([[0.5, -0.5, 2.5, -2.5, 9, 0, -20, 1]]) / 8)
    wanted = "--output", "features:0", "--output", "dense/out"
    assert run("x.npy", "--quantize", "--dequantize", *wanted)[0] == 0
    steps = np.float32([[1, -1, 3, -3, 9, 0, -20, 1]])
    check("out/features_0.npy", steps / 8)
    exact = (steps @ WEIGHT.T + BIAS) / 1024
    np.testing.assert_allclose(np.load("out/dense_out.npy"), exact, atol=0.13)
