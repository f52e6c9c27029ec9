"""A product that runs the elementwise step after it gives the same values and errors."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.fusion_checks import check_exactly, integers, scaled

import tosa_api as tosa

TABLE = (np.arange(256) * 37).astype(np.int8)


def small(rng, dtype, *shape):
    """Floats are whole and small, so that every order of summing is exact."""
    return (
        integers(rng, dtype, *shape) if dtype != np.float32 else dtype(rng.integers(-4, 5, shape))
    )


def layer(rng, kind, x, channels, size=3, stride=1):
    dtype, depth = x.dtype.type, x.shape[3]
    options = {"pad": (size // 2,) * 4, "stride": (stride, stride)}
    bias = small(rng, dtype, 1).astype(np.float32 if dtype == np.float32 else np.int32)
    if kind == "depthwise":
        sums = tosa.depthwise_conv2d(x, small(rng, dtype, size, size, depth, 1), bias, **options)
    else:
        sums = tosa.conv2d(x, small(rng, dtype, channels, size, size, depth), bias, **options)
    return sums if dtype == np.float32 else scaled(sums, np.int8, 40)


def residual(a, b):
    if a.dtype == np.float32:
        return tosa.clamp(tosa.add(a, b), 0, 50)
    return scaled(tosa.add(scaled(a, np.int32, 20), scaled(b, np.int32, 21)), np.int8, 41)


@pytest.mark.parametrize("dtype", [np.int8, np.float32])
@pytest.mark.parametrize(("kind", "size"), [("dense", 1), ("dense", 3), ("depthwise", 3)])
@pytest.mark.parametrize("shape", [(1, 40, 40, 32), (2, 23, 31, 24), (1, 7, 301, 17)])
def test_a_residual_addition_joins_its_product(shape, kind, size, dtype):
    rng = np.random.default_rng(0)
    x = small(rng, dtype, *shape)
    found = check_exactly(lambda x: residual(layer(rng, kind, x, shape[3], size), x), x)
    assert len(found) == 1


def test_a_table_joins_its_product():
    rng = np.random.default_rng(0)
    found = check_exactly(
        lambda x: tosa.table(layer(rng, "dense", x, 48), TABLE),
        integers(rng, np.int8, 1, 30, 33, 5),
    )
    assert len(found) == 1


def test_a_result_that_others_need_is_kept():
    rng = np.random.default_rng(0)

    def function(x):
        result = layer(rng, "dense", x, 48)
        return result, tosa.table(result, TABLE)

    assert len(check_exactly(function, integers(rng, np.int8, 1, 30, 33, 5))) == 2


def test_an_error_names_the_operator_and_the_element():
    x, added = np.ones((1, 40, 40, 8), np.int8), np.zeros((1, 40, 40, 16), np.int32)
    added[0, 37, 5, 9] = 2**31 - 8
    weights, bias = np.ones((16, 1, 1, 8), np.int8), np.int32([0])
    message = check_exactly(lambda x, y: tosa.add(tosa.conv2d(x, weights, bias), y), x, added)
    assert "ADD" in message
    assert "[0, 37, 5, 9]" in message


@settings(derandomize=True, deadline=None, database=None, max_examples=120)
@given(st.integers(0, 2**32))
def test_random_layers(seed):
    rng = np.random.default_rng(seed)
    dtype, kind = rng.choice([np.int8, np.float32]), rng.choice(["dense", "depthwise"])
    x = small(rng, dtype, rng.integers(1, 3), *2 * rng.integers(2, 30, 2) + 1, rng.integers(1, 70))
    channels, size, stride = rng.integers(1, 70), rng.choice([1, 3, 3, 5]), rng.choice([1, 1, 2])

    def function(x):
        result = layer(rng, kind, x, channels, size, stride)
        if rng.integers(2):
            return residual(result, layer(rng, kind, x, channels, 1, stride))
        shape = [length if rng.integers(3) else 1 for length in result.shape]
        return residual(result, small(rng, dtype, *shape))

    check_exactly(function, x)
