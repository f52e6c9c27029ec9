"""Jobs with --quantize, --dequantize and --entry, and on models whose weights lie elsewhere."""

import importlib.util
from pathlib import Path

import numpy as np
import pytest
from support.bulk_support import bulk, check, interrupt, save_each
from support.scaled_models import codes_type, dequantize, function, quantize, reals

X = reals(3000, 8)  # several pieces of a stack
BOTH = "--quantize", "--dequantize"
SAVERS = {
    "x.npy": np.save,
    "fortran.npy": lambda path, x: np.save(path, np.asfortranarray(x)),
    "x.npz": lambda path, x: np.savez_compressed(path, x),
    "folder": save_each,
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    other = function(codes_type("1x8", 0.7), name="other")
    Path("model.tosa").write_text(function(codes_type("1x8")) + other)


@pytest.mark.parametrize("path", SAVERS)
def test_real_values_run_and_resume(path, monkeypatch, capsys):
    x = X[:30] if path == "folder" else X
    SAVERS[path](path, x)
    interrupt(monkeypatch, path, *BOTH)
    assert bulk(path, *BOTH) == 0
    assert "Resuming after" in capsys.readouterr().out
    check("out/output_0.npy", dequantize(quantize(x)))


@pytest.mark.parametrize("path", SAVERS)
def test_a_nan_fails_its_own_sample(path):
    x = X[:30].copy()
    x[7, 2] = np.nan
    SAVERS[path](path, x)
    assert bulk(path, *BOTH, "--errors", "skip") == 2
    expected = dequantize(quantize(X[:30]))
    expected[7] = np.nan
    check("out/output_0.npy", expected)
    check("out/output_0~failed.npy", np.arange(30) == 7)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--quantize"], "another choice of --dequantize"),
        (["--dequantize", "--errors", "skip"], "another choice of --quantize"),
        ([*BOTH, "--entry", "other"], "another --entry"),
    ],
)
def test_the_flags_belong_to_the_job(flags, message, monkeypatch, capsys):
    save_each("folder", X[:30])
    interrupt(monkeypatch, "folder", *BOTH)
    assert bulk("folder", *flags) == 2
    assert message in capsys.readouterr().err


def test_more_real_samples_are_not_left_out(capsys):
    np.savez("x.npz", x0=X, more_x0=X)
    assert bulk("x.npz", "--quantize") == 2
    assert "looks like more of them" in capsys.readouterr().err


@pytest.mark.skipif(not importlib.util.find_spec("torch_mlir"), reason="needs torch_mlir")
def test_weights_beside_an_onnx_model_are_found_and_belong_to_the_job(monkeypatch, capsys):
    import onnx
    from onnx import helper, numpy_helper

    x, weight = np.float32(X[:30]), np.arange(8, dtype=np.float32)
    ports = [[helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, (1, 8))] for name in "xy"]
    nodes = [helper.make_node("Add", ["x", "w"], ["y"])]
    graph = helper.make_graph(nodes, "net", *ports, [numpy_helper.from_array(weight, "w")])
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)])
    external = {"save_as_external_data": True, "location": "w.bin", "size_threshold": 0}
    onnx.save(model, "model.tosa", "protobuf", **external)
    np.save("x.npy", x)
    interrupt(monkeypatch, "x.npy")
    (weight + 1).tofile("w.bin")
    assert bulk("x.npy") == 2
    assert "another model" in capsys.readouterr().err
    weight.tofile("w.bin")
    assert bulk("x.npy") == 0
    assert "Resuming after" in capsys.readouterr().out
    check("out/y.npy", x + weight)
