"""Ranges that are symmetric, empty or wholly on one side of 0, against nnlib's arithmetic."""

import numpy as np
import pytest
from support.hta_oracle import (
    SAME,
    VALID,
    Near,
    Q,
    convolution,
    depthwise,
    f32,
    floats,
    i32,
    quantized,
)

import tosa_api as tosa
from tosa_api import hta

F = np.float32
ONE_SIDED = [(0.5, 2.0), (-3.0, -1.0)]
LIMITS = [F(n / 10) for n in range(1, 80)]


def real(results):
    codes, low, high = results
    return Q(codes, low.item(), high.item()).real


def affine(x):
    return x.low + x.codes * x.step


def level(width):
    return F(float.fromhex("0x8.08081p-11")) * width - F(float.fromhex("0xF.EFEFFp-36")) * width


def zero_of_matmul(code, limit):
    return -hta.QuantizedMatMul_8x8to32(code, code + 1, -limit, limit, 0, 1)[0].item()


def zero_of_mul(code, limit):
    return -hta.QuantizedMul_8x8to32(code, code + 1, -limit, limit, 0, 1)[0].item() / 128


def zero_of_convert(code, limit):
    return {-256 * 128: 128, -255 * 127: 127}[hta.Convert_8_16(code, -limit, limit)[0].item()]


@pytest.mark.parametrize(
    ("zero", "position"),
    [
        (zero_of_matmul, lambda a: a * (F(255) / (a + a))),
        (zero_of_mul, lambda a: a / level(a + a)),
        (zero_of_convert, lambda a: a * F(255) / (a + a)),
    ],
)
def test_the_zero_of_a_symmetric_range_is_found_in_float32(zero, position):
    wanted = [127 if position(limit) < 127.5 else 128 for limit in LIMITS]
    assert [zero(np.zeros(1, np.uint8), float(limit)) for limit in LIMITS] == wanted
    assert 128 in wanted


@pytest.mark.parametrize("ends", ONE_SIDED)
@pytest.mark.parametrize("filter_ends", [(-1.0, 2.0), (1.0, 2.0)])
def test_convolutions_take_any_range(ends, filter_ends):
    x, w = Q(quantized(2, 5, 4, 3).codes, *ends), Q(quantized(3, 3, 3, 2).codes, *filter_ends)
    if ends[0] < 0:
        x.low = -4.0  # so that 0 is not midway between two codes
    for name, function in (("Conv2d", convolution), ("DepthwiseConv2d", depthwise)):
        inputs = [x.codes, w.codes, *x.range, *w.range, (2, 1)]
        found = real(hta.run(f"Quantized{name}_8x8to32", inputs, padding=SAME))
        np.testing.assert_allclose(found, function(x.real, w.real, (2, 1), SAME), 1e-6, 1e-6)


@pytest.mark.parametrize("ends", ONE_SIDED)
@pytest.mark.parametrize(
    ("name", "arrange"),
    [
        ("QuantizedMaxPool_8", lambda x: [*x.all, (2, 2), (1, 1)]),
        ("QuantizedAvgPool_8", lambda x: [*x.all, (3, 3), (1, 1)]),
        ("QuantizedResizeBilinear_8", lambda x: [x.codes, i32([7, 6]), *x.range]),
        ("QuantizedSoftmax_8", lambda x: x.all),
        ("QuantizedInstanceNorm_8", lambda x: x.all),
        ("QuantizedFlatten", lambda x: x.all),
    ],
)
def test_moving_the_range_changes_no_code(name, arrange, ends):
    x = Q(quantized(1, 5, 4, 3).codes, *ends)
    found = hta.run(name, arrange(x), padding=VALID)[0]
    wanted = hta.run(name, arrange(Q(x.codes, 0, x.high - x.low)), padding=VALID)[0]
    assert np.abs(found.astype(int) - wanted).max() <= (name == "QuantizedResizeBilinear_8")


@pytest.mark.parametrize("ends", ONE_SIDED)
def test_functions_of_real_values_take_any_range(ends):
    x = Q(quantized(1, 5, 4, 3).codes, *ends)
    Near(np.tanh(affine(x)), -1, 128 / 127).check(*hta.QuantizedTanh_8(*x.all))
    Near(1 / (1 + np.exp(-affine(x))), 0, 1).check(*hta.QuantizedSigmoid_8(*x.all))
    normalized = affine(x) / np.sqrt(1 + affine(x) ** 2)
    Near(normalized).check(*hta.QuantizedLRN_8(*x.all, f32(1), 1, 1, 0.5))


@pytest.mark.parametrize("ends", [(0.5, 2.0), (-4.0, -1.0), (-4.0, 2.0)])
@pytest.mark.parametrize("bias_ends", [(0.0, 0.0), (-4.0, -1.0)])
def test_a_supernode_saturates_to_any_range(ends, bias_ends):
    x, w, bias = quantized(1, 6, 6, 2), quantized(2, 2, 2, 4), Q(quantized(4).codes, *bias_ends)
    offsets = bias.real if bias.low else 0
    inputs = [x.codes, w.codes, *x.range, *w.range, (1, 1), *bias.all, *ends]
    wanted = Near(convolution(x.real, w.real, (1, 1), SAME) + offsets, *ends)
    for _ in range(3):  # a repeated call runs in a session
        wanted.check(*hta.run("Supernode_8x8p8to8", inputs, padding=SAME))


@pytest.mark.parametrize("ends", [(0.0, 0.0), (-4.0, -1.0)])
def test_a_bias_may_be_empty_or_negative(ends):
    x, bias = quantized(1, 2, 2, 4), Q(quantized(4).codes, *ends)
    found = real(hta.QuantizedBiasAdd_8p8to32(x.codes, bias.codes, *x.range, *bias.range))
    np.testing.assert_allclose(found, x.real + (bias.real if bias.low else 0), atol=1e-3)


@pytest.mark.parametrize("ends", [(-2.6, 2.6), (-1.9, 2.9), (-2.5, -0.5), (0.0, 0.01)])
def test_concatenation_counts_from_the_min(ends):
    codes = np.arange(256, dtype=np.uint8)
    x = Q(codes, *ends)
    found, _, _ = hta.QuantizedConcat_8(3, [codes, codes], [x.low, -3], [x.high, 3])
    start = np.floor((x.low + 3) / x.step + 0.5)
    assert np.abs(found.ravel()[:256] - (codes + start) * x.step * 255 / 6).max() < 0.51
    np.testing.assert_array_equal(found.ravel()[256:], codes)


def test_a_range_that_nnlib_misreads_is_refused_by_name():
    codes = quantized(4).codes
    with pytest.raises(tosa.ValidationError, match=r"b_min is 1\.0 .*must contain 0"):
        hta.QuantizedAdd_8p8to32(codes, codes, -1, 1, 1, 2)
    with pytest.raises(tosa.ValidationError, match=r"inputs_min\[0\] is 1\.0 .*must contain 0"):
        hta.QuantizedConcat_8(3, [codes], [1], [2])


def test_softmax_takes_a_negative_beta():
    x = floats(1, 1, 3, 5)
    terms = np.exp(-2.0 * x)
    np.testing.assert_allclose(hta.Softmax_f(x, -2), terms / terms.sum(3, keepdims=True), 1e-5)


def test_a_convolution_without_a_zero_code_traces():
    x, w = quantized(1, 4, 4, 2), quantized(3, 3, 2, 2)

    def convolve(codes):
        return hta.QuantizedConv2d_8x8to32(codes, w.codes, 1, 2, 1, 2, (1, 1), padding=SAME)[0]

    (found,) = tosa.Session(tosa.trace(convolve, x.codes)).run([x.codes])
    wanted = convolution(x.codes + 255.0, w.codes + 255.0, (1, 1), SAME)
    np.testing.assert_array_equal(found, wanted)
