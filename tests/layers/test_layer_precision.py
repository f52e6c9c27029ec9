"""Quantisation helpers, and the layers' bounds at any scale and size."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.layer_checks import assert_traces, real_values, steps_off
from support.layer_definitions import DEFINITIONS

from tosa_api import layers
from tosa_api.layers import Quantization, QuantizedTensor

quick = settings(derandomize=True, deadline=None, database=None, max_examples=100)
CODES = np.arange(-128, 128).astype(np.int8)
TYPES = [np.int8, np.uint8, np.int16, np.int32]
seeds = st.integers(0, 2**32)


def powers(low, high):
    return st.floats(low, high).map(lambda exponent: 2.0**exponent)


@st.composite
def quantizations(draw, dtypes=(np.int8,), low=-8, high=4):
    limits = np.iinfo(draw(st.sampled_from(dtypes)))
    zero_point = draw(st.integers(limits.min, limits.max)) if limits.bits == 8 else 0
    return Quantization(draw(powers(low, high)), zero_point, dtype=limits.dtype)


def holding(codes, quantization):
    return QuantizedTensor(codes, quantization.scale, quantization.zero_point)


def random_codes(seed, *shape):
    return np.random.default_rng(seed).integers(-128, 128, shape, np.int8)


@pytest.mark.parametrize(
    ("scale", "scale32", "expected"),
    [
        (1, True, (1 << 30, 30)),
        (0.75, False, (3 << 13, 15)),
        (0.1, True, (1717986918, 34)),
        (1 - 2.0**-40, True, (1 << 30, 30)),
        (1 - 2.0**-20, False, (1 << 14, 14)),
        (3 * 2.0**-50, True, (3 << 12, 62)),
        (1e-300, True, (0, 62)),
        (0, True, (0, 31)),
    ],
)
def test_multiplier_shift(scale, scale32, expected):
    assert layers.multiplier_shift(scale, scale32=scale32) == expected


def test_choose_range():
    assert layers.choose_range(-1, 254) == Quantization(1, -127)
    assert layers.choose_range(100, 510, dtype=np.uint8) == Quantization(2, 0, dtype=np.uint8)
    assert layers.choose_range(-254, 3, symmetric=True) == Quantization(2)
    assert layers.choose_range([0, -127], [0, 1], axis=0) == Quantization([1, 1], axis=0)
    assert layers.choose_range(0, 0).scale == 1


def test_resolve_padding():
    assert layers.resolve_padding("SAME", (8, 7), 3, stride=2) == ((0, 1), (1, 1))
    assert layers.resolve_padding("same_lower", (8,), 2, dilation=3) == ((2, 1),)
    assert layers.resolve_padding((1, 2, 3, 4), (8, 8), 3) == ((1, 2), (3, 4))


def test_quantize_rounds_to_even_and_saturates():
    x = np.float32([-np.inf, -0.25, 0.25, 0.75, 1.1, 1e30])
    for dtype, zero in ((np.int8, -128), (np.uint8, 0)):
        found = layers.quantize(x, Quantization(0.5, zero + 10, dtype=dtype))
        assert (found.codes.astype(int) - zero).tolist() == [0, 10, 10, 12, 12, 255]
        assert layers.dequantize(found).tolist() == [-5, 0, 0, 1, 1, 122.5]


@pytest.mark.parametrize("dtype", TYPES)
def test_per_channel_round_trip_traces(dtype):
    def there_and_back(x):
        first = layers.quantize(x, Quantization([0.5, 0.25], axis=0, dtype=dtype))
        return layers.dequantize(layers.requantize(first, Quantization([0.125, 0.25], axis=-2)))

    x = np.float32([[0.5, 1, 99], [0.25, 2, 7]])
    assert there_and_back(x).tolist() == [[0.5, 1, 15.875], [0.25, 2, 7]]
    assert_traces(there_and_back, x)


@settings(quick, max_examples=400)
@given(quantizations(TYPES, -40, 40), quantizations(TYPES, -40, 40))
def test_requantize_at_any_ratio(source, target):
    limits = np.iinfo(source.dtype)
    magnitudes = np.round(1.3 ** np.arange(84))
    codes = np.clip([0, *magnitudes, *-magnitudes], limits.min, limits.max).astype(source.dtype)
    x = holding(codes, source)
    assert steps_off(layers.requantize(x, target), real_values(x)) <= 0.5 + 2**-16


@quick
@given(
    st.sampled_from(["add", "sub", "mul", "minimum", "maximum", "prelu", "squared_difference"]),
    quantizations(),
    quantizations(),
    quantizations(low=-12, high=12),
)
def test_every_pair_of_codes(name, first, second, output):
    a, b = holding(np.tile(CODES[:, None], 256), first), holding(CODES, second)
    expected = DEFINITIONS[name](real_values(a), real_values(b))
    widest = np.abs(real_values(a)).max() + np.abs(real_values(b)).max()
    widest = widest**2 if name == "squared_difference" else max(widest, np.abs(expected).max())
    found = getattr(layers, name)(a, b, output=output)
    assert steps_off(found, expected) <= 0.501 + widest / output.scale * 2.0**-26


@quick
@given(seeds, st.integers(1, 300), quantizations(low=-12, high=6), st.floats(0, 4))
def test_softmax_at_any_scale(seed, count, quantization, beta):
    x = holding(random_codes(seed, 4, count), quantization)
    for name in ("softmax", "log_softmax"):
        found = getattr(layers, name)(x, beta=beta)
        assert steps_off(found, DEFINITIONS[name](real_values(x), beta=beta)) <= 0.51


@pytest.mark.parametrize("scale", [1e-4, 0.03, 0.047, 0.06, 0.08, 1])
def test_long_rows_with_one_outlier(scale):
    codes = np.full((3, 1 << 16), -128, np.int8)
    codes[0, 5], codes[1, 5] = 127, -127
    x = QuantizedTensor(codes, scale)
    for name in ("softmax", "log_softmax", "layer_norm"):
        expected = DEFINITIONS[name](real_values(x))
        found = getattr(layers, name)(x, output=layers.choose_range(expected.min(), expected.max()))
        assert steps_off(found, expected) <= 0.6


@settings(quick, max_examples=300)
@given(
    seeds, st.integers(1, 2000), quantizations(low=-40, high=8), powers(-40, 4), st.integers(0, 7)
)
def test_layer_norm_of_nearly_constant_rows(seed, count, quantization, epsilon, flatten):
    x = holding(random_codes(seed, 3, count) >> flatten, quantization)
    steps = x.codes.astype(np.float64)  # exact, where the real values' mean would not be
    expected = DEFINITIONS["layer_norm"](steps, epsilon=epsilon / quantization.scale**2)
    found = layers.layer_norm(x, epsilon=epsilon, output=Quantization(1 / 256))
    assert steps_off(found, expected) <= 0.52


def test_layer_norm_of_a_constant_row_is_beta_even_without_epsilon():
    x = QuantizedTensor(np.int8([[7, 7, 7, 7], [0, 0, 1, 1]]), 0.3)
    found = layers.layer_norm(x, 2, 1, epsilon=0, output=Quantization(0.1))
    assert found.codes.tolist() == [[10] * 4, [-10, -10, 30, 30]]


sizes = st.tuples(st.integers(1, 6), st.integers(1, 6))
paddings = st.sampled_from(["SAME", "SAME_LOWER", "VALID"]) | st.tuples(*[st.integers(0, 4)] * 4)


@quick
@given(seeds, sizes, sizes, sizes, paddings)
def test_convolutions_of_any_geometry(seed, extra, kernel, stride, padding):
    x = QuantizedTensor(random_codes(seed, 1, *np.add(kernel, extra) - 1, 2), 1, 9)
    weight = QuantizedTensor(random_codes(seed + 1, 2, *kernel, 2), 1, -4)
    options = {"stride": stride, "padding": padding}
    sums = layers.conv2d(x, weight, **options)
    assert steps_off(sums, DEFINITIONS["conv2d"](*real_values([x, weight]), **options)) == 0
    y, options["size"] = QuantizedTensor(random_codes(seed, *sums.shape), 1, 3), x.shape[1:3]
    expected = DEFINITIONS["transpose_conv2d"](*real_values([y, weight]), **options)
    assert steps_off(layers.transpose_conv2d(y, weight, **options), expected) == 0


@quick
@given(seeds, sizes, sizes, sizes, st.booleans(), quantizations(), st.integers(-128, 127))
def test_avg_pool_at_the_input_scale(seed, size, kernel, stride, count, quantization, zero_point):
    x = holding(random_codes(seed, 1, *size, 2), quantization)
    options = {"stride": stride, "padding": "SAME", "count_padding": count}
    found = layers.avg_pool(x, kernel, output=Quantization(x.scale, zero_point), **options)
    assert steps_off(found, DEFINITIONS["avg_pool"](real_values(x), kernel, **options)) <= 0.501


@settings(quick, max_examples=300)
@given(
    st.tuples(*[st.integers(1, 40)] * 4),
    st.sampled_from(["BILINEAR", "NEAREST"]),
    st.sampled_from([{}, {"align_corners": True}, {"half_pixel_centers": True}]),
)
def test_resize_between_any_sizes(sizes, mode, flags):
    x = QuantizedTensor(random_codes(0, 1, *sizes[:2], 1), 0.5, 20)
    expected = DEFINITIONS["resize"](real_values(x), sizes[2:], mode, **flags)
    assert steps_off(layers.resize(x, sizes[2:], mode=mode, **flags), expected) <= 0.501


def test_tables_saturate_outside_the_domain():
    x, output = QuantizedTensor(np.int8([-9, 3, 7]), 1, 3), Quantization(0.1)
    assert layers.log(x, output=output).codes.tolist() == [-128, -128, 14]
    assert layers.rsqrt(x, output=output).codes.tolist() == [127, 127, 5]
    assert layers.lookup_table(np.negative, output, output).tolist() == [127, *range(127, -128, -1)]


def test_int16_table_interpolates():
    def curve(codes):
        return layers.tanh(QuantizedTensor(codes, 4 / 32768))

    codes = np.arange(-32768, 32768).astype(np.int16)
    assert steps_off(curve(codes), np.tanh(codes / 8192)) <= 1.5
    assert_traces(lambda x: curve(x).codes, codes)
