"""Casts to and from blocks, and the operators that move blocks, against NumPy."""

import ml_dtypes
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import command
from support.block_graphs import assert_same
from support.block_oracle import FORMATS, SCALE, TYPES, any_bits, dequantize, each_way, quantize
from support.kernel_checks import fenced_results

import tosa_api as tosa

NARROW = [np.float16, ml_dtypes.bfloat16, ml_dtypes.float8_e4m3fn, ml_dtypes.float8_e5m2]
each_type = pytest.mark.parametrize("dtype", TYPES, ids=str)


def check_cast(x, dtype):
    expected = quantize(x, dtype)
    for (found,) in each_way(lambda x: tosa.cast(x, dtype), x):
        np.testing.assert_array_equal(found.scales.view(np.uint8), expected.scales.view(np.uint8))
        np.testing.assert_array_equal(dequantize(found), dequantize(expected))


@each_type
@pytest.mark.parametrize("source", NARROW)
def test_every_narrow_float_is_cast_as_a_blocks_largest_and_beside_a_larger(dtype, source):
    size = np.dtype(source).itemsize
    every = np.arange(256**size, dtype=f"u{size}").view(source)
    alone = np.zeros((len(every[::7]), 32), source)
    alone[:, 13] = every[::7]
    for x in (every, np.random.default_rng(0).permutation(every), alone):
        check_cast(x, dtype)


@each_type
def test_the_scale_doubles_exactly_at_the_limit(dtype):
    limit = FORMATS[dtype][1]
    with np.errstate(over="ignore"):
        peaks = np.float32(limit / 2.0 ** np.floor(np.log2(limit)) * 2.0 ** np.arange(-149, 128))
    near = [np.nextafter(peaks, np.float32(0)), peaks, -np.nextafter(peaks, np.float32(np.inf))]
    check_cast(np.float32(np.concatenate(near)[:, None] * np.linspace(-0.9, 1, 32)), dtype)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.sampled_from(TYPES), st.integers(1, 70), st.integers(0, 2**32))
def test_any_fp32_is_cast_as_the_specification_says(dtype, blocks, seed):
    rng = np.random.default_rng(seed)
    exponents = rng.integers(-150, 125, (blocks, 1)) - rng.integers(0, 12, (blocks, 32))
    x = np.float32(rng.integers(-64, 65, (blocks, 32)) / 16 * 2.0**exponents)
    x[rng.random(x.shape) < 0.003] = rng.choice([np.nan, np.inf, -np.inf])
    with fenced_results():
        check_cast(x, dtype)


def test_values_worked_by_hand():
    x = np.zeros((3, 32), np.float32)
    x[0, :4], x[1, :2] = [6.9, 0.25, 0.75, -2.5], [7, 1]
    found = tosa.cast(x, TYPES[0])
    assert found.scales.astype(np.float64).ravel().tolist() == [1, 2, 2.0**-127]
    assert found.values[:2, :4].astype(np.float32).tolist() == [[6, 0, 1, -2], [4, 0.5, 0, 0]]


@pytest.mark.parametrize("dtype", TYPES[3:5], ids=str)
def test_a_block_that_is_not_finite_has_nan_throughout_in_fp8(dtype):
    for (found,) in each_way(lambda x: tosa.cast(x, dtype), np.float32([np.inf] + [1] * 31)):
        assert all(np.isnan(part.astype(np.float32)).all() for part in found)


@each_type
@pytest.mark.parametrize("result", [np.float32, *NARROW])
def test_each_value_times_each_scale_is_rounded_once(dtype, result):
    values = np.unique(any_bits(np.random.default_rng(0), dtype, 8192).values.view(np.uint8))
    scales = np.arange(256, dtype=np.uint8).repeat(8).reshape(256, 8).view(SCALE)
    blocks = tosa.BlockScaled(np.resize(values, (256, 256)).view(FORMATS[dtype][0]), scales)
    with np.errstate(all="ignore"):
        # The product has at most eight bits, so fp32 holds all that can decide a rounding.
        expected = dequantize(blocks).astype(np.float32).astype(result).astype(np.float64)
    np.testing.assert_array_equal(blocks.dequantize(), dequantize(blocks))
    with fenced_results():
        for (found,) in each_way(lambda x: tosa.cast(x, result), blocks):
            np.testing.assert_array_equal(found.astype(np.float64), expected)


@each_type
@pytest.mark.parametrize("plain", [np.float32, ml_dtypes.bfloat16])
def test_the_casts_of_parts_equal_those_of_wholes(dtype, plain):
    x = np.random.default_rng(1).normal(size=(3, 2, 96)).astype(plain)
    expected = quantize(x, dtype)

    def there_and_back(x):
        parts = tosa.cast_to_block_scaled(x, expected.dtype)
        return [*parts, tosa.cast_from_block_scaled(*parts, out_dtype=plain)]

    for found in each_way(there_and_back, x):
        assert_same(found, [*expected, dequantize(expected).astype(plain)])


INDICES = np.int32([[2, 0], [1, 2]])
#: An operator on [2, 4, 96], and the same on an array whose last axis is the blocks.
MOVES = {
    "identity": (tosa.identity, lambda x: x),
    "concat": (lambda x: tosa.concat([x, x], 2), lambda x: np.concatenate([x, x], 2)),
    "concat rows": (lambda x: tosa.concat([x, x], 1), lambda x: np.concatenate([x, x], 1)),
    "reshape": (lambda x: tosa.reshape(x, (12, 64)), lambda x: x.reshape(12, 2)),
    "reverse": (lambda x: tosa.reverse(x, 1), lambda x: x[:, ::-1]),
    "slice": (lambda x: tosa.slice(x, (1, 1, 32), (1, 2, 64)), lambda x: x[1:, 1:3, 1:]),
    "tile": (lambda x: tosa.tile(x, (1, 2, 3)), lambda x: np.tile(x, (1, 2, 3))),
    "transpose": (lambda x: tosa.transpose(x, (1, 0, 2)), lambda x: x.transpose(1, 0, 2)),
    "gather": (lambda x: tosa.gather(x, INDICES), lambda x: x[[[0], [1]], INDICES]),
    "row_gather": (
        lambda x: tosa.row_gather(x, INDICES, 2),
        lambda x: x[[[0], [1]], [[2, 3, 0, 1], [1, 2, 2, 3]]],
    ),
    "scatter": (
        lambda x: tosa.scatter(x, np.int32([[3], [3]]), tosa.slice(x, (0, 0, 0), (2, 1, 96))),
        lambda x: x[:, [0, 1, 2, 0]],
    ),
    "resize": (
        lambda x: tosa.resize(
            tosa.reshape(x, (1, 2, 4, 96)), (1, 1, 1, 3), (0, 0), (0, 0), mode="NEAREST"
        ),
        lambda x: x[None, :, ::3],
    ),
}


def moved(blocks, move):
    places = move(np.arange(blocks.scales.size).reshape(blocks.scales.shape))
    values = blocks.values.reshape(-1, 32)[places].reshape(*places.shape[:-1], -1)
    return values, blocks.scales.ravel()[places]


@each_type
@pytest.mark.parametrize("name", MOVES)
def test_scales_move_with_their_values(dtype, name):
    blocks = any_bits(np.random.default_rng(2), dtype, 2, 4, 96)
    with fenced_results():
        for (found,) in each_way(MOVES[name][0], blocks):
            assert_same(found, moved(blocks, MOVES[name][1]))


@each_type
def test_reversing_the_last_axis_reverses_each_block_too(dtype):
    blocks = any_bits(np.random.default_rng(3), dtype, 3, 96)
    for (found,) in each_way(lambda x: tosa.reverse(x, 1), blocks):
        assert_same(found, [part[:, ::-1] for part in blocks])


@each_type
def test_parts_move_as_wholes_do(dtype):
    blocks = any_bits(np.random.default_rng(4), dtype, 2, 4, 96)

    def both(*parts):
        gathered = tosa.row_gather_block_scaled(parts, INDICES, 2)
        return [*tosa.reshape_block_scaled(parts, (12, 64)), *gathered]

    expected = [x for name in ("reshape", "row_gather") for x in moved(blocks, MOVES[name][1])]
    for found in each_way(both, *blocks):
        assert_same(found, expected)


@pytest.mark.parametrize(
    ("values", "scales", "message"),
    [
        (np.ones(32, np.float32), np.ones(1, SCALE), "values is float32"),
        (np.full(32, 0x21, np.uint8).view("float4_e2m1fn"), np.ones(1, SCALE), "over 4 bits"),
        (np.ones(32, np.int8), np.ones(1, np.uint8), "scales is uint8"),
        (np.ones(33, np.int8), np.ones(1, SCALE), "multiple of 32"),
        (np.ones((), np.int8), np.ones((), SCALE), "multiple of 32"),
        (np.ones((2, 64), np.int8), np.ones(4, SCALE), r"need \[2, 2\]"),
    ],
)
def test_parts_that_do_not_fit_are_refused(values, scales, message):
    with pytest.raises(tosa.ValidationError, match=message):
        tosa.BlockScaled(values, scales)


def test_blocks_are_never_taken_for_plain_values():
    blocks = any_bits(np.random.default_rng(5), TYPES[0], 1, 1, 32)
    for wrong, message in [
        (lambda: np.asarray(blocks), "two arrays"),
        (lambda: tosa.add(blocks, blocks), "ADD: input1 is bs32"),
        (lambda: tosa.matmul(blocks, blocks), "MATMUL: A is bs32"),
        (lambda: tosa.matmul_t(blocks.values, blocks), "A is fp4e2m1.*in a BlockScaled"),
        (lambda: tosa.cast(blocks, TYPES[1]), "CAST"),
        (lambda: tosa.Session(tosa.trace(tosa.identity, blocks)).run([(*blocks,)]), "BlockScaled"),
        (lambda: tosa.layers.relu(blocks), "is block-scaled"),
        (lambda: tosa.trace(tosa.layers.relu, blocks), "is block-scaled"),
    ]:
        with pytest.raises(tosa.ValidationError, match=message):
            wrong()


@pytest.mark.parametrize("batch", [2, None])
def test_a_reshape_of_parts_states_the_size_that_it_infers(batch):
    def function(x):
        return tosa.reshape_block_scaled(tosa.cast_to_block_scaled(x, "fp6e2m3"), (-1, 32))

    graph = tosa.trace(function, tosa.placeholder((batch, 96), np.float32), names=["x"])
    graph = graph if batch else graph.with_shapes({"x": (2, 96)})
    assert graph.constant(graph.operators[-1].inputs[-1]).tolist() == [6, 32]


def test_scales_tell_whether_a_file_of_any_length_is_packed(tmp_path):
    blocks = any_bits(np.random.default_rng(6), TYPES[0], 2, 64)
    blocks.scales[...] = 2
    model, x = tmp_path / "model.tosa", tmp_path / "x.npy"
    stated = tosa.placeholder((2, None), TYPES[0])
    tosa.trace(lambda x: tosa.cast(x, np.float32), stated, output_names=["y"]).save(model)
    np.save(tmp_path / "x_scale.npy", blocks.scales)
    codes = blocks.values.view(np.uint8)
    for stored in (codes, codes[:, ::2] | codes[:, 1::2] << 4):
        np.save(x, stored)
        assert command("run", model, x, "--output-dir", tmp_path)[0] == 0
        np.testing.assert_array_equal(np.load(tmp_path / "y.npy"), dequantize(blocks))
