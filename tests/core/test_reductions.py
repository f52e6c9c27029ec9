"""REDUCE_* and the index reductions."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.kernel_checks import (
    FLOATS,
    FP8,
    INTEGERS,
    NAN_MODES,
    check,
    check_unpredictable,
    generators,
    is_float,
    quick,
    random_tensor,
    rounding_error,
    shapes,
    with_bounds,
)

import tosa_api as tosa

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")

# Longer than a block or a piece, and large enough for threads.
LARGE = [((70, 4500), 1), ((70, 4500), 0), ((3, 100_000), 0), ((900, 40, 9), 1), ((20_000,), 0)]
problems = shapes().flatmap(lambda s: st.tuples(st.just(s), st.integers(0, len(s) - 1)))
specials = st.sampled_from([0, 0.02, 0.5, 1])


def exact(x):
    return x.astype(np.float64) if is_float(x.dtype) else x


def check_extremes(x, axis, nan_mode):
    high, low = (np.fmax, np.fmin) if nan_mode == "IGNORE" else (np.maximum, np.minimum)
    for operator, function in ((tosa.reduce_max, high), (tosa.reduce_min, low)):
        expected = function.reduce(exact(x), axis, keepdims=True).astype(x.dtype)
        check(expected, operator, x, axis, nan_mode=nan_mode)


def check_indices(x, axis, nan_mode, out_dtype):
    for operator, function, sign in ((tosa.argmax, np.argmax, -1), (tosa.argmin, np.argmin, 1)):
        values = exact(x)
        if is_float(x.dtype) and nan_mode == "IGNORE":  # a NaN loses even to an infinity
            values = np.where(np.isnan(values), sign * np.inf, np.clip(values, -1e300, 1e300))
        expected = np.asarray(function(values, axis), out_dtype)
        check(expected, operator, x, axis, nan_mode=nan_mode, out_dtype=out_dtype)


def check_sum(x, axis):
    if is_float(x.dtype):
        magnitude = np.abs(exact(x)).sum(axis, keepdims=True)
        error = rounding_error(x.dtype, magnitude, x.shape[axis])
        expected = exact(x).sum(axis, keepdims=True).astype(x.dtype)
        return check(expected, tosa.reduce_sum, x, axis, tolerance=error)
    partial, limits = np.cumsum(x.astype(object), axis), np.iinfo(x.dtype)
    if partial.min() < limits.min or partial.max() > limits.max:
        return check_unpredictable("a partial sum leaves", tosa.reduce_sum, x, axis)
    return check(x.sum(axis, x.dtype, keepdims=True), tosa.reduce_sum, x, axis)


@quick
@given(
    generators, problems, st.sampled_from(INTEGERS + FLOATS), st.sampled_from(NAN_MODES), specials
)
def test_extremes(rng, problem, dtype, nan_mode, special):
    check_extremes(random_tensor(rng, problem[0], dtype, special), problem[1], nan_mode)


@quick
@given(
    generators,
    problems,
    st.sampled_from(INTEGERS + FLOATS + FP8),
    st.sampled_from(NAN_MODES),
    specials,
    st.sampled_from([np.int32, np.int64]),
)
def test_indices(rng, problem, dtype, nan_mode, special, out_dtype):
    x = random_tensor(rng, problem[0], dtype, special)
    check_indices(x, problem[1], nan_mode, np.int64 if dtype in INTEGERS[2:] else out_dtype)


@quick
@given(generators, problems)
def test_any_and_all(rng, problem):
    x, axis = random_tensor(rng, problem[0], np.bool_), problem[1]
    check(x.any(axis, keepdims=True), tosa.reduce_any, x, axis)
    check(x.all(axis, keepdims=True), tosa.reduce_all, x, axis)


@quick
@given(generators, problems, st.sampled_from(INTEGERS[2:]), st.integers(0, 9))
def test_integer_sums_and_their_overflows(rng, problem, dtype, shift):
    check_sum(random_tensor(rng, problem[0], dtype) >> shift, problem[1])


@quick
@given(generators, problems, st.sampled_from(FLOATS), specials)
def test_float_sums(rng, problem, dtype, special):
    check_sum(random_tensor(rng, problem[0], dtype, special), problem[1])


@quick
@given(generators, problems, st.sampled_from(FLOATS), specials)
def test_products(rng, problem, dtype, special):
    x, axis = random_tensor(rng, problem[0], dtype, special), problem[1]
    product = exact(x).prod(axis, keepdims=True)
    error = rounding_error(dtype, np.abs(product), 1)
    check(product.astype(dtype), tosa.reduce_product, x, axis, tolerance=error)


@pytest.mark.parametrize(("shape", "axis"), LARGE)
@pytest.mark.parametrize("dtype", [np.int32, np.float32])
def test_large(shape, axis, dtype):
    x = random_tensor(np.random.default_rng(0), shape, dtype, 1e-4)
    check_extremes(x, axis, "IGNORE")
    check_indices(x, axis, "PROPAGATE", np.int64)
    check_sum(x if is_float(dtype) else x >> 10, axis)


@pytest.mark.parametrize("dtype", FLOATS)
@pytest.mark.parametrize("nan_mode", NAN_MODES)
@pytest.mark.parametrize("axis", [0, 1])
@pytest.mark.parametrize("value", [np.inf, -np.inf, np.nan])
def test_no_finite_seed_survives(dtype, nan_mode, axis, value):
    x = np.full((40, 40), value, dtype)
    check_extremes(x, axis, nan_mode)
    check_indices(x, axis, nan_mode, np.int32)


@pytest.mark.parametrize("dtype", INTEGERS)
def test_integer_limits(dtype):
    x = np.array([[np.iinfo(dtype).min] * 40, [np.iinfo(dtype).max] * 40], dtype)
    for axis in (0, 1):
        check_extremes(x, axis, "PROPAGATE")
        check_indices(x, axis, "PROPAGATE", np.int64)


@pytest.mark.parametrize("columns", [1, 3])
def test_zeros_of_either_sign_tie_however_far_apart(columns):
    x = np.full((10_000, columns), -1, np.float32)
    x[5], x[9000] = -0.0, 0.0
    check(np.full(columns, 5, np.int32), tosa.argmax, x, 0)
    check(np.full(columns, 5, np.int32), tosa.argmin, -x, 0)


@pytest.mark.parametrize("dtype", INTEGERS[2:])
@pytest.mark.parametrize("columns", [1, 9])
def test_every_partial_sum_must_fit(dtype, columns):
    x = np.zeros((1100, columns), dtype)
    x[0], x[600], x[601] = np.iinfo(dtype).max, -1, 1
    check(np.full((1, columns), np.iinfo(dtype).max, dtype), tosa.reduce_sum, x, 0)
    x[600, -1], x[601, -1] = 1, -1
    check_unpredictable(rf"0, {columns - 1}\b", tosa.reduce_sum, x, 0)


def test_a_product_may_leave_the_range_of_its_type_on_the_way():
    x = np.array([2.0**100, 2.0**100, 2.0**-100, 2.0**-100] * 50, np.float32)
    check(np.ones(1, np.float32), tosa.reduce_product, x, 0)


@pytest.mark.parametrize("dtype", FLOATS + FP8)
@pytest.mark.parametrize("nan_mode", NAN_MODES)
def test_long_lines_of_one_sign_or_with_one_nan(dtype, nan_mode):
    x = np.random.default_rng(0).normal(0, 4, (7, 1100))
    x[0], x[1], x[2, 700], x[3, 700] = abs(x[0]) + 1, -abs(x[1]) - 1, np.nan, -np.nan
    x[4], x[5, ::2] = np.nan, np.nan
    check_indices(x.astype(dtype), 1, nan_mode, np.int32)
    check_indices(x.astype(dtype).reshape(-1, 5), 0, nan_mode, np.int32)
    if dtype in FLOATS:
        check_extremes(x.astype(dtype), 1, nan_mode)


@pytest.mark.parametrize("shape", [(5, 1), (50, 1), (50, 40), (1001, 3)])
@pytest.mark.parametrize("kernels", ["reference", "tuned"])
def test_the_old_argmax_that_finds_the_last_nan(shape, kernels):
    """Version 0.80 has only that one, so the writer gives it a reversed input."""
    x = random_tensor(np.random.default_rng(1), shape, np.float32, 0.9)
    old = tosa.load(tosa.trace(lambda x: tosa.argmax(x, 0), x).to_bytes(version="0.80"))
    assert tosa.Op.REVERSE in [operator.op for operator in old.operators]
    np.testing.assert_array_equal(tosa.Session(old, kernels=kernels).run([x])[0], x.argmax(0))


def test_a_precise_sum_and_its_bound():
    x = np.array([2048, -1, 0, 0.5], np.float16)
    (total,), (bound,) = with_bounds(lambda x: tosa.reduce_sum(x, 0), x)
    assert (total, bound) == (2047.5, 2049.5 + 2.0**-14)  # a zero counts as the least normal
