"""Linear layers on int16 activations, against exact arithmetic and Arm's model."""

import math
from fractions import Fraction

import numpy as np
import pytest
from support.layer_checks import assert_traces, steps_off
from support.layer_definitions import DEFINITIONS

import tosa_api as tosa
from tosa_api import layers
from tosa_api.layers import Quantization, QuantizedTensor

IMAGE = (2, 6, 5, 3)
#: The layer, the shapes of x and the weight, the weight's output axis, and options.
CASES = [
    ("conv2d", IMAGE, (4, 3, 2, 3), 0, {"stride": 2, "padding": "SAME"}),
    ("conv2d", (1, 1, 4, 2), (2, 1, 1, 2), 0, {"stride": (5, 1), "padding": (3, 0, 1, 0)}),
    ("conv3d", (1, 4, 3, 5, 2), (3, 2, 3, 2, 2), 0, {"stride": 2, "padding": "SAME"}),
    ("depthwise_conv2d", IMAGE, (2, 3, 6), 2, {"dilation": 2, "padding": "SAME_LOWER"}),
    ("transpose_conv2d", IMAGE, (2, 3, 3, 3), 0, {"stride": 2, "padding": "SAME"}),
    ("transpose_conv2d", IMAGE, (2, 2, 1, 3), 0, {"stride": 2, "padding": ((3, 2), (1, 0))}),
    ("fully_connected", (2, 3, 17), (5, 17), 0, {}),
    ("fully_connected", (17,), (5, 17), 0, {}),
]
OUTPUTS = [(np.int16, 0), (np.int8, -7), (np.uint8, 140), (np.int32, 0)]


def draw(rng, shape, dtype):
    limits = np.iinfo(dtype)
    return rng.integers(limits.min, limits.max, shape, dtype, endpoint=True)


def apply_scale_16(sums, ratios, output):
    """The sums times each ratio's 15 leading bits, rounded half up and saturated."""

    def code(total, ratio):
        unit = Fraction(2) ** (math.frexp(ratio)[1] - 15)
        factor = math.floor(Fraction(ratio) / unit + Fraction(1, 2)) * unit
        nearest = math.floor(int(total) * factor + Fraction(1, 2)) + output.zero_point
        return min(max(nearest, np.iinfo(output.dtype).min), np.iinfo(output.dtype).max)

    return np.vectorize(code, [output.dtype])(sums, ratios)


@pytest.mark.parametrize(("name", "shape", "filters", "axis", "options"), CASES)
@pytest.mark.parametrize(("dtype", "zero_point"), OUTPUTS)
@pytest.mark.parametrize("per_channel", [False, True])
def test_convolution(name, shape, filters, axis, options, dtype, zero_point, per_channel):
    rng = np.random.default_rng(1)
    codes, channels = draw(rng, shape, np.int16), filters[axis]
    if per_channel:
        scales = rng.uniform(0.004, 0.01, channels)
        weight = QuantizedTensor(draw(rng, filters, np.int8), scales, axis=axis)
    else:
        weight = QuantizedTensor(draw(rng, filters, np.uint8), 0.007, 131)
    steps, bias = 3e-4 * np.array(weight.scale), rng.uniform(-9, 9, channels).astype(np.float32)
    centred = weight.codes.astype(float) - weight.zero_point
    sums = DEFINITIONS[name](codes.astype(float), centred, np.rint(bias / steps), **options)
    largest = 0.8 * np.abs(sums * steps).max()  # so that some results saturate
    output = Quantization(largest / 2 ** (np.iinfo(dtype).bits - 1), zero_point, dtype=dtype)

    def layer(codes, output=output):
        x = QuantizedTensor(codes, 3e-4)
        return getattr(layers, name)(x, weight, bias, output=output, **options)

    result = layer(codes)
    assert result.quantization == output
    np.testing.assert_array_equal(
        result.codes, apply_scale_16(sums, steps / output.scale, output), strict=True
    )
    if dtype != np.int32:
        assert steps_off(result, sums * steps) <= (1.5 if dtype == np.int16 else 0.51)
    assert_traces(lambda codes: layer(codes).codes, codes)
    exact = layer(codes, None)
    np.testing.assert_array_equal(exact.codes, sums.astype(np.int32), strict=True)
    np.testing.assert_array_equal(exact.scale, steps)
    assert_traces(lambda codes: layer(codes, None).codes, codes)


@pytest.mark.parametrize(("dtype", "zero_point"), OUTPUTS)
@pytest.mark.parametrize("seed", range(8))
def test_any_ratio_in_any_channel(dtype, zero_point, seed):
    rng = np.random.default_rng(seed)
    codes = draw(rng, (60, 1), np.int16) >> rng.integers(0, 16, (60, 1), np.int16)
    ratios = 2.0 ** rng.uniform(-60, 40, 12) if seed % 2 else 2.0 ** rng.uniform(-3, 3, 12)
    ratios[:4] = 0.5, 1, 1.5, 1 - 2.0**-20
    weight = QuantizedTensor(draw(rng, (12, 1), np.int8), 1.0)
    output = Quantization(1 / ratios, zero_point, axis=-1, dtype=dtype)

    def layer(codes):
        return layers.fully_connected(QuantizedTensor(codes, 1.0), weight, output=output).codes

    expected = apply_scale_16(codes.astype(int) @ weight.codes.T, 1 / (1 / ratios), output)
    np.testing.assert_array_equal(layer(codes), expected)
    assert_traces(layer, codes)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ((np.int16, 0), (np.int16, 0)),
        ((np.int16, 0), (np.int8, -128)),
        ((np.uint8, 3), (np.int16, 0)),
    ],
)
@pytest.mark.parametrize("shapes", [((2, 1, 3, 40), (5, 2, 40)), ((3, 40), (4, 40))])
@pytest.mark.parametrize(("dtype", "zero_point"), OUTPUTS[:3])
def test_batch_matmul(first, second, shapes, dtype, zero_point):
    rng = np.random.default_rng(2)
    a, b = draw(rng, shapes[0], first[0]), draw(rng, shapes[1], second[0])
    sums = (a.astype(int) - first[1]) @ (b.astype(int) - second[1]).swapaxes(-1, -2)
    scale = 0.3 * 0.7 * np.abs(sums).max() / np.iinfo(dtype).max
    output = Quantization(scale, zero_point, dtype=dtype)

    def layer(a, b=b):
        operands = QuantizedTensor(a, 0.3, first[1]), QuantizedTensor(b, 0.7, second[1])
        return layers.batch_matmul(*operands, transpose_b=True, output=output).codes

    np.testing.assert_array_equal(layer(a, b), apply_scale_16(sums, 0.3 * 0.7 / scale, output))
    assert_traces(layer, a, b)
    assert_traces(layer, a)


def long_layer(codes, bias=None, **options):
    """Its sums reach 2**34."""
    weight = QuantizedTensor(np.int8([[-128] * 4096, [127] * 4096]), 1.0)
    return layers.fully_connected(QuantizedTensor(codes, 1.0), weight, bias, **options).codes


LOWEST = np.full((1, 4096), -32768, np.int16)
COARSE = Quantization(2.0**26, dtype=np.int16)
BIAS = np.int64([2**40 + 2**25 - 1, -(2**39) + 2**25])


@pytest.mark.parametrize(
    "bias",
    [
        tosa.int48(BIAS),
        np.float32([2**40, -(2**39) + 2**25]),
        QuantizedTensor(np.int16([2**15 - 1, 1 - 2**14]), 2.0**25),
    ],
)
def test_sums_and_bias_beyond_int32(bias):
    assert long_layer(LOWEST, bias, output=COARSE).tolist() == [[2**14 + 256, -(2**13) - 253]]
    graph = assert_traces(lambda codes: long_layer(codes, bias, output=COARSE), LOWEST)
    names = [one.op.name for one in graph.operators if "CONST" not in one.op.name]
    assert names == ["RESHAPE", "CONV2D", "RESCALE", "RESHAPE"]


def test_only_an_int48_bias_may_be_an_input():
    def layer(codes, bias):
        return long_layer(codes, bias, output=COARSE)

    inputs = [LOWEST, tosa.int48(BIAS)]  # Arm's Python binding takes no int48 input
    session = tosa.Session(tosa.load(tosa.trace(layer, *inputs).to_bytes(version="1.0")))
    np.testing.assert_array_equal(session.run(inputs)[0], layer(*inputs))
    with pytest.raises(tosa.ValidationError, match=r"bias must be constant, or tosa\.int48"):
        tosa.trace(lambda x, b: layer(x, QuantizedTensor(b, 1.0)), LOWEST, np.int32([1, 2]))


@pytest.mark.parametrize("output", [None, Quantization(2.0, dtype=np.int16)])
def test_a_sum_and_its_result_beyond_int32_are_an_error(output):
    with pytest.raises(tosa.UnpredictableError, match="`output` with a larger scale"):
        long_layer(LOWEST, output=output)
