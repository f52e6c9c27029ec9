"""Operands and comparisons that the tests of elementwise operators share."""

import math

import ml_dtypes
import numpy as np
import pytest

import tosa_api as tosa
from support.kernel_checks import fenced, fenced_results, is_float

BF16, E4M3, E5M2 = ml_dtypes.bfloat16, ml_dtypes.float8_e4m3fn, ml_dtypes.float8_e5m2

# What each function means in float64, and how many FP32 ulp the tuned kernels may be from that.
TRANSCENDENTAL = {
    "exp": (np.exp, 1.5),
    "log": (np.log, 1.5),
    "sigmoid": (lambda x: 1 / (1 + np.exp(-x)), 3),
    "tanh": (np.tanh, 3),
    "erf": (np.vectorize(math.erf), 3.5),
    "sin": (np.sin, 1),
    "cos": (np.cos, 1),
}


@pytest.fixture(params=["tuned", "reference"])
def both_kernels(request):
    with tosa.kernels(request.param), np.errstate(all="ignore"), fenced_results():
        yield


def sample(rng, dtype, shape):
    """Values of every magnitude, the type's extremes often among them, before a guard page."""
    if dtype is np.bool_:
        return np.asarray(rng.random(shape) < 0.5)
    if np.dtype(dtype).kind not in "iu":
        info = ml_dtypes.finfo(dtype)
        edges = [0, -0.0, np.inf, -np.inf, np.nan, 0.5, -2.5, info.max, info.smallest_subnormal]
        edges = np.array([float(edge) for edge in edges])
        values = rng.normal(size=shape) * 2.0 ** rng.integers(-6, 12, shape)
    else:
        info = np.iinfo(dtype)
        edges = np.array([0, 1, info.min, info.min + 1, info.max], dtype)
        values = rng.integers(info.min, info.max, shape, dtype, endpoint=True)
        values = values >> rng.integers(0, info.bits, shape, dtype)
    with np.errstate(all="ignore"):
        mixed = np.where(rng.random(shape) < 0.15, rng.choice(edges, shape), values)
        return fenced(mixed.astype(dtype))


def assert_same(actual, expected, signed_zeros=True):
    """Equal in type, shape and every value; any NaN stands for any other."""
    assert (actual.dtype, actual.shape) == (expected.dtype, expected.shape)
    if is_float(actual.dtype) and actual.dtype.kind != "u":
        actual, expected = actual.astype(np.float32), expected.astype(np.float32)
        zeros = (expected == 0) & signed_zeros
        np.testing.assert_array_equal(np.signbit(actual[zeros]), np.signbit(expected[zeros]))
    np.testing.assert_array_equal(actual, expected)


def ulp_errors(actual, exact):
    """Distances from float64 values, in units of the last place; infinite for a wrong special."""
    info = ml_dtypes.finfo(actual.dtype)
    with np.errstate(all="ignore"):
        rounded = exact.astype(actual.dtype).astype(np.float64)
        actual = actual.astype(np.float64)
        _, exponent = np.frexp(np.maximum(abs(exact), float(info.smallest_normal)))
        errors = abs(actual - exact) / np.ldexp(float(info.eps), exponent - 1)
    errors[np.isinf(rounded) & (actual == rounded) | np.isnan(exact) & np.isnan(actual)] = 0
    errors[np.isnan(errors) | (exact == 0) & (np.signbit(actual) != np.signbit(exact))] = np.inf
    return errors
