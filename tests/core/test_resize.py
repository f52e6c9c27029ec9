"""RESIZE."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.kernel_checks import (
    FLOATS,
    check,
    generators,
    is_float,
    quick,
    ragged,
    random_tensor,
    rounding_error,
)

import tosa_api as tosa

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")

TYPES = [np.int8, np.int16, *FLOATS]


@st.composite
def sides(draw):
    """An input size, and a scale, offset and border that fit it."""
    size, n = draw(st.integers(1, 9)), draw(st.sampled_from([1, 2, 3, 4, 7, 2047, 2048]))
    d = draw(st.integers(max(n // 4, 1), 3 * n))
    offset = draw(st.integers(-n, min(size, 2) * n - 1))
    steps = (size * n - 1 - offset) // d
    return size, (n, d), offset, steps * d + offset - (size - 1) * n


def taps(size, n, d, offset, border):
    position = np.arange(offset, (size - 1) * n + border + 1, d)
    before, remainder = np.divmod(position, n)
    return np.maximum(before, 0), np.minimum(before + 1, size - 1), remainder


def check_resize(x, scale, offset, border, mode):
    values = x.astype(np.float64)
    for axis in (1, 2):
        n, d = scale[2 * axis - 2 : 2 * axis]
        first, second, remainder = taps(x.shape[axis], n, d, offset[axis - 1], border[axis - 1])
        if mode == "BILINEAR":
            weight = remainder.reshape((-1,) + (1,) * (3 - axis))
            values = values.take(first, axis) * (n - weight) + values.take(second, axis) * weight
            values /= n if is_float(x.dtype) else 1
        else:
            values = values.take(np.where(2 * remainder >= n, second, first), axis)
    dtype, error = x.dtype, 0
    if mode == "BILINEAR" and is_float(dtype):
        error = rounding_error(dtype, float(np.abs(x[np.isfinite(x)]).max(initial=0)), 8)
    elif mode == "BILINEAR":
        dtype = np.int32 if dtype == np.int8 else np.int64
    check(values.astype(dtype), tosa.resize, x, scale, offset, border, mode, tolerance=error)


@pytest.mark.parametrize("mode", ["NEAREST", "BILINEAR"])
@quick
@given(generators, sides(), sides(), ragged, st.sampled_from(TYPES), st.sampled_from([0, 0.1]))
def test_resize(mode, rng, rows, columns, channels, dtype, special):
    size, scale, offset, border = zip(rows, columns, strict=True)
    x = random_tensor(rng, (2, *size, min(channels, 33)), dtype, special)
    check_resize(x, scale[0] + scale[1], offset, border, mode)


@pytest.mark.parametrize("mode", ["NEAREST", "BILINEAR"])
@pytest.mark.parametrize("dtype", [np.int8, np.float16])
def test_large(mode, dtype):
    x = random_tensor(np.random.default_rng(0), (2, 37, 41, 19), dtype)
    check_resize(x, (4, 2, 4, 2), (-1, -1), (1, 1), mode)


@pytest.mark.parametrize("dtype", TYPES)
def test_a_nearest_tie_goes_to_the_later_pixel(dtype):
    x = np.array([10, 20, 30], dtype).reshape(1, 1, 3, 1)
    expected = np.array([10, 10, 20, 20, 30, 30], dtype).reshape(1, 1, 6, 1)
    check(expected, tosa.resize, x, (1, 1, 2, 1), (0, -1), (0, 0), "NEAREST")


@pytest.mark.parametrize(
    ("dtype", "out_dtype", "unit"),
    [(np.int8, np.int32, 4), (np.int16, np.int64, 4), *((t, t, 1) for t in FLOATS)],
)
def test_a_negative_offset_repeats_the_edge(dtype, out_dtype, unit):
    x = np.array([8, 16], dtype).reshape(1, 2, 1, 1)
    expected = (unit * np.array([8, 8, 10, 14, 16])).astype(out_dtype).reshape(1, 5, 1, 1)
    check(expected, tosa.resize, x, (4, 2, 1, 1), (-3, 0), (1, 0), "BILINEAR")
