"""RESCALE and TABLE against the specification's formulas in Python's unbounded integers."""

import itertools

import numpy as np
import pytest
from support.elementwise_support import assert_same, both_kernels, sample  # noqa: F401
from support.kernel_checks import fenced

import tosa_api as tosa

pytestmark = pytest.mark.usefixtures("both_kernels")

SIGNED = [np.int8, np.int16, np.int32]
PAIRS = [
    *itertools.product([*SIGNED, np.int64], SIGNED),
    *itertools.product([np.uint8, np.uint16], SIGNED[:2]),
    *itertools.product(SIGNED[:2], [np.uint8, np.uint16]),
]
METHODS = [(np.int32, "SINGLE_ROUND"), (np.int32, "DOUBLE_ROUND"), (np.int16, "SINGLE_ROUND")]


def scaled(values, multiplier, shift, rounding):
    """Results before the output's zero point, and whether each obeys the REQUIREs."""
    half = np.array([1 << int(count) - 1 for count in shift], object)
    product = values.astype(object) * multiplier.astype(object) + half
    if rounding == "DOUBLE_ROUND":
        product += (shift > 31) * np.where(values >= 0, 1 << 30, -1 << 30)
    results = product >> shift.astype(object)
    if multiplier.dtype == np.int32:
        return results, (-half <= values) & (values < half)
    return results, fits_int32(results)


def fits_int32(values):
    return (values >= -(2**31)) & (values < 2**31)


def zero_point(rng, dtype):
    if np.dtype(dtype).itemsize == 1:
        return int(sample(rng, dtype, ()))
    return int(rng.choice([0, 32768])) if dtype is np.uint16 else 0


def some_multipliers(rng, dtype, count):
    top = np.iinfo(dtype).max
    choices = [0, 1, top, top // 2 + 1, top // 2 + 1, *rng.integers(top // 2, top, 5)]
    return rng.choice(choices, count).astype(dtype)


def check_rescale(rng, source, target, multiplier, shift, rounding):
    values = sample(rng, source, (int(rng.integers(1, 4)) + 100 // shift.size, shift.size))
    if source is np.int64:
        values >>= 16
    before, after = zero_point(rng, source), zero_point(rng, target)
    options = {"input_zp": before, "output_zp": after, "rounding_mode": rounding}
    results, legal = scaled(values.astype(np.int64) - before, multiplier, shift, rounding)
    legal &= fits_int32(results + after)
    if not legal.all():
        row, column = np.argwhere(~legal)[0]
        with pytest.raises(tosa.UnpredictableError, match=rf"element \[{row}, {column}\]"):
            tosa.rescale(values, multiplier, shift, target, **options)
        values[~legal], results[~legal] = before, 0
    expected = np.clip(results + after, np.iinfo(target).min, np.iinfo(target).max).astype(target)
    assert_same(tosa.rescale(values, multiplier, shift, target, **options), expected)


@pytest.mark.parametrize(
    ("source", "target", "kind", "rounding"),
    [(*p, *m) for p in PAIRS for m in METHODS if p[0] is not np.int64 or m[0] is np.int16],
)
def test_every_shift_and_channel_count(source, target, kind, rounding):
    rng = np.random.default_rng(PAIRS.index((source, target)))
    shifts = [np.int8([shift]) for shift in range(2, 63)]
    shifts += [rng.integers(2, 63, count, np.int8) for count in (2, 3, 31, 32, 45, 128, 131, 300)]
    shifts += [rng.integers(16, 45, count, np.int8) for count in (5, 140)]
    for shift in shifts:
        check_rescale(rng, source, target, some_multipliers(rng, kind, shift.size), shift, rounding)


@pytest.mark.parametrize("channels", [3, 200])
def test_channels_stay_in_step_across_tasks(channels):
    values = np.random.default_rng(0).integers(
        -9999, 9999, (90_000 // channels, channels), np.int32
    )
    multiplier = np.arange(1, channels + 1, dtype=np.int32) << 20
    actual = tosa.rescale(values, multiplier, np.full(channels, 20, np.int8), np.int32)
    assert_same(actual, values * (multiplier >> 20))


@pytest.mark.parametrize(
    ("rounding", "expected"),
    [
        ("SINGLE_ROUND", [0, 1, 0, 0, -1, 1]),
        ("INEXACT_ROUND", [0, 1, 0, 0, -1, 1]),
        ("DOUBLE_ROUND", [1, 1, 0, -1, -1, 2]),
    ],
)
def test_quarters_tell_the_roundings_apart(rounding, expected):
    values = np.int32([1, 2, -1, -2, -3, 5] * 11)
    actual = tosa.rescale(values, 1 << 30, 32, np.int8, rounding_mode=rounding)
    assert actual.tolist() == expected * 11


@pytest.mark.parametrize("shift", [2, 9, 20, 31])
def test_the_range_of_values_is_half_open(shift):
    half = 1 << shift - 1
    assert tosa.rescale(np.int32([-half, half - 1] * 20), 2, shift, np.int32)[0] == -1
    for value in (-half - 1, half):
        with pytest.raises(tosa.UnpredictableError) as raised:
            tosa.rescale(np.int32([0] * 39 + [value]), 2, shift, np.int32)
        assert raised.value.rule == "value_out_of_range"


def test_adding_the_zero_point_can_overflow():
    values = np.full(40, 2**31 - 1, np.int32)
    assert (tosa.rescale(values, np.int16([4]), 2, np.int8) == 127).all()
    with pytest.raises(tosa.UnpredictableError) as raised:
        tosa.rescale(values, np.int16([4]), 2, np.int8, output_zp=1)
    assert raised.value.rule == "zero_point_overflow"


@pytest.mark.parametrize("size", [1, 31, 32, 33, 256, 1001])
def test_byte_table(size):
    rng = np.random.default_rng(size)
    table = rng.integers(-128, 128, 256, np.int8)
    values = fenced(rng.permutation(size).astype(np.int8))
    assert_same(tosa.table(values, table), table[values.astype(int) + 128])


@pytest.mark.parametrize("step", [1, 7, 9999])
def test_interpolating_table(step):
    table = np.random.default_rng(step).integers(-16384, 16384, 513, np.int16)
    table[:6] = [-32768, -1, 32766, 32767, -1, 0]  # the steepest slopes allowed
    values = np.arange(-32768, 32768, step)
    expected = np.interp(values, np.arange(-32768, 32769, 128), table) * 128
    assert_same(tosa.table(fenced(values.astype(np.int16)), table), expected.astype(np.int32))


@pytest.mark.parametrize("entries", [(-1, 32767), (1, -32768)])
def test_a_steep_slope_fails_only_where_it_is_used(entries):
    table, values = np.zeros(513, np.int16), np.zeros(50, np.int16)
    table[511:] = entries
    assert not tosa.table(values, table).any()
    values[41] = 32640
    with pytest.raises(tosa.UnpredictableError, match=r"element \[41\]") as raised:
        tosa.table(values, table)
    assert raised.value.rule == "slope_out_of_range"
