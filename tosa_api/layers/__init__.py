"""Network layers in float and int8, composed of TOSA operators so that they also trace.

A layer takes float arrays and gives one, or takes `QuantizedTensor`s and gives one whose
`Quantization` is the argument `output`. Images are NHWC.
"""

from tosa_api.layers._linear import (
    batch_matmul,
    conv2d,
    conv3d,
    depthwise_conv2d,
    fully_connected,
    transpose_conv2d,
)
from tosa_api.layers._padding import resolve_padding
from tosa_api.layers._pooling import avg_pool, l2_pool, max_pool
from tosa_api.layers._quantize import (
    choose_range,
    dequantize,
    multiplier_shift,
    quantize,
    quantize_weight,
    requantize,
)
from tosa_api.layers._tensor import Quantization, QuantizedTensor

__all__ = [
    "Quantization",
    "QuantizedTensor",
    "avg_pool",
    "batch_matmul",
    "choose_range",
    "conv2d",
    "conv3d",
    "depthwise_conv2d",
    "dequantize",
    "fully_connected",
    "l2_pool",
    "max_pool",
    "multiplier_shift",
    "quantize",
    "quantize_weight",
    "requantize",
    "resolve_padding",
    "transpose_conv2d",
]
