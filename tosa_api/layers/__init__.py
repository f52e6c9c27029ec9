"""Network layers in float, int8 and int16, composed of TOSA operators so that they also trace.

A layer takes float arrays and gives one, or takes `QuantizedTensor`s and gives one whose
`Quantization` is the argument `output`. `rounding_mode` is that of the RESCALE into `output`.
Images are NHWC.
"""

from tosa_api.layers._activation import (
    clamp,
    exp,
    gelu,
    hard_swish,
    leaky_relu,
    log,
    prelu,
    relu,
    rsqrt,
    sigmoid,
    tanh,
)
from tosa_api.layers._blocks import (
    batch_to_space,
    channel_shuffle,
    depth_to_space,
    space_to_batch,
    space_to_depth,
)
from tosa_api.layers._elementwise import add, maximum, minimum, mul, squared_difference, sub
from tosa_api.layers._linear import (
    batch_matmul,
    conv2d,
    conv3d,
    depthwise_conv2d,
    fully_connected,
    transpose_conv2d,
)
from tosa_api.layers._movement import (
    concat,
    gather,
    mirror_pad,
    pad,
    reshape,
    slice,
    split,
    stack,
    strided_slice,
    transpose,
)
from tosa_api.layers._normalization import batch_norm, instance_norm, layer_norm, lrn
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
from tosa_api.layers._reduce import reduce
from tosa_api.layers._resize import resize
from tosa_api.layers._softmax import log_softmax, softmax
from tosa_api.layers._tables import lookup, lookup_table
from tosa_api.layers._tensor import Quantization, QuantizedTensor

__all__ = [
    "Quantization",
    "QuantizedTensor",
    "add",
    "avg_pool",
    "batch_matmul",
    "batch_norm",
    "batch_to_space",
    "channel_shuffle",
    "choose_range",
    "clamp",
    "concat",
    "conv2d",
    "conv3d",
    "depth_to_space",
    "depthwise_conv2d",
    "dequantize",
    "exp",
    "fully_connected",
    "gather",
    "gelu",
    "hard_swish",
    "instance_norm",
    "l2_pool",
    "layer_norm",
    "leaky_relu",
    "log",
    "log_softmax",
    "lookup",
    "lookup_table",
    "lrn",
    "max_pool",
    "maximum",
    "minimum",
    "mirror_pad",
    "mul",
    "multiplier_shift",
    "pad",
    "prelu",
    "quantize",
    "quantize_weight",
    "reduce",
    "relu",
    "requantize",
    "reshape",
    "resize",
    "resolve_padding",
    "rsqrt",
    "sigmoid",
    "slice",
    "softmax",
    "space_to_batch",
    "space_to_depth",
    "split",
    "squared_difference",
    "stack",
    "strided_slice",
    "sub",
    "tanh",
    "transpose",
    "transpose_conv2d",
]
