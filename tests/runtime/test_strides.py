"""A strided copy that folds into its reader leaves the results as they were."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.fusion_checks import check_exactly, integers, scaled

import tosa_api as tosa

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=200)
seeds = st.integers(0, 2**32)
TYPES = [np.int8, np.int16, np.float32, np.float16]


def values(rng, dtype, *shape):
    """Floats are whole and small, so that every order of summing is exact."""
    if np.dtype(dtype).kind == "f":
        return rng.integers(-3, 4, shape).astype(dtype)
    return integers(rng, dtype, *shape)


def moved(rng, x):
    shape = np.array(x.shape)
    match rng.integers(5):
        case 0:
            return tosa.transpose(x, rng.permutation(len(shape)))
        case 1:
            start = rng.integers(0, shape) * rng.integers(0, 2, len(shape))
            return tosa.slice(
                x, start, np.maximum(shape - start - rng.integers(0, 2, len(shape)), 1)
            )
        case 2 if shape.prod() < 20_000:
            return tosa.tile(x, rng.choice([1, 1, 2, 3], len(shape)))
        case 3 if rng.integers(3) == 0:
            return tosa.reverse(x, rng.integers(len(shape)))
    return regrouped(rng, x, rng.integers(1, 5))


def regrouped(rng, x, rank):
    shape, rest = [], int(np.prod(x.shape))
    for _ in range(rank - 1):
        shape.append(rng.choice([n for n in range(1, 50) if rest % n == 0]))
        rest //= shape[-1]
    return tosa.reshape(x, [*shape, rest])


def test_copies_in_a_row_are_one():
    def function(x):
        heads = tosa.transpose(tosa.reshape(x, (6, 4, 10)), (1, 0, 2))
        return tosa.tile(tosa.slice(heads, (1, 2, 3), (2, 3, 5)), (2, 1, 1))

    assert check_exactly(function, np.arange(240, dtype=np.int32)) == ["strided copy"]


@seeded
@given(seeds)
def test_random_copies_in_a_row(seed):
    rng = np.random.default_rng(seed)

    def function(x):
        for _ in range(rng.integers(2, 6)):
            x = moved(rng, x)
        return x

    check_exactly(function, values(rng, rng.choice(TYPES), *rng.choice([1, 2, 3, 4, 6, 8], 4)))


@pytest.mark.parametrize("dtype", TYPES)
@pytest.mark.parametrize("queries", [1, 7])
@pytest.mark.parametrize("perms", [(1, 2, 0), (1, 0, 2)])
def test_a_product_reads_a_cache_where_it_lies(perms, queries, dtype):
    """Three heads share each of the cache's two, as in grouped-query attention."""

    def function(query, cache):
        heads = tosa.transpose(tosa.slice(cache, (2, 0, 0), (37, 2, 37)), perms)
        shared = tosa.tile(tosa.reshape(heads, (2, 1, 37, 37)), (1, 3, 1, 1))
        return tosa.matmul(query, tosa.reshape(shared, (6, 37, 37)))

    rng = np.random.default_rng(0)
    found = check_exactly(
        function, values(rng, dtype, 6, queries, 37), values(rng, dtype, 39, 2, 40)
    )
    assert len(found) == 1


def test_an_error_after_a_folded_copy_names_its_element():
    a, b = np.full((1, 9, 20), 100, np.int8), np.zeros((1, 30, 20), np.int8)
    b[0, 17] = 100
    message = check_exactly(
        lambda a, b: scaled(tosa.matmul(a, tosa.transpose(b, (0, 2, 1))), np.int8, 17), a, b
    )
    assert "RESCALE" in message
    assert "[0, 0, 17]" in message


@seeded
@given(seeds)
def test_random_second_operands(seed):
    rng = np.random.default_rng(seed)
    dtype, transposed = rng.choice(TYPES), rng.integers(2)
    zero_points = {"A_zp": 3, "B_zp": -7} if dtype == np.int8 and rng.integers(2) else {}

    def function(b):
        for _ in range(rng.integers(1, 4)):
            b = moved(rng, b)
        b = b if len(b.shape) == 3 else regrouped(rng, b, 3)
        a = values(rng, dtype, b.shape[0], rng.choice([1, 2, 9]), b.shape[1 + transposed])
        return (tosa.matmul_t if transposed else tosa.matmul)(a, b, **zero_points)

    check_exactly(function, values(rng, dtype, rng.integers(1, 4), *rng.integers(1, 40, 2)))


def test_a_convolution_reads_a_cropped_image_where_it_lies():
    rng = np.random.default_rng(0)
    weights, bias = integers(rng, np.int8, 9, 3, 3, 5), np.int32([7])
    found = check_exactly(
        lambda x: tosa.conv2d(
            tosa.slice(x, (0, 1, 2, 0), (2, 17, 19, 5)), weights, bias, stride=(2, 2)
        ),
        integers(rng, np.int8, 2, 18, 22, 5),
    )
    assert len(found) == 1


@seeded
@given(seeds)
def test_random_images(seed):
    rng = np.random.default_rng(seed)
    dtype = rng.choice(TYPES)

    def function(x):
        x = moved(rng, x)
        x = x if len(x.shape) == 4 else regrouped(rng, x, 4)
        size, pad = rng.choice([1, 2, 3, 3]), rng.integers(2) or int(min(x.shape[1:3]) < 3)
        shape = rng.integers(1, 40), size, size, x.shape[3]
        weights = values(rng, np.int8 if dtype == np.int16 else dtype, *shape)
        bias = np.array([2], {np.int8: np.int32, np.int16: np.int64}.get(dtype, dtype))
        return tosa.conv2d(x, weights, bias, pad=(pad,) * 4)

    check_exactly(function, values(rng, dtype, rng.integers(1, 3), *rng.integers(1, 24, 3)))
