"""A trace that takes another graph's tensors as its inputs."""

import pickle

import numpy as np
import pytest
from support.scaled_models import codes_type, function

import tosa_api as tosa


def model(*types):
    return tosa.load(function(*types).encode())


SCALED = model(codes_type("?x4"))


def test_inputs_keep_their_names_unknown_sizes_and_scales():
    def classify(x):
        (scores,) = SCALED(x)
        return scores, tosa.argmax(scores, 1)

    graph = tosa.trace(classify, *SCALED.inputs)
    assert graph.inputs == SCALED.inputs == pickle.loads(pickle.dumps(graph)).inputs
    assert graph.inputs[0].quantization and graph.inputs[0].shape == (None, 4)
    assert [one.quantization for one in graph.outputs] == [SCALED.outputs[0].quantization, None]
    x = np.int8([[1, 5, 2, 0], [0, 1, 2, 3]])
    assert tosa.Session(graph.to_bytes()).run({"x0": x})[1].tolist() == [1, 3]


def test_other_names_override_that_of_the_tensor():
    (port,) = SCALED.inputs
    for graph in (
        tosa.trace(SCALED, port, names=["image"]),
        tosa.trace(lambda x: SCALED(tosa.named(x, "image")), port),
    ):
        assert graph.inputs == (port._replace(name="image"),)


def test_a_default_name_or_a_repeated_one_makes_way():
    x = np.int32([1])
    (default,), (own,) = (tosa.trace(tosa.abs, x, names=[name]).inputs for name in ("input_1", "a"))
    for inputs, names in (
        ((default, x), ["input_0", "input_1"]),
        ((default, default), ["input_0", "input_1"]),
        ((own, own), ["a", "a_1"]),
    ):
        assert [one.name for one in tosa.trace(tosa.add, *inputs).inputs] == names


def test_unsigned_inputs_stay_so():
    x = np.uint8([0, 200])
    graph = tosa.trace(lambda x: tosa.rescale(x, 1 << 30, 30, np.int8, input_zp=128), x)
    again = tosa.trace(graph, *graph.inputs)
    assert again.inputs == graph.inputs and again(x)[0].tolist() == [-128, 72]
    assert tosa.trace(lambda _: tosa.abs(np.int32([1])), *graph.inputs).inputs == graph.inputs


@pytest.mark.parametrize(
    "stated",
    [
        "tensor<*xf32>",
        "tensor<2xi48>",
        "tensor<32x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f4E2M1FN>>",
    ],
)
def test_inputs_that_no_plain_array_stands_for(stated):
    graph = model(stated)
    assert tosa.trace(graph, *graph.inputs).inputs == graph.inputs
