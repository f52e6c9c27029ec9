"""AVG_POOL2D and MAX_POOL2D."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.kernel_checks import (
    FLOATS,
    FP8,
    NAN_MODES,
    check,
    check_unpredictable,
    generators,
    is_float,
    quick,
    ragged,
    random_tensor,
    rounding_error,
    with_bounds,
)

import tosa_api as tosa

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")

TYPES = [np.int8, np.int16, *FLOATS, *FP8]
specials = st.sampled_from([0, 0.02, 0.5])


@st.composite
def sides(draw):
    """An input size, and a kernel, stride and padding that fit it."""
    kernel, stride = draw(st.integers(1, 7)), draw(st.integers(1, 4))
    extent = draw(st.integers(0, 5)) * stride + kernel
    before = draw(st.integers(0, kernel - 1))
    after = draw(st.integers(0, min(kernel - 1, extent - before - 1)))
    return extent - before - after, kernel, stride, (before, after)


@st.composite
def problems(draw):
    size, kernel, stride, pad = zip(draw(sides()), draw(sides()), strict=True)
    shape = (draw(st.integers(1, 2)), *size, draw(ragged))
    return shape, {"kernel": kernel, "stride": stride, "pad": pad[0] + pad[1]}


def over_windows(function, x, kernel, stride, pad):
    """Apply a function to the part of each window that is inside the input."""
    spans = [
        [
            slice(max(start, 0), start + kernel[axis])
            for start in range(
                -pad[2 * axis],
                x.shape[1 + axis] + pad[2 * axis + 1] - kernel[axis] + 1,
                stride[axis],
            )
        ]
        for axis in range(2)
    ]
    return np.stack(
        [np.stack([function(x[:, rows, columns]) for columns in spans[1]], 1) for rows in spans[0]],
        1,
    )


def integer_average(window):
    count = window.shape[1] * window.shape[2]
    k = (count - 1).bit_length()
    multiplier = (((1 << 30) + 1) << k) // count
    return (window.sum((1, 2)) * multiplier + (1 << (29 + k))) >> (30 + k)


def check_average(x, window, input_zp=0, output_zp=0):
    if is_float(x.dtype):
        mean, magnitude = (
            over_windows(lambda w: w.mean((1, 2)), values.astype(np.float64), **window)
            for values in (x, np.abs(x))
        )
        error = rounding_error(x.dtype, magnitude, np.prod(window["kernel"]).clip(max=x.size))
        return check(mean.astype(x.dtype), tosa.avg_pool2d, x, tolerance=error, **window)
    mean = over_windows(integer_average, x.astype(np.int64) - input_zp, **window) + output_zp
    expected = mean.clip(np.iinfo(x.dtype).min, np.iinfo(x.dtype).max).astype(x.dtype)
    return check(expected, tosa.avg_pool2d, x, input_zp=input_zp, output_zp=output_zp, **window)


def check_maximum(x, window, nan_mode="PROPAGATE"):
    function = np.fmax if nan_mode == "IGNORE" else np.maximum
    expected = over_windows(lambda w: function.reduce(w, (1, 2)), x.astype(np.float64), **window)
    check(expected.astype(x.dtype), tosa.max_pool2d, x, nan_mode=nan_mode, **window)


@quick
@given(generators, problems(), st.sampled_from(TYPES), specials)
def test_averages(rng, problem, dtype, special):
    check_average(random_tensor(rng, problem[0], dtype, special), problem[1])


@quick
@given(generators, problems(), st.integers(-128, 127), st.integers(-128, 127))
def test_averages_with_zero_points(rng, problem, input_zp, output_zp):
    check_average(random_tensor(rng, problem[0], np.int8), problem[1], input_zp, output_zp)


@quick
@given(generators, problems(), st.sampled_from(TYPES), specials, st.sampled_from(NAN_MODES))
def test_maxima(rng, problem, dtype, special, nan_mode):
    check_maximum(random_tensor(rng, problem[0], dtype, special), problem[1], nan_mode)


@pytest.mark.parametrize("dtype", [np.int8, np.float32])
@pytest.mark.parametrize(
    ("shape", "window"),
    [
        ((2, 40, 40, 70), {"kernel": (3, 3), "stride": (2, 2), "pad": (1, 0, 1, 0)}),
        ((9, 7, 7, 1300), {"kernel": (7, 7), "stride": (1, 1), "pad": (0, 0, 0, 0)}),
        ((1, 3, 3, 2), {"kernel": (2**31 - 1,) * 2, "stride": (1, 1), "pad": (2**30 - 1,) * 4}),
        (
            (1, 2, 2, 2),
            {"kernel": (2**31 - 1,) * 2, "stride": (2**31 - 1,) * 2, "pad": (2**31 - 2,) * 4},
        ),
    ],
)
def test_large_inputs_and_windows(dtype, shape, window):
    x = random_tensor(np.random.default_rng(0), shape, dtype)
    check_average(x, window)
    check_maximum(x, window)


@pytest.mark.parametrize("dtype", TYPES)
def test_padding_is_neither_counted_nor_compared(dtype):
    x = np.full((1, 4, 5, 3), -12, dtype)
    check(x, tosa.avg_pool2d, x, kernel=(3, 4), pad=(2, 0, 1, 2))
    check(x, tosa.max_pool2d, x, kernel=(3, 4), pad=(2, 0, 1, 2))


@pytest.mark.parametrize("dtype", [*FLOATS, FP8[1]])
@pytest.mark.parametrize("nan_mode", NAN_MODES)
@pytest.mark.parametrize("value", [-np.inf, np.nan])
def test_no_finite_seed_survives(dtype, nan_mode, value):
    x = np.full((1, 3, 3, 2), value, dtype)
    check(x, tosa.max_pool2d, x, kernel=(3, 3), pad=(1, 1, 1, 1), nan_mode=nan_mode)


def test_the_largest_int16_sum():
    x = np.full((1, 256, 257, 1), -32768, np.int16)
    check(x[:, :1, :2], tosa.avg_pool2d, x, kernel=(256, 256))
    check_unpredictable("output element", tosa.avg_pool2d, x, kernel=(256, 257))
    check(np.full((1, 1, 1, 1), -16384, np.int16), tosa.avg_pool2d, x // 2, kernel=(256, 257))


def test_a_precise_average_and_its_bound():
    x = np.array([1, -3, 4], np.float16).reshape(1, 1, 3, 1)
    (mean,), (bound,) = with_bounds(
        lambda x: tosa.avg_pool2d(x, kernel=(1, 3), pad=(0, 0, 1, 0)), x
    )
    assert mean.ravel().tolist() == [-1, 2 / 3]
    assert bound.ravel().tolist() == [2, 8 / 3]
