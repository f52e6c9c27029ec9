"""The transcendental functions against float64. long/sweep_fastmath.py tries every FP32 value."""

import numpy as np
import pytest
from support.elementwise_support import (
    BF16,
    TRANSCENDENTAL,
    assert_same,
    both_kernels,  # noqa: F401
    ulp_errors,
)
from support.kernel_checks import FLOATS

import tosa_api as tosa

pytestmark = pytest.mark.usefixtures("both_kernels")

EDGES = [0, np.inf, np.nan, 1, 1e-45, 1.2e-38, 3.4e38, 88.72283, 88.72284, 103.97, 103.98, np.pi]


def dense_sample(dtype):
    if dtype is not np.float32:
        return np.arange(1 << 16).astype(np.uint16).view(dtype)
    every_exponent = np.arange(0, 1 << 32, 65521).astype(np.uint32).view(np.float32)
    usual = np.linspace(-20, 20, 50_001, dtype=np.float32)
    return np.concatenate([every_exponent, usual, np.float32(EDGES), -np.float32(EDGES)])


@pytest.mark.parametrize("dtype", FLOATS)
@pytest.mark.parametrize("name", TRANSCENDENTAL)
def test_within_a_few_ulp(name, dtype):
    exact, allowed = TRANSCENDENTAL[name]
    values = dense_sample(dtype)
    errors = ulp_errors(getattr(tosa, name)(values), exact(values.astype(np.float64)))
    assert errors.max() <= (allowed if dtype is np.float32 else 0.501), values[errors.argmax()]


@pytest.mark.parametrize(
    ("name", "at_zero", "at_infinity"),
    [("exp", 1, np.inf), ("sigmoid", 0.5, 1), ("tanh", 0, 1), ("erf", 0, 1), ("cos", 1, np.nan)],
)
def test_special_values_are_exact(name, at_zero, at_infinity):
    values, expected = np.float32([0, np.inf] * 20), np.float32([at_zero, at_infinity] * 20)
    assert_same(getattr(tosa, name)(values), expected)


@pytest.mark.parametrize("name", TRANSCENDENTAL)
def test_a_result_does_not_depend_on_its_place(name):
    values = np.random.default_rng(1).normal(0, 3, 203).astype(np.float32)
    alone = [getattr(tosa, name)(values[i : i + 1]) for i in range(values.size)]
    assert_same(getattr(tosa, name)(values), np.concatenate(alone))


@pytest.mark.parametrize("dtype", FLOATS)
def test_pow(dtype):
    bases = dense_sample(dtype)
    bases = bases[(bases > 0) & np.isfinite(bases) & (bases != 1)]
    reach = 30 if dtype is np.float16 else 160  # results from underflow to overflow
    logarithms = np.random.default_rng(2).uniform(-reach, reach, bases.size)
    powers = (logarithms / np.log2(bases.astype(np.float64))).astype(dtype)
    exact = bases.astype(np.float64) ** powers.astype(np.float64)
    assert ulp_errors(tosa.pow(bases, powers), exact).max() <= 1.5


def test_pow_special_values_are_exact():
    bases, powers = np.float32([0, 7, 1, 2, 0.5] * 9), np.float32([3, 0, 1e30, 10, 3e38] * 9)
    assert_same(tosa.pow(bases, powers), np.float32([0, 1, 1, 1024, 0] * 9))


@pytest.mark.parametrize("dtype", [BF16, np.float32])
@pytest.mark.parametrize("pair", [(-1, 2), (0, 0), (0, -1), (np.inf, 1), (1, np.inf), (np.nan, 1)])
def test_pow_outside_its_domain(pair, dtype):
    operands = np.ones((2, 50), dtype)
    operands[:, 17] = pair
    with pytest.raises(tosa.UnpredictableError, match=r"element \[17\]"):
        tosa.pow(*operands)


@pytest.mark.parametrize("kernels", ["tuned", "reference"])
def test_old_files_raise_any_base(kernels):
    sizes = np.float32([0, 0.5, 1, 1.5, 2, 3, 2**24 - 1, 2**24, 3e38, np.inf, np.nan])
    signed = np.concatenate([sizes, -sizes])
    operands = [signed[:, None], signed[None, :]]
    old = tosa.load(tosa.trace(tosa.pow, *operands).to_bytes(version="0.80"))
    (actual,) = tosa.Session(old, kernels=kernels).run(operands)
    exact = np.power(*(operand.astype(np.float64) for operand in operands))
    exact[(operands[0] == 0) & (operands[1] == 0)] = np.nan
    assert ulp_errors(actual, exact).max() <= 1.5
