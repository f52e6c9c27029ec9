"""The plain convolutions and matrix products, against NumPy and the specification."""

import numpy as np
import pytest
from support.linear_cases import OPERATORS, TYPES, by_numpy, random_case

import tosa_api as tosa

INT32_MAX = 2**31 - 1


@pytest.mark.parametrize("types", TYPES)
@pytest.mark.parametrize("operator", OPERATORS)
def test_matches_numpy(operator, types):
    for seed in range(4):
        case = random_case(np.random.default_rng([seed, *types.encode()]), operator, types)
        with tosa.kernels("reference"):
            result = case()
        assert np.array_equal(result, by_numpy(case).astype(result.dtype)), case


def test_a_partial_sum_may_not_overflow_even_if_the_total_fits():
    terms = INT32_MAX // (255 * 127) + 1
    a = np.full((1, 1, 2 * terms), 127, np.int8)
    b = np.repeat(np.int8([127, -127]), terms).reshape(1, -1, 1)
    with tosa.kernels("reference"), pytest.raises(tosa.UnpredictableError, match="int32"):
        tosa.matmul(a, b, A_zp=-128)
    with tosa.kernels("reference"):
        assert tosa.matmul(a[..., 2:], b[:, 1:-1], A_zp=-128).item() == 0


def test_the_bias_may_not_overflow():
    x = np.int8([0, 1, 2]).reshape(1, 1, 3, 1)
    with tosa.kernels("reference"), pytest.raises(tosa.UnpredictableError, match="0, 0, 2, 0"):
        tosa.conv2d(x, np.ones((1, 1, 1, 1), np.int8), np.int32([INT32_MAX - 1]))
