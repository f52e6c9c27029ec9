"""Each elementwise operator and type against NumPy, or values worked from the specification."""

import numpy as np
import pytest
from support.elementwise_support import (
    BF16,
    E4M3,
    E5M2,
    assert_same,
    both_kernels,  # noqa: F401
    sample,
    ulp_errors,
)
from support.kernel_checks import FLOATS, INTEGERS, is_float

import tosa_api as tosa

pytestmark = pytest.mark.usefixtures("both_kernels")

SIZE = 1237  # more than a block, and ragged for every vector width
ORDERED = [np.int32, np.int64, *FLOATS]
INT32 = np.iinfo(np.int32)

SAME_AS_NUMPY = [
    ("add", np.add, FLOATS),
    ("sub", np.subtract, FLOATS),
    ("mul", np.multiply, [np.int32, np.int64, *FLOATS]),
    ("maximum", np.maximum, ORDERED),
    ("minimum", np.minimum, ORDERED),
    ("equal", np.equal, ORDERED),
    ("greater", np.greater, ORDERED),
    ("greater_equal", np.greater_equal, ORDERED),
    ("bitwise_and", np.bitwise_and, INTEGERS),
    ("bitwise_or", np.bitwise_or, INTEGERS),
    ("bitwise_xor", np.bitwise_xor, INTEGERS),
    ("bitwise_not", np.invert, INTEGERS),
    ("logical_and", np.logical_and, [np.bool_]),
    ("logical_or", np.logical_or, [np.bool_]),
    ("logical_xor", np.logical_xor, [np.bool_]),
    ("logical_not", np.logical_not, [np.bool_]),
    ("abs", np.abs, FLOATS),
    ("negate", np.negative, FLOATS),
    ("ceil", np.ceil, FLOATS),
    ("floor", np.floor, FLOATS),
    ("reciprocal", np.reciprocal, FLOATS),
]


@pytest.fixture
def rng():
    return np.random.default_rng(7)


def exactly(function, *operands):
    """Applies a function of Python's unbounded integers."""
    return np.frompyfunc(function, len(operands), 1)(*(x.astype(object) for x in operands))


@pytest.mark.parametrize(
    ("name", "ufunc", "dtype"), [(n, u, t) for n, u, types in SAME_AS_NUMPY for t in types]
)
def test_same_as_numpy(rng, name, ufunc, dtype):
    operands = [sample(rng, dtype, SIZE) for _ in range(ufunc.nin)]
    either_zero = name in ("maximum", "minimum")
    assert_same(getattr(tosa, name)(*operands), ufunc(*operands), signed_zeros=not either_zero)


@pytest.mark.parametrize("dtype", [np.int32, np.int64])
@pytest.mark.parametrize(
    ("name", "arity", "function"),
    [
        ("add", 2, lambda a, b: a + b),
        ("sub", 2, lambda a, b: a - b),
        ("intdiv", 2, lambda a, b: abs(a) // abs(b) * (-1 if a * b < 0 else 1) if b else 1 << 70),
        ("abs", 1, abs),
        ("negate", 1, lambda a: -a),
    ],
)
def test_checked_arithmetic(rng, name, arity, function, dtype):
    operands = [sample(rng, dtype, SIZE) for _ in range(arity)]
    expected = exactly(function, *operands)
    fits = (expected >= np.iinfo(dtype).min) & (expected <= np.iinfo(dtype).max)
    good = [operand[fits] for operand in operands]
    assert_same(getattr(tosa, name)(*good), expected[fits].astype(dtype))
    assert not fits.all()
    for bad in np.flatnonzero(~fits)[:40]:
        place = int(rng.integers(fits.sum() + 1))
        spoilt = [np.insert(x, place, y[bad]) for x, y in zip(good, operands, strict=True)]
        with pytest.raises(tosa.UnpredictableError, match=rf"element \[{place}\]"):
            getattr(tosa, name)(*spoilt)


def test_the_minimum_cannot_be_divided_by_minus_one():
    with pytest.raises(tosa.UnpredictableError):
        tosa.intdiv(np.full(64, INT32.min, np.int32), -1)


def test_an_error_names_the_element_and_its_operands():
    column, row = np.int32([[0], [INT32.max]]), np.int32([[0, 0, 5]])
    message = r"element \[1, 2\]: input1 is 2147483647, input2 is 5"
    with pytest.raises(tosa.UnpredictableError, match=message):
        tosa.add(column, row)


@pytest.mark.parametrize("dtype", INTEGERS)
@pytest.mark.parametrize(
    ("name", "options", "function"),
    [
        ("logical_left_shift", {}, lambda a, b, mask: a << b),
        ("logical_right_shift", {}, lambda a, b, mask: (a & mask) >> b),
        ("arithmetic_right_shift", {}, lambda a, b, mask: a >> b),
        ("arithmetic_right_shift", {"round": True}, lambda a, b, mask: (2 * a + (1 << b)) >> b + 1),
    ],
)
def test_shifts(rng, name, options, function, dtype):
    info = np.iinfo(dtype)
    mask = (1 << info.bits) - 1
    values, counts = sample(rng, dtype, SIZE), rng.integers(0, info.bits, SIZE, dtype)
    expected = exactly(lambda a, b: function(a, b, mask) & mask, values, counts)
    actual = getattr(tosa, name)(values, counts, **options)
    assert_same(actual, expected.astype(np.uint64).astype(dtype))
    for count in (-1, info.bits, info.min, info.max):
        counts[700] = count
        with pytest.raises(tosa.UnpredictableError, match=r"element \[700\]"):
            getattr(tosa, name)(values, counts, **options)


@pytest.mark.parametrize("dtype", [np.int32, np.int64])
def test_clz(rng, dtype):
    bits = np.iinfo(dtype).bits
    edges = np.array([(1 << k) - less for k in range(bits - 1) for less in (0, 1)], dtype)
    values = np.concatenate([sample(rng, dtype, SIZE), edges])
    expected = exactly(lambda a: 0 if a < 0 else bits - a.bit_length(), values)
    assert_same(tosa.clz(values), expected.astype(dtype))


@pytest.mark.parametrize("dtype", [np.int8, np.int16])
def test_narrow_products_are_int32(rng, dtype):
    a, b = sample(rng, dtype, SIZE), sample(rng, dtype, SIZE)
    assert_same(tosa.mul(a, b), a.astype(np.int32) * b)


@pytest.mark.parametrize("shift", [1, 2, 15, 30, 31, 32, 33, 62, 63])
def test_mul_rounds_halves_up(rng, shift):
    a, b = sample(rng, np.int32, SIZE), sample(rng, np.int32, SIZE)
    expected = exactly(lambda x, y: (x * y + (1 << shift - 1)) >> shift, a, b)
    fits = (expected >= INT32.min) & (expected <= INT32.max)
    assert_same(tosa.mul(a[fits], b[fits], shift=shift), expected[fits].astype(np.int32))
    if not fits.all():
        with pytest.raises(tosa.UnpredictableError, match=rf"element \[{np.argmin(fits)}\]"):
            tosa.mul(a, b, shift=shift)


def test_mul_shift_by_hand():
    assert tosa.mul(np.int32([5, -5, 1, -1]), 3, shift=1).tolist() == [8, -7, 2, -1]


@pytest.mark.parametrize(
    ("dtype", "before", "after"),
    [(np.int8, 0, 0), (np.int8, -128, 127), (np.int8, 127, -128), (np.int16, 0, 0)],
)
def test_negate_saturates(dtype, before, after):
    info = np.iinfo(dtype)
    values = np.arange(info.min, info.max + 1)
    expected = np.clip(after - (values - before), info.min, info.max).astype(dtype)
    assert_same(tosa.negate(values.astype(dtype), input1_zp=before, output_zp=after), expected)


@pytest.mark.parametrize("dtype", FLOATS)
@pytest.mark.parametrize(("name", "ufunc"), [("maximum", np.fmax), ("minimum", np.fmin)])
def test_extremes_can_ignore_nan(rng, name, ufunc, dtype):
    a, b = sample(rng, dtype, SIZE), sample(rng, dtype, SIZE)
    assert_same(getattr(tosa, name)(a, b, nan_mode="IGNORE"), ufunc(a, b), signed_zeros=False)


@pytest.mark.parametrize("dtype", [np.int8, np.int16, *FLOATS])
def test_clamp(rng, dtype):
    values = sample(rng, dtype, SIZE)
    expected = np.clip(values.astype(np.float32), -3, 6)
    assert_same(tosa.clamp(values, -3, 6), expected.astype(dtype))
    if is_float(dtype):
        ignoring = tosa.clamp(values, -3, 6, nan_mode="IGNORE")
        assert_same(ignoring, np.nan_to_num(expected, nan=-3).astype(dtype))


@pytest.mark.parametrize("dtype", [np.bool_, *INTEGERS, *FLOATS])
def test_select(rng, dtype):
    operands = [sample(rng, kind, SIZE) for kind in (np.bool_, dtype, dtype)]
    assert_same(tosa.select(*operands), np.where(*operands))


@pytest.mark.parametrize("dtype", FLOATS)
def test_rsqrt(rng, dtype):
    values = sample(rng, dtype, SIZE)
    assert ulp_errors(tosa.rsqrt(values), 1 / np.sqrt(values.astype(np.float64))).max() <= 2


CASTS = [
    *[(np.bool_, to) for to in (*INTEGERS, np.float32)],
    *[(a, b) for a in INTEGERS[:3] for b in (np.bool_, *INTEGERS[:3], *FLOATS) if a is not b],
    *[(np.int32, np.int64), (np.int64, np.int32), (np.int64, np.bool_), (np.float32, np.bool_)],
    *[(a, b) for a in FLOATS for b in (*INTEGERS[:3], E4M3, E5M2)],
    *[(a, b) for a in (E4M3, E5M2) for b in FLOATS],
    *[pair for t in FLOATS[:2] for pair in ((t, np.float32), (np.float32, t))],
]


@pytest.mark.parametrize(("source", "target"), CASTS)
def test_cast(rng, source, target):
    width = np.dtype(source).itemsize
    if source is np.bool_ or width > 2:
        values = sample(rng, source, 4 * SIZE)
    else:
        values = np.arange(256**width).astype(f"u{width}").view(source)
    if is_float(source) and target in INTEGERS:
        values = values[values == values]
        info = np.iinfo(target)
        expected = np.clip(np.rint(values.astype(np.float64)), info.min, info.max)
    elif source is np.int32 and target is BF16:  # ml_dtypes would round twice
        fraction, exponent = np.frexp(values)
        expected = np.ldexp(np.rint(fraction * 256), exponent - 8)
    else:
        expected = values.astype(np.float32) if is_float(source) else values
    assert_same(tosa.cast(values, target), expected.astype(target))


@pytest.mark.parametrize(
    ("values", "target", "expected"),
    [
        (np.float32([65519.996, 65520, -1e5]), np.float16, [65504, np.inf, -np.inf]),
        (np.int32([65519, 65520, -70000]), np.float16, [65504, np.inf, -np.inf]),
        (np.float32([464, 464.1, -1e9, np.inf]), E4M3, [448, np.nan, np.nan, np.nan]),
        (np.float16([61408, 61440, -65504]), E5M2, [57344, np.inf, -np.inf]),
        (np.float32([3.4e38, 2.0**-134, 1.01 * 2.0**-134]), BF16, [np.inf, 0, 2.0**-133]),
        (np.int32([2**30 + 2**22 + 1, 2**30 + 2**22]), BF16, [2**30 + 2**23, 2**30]),
        (np.int32([128, 300, -129, 65536]), np.int8, [-128, 44, 127, 0]),
        (np.int32([32768, -32769]), np.int16, [-32768, 32767]),
        (np.int64([2**31, 2**32 + 5]), np.int32, [INT32.min, 5]),
        (np.int32([256, 65536, 0]), np.bool_, [True, True, False]),
        (np.float32([2**31, 2**31 - 128, -3e9]), np.int32, [INT32.max, 2**31 - 128, INT32.min]),
        (np.float32([0.5, 1.5, 2.5, -0.5, 127.5]), np.int8, [0, 2, 2, 0, 127]),
        (np.uint8([200, 255]), np.float32, [200, 255]),
    ],
)
def test_cast_by_hand(values, target, expected):
    assert_same(tosa.cast(np.tile(values, 21), target), np.tile(np.array(expected, target), 21))


@pytest.mark.parametrize("name", ["add", "mul", "pow"])
def test_narrow_results_overflow_to_infinity(name):
    largest = np.full(41, 65504, np.float16)
    assert np.isposinf(getattr(tosa, name)(largest, largest)).all()


@pytest.mark.parametrize("kernels", ["tuned", "reference"])
@pytest.mark.parametrize("shift", [tosa.logical_left_shift, tosa.logical_right_shift])
@pytest.mark.parametrize("dtype", [np.int8, np.int16])
def test_old_files_shift_narrow_types_by_up_to_31(dtype, shift, kernels):
    operands = [
        np.full(64, -1, dtype),
        np.resize(np.arange(np.iinfo(dtype).bits, 32), 64).astype(dtype),
    ]
    old = tosa.load(tosa.trace(shift, *operands).to_bytes(version="0.80"))
    session = tosa.Session(old, kernels=kernels)
    assert not session.run(operands)[0].any()
    with pytest.raises(tosa.UnpredictableError):
        session.run([operands[0], operands[1] + 1])


@pytest.mark.parametrize("target", [np.int64, np.float16, np.float32])
def test_cast_of_unsigned_words(rng, target):
    values = sample(rng, np.int32, SIZE)
    actual = tosa.cast(values, target, input_unsigned=True)
    assert_same(actual, values.view(np.uint32).astype(target))
