"""Checks of the entries in tests/released/0.1.0/, to run inside a tree that was built with them."""

import inspect

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from support.spec_calls import as_list, example_arguments

import tosa_api as tosa

RANDOM = np.random.default_rng(0)
IMAGE = RANDOM.integers(-9, 9, (2, 4, 6, 19)).astype(np.int8)
REALS = IMAGE.astype(np.float32)
WITH_NANS = np.where(RANDOM.random(IMAGE.shape) < 0.2, np.float32("nan"), REALS)


def every_way(function, *arrays):
    """The results of eager calls, and of a graph that was saved, with each set of kernels."""
    saved = tosa.trace(function, *arrays).to_bytes()
    for kernels in ("tuned", "reference"):
        with tosa.kernels(kernels):
            yield as_list(function(*arrays))
        yield tosa.Session(saved, kernels=kernels).run(list(arrays))


def assert_twins(name, first, *rest, **options):
    def call(function):
        if isinstance(first, list):
            return every_way(lambda *xs: function(list(xs), *rest, **options), *first)
        return every_way(lambda x: function(x, *rest, **options), first)

    pairs = zip(call(getattr(tosa, f"twin_{name}")), call(getattr(tosa, name)), strict=True)
    for found, expected in pairs:
        for one, other in zip(found, expected, strict=True):
            assert_array_equal(one, other, strict=True, err_msg=name)


def check_twins_on_the_examples():
    twins = [name for name in tosa.Op.__members__ if name.startswith("TWIN_")]
    assert len(twins) == 34
    for twin in twins:
        op = tosa.Op[twin.removeprefix("TWIN_")]
        functions = getattr(tosa, twin.lower()), getattr(tosa, op.name.lower())
        for kernels in ("tuned", "reference"):
            with tosa.kernels(kernels):
                found, expected = (as_list(on_the_example(one, op)) for one in functions)
            for one, other in zip(found, expected, strict=True):
                assert_array_equal(one, other, strict=True, err_msg=twin)


def on_the_example(function, op):
    """A built-in operator may have gained keywords that its twin lacks."""
    given, parameters = example_arguments(op), inspect.signature(function).parameters
    return function(
        *[given[name] for name, one in parameters.items() if one.kind != one.KEYWORD_ONLY],
        **{name: given[name] for name, one in parameters.items() if one.kind == one.KEYWORD_ONLY},
    )


def check_twins_of_reductions_and_pools():
    for axis in (0, 2, 3):
        for name in ("reduce_max", "reduce_min", "argmax", "argmin"):
            assert_twins(name, IMAGE, axis)
            for nan_mode in ("PROPAGATE", "IGNORE"):
                assert_twins(name, WITH_NANS, axis, nan_mode=nan_mode)
        for name in ("reduce_all", "reduce_any"):
            assert_twins(name, IMAGE > 0, axis)
        assert_twins("reduce_sum", IMAGE.astype(np.int32), axis)
        assert_twins("reduce_sum", REALS, axis)
        assert_twins("reduce_product", np.float32(2) ** (IMAGE // 4), axis)
    with pytest.raises(tosa.UnpredictableError) as caught:
        tosa.twin_reduce_sum(np.int32([2**31 - 1, 1]), 0)
    assert caught.value.rule == "accumulator_overflow"

    window = {"stride": (1, 2), "pad": (1, 0, 0, 1)}
    assert_twins("avg_pool2d", IMAGE, (2, 3), input_zp=3, output_zp=-5, **window)
    assert_twins("avg_pool2d", REALS, (2, 3), **window)
    for name in ("max_pool2d", "max_pool2d_adaptive"):
        assert_twins(name, IMAGE, (2, 3), **window)
        for nan_mode in ("PROPAGATE", "IGNORE"):
            assert_twins(name, WITH_NANS, (2, 3), nan_mode=nan_mode, **window)


def check_twins_that_move_data():
    indices = np.int32([[3, 0], [1, 2]])
    for x in (IMAGE, REALS):
        assert_twins("concat", [x, x[:, :, :2]], 2)
        assert_twins("pad", x, (0, 1, 2, 0, 1, 1, 0, 3), pad_const=7)
        assert_twins("reshape", x, (8, -1))
        assert_twins("reverse", x, 2)
        assert_twins("slice", x, (1, 0, 2, 3), (1, 3, 2, 11))
        assert_twins("tile", x, (1, 2, 1, 3))
        assert_twins("transpose", x, (2, 0, 3, 1))
        assert_twins("gather", x[:, :, 0], indices)
        assert_twins("scatter", x[:, :, 0], indices, x[:, :2, 1])


def check_own_entries_against_numpy():
    rows, nans = REALS[0, 0], np.float32([[1, np.nan, 1], [5, 2, np.nan], [5, np.nan, 3]])
    cases = [
        (tosa.row_sums, rows, rows.sum(1)),
        (tosa.row_sums, rows.astype(np.int16), rows.sum(1).astype(np.int16)),
        (lambda x: tosa.nan_max(x, 3), WITH_NANS, np.nanmax(WITH_NANS, 3, keepdims=True)),
        (tosa.last_nan_or_max, nans, np.int32([1, 2, 1])),
        (tosa.global_max_pool, IMAGE, IMAGE.max((1, 2), keepdims=True)),
        (tosa.halve_image, REALS, REALS.reshape(2, 2, 2, 3, 2, 19).mean((2, 4))),
        (tosa.channels_first, IMAGE, IMAGE.transpose(0, 3, 1, 2)),
        (tosa.drop_first_row, rows, rows[1:]),
        (lambda x: tosa.row_pairs(x, np.int32([[3, 0]])), rows[None], rows[None, [3, 4, 0, 1]]),
        (lambda x: tosa.wide_product(x, x, np.int64), np.int16([[[300]]]), np.int64([[[90000]]])),
        (tosa.softsign, rows, rows / (1 + abs(rows))),
        (lambda x: tosa.fold_rows(x, 2), rows, np.float16(rows.reshape(3, -1).max(1)[:, None])),
    ]
    for function, x, expected in cases:
        for (found,) in every_way(function, x):
            assert_allclose(found, expected, rtol=1e-6, strict=True)
