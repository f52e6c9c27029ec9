"""Operators whose meaning differs between versions are rewritten exactly, or refused."""

import ml_dtypes
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.file_checks import (
    arm_results,
    assert_same,
    one_operator,
    operator,
    our_results,
    tensor,
)

import tosa_api as tosa
from tosa_api import Op, UnsupportedError

FLOAT_TYPES = {"FP32": np.float32, "FP16": np.float16, "BF16": ml_dtypes.bfloat16}


def check_upgrade(graph, inputs, expected, units=0):
    """The old graph, and its 1.0 form here and in Arm's model, all give what is expected."""
    data = graph.to_bytes("1.0")
    assert [one.dtype for one in tosa.load(data).outputs] == [one.dtype for one in graph.outputs]
    assert_same(our_results(graph, inputs), [expected], units)
    assert_same(our_results(data, inputs), our_results(graph, inputs))
    assert_same(arm_results(data, inputs), [expected], units)
    return data


@pytest.mark.parametrize("name", FLOAT_TYPES)
def test_pow_keeps_its_old_domain(name):
    values = [0.0, -0.0, 1, -1, 0.5, -0.5, 2, -2, 3, -3, 1.5, np.inf, -np.inf, np.nan]
    x, y = np.float64(values)[:, None], np.float64(values)[None]
    with np.errstate(all="ignore"):
        expected = np.where((x == 0) & (y == 0), np.nan, x**y).astype(FLOAT_TYPES[name])
    shapes = {"x": x.shape, "y": y.shape, "z": expected.shape}
    graph = one_operator(
        "0.80", operator("POW", "x y", "z"), [tensor(*one, name) for one in shapes.items()]
    )
    inputs = [one.astype(FLOAT_TYPES[name]) for one in (x, y)]
    (found,) = our_results(check_upgrade(graph, inputs, expected, units=1), inputs)
    assert (np.signbit(found) == np.signbit(expected))[expected == 0].all()


def test_argmax_keeps_its_choice_of_nan():
    x = np.float32([[np.nan, 5, np.nan, 1], [7, 1, 7, 0]])
    tensors = [tensor("x", x.shape, "FP32"), tensor("y", [2], "INT32")]
    graph = one_operator("0.80", operator("ARGMAX", "x", "y", "Axis", axis=1), tensors)
    check_upgrade(graph, [x], np.int32([2, 0]))
    older = tosa.trace(lambda x: tosa.argmax(x, 1), x).to_bytes("0.80")
    assert our_results(older, [x])[0].tolist() == [0, 0]


@pytest.mark.parametrize(
    ("op", "expected"),
    [("LOGICAL_LEFT_SHIFT", [-6, -128, 0, 0]), ("LOGICAL_RIGHT_SHIFT", [126, 1, 0, 0])],
)
def test_logical_shifts_keep_their_long_counts(op, expected):
    tensors = [tensor(name, [4], "INT8") for name in "xny"]
    graph = one_operator("0.80", operator(op, "x n", "y"), tensors)
    check_upgrade(graph, [np.int8([-3] * 4), np.int8([1, 7, 8, 31])], np.int8(expected))


def test_a_constant_count_needs_no_rewriting():
    tensors = [
        tensor("x", [1], "INT8"),
        tensor("n", [1], "INT8", np.int8([7])),
        tensor("y", [1], "INT8"),
    ]
    graph = one_operator("0.80", operator("LOGICAL_LEFT_SHIFT", "x n", "y"), tensors)
    assert len(tosa.load(graph.to_bytes()).operators) == 2


def old_rescale(source, target, input_zp, output_zp):
    scale = {"multiplier": [1 << 30], "shift": [31], "scale32": True}
    stated = operator(
        "RESCALE", "x", "y", "Rescale", input_zp=input_zp, output_zp=output_zp, **scale
    )
    return one_operator("0.80", stated, [tensor("x", [4], source), tensor("y", [4], target)])


@pytest.mark.parametrize(
    ("source", "target", "input_zp", "output_zp"),
    [
        ("UINT8", "UINT8", 128, 3),
        ("UINT8", "INT32", 250, 0),
        ("INT32", "UINT8", 0, 200),
        ("UINT16", "UINT8", 0, 7),
        ("UINT16", "UINT16", 32768, 0),
    ],
)
def test_unsigned_rescales_that_1_0_forbids_are_split(source, target, input_zp, output_zp):
    x = np.array([0, 101, 255, -700]).astype(source.lower())
    legal = np.iinfo(target.lower())
    expected = np.clip((x.astype(int) - input_zp + 1 >> 1) + output_zp, legal.min, legal.max)
    graph = old_rescale(source, target, input_zp, output_zp)
    check_upgrade(graph, [x], expected.astype(target.lower()))


def test_uint16_on_both_sides_has_no_new_form():
    with pytest.raises(UnsupportedError, match=r"RESCALE .* no signed form"):
        old_rescale("UINT16", "UINT16", 0, 0).to_bytes()


@settings(derandomize=True, deadline=None, max_examples=20)
@given(st.sampled_from([np.int8, np.float16, ml_dtypes.bfloat16, np.float32]), st.integers(0, 99))
def test_fully_connected_becomes_a_convolution(dtype, seed):
    random = np.random.default_rng(seed)
    rows, depth, columns = random.integers(1, 6, 3)
    x, weight = (random.integers(-9, 9, (one, depth)) for one in (rows, columns))
    bias = np.arange(columns, dtype=np.int32 if dtype == np.int8 else np.float32)
    inputs = [x.astype(dtype)] + [weight.astype(dtype)] * (seed % 2)
    graph = tosa.trace(
        lambda x, w=None: tosa.fully_connected(x, weight.astype(dtype) if w is None else w, bias),
        *inputs,
    )
    check_upgrade(graph, inputs, (x @ weight.T + bias).astype(bias.dtype))


def test_an_int48_fully_connected_converts_with_its_rescale():
    x = np.int16([[30000, -2]])

    def layer(x):
        return tosa.fully_connected(x, np.int8([[100, 1], [2, 3]]), np.int64([2, 6]))

    def rescaled(x):
        return tosa.rescale(layer(x), [4, 2], [2, 2], np.int32, scale32=False)

    check_upgrade(tosa.trace(rescaled, x), [x], np.int32([[3000000, 30000]]))
    with pytest.raises(UnsupportedError, match=r"FULLY_CONNECTED .* no int48 form"):
        tosa.trace(layer, x).to_bytes()


def test_a_wide_accumulator_becomes_an_old_fp32_result():
    x = np.float16([2048, 1, 1]).reshape(1, 1, 1, 3)
    graph = tosa.trace(
        lambda x: tosa.conv2d(x, np.ones((1, 1, 1, 3), np.float16), np.float16([2])), x
    )
    older = tosa.load(graph.to_bytes("0.80"))
    assert older.operators[-1].op == Op.CAST
    assert_same(our_results(older, [x]), [np.float16([[[[2052]]]])])


def test_an_inferred_size_is_stated():
    tensors = [tensor("x", [6], "INT8"), tensor("y", [-1, 2], "INT8")]
    graph = one_operator(
        "0.80", operator("RESHAPE", "x", "y", "Reshape", new_shape=[-1, 2]), tensors
    )
    x = np.arange(6, dtype=np.int8)
    assert tosa.load(check_upgrade(graph, [x], x.reshape(3, 2))).outputs[0].shape == (3, 2)


def test_shapes_are_divided_only_where_the_versions_agree():
    x = np.zeros(7, np.int8)
    data = tosa.trace(lambda x: tosa.div_shape(tosa.dim(x, 0), (2,)), x).to_bytes()
    assert arm_results(data, [x])[0] == our_results(tosa.load(data).to_bytes("0.90"), [x])[0] == 3
    with pytest.raises(UnsupportedError, match=r"DIV_SHAPE .* may be negative"):
        tosa.trace(lambda x: tosa.div_shape(tosa.dim(x, 0), (-2,)), x).to_bytes()
