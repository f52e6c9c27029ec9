"""The data layout operators, GATHER and SCATTER."""

import itertools

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.kernel_checks import (
    FLOATS,
    FP8,
    INTEGERS,
    check,
    check_unpredictable,
    generators,
    quick,
    random_tensor,
    shapes,
    ways,
)

import tosa_api as tosa

TYPES = [np.bool_, *INTEGERS, *FLOATS, *FP8]
SIZES = [np.int8, np.int16, np.int32, np.int64]
INDEX_TYPES = [np.int32, np.int64]


def check_transpose(rng, x):
    perms = rng.permutation(x.ndim).tolist()
    check(x.transpose(perms), tosa.transpose, x, perms)


def check_reverse(rng, x):
    axis = int(rng.integers(x.ndim))
    check(np.flip(x, axis), tosa.reverse, x, axis)


def check_slice(rng, x):
    whole = rng.random(x.ndim) < 0.5
    start = np.where(whole, 0, rng.integers(0, x.shape))
    size = np.where(whole, x.shape, rng.integers(0, x.shape - start) + 1)
    expected = x[tuple(map(slice, start, start + size))]
    check(expected, tosa.slice, x, start.tolist(), size.tolist())


def check_pad(rng, x):
    padding = rng.choice([0, 0, 1, 2, 9 if x.ndim < 4 else 0], (x.ndim, 2))
    value = random_tensor(rng, (1,), x.dtype.type)
    expected = np.full(x.shape + padding.sum(1), value[0], x.dtype)
    expected[tuple(map(slice, padding[:, 0], padding[:, 0] + x.shape))] = x
    check(expected, tosa.pad, x, padding.ravel().tolist(), pad_const=value)


def check_tile(rng, x):
    multiples = rng.choice([1, 1, 2, 3, 11 if x.size < 300 else 1], x.ndim).tolist()
    check(np.tile(x, multiples), tosa.tile, x, multiples)


def check_concat(rng, x):
    axis = int(rng.integers(x.ndim))
    cuts = np.unique(rng.integers(0, x.shape[axis], 3))
    check(x, tosa.concat, np.split(x, cuts[cuts > 0], axis), axis)


LAYOUTS = [check_transpose, check_reverse, check_slice, check_pad, check_tile, check_concat]


@pytest.mark.parametrize("check_layout", LAYOUTS)
@quick
@given(generators, shapes(limit=3000), st.sampled_from(TYPES))
def test_layouts(check_layout, rng, shape, dtype):
    check_layout(rng, random_tensor(rng, shape, dtype))


@pytest.mark.parametrize("check_layout", LAYOUTS)
@pytest.mark.parametrize("shape", [(301, 257), (3, 20_011), (20_011, 3), (5, 67, 3, 71)])
def test_layouts_large_enough_for_threads(check_layout, shape):
    rng = np.random.default_rng(sum(shape))
    for _ in range(2):
        check_layout(rng, random_tensor(rng, shape, np.int64))


@pytest.mark.parametrize("dtype", SIZES)
@pytest.mark.parametrize("channels", [2, 3, 4, 5, 16, 67])
def test_every_order_of_an_image(dtype, channels):
    x = random_tensor(np.random.default_rng(0), (2, 5, 19, channels), dtype)
    for perms in itertools.permutations(range(4)):
        moved = np.ascontiguousarray(x.transpose(perms))
        check(moved, tosa.transpose, x, perms)
        check(x, tosa.transpose, moved, np.argsort(perms).tolist())


def test_the_highest_rank():
    x = np.arange(2**10, dtype=np.int16).reshape((2, 1, 1) * 10 + (1, 1))
    check(x.T, tosa.transpose, x, range(31, -1, -1))
    expected = np.concatenate([x, x], 0)
    check(expected, tosa.tile, x, (2,) + (1,) * 31)


def test_the_bits_of_a_nan_are_moved_as_they_are():
    bits = np.arange(0x7F800001, 0x7F800001 + 64, dtype=np.uint32).reshape(8, 8)
    for way in ways():
        with way:
            moved = tosa.transpose(bits.view(np.float32), (1, 0))
        np.testing.assert_array_equal(moved.view(np.uint32), bits.T)


@st.composite
def selections(draw):
    """Values [N, K, C], and indices [N, W] that do not repeat."""
    rng, dtype = draw(generators), draw(st.sampled_from(TYPES))
    values = random_tensor(rng, draw(shapes(3, 3)), dtype)
    batch, rows, _ = values.shape
    order = rng.permuted(np.tile(np.arange(rows), (batch, 1)), axis=1)
    index_type = np.int64 if dtype is np.int64 else draw(st.sampled_from(INDEX_TYPES))
    return values, order[:, : draw(st.integers(1, rows))].astype(index_type)


@quick
@given(selections())
def test_gather(selection):
    values, indices = selection[0], np.tile(selection[1], 2)
    check(np.take_along_axis(values, indices[..., None], 1), tosa.gather, values, indices)


@quick
@given(selections(), generators)
def test_scatter(selection, rng):
    values, indices = selection
    updates = random_tensor(rng, (*indices.shape, values.shape[2]), values.dtype.type)
    expected = values.copy()
    np.put_along_axis(expected, indices[..., None], updates, 1)
    check(expected, tosa.scatter, values, indices, updates)


def test_gather_of_several_rows():
    values = np.arange(10, dtype=np.int8).reshape(1, 5, 2)
    check(values[:, [3, 4, 0, 1]], tosa.row_gather, values, np.array([[3, 0]], np.int32), 2)
    check_unpredictable("is 4", tosa.row_gather, values, np.array([[4]], np.int32), 2)


def test_gather_large_enough_for_threads():
    rng = np.random.default_rng(0)
    values = random_tensor(rng, (3, 50, 9), np.int32)
    indices = rng.integers(0, 50, (3, 7001), np.int32)
    check(np.take_along_axis(values, indices[..., None], 1), tosa.gather, values, indices)
    indices[2, 7000] = 50
    check_unpredictable("2, 7000", tosa.gather, values, indices)


@pytest.mark.parametrize(
    ("index_type", "index"),
    [(np.int32, -1), (np.int32, 4), (np.int32, -(2**31)), (np.int64, 2**32), (np.int64, -(2**63))],
)
def test_a_bad_index_is_named(index_type, index):
    values, indices = np.zeros((2, 4, 3), np.int32), np.array([[0, 1], [index, 2]], index_type)
    check_unpredictable(f"1, 0.* is {index}", tosa.gather, values, indices)
    check_unpredictable(f"1, 0.* is {index}", tosa.scatter, values, indices, values[:, :2])


def test_a_repeated_scatter_index_is_named():
    values, indices = np.zeros((2, 70, 1), np.int8), np.array([[69, 5], [69, 69]], np.int32)
    check_unpredictable("1, 1.* repeats", tosa.scatter, values, indices, values[:, :2])
