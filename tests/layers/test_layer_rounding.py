"""The nearest code, against exact rational arithmetic."""

from fractions import Fraction

import numpy as np
import pytest
from support.elementwise_support import BF16
from support.layer_checks import assert_traces

import tosa_api as tosa
from tosa_api import armnn, hta, layers
from tosa_api.layers import Quantization, QuantizedTensor

TARGETS = [
    *((np.int8, zero) for zero in (0, 83, -128, 127)),
    *((np.uint8, zero) for zero in (0, 128, 201, 255)),
    (np.int16, 0),
    (np.int32, 0),
]
SCALES = [1.0, 2.0**-7, 0.1, 1 / 255, 1 / 3, 3.0, float(np.float32(0.0173)), 2 - 2.0**-52]
SCALES += [1 + 2.0**-52, 2.0**-126, 1.7e-38, 3e-13, 1.1e-12, 1e12, 7e19, 2.0**126 / 1.1]


def nearest(values, scale, zero, dtype):
    """Python rounds a Fraction's ties to even."""
    limits = np.iinfo(dtype)
    finite = np.clip(np.asarray(values, np.float64), -1e300, 1e300).tolist()
    codes = (round(Fraction(value) / Fraction(scale) + zero) for value in finite)
    return [min(max(code, limits.min), limits.max) for code in codes]


def around_ties(scale, zero, dtype):
    """The floats at and beside ties of every size, the range's ends, and what lies far beyond."""
    limits = np.iinfo(dtype)
    sizes = np.unique([*np.floor(1.25 ** np.arange(104)), *2.0 ** np.arange(33), *range(130)])
    ties = [*(sizes + 0.5), *-(sizes + 0.5), *sizes, limits.max - zero, limits.min - zero]
    with np.errstate(over="ignore"):
        x = (np.array([*ties, 1e30, -1e30, np.inf, -np.inf]) * scale).astype(np.float32)
        return np.concatenate([x, *(np.nextafter(x, np.float32(way)) for way in ("inf", "-inf"))])


@pytest.mark.parametrize(("dtype", "zero"), TARGETS)
def test_quantize_gives_the_nearest_code(dtype, zero):
    for scale in SCALES:
        x = around_ties(scale, zero, dtype)
        found = layers.quantize(x, Quantization(scale, zero, dtype=dtype)).codes
        assert found.dtype == dtype
        assert found.tolist() == nearest(x, scale, zero, dtype), scale


@pytest.mark.parametrize(("dtype", "zero"), TARGETS)
def test_the_scales_last_bit_decides_a_tie(dtype, zero, count=3000):
    """Each channel's scale puts its value on a tie, as nearly as float64 can."""
    rng, bits = np.random.default_rng(zero + 128), np.iinfo(dtype).bits
    halves = np.floor(2 ** rng.uniform(-1, bits, count)) + 0.5
    x = (2 ** rng.uniform(-4, 4, count) * rng.choice([-1, 1], count)).astype(np.float32)
    scales = np.abs(x) / halves * (1 + rng.integers(-1, 2, count) * 2.0**-52)
    found = layers.quantize(x, Quantization(scales, zero, axis=0, dtype=dtype)).codes
    wanted = [nearest([v], scale, zero, dtype)[0] for v, scale in zip(x, scales, strict=True)]
    assert found.tolist() == wanted


@pytest.mark.parametrize(("dtype", "zero"), TARGETS)
@pytest.mark.parametrize("scales", [(0.1, 0.5, 1 / 255), (1e-20, 3.0, 1e20)])
def test_a_traced_quantize_gives_the_same_codes(dtype, zero, scales):
    output = Quantization(scales, zero, axis=-1, dtype=dtype)
    x = np.stack([around_ties(scale, zero, dtype) for scale in scales], 1)
    wanted = [nearest(row, scale, zero, dtype) for row, scale in zip(x.T, scales, strict=True)]
    assert layers.quantize(x, output).codes.T.tolist() == wanted
    assert_traces(lambda x: layers.quantize(x, output).codes, x)


@pytest.mark.parametrize("kind", [np.float16, BF16])
@pytest.mark.parametrize(("dtype", "zero"), [(np.int8, -77), (np.int32, 0)])
def test_quantize_takes_narrow_floats_and_scalars(kind, dtype, zero):
    x, output = np.linspace(-9, 21, 500).astype(kind), Quantization(0.1, zero, dtype=dtype)
    wanted = nearest(x, 0.1, zero, dtype)
    assert layers.quantize(x, output).codes.tolist() == wanted
    assert layers.quantize(x[7:8].reshape(()), output).codes.tolist() == wanted[7]


def test_armnn_quantizes_to_the_nearest_code():
    x, network = around_ties(0.1, 201, np.uint8), armnn.Network()
    slot = network.add_input(armnn.TensorInfo(x.shape, "Float32"))
    info = armnn.TensorInfo(x.shape, "QAsymmU8", 0.1, 201)
    network.add_output(network.add_layer("Quantize", [slot], output_info=info))
    (found,) = tosa.Session(network.to_graph()).run([x])
    assert found.tolist() == nearest(x, 0.1, 201, np.uint8)


@pytest.mark.parametrize(
    ("name", "ends", "step", "zero", "dtype"),
    [
        ("Quantize", (-211.0, 44.0), 1.0, 211, np.uint8),
        ("Quantize_16", (-3.0, 3.0), 6 / 2**16, 0, np.int16),
        ("Quantize_int32", (-3.0, 3.0), 6 / 2**24, 0, np.int32),
    ],
)
def test_hta_quantizes_to_the_nearest_code(name, ends, step, zero, dtype):
    x = around_ties(step, zero, dtype)
    assert hta.run(name, [x, *ends])[0].ravel().tolist() == nearest(x, step, zero, dtype)


def test_hta_puts_the_middle_of_a_range_on_code_128():
    """127.5, which nnlib rounds up, whichever way float64 rounds the step."""
    found = {hta.Quantize(np.float32([high / 2]), 0, high)[0].item() for high in range(1, 300)}
    assert found == {128}


def test_constants_get_the_nearest_code():
    for largest in range(1, 60):
        weight = layers.quantize_weight(np.array([largest, largest / 2, -largest / 2]))
        assert weight.codes.tolist()[1:] == nearest(
            [largest / 2, -largest / 2], weight.scale, 0, np.int8
        )
    x = QuantizedTensor(np.int8([100]), 0.1, 4)
    for value in (0.25, 0.75, -0.75, 1.75):
        wanted = nearest([value], 0.1, 4, np.int8)
        assert layers.pad(x, [(0, 1)], value).codes.tolist()[1:] == wanted
        assert layers.clamp(x, -np.inf, value).codes.tolist() == wanted


@pytest.mark.parametrize(("source", "zero"), [(np.uint8, 3), (np.int16, 0), (np.int32, 0)])
@pytest.mark.parametrize(("dtype", "output_zero"), [(np.int8, 83), (np.int16, 0), (np.int32, 0)])
@pytest.mark.parametrize(
    "scales",
    [(0.01, 0.0377), (0.1 * 2**20, 0.03), (1e-30, 1.7e8), (0.1 * 2**31, 1e30), (0.05, 0.4)],
)
def test_requantize_gives_the_nearest_code(source, zero, dtype, output_zero, scales):
    rng, held, limits = np.random.default_rng(0), np.iinfo(source), np.iinfo(dtype)
    sizes = np.floor(2 ** rng.uniform(-1, held.bits, 600)) * rng.choice([-1, 1], 600)
    codes = np.clip([*sizes, zero - 1, held.min, held.max], held.min, held.max).astype(source)
    codes, output = np.stack([codes, codes]), Quantization(0.1, output_zero, dtype=dtype)

    def convert(codes):
        return layers.requantize(QuantizedTensor(codes, scales, zero, axis=0), output).codes

    for scale, given, found in zip(scales, codes.tolist(), convert(codes).tolist(), strict=True):
        ratio = Fraction(scale) / Fraction(0.1)
        for code, result in zip(given, found, strict=True):
            ideal = min(max((code - zero) * ratio + output_zero, limits.min), limits.max)
            assert abs(result - ideal) <= Fraction(1, 2) + Fraction(1, 2**16)
    assert_traces(convert, codes)


@pytest.mark.parametrize("dtype", [np.int8, np.int32])
def test_requantize_by_a_power_of_two_rounds_ties_up(dtype):
    x = QuantizedTensor(np.int32([-6, -2, 2, 6, 5]), 0.1)
    assert layers.requantize(x, Quantization(0.4, dtype=dtype)).codes.tolist() == [-1, 0, 1, 2, 1]
