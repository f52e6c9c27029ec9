"""TFLite and ONNX models open through their converters, with their names and scales."""

import doctest
import importlib.util
import re
import subprocess
import sys
import tarfile

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view
from numpy.testing import assert_allclose, assert_array_equal
from support import ROOT, SHARED, command, foreign_models, needs_shared
from support.foreign_models import BIAS, WEIGHT, tflite, tflite_classifier

import tosa_api as tosa
from tosa_api.layers import Quantization


def needs(module):
    return pytest.mark.skipif(not importlib.util.find_spec(module), reason=f"needs {module}")


needs_tflite, needs_onnx = needs("tosa_converter_for_tflite"), needs("torch_mlir")


@needs_tflite
def test_a_tflite_model_keeps_its_names_and_scales(capfd):
    graph = tosa.load(tflite_classifier())
    assert [(one.name, one.quantization) for one in graph.inputs + graph.outputs] == [
        ("features:0", Quantization(0.125, -3)),
        ("scores", Quantization(2**-8, -128)),
    ]
    assert graph.tensors["dense/out"].quantization == Quantization(0.25, 5)
    x = np.int8([[5, -9, 30, 0, 7, -20, 11, 3]])
    (logits,) = tosa.Session(graph).run([x], outputs=["dense/out"])
    assert_array_equal(logits, np.floor(((x + np.int32(3)) @ WEIGHT.T + BIAS) / 256 + 0.5) + 5)
    assert graph.inputs[0].quantization.quantize(np.float32([0.0625, -0.3125])).tolist() == [-2, -6]
    assert capfd.readouterr() == ("", "")


@needs_tflite
def test_the_readme_opens_runs_and_verifies_a_model(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "model.tflite").write_bytes(tflite_classifier())
    np.save("input.npy", np.int8([[5, -9, 30, 0, 7, -20, 11, 3]]))
    assert command("run", "model.tflite", "input.npy", "--all", "--output-dir", "dump")[0] == 0
    readme = (ROOT / "README.md").read_text("utf-8")
    lines = re.findall(r"^tosa-api ((?:inspect|run|verify|convert) [^#]*)", readme, re.M)
    assert [command(*line.split())[0] for line in lines] == [0] * 4
    (session,) = re.findall(r"```pycon\n(.*?)```", readme, re.S)
    example = doctest.DocTestParser().get_doctest(session, {}, "README", None, 0)
    failed, attempted = doctest.DocTestRunner().run(example)
    assert attempted and not failed


@needs_tflite
def test_an_operator_that_the_converter_leaves_is_named():
    x = np.zeros(4, np.int32)
    operator = foreign_models.UNIQUE, foreign_models.UNIQUE_OPTIONS, [0], [1, 2]
    with pytest.raises(tosa.UnsupportedError, match=r"tflite did not finish: tfl\.unique"):
        tosa.load(tflite([(name, x, None) for name in "xyz"], [operator], [2]))


@needs_tflite
def test_damaged_tflite_models(capfd):
    data = tflite_classifier()
    missing_operand = tflite(
        [("x", np.float32([0]), None)], [(foreign_models.LOGISTIC, 0, [9], [0])], [0]
    )
    for damaged in (data[:8], data[: len(data) // 2], missing_operand):
        with pytest.raises(tosa.FormatError):
            tosa.load(damaged)
    assert capfd.readouterr() == ("", "")


def onnx_model(last="Relu"):
    from onnx import TensorProto, helper, numpy_helper

    nodes = [
        helper.make_node("MatMul", ["image", "w"], ["dense/out"]),
        helper.make_node(last, ["dense/out"], ["scores"]),
    ]
    ports = [
        [helper.make_tensor_value_info(name, TensorProto.FLOAT, (2, size))]
        for name, size in (("image", 8), ("scores", 4))
    ]
    graph = helper.make_graph(
        nodes, "net", *ports, [numpy_helper.from_array(np.float32(WEIGHT.T), "w")]
    )
    return helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)])


@needs_onnx
@pytest.mark.parametrize("external", [False, True])
def test_an_onnx_model_keeps_its_names(external, tmp_path, capfd):
    import onnx

    path = tmp_path / "-odd name.bin"
    onnx.save(onnx_model(), path, "protobuf", save_as_external_data=external, size_threshold=0)
    session = tosa.Session(path if external else path.read_bytes())
    x = np.float32(np.arange(16).reshape(2, 8) - 7)
    found = session.run({"image": x}, outputs=["dense/out", "scores"])
    assert_allclose(found, [x @ WEIGHT.T, np.maximum(x @ WEIGHT.T, 0)])
    assert capfd.readouterr() == ("", "")


def parsed(text, opset=17):
    import onnx

    header = f'<ir_version: 8, opset_import: ["" : {opset}]>'
    return onnx.parser.parse_model(header + text).SerializeToString()


@needs_onnx
def test_an_onnx_name_never_stands_for_another_order_of_axes():
    graph = tosa.load(
        parsed("""net (float[1,3,4,4] x) => (float[1,3,2,2] y) {
        inner = MaxPool<kernel_shape=[2,2]>(x)
        y = MaxPool<kernel_shape=[2,2]>(inner) }""")
    )
    x = np.random.default_rng(0).normal(size=(1, 3, 4, 4)).astype(np.float32)
    assert_array_equal(graph(x)[0], sliding_window_view(x, (3, 3), (2, 3)).max((4, 5)))
    assert "inner" not in graph.tensors
    assert "inner (channels last)" in [one.location for one in graph.operators]


@needs_onnx
def test_onnx_outputs_that_are_one_tensor_keep_their_names_in_an_old_opset():
    text = """net (float[1,2] x) => (float[1,2] a, float[1,2] b, float[1,2] c) {
        a = Softmax(x) b = Identity(a) c = Identity(x) }"""
    graph = tosa.load(parsed(text, 11))
    assert [one.name for one in graph.outputs] == ["a", "b", "c"]
    assert_allclose(graph(np.float32([[3, 3]])), [[[0.5, 0.5]], [[0.5, 0.5]], [[3, 3]]])


@needs_onnx
def test_unsigned_onnx_tensors_are_refused():
    with pytest.raises(tosa.UnsupportedError, match="'x' is uint8"):
        tosa.load(parsed("net (uint8[2] x) => (float[2] y) { y = Cast<to=1>(x) }"))


@needs_tflite
def test_a_uint8_layer_has_its_scale_in_int8():
    meanings = (0.125, 120), (2**-8, 0), (2**-8, 0)
    tensors = [
        (name, np.zeros((1, 4), np.uint8), one) for name, one in zip("xmy", meanings, strict=True)
    ]
    layers = [(foreign_models.LOGISTIC, 0, [k], [k + 1]) for k in (0, 1)]
    graph = tosa.load(tflite(tensors, layers, [2]))
    inner = next(
        one for one in graph.tensors.values() if one.quantization == Quantization(2**-8, -128)
    )
    x = np.uint8([[0, 100, 120, 140]])
    (codes,) = tosa.Session(graph).run([x], outputs=[inner.name])
    assert_allclose(
        inner.quantization.dequantize(codes), 1 / (1 + np.exp((120.0 - x) / 8)), atol=2**-8
    )


@needs_onnx
def test_what_torch_mlir_cannot_convert_is_named():
    with pytest.raises(tosa.UnsupportedError, match=r"(?si)torch-mlir.*asinh"):
        tosa.load(onnx_model("Asinh").SerializeToString())
    with pytest.raises(tosa.FormatError, match="cannot read"):
        tosa.load(onnx_model().SerializeToString()[:-40])


@pytest.mark.parametrize(
    ("start", "extra"), [(b"\x1c\0\0\0TFL3", "tflite"), (b"\x08\x08\x12\x07pytorch", "onnx")]
)
def test_without_its_extra_a_format_says_what_to_install(start, extra, monkeypatch):
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    with pytest.raises(tosa.UnsupportedError, match=rf'pip install "\.\[{extra}\]"'):
        tosa.load(start)


@needs_shared
@needs_tflite
@needs_onnx
def test_the_suite_of_formats(tmp_path):
    with tarfile.open(SHARED / "suites/formats.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    command = [sys.executable, SHARED / "tools/check_formats.py", tmp_path]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
