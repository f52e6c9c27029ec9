"""A wrong operand gives a ValidationError that names it."""

import subprocess
import sys

import numpy as np
import pytest

from tosa_api import ValidationError, int48, layers
from tosa_api.layers import Quantization, QuantizedTensor

x = np.ones((1, 4, 4, 2), np.float32)
w = np.ones((3, 2, 2, 2), np.float32)
codes = x.astype(np.int8)
q, qw, out = QuantizedTensor(codes, 0.1), layers.quantize_weight(w), Quantization(0.5)
per_channel = QuantizedTensor(codes, [1, 2], axis=3)
q16, q32 = (QuantizedTensor(x.astype(dtype), 0.1) for dtype in (np.int16, np.int32))


def wrong(name, message, *args, **kwargs):
    return pytest.param(name, message, args, kwargs, id=f"{name}-{message}")


@pytest.mark.parametrize(
    ("name", "message", "args", "kwargs"),
    [
        wrong("Quantization", "scale must be positive", 0),
        wrong("Quantization", "scale must be one or more finite", np.nan),
        wrong("Quantization", "scale must be constant numbers", "1"),
        wrong("Quantization", "scale must be constant numbers", [[1], [1, 2]]),
        wrong("Quantization", "scale must be one number", [1, 2]),
        wrong("Quantization", "zero_point must be from -128 to 127", 1, 128),
        wrong("Quantization", "zero_point must be a whole number", 1, 0.5),
        wrong("Quantization", "zero_point must be 0 for int16", 1, 1, dtype=np.int16),
        wrong("Quantization", "dtype must be int8", 1, dtype=np.float32),
        wrong("QuantizedTensor", "codes must be int8", x, 1),
        wrong("QuantizedTensor", "codes must be an array", [1], 1),
        wrong("QuantizedTensor", "codes has masked elements", np.ma.masked_equal(codes, 1), 1),
        wrong("add", "b holds 1000000.0, which does not fit", x.astype(np.float16), 1e6),
        wrong("lookup", "function must be callable", q, 3, output=out),
        wrong("QuantizedTensor", "scale has 2 values, but axis 1", codes, [1, 2], axis=1),
        wrong("multiplier_shift", "scale must be below", 2.0**29),
        wrong("multiplier_shift", "scale must be at least 0", -1),
        wrong("choose_range", "minimum 2 must", 2, 1),
        wrong("quantize", "x is float64.*astype", x.astype(float), out),
        wrong("quantize", "output must be", x, 0.5),
        wrong("dequantize", "x must be a QuantizedTensor", codes),
        wrong("dequantize", "dtype must be one of", q, dtype=np.float64),
        wrong("requantize", "output has scales along", per_channel, Quantization([1] * 4, axis=1)),
        wrong("lookup", "function gives NaN at -12.8", q, np.sqrt, output=out),
        wrong("lookup_table", "input and output", np.exp, out, Quantization(1, dtype=np.int16)),
        wrong("conv2d", "x must have rank 4", x[0], w),
        wrong("conv2d", "x is int8.*QuantizedTensor", codes, qw),
        wrong("conv2d", "x has no elements", x[:0], w),
        wrong("conv2d", "x must have one scale", per_channel, qw),
        wrong("conv2d", "x must have int8, uint8 or int16", q32, qw),
        wrong("conv2d", "weight must have int8", q16, QuantizedTensor(w.astype(np.int16), 1)),
        wrong("conv2d", "bias is int64.*tosa.int48", q16, qw, np.int64([1, 2, 3])),
        wrong("conv2d", "bias is int64", q, qw, int48(np.int64([1, 2, 3]))),
        wrong("conv2d", "bias needs .* int48", q16, qw, np.float32([1e14] * 3)),
        wrong("conv2d", "rounding_mode cannot be DOUBLE", q16, qw, rounding_mode="DOUBLE_ROUND"),
        wrong("conv2d", "output has scales along", q16, qw, output=Quantization([1] * 3, axis=1)),
        wrong("conv2d", "scale has 2 values", q16, qw, output=Quantization([1, 2], axis=3)),
        wrong("batch_matmul", "b must have int8, uint8 or int16", q16, q32),
        wrong("avg_pool", "x must have int8", q16, 2),
        wrong("conv2d", "rounding_mode must be one of", x, w, rounding_mode="TWICE"),
        wrong("relu", "rounding_mode must be one of", q, rounding_mode="INEXACT_ROUND"),
        wrong("requantize", "rounding_mode must be one of", q, out, rounding_mode=None),
        wrong("lookup", "rounding_mode must be one of", q, np.exp, output=out, rounding_mode=1),
        wrong("concat", "rounding_mode must be one of", [x], rounding_mode=True),
        wrong("conv2d", "weight must have rank 4", x, w[0]),
        wrong("conv2d", "weight .* must end with", x, w[..., :1]),
        wrong("conv2d", "weight must be a QuantizedTensor", q, w),
        wrong("conv2d", "weight must be float32", x, qw),
        wrong("conv2d", "weight has scales along axis 3", q, layers.quantize_weight(w, axis=3)),
        wrong("conv2d", r"bias must have shape \(3,\)", x, w, np.float32([1, 2])),
        wrong("conv2d", "bias is int32", q, qw, np.int32([1, 2, 3])),
        wrong("conv2d", "bias needs", q, qw, np.float32([1e9] * 3)),
        wrong("conv2d", "padding must be one of", x, w, padding="FULL"),
        wrong("conv2d", "padding needs 2 pairs", x, w, padding=(1, 1)),
        wrong("conv2d", "padding must be at least 0", x, w, padding=(1, -1, 0, 0)),
        wrong("conv2d", "stride must be at least 1", x, w, stride=0),
        wrong("conv2d", "kernel covers", x, w, dilation=4),
        wrong("conv2d", "output is only for quantised", x, w, output=out),
        wrong("conv2d", "output must be a Quantization", q, qw, output=(1, 0)),
        wrong("depthwise_conv2d", "weight must be", x, w[:, :, :1]),
        wrong("transpose_conv2d", "size 9 does not convolve back", x, w, size=9),
        wrong("transpose_conv2d", "padding .* leaves nothing", x, w, padding=(3, 3, 0, 0)),
        wrong("batch_matmul", "a has 2 columns, but b has 4", x, x),
        wrong("batch_matmul", "b must have rank 2", x, x[0, 0, 0]),
        wrong("batch_matmul", "the shapes of a's batch", x, w),
        wrong("max_pool", "padding .* smaller than kernel", x, 2, padding=(2, 0, 0, 0)),
        wrong("avg_pool", "kernel needs 2 values", x, (1, 2, 2, 1)),
        wrong(
            "resize", "align_corners and half", x, 2, align_corners=True, half_pixel_centers=True
        ),
        wrong("add", "output must be the result's", q, q),
        wrong("add", "b must be a QuantizedTensor", q, x, output=out),
        wrong("add", r"the shapes of .* b \(3, 2, 2, 2\)", x, w),
        wrong("exp", "output must be the result's", q),
        wrong("clamp", "max_val 0 is below min_val 1", q, 1, 0),
        wrong("prelu", "alpha .* must broadcast", x[0], x),
        wrong("softmax", "axis 4 does not exist", q, 4),
        wrong("layer_norm", "the shapes of gamma", x, w),
        wrong("instance_norm", "epsilon must be at least 0", x, epsilon=-1),
        wrong("batch_norm", r"variance \+ epsilon", x, x, -x),
        wrong("batch_norm", "mean must be constant", x, None, x),
        wrong("reduce", "operation must be one of", x, "MEDIAN"),
        wrong("reduce", "axis .* twice", x, "SUM", (3, -1)),
        wrong("gather", "indices must be from 0 to 3", x, np.int32([4]), 1),
        wrong("gather", "indices must be int32", x, np.int64([0])),
        wrong("strided_slice", "begin .* select nothing", x, [0] * 4, [0] * 4),
        wrong("mirror_pad", "padding .* is more than", x, [1] * 8),
        wrong("concat", "tensors must be a list", []),
        wrong("concat", r"tensors\[1\] must be float32", [x, q]),
        wrong("concat", "tensors may differ only", [x, w]),
        wrong("concat", "output is needed", [q, QuantizedTensor(codes, 7)]),
        wrong("stack", "tensors must have one shape", [x, w]),
        wrong("split", "sizes 3 cannot divide", x, 3, 1),
        wrong("space_to_depth", "x's height, 4, must be a multiple of 3", x, 3),
        wrong("batch_to_space", "crops .* leave nothing", x, 1, (2, 2, 0, 0)),
    ],
)
def test_error_names_the_layer_and_the_operand(name, message, args, kwargs):
    prefix = f"layers.{name}: " if name.islower() else ""
    with pytest.raises(ValidationError, match=f"^{prefix}{message}"):
        getattr(layers, name)(*args, **kwargs)


def test_importing_the_package_loads_neither_layers_nor_armnn():
    script = "import sys, tosa_api; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "tosa_api" in loaded
    assert not {"tosa_api.layers", "tosa_api.armnn"} & set(loaded)


@pytest.mark.parametrize("function", [np.emath.sqrt, lambda values: values.astype(str)])
def test_a_table_needs_real_numbers(function):
    span = layers.choose_range(-1, 1)
    with pytest.raises(ValidationError, match="function must give real numbers"):
        layers.lookup_table(function, span, span)


@pytest.mark.parametrize(
    "move",
    [
        lambda one: layers.reshape(one, (4, 8)),
        lambda one: layers.concat([one, one], 0),
        lambda one: layers.space_to_depth(one, 2),
    ],
)
def test_plain_uint8_is_told_once_what_works(move):
    pixels = np.arange(32, dtype=np.uint8).reshape(x.shape) * 8
    with pytest.raises(ValidationError) as caught:
        move(pixels)
    assert str(caught.value).count("QuantizedTensor(array, 1.0)") == 1
    moved = move(QuantizedTensor(pixels, 1.0)).codes
    np.testing.assert_array_equal(moved, move(pixels.view(np.int8)).view(np.uint8), strict=True)
