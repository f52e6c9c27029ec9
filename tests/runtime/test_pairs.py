"""Chains from two int8 tensors to a third become one loop that gives the same bits."""

import numpy as np
import pytest
from support.fusion_checks import check_exactly, integers, scaled

import tosa_api as tosa
from tosa_api.session import prepared_of

EVERY = np.arange(-128, 128, dtype=np.int8)
TABLE = (np.arange(256) * 37).astype(np.int8)


def every_pair(extra=0):
    first, second = (np.resize(one.ravel(), 65536 + extra) for one in np.meshgrid(EVERY, EVERY))
    return first, second


def random_sum(seed):
    """As either exporter spells an addition or a subtraction."""
    rng = np.random.default_rng(seed)
    operator, mode = rng.choice([tosa.add, tosa.sub]), rng.choice(["SINGLE_ROUND", "DOUBLE_ROUND"])

    def rescale(x, dtype, shift, **options):
        return tosa.rescale(
            x, rng.integers(1 << 30, 1 << 31), shift, dtype, rounding_mode=mode, **options
        )

    def function(a, b):
        a, b = (rescale(x, np.int32, 11, input_zp=rng.integers(-128, 128)) for x in (a, b))
        a = rescale(a, np.int32, 32) if rng.random() < 0.5 else a
        total = rescale(
            operator(a, b), np.int8, rng.integers(48, 53), output_zp=rng.integers(-128, 128)
        )
        return tosa.clamp(total, -20, 100) if rng.random() < 0.5 else total

    return function


def test_most_sums_become_affine_and_all_are_exact():
    found = [check_exactly(random_sum(seed), *every_pair(seed)) for seed in range(70)]
    assert found.count(["affine pair"]) > 50


@pytest.mark.parametrize("operator", [tosa.mul, tosa.maximum, tosa.bitwise_xor])
def test_other_functions_stay_chains(operator):
    def function(a, b):
        return scaled(operator(scaled(a, np.int32, 27), scaled(b, np.int32, 27)), np.int8, 40)

    assert check_exactly(function, *every_pair()) == ["chain"]


def by_rows(x, row, up=27):
    product = tosa.mul(scaled(x, np.int32, 28, input_zp=5), scaled(row, np.int32, up, input_zp=-9))
    return tosa.table(scaled(product, np.int8, 42), TABLE)


@pytest.mark.parametrize("width", [48, 63, 65, 257, 1500, 4099])
def test_a_value_for_each_row_chooses_a_table(width):
    rng = np.random.default_rng(width)
    rows = np.resize(EVERY, (3, max(40_000 // width, 86), 1))
    x = integers(rng, np.int8, *rows.shape[:2], width)
    assert check_exactly(by_rows, x, rows) == ["row tables"]
    assert check_exactly(lambda row, x: by_rows(row, x), rows, x) == ["row tables"]


@pytest.mark.parametrize("shape", [(1, 300, 1), (5, 1, 1), (1, 1, 70), (5, 1, 70), (1, 1, 1)])
def test_any_broadcast_of_the_second_value(shape):
    rng = np.random.default_rng(0)
    inputs = integers(rng, np.int8, 5, 300, 70), integers(rng, np.int8, *shape)
    check_exactly(by_rows, *inputs)
    check_exactly(random_sum(1), *inputs)


def test_floats_may_stand_between():
    def function(x, row):
        ratio = tosa.mul(tosa.cast(x, np.float32), tosa.cast(row, np.float32))
        return tosa.cast(tosa.mul(ratio, 0.011), np.int8)

    assert check_exactly(function, np.tile(EVERY, (256, 1)), EVERY[:, None]) == ["row tables"]


def test_a_chain_that_some_pair_breaks_is_kept():
    def function(a, b):
        return scaled(tosa.add(scaled(a, np.int32, 7), scaled(b, np.int32, 7)), np.int8, 55)

    for second in (np.zeros((600, 1), np.int8), np.zeros((600, 70), np.int8)):
        x = np.full((600, 70), 60, np.int8)
        assert not {"affine pair", "row tables"} & set(check_exactly(function, x, second))
        second[517] = 70
        assert "RESCALE" in check_exactly(function, x, second)


def test_a_failure_after_a_pair_is_named():
    def function(x, row):
        return scaled(by_rows(x, row), np.int32, 5)

    assert "RESCALE" in check_exactly(function, np.tile(EVERY, (256, 1)), EVERY[:, None])


def test_values_on_the_way_stay_for_their_other_readers():
    def function(a, b):
        wide = scaled(a, np.int32, 11)
        total = tosa.add(wide, scaled(b, np.int32, 12))
        return scaled(total, np.int8, 51), tosa.reduce_max(wide, 0), total

    assert "affine pair" in check_exactly(function, *every_pair())


def test_chains_that_differ_in_one_constant_share_nothing():
    def function(x, row):
        return by_rows(x, row), by_rows(x, row, up=26)

    check_exactly(function, np.tile(EVERY, (256, 1)), EVERY[:, None])


def test_a_scale_for_each_channel_is_not_tabulated():
    def function(a, b):
        wide = tosa.rescale(a, np.arange(256, dtype=np.int32) + 2**30, [11, 12] * 128, np.int32)
        return scaled(tosa.add(wide, scaled(b, np.int32, 11)), np.int8, 51)

    assert check_exactly(function, *(one.reshape(256, 256) for one in every_pair())) == ["chain"]


def test_plans_for_other_sizes_share_the_tables():
    specs = [tosa.placeholder((None, width), np.int8) for width in (256, 1)]
    session = tosa.Session(tosa.trace(by_rows, *specs))
    for rows in (200, 256):
        inputs = [np.tile(EVERY, (rows, 1)), EVERY[:rows, None]]
        np.testing.assert_array_equal(session.run(inputs)[0], by_rows(*inputs))
    assert len(prepared_of(session)._planner.pairs) == 1
