"""HTA's checks, prints, OemNode and d32 layout, and the operands that are refused."""

import logging
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import (
    hta_cases_arithmetic,  # noqa: F401 (fills CASES)
    hta_cases_movement,  # noqa: F401
    python,
)
from support.hta_oracle import CASES, f32, floats, i32, quantized, sized

import tosa_api as tosa
from tosa_api import hta
from tosa_api._generated.hta.table import VARIANTS

X, XQ = floats(1, 4, 4, 2), quantized(1, 4, 4, 2)
REFUSED = ["PreFree", "PPrintWithPadding_8_d32", "FillPadding_8_d32", "QuantizedFakeConcat_8_d32"]


def u8(values):
    return np.array(values, np.uint8)


def test_ids_are_pinned():
    lines = Path(__file__).with_name("hta_ids.txt").read_text().splitlines()
    assert [f"{op.value} {op.name}" for op in hta.Op] == lines
    assert len(lines) == 276
    assert all(getattr(hta, op.name).__name__ == op.name in hta.__all__ for op in hta.Op)


def test_only_the_dsps_memory_is_refused():
    assert [op.name for op in hta.Op if VARIANTS[op].entry.refused] == REFUSED
    for name in REFUSED:
        with pytest.raises(tosa.UnsupportedError, match=f"{name}: .*because .*DSP's memory"):
            hta.run(name, [XQ.codes])


def test_importing_the_package_leaves_hta_out():
    code = "import sys, tosa_api; sys.exit(any('.hta' in name for name in sys.modules))"
    assert python("-c", code, check=False).returncode == 0


RAW = [0.0, 255.0]
MANY = np.full(20, 13, np.uint8)


@pytest.mark.parametrize(
    ("name", "passing", "failing"),
    [
        ("Check", [X, X.copy()], [X, X.reshape(1, 4, 2, 4)]),
        ("Check", [f32(np.nan)] * 2, [f32(0.0), f32(-0.0)]),
        ("Close_f", [f32(0.069), f32(0)], [f32(0.071), f32(0)]),
        ("Close_f", [f32([-2, 8.69]), f32([-2, 8])], [f32([-2, 8.71]), f32([-2, 8])]),
        ("Close_f", [f32(14.9), f32(10), 0.5], [f32(np.nan), f32(10), 0.5]),
        ("Close_quint8", [u8([200, 14]), u8([200, 0])], [u8([200, 15]), u8([200, 0])]),
        ("Close_int32", [i32([-100, 6]), i32([-100, 0])], [i32([-100, 8]), i32([-100, 0])]),
        ("Close_int32", [i32(107), i32(101), 0], [i32(109), i32(101), i32(1)]),
        ("Close_qint32", [i32(0), i32(0)], [i32(2**31 - 1), i32(-(2**31))]),
        ("Close_q_quint8", [u8(58), 0, 510, u8(100), *RAW], [u8(59), 0, 510, u8(100), *RAW]),
        ("Close_q_quint8", [u8(2), *RAW, u8(0), *RAW, 0.01], [u8(3), *RAW, u8(0), *RAW, 0.01]),
        (
            "Close_q_quint8",
            [u8(2), *RAW, u8(0), *RAW, i32(0), 0.01],
            [u8(3), *RAW, u8(0), *RAW, 1, f32(0.01)],
        ),
        ("Close_d32", [u8(14), *RAW, f32(13.41), 0.2, 1], [u8(14), *RAW, f32(13.39), 0.2, 1]),
        (
            "Close_d32",
            [MANY, *RAW, f32([13.55] + [13.4] * 19)],
            [MANY, *RAW, f32([13.55] * 2 + [13.4] * 18)],
        ),
        (
            "Close_16tof",
            [np.int16([7]), -32768, 32768, f32(4.3)],
            [np.int16([7]), -32768, 32768, f32(4.2)],
        ),
    ],
)
def test_checks_draw_the_line(name, passing, failing):
    assert hta.run(name, passing) == []
    with pytest.raises(hta.CheckError, match=name):
        hta.run(name, failing)


@pytest.mark.parametrize(
    ("name", "dtype"),
    [
        ("PPrint_8", np.uint8),
        ("PPrint_8_d32", np.uint8),
        ("PPrint_32", np.int32),
        ("PPrint_f", np.float32),
    ],
)
def test_prints_go_to_logging(name, dtype, caplog, capsys):
    x = np.arange(200, 212).astype(dtype).reshape(1, 1, 3, 4)
    with caplog.at_level(logging.INFO, "tosa_api.hta"):
        for limits, part in (
            ([], x),
            ([4, 1], x),
            ([-2, 1], x),
            ([2], x[:, :, :1]),
            ([2, 1], x[:, :, 1:2]),
            ([2, -5], x[:, :, :1]),
            ([2, 9], x[:, :, 2:]),
            ([3, 1, 3], x[..., 1:3]),
            ([3, 2, 0], x[..., 2:3]),
        ):
            hta.run(name, [x, *limits])
            assert caplog.messages[-1] == f"{x.dtype} [1, 1, 3, 4]\n{part}"
    assert capsys.readouterr() == ("", "")


def test_oem_node_runs_the_registered_function():
    hta.register_oem(lambda codes, x: [codes // 2, x.sum(axis=3)])
    try:
        halves, sums = hta.run("OemNode", [XQ.codes, X])
        hta.register_oem(lambda x: x)
        with pytest.raises(tosa.ValidationError, match="must return a list"):
            hta.OemNode([X])
    finally:
        hta.register_oem(None)
    np.testing.assert_array_equal(halves, XQ.codes // 2)
    np.testing.assert_array_equal(sums, X.sum(axis=3)[None])
    with pytest.raises(tosa.UnsupportedError, match="register_oem"):
        hta.OemNode([X])


def test_outside_a_graph_a_variable_is_the_callers_array():
    first, second = hta.Variable([u8([1, 2]), u8([3, 4])])
    hta.Assign([first, second], [second, first])
    assert (first.ravel().tolist(), second.ravel().tolist()) == ([3, 4], [1, 2])
    with pytest.raises(tosa.ValidationError, match=r"values\[1\]"):
        hta.run("Assign", [first, second, second, u8([1])])
    assert first.ravel().tolist() == [3, 4]


@settings(derandomize=True, deadline=None, max_examples=25)
@given(
    st.tuples(st.integers(1, 2), st.integers(1, 3), st.integers(1, 6), st.integers(1, 70)),
    st.fixed_dictionaries(
        dict.fromkeys(["top", "bottom", "left", "right", "front"], st.integers(0, 5))
    ),
)
def test_d32_puts_each_element_at_its_address(shape, borders):
    x = quantized(*shape).codes | 1
    packed = hta.pack_d32(x, **borders)
    b, h, w, d = np.indices(shape) + np.reshape(
        [0, borders["top"], borders["left"], borders["front"]], (4, 1, 1, 1, 1)
    )
    np.testing.assert_array_equal(packed[b, h, d // 32, w, d % 32], x)
    assert np.count_nonzero(packed) == x.size and packed.shape[3] % 4 == 0
    np.testing.assert_array_equal(hta.unpack_d32(packed.tobytes(), shape, **borders), x)


def test_d32_defaults_and_refusals():
    packed = hta.pack_d32(np.zeros((2, 3, 5, 33), np.uint8), fill=9)
    assert packed.shape == (2, 11, 2, 12, 32) and packed[0, 0].min() == 9
    with pytest.raises(tosa.ValidationError, match="data has 16896 bytes"):
        hta.unpack_d32(packed, (2, 3, 5, 32))
    with pytest.raises(tosa.ValidationError, match="tensor is float32"):
        hta.pack_d32(X)
    with pytest.raises(tosa.ValidationError, match="left is -1"):
        hta.pack_d32(XQ.codes, left=-1)


def test_operands_may_be_plain_numbers_of_lower_rank_or_byte_swapped():
    wanted = X[0].reshape(2, 2, 2, 2, 2).max(axis=(1, 3))[None]
    for x in (X[0], X.astype(">f4"), np.asfortranarray(X)):
        np.testing.assert_array_equal(hta.MaxPool_f(x, (2, 2), np.zeros((2, 2, 1))), wanted)
    assert hta.Reshape(X, [-1, 8]).shape == (1, 1, 4, 8)


def test_data_without_a_range_still_quantise():
    zeros = np.zeros(3, np.float32)
    for triple in (hta.AutoQuantize(zeros), hta.Quantize(zeros, 0, 0)):
        assert not hta.Dequantize(*triple).any()


W = floats(3, 3, 2, 5)


@pytest.mark.parametrize(
    ("name", "inputs", "options", "message"),
    [
        ("Conv2d_f", [X, W], {}, "takes 3 operands .*stride is missing"),
        ("Relu_f", [X, X], {}, r"takes 1 operands \(input\), but got 2"),
        ("AutoQuantize", [X, 0], {}, "takes 1 operands"),
        ("QuantizedConcat_8", [3, *XQ.all, XQ.codes], {}, r"3n \+ 1 operands"),
        ("Relu_f", X, {}, "inputs must be a list"),
        ("Relu_f", [X[None]], {}, "input has rank 5"),
        ("Relu_f", [X[:0]], {}, "input has shape .*holds nothing"),
        ("Relu_f", [X.astype(float)], {}, r"input is float64.*astype\(np.float32\)"),
        ("Dequantize", [XQ.codes.view(np.int8), -1, 2], {}, "input is int8, but must be uint8"),
        ("Dequantize", [XQ.codes, 2, -1], {}, "input_min is 2.0 and input_max -1.0"),
        ("Dequantize", [XQ.codes, 1, 2], {}, "input_min .*must contain 0"),
        ("Dequantize", [XQ.codes, -1, np.inf], {}, "input_max holds inf, but must be finite"),
        ("Dequantize", [XQ.codes, f32([0, 0]), 1], {}, "input_min has shape"),
        ("Quantize", [X, 1, -1], {}, "output_min is 1.0 and output_max -1.0"),
        ("AutoQuantize", [f32([1, np.nan])], {}, "not all finite"),
        ("Conv2d_f", [X, W[:, :, :1], (1, 1)], {}, "filter .*axis 2 must be 2 to match input"),
        ("Conv2d_f", [X, W, X], {}, "stride has shape"),
        ("Conv2d_f", [X, W, (1, 1)], {"padding": 3}, "padding is MIRROR_REFLECT"),
        ("Relu_f", [X], {"padding": 6}, "padding 6"),
        ("MirrorPad_f", [X, [[0, 0], [4, 0]]], {"padding": 3}, "pads is"),
        ("MaxPool_f", [X, sized(5, 5), (1, 1)], {"padding": 2}, "window is too large"),
        ("Add_f", [X, W], {}, r"a \[1, 4, 4, 2\] and b \[3, 3, 2, 5\] do not broadcast"),
        ("Pad_f", [X, [[0, -1]]], {}, "pads holds -1, but must be at least 0"),
        ("Reshape", [X, [1.5]], {}, "shape is .*must hold int32"),
        ("Reshape", [X, [5, -1]], {}, r"shape \[5, -1\]"),
        ("Split_f", [1, X], {"outputs": 3}, "3 equal outputs"),
        ("Relu_f", [X], {"outputs": 2}, "outputs is 2, but must be 1"),
        ("Gather_f", [i32([0, 4]), X], {"padding": 1}, "indices holds 0 to 4"),
        (276, [X], {}, "operator 276"),
        (tosa.Op.ADD, [X, X], {}, "is no hta.Op"),
    ],
)
def test_a_wrong_operand_is_named(name, inputs, options, message):
    with pytest.raises(tosa.ValidationError, match=message):
        hta.run(name, inputs, **options)


def spoiled(value):
    value = np.asarray(value)
    yield value[..., :1]
    yield np.concatenate([value, value], axis=value.ndim - 2)
    if value.size <= 8 and value.dtype != np.uint8:
        yield from (np.full_like(value, number) for number in (0, -7, 100))
        if value.dtype == np.float32:
            yield from (np.full_like(value, number) for number in (3e38, -3e38, 1e-44))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", CASES)
def test_any_spoiled_operand_gives_a_result_or_our_error(name):
    op, case = next(op for op in hta.Op if op.name.startswith(name)), CASES[name][-1]
    op = hta.Op.__members__.get(name, op)
    for position, value in enumerate(case.inputs):
        for wrong in spoiled(value):
            inputs = [np.copy(one) for one in case.inputs]
            inputs[position] = wrong
            try:
                results = hta.run(op, inputs, padding=case.padding, outputs=case.outputs)
            except tosa.TosaError as error:
                assert str(error).startswith(f"{op.name}: ")
            else:
                assert all(result.ndim == 4 for result in results)
